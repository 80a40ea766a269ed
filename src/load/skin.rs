//! A picture of a window, cut in nine so that it fits any size.

use crate::map::{Picture, Rgba, Texels};
use euclid::{Box2D, Size2D, point2};

/// One ninth of a skin.
#[derive(Clone)]
pub(crate) enum SkinPart {
    /// It is all one colour, and so quicker to fill than to draw.
    Flat(Rgba),
    Drawn(Picture),
}

#[derive(Clone)]
pub(crate) struct Skin {
    /// In reading order.
    pub parts: Vec<SkinPart>,
    /// The size of each corner.
    pub corner: Size2D<i32, Texels>,
}

impl Skin {
    /// Cuts `picture` in thirds each way, unless it is too small for that.
    pub(super) fn new(picture: &Picture) -> Option<Self> {
        let size = picture.size();
        let corner = size / 3;
        let parts = nine_parts(Box2D::from_size(size), corner).map(|area| {
            let part = picture.part(area)?;
            let first = part.row(0)[0];
            let is_flat = part.texels().all(|texel| texel == first);
            Some(if is_flat { SkinPart::Flat(first) } else { SkinPart::Drawn(part) })
        });
        Some(Self { parts: parts.collect::<Option<_>>()?, corner })
    }
}

/// The corners, the edges and the middle of `area`, in reading order.
pub(crate) fn nine_parts<U>(
    area: Box2D<i32, U>,
    corner: Size2D<i32, U>,
) -> impl Iterator<Item = Box2D<i32, U>> {
    let cuts = [area.min, area.min + corner, area.max - corner, area.max];
    (0..9).map(move |index| {
        let (column, row) = (index % 3, index / 3);
        Box2D::new(point2(cuts[column].x, cuts[row].y), point2(cuts[column + 1].x, cuts[row + 1].y))
    })
}
