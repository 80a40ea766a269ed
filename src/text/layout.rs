//! Breaks a text into lines, and puts the glyphs of each in their places.

use super::GlyphId;
use super::font::Font;
use super::shaping::{self, ShapedGlyph, TextRun};
use euclid::default::Vector2D;
use std::ops::Range;
use unicode_bidi::BidiInfo;
use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

/// One line of a text.
#[derive(Clone, Default)]
pub(crate) struct Line {
    /// Its part of the text, without any spaces at its end.
    pub bytes: Range<usize>,
    /// From left to right.
    pub glyphs: Vec<PlacedGlyph>,
    pub width: i32,
    pub is_right_to_left: bool,
}

/// A glyph in a line.
#[derive(Clone, Copy)]
pub(crate) struct PlacedGlyph {
    pub id: GlyphId,
    /// Where in the text the letters start that it stands for.
    pub byte: usize,
    /// From the line's top left corner.
    pub pen: Vector2D<i32>,
    pub advance: i32,
}

/// Breaks `text` into lines of at most `width`, where Unicode allows and within a word if need be.
pub(crate) fn lay_out(text: &str, font: &Font, width: i32) -> Vec<Line> {
    let directions = BidiInfo::new(text, None);
    let runs = shaping::runs(text, &directions.levels, font);
    let mut advances = vec![0; text.len()];
    for glyph in runs.iter().flat_map(|run| shaping::shape(text, run, font)) {
        advances[glyph.byte] += i64::from(glyph.advance);
    }
    let line = |bytes: Range<usize>| {
        let paragraph =
            directions.paragraphs.partition_point(|paragraph| paragraph.range.end <= bytes.start);
        let is_right_to_left =
            directions.paragraphs.get(paragraph).is_some_and(|paragraph| paragraph.level.is_rtl());
        let bytes = bytes.start..bytes.start + text[bytes].trim_end().len();
        Line { is_right_to_left, ..place(text, bytes, &runs, font) }
    };
    break_lines(text, &advances, width.into()).into_iter().map(line).collect()
}

/// `advances` has the width of what starts at each byte.
fn break_lines(text: &str, advances: &[i64], width: i64) -> Vec<Range<usize>> {
    let width_of = |start: usize, part: &str| advances[start..][..part.len()].iter().sum::<i64>();
    let mut lines = Vec::new();
    let mut line_start = 0;
    let mut word_start = 0;
    let mut used = 0;
    for (end, opportunity) in linebreaks(text) {
        let word = &text[word_start..end];
        let word_fits = used + width_of(word_start, word.trim_end()) <= width;
        for (index, letter) in word.grapheme_indices(true) {
            let start = word_start + index;
            let advance = width_of(start, letter);
            let overflows = !letter.trim().is_empty() && used + advance > width;
            if used > 0 && (overflows || index == 0 && !word_fits) {
                lines.push(line_start..start);
                line_start = start;
                used = 0;
            }
            used += advance;
        }
        if opportunity == BreakOpportunity::Mandatory {
            lines.push(line_start..end);
            line_start = end;
            used = 0;
        }
        word_start = end;
    }
    lines
}

/// Shapes the `bytes` of one line by themselves, and puts their runs in the order that they are seen in.
fn place(text: &str, bytes: Range<usize>, runs: &[TextRun], font: &Font) -> Line {
    let first = runs.partition_point(|run| run.bytes.end <= bytes.start);
    let runs = &runs[first..runs.partition_point(|run| run.bytes.start < bytes.end).max(first)];
    let levels: Vec<_> = runs.iter().map(|run| run.level).collect();
    let mut line = Line { bytes: bytes.clone(), ..Line::default() };
    for index in BidiInfo::reorder_visual(&levels) {
        let mut run = runs[index].clone();
        run.bytes = run.bytes.start.max(bytes.start)..run.bytes.end.min(bytes.end);
        for ShapedGlyph { id, byte, offset, advance } in shaping::shape(text, &run, font) {
            let pen = Vector2D::new(line.width.saturating_add(offset.x), offset.y);
            line.glyphs.push(PlacedGlyph { id, byte, pen, advance });
            line.width = line.width.saturating_add(advance);
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::seeded;
    use proptest::prelude::*;

    fn seen(text: &str) -> Vec<String> {
        let letter = |glyph: &PlacedGlyph| match glyph.id {
            GlyphId::BuiltIn(letter) => letter,
            GlyphId::Own { .. } => '?',
        };
        lay_out(text, &Font::default(), 80)
            .iter()
            .map(|line| line.glyphs.iter().map(letter).collect())
            .collect()
    }

    #[test]
    fn japanese_keeps_its_stops_and_brackets_with_their_words() {
        assert_eq!(seen("あいうえお。かきく「けこ」さ"), ["あいうえ", "お。かきく", "「けこ」さ"]);
    }

    #[test]
    fn each_line_of_hebrew_runs_from_the_right_and_its_numbers_from_the_left() {
        assert_eq!(seen("אבג (12) דהוז"), ["(12) גבא", "זוהד"]);
        assert_eq!(seen("a אב b"), ["a בא b"]);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn lines_fit_and_lose_nothing(text in "[a-c あ。\n\tאבم\u{301}\u{200f}(1]{0,80}|\\PC{0,60}", width in 64..400) {
            let lines = lay_out(&text, &Font::default(), width);
            let kept = lines.iter().map(|line| &text[line.bytes.clone()]).collect::<String>();
            prop_assert_eq!(kept.replace(char::is_whitespace, ""), text.replace(char::is_whitespace, ""));
            for line in lines {
                let part = &text[line.bytes];
                prop_assert!(line.width <= width || part.trim().graphemes(true).count() == 1, "{part:?}");
                prop_assert_eq!(line.glyphs.len(), part.chars().count());
            }
        }
    }
}
