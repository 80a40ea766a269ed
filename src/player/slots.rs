//! Where the menu keeps its saves.

use super::slot_folder;
use crate::load::{Assets, Result, Text, UserFolders};
use crate::map::SourceLocation;
use crate::sim::{Game, Save, TICKS_PER_SECOND};
use std::path::{Path, PathBuf};

pub(crate) const SLOTS: usize = 3;

/// What a slot holds.
pub(crate) enum Slot {
    Empty,
    Unreadable(crate::load::Problem),
    /// The map and the time played.
    Filled(String),
}

/// Where the menu keeps its three save slots.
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
pub(crate) enum Slots {
    Folder(PathBuf),
    Memory([Option<String>; SLOTS]),
    /// The user has no folder. Every slot is empty, and saving fails for this reason.
    Nowhere(String),
}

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
        Self::Folder(slot_folder::prepare(game, assets, &root))
    }

    /// What a slot holds, as it was written.
    pub(crate) fn text(&self, slot: usize) -> Option<Result<Text>> {
        match self {
            Self::Nowhere(_) => None,
            Self::Folder(folder) => Some(slot_file(folder, slot))
                .filter(|file| file.exists())
                .map(|file| Text::read(&file)),
            Self::Memory(slots) => {
                slots[slot].clone().map(|text| Text::new(location(slot), text.into_bytes()))
            }
        }
    }

    pub(crate) fn read(&self, slot: usize) -> Result<Save> {
        Save::from_text(&self.text(slot).ok_or_else(|| location(slot).problem("is empty"))??)
    }

    pub(crate) fn describe(&self, slot: usize) -> Slot {
        match self.text(slot).map(|text| Save::from_text(&text?)) {
            None => Slot::Empty,
            Some(Err(problem)) => Slot::Unreadable(problem),
            Some(Ok(save)) => {
                let seconds = save.state.tick.0 / TICKS_PER_SECOND;
                Slot::Filled(format!(
                    "{}  {}:{:02}:{:02}",
                    save.state.map.stem(),
                    seconds / 3600,
                    seconds / 60 % 60,
                    seconds % 60
                ))
            }
        }
    }

    /// Replaces a slot whole or not at all. One that cannot be read is not ours to replace.
    pub(crate) fn write(&mut self, slot: usize, save: &Save) -> Result<()> {
        if let Slot::Unreadable(problem) = self.describe(slot) {
            return Err(problem
                .location
                .problem(format!("{}; move it away to use its slot", problem.message)));
        }
        match self {
            Self::Nowhere(why) => return Err(location(slot).problem(why)),
            Self::Memory(slots) => slots[slot] = Some(save.to_text()),
            Self::Folder(folder) => {
                std::fs::create_dir_all(&*folder)
                    .map_err(|error| SourceLocation::of(folder).problem(error))?;
                save.write_file(&slot_file(folder, slot))?;
            }
        }
        Ok(())
    }
}

pub(crate) fn slot_file(folder: &Path, slot: usize) -> PathBuf {
    folder.join(format!("slot-{}.json", slot + 1))
}

fn location(slot: usize) -> SourceLocation {
    SourceLocation::of(Path::new(&format!("slot {}", slot + 1)))
}
