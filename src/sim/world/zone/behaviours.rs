//! What NPCs do when left alone. An NPC costs something only when a step or a rest ends.

use super::path::Search;
use super::wheel::Wheel;
use super::{ActorId, HERO, Presence, Step, Zone};
use crate::map::{Behaviour, Cell, GroundFlags, Heading, Position};
use crate::sim::{Random, Tick};
use rand::RngExt;
use std::collections::BTreeSet;
use std::hint::black_box;

/// How many cells the NPCs' searches may try in one tick, and one search alone.
const TICK_BUDGET: u32 = 6000;
const SEARCH_BUDGET: u32 = 2000;
/// Setting a search up costs about as much as trying this many cells.
const SEARCH_SETUP_COST: u32 = 32;
/// How far from itself an NPC looks for a path.
const SEARCH_RADIUS: i32 = 48;
/// How many NPCs have their memory fetched together.
const BATCH: usize = 64;
/// How soon an NPC that has nothing to do looks again, and one that found no path.
const RECHECK_DELAY: Tick = Tick(4);
const NO_PATH_DELAY: Tick = Tick(60);

/// What the NPCs' behaviours keep from one tick to the next.
pub(super) struct AiState {
    /// The NPCs that wait for their turn to search for a path, each with the tick since which it has.
    pub search_queue: BTreeSet<(Tick, ActorId)>,
    // Kept for their memory.
    due: Vec<ActorId>,
    search: Option<Search>,
}

impl AiState {
    pub(super) fn new() -> Self {
        Self { search_queue: BTreeSet::new(), due: Vec::with_capacity(BATCH), search: None }
    }
}

/// What came of an NPC's turn.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// It has begun a step or joined the queue for a search, or it only ever stands.
    Done,
    Rest(Tick),
    NoPath,
}

/// Runs the behaviours of a zone's NPCs for one tick.
pub(crate) struct Ai<'a> {
    zone: &'a mut Zone,
    now: Tick,
    random: &'a mut Random,
    /// How many more cells may be searched in this tick.
    budget: u32,
}

impl<'a> Ai<'a> {
    pub(crate) fn new(zone: &'a mut Zone, now: Tick, random: &'a mut Random) -> Self {
        Self { zone, now, random, budget: TICK_BUDGET }
    }

    /// Moves on the NPCs whose step or rest ends now, and gives how many cells they searched.
    pub(crate) fn tick(mut self) -> u32 {
        let now = self.now;
        let mut due = std::mem::take(&mut self.zone.ai.due);
        self.zone.crowd.wheel.take(now, &mut due);
        // Those who found no time to search in earlier ticks come first, the longest waiting before all.
        while self.budget >= SEARCH_BUDGET
            && let Some((since, id)) = self.zone.ai.search_queue.pop_first()
        {
            let actor = self.zone.crowd[id];
            if actor.wake == since
                && actor.holds == 0
                && !actor.is_moving()
                && actor.presence != Presence::Absent
            {
                self.take_turn(id, false);
            }
        }
        for batch in due.chunks(BATCH) {
            self.prefetch(batch);
            for &id in batch {
                let actor = self.zone.crowd[id];
                if actor.wake > now && Wheel::shares_slot(actor.wake, now) {
                    self.zone.crowd.wheel.call(id, actor.wake);
                } else if actor.wake == now && actor.presence != Presence::Absent {
                    if actor.is_moving() {
                        self.zone.crowd.arrive(id);
                    }
                    if actor.holds == 0 {
                        self.take_turn(id, actor.is_moving());
                    }
                }
            }
        }
        self.zone.ai.due = due;
        TICK_BUDGET - self.budget
    }

    /// Reads what waking `ids` will need. In a large crowd nearly all of it is far off in memory,
    /// and loads that depend on nothing wait for it side by side and not in turn.
    fn prefetch(&self, ids: &[ActorId]) {
        let Zone { crowd, terrain, topology, .. } = &*self.zone;
        let mut cells = [Cell::zero(); BATCH];
        for (cell, &id) in cells.iter_mut().zip(ids) {
            *cell = crowd[id].cell;
        }
        for (&cell, &id) in cells.iter().zip(ids) {
            black_box(crowd.occupant(topology.position(cell)));
            if !crowd[id].is_moving() {
                black_box(terrain.at_cell(cell));
            }
        }
    }

    /// Lets an NPC that is standing still take up its behaviour, after part of a rest.
    pub(crate) fn schedule(&mut self, id: ActorId) {
        let character = self.zone.character(id);
        let is_idle = id != HERO && !self.zone.crowd[id].is_moving();
        if is_idle && character.npc.behaviour != Behaviour::Stand {
            let delay = Tick(1 + self.random.random_range(0..=character.longest_rest.0));
            self.zone.crowd.wake_at(id, self.now + delay);
        }
    }

    #[inline]
    fn take_turn(&mut self, id: ActorId, has_arrived: bool) {
        let turn = match self.zone.character(id).npc.behaviour {
            Behaviour::Stand => Turn::Done,
            Behaviour::Wander => self.wander(id, has_arrived),
            Behaviour::Follow => self.follow(id, has_arrived),
            Behaviour::Patrol(_) => self.patrol(id, has_arrived),
        };
        let pause = match turn {
            Turn::Done => return,
            Turn::Rest(ticks) => ticks.max(Tick(1)),
            Turn::NoPath => NO_PATH_DELAY,
        };
        self.zone.crowd.wake_at(id, self.now + pause);
    }

    #[inline]
    fn random_rest(&mut self, id: ActorId) -> Tick {
        let character = self.zone.character(id);
        Tick(self.random.random_range(character.shortest_rest.0..=character.longest_rest.0))
    }

    #[inline]
    fn wander(&mut self, id: ActorId, has_arrived: bool) -> Turn {
        let rest = self.random_rest(id);
        if has_arrived && rest > Tick(0) {
            return Turn::Rest(rest);
        }
        let headings = self.zone.topology.sides();
        let heading = headings[self.random.random_range(0..headings.len() as u32) as usize];
        if self.try_step(id, heading) { Turn::Done } else { Turn::Rest(rest.max(RECHECK_DELAY)) }
    }

    fn follow(&mut self, id: ActorId, has_arrived: bool) -> Turn {
        if !self.zone.topology.contains(self.zone.crowd.position(HERO)) {
            return Turn::Rest(NO_PATH_DELAY);
        }
        if has_arrived && self.zone.character(id).longest_rest > Tick(0) {
            return Turn::Rest(self.random_rest(id));
        }
        let topology = self.zone.topology;
        let crowd = &mut self.zone.crowd;
        let hero = crowd.position(HERO);
        let own = crowd.nearest_part(id, hero);
        let can_meet = self.zone.terrain.on_stairs(Position { level: own.level, ..hero }) == hero;
        if topology.distance(own, hero) <= 1 && can_meet {
            crowd[id].facing = topology.toward(own, hero);
            return Turn::Rest(RECHECK_DELAY);
        }
        let left = topology.neighbour(own, crowd[id].heading.opposite());
        if has_arrived && topology.distance(left, hero) <= 1 {
            // It has made way, and lets the hero take the cell that it left.
            return Turn::Rest(RECHECK_DELAY);
        }
        // A large one aims to have its nearest cell there.
        let goal = Position { cell: hero.cell - (own.cell - crowd[id].cell), ..hero };
        self.approach(id, goal)
    }

    fn patrol(&mut self, id: ActorId, has_arrived: bool) -> Turn {
        let actor = self.zone.crowd[id];
        let character = &mut self.zone.characters[actor.character as usize];
        let Behaviour::Patrol(route) = &character.npc.behaviour else { return Turn::Done };
        let count = route.len().max(1);
        let cell_of = |waypoint: usize| route.get(waypoint % count).copied().unwrap_or(actor.cell);
        let is_at_waypoint = cell_of(character.waypoint) == actor.cell;
        if is_at_waypoint {
            character.waypoint += 1;
        }
        character.waypoint %= count;
        let goal = cell_of(character.waypoint);
        if is_at_waypoint && has_arrived && character.longest_rest > Tick(0) {
            return Turn::Rest(self.random_rest(id));
        }
        let turn = self.approach(id, self.zone.terrain.position_for(goal, actor.levels.own()));
        if turn == Turn::NoPath {
            // A waypoint that cannot be reached is left out of this round.
            self.zone.characters[actor.character as usize].waypoint += 1;
        }
        turn
    }

    /// Turns an NPC, and has it step that way if it is safe to and it could step back.
    #[inline]
    pub(crate) fn try_step(&mut self, id: ActorId, heading: Heading) -> bool {
        let zone = &mut *self.zone;
        let own = zone.crowd.position(id);
        let next = zone.terrain.neighbour(own, heading);
        let here = zone.terrain.at(own);
        let there = zone.terrain.at(next);
        let can_return = here.has(GroundFlags::WALL) || there.leads_to(here, heading.opposite());
        let is_clear = here.leads_to(there, heading)
            && can_return
            && !there.has(GroundFlags::HAZARD)
            && zone.crowd.has_room(next, id)
            && zone.terrain.fits(&zone.crowd, id, own, heading, GroundFlags::HAZARD);
        zone.crowd[id].facing = heading;
        if is_clear {
            zone.start_step(id, Step::walk(heading, zone.character(id).speed), self.now);
        }
        is_clear
    }

    /// Takes one step toward `goal`, or joins the queue if this tick has no time left for a search.
    fn approach(&mut self, id: ActorId, goal: Position) -> Turn {
        let topology = self.zone.topology;
        let speed = self.zone.character(id).speed;
        let Zone { ai, terrain, crowd, .. } = &mut *self.zone;
        if self.budget < SEARCH_BUDGET {
            crowd[id].wake = self.now;
            ai.search_queue.insert((self.now, id));
            return Turn::Done;
        }
        let own = crowd.position(id);
        let mut unused = SEARCH_BUDGET;
        let search = ai.search.get_or_insert_with(|| Search::new(topology, own, goal));
        search.restart(own, goal, SEARCH_RADIUS);
        search.run(&mut unused, |from, heading| {
            let next = terrain.neighbour(from, heading);
            // Whoever is walking will have gone by the time that the NPC gets there.
            let is_being_left = || {
                from != own && crowd.occupant(next).is_some_and(|other| crowd[other].is_moving())
            };
            let passes = next == goal
                || !terrain.at(next).has(GroundFlags::HAZARD)
                    && (crowd.has_room(next, id) || is_being_left());
            (passes
                && terrain.leads(from, heading)
                && terrain.fits(crowd, id, from, heading, GroundFlags::HAZARD))
            .then_some(next)
        });
        self.budget = self.budget.saturating_sub(SEARCH_BUDGET - unused + SEARCH_SETUP_COST);
        let Some(heading) = search.steps_back().last() else { return Turn::NoPath };
        let next = terrain.neighbour(own, heading);
        if terrain.at(next).has(GroundFlags::HAZARD) || !crowd.has_room(next, id) {
            return Turn::NoPath;
        }
        crowd.start_step(id, Step::walk(heading, speed), next.level, self.now);
        Turn::Done
    }
}
