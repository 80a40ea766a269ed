//! Where everyone is. No two solid actors ever hold one cell.

use super::wheel::Wheel;
use crate::map::{
    BodySize, Cell, CellBox, Cells, Gait, Grid, Heading, Point, Position, Topology, points,
};
use crate::sim::{Moment, Span, Speed, Tick};
use euclid::{Vector2D, vec2};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

/// An actor's number on its map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ActorId(pub u32);

pub(crate) const HERO: ActorId = ActorId(0);

/// How an actor takes part in its map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Presence {
    #[default]
    Absent,
    /// It holds its cell, and during a step the next one too.
    Solid,
    /// It holds no cell.
    Passable,
}

/// The level that an actor is on, and the one that its step ends on, in one byte.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Levels(u8);

impl Levels {
    pub(crate) fn new(own: u8, next: u8) -> Self {
        Self(own | next << 4)
    }

    pub(crate) fn own(self) -> u8 {
        self.0 & 0xf
    }

    pub(crate) fn next(self) -> u8 {
        self.0 >> 4
    }
}

/// The body of the hero or an NPC. It is kept to 32 bytes, since a map may have a million.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Actor {
    /// Where it stands, or the cell that it is leaving.
    pub cell: Cell,
    pub levels: Levels,
    /// When its step began.
    pub start: Tick,
    /// When it next needs attention.
    pub wake: Tick,
    /// The number of its character.
    pub character: u32,
    /// How long its step lasts.
    pub ticks: u16,
    pub carry: u16,
    /// How many cells its step covers. A hop on the spot covers none.
    pub reach: u8,
    pub heading: Heading,
    pub facing: Heading,
    /// Anything but `Stand` during a step.
    pub gait: Gait,
    pub presence: Presence,
    /// Which foot leads.
    pub is_odd_step: bool,
    /// While events hold it, it has no will of its own.
    pub holds: u8,
}

const _: () = assert!(size_of::<Actor>() == 32);

impl Actor {
    pub(crate) fn is_moving(&self) -> bool {
        self.gait != Gait::Stand
    }

    pub(crate) fn step_time(&self) -> Span {
        Span { start: self.start, length: Tick(self.ticks.into()) }
    }
}

/// A step about to be taken.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub heading: Heading,
    pub reach: u8,
    pub gait: Gait,
    pub speed: Speed,
}

impl Step {
    pub(crate) fn walk(heading: Heading, speed: Speed) -> Self {
        Self { heading, reach: 1, gait: Gait::Walk, speed }
    }
}

/// The actors of one map.
pub(crate) struct Crowd {
    topology: Topology,
    actors: Vec<Actor>,
    /// One more than the number of whoever holds each cell, by level.
    occupants: Vec<Grid<u32>>,
    /// The passable actors, by row and then column.
    passable: BTreeSet<(i32, i32, ActorId)>,
    /// Of those who are larger than a cell.
    sizes: BTreeMap<ActorId, BodySize>,
    pub wheel: Wheel,
    /// How many steps NPCs have finished.
    pub steps: u64,
}

impl Index<ActorId> for Crowd {
    type Output = Actor;
    fn index(&self, id: ActorId) -> &Actor {
        &self.actors[id.0 as usize]
    }
}

impl IndexMut<ActorId> for Crowd {
    fn index_mut(&mut self, id: ActorId) -> &mut Actor {
        &mut self.actors[id.0 as usize]
    }
}

impl Crowd {
    pub(crate) fn new(topology: Topology) -> Self {
        let occupants = vec![Grid::new(topology.bounds()); topology.levels.into()];
        Self {
            topology,
            actors: Vec::new(),
            occupants,
            passable: BTreeSet::new(),
            sizes: BTreeMap::new(),
            wheel: Wheel::new(),
            steps: 0,
        }
    }

    pub(crate) fn topology(&self) -> Topology {
        self.topology
    }

    /// Adds an absent actor.
    pub(crate) fn add_actor(&mut self, character: usize) -> ActorId {
        self.actors.push(Actor { character: character as u32, ..Actor::default() });
        self.wheel.reserve(self.actors.len());
        ActorId(self.actors.len() as u32 - 1)
    }

    pub(crate) fn len(&self) -> usize {
        self.actors.len()
    }

    /// The NPCs that are on the map.
    pub(crate) fn npcs(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        (0..)
            .map(ActorId)
            .zip(&self.actors)
            .skip(1)
            .filter(|(_, actor)| actor.presence != Presence::Absent)
    }

    /// Where an actor stands, or the position that it is leaving.
    #[inline]
    pub(crate) fn position(&self, id: ActorId) -> Position {
        Position { level: self[id].levels.own(), ..self.topology.position(self[id].cell) }
    }

    /// Where an actor will be when its step ends.
    #[inline]
    pub(crate) fn target(&self, id: ActorId) -> Position {
        let ahead = self.topology.ahead(self.position(id), self[id].heading, self[id].reach.into());
        Position { level: self[id].levels.next(), ..ahead }
    }

    /// The top left corner of an actor's box at a moment, if it is `offset` cells off its path.
    pub(crate) fn corner(&self, id: ActorId, at: Moment, offset: Vector2D<f64, Cells>) -> Point {
        self.topology.project(
            self.position(id),
            self.target(id),
            self[id].step_time().progress(at),
            offset,
        )
    }

    #[inline]
    pub(crate) fn is_large(&self, id: ActorId) -> bool {
        !self.sizes.is_empty() && self.sizes.contains_key(&id)
    }

    /// From an actor's own cell to its bottom right one.
    #[inline]
    pub(crate) fn reach_of(&self, id: ActorId) -> Vector2D<i32, Cells> {
        self.sizes.get(&id).map_or(Vector2D::zero(), |size| size.reach())
    }

    /// The furthest that anyone's does.
    pub(crate) fn longest_reach(&self) -> Vector2D<i32, Cells> {
        self.sizes.values().fold(Vector2D::zero(), |longest, size| longest.max(size.reach()))
    }

    /// Changes the size of an absent actor.
    pub(crate) fn set_size(&mut self, id: ActorId, size: BodySize) {
        if size == BodySize::default() {
            self.sizes.remove(&id);
        } else {
            self.sizes.insert(id, size);
        }
    }

    /// The cells that an actor fills when its own is `position`.
    pub(crate) fn body(
        &self,
        id: ActorId,
        position: Position,
    ) -> impl Iterator<Item = Position> + use<> {
        let cells = CellBox::new(position.cell, position.cell + self.reach_of(id) + vec2(1, 1));
        let topology = self.topology;
        points(cells).map(move |cell| Position { cell: topology.wrap(cell), ..position })
    }

    /// The part of an actor that will be nearest to `other` when its step ends.
    pub(crate) fn nearest_part(&self, id: ActorId, other: Position) -> Position {
        let target = self.target(id);
        self.body(id, target)
            .min_by_key(|&part| self.topology.distance(part, other))
            .unwrap_or(target)
    }

    /// The way that an actor has to face to look at `other`.
    pub(crate) fn toward(&self, id: ActorId, other: Position) -> Heading {
        self.topology.toward(self.nearest_part(id, other), other)
    }

    /// The solid actor that holds `position`.
    #[inline]
    pub(crate) fn occupant(&self, position: Position) -> Option<ActorId> {
        self.occupants[usize::from(position.level)].get(position.cell).checked_sub(1).map(ActorId)
    }

    /// Whether `id` could step onto `position` without meeting anyone.
    #[inline(always)]
    pub(crate) fn has_room(&self, position: Position, id: ActorId) -> bool {
        self.is_vacant(position, id) || self[id].presence == Presence::Passable
    }

    /// Whether nobody else holds a cell that `id` would fill at `position`.
    #[inline(always)]
    pub(crate) fn is_vacant(&self, position: Position, id: ActorId) -> bool {
        let is_free = |part: Position| self.occupant(part).is_none_or(|occupant| occupant == id);
        if self.is_large(id) { self.body(id, position).all(is_free) } else { is_free(position) }
    }

    /// The NPC at `position`, solid or not.
    pub(crate) fn npc_at(&self, position: Position) -> Option<ActorId> {
        let Cell { x, y, .. } = position.cell;
        let passable =
            self.passable_in(y, x..x + 1).filter(|&id| self[id].levels.own() == position.level);
        let fills_it = |&id: &ActorId| {
            self[id].presence == Presence::Passable
                && self.body(id, self.position(id)).any(|part| part == position)
        };
        self.occupant(position)
            .into_iter()
            .chain(passable)
            .chain(self.sizes.keys().copied().filter(fills_it))
            .find(|&id| id != HERO)
    }

    /// Visits each actor whose own cell is in `area`.
    pub(crate) fn each_in(&self, area: CellBox, mut visit: impl FnMut(ActorId, &Actor)) {
        for (level, occupants) in (0..).zip(&self.occupants) {
            occupants.each(area, |cell, occupant| {
                let id = ActorId(occupant - 1);
                if self[id].cell == cell && self[id].levels.own() == level {
                    visit(id, &self[id]);
                }
            });
        }
        if !self.passable.is_empty() && !area.is_empty() {
            for id in area.y_range().flat_map(|y| self.passable_in(y, area.x_range())) {
                visit(id, &self[id]);
            }
        }
    }

    fn passable_in(&self, y: i32, columns: std::ops::Range<i32>) -> impl Iterator<Item = ActorId> {
        self.passable.range((y, columns.start, HERO)..(y, columns.end, HERO)).map(|&(.., id)| id)
    }

    /// Stands an actor on `position`, freeing whatever it held. It is passable if another is there.
    pub(crate) fn place(&mut self, id: ActorId, position: Position, solid: bool) {
        self.remove(id);
        self.set_position(id, position);
        if solid && self.is_vacant(position, id) && self.topology.contains(position) {
            self[id].presence = Presence::Solid;
            self.hold_body(position, id);
        } else {
            self[id].presence = Presence::Passable;
            self.passable.insert((position.cell.y, position.cell.x, id));
        }
    }

    /// Says where an absent actor will come onto the map.
    pub(crate) fn set_position(&mut self, id: ActorId, position: Position) {
        self[id].cell = position.cell;
        self[id].levels = Levels::new(position.level, position.level);
    }

    /// Takes an actor off the map, in mid-step too.
    pub(crate) fn remove(&mut self, id: ActorId) {
        let actor = self[id];
        self.free_body(self.position(id), id);
        self.free_body(self.target(id), id);
        self.passable.remove(&(actor.cell.y, actor.cell.x, id));
        self[id] = Actor { presence: Presence::Absent, gait: Gait::Stand, reach: 0, ..actor };
        self.set_position(id, self.position(id));
    }

    /// Starts a step that ends on `level`.
    #[inline]
    pub(crate) fn start_step(&mut self, id: ActorId, step: Step, level: u8, now: Tick) {
        let Step { heading, reach, gait, speed } = step;
        let is_corner = self.topology.is_corner(heading);
        let actor = &mut self[id];
        let mut ticks = speed.step(&mut actor.carry) * u16::from(reach.max(1));
        if is_corner {
            ticks = (f64::from(ticks) * std::f64::consts::SQRT_2).round() as u16;
        }
        *actor = Actor {
            start: now,
            levels: Levels::new(actor.levels.own(), level),
            ticks,
            reach,
            heading,
            facing: heading,
            gait,
            is_odd_step: !actor.is_odd_step,
            ..*actor
        };
        self.resume(id);
    }

    /// Reserves the cell that an actor's step leads to, and calls for the step's end.
    #[inline]
    pub(crate) fn resume(&mut self, id: ActorId) {
        let actor = self[id];
        if actor.presence == Presence::Solid {
            self.hold_body(self.target(id), id);
        }
        self.wake_at(id, actor.step_time().end());
    }

    /// Ends an actor's step.
    #[inline]
    pub(crate) fn arrive(&mut self, id: ActorId) {
        let actor = self[id];
        let left = actor.cell;
        let Position { cell, level, .. } = self.target(id);
        if actor.presence == Presence::Passable {
            self.passable.remove(&(left.y, left.x, id));
            self.passable.insert((cell.y, cell.x, id));
        } else if self.is_large(id) {
            self.free_body(self.position(id), id);
            self.hold_body(self.target(id), id);
        } else if left != cell {
            self.occupants[usize::from(actor.levels.own())].set(left, 0);
        }
        self[id] =
            Actor { cell, levels: Levels::new(level, level), reach: 0, gait: Gait::Stand, ..actor };
        self.steps += u64::from(id != HERO);
    }

    /// Calls for an NPC at `tick`, in place of any earlier call. The hero is watched every tick.
    #[inline]
    pub(crate) fn wake_at(&mut self, id: ActorId, tick: Tick) {
        if id != HERO {
            self[id].wake = tick;
            self.wheel.call(id, tick);
        }
    }

    #[inline]
    fn hold_body(&mut self, position: Position, id: ActorId) {
        if self.is_large(id) {
            for part in self.body(id, position) {
                self.hold(part, id);
            }
        } else {
            self.hold(position, id);
        }
    }

    fn free_body(&mut self, position: Position, id: ActorId) {
        for part in self.body(id, position) {
            self.free(part, id);
        }
    }

    #[inline]
    pub(crate) fn hold(&mut self, position: Position, id: ActorId) {
        self.occupants[usize::from(position.level)].set(position.cell, id.0 + 1);
    }

    /// Frees `position` if `id` holds it.
    pub(crate) fn free(&mut self, position: Position, id: ActorId) {
        if self.occupant(position) == Some(id) {
            self.occupants[usize::from(position.level)].set(position.cell, 0);
        }
    }
}
