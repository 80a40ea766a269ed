//! The debug view: solid cells, reservations, triggers and paths, drawn over the map.

use super::overlay::Overlay;
use super::{ScreenBox, View};
use crate::map::{Behaviour, Cell, GroundFlags, Heading, Rgba, lone, overlap, points, premultiply};
use crate::sim::Game;

/// What a cell's wash says of it. The first that applies is shown.
const WASHES: [(GroundFlags, [u8; 4]); 4] = [
    (GroundFlags::PIT, [160, 0, 255, 130]),
    (GroundFlags::JUMP_OVER, [255, 140, 0, 120]),
    (GroundFlags::WALL, [255, 0, 0, 100]),
    (GroundFlags::RAISED, [0, 200, 120, 90]),
];
const CLOSED_SIDE: Rgba = [255, 40, 40, 255];
const TRIGGER: Rgba = [255, 230, 0, 255];
const RESERVED: [u8; 4] = [0, 120, 255, 120];
const PATH: Rgba = [255; 4];

pub(crate) fn draw(game: &Game, view: &View, overlay: &mut Overlay) {
    let zone = &game.world.zone;
    let size = game.world.zone.map.cell;
    if view.zoom.coarseness(size).is_some() {
        return;
    }
    let screen_area = |cell: Cell| {
        view.zoom.screen_area(size.pixels(lone(cell))).translate(-view.area.min.to_vector())
    };
    let cells = overlap(size.cells(view.pixels()), zone.map.bounds);
    for cell in points(cells) {
        let position = zone.topology.position(cell);
        let ground = zone.terrain.at(position);
        let area = screen_area(cell);
        let reserved = zone.crowd.occupant(position).map(|_| RESERVED);
        let wash =
            WASHES.into_iter().find(|&(field, _)| ground.has(field)).map(|(_, colour)| colour);
        for colour in wash.into_iter().chain(reserved) {
            overlay.fill_screen_area(area, premultiply(colour));
        }
        for side in Heading::STRAIGHT {
            let next = zone.terrain.at(zone.topology.neighbour(position, side));
            if !ground.opens_to(next, side)
                && !ground.has(GroundFlags::WALL)
                && !next.has(GroundFlags::WALL)
            {
                overlay.fill_screen_area(edge(area, side), CLOSED_SIDE);
            }
            if ground.has(GroundFlags::EVENT) {
                overlay.fill_screen_area(
                    edge(area.inflate(-area.width() / 8, -area.height() / 8), side),
                    TRIGGER,
                );
            }
        }
    }

    let mut spot = |cell: Cell| {
        let area = screen_area(cell);
        if cells.contains(cell) {
            overlay.fill_screen_area(
                area.inflate(-area.width() * 3 / 8, -area.height() * 3 / 8),
                PATH,
            );
        }
    };
    let click = game.world.party.motion.click.iter().map(|click| &click.order);
    for order in game.tasks.move_orders().chain(click) {
        let mut position = zone.crowd.target(order.actor);
        for direction in order.steps() {
            position = zone.topology.neighbour(position, direction);
            spot(position.cell);
        }
    }
    zone.crowd.each_in(cells, |id, _| {
        if let Behaviour::Patrol(route) = &zone.character(id).npc.behaviour {
            for &waypoint in route.iter() {
                spot(waypoint);
            }
        }
    });
}

/// A thin strip along one side of `area`.
fn edge(mut area: ScreenBox, side: Heading) -> ScreenBox {
    let width = (area.width() / 16).max(1);
    match side {
        Heading::Up => area.max.y = area.min.y + width,
        Heading::Down => area.min.y = area.max.y - width,
        Heading::Left => area.max.x = area.min.x + width,
        _ => area.min.x = area.max.x - width,
    }
    area
}
