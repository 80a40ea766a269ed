//! A walk that someone has been sent on, by a script or by a click.

use super::level::{ActorId, HERO, Level, Outcome, Search, distance};
use super::{Story, Tick};
use crate::map::{Cell, Direction, GroundFlags};

/// How long an errand waits for someone in its way before it gives up.
const PATIENCE: Tick = Tick(120);
/// How often it looks for another way round meanwhile.
const RETHINK: u32 = 20;
/// How many cells all errands together may try in one tick.
pub(crate) const SEARCH_BUDGET: u32 = 8000;
/// How many each may try even when the others have used that up, so that none waits for ever.
const LEAST_SHARE: u32 = 32;

/// What an errand wants of its actor now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    /// The way is clear.
    Step(Direction),
    Wait,
    Done,
    /// It has given up, facing this way if something stopped it there.
    Failed(Option<Direction>),
}

pub(crate) struct Errand {
    pub actor: ActorId,
    /// The cell to reach, if the way there has to be found.
    goal: Option<Cell>,
    /// Whether to stop on the cell before the goal.
    beside: bool,
    search: Option<Search>,
    /// From the last to the first.
    steps: Vec<Direction>,
    waited: Tick,
}

impl Errand {
    pub(crate) fn straight(actor: ActorId, way: Direction, cells: u16) -> Self {
        Self {
            actor,
            goal: None,
            beside: false,
            search: None,
            steps: vec![way; cells.into()],
            waited: Tick(0),
        }
    }

    pub(crate) fn to(actor: ActorId, goal: Cell, beside: bool) -> Self {
        Self { actor, goal: Some(goal), beside, search: None, steps: Vec::new(), waited: Tick(0) }
    }

    /// Sends an errand after a goal that has moved.
    pub(crate) fn aim(&mut self, goal: Cell) {
        // A search under way is left to end, or a restless goal would never let one.
        if self.search.is_none() && self.goal.replace(goal) != Some(goal) {
            self.steps.clear();
        }
    }

    /// The steps still to take, in order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Direction> {
        self.steps.iter().rev().copied()
    }

    pub(crate) fn goal(&self) -> Option<Cell> {
        self.goal
    }

    /// Decides the next move of an actor that is standing still.
    pub(crate) fn next(&mut self, level: &Level, story: &Story, budget: &mut u32) -> Order {
        let (id, cell) = (self.actor, level.crowd[self.actor].cell);
        let arrived = self
            .goal
            .is_none_or(|goal| cell == goal || self.beside && is_within_reach(level, cell, goal));
        if arrived && (self.goal.is_some() || self.steps.is_empty()) {
            return Order::Done;
        }
        if let Some(goal) = self.goal.filter(|_| self.steps.is_empty()) {
            match self.plan(level, story, goal, budget) {
                None => return Order::Wait,
                Some(Outcome::NoWay) if self.waited == Tick(0) && !self.is_hemmed_in(level) => {
                    return Order::Failed(None);
                }
                Some(_) => {}
            }
        }
        let way = self.steps.last().copied();
        if let Some(way) = way {
            let next = cell + way.step();
            let open = level.terrain.leads(cell, way) && !(id == HERO && level.bars(next, story));
            if open && level.crowd.has_room(next, id) {
                self.steps.pop();
                // Only progress that costs no new search earns more patience, so every errand ends.
                self.waited = if self.goal.is_none() { Tick(0) } else { self.waited - Tick(1) };
                return Order::Step(way);
            }
            if !open && self.goal.is_none() {
                return Order::Failed(Some(way));
            }
        }
        self.waited = self.waited + Tick(if way.is_some() { 1 } else { RETHINK });
        if self.goal.is_some() && self.waited.0 % RETHINK == 1 {
            self.steps.clear();
        }
        if self.waited > PATIENCE { Order::Failed(way) } else { Order::Wait }
    }

    /// Whether someone who is walking by may be all that is in the way.
    fn is_hemmed_in(&self, level: &Level) -> bool {
        let cell = level.crowd[self.actor].cell;
        Direction::ALL
            .iter()
            .filter_map(|way| level.crowd.holder(cell + way.step()))
            .any(|other| level.crowd[other].is_moving())
    }

    fn plan(
        &mut self,
        level: &Level,
        story: &Story,
        goal: Cell,
        budget: &mut u32,
    ) -> Option<Outcome> {
        let (id, start, beside) = (self.actor, level.crowd[self.actor].cell, self.beside);
        let search = self.search.get_or_insert_with(|| Search::new(start, goal, level.map.bounds));
        *budget = LEAST_SHARE.max(*budget);
        let outcome = search.run(budget, |from, way| {
            let next = from + way.step();
            let ground = level.terrain.at(next);
            if beside
                && (next == goal || ground.has(GroundFlags::COUNTER) && next + way.step() == goal)
            {
                return next == goal && level.terrain.at(from).has(GroundFlags::COUNTER)
                    || is_within_reach(level, from, goal);
            }
            let stands_there = level.crowd.holder(next).is_some_and(|other| {
                other != id && (!level.crowd[other].is_moving() || distance(start, next) <= 2)
            });
            let unsafe_here = ground.has(GroundFlags::PIT.or(GroundFlags::WARP)) || stands_there;
            let barred = ground.has(GroundFlags::LOCK) && (id != HERO || level.bars(next, story));
            level.terrain.at(from).leads_to(ground, way)
                && !barred
                && (next == goal || !unsafe_here)
        })?;
        if outcome == Outcome::Found {
            self.steps.extend(search.steps_back());
        }
        self.search = None;
        Some(outcome)
    }
}

/// The cell that confirming reaches from `cell`, facing `way`: the next, and any beyond a counter.
pub(crate) fn within_reach(
    level: &Level,
    cell: Cell,
    way: Direction,
) -> impl Iterator<Item = Cell> + use<> {
    let next = cell + way.step();
    let beyond = level.terrain.at(next).has(GroundFlags::COUNTER).then_some(next + way.step());
    beyond.into_iter().chain([next])
}

fn is_within_reach(level: &Level, cell: Cell, goal: Cell) -> bool {
    within_reach(level, cell, Direction::of(goal - cell)).any(|reached| reached == goal)
}
