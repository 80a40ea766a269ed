//! The hero's step over the edge of a map, onto a neighbour.
//!
//! During the step the hero is on the map that it leaves, and holds its next cell on the other.

use super::zone::{Actor, HERO, Levels, Presence, Zone, saving};
use super::{Neighbour, World};
use crate::map::{Cell, GamePath, Heading, Point, Position};

/// The middle of a cell of `zone`, in the pixels of its world.
pub(crate) fn point_of(cell: Cell, zone: &Zone) -> Point {
    zone.map.projection.centre(cell) + zone.map.origin().to_f64()
}

/// The cell of `zone`, or past its edge, that has a `point` of its world.
pub(crate) fn cell_at(point: Point, zone: &Zone) -> Cell {
    zone.map.projection.cell_at(point - zone.map.origin().to_f64())
}

/// The neighbour that has a `point` of the world, if it is awake.
pub(super) fn neighbour_at(point: Point, world: &World) -> Option<&Zone> {
    world.neighbours.awake().find(|zone| zone.map.bounds.contains(cell_at(point, zone)))
}

/// The map and the position that lie past the edge of `here`, one step along `heading`.
pub(super) fn beyond<'a>(
    here: &Zone,
    from: Position,
    heading: Heading,
    world: &'a World,
) -> Option<(&'a Zone, Position)> {
    let point = point_of(here.topology.neighbour(from, heading).cell, here);
    let own = Some(&world.zone).filter(|zone| zone.map.bounds.contains(cell_at(point, zone)));
    let zone = own.or_else(|| neighbour_at(point, world))?;
    Some((zone, zone.terrain.position_for(cell_at(point, zone), from.level)))
}

/// Where a step off the hero's map leads, if a neighbour lets the hero in there.
pub(super) fn entrance(
    from: Position,
    heading: Heading,
    world: &World,
) -> Option<(&Zone, Position)> {
    entrance_from(&world.zone, from, heading, world)
}

/// The same for a step off any map.
pub(super) fn entrance_from<'a>(
    here: &Zone,
    from: Position,
    heading: Heading,
    world: &'a World,
) -> Option<(&'a Zone, Position)> {
    let (zone, position) = beyond(here, from, heading, world)?;
    let is_free = zone.events(&world.story).lets_hero_onto(position);
    let leads = here.terrain.at(from).leads_to(zone.terrain.at(position), heading);
    (is_free && leads).then_some((zone, position))
}

/// Holds the cell that the hero's step along `heading` leads to, and says whether it could.
pub(crate) fn reserve(heading: Heading, world: &mut World) -> bool {
    let found = entrance(world.hero_position(), heading, world)
        .map(|(zone, position)| (zone.path.clone(), position));
    let Some((path, position)) = found else { return false };
    for zone in world.neighbours.awake_mut().filter(|zone| zone.path == path) {
        zone.crowd.place(HERO, position, true);
    }
    world.party.motion.crossing = Some(path);
    true
}

/// Frees the cell of a step that has been cut short.
pub(super) fn cancel(world: &mut World) {
    if let Some(path) = world.party.motion.crossing.take() {
        for zone in world.neighbours.awake_mut().filter(|zone| zone.path == path) {
            zone.remove_hero();
        }
    }
}

/// Does `work` with the neighbour at `path` in place of the hero's map. What it changes there lasts.
pub(crate) fn visit<T>(
    path: &GamePath,
    world: &mut World,
    work: impl FnOnce(&mut World) -> T,
) -> Option<T> {
    let mut neighbour = world.neighbours.remove(path)?;
    std::mem::swap(&mut world.zone, &mut neighbour.zone);
    let result = work(world);
    std::mem::swap(&mut world.zone, &mut neighbour.zone);
    world.left_maps.insert(path.clone(), saving::save(&neighbour.zone, Vec::new()));
    world.neighbours.insert(neighbour);
    Some(result)
}

/// Ends the step: the neighbour at `path` becomes the hero's map, and that map a neighbour.
pub(crate) fn finish(path: &GamePath, world: &mut World) {
    let Some(Neighbour { zone, .. }) = world.neighbours.remove(path) else { return };
    let position = zone.crowd.position(HERO);
    let Actor { facing, carry, is_odd_step, .. } = world.zone.crowd[HERO];
    let click = world.party.motion.click.take();
    world.blend_climate();
    let mut left = std::mem::replace(&mut world.zone, zone);
    left.remove_hero();
    world.place_hero(position, facing);
    world.zone.crowd[HERO] = Actor { carry, is_odd_step, ..world.zone.crowd[HERO] };
    world.party.motion.click = click;
    bring_party(&mut left, world);
    let saved = saving::save(&left, Vec::new());
    world.note_map_change(left.path.clone(), saved);
    world.neighbours.insert(Neighbour { zone: left, asleep: None });
}

/// Makes the members of the party NPCs of the hero's new map. They stay where they are, which is past its edge.
fn bring_party(left: &mut Zone, world: &mut World) {
    for index in 0..world.party.members.len() {
        let name = world.party.members[index].name.clone();
        for (cell, _) in &mut world.party.members[index].trail {
            *cell = cell_at(point_of(*cell, left), &world.zone);
        }
        let Some(number) = left.characters.find(&name) else { continue };
        let changes = left.characters[number].changes.clone();
        let old = left.crowd[left.characters[number].actor];
        left.crowd.remove(left.characters[number].actor);
        left.characters.remove(number);

        let position = world
            .zone
            .topology
            .position_on(cell_at(point_of(old.cell, left), &world.zone), old.levels.own());
        world.spawner().add_npc(&name, position, changes);
        let zone = &mut world.zone;
        let Some(id) = zone.characters.find(&name).map(|number| zone.characters[number].actor)
        else {
            continue;
        };
        let new = zone.crowd[id];
        if new.presence != Presence::Absent {
            let levels = Levels::new(
                position.level,
                zone.topology.position_on(position.cell, old.levels.next()).level,
            );
            zone.crowd[id] = Actor {
                cell: new.cell,
                character: new.character,
                presence: new.presence,
                holds: 0,
                levels,
                ..old
            };
            if old.is_moving() {
                zone.crowd.resume(id);
            }
        }
    }
}
