//! Finds what has an `if` by the names in it, so that a flag costs only what depends on it.

use crate::map::{Cell, Condition, Map, Tile};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// Something that has an `if`, by its number in the map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependent {
    Layer(usize),
    Chip(usize),
    Object(usize),
}

/// A tile layer's number, and a cell of it.
pub(super) type LayerCell = (usize, Cell);

#[derive(Default)]
pub(super) struct Conditions {
    by_name: FxHashMap<String, Vec<Dependent>>,
    /// Where each chip that has an `if` is placed.
    placed: FxHashMap<usize, FxHashSet<LayerCell>>,
    /// The tiles that wait for the hero's arrival, by layer, row and column.
    arrivals: BTreeSet<(usize, i32, i32)>,
    /// How many of the map's chips are listed. Scripts add more.
    chips_listed: usize,
}

impl Conditions {
    pub(super) fn new(map: &Map) -> Self {
        let mut conditions = Self::default();
        for (number, layer) in map.layers.iter().enumerate() {
            conditions.list(&layer.style.traits.condition, Dependent::Layer(number));
        }
        for (number, object) in map.objects.iter().enumerate() {
            conditions.list(&object.traits.condition, Dependent::Object(number));
        }
        conditions.list_new_chips(map);
        if map
            .chips
            .iter()
            .any(|chip| chip.traits.awaits_arrival() || !chip.traits.condition.is_empty())
        {
            for (layer, _, tiles) in map.tile_layers() {
                for &area in tiles.grid.written() {
                    tiles
                        .grid
                        .each(area, |cell, tile| conditions.location(map, (layer, cell), tile));
                }
            }
        }
        conditions
    }

    /// Takes note that the `old` tile on a cell has given way to a `new` one.
    pub(super) fn replace(&mut self, map: &Map, (layer, cell): LayerCell, old: Tile, new: Tile) {
        self.list_new_chips(map);
        if let Some(cells) = self.placed.get_mut(&old.chip()) {
            cells.remove(&(layer, cell));
        }
        self.arrivals.remove(&(layer, cell.y, cell.x));
        self.location(map, (layer, cell), new);
    }

    /// What depends on the flag or item `name`, or with no name on any.
    pub(super) fn dependents(&self, name: Option<&str>) -> BTreeSet<Dependent> {
        match name {
            Some(name) => self.by_name.get(name).into_iter().flatten().copied().collect(),
            None => self.by_name.values().flatten().copied().collect(),
        }
    }

    pub(super) fn cells_of(&self, chip: usize) -> impl Iterator<Item = LayerCell> {
        self.placed.get(&chip).into_iter().flatten().copied()
    }

    pub(super) fn arrivals(&self) -> impl Iterator<Item = LayerCell> {
        self.arrivals.iter().map(|&(layer, y, x)| (layer, Cell::new(x, y)))
    }

    fn list(&mut self, condition: &[Condition], dependent: Dependent) {
        for part in condition {
            self.by_name.entry(part.name.clone()).or_default().push(dependent);
        }
    }

    fn list_new_chips(&mut self, map: &Map) {
        for number in self.chips_listed..map.chips.len() {
            self.list(&map.chips[number].traits.condition, Dependent::Chip(number));
        }
        self.chips_listed = map.chips.len();
    }

    fn location(&mut self, map: &Map, (layer, cell): LayerCell, tile: Tile) {
        let traits = &map.chip(tile).traits;
        if !traits.condition.is_empty() {
            self.placed.entry(tile.chip()).or_default().insert((layer, cell));
        }
        if traits.awaits_arrival() {
            self.arrivals.insert((layer, cell.y, cell.x));
        }
    }
}
