//! The hero under the player's hand: walking, jumping, confirming and clicking.

use super::exits::best_exit;
use super::free_movement::{can_reach_centre, move_freely};
use super::move_order::{MoveOrder, NextMove, SEARCH_BUDGET, within_reach};
use super::party::{ClickWalk, Onward, Push};
use super::zone::{HERO, PlacedEvent, Step, Zone};
use super::{World, crossing};
use crate::load::Movement;
use crate::map::{Behaviour, Cell, Gait, GamePath, GroundFlags, Heading, Point, Position, Trigger};
use crate::sim::input::Keys;
use crate::sim::world::zone::ActorId;
use crate::sim::{Key, Speed, Tick};

/// How long the hero pushes against a follower before it makes way.
const PUSH_ASIDE_DELAY: Tick = Tick(40);
/// A jump takes as long as a step at this speed, for each cell.
const JUMP_SPEED: Speed = Speed(400);

/// A click leads over so many borders between maps at most.
const MOST_BORDERS: u8 = 16;

/// Something that the hero has run into, for the rest of the game to act on.
pub(crate) enum HeroEvent {
    /// The events of one cell or NPC, from the top down. They fire as one.
    Triggered(Vec<PlacedEvent>),
    /// The same on a neighbour, just over the border.
    TriggeredBeyond(GamePath, Vec<PlacedEvent>),
    FellInPit,
    /// The hero has stepped off its map this way, onto this neighbour.
    Crossed(GamePath, Heading),
}

/// Moves the hero, and gathers what it runs into.
pub(crate) struct HeroControl<'a> {
    pub(super) world: &'a mut World,
    pub events: Vec<HeroEvent>,
    /// That of the keys.
    gait: Gait,
}

impl<'a> HeroControl<'a> {
    pub(crate) fn new(world: &'a mut World) -> Self {
        Self { world, events: Vec::new(), gait: Gait::Walk }
    }

    /// Ends the hero's step if it is due, and triggers what the new cell holds.
    pub(crate) fn finish_step(&mut self) {
        let hero = self.world.zone.crowd[HERO];
        if hero.is_moving() && hero.step_time().end() <= self.world.now {
            let from = self.world.hero_position();
            self.world.zone.crowd.arrive(HERO);
            if let Some(map) = self.world.party.motion.crossing.take() {
                self.events.push(HeroEvent::Crossed(map, hero.heading));
            } else if !self.world.party.motion.is_scripted && hero.reach > 0 {
                self.enter(from, self.world.hero_position());
            }
        }
    }

    /// Has a hero who is standing still act on the key that was `pressed`, or else on those held.
    pub(crate) fn steer(&mut self, pressed: Option<Key>, keys: &Keys) {
        if pressed.is_some() {
            self.stop_pushing();
        }
        let heading = pressed.and_then(Key::heading);
        let gait = if keys.is_held(Key::Run) { Gait::Run } else { Gait::Walk };
        self.gait = gait;
        match pressed {
            Some(Key::Confirm) => {
                self.confirm();
                if self.events.is_empty() {
                    self.speak_to_party();
                }
            }
            Some(Key::Jump) if self.world.party.can_jump && can_reach_centre(self) => self.jump(),
            // The other keys are for the menu and for scripts.
            Some(_) if heading.is_none() => {}
            _ if self.world.party.motion.click.is_some() => self.follow_click(gait),
            _ if self.world.party.movement == Movement::Free => {
                move_freely(self, heading, gait, keys);
            }
            _ => match self.wanted_heading(heading, keys) {
                Some(heading) => self.walk(heading, gait),
                None => self.stop_pushing(),
            },
        }
    }

    pub(super) fn speed(&self, gait: Gait) -> Speed {
        if gait == Gait::Run { self.world.party.run_speed } else { self.world.party.walk_speed }
    }

    pub(super) fn stop_pushing(&mut self) {
        self.world.party.motion.pushing = None;
    }

    /// Whether the hero can take one step from `from`.
    pub(super) fn can_step(&self, from: Position, heading: Heading) -> bool {
        self.can_step_ignoring(GroundFlags::empty(), from, heading)
    }

    /// Whether it could if no cell had the `ignored` flags.
    pub(super) fn can_step_ignoring(
        &self,
        ignored: GroundFlags,
        from: Position,
        heading: Heading,
    ) -> bool {
        let zone = &self.world.zone;
        let is_free =
            |heading: Heading| self.world.is_free_for_hero(zone.terrain.neighbour(from, heading));
        zone.terrain.leads_ignoring(ignored, from, heading)
            && is_free(heading)
            && (!zone.topology.is_corner(heading) || heading.beside().into_iter().all(is_free))
    }

    fn trigger(&mut self, events: Vec<PlacedEvent>) {
        if !events.is_empty() {
            self.events.push(HeroEvent::Triggered(events));
        }
    }

    /// The way that the keys point. Two keys may make a diagonal.
    fn wanted_heading(&self, pressed: Option<Heading>, keys: &Keys) -> Option<Heading> {
        let newest = pressed.or(keys.headings().next())?;
        let has_diagonals = self.world.has_diagonal_steps();
        Some(
            keys.heading_across(newest)
                .filter(|_| has_diagonals)
                .map_or(newest, |other| newest.and(other)),
        )
    }

    /// Takes the best step along `heading` that is open, or else pushes against what is in the way.
    fn walk(&mut self, heading: Heading, gait: Gait) {
        let topology = self.world.zone.topology;
        let from = self.world.hero_position();
        if self.can_cross_corner(from, heading) && self.step_off_map(heading) {
            return;
        }
        let mut open = None;
        let mut blocked = None;
        for step in topology.steps_along(from, heading) {
            if self.can_step(from, step) {
                open = open.or(Some(step));
                if open == Some(heading) {
                    break;
                }
            } else if self.is_worth_facing(self.world.zone.terrain.neighbour(from, step))
                && !topology.is_corner(step)
            {
                // The hero slides past a wall, but not past someone to speak to or something to use.
                blocked = Some(step);
                break;
            }
        }
        let is_zigzag = !topology.is_corner(heading);
        if let Some(step) = open.filter(|_| blocked.is_none() || is_zigzag) {
            self.world.start_hero_step(
                Step { heading: step, reach: 1, gait, speed: self.speed(gait) },
                false,
            );
            self.world.zone.crowd[HERO].facing = if is_zigzag { heading } else { step };
        } else {
            self.world.zone.crowd[HERO].facing = blocked.unwrap_or(heading);
            self.bump(blocked.or(self.sides_ahead().next()).unwrap_or(heading));
        }
    }

    /// Whether a step along `heading` is a diagonal one off the map, with nothing on either side of it.
    fn can_cross_corner(&self, from: Position, heading: Heading) -> bool {
        let topology = self.world.zone.topology;
        let leaves = |heading: Heading| !topology.contains(topology.neighbour(from, heading));
        let is_open = |side: Heading| {
            if leaves(side) {
                crossing::entrance(from, side, self.world).is_some()
            } else {
                self.can_step(from, side)
            }
        };
        topology.is_corner(heading) && leaves(heading) && heading.beside().into_iter().all(is_open)
    }

    fn is_worth_facing(&self, position: Position) -> bool {
        let zone = &self.world.zone;
        let marks = GroundFlags::EVENT
            | GroundFlags::COUNTER
            | GroundFlags::JUMP_OVER
            | GroundFlags::RAISED;
        zone.crowd.npc_at(position).is_some() || zone.terrain.at(position).has(marks)
    }

    /// The side that the hero faces, or the two sides of the corner that it does.
    pub(super) fn sides_ahead(&self) -> impl Iterator<Item = Heading> + use<> {
        let topology = self.world.zone.topology;
        let steps =
            topology.steps_along(self.world.hero_position(), self.world.zone.crowd[HERO].facing);
        steps.filter(move |&step| !topology.is_corner(step))
    }

    /// Pushes against what is in the way. Each push touches it once, however long it lasts.
    pub(super) fn bump(&mut self, heading: Heading) {
        let topology = self.world.zone.topology;
        let position = self.world.hero_position();
        let next = self.world.zone.terrain.neighbour(position, heading);
        if !topology.contains(next) && self.step_off_map(heading) {
            return;
        }
        if let Some(push) = self.world.party.motion.pushing.filter(|push| push.against == next) {
            return self.push_follower_aside(push, heading);
        }
        self.world.party.motion.pushing = Some(Push { against: next, since: self.world.now });
        let Some((zone, next)) = self.locate(next, heading) else { return };
        let there = zone.terrain.at(next);
        if !self.world.zone.terrain.at(position).opens_to(there, heading) {
            return;
        }
        let events = zone.events(&self.world.story);
        let touched = match events.of_npc_at(next, Trigger::Touch) {
            Some(event) => vec![event],
            None if there.has(GroundFlags::WALL) || events.is_locked_at(next) => {
                events.at(next, Trigger::Touch)
            }
            None => return,
        };
        self.trigger_on(zone.path.clone(), touched);
    }

    /// The map that has a `position` which lies along `heading` from the hero, and its own name for that.
    fn locate(&self, position: Position, heading: Heading) -> Option<(&Zone, Position)> {
        let zone = &self.world.zone;
        if zone.topology.contains(position) {
            return Some((zone, position));
        }
        crossing::beyond(
            zone,
            zone.topology.neighbour(position, heading.opposite()),
            heading,
            self.world,
        )
    }

    fn trigger_on(&mut self, map: GamePath, events: Vec<PlacedEvent>) {
        if map == self.world.zone.path {
            self.trigger(events);
        } else if !events.is_empty() {
            self.events.push(HeroEvent::TriggeredBeyond(map, events));
        }
    }

    /// Says whether the hero could.
    fn step_off_map(&mut self, heading: Heading) -> bool {
        let is_open = can_reach_centre(self) && crossing::reserve(heading, self.world);
        if is_open {
            let step = Step { heading, reach: 1, gait: self.gait, speed: self.speed(self.gait) };
            self.world.start_hero_step(step, false);
        }
        is_open
    }

    /// Triggers what the hero meets on the neighbour that it has come onto, and goes on toward any click.
    pub(crate) fn after_crossing(&mut self, heading: Heading) {
        let position = self.world.hero_position();
        self.enter(self.world.zone.topology.neighbour(position, heading.opposite()), position);
        if let Some(ClickWalk { onward: Some(Onward { goal, .. }), borders, .. }) =
            self.world.party.motion.click.take()
        {
            self.walk_to(crossing::cell_at(goal, &self.world.zone), borders);
        }
    }

    /// A follower would otherwise shut the hero in a dead end.
    fn push_follower_aside(&mut self, push: Push, heading: Heading) {
        let zone = &self.world.zone;
        let Some(id) = zone.crowd.occupant(push.against) else { return };
        let is_idle = !zone.crowd[id].is_moving() && zone.crowd[id].holds == 0;
        let follows = zone.character(id).npc.behaviour == Behaviour::Follow;
        if !follows || !is_idle || self.world.now - push.since < PUSH_ASIDE_DELAY {
            return;
        }
        let sideways = zone
            .topology
            .sides()
            .iter()
            .copied()
            .filter(|&side| side != heading && side != heading.opposite());
        for way_out in sideways.chain([heading]) {
            if self.world.ai().try_step(id, way_out) {
                return self.stop_pushing();
            }
        }
    }

    /// Triggers what the hero meets on coming from `from` to `position`.
    pub(crate) fn enter(&mut self, from: Position, position: Position) {
        if self.world.zone.terrain.at(position).has(GroundFlags::PIT) {
            return self.events.push(HeroEvent::FellInPit);
        }
        let mut events = self.world.events().at(position, Trigger::Touch);
        if !events.is_empty() {
            // Walking on within one object is not entering it.
            let left = self.world.events().at(from, Trigger::Touch);
            events.retain(|placed| left.iter().all(|old| old.source != placed.source));
        }
        self.trigger(events);
        if let Some(event) = self.world.events().of_npc_at(position, Trigger::Touch) {
            self.trigger(vec![event]);
        }
    }

    fn confirm(&mut self) {
        for side in self.sides_ahead() {
            self.confirm_toward(side);
            if !self.events.is_empty() {
                self.world.zone.crowd[HERO].facing = side;
                return;
            }
        }
    }

    /// The hero can never face a member of the party, who always steps behind.
    fn speak_to_party(&mut self) {
        let position = self.world.hero_position();
        let near: Vec<ActorId> = self.world.followers().near(position).collect();
        let event = near.into_iter().find_map(|id| self.world.events().of_npc(id, Trigger::Action));
        self.trigger(event.into_iter().collect());
    }

    fn confirm_toward(&mut self, facing: Heading) {
        for position in within_reach(&self.world.zone, self.world.hero_position(), facing) {
            if let Some(id) = self.world.zone.crowd.npc_at(position) {
                self.world.zone.crowd[id].facing = facing.opposite();
            }
            let Some((zone, position)) = self.locate(position, facing) else { continue };
            let events = zone.events(&self.world.story);
            let mut used = match events.of_npc_at(position, Trigger::Action) {
                Some(event) => vec![event],
                None => events.at(position, Trigger::Action),
            };
            if used.is_empty() {
                if !events.is_locked_at(position) {
                    continue;
                }
                // A lock answers to this as it does to a bump.
                used = events.at(position, Trigger::Touch);
            }
            return self.trigger_on(zone.path.clone(), used);
        }
    }

    fn jump(&mut self) {
        let world = &*self.world;
        let from = world.hero_position();
        let Zone { topology, terrain, crowd, .. } = &world.zone;
        let is_hurdle = |&side: &Heading| {
            terrain
                .at(terrain.neighbour(from, side))
                .has(GroundFlags::JUMP_OVER | GroundFlags::RAISED)
        };
        let heading = self
            .sides_ahead()
            .find(is_hurdle)
            .unwrap_or(topology.step_along(from, crowd[HERO].facing));
        let next = terrain.neighbour(from, heading);
        let landing = if topology.is_corner(heading) {
            self.can_step(from, heading).then_some(next)
        } else {
            terrain.landing(from, heading)
        };
        let reach =
            match landing {
                Some(landing)
                    if world.is_free_for_hero(next) && world.is_free_for_hero(landing) =>
                {
                    if landing == next { 1 } else { 2 }
                }
                _ => 0,
            };
        self.world
            .start_hero_step(Step { heading, reach, gait: Gait::Jump, speed: JUMP_SPEED }, false);
    }

    /// Sends the hero to a cell, or up to whoever or whatever is there.
    pub(crate) fn click(&mut self, cell: Cell) {
        self.walk_to(cell, MOST_BORDERS);
    }

    /// Sets off for the border on the way to `goal`, and says whether there is such a way.
    fn walk_over_border(&mut self, goal: Point, borders: u8) -> bool {
        let zone = &self.world.zone;
        if borders == 0 || zone.map.place.is_none() {
            return false;
        }
        // A hero who is on the way off the map finds the way from the next.
        let is_crossing = self.world.party.motion.crossing.is_some();
        let off_map = is_crossing.then(|| (zone.crowd.target(HERO), zone.crowd[HERO].heading));
        let found = off_map.or_else(|| best_exit(goal, self.world));
        let Some((from, exit)) = found.filter(|_| can_reach_centre(self)) else { return false };
        let order = MoveOrder::to(HERO, from, false, self.world.party.movement);
        let onward = Some(Onward { exit, goal });
        self.world.party.motion.click =
            Some(ClickWalk { order, npc: None, onward, borders: borders - 1 });
        true
    }

    fn walk_to(&mut self, cell: Cell, borders: u8) {
        let cell = self.world.zone.topology.wrap(cell);
        let is_elsewhere = self.world.party.motion.crossing.is_some()
            || !self.world.zone.map.bounds.contains(cell);
        if is_elsewhere
            && self.walk_over_border(crossing::point_of(cell, &self.world.zone), borders)
        {
            return;
        }
        let zone = &self.world.zone;
        let mut levels =
            (0..zone.topology.levels).rev().map(|level| zone.topology.position_on(cell, level));
        let position = levels.find(|&position| {
            zone.crowd.npc_at(position).is_some()
                || zone.terrain.at(position).has(GroundFlags::EVENT)
        });
        let position =
            position.unwrap_or(zone.terrain.position_for(cell, self.world.hero_position().level));
        // A click just past the edge leads up to it.
        if !zone.topology.bounds().inflate(1, 1).contains(position.cell) || !can_reach_centre(self)
        {
            return;
        }
        let npc = zone.crowd.npc_at(position);
        let events = self.world.events();
        let is_blocked = zone.terrain.at(position).has(GroundFlags::WALL | GroundFlags::PIT);
        let is_usable =
            !events.at(position, Trigger::Action).is_empty() || events.is_locked_at(position);
        let order = MoveOrder::to(
            HERO,
            position,
            npc.is_some() || is_blocked || is_usable,
            self.world.party.movement,
        );
        self.world.party.motion.click = Some(ClickWalk { order, npc, onward: None, borders });
    }

    fn follow_click(&mut self, gait: Gait) {
        let World { party, zone, story, .. } = &mut *self.world;
        let Some(ClickWalk { order, npc, onward, borders }) = &mut party.motion.click else {
            return;
        };
        if let Some(npc) = *npc {
            order.aim(zone.crowd.nearest_part(npc, zone.crowd.position(HERO)));
        }
        // The player's own walk does not wait for those of scripts.
        let mut budget = SEARCH_BUDGET;
        match order.next(zone, story, &mut budget) {
            NextMove::Wait => {}
            NextMove::Step(heading) => self.walk(heading, gait),
            NextMove::Failed(_) => {
                // The way may lead over another map.
                let goal = order
                    .goal()
                    .filter(|_| onward.is_none())
                    .map(|goal| crossing::point_of(goal.cell, zone));
                let borders = *borders;
                party.motion.click = None;
                if let Some(goal) = goal {
                    self.walk_over_border(goal, borders);
                }
            }
            NextMove::Done if let Some(Onward { exit, .. }) = *onward => {
                if !self.step_off_map(exit) {
                    self.world.party.motion.click = None;
                    self.use_what_is_at(exit);
                }
            }
            NextMove::Done => {
                let goal = order.goal();
                party.motion.click = None;
                if let Some(goal) = goal.filter(|&goal| goal != self.world.hero_position()) {
                    self.use_what_is_at(
                        self.world.zone.topology.toward(self.world.hero_position(), goal),
                    );
                }
            }
        }
    }

    /// Turns to what was clicked, and confirms it or else walks into it.
    fn use_what_is_at(&mut self, heading: Heading) {
        self.world.zone.crowd[HERO].facing = heading;
        self.confirm();
        if self.events.is_empty() {
            self.stop_pushing();
            self.bump(heading);
        }
    }
}
