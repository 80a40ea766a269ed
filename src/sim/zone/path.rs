//! The shortest way between two cells, found a bounded piece at a time.

use crate::map::{Cell, CellBox, Direction, Grid, lone};

/// How a search has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchResult {
    Found,
    /// Every cell that can be reached has been tried.
    NoWay,
}

pub(crate) fn distance(a: Cell, b: Cell) -> u32 {
    a.x.abs_diff(b.x).saturating_add(a.y.abs_diff(b.y))
}

/// An A* search. Each step keeps its estimate of the whole way or adds two to it,
/// so two stacks do the work of a priority queue.
pub(crate) struct Search {
    start: Cell,
    goal: Cell,
    /// The way by which each cell was reached.
    came: Grid<Option<Direction>>,
    as_good: Vec<(Cell, Direction)>,
    longer: Vec<(Cell, Direction)>,
    nearest: Cell,
    /// How far from the goal the search may end.
    close_enough: u32,
}

impl Search {
    /// A search that stays within `bounds`.
    pub(crate) fn new(start: Cell, goal: Cell, bounds: CellBox) -> Self {
        let as_good = vec![(start, Direction::Down)];
        let longer = Vec::new();
        Self {
            start,
            goal,
            came: Grid::new(bounds),
            as_good,
            longer,
            nearest: start,
            close_enough: 0,
        }
    }

    /// Starts afresh in the memory that the last search used, and looks only `radius` cells each way.
    /// A goal beyond that counts as found once the way toward it leads out of sight.
    pub(crate) fn restart(&mut self, start: Cell, goal: Cell, radius: i32) {
        let bounds = lone(start).inflate(radius, radius);
        self.close_enough =
            if bounds.contains(goal) { 0 } else { distance(start, goal) - radius as u32 };
        self.start = start;
        self.goal = goal;
        self.nearest = start;
        self.came.reset(bounds);
        self.longer.clear();
        self.as_good.clear();
        self.as_good.push((start, Direction::Down));
    }

    /// Tries cells until the search ends or `budget` is spent. `leads` says if a step can be taken.
    pub(crate) fn run(
        &mut self,
        budget: &mut u32,
        leads: impl Fn(Cell, Direction) -> bool,
    ) -> Option<SearchResult> {
        while *budget > 0 {
            if self.as_good.is_empty() {
                std::mem::swap(&mut self.as_good, &mut self.longer);
            }
            let Some((cell, direction)) = self.as_good.pop() else {
                return Some(SearchResult::NoWay);
            };
            if self.came.get(cell).is_some() || !self.came.bounds().contains(cell) {
                continue;
            }
            *budget -= 1;
            self.came.set(cell, Some(direction));
            let left = distance(cell, self.goal);
            if left < distance(self.nearest, self.goal) {
                self.nearest = cell;
            }
            if left <= self.close_enough {
                return Some(SearchResult::Found);
            }
            // The last pushed is the first tried: the way that has furthest to go.
            let ahead = Direction::of(self.goal - cell);
            for direction in
                Direction::ALL.into_iter().filter(|&direction| direction != ahead).chain([ahead])
            {
                let next = cell + direction.step();
                if self.came.get(next).is_none() && leads(cell, direction) {
                    let nearer = distance(next, self.goal) < left;
                    if nearer { &mut self.as_good } else { &mut self.longer }
                        .push((next, direction));
                }
            }
        }
        None
    }

    /// The steps to the goal, or to the nearest cell to it so far, from the last to the first.
    pub(crate) fn steps_back(&self) -> impl Iterator<Item = Direction> {
        let mut cell = self.nearest;
        std::iter::from_fn(move || {
            let direction = self.came.get(cell).filter(|_| cell != self.start)?;
            cell -= direction.step();
            Some(direction)
        })
    }
}
