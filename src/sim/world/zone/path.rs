//! The shortest path between two positions, found a bounded piece at a time.

use crate::map::{Grid, Heading, Position, Topology, lone};

/// How a search has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SearchResult {
    Found,
    /// Every position that can be reached has been tried.
    NoPath,
}

/// A step costs one and changes the distance to the goal by one at most, on any topology.
/// So it adds 0, 1 or 2 to the estimate of the whole path.
const DETOURS: usize = 3;

/// A step onto a cell, and the level that it came from.
#[derive(Clone, Copy, Default, PartialEq)]
struct Entry {
    heading: Heading,
    from_level: u8,
}

/// An A* search, with a stack for each estimate in place of a priority queue.
pub(crate) struct Search {
    topology: Topology,
    start: Position,
    goal: Position,
    /// How each cell was entered, by level.
    entered: Vec<Grid<Option<Entry>>>,
    /// The steps yet to be tried, by how much longer their estimate is than the best.
    open: [Vec<(Position, Entry)>; DETOURS],
    nearest: Position,
    /// How far from the goal the search may end.
    close_enough: u32,
}

impl Search {
    /// A search of the whole map.
    pub(crate) fn new(topology: Topology, start: Position, goal: Position) -> Self {
        Self {
            topology,
            start,
            goal,
            entered: vec![Grid::new(topology.bounds()); topology.levels.into()],
            open: [vec![(start, Entry::default())], Vec::new(), Vec::new()],
            nearest: start,
            close_enough: 0,
        }
    }

    /// Starts afresh in the memory that the last search used, and looks only `radius` cells each way.
    /// A goal beyond that counts as found once the path toward it is `radius` steps nearer.
    pub(crate) fn restart(&mut self, start: Position, goal: Position, radius: i32) {
        let mut bounds = lone(start.cell).inflate(radius, radius);
        let is_near = bounds.contains(self.topology.copy_near(goal.cell, start.cell));
        let whole = self.topology.bounds();
        if self.topology.has_loops() && !whole.contains_box(&bounds) {
            // The cells past an edge are at the other side of the map.
            bounds = whole;
        }
        self.close_enough =
            if is_near { 0 } else { self.topology.distance(start, goal) - radius as u32 };
        self.start = start;
        self.goal = goal;
        self.nearest = start;
        for level in &mut self.entered {
            level.reset(bounds);
        }
        for stack in &mut self.open {
            stack.clear();
        }
        self.open[0].push((start, Entry::default()));
    }

    /// Tries positions until the search ends or `budget` is spent. `step` gives where a step leads, if it can be taken.
    pub(crate) fn run(
        &mut self,
        budget: &mut u32,
        step: impl Fn(Position, Heading) -> Option<Position>,
    ) -> Option<SearchResult> {
        let topology = self.topology;
        while *budget > 0 {
            let Some((position, entry)) = self.pop_best() else {
                return Some(SearchResult::NoPath);
            };
            let entered = &mut self.entered[usize::from(position.level)];
            if entered.get(position.cell).is_some() || !entered.bounds().contains(position.cell) {
                continue;
            }
            *budget -= 1;
            entered.set(position.cell, Some(entry));
            let distance = topology.distance(position, self.goal);
            if distance < topology.distance(self.nearest, self.goal) {
                self.nearest = position;
            }
            if distance <= self.close_enough
                && (self.close_enough > 0 || position.level == self.goal.level)
            {
                self.nearest = position;
                return Some(SearchResult::Found);
            }
            // The last pushed is the first tried, so that has to be straight toward the goal.
            let ahead = topology.toward(position, self.goal);
            let others = topology.sides().iter().copied().filter(|&other| other != ahead);
            for heading in others.chain([ahead]) {
                if self.entry(topology.neighbour(position, heading)).is_none()
                    && let Some(next) = step(position, heading)
                {
                    let detour = topology.distance(next, self.goal).saturating_add(1) - distance;
                    self.open[detour as usize]
                        .push((next, Entry { heading, from_level: position.level }));
                }
            }
        }
        None
    }

    #[inline]
    fn entry(&self, position: Position) -> Option<Entry> {
        self.entered[usize::from(position.level)].get(position.cell)
    }

    #[inline]
    fn pop_best(&mut self) -> Option<(Position, Entry)> {
        if self.open[0].is_empty() {
            let best = self.open.iter().position(|stack| !stack.is_empty())?;
            self.open.rotate_left(best);
        }
        self.open[0].pop()
    }

    /// The steps to the goal, or to the nearest position to it so far, from the last to the first.
    pub(crate) fn steps_back(&self) -> impl Iterator<Item = Heading> {
        let mut position = self.nearest;
        std::iter::from_fn(move || {
            let Entry { heading, from_level } =
                self.entry(position).filter(|_| position != self.start)?;
            position = Position {
                level: from_level,
                ..self.topology.neighbour(position, heading.opposite())
            };
            Some(heading)
        })
    }
}
