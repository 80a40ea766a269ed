//! The state of the screen: the message, the menu, fades and pans, and the input that waits for them.
//!
//! It knows nothing of the game's rules. `scene` lays it out, and finds the row under a pointer.

mod list;
pub(crate) mod menu;
pub(crate) mod message;
pub(crate) mod prompt;
mod screen_effects;
pub(crate) mod widgets;
mod writer;

pub(crate) use self::list::ListCursor;
pub(crate) use self::screen_effects::{Aim, ScreenEffects, Subject, WARP_FADE};
pub(crate) use self::writer::Writer;

use self::menu::{Menu, Page};
use self::message::Message;
use self::widgets::Widgets;
use super::Tick;
use super::input::Keys;
use super::save::{Ending, Reply};

/// What is over the map.
pub(crate) struct Ui {
    pub keys: Keys,
    /// Without them, the host shows messages and endings in its own way, and there is no menu.
    pub has_windows: bool,
    /// The language that texts are shown in. It is one that the game has.
    pub language: String,
    pub message: Option<Message>,
    /// How the last message was closed, until its task has heard.
    answer: Option<Reply>,
    /// What an input method has yet to turn into letters. It is only shown.
    pub composition: String,
    pub menu: Option<Menu>,
    pub screen: ScreenEffects,
    pub widgets: Widgets,
}

impl Ui {
    pub(super) fn new(language: String, has_windows: bool) -> Self {
        Self {
            keys: Keys::default(),
            has_windows,
            language,
            message: None,
            answer: None,
            composition: String::new(),
            menu: None,
            screen: ScreenEffects::default(),
            widgets: Widgets::default(),
        }
    }

    /// Clears the screen. The keys that are down stay down.
    pub(super) fn reset(&mut self) {
        self.close_message();
        self.menu = None;
        self.screen = ScreenEffects::default();
        self.widgets = Widgets::default();
    }

    /// Whether a message or the menu has the player's input.
    pub(super) fn has_focus(&self) -> bool {
        self.message.is_some() || self.menu.is_some()
    }

    pub(super) fn can_show_message(&self) -> bool {
        self.message.is_none() && self.answer.is_none()
    }

    /// Gives the open message the next press. The press is used up, whatever it does.
    pub(super) fn steer_message(&mut self, now: Tick) {
        let Some(message) = &mut self.message else { return };
        let Some(press) = self.keys.take() else { return };
        self.answer = message.press(press, now);
        if self.answer.is_some() {
            self.message = None;
        }
    }

    /// Moves the cursor of the list that is in front.
    pub(super) fn point(&mut self, row: usize) {
        match (&mut self.menu, &mut self.message) {
            (Some(menu), _) => menu.point(row),
            (None, Some(message)) => message.point(row),
            (None, None) => {}
        }
    }

    /// Types a letter of the answer that is being asked for, or with none erases one.
    pub(super) fn edit(&mut self, letter: Option<char>) {
        if let Some(prompt) = self.message.as_mut().and_then(|message| message.prompt.as_mut()) {
            prompt.edit(letter);
        }
    }

    pub(super) fn take_answer(&mut self) -> Option<Reply> {
        self.answer.take()
    }

    pub(super) fn close_message(&mut self) {
        self.message = None;
        self.answer = None;
    }

    /// Says whether there is a menu to open.
    pub(crate) fn open_menu(&mut self, page: Page) -> bool {
        if self.has_windows {
            self.menu = Some(Menu::new(page));
        }
        self.has_windows
    }

    /// Stops the game, as won or lost.
    pub(super) fn show_ending(&mut self, ending: Ending) {
        self.keys.forget_presses();
        self.menu = Some(Menu::new(Page::End(ending)));
    }

    pub(crate) fn shows_title(&self) -> bool {
        self.menu.as_ref().is_some_and(Menu::is_title)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.menu.as_ref()?.ending()
    }

    /// Asks whether to quit, over whatever is on the screen.
    pub(super) fn ask_to_quit(&mut self) {
        match &mut self.menu {
            None => self.menu = Some(Menu::new(Page::AskQuit)),
            Some(menu) if menu.page() != Page::AskQuit => menu.open(Page::AskQuit),
            Some(_) => {}
        }
        self.keys.forget_presses();
    }
}
