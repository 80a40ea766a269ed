//! The debug view: solid cells, reservations, triggers and paths, drawn over the map.

use super::View;
use super::overlay::Overlay;
use crate::map::{
    Behaviour, Cell, GroundFlags, Heading, Picture, PixelBox, Point, Position, Projection,
    Topology, points,
};
use crate::sim::Game;
use euclid::{size2, vec2};

/// What a cell's wash says of it. The first that applies is shown. All colours here are in straight alpha.
const WASHES: [(GroundFlags, [u8; 4]); 4] = [
    (GroundFlags::PIT, [160, 0, 255, 130]),
    (GroundFlags::JUMP_OVER, [255, 140, 0, 120]),
    (GroundFlags::WALL, [255, 0, 0, 100]),
    (GroundFlags::RAISED, [0, 200, 120, 90]),
];
const CLOSED_SIDE: [u8; 4] = [255, 40, 40, 255];
const TRIGGER: [u8; 4] = [255, 230, 0, 255];
const RESERVED: [u8; 4] = [0, 120, 255, 120];
const PATH: [u8; 4] = [255; 4];
/// The most texels along a side of a mask.
const MASK_SIDE: i32 = 128;

/// White pictures of the parts of a cell, each of which fills the cell's box.
pub(crate) struct CellMasks {
    projection: Projection,
    whole: Picture,
    ring: Picture,
    dot: Picture,
    /// By heading.
    sides: [Picture; 8],
}

impl CellMasks {
    pub(crate) fn new(topology: &Topology) -> Self {
        let projection = topology.projection;
        let origin = topology.position(Cell::zero());
        let centre = topology.centre(origin);
        let box_size = projection.size.0;
        let size = box_size.clamp(size2(16, 16), size2(MASK_SIDE, MASK_SIDE));
        let mask = |shows: &dyn Fn(Point) -> bool| {
            let texels = points(PixelBox::from_size(size)).flat_map(|texel| {
                let part = (texel.to_f64().to_vector() + vec2(0.5, 0.5))
                    .component_div(size.to_f64().to_vector());
                let point = projection.corner(origin.cell)
                    + part.component_mul(box_size.to_f64().to_vector());
                [if shows(point) { 255 } else { 0 }; 4]
            });
            Picture::new(size.width as usize, texels.collect())
        };
        // Where a point would be if the cell were shrunk to `scale` around its centre.
        let shrunk =
            |point: Point, scale: f64| topology.position_at(centre + (point - centre) / scale);
        let is_within = |point: Point, scale: f64| shrunk(point, scale) == origin;
        Self {
            projection,
            whole: mask(&|point| is_within(point, 1.0)),
            ring: mask(&|point| is_within(point, 0.75) && !is_within(point, 0.625)),
            dot: mask(&|point| is_within(point, 0.25)),
            sides: Heading::ALL.map(|side| {
                let is_near = |point: Point| {
                    let way = topology.centre(topology.neighbour(origin, side)) - centre;
                    topology.position_at(point + way / 12.0) == topology.neighbour(origin, side)
                };
                mask(&|point| is_within(point, 1.0) && is_near(point))
            }),
        }
    }

    fn draw(
        &self,
        mask: &Picture,
        cell: Cell,
        colour: [u8; 4],
        view: &View,
        overlay: &mut Overlay,
    ) {
        let area = view.zoom.screen_area(self.projection.box_of(cell));
        if !area.intersects(&view.area) {
            return;
        }
        overlay.stretch(mask, area.translate(-view.area.min.to_vector()).to_f64(), colour);
    }
}

pub(crate) fn draw(game: &Game, masks: &CellMasks, view: &View, overlay: &mut Overlay) {
    let zone = &game.world.zone;
    let projection = zone.map.projection;
    if view.zoom.coarseness(projection.size).is_some() {
        return;
    }
    let mut draw =
        |mask: &Picture, cell: Cell, colour: [u8; 4]| masks.draw(mask, cell, colour, view, overlay);
    for cell in projection.cells_in_order(view.pixels(), zone.map.bounds) {
        let position = zone.terrain.on_stairs(Position { cell, ..game.world.hero_position() });
        let ground = zone.terrain.at(position);
        let reserved = zone.crowd.occupant(position).map(|_| RESERVED);
        let wash =
            WASHES.into_iter().find(|&(field, _)| ground.has(field)).map(|(_, colour)| colour);
        for colour in wash.into_iter().chain(reserved) {
            draw(&masks.whole, cell, colour);
        }
        for &side in zone.topology.sides() {
            let next = zone.terrain.at(zone.topology.neighbour(position, side));
            let is_by_wall = ground.has(GroundFlags::WALL) || next.has(GroundFlags::WALL);
            if !ground.opens_to(next, side) && !is_by_wall {
                draw(&masks.sides[side as usize], cell, CLOSED_SIDE);
            }
        }
        if ground.has(GroundFlags::EVENT) {
            draw(&masks.ring, cell, TRIGGER);
        }
    }
    let click = game.world.party.motion.click.iter().map(|click| &click.order);
    for order in game.tasks.move_orders().chain(click) {
        let mut position = zone.crowd.target(order.actor);
        for heading in order.steps() {
            position =
                zone.topology.neighbour(position, zone.topology.step_along(position, heading));
            draw(&masks.dot, position.cell, PATH);
        }
    }
    zone.crowd.each_in(projection.cells(view.pixels()), |id, _| {
        if let Behaviour::Patrol(route) = &zone.character(id).npc.behaviour {
            for &waypoint in route.iter() {
                draw(&masks.dot, waypoint, PATH);
            }
        }
    });
}
