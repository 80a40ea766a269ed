//! One map in play: its ground, its crowd and its events.

mod behaviours;
mod characters;
mod conditions;
mod crowd;
mod labels;
mod overlaps;
mod path;
mod placed_events;
pub(crate) mod saving;
mod spawner;
mod stairs;
mod start;
mod terrain;
mod tile_ground;
mod walls;
mod wheel;

pub(crate) use self::behaviours::Ai;
pub(crate) use self::characters::{Character, Characters, HERO_CHARACTER, WANDERERS, key_of};
pub(crate) use self::crowd::{Actor, ActorId, Crowd, HERO, Levels, Presence, Step};
pub(crate) use self::path::{Search, SearchResult};
pub(crate) use self::placed_events::{Events, PlacedEvent};
pub(crate) use self::spawner::{Spawner, nearest_free};
pub(crate) use self::terrain::{Terrain, walked_layers};

use self::behaviours::AiState;
use self::conditions::{Conditions, Dependent, LayerCell};
use super::storage::TILE_BYTES;
use crate::load::{Palette, Result, suggestion};
use crate::load::{Problem, Severity};
use crate::map::Revision;
use crate::map::{
    Cell, CellBox, GROUND_LEVEL, GamePath, GroundFlags, Heading, Map, Object, Position, Role,
    SourceLocation, Tile, Topology, Traits, WarpTarget, lone,
};
use crate::sim::save::{Climate, SavedMap, Spent, TileRef};
use crate::sim::{Story, Tick};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// A map, and all that moves or changes on it.
pub(crate) struct Zone {
    pub path: GamePath,

    pub map: Map,
    pub topology: Topology,
    pub palette: Palette,
    pub terrain: Terrain,
    pub crowd: Crowd,
    pub characters: Characters,
    /// The parts of events that have happened and cannot again.
    pub spent: BTreeSet<Spent>,
    /// About how many cells and objects the changes to it have gone through. Scripts pay for those.
    pub work: u64,
    /// What was found wrong in reading it, until the hero comes.
    pub reports: Vec<(Severity, Problem)>,
    /// In place of the map's own, once a script has changed that.
    pub scripted_climate: Option<Climate>,
    /// What scripts have set, by layer, column and row.
    edits: BTreeMap<(usize, i32, i32), Option<TileRef>>,
    /// The labels of the map's parts, and what was saved about parts that it no longer has.
    unplaced: SavedMap,
    conditions: Conditions,
    /// Where it starts when it has no mark and nobody on it, with the state that this was found for.
    known_start: Option<(Revision, u64, Cell)>,
    /// The numbers of the objects by their name in lower case, once one has been asked for.
    names: OnceCell<FxHashMap<String, Vec<usize>>>,
    /// The same by their id.
    ids: OnceCell<FxHashMap<u32, usize>>,
    ai: AiState,
}

impl Zone {
    /// A map as its file and the story have it, with nobody on it yet.
    pub(crate) fn new(path: GamePath, mut map: Map, palette: Palette, story: &Story) -> Self {
        map.apply_conditions(|condition| story.meets(condition));
        let mut crowd = Crowd::new(map.topology());
        Self {
            path,

            topology: map.topology(),
            palette,
            terrain: Terrain::new(&map),
            characters: Characters::new(&map, &mut crowd),
            crowd,
            spent: BTreeSet::new(),
            unplaced: SavedMap::default(),
            work: 0,
            reports: Vec::new(),
            scripted_climate: None,
            edits: BTreeMap::new(),
            conditions: Conditions::new(&map),
            known_start: None,
            names: OnceCell::new(),
            ids: OnceCell::new(),
            ai: AiState::new(),
            map,
        }
    }

    #[inline]
    pub(crate) fn character(&self, id: ActorId) -> &Character {
        &self.characters[self.crowd[id].character as usize]
    }

    /// The number of the character `hero`, or of an NPC of this map. `location` is who asks.
    pub(crate) fn find_character(&self, name: &str, location: &SourceLocation) -> Result<usize> {
        if name.eq_ignore_ascii_case("hero") {
            return Ok(HERO_CHARACTER);
        }
        self.characters.find(name).ok_or_else(|| {
            let names = self.characters.all().iter().map(|character| character.name.as_str());
            location.problem(format!(
                "{} has no NPC called {name:?}{}",
                self.path,
                suggestion(name, names)
            ))
        })
    }

    pub(crate) fn find_actor(&self, name: &str, location: &SourceLocation) -> Result<ActorId> {
        self.find_character(name, location).map(|number| self.characters[number].actor)
    }

    /// Leaves it as it is before anybody is put on it.
    pub(crate) fn clear_characters(&mut self) {
        self.crowd = Crowd::new(self.topology);
        self.characters = Characters::new(&self.map, &mut self.crowd);
        self.ai = AiState::new();
        self.unplaced.npcs.clear();
    }

    /// Takes the hero off it, to where nobody can follow.
    pub(crate) fn remove_hero(&mut self) {
        self.crowd.remove(HERO);
        self.crowd.set_position(HERO, self.topology.position(self.map.bounds.max));
    }

    pub(crate) fn climate(&self) -> Climate {
        self.scripted_climate.unwrap_or_else(|| Climate::of(&self.map))
    }

    pub(crate) fn events<'a>(&'a self, story: &'a Story) -> Events<'a> {
        Events { zone: self, story }
    }

    /// Makes the tiles, objects and layers that have an `if` come and go, after the flag or item
    /// `name` has changed, or any. It gives the numbers of the characters whose pages have.
    pub(crate) fn apply_conditions(&mut self, name: Option<&str>, story: &Story) -> Vec<usize> {
        let mut areas = Vec::new();
        let mut characters = Vec::new();
        let mut has_layer_changed = false;
        for dependent in self.conditions.dependents(name) {
            self.work += 1;
            if !toggle(&mut self.map, dependent, story) {
                continue;
            }
            match dependent {
                Dependent::Layer(_) => has_layer_changed = true,
                Dependent::Chip(number) => {
                    for (layer, cell) in self.conditions.cells_of(number) {
                        self.map.note_tile_change(layer, cell);
                        areas.push(affected_cells(&self.map, (layer, cell)));
                    }
                }
                Dependent::Object(number) => {
                    let object = &self.map.objects[number];
                    if matches!(object.role, Role::Npc(_)) {
                        characters
                            .extend(self.characters.find_by_key(&key_of(&object.name, object.id)));
                    } else if let Some(stamp) = &object.stamp {
                        self.map.note_change(stamp.area(self.map.chip(stamp.tile)));
                    }
                    areas.push(self.terrain.span(number));
                }
            }
        }
        if has_layer_changed {
            self.map.note_whole_change();
            self.terrain = Terrain::new(&self.map);
            self.work += self.map.bounds.to_i64().area() as u64;
        } else {
            self.work += self.terrain.update(&self.map, areas);
        }
        characters
    }

    /// The number of the tile layer called `name`. `location` is who asks.
    pub(crate) fn find_tile_layer(
        &mut self,
        name: &str,
        location: &SourceLocation,
    ) -> Result<usize> {
        self.work += (self.map.layers.len() + self.unplaced.labels.tilesets.len()) as u64;
        let wanted = name.to_lowercase();
        let named =
            self.map.tile_layers().find(|(_, style, _)| style.name().to_lowercase() == wanted);
        let (number, ..) = named.ok_or_else(|| {
            let names = self.map.tile_layers().map(|(_, style, _)| style.name());
            location
                .problem(format!("the map has no tile layer {name:?}{}", suggestion(name, names)))
        })?;
        Ok(number)
    }

    /// Changes a cell of a tile layer for good. `saved_as` is what a save knows `tile` by.
    pub(crate) fn set_tile(
        &mut self,
        layer: usize,
        cell: Cell,
        tile: Tile,
        saved_as: Option<TileRef>,
        story: &Story,
    ) {
        if tile != Tile::NONE {
            let chip = &mut self.map.chips[tile.chip()];
            chip.exists = story.meets(&chip.traits.condition);
        }
        self.edits.insert((layer, cell.x, cell.y), saved_as);
        let old = self.map.set_tile(layer, cell, tile);
        self.conditions.replace(&self.map, (layer, cell), old, tile);
        let area = affected_cells(&self.map, (layer, cell));
        self.work += self.terrain.update(&self.map, vec![area]);
    }

    pub(crate) fn stored_bytes(&self) -> usize {
        self.characters.stored_bytes() + (self.edits.len() + self.unplaced.tiles.len()) * TILE_BYTES
    }

    /// The position of `cell`, which has to be on the map. `location` is who asks.
    pub(crate) fn expect_cell(&self, cell: Cell, location: &SourceLocation) -> Result<Position> {
        let CellBox { min, max } = self.map.bounds;
        let outside = || {
            format!(
                "{},{} is outside {}, which runs from {},{} to {},{}",
                cell.x,
                cell.y,
                self.path,
                min.x,
                min.y,
                max.x - 1,
                max.y - 1
            )
        };
        let position = self.terrain.position_for(cell, GROUND_LEVEL);
        if self.topology.contains(position) {
            Ok(position)
        } else {
            Err(location.problem(outside()))
        }
    }

    /// The position that `target` names, or with no target the map's start. `location` is who asks.
    pub(crate) fn locate(
        &self,
        target: Option<&WarpTarget>,
        location: &SourceLocation,
    ) -> Result<Position> {
        let object = match target {
            None => return Ok(self.start()),
            Some(&WarpTarget::Cell(cell)) => return self.expect_cell(cell, location),
            Some(&WarpTarget::Object(id)) => self.object_by_id(id).ok_or_else(|| {
                location.problem(format!("{} has no object with the id {id}", self.path))
            })?,
            Some(WarpTarget::Named(name)) => {
                // In JSON, an object reference in a class value is a bare number.
                let object =
                    self.object_by_name(name).or_else(|| self.object_by_id(name.parse().ok()?));
                object.ok_or_else(|| {
                    let hint = suggestion(
                        name,
                        self.map.objects.iter().map(|object| object.name.as_str()),
                    );
                    location.problem(format!("{} has no object called {name:?}{hint}", self.path))
                })?
            }
        };
        self.expect_cell(object.shape.home(self.map.projection), location)?;
        Ok(self.position_of(object))
    }

    /// The maps that the doors within `distance` cells of `cell` lead to.
    pub(crate) fn doors_near(&self, cell: Cell, distance: i32) -> Vec<GamePath> {
        let mut found = Vec::new();
        self.terrain.find_objects(lone(cell).inflate(distance, distance), &mut found);
        found.sort_by_key(|&number| {
            (self.terrain.span(number as usize).center() - cell).square_length()
        });
        let objects = found
            .into_iter()
            .map(|number| &self.map.objects[number as usize])
            .filter(|object| object.exists);
        objects
            .filter_map(|object| object.traits.event.as_ref()?.to.clone())
            .filter(|to| *to != self.path && !to.is_world())
            .collect()
    }

    pub(crate) fn position_of(&self, object: &Object) -> Position {
        self.terrain.on_stairs(
            self.topology.position_on(object.shape.home(self.map.projection), object.level()),
        )
    }

    /// Starts a step, which the caller has found the way clear for.
    #[inline]
    pub(crate) fn start_step(&mut self, id: ActorId, step: Step, now: Tick) {
        let level = self.level_after(id, step.heading, step.reach);
        self.crowd.start_step(id, step, level, now);
    }

    #[inline]
    fn level_after(&self, id: ActorId, heading: Heading, reach: u8) -> u8 {
        if self.topology.levels == 1 {
            GROUND_LEVEL
        } else {
            self.terrain.ahead(self.crowd.position(id), heading, reach.into()).level
        }
    }

    /// The object that a script knows as `key`, or the page that applies of the NPC that it does.
    pub(crate) fn find_object(&self, key: &str) -> Option<&Object> {
        let page = self.characters.find(key).and_then(|number| self.characters[number].page);
        match page {
            Some(page) => Some(&self.map.objects[page]),
            None => self
                .object_by_name(key)
                .or_else(|| self.object_by_id(key.strip_prefix('#')?.parse().ok()?)),
        }
    }

    /// The traits of the objects and tiles at `position`, from the top down, each tile's before its layer's.
    pub(crate) fn traits_at(&self, position: Position) -> impl Iterator<Item = &Traits> {
        let map = &self.map;
        let cell = Some(position.cell).filter(|_| self.topology.contains(position));
        let objects = cell.map(|_| self.terrain.objects_on(map, position)).unwrap_or_default();
        let tiles =
            terrain::layers_on(map, position.level).rev().filter_map(move |(_, style, tiles)| {
                let chip =
                    map.chip(tiles.grid.get(cell? - terrain::cell_shift(style, map.projection)));
                chip.exists.then(|| [&chip.traits, &*style.traits])
            });
        objects
            .into_iter()
            .map(|number| &map.objects[number as usize].traits)
            .chain(tiles.flatten())
    }

    /// The first object of this name that exists, or else the first that has it.
    fn object_by_name(&self, name: &str) -> Option<&Object> {
        let index = self.names.get_or_init(|| {
            let mut index = FxHashMap::<_, Vec<usize>>::default();
            for (number, object) in self.map.objects.iter().enumerate() {
                index.entry(object.name.to_lowercase()).or_default().push(number);
            }
            index
        });
        let mut named =
            index.get(&name.to_lowercase())?.iter().map(|&number| &self.map.objects[number]);
        named.clone().find(|object| object.exists).or(named.next())
    }

    fn object_by_id(&self, id: u32) -> Option<&Object> {
        let index = self.ids.get_or_init(|| {
            self.map
                .objects
                .iter()
                .enumerate()
                .map(|(number, object)| (object.id, number))
                .collect()
        });
        index.get(&id).map(|&number| &self.map.objects[number])
    }

    /// Where the hero starts: at the map's own mark, or else somewhere in the open.
    pub(crate) fn start(&self) -> Position {
        let marks =
            self.map.objects.iter().filter(|object| object.role == Role::Start && object.exists);
        let marked = marks
            .map(|object| self.position_of(object))
            .filter(|&position| self.topology.contains(position))
            .min_by_key(|&position| self.terrain.at(position).has(GroundFlags::WALL));
        let is_free = |cell| self.crowd.occupant(self.topology.position(cell)).is_none();
        marked.unwrap_or_else(|| {
            let is_right = |&(revision, updates, cell): &_| {
                (revision, updates) == (self.map.revision(), self.terrain.updates) && is_free(cell)
            };
            let known = self.known_start.filter(is_right).map(|(.., cell)| cell);
            let cell =
                known.unwrap_or_else(|| start::natural_start(&self.map, &self.terrain, is_free));
            self.terrain.position_for(cell, GROUND_LEVEL)
        })
    }

    /// Does the search of [`start`](Self::start) now, while nobody is on the map.
    pub(crate) fn find_start_early(&mut self) {
        self.known_start = Some((self.map.revision(), self.terrain.updates, self.start().cell))
            .filter(|_| self.map.objects.iter().all(|object| object.role != Role::Start));
    }
}

/// Makes something that has an `if` exist or not, and says whether that is a change.
fn toggle(map: &mut Map, dependent: Dependent, story: &Story) -> bool {
    let (exists, traits) = match dependent {
        Dependent::Layer(number) => {
            let style = &mut map.layers[number].style;
            (&mut style.exists, &*style.traits)
        }
        Dependent::Chip(number) => {
            let chip = &mut map.chips[number];
            (&mut chip.exists, &chip.traits)
        }
        Dependent::Object(number) => {
            let object = &mut map.objects[number];
            (&mut object.exists, &object.traits)
        }
    };
    let holds = story.meets(&traits.condition);
    std::mem::replace(exists, holds) != holds
}

/// The cells whose ground a tile can affect.
fn affected_cells(map: &Map, (layer, cell): LayerCell) -> CellBox {
    let pixels = map.tile_pixels(layer, cell);
    let own = lone(cell + terrain::cell_shift(&map.layers[layer].style, map.projection));
    // A shape at the edge of a tile can close a side of the next cell.
    map.projection.cells(pixels).union(&own).inflate(1, 1)
}
