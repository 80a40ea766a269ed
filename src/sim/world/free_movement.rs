//! Free movement: the hero is a cell-sized box that slides between the cells.

use super::HeroControl;
use super::zone::{Crowd, HERO, Presence, Zone};
use crate::map::{Cells, Gait, Heading, Position};
use crate::sim::input::Keys;
use crate::sim::{Moment, Span, Speed, Tick};
use euclid::{Vector2D, default::Vector2D as Fine};

const CELL: i32 = Speed::CELL as i32;
/// The share of its speed that the hero has along each axis on a diagonal: one over root two.
const DIAGONAL_256THS: i32 = 181;

/// How far the hero is from the middle of its cell, in the units of [`Speed::CELL`].
/// The hero holds every cell that it overlaps.
#[derive(Default)]
pub(crate) struct FreeMotion {
    pub offset: Fine<i32>,
    /// How far behind that the picture is at the start of `easing`.
    lag: Fine<i32>,
    easing: Span,
    /// How far the hero has come, which keeps time for the walk cycle.
    walked: u32,
    gait: Gait,
}

impl FreeMotion {
    /// In cells.
    pub(crate) fn at(&self, moment: Moment) -> Vector2D<f64, Cells> {
        let lag = self.lag.to_f64() * (1.0 - self.easing.progress(moment));
        (self.offset.to_f64() + lag).cast_unit() / f64::from(CELL)
    }

    /// The gait and the place in its cycle of two cells, while the hero slides.
    pub(crate) fn gait(&self, now: Tick) -> Option<(Gait, f64)> {
        let cycle = f64::from(self.walked % (2 * CELL) as u32) / f64::from(2 * CELL);
        (self.is_easing(now) && self.gait != Gait::Stand).then_some((self.gait, cycle))
    }

    pub(crate) fn is_easing(&self, now: Tick) -> bool {
        now < self.easing.end()
    }

    /// Puts the hero in the middle of its cell. The picture follows once `ease` says when.
    pub(crate) fn centre(&mut self, crowd: &mut Crowd) {
        let offset = self.offset;
        self.shift(crowd, crowd.position(HERO), Fine::zero());
        self.lag = offset;
        self.gait = Gait::Stand;
    }

    pub(crate) fn ease(&mut self, easing: Span) {
        self.easing = easing;
    }

    /// Moves the hero, and the cells that it holds, to `offset` from `position`.
    pub(crate) fn shift(&mut self, crowd: &mut Crowd, position: Position, offset: Fine<i32>) {
        for old in overlapped(crowd.position(HERO), self.offset) {
            crowd.free(old, HERO);
        }
        crowd.place(HERO, position, true);
        if crowd[HERO].presence == Presence::Solid {
            for new in overlapped(position, offset) {
                crowd.hold(new, HERO);
            }
        }
        self.offset = offset;
    }
}

/// The cells under a hero that is `offset` from `position`.
pub(crate) fn overlapped(position: Position, offset: Fine<i32>) -> impl Iterator<Item = Position> {
    let x = offset.x.signum();
    let y = offset.y.signum();
    [(0, 0), (x, 0), (0, y), (x, y)]
        .into_iter()
        .map(move |step| Position { cell: position.cell + Vector2D::from(step), ..position })
}

/// Slides the hero, in a game with free movement.
pub(super) struct FreeMovement<'a, 'world> {
    pub hero: &'a mut HeroControl<'world>,
}

impl FreeMovement<'_, '_> {
    /// Moves the hero for one tick, the ways that are held or were just `pressed`.
    pub(super) fn tick(&mut self, pressed: Option<Heading>, gait: Gait, keys: &Keys) {
        let Some(heading) = pressed.or(keys.headings().next()) else { return };
        let other = keys.heading_across(heading);
        let speed = self.hero.speed(gait);
        let before = self.fine_position();
        let full = i32::from(speed.0);
        self.hero.world.zone.crowd[HERO].facing = heading;
        // Against a wall, all the speed goes along it.
        let open = other.filter(|&other| self.can_move(other));
        match open {
            Some(other) if self.can_move(heading) => {
                let diagonal = (full * DIAGONAL_256THS / 256).max(1);
                self.slide(heading, diagonal);
                self.slide(other, diagonal);
            }
            Some(other) => self.slide(other, full),
            None if self.can_move(heading) => self.slide(heading, full),
            None => {}
        }
        let blocked =
            [Some(heading), other].into_iter().flatten().find(|&heading| !self.can_move(heading));
        if let Some(heading) = blocked.filter(|_| self.hero.events.is_empty()) {
            let position = self.hero.world.hero_position();
            let aside = self.aside(heading);
            if !self.hero.can_step(position, heading) {
                self.hero.bump(heading);
            } else if other.is_none() && before == self.fine_position() {
                // Only a corner is in the way, so the hero rounds it.
                let back = Heading::straight_along(-aside);
                self.slide(back, full.min(aside.abs().to_array().into_iter().sum()));
            }
        } else {
            self.hero.stop_pushing();
        }
        let lag = before - self.fine_position();
        if lag != Fine::zero() {
            self.hero.world.party.motion.is_scripted = false;
            let free_motion = &mut self.hero.world.party.motion.free;
            free_motion.lag = lag;
            free_motion.gait = gait;
            free_motion.walked = free_motion.walked.wrapping_add(full as u32);
            free_motion.easing = Span { start: self.hero.world.now, length: Tick(1) };
        }
    }

    /// Relative to the map's corner, which keeps it in range on any map.
    fn fine_position(&self) -> Fine<i32> {
        (self.hero.world.zone.crowd[HERO].cell - self.hero.world.zone.map.bounds.min).cast_unit()
            * CELL
            + self.hero.world.party.motion.free.offset
    }

    /// How far the hero is past the middle of its cell, going `heading`.
    fn along(&self, heading: Heading) -> i32 {
        self.hero.world.party.motion.free.offset.dot(heading.vector())
    }

    /// The part of the hero's offset that is across `heading`.
    fn aside(&self, heading: Heading) -> Fine<i32> {
        self.hero.world.party.motion.free.offset - heading.vector() * self.along(heading)
    }

    /// Whether the hero can move that way at all. Only at a cell's border is there anything to meet.
    fn can_move(&self, heading: Heading) -> bool {
        let Zone { topology, terrain, .. } = &self.hero.world.zone;
        let position = self.hero.world.hero_position();
        if self.along(heading) != 0 {
            return true;
        }
        if !self.hero.can_step(position, heading) {
            return false;
        }
        let aside = self.aside(heading);
        if aside == Fine::zero() {
            return true;
        }
        let side = Heading::straight_along(aside);
        let next = topology.neighbour(position, heading);
        // Straddling two cells is half of a step from one to the other.
        let can_straddle = terrain.leads(next, side)
            && terrain.leads(topology.neighbour(next, side), side.opposite());
        can_straddle && self.hero.can_step(topology.neighbour(position, side), heading)
    }

    /// Moves up to `distance`, stopping at what is in the way and at any event.
    fn slide(&mut self, heading: Heading, mut distance: i32) {
        while distance > 0 && self.can_move(heading) && self.hero.events.is_empty() {
            let position = self.hero.world.hero_position();
            let along = self.along(heading);
            let part = distance.min(if along < 0 { -along } else { CELL / 2 + 1 - along });
            distance -= part;
            let crosses = along + part > CELL / 2;
            let next = self.hero.world.zone.topology.ahead(position, heading, i32::from(crosses));
            let offset = self.hero.world.party.motion.free.offset
                + heading.vector() * (part - CELL * i32::from(crosses));
            self.hero.world.party.motion.free.shift(&mut self.hero.world.zone.crowd, next, offset);
            if crosses {
                self.hero.enter(position, next);
            }
        }
    }
}
