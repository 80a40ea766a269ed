//! A value for every cell, stored only where something has been written.

use super::{Cell, CellBox, blocks, overlap};
use euclid::{Box2D, point2, vec2};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;
use std::ops::Range;

/// The side of a chunk, in cells.
pub(crate) const CHUNK_SIDE: i32 = 32;
const AREA: usize = (CHUNK_SIDE * CHUNK_SIDE) as usize;

enum Chunks {}

/// Cells outside the bounds read as the default and cannot be written.
#[derive(Clone)]
pub(crate) struct Grid<T> {
    bounds: CellBox,
    span: Box2D<i32, Chunks>,
    /// For each chunk of `span`, its number in `values`. Number 0 is blank.
    directory: Vec<u32>,
    values: Vec<T>,
    written: Vec<CellBox>,
    /// How many of the first chunks may stand for several. Those are copied before they are written to.
    shared: u32,
    /// For each chunk after those, its entry in the directory.
    entries: Vec<usize>,
    /// The shared ones, by the hash of their values.
    by_hash: FxHashMap<u64, u32>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    pub(crate) fn new(bounds: CellBox) -> Self {
        let span = blocks(bounds, CHUNK_SIDE, CHUNK_SIDE);
        Self {
            bounds,
            span,
            directory: vec![0; span.area() as usize],
            values: vec![T::default(); AREA],
            written: Vec::new(),
            shared: 1,
            entries: Vec::new(),
            by_hash: FxHashMap::default(),
        }
    }

    /// Empties the grid and gives it new bounds, keeping its memory.
    pub(crate) fn reset(&mut self, bounds: CellBox) {
        self.bounds = bounds;
        self.span = blocks(bounds, CHUNK_SIDE, CHUNK_SIDE);
        self.directory.clear();
        self.directory.resize(self.span.area() as usize, 0);
        self.values.truncate(AREA);
        self.written.clear();
        self.shared = 1;
        self.entries.clear();
        self.by_hash.clear();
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
            chunk if chunk < self.shared => self.allocate(cell),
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
            let end = row.max.x.min((x | (CHUNK_SIDE - 1)) + 1);
            let values = items[(x - first.x) as usize..(end - first.x) as usize]
                .iter()
                .map(|&item| convert(item));
            x = end;
            let chunk = match self.directory[self.entry(start)] {
                // Without a way out in the middle, many are compared at once.
                0 if values.clone().fold(true, |all, value| all & (value == T::default())) => {
                    continue;
                }
                chunk if chunk < self.shared => self.allocate(start),
                chunk => chunk,
            };
            for (cell, value) in
                self.values[chunk as usize * AREA + within(start)..].iter_mut().zip(values)
            {
                *cell = value;
            }
        }
    }

    /// Gives `value` to the `columns` of row `y`.
    pub(crate) fn fill_row(&mut self, y: i32, columns: Range<i32>, value: T) {
        self.set_row(point2(columns.start, y), &vec![(); columns.len()], |()| value);
    }

    /// Visits the cells of `area` that do not hold the default, in reading order.
    #[inline]
    pub(crate) fn each(&self, area: CellBox, visit: impl FnMut(Cell, T)) {
        self.each_where(area, |value| value != T::default(), visit);
    }

    /// The same for those whose value `is_wanted`, which the default must not be.
    #[inline]
    pub(crate) fn each_where(
        &self,
        area: CellBox,
        is_wanted: impl Fn(T) -> bool,
        mut visit: impl FnMut(Cell, T),
    ) {
        let area = overlap(area, self.bounds);
        for y in area.y_range() {
            let mut x = area.min.x;
            while x < area.max.x {
                let first = point2(x, y);
                let end = area.max.x.min((x | (CHUNK_SIDE - 1)) + 1);
                let chunk = self.directory[self.entry(first)] as usize;
                if chunk != 0 {
                    let row = &self.values[chunk * AREA + within(first)..];
                    for (x, &value) in (x..end).zip(row) {
                        if is_wanted(value) {
                            visit(point2(x, y), value);
                        }
                    }
                }
                x = end;
            }
        }
    }

    /// The values from `first` to the right edge of its chunk. It has to be within the bounds.
    #[inline]
    pub(crate) fn row_from(&self, first: Cell) -> &[T] {
        let end = self.bounds.max.x.min((first.x | (CHUNK_SIDE - 1)) + 1);
        &self.values[self.directory[self.entry(first)] as usize * AREA + within(first)..]
            [..(end - first.x) as usize]
    }

    /// Where those of them end that are the same as the first.
    #[inline]
    pub(crate) fn stretch_end(&self, first: Cell) -> i32 {
        let row = self.row_from(first);
        first.x + row.iter().take_while(|&&value| value == row[0]).count() as i32
    }

    /// Whether no cell holds the default.
    pub(crate) fn is_full(&self) -> bool {
        let count =
            |chunk: &[T]| chunk.iter().filter(|&&value| value != T::default()).count() as i64;
        let counts: Vec<i64> = self.values.chunks(AREA).map(count).collect();
        self.directory.iter().map(|&chunk| counts[chunk as usize]).sum::<i64>()
            == self.bounds.to_i64().area()
    }

    /// Disjoint boxes outside which every cell holds the default.
    pub(crate) fn written(&self) -> &[CellBox] {
        &self.written
    }

    #[inline]
    fn entry(&self, cell: Cell) -> usize {
        let x = cell.x.div_euclid(CHUNK_SIDE) - self.span.min.x;
        let y = cell.y.div_euclid(CHUNK_SIDE) - self.span.min.y;
        (y * self.span.width() + x) as usize
    }

    /// Gives the chunk of `cell` values of its own.
    #[cold]
    fn allocate(&mut self, cell: Cell) -> u32 {
        let entry = self.entry(cell);
        let old = self.directory[entry] as usize;
        if old == 0 {
            let corner = point2(cell.x & !(CHUNK_SIDE - 1), cell.y & !(CHUNK_SIDE - 1));
            self.written.push(overlap(
                Box2D::new(corner, corner + vec2(CHUNK_SIDE, CHUNK_SIDE)),
                self.bounds,
            ));
        }
        self.directory[entry] = (self.values.len() / AREA) as u32;
        self.values.extend_from_within(old * AREA..(old + 1) * AREA);
        self.entries.push(entry);
        self.directory[entry]
    }
}

impl Grid<u8> {
    /// Stores equal chunks once, of those written since the last call. A large map has many that are.
    pub(crate) fn share_chunks(&mut self) {
        for entry in self.entries.drain(..) {
            let start = self.directory[entry] as usize * AREA;
            let chunk = &self.values[start..][..AREA];
            let hash = FxBuildHasher.hash_one(chunk);
            let twin = self
                .by_hash
                .get(&hash)
                .filter(|&&twin| self.values[twin as usize * AREA..][..AREA] == *chunk);
            self.directory[entry] = twin.copied().unwrap_or_else(|| {
                self.values.copy_within(start..start + AREA, self.shared as usize * AREA);
                self.by_hash.insert(hash, self.shared);
                self.shared += 1;
                self.shared - 1
            });
        }
        self.values.truncate(self.shared as usize * AREA);
    }
}

#[inline]
fn within(cell: Cell) -> usize {
    ((cell.y & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (cell.x & (CHUNK_SIDE - 1))) as usize
}
