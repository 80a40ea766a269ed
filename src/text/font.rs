//! The shapes of letters: Unifont's, under those of a game's own fonts.

use super::built_in;
use crate::map::Picture;
use ab_glyph::{Font as _, FontArc, PxScaleFont, ScaleFont};
use euclid::default::Vector2D;
use std::sync::Arc;

/// The height of Unifont's glyphs, and how far down them the baseline is.
const HEIGHT: i32 = 16;
const BASELINE: i32 = 14;
/// No line is taller than this many times the font's size, whatever room a face asks for.
const TALLEST_LINE: f32 = 1.4;

const TAB_WIDTH: i32 = 16;
/// With a pixel of room at each side.
const ICON_WIDTH: i32 = 18;

/// Which glyph of a [`Font`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GlyphId {
    /// One of the face with this number.
    Own {
        face: usize,
        glyph: u16,
    },
    BuiltIn(char),
}

/// One glyph in white, measured in the pixels of the message window.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub picture: Picture,
    /// From the pen, which is at the top of the line, to the picture's corner.
    pub offset: Vector2D<i32>,
}

/// One font file at one size.
pub(crate) struct Face {
    outlines: PxScaleFont<FontArc>,
    pub(super) tables: harfrust::Font,
}

impl Face {
    /// A TrueType or OpenType font, `size` pixels to the em.
    pub(crate) fn new(bytes: Vec<u8>, size: u8) -> Option<Self> {
        let tables = harfrust::Font::new(bytes.clone(), 0)?;
        let outlines = FontArc::try_from_vec(bytes).ok()?;
        let lines = outlines.height_unscaled() / outlines.units_per_em().unwrap_or(1000.0);
        Some(Self {
            outlines: outlines.into_scaled(f32::from(size) * lines.clamp(0.5, 3.0)),
            tables,
        })
    }

    pub(super) fn has(&self, letter: char) -> bool {
        self.outlines.glyph_id(letter).0 != 0
    }

    /// A length in the font's own units, in whole pixels.
    pub(super) fn pixels(&self, units: i32) -> i32 {
        ((units as f32 * self.outlines.h_scale_factor()).round() as i32).clamp(-256, 256)
    }

    fn glyph(&self, glyph: u16, baseline: i32) -> Option<Glyph> {
        let outline = self
            .outlines
            .outline_glyph(ab_glyph::GlyphId(glyph).with_scale(self.outlines.scale))?;
        let bounds = outline.px_bounds();
        if !(1.0..=65_536.0).contains(&(bounds.width() * bounds.height())) {
            return None;
        }
        let width = bounds.width() as usize;
        let mut texels = vec![[0; 4]; width * bounds.height() as usize];
        outline.draw(|x, y, cover| {
            texels[y as usize * width + x as usize] = [(cover * 255.0) as u8; 4]
        });
        let offset = Vector2D::new(bounds.min.x as i32, baseline + bounds.min.y as i32);
        Some(Glyph { picture: Picture::new(width, texels.into_flattened()), offset })
    }
}

/// Faces that are tried in turn for each letter, and then Unifont.
#[derive(Clone, Default)]
pub(crate) struct Font {
    /// Pixels to the em, for its own faces.
    size: u8,
    pub(super) faces: Arc<[Face]>,
}

impl Font {
    pub(crate) fn new(faces: Vec<Face>, size: u8) -> Self {
        Self { size, faces: faces.into() }
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.faces, &other.faces) || self.faces.is_empty() && other.faces.is_empty()
    }

    /// Pixels to the em.
    pub(crate) fn size(&self) -> i32 {
        if self.faces.is_empty() { HEIGHT } else { self.size.into() }
    }

    pub(crate) fn line_height(&self) -> i32 {
        self.faces
            .iter()
            .map(|face| (face.outlines.height() * self.squeeze(face)).ceil() as i32)
            .fold(HEIGHT, i32::max)
            + 2
    }

    /// How far below the top of a line the middle of Unifont's letters is.
    pub(crate) fn middle(&self) -> i32 {
        self.baseline() - BASELINE + HEIGHT / 2
    }

    /// How much of the room that `face` asks for above and below the baseline it gets, from 0 to 1.
    fn squeeze(&self, face: &Face) -> f32 {
        (TALLEST_LINE * f32::from(self.size) / face.outlines.height()).min(1.0)
    }

    fn baseline(&self) -> i32 {
        self.faces
            .iter()
            .map(|face| (face.outlines.ascent() * self.squeeze(face)).round() as i32)
            .fold(BASELINE, i32::max)
    }

    /// A glyph's picture, unless it shows nothing.
    pub(crate) fn glyph(&self, id: GlyphId) -> Option<Glyph> {
        let letter = match id {
            GlyphId::Own { face, glyph } => return self.faces[face].glyph(glyph, self.baseline()),
            GlyphId::BuiltIn(letter) if letter.is_whitespace() || is_invisible(letter) => {
                return None;
            }
            GlyphId::BuiltIn(letter) => letter,
        };
        let find = |letter: char| built_in::width_of(letter).zip(built_in::bitmap_of(letter));
        let (width, bitmap) = find(letter).or_else(|| find('?'))?;
        let is_set = |x: usize, y: usize| bitmap[2 * y + x / 8] & (0x80 >> (x % 8)) != 0;
        let texels = (0..width * HEIGHT as usize)
            .flat_map(|at| [if is_set(at % width, at / width) { 255 } else { 0 }; 4]);
        Some(Glyph {
            picture: Picture::new(width, texels.collect()),
            offset: Vector2D::new(0, self.baseline() - BASELINE),
        })
    }
}

pub(super) fn built_in_advance(letter: char) -> i32 {
    match letter {
        '\t' => TAB_WIDTH,
        super::codes::ICON => ICON_WIDTH,
        _ if is_invisible(letter) => 0,
        _ => built_in::width_of(letter).map_or(8, |width| width as i32),
    }
}

/// Whether it only steers the joining, the direction or the breaking of the letters around it.
fn is_invisible(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
