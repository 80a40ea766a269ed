//! Where the hero starts on a map that does not say.

use super::Terrain;
use super::terrain::{cell_shift, walked_layers};
use crate::map::{
    Cell, Content, Grid, Ground, GroundFlags, Heading, Map, Object, Purpose, Role, Style, Tiles,
};
use crate::map::{CellBox, lone, overlap};
use euclid::vec2;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Open cells side by side in one row, which can be walked between.
struct RowSpan {
    y: i32,
    columns: Range<i32>,
    /// An earlier span of the same area, or itself if it is the first.
    parent: u32,
}

/// On a larger map, only a square of this side is searched, unless it has no open cell.
const MOST_SIDE: i32 = 1024;

/// An area of fewer cells is a nook, however many objects are in it.
const LEAST_AREA: u32 = 4;
/// No more objects than this are asked where the level is.
const MOST_OBJECTS: usize = 4096;

/// A cell in the midst of the level: of the walkable area that holds the most objects, or else the
/// largest. It has a tile, no event and nothing above it.
pub(crate) fn natural_start(map: &Map, terrain: &Terrain, is_free: impl Fn(Cell) -> bool) -> Cell {
    let middle = map
        .objects
        .iter()
        .find(is_thing)
        .map_or(map.bounds.center(), |object| object.shape.home(map.projection));
    let near = overlap(lone(middle).inflate(MOST_SIDE / 2, MOST_SIDE / 2), map.bounds);
    let is_huge = map.bounds.width().max(map.bounds.height()) > MOST_SIDE;
    let mut spans = Vec::new();
    for area in is_huge.then_some(near).into_iter().chain([map.bounds]) {
        if spans.is_empty() {
            spans = joined_spans(terrain, area, painted_cells(map, area).as_ref());
        }
    }
    if spans.is_empty() {
        // Only the walls have tiles.
        spans = joined_spans(terrain, map.bounds, None);
    }
    let mut sizes = vec![0_u32; spans.len()];
    for number in 0..spans.len() {
        spans[number].parent = spans[spans[number].parent as usize].parent;
        sizes[spans[number].parent as usize] += spans[number].columns.len() as u32;
    }
    let objects = objects_by_area(map, terrain, &spans);
    let rank =
        |&(area, &size): &(usize, &u32)| (objects.get(&area).filter(|_| size >= LEAST_AREA), size);
    let Some((level, &size)) = sizes.iter().enumerate().rev().max_by_key(rank) else {
        return terrain.bounds().center();
    };
    spans.retain(|span| span.parent as usize == level);
    let mean = |middle: fn(&RowSpan) -> f64| {
        (spans.iter().map(|span| middle(span) * span.columns.len() as f64).sum::<f64>()
            / f64::from(size))
        .round() as i32
    };
    let centre = Cell::new(
        mean(|span| f64::from(span.columns.start + span.columns.end - 1) / 2.0),
        mean(|span| span.y.into()),
    );

    // Whether it is unfit, how far it is, and the cell. The rows are tried from the centre outward.
    let distance = |cell: Cell| (cell - centre).to_i64().square_length();
    let mut best = (true, i64::MAX, centre);
    let (upper, lower) = spans.split_at(spans.partition_point(|span| span.y < centre.y));
    for span in lower.iter().chain(upper.iter().rev()) {
        let nearest = Cell::new(centre.x.clamp(span.columns.start, span.columns.end - 1), span.y);
        for cell in span.columns.clone().map(|x| Cell::new(x, span.y)) {
            if !best.0 && distance(nearest) >= best.1 {
                break;
            }
            let unfit = terrain.at_cell(cell).has(GroundFlags::EVENT | GroundFlags::COVERED)
                || !is_free(cell);
            if (unfit, distance(cell)) < (best.0, best.1) {
                best = (unfit, distance(cell), cell);
            }
        }
    }
    best.2
}

/// The cells `within` an area that show a tile, unless all do or a picture lies under them.
fn painted_cells(map: &Map, within: CellBox) -> Option<Grid<bool>> {
    let is_shown = |style: &Style| style.is_drawn(Purpose::Play);
    let has_image = map.layers.iter().any(|layer| {
        is_shown(&layer.style)
            && !layer.style.has_parallax()
            && matches!(layer.content, Content::Image { picture: Some(_), .. })
    });
    let layers = || walked_layers(map).filter(|(_, style, _)| is_shown(style));
    let is_blank: Vec<bool> = map
        .chips
        .iter()
        .map(|chip| !chip.opaque && chip.animation.at(0).content().is_empty())
        .collect();
    let is_full = |tiles: &Tiles| {
        !tiles.chips.iter().any(|&chip| is_blank[chip]) && tiles.grid.fills(map.bounds)
    };
    if has_image || layers().any(|(_, _, tiles)| is_full(tiles)) {
        return None;
    }
    let mut painted = Grid::new(map.bounds);
    for (_, style, tiles) in layers() {
        let shift = cell_shift(style, map.projection);
        for &area in tiles.grid.written() {
            tiles.grid.each(overlap(area, within.translate(-shift)), |cell, tile| {
                if !is_blank[tile.chip()] {
                    painted.set(cell + shift, true);
                }
            });
        }
    }
    Some(painted)
}

/// How many objects each area has in it, or else beside it, by the area's first span.
fn objects_by_area(map: &Map, terrain: &Terrain, spans: &[RowSpan]) -> FxHashMap<usize, u32> {
    let area_at = |cell: Cell| {
        let span = spans
            .get(spans.partition_point(|span| (span.y, span.columns.end) <= (cell.y, cell.x)))?;
        (span.y == cell.y && span.columns.contains(&cell.x)).then_some(span.parent as usize)
    };
    let topology = terrain.topology();
    let mut counts = FxHashMap::default();
    for object in map.objects.iter().filter(is_thing).take(MOST_OBJECTS) {
        let home = topology.position(object.shape.home(map.projection));
        let mut beside = topology.sides().iter().map(|&side| topology.neighbour(home, side).cell);
        if let Some(area) = area_at(home.cell).or_else(|| beside.find_map(area_at)) {
            *counts.entry(area).or_default() += 1;
        }
    }
    counts
}

/// Whether it is something that the hero may meet, and no wall or scenery.
fn is_thing(object: &&Object) -> bool {
    let is_wall = object.role == Role::Fence
        || object.traits.rules.sets(GroundFlags::SOLID) && object.traits.event.is_none();
    let is_scenery = object.stamp.as_ref().is_some_and(|stamp| {
        stamp.is_text
            || object.name.is_empty()
                && object.traits.classes.is_empty()
                && object.traits.event.is_none()
    });
    !is_wall && !is_scenery
}

fn is_two_way(here: Ground, there: Ground, heading: Heading) -> bool {
    here.leads_to(there, heading) && there.leads_to(here, heading.opposite())
}

/// Whether one can step from `cell` to the one at its right, and back.
fn joins_right(terrain: &Terrain, cell: Cell) -> bool {
    let topology = terrain.topology();
    let [from, to] = [cell, cell + vec2(1, 0)].map(|cell| topology.position(cell));
    let steps = [Heading::Right, Heading::DownRight, Heading::UpRight];
    let mut steps = steps.into_iter().filter(|&step| topology.neighbour(from, step) == to);
    steps.any(|step| {
        let is_step = topology.step_along(from, step) == step;
        is_step && terrain.leads(from, step) && terrain.leads(to, step.opposite())
    })
}

/// Adds the spans among the `columns` of row `y`, leaving out any cells that are not `painted`.
fn add_row(
    terrain: &Terrain,
    painted: Option<&Grid<bool>>,
    (y, columns): (i32, Range<i32>),
    spans: &mut Vec<RowSpan>,
) {
    let first = spans.len();
    let topology = terrain.topology();
    for (columns, ground) in terrain.open_stretches(y, columns) {
        // A stretch is all of one ground, whose own cells may still be closed to each other.
        let is_whole = topology.sides().iter().all(|&side| is_two_way(ground, ground, side))
            && topology.has_joined_rows();
        let length = if is_whole && painted.is_none() { columns.len() } else { 1 };
        let start = columns.start;
        let is_painted = |&x: &i32| painted.is_none_or(|painted| painted.get(Cell::new(x, y)));
        for x in columns.step_by(length).filter(is_painted) {
            let end = x + length as i32;
            let parent = spans.len() as u32;
            match spans[first..].last_mut() {
                Some(span)
                    if span.columns.end == x
                        && (is_whole && x > start || joins_right(terrain, Cell::new(x - 1, y))) =>
                {
                    span.columns.end = end
                }
                _ => spans.push(RowSpan { y, columns: x..end, parent }),
            }
        }
    }
}

/// Whether one can step from the `lower` span to the `upper`, which is in the row before, and back.
fn joins_up(terrain: &Terrain, lower: &RowSpan, upper: &RowSpan) -> bool {
    let topology = terrain.topology();
    let columns = lower.columns.start.max(upper.columns.start - 1)
        ..lower.columns.end.min(upper.columns.end + 1);
    columns.map(|x| topology.position(Cell::new(x, lower.y))).any(|from| {
        topology.sides().iter().any(|&side| {
            let to = topology.neighbour(from, side);
            to.cell.y == upper.y
                && upper.columns.contains(&to.cell.x)
                && is_two_way(terrain.at(from), terrain.at(to), side)
        })
    })
}

/// All the spans in reading order, each joined to those above it that it can be walked to and from.
fn joined_spans(terrain: &Terrain, area: CellBox, painted: Option<&Grid<bool>>) -> Vec<RowSpan> {
    let mut spans = Vec::new();
    let mut above = 0..0;
    for y in area.y_range() {
        let first = spans.len();
        add_row(terrain, painted, (y, area.x_range()), &mut spans);
        for lower in first..spans.len() {
            let columns = spans[lower].columns.clone();
            above.start +=
                spans[above.clone()].partition_point(|upper| upper.columns.end < columns.start);
            for upper in above.clone() {
                if spans[upper].columns.start > columns.end {
                    break;
                }
                if joins_up(terrain, &spans[lower], &spans[upper]) {
                    let roots = [upper, lower].map(|number| root(&mut spans, number));
                    spans[roots[0].max(roots[1])].parent = roots[0].min(roots[1]) as u32;
                }
            }
        }
        above = first..spans.len();
    }
    spans
}

/// The first span of an area. The way to it is shortened in passing.
fn root(spans: &mut [RowSpan], mut number: usize) -> usize {
    while spans[number].parent as usize != number {
        spans[number].parent = spans[spans[number].parent as usize].parent;
        number = spans[number].parent as usize;
    }
    number
}
