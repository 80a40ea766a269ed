//! The letters of messages: Unifont, under a game's own font if it has one.

use super::{Assets, FileRole, Result};
use crate::map::{GamePath, Picture};
use ab_glyph::{Font as _, FontArc, ScaleFont};
use euclid::default::Vector2D;
use unicode_linebreak::{BreakOpportunity, linebreaks};

/// The height of Unifont's glyphs, and how far down them the baseline is.
const HEIGHT: i32 = 16;
const BASELINE: i32 = 14;

/// One character in white, measured in the pixels of the message window.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub picture: Option<Picture>,
    /// From the pen, which is at the top of the line, to the picture's corner.
    pub offset: Vector2D<i32>,
}

/// A face at one size.
#[derive(Clone, Default)]
pub(crate) struct Font {
    /// Pixels to the em, for its own face.
    size: u8,
    own: Option<ab_glyph::PxScaleFont<FontArc>>,
}

impl Assets {
    /// A TrueType or OpenType font, `size` pixels to the em.
    pub(crate) fn font(&mut self, path: &GamePath, size: u8) -> Result<Font> {
        let face = FontArc::try_from_vec(self.bytes(path)?.into_owned())
            .map_err(|_| self.location(path).problem("is not a TrueType or OpenType font"))?;
        self.roles.insert(path.clone(), FileRole::Named);
        let lines = face.height_unscaled() / face.units_per_em().unwrap_or(1000.0);
        Ok(Font { size, own: Some(face.into_scaled(f32::from(size) * lines.clamp(0.5, 2.0))) })
    }
}

impl Font {
    /// Pixels to the em.
    pub(crate) fn size(&self) -> i32 {
        if self.own.is_some() { self.size.into() } else { HEIGHT }
    }

    pub(crate) fn line_height(&self) -> i32 {
        self.own.as_ref().map_or(HEIGHT, |own| own.height().ceil() as i32).max(HEIGHT) + 2
    }

    pub(crate) fn advance(&self, letter: char) -> i32 {
        match self.own_glyph(letter) {
            _ if letter.is_control() => {
                if letter == '\t' {
                    16
                } else {
                    0
                }
            }
            Some((own, id)) => (own.h_advance(id).round() as i32).clamp(0, 128),
            None => unifont::get_glyph(letter).map_or(8, |glyph| glyph.get_width() as i32),
        }
    }

    pub(crate) fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.advance(letter)).fold(0, i32::saturating_add)
    }

    /// Breaks `text` into lines of at most `width`, where Unicode allows and within a word if need be.
    pub(crate) fn wrap(&self, text: &str, width: i32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0;
        let mut start = 0;
        for (end, opportunity) in linebreaks(text) {
            let word = &text[std::mem::replace(&mut start, end)..end];
            let mut fits = used + self.width(word.trim_end()).min(width + 1) <= width;
            for letter in word.chars() {
                let overflows = !letter.is_whitespace() && used + self.advance(letter) > width;
                if (!std::mem::replace(&mut fits, true) || overflows) && used > 0 {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                    used = 0;
                }
                line.push(letter);
                used = (used + self.advance(letter)).min(width + 1);
            }
            if opportunity == BreakOpportunity::Mandatory {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = 0;
            }
        }
        lines
    }

    pub(crate) fn glyph(&self, letter: char) -> Glyph {
        let baseline =
            self.own.as_ref().map_or(BASELINE, |own| own.ascent().round() as i32).max(BASELINE);
        let white = |cover: f32| [(cover.clamp(0.0, 1.0) * 255.0) as u8; 4];
        let blank = Glyph { picture: None, offset: Vector2D::zero() };
        if letter.is_whitespace() || letter.is_control() {
            return blank;
        }
        if let Some((own, id)) = self.own_glyph(letter) {
            let outline = own.outline_glyph(id.with_scale(own.scale));
            let sane = |outline: &ab_glyph::OutlinedGlyph| {
                (1.0..=65_536.0)
                    .contains(&(outline.px_bounds().width() * outline.px_bounds().height()))
            };
            let Some(outline) = outline.filter(sane) else { return blank };
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut texels = vec![[0; 4]; width * bounds.height() as usize];
            outline.draw(|x, y, cover| texels[y as usize * width + x as usize] = white(cover));
            let offset = Vector2D::new(bounds.min.x as i32, baseline + bounds.min.y as i32);
            return Glyph { picture: Some(Picture::new(width, texels.into_flattened())), offset };
        }
        let Some(glyph) = unifont::get_glyph(letter).or(unifont::get_glyph('?')) else {
            return blank;
        };
        let width = glyph.get_width();
        let texels = (0..width * HEIGHT as usize)
            .flat_map(|at| white(f32::from(u8::from(glyph.get_pixel(at % width, at / width)))));
        Glyph {
            picture: Some(Picture::new(width, texels.collect())),
            offset: Vector2D::new(0, baseline - BASELINE),
        }
    }

    fn own_glyph(
        &self,
        letter: char,
    ) -> Option<(&ab_glyph::PxScaleFont<FontArc>, ab_glyph::GlyphId)> {
        let own = self.own.as_ref()?;
        Some((own, own.glyph_id(letter))).filter(|(_, id)| id.0 != 0)
    }
}
