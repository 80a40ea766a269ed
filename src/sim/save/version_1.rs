//! Saves of version 1, and their migration.

use super::format::{
    AddedBehaviour, AddedNpc, Ending, EventSource, Label, NpcChanges, Part, Pose, SavedGame,
    SavedHero, SavedMap, SavedNpc, SavedScript, SavedStep, SavedStory, Spent, TileEdit, TileRef,
};
use crate::map::{Cell, GamePath, Heading};
use crate::sim::{Random, Tick};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub(super) struct OldGame {
    map: GamePath,
    tick: Tick,
    random: Random,
    hero: OldHero,
    story: SavedStory,
    maps: BTreeMap<GamePath, OldMap>,
    music: Option<GamePath>,
    /// Whether the game was won, if it is over.
    ending: Option<bool>,
    /// Each script with its `this`.
    background: Vec<(GamePath, String)>,
}

#[derive(Deserialize)]
struct OldHero {
    pose: OldPose,
    offset: [i32; 2],
    entrance: Cell,
    sprite: Option<GamePath>,
}

#[derive(Deserialize)]
struct OldMap {
    /// As `item #3` for an object, and `once chips 7 at 4,5` for a tile.
    spent: Vec<String>,
    /// The layer's name, the cell, and the tileset's name with the tile's id.
    tiles: Vec<(String, Cell, Option<OldTile>)>,
    characters: Vec<OldNpc>,
    #[serde(rename = "extras")]
    wanderers: Vec<OldPose>,
}

type OldTile = (String, u32);

#[derive(Deserialize)]
struct OldNpc {
    name: String,
    /// For one with no name, `#` and its object's id.
    key: String,
    home: Option<Cell>,
    pose: OldPose,
    #[serde(rename = "leg")]
    waypoint: usize,
    hidden: bool,
    removed: bool,
    sprite: Option<GamePath>,
    added: Option<OldAdded>,
}

#[derive(Deserialize)]
struct OldAdded {
    npc: OldOptions,
    say: Option<String>,
}

#[derive(Deserialize)]
struct OldOptions {
    sprite: Option<GamePath>,
    facing: Heading,
    speed: f64,
    #[serde(rename = "habit")]
    behaviour: AddedBehaviour,
    rest: Option<[f64; 2]>,
    solid: bool,
}

/// Cell, facing, `in_wall`, `wake`, `carry`, and the fields of a [`SavedStep`].
#[derive(Deserialize)]
struct OldPose(Cell, Heading, bool, Tick, u16, Option<(Heading, Tick, u16)>);

pub(super) fn migrate(old: OldGame) -> SavedGame {
    let mut maps = BTreeMap::new();
    for (path, map) in old.maps {
        let is_plain_grid = path.extension() == "toml";
        maps.insert(path, migrate_map(map, is_plain_grid));
    }
    for (path, this) in old.background {
        let script = SavedScript { path, this, source: EventSource::Other, history: None };
        maps.entry(old.map.clone()).or_default().scripts.push(script);
    }
    let OldHero { pose, offset, entrance, sprite } = old.hero;
    SavedGame {
        map: old.map,
        tick: old.tick,
        random: old.random,
        widgets: Vec::new(),
        filters: Default::default(),
        hero: SavedHero {
            pose: migrate_pose(pose),
            offset,
            entrance,
            entrance_level: 0,
            sprite,
            party: Vec::new(),
            lamp: None,
        },
        story: old.story,
        maps,
        music: old.music,
        ending: old.ending.map(|won| if won { Ending::Won } else { Ending::Lost }),
        renamed: BTreeMap::new(),
    }
}

fn migrate_map(old: OldMap, is_plain_grid: bool) -> SavedMap {
    let mut map = SavedMap {
        npcs: old.characters.into_iter().map(migrate_npc).collect(),
        wanderers: old.wanderers.into_iter().map(migrate_pose).collect(),
        ..SavedMap::default()
    };
    let mut tile_ref = |(name, id): OldTile| {
        // A plain grid's one tileset went by two names.
        let name = if is_plain_grid { "chips" } else { &name };
        TileRef { tileset: number_of(name, &mut map.labels.tilesets), id }
    };
    for text in &old.spent {
        map.spent.extend(parse_spent(text, &mut tile_ref));
    }
    for (layer, cell, tile) in old.tiles {
        let layer = number_of(&layer, &mut map.labels.layers);
        map.tiles.push(TileEdit { layer, cell, tile: tile.map(&mut tile_ref) });
    }
    map
}

/// The place of `name` in `labels`, to which it is added if it is new.
fn number_of(name: &str, labels: &mut Vec<Label>) -> usize {
    let name = name.to_lowercase();
    labels.iter().position(|label| label.name == name).unwrap_or_else(|| {
        labels.push(Label { name, ..Label::default() });
        labels.len() - 1
    })
}

fn parse_spent(text: &str, tile_ref: impl FnOnce(OldTile) -> TileRef) -> Option<Spent> {
    let (part, source) = text.split_once(' ')?;
    let part = match part {
        "once" => Part::Once,
        "item" => Part::Item,
        _ => Part::Takes,
    };
    if let Some(id) = object_id(source) {
        return Some(Spent { part, source: EventSource::Object { id } });
    }
    let (tile, cell) = source.rsplit_once(" at ")?;
    let (tileset, id) = tile.rsplit_once(' ')?;
    let (x, y) = cell.split_once(',')?;
    let tile = tile_ref((tileset.to_owned(), id.parse().ok()?));
    Some(Spent { part, source: EventSource::Tile { tile, x: x.parse().ok()?, y: y.parse().ok()? } })
}

fn object_id(key: &str) -> Option<u32> {
    key.strip_prefix('#')?.parse().ok()
}

fn migrate_npc(old: OldNpc) -> SavedNpc {
    let added = old.added.map(|OldAdded { npc, say }| {
        let OldOptions { sprite, facing, speed, behaviour, rest, solid } = npc;
        AddedNpc {
            sprite,
            facing,
            speed,
            behaviour,
            rest,
            solid,
            say,
            size: Default::default(),
            pages: Vec::new(),
            tile_of: None,
        }
    });
    SavedNpc {
        object: object_id(&old.key).filter(|_| old.name.is_empty()),
        name: old.name,
        home: old.home,
        pose: migrate_pose(old.pose),
        waypoint: old.waypoint,
        changes: NpcChanges {
            hidden: old.hidden,
            removed: old.removed,
            sprite: old.sprite,
            added,
            lamp: None,
        },
    }
}

fn migrate_pose(OldPose(cell, facing, in_wall, wake, carry, step): OldPose) -> Pose {
    let step = step.map(|(direction, start, ticks)| SavedStep { direction, start, ticks });
    Pose { cell, level: 0, facing, in_wall, wake, is_queued: false, carry, step }
}
