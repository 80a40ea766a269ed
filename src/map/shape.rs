//! The outlines of objects, and the cells that they cover.

use super::{Cell, CellBox, Pixels, Point, Projection, lone};
use euclid::{Box2D, Size2D, Transform2D, vec2};
use std::sync::Arc;

/// Takes one place on the map to another.
pub(crate) type Motion = Transform2D<f64, Pixels, Pixels>;

/// No map reaches outside this, and the numbers of its cells are well within range.
const FARTHEST: Box2D<f64, Pixels> = Box2D::new(Point::new(-1e9, -1e9), Point::new(1e9, 1e9));

/// Points along a quarter of a circle. They are written out, so that no system's `sin` decides a game.
const QUARTER_CIRCLE: [[f64; 2]; 6] =
    [[1.0, 0.0], [0.951, 0.309], [0.809, 0.587], [0.587, 0.809], [0.309, 0.951], [0.0, 1.0]];

/// An outline, with its corner or first point at the origin.
#[derive(Clone, Debug)]
pub(crate) enum Outline {
    /// With no size, a point.
    Rectangle(Size2D<f64, Pixels>),
    Ellipse(Size2D<f64, Pixels>),
    Capsule(Size2D<f64, Pixels>),
    Polygon(Arc<[Point]>),
    Polyline(Arc<[Point]>),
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

    pub(super) fn encloses(&self, at: Point) -> bool {
        match self {
            Self::Rectangle(size) => Box2D::from_size(*size).contains(at),
            Self::Ellipse(_) | Self::Capsule(_) => self.distance(at) < 1.0,
            Self::Polygon(corners) => {
                crossings(corners, at.y).filter(|&x| at.x < x).count() % 2 == 1
            }
            Self::Polyline(_) => false,
        }
    }

    /// For a round outline, a measure that is 0 in its middle and 1 on its edge.
    pub(super) fn distance(&self, at: Point) -> f64 {
        match self {
            Self::Ellipse(size) => {
                4.0 * ((at.x / size.width - 0.5).powi(2) + (at.y / size.height - 0.5).powi(2))
            }
            Self::Capsule(size) => {
                let radius = size.width.min(size.height) / 2.0;
                let spine = Box2D::from_size(*size).inflate(-radius, -radius);
                (at - at.clamp(spine.min, spine.max)).square_length() / (radius * radius)
            }
            _ => f64::INFINITY,
        }
    }

    /// About how many times as much work as a rectangle it is to find the cells of one row in it.
    pub(crate) fn complexity(&self) -> u64 {
        match self {
            Self::Rectangle(_) => 1,
            Self::Ellipse(_) | Self::Capsule(_) => 4,
            Self::Polygon(corners) | Self::Polyline(corners) => corners.len().div_ceil(8) as u64,
        }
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

    /// The corners of its outline, with the first again at the end unless it is a polyline.
    /// A curve is cut into short sides.
    pub(crate) fn edge(&self) -> Vec<Point> {
        let (size, radii) = match self.outline {
            Outline::Polygon(_) | Outline::Polyline(_) => return self.line(),
            Outline::Rectangle(size) => (size, Size2D::zero()),
            Outline::Ellipse(size) => (size, size / 2.0),
            Outline::Capsule(size) => (size, Size2D::splat(size.width.min(size.height) / 2.0)),
        };
        // Each is a rectangle whose corners are rounded by those radii.
        let arc: &[[f64; 2]] =
            if radii.is_empty() { &QUARTER_CIRCLE[..1] } else { &QUARTER_CIRCLE };
        let middle = size.to_vector() / 2.0;
        let spine = middle - radii.to_vector();
        let mut corners = Vec::new();
        let mut turn = Motion::identity();
        for side in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)] {
            for &way in arc {
                let out = turn.transform_vector(way.into()).component_mul(radii.to_vector());
                corners.push(
                    self.motion
                        .transform_point((middle + spine.component_mul(side) + out).to_point()),
                );
            }
            turn = turn.then(&Motion::new(0.0, 1.0, -1.0, 0.0, 0.0, 0.0));
        }
        corners.push(corners[0]);
        corners
    }

    pub(crate) fn is_line(&self) -> bool {
        matches!(self.outline, Outline::Polyline(_))
    }

    /// Whether it has no size to speak of.
    pub(crate) fn is_point(&self) -> bool {
        let size = self.bounds().size();
        size.width.max(size.height) < 0.5
    }

    /// Its outline, as a line with nothing inside it.
    pub(crate) fn hollowed(&self) -> Self {
        Self { outline: Outline::Polyline(self.edge().into()), motion: Motion::identity() }
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.motion.inverse().is_some_and(|back| self.outline.encloses(back.transform_point(point)))
    }

    /// The one cell that the shape is in: that of a polyline's first point, else of the middle.
    pub(crate) fn home(&self, projection: Projection) -> Cell {
        projection.cell_at(match &self.outline {
            Outline::Polyline(corners) if !corners.is_empty() => {
                self.motion.transform_point(corners[0])
            }
            _ => self.bounds().center(),
        })
    }

    /// The cells that the shape touches, and those beside it where it ends on a border.
    pub(crate) fn span(&self, projection: Projection) -> CellBox {
        let (flatten, flat) = projection.flattened();
        let bounds = self.moved(&flatten).bounds();
        let cell = |corner: Point| lone(flat.cell_at(corner.clamp(FARTHEST.min, FARTHEST.max)));
        let span = cell(bounds.min).union(&cell(bounds.max));
        // Staggered lines of cells reach into one another.
        if flat.is_orthogonal() { span } else { span.inflate(1, 1) }
    }
}

/// The `x` at which each side of a polygon crosses the line at `y`.
pub(super) fn crossings(corners: &[Point], y: f64) -> impl Iterator<Item = f64> {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossing = sides.filter(move |(a, b)| (a.y > y) != (b.y > y));
    crossing.map(move |(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x))
}

/// How far along the line from `a` to `b` the `other` crosses it, from 0 to 1, if it does.
/// A line that passes through a corner between two others crosses exactly one of them.
pub(crate) fn crossing([a, b]: [Point; 2], [p, q]: [Point; 2]) -> Option<f64> {
    let [from_a, from_b] = [a, b].map(|end| (q - p).cross(end - p));
    let [from_p, from_q] = [p, q].map(|end| (b - a).cross(end - a));
    let crosses = (from_a > 0.0) != (from_b > 0.0) && (from_p > 0.0) != (from_q > 0.0);
    crosses.then(|| from_a / (from_a - from_b))
}

/// The part of a line that is in `area`, if any is.
pub(crate) fn clipped([a, b]: [Point; 2], area: Box2D<f64, Pixels>) -> Option<[Point; 2]> {
    let mut first: f64 = 0.0;
    let mut last: f64 = 1.0;
    for (start, end, min, max) in
        [(a.x, b.x, area.min.x, area.max.x), (a.y, b.y, area.min.y, area.max.y)]
    {
        if start == end {
            if start <= min || max <= start {
                return None;
            }
            continue;
        }
        let [near, far] = [min, max].map(|edge| (edge - start) / (end - start));
        first = first.max(near.min(far));
        last = last.min(near.max(far));
    }
    (first < last).then(|| [a.lerp(b, first), a.lerp(b, last)])
}
