//! Where the hero starts on a map that does not say.

use super::Terrain;
use crate::map::{Cell, Direction, Field, Grid, points};
use euclid::default::Vector2D;

/// Open cells side by side in one row, from `first` up to but not including column `end`.
#[derive(Clone, Copy)]
struct Run {
    first: Cell,
    end: i32,
}

/// The cell nearest the centre of the largest walkable area that has no event and nothing above it.
pub(crate) fn natural_start(terrain: &Terrain, is_free: impl Fn(Cell) -> bool) -> Cell {
    let mut seen = Grid::<bool>::new(terrain.bounds());
    let (mut largest, mut most) = (Vec::new(), 0);
    for seed in terrain.regions().into_iter().flat_map(points) {
        if !seen.get(seed) && terrain.is_open(seed) {
            let area = flood(terrain, seed, &mut seen);
            let count: i64 = area.iter().map(|run| i64::from(run.end - run.first.x)).sum();
            if count > most {
                (largest, most) = (area, count);
            }
        }
    }
    let cells =
        || largest.iter().flat_map(|run| (run.first.x..run.end).map(|x| Cell::new(x, run.first.y)));
    let sum = cells().fold(Vector2D::zero(), |sum: Vector2D<i64>, cell| {
        sum + cell.to_i64().to_vector().cast_unit()
    });
    let centre = (sum.to_f64() / most.max(1) as f64)
        .round()
        .to_point()
        .cast_unit::<crate::map::Cells>()
        .to_i64();

    let mut best = ((true, i64::MAX), terrain.bounds().center());
    for cell in cells() {
        let distance = (cell.to_i64() - centre).square_length();
        if (false, distance) < best.0 {
            let unfit = terrain.at(cell).has(Field::EVENT.or(Field::COVERED)) || !is_free(cell);
            best = if (unfit, distance) < best.0 { ((unfit, distance), cell) } else { best };
        }
    }
    best.1
}

/// The area that can be walked, there and back, from `seed`.
fn flood(terrain: &Terrain, seed: Cell, seen: &mut Grid<bool>) -> Vec<Run> {
    let joins = |seen: &Grid<bool>, cell: Cell, way: Direction| {
        let next = cell + way.step();
        let (here, there) = (terrain.at(cell), terrain.at(next));
        !seen.get(next)
            && terrain.is_open(next)
            && here.leads_to(there, way)
            && there.leads_to(here, way.opposite())
    };
    let (mut runs, mut seeds) = (Vec::new(), vec![seed]);
    while let Some(mut cell) = seeds.pop() {
        if seen.get(cell) {
            continue;
        }
        while joins(seen, cell, Direction::Left) {
            cell.x -= 1;
        }
        let first = cell;
        // One seed serves for each stretch of the rows above and below.
        let mut seeded = [false; 2];
        loop {
            seen.set(cell, true);
            for (way, seeded) in [Direction::Up, Direction::Down].into_iter().zip(&mut seeded) {
                let (next, joined) = (cell + way.step(), joins(seen, cell, way));
                if joined && !(*seeded && joins(seen, next, Direction::Left)) {
                    seeds.push(next);
                }
                *seeded = joined;
            }
            if !joins(seen, cell, Direction::Right) {
                break;
            }
            cell.x += 1;
        }
        runs.push(Run { first, end: cell.x + 1 });
    }
    runs
}
