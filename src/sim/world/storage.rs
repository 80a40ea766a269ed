//! How much of what scripts have stored the game keeps, outside Luau and its own limit.

use crate::map::GamePath;
use crate::sim::save::{NpcChanges, SavedMap};
use std::collections::BTreeMap;

/// The most for flags, items, variables, added NPCs and changed tiles together.
pub(crate) const MOST_STORED_BYTES: usize = 64 << 20;
/// What each counts for, beside its texts. These are the same on every machine, and near the truth.
pub(crate) const NAME_BYTES: usize = 64;
pub(crate) const TILE_BYTES: usize = 32;
const NPC_BYTES: usize = 512;

/// What an NPC counts for, if a script has added it.
pub(crate) fn npc_bytes(name: &str, changes: &NpcChanges) -> usize {
    let added = changes.added.as_ref();
    let texts = added
        .into_iter()
        .flat_map(|npc| npc.pages.iter().flat_map(|page| &page.say).chain(&npc.say));
    added.map_or(0, |_| NPC_BYTES + name.len()) + texts.map(String::len).sum::<usize>()
}

fn map_bytes(map: &SavedMap) -> usize {
    let npcs: usize = map.npcs.iter().map(|npc| npc_bytes(&npc.name, &npc.changes)).sum();
    npcs + map.tiles.len() * TILE_BYTES
}

/// What lasts of the maps that the hero has left.
#[derive(Default)]
pub(crate) struct LeftMaps {
    maps: BTreeMap<GamePath, SavedMap>,
    bytes: usize,
}

impl LeftMaps {
    pub(crate) fn new(maps: BTreeMap<GamePath, SavedMap>) -> Self {
        Self { bytes: maps.values().map(map_bytes).sum(), maps }
    }

    pub(crate) fn maps(&self) -> &BTreeMap<GamePath, SavedMap> {
        &self.maps
    }

    pub(crate) fn stored_bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn insert(&mut self, path: GamePath, map: SavedMap) {
        self.remove(&path);
        self.bytes += map_bytes(&map);
        self.maps.insert(path, map);
    }

    pub(crate) fn remove(&mut self, path: &GamePath) -> Option<SavedMap> {
        let removed = self.maps.remove(path)?;
        self.bytes -= map_bytes(&removed);
        Some(removed)
    }
}
