//! The message window: its lines, pages, typing and choices.

use super::prompt::{Prompt, Question};
use super::{ListCursor, Writer};
use crate::load::Word;
use crate::map::{Picture, Voice};
use crate::sim::Tick;
use crate::sim::input::{Key, Press};
use crate::sim::save::Reply;
use crate::text::{Font, Line, Mark, RichText, lay_out};

/// The room for text, in the window's own pixels. Every screen shows the same pages.
pub(crate) const TEXT_WIDTH: i32 = 384;
pub(crate) const PORTRAIT_WIDTH: i32 = 56;
pub(crate) const LINES_PER_PAGE: usize = 3;
const LETTER_TIME: Tick = Tick(2);

/// A message to show, with any choices after it. Its codes have yet to be filled in.
#[derive(Clone, Default)]
pub(crate) struct Dialogue {
    pub text: String,
    pub voice: Voice,
    pub choices: Vec<String>,
    /// The choice that the cursor starts on, from 0.
    pub first_choice: usize,
    /// The answer that the cancel key gives. With none, a choice has to be made.
    pub cancel: Option<i32>,
    pub question: Option<Question>,
}

/// A message on the screen.
pub(crate) struct Message {
    /// Filled in, and with no other codes.
    pub plain: Dialogue,
    pub text: RichText,
    pub speaker: Option<RichText>,
    pub choices: Vec<RichText>,
    pub portrait: Option<Picture>,
    pub cursor: ListCursor,
    pub prompt: Option<Prompt>,
    lines: Vec<Line>,
    /// The first line of the page.
    top: usize,
    /// The byte of each letter of the page, and when it is typed. There are none once the player has hurried it.
    letters: Vec<(usize, Tick)>,
}

impl Message {
    /// A message with nothing to type, and one page. That is how it stays if the host shows it.
    pub(crate) fn new(dialogue: &Dialogue, writer: Writer) -> Self {
        let text = writer.fill(&dialogue.text);
        let speaker = dialogue.voice.speaker.as_deref().map(|name| writer.fill(name));
        let choices: Vec<RichText> =
            dialogue.choices.iter().map(|choice| writer.fill(choice)).collect();
        let mut plain = dialogue.clone();
        plain.text = text.without_icons();
        plain.voice.speaker = speaker.as_ref().map(RichText::without_icons);
        plain.choices = choices.iter().map(RichText::without_icons).collect();
        let mut cursor = ListCursor::default();
        cursor.move_to(dialogue.first_choice);
        let alphabet = writer.config.words.word(writer.language, Word::Letters);
        let prompt = dialogue.question.as_ref().map(|question| Prompt::new(question, alphabet));
        Self {
            prompt,
            plain,
            text,
            speaker,
            choices,
            portrait: None,
            cursor,
            lines: Vec::new(),
            top: 0,
            letters: Vec::new(),
        }
    }

    /// Breaks it into lines, and starts to type them.
    pub(crate) fn start(&mut self, portrait: Option<Picture>, font: &Font, now: Tick) {
        let width = if portrait.is_some() { TEXT_WIDTH - PORTRAIT_WIDTH } else { TEXT_WIDTH };
        self.portrait = portrait;
        self.lines = lay_out(&self.text.text, font, width);
        self.start_page(now);
    }

    fn start_page(&mut self, now: Tick) {
        let first = self.page().first().map_or(0, |line| line.bytes.start);
        let mut marks = self.text.marks.iter().skip_while(|&&(byte, _)| byte < first).peekable();
        let mut letters = Vec::new();
        let mut time = now;
        for line in self.page() {
            for (index, _) in self.text.text[line.bytes.clone()].char_indices() {
                let byte = line.bytes.start + index;
                while let Some((_, mark)) = marks.next_if(|&&(own, _)| own <= byte) {
                    if let &Mark::Pause(seconds) = mark {
                        time = time + Tick::from_seconds(seconds);
                    }
                }
                time = time + LETTER_TIME;
                letters.push((byte, time));
            }
        }
        self.letters = letters;
    }

    pub(crate) fn page(&self) -> &[Line] {
        &self.lines[self.top..self.lines.len().min(self.top + LINES_PER_PAGE)]
    }

    /// The byte of the text that the typing has come to, unless the whole page is typed.
    pub(crate) fn typing_at(&self, now: Tick) -> Option<usize> {
        self.letters.iter().find(|&&(_, time)| time > now).map(|&(byte, _)| byte)
    }

    /// Whether all the text has been typed, so that any choices show.
    pub(crate) fn is_told(&self, now: Tick) -> bool {
        self.is_last_page() && self.typing_at(now).is_none()
    }

    fn is_last_page(&self) -> bool {
        self.top + LINES_PER_PAGE >= self.lines.len()
    }

    pub(super) fn point(&mut self, row: usize) {
        if let Some(prompt) = &mut self.prompt {
            prompt.point(row);
        } else if row < self.choices.len() {
            self.cursor.move_to(row);
        }
    }

    /// Takes a press, and gives the answer if it closes the message.
    pub(super) fn press(&mut self, press: Press, now: Tick) -> Option<Reply> {
        if self.is_told(now)
            && let Some(prompt) = &mut self.prompt
        {
            return prompt.press(press).map(Reply::Text);
        }
        if self.is_told(now) && !self.choices.is_empty() {
            return match self.cursor.press(press, self.choices.len())? {
                Key::Confirm => Some(Reply::Number(self.cursor.row() as f64 + 1.0)),
                Key::Cancel => self.plain.cancel.map(|answer| Reply::Number(answer.into())),
                _ => None,
            };
        }
        if !matches!(press, Press::Pick(_) | Press::Key(Key::Confirm | Key::Cancel)) {
            return None;
        }
        if self.is_told(now) {
            return Some(Reply::Nothing);
        }
        if self.typing_at(now).is_some() {
            self.letters.clear();
        } else {
            self.top += LINES_PER_PAGE;
            self.start_page(now);
        }
        None
    }
}
