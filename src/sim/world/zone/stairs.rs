//! The cells that put whoever enters them on a level.

use super::terrain::{cell_shift, walked_layers};
use crate::map::{Cell, CellBox, Footprint, Grid, Map, Object, Role, Traits};

/// The level that each cell leads to. A map with only the ground has no grid.
pub(super) struct Stairs(Option<Grid<Option<u8>>>);

impl Stairs {
    pub(super) fn new(map: &Map) -> Self {
        Self((map.levels > 1).then(|| Grid::new(map.bounds)))
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Option<u8> {
        self.0.as_ref()?.get(cell)
    }

    /// Works out `area` afresh from its tiles and the `objects` near it, and gives the stairs in it.
    pub(super) fn update<'a>(
        &mut self,
        map: &Map,
        objects: impl Iterator<Item = &'a Object>,
        area: CellBox,
    ) -> Vec<(Cell, u8)> {
        let Some(grid) = &mut self.0 else { return Vec::new() };
        for y in area.y_range() {
            grid.fill_row(y, area.x_range(), None);
        }
        // A script may have added a tile that leads higher than the map goes.
        let target = |traits: &Traits| traits.to_level.filter(|&level| level < map.levels);
        for (_, style, tiles) in walked_layers(map) {
            let shift = cell_shift(style, map.projection);
            tiles.grid.each(area.translate(-shift), |cell, tile| {
                if let Some(level) =
                    target(&map.chip(tile).traits).filter(|_| map.chip(tile).exists)
                {
                    grid.set(cell + shift, Some(level));
                }
            });
        }
        for object in objects.filter(|object| !matches!(object.role, Role::Npc(_))) {
            let Some(level) = target(&object.traits) else { continue };
            let footprint = Footprint::or_home(&object.shape, map.projection, map.bounds);
            for y in area.y_range().filter(|y| footprint.bounds.y_range().contains(y)) {
                footprint
                    .each_span(y, area.x_range(), |columns| grid.fill_row(y, columns, Some(level)));
            }
        }
        let mut stairs = Vec::new();
        grid.each(area, |cell, level| stairs.extend(level.map(|level| (cell, level))));
        stairs
    }
}
