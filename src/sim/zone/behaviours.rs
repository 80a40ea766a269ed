//! What NPCs do when left alone. An NPC costs something only when a step or a rest ends.

use super::path::distance;
use super::wheel::Wheel;
use super::{ActorId, HERO, Presence, Step, Zone};
use crate::map::{Behaviour, Cell, Direction, GroundFlags};
use crate::sim::{Random, Tick};
use rand::RngExt;
use std::hint::black_box;

/// How many cells the NPCs' searches may try in one tick, and one search alone.
const TICK_BUDGET: u32 = 6000;
const SEARCH_BUDGET: u32 = 2000;
/// How far from itself an NPC looks for a way.
const SEARCH_RADIUS: i32 = 48;
/// How many NPCs have their memory fetched together.
const BATCH: usize = 64;
/// How soon a follower at the hero's side looks again, and an NPC that found no way.
const RECHECK_DELAY: Tick = Tick(4);
const NO_PATH_DELAY: Tick = Tick(60);

impl Zone {
    /// Moves on the NPCs whose step or rest ends at `now`, and gives how many cells they searched.
    pub(crate) fn wake_npcs(&mut self, now: Tick, random: &mut Random) -> u32 {
        let mut due = std::mem::take(&mut self.due);
        self.crowd.wheel.take(now, &mut due);
        let mut budget = TICK_BUDGET;
        // Those who found no time to search in earlier ticks come first, the longest waiting before all.
        while budget >= SEARCH_BUDGET
            && let Some((since, id)) = self.searchers.pop_first()
        {
            let actor = self.crowd[id];
            if actor.wake == since
                && actor.holds == 0
                && !actor.is_moving()
                && actor.presence != Presence::Absent
            {
                self.act(id, false, now, random, &mut budget);
            }
        }
        for (index, &id) in due.iter().enumerate() {
            if index.is_multiple_of(BATCH) {
                self.prefetch(&due[index..due.len().min(index + BATCH)]);
            }
            let actor = self.crowd[id];
            if actor.wake > now && Wheel::shares_slot(actor.wake, now) {
                self.crowd.wheel.call(id, actor.wake);
            } else if actor.wake == now && actor.presence != Presence::Absent {
                if actor.is_moving() {
                    self.crowd.arrive(id);
                }
                if actor.holds == 0 {
                    self.act(id, actor.is_moving(), now, random, &mut budget);
                }
            }
        }
        self.due = due;
        TICK_BUDGET - budget
    }

    /// Reads what waking `ids` will need. In a large crowd nearly all of it is far off in memory,
    /// and loads that depend on nothing wait for it side by side and not in turn.
    fn prefetch(&self, ids: &[ActorId]) {
        let mut cells = [Cell::zero(); BATCH];
        for (cell, &id) in cells.iter_mut().zip(ids) {
            *cell = self.crowd[id].cell;
        }
        for (&cell, &id) in cells.iter().zip(ids) {
            black_box(self.crowd.occupant(cell));
            if !self.crowd[id].is_moving() {
                black_box(self.terrain.at(cell));
            }
        }
    }

    /// Lets an NPC that is standing still take up its behaviour, after part of a rest.
    pub(crate) fn schedule_behaviour(&mut self, id: ActorId, now: Tick, random: &mut Random) {
        let character = self.character(id);
        if id != HERO && !self.crowd[id].is_moving() && character.npc.behaviour != Behaviour::Stand
        {
            let delay = Tick(1 + random.random_range(0..=character.rest[1].0));
            self.crowd.wake_at(id, now + delay);
        }
    }

    #[inline]
    fn act(
        &mut self,
        id: ActorId,
        arrived: bool,
        now: Tick,
        random: &mut Random,
        budget: &mut u32,
    ) {
        let cell = self.crowd[id].cell;
        let number = self.crowd[id].character as usize;
        let character = &mut self.characters[number];
        let [least, most] = character.rest;
        let mut rest = || Tick(random.random_range(least.0..=most.0));
        let pause = match &character.npc.behaviour {
            Behaviour::Stand => return,
            Behaviour::Wander => {
                let rest = rest();
                if arrived && rest > Tick(0) {
                    rest
                } else if self.wander(
                    id,
                    Direction::ALL[random.random_range(0..4_u32) as usize],
                    now,
                ) {
                    return;
                } else {
                    rest.max(RECHECK_DELAY)
                }
            }
            Behaviour::Follow if arrived && most > Tick(0) => rest(),
            Behaviour::Follow => {
                let hero = self.crowd[HERO].cell;
                if distance(cell, hero) <= 1 {
                    self.crowd[id].facing = Direction::of(hero - cell);
                    RECHECK_DELAY
                } else if arrived && distance(cell - self.crowd[id].direction.step(), hero) <= 1 {
                    // It has made way, and lets the hero take the cell that it left.
                    RECHECK_DELAY
                } else {
                    let Err(pause) = self.approach(id, hero, now, budget) else { return };
                    pause
                }
            }
            Behaviour::Patrol(route) => {
                let stop = |waypoint: usize| {
                    route.get(waypoint % route.len().max(1)).copied().unwrap_or(cell)
                };
                let at_stop = stop(character.waypoint) == cell;
                character.waypoint =
                    (character.waypoint + usize::from(at_stop)) % route.len().max(1);
                let goal = stop(character.waypoint);
                if at_stop && arrived && most > Tick(0) {
                    rest()
                } else {
                    let Err(pause) = self.approach(id, goal, now, budget) else { return };
                    // A stop that cannot be reached is left out of this round.
                    self.characters[number].waypoint += usize::from(pause == NO_PATH_DELAY);
                    pause
                }
            }
        };
        self.crowd.wake_at(id, now + pause.max(Tick(1)));
    }

    /// Turns an NPC, and has it step that way if it is safe to and it could step back.
    #[inline]
    pub(crate) fn wander(&mut self, id: ActorId, direction: Direction, now: Tick) -> bool {
        let cell = self.crowd[id].cell;
        let next = cell + direction.step();
        let here = self.terrain.at(cell);
        let there = self.terrain.at(next);
        let returns = here.has(GroundFlags::WALL) || there.leads_to(here, direction.opposite());
        let clear = here.leads_to(there, direction)
            && returns
            && !there.has(GroundFlags::HAZARD)
            && self.crowd.has_room(next, id);
        self.crowd[id].facing = direction;
        if clear {
            self.crowd.start_step(id, Step::walk(direction, self.character(id).speed), now);
        }
        clear
    }

    /// Takes one step toward `goal` or joins the queue of those who need a search, or else says how long to wait before trying again.
    fn approach(
        &mut self,
        id: ActorId,
        goal: Cell,
        now: Tick,
        budget: &mut u32,
    ) -> Result<(), Tick> {
        if *budget < SEARCH_BUDGET {
            self.crowd[id].wake = now;
            self.searchers.insert((now, id));
            return Ok(());
        }
        let cell = self.crowd[id].cell;
        let mut own_budget = SEARCH_BUDGET;
        let Self { search, terrain, crowd, .. } = self;
        search.restart(cell, goal, SEARCH_RADIUS);
        search.run(&mut own_budget, |from, direction| {
            let next = from + direction.step();
            // Whoever is walking will have gone by the time that the NPC gets there.
            let leaving = || {
                from != cell && crowd.occupant(next).is_some_and(|other| crowd[other].is_moving())
            };
            let passes = next == goal
                || !terrain.at(next).has(GroundFlags::HAZARD)
                    && (crowd.has_room(next, id) || leaving());
            passes && terrain.leads(from, direction)
        });
        // Setting a search up costs about as much as trying some dozens of cells.
        *budget -= (SEARCH_BUDGET - own_budget + 32).min(*budget);
        let direction = search.steps_back().last().ok_or(NO_PATH_DELAY)?;
        let next = cell + direction.step();
        if terrain.at(next).has(GroundFlags::HAZARD) || !crowd.has_room(next, id) {
            return Err(NO_PATH_DELAY);
        }
        self.crowd.start_step(id, Step::walk(direction, self.character(id).speed), now);
        Ok(())
    }
}
