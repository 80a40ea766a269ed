//! A zone into what lasts of it, and back.

use super::HERO;
use super::characters::{FIRST_NPC, WANDERERS, key_of};
use super::crowd::Levels;
use super::{Actor, ActorId, Presence, Spawner, Zone, labels, nearest_free};
use crate::map::{Cell, Gait, GroundFlags, Heading, Position};
use crate::sim::Tick;
use crate::sim::save::{
    EventSource, Labels, Pose, SavedMap, SavedNpc, SavedScript, SavedStep, TileEdit,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// No patrol has more stops than this.
const MOST_WAYPOINTS: usize = 1 << 20;

/// In cells.
const LONGEST_PARTY: i32 = 256;

pub(crate) fn pose(zone: &Zone, id: ActorId) -> Pose {
    let actor = &zone.crowd[id];
    let step = SavedStep { direction: actor.heading, start: actor.start, ticks: actor.ticks };
    Pose {
        cell: actor.cell,
        level: actor.levels.own(),
        facing: actor.facing,
        in_wall: zone.terrain.at(zone.crowd.position(id)).has(GroundFlags::WALL),
        wake: actor.wake,
        is_queued: zone.ai.search_queue.contains(&(actor.wake, id)),
        carry: actor.carry,
        step: (actor.reach == 1).then_some(step),
    }
}

/// What lasts of the zone, with the `scripts` that are running on it.
pub(crate) fn save(zone: &Zone, scripts: Vec<SavedScript>) -> SavedMap {
    let mut saved = SavedMap {
        spent: zone.spent.clone(),
        scripts,
        climate: zone.scripted_climate,
        ..zone.unplaced.clone()
    };
    let layers: Vec<usize> = zone.map.tile_layers().map(|(number, ..)| number).collect();
    saved.tiles.extend(zone.edits.iter().map(|(&(number, x, y), &tile)| {
        let layer = layers.partition_point(|&lower| lower < number);
        TileEdit { layer, cell: Cell::new(x, y), tile }
    }));

    let lasting = zone.characters.all()[FIRST_NPC..]
        .iter()
        .filter(|character| !(character.changes.removed && character.pages.is_empty()));
    let npcs = lasting.map(|character| SavedNpc {
        name: character.name.clone(),
        object: character.pages.first().map(|&page| zone.map.objects[page].id),
        home: character.home,
        pose: pose(zone, character.actor),
        waypoint: character.waypoint,
        changes: character.changes.clone(),
    });
    saved.npcs.splice(..0, npcs);
    let wanderers = zone.crowd.npcs().filter(|(_, actor)| actor.character as usize == WANDERERS);
    saved.wanderers = wanderers.map(|(id, _)| pose(zone, id)).collect();

    for script in &mut saved.scripts {
        // A live reload may have taken its tileset away while its event was under way.
        if matches!(script.source, EventSource::Tile { tile, .. } if tile.tileset >= saved.labels.tilesets.len())
        {
            script.source = EventSource::Other;
        }
    }
    if saved.tiles.is_empty() {
        saved.labels.layers.clear();
    }
    if saved.tile_refs().next().is_none() {
        saved.labels.tilesets.clear();
    }
    if zone.map.objects.iter().any(|object| !object.has_own_id()) {
        let objects = labels::of_objects(&zone.map).filter(|(object, _)| !object.has_own_id());
        saved.labels.objects.extend(objects.map(|(object, label)| (object.id, label)));
    }
    saved
}

/// Renumbers `saved` for the map as it now is, and takes up its spent events.
pub(crate) fn restore_events(zone: &mut Zone, saved: &mut SavedMap) {
    let mut current = Labels {
        layers: labels::of_layers(&zone.map),
        tilesets: labels::of_tilesets(&zone.palette),
        ..Labels::default()
    };
    if !saved.labels.objects.is_empty() {
        current.objects =
            labels::of_objects(&zone.map).map(|(object, label)| (object.id, label)).collect();
    }
    saved.relabel(current, |cell, id| labels::tileset_at(&zone.map, cell, id));
    zone.unplaced.labels = std::mem::take(&mut saved.labels);
    zone.unplaced.labels.objects.retain(|_, label| label.gone);
    zone.spent = std::mem::take(&mut saved.spent);
    zone.scripted_climate = saved.climate;
}

/// Keeps a tile that a script set, and that the map no longer has a place for, for later saves.
pub(crate) fn keep_lost_tile(zone: &mut Zone, edit: TileEdit) {
    zone.unplaced.tiles.push(edit);
}

/// Puts the characters on the map, where `saved` has them if that still makes sense.
pub(crate) fn restore_characters(spawner: &mut Spawner, saved: &SavedMap) {
    let zone = &mut *spawner.zone;
    // The wanderers were numbered before any NPC that a script added, and are again.
    let wanderers: Vec<_> =
        saved.wanderers.iter().map(|_| zone.crowd.add_actor(WANDERERS)).collect();
    let mut poses = Vec::new();
    for (known, number) in identify(zone, &saved.npcs) {
        zone.characters.set_changes(number, known.changes.clone());
        let character = &mut zone.characters[number];
        character.home = known.home;
        character.waypoint = known.waypoint % MOST_WAYPOINTS;
        let id = character.actor;
        let position = off_map_position(zone, known)
            .or_else(|| valid_position(zone, known.pose))
            .unwrap_or(zone.topology.position(zone.map.bounds.min));
        zone.crowd.set_position(id, position);
        zone.crowd[id].facing = known.pose.facing;
        poses.push((id, known.pose));
    }
    let npcs = FIRST_NPC..zone.characters.all().len();
    // Those who are remembered draw no new rest, so a loaded game goes on as the saved one would.
    let random = spawner.random.clone();
    for number in npcs.clone() {
        spawner.update_character(number);
    }
    if poses.len() == npcs.len() {
        *spawner.random = random;
    }
    for (id, &pose) in wanderers.into_iter().zip(&saved.wanderers) {
        let Some(position) = valid_position(spawner.zone, pose) else { continue };
        spawner.place_actor(id, position, true);
        spawner.zone.crowd[id].facing = pose.facing;
        poses.push((id, pose));
    }
    for (id, pose) in poses {
        restore_pose(spawner, id, pose);
    }
}

/// Finds each saved NPC: by its name, or if it has been renamed by its object.
fn identify<'a>(zone: &mut Zone, saved: &'a [SavedNpc]) -> Vec<(&'a SavedNpc, usize)> {
    let mut found = Vec::new();
    let mut unknown = Vec::new();
    let mut taken = FxHashSet::default();
    for npc in saved {
        let key = key_of(&npc.name, npc.object.unwrap_or_default());
        let number = match zone.characters.find_by_key(&key) {
            Some(number) => number,
            None if npc.changes.added.is_some() => {
                zone.characters.add(&npc.name, key, &mut zone.crowd)
            }
            None => {
                unknown.push(npc);
                continue;
            }
        };
        if taken.insert(number) {
            found.push((npc, number));
        }
    }
    if unknown.is_empty() {
        return found;
    }
    let mut by_object = FxHashMap::default();
    for (number, character) in zone.characters.all().iter().enumerate() {
        by_object.extend(character.pages.iter().map(|&page| (zone.map.objects[page].id, number)));
    }
    for npc in unknown {
        match npc.object.and_then(|id| by_object.get(&id)) {
            Some(&number) if taken.insert(number) => found.push((npc, number)),
            _ => zone.unplaced.npcs.push(npc.clone()),
        }
    }
    found
}

/// Whether a tile that a script set has no place on the map any more.
pub(crate) fn has_lost_tiles(zone: &Zone) -> bool {
    !zone.unplaced.tiles.is_empty()
}

/// What the saved game holds something about, and the map no longer has.
pub(crate) fn losses(zone: &Zone) -> BTreeSet<String> {
    let SavedMap { labels, tiles, npcs, .. } = &zone.unplaced;
    let mut losses = BTreeSet::new();
    for (kind, labels) in [("tile layer", &labels.layers), ("tileset", &labels.tilesets)] {
        let gone = labels.iter().filter(|label| label.gone);
        losses.extend(gone.map(|label| format!("{kind} {:?}", label.name)));
    }
    for edit in tiles.iter().filter(|edit| !labels.layers[edit.layer].gone) {
        let tile = edit.tile.map(|tile| (tile.id, &labels.tilesets[tile.tileset]));
        if !zone.map.bounds.contains(edit.cell) {
            losses.insert("cells beyond its edge".to_owned());
        } else if let Some((id, tileset)) = tile.filter(|(_, tileset)| !tileset.gone) {
            losses.insert(format!("tile {id} of tileset {:?}", tileset.name));
        }
    }
    for npc in npcs {
        losses.insert(format!("NPC {:?}", key_of(&npc.name, npc.object.unwrap_or_default())));
    }
    if !zone.spent.is_empty() {
        let ids: FxHashSet<u32> = zone.map.objects.iter().map(|object| object.id).collect();
        for spent in &zone.spent {
            match spent.source {
                EventSource::Object { id } if !ids.contains(&id) => {
                    let name = labels.objects.get(&id).map(|label| format!("{:?}", label.name));
                    losses.insert(format!("object {}", name.unwrap_or_else(|| id.to_string())));
                }
                _ => {}
            }
        }
    }
    losses
}

/// Where a member of the party is that has yet to follow the hero in from a neighbour.
fn off_map_position(zone: &Zone, npc: &SavedNpc) -> Option<Position> {
    let position = zone.topology.position_on(npc.pose.cell, npc.pose.level);
    let is_passable = npc.changes.added.as_ref().is_some_and(|added| !added.solid);
    let is_near = zone.map.bounds.inflate(LONGEST_PARTY, LONGEST_PARTY).contains(position.cell);
    Some(position)
        .filter(|_| zone.map.place.is_some() && npc.pose.in_wall && is_passable && is_near)
}

/// The position of `pose`, or one near it if the map has since put a wall or its edge there.
pub(crate) fn valid_position(zone: &Zone, pose: Pose) -> Option<Position> {
    let position = zone.terrain.on_stairs(zone.topology.position_on(pose.cell, pose.level));
    let is_new_wall = zone.terrain.at(position).has(GroundFlags::WALL) && !pose.in_wall;
    if zone.topology.contains(position) && !is_new_wall {
        Some(position)
    } else {
        nearest_free(zone, position)
    }
}

/// Takes up the step or rest that an actor was in, if it is still where it was.
pub(crate) fn restore_pose(spawner: &mut Spawner, id: ActorId, pose: Pose) {
    let zone = &mut *spawner.zone;
    let now = spawner.now;
    let Pose { cell, wake, carry, step, .. } = pose;
    let actor = zone.crowd[id];
    zone.crowd[id].carry = carry;
    let is_clear = |heading: Heading| {
        let from = zone.crowd.position(id);
        let next = zone.terrain.neighbour(from, heading);
        let is_off_map = [from, next].iter().any(|&position| !zone.topology.contains(position));
        // The hero's own step off the map has been found clear by then, if it is to go on.
        let is_among_maps = is_off_map
            && zone.map.place.is_some()
            && (id == HERO || actor.presence == Presence::Passable);
        is_among_maps || zone.terrain.leads(from, heading) && zone.crowd.has_room(next, id)
    };
    let goes_on = |step: &SavedStep| {
        actor.cell == cell && step.start + Tick(step.ticks.into()) > now && is_clear(step.direction)
    };
    if actor.presence == Presence::Absent {
        zone.crowd[id].wake = wake;
    } else if let Some(SavedStep { direction: heading, start, ticks }) = step.filter(goes_on) {
        let levels = Levels::new(actor.levels.own(), zone.level_after(id, heading, 1));
        zone.crowd[id] =
            Actor { levels, heading, start, ticks, carry, reach: 1, gait: Gait::Walk, ..actor };
        zone.crowd.resume(id);
    } else if pose.is_queued {
        zone.crowd[id].wake = wake;
        zone.ai.search_queue.insert((wake, id));
    } else if wake > now {
        zone.crowd.wake_at(id, wake);
    } else {
        zone.crowd[id].wake = wake;
        spawner.schedule(id);
    }
}
