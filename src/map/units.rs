//! The units of space: cells of the grid, pixels of the map, texels of an image.

use euclid::{Box2D, Point2D, Size2D, Vector2D, point2, vec2};
use serde::{Deserialize, Serialize};

/// The unit of the map's grid.
pub(crate) enum Cells {}
/// The unit of the map's art at zoom 1.
pub(crate) enum Pixels {}
/// The unit of an image file.
pub(crate) enum Texels {}

pub(crate) type Cell = Point2D<i32, Cells>;
/// Like every box here, it holds `min` and stops short of `max`.
pub(crate) type CellBox = Box2D<i32, Cells>;
pub(crate) type Pixel = Point2D<i32, Pixels>;
pub(crate) type PixelBox = Box2D<i32, Pixels>;
pub(crate) type PixelSize = Size2D<i32, Pixels>;
/// A place on the map that may lie between pixels.
pub(crate) type Point = Point2D<f64, Pixels>;
pub(crate) type Offset = Vector2D<f64, Pixels>;
pub(crate) type TexelBox = Box2D<i32, Texels>;

/// Every point of `area`, in reading order.
pub(crate) fn points<U>(area: Box2D<i32, U>) -> impl DoubleEndedIterator<Item = Point2D<i32, U>> {
    area.y_range().flat_map(move |y| area.x_range().map(move |x| point2(x, y)))
}

/// The box that holds only `point`.
pub(crate) fn lone<U>(point: Point2D<i32, U>) -> Box2D<i32, U> {
    Box2D::new(point, point + vec2(1, 1))
}

/// The blocks of `width` by `height` units that `area` touches.
pub(crate) fn blocks<U, V>(area: Box2D<i32, U>, width: i32, height: i32) -> Box2D<i32, V> {
    if area.is_empty() {
        return Box2D::zero();
    }
    let block = |x: i32, y: i32| point2(x.div_euclid(width), y.div_euclid(height));
    Box2D::new(block(area.min.x, area.min.y), block(area.max.x - 1, area.max.y - 1) + vec2(1, 1))
}

/// The part that two boxes share, which may be empty.
pub(crate) fn overlap<U>(a: Box2D<i32, U>, b: Box2D<i32, U>) -> Box2D<i32, U> {
    a.intersection(&b).unwrap_or_default()
}

/// The whole pixel on which Tiled draws what is placed at `point`: halves round up.
pub(crate) fn snap(point: Point) -> Pixel {
    (point + vec2(0.5, 0.5)).floor().cast()
}

/// The size of the cells of an upright grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellSize(pub PixelSize);

impl CellSize {
    /// The top left pixel of `cell`.
    pub(crate) fn corner(self, cell: Cell) -> Pixel {
        point2(cell.x * self.0.width, cell.y * self.0.height)
    }

    pub(crate) fn cell_at(self, point: Point) -> Cell {
        let size = self.0.to_f64();
        point2((point.x / size.width).floor() as i32, (point.y / size.height).floor() as i32)
    }

    pub(crate) fn pixels(self, cells: CellBox) -> PixelBox {
        Box2D::new(self.corner(cells.min), self.corner(cells.max))
    }

    /// The cells that `pixels` touches.
    pub(crate) fn cells(self, pixels: PixelBox) -> CellBox {
        blocks(pixels, self.0.width, self.0.height)
    }
}

/// The way that a character is shown to face, on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward the bottom of the map.
    #[default]
    Down,
    /// Toward its left edge.
    Left,
    /// Toward its right edge.
    Right,
    /// Toward its top.
    Up,
}
