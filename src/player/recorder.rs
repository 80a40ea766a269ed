//! Writes a game's input down as a replay.

use super::{Player, Replay};
use crate::load::Overrides;
use crate::sim::save::SLOTS;
use crate::sim::{Input, TICKS_PER_SECOND};
use std::fmt::Write as _;

/// Turns the input of a game in play into the lines of a replay.
pub(super) struct Recorder {
    /// The lines that have not yet been taken.
    text: String,
    ticks: u64,
    /// The time that the lines so far add up to.
    millis: u64,
}

impl Recorder {
    /// Starts with all that `player`, which has just begun, was set up with.
    pub(super) fn new(player: &Player) -> Self {
        let movement = player.game.world.party.movement;
        let mut text = format!(
            "seed {}\nnpcs {}\nmovement {movement}\nlanguage {}\n",
            player.seed,
            player.game.wanderers,
            player.language()
        );
        if player.game.ui.shows_title() {
            text.push_str("title\n");
        }
        let Overrides { names, at } = &player.assets.overrides;
        for (verb, names) in [
            ("walls", names.walls.as_deref()),
            ("above", names.above.as_deref()),
            ("at", at.as_ref().map(std::slice::from_ref)),
        ] {
            // A list with nothing in it is written as one blank name.
            let blank = names.filter(|names| names.is_empty()).map(|_| "");
            for name in names.into_iter().flatten().map(String::as_str).chain(blank) {
                let _ = writeln!(text, "{verb} {}", serde_json::Value::from(name));
            }
        }
        if let Some(save) = &player.first_save {
            let _ = writeln!(text, "load {}", save.trim_end());
        }
        for slot in 0..SLOTS {
            if let Some(saved) = player.slots.text(slot) {
                let line = saved.ok().filter(|saved| saved.body.trim_end().lines().count() == 1);
                let _ = writeln!(
                    text,
                    "slot {} {}",
                    slot + 1,
                    line.as_ref().map_or("", |saved| saved.body.trim_end())
                );
            }
        }
        Self { text, ticks: 0, millis: 0 }
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
    }

    pub(super) fn input(&mut self, input: Input) {
        self.catch_up();
        let _ = match input {
            Input::Press(key) => writeln!(self.text, "press {key}"),
            Input::Release(key) => writeln!(self.text, "release {key}"),
            Input::Point(row) => writeln!(self.text, "point {}", row.saturating_add(1)),
            Input::Type(letter) => writeln!(self.text, "letter {}", serde_json::json!(letter)),
            Input::Erase => writeln!(self.text, "erase"),
            Input::Close => writeln!(self.text, "close"),
            Input::Pick(row) => {
                writeln!(self.text, "wait 0\npick {}\nwait 0", row.map_or(0, |row| row + 1))
            }
            Input::Click([x, y]) => {
                writeln!(self.text, "wait 0\nclick {x} {y}\nwait 0")
            }
        };
    }

    /// Takes note that the game's files have been read again.
    pub(super) fn reload(&mut self) {
        self.catch_up();
        let _ = writeln!(self.text, "reload # {}", Replay::RELOADED);
    }

    /// Ends the replay on the very tick that play ended on.
    pub(super) fn stop(&mut self, hash: &str) {
        self.catch_up();
        let _ = writeln!(self.text, "stop # with the hash {hash}");
    }

    fn catch_up(&mut self) {
        let now =
            (self.ticks * 1000 + u64::from(TICKS_PER_SECOND / 2)) / u64::from(TICKS_PER_SECOND);
        if now > self.millis {
            let _ = writeln!(self.text, "wait {}", now - std::mem::replace(&mut self.millis, now));
        }
    }
}
