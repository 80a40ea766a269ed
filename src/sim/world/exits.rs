//! Finds where to leave a map, on the way to a place on another.

use super::World;
use super::crossing::{entrance, neighbour_at, point_of};
use crate::map::{GroundFlags, Heading, Point, Position};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

const MOST_SEARCHED: usize = 4096;

/// The cell of the hero's map, and the step from there, that best lead toward a `goal` in its world.
pub(super) fn best_exit(goal: Point, world: &World) -> Option<(Position, Heading)> {
    let zone = &world.zone;
    let wanted = neighbour_at(goal, world)?;
    let cell = zone.map.projection.size.0.to_f64().to_vector();
    let start = zone.crowd.target(super::zone::HERO);
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    let mut exits = Vec::new();
    while let Some((from, steps)) = queue.pop_front() {
        for &side in zone.topology.sides() {
            let next = zone.terrain.neighbour(from, side);
            if zone.topology.contains(next) {
                let is_safe = zone.terrain.leads(from, side)
                    && !zone.terrain.at(next).has(GroundFlags::HAZARD);
                if is_safe && seen.len() < MOST_SEARCHED && seen.insert(next) {
                    queue.push_back((next, steps + 1));
                }
            } else if let Some((beyond, _)) = entrance(from, side, world) {
                let rest = (goal - point_of(next.cell, zone)).component_div(cell).abs();
                let rest = (rest.x + rest.y).round() as u32;
                exits.push(((!std::ptr::eq(beyond, wanted), steps + rest, rest), (from, side)));
            }
        }
    }
    exits.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, exit)| exit)
}
