//! A list with a cursor: the choices of a message, or a page of the menu.

use super::PADDING;
use crate::map::{Direction, Rgba};
use crate::scene::overlay::{GOLD, GREY, Overlay, Target, TextStyle, UiBox, UiPixels, WHITE};
use crate::scene::typesetter::UNBROKEN;
use crate::sim::ui::ListCursor;
use crate::sim::ui::message::TEXT_WIDTH;
use crate::text::RichText;
use euclid::{Box2D, Size2D, point2, size2, vec2};
use std::ops::Range;

/// The room for the cursor before a label, and the least between a label and its value.
const INDENT: i32 = 12;
const GAP: i32 = 24;
/// A longer list is as wide as its first so many rows need.
const MOST_MEASURED: usize = 256;

/// One line of a list.
pub(super) struct Row<'a> {
    pub label: &'a RichText,
    pub value: Option<&'a RichText>,
    pub is_dimmed: bool,
}

/// `count` rows, each of which `row` gives by its number.
pub(super) struct List<F> {
    pub count: usize,
    pub row: F,
    pub cursor: ListCursor,
}

impl<'a, F: Fn(usize) -> Row<'a>> List<F> {
    pub(super) fn size(&self, overlay: &mut Overlay) -> Size2D<i32, UiPixels> {
        let mut width = 0;
        for Row { label, value, .. } in (0..self.count.min(MOST_MEASURED)).map(&self.row) {
            let value = value.map_or(0, |value| GAP + overlay.width(&value.text));
            width = width.max(INDENT + overlay.width(&label.text) + value);
        }
        size2(width.min(TEXT_WIDTH), self.shown().len() as i32 * overlay.font().line_height())
    }

    fn shown(&self) -> Range<usize> {
        self.cursor.shown(self.count)
    }

    pub(super) fn draw(&self, area: UiBox, overlay: &mut Overlay) {
        let line_height = overlay.font().line_height();
        let first = overlay.typesetter().lines(&(self.row)(0).label.text, UNBROKEN);
        let is_mirrored = first.first().is_some_and(|line| line.is_right_to_left);
        let mut line = Box2D::from_origin_and_size(area.min, size2(area.width(), line_height));
        overlay.forget_targets();
        for number in self.shown() {
            overlay.add_target(line.inflate(PADDING, 0), Target::Row(number));
            draw_row((self.row)(number), number == self.cursor.row(), is_mirrored, line, overlay);
            line = line.translate(vec2(0, line_height));
        }
        let Range { start, end } = self.shown();
        let arrows = [
            (start.checked_sub(1), Direction::Up, area.min.y - 5),
            (Some(end).filter(|&end| end < self.count), Direction::Down, line.min.y),
        ];
        for (hidden, direction, y) in arrows {
            let Some(hidden) = hidden else { continue };
            overlay.arrow(point2(area.center().x - 3, y), direction, GOLD);
            let strip = Box2D::new(point2(area.min.x, y - 3), point2(area.max.x, y + 7));
            overlay.add_target(strip, Target::Arrow(hidden));
        }
    }
}

fn draw_row(row: Row, has_cursor: bool, is_mirrored: bool, line: UiBox, overlay: &mut Overlay) {
    // The left edge of something of this width, so far in from the side that the writing starts on.
    let left = |inset: i32, width: i32| {
        if is_mirrored { line.max.x - inset - width } else { line.min.x + inset }
    };
    let write = |text: &RichText, inset: i32, width: i32, colour: Rgba, overlay: &mut Overlay| {
        let x = left(inset, width);
        overlay.text(
            &text.text,
            point2(x, line.min.y),
            TextStyle { end: x + width, ..TextStyle::new(colour, &text.marks) },
        );
    };
    if has_cursor {
        let direction = if is_mirrored { Direction::Left } else { Direction::Right };
        overlay.arrow(
            point2(left(2, 4), line.min.y + overlay.font().middle() - 3),
            direction,
            GOLD,
        );
    }
    let mut room = line.width();
    if let Some(value) = row.value {
        let width = overlay.width(&value.text).min(room * 3 / 4);
        room -= width;
        write(value, room, width, GREY, overlay);
    }
    let colour = match (row.is_dimmed, has_cursor) {
        (true, _) => GREY,
        (false, true) => GOLD,
        (false, false) => WHITE,
    };
    write(row.label, INDENT, overlay.width(&row.label.text).min(room - INDENT), colour, overlay);
}
