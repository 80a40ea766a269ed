//! The game: input in, next state out. It knows no GPU, no window and no clock.
//!
//! A [`Game`] is a [`World`](world::World), the tasks that act on it, and the state of the screen.

mod game;
pub(crate) mod input;
pub(crate) mod loading;
mod preloader;
mod reload;
mod resume;
pub(crate) mod save;
pub(crate) mod script;
mod streaming;
pub(crate) mod tasks;
#[cfg(test)]
mod tests;
mod time;
mod tween;
pub(crate) mod ui;
mod var;
pub(crate) mod world;

pub use self::game::{CallId, Effect, ScriptCall, State, Unsaved};
pub(crate) use self::game::{Game, Setup};
pub use self::input::{Input, Key};
pub(crate) use self::preloader::Preloader;
pub(crate) use self::reload::{FreshFiles, ReloadRequest};
pub use self::save::Save;
pub(crate) use self::streaming::Streamer;
pub(crate) use self::time::*;
pub(crate) use self::tween::Tween;
pub use self::var::Var;
pub(crate) use self::world::Story;

/// A generator whose numbers are the same on every machine.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;
