//! The walls that do not follow the grid, as a freely moving hero meets them.

use super::super::zone::Zone;
use crate::map::{GroundFlags, Offset, Point, Position, Shape, clipped, crossing};
use crate::sim::world::zone::HERO;
use euclid::Box2D;

/// How far the hero's body reaches from its middle, as a part of a cell. It is smaller than the
/// hero's box, so that a doorway which was drawn a little too narrow still lets it through.
const BODY_REACH: f64 = 0.25;

struct Obstacle {
    shape: Shape,
    edge: Vec<Point>,
}

/// The shapes that the hero could meet in this tick.
pub(super) struct Obstacles {
    list: Vec<Obstacle>,
    reach: Offset,
}

impl Obstacle {
    fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        self.edge.windows(2).map(|ends| [ends[0], ends[1]])
    }

    fn parts(&self, from: Point, to: Point) -> bool {
        self.sides().any(|side| crossing([from, to], side).is_some())
    }
}

impl Obstacles {
    /// Those around a hero whose middle is at `middle`.
    pub(super) fn around(zone: &Zone, middle: Point) -> Self {
        let projection = zone.map.projection;
        let size = projection.size.0;
        let area = Box2D::new(middle, middle).to_i32().inflate(2 * size.width, 2 * size.height);
        let shapes =
            zone.terrain.shapes_near(&zone.map, area, zone.crowd.position(HERO).level).into_iter();
        // A diamond is half as large as the box around it.
        let reach = if projection.is_orthogonal() { BODY_REACH } else { BODY_REACH / 2.0 };
        Self {
            list: shapes.map(|shape| Obstacle { edge: shape.edge(), shape }).collect(),
            reach: size.to_f64().to_vector() * reach,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Whether the straight way from a point to the centre of `cell` is clear of them.
    pub(super) fn leave_in_sight(&self, zone: &Zone, from: Point, cell: Position) -> bool {
        let is_parted = |obstacle: &Obstacle| {
            obstacle.parts(from, zone.topology.point_near(zone.topology.centre(cell), from))
        };
        !self.list.iter().any(is_parted) || zone.terrain.at(cell).has(GroundFlags::OPENED)
    }

    /// Whether one of them stops the hero's middle from going straight `from` one point `to` another.
    pub(super) fn block(&self, zone: &Zone, from: Point, to: Point) -> bool {
        if self.is_empty() {
            return false;
        }
        let level = zone.crowd.position(HERO).level;
        let ground =
            |point: Point| zone.terrain.at(Position { level, ..zone.topology.position_at(point) });
        let way = (to - from).try_normalize().unwrap_or_default();
        let ahead = ground(to + way.component_mul(self.reach));
        if ahead.has(GroundFlags::OPENED) {
            return false;
        }
        let body = |end: Point| Box2D::from_points([from, end]).inflate(self.reach.x, self.reach.y);
        self.list.iter().any(|obstacle| {
            let touches =
                |end: Point| obstacle.sides().any(|side| clipped(side, body(end)).is_some());
            if obstacle.shape.contains(from) {
                // The hero is on a bridge over it, or has been put there and may leave.
                ahead.has(GroundFlags::IN_SHAPE) && !ground(from).has(GroundFlags::IN_SHAPE)
            } else if touches(from) {
                // A walk from centre to centre has left the hero closer than it could have come.
                obstacle.parts(from, to)
            } else {
                touches(to)
            }
        })
    }
}
