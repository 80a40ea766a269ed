//! Where things are, and how the cells of a map join up.
//!
//! All walking, path search and placing of characters on the screen goes through [`Topology`].
//! Nothing else knows which cells are neighbours, how far apart two are, or where one is drawn.

use super::{Cell, CellBox, CellSize, Cells, Heading, Point};
use euclid::{Vector2D, vec2};
use std::sync::atomic::{AtomicU32, Ordering};

/// Tells one loaded map from all others. It is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MapId(u32);

impl MapId {
    pub(super) fn unique() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The level that every map has.
pub(crate) const GROUND_LEVEL: u8 = 0;

/// A place where a character can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub map: MapId,
    pub cell: Cell,
    /// The height, which tells the top of a bridge from the road under it.
    pub level: u8,
}

/// The grid of one map: rectangular cells with four neighbours each, on one level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topology {
    map: MapId,
    bounds: CellBox,
    cell: CellSize,
}

impl Topology {
    pub(super) fn new(map: MapId, bounds: CellBox, cell: CellSize) -> Self {
        Self { map, bounds, cell }
    }

    pub(crate) fn bounds(self) -> CellBox {
        self.bounds
    }

    /// The position of `cell` on the ground of this map.
    #[inline]
    pub(crate) fn position(self, cell: Cell) -> Position {
        Position { map: self.map, cell, level: GROUND_LEVEL }
    }

    /// Whether `position` is on this map, within its edges and on a level that it has.
    #[inline]
    pub(crate) fn contains(self, position: Position) -> bool {
        position.map == self.map
            && position.level == GROUND_LEVEL
            && self.bounds.contains(position.cell)
    }

    /// The position within the map's edges that is nearest to `position`.
    pub(crate) fn clamp(self, position: Position) -> Position {
        self.position(position.cell.clamp(self.bounds.min, self.bounds.max - vec2(1, 1)))
    }

    /// The headings in which a step can be taken.
    #[inline]
    pub(crate) fn sides(self) -> &'static [Heading] {
        &Heading::STRAIGHT
    }

    /// How a step in `heading` changes the column and the row.
    #[inline]
    pub(crate) fn vector(self, heading: Heading) -> Vector2D<i32, Cells> {
        heading.vector().cast_unit()
    }

    /// The heading that `vector` mostly points in.
    pub(crate) fn heading_of(self, vector: Vector2D<i32, Cells>) -> Heading {
        if vector.x.abs() > vector.y.abs() {
            if vector.x < 0 { Heading::Left } else { Heading::Right }
        } else if vector.y < 0 {
            Heading::Up
        } else {
            Heading::Down
        }
    }

    /// Where one step from `from` leads, which may be past the map's edge.
    #[inline]
    pub(crate) fn neighbour(self, from: Position, heading: Heading) -> Position {
        self.ahead(from, heading, 1)
    }

    /// Where so many `steps` in a straight line lead.
    #[inline]
    pub(crate) fn ahead(self, from: Position, heading: Heading, steps: i32) -> Position {
        Position { cell: from.cell + self.vector(heading) * steps, ..from }
    }

    /// The fewest steps between two positions of this map, with nothing in the way.
    #[inline]
    pub(crate) fn distance(self, a: Position, b: Position) -> u32 {
        a.cell.x.abs_diff(b.cell.x).saturating_add(a.cell.y.abs_diff(b.cell.y))
    }

    /// The way to face at `from` to look at `to`.
    pub(crate) fn toward(self, from: Position, to: Position) -> Heading {
        self.heading_of(to.cell - from.cell)
    }

    /// The top left corner of the box of a character that is `offset` cells from `position`.
    #[inline]
    pub(crate) fn project(self, position: Position, offset: Vector2D<f64, Cells>) -> Point {
        self.cell.point(position.cell.to_f64() + offset)
    }

    pub(crate) fn centre(self, position: Position) -> Point {
        self.cell.centre(position.cell)
    }

    /// The position on the ground that is drawn at `point`.
    pub(crate) fn position_at(self, point: Point) -> Position {
        self.position(self.cell.cell_at(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn topology() -> Topology {
        let bounds = CellBox::new(Cell::new(-20, -20), Cell::new(20, 20));
        Topology::new(MapId::unique(), bounds, CellSize((12, 10).into()))
    }

    #[test]
    fn a_position_on_another_map_or_level_is_not_on_this_one() {
        let own = topology();
        let origin = own.position(Cell::zero());
        assert!(own.contains(origin));
        assert!(!own.contains(Position { level: 1, ..origin }));
        assert!(!topology().contains(origin));
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded(256))]

        #[test]
        fn steps_distances_and_the_projection_agree(a in [-30..30, -30..30], b in [-30..30, -30..30]) {
            let topology = topology();
            let [from, to] = [a, b].map(|cell| topology.position(cell.into()));
            for &heading in topology.sides() {
                let next = topology.neighbour(from, heading);
                prop_assert_eq!(topology.neighbour(next, heading.opposite()), from);
                prop_assert_eq!((topology.distance(from, next), topology.toward(from, next)), (1, heading));
            }
            let mut walker = from;
            for _ in 0..topology.distance(from, to) {
                prop_assert_ne!(walker, to);
                walker = topology.neighbour(walker, topology.toward(walker, to));
            }
            prop_assert_eq!(walker, to);
            prop_assert_eq!(topology.position_at(topology.centre(from)), from);
            prop_assert_eq!(topology.position_at(topology.project(from, vec2(0.0, 0.0))), from);
        }
    }
}
