//! Keeps the lines and glyphs of one font from frame to frame.

use crate::map::{Picture, Texels, points};
use crate::text::{Font, Glyph, GlyphId, Line, lay_out};
use euclid::{Box2D, Point2D, size2, vec2};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// It starts afresh once it holds this many texts.
const MOST_TEXTS: usize = 4096;
/// A width at which no line has to be broken.
pub(crate) const UNBROKEN: i32 = i32::MAX;

#[derive(Default)]
pub(crate) struct Typesetter {
    font: Font,
    /// By their text, each with the width that it was broken at.
    lines: FxHashMap<String, (i32, Arc<[Line]>)>,
    /// By whether each has a shadow, too.
    glyphs: FxHashMap<(GlyphId, bool), Option<Glyph>>,
}

impl Typesetter {
    pub(crate) fn font(&self) -> &Font {
        &self.font
    }

    pub(crate) fn set_font(&mut self, font: &Font) {
        if !self.font.is_same(font) {
            *self = Self { font: font.clone(), ..Self::default() };
        }
    }

    pub(crate) fn lines(&mut self, text: &str, width: i32) -> Arc<[Line]> {
        if let Some((_, lines)) = self.lines.get(text).filter(|(known, _)| *known == width) {
            return lines.clone();
        }
        if self.lines.len() == MOST_TEXTS {
            self.lines.clear();
        }
        let lines: Arc<[Line]> = lay_out(text, &self.font, width).into();
        self.lines.insert(text.to_owned(), (width, lines.clone()));
        lines
    }

    pub(crate) fn glyph(&mut self, id: GlyphId, has_shadow: bool) -> Option<Glyph> {
        let draw =
            || self.font.glyph(id).map(|glyph| if has_shadow { with_shadow(glyph) } else { glyph });
        self.glyphs.entry((id, has_shadow)).or_insert_with(draw).clone()
    }
}

/// A glyph over a black copy of itself, one pixel down and to the right. No tint changes black.
fn with_shadow(glyph: Glyph) -> Glyph {
    let own = Box2D::from_size(glyph.picture.size());
    let cover = |at: Point2D<i32, Texels>| {
        if own.contains(at) { glyph.picture.row(at.y)[at.x as usize][3] } else { 0 }
    };
    let texels = points(Box2D::from_size(own.size() + size2(1, 1))).flat_map(|at| {
        let white = cover(at);
        [white, white, white, white.max(cover(at - vec2(1, 1)))]
    });
    Glyph { picture: Picture::new(own.width() as usize + 1, texels.collect()), ..glyph }
}
