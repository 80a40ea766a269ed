//! What the page asks of the player.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]

use super::tab::{self, with_app};
use crate::report::Report;
use crate::window::{Session, Settings};
use chipwalk::files::UserFolders;
use chipwalk::{Archive, Effect, Input, Key, Options, Player, Replay};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_sys::js_sys::Uint8Array;
use web_time::SystemTime;

pub(super) fn for_page(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}

/// A pack, a zip archive or a folder.
#[wasm_bindgen]
pub struct Files(pub(super) Archive);

#[wasm_bindgen]
impl Files {
    /// A pack or a zip archive.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, JsError> {
        Archive::from_bytes(name, bytes).map(Self).map_err(for_page)
    }

    /// Loose files.
    #[wasm_bindgen(js_name = fromList)]
    pub fn from_list(
        name: &str,
        paths: Vec<String>,
        contents: Vec<Uint8Array>,
    ) -> Result<Self, JsError> {
        let files = paths.into_iter().zip(contents.iter().map(Uint8Array::to_vec));
        Archive::from_files(name, files).map(Self).map_err(for_page)
    }

    /// What can be played in them, the likeliest first.
    pub fn starts(&self) -> Vec<String> {
        self.0.starts().to_vec()
    }

    /// Plays one of those, in place of any game in play.
    pub async fn play(&self, start: &str) -> Result<(), JsError> {
        tab::play(self.session(start).map_err(for_page)?).await.map_err(for_page)
    }

    /// What `chipwalk replay` prints for `input`.
    pub fn replay(&self, input: &str) -> Result<String, JsError> {
        let run = || {
            let mut options = Options::default();
            let mut replay = Replay::parse(input, &mut options)?;
            let mut player = Player::open_archive(&self.0, &self.0.starts()[0], options)?;
            let mut messages = Vec::new();
            let mut goes_on = true;
            while goes_on {
                goes_on = replay.tick(&mut player)?;
                messages.extend(player.take_messages());
                goes_on &= !player.take_effects().contains(&Effect::Quit);
            }
            Ok(serde_json::to_string(&Report::new(&player, &messages))?)
        };
        run().map_err(for_page)
    }
}

impl Files {
    fn session(&self, start: &str) -> anyhow::Result<Session> {
        let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_millis() as u64);
        let preferences = Settings::default().first_preferences();
        let options = Options { seed, preferences, title_screen: true, ..Options::default() };
        let mut player = Player::open_archive(&self.0, start, options)?;

        // One site may hold the games of many makers, so each has settings of its own.
        let file =
            player.save_folder().map(|folder| folder.join("settings.toml")).unwrap_or_default();
        let (settings, problem) = match UserFolders::find().and_then(|_| Settings::read(&file)) {
            Ok(settings) => (settings, None),
            Err(problem) => (Settings::default(), Some(format!("{problem:#}"))),
        };
        // A page may fill the screen only when the player has just asked it to.
        player.set_preferences(chipwalk::Preferences {
            fullscreen: false,
            ..settings.first_preferences()
        });
        let guesses = player.guesses();
        let folders = UserFolders { settings: file, ..UserFolders::default() };
        let mut session = Session::new(player, settings.controls, folders, None)?;
        if let Some(guesses) = guesses.filter(|_| !session.player.is_shipped()) {
            session.show(guesses, false);
        }
        if let Some(problem) = problem {
            session.warn(problem);
        }
        Ok(session)
    }
}

/// Which build this is. `pack --web` looks for it among the player's bytes.
#[wasm_bindgen]
pub fn stamp() -> String {
    std::hint::black_box(chipwalk::tools::STAMP).to_owned()
}

/// The state of the game in play, as `chipwalk replay` prints it.
#[wasm_bindgen]
pub fn state() -> Option<String> {
    with_app(|app| serde_json::to_string(&Report::new(&app.session.player, &[])).ok())?
}

/// Presses or releases one of the game's keys, by its name in a replay.
#[wasm_bindgen(js_name = setKey)]
pub fn set_key(name: &str, is_down: bool) {
    if let Some(key) = Key::ALL.into_iter().find(|key| key.to_string() == name) {
        let input = if is_down { Input::Press(key) } else { Input::Release(key) };
        with_app(|app| app.session.player.input(input));
    }
}

/// Erases so many letters from the end of the answer to an `ask`, and then types `text`.
#[wasm_bindgen(js_name = editAnswer)]
pub fn edit_answer(erased: usize, text: &str) {
    for input in std::iter::repeat_n(Input::Erase, erased).chain(text.chars().map(Input::Type)) {
        with_app(|app| app.session.player.input(input));
    }
}

/// Takes the file that the player has picked for the save slots.
#[wasm_bindgen(js_name = importSaves)]
pub fn import_saves(name: &str, bytes: Vec<u8>) {
    with_app(|app| {
        if let Err(error) = app.session.player.import_saves(name, bytes) {
            app.session.warn(format!("{error:#}"));
        }
    });
}

/// Takes note of whether the page fills the screen, which the browser may change by itself.
#[wasm_bindgen(js_name = noteFullscreen)]
pub fn note_fullscreen(is_on: bool) {
    with_app(|app| {
        app.fullscreen = is_on;
        if app.session.player.preferences().fullscreen != is_on {
            app.session.toggle_fullscreen();
        }
    });
}
