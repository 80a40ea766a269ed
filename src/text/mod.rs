//! Text into glyphs and lines, in any writing system.

mod codes;
mod font;
mod layout;
mod shaping;

pub(crate) use self::codes::{Mark, Meanings, RichText, codes_in, escaped};
pub(crate) use self::font::{Face, Font, Glyph, GlyphId};
pub(crate) use self::layout::{Line, lay_out};
pub(crate) use self::shaping::letter_without_face;
