//! One LDtk layer's tiles as tile layers. LDtk puts any number of tiles at any pixel, each with an
//! opacity of its own, where a tile layer has one in each cell.

use crate::load::{Assets, Result, limits};
use crate::map::{
    Animation, Cell, Fit, Grid, Map, PixelBox, SourceLocation, Tile, TileGrid, Tiles, overlap,
    points,
};
use euclid::{Box2D, point2, vec2};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// A tile as LDtk places it.
pub(super) struct PlacedTile {
    pub tile: Tile,
    pub area: PixelBox,
    pub alpha: u8,
}

/// The last tile that was drawn in a cell: the number of its tile layer, and its own cell's row and column.
type Topmost = Option<(usize, [i32; 2])>;

pub(super) struct Stacker<'a> {
    pub map: &'a mut Map,
    pub assets: &'a mut Assets,
    location: &'a SourceLocation,
    layers: Vec<(TileGrid, BTreeSet<usize>)>,
    topmost: Grid<Topmost>,
    /// The chips that are moved, cut or faded: by the tile, its place and its visible part from its cell, and its alpha.
    variants: FxHashMap<(u32, PixelBox, PixelBox, u8), Tile>,
    /// How many cells all the tiles so far touch.
    cells: u64,
}

impl<'a> Stacker<'a> {
    pub(super) fn new(
        map: &'a mut Map,
        assets: &'a mut Assets,
        location: &'a SourceLocation,
    ) -> Self {
        Self {
            topmost: Grid::new(map.bounds),
            map,
            assets,
            location,
            layers: Vec::new(),
            variants: FxHashMap::default(),
            cells: 0,
        }
    }

    /// Adds a tile over all those so far. Whatever sticks out of the level is cut off, as LDtk does.
    pub(super) fn add(&mut self, placed: &PlacedTile) -> Result<()> {
        let visible = overlap(placed.area, self.map.extent);
        if visible.is_empty() || placed.tile.chip() == 0 {
            return Ok(());
        }
        let projection = self.map.projection;
        let cell = projection.cell_at(visible.to_f64().center());
        let touched = projection.cells(visible);
        self.cells += touched.to_i64().area() as u64;
        limits::TILE_OBJECT_CELLS.check(self.cells, self.location)?;
        // It can share a tile layer with a tile that it overlaps, if that one's cell is drawn first.
        let order = [cell.y, cell.x];
        let under = points(touched).filter_map(|at| self.topmost.get(at));
        let number =
            under.map(|(number, other)| number + usize::from(other >= order)).max().unwrap_or(0);
        for at in points(touched) {
            self.topmost.set(at, Some((number, order)));
        }
        if number == self.layers.len() {
            let count = self.map.layers.len() + number + 1;
            limits::LAYERS.check(count, self.location)?;
            limits::LAYER_CELLS
                .check(count as i64 * self.map.bounds.to_i64().area(), self.location)?;
            self.layers.push((TileGrid::new(self.map.bounds), BTreeSet::new()));
        }
        let tile = self.as_seen(placed, visible, cell)?;
        let (grid, chips) = &mut self.layers[number];
        grid.set(cell, tile);
        chips.insert(tile.chip());
        Ok(())
    }

    /// The tile that shows the `visible` part of `placed` from `cell`.
    fn as_seen(&mut self, placed: &PlacedTile, visible: PixelBox, cell: Cell) -> Result<Tile> {
        let own = self.map.projection.box_of(cell);
        if placed.area == own && visible == own && placed.alpha == u8::MAX {
            return Ok(placed.tile);
        }
        let to_cell = -own.min.to_vector();
        let key = (
            placed.tile.0,
            placed.area.translate(to_cell),
            visible.translate(to_cell),
            placed.alpha,
        );
        if let Some(&known) = self.variants.get(&key) {
            return Ok(known);
        }
        // The part of the picture that shows, before it is flipped.
        let before = visible.min - placed.area.min;
        let after = placed.area.max - visible.max;
        let skipped =
            |flip: u32, before: i32, after: i32| if placed.tile.has(flip) { after } else { before };
        let corner = point2(
            skipped(Tile::FLIP_X, before.x, after.x),
            skipped(Tile::FLIP_Y, before.y, after.y),
        );
        let chip = self.map.chip(placed.tile);
        let whole = chip.animation.at(0);
        let mut picture = whole
            .part(Box2D::from_origin_and_size(corner, visible.size().cast_unit()))
            .unwrap_or_else(|| whole.clone());
        if placed.alpha < u8::MAX {
            self.assets.count_drawn_pixels(picture.size().to_u64().area(), self.location)?;
            picture = picture.faded(placed.alpha);
        }
        let size = visible.size().to_f64();
        let offset = vec2(visible.min.x - own.min.x, visible.max.y - own.max.y).to_f64();
        let variant =
            chip.redrawn(Animation::still(picture), Fit { size, offset, keep_aspect: false }, size);
        let tile = Tile(self.map.add_chip(variant).0 | placed.tile.0 & Tile::FLIPS);
        self.variants.insert(key, tile);
        Ok(tile)
    }

    /// The tile layers, from the bottom up. There is at least one.
    pub(super) fn finish(mut self) -> Vec<Tiles> {
        if self.layers.is_empty() {
            self.layers.push((TileGrid::new(self.map.bounds), BTreeSet::new()));
        }
        self.layers
            .into_iter()
            .map(|(grid, chips)| Tiles::new(grid, chips.into_iter().collect(), self.map))
            .collect()
    }
}
