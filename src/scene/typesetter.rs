//! Keeps the lines and glyphs of one font from frame to frame.

use crate::text::{Font, Glyph, GlyphId, Line, lay_out};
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
    glyphs: FxHashMap<GlyphId, Option<Glyph>>,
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

    pub(crate) fn glyph(&mut self, id: GlyphId) -> Option<Glyph> {
        self.glyphs.entry(id).or_insert_with(|| self.font.glyph(id)).clone()
    }
}
