//! A line of text that the player types, or picks from a grid of letters.

use crate::sim::input::{Key, Press};
use unicode_segmentation::UnicodeSegmentation;

pub(crate) const COLUMNS: usize = 13;
const MOST_ROWS: usize = 8;
/// However many accents are heaped on it, one letter takes no more.
const MOST_LETTER_BYTES: usize = 48;

/// What `ask` wants.
#[derive(Clone)]
pub(crate) struct Question {
    pub most_letters: usize,
    pub default: String,
}

/// A question that is being answered. The buttons of its grid are its letters, then Erase, then OK.
pub(crate) struct Prompt {
    pub text: String,
    most_letters: usize,
    pub letters: Vec<String>,
    pub cursor: usize,
}

impl Prompt {
    pub(super) fn new(question: &Question, alphabet: &str) -> Self {
        let letters: Vec<String> =
            alphabet.graphemes(true).take(COLUMNS * MOST_ROWS).map(str::to_owned).collect();
        let mut prompt = Self {
            text: String::new(),
            most_letters: question.most_letters,
            cursor: letters.len() + 1,
            letters,
        };
        prompt.append(&question.default);
        prompt
    }

    pub(crate) fn erase_button(&self) -> usize {
        self.letters.len()
    }

    pub(crate) fn ok_button(&self) -> usize {
        self.letters.len() + 1
    }

    /// Takes a letter from the keyboard, or with none the backspace key. Enter then means OK.
    pub(super) fn edit(&mut self, letter: Option<char>) {
        match letter {
            Some(letter) => self.append(letter.encode_utf8(&mut [0; 4])),
            None => self.erase(),
        }
        self.cursor = self.ok_button();
    }

    fn append(&mut self, letters: &str) {
        for letter in letters.chars().filter(|letter| !letter.is_control()) {
            self.text.push(letter);
            let is_too_long = self.text.len() > self.most_letters * MOST_LETTER_BYTES;
            if is_too_long || self.text.graphemes(true).count() > self.most_letters {
                self.text.pop();
                return;
            }
        }
    }

    fn erase(&mut self) {
        let last = self.text.grapheme_indices(true).next_back();
        self.text.truncate(last.map_or(0, |(start, _)| start));
    }

    pub(super) fn point(&mut self, button: usize) {
        if button <= self.ok_button() {
            self.cursor = button;
        }
    }

    /// Takes a press, and gives the answer if that ends the question.
    pub(super) fn press(&mut self, press: Press) -> Option<String> {
        let count = self.ok_button() + 1;
        match press {
            Press::Pick(button) => {
                self.cursor = button.filter(|&button| button < count)?;
                return self.use_button();
            }
            Press::Key(Key::Confirm) => return self.use_button(),
            Press::Key(Key::Cancel) => self.erase(),
            Press::Key(Key::Left) => self.cursor = (self.cursor + count - 1) % count,
            Press::Key(Key::Right) => self.cursor = (self.cursor + 1) % count,
            Press::Key(Key::Up) => self.cursor = self.button_above(),
            Press::Key(Key::Down) => self.cursor = self.button_below(),
            Press::Key(_) => {}
        }
        None
    }

    fn use_button(&mut self) -> Option<String> {
        match self.letters.get(self.cursor).cloned() {
            Some(letter) => self.append(&letter),
            None if self.cursor == self.erase_button() => self.erase(),
            None => return Some(self.text.trim().to_owned()),
        }
        None
    }

    fn button_above(&self) -> usize {
        if self.cursor >= self.erase_button() {
            self.letters.len().saturating_sub(1)
        } else {
            self.cursor.checked_sub(COLUMNS).unwrap_or(self.ok_button())
        }
    }

    fn button_below(&self) -> usize {
        match self.cursor + COLUMNS {
            _ if self.cursor >= self.erase_button() => 0,
            below if below < self.letters.len() => below,
            _ => self.ok_button(),
        }
    }
}
