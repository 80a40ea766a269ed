//! A walk that someone has been sent on, by a script or by a click.

use super::zone::{ActorId, HERO, Search, SearchResult, Zone};
use crate::load::Movement;
use crate::map::{GroundFlags, Heading, Position};
use crate::sim::{Story, Tick};
use euclid::vec2;

/// How long a move order waits for someone in its way before it gives up.
const TIMEOUT: Tick = Tick(120);
/// How often it looks for another way round meanwhile.
const REPATH_INTERVAL: u32 = 20;
/// How many cells all move orders together may try in one tick.
pub(crate) const SEARCH_BUDGET: u32 = 8000;
/// How many each may try even when the others have used that up, so that none waits for ever.
const LEAST_SHARE: u32 = 32;

/// What a move order wants of its actor now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NextMove {
    /// The way is clear.
    Step(Heading),
    Wait,
    Done,
    /// It has given up, facing this way if something stopped it there.
    Failed(Option<Heading>),
}

pub(crate) struct MoveOrder {
    pub actor: ActorId,
    /// The cell to reach, if the way there has to be found.
    goal: Option<Position>,
    /// Whether to stop on the cell before the goal.
    beside: bool,
    /// Whether two steps at a right angle are taken as one, where there is room.
    cuts_corners: bool,
    search: Option<Box<Search>>,
    /// From the last to the first.
    steps: Vec<Heading>,
    waited: Tick,
}

impl MoveOrder {
    pub(crate) fn straight(actor: ActorId, heading: Heading, cells: u16) -> Self {
        Self {
            actor,
            goal: None,
            beside: false,
            cuts_corners: false,
            search: None,
            steps: vec![heading; cells.into()],
            waited: Tick(0),
        }
    }

    pub(crate) fn to(actor: ActorId, goal: Position, beside: bool, movement: Movement) -> Self {
        let cuts_corners = movement == Movement::Grid8;
        Self {
            actor,
            goal: Some(goal),
            beside,
            cuts_corners,
            search: None,
            steps: Vec::new(),
            waited: Tick(0),
        }
    }

    /// Sends a move order after a goal that has moved.
    pub(crate) fn aim(&mut self, goal: Position) {
        // A search under way is left to end, or a restless goal would never let one.
        if self.search.is_none() && self.goal.replace(goal) != Some(goal) {
            self.steps.clear();
        }
    }

    /// The steps still to take, in order.
    pub(crate) fn steps(&self) -> impl Iterator<Item = Heading> {
        self.steps.iter().rev().copied()
    }

    pub(crate) fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// Decides the next move of an actor that is standing still.
    pub(crate) fn next(&mut self, zone: &Zone, story: &Story, budget: &mut u32) -> NextMove {
        let id = self.actor;
        let position = zone.crowd.position(self.actor);
        let arrived = self.goal.is_none_or(|goal| {
            position == goal || self.beside && is_within_reach(zone, position, goal)
        });
        if arrived && (self.goal.is_some() || self.steps.is_empty()) {
            return NextMove::Done;
        }
        if !zone.topology.contains(position) {
            // A member of the party that is still over the border comes onto the map first.
            let bounds = zone.topology.bounds();
            let nearest = position.cell.clamp(bounds.min, bounds.max - vec2(1, 1));
            let heading = zone.topology.toward(position, Position { cell: nearest, ..position });
            self.steps.pop_if(|next| *next == heading);
            return NextMove::Step(heading);
        }
        if let Some(goal) = self.goal.filter(|_| self.steps.is_empty()) {
            match self.plan(zone, story, goal, budget) {
                None => return NextMove::Wait,
                Some(SearchResult::NoPath)
                    if self.waited == Tick(0) && !self.is_hemmed_in(zone) =>
                {
                    return NextMove::Failed(None);
                }
                Some(_) => {}
            }
        }
        if let Some(diagonal) = self.diagonal(zone, position) {
            self.steps.truncate(self.steps.len() - 2);
            return NextMove::Step(diagonal);
        }
        let heading = self.steps.last().map(|&heading| zone.topology.step_along(position, heading));
        if let Some(heading) = heading {
            let next = zone.terrain.neighbour(position, heading);
            let open = zone.terrain.leads(position, heading)
                && self.fits(zone, position, heading)
                && !(id == HERO && zone.events(story).is_locked_at(next));
            if open && zone.crowd.has_room(next, id) {
                self.steps.pop();
                // Only progress that costs no new search earns more patience, so every move order ends.
                self.waited = if self.goal.is_none() { Tick(0) } else { self.waited - Tick(1) };
                return NextMove::Step(heading);
            }
            if !open && self.goal.is_none() {
                return NextMove::Failed(Some(heading));
            }
        }
        self.waited = self.waited + Tick(if heading.is_some() { 1 } else { REPATH_INTERVAL });
        if self.goal.is_some() && self.waited.0 % REPATH_INTERVAL == 1 {
            self.steps.clear();
        }
        if self.waited > TIMEOUT { NextMove::Failed(heading) } else { NextMove::Wait }
    }

    /// The one step through a corner that its next two can be.
    fn diagonal(&self, zone: &Zone, position: Position) -> Option<Heading> {
        // The last steps toward something to use are never taken, and two of them may be over a counter.
        let spared = if self.beside { 2 } else { 0 };
        let &[.., second, first] = self.steps.get(spared..).filter(|_| self.cuts_corners)? else {
            return None;
        };
        let diagonal = first.and(second);
        let is_clear = |heading: Heading| {
            let next = zone.terrain.neighbour(position, heading);
            zone.crowd.has_room(next, self.actor) && !zone.terrain.at(next).has(GroundFlags::LOCK)
        };
        let is_open = diagonal != first
            && zone.topology.is_corner(diagonal)
            && zone.terrain.leads(position, diagonal)
            && self.fits(zone, position, diagonal)
            && [first, second, diagonal].into_iter().all(is_clear);
        is_open.then_some(diagonal)
    }

    fn fits(&self, zone: &Zone, from: Position, heading: Heading) -> bool {
        zone.terrain.fits(&zone.crowd, self.actor, from, heading, GroundFlags::empty())
    }

    /// Whether someone who is walking by may be all that is in the way.
    fn is_hemmed_in(&self, zone: &Zone) -> bool {
        let position = zone.crowd.position(self.actor);
        zone.topology
            .sides()
            .iter()
            .filter_map(|&heading| zone.crowd.occupant(zone.terrain.neighbour(position, heading)))
            .any(|other| zone.crowd[other].is_moving())
    }

    fn plan(
        &mut self,
        zone: &Zone,
        story: &Story,
        goal: Position,
        budget: &mut u32,
    ) -> Option<SearchResult> {
        let id = self.actor;
        let start = zone.crowd.position(self.actor);
        let beside = self.beside;
        let search =
            self.search.get_or_insert_with(|| Box::new(Search::new(zone.topology, start, goal)));
        *budget = LEAST_SHARE.max(*budget);
        let outcome = search.run(budget, |from, heading| {
            let next = zone.terrain.neighbour(from, heading);
            let ground = zone.terrain.at(next);
            if beside
                && (next == goal
                    || ground.has(GroundFlags::COUNTER)
                        && zone.terrain.neighbour(next, heading) == goal)
            {
                let is_over_counter =
                    next == goal && zone.terrain.at(from).has(GroundFlags::COUNTER);
                return (is_over_counter || is_within_reach(zone, from, goal)).then_some(next);
            }
            let stands_there =
                zone.crowd.body(id, next).filter_map(|part| zone.crowd.occupant(part)).any(
                    |other| {
                        other != id
                            && (!zone.crowd[other].is_moving()
                                || zone.topology.distance(start, next) <= 2)
                    },
                );
            let unsafe_here = ground.has(GroundFlags::PIT | GroundFlags::WARP) || stands_there;
            let barred = ground.has(GroundFlags::LOCK)
                && (id != HERO || zone.events(story).is_locked_at(next));
            (zone.terrain.at(from).leads_to(ground, heading)
                && zone.terrain.fits(&zone.crowd, id, from, heading, GroundFlags::empty())
                && !barred
                && (next == goal || !unsafe_here))
                .then_some(next)
        })?;
        if outcome == SearchResult::Found {
            self.steps.extend(search.steps_back());
        }
        self.search = None;
        Some(outcome)
    }
}

/// The cell that confirming reaches from `position`, facing `heading`: the next, and any beyond a counter.
pub(crate) fn within_reach(
    zone: &Zone,
    position: Position,
    heading: Heading,
) -> impl Iterator<Item = Position> + use<> {
    let next = zone.terrain.neighbour(position, heading);
    let beyond = zone
        .terrain
        .at(next)
        .has(GroundFlags::COUNTER)
        .then_some(zone.terrain.neighbour(next, heading));
    beyond.into_iter().chain([next])
}

fn is_within_reach(zone: &Zone, position: Position, goal: Position) -> bool {
    within_reach(zone, position, zone.topology.toward(position, goal))
        .any(|reached| reached == goal)
}
