//! Who the NPCs are: their names, pages and looks, and when they are on the map.

use super::{ActorId, HERO, Presence, Zone};
use crate::load::{BuiltIn, limits};
use crate::map::{Behaviour, Cell, Direction, Npc, Role, SpriteSheet, points};
use crate::sim::save::{AddedBehaviour, AddedNpc, NpcChanges};
use crate::sim::storage::npc_bytes;
use crate::sim::{Context, Speed, Tick};
use rand::{RngExt, seq::SliceRandom};
use std::sync::Arc;

/// The character that all the wanderers of `--npcs` share. The hero is character 0.
pub(crate) const WANDERERS: usize = 1;

impl From<&AddedNpc> for Npc {
    fn from(added: &AddedNpc) -> Self {
        let &AddedNpc { facing, speed, rest, solid, .. } = added;
        let behaviour = match added.behaviour {
            AddedBehaviour::Stand => Behaviour::Stand,
            AddedBehaviour::Wander => Behaviour::Wander,
            AddedBehaviour::Follow => Behaviour::Follow,
        };
        Self { sprite: added.sprite.clone(), facing, speed, behaviour, rest, solid }
    }
}

/// The hero, or an NPC with all its pages.
pub(crate) struct Character {
    pub name: String,
    /// What scripts and saves know it by: its name in lower case, or else `#` and its id.
    pub key: String,
    pub actor: ActorId,
    /// The numbers of its objects, and that of the one that applies.
    pub pages: Vec<usize>,
    pub page: Option<usize>,
    /// The cell of the page that last applied, once one has.
    pub home: Option<Cell>,
    pub changes: NpcChanges,
    pub npc: Npc,
    pub sheet: Arc<SpriteSheet>,
    pub speed: Speed,
    pub shortest_rest: Tick,
    pub longest_rest: Tick,
    /// Which stop of its patrol it is bound for.
    pub waypoint: usize,
}

impl Character {
    fn play(&mut self, npc: Npc) {
        let usual = if npc.behaviour == Behaviour::Wander { [1.0, 3.0] } else { [0.0; 2] };
        let [least, most] = npc.rest.unwrap_or(usual).map(Tick::from_seconds);
        self.speed = Speed::new(npc.speed);
        self.shortest_rest = least;
        self.longest_rest = most.max(least);
        self.npc = npc;
    }
}

impl Zone {
    #[inline]
    pub(crate) fn character(&self, id: ActorId) -> &Character {
        &self.characters[self.crowd[id].character as usize]
    }

    /// The number in the cast of the character with this name.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.keys.get(&name.to_lowercase()).copied()
    }

    /// Adds a character that is not yet on the map, and gives its number.
    pub(super) fn add_character(&mut self, name: &str, key: String) -> usize {
        let number = self.characters.len();
        self.keys.insert(key.clone(), number);
        self.characters.push(Character {
            name: name.to_owned(),
            key,
            actor: if number == WANDERERS { HERO } else { self.crowd.add_actor(number) },
            pages: Vec::new(),
            page: None,
            home: None,
            changes: NpcChanges::default(),
            npc: Npc::default(),
            sheet: if number == 0 { BuiltIn::Hero } else { BuiltIn::Npc }.sheet(),
            speed: Speed::new(1.0),
            shortest_rest: Tick(0),
            longest_rest: Tick(0),
            waypoint: 0,
        });
        number
    }

    /// Makes characters of the hero, the wanderers and the map's NPC objects.
    pub(super) fn create_characters(&mut self) {
        self.add_character("hero", String::new());
        self.add_character("wanderer", String::new());
        self.keys.clear();
        self.characters[WANDERERS].play(Npc { behaviour: Behaviour::Wander, ..Npc::default() });
        for page in 0..self.map.objects.len() {
            let object = &self.map.objects[page];
            if matches!(object.role, Role::Npc(_)) {
                let name = object.name.clone();
                let key = key_of(&object.name, object.id);
                let number =
                    self.keys.get(&key).copied().unwrap_or_else(|| self.add_character(&name, key));
                self.characters[number].pages.push(page);
            }
        }
    }

    /// Turns a character to the page that applies, and puts it on the map or takes it off.
    pub(crate) fn update_character(&mut self, number: usize, context: &mut Context) {
        let character = &mut self.characters[number];
        self.work += character.pages.len() as u64;
        let id = character.actor;
        let actor = self.crowd[character.actor];
        let page =
            character.pages.iter().rev().copied().find(|&page| self.map.objects[page].exists);
        let object = page.map(|page| &self.map.objects[page]);
        let npc = match (&character.changes.added, object.map(|object| &object.role)) {
            _ if character.changes.hidden || character.changes.removed => None,
            (Some(added), _) => Some(Npc::from(added)),
            (None, Some(Role::Npc(npc))) => Some(Npc::clone(npc)),
            _ => None,
        };
        let Some(npc) = npc else { return self.crowd.remove(id) };
        let is_present = actor.presence != Presence::Absent;
        if is_present && page == character.page {
            return;
        }

        let home = object.filter(|_| character.changes.added.is_none()).map(|object| {
            match &npc.behaviour {
                Behaviour::Patrol(route) if !object.shape.line().is_empty() => route[0],
                _ => object.shape.home(self.map.cell),
            }
        });
        // A page that stands elsewhere moves the character there. Otherwise it stays where it has got to.
        let moved = home.filter(|&home| character.home != Some(home));
        if moved.is_some() || is_present && npc.facing != character.npc.facing {
            self.crowd[id].facing = npc.facing;
        }
        let solid = npc.solid;
        let stays = is_present && moved.is_none() && npc.solid == character.npc.solid;
        character.page = page;
        character.home = home.or(character.home);
        character.waypoint = if moved.is_some() { 0 } else { character.waypoint };
        character.play(npc);
        self.update_sprite(number, context);
        if !stays {
            self.place_actor(id, moved.unwrap_or(actor.cell), solid);
        }
        super::Ai::new(self, context.now, context.random).schedule(id);
    }

    /// Gives a character the art that a script, its page or its page's tile asks for.
    pub(crate) fn update_sprite(&mut self, number: usize, context: &mut Context) {
        let character = &mut self.characters[number];
        let path = character.changes.sprite.as_ref().or(character.npc.sprite.as_ref());
        let own = path.and_then(|path| {
            let sheet = context.assets.sheet(path, self.map.cell.0.width);
            context.assets.or_report(sheet)
        });
        let stamp = character.page.and_then(|page| self.map.objects[page].stamp.as_ref());
        let tile = || {
            stamp.map(|stamp| Arc::new(SpriteSheet::timed(&self.map.chip(stamp.tile).animation)))
        };
        character.sheet = own
            .or_else(tile)
            .unwrap_or_else(|| if number == 0 { BuiltIn::Hero } else { BuiltIn::Npc }.sheet());
        let sizes = character
            .sheet
            .poses
            .iter()
            .flatten()
            .flat_map(|pose| &pose.0)
            .map(|frame| frame.picture.size());
        self.largest_sprite =
            sizes.fold(self.largest_sprite, |largest, size| largest.max(size.cast_unit()));
    }

    /// Stands an actor on `cell`, or if another holds that, on the nearest that is free.
    pub(crate) fn place_actor(&mut self, id: ActorId, cell: Cell, solid: bool) {
        self.crowd.remove(id);
        let taken = solid && self.crowd.occupant(cell).is_some();
        self.work += if taken { MOST_TRIED as u64 } else { 0 };
        let cell = if taken { self.nearest_free(cell).unwrap_or(cell) } else { cell };
        self.crowd.place(id, cell, solid);
    }

    /// The free cell nearest to `cell`: one that can be walked to from there, failing that any.
    pub(crate) fn nearest_free(&self, cell: Cell) -> Option<Cell> {
        let is_free =
            |cell: Cell| self.terrain.is_open(cell) && self.crowd.occupant(cell).is_none();
        let bounds = self.map.bounds;
        let cell = cell.clamp(bounds.min, bounds.max - euclid::vec2(1, 1));
        [true, false].into_iter().find_map(|on_foot| {
            let mut seen = rustc_hash::FxHashSet::from_iter([cell]);
            let mut queue = std::collections::VecDeque::from([cell]);
            while let Some(at) = queue.pop_front().filter(|_| seen.len() < MOST_TRIED) {
                if is_free(at) {
                    return Some(at);
                }
                let ways = Direction::ALL
                    .into_iter()
                    .filter(|&direction| !on_foot || self.terrain.leads(at, direction));
                queue.extend(
                    ways.map(|direction| at + direction.step())
                        .filter(|&next| bounds.contains(next) && seen.insert(next)),
                );
            }
            None
        })
    }

    /// Adds a script's NPC at `cell`, in place of any of that name.
    pub(crate) fn add_npc(
        &mut self,
        name: &str,
        cell: Cell,
        added: AddedNpc,
        context: &mut Context,
    ) {
        let number = self
            .find(name)
            .or_else(|| self.reuse(name))
            .unwrap_or_else(|| self.add_character(name, name.to_lowercase()));
        let id = self.characters[number].actor;
        self.crowd.remove(id);
        self.crowd[id].cell = cell;
        self.crowd[id].facing = added.facing;
        self.set_changes(number, NpcChanges { added: Some(added), ..NpcChanges::default() });
        self.update_character(number, context);
    }

    /// Gives the place in the cast of an NPC that was added and removed to one called `name`.
    fn reuse(&mut self, name: &str) -> Option<usize> {
        let number = std::iter::from_fn(|| self.vacant.pop())
            .find(|&number| self.characters[number].changes.removed)?;
        let character = &mut self.characters[number];
        self.keys.remove(&character.key);
        character.name = name.to_owned();
        character.key = name.to_lowercase();
        self.keys.insert(character.key.clone(), number);
        Some(number)
    }

    pub(crate) fn remove_npc(&mut self, number: usize) {
        let character = &mut self.characters[number];
        if !character.changes.removed && character.pages.is_empty() {
            self.vacant.push(number);
        }
        self.crowd.remove(character.actor);
        self.set_changes(number, NpcChanges { removed: true, ..NpcChanges::default() });
    }

    pub(super) fn set_changes(&mut self, number: usize, changes: NpcChanges) {
        let character = &mut self.characters[number];
        self.added_bytes += npc_bytes(&character.name, &changes);
        self.added_bytes -= npc_bytes(&character.name, &character.changes);
        character.changes = changes;
    }

    /// Adds `count` wanderers on random free cells, or as many as there is room for.
    pub(crate) fn add_wanderers(&mut self, count: usize, context: &mut Context) {
        let count = count.min(limits::NPCS.most as usize);
        let regions = self.terrain.regions();
        let mut cells = Vec::new();
        let mut chosen = crate::map::Grid::<bool>::new(self.map.bounds);
        let is_free =
            |cell: Cell| self.terrain.is_open(cell) && self.crowd.occupant(cell).is_none();
        for _ in 0..if regions.is_empty() { 0 } else { count * 4 } {
            let region = regions[context.random.random_range(0..regions.len() as u32) as usize];
            let cell = Cell::new(
                context.random.random_range(region.x_range()),
                context.random.random_range(region.y_range()),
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
            cells.extend_from_slice(rest.partial_shuffle(context.random, count - cells.len()).0);
        }
        if cells.len() < count {
            let message = format!("has room for only {} of the {count} wanderers", cells.len());
            context.assets.warn(context.assets.location(&self.path).problem(message));
        }
        // Actors that are near in number are then near in the grids, which the cache likes.
        cells.sort_unstable_by_key(|cell| (cell.y >> 5, cell.x >> 5, cell.y, cell.x));
        for cell in cells {
            let id = self.crowd.add_actor(WANDERERS);
            self.crowd.place(id, cell, true);
            super::Ai::new(self, context.now, context.random).schedule(id);
        }
    }
}

/// How many cells the search for a free one looks at before it gives up.
const MOST_TRIED: usize = 1 << 10;

/// What scripts and saves know an object by.
pub(crate) fn key_of(name: &str, id: u32) -> String {
    if name.is_empty() { format!("#{id}") } else { name.to_lowercase() }
}
