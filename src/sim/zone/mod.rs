//! One map in play: its ground, its crowd and its events.

mod behaviours;
mod characters;
mod conditions;
mod crowd;
mod labels;
mod memory;
mod overlaps;
mod path;
mod placed_events;
mod start;
mod terrain;
mod wheel;

pub(crate) use self::behaviours::Ai;
pub(crate) use self::characters::{Character, WANDERERS, key_of};
pub(crate) use self::crowd::{Actor, ActorId, Crowd, HERO, Presence, Step};
pub(crate) use self::path::{Search, SearchResult, distance};
pub(crate) use self::placed_events::{Events, PlacedEvent};
pub(crate) use self::terrain::Terrain;

use self::behaviours::AiState;
use self::conditions::{Conditions, Dependent, LayerCell};
use super::save::{SavedMap, SavedScript, Spent, TileRef};
use super::storage::TILE_BYTES;
use super::{Context, Story, Tick};
use crate::load::{Palette, Result, suggestion};
use crate::map::{
    Cell, CellBox, GamePath, Map, Object, PixelSize, Role, SourceLocation, Tile, WarpTarget, lone,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

/// A map, and all that moves or changes on it.
pub(crate) struct Zone {
    pub path: GamePath,
    pub opened: Tick,
    pub map: Map,
    pub palette: Palette,
    pub terrain: Terrain,
    pub crowd: Crowd,
    pub characters: Vec<Character>,
    /// The parts of events that have happened and cannot again.
    pub spent: BTreeSet<Spent>,
    /// No picture of any character is wider or taller than this.
    pub largest_sprite: PixelSize,
    /// About how many cells and objects the changes to it have gone through. Scripts pay for those.
    pub work: u64,
    /// The cast by key, and the places in it that are free again.
    keys: FxHashMap<String, usize>,
    vacant: Vec<usize>,
    /// What the NPCs that scripts have added count for in storage.
    added_bytes: usize,
    /// What scripts have set, by layer, column and row.
    edits: BTreeMap<(usize, i32, i32), Option<TileRef>>,
    /// The labels of the map's parts, and what was saved about parts that it no longer has.
    unplaced: SavedMap,
    conditions: Conditions,
    /// The numbers of the objects by their name in lower case, once one has been asked for.
    names: OnceCell<FxHashMap<String, Vec<usize>>>,
    /// The same by their id.
    ids: OnceCell<FxHashMap<u32, usize>>,
    ai: AiState,
}

impl Zone {
    /// Loads a map as `saved` and the story have left it. The hero is not yet on it.
    /// With it come the scripts that were running there.
    pub(crate) fn open(
        path: &GamePath,
        mut saved: SavedMap,
        context: &mut Context,
    ) -> Result<(Self, Vec<SavedScript>)> {
        let mut zone = Self::open_empty(path, context)?;
        zone.restore_ground(&mut saved, context);
        zone.create_characters();
        zone.restore_characters(&saved, context);
        Ok((zone, saved.scripts))
    }

    /// A map as its file has it, with nobody on it.
    pub(crate) fn open_empty(path: &GamePath, context: &mut Context) -> Result<Self> {
        let (mut map, palette) = context.assets.map(path)?;
        map.apply_conditions(|condition| context.story.meets(condition));
        Ok(Self {
            path: path.clone(),
            opened: context.now,
            palette,
            terrain: Terrain::new(&map),
            crowd: Crowd::new(map.bounds),
            characters: Vec::new(),
            spent: BTreeSet::new(),
            unplaced: SavedMap::default(),
            largest_sprite: map.cell.0 * 2,
            work: 0,
            keys: FxHashMap::default(),
            vacant: Vec::new(),
            added_bytes: 0,
            edits: BTreeMap::new(),
            conditions: Conditions::new(&map),
            names: OnceCell::new(),
            ids: OnceCell::new(),
            ai: AiState::new(),
            map,
        })
    }

    pub(crate) fn events<'a>(&'a self, story: &'a Story) -> Events<'a> {
        Events { zone: self, story }
    }

    /// Makes what has an `if` come and go, after the flag or item `name` has changed, or any.
    pub(crate) fn refresh(&mut self, name: Option<&str>, context: &mut Context) {
        let mut areas = Vec::new();
        let mut characters = Vec::new();
        let mut has_layer_changed = false;
        for dependent in self.conditions.dependents(name) {
            self.work += 1;
            if !toggle(&mut self.map, dependent, context.story) {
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
                        characters.extend(self.keys.get(&key_of(&object.name, object.id)));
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
        let mut updated = FxHashSet::default();
        for number in characters {
            if updated.insert(number) {
                self.update_character(number, context);
            }
        }
    }

    /// Changes a cell of the tile layer called `layer`, for good. `location` is who asks.
    pub(crate) fn set_tile(
        &mut self,
        layer: &str,
        cell: Cell,
        tile: Option<(String, u32)>,
        location: &SourceLocation,
        context: &mut Context,
    ) -> Result<()> {
        self.work += (self.map.layers.len() + self.unplaced.labels.tilesets.len()) as u64;
        let named = self
            .map
            .tile_layers()
            .find(|(_, style, _)| style.name().to_lowercase() == layer.to_lowercase());
        let (number, ..) = named.ok_or_else(|| {
            let names = self.map.tile_layers().map(|(_, style, _)| style.name());
            location
                .problem(format!("the map has no tile layer {layer:?}{}", suggestion(layer, names)))
        })?;
        self.expect_cell(cell, location)?;
        let Some((name, id)) = tile else {
            return self.edit_tile(number, cell, None, context).map(drop);
        };
        let tile = TileRef { tileset: self.palette.number_of(&name, location)?, id };
        if self.edit_tile(number, cell, Some(tile), context)? {
            Ok(())
        } else {
            Err(location.problem(format!("tileset {name:?} has no tile {id}")))
        }
    }

    /// The same by numbers. It says whether there is such a tile.
    fn edit_tile(
        &mut self,
        number: usize,
        cell: Cell,
        new: Option<TileRef>,
        context: &mut Context,
    ) -> Result<bool> {
        let tile = match new {
            Some(TileRef { tileset, id }) => {
                self.palette.cut(tileset, id, &mut self.map, context.assets)?
            }
            None => Some(Tile::NONE),
        };
        let Some(tile) = tile else { return Ok(false) };
        if tile != Tile::NONE {
            let chip = &mut self.map.chips[tile.chip()];
            chip.exists = context.story.meets(&chip.traits.condition);
        }
        self.edits.insert((number, cell.x, cell.y), new);
        let old = self.map.set_tile(number, cell, tile);
        self.conditions.replace(&self.map, (number, cell), old, tile);
        let area = affected_cells(&self.map, (number, cell));
        self.work += self.terrain.update(&self.map, vec![area]);
        Ok(true)
    }

    pub(crate) fn stored_bytes(&self) -> usize {
        self.added_bytes + (self.edits.len() + self.unplaced.tiles.len()) * TILE_BYTES
    }

    pub(crate) fn expect_cell(&self, cell: Cell, location: &SourceLocation) -> Result<Cell> {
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
        if self.map.bounds.contains(cell) { Ok(cell) } else { Err(location.problem(outside())) }
    }

    /// The cell that `target` names, or with no target the map's start. `location` is who asks.
    pub(crate) fn locate(
        &self,
        target: Option<&WarpTarget>,
        location: &SourceLocation,
    ) -> Result<Cell> {
        let objects = || self.map.objects.iter();
        let cell = match target {
            None => return Ok(self.start()),
            Some(&WarpTarget::Cell(cell)) => cell,
            Some(&WarpTarget::Object(id)) => {
                let missing =
                    || location.problem(format!("{} has no object with the id {id}", self.path));
                self.object_by_id(id).ok_or_else(missing)?.shape.home(self.map.cell)
            }
            Some(WarpTarget::Named(name)) => {
                let index = self.names.get_or_init(|| {
                    let mut index = FxHashMap::<_, Vec<usize>>::default();
                    for (number, object) in objects().enumerate() {
                        index.entry(object.name.to_lowercase()).or_default().push(number);
                    }
                    index
                });
                let mut named = index
                    .get(&name.to_lowercase())
                    .into_iter()
                    .flatten()
                    .map(|&number| &self.map.objects[number]);
                let object = named
                    .clone()
                    .find(|object| object.exists)
                    .or(named.next())
                    // In JSON, an object reference in a class value is a bare number.
                    .or_else(|| self.object_by_id(name.parse().ok()?))
                    .ok_or_else(|| {
                        let hint = suggestion(name, objects().map(|object| object.name.as_str()));
                        location
                            .problem(format!("{} has no object called {name:?}{hint}", self.path))
                    })?;
                object.shape.home(self.map.cell)
            }
        };
        self.expect_cell(cell, location)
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
    pub(crate) fn start(&self) -> Cell {
        let marks =
            self.map.objects.iter().filter(|object| object.role == Role::Start && object.exists);
        let marked = marks
            .map(|object| object.shape.home(self.map.cell))
            .find(|&cell| self.map.bounds.contains(cell));
        marked.unwrap_or_else(|| {
            start::natural_start(&self.terrain, |cell| self.crowd.occupant(cell).is_none())
        })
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
    let own = lone(cell + terrain::cell_shift(&map.layers[layer].style, map.cell));
    map.cell.cells(pixels).union(&own)
}
