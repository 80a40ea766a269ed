//! Tiles that a hexagonal map turns by sixths of a circle. Each is a chip of its own, drawn turned once.

use crate::map::{
    Animation, CellSize, Chip, Fit, Footprint, Frame, Motion, Outline, Picture, PixelBox, Point,
    Projection, Shape, Tile,
};
use euclid::{Angle, Box2D, vec2};

/// The bits of a global id that turn a tile, on a hexagonal map.
const BY_60: u32 = Tile::TRANSPOSE;
const BY_120: u32 = 1 << 28;
pub(super) const TURNS: u32 = BY_60 | BY_120;

/// `chip` as the flips and turns of the global id `bits` show it.
pub(super) fn turned(chip: &Chip, bits: u32) -> Chip {
    let value = |bit: u32, on: f64, off: f64| if bits & bit != 0 { on } else { off };
    let Fit { size, offset, .. } = chip.fit;
    let middle = size.to_vector() / 2.0;
    let turn = Motion::translation(-middle.x, -middle.y)
        .then_scale(value(Tile::FLIP_X, -1.0, 1.0), value(Tile::FLIP_Y, -1.0, 1.0))
        .then_rotate(Angle::degrees(value(BY_60, 60.0, 0.0) + value(BY_120, 120.0, 0.0)))
        .then_translate(middle);
    let area =
        turn.outer_transformed_box(&Box2D::from_size(size)).inflate(-1e-6, -1e-6).round_out();
    let turn = turn.then_translate(-area.min.to_vector());
    let frames = chip.animation.0.iter().map(|Frame { picture, millis }| Frame {
        picture: resampled(picture, &turn, PixelBox::from_size(area.size().to_i32())),
        millis: *millis,
    });
    let fit = Fit {
        size: area.size(),
        offset: offset + vec2(area.min.x, area.max.y - size.height),
        ..chip.fit
    };
    let growth = area.size().to_vector().component_div(size.to_vector());
    let frame = chip.frame.to_vector().component_mul(growth).to_size();
    Chip {
        shapes: chip.shapes.iter().map(|shape| shape.moved(&turn)).collect(),
        ..chip.redrawn(Animation(frames.collect()), fit, frame)
    }
}

/// The `area` that `picture` is moved into by `motion`. It is rounded as Tiled's painter rounds it:
/// the corners to 64ths of a pixel, and the steps along a row to 65,536ths of a texel.
fn resampled(picture: &Picture, motion: &Motion, area: PixelBox) -> Picture {
    const CORNER_PARTS: f64 = 64.0;
    const STEP_PARTS: f64 = 65_536.0;
    let (width, height) = picture.size().to_f64().to_tuple();
    let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)].map(|corner| {
        (motion.transform_point(corner.into()) * CORNER_PARTS + vec2(1e-6, 1e-6)).floor()
            / CORNER_PARTS
    });
    let outline = Shape { outline: Outline::Polygon(corners.into()), motion: Motion::identity() };
    let covered =
        Footprint::new(&outline, Projection::orthogonal(CellSize((1, 1).into())), area.cast_unit());
    let back = motion
        .pre_translate(vec2(1.0, 1.0) / STEP_PARTS)
        .inverse()
        .unwrap_or_else(Motion::identity);
    let step = (back.transform_vector(vec2(1.0, 0.0)) * STEP_PARTS).map(f64::trunc);
    let last = picture.size().to_vector().to_point() - vec2(1, 1);
    let mut texels = vec![[0; 4]; area.area() as usize];
    for (y, row) in (0..).zip(texels.chunks_mut(area.width() as usize)) {
        let mut first = None;
        covered.each_span(y, area.x_range(), |span| {
            let first = *first.get_or_insert(span.start);
            let centre = Point::new(first.into(), y.into()) + vec2(0.5, 0.5);
            let start = (back.transform_point(centre) * STEP_PARTS).map(f64::trunc);
            for x in span {
                let texel = ((start + step * f64::from(x - first)) / STEP_PARTS).floor().to_i32();
                let texel = texel.cast_unit().clamp((0, 0).into(), last);
                row[x as usize] = picture.row(texel.y)[texel.x as usize];
            }
        });
    }
    Picture::new(area.width() as usize, texels.into_flattened())
}
