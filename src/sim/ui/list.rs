//! The cursor of a list, and how far that list has scrolled.

use crate::sim::input::{Key, Press};
use std::ops::Range;

/// How many rows show at once.
const MOST_ROWS: usize = 9;

#[derive(Clone, Copy, Default)]
pub(crate) struct ListCursor {
    row: usize,
    /// The first row that shows.
    top: usize,
}

impl ListCursor {
    pub(crate) fn row(self) -> usize {
        self.row
    }

    /// The rows that show, of `count` in all.
    pub(crate) fn shown(self, count: usize) -> Range<usize> {
        let top = self.top.min(count.saturating_sub(MOST_ROWS));
        top..count.min(top + MOST_ROWS)
    }

    /// Moves to a row, and scrolls no further than is needed to show it.
    pub(crate) fn move_to(&mut self, row: usize) {
        self.row = row;
        self.top = self.top.clamp((row + 1).saturating_sub(MOST_ROWS), row);
    }

    /// Takes a press in a list of `count` rows. It gives the key, unless that only moves the cursor.
    pub(crate) fn press(&mut self, press: Press, count: usize) -> Option<Key> {
        match press {
            Press::Key(Key::Up) => self.move_to((self.row + count - 1) % count),
            Press::Key(Key::Down) => self.move_to((self.row + 1) % count),
            Press::Key(key) => return Some(key),
            Press::Pick(row) => {
                self.move_to(row.filter(|&row| row < count)?);
                return Some(Key::Confirm);
            }
        }
        None
    }
}
