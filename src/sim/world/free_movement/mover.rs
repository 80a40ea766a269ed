//! What free movement is on every grid: the hero's offset, its cell, and the shapes in its way.

use super::super::zone::{HERO, Zone};
use super::super::{HeroControl, World};
use super::obstacles::Obstacles;
use super::{CELL, Fine, gliding, sliding};
use crate::map::{Gait, GroundFlags, Heading, Point, Position};
use crate::sim::input::Keys;
use crate::sim::{Span, Tick};

/// Moves the hero for one tick, the ways that are held or were just `pressed`.
pub(in crate::sim::world) fn move_freely(
    hero: &mut HeroControl,
    pressed: Option<Heading>,
    gait: Gait,
    keys: &Keys,
) {
    let Some(heading) = pressed.or(keys.headings().next()) else { return };
    let other = keys.heading_across(heading);
    let distance = i32::from(hero.speed(gait).0);
    let obstacles = Obstacles::around(&hero.world.zone, middle(hero, Fine::zero()));
    let mover = &mut Mover { hero, obstacles, moved: Fine::zero() };
    if mover.zone().topology.has_slanted_sides() {
        gliding::tick(mover, other.map_or(heading, |other| heading.and(other)), distance);
    } else {
        sliding::tick(mover, heading, other, distance);
    }

    if mover.moved != Fine::zero() && mover.hero.world.party.motion.crossing.is_none() {
        let world = &mut *mover.hero.world;
        world.party.motion.is_scripted = false;
        let motion = &mut world.party.motion.free;
        motion.lag = -mover.moved;
        motion.gait = gait;
        motion.walked = motion.walked.wrapping_add(distance as u32);
        motion.easing = Span { start: world.now, length: Tick(1) };
    }
}

/// Whether the hero can start a step from the centre of its cell. In a narrow gap it may be cut off from that.
pub(in crate::sim::world) fn can_reach_centre(hero: &HeroControl) -> bool {
    let World { zone, party, .. } = &*hero.world;
    let middle = middle(hero, Fine::zero());
    party.motion.free.offset == Fine::zero()
        || Obstacles::around(zone, middle).leave_in_sight(zone, middle, hero.world.hero_position())
}

/// Where the middle of the hero would be after a move `by` so much.
fn middle(hero: &HeroControl, by: Fine<i32>) -> Point {
    let topology = &hero.world.zone.topology;
    let boxes = (hero.world.party.motion.free.offset + by).to_f64() / f64::from(CELL);
    topology.centre(hero.world.hero_position())
        + boxes.cast_unit().component_mul(topology.projection.size.0.to_f64().to_vector())
}

/// The hero, during one tick of free movement.
pub(super) struct Mover<'a, 'world> {
    pub hero: &'a mut HeroControl<'world>,
    pub obstacles: Obstacles,
    /// So far in this tick.
    pub moved: Fine<i32>,
}

impl Mover<'_, '_> {
    pub(super) fn zone(&self) -> &Zone {
        &self.hero.world.zone
    }

    pub(super) fn position(&self) -> Position {
        self.hero.world.hero_position()
    }

    pub(super) fn offset(&self) -> Fine<i32> {
        self.hero.world.party.motion.free.offset
    }

    pub(super) fn middle(&self, by: Fine<i32>) -> Point {
        middle(self.hero, by)
    }

    pub(super) fn face(&mut self, heading: Heading) {
        self.hero.world.zone.crowd[HERO].facing = heading;
    }

    /// Whether the cells let the hero pass. Shapes have their own say.
    pub(super) fn cells_allow(&self, from: Position, heading: Heading) -> bool {
        self.hero.can_step_ignoring(GroundFlags::SHAPES, from, heading)
    }

    /// Whether the shapes let the hero move on `by` so much, from the place that is `start` away.
    pub(super) fn shapes_allow(&self, start: Fine<i32>, by: Fine<i32>) -> bool {
        self.obstacles.is_empty()
            || !self.obstacles.block(self.zone(), self.middle(start), self.middle(start + by))
    }

    /// From the centre of the hero's cell to that of `other`.
    pub(super) fn way_to(&self, other: Position) -> Fine<i32> {
        let topology = &self.zone().topology;
        let own = topology.centre(self.position());
        let pixels = topology.point_near(topology.centre(other), own) - own;
        let boxes = pixels.component_div(topology.projection.size.0.to_f64().to_vector());
        (boxes * f64::from(CELL)).round().to_i32().cast_unit()
    }

    /// Moves the hero, which then counts as standing on one of `cells`: the first whose centre it could
    /// walk straight to, or else the first.
    pub(super) fn move_by(&mut self, by: Fine<i32>, cells: &[Position]) {
        let from = self.position();
        let offset_from = |cell: Position| self.offset() + by - self.way_to(cell);
        let mut near = cells
            .iter()
            .copied()
            .filter(|&cell| offset_from(cell).abs().lower_than(Fine::splat(CELL)).all());
        let is_in_sight =
            |&cell: &Position| self.obstacles.leave_in_sight(self.zone(), self.middle(by), cell);
        let Some(to) = near.clone().find(is_in_sight).or(near.next()) else { return };
        let offset = offset_from(to);
        let to = self.zone().terrain.on_stairs(to);
        let world = &mut *self.hero.world;
        world.party.motion.free.shift(&mut world.zone.crowd, to, offset);
        self.moved += by;
        if to != from {
            self.hero.enter(from, to);
        }
    }
}
