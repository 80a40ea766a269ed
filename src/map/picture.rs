//! Images, parts of images, and the ways to colour them.

use super::{TexelBox, Texels};
use euclid::{Box2D, Size2D, size2};
use serde::Deserialize;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Red, green, blue and alpha, premultiplied.
pub(crate) type Rgba = [u8; 4];

/// Multiplies the colour of a straight-alpha pixel by its alpha.
pub(crate) fn premultiply([r, g, b, a]: [u8; 4]) -> Rgba {
    [times(r, a), times(g, a), times(b, a), a]
}

/// The reverse.
#[inline]
pub(crate) fn unpremultiply(colour: Rgba) -> [u8; 4] {
    let [r, g, b, a] = colour.map(u32::from);
    if a == 0 || a == 255 {
        return colour;
    }
    let [r, g, b] = [r, g, b].map(|channel| ((channel * 255 + a / 2) / a).min(255) as u8);
    [r, g, b, colour[3]]
}

/// The product of two channels, in which 255 stands for one.
pub(crate) fn times(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

struct Image {
    width: usize,
    bytes: Vec<u8>,
}

/// A rectangle of a shared image. Two are equal when they are the same part of the same image.
#[derive(Clone)]
pub(crate) struct Picture {
    image: Arc<Image>,
    area: TexelBox,
}

impl Picture {
    /// A whole image, from the bytes of its rows of [`Rgba`].
    pub(crate) fn new(width: usize, bytes: Vec<u8>) -> Self {
        let area = Box2D::from_size(size2(width, bytes.len() / 4 / width.max(1)).cast());
        Self { image: Arc::new(Image { width, bytes }), area }
    }

    pub(crate) fn size(&self) -> Size2D<i32, Texels> {
        self.area.size()
    }

    /// Whether any other picture is a part of the same image.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.image) > 1
    }

    /// What lies in `area`, measured from this picture's corner, if anything does.
    pub(crate) fn part(&self, area: TexelBox) -> Option<Self> {
        let area = area.intersection(&Box2D::from_size(self.size()))?;
        Some(Self { image: self.image.clone(), area: area.translate(self.area.min.to_vector()) })
    }

    pub(crate) fn row(&self, y: i32) -> &[Rgba] {
        let start = (self.area.min.y + y) as usize * self.image.width + self.area.min.x as usize;
        &self.image.bytes.as_chunks().0[start..][..self.area.width() as usize]
    }

    pub(crate) fn texels(&self) -> impl Iterator<Item = Rgba> {
        (0..self.area.height()).flat_map(|y| self.row(y)).copied()
    }

    /// A copy in which each texel is the mean of about `factor` by `factor` of this one's.
    pub(crate) fn reduced(&self, factor: i32) -> Self {
        self.shrunk_to((self.size() + size2(factor - 1, factor - 1)) / factor)
    }

    /// A copy of a smaller `size`, in which each texel is the mean of those that it stands for.
    pub(crate) fn shrunk_to(&self, size: Size2D<i32, Texels>) -> Self {
        let full = self.size();
        let span = |at: i32, full: i32, reduced: i32| {
            let edge = |at: i32| (i64::from(at) * i64::from(full) / i64::from(reduced)) as i32;
            edge(at)..edge(at + 1)
        };
        let mean = |at: euclid::Point2D<i32, Texels>| {
            let columns = span(at.x, full.width, size.width);
            let rows = span(at.y, full.height, size.height);
            let count = (columns.len() * rows.len()) as u64;
            let mut sum = [0_u64; 4];
            for texel in
                rows.flat_map(|y| &self.row(y)[columns.start as usize..columns.end as usize])
            {
                for (sum, &channel) in sum.iter_mut().zip(texel) {
                    *sum += u64::from(channel);
                }
            }
            sum.map(|sum| ((sum + count / 2) / count) as u8)
        };
        Self::new(
            size.width as usize,
            super::points(Box2D::from_size(size)).flat_map(mean).collect(),
        )
    }

    /// A copy that lets more show through. At an `alpha` of 255 it is the same.
    pub(crate) fn faded(&self, alpha: u8) -> Self {
        Self::new(
            self.area.width() as usize,
            self.texels().flatten().map(|channel| times(channel, alpha)).collect(),
        )
    }

    /// The mean of all its texels.
    pub(crate) fn mean(&self) -> Rgba {
        self.reduced(self.size().width.max(self.size().height)).row(0)[0]
    }

    /// The smallest box that holds every texel that shows.
    pub(crate) fn content(&self) -> TexelBox {
        self.box_of(|alpha| alpha > 0)
    }

    /// The smallest that holds every texel that is partly transparent.
    pub(crate) fn translucent_part(&self) -> TexelBox {
        self.box_of(|alpha| alpha > 0 && alpha < u8::MAX)
    }

    fn box_of(&self, is_wanted: impl Fn(u8) -> bool) -> TexelBox {
        let row = |y: i32| {
            let is_in = |texel: &Rgba| is_wanted(texel[3]);
            let first = self.row(y).iter().position(is_in)?;
            let last = self.row(y).iter().rposition(is_in)?;
            Some(Box2D::new((first as i32, y).into(), (last as i32 + 1, y + 1).into()))
        };
        (0..self.area.height()).filter_map(row).fold(Box2D::zero(), |all, row| all.union(&row))
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.texels().all(|[.., alpha]| alpha == 255)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.image, &other.image) && self.area == other.area
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (Arc::as_ptr(&self.image), self.area).hash(state);
    }
}

/// One picture of an animation, and how many milliseconds it stays.
#[derive(Clone)]
pub(crate) struct Frame {
    pub picture: Picture,
    pub millis: u32,
}

/// Frames that loop. There is at least one, and a frame of no duration stays for ever.
#[derive(Clone)]
pub(crate) struct Animation(pub Vec<Frame>);

impl Animation {
    pub(crate) fn still(picture: Picture) -> Self {
        Self(vec![Frame { picture, millis: 0 }])
    }

    pub(crate) fn moves(&self) -> bool {
        self.0.len() > 1
    }

    /// When the frame that shows at `millis` gives way to the next, if ever.
    pub(crate) fn next_change(&self, millis: u64) -> Option<u64> {
        self.frame_at(millis).1
    }

    pub(crate) fn at(&self, millis: u64) -> &Picture {
        self.frame_at(millis).0
    }

    fn frame_at(&self, millis: u64) -> (&Picture, Option<u64>) {
        let period: Option<u64> =
            self.0.iter().map(|frame| (frame.millis > 0).then_some(u64::from(frame.millis))).sum();
        let mut left = period.map_or(millis, |period| millis % period);
        for frame in self.0.iter() {
            match left.checked_sub(frame.millis.into()) {
                _ if frame.millis == 0 => return (&frame.picture, None),
                Some(rest) => left = rest,
                None => {
                    return (&frame.picture, millis.checked_add(u64::from(frame.millis) - left));
                }
            }
        }
        (&self.0[0].picture, None)
    }
}

/// A colour to multiply by, in straight alpha, and an opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tint {
    pub colour: [f32; 4],
    pub opacity: f32,
    /// Multiplies only. Tiled's tint also lightens whatever is partly transparent.
    pub plain: bool,
}

impl Tint {
    pub(crate) const NONE: Self = Self { colour: [1.0; 4], opacity: 1.0, plain: false };

    pub(crate) fn new(colour: [u8; 4], opacity: f32) -> Self {
        Self {
            colour: colour.map(|c| f32::from(c) / 255.0),
            opacity: opacity.clamp(0.0, 1.0),
            plain: false,
        }
    }

    /// Both tints at once.
    pub(crate) fn and(self, other: Self) -> Self {
        let colour = std::array::from_fn(|i| self.colour[i] * other.colour[i]);
        Self { colour, opacity: self.opacity * other.opacity, ..self }
    }

    /// Whether it tints as Tiled does.
    pub(crate) fn lightens(self) -> bool {
        !self.plain && self.colour != Self::NONE.colour
    }

    /// The colour, with the opacity folded into its alpha.
    pub(crate) fn bytes(self) -> [u8; 4] {
        let [r, g, b, a] = self.colour;
        // Tiled counts opacity in whole 256ths, and then in whole 255ths.
        let opacity = ((self.opacity * 256.0).floor() * 255.0 / 256.0).floor() / 255.0;
        [r, g, b, a * opacity].map(|channel| (channel * 255.0 + 0.5) as u8)
    }
}

/// How a layer mixes with what lies under it. The order is that of `mix_colours` in `blend.wgsl`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blend {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}
