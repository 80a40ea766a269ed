//! A save: one line of JSON with a version, a checksum and the id of its game.

mod atmosphere;
mod format;
mod relabel;
mod version_1;
mod widget;

pub(crate) use self::atmosphere::{CarriedLamp, Climate, Filters};
pub(crate) use self::format::*;
pub(crate) use self::widget::{Anchor, Widget, WidgetContent};

use crate::load::{Result, Text, write_whole};
use crate::map::SourceLocation;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::io::Write;
use std::path::Path;

/// How many slots a game has. The player saves in all but the last.
pub(crate) const SLOTS: usize = 4;
pub(crate) const AUTOSAVE: usize = SLOTS - 1;

const FORMAT: &str = "chipwalk save";
const VERSION: u32 = 2;
/// Half of all the ticks that there are is over 200 days of play.
const LAST_TICK: u32 = u32::MAX / 2;

/// The file around the state.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    slot: Option<SlotLabel>,
    /// Of the bytes of `state`. A newer version may have neither.
    hash: Option<String>,
    #[serde(borrow)]
    state: Option<&'a RawValue>,
}

/// What a save says of itself in a list of slots. It is no part of the game's state.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SlotLabel {
    /// The name of the map, as its maker wrote it.
    pub place: String,
    /// One more than that of any of the game's slots when it was written. Unlike a date, it never runs backward.
    pub serial: u64,
    /// In seconds since 1970. Slots in memory have none.
    pub date: Option<i64>,
}

/// A saved game.
#[derive(Clone)]
pub struct Save {
    /// The `id` of the game that it was made in, if that had one.
    pub(crate) game: Option<String>,
    /// The file that it was read from.
    pub(crate) location: SourceLocation,
    pub(crate) slot: Option<SlotLabel>,
    pub(crate) state: SavedGame,
}

impl Save {
    /// Reads a save's file, of this version or of any earlier one.
    ///
    /// # Errors
    ///
    /// If it is missing, damaged, or of a newer version.
    pub fn read(file: impl AsRef<Path>) -> anyhow::Result<Self> {
        Ok(Self::from_text(&Text::read(file.as_ref())?)?)
    }

    /// Reads what [`to_text`](Self::to_text) gave.
    ///
    /// # Errors
    ///
    /// If it is damaged, or of a newer version.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        Ok(Self::from_text(&Text::new(SourceLocation::of(Path::new("save")), text.into())?)?)
    }

    /// Replaces `file` whole, or not at all.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn write(&self, file: impl AsRef<Path>) -> anyhow::Result<()> {
        Ok(write_whole(file.as_ref(), |out| Ok(out.write_all(self.to_text().as_bytes())?))?)
    }

    /// Fails if it is a save of another game than the one with this `id`.
    pub(crate) fn expect_game(&self, id: Option<&String>) -> Result<()> {
        match self.game.as_ref().zip(id) {
            Some((saved, own)) if saved != own => Err(self.location.problem(format!(
                "is a save of another game: its id is {saved:?}, and this game's is {own:?}"
            ))),
            _ => Ok(()),
        }
    }

    /// A checksum of the whole state.
    pub(crate) fn hash(&self) -> String {
        hash(self.state_json().get())
    }

    /// The one line of JSON that a save's file holds.
    pub fn to_text(&self) -> String {
        let state = self.state_json();
        let envelope = Envelope {
            format: FORMAT.into(),
            version: VERSION,
            game: self.game.clone(),
            slot: self.slot.clone(),
            hash: Some(hash(state.get())),
            state: Some(&state),
        };
        serde_json::to_string(&envelope).expect("a save has only text for keys") + "\n"
    }

    /// Reads a save of this version or of any earlier one.
    pub(crate) fn from_text(text: &Text) -> Result<Self> {
        let damaged = |why: &dyn std::fmt::Display| {
            text.location.problem(format!("is damaged, or not a save: {why}"))
        };
        let Envelope { format, version, game, slot, hash: checksum, state } =
            serde_json::from_str(&text.body).map_err(|error| damaged(&error))?;
        if format != FORMAT {
            return Err(damaged(&"its format is another"));
        }
        if version > VERSION {
            let message = format!("is a save of version {version}; it needs a newer chipwalk");
            return Err(text.location.problem(message));
        }
        let json = state.map(RawValue::get).filter(|json| Some(hash(json)) == checksum);
        let json = json.ok_or_else(|| damaged(&"its checksum is wrong"))?;
        let state = parse(json, version).map_err(|error| damaged(&error))?;
        if state.tick.0 > LAST_TICK {
            return Err(damaged(&"its clock is wrong"));
        }
        if !state.maps.values().all(SavedMap::has_every_label) {
            return Err(damaged(&"it refers to a layer or tileset that it does not list"));
        }
        Ok(Self { game, slot, location: text.location.clone(), state })
    }

    fn state_json(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(&self.state).expect("a save has only text for keys")
    }
}

/// Reads the state in the types of its own version, and takes it through each later one.
fn parse(json: &str, version: u32) -> serde_json::Result<SavedGame> {
    match version {
        VERSION => serde_json::from_str(json),
        _ => serde_json::from_str(json).map(version_1::migrate),
    }
}

fn hash(state: &str) -> String {
    format!("{:016x}", twox_hash::XxHash64::oneshot(0, state.as_bytes()))
}
