//! Where things are, and how the cells of a map join up.
//!
//! All walking, path search and placing of characters on the screen goes through [`Topology`].
//! Nothing else knows which cells are neighbours, how far apart two are, or where one is drawn.

use super::{
    Axis, Cell, CellBox, Cells, Heading, LatticePoint, Map, Orientation, PixelBox, Pixels, Point,
    Projection, blocks, lone, overlap, points,
};
use euclid::{Box2D, Vector2D, size2, vec2};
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
pub(crate) const HIGHEST_LEVEL: u8 = 7;

/// No more copies of a looping map than this are drawn each way from the middle of the view.
const MOST_LAPS: i32 = 256;

/// The way from a looping map to one of its copies.
pub(crate) type Lap = Vector2D<i32, Pixels>;

/// A place where a character can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub map: MapId,
    pub cell: Cell,
    /// The height, which tells the top of a bridge from the road under it.
    pub level: u8,
}

/// The grid of one map. Steps keep their level here, since only the terrain knows where stairs are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Topology {
    map: MapId,
    bounds: CellBox,
    pub projection: Projection,
    pub levels: u8,
    /// Whether its left and right edges join, and its top and bottom.
    pub loops: [bool; 2],
}

/// The outline of a cell.
#[derive(Clone, Copy, PartialEq)]
enum CellShape {
    Rectangle,
    Diamond,
    PointyHexagon,
    FlatHexagon,
}

impl Topology {
    pub(super) fn of(map: &Map) -> Self {
        Self {
            map: map.id,
            bounds: map.bounds,
            projection: map.projection,
            levels: map.levels,
            loops: map.loops,
        }
    }

    /// The same grid with edges that do not join, for work on shapes.
    pub(crate) fn unlooped(self) -> Self {
        Self { loops: [false; 2], ..self }
    }

    #[inline]
    pub(crate) fn has_loops(&self) -> bool {
        self.loops != [false; 2]
    }

    /// The cell of the map that `cell` is a copy of, where it lies past edges that join.
    #[inline]
    pub(crate) fn wrap(&self, cell: Cell) -> Cell {
        if self.has_loops() { self.copy_from(cell, self.bounds.min) } else { cell }
    }

    /// The copy of `cell` that is nearest to `other`.
    #[inline]
    pub(crate) fn copy_near(&self, cell: Cell, other: Cell) -> Cell {
        if self.has_loops() { self.copy_from(cell, other - self.bounds.size() / 2) } else { cell }
    }

    /// The copy of `cell` in the map-sized box whose corner is `first`.
    fn copy_from(&self, cell: Cell, first: Cell) -> Cell {
        let along = |axis: usize| {
            let [own, first] = [cell, first].map(|cell| cell.to_array()[axis]);
            let side = self.bounds.size().to_array()[axis];
            if self.loops[axis] { first + own.wrapping_sub(first).rem_euclid(side) } else { own }
        };
        Cell::new(along(0), along(1))
    }

    /// The copy of `point` that is nearest to `other`.
    pub(crate) fn point_near(&self, point: Point, other: Point) -> Point {
        if !self.has_loops() {
            return point;
        }
        let [cell, other] = [point, other].map(|point| self.projection.cell_at(point));
        point + (self.projection.corner(self.copy_near(cell, other)) - self.projection.corner(cell))
    }

    /// How far from the map each copy of it is drawn that may show in `area`. A map that does not loop has only itself.
    pub(crate) fn laps(&self, area: PixelBox) -> impl Iterator<Item = Lap> + use<> {
        let Self { projection, bounds, .. } = *self;
        let mut laps = Box2D::<i32, Cells>::from_size(size2(1, 1));
        if self.has_loops() {
            // What is on a map may stick out into the next.
            let cells = projection.cells(area).translate(-bounds.min.to_vector());
            let near: Box2D<i32, Cells> =
                blocks(cells, bounds.width(), bounds.height()).inflate(1, 1);
            let near = overlap(near, lone(near.center()).inflate(MOST_LAPS, MOST_LAPS));
            if self.loops[0] {
                (laps.min.x, laps.max.x) = (near.min.x, near.max.x);
            }
            if self.loops[1] {
                (laps.min.y, laps.max.y) = (near.min.y, near.max.y);
            }
        }
        points(laps).map(move |lap| {
            let cells = lap.to_vector().component_mul(bounds.size().to_vector());
            if cells == Vector2D::zero() {
                Lap::zero()
            } else {
                (projection.corner(cells.to_point()) - projection.corner(Cell::zero()))
                    .round()
                    .to_i32()
            }
        })
    }

    #[inline]
    fn shape(&self) -> CellShape {
        match self.projection.orientation {
            Orientation::Orthogonal => CellShape::Rectangle,
            Orientation::Isometric | Orientation::Staggered(_) => CellShape::Diamond,
            Orientation::Hexagonal(stagger) if stagger.axis == Axis::Y => CellShape::PointyHexagon,
            Orientation::Hexagonal(_) => CellShape::FlatHexagon,
        }
    }

    pub(crate) fn bounds(&self) -> CellBox {
        self.bounds
    }

    /// The position of `cell` on the ground of this map.
    #[inline]
    pub(crate) fn position(&self, cell: Cell) -> Position {
        Position { map: self.map, cell, level: GROUND_LEVEL }
    }

    /// The same on a level, or on the highest if the map has no such level.
    #[inline]
    pub(crate) fn position_on(&self, cell: Cell, level: u8) -> Position {
        Position { map: self.map, cell, level: level.min(self.levels - 1) }
    }

    /// Whether `position` is on this map, within its edges and on a level that it has.
    #[inline]
    pub(crate) fn contains(&self, position: Position) -> bool {
        position.map == self.map
            && position.level < self.levels
            && self.bounds.contains(position.cell)
    }

    /// The position within the map's edges that is nearest to `position`.
    pub(crate) fn clamp(&self, position: Position) -> Position {
        self.position_on(
            position.cell.clamp(self.bounds.min, self.bounds.max - vec2(1, 1)),
            position.level,
        )
    }

    /// The headings of a cell's sides. Wanderers and paths go only by these.
    #[inline]
    pub(crate) fn sides(&self) -> &'static [Heading] {
        use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self.shape() {
            CellShape::Rectangle => &Heading::STRAIGHT,
            CellShape::Diamond => &[DownLeft, DownRight, UpLeft, UpRight],
            CellShape::PointyHexagon => &[Left, Right, DownLeft, DownRight, UpLeft, UpRight],
            CellShape::FlatHexagon => &[Down, Up, DownLeft, DownRight, UpLeft, UpRight],
        }
    }

    /// Whether each cell shares a side with the next of its row. Staggered diamonds may share only a corner.
    pub(crate) fn has_joined_rows(&self) -> bool {
        self.distance(self.position(Cell::zero()), self.position(Cell::new(1, 0))) == 1
    }

    pub(crate) fn has_slanted_sides(&self) -> bool {
        self.shape() != CellShape::Rectangle
    }

    /// Whether a step along `heading` goes through a corner, to a cell that touches only there.
    #[inline]
    pub(crate) fn is_corner(&self, heading: Heading) -> bool {
        match self.shape() {
            CellShape::Rectangle => heading.is_diagonal(),
            CellShape::Diamond => !heading.is_diagonal(),
            CellShape::PointyHexagon | CellShape::FlatHexagon => false,
        }
    }

    /// The steps that go along `heading` from `from`, the best first: the side that lies that way,
    /// or else any step through a corner and then the sides next to it.
    pub(crate) fn steps_along(
        &self,
        from: Position,
        heading: Heading,
    ) -> impl Iterator<Item = Heading> + use<> {
        let mut beside = heading.beside();
        // Of a hexagon's two sides, the first stays in its column or row. So a long walk keeps straight.
        let keeps_line = |side: Heading| {
            let change = (self.unlooped().neighbour(from, side).cell - from.cell).cast_unit();
            change == heading.vector()
        };
        if keeps_line(beside[1]) {
            beside.reverse();
        }
        let is_side = self.sides().contains(&heading);
        let straight = (is_side || self.is_corner(heading)).then_some(heading);
        straight.into_iter().chain(beside.into_iter().filter(move |_| !is_side))
    }

    /// The best of those steps.
    pub(crate) fn step_along(&self, from: Position, heading: Heading) -> Heading {
        self.steps_along(from, heading).next().unwrap_or(heading)
    }

    /// How far a step along `heading` goes on the lattice.
    #[inline]
    fn stride(&self, heading: Heading) -> Vector2D<i32, super::Lattice> {
        let is_double = !self.projection.is_orthogonal() && !heading.is_diagonal();
        heading.vector().cast_unit() * if is_double { 2 } else { 1 }
    }

    #[inline]
    fn lattice_point(&self, position: Position) -> LatticePoint {
        self.projection.lattice_point(position.cell)
    }

    /// The lattice points of `from`, and of the copy of `to` that is nearest to it.
    #[inline]
    fn lattice_points(&self, from: Position, to: Position) -> [LatticePoint; 2] {
        [from.cell, self.copy_near(to.cell, from.cell)]
            .map(|cell| self.projection.lattice_point(cell))
    }

    /// Where one step from `from` leads, which may be past the map's edge.
    #[inline]
    pub(crate) fn neighbour(&self, from: Position, heading: Heading) -> Position {
        self.ahead(from, heading, 1)
    }

    /// Where so many `steps` in a straight line lead.
    #[inline]
    pub(crate) fn ahead(&self, from: Position, heading: Heading, steps: i32) -> Position {
        if self.projection.is_orthogonal() {
            return Position {
                cell: self.wrap(from.cell + heading.vector().cast_unit() * steps),
                ..from
            };
        }
        let point = self.lattice_point(from) + self.stride(heading) * steps;
        Position { cell: self.wrap(self.projection.cell_on(point)), ..from }
    }

    /// The fewest steps between two positions of this map, with nothing in the way.
    #[inline]
    pub(crate) fn distance(&self, a: Position, b: Position) -> u32 {
        let [a, b] = self.lattice_points(a, b);
        let across = a.x.abs_diff(b.x);
        let down = a.y.abs_diff(b.y);
        match self.shape() {
            CellShape::Rectangle => across.saturating_add(down),
            CellShape::Diamond => across.max(down),
            CellShape::PointyHexagon => down + across.saturating_sub(down) / 2,
            CellShape::FlatHexagon => across + down.saturating_sub(across) / 2,
        }
    }

    /// The side to face at `from` to look at `to`, which is also a first step of a shortest way there.
    pub(crate) fn toward(&self, from: Position, to: Position) -> Heading {
        let [start, end] = self.lattice_points(from, to);
        let way = (end - start).cast_unit();
        if self.projection.is_orthogonal() {
            return Heading::straight_along(way);
        }
        let rank = |&&side: &&Heading| {
            (
                self.distance(self.neighbour(from, side), to),
                -side.vector().to_i64().dot(way.to_i64()),
            )
        };
        self.sides().iter().min_by_key(rank).copied().unwrap_or_default()
    }

    /// The top left corner of the box of a character that is `part` of the way `from` one position
    /// `to` another, and `offset` boxes off that line.
    #[inline]
    pub(crate) fn project(
        &self,
        from: Position,
        to: Position,
        part: f64,
        offset: Vector2D<f64, Cells>,
    ) -> Point {
        let [start, end] = self.lattice_points(from, to);
        let walked = (end - start).to_f64() * part;
        let size = self.projection.size.0.to_f64().to_vector();
        self.projection.corner_at(start.to_f64() + walked) + size.component_mul(offset.cast_unit())
    }

    pub(crate) fn centre(&self, position: Position) -> Point {
        self.projection.centre(position.cell)
    }

    /// The position on the ground that is drawn at `point`.
    pub(crate) fn position_at(&self, point: Point) -> Position {
        self.position(self.wrap(self.projection.cell_at(point)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn topology(projection: Projection) -> Topology {
        crate::map::Map::new(projection, CellBox::new(Cell::new(-20, -20), Cell::new(20, 20)))
            .topology()
    }

    #[test]
    fn a_position_on_another_map_or_level_is_not_on_this_one() {
        let projection = crate::fixtures::projections((12, 10))[0];
        let own = topology(projection);
        let origin = own.position(Cell::zero());
        assert!(own.contains(origin));
        assert!(!own.contains(Position { level: 1, ..origin }));
        assert!(!topology(projection).contains(origin));
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded(256))]

        #[test]
        fn steps_distances_and_the_projection_agree(projection in crate::fixtures::any_projection(), a in [-30..30, -30..30], b in [-30..30, -30..30]) {
            let topology = topology(projection);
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
            for key in Heading::STRAIGHT {
                for step in topology.steps_along(from, key) {
                    let moved = topology.centre(topology.neighbour(from, step)) - topology.centre(from);
                    prop_assert!(moved.dot(key.vector().to_f64().cast_unit()) > 0.0);
                }
                let there = topology.neighbour(from, topology.step_along(from, key));
                prop_assert_eq!(topology.neighbour(there, topology.step_along(there, key.opposite())), from);
            }
        }
    }
}
