//! The hero under the player's hand: walking, jumping, confirming and clicking.

use super::free::FreeMotion;
use super::input::Press;
use super::move_order::{MoveOrder, NextMove, SEARCH_BUDGET, within_reach};
use super::save::Ending;
use super::zone::{self, ActorId, HERO, Step};
use super::{Game, Key, Speed, Tick};
use crate::load::Movement;
use crate::map::{Behaviour, Cell, Direction, Gait, GroundFlags, Position, Trigger};

/// How long the hero pushes against a follower before it makes way.
const PUSH_ASIDE_DELAY: Tick = Tick(40);
/// A jump takes as long as a step at this speed, for each cell.
const JUMP_SPEED: Speed = Speed(400);

/// What there is to the hero beyond being an actor.
#[derive(Default)]
pub(crate) struct Hero {
    pub free_motion: FreeMotion,
    /// Where the hero came onto this map.
    pub entrance: Cell,
    /// The walk that a click began, and the NPC that was clicked.
    pub click: Option<(MoveOrder, Option<ActorId>)>,
    /// Whether a script, and not the player, began the step under way.
    pub led: bool,
    /// The cell that the hero is pushing against, and since when.
    pushing: Option<(Position, Tick)>,
}

impl Hero {
    pub(crate) fn stop_pushing(&mut self) {
        self.pushing = None;
    }

    /// Forgets all that belongs to where the hero stood.
    pub(crate) fn arrive_at(&mut self, entrance: Cell) {
        *self = Self { entrance, ..Self::default() };
    }
}

impl Game {
    /// Ends the hero's step if it is due, and sets off what the new cell holds.
    pub(super) fn finish_step(&mut self) {
        let hero = self.zone.crowd[HERO];
        if hero.is_moving() && hero.step_time().end() <= self.now {
            let from = self.zone.crowd.position(HERO);
            self.zone.crowd.arrive(HERO);
            if !self.hero.led && hero.reach > 0 {
                self.enter(from, self.zone.crowd.position(HERO));
            }
        }
    }

    /// Gives a hero who is standing still the next thing that the player asked for.
    pub(super) fn steer_hero(&mut self) {
        let press = match self.keys.take() {
            Some(Press::Key(key)) => Some(key),
            // The window that it was meant for has closed.
            Some(Press::Pick(_)) | None => None,
        };
        if press.is_some() {
            self.hero.pushing = None;
        }
        let pressed = press.and_then(Key::direction);
        let held = self.keys.directions().next();
        match press {
            Some(Key::Confirm) => self.confirm(),
            Some(Key::Cancel) => self.open_menu(),
            Some(Key::Jump) => self.jump(),
            Some(key) if pressed.is_none() => self.run_key(key),
            _ if self.hero.click.is_some() => self.follow_click(),
            _ if self.movement == Movement::Free => self.free_motion(pressed),
            _ => match pressed.or(held) {
                Some(direction) => self.walk(direction),
                None => self.hero.pushing = None,
            },
        }
    }

    /// The hero's gait and speed, by whether the run key is held.
    pub(super) fn pace(&self) -> (Gait, Speed) {
        let runs = self.keys.is_held(Key::Run);
        (
            if runs { Gait::Run } else { Gait::Walk },
            Speed::new(self.config.speeds[usize::from(runs)]),
        )
    }

    /// Whether nobody and no lock keeps the hero off `position`.
    pub(super) fn is_free_for_hero(&self, position: Position) -> bool {
        self.zone.crowd.occupant(position).is_none_or(|occupant| occupant == HERO)
            && !self.events().is_locked_at(position)
    }

    /// Starts a step of the hero's from the middle of a cell.
    pub(super) fn start_step(&mut self, step: Step, led: bool) {
        self.hero.free_motion.centre(&mut self.zone.crowd);
        self.zone.crowd.start_step(HERO, step, self.now);
        self.hero.free_motion.ease(self.zone.crowd[HERO].step_time());
        self.hero.led = led;
        self.hero.pushing = None;
    }

    fn walk(&mut self, direction: Direction) {
        let position = self.zone.crowd.position(HERO);
        let (gait, speed) = self.pace();
        self.zone.crowd[HERO].facing = direction;
        if self.zone.terrain.leads(position, direction)
            && self.is_free_for_hero(self.zone.topology.neighbour(position, direction))
        {
            self.start_step(Step { direction, reach: 1, gait, speed }, false);
        } else {
            self.bump(direction);
        }
    }

    /// Pushes against what is in the way. Each push touches it once, however long it lasts.
    pub(super) fn bump(&mut self, direction: Direction) {
        let position = self.zone.crowd.position(HERO);
        let next = self.zone.topology.neighbour(position, direction);
        match self.hero.pushing {
            Some((pushed, since)) if pushed == next => self.shove(next, direction, since),
            _ if !self.zone.topology.contains(next) => {
                self.hero.pushing = Some((next, self.now));
                self.cross_edge(position, direction);
            }
            _ => {
                self.hero.pushing = Some((next, self.now));
                let here = self.zone.terrain.at(position);
                let there = self.zone.terrain.at(next);
                let blocks = there.has(GroundFlags::WALL) || self.events().is_locked_at(next);
                let npc = self
                    .zone
                    .crowd
                    .npc_at(next)
                    .and_then(|id| self.events().of_npc(id, Trigger::Touch));
                if here.opens_to(there, direction) {
                    let events =
                        if blocks { self.events().at(next, Trigger::Touch) } else { Vec::new() };
                    self.queue_event(npc.map_or(events, |npc| vec![npc]));
                }
            }
        }
    }

    /// A follower would otherwise shut the hero in a dead end.
    fn shove(&mut self, position: Position, direction: Direction, since: Tick) {
        let Some(id) =
            self.zone.crowd.occupant(position).filter(|_| self.now - since >= PUSH_ASIDE_DELAY)
        else {
            return;
        };
        let actor = self.zone.crowd[id];
        if self.zone.character(id).npc.behaviour == Behaviour::Follow
            && !actor.is_moving()
            && actor.holds == 0
        {
            let aside = self
                .zone
                .topology
                .directions()
                .iter()
                .copied()
                .filter(|&other| other != direction && other != direction.opposite());
            if aside.chain([direction]).any(|direction| {
                zone::Ai::new(&mut self.zone, self.now, &mut self.random).try_step(id, direction)
            }) {
                self.hero.pushing = None;
            }
        }
    }

    /// Sets off what the hero meets on coming from `from` into `position`.
    pub(super) fn enter(&mut self, from: Position, position: Position) {
        if self.zone.terrain.at(position).has(GroundFlags::PIT) {
            return self.end(Ending::Lost);
        }
        let mut events = self.events().at(position, Trigger::Touch);
        if !events.is_empty() {
            // Walking on within one object is not entering it.
            let left = self.events().at(from, Trigger::Touch);
            events.retain(|placed| left.iter().all(|old| old.source != placed.source));
        }
        self.queue_event(events);
        let npc = self
            .zone
            .crowd
            .npc_at(position)
            .and_then(|id| self.events().of_npc(id, Trigger::Touch));
        self.queue_event(npc.into_iter().collect());
    }

    fn confirm(&mut self) {
        let hero = self.zone.crowd[HERO];
        for position in within_reach(&self.zone, self.zone.crowd.position(HERO), hero.facing) {
            let npc = self.zone.crowd.npc_at(position);
            let spoken = npc.and_then(|id| self.events().of_npc(id, Trigger::Action));
            if let Some(id) = npc {
                self.zone.crowd[id].facing = hero.facing.opposite();
            }
            let events = spoken
                .map_or_else(|| self.events().at(position, Trigger::Action), |placed| vec![placed]);
            if !events.is_empty() {
                return self.queue_event(events);
            }
            // A lock answers to this as it does to a bump.
            if self.events().is_locked_at(position) {
                return self.queue_event(self.events().at(position, Trigger::Touch));
            }
        }
    }

    fn jump(&mut self) {
        let hero = self.zone.crowd[HERO];
        let direction = hero.facing;
        let next = self.zone.topology.neighbour(self.zone.crowd.position(HERO), hero.facing);
        let landing = self
            .zone
            .terrain
            .landing(self.zone.crowd.position(HERO), direction)
            .filter(|&landing| self.is_free_for_hero(next) && self.is_free_for_hero(landing));
        let reach = landing.map_or(0, |landing| {
            self.zone.topology.distance(self.zone.crowd.position(HERO), landing) as u8
        });
        self.start_step(Step { direction, reach, gait: Gait::Jump, speed: JUMP_SPEED }, false);
    }

    /// Sends the hero to a cell, or up to whoever or whatever is on it.
    pub(super) fn click(&mut self, position: Position) {
        let npc = self.zone.crowd.npc_at(position);
        let ground = self.zone.terrain.at(position);
        let is_used = !self.events().at(position, Trigger::Action).is_empty()
            || self.events().is_locked_at(position);
        let beside = npc.is_some() || ground.has(GroundFlags::WALL.or(GroundFlags::PIT)) || is_used;
        // A click just past the edge is a step off it, onto the neighbouring map if there is one.
        if self.zone.map.bounds.inflate(1, 1).contains(position.cell) {
            self.hero.click = Some((MoveOrder::to(HERO, position, beside), npc));
        }
    }

    fn follow_click(&mut self) {
        let Some((order, npc)) = &mut self.hero.click else { return };
        if let Some(npc) = *npc {
            order.aim(self.zone.crowd.target(npc));
        }
        // The player's own walk does not wait for those of scripts.
        let mut budget = SEARCH_BUDGET;
        let next = order.next(&self.zone, &self.story, &mut budget);
        let goal = order.goal();
        let position = self.zone.crowd.position(HERO);
        match next {
            NextMove::Wait => {}
            NextMove::Step(direction) => self.walk(direction),
            NextMove::Failed(_) => self.hero.click = None,
            NextMove::Done => {
                self.hero.click = None;
                let Some(goal) = goal.filter(|&goal| goal != position) else { return };
                let direction = self.zone.topology.toward(position, goal);
                self.zone.crowd[HERO].facing = direction;
                self.confirm();
                if self.queued.is_empty() {
                    self.hero.pushing = None;
                    self.bump(direction);
                }
            }
        }
    }
}
