//! What a save of the current version holds.
//!
//! These types are the file format. To change one after a release, raise the version, and keep the
//! old types in a module with a migration, as `version_1` does.

use super::atmosphere::{CarriedLamp, Climate, Filters};
use super::widget::Widget;
use crate::map::{BodySize, Cell, Condition, GamePath, Heading, Trigger};
use crate::sim::{Random, Tick, Var};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A game between two ticks, with no cutscene running.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    /// The map that the hero is on.
    pub map: GamePath,
    pub tick: Tick,
    pub random: Random,
    pub hero: SavedHero,
    pub story: SavedStory,
    pub maps: BTreeMap<GamePath, SavedMap>,
    pub music: Option<GamePath>,
    pub ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub widgets: Vec<Widget>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub filters: Filters,
    /// The game's `[renamed]` as it then was. The names in this save already follow it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub renamed: BTreeMap<GamePath, GamePath>,
}

/// How a game that is over has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Won,
    /// By a fall, which can be tried again.
    Lost,
    /// As a script has said.
    Defeated,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedHero {
    pub pose: Pose,
    /// In free movement, how far the hero is from the middle of its cell.
    pub offset: [i32; 2],
    /// Where the hero came onto the map.
    pub entrance: Cell,
    #[serde(default, skip_serializing_if = "is_default")]
    pub entrance_level: u8,
    /// The art that a script has given it.
    pub sprite: Option<GamePath>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub party: Vec<Member>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lamp: Option<CarriedLamp>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedStory {
    pub flags: BTreeSet<String>,
    pub items: BTreeMap<String, u32>,
    pub vars: BTreeMap<String, Var>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub used_up: BTreeSet<String>,
}

/// What lasts of one map, once it is left or saved.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedMap {
    #[serde(skip_serializing_if = "is_default")]
    pub labels: Labels,
    pub spent: BTreeSet<Spent>,
    /// The tiles that scripts have set. Of two on one cell of a layer, the later holds.
    pub tiles: Vec<TileEdit>,
    pub npcs: Vec<SavedNpc>,
    /// Those of `--npcs`.
    pub wanderers: Vec<Pose>,
    /// The scripts in the background, if the hero is on this map.
    pub scripts: Vec<SavedScript>,
    /// Once a script has changed it.
    #[serde(skip_serializing_if = "is_default")]
    pub climate: Option<Climate>,
    /// If it is a neighbour of the hero's map, on which NPCs are walking.
    #[serde(skip_serializing_if = "is_default")]
    pub awake: Option<Acquaintance>,
}

/// Whether a map is remembered once the hero is far from it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Acquaintance {
    Seen,
    Entered,
}

/// What the numbers in a [`SavedMap`] stand for, so that they can be found again in an edited map.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Labels {
    /// The tile layers, from the bottom up.
    pub layers: Vec<Label>,
    pub tilesets: Vec<Label>,
    /// The objects that their file gives no id, by the one that they were loaded with.
    pub objects: BTreeMap<u32, Label>,
}

/// Two ways to know a part of a map, either of which an edit may change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub name: String,
    /// A layer's id, a tileset's image, or an object's cell.
    pub mark: Option<String>,
    /// Whether the map was found to have nothing of the kind any more.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gone: bool,
}

/// A part of an event that has happened, and cannot again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Spent {
    pub part: Part,
    pub source: EventSource,
}

/// The parts of an event that happen only once, by the property that asks for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Once,
    Item,
    Takes,
}

/// What holds an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum EventSource {
    Object {
        id: u32,
    },
    Tile {
        tile: TileRef,
        x: i32,
        y: i32,
    },
    /// A key, an NPC that a script added, or something that a save of version 1 does not name.
    Other,
}

/// A tile of one of a map's tilesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TileRef {
    /// Its place in [`Labels::tilesets`].
    pub tileset: usize,
    pub id: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TileEdit {
    /// Its place in [`Labels::layers`].
    pub layer: usize,
    pub cell: Cell,
    /// With none, the cell is erased.
    pub tile: Option<TileRef>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedNpc {
    pub name: String,
    /// The id of its first page's object, unless a script added it.
    pub object: Option<u32>,
    /// The cell of the page that last applied, once one has.
    pub home: Option<Cell>,
    pub pose: Pose,
    /// Which stop of its patrol it is bound for.
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(rename = "leg")]
    pub waypoint: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes: NpcChanges,
}

/// What scripts have done to a character.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct NpcChanges {
    pub hidden: bool,
    pub removed: bool,
    pub sprite: Option<GamePath>,
    pub added: Option<AddedNpc>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lamp: Option<CarriedLamp>,
}

/// The options of `add_npc`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AddedNpc {
    pub sprite: Option<GamePath>,
    pub facing: Heading,
    /// Cells a second.
    pub speed: f64,
    #[serde(rename = "habit")]
    pub behaviour: AddedBehaviour,
    /// The least and most seconds.
    pub rest: Option<[f64; 2]>,
    pub solid: bool,
    pub say: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub size: BodySize,
    /// The last whose condition holds applies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pages: Vec<AddedPage>,
    /// The map and the id of the object whose tile it looks like, if it has no sprite.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tile_of: Option<(GamePath, u32)>,
}

/// What an NPC does when it is spoken to, where it has no object on the map to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AddedPage {
    pub condition: Vec<Condition>,
    pub trigger: Option<Trigger>,
    pub say: Vec<String>,
    pub speaker: Option<String>,
    pub portrait: Option<GamePath>,
    pub script: Option<GamePath>,
}

/// An NPC that follows the hero from map to map.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub name: String,
    /// What it is again when it leaves.
    pub was_solid: bool,
    /// The cells that it has yet to walk through, each with its level.
    pub trail: VecDeque<(Cell, u8)>,
}

/// The ways to move that need no line on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AddedBehaviour {
    #[default]
    Stand,
    Wander,
    Follow,
}

/// Where a character is, and what it is in the middle of.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pose {
    pub cell: Cell,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: u8,
    pub facing: Heading,
    /// Whether the cell was a wall already, as it is for someone placed behind a counter.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_wall: bool,
    /// When its step or rest ends.
    pub wake: Tick,
    /// Whether it has been waiting since then for its turn to search for a way.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_queued: bool,
    /// The part of a tick that its last step left over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carry: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<SavedStep>,
}

/// A step under way.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct SavedStep {
    pub direction: Heading,
    pub start: Tick,
    pub ticks: u16,
}

/// A script that is running in the background.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SavedScript {
    pub path: GamePath,
    pub this: String,
    pub source: EventSource,
    /// Only the script of a `once` event has one. Any other starts from the top on loading.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
}

/// What a script has been told so far. Told the same again, it comes to the same line.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct History {
    pub exchanges: Vec<Exchange>,
    pub extent: Extent,
    /// When the `wait` that it is in ends.
    pub wake: Option<Tick>,
}

/// How much of a script's run its history holds.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Extent {
    #[default]
    Whole,
    /// Only the start, but nothing that it has done since would matter if done again.
    Start,
    /// Too little to go on from.
    Lost,
}

/// One turn of a script: what it was told, and the verb that it then called.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Exchange {
    /// For `math.random`, after a wait.
    pub seed: Option<i32>,
    pub reply: Result<Reply, String>,
    pub verb: String,
}

/// What a command gives back to its script.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reply {
    Nothing,
    Bool(bool),
    Number(f64),
    Text(String),
    Cell(Cell),
    Table(Var),
}
