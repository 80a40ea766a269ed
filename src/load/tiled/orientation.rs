//! A map's orientation, and the size of Tiled's picture of it.

use super::{Node, Tileset};
use crate::load::{Result, cell_size, keyword, limits};
use crate::map::{
    Axis, Cell, CellBox, Map, Orientation, Pixel, PixelBox, PixelSize, Pixels, Point, Projection,
    Stagger, snap,
};
use euclid::{Vector2D, point2, size2, vec2};
use serde::Deserialize;
use std::sync::Arc;

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum StaggerIndex {
    Odd,
    Even,
}

pub(super) fn projection(root: &Node) -> Result<Projection> {
    let location = root.location();
    let size = cell_size([root.required("tilewidth")?, root.required("tileheight")?], &location)?;
    match root.filled("orientation").unwrap_or("orthogonal").trim().to_lowercase().as_str() {
        "orthogonal" => Ok(Projection::orthogonal(size)),
        "isometric" => {
            let rows = root.number("height")?.unwrap_or(0);
            limits::MAP_SIDE.check(rows, &location)?;
            Ok(Projection::isometric(size, rows))
        }
        "staggered" => Ok(Projection::staggered(size, stagger(root)?)),
        "hexagonal" => {
            let side: u16 = root.number("hexsidelength")?.unwrap_or(0);
            Ok(Projection::hexagonal(size, stagger(root)?, side.into()))
        }
        other => Err(location.problem(format!(
            "{other} maps are not supported, only orthogonal, isometric, staggered and hexagonal ones"
        ))),
    }
}

fn stagger(root: &Node) -> Result<Stagger> {
    let axis: Axis = keyword(root.filled("staggeraxis").unwrap_or("y"))
        .map_err(|why| root.problem(format!("bad stagger axis: {why}")))?;
    let index: StaggerIndex = keyword(root.filled("staggerindex").unwrap_or("odd"))
        .map_err(|why| root.problem(format!("bad stagger index: {why}")))?;
    Ok(Stagger { axis, shifts_even: index == StaggerIndex::Even })
}

/// The pixels of `tmxrasterizer`'s picture of `map`, before any room for the offsets of layers.
pub(super) fn canvas(map: &Map) -> PixelBox {
    let Projection { orientation, size, .. } = map.projection;
    let pitch = map.projection.pitch();
    let cells = map.bounds;
    match orientation {
        Orientation::Orthogonal => map.pixels(),
        // On an infinite map this is not where the cells are, but it is the part that Tiled 1.8 draws.
        Orientation::Isometric => {
            let scaled = |half_cells: i32| (pitch * f64::from(half_cells)).to_i32();
            let corner = scaled(cells.min.x + cells.min.y).to_point();
            PixelBox::from_origin_and_size(corner, scaled(cells.width() + cells.height()).to_size())
        }
        Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => {
            let (width, height) = size.0.to_tuple();
            let (across, down) = pitch.to_i32().to_tuple();
            // Of the last row or column, only the tips lie beyond the pitch.
            let (tip_width, tip_height) = map.projection.tips().to_tuple();
            let (corner, size) = match stagger.axis {
                Axis::X => (
                    point2(cells.min.x * across, cells.min.y * height),
                    size2(
                        cells.width() * across + tip_width,
                        cells.height() * height + if cells.width() > 1 { down } else { 0 },
                    ),
                ),
                Axis::Y => (
                    point2(cells.min.x * width, cells.min.y * down),
                    size2(
                        cells.width() * width + if cells.height() > 1 { across } else { 0 },
                        cells.height() * down + tip_height,
                    ),
                ),
            };
            PixelBox::from_origin_and_size(corner, size)
        }
    }
}

/// Whether the cells are isometric ones whose halves are not whole pixels.
pub(super) fn has_odd_diamonds(projection: Projection) -> bool {
    let size = projection.size.0;
    projection.orientation == Orientation::Isometric && (size.width | size.height) & 1 == 1
}

/// The [nudges](crate::map::Tiles::nudges) of a layer of such cells, whose tiles are from `tilesets`
/// and in the `filled` cells. Tiled steps from cell to cell by whole pixels, so the way that it
/// rounds depends on the cell that it starts from: the one at the top left of all that the layer may fill.
pub(super) fn nudges(
    projection: Projection,
    filled: CellBox,
    tilesets: &[Arc<Tileset>],
) -> [Vector2D<i32, Pixels>; 2] {
    let (width, height) = projection.size.0.to_tuple();
    let most = |measure: fn(&Tileset) -> i32| {
        tilesets.iter().map(|tileset| measure(tileset)).fold(0, i32::max)
    };
    let largest_side = most(|tileset| tileset.tile_size.width.max(tileset.tile_size.height));
    let origin = projection.unflatten(Point::zero()).x as i32;
    let start = Pixel::new(
        origin + (filled.min.x - filled.max.y) * width / 2
            - (most(|tileset| tileset.offset.x as i32) + largest_side - width),
        (filled.min.x + filled.min.y) * height / 2 - most(|tileset| tileset.offset.y as i32),
    )
    .to_f64();

    let half = PixelSize::new(width / 2, height / 2).to_vector().to_f64();
    let across = (start.x - f64::from(origin)) / f64::from(width);
    let down = start.y / f64::from(height);
    let mut cell: Cell = point2(down + across, down - across).floor().to_i32();
    let top = projection.corner(cell) + vec2(projection.pitch().x, 0.0);
    let mut foot = top + vec2(-half.x, height.into());
    let is_upper = foot.y - start.y > half.y;
    let is_left = start.x - foot.x < half.x;
    if is_upper {
        cell -= if is_left { vec2(1, 0) } else { vec2(0, 1) };
        foot += vec2(if is_left { -half.x } else { half.x }, -half.y);
    }

    let mut nudges = [Vector2D::zero(); 2];
    for _ in 0..2 {
        let drawn = snap(point2(foot.x.trunc(), foot.y));
        let exact = projection.box_of(cell);
        nudges[((cell.x + cell.y) & 1) as usize] = drawn - point2(exact.min.x, exact.max.y);
        let goes_left = is_upper != is_left;
        cell += if goes_left { vec2(0, 1) } else { vec2(1, 0) };
        foot += vec2(if goes_left { -half.x } else { half.x }, projection.pitch().y);
    }
    nudges
}
