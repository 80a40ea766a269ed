//! The keyboard as a way to write, while the game asks for a text.

use chipwalk::{Input, Key, Player};
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent};
use winit::keyboard::{Key as LogicalKey, NamedKey};
use winit::window::Window;

/// Takes a key that has gone down, and says whether it was a part of the writing.
pub(super) fn press(event: &KeyEvent, player: &mut Player) -> bool {
    let text = event.text.as_deref().filter(|text| !text.contains(char::is_control));
    match (&event.logical_key, text) {
        (LogicalKey::Named(NamedKey::Backspace), _) => player.input(Input::Erase),
        // A key that is still down from closing the last message writes nothing.
        (LogicalKey::Named(NamedKey::Enter), _) | (_, Some(_)) if event.repeat => {}
        (LogicalKey::Named(NamedKey::Enter), _) => {
            player.press(Key::Confirm);
            player.release(Key::Confirm);
        }
        (_, Some(text)) => write(text, player),
        (_, None) => return false,
    }
    true
}

pub(super) fn compose(event: &Ime, player: &mut Player) {
    match event {
        Ime::Preedit(text, _) => player.set_composition(text),
        Ime::Commit(text) => write(text, player),
        Ime::Enabled | Ime::Disabled => player.set_composition(""),
    }
}

fn write(text: &str, player: &mut Player) {
    for letter in text.chars() {
        player.input(Input::Type(letter));
    }
}

/// Keeps the system's input method on only while there is a caret, since it would take the game's keys.
#[derive(Default)]
pub(super) struct InputMethod {
    caret: Option<[i64; 4]>,
}

impl InputMethod {
    pub(super) fn follow(&mut self, caret: Option<[i64; 4]>, window: &Window) {
        let last = std::mem::replace(&mut self.caret, caret);
        if last.is_some() != caret.is_some() {
            window.set_ime_allowed(caret.is_some());
        }
        if let Some([left, top, width, height]) =
            caret.filter(|_| caret != last).map(|caret| caret.map(|length| length as f64))
        {
            window.set_ime_cursor_area(
                PhysicalPosition::new(left, top),
                PhysicalSize::new(width, height),
            );
        }
    }
}
