//! What each tile and each object of a map adds to its ground: rules, and the shapes of walls.

use crate::map::GROUND_LEVEL;
use crate::map::{
    Cell, Chip, GroundFlags, Height, Map, Motion, Object, Role, Rules, Shape, Style, Tile, Tiles,
};

/// The rules of `chip` on a layer with `style`.
#[inline]
pub(super) fn tile_rules(chip: &Chip, style: &Style) -> Rules {
    let is_overhead = chip.is_overhead(style);
    let is_marked = match chip.wall_mark {
        Some(is_wall) => is_wall && (style.is_wall || !is_overhead),
        None => style.is_wall && chip.traits.above != Some(true) && chip.shapes.is_empty(),
    };
    let mut rules =
        if is_marked { style.traits.rules.with_solid(true) } else { style.traits.rules };
    rules = rules.then(chip.traits.rules);
    if style.is_wall && style.is_marker {
        rules = rules.with_solid(true);
    }
    if is_overhead {
        rules = rules.without(GroundFlags::NO_ENTRY | GroundFlags::NO_EXIT);
    }
    if style.height == Height::Above && style.visible {
        rules = rules.with(GroundFlags::COVERED, true);
    }
    rules
}

/// Whether the collision shapes of `chip` count on a layer with `style`.
#[inline]
pub(super) fn has_shapes(chip: &Chip, style: &Style) -> bool {
    !chip.shapes.is_empty()
        && (style.is_wall || !chip.is_overhead(style))
        && !tile_rules(chip, style).decides(GroundFlags::SOLID)
}

/// The collision shapes of `tile` in a cell of a layer, in their place on the map.
pub(super) fn tile_shapes(
    map: &Map,
    style: &Style,
    tiles: &Tiles,
    cell: Cell,
    tile: Tile,
) -> Vec<Shape> {
    let chip = map.chip(tile);
    let foot = tiles.projection.corner(cell)
        + euclid::vec2(0, tiles.projection.size.0.height).to_f64()
        + style.offset;
    let motion: Motion =
        chip.fit.place(tile, chip.frame).then_translate(foot.to_vector()).with_source();
    chip.shapes.iter().map(|shape| shape.moved(&motion)).collect()
}

/// Whether an object's own shape is a wall. One that has an event is solid as a whole number of
/// cells, since events are found by cell.
fn is_wall_shape(object: &Object) -> bool {
    object.traits.rules.sets(GroundFlags::SOLID)
        && object.traits.event.is_none()
        && !object.shape.is_point()
}

/// The rules that an object lays on the cells that it covers.
pub(super) fn object_rules(object: &Object) -> Rules {
    let rules = match object.role {
        Role::Npc(_) | Role::Fence => Rules::default(),
        _ if is_wall_shape(object) => {
            object.traits.rules.without(GroundFlags::SOLID | GroundFlags::OPENED)
        }
        _ => object.traits.rules,
    };
    let is_picture =
        object.role == Role::Area && object.stamp.is_some() && object.traits.above != Some(true);
    let is_floor = object.level() > GROUND_LEVEL && (is_picture || rules.sets(GroundFlags::OPENED));
    if is_floor { rules.with(GroundFlags::PAINTED, true) } else { rules }
}

/// The shapes of an object that are walls: its own, or the collision shapes of its tile.
pub(super) fn object_shapes(object: &Object, map: &Map) -> Vec<Shape> {
    match (&object.role, &object.stamp) {
        (Role::Npc(_), _) => Vec::new(),
        (Role::Fence, _) => vec![object.shape.hollowed()],
        _ if is_wall_shape(object) => vec![object.shape.clone()],
        (Role::Area, Some(stamp))
            if stamp.has_shapes && !object.traits.rules.decides(GroundFlags::SOLID) =>
        {
            let motion = stamp.placement.with_source();
            map.chip(stamp.tile).shapes.iter().map(|shape| shape.moved(&motion)).collect()
        }
        _ => Vec::new(),
    }
}
