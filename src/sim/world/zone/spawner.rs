//! Putting characters on a zone's map, and taking them off it.

use super::{ActorId, Ai, Presence, WANDERERS, Zone};
use crate::load::limits;
use crate::map::{Behaviour, Cell, GROUND_LEVEL, Grid, Npc, Object, Position, Role, points};
use crate::sim::save::NpcChanges;
use crate::sim::{Random, Story, Tick};
use rand::RngExt;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// How many cells the search for a free one looks at before it gives up.
const MOST_TRIED: usize = 1 << 10;
/// How many random cells are tried for each wanderer, before all the free ones are listed.
const GUESSES_PER_WANDERER: usize = 4;

/// A zone, with the time and the generator that its NPCs' first rests are drawn from.
pub(crate) struct Spawner<'a> {
    pub zone: &'a mut Zone,
    pub now: Tick,
    pub random: &'a mut Random,
}

impl Spawner<'_> {
    /// Makes what has an `if` come and go, after the flag or item `name` has changed, or any.
    pub(crate) fn apply_conditions(&mut self, name: Option<&str>, story: &Story) {
        let mut updated = FxHashSet::default();
        for number in self.zone.apply_conditions(name, story) {
            if updated.insert(number) {
                self.update_character(number);
            }
        }
    }

    /// Turns a character to the page that applies, and puts it on the map or takes it off.
    pub(crate) fn update_character(&mut self, number: usize) {
        let character = &mut self.zone.characters[number];
        self.zone.work += character.pages.len() as u64;
        let id = character.actor;
        let actor = self.zone.crowd[character.actor];
        let page =
            character.pages.iter().rev().copied().find(|&page| self.zone.map.objects[page].exists);
        let object = page.map(|page| &self.zone.map.objects[page]);
        let npc = match (&character.changes.added, object.map(|object| &object.role)) {
            _ if character.changes.hidden || character.changes.removed => None,
            (Some(added), _) => Some(Npc::from(added)),
            (None, Some(Role::Npc(npc))) => Some(Npc::clone(npc)),
            _ => None,
        };
        let Some(npc) = npc else { return self.zone.crowd.remove(id) };
        let is_present = actor.presence != Presence::Absent;
        if is_present && page == character.page {
            return;
        }

        let home = object.filter(|_| character.changes.added.is_none()).map(|object| {
            match &npc.behaviour {
                Behaviour::Patrol(route) if !object.shape.line().is_empty() => route[0],
                _ => object.home(self.zone.map.projection),
            }
        });
        // A page that stands elsewhere moves the character there. Otherwise it stays where it has got to.
        let moved = home.filter(|&home| character.home != Some(home));
        if moved.is_some() || is_present && npc.facing != character.npc.facing {
            self.zone.crowd[id].facing = npc.facing;
        }
        let Npc { solid, size, .. } = npc;
        let level = object.map_or(GROUND_LEVEL, Object::level);
        let stays = is_present
            && moved.is_none()
            && (solid, size) == (character.npc.solid, character.npc.size);
        character.page = page;
        character.home = home.or(character.home);
        if moved.is_some() {
            character.waypoint = 0;
        }
        character.set_npc(npc);
        self.zone.characters.request_sprite(number);
        if !stays {
            let position = moved.map_or(self.zone.crowd.position(id), |cell| {
                self.zone.terrain.on_stairs(self.zone.topology.position_on(cell, level))
            });
            self.zone.crowd.remove(id);
            self.zone.crowd.set_size(id, size);
            self.place_actor(id, position, solid);
        }
        self.schedule(id);
    }

    /// Starts an NPC's behaviour, after part of a rest.
    pub(crate) fn schedule(&mut self, id: ActorId) {
        Ai::new(self.zone, self.now, self.random).schedule(id);
    }

    /// Stands an actor on `position`, or if another holds that, on the nearest that is free.
    pub(crate) fn place_actor(&mut self, id: ActorId, mut position: Position, solid: bool) {
        self.zone.crowd.remove(id);
        if solid && !self.zone.crowd.is_vacant(position, id) {
            self.zone.work += MOST_TRIED as u64;
            let zone = &*self.zone;
            let has_room = |at: Position| zone.crowd.body(id, at).all(|part| is_free(zone, part));
            position = nearest(zone, position, &has_room).unwrap_or(position);
        }
        self.zone.crowd.place(id, position, solid);
    }

    /// Adds a script's NPC at `position`, in place of any of that name.
    pub(crate) fn add_npc(&mut self, name: &str, position: Position, changes: NpcChanges) {
        let Zone { characters, crowd, .. } = &mut *self.zone;
        let number = characters
            .find(name)
            .or_else(|| characters.reuse(name))
            .unwrap_or_else(|| characters.add(name, name.to_lowercase(), crowd));
        let id = characters[number].actor;
        crowd.remove(id);
        crowd.set_position(id, position);
        crowd[id].facing = changes.added.as_ref().map(|added| added.facing).unwrap_or_default();
        characters.set_changes(number, changes);
        self.update_character(number);
    }

    pub(crate) fn remove_npc(&mut self, number: usize) {
        self.zone.crowd.remove(self.zone.characters[number].actor);
        self.zone.characters.remove(number);
    }

    /// A hidden NPC is off the map.
    pub(crate) fn show_npc(&mut self, number: usize, shown: bool) {
        let character = &mut self.zone.characters[number];
        character.changes.hidden = !shown;
        let is_on_map = self.zone.crowd[character.actor].presence != Presence::Absent;
        if is_on_map != shown {
            self.update_character(number);
        }
    }

    /// Adds `count` wanderers on random free cells, or as many as there is room for. It gives how many.
    pub(crate) fn add_wanderers(&mut self, count: usize) -> usize {
        let count = count.min(limits::NPCS.most as usize);
        let regions = self.zone.terrain.regions();
        let mut cells = Vec::new();
        let mut chosen = Grid::<bool>::new(self.zone.map.bounds);
        let is_free = |cell: Cell| {
            is_free(self.zone, self.zone.terrain.on_stairs(self.zone.topology.position(cell)))
        };
        let guesses = if regions.is_empty() { 0 } else { count * GUESSES_PER_WANDERER };
        for _ in 0..guesses {
            let region = regions[self.random.random_range(0..regions.len() as u32) as usize];
            let cell = Cell::new(
                self.random.random_range(region.x_range()),
                self.random.random_range(region.y_range()),
            );
            if is_free(cell) && !chosen.get(cell) {
                chosen.set(cell, true);
                cells.push(cell);
                if cells.len() == count {
                    break;
                }
            }
        }
        // Where free cells are scarce, guessing finds too few.
        if cells.len() < count {
            let mut rest: Vec<Cell> = regions
                .into_iter()
                .flat_map(points)
                .filter(|&cell| is_free(cell) && !chosen.get(cell))
                .collect();
            cells.extend_from_slice(rest.partial_shuffle(self.random, count - cells.len()).0);
        }
        // Actors that are near in number are then near in the grids, which the cache likes.
        cells.sort_unstable_by_key(|cell| (cell.y >> 5, cell.x >> 5, cell.y, cell.x));
        for &cell in &cells {
            let id = self.zone.crowd.add_actor(WANDERERS);
            self.zone.crowd.place(
                id,
                self.zone.terrain.on_stairs(self.zone.topology.position(cell)),
                true,
            );
            self.schedule(id);
        }
        cells.len()
    }
}

fn is_free(zone: &Zone, position: Position) -> bool {
    zone.terrain.is_open(position) && zone.crowd.occupant(position).is_none()
}

/// The free position nearest to `position`: one that can be walked to from there, failing that any.
pub(crate) fn nearest_free(zone: &Zone, position: Position) -> Option<Position> {
    nearest(zone, position, &|at| is_free(zone, at))
}

fn nearest(zone: &Zone, position: Position, suits: &dyn Fn(Position) -> bool) -> Option<Position> {
    let topology = zone.topology;
    let start = topology.clamp(position);
    let search = |through_walls: bool| {
        let mut seen = FxHashSet::from_iter([start]);
        let mut queue = VecDeque::from([start]);
        while seen.len() < MOST_TRIED
            && let Some(at) = queue.pop_front()
        {
            if suits(at) {
                return Some(at);
            }
            for &heading in topology.sides() {
                let next = zone.terrain.neighbour(at, heading);
                let leads = through_walls || zone.terrain.leads(at, heading);
                if leads && topology.contains(next) && seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        None
    };
    // The level may have lost its floor.
    let below = || nearest(zone, topology.position(start.cell), suits);
    search(false).or_else(|| search(true)).or_else(|| (start.level > GROUND_LEVEL).then(below)?)
}
