//! The hero under the player's hand: walking, jumping, confirming and clicking.

use super::errand::{Errand, Order, SEARCH_BUDGET, within_reach};
use super::free::Drift;
use super::input::Press;
use super::level::{ActorId, HERO, Stride, distance};
use super::save::Ending;
use super::{Game, Key, Speed, Tick};
use crate::load::Movement;
use crate::map::{Behaviour, Cell, Direction, Gait, GroundFlags, Trigger};

/// How long the hero pushes against a follower before it makes way.
const SHOVE: Tick = Tick(40);
/// A jump takes as long as a step at this speed, for each cell.
const JUMP_SPEED: Speed = Speed(400);

/// What there is to the hero beyond being an actor.
#[derive(Default)]
pub(crate) struct Hero {
    pub drift: Drift,
    /// Where the hero came onto this map.
    pub entrance: Cell,
    /// The walk that a click began, and the NPC that was clicked.
    pub click: Option<(Errand, Option<ActorId>)>,
    /// Whether a script, and not the player, began the step under way.
    pub led: bool,
    /// The cell that the hero is pushing against, and since when.
    pushing: Option<(Cell, Tick)>,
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
        let hero = self.level.crowd[HERO];
        if hero.is_moving() && hero.step().end() <= self.now {
            self.level.crowd.arrive(HERO);
            if !self.hero.led && hero.reach > 0 {
                self.enter(hero.cell, hero.target());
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
            _ if self.movement == Movement::Free => self.drift(pressed),
            _ => match pressed.or(held) {
                Some(way) => self.walk(way),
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

    /// Whether nobody and no lock keeps the hero off `cell`.
    pub(super) fn admits(&self, cell: Cell) -> bool {
        self.level.crowd.holder(cell).is_none_or(|holder| holder == HERO)
            && !self.level.bars(cell, &self.story)
    }

    /// Starts a step of the hero's from the middle of a cell.
    pub(super) fn stride(&mut self, stride: Stride, led: bool) {
        self.hero.drift.centre(&mut self.level.crowd);
        self.level.crowd.stride(HERO, stride, self.now);
        self.hero.drift.ease(self.level.crowd[HERO].step());
        (self.hero.led, self.hero.pushing) = (led, None);
    }

    fn walk(&mut self, way: Direction) {
        let (cell, (gait, speed)) = (self.level.crowd[HERO].cell, self.pace());
        self.level.crowd[HERO].facing = way;
        if self.level.terrain.leads(cell, way) && self.admits(cell + way.step()) {
            self.stride(Stride { way, reach: 1, gait, speed }, false);
        } else {
            self.bump(way);
        }
    }

    /// Pushes against what is in the way. Each push touches it once, however long it lasts.
    pub(super) fn bump(&mut self, way: Direction) {
        let cell = self.level.crowd[HERO].cell;
        let next = cell + way.step();
        match self.hero.pushing {
            Some((pushed, since)) if pushed == next => self.shove(next, way, since),
            _ if !self.level.map.bounds.contains(next) => {
                self.hero.pushing = Some((next, self.now));
                self.cross_edge(cell, way);
            }
            _ => {
                self.hero.pushing = Some((next, self.now));
                let (here, there) = (self.level.terrain.at(cell), self.level.terrain.at(next));
                let blocks = there.has(GroundFlags::WALL) || self.level.bars(next, &self.story);
                let npc = self
                    .level
                    .crowd
                    .npc_at(next)
                    .and_then(|id| self.level.npc_thing(id, Trigger::Touch));
                if here.opens_to(there, way) {
                    let things =
                        if blocks { self.level.things(next, Trigger::Touch) } else { Vec::new() };
                    self.set_off(npc.map_or(things, |npc| vec![npc]));
                }
            }
        }
    }

    /// A follower would otherwise shut the hero in a dead end.
    fn shove(&mut self, cell: Cell, way: Direction, since: Tick) {
        let Some(id) = self.level.crowd.holder(cell).filter(|_| self.now - since >= SHOVE) else {
            return;
        };
        let actor = self.level.crowd[id];
        if self.level.character(id).npc.behaviour == Behaviour::Follow
            && !actor.is_moving()
            && actor.holds == 0
        {
            let aside =
                Direction::ALL.into_iter().filter(|&other| other != way && other != way.opposite());
            if aside.chain([way]).any(|way| self.level.wander(id, way, self.now)) {
                self.hero.pushing = None;
            }
        }
    }

    /// Sets off what the hero meets on coming from `from` into `cell`.
    pub(super) fn enter(&mut self, from: Cell, cell: Cell) {
        if self.level.terrain.at(cell).has(GroundFlags::PIT) {
            return self.end(Ending::Lost);
        }
        let mut things = self.level.things(cell, Trigger::Touch);
        if !things.is_empty() {
            // Walking on within one object is not entering it.
            let left = self.level.things(from, Trigger::Touch);
            things.retain(|thing| left.iter().all(|old| old.source != thing.source));
        }
        self.set_off(things);
        let npc =
            self.level.crowd.npc_at(cell).and_then(|id| self.level.npc_thing(id, Trigger::Touch));
        self.set_off(npc.into_iter().collect());
    }

    fn confirm(&mut self) {
        let hero = self.level.crowd[HERO];
        for cell in within_reach(&self.level, hero.cell, hero.facing) {
            let npc = self.level.crowd.npc_at(cell);
            let spoken = npc.and_then(|id| self.level.npc_thing(id, Trigger::Action));
            if let Some(id) = npc {
                self.level.crowd[id].facing = hero.facing.opposite();
            }
            let things = spoken
                .map_or_else(|| self.level.things(cell, Trigger::Action), |thing| vec![thing]);
            if !things.is_empty() {
                return self.set_off(things);
            }
            // A lock answers to this as it does to a bump.
            if self.level.bars(cell, &self.story) {
                return self.set_off(self.level.things(cell, Trigger::Touch));
            }
        }
    }

    fn jump(&mut self) {
        let hero = self.level.crowd[HERO];
        let (way, next) = (hero.facing, hero.cell + hero.facing.step());
        let landing = self
            .level
            .terrain
            .landing(hero.cell, way)
            .filter(|&landing| self.admits(next) && self.admits(landing));
        let reach = landing.map_or(0, |landing| distance(hero.cell, landing) as u8);
        self.stride(Stride { way, reach, gait: Gait::Jump, speed: JUMP_SPEED }, false);
    }

    /// Sends the hero to a cell, or up to whoever or whatever is on it.
    pub(super) fn click(&mut self, cell: Cell) {
        let npc = self.level.crowd.npc_at(cell);
        let ground = self.level.terrain.at(cell);
        let is_used = !self.level.things(cell, Trigger::Action).is_empty()
            || self.level.bars(cell, &self.story);
        let beside = npc.is_some() || ground.has(GroundFlags::WALL.or(GroundFlags::PIT)) || is_used;
        // A click just past the edge is a step off it, onto the neighbouring map if there is one.
        if self.level.map.bounds.inflate(1, 1).contains(cell) {
            self.hero.click = Some((Errand::to(HERO, cell, beside), npc));
        }
    }

    fn follow_click(&mut self) {
        let Some((errand, npc)) = &mut self.hero.click else { return };
        if let Some(npc) = *npc {
            errand.aim(self.level.crowd[npc].target());
        }
        // The player's own walk does not wait for those of scripts.
        let mut budget = SEARCH_BUDGET;
        let (order, goal) = (errand.next(&self.level, &self.story, &mut budget), errand.goal());
        let cell = self.level.crowd[HERO].cell;
        match order {
            Order::Wait => {}
            Order::Step(way) => self.walk(way),
            Order::Failed(_) => self.hero.click = None,
            Order::Done => {
                self.hero.click = None;
                let Some(goal) = goal.filter(|&goal| goal != cell) else { return };
                let way = Direction::of(goal - cell);
                self.level.crowd[HERO].facing = way;
                self.confirm();
                if self.queued.is_empty() {
                    self.hero.pushing = None;
                    self.bump(way);
                }
            }
        }
    }
}
