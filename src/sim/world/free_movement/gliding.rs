//! Free movement on diamonds and hexagons: the hero is a point that glides along their slanted sides.

use super::mover::Mover;
use super::{CELL, Fine};
use crate::map::{Heading, Position};

/// How far ahead of its middle the hero feels for walls, which is also the longest move at a time.
const FEELER: i32 = CELL / 8;
/// How far a move is turned aside for each unit ahead, in the order that they are tried.
const TURNS: [f64; 5] = [0.0, 1.0, -1.0, 2.0, -2.0];

/// Moves the hero along `heading`. At a `speed` of [`CELL`], that is as far as from a cell to its neighbour.
pub(super) fn tick(mover: &mut Mover, heading: Heading, speed: i32) {
    mover.face(heading);
    let topology = mover.zone().topology;
    let step =
        mover.way_to(topology.neighbour(mover.position(), Heading::DownRight)).to_f64().length();
    let mut distance = (f64::from(speed) * step / f64::from(CELL)).max(1.0);
    let ahead = heading.vector().to_f64();
    let ways = TURNS.map(|turn| (ahead + Fine::new(-ahead.y, ahead.x) * turn).normalize());
    let mut is_blocked = false;
    while distance > 0.0 && mover.hero.events.is_empty() {
        let part = distance.min(FEELER.into());
        distance -= part;
        let open = ways.iter().position(|&way| is_open(mover, way, part));
        is_blocked = open != Some(0);
        let Some(open) = open else { break };
        let by = (ways[open] * part).round().to_i32();
        let under = under(mover, by);
        let mut cells = vec![under, mover.position()];
        let sides = topology.sides().iter().filter(|&&side| mover.cells_allow(under, side));
        cells.extend(sides.map(|&side| topology.neighbour(under, side)));
        mover.move_by(by, &cells);
    }
    let wall = mover.hero.sides_ahead().find(|&side| !mover.hero.can_step(mover.position(), side));
    match wall.filter(|_| is_blocked && mover.hero.events.is_empty()) {
        Some(side) => mover.hero.bump(side),
        None => mover.hero.stop_pushing(),
    }
}

/// Where the hero would stand after a move `by` so much.
fn under(mover: &Mover, by: Fine<i32>) -> Position {
    let cell = mover.zone().topology.position_at(mover.middle(by)).cell;
    mover.zone().terrain.on_stairs(Position { cell, ..mover.position() })
}

/// Whether the hero can move `distance` along `way`, which is one unit long.
fn is_open(mover: &Mover, way: Fine<f64>, distance: f64) -> bool {
    let topology = &mover.zone().topology;
    let moved = |distance: f64| (way * distance).round().to_i32();
    let cell_after = |distance: f64| under(mover, moved(distance));
    let here = cell_after(0.0);
    let can_enter = |there: Position| {
        let is_step_there = |&step: &Heading| {
            topology.step_along(here, step) == step
                && topology.neighbour(here, step).cell == there.cell
        };
        there.cell == here.cell
            || Heading::ALL
                .into_iter()
                .find(is_step_there)
                .is_some_and(|step| mover.cells_allow(here, step))
    };
    can_enter(cell_after(distance))
        && can_enter(cell_after(distance + f64::from(FEELER)))
        && mover.shapes_allow(Fine::zero(), moved(distance))
}
