//! Tells the user what was taken to mark the walls, roofs and start of a map.

use crate::load::{Assets, Clue};
use crate::map::GroundFlags;
use crate::sim::Game;
use crate::sim::world::zone::{HERO, Presence};
use std::collections::BTreeSet;

/// How many clues of one kind are named.
const MOST_NAMED: usize = 4;

pub(super) fn summary(game: &Game, assets: &Assets) -> String {
    let zone = &game.world.zone;
    let findings = zone.palette.findings();
    let advice = if cfg!(target_family = "wasm") {
        "give their tiles or their layer the property solid"
    } else {
        "name their layer, class or property with --walls"
    };
    let walls = listed(&findings.walls).unwrap_or_else(|| format!("none, so {advice}"));
    let roofs = listed(&findings.roofs).unwrap_or_else(|| "none".to_owned());
    let mark = match (&assets.overrides.at, &findings.start) {
        (Some(_), _) => "as given".to_owned(),
        (None, Some((_, clue))) => clue.to_string(),
        (None, None) => "not marked".to_owned(),
    };
    let entrance = game.world.party.entrance;
    let has_hero = zone.crowd[HERO].presence != Presence::Absent;
    let cell = if has_hero { format!(", at {},{}", entrance.x, entrance.y) } else { String::new() };
    format!("{}: walls: {walls}; roofs: {roofs}; start: {mark}{cell}", zone.path.name())
}

fn listed(clues: &BTreeSet<Clue>) -> Option<String> {
    let named: Vec<String> = clues.iter().take(MOST_NAMED).map(Clue::to_string).collect();
    match clues.len() {
        0 => None,
        1..=MOST_NAMED => Some(named.join(", ")),
        count => Some(format!("{} and {} more", named.join(", "), count - MOST_NAMED)),
    }
}

/// Warns of each name that the user has given for this run and that nothing on the first map has,
/// and of a start in a wall.
pub(super) fn warn_of_bad_overrides(game: &Game, assets: &mut Assets) {
    let zone = &game.world.zone;
    for message in assets.overrides.names.unused(&[(&zone.map, zone.palette.findings())]) {
        assets.warn(assets.location(&zone.path).problem(message));
    }
    let has_hero = zone.crowd[HERO].presence != Presence::Absent;
    let is_in_wall = has_hero && zone.terrain.at(game.world.hero_position()).has(GroundFlags::WALL);
    if let Some(at) = assets.overrides.at.as_ref().filter(|_| is_in_wall) {
        assets.warn(assets.location(&zone.path).problem(format!("at: {at} is in a wall")));
    }
}
