//! Where the hero starts on a map that does not say.

use super::Terrain;
use crate::map::{Cell, Direction, Ground, GroundFlags};
use std::ops::Range;

/// Open cells side by side in one row, which can be walked between.
struct Run {
    y: i32,
    columns: Range<i32>,
    /// An earlier run of the same area, or itself if it is the first.
    parent: u32,
}

/// The cell nearest the centre of the largest walkable area that has no event and nothing above it.
pub(crate) fn natural_start(terrain: &Terrain, is_free: impl Fn(Cell) -> bool) -> Cell {
    let mut runs = joined_runs(terrain);
    let mut sizes = vec![0_u32; runs.len()];
    for number in 0..runs.len() {
        runs[number].parent = runs[runs[number].parent as usize].parent;
        sizes[runs[number].parent as usize] += runs[number].columns.len() as u32;
    }
    let Some((largest, &size)) = sizes.iter().enumerate().rev().max_by_key(|&(_, size)| size)
    else {
        return terrain.bounds().center();
    };
    runs.retain(|run| run.parent as usize == largest);
    let mean = |middle: fn(&Run) -> f64| {
        (runs.iter().map(|run| middle(run) * run.columns.len() as f64).sum::<f64>()
            / f64::from(size))
        .round() as i32
    };
    let centre = Cell::new(
        mean(|run| f64::from(run.columns.start + run.columns.end - 1) / 2.0),
        mean(|run| run.y.into()),
    );

    // Whether it is unfit, how far it is, and the cell. The rows are tried from the centre outward.
    let distance = |cell: Cell| (cell - centre).to_i64().square_length();
    let mut best = (true, i64::MAX, centre);
    let (upper, lower) = runs.split_at(runs.partition_point(|run| run.y < centre.y));
    for run in lower.iter().chain(upper.iter().rev()) {
        let nearest = Cell::new(centre.x.clamp(run.columns.start, run.columns.end - 1), run.y);
        for cell in run.columns.clone().map(|x| Cell::new(x, run.y)) {
            if !best.0 && distance(nearest) >= best.1 {
                break;
            }
            let unfit =
                terrain.at(cell).has(GroundFlags::EVENT.or(GroundFlags::COVERED)) || !is_free(cell);
            if (unfit, distance(cell)) < (best.0, best.1) {
                best = (unfit, distance(cell), cell);
            }
        }
    }
    best.2
}

fn is_two_way(here: Ground, there: Ground, way: Direction) -> bool {
    here.leads_to(there, way) && there.leads_to(here, way.opposite())
}

/// All the runs in reading order, each joined to those above it that it can be walked to and from.
fn joined_runs(terrain: &Terrain) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0..0);
    for y in terrain.bounds().y_range() {
        let (first, mut previous) = (runs.len(), Ground::default());
        for (columns, ground) in terrain.open_stretches(y) {
            // A stretch is all of one ground, whose own cells may still be closed to each other.
            let step = if is_two_way(ground, ground, Direction::Right) { columns.len() } else { 1 };
            for x in columns.step_by(step) {
                let (end, parent) = (x + step as i32, runs.len() as u32);
                match runs[first..].last_mut() {
                    Some(run)
                        if run.columns.end == x
                            && is_two_way(previous, ground, Direction::Right) =>
                    {
                        run.columns.end = end
                    }
                    _ => runs.push(Run { y, columns: x..end, parent }),
                }
                previous = ground;
            }
        }
        let (mut upper, mut lower) = (above.start, first);
        while upper < above.end && lower < runs.len() {
            let (a, b) = (runs[upper].columns.clone(), runs[lower].columns.clone());
            let opens = |x: i32| {
                is_two_way(
                    terrain.at(Cell::new(x, y - 1)),
                    terrain.at(Cell::new(x, y)),
                    Direction::Down,
                )
            };
            if (a.start.max(b.start)..a.end.min(b.end)).any(opens) {
                let roots = [upper, lower].map(|number| root(&mut runs, number));
                runs[roots[0].max(roots[1])].parent = roots[0].min(roots[1]) as u32;
            }
            *if a.end < b.end { &mut upper } else { &mut lower } += 1;
        }
        above = first..runs.len();
    }
    runs
}

/// The first run of an area. The way to it is shortened in passing.
fn root(runs: &mut [Run], mut number: usize) -> usize {
    while runs[number].parent as usize != number {
        runs[number].parent = runs[runs[number].parent as usize].parent;
        number = runs[number].parent as usize;
    }
    number
}
