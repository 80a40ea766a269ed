//! Lays the ground of one tile layer.

use super::terrain::cell_shift;
use super::walls;
use crate::map::GROUND_LEVEL;
use crate::map::overlap;
use crate::map::{
    Cell, CellBox, GroundFlags, GroundGrid, Map, Rules, Style, Tile, Tiles, barriers,
};
use crate::map::{Cells, Chip};
use euclid::Vector2D;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Rules for some `columns` of one row.
struct RowRules {
    y: i32,
    columns: Range<i32>,
    rules: Rules,
}

pub(super) struct TileGround<'a> {
    map: &'a Map,
    style: &'a Style,
    tiles: &'a Tiles,
    /// The only cells that are written.
    area: CellBox,
    /// How many cells the layer is offset by.
    shift: Vector2D<i32, Cells>,
    /// What the collision shapes of each tile do, when it is in this cell near the origin.
    known: FxHashMap<(u32, Cell), Vec<RowRules>>,
}

impl<'a> TileGround<'a> {
    pub(super) fn new(map: &'a Map, style: &'a Style, tiles: &'a Tiles, area: CellBox) -> Self {
        Self {
            map,
            style,
            tiles,
            area,
            shift: cell_shift(style, map.projection),
            known: FxHashMap::default(),
        }
    }

    /// Lays the tiles that are in `cells`.
    pub(super) fn lay(&mut self, cells: CellBox, ground: &mut GroundGrid) {
        let Self { map, style, tiles, area, shift, .. } = *self;
        tiles.grid.each(overlap(cells, area.translate(-shift)), |cell, tile| {
            ground.lay(cell + shift, rules_of(map.chip(tile), style, map));
        });
        tiles.grid.each(cells, |cell, tile| self.lay_shapes(cell, tile, ground));
    }

    /// Lays all of them.
    pub(super) fn lay_all(&mut self, ground: &mut GroundGrid) {
        let Self { map, style, tiles, shift, .. } = *self;
        let rules = |tile: Tile| rules_of(map.chip(tile), style, map);
        if tiles.grid.has_any(|tile| rules(tile) != Rules::default()) {
            ground.combine(&tiles.grid, shift, |under, tile| under.under(rules(tile)));
        }
        tiles.grid.each_wanted(
            |tile| walls::has_shapes(map.chip(tile), style),
            |cell, tile| self.lay_shapes(cell, tile, ground),
        );
    }

    fn lay_shapes(&mut self, cell: Cell, tile: Tile, ground: &mut GroundGrid) {
        let Self { map, style, tiles, area, .. } = *self;
        if !map.chip(tile).exists || !walls::has_shapes(map.chip(tile), style) {
            return;
        }
        let twin = map.projection.twin_at_origin(cell);
        let rows = self.known.entry((tile.0, twin)).or_insert_with(|| {
            let size = map.bounds.size();
            let reach = CellBox::zero().inflate(size.width + 1, size.height + 1);
            let mut rows = Vec::new();
            for (footprint, rules) in barriers(
                &walls::tile_shapes(map, style, tiles, twin, tile),
                &map.topology().unlooped(),
                reach,
            ) {
                for y in footprint.bounds.y_range() {
                    footprint.each_span(y, reach.x_range(), |columns| {
                        rows.push(RowRules { y, columns, rules })
                    });
                }
            }
            rows
        });
        let shift = cell - twin;
        for RowRules { y, columns, rules } in
            rows.iter().filter(|row| area.y_range().contains(&(row.y + shift.y)))
        {
            let columns =
                (columns.start + shift.x).max(area.min.x)..(columns.end + shift.x).min(area.max.x);
            ground.lay_row(y + shift.y, columns, *rules);
        }
    }
}

#[inline]
fn rules_of(chip: &Chip, style: &Style, map: &Map) -> Rules {
    if !chip.exists {
        return Rules::default();
    }
    let marks_floor =
        if style.level == GROUND_LEVEL { map.infinite } else { !chip.is_overhead(style) };
    let rules = walls::tile_rules(chip, style);
    if marks_floor { rules.then(Rules::only(GroundFlags::PAINTED)) } else { rules }
}
