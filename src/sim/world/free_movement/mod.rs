//! Free movement: the hero is anywhere between the cells, and not only on the way from one to the next.

mod gliding;
mod mover;
mod obstacles;
mod sliding;

pub(super) use self::mover::{can_reach_centre, move_freely};

use super::zone::{Crowd, HERO, Presence};
use crate::map::{Cells, Gait, Position, Topology};
use crate::sim::{Moment, Span, Speed, Tick};
use euclid::{Vector2D, default::Vector2D as Fine};

/// The width and the height of the box around a cell.
const CELL: i32 = Speed::CELL as i32;

/// How far the hero is from the middle of its cell, in the units of [`Speed::CELL`].
/// The hero holds every cell that it [overlaps](overlapped).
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
        let topology = crowd.topology();
        for old in overlapped(&topology, crowd.position(HERO), self.offset) {
            crowd.free(old, HERO);
        }
        crowd.place(HERO, position, true);
        if crowd[HERO].presence == Presence::Solid {
            for new in overlapped(&topology, position, offset) {
                crowd.hold(new, HERO);
            }
        }
        self.offset = offset;
    }
}

/// The cells under a hero that is `offset` from `position`. Where cells have slanted sides, it is only a point.
pub(crate) fn overlapped(
    topology: &Topology,
    position: Position,
    offset: Fine<i32>,
) -> impl Iterator<Item = Position> + use<> {
    let [x, y] =
        if topology.has_slanted_sides() { [0, 0] } else { offset.to_array().map(i32::signum) };
    let topology = *topology;
    [(0, 0), (x, 0), (0, y), (x, y)].into_iter().map(move |step| Position {
        cell: topology.wrap(position.cell + Vector2D::from(step)),
        ..position
    })
}
