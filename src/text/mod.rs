//! Text into glyphs and lines, in any writing system.

pub(crate) mod built_in;
mod codes;
mod font;
mod ideographs;
mod layout;
mod shaping;

pub(crate) use self::codes::{Mark, Meanings, RichText, codes_in, escaped};
pub(crate) use self::font::{Face, Font, Glyph, GlyphId};
pub(crate) use self::ideographs::is_ideograph;
pub(crate) use self::layout::{Line, lay_out};
pub(crate) use self::shaping::letter_without_face;
