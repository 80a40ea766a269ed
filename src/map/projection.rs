//! Where the cells of a map lie among its pixels, in each of Tiled's orientations.
//!
//! The cells of every orientation sit on a *lattice* of evenly spaced points. On an orthogonal map
//! that is the grid itself. On the others they take every second point, like the black squares of a
//! chessboard, and only the numbering of the cells differs.

use super::{
    Cell, CellBox, CellSize, Motion, Offset, PixelBox, PixelSize, Point, lone, overlap, points,
};
use euclid::{Box2D, Point2D, point2, size2, vec2};
use serde::Deserialize;

/// The unit of a map's lattice.
pub(crate) enum Lattice {}
pub(crate) type LatticePoint = Point2D<i32, Lattice>;

/// The shape of a map's cells, and how they are numbered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Orientation {
    Orthogonal,
    /// Diamonds, whose columns run down to the left and whose rows run down to the right.
    Isometric,
    /// Diamonds, numbered along the screen's axes.
    Staggered(Stagger),
    Hexagonal(Stagger),
}

/// Which rows or columns are shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stagger {
    /// With `Y`, every second row is shifted to the right. With `X`, every second column is shifted down.
    pub axis: Axis,
    pub shifts_even: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Axis {
    X,
    Y,
}

impl Stagger {
    /// How many half cells the row or column `line` is shifted by.
    fn shift(self, line: i32) -> i32 {
        (line & 1) ^ i32::from(self.shifts_even)
    }
}

/// Converts between the cells and the pixels of one map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Projection {
    pub orientation: Orientation,
    /// That of the box around one cell.
    pub size: CellSize,
    /// From one point of the lattice to the next.
    pitch: Offset,
    /// How far the slanted sides of a staggered cell reach in from its box.
    tips: PixelSize,
    /// Where the box at the lattice's origin begins.
    left: f64,
}

impl Projection {
    pub(crate) fn orthogonal(size: CellSize) -> Self {
        Self {
            orientation: Orientation::Orthogonal,
            size,
            pitch: size.0.to_f64().to_vector(),
            tips: PixelSize::zero(),
            left: 0.0,
        }
    }

    /// Tiled leaves room for the map's `rows` to the left of its first cell.
    pub(crate) fn isometric(size: CellSize, rows: u32) -> Self {
        let pitch = size.0.to_f64().to_vector() / 2.0;
        let left = (f64::from(rows) * pitch.x).floor() - pitch.x;
        Self { orientation: Orientation::Isometric, size, pitch, tips: PixelSize::zero(), left }
    }

    pub(crate) fn staggered(size: CellSize, stagger: Stagger) -> Self {
        Self { orientation: Orientation::Staggered(stagger), ..Self::hexagonal(size, stagger, 0) }
    }

    /// `side` is the length of the two sides that run along the stagger's axis.
    pub(crate) fn hexagonal(size: CellSize, stagger: Stagger, side: i32) -> Self {
        // Tiled rounds an odd size down.
        let even = size2(size.0.width & !1, size.0.height & !1).max(size2(2, 2));
        let sides = if stagger.axis == Axis::X { vec2(side, 0) } else { vec2(0, side) };
        let sides = sides.min(even.to_vector());
        let tips = (even.to_vector() - sides) / 2;
        Self {
            orientation: Orientation::Hexagonal(stagger),
            size: CellSize(even),
            pitch: (tips + sides).to_f64(),
            tips: tips.to_size(),
            left: 0.0,
        }
    }

    #[inline]
    pub(crate) fn is_orthogonal(self) -> bool {
        self.orientation == Orientation::Orthogonal
    }

    /// The distance in pixels between neighbouring points of the lattice.
    pub(crate) fn pitch(self) -> Offset {
        self.pitch
    }

    pub(crate) fn tips(self) -> PixelSize {
        self.tips
    }

    #[inline]
    pub(crate) fn lattice_point(self, cell: Cell) -> LatticePoint {
        let Cell { x, y, .. } = cell;
        match self.orientation {
            Orientation::Orthogonal => point2(x, y),
            Orientation::Isometric => point2(x - y, x + y),
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => match stagger.axis
            {
                Axis::X => point2(x, 2 * y + stagger.shift(x)),
                Axis::Y => point2(2 * x + stagger.shift(y), y),
            },
        }
    }

    /// The cell at a point of the lattice, or if it has none, one beside it.
    #[inline]
    pub(crate) fn cell_on(self, point: LatticePoint) -> Cell {
        let LatticePoint { x, y, .. } = point;
        match self.orientation {
            Orientation::Orthogonal => point2(x, y),
            Orientation::Isometric => point2((x + y) >> 1, (y - x) >> 1),
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => match stagger.axis
            {
                Axis::X => point2(x, (y - stagger.shift(x)) >> 1),
                Axis::Y => point2((x - stagger.shift(y)) >> 1, y),
            },
        }
    }

    /// The top left corner of a cell's box at `place`, which may be between the points of the lattice.
    #[inline]
    pub(crate) fn corner_at(self, place: Point2D<f64, Lattice>) -> Point {
        point2(self.left + place.x * self.pitch.x, place.y * self.pitch.y)
    }

    /// The top left corner of the box around `cell`.
    #[inline]
    pub(crate) fn corner(self, cell: Cell) -> Point {
        self.corner_at(self.lattice_point(cell).to_f64())
    }

    pub(crate) fn centre(self, cell: Cell) -> Point {
        self.corner(cell) + self.size.0.to_f64() / 2.0
    }

    /// The whole pixels of the box around `cell`.
    #[inline]
    pub(crate) fn box_of(self, cell: Cell) -> PixelBox {
        let corner = if self.is_orthogonal() {
            self.size.corner(cell)
        } else {
            super::snap(self.corner(cell))
        };
        Box2D::from_origin_and_size(corner, self.size.0)
    }

    /// How far above the bottom of its cell's box a character's feet are.
    pub(crate) fn feet_inset(self) -> i32 {
        match self.orientation {
            Orientation::Orthogonal => 0,
            Orientation::Isometric | Orientation::Staggered(_) => self.size.0.height * 3 / 8,
            Orientation::Hexagonal(_) => self.size.0.height / 4,
        }
    }

    /// About how wide a character on this map is, by which a sprite sheet's frames are told apart.
    pub(crate) fn character_width(self) -> i32 {
        let size = self.size.0;
        if self.is_orthogonal() { size.width } else { size.width.min(size.height) }
    }

    pub(crate) fn cell_at(self, point: Point) -> Cell {
        let stagger = match self.orientation {
            Orientation::Orthogonal => return self.size.cell_at(point),
            Orientation::Isometric => {
                let (flatten, flat) = self.flattened();
                return flat.cell_at(flatten.transform_point(point));
            }
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => stagger,
        };
        // Measured as if it were the rows that are shifted.
        let turned = |pair: Offset| if stagger.axis == Axis::X { pair.yx() } else { pair };
        let pitch = turned(self.pitch);
        let at = turned(point.to_vector());
        let row = (at.y / pitch.y).floor();
        let column_in =
            |row: f64| ((at.x / pitch.x - f64::from(stagger.shift(row as i32))) / 2.0).floor();
        // A row's tips reach up between the cells of the row before it.
        let tip_height = turned(self.tips.to_f64().to_vector()).y;
        let middle = 2.0 * column_in(row) + f64::from(stagger.shift(row as i32)) + 1.0;
        let is_beside_tip = at.y - row * pitch.y < tip_height * (at.x / pitch.x - middle).abs();
        let row = if is_beside_tip { row - 1.0 } else { row };
        let cell = turned(vec2(column_in(row), row));
        point2(cell.x as i32, cell.y as i32)
    }

    /// A motion and a projection under which the cells stay what they are, and their rows are level.
    /// For an isometric map that is Tiled's own space for objects, where a cell is a square.
    pub(crate) fn flattened(self) -> (Motion, Self) {
        if self.orientation != Orientation::Isometric {
            return (Motion::identity(), self);
        }
        let side = self.size.0.height;
        let across = self.pitch.y / self.pitch.x;
        let flatten = Motion::translation(-self.left - self.pitch.x, 0.0)
            .then(&Motion::new(across, -across, 1.0, 1.0, 0.0, 0.0));
        (flatten, Self::orthogonal(CellSize(size2(side, side))))
    }

    /// The place that Tiled means by an object's `x` and `y`. It undoes [`flattened`](Self::flattened),
    /// in the order of Tiled's own arithmetic, since that decides which way a half is rounded.
    pub(crate) fn unflatten(self, point: Point) -> Point {
        if self.orientation != Orientation::Isometric {
            return point;
        }
        let cells = point / f64::from(self.size.0.height);
        point2(
            (cells.x - cells.y) * self.pitch.x + (self.left + self.pitch.x),
            (cells.x + cells.y) * self.pitch.y,
        )
    }

    /// The box around all of `cells`.
    pub(crate) fn pixels(self, cells: CellBox) -> PixelBox {
        if self.is_orthogonal() || cells.is_empty() {
            return self.size.pixels(cells);
        }
        // Of the two cells at each end of a staggered line, either may be the one that sticks out.
        let last = cells.max - vec2(1, 1);
        let corners = [cells.min, last, point2(cells.min.x, last.y), point2(last.x, cells.min.y)];
        let outermost = corners
            .into_iter()
            .flat_map(|corner| points(overlap(lone(corner).inflate(1, 1), cells)));
        outermost.fold(PixelBox::zero(), |all, cell| all.union(&self.box_of(cell)))
    }

    /// The points of the lattice whose boxes touch `area`.
    fn lattice_under(self, area: PixelBox) -> Box2D<i32, Lattice> {
        let place = |pixel: super::Pixel| {
            let from_origin = pixel.to_f64().to_vector() - vec2(self.left, 0.0);
            from_origin.component_div(self.pitch).to_point().floor().to_i32().cast_unit()
        };
        Box2D::new(
            place(area.min - self.size.0) + vec2(1, 1),
            place(area.max - vec2(1, 1)) + vec2(1, 1),
        )
    }

    /// A box that holds every cell that `area` touches. On an orthogonal map it holds no others.
    pub(crate) fn cells(self, area: PixelBox) -> CellBox {
        if self.is_orthogonal() || area.is_empty() {
            return self.size.cells(area);
        }
        let Box2D { min, max } = self.lattice_under(area.inflate(1, 1)).inflate(1, 1);
        let corners = [min, max, point2(min.x, max.y), point2(max.x, min.y)];
        corners
            .into_iter()
            .fold(CellBox::zero(), |all, corner| all.union(&lone(self.cell_on(corner))))
    }

    /// The cells of `within` whose boxes touch `area`, from the back to the front and from left to right.
    pub(crate) fn cells_in_order(
        self,
        area: PixelBox,
        within: CellBox,
    ) -> impl Iterator<Item = Cell> {
        let lattice = self.lattice_under(overlap(area.inflate(1, 1), self.pixels(within)));
        points(lattice).filter_map(move |point| {
            let cell = self.cell_on(point);
            (self.lattice_point(cell) == point && within.contains(cell)).then_some(cell)
        })
    }

    /// The cell near the origin whose surroundings are numbered as those of `cell` are.
    pub(crate) fn twin_at_origin(self, cell: Cell) -> Cell {
        match self.orientation {
            Orientation::Orthogonal | Orientation::Isometric => Cell::zero(),
            Orientation::Staggered(_) | Orientation::Hexagonal(_) => cell.map(|along| along & 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{any_projection, seeded};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(400))]
        #[test]
        fn cells_and_pixels_agree(projection in any_projection(), point in [-300.0..300.0, -300.0..300.0]) {
            let point = Point::from(point);
            let cell = projection.cell_at(point);
            prop_assert!(projection.box_of(cell).inflate(1, 1).to_f64().contains(point));
            prop_assert_eq!(projection.cell_at(projection.centre(cell)), cell);
            // A cell is convex, so it holds the whole way from its centre to any of its points.
            prop_assert_eq!(projection.cell_at(projection.centre(cell).lerp(point, 0.9)), cell);

            let area = PixelBox::from_origin_and_size(point.to_i32(), size2(40, 25));
            let around = lone(cell).inflate(30, 30);
            let in_order: Vec<Cell> = projection.cells_in_order(area, around).collect();
            for touched in points(around).filter(|&other| projection.box_of(other).intersects(&area)) {
                prop_assert!(projection.cells(area).contains(touched) && in_order.contains(&touched));
            }
            let whole = points(around).fold(PixelBox::zero(), |all, other| all.union(&projection.box_of(other)));
            prop_assert_eq!(projection.pixels(around), whole);
        }
    }
}
