//! A zone into what lasts of it, and back.

use super::characters::{WANDERERS, key_of};
use super::{Actor, ActorId, Presence, Zone, labels};
use crate::map::{Cell, Direction, Gait, GroundFlags};
use crate::sim::save::{
    EventSource, Labels, Pose, SavedMap, SavedNpc, SavedScript, SavedStep, TileEdit,
};
use crate::sim::{Context, Tick};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// No patrol has more stops than this.
const MOST_WAYPOINTS: usize = 1 << 20;

impl Zone {
    pub(crate) fn pose(&self, id: ActorId) -> Pose {
        let actor = &self.crowd[id];
        let step = SavedStep { direction: actor.direction, start: actor.start, ticks: actor.ticks };
        Pose {
            cell: actor.cell,
            facing: actor.facing,
            in_wall: self.terrain.at(actor.cell).has(GroundFlags::WALL),
            wake: actor.wake,
            is_queued: self.ai.search_queue.contains(&(actor.wake, id)),
            carry: actor.carry,
            step: (actor.reach == 1).then_some(step),
        }
    }

    /// What lasts of the zone, with the `scripts` that are running on it.
    pub(crate) fn saved(&self, scripts: Vec<SavedScript>) -> SavedMap {
        let mut saved = SavedMap { spent: self.spent.clone(), scripts, ..self.unplaced.clone() };
        let layers: Vec<usize> = self.map.tile_layers().map(|(number, ..)| number).collect();
        saved.tiles.extend(self.edits.iter().map(|(&(number, x, y), &tile)| {
            let layer = layers.partition_point(|&lower| lower < number);
            TileEdit { layer, cell: Cell::new(x, y), tile }
        }));

        let lasting = self.characters[WANDERERS + 1..]
            .iter()
            .filter(|character| !(character.changes.removed && character.pages.is_empty()));
        let npcs = lasting.map(|character| SavedNpc {
            name: character.name.clone(),
            object: character.pages.first().map(|&page| self.map.objects[page].id),
            home: character.home,
            pose: self.pose(character.actor),
            waypoint: character.waypoint,
            changes: character.changes.clone(),
        });
        saved.npcs.splice(..0, npcs);
        let wanderers =
            self.crowd.npcs().filter(|(_, actor)| actor.character as usize == WANDERERS);
        saved.wanderers = wanderers.map(|(id, _)| self.pose(id)).collect();

        for script in &mut saved.scripts {
            // A live reload may have taken its tileset away while its event was under way.
            if matches!(script.source, EventSource::Tile { tile, .. } if tile.tileset >= saved.labels.tilesets.len())
            {
                script.source = EventSource::Other;
            }
        }
        if saved.tiles.is_empty() {
            saved.labels.layers.clear();
        }
        if saved.tile_refs().next().is_none() {
            saved.labels.tilesets.clear();
        }
        if self.map.objects.iter().any(|object| !object.has_own_id()) {
            let objects = labels::of_objects(&self.map).filter(|(object, _)| !object.has_own_id());
            saved.labels.objects.extend(objects.map(|(object, label)| (object.id, label)));
        }
        saved
    }

    /// Takes up the events and tiles of `saved`, which is renumbered for the map as it now is.
    pub(super) fn restore_ground(&mut self, saved: &mut SavedMap, context: &mut Context) {
        let mut current = Labels {
            layers: labels::of_layers(&self.map),
            tilesets: labels::of_tilesets(&self.palette),
            ..Labels::default()
        };
        if !saved.labels.objects.is_empty() {
            current.objects =
                labels::of_objects(&self.map).map(|(object, label)| (object.id, label)).collect();
        }
        saved.relabel(current, |cell, id| labels::tileset_at(&self.map, cell, id));
        self.unplaced.labels = std::mem::take(&mut saved.labels);
        self.unplaced.labels.objects.retain(|_, label| label.gone);
        self.spent = std::mem::take(&mut saved.spent);

        let layers: Vec<usize> = self.map.tile_layers().map(|(number, ..)| number).collect();
        for &edit in &saved.tiles {
            let layer = layers.get(edit.layer).filter(|_| self.map.bounds.contains(edit.cell));
            let is_placed = layer.is_some_and(|&layer| {
                self.edit_tile(layer, edit.cell, edit.tile, context).unwrap_or(false)
            });
            if !is_placed {
                self.unplaced.tiles.push(edit);
            }
        }
    }

    /// Puts the characters on the map, where `saved` has them if that still makes sense.
    pub(super) fn restore_characters(&mut self, saved: &SavedMap, context: &mut Context) {
        // The wanderers were numbered before any NPC that a script added, and are again.
        let wanderers: Vec<_> =
            saved.wanderers.iter().map(|_| self.crowd.add_actor(WANDERERS)).collect();
        let mut poses = Vec::new();
        for (known, number) in self.identify(&saved.npcs) {
            self.set_changes(number, known.changes.clone());
            let character = &mut self.characters[number];
            character.home = known.home;
            character.waypoint = known.waypoint % MOST_WAYPOINTS;
            let id = character.actor;
            self.crowd[id].cell = self.valid_cell(known.pose).unwrap_or(self.map.bounds.min);
            self.crowd[id].facing = known.pose.facing;
            poses.push((id, known.pose));
        }
        // Those who are remembered draw no new rest, so a loaded game goes on as the saved one would.
        let random = context.random.clone();
        for number in WANDERERS + 1..self.characters.len() {
            self.update_character(number, context);
        }
        if poses.len() + WANDERERS + 1 == self.characters.len() {
            *context.random = random;
        }
        for (id, &pose) in wanderers.into_iter().zip(&saved.wanderers) {
            let Some(cell) = self.valid_cell(pose) else { continue };
            self.place_actor(id, cell, true);
            self.crowd[id].facing = pose.facing;
            poses.push((id, pose));
        }
        for (id, pose) in poses {
            self.restore_pose(id, pose, context);
        }
    }

    /// Finds each saved NPC in the cast: by its name, or if it has been renamed by its object.
    fn identify<'a>(&mut self, saved: &'a [SavedNpc]) -> Vec<(&'a SavedNpc, usize)> {
        let mut found = Vec::new();
        let mut unknown = Vec::new();
        let mut taken = FxHashSet::default();
        for npc in saved {
            let key = key_of(&npc.name, npc.object.unwrap_or_default());
            let number = match self.keys.get(&key) {
                Some(&number) => number,
                None if npc.changes.added.is_some() => self.add_character(&npc.name, key),
                None => {
                    unknown.push(npc);
                    continue;
                }
            };
            if taken.insert(number) {
                found.push((npc, number));
            }
        }
        if unknown.is_empty() {
            return found;
        }
        let mut by_object = FxHashMap::default();
        for (number, character) in self.characters.iter().enumerate() {
            by_object
                .extend(character.pages.iter().map(|&page| (self.map.objects[page].id, number)));
        }
        for npc in unknown {
            match npc.object.and_then(|id| by_object.get(&id)) {
                Some(&number) if taken.insert(number) => found.push((npc, number)),
                _ => self.unplaced.npcs.push(npc.clone()),
            }
        }
        found
    }

    /// Whether a tile that a script set has no place on the map any more.
    pub(crate) fn has_lost_tiles(&self) -> bool {
        !self.unplaced.tiles.is_empty()
    }

    /// What the saved game holds something about, and the map no longer has.
    pub(crate) fn losses(&self) -> BTreeSet<String> {
        let SavedMap { labels, tiles, npcs, .. } = &self.unplaced;
        let mut losses = BTreeSet::new();
        for (kind, labels) in [("tile layer", &labels.layers), ("tileset", &labels.tilesets)] {
            let gone = labels.iter().filter(|label| label.gone);
            losses.extend(gone.map(|label| format!("{kind} {:?}", label.name)));
        }
        for edit in tiles.iter().filter(|edit| !labels.layers[edit.layer].gone) {
            let tile = edit.tile.map(|tile| (tile.id, &labels.tilesets[tile.tileset]));
            if !self.map.bounds.contains(edit.cell) {
                losses.insert("cells beyond its edge".to_owned());
            } else if let Some((id, tileset)) = tile.filter(|(_, tileset)| !tileset.gone) {
                losses.insert(format!("tile {id} of tileset {:?}", tileset.name));
            }
        }
        for npc in npcs {
            losses.insert(format!("NPC {:?}", key_of(&npc.name, npc.object.unwrap_or_default())));
        }
        if !self.spent.is_empty() {
            let ids: FxHashSet<u32> = self.map.objects.iter().map(|object| object.id).collect();
            for spent in &self.spent {
                match spent.source {
                    EventSource::Object { id } if !ids.contains(&id) => {
                        let name = labels.objects.get(&id).map(|label| format!("{:?}", label.name));
                        losses.insert(format!("object {}", name.unwrap_or_else(|| id.to_string())));
                    }
                    _ => {}
                }
            }
        }
        losses
    }

    /// The cell of `pose`, or one near it if the map has since put a wall or its edge there.
    pub(crate) fn valid_cell(&self, Pose { cell, in_wall, .. }: Pose) -> Option<Cell> {
        let is_sound = self.map.bounds.contains(cell)
            && (in_wall || !self.terrain.at(cell).has(GroundFlags::WALL));
        if is_sound { Some(cell) } else { self.nearest_free(cell) }
    }

    /// Takes up the step or rest that an actor was in, if it is still where it was.
    pub(crate) fn restore_pose(&mut self, id: ActorId, pose: Pose, context: &mut Context) {
        let Pose { cell, wake, carry, step, .. } = pose;
        let actor = self.crowd[id];
        self.crowd[id].carry = carry;
        let is_clear = |direction: Direction| {
            self.terrain.leads(cell, direction) && self.crowd.has_room(cell + direction.step(), id)
        };
        let goes_on = |step: &SavedStep| {
            actor.cell == cell
                && step.start + Tick(step.ticks.into()) > context.now
                && is_clear(step.direction)
        };
        if actor.presence == Presence::Absent {
            self.crowd[id].wake = wake;
        } else if let Some(SavedStep { direction, start, ticks }) = step.filter(goes_on) {
            self.crowd[id] =
                Actor { direction, start, ticks, carry, reach: 1, gait: Gait::Walk, ..actor };
            self.crowd.resume(id);
        } else if pose.is_queued {
            self.crowd[id].wake = wake;
            self.ai.search_queue.insert((wake, id));
        } else if wake > context.now {
            self.crowd.wake_at(id, wake);
        } else {
            self.crowd[id].wake = wake;
            super::Ai::new(self, context.now, context.random).schedule(id);
        }
    }
}
