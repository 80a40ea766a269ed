//! The tiles of one layer, in two bytes a cell.

use super::{Cell, CellBox, Grid, Tile};

/// How many chips the low half of a cell tells apart. Zero is no tile, and three bits are flips.
const LOW: u32 = (1 << 13) - 1;

/// A tile for every cell. The high half of a cell is zero, and so is not stored, in any map
/// with fewer than [`LOW`] chips.
#[derive(Clone)]
pub(crate) struct TileGrid {
    low: Grid<u16>,
    high: Box<Grid<u16>>,
}

impl TileGrid {
    pub(crate) fn new(bounds: CellBox) -> Self {
        Self { low: Grid::new(bounds), high: Box::new(Grid::new(bounds)) }
    }

    /// The same grid with room for all of `bounds`.
    pub(crate) fn widened(&self, bounds: CellBox) -> Self {
        Self { low: self.low.widened(bounds), high: Box::new(self.high.widened(bounds)) }
    }

    pub(crate) fn bounds(&self) -> CellBox {
        self.low.bounds()
    }

    /// Disjoint boxes outside which there is no tile.
    pub(crate) fn written(&self) -> &[CellBox] {
        self.low.written()
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> Tile {
        self.whole(cell, self.low.get(cell))
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        self.set_row(cell, &[tile]);
    }

    /// Sets the cells from `first` rightward.
    pub(crate) fn set_row(&mut self, first: Cell, tiles: &[Tile]) {
        let high = |tile: Tile| (tile.chip() as u32).saturating_sub(1) / LOW;
        if self.high.written().is_empty()
            && tiles.iter().fold(0, |most, tile| most.max(tile.chip() as u32)) <= LOW
        {
            return self.low.set_row(first, tiles, |tile| (tile.0 & LOW | tile.0 >> 16) as u16);
        }
        self.low.set_row(first, tiles, |tile| {
            (tile.chip() as u32 - high(tile) * LOW) as u16 | ((tile.0 & Tile::FLIPS) >> 16) as u16
        });
        self.high.set_row(first, tiles, |tile| high(tile) as u16);
    }

    /// Whether every cell of `area` has a tile.
    pub(crate) fn fills(&self, area: CellBox) -> bool {
        self.bounds() == area && self.low.is_full()
    }

    /// Visits the tiles of `area`, in reading order.
    #[inline]
    pub(crate) fn each(&self, area: CellBox, mut visit: impl FnMut(Cell, Tile)) {
        self.low.each(area, |cell, low| visit(cell, self.whole(cell, low)));
    }

    #[inline]
    fn whole(&self, cell: Cell, low: u16) -> Tile {
        let high = if self.high.written().is_empty() { 0 } else { u32::from(self.high.get(cell)) };
        Tile((u32::from(low) << 16 & Tile::FLIPS) | ((u32::from(low) & LOW) + high * LOW))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::fixtures::seeded(64))]

        #[test]
        fn every_tile_reads_back_as_it_was_set(row in prop::collection::vec((prop_oneof![0..3_u32, 8189..8194_u32, 1..Tile::NUMBER], 0..8_u32), 1..80)) {
            let tiles: Vec<Tile> = row.iter().map(|&(chip, flips)| Tile(if chip == 0 { 0 } else { chip | flips << 29 })).collect();
            let mut grid = TileGrid::new(CellBox::new(Cell::new(-40, -1), Cell::new(40, 1)));
            grid.set_row(Cell::new(-40, -1), &tiles);
            for (x, &tile) in (-40..).zip(&tiles) {
                grid.set(Cell::new(x, 0), tile);
                prop_assert_eq!([-1, 0].map(|y| grid.get(Cell::new(x, y))), [tile; 2]);
            }
        }
    }
}
