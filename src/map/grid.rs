//! A value for every cell, stored only where something has been written.

use super::{Cell, CellBox, blocks, overlap};
use euclid::{Box2D, point2, vec2};
use std::ops::Range;

/// The side of a chunk, in cells.
const SIDE: i32 = 32;
const AREA: usize = (SIDE * SIDE) as usize;

enum Chunks {}

/// Cells outside the bounds read as the default and cannot be written.
#[derive(Clone)]
pub(crate) struct Grid<T> {
    bounds: CellBox,
    span: Box2D<i32, Chunks>,
    /// For each chunk of `span`, its number in `values`. Number 0 is blank and shared.
    directory: Vec<u32>,
    values: Vec<T>,
    written: Vec<CellBox>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub(crate) fn new(bounds: CellBox) -> Self {
        let span = blocks(bounds, SIDE, SIDE);
        Self {
            bounds,
            span,
            directory: vec![0; span.area() as usize],
            values: vec![T::default(); AREA],
            written: Vec::new(),
        }
    }

    /// Empties the grid and gives it new bounds, keeping its memory.
    pub(crate) fn reset(&mut self, bounds: CellBox) {
        self.bounds = bounds;
        self.span = blocks(bounds, SIDE, SIDE);
        self.directory.clear();
        self.directory.resize(self.span.area() as usize, 0);
        self.values.truncate(AREA);
        self.written.clear();
    }

    /// The same grid with room for all of `bounds`.
    pub(crate) fn widened(&self, bounds: CellBox) -> Self {
        let mut wider = Self::new(self.bounds.union(&bounds));
        for &area in &self.written {
            self.each(area, |cell, value| wider.set(cell, value));
        }
        wider
    }

    pub(crate) fn bounds(&self) -> CellBox {
        self.bounds
    }

    #[inline]
    pub(crate) fn get(&self, cell: Cell) -> T {
        if !self.bounds.contains(cell) {
            return T::default();
        }
        self.values[self.directory[self.entry(cell)] as usize * AREA + within(cell)]
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: Cell, value: T) {
        if !self.bounds.contains(cell) {
            return;
        }
        let chunk = match self.directory[self.entry(cell)] {
            0 if value == T::default() => return,
            0 => self.allocate(cell),
            chunk => chunk,
        };
        self.values[chunk as usize * AREA + within(cell)] = value;
    }

    /// Sets the cells from `first` rightward to what `convert` makes of `items`.
    #[inline]
    pub(crate) fn set_row<I: Copy>(&mut self, first: Cell, items: &[I], convert: impl Fn(I) -> T) {
        let row = overlap(Box2D::new(first, first + vec2(items.len() as i32, 1)), self.bounds);
        let mut x = row.min.x;
        while x < row.max.x {
            let start = point2(x, first.y);
            let end = row.max.x.min((x | (SIDE - 1)) + 1);
            let values = items[(x - first.x) as usize..(end - first.x) as usize]
                .iter()
                .map(|&item| convert(item));
            x = end;
            let chunk = match self.directory[self.entry(start)] {
                0 if values.clone().all(|value| value == T::default()) => continue,
                0 => self.allocate(start),
                chunk => chunk,
            };
            for (cell, value) in
                self.values[chunk as usize * AREA + within(start)..].iter_mut().zip(values)
            {
                *cell = value;
            }
        }
    }

    /// Replaces each value among the `columns` of row `y` with what `change` makes of it.
    pub(crate) fn update_row(
        &mut self,
        y: i32,
        columns: Range<i32>,
        mut change: impl FnMut(T) -> T,
    ) {
        let row =
            overlap(Box2D::new(point2(columns.start, y), point2(columns.end, y + 1)), self.bounds);
        let mut x = row.min.x;
        while x < row.max.x {
            let start = point2(x, y);
            let end = row.max.x.min((x | (SIDE - 1)) + 1);
            x = end;
            let chunk = match self.directory[self.entry(start)] {
                0 if change(T::default()) == T::default() => continue,
                0 => self.allocate(start),
                chunk => chunk,
            };
            for value in &mut self.values[chunk as usize * AREA + within(start)..]
                [..(end - start.x) as usize]
            {
                *value = change(*value);
            }
        }
    }

    /// Visits the cells of `area` that do not hold the default, in reading order.
    #[inline]
    pub(crate) fn each(&self, area: CellBox, mut visit: impl FnMut(Cell, T)) {
        let area = overlap(area, self.bounds);
        for y in area.y_range() {
            let mut x = area.min.x;
            while x < area.max.x {
                let first = point2(x, y);
                let end = area.max.x.min((x | (SIDE - 1)) + 1);
                let chunk = self.directory[self.entry(first)] as usize;
                if chunk != 0 {
                    let row = &self.values[chunk * AREA + within(first)..];
                    for (x, &value) in (x..end).zip(row) {
                        if value != T::default() {
                            visit(point2(x, y), value);
                        }
                    }
                }
                x = end;
            }
        }
    }

    /// Row `y`, which is within the bounds, as stretches of columns that each hold one value.
    pub(crate) fn stretches(&self, y: i32) -> impl Iterator<Item = (Range<i32>, T)> {
        let mut x = self.bounds.min.x;
        std::iter::from_fn(move || {
            let first = point2(x, y);
            let end = self.bounds.max.x.min((x | (SIDE - 1)) + 1);
            let chunk = (x < end).then(|| self.directory[self.entry(first)] as usize)?;
            let row = &self.values[chunk * AREA + within(first)..][..(end - x) as usize];
            x += if chunk == 0 {
                row.len()
            } else {
                row.iter().take_while(|&&value| value == row[0]).count()
            } as i32;
            Some((first.x..x, row[0]))
        })
    }

    /// Whether no cell holds the default.
    pub(crate) fn is_full(&self) -> bool {
        let filled = self.values.iter().filter(|&&value| value != T::default()).count();
        filled as i64 == self.bounds.to_i64().area()
    }

    /// Disjoint boxes outside which every cell holds the default.
    pub(crate) fn written(&self) -> &[CellBox] {
        &self.written
    }

    #[inline]
    fn entry(&self, cell: Cell) -> usize {
        let x = cell.x.div_euclid(SIDE) - self.span.min.x;
        let y = cell.y.div_euclid(SIDE) - self.span.min.y;
        (y * self.span.width() + x) as usize
    }

    #[cold]
    fn allocate(&mut self, cell: Cell) -> u32 {
        let corner = point2(cell.x & !(SIDE - 1), cell.y & !(SIDE - 1));
        self.written.push(overlap(Box2D::new(corner, corner + vec2(SIDE, SIDE)), self.bounds));
        self.values.resize(self.values.len() + AREA, T::default());
        let entry = self.entry(cell);
        self.directory[entry] = self.written.len() as u32;
        self.directory[entry]
    }
}

#[inline]
fn within(cell: Cell) -> usize {
    ((cell.y & (SIDE - 1)) * SIDE + (cell.x & (SIDE - 1))) as usize
}
