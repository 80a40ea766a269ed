//! Cuts a text into runs of one face, writing system and direction, and chooses the glyphs of each.

use super::font::{Font, GlyphId, built_in_advance};
use euclid::default::Vector2D;
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShaperFont};
use std::ops::Range;
use unicode_bidi::Level;
use unicode_segmentation::UnicodeSegmentation;

/// The pairs of signs that change places in a text that runs from right to left.
const MIRRORED: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»']];

/// A stretch of a text that can be shaped as one.
#[derive(Clone)]
pub(super) struct TextRun {
    pub bytes: Range<usize>,
    pub level: Level,
    /// With none, it is written in Unifont.
    face: Option<usize>,
    /// With none, it has only signs that all writing systems share.
    script: Option<Script>,
}

/// A glyph that has yet to be put in a line.
pub(super) struct ShapedGlyph {
    pub id: GlyphId,
    /// Where in the text the letters start that it stands for.
    pub byte: usize,
    pub offset: Vector2D<i32>,
    pub advance: i32,
}

fn script_of(letter: char) -> Option<Script> {
    let script = harfrust::unicode::script(letter.into());
    (![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&script)).then_some(script)
}

/// `levels` has the direction of each byte.
pub(super) fn runs(text: &str, levels: &[Level], font: &Font) -> Vec<TextRun> {
    let mut runs: Vec<TextRun> = Vec::new();
    for (start, cluster) in text.grapheme_indices(true) {
        let letter = cluster.chars().next().unwrap_or_default();
        let script = script_of(letter);
        let has_letter = |&face: &usize| {
            !letter.is_control() && letter != super::codes::ICON && font.faces[face].has(letter)
        };
        // A space or a comma stays in the face of the words before it.
        let last_face = runs.last().and_then(|run| run.face).filter(|_| script.is_none());
        let face = last_face.into_iter().chain(0..font.faces.len()).find(has_letter);
        let level = levels[start];
        let end = start + cluster.len();
        match runs.last_mut() {
            Some(run)
                if (run.face, run.level) == (face, level)
                    && run.script.zip(script).is_none_or(|(a, b)| a == b) =>
            {
                run.bytes.end = end;
                run.script = run.script.or(script);
            }
            _ => runs.push(TextRun { bytes: start..end, level, face, script }),
        }
    }
    runs
}

/// The glyphs of a run of `text`, from left to right.
pub(super) fn shape(text: &str, run: &TextRun, font: &Font) -> Vec<ShapedGlyph> {
    let letters = &text[run.bytes.clone()];
    let shaped = run.face.and_then(|face| shape_in_face(letters, run, face, font));
    shaped.unwrap_or_else(|| letter_by_letter(letters, run))
}

fn shape_in_face(
    letters: &str,
    run: &TextRun,
    number: usize,
    font: &Font,
) -> Option<Vec<ShapedGlyph>> {
    let face = &font.faces[number];
    let mut buffer = Buffer::new();
    buffer.push_str(letters);
    buffer.set_direction(if run.level.is_rtl() {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&face.tables), &mut buffer, ShapeOptions::new()).ok()?;
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let glyphs = glyphs.map(|(glyph, position)| ShapedGlyph {
        id: GlyphId::Own { face: number, glyph: glyph.glyph_id as u16 },
        byte: run.bytes.start + glyph.cluster as usize,
        offset: Vector2D::new(face.pixels(position.x_offset), -face.pixels(position.y_offset)),
        advance: face.pixels(position.x_advance).max(0),
    });
    Some(glyphs.collect())
}

fn letter_by_letter(letters: &str, run: &TextRun) -> Vec<ShapedGlyph> {
    let glyph = |(index, letter): (usize, char)| ShapedGlyph {
        id: GlyphId::BuiltIn(if run.level.is_rtl() { mirrored(letter) } else { letter }),
        byte: run.bytes.start + index,
        offset: Vector2D::zero(),
        advance: built_in_advance(letter),
    };
    let glyphs = letters.char_indices().map(glyph);
    if run.level.is_rtl() { glyphs.rev().collect() } else { glyphs.collect() }
}

fn mirrored(letter: char) -> char {
    match MIRRORED.into_iter().find(|pair| pair.contains(&letter)) {
        Some([left, right]) if letter == left => right,
        Some([left, _]) => left,
        None => letter,
    }
}

/// The first letter of `text` that Unifont cannot write properly, and that no face of `font` has.
pub(crate) fn letter_without_face(text: &str, font: &Font) -> Option<char> {
    use Script as S;
    const JOINED_OR_STACKED: [Script; 20] = [
        S::ARABIC,
        S::HEBREW,
        S::SYRIAC,
        S::THAANA,
        S::NKO,
        S::DEVANAGARI,
        S::BENGALI,
        S::GURMUKHI,
        S::GUJARATI,
        S::ORIYA,
        S::TAMIL,
        S::TELUGU,
        S::KANNADA,
        S::MALAYALAM,
        S::SINHALA,
        S::THAI,
        S::LAO,
        S::TIBETAN,
        S::MYANMAR,
        S::KHMER,
    ];
    text.chars().find(|&letter| {
        script_of(letter).is_some_and(|script| JOINED_OR_STACKED.contains(&script))
            && !font.faces.iter().any(|face| face.has(letter))
    })
}
