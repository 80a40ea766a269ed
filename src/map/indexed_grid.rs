//! A grid of large values, few of which differ, in about a byte a cell.

use super::{Cell, CellBox, Grid};
use super::{Cells, overlap};
use euclid::Vector2D;
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::ops::Range;

/// How many values, beside the default, the first byte of a cell tells apart.
const LOW: u32 = u8::MAX as u32;

/// Each cell holds the number of its value. The default is number 0.
#[derive(Clone)]
pub(crate) struct IndexedGrid<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u32>,
    /// It is zero only where the value is the default.
    low: Grid<u8>,
    /// The further bytes, as many as there are values for, the least first.
    high: Vec<Grid<u8>>,
}

impl<T: Copy + Default + Eq + Hash> IndexedGrid<T> {
    pub(crate) fn new(bounds: CellBox) -> Self {
        Self {
            values: vec![T::default()],
            numbers: FxHashMap::from_iter([(T::default(), 0)]),
            low: Grid::new(bounds),
            high: Vec::new(),
        }
    }

    /// The same grid with room for all of `bounds`.
    pub(crate) fn widened(&self, bounds: CellBox) -> Self {
        let high = self.high.iter().map(|bytes| bytes.widened(bounds)).collect();
        Self {
            values: self.values.clone(),
            numbers: self.numbers.clone(),
            low: self.low.widened(bounds),
            high,
        }
    }

    pub(crate) fn bounds(&self) -> CellBox {
        self.low.bounds()
    }

    /// Disjoint boxes outside which every cell holds the default.
    pub(crate) fn written(&self) -> &[CellBox] {
        self.low.written()
    }

    /// Whether no cell of `area` holds the default.
    pub(crate) fn fills(&self, area: CellBox) -> bool {
        self.bounds() == area && self.low.is_full()
    }

    #[inline(always)]
    pub(crate) fn get(&self, cell: Cell) -> T {
        self.value(cell, self.low.get(cell))
    }

    #[inline(always)]
    fn value(&self, cell: Cell, low: u8) -> T {
        self.values[(u32::from(low) + self.high_at(cell) * LOW) as usize]
    }

    #[inline(always)]
    fn high_at(&self, cell: Cell) -> u32 {
        self.high.iter().rev().fold(0, |high, bytes| high << u8::BITS | u32::from(bytes.get(cell)))
    }

    /// The number by which it knows `value`.
    #[inline]
    pub(crate) fn number_of(&mut self, value: T) -> u32 {
        *self.numbers.entry(value).or_insert_with(|| {
            self.values.push(value);
            let number = self.values.len() as u32 - 1;
            if u64::from(high_part(number)) >> (u8::BITS as usize * self.high.len()) > 0 {
                self.high.push(Grid::new(self.low.bounds()));
            }
            number
        })
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, value: T) {
        let number = self.number_of(value);
        self.low.set(cell, low_part(number));
        for (place, bytes) in self.high.iter_mut().enumerate() {
            bytes.set(cell, high_part(number).to_le_bytes()[place]);
        }
    }

    /// Gives the cells from `first` rightward the values with these `numbers`.
    pub(crate) fn set_numbers(&mut self, first: Cell, numbers: &[u32]) {
        if self.high.is_empty() {
            return self.low.set_row(first, numbers, |number| number as u8);
        }
        self.low.set_row(first, numbers, low_part);
        for (place, bytes) in self.high.iter_mut().enumerate() {
            bytes.set_row(first, numbers, |number| high_part(number).to_le_bytes()[place]);
        }
    }

    /// Replaces each value among the `columns` of row `y` with what `change` makes of it.
    pub(crate) fn update_row(&mut self, y: i32, columns: Range<i32>, change: impl Fn(T) -> T) {
        let mut x = columns.start.max(self.bounds().min.x);
        let end = columns.end.min(self.bounds().max.x);
        while x < end && self.bounds().y_range().contains(&y) {
            let (stretch, old) = self.stretch_from(Cell::new(x, y));
            let changed = x..stretch.end.min(end);
            x = changed.end;
            let number = self.number_of(change(old));
            self.low.fill_row(y, changed.clone(), low_part(number));
            for (place, bytes) in self.high.iter_mut().enumerate() {
                bytes.fill_row(y, changed.clone(), high_part(number).to_le_bytes()[place]);
            }
        }
    }

    /// Replaces each value with what `change` makes of it and of the value that `other` has `shift` cells before it,
    /// wherever that is not the default.
    pub(crate) fn combine<U: Copy + Default + Eq + Hash>(
        &mut self,
        other: &IndexedGrid<U>,
        shift: Vector2D<i32, Cells>,
        change: impl Fn(T, U) -> T,
    ) {
        const UNKNOWN: u32 = u32::MAX;
        // What the commonest pairs of numbers come to. A small grid has too few cells to pay for more.
        let side = if other.written().len() < 64 { 16 } else { 256 };
        let mut known = vec![UNKNOWN; side * side];
        let [mut own, mut others] = [Vec::new(), Vec::new()];
        for area in other.written() {
            let area = overlap(area.translate(shift), self.bounds());
            for first in area.y_range().map(|y| Cell::new(area.min.x, y)) {
                self.read_numbers(first, area.width(), &mut own);
                other.read_numbers(first - shift, area.width(), &mut others);
                for (number, &other_number) in own.iter_mut().zip(&others) {
                    let pair = [*number as usize, other_number as usize];
                    let entry = (pair[0].max(pair[1]) < side).then_some(pair[0] * side + pair[1]);
                    let mut result = entry.map_or(UNKNOWN, |entry| known[entry]);
                    if result == UNKNOWN {
                        let old = self.values[pair[0]];
                        result = self.number_of(if other_number == 0 {
                            old
                        } else {
                            change(old, other.values[pair[1]])
                        });
                        if let Some(entry) = entry {
                            known[entry] = result;
                        }
                    }
                    *number = result;
                }
                self.set_numbers(first, &own);
            }
        }
    }

    /// Gives the `numbers` of so many cells from `first` rightward.
    fn read_numbers(&self, first: Cell, count: i32, numbers: &mut Vec<u32>) {
        numbers.clear();
        let end = first.x + count;
        while first.x + (numbers.len() as i32) < end {
            let x = first.x + numbers.len() as i32;
            let row = self.low.row_from(Cell::new(x, first.y));
            numbers.extend(row.iter().take((end - x) as usize).map(|&low| u32::from(low)));
        }
        if !self.high.is_empty() {
            for (x, number) in (first.x..).zip(numbers) {
                *number += self.high_at(Cell::new(x, first.y)) * LOW;
            }
        }
    }

    /// Whether any value that it has held `is_wanted`.
    pub(crate) fn has_any(&self, is_wanted: impl Fn(T) -> bool) -> bool {
        self.values[1..].iter().copied().any(is_wanted)
    }

    /// Stores equal chunks once, of those written since the last call.
    pub(crate) fn share_chunks(&mut self) {
        for bytes in self.high.iter_mut().chain([&mut self.low]) {
            bytes.share_chunks();
        }
    }

    /// Visits the cells of `area` that do not hold the default, in reading order.
    #[inline]
    pub(crate) fn each(&self, area: CellBox, mut visit: impl FnMut(Cell, T)) {
        self.low.each(area, |cell, low| visit(cell, self.value(cell, low)));
    }

    /// Visits all the cells whose value `is_wanted`, and perhaps others that do not hold the default.
    pub(crate) fn each_wanted(
        &self,
        is_wanted: impl Fn(T) -> bool,
        mut visit: impl FnMut(Cell, T),
    ) {
        let mut wanted = [false; 1 << u8::BITS];
        for (number, &value) in (0..).zip(&self.values).skip(1) {
            wanted[usize::from(low_part(number))] |= is_wanted(value);
        }
        for &area in self.written().iter().filter(|_| wanted.contains(&true)) {
            self.low.each_where(
                area,
                |low| wanted[usize::from(low)],
                |cell, low| visit(cell, self.value(cell, low)),
            );
        }
    }

    /// The `columns` of row `y`, which are within the bounds, as stretches that each hold one value.
    pub(crate) fn stretches(
        &self,
        y: i32,
        Range { start, end }: Range<i32>,
    ) -> impl Iterator<Item = (Range<i32>, T)> {
        let from = move |x: i32| {
            let (columns, value) = (x < end).then(|| self.stretch_from(Cell::new(x, y)))?;
            Some((x..columns.end.min(end), value))
        };
        std::iter::successors(from(start), move |(columns, _)| from(columns.end))
    }

    #[inline]
    fn stretch_from(&self, first: Cell) -> (Range<i32>, T) {
        let end = self
            .high
            .iter()
            .fold(self.low.stretch_end(first), |end, bytes| end.min(bytes.stretch_end(first)));
        (first.x..end, self.get(first))
    }
}

#[inline]
fn high_part(number: u32) -> u32 {
    number.saturating_sub(1) / LOW
}

#[inline]
fn low_part(number: u32) -> u8 {
    (number - high_part(number) * LOW) as u8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::points;
    use proptest::prelude::*;
    use std::collections::HashMap;

    proptest! {
        #![proptest_config(crate::fixtures::seeded(48))]

        #[test]
        fn every_cell_reads_back_as_it_was_set(
            kinds in prop_oneof![Just(3_u32), Just(256), Just(70_000)],
            edits in prop::collection::vec((-80..80, -40..40, 0..70, any::<u32>(), any::<bool>()), 1..30),
        ) {
            let bounds = CellBox::new(Cell::new(-70, -35), Cell::new(70, 35));
            let mut grid = IndexedGrid::new(bounds);
            let numbers: Vec<u32> = (0..kinds).map(|value| grid.number_of(value)).collect();
            let mut expected = HashMap::new();
            for y in bounds.y_range() {
                let row: Vec<u32> = bounds.x_range().map(|x| (x & 7) as u32 * (kinds - 1) / 7).collect();
                expected.extend(bounds.x_range().map(|x| Cell::new(x, y)).zip(row.iter().copied()));
                grid.set_numbers(Cell::new(bounds.min.x, y), &row.iter().map(|&value| numbers[value as usize]).collect::<Vec<_>>());
            }
            for (x, y, length, value, shares) in edits {
                if shares {
                    grid.share_chunks();
                }
                grid.update_row(y, x..x + length, |old| (old + 1) % kinds);
                for x in x..x + length {
                    expected.entry(Cell::new(x, y)).and_modify(|old| *old = (*old + 1) % kinds);
                }
                grid.set(Cell::new(y, x), value % kinds);
                expected.entry(Cell::new(y, x)).and_modify(|old| *old = value % kinds);
            }
            prop_assert!(points(bounds).all(|cell| grid.get(cell) == expected[&cell]));
            for (columns, value) in grid.stretches(0, -50..60) {
                prop_assert!(columns.into_iter().all(|x| expected[&Cell::new(x, 0)] == value));
            }
        }
    }
}
