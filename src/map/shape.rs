//! The outlines of objects, and the cells that they cover.

use super::{Cell, CellBox, CellSize, Pixels, Point, lone, overlap, points};
use euclid::{Box2D, Size2D, Transform2D};

/// Takes one place on the map to another.
pub(crate) type Motion = Transform2D<f64, Pixels, Pixels>;

/// An outline, with its corner or first point at the origin.
#[derive(Clone, Debug)]
pub(crate) enum Outline {
    /// With no size, a point.
    Rectangle(Size2D<f64, Pixels>),
    Ellipse(Size2D<f64, Pixels>),
    Capsule(Size2D<f64, Pixels>),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

impl Default for Outline {
    fn default() -> Self {
        Self::Rectangle(Size2D::zero())
    }
}

impl Outline {
    /// The same kind of outline at `size`, if it is a kind that has one.
    pub(crate) fn sized(mut self, size: Size2D<f64, Pixels>) -> Self {
        if let Self::Rectangle(own) | Self::Ellipse(own) | Self::Capsule(own) = &mut self {
            *own = size;
        }
        self
    }
}

/// An outline in its place.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    pub outline: Outline,
    pub motion: Motion,
}

impl Shape {
    pub(crate) fn moved(&self, motion: &Motion) -> Self {
        Self { outline: self.outline.clone(), motion: self.motion.then(motion) }
    }

    pub(crate) fn bounds(&self) -> Box2D<f64, Pixels> {
        match &self.outline {
            Outline::Rectangle(size) | Outline::Ellipse(size) | Outline::Capsule(size) => {
                self.motion.outer_transformed_box(&Box2D::from_size(*size))
            }
            Outline::Polygon(corners) | Outline::Polyline(corners) => {
                Box2D::from_points(corners.iter().map(|&at| self.motion.transform_point(at)))
            }
        }
    }

    /// The corners of a polyline, or of a polygon and its first again. Other outlines have none.
    pub(crate) fn line(&self) -> Vec<Point> {
        let (corners, closing) = match &self.outline {
            Outline::Polyline(corners) => (&corners[..], None),
            Outline::Polygon(corners) => (&corners[..], corners.first()),
            _ => (&[][..], None),
        };
        corners.iter().chain(closing).map(|&at| self.motion.transform_point(at)).collect()
    }

    /// Whether the outline, before it is moved, contains `at`.
    fn encloses(&self, at: Point) -> bool {
        match &self.outline {
            Outline::Rectangle(size) => Box2D::from_size(*size).contains(at),
            Outline::Ellipse(size) => {
                (at.x / size.width - 0.5).powi(2) + (at.y / size.height - 0.5).powi(2) < 0.25
            }
            Outline::Capsule(size) => {
                let radius = size.width.min(size.height) / 2.0;
                let spine = Box2D::from_size(*size).inflate(-radius, -radius);
                (at - at.clamp(spine.min, spine.max)).square_length() < radius * radius
            }
            Outline::Polygon(corners) => {
                let edges = corners.iter().zip(corners.iter().cycle().skip(1));
                let crossed = edges.filter(|(a, b)| {
                    (a.y > at.y) != (b.y > at.y)
                        && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
                });
                crossed.count() % 2 == 1
            }
            Outline::Polyline(_) => false,
        }
    }

    /// The one cell that the shape is in: that of a polyline's first point, else of the middle.
    pub(crate) fn home(&self, size: CellSize) -> Cell {
        size.cell_at(match &self.outline {
            Outline::Polyline(corners) if !corners.is_empty() => {
                self.motion.transform_point(corners[0])
            }
            _ => self.bounds().center(),
        })
    }

    /// The cells that the shape touches, and those beside it where it ends on a border.
    pub(crate) fn span(&self, size: CellSize) -> CellBox {
        let bounds = self.bounds();
        lone(size.cell_at(bounds.min)).union(&lone(size.cell_at(bounds.max)))
    }

    /// The cells of `area` whose centres the shape contains.
    pub(crate) fn centres(&self, size: CellSize, area: CellBox) -> impl Iterator<Item = Cell> {
        let back = self.motion.inverse().filter(|_| !matches!(self.outline, Outline::Polyline(_)));
        let cells = points(overlap(self.span(size), area));
        back.map(|back| {
            cells.filter(move |&cell| self.encloses(back.transform_point(size.centre(cell))))
        })
        .into_iter()
        .flatten()
    }
}
