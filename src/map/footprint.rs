//! The cells that a shape covers, a row at a time, so that a large one costs its height and not its area.

use super::{Cell, CellBox, Motion, Outline, Point, Projection, Shape, lone, overlap};
use std::ops::Range;

/// In a shape of no more columns than this, each cell is tried by itself.
const NARROW: i32 = 16;

/// The cells of one map whose centres a shape contains.
pub(crate) struct Footprint {
    /// It has no cell outside these.
    pub bounds: CellBox,
    form: Form,
    projection: Projection,
}

enum Form {
    /// Every cell of the bounds.
    Filled,
    /// A narrow shape or one on staggered cells, and the way from the map into its outline's own space.
    Narrow(Outline, Motion),
    /// The same for a wide ellipse or capsule.
    Round(Outline, Motion),
    /// The corners of a wide rectangle or polygon, on the map.
    Cornered(Vec<Point>),
}

impl Footprint {
    /// The cells of `within` whose centres `shape` contains.
    pub(crate) fn new(shape: &Shape, projection: Projection, within: CellBox) -> Self {
        let span = shape.span(projection);
        let (flatten, projection) = projection.flattened();
        let shape = &shape.moved(&flatten);
        let is_narrow = span.to_i64().width() <= NARROW.into() || !projection.is_orthogonal();
        let back = shape.motion.inverse();
        let on_map = |corners: &[Point]| {
            corners.iter().map(|&at| shape.motion.transform_point(at)).collect()
        };
        let form = match (&shape.outline, back) {
            (Outline::Polyline(_), _) | (_, None) => {
                return Self::filled(CellBox::zero(), projection);
            }
            (outline, Some(back)) if is_narrow => Form::Narrow(outline.clone(), back),
            (Outline::Polygon(corners), _) => Form::Cornered(on_map(corners)),
            (Outline::Rectangle(side), _) => {
                let corners =
                    [(0.0, 0.0), (side.width, 0.0), (side.width, side.height), (0.0, side.height)];
                Form::Cornered(on_map(&corners.map(Point::from)))
            }
            (outline, Some(back)) => Form::Round(outline.clone(), back),
        };
        Self { bounds: overlap(span, within), form, projection }
    }

    /// The same, or if there are none the one cell that the shape is in.
    pub(crate) fn or_home(shape: &Shape, projection: Projection, within: CellBox) -> Self {
        let footprint = Self::new(shape, projection, within);
        if footprint.is_empty() {
            Self::filled(overlap(lone(shape.home(projection)), within), projection)
        } else {
            footprint
        }
    }

    /// Every cell of `bounds`.
    pub(crate) fn filled(bounds: CellBox, projection: Projection) -> Self {
        Self { bounds, form: Form::Filled, projection }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.bounds.y_range().all(|y| {
            let mut is_empty = true;
            self.each_span(y, self.bounds.x_range(), |_| is_empty = false);
            is_empty
        })
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let mut is_inside = false;
        self.each_span(cell.y, cell.x..cell.x + 1, |_| is_inside = true);
        is_inside
    }

    /// Visits its runs of cells among the `columns` of row `y`. None of them is empty.
    pub(crate) fn each_span(&self, y: i32, columns: Range<i32>, mut visit: impl FnMut(Range<i32>)) {
        let columns = columns.start.max(self.bounds.min.x)..columns.end.min(self.bounds.max.x);
        if columns.is_empty() || !self.bounds.y_range().contains(&y) {
            return;
        }
        let mut visit_clipped = |span: Range<i32>| {
            let span = span.start.max(columns.start)..span.end.min(columns.end);
            if !span.is_empty() {
                visit(span);
            }
        };
        let centre = |x: i32| self.projection.centre(Cell::new(x, y));
        match &self.form {
            Form::Filled => visit_clipped(columns.clone()),
            Form::Narrow(outline, back) => {
                for x in
                    columns.clone().filter(|&x| outline.encloses(back.transform_point(centre(x))))
                {
                    visit_clipped(x..x + 1);
                }
            }
            Form::Round(outline, back) => {
                // Along a row, the distance from a round shape's middle falls and then rises.
                let at = |x: i32| back.transform_point(centre(x));
                let is_falling = |x: i32| outline.distance(at(x + 1)) < outline.distance(at(x));
                let nearest = first_not(columns.start..columns.end - 1, is_falling);
                let start = first_not(columns.start..nearest + 1, |x| !outline.encloses(at(x)));
                visit_clipped(start..first_not(nearest..columns.end, |x| outline.encloses(at(x))));
            }
            Form::Cornered(corners) => {
                let mut crossings: Vec<f64> =
                    super::shape::crossings(corners, centre(0).y).collect();
                crossings.sort_unstable_by(f64::total_cmp);
                let column =
                    |x: f64| (x / f64::from(self.projection.size.0.width) - 0.5).ceil() as i32;
                for &[left, right] in crossings.as_chunks().0 {
                    visit_clipped(column(left)..column(right));
                }
            }
        }
    }
}

/// The first of `range` that fails `test`, or its end. All that pass come before all that fail.
pub(crate) fn first_not(mut range: Range<i32>, test: impl Fn(i32) -> bool) -> i32 {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end).min(range.end - 1);
        range = if test(middle) { middle + 1..range.end } else { range.start..middle };
    }
    range.start
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::points;
    use euclid::{Angle, size2, vec2};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::fixtures::seeded(300))]

        #[test]
        fn a_footprint_is_the_cells_whose_centres_the_shape_encloses(
            projection in crate::fixtures::any_projection(),
            kind in 0..4,
            sides in (0.0..400.0, 0.0..400.0),
            corners in prop::collection::vec((-200.0..200.0, -200.0..200.0), 3..9),
            turn in prop_oneof![Just(0.0), 0.0..360.0],
            corner in (-99.0..99.0, -99.0..99.0),
        ) {
            let sides = size2(sides.0, sides.1);
            let outline = match kind {
                0 => Outline::Rectangle(sides),
                1 => Outline::Ellipse(sides),
                2 => Outline::Capsule(sides),
                _ => Outline::Polygon(corners.into_iter().map(Point::from).collect()),
            };
            let motion = Motion::rotation(Angle::degrees(turn)).then_translate(vec2(corner.0, corner.1));

    let map = CellBox::new(Cell::new(-20, -15), Cell::new(30, 25));
            let footprint = Footprint::new(&Shape { outline: outline.clone(), motion }, projection, map);
            let mut found = Vec::new();
            for y in map.y_range() {
                footprint.each_span(y, map.x_range(), |span| found.extend(span.map(|x| Cell::new(x, y))));
            }
            let is_inside = |cell: &Cell| outline.encloses(motion.inverse().unwrap().transform_point(projection.centre(*cell)));
            prop_assert_eq!(&found, &points(map).filter(is_inside).collect::<Vec<_>>());
            prop_assert!(found.iter().all(|&cell| footprint.contains(cell)));
        }
    }
}
