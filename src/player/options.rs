//! What a program chooses before a game begins, and what its player may change later.

use super::slots::Saves;
use crate::load::Movement;
use crate::sim::Save;
use serde::{Deserialize, Serialize};

/// How a [`Player`](super::Player) begins. Set what you need, and take the rest from `Options::default()`.
#[derive(Clone)]
pub struct Options {
    /// The seed of all that is random. It is 0 by default.
    pub seed: u64,
    /// How many wandering NPCs to add to the first map.
    pub wanderers: usize,
    /// How the hero moves, in place of the game's own choice.
    pub movement: Option<Movement>,
    /// The layers, classes and properties that mark walls, in place of the game's own list or of a guess.
    pub walls: Option<Vec<String>>,
    /// The same for what is drawn over the characters.
    pub above: Option<Vec<String>>,
    /// Where the hero starts, in place of the game's own `at`: a cell as `x,y`, or the name of an object.
    pub at: Option<String>,
    /// The player's preferences.
    pub preferences: Preferences,
    /// Where the menu keeps its saves.
    pub saves: Saves,
    /// Where to go on from, in place of the beginning.
    pub save: Option<Save>,
    /// Whether the hero is put on the map. A benchmark leaves it off.
    pub hero: bool,
    /// Whether chipwalk draws messages, the menu and the end of the game. Without that the cancel
    /// key opens no menu, and the program shows the [message](super::Player::message) itself.
    pub built_in_windows: bool,
    /// The names of functions that the program adds to scripts. A call of one comes out as an
    /// [`Effect::Call`](crate::Effect::Call).
    pub script_calls: Vec<String>,
    /// Whether to open with the game's title screen, as `chipwalk play` does. It is a page of the menu.
    pub title_screen: bool,
    /// Whether maps are read, and saves written, on other threads, as in `chipwalk play`. A [tick](super::Player::tick)
    /// that needs one is then put off until it is there. The game is the same either way.
    pub background_loading: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            wanderers: 0,
            movement: None,
            walls: None,
            above: None,
            at: None,
            preferences: Preferences::default(),
            saves: Saves::default(),
            save: None,
            hero: true,
            built_in_windows: true,
            script_calls: Vec::new(),
            title_screen: false,
            background_loading: false,
        }
    }
}

/// What the player has chosen in the menu, for any game. The game itself acts only on the language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// From 0 to 100.
    pub volume: u8,
    /// The code of the language that is wanted, in the games that have it.
    pub language: Option<String>,
    /// Whether the window is to fill the screen.
    pub fullscreen: bool,
    /// Whether frames are to wait for the display.
    pub vsync: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { volume: 80, language: None, fullscreen: false, vsync: true }
    }
}
