//! Where the menu keeps its saves.

use super::slot_folder;
use crate::load::{Assets, Result, Text, UserFolders};
use crate::load::{read_user_file, write_user_file};
use crate::map::SourceLocation;
use crate::sim::save::SlotLabel;
use crate::sim::save::{AUTOSAVE, SLOTS};
use crate::sim::{Game, Save, Tick};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

/// What a slot holds.
#[derive(Clone)]
pub(crate) enum Slot {
    Empty,
    Unreadable(crate::load::Problem),
    Filled { label: SlotLabel, played: Tick },
}

/// Where the menu keeps its three save slots, and the autosave.
#[derive(Clone, Debug, Default)]
pub enum Saves {
    /// In the user's own folder of saves, where the `chipwalk` program keeps them too.
    #[default]
    UserFolder,
    /// In a folder for this game inside the one that is given.
    Folder(PathBuf),
    /// In memory, starting with these texts. They are lost with the player, so this is for tests and replays.
    Memory([Option<String>; SLOTS]),
}

impl Saves {
    /// Empty slots in memory.
    pub fn memory() -> Self {
        Self::Memory(Default::default())
    }
}

/// A game's slots.
#[derive(Clone)]
pub(crate) enum Slots {
    Folder(PathBuf, Arc<Mutex<Descriptions>>),
    Memory([Option<String>; SLOTS]),
    /// The user has no folder. Every slot is empty, and saving fails for this reason.
    Nowhere(String),
}

/// What each slot held when its file last had this time and length.
type Descriptions = [Option<((SystemTime, u64), Slot)>; SLOTS];

impl Slots {
    pub(super) fn open(saves: Saves, game: &Game, assets: &mut Assets) -> Self {
        let root = match saves {
            Saves::Memory(texts) => return Self::Memory(texts),
            Saves::Folder(root) => root,
            Saves::UserFolder => match UserFolders::find() {
                Ok(folders) => folders.saves,
                Err(error) => return Self::Nowhere(error.to_string()),
            },
        };
        Self::Folder(slot_folder::prepare(game, assets, &root), Arc::default())
    }

    /// What a slot holds, as it was written.
    pub(crate) fn text(&self, slot: usize) -> Option<Result<Text>> {
        match self {
            Self::Nowhere(_) => None,
            Self::Folder(folder, _) => read_user_file(&slot_file(folder, slot)),
            Self::Memory(slots) => {
                slots[slot].clone().map(|text| Text::new(location(slot), text.into_bytes()))
            }
        }
    }

    pub(crate) fn read(&self, slot: usize) -> Result<Save> {
        Save::from_text(&self.text(slot).ok_or_else(|| location(slot).problem("is empty"))??)
    }

    pub(crate) fn describe(&self, slot: usize) -> Slot {
        let Self::Folder(folder, known) = self else { return self.parse(slot) };
        let facts = std::fs::metadata(slot_file(folder, slot));
        let Ok(stamp) = facts.and_then(|facts| Ok((facts.modified()?, facts.len()))) else {
            return self.parse(slot);
        };
        let known = || known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, described)) = known()[slot].clone().filter(|(old, _)| *old == stamp) {
            return described;
        }
        let described = self.parse(slot);
        known()[slot] = Some((stamp, described.clone()));
        described
    }

    fn parse(&self, slot: usize) -> Slot {
        match self.text(slot).map(|text| Save::from_text(&text?)) {
            None => Slot::Empty,
            Some(Err(problem)) => Slot::Unreadable(problem),
            Some(Ok(Save { slot, state, .. })) => {
                let unlabelled =
                    || SlotLabel { place: state.map.stem().to_owned(), serial: 0, date: None };
                Slot::Filled { label: slot.unwrap_or_else(unlabelled), played: state.tick }
            }
        }
    }

    /// The slot that was last written, and its serial number.
    pub(crate) fn newest(&self) -> Option<(usize, u64)> {
        let serial = |slot: usize| match self.describe(slot) {
            Slot::Filled { label, .. } => Some((slot, label.serial)),
            Slot::Empty | Slot::Unreadable(_) => None,
        };
        (0..SLOTS).rev().filter_map(serial).max_by_key(|&(_, serial)| serial)
    }

    /// Replaces a slot whole or not at all. One that cannot be read is not ours to replace.
    pub(crate) fn write(&mut self, slot: usize, mut save: Save, place: &str) -> Result<()> {
        if let Slot::Unreadable(problem) = self.describe(slot) {
            return Err(problem
                .location
                .problem(format!("{}; move it away to use its slot", problem.message)));
        }
        save.slot = Some(SlotLabel {
            place: place.to_owned(),
            serial: self.newest().map_or(0, |(_, serial)| serial).saturating_add(1),
            date: matches!(self, Self::Folder(..)).then(seconds_since_1970),
        });
        self.write_text(slot, save.to_text())
    }

    /// Replaces a slot, whatever it holds.
    pub(crate) fn write_text(&mut self, slot: usize, text: String) -> Result<()> {
        match self {
            Self::Nowhere(why) => return Err(location(slot).problem(why)),
            Self::Memory(slots) => slots[slot] = Some(text),
            Self::Folder(folder, known) => {
                write_user_file(&slot_file(folder, slot), &text)?;
                known.lock().unwrap_or_else(PoisonError::into_inner)[slot] = None;
                // Whoever has time to write has time for this too.
                self.describe(slot);
            }
        }
        Ok(())
    }
}

pub(crate) fn slot_file(folder: &Path, slot: usize) -> PathBuf {
    folder.join(if slot == AUTOSAVE {
        "autosave.json".to_owned()
    } else {
        format!("slot-{}.json", slot + 1)
    })
}

fn seconds_since_1970() -> i64 {
    web_time::SystemTime::UNIX_EPOCH.elapsed().map_or(0, |age| age.as_secs() as i64)
}

fn location(slot: usize) -> SourceLocation {
    SourceLocation::of(Path::new(&format!("slot {}", slot + 1)))
}
