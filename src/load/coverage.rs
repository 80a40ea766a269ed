//! Refuses a map whose objects or tiles, each within the limits, together cover too much.

use super::{Result, limits};
use crate::map::{
    CellBox, Chip, GroundFlags, Map, Outline, Role, Shape, SourceLocation, follows_grid, overlap,
};

/// A tile that reaches no more cells than this is not counted.
const ORDINARY_TILE: u64 = 256;

/// Following an outline through one cell is about as much work as filling so many rows.
const OUTLINE_COST: u64 = 4;

pub(super) fn check(map: &Map, location: &SourceLocation) -> Result<()> {
    let on_map = |cells: CellBox| overlap(cells, map.bounds).to_i64();
    let mut rows = 0;
    let mut cells = 0;
    let mut pictured = 0;
    for object in &map.objects {
        let mut add = |shape: &Shape, is_wall: bool| {
            let span = on_map(shape.span(map.projection));
            // On staggered cells, each cell of a row is tried by itself.
            let row_cost = if map.projection.flattened().1.is_orthogonal() {
                1
            } else {
                1 + span.width() as u64 / 16
            };
            rows += (span.height() as u64 + 1) * row_cost * shape.outline.complexity();
            // An outline is followed cell by cell, to find the sides that it closes.
            if is_wall
                && !(matches!(shape.outline, Outline::Rectangle(_))
                    && follows_grid(shape, map.projection))
            {
                let size = map.projection.size.0.to_f64().to_vector();
                let lengths = shape
                    .edge()
                    .windows(2)
                    .map(|ends| (ends[1] - ends[0]).component_div(size).length())
                    .collect::<Vec<_>>();
                let longest = (span.width() + span.height()) as f64;
                rows += lengths.iter().map(|length| length.min(longest)).sum::<f64>() as u64
                    * OUTLINE_COST;
            }
            cells += span.area();
            limits::OBJECT_ROWS.check(rows, location)
        };
        add(
            &object.shape,
            object.role == Role::Fence || object.traits.rules.sets(GroundFlags::SOLID),
        )?;
        if let Some(stamp) = &object.stamp {
            let chip = map.chip(stamp.tile);
            for shape in &chip.shapes {
                add(&shape.moved(&stamp.placement.with_source()), true)?;
            }
            pictured += on_map(map.projection.cells(stamp.area(chip))).area();
        }
    }
    limits::TILE_OBJECT_CELLS.check(pictured, location)?;
    // An infinite map may be wider than any other only as long as it is mostly empty.
    limits::MAP_CELLS.check(cells.min(map.bounds.to_i64().area()), location)?;

    let costs: Vec<u64> = map.chips.iter().map(|chip| cells_reached(chip, map)).collect();
    let mut total = 0_u64;
    if costs.iter().any(|&cost| cost > ORDINARY_TILE) {
        for (_, _, tiles) in map.tile_layers() {
            for &area in tiles.grid.written() {
                tiles.grid.each(area, |_, tile| {
                    total = total.saturating_add(costs[tile.chip()].saturating_sub(ORDINARY_TILE));
                });
            }
        }
    }
    limits::LARGE_TILE_CELLS.check(total, location)
}

/// The cells under a chip's picture, and under each of its collision shapes.
fn cells_reached(chip: &Chip, map: &Map) -> u64 {
    let count = |cells: CellBox| cells.to_i64().area().min(map.bounds.to_i64().area()) as u64;
    let shapes = chip
        .shapes
        .iter()
        .map(|shape| count(shape.span(map.projection)) * shape.outline.complexity());
    shapes.fold(count(map.projection.cells(chip.reach())), u64::saturating_add)
}
