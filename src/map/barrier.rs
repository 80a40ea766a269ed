//! What the shapes of walls do to the grid, for those who walk from centre to centre.
//!
//! A shape fills each cell whose centre it covers, and closes each side where it lies between two
//! centres. A small one, such as a trunk, blocks the cell that it is in.

use super::{
    Cell, CellBox, Footprint, GroundFlags, Heading, Offset, Outline, Point, Projection, Rules,
    Shape, Topology, clipped, crossing, lone, overlap, points,
};
use euclid::{Box2D, vec2};

/// A centre counts as lying this far from its place, so that no line passes exactly through it.
const OFF_CENTRE: Offset = vec2(4e-6, 1e-6);
/// A shape is small if it is no longer than this part of a cell, and less than so many times its width.
const SMALL_LENGTH: f64 = 0.75;
const SMALL_ASPECT: f64 = 4.0;
/// A shape that spans more cells than this is sure to fill one or to close a side.
const FEW_CELLS: i64 = 64;

/// The rules that the `shapes` of one tile or object lay on the cells of `area`.
pub(crate) fn barriers(
    shapes: &[Shape],
    topology: &Topology,
    area: CellBox,
) -> Vec<(Footprint, Rules)> {
    let projection = topology.projection;
    let one_cell = |cell: Cell| Footprint::filled(overlap(lone(cell), area), projection);
    let set = |flags: GroundFlags| Rules::only(flags).with(GroundFlags::OPENED, false);
    let mut laid = Vec::new();
    let mut fenced_cells = Vec::new();
    let mut lone_cells = Vec::new();
    for shape in shapes.iter().filter(|shape| !shape.is_point()) {
        let is_aligned = follows_grid(shape, projection);
        let (inside, sides) = if is_aligned {
            (GroundFlags::SOLID, GroundFlags::LINES)
        } else {
            (GroundFlags::IN_SHAPE, GroundFlags::SHAPE_SIDES)
        };
        laid.push((Footprint::new(shape, projection, area), set(inside)));
        if is_aligned && matches!(shape.outline, Outline::Rectangle(size) if !size.is_empty()) {
            continue;
        }
        // What a short shape does depends on the whole of it, wherever the area ends.
        let span = shape.span(projection).inflate(1, 1);
        let is_short = span.to_i64().area() <= FEW_CELLS;
        let may_be_lone =
            is_short && !shape.is_line() && Footprint::new(shape, projection, span).is_empty();
        let closed = if may_be_lone && is_small(shape, projection) {
            Vec::new()
        } else {
            closed_sides(shape, topology, if is_short { span } else { area })
        };
        if may_be_lone && closed.is_empty() {
            lone_cells.push(shape.home(projection));
        }
        for (cell, side) in closed {
            laid.push((one_cell(cell), set(sides.side(side))));
            fenced_cells.push(cell);
        }
    }
    // A stub beside a thin wall of the same tile is a part of that wall.
    lone_cells.retain(|cell| !fenced_cells.contains(cell));
    laid.extend(lone_cells.into_iter().map(|cell| (one_cell(cell), set(GroundFlags::IN_SHAPE))));
    laid
}

/// Whether the outline of `shape` runs only along the borders of cells.
pub(crate) fn follows_grid(shape: &Shape, projection: Projection) -> bool {
    let (flatten, flat) = projection.flattened();
    let size = flat.size.0.to_f64().to_vector();
    let edge = shape.moved(&flatten).edge();
    let is_near = |a: f64, b: f64| (a - b).abs() < 1e-3;
    let is_on_corner = |point: &Point| {
        point
            .to_vector()
            .component_div(size)
            .to_array()
            .into_iter()
            .all(|cells| is_near(cells, cells.round()))
    };
    let is_upright =
        |ends: &[Point]| is_near(ends[0].x, ends[1].x) || is_near(ends[0].y, ends[1].y);
    flat.is_orthogonal() && edge.iter().all(is_on_corner) && edge.windows(2).all(is_upright)
}

fn is_small(shape: &Shape, projection: Projection) -> bool {
    let cells =
        shape.bounds().size().to_vector().component_div(projection.size.0.to_f64().to_vector());
    let length = cells.x.max(cells.y);
    length <= SMALL_LENGTH && length < SMALL_ASPECT * cells.x.min(cells.y)
}

/// One place where an outline crosses the way between two neighbouring centres.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Crossing {
    from: [i32; 2],
    heading: Heading,
    is_past_border: bool,
}

/// The sides in and near `area` that `shape` closes, each of the cell that the shape crosses it in.
fn closed_sides(shape: &Shape, topology: &Topology, area: CellBox) -> Vec<(Cell, Heading)> {
    let projection = topology.projection;
    let size = projection.size.0;
    let near = projection.pixels(area).inflate(2 * size.width, 2 * size.height).to_f64();
    let centre = |cell: Cell| projection.centre(cell) + OFF_CENTRE;
    let neighbour =
        |cell: Cell, heading: Heading| topology.neighbour(topology.position(cell), heading).cell;
    let mut crossings = Vec::new();
    for [start, end] in shape.edge().windows(2).filter_map(|ends| clipped([ends[0], ends[1]], near))
    {
        // Taken a cell's length at a time, a long slanted line costs its length and not its area.
        let cells = (end - start).component_div(size.to_f64().to_vector()).abs();
        let count = cells.x.max(cells.y).ceil() as u32;
        for number in 0..count {
            let piece = [number, number + 1]
                .map(|end_number| start.lerp(end, f64::from(end_number) / f64::from(count)));
            let around = Box2D::from_points(piece)
                .round_out()
                .to_i32()
                .inflate(size.width / 2 + 1, size.height / 2 + 1);
            for cell in points(projection.cells(around)) {
                // Each way between two centres is tried from one end.
                for &heading in topology.sides().iter().filter(|&&side| side < side.opposite()) {
                    let way = [centre(cell), centre(neighbour(cell, heading))];
                    let found = crossing(way, piece);
                    crossings.extend(found.map(|part| Crossing {
                        from: cell.to_array(),
                        heading,
                        is_past_border: part > 0.5,
                    }));
                }
            }
        }
    }
    crossings.sort_unstable();
    // After an odd number of crossings, one of the two centres is inside the shape, which is enough.
    let ways = crossings.chunk_by(|a, b| (a.from, a.heading) == (b.from, b.heading));
    let closed = ways.filter(|way| shape.is_line() || way.len() % 2 == 0).flatten();
    let side = |&Crossing { from, heading, is_past_border }: &Crossing| {
        if is_past_border {
            (neighbour(from.into(), heading), heading.opposite())
        } else {
            (from.into(), heading)
        }
    };
    closed.map(side).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{GroundGrid, Map, Motion};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::fixtures::seeded(200))]
        #[test]
        fn a_step_is_open_exactly_where_its_way_is_clear_of_a_long_shape(
            projection in crate::fixtures::any_projection(),
            corners in prop::collection::vec((-300..300, -300..300), 2..6),
            is_line in any::<bool>(),
        ) {
            let corners = corners.into_iter().chain([(-400, 0), (400, 8)]).map(|(x, y)| Point::new(x.into(), y.into()));
            let outline = if is_line { Outline::Polyline(corners.collect()) } else { Outline::Polygon(corners.collect()) };
            let shape = Shape { outline, motion: Motion::translation(0.137, 0.291) };
            let bounds = CellBox::new(Cell::new(-9, -9), Cell::new(9, 9));
            let topology = Map::new(projection, bounds).topology();
            let mut ground = GroundGrid::new(bounds);
            for (footprint, rules) in barriers(std::slice::from_ref(&shape), &topology, bounds) {
                for y in footprint.bounds.y_range() {
                    footprint.each_span(y, bounds.x_range(), |span| ground.lay_row(y, span, rules));
                }
            }
            let edge = shape.edge();
            for from in points(bounds.inflate(-1, -1)).filter(|&cell| !shape.contains(projection.centre(cell))) {
                for &side in topology.sides() {
                    let to = topology.neighbour(topology.position(from), side).cell;
                    let way = [from, to].map(|cell| projection.centre(cell));
                    let is_clear = edge.windows(2).all(|ends| crossing(way, [ends[0], ends[1]]).is_none());
                    prop_assert_eq!(ground.get(from).leads_to(ground.get(to), side), is_clear, "{:?} {:?}", from, side);
                }
            }
        }
    }
}
