//! Open a Tiled map and walk in it: a GPU renderer and player for top-down tile RPGs.
//!
//! [`Player`] loads a game or a bare map and steps it, and [`Painter`] draws it into a texture of yours.
//! `docs/library.md` is the guide, and `examples/embed.rs` and `examples/battle` are whole programs.
//!
//! ```
//! use chipwalk::{Key, Player};
//! use std::time::Duration;
//!
//! let mut player = Player::open("assets/starter")?;
//! let [x, y] = player.hero_cell();
//! player.press(Key::Left);
//! player.release(Key::Left);
//! player.advance(Duration::from_millis(300));
//! assert_eq!(player.hero_cell(), [x - 1, y]);
//! # Ok::<(), chipwalk::Error>(())
//! ```

mod check;
#[cfg(test)]
mod fixtures;
#[cfg(fuzzing)]
pub mod fuzz;
mod load;
mod map;
mod painter;
mod panics;
mod player;
mod render;
mod scene;
mod sim;
mod text;
pub mod tools;

pub use anyhow::Error;
pub use load::{Archive, Movement, Problem, Severity, Sound, SoundFiles};
pub use map::Direction;
pub use painter::{Camera, Canvas, Painter};
pub use player::{Destination, Message, Npc, Options, Player, Preferences, Replay, Saves};
pub use scene::Zoom;
pub use sim::{CallId, Effect, Input, Key, Save, ScriptCall, State, Unsaved, Var};
pub use text::built_in::{Bitmap, supply_ideographs};
pub use wgpu;

/// How many ticks a game runs in a second.
pub const TICKS_PER_SECOND: u32 = sim::TICKS_PER_SECOND;

/// The notices of the font and the libraries, which every copy of a program with chipwalk in it has to carry.
pub const LICENSES: &str = include_str!("../NOTICES.txt");

/// Opening a device, drawing off screen and timing frames, for a program that has no wgpu code of its own.
pub mod gpu {
    pub use crate::render::{
        FrameStats, Gpu, GpuTimes, NO_ADAPTER, Offscreen, PASSES, SHADERS, adapter, instance,
    };
}

/// The most NPCs that one map can have.
pub const MOST_NPCS: u32 = load::limits::NPCS.most as u32;

/// Reading and writing files as chipwalk does: whole or not at all, with errors that name the file.
pub mod files {
    pub use crate::load::{
        Text, UserFolders, is_own_png, printable, read_user_file, write_png, write_user_file,
        write_whole,
    };
}
