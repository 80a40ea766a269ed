//! Finds where to leave a map, on the way to a place that is reached over others.

use super::World;
use super::crossing::{cell_at, entrance_from, neighbour_at, point_of};
use super::zone::{HERO, Zone};
use crate::map::{GroundFlags, Heading, Point, Position};
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// After so many positions, the way to the nearest of them has to do.
const MOST_SEARCHED: usize = 4096;

/// A position of the hero's map, and the step off that map from there.
type Exit = (Position, Heading);

/// A position that the search has come to.
#[derive(Clone, Copy)]
struct Visit<'a> {
    zone: &'a Zone,
    position: Position,
    steps: u32,
    /// Where its way first leaves the hero's map.
    exit: Option<Exit>,
}

/// The exit on the shortest way to a `goal` in the hero's world, around pits, doors and locks. It is an A* search.
pub(super) fn best_exit(goal: Point, world: &World) -> Option<Exit> {
    let cell = world.zone.map.projection.size.0.to_f64().to_vector();
    let cells_left = |visit: &Visit| {
        let rest = (goal - point_of(visit.position.cell, visit.zone)).component_div(cell).abs();
        (rest.x + rest.y).round() as u32
    };
    if !world.zone.map.bounds.contains(cell_at(goal, &world.zone)) {
        neighbour_at(goal, world)?;
    }
    let start =
        Visit { zone: &world.zone, position: world.zone.crowd.target(HERO), steps: 0, exit: None };
    let mut visits = vec![start];
    let mut seen = FxHashSet::default();
    let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
    while seen.len() < MOST_SEARCHED {
        let Reverse((_, _, number)) = open.pop()?;
        let Visit { zone, position, steps, exit } = visits[number];
        if !seen.insert(position) {
            continue;
        }
        for &side in zone.topology.sides() {
            let next = zone.terrain.neighbour(position, side);
            let is_inside = zone.topology.contains(next);
            let exit = exit.or((!is_inside).then_some((position, side)));
            if next.cell == cell_at(goal, zone) {
                return exit;
            }
            let step = if is_inside {
                zone.terrain.leads(position, side).then_some((zone, next))
            } else {
                entrance_from(zone, position, side, world)
            };
            if let Some((zone, position)) = step.filter(|&(zone, next)| is_safe(zone, next, world))
            {
                let visit = Visit { zone, position, steps: steps + 1, exit };
                let rest = cells_left(&visit);
                open.push(Reverse((visit.steps + rest, rest, visits.len())));
                visits.push(visit);
            }
        }
    }
    visits.into_iter().min_by_key(cells_left)?.exit
}

fn is_safe(zone: &Zone, position: Position, world: &World) -> bool {
    let stands_there =
        zone.crowd.occupant(position).is_some_and(|id| id != HERO && !zone.crowd[id].is_moving());
    !zone.terrain.at(position).has(GroundFlags::PIT | GroundFlags::WARP)
        && !stands_there
        && !zone.events(&world.story).is_locked_at(position)
}
