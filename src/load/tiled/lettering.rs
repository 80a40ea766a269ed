//! Text objects, each drawn once into a picture.

use super::Node;
use crate::load::{Assets, Result};
use crate::map::colour;
use crate::map::{
    Picture, PixelBox, Pixels, Placement, Purpose, Rgba, SourceLocation, points, premultiply, times,
};
use crate::text::{Font, Line, lay_out};
use euclid::{Box2D, Size2D, point2, size2, vec2};
use rustc_hash::FxHashMap;

/// Italic letters lean by one pixel in so many.
const ITALIC_RISE: i32 = 4;
const LEAST_LETTER_PIXELS: u64 = 32;

/// What a text object says, and how it is written. Its font's family is not heeded.
#[derive(Clone)]
pub(super) struct Lettering {
    text: std::sync::Arc<str>,
    /// Pixels to the em.
    size: f64,
    colour: Rgba,
    wraps: bool,
    is_bold: bool,
    is_italic: bool,
    is_underlined: bool,
    is_struck_out: bool,
    /// Where it is in its box, from (0, 0) at the top left to (1, 1).
    alignment: [f64; 2],
}

impl Lettering {
    pub(super) fn read(node: &Node) -> Result<Self> {
        let is_on = |name: &str| node.flag(name) == Some(true);
        let along = |name: &str| match node.get(name).unwrap_or_default().to_lowercase().as_str() {
            "center" => 0.5,
            "right" | "bottom" => 1.0,
            _ => 0.0,
        };
        Ok(Self {
            text: node.get("text").unwrap_or(&node.text).into(),
            size: node.real("pixelsize")?.filter(|&size| size >= 1.0).unwrap_or(16.0),
            colour: premultiply(node.get("color").and_then(colour).unwrap_or([0, 0, 0, 255])),
            wraps: is_on("wrap"),
            is_bold: is_on("bold"),
            is_italic: is_on("italic"),
            is_underlined: is_on("underline"),
            is_struck_out: is_on("strikeout"),
            alignment: [along("halign"), along("valign")],
        })
    }

    /// Its picture, and where that lies in a box of `frame`. It is not cut off at the box's edge.
    pub(super) fn draw(
        &self,
        frame: Size2D<f64, Pixels>,
        purpose: Purpose,
        assets: &mut Assets,
        location: &SourceLocation,
    ) -> Result<(Picture, Placement)> {
        let font = assets.map_font.clone();
        // Every letter takes some room, which bounds the work of laying them out.
        assets.count_drawn_pixels(LEAST_LETTER_PIXELS * self.text.len() as u64, location)?;
        let scale = self.size / f64::from(font.size());
        let room = if self.wraps && frame.width > 0.0 {
            (frame.width / scale) as i32
        } else {
            i32::MAX / 2
        };
        let lines = lay_out(&self.text, &font, room.clamp(font.size(), i32::MAX / 2));
        let width = lines.iter().map(|line| line.width).fold(1, i32::max);
        let size: Size2D<i32, Pixels> =
            size2(width, (lines.len().max(1) as i32).saturating_mul(font.line_height()));
        let margin = size2(font.line_height() / ITALIC_RISE + 1, 0);
        assets.count_drawn_pixels((size + margin).to_u64().area(), location)?;

        let mut picture = self.paint(&lines, &font, size, PixelBox::from_size(size + margin));
        let drawn = picture.size().to_f64() * scale;
        if purpose == Purpose::Picture && scale < 1.0 {
            // At zoom 1, taking the nearest texel would lose whole strokes.
            picture = picture.shrunk_to(drawn.ceil().to_i32());
        }
        let spare =
            (frame - size.to_f64() * scale).to_vector().component_mul(self.alignment.into());
        let stretch = drawn.to_vector().component_div(picture.size().to_f64().to_vector());
        Ok((picture, Placement::scale(stretch.x, stretch.y).then_translate(spare.round())))
    }

    /// The `area` of a picture of `lines`, which take up `size` when upright.
    fn paint(
        &self,
        lines: &[Line],
        font: &Font,
        size: Size2D<i32, Pixels>,
        area: PixelBox,
    ) -> Picture {
        let height = font.line_height();
        let mut cover = vec![0_u8; area.area() as usize];
        let mut glyphs = FxHashMap::default();
        for (top, line) in (0..).step_by(height as usize).zip(lines) {
            let left = (f64::from(size.width - line.width) * self.alignment[0]) as i32;
            let mut mark = |x: i32, y: i32, alpha: u8| {
                let lean = if self.is_italic { (height - y) / ITALIC_RISE } else { 0 };
                for at in (0..=i32::from(self.is_bold))
                    .map(|thickness| point2(x + lean + thickness, top + y))
                {
                    if area.contains(at) {
                        let texel = &mut cover[(at.y * area.width() + at.x) as usize];
                        *texel = alpha.max(*texel);
                    }
                }
            };
            for placed in &line.glyphs {
                let Some(glyph) = glyphs.entry(placed.id).or_insert_with(|| font.glyph(placed.id))
                else {
                    continue;
                };
                for (at, [.., alpha]) in
                    points(Box2D::from_size(glyph.picture.size())).zip(glyph.picture.texels())
                {
                    let at = at.to_vector().cast_unit() + glyph.offset + placed.pen + vec2(left, 0);
                    mark(at.x, at.y, alpha);
                }
            }
            for (is_on, y) in [(self.is_underlined, height - 3), (self.is_struck_out, height / 2)] {
                for x in (left..left + line.width).filter(|_| is_on) {
                    mark(x, y, 255);
                }
            }
        }
        let texels =
            cover.into_iter().flat_map(|alpha| self.colour.map(|channel| times(channel, alpha)));
        Picture::new(area.width() as usize, texels.collect())
    }
}
