//! The message window: its lines, pages, typing and choices.

use crate::map::{Picture, Voice};
use crate::sim::input::Press;
use crate::sim::save::Reply;
use crate::sim::{Key, Tick};
use crate::text::{Font, Line, lay_out};

/// The room for text, in the window's own pixels. Every screen shows the same pages.
pub(crate) const TEXT_WIDTH: i32 = 384;
pub(crate) const PORTRAIT_WIDTH: i32 = 56;
pub(crate) const LINES_PER_PAGE: usize = 3;
const TICKS_PER_LETTER: u32 = 2;

/// A message to show, with any choices after it.
#[derive(Clone, Default)]
pub(crate) struct Dialogue {
    pub text: String,
    pub voice: Voice,
    pub choices: Vec<String>,
}

/// A message on the screen.
pub(crate) struct Message {
    pub dialogue: Dialogue,
    lines: Vec<Line>,
    /// The first line of the page.
    top: usize,
    /// When typing began, or nothing once the player has hurried it.
    typing: Option<Tick>,
    pub portrait: Option<Picture>,
    pub cursor: usize,
}

impl Message {
    /// Breaks `dialogue` into lines, and starts to type them.
    pub(crate) fn new(
        dialogue: &Dialogue,
        portrait: Option<Picture>,
        font: &Font,
        now: Tick,
    ) -> Self {
        let width = if portrait.is_some() { TEXT_WIDTH - PORTRAIT_WIDTH } else { TEXT_WIDTH };
        Self {
            lines: lay_out(&dialogue.text, font, width),
            top: 0,
            typing: Some(now),
            dialogue: dialogue.clone(),
            portrait,
            cursor: 0,
        }
    }

    /// A message that the host shows. It is one page, with nothing to type.
    pub(crate) fn unseen(dialogue: &Dialogue) -> Self {
        Self {
            dialogue: dialogue.clone(),
            lines: Vec::new(),
            top: 0,
            typing: None,
            portrait: None,
            cursor: 0,
        }
    }

    pub(crate) fn page(&self) -> &[Line] {
        &self.lines[self.top..self.lines.len().min(self.top + LINES_PER_PAGE)]
    }

    /// The byte of the text that the typing has come to, unless the whole page is typed.
    pub(crate) fn typing_at(&self, now: Tick) -> Option<usize> {
        let typed = ((now - self.typing?).0 / TICKS_PER_LETTER) as usize;
        let letters = |line: &Line| {
            let start = line.bytes.start;
            self.dialogue.text[line.bytes.clone()]
                .char_indices()
                .map(move |(index, _)| start + index)
        };
        self.page().iter().flat_map(letters).nth(typed)
    }

    pub(crate) fn is_typed(&self, now: Tick) -> bool {
        self.typing_at(now).is_none()
    }

    /// The choices, once all the text has been typed.
    pub(crate) fn choices(&self, now: Tick) -> &[String] {
        if self.is_last_page() && self.is_typed(now) { &self.dialogue.choices } else { &[] }
    }

    fn is_last_page(&self) -> bool {
        self.top + LINES_PER_PAGE >= self.lines.len()
    }

    /// Takes a press, and gives the answer if it closes the message.
    pub(super) fn press(&mut self, press: Press, now: Tick) -> Option<Reply> {
        let count = self.choices(now).len();
        let key = match press {
            Press::Key(key) => key,
            Press::Pick(_) if count == 0 => Key::Confirm,
            Press::Pick(row) => {
                self.cursor = row.filter(|&row| row < count)?;
                Key::Confirm
            }
        };
        match key {
            Key::Up if count > 0 => self.cursor = (self.cursor + count - 1) % count,
            Key::Down if count > 0 => self.cursor = (self.cursor + 1) % count,
            Key::Confirm if count > 0 => return Some(Reply::Number(self.cursor as f64 + 1.0)),
            Key::Confirm | Key::Cancel if count == 0 => {
                match (self.is_typed(now), self.is_last_page()) {
                    (false, _) => self.typing = None,
                    (true, false) => {
                        self.top += LINES_PER_PAGE;
                        self.typing = Some(now);
                    }
                    (true, true) => return Some(Reply::Nothing),
                }
            }
            _ => {}
        }
        None
    }
}
