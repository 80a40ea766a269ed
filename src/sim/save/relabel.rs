//! Makes a save follow the edits that a game has had since: new names, and new places in lists.

use super::format::{EventSource, Label, Labels, SavedGame, SavedMap, TileRef};
use super::widget::WidgetContent;
use crate::map::{Cell, GamePath};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, VecDeque};

/// Objects that are gone are given ids from this one up, which no map reaches from either end.
const FIRST_GONE_OBJECT: u32 = 3 << 30;

/// What two labels can have in common.
#[derive(Clone, Copy)]
enum Clue {
    NameAndMark,
    Name,
    Mark,
}

impl Clue {
    fn of(self, label: &Label) -> Option<(String, Option<&str>)> {
        let name = label.name.to_lowercase();
        let mark = label.mark.as_deref();
        match self {
            Self::NameAndMark => Some((name, mark)),
            Self::Name => Some((name, None)),
            Self::Mark => mark.map(|mark| (String::new(), Some(mark))),
        }
    }
}

/// Which of today's labels each saved one is.
struct Pairing {
    saved: Vec<Label>,
    /// Today's labels, and after them those that are gone but that the save still refers to.
    current: Vec<Label>,
    partners: Vec<Option<usize>>,
}

impl Pairing {
    /// Pairs the labels that agree in both ways, then in the `stronger` one, then in the `weaker`.
    fn new(saved: Vec<Label>, current: Vec<Label>, [stronger, weaker]: [Clue; 2]) -> Self {
        let mut pairing = Self { partners: vec![None; saved.len()], saved, current };
        for clue in [Clue::NameAndMark, stronger, weaker] {
            let mut by_clue = FxHashMap::<_, VecDeque<usize>>::default();
            for number in pairing.unpaired_current() {
                if let Some(key) = clue.of(&pairing.current[number]) {
                    by_clue.entry(key).or_default().push_back(number);
                }
            }
            for (label, partner) in pairing.saved.iter().zip(&mut pairing.partners) {
                if partner.is_none() {
                    *partner = clue.of(label).and_then(|key| by_clue.get_mut(&key)?.pop_front());
                }
            }
        }
        pairing
    }

    fn unpaired_current(&self) -> Vec<usize> {
        let taken: FxHashSet<usize> = self.partners.iter().flatten().copied().collect();
        (0..self.current.len()).filter(|number| !taken.contains(number)).collect()
    }

    /// If as many labels are left on each side, and `may_be` allows each pair, they were renamed.
    fn pair_the_rest(&mut self, may_be: impl Fn(&Label, &Label) -> bool) {
        let is_open = |&number: &usize| self.partners[number].is_none() && !self.saved[number].gone;
        let saved: Vec<usize> = (0..self.saved.len()).filter(is_open).collect();
        let current = self.unpaired_current();
        if saved.len() == current.len() {
            for (old, new) in saved.into_iter().zip(current) {
                if may_be(&self.saved[old], &self.current[new]) {
                    self.partners[old] = Some(new);
                }
            }
        }
    }

    /// The new place of a saved label. One that is gone is kept at the end of the list.
    fn follow(&mut self, old: usize) -> usize {
        *self.partners[old].get_or_insert_with(|| {
            self.current.push(Label { gone: true, ..self.saved[old].clone() });
            self.current.len() - 1
        })
    }
}

/// The same for objects, which go by id and not by place.
struct ObjectPairing {
    pairing: Pairing,
    saved_ids: Vec<u32>,
    current_ids: Vec<u32>,
}

impl ObjectPairing {
    fn new(saved: BTreeMap<u32, Label>, current: BTreeMap<u32, Label>) -> Self {
        let (saved_ids, saved) = saved.into_iter().unzip();
        let (current_ids, current) = current.into_iter().unzip();
        let pairing = Pairing::new(saved, current, [Clue::Name, Clue::Mark]);
        Self { pairing, saved_ids, current_ids }
    }

    /// An id that has no label is the file's own, and has not changed.
    fn follow(&mut self, id: u32) -> u32 {
        let Ok(old) = self.saved_ids.binary_search(&id) else { return id };
        let new = self.pairing.follow(old);
        if new == self.current_ids.len() {
            self.current_ids.push(FIRST_GONE_OBJECT + new as u32);
        }
        self.current_ids[new]
    }
}

impl SavedMap {
    /// Renumbers all that this refers to, for a map whose parts now have the `current` labels.
    /// `tileset_at` finds the tileset of an event's tile on that map, by its cell and id.
    pub(crate) fn relabel(
        &mut self,
        current: Labels,
        tileset_at: impl Fn(Cell, u32) -> Option<usize>,
    ) {
        let saved = std::mem::take(&mut self.labels);
        // Tiled keeps a layer's id through every edit, so two with different ids are two layers.
        let mut layers = Pairing::new(saved.layers, current.layers, [Clue::Mark, Clue::Name]);
        layers.pair_the_rest(|old, new| old.mark.is_none() || new.mark.is_none());

        let mut tilesets = Pairing::new(saved.tilesets, current.tilesets, [Clue::Name, Clue::Mark]);
        for spent in &self.spent {
            if let EventSource::Tile { tile, x, y } = spent.source {
                let partner = &mut tilesets.partners[tile.tileset];
                *partner = partner.or_else(|| tileset_at(Cell::new(x, y), tile.id));
            }
        }
        tilesets.pair_the_rest(|_, _| true);
        let mut objects = ObjectPairing::new(saved.objects, current.objects);

        for edit in &mut self.tiles {
            edit.layer = layers.follow(edit.layer);
            if let Some(tile) = &mut edit.tile {
                tile.tileset = tilesets.follow(tile.tileset);
            }
        }
        for npc in &mut self.npcs {
            npc.object = npc.object.map(|id| objects.follow(id));
        }
        let mut follow_source = |source: &mut EventSource| match source {
            EventSource::Object { id } => *id = objects.follow(*id),
            EventSource::Tile { tile, .. } => tile.tileset = tilesets.follow(tile.tileset),
            EventSource::Other => {}
        };
        for script in &mut self.scripts {
            follow_source(&mut script.source);
        }
        for mut spent in std::mem::take(&mut self.spent) {
            follow_source(&mut spent.source);
            self.spent.insert(spent);
        }
        self.labels = Labels {
            layers: layers.current,
            tilesets: tilesets.current,
            objects: objects.current_ids.into_iter().zip(objects.pairing.current).collect(),
        };
    }

    /// What holds each event that has been spent, or whose script is running.
    pub(crate) fn sources(&self) -> impl Iterator<Item = EventSource> {
        let spent = self.spent.iter().map(|spent| spent.source);
        spent.chain(self.scripts.iter().map(|script| script.source))
    }

    /// Every tile that it refers to.
    pub(crate) fn tile_refs(&self) -> impl Iterator<Item = TileRef> {
        let of_events = self.sources().filter_map(|source| match source {
            EventSource::Tile { tile, .. } => Some(tile),
            _ => None,
        });
        of_events.chain(self.tiles.iter().filter_map(|edit| edit.tile))
    }

    pub(super) fn has_every_label(&self) -> bool {
        self.tiles.iter().all(|edit| edit.layer < self.labels.layers.len())
            && self.tile_refs().all(|tile| tile.tileset < self.labels.tilesets.len())
    }

    /// Adds what was done on the same map under an `earlier` name.
    fn absorb(&mut self, mut earlier: Self) {
        earlier.relabel(std::mem::take(&mut self.labels), |_, _| None);
        self.labels = earlier.labels;
        self.climate = self.climate.or(earlier.climate);
        self.spent.append(&mut earlier.spent);
        self.tiles.splice(..0, earlier.tiles);
        self.scripts.append(&mut earlier.scripts);
        // Of two records of one NPC the first holds, so those that scripts have changed go first.
        self.npcs.append(&mut earlier.npcs);
        self.npcs.sort_by_key(|npc| npc.changes == Default::default());
    }
}

impl SavedGame {
    /// Gives its files the names that `renamed` has for them. `exists` says if there is such a file.
    pub(crate) fn follow_renames(
        &mut self,
        renamed: &BTreeMap<GamePath, GamePath>,
        exists: impl Fn(&GamePath) -> bool,
    ) {
        // An old name in a save that knew of its renaming is that of a new file.
        let known = std::mem::replace(&mut self.renamed, renamed.clone());
        let next = |path: &GamePath| renamed.get(path).filter(|_| !known.contains_key(path));
        let follow = |path: &mut GamePath| {
            for _ in 0..renamed.len() {
                let Some(new) = next(path) else { return };
                path.clone_from(new);
                if exists(path) {
                    return;
                }
            }
        };

        follow(&mut self.map);
        self.music.iter_mut().chain(&mut self.hero.sprite).for_each(follow);
        for widget in &mut self.widgets {
            if let WidgetContent::Picture(path) = &mut widget.content {
                follow(path);
            }
        }
        let mut moved = Vec::new();
        for (old, mut map) in std::mem::take(&mut self.maps) {
            for script in &mut map.scripts {
                follow(&mut script.path);
            }
            for changes in map.npcs.iter_mut().map(|npc| &mut npc.changes) {
                let added = changes.added.iter_mut().flat_map(|added| {
                    let of_pages = added
                        .pages
                        .iter_mut()
                        .flat_map(|page| page.portrait.iter_mut().chain(&mut page.script));
                    of_pages
                        .chain(&mut added.sprite)
                        .chain(added.tile_of.as_mut().map(|(map, _)| map))
                });
                added.chain(&mut changes.sprite).for_each(follow);
            }
            let mut new = old.clone();
            follow(&mut new);
            if new == old {
                self.maps.insert(old, map);
            } else {
                moved.push((new, map));
            }
        }
        for (path, map) in moved {
            if let Some(later) = self.maps.get_mut(&path) {
                later.absorb(map);
            } else {
                self.maps.insert(path, map);
            }
        }
    }
}
