//! What the properties of a tile or an object mean.

use super::{
    Cell, Cells, Condition, CustomProperties, GamePath, Heading, Lamp, Rules, SourceLocation,
};
use euclid::Vector2D;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The meaning of one thing's properties.
#[derive(Clone, Default)]
pub(crate) struct Traits {
    pub rules: Rules,
    pub above: Option<bool>,
    /// The level that it is on, and the one that it puts whoever enters it on.
    pub level: Option<u8>,
    pub to_level: Option<u8>,
    pub lamp: Option<Lamp>,
    /// The thing exists only while all of these hold.
    pub condition: Vec<Condition>,
    pub event: Option<Arc<Event>>,
    pub classes: Vec<Arc<str>>,
    pub custom: CustomProperties,
    /// Where the thing is defined.
    pub location: SourceLocation,
}

impl Traits {
    /// Whether its event starts when the hero arrives on the map.
    pub(crate) fn awaits_arrival(&self) -> bool {
        self.event.as_ref().is_some_and(|event| event.trigger == Some(Trigger::Arrive))
    }
}

/// A flag by name, and whether it is to be set.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flag {
    pub name: String,
    pub on: bool,
}

/// What starts an event.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trigger {
    Action,
    Touch,
    Arrive,
}

/// What happens, in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Event {
    pub trigger: Option<Trigger>,
    pub once: Option<bool>,
    pub needs: Option<Vec<String>>,
    pub takes: Option<Vec<String>>,
    /// Each text is a message of its own.
    pub locked: Option<Vec<Arc<str>>>,
    pub sound: Option<GamePath>,
    pub say: Option<Vec<Arc<str>>>,
    pub voice: Voice,
    pub item: Option<Vec<String>>,
    /// How many of each item.
    pub count: Option<u32>,
    pub set: Option<Vec<Flag>>,
    pub script: Option<GamePath>,
    pub background: bool,
    pub to: Option<GamePath>,
    pub at: Option<WarpTarget>,
}

impl Event {
    pub(crate) fn has_lock(&self) -> bool {
        self.needs.is_some() || self.takes.is_some()
    }

    /// Whether it only says when or how often the events under it fire.
    pub(crate) fn is_modifier(&self) -> bool {
        Self { trigger: None, once: None, ..self.clone() } == Self::default()
    }

    pub(crate) fn warps(&self) -> bool {
        self.to.is_some() || self.at.is_some()
    }
}

/// Who says a message.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Voice {
    pub speaker: Option<String>,
    pub portrait: Option<GamePath>,
}

/// Where a warp arrives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WarpTarget {
    Cell(Cell),
    Named(String),
    /// The object with this id.
    Object(u32),
}

/// How many cells wide and tall a character is. Its own cell is the top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BodySize(pub u8, pub u8);

impl BodySize {
    pub(crate) const LARGEST_SIDE: u8 = 16;

    /// From its own cell to its bottom right one.
    pub(crate) fn reach(self) -> Vector2D<i32, Cells> {
        let [x, y] = [self.0, self.1].map(|side| i32::from(side.clamp(1, Self::LARGEST_SIDE)) - 1);
        Vector2D::new(x, y)
    }
}

impl Default for BodySize {
    fn default() -> Self {
        Self(1, 1)
    }
}

/// How an NPC looks and moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Npc {
    pub sprite: Option<GamePath>,
    pub facing: Heading,
    /// Cells a second.
    pub speed: f64,
    pub behaviour: Behaviour,
    /// The least and most seconds of rest, where the behaviour's own are not wanted.
    pub rest: Option<[f64; 2]>,
    pub solid: bool,
    pub size: BodySize,
}

impl Default for Npc {
    fn default() -> Self {
        let facing = Heading::Down;
        let behaviour = Behaviour::Stand;
        Self {
            sprite: None,
            facing,
            speed: 4.0,
            behaviour,
            rest: None,
            solid: true,
            size: BodySize::default(),
        }
    }
}

/// What an NPC does when left alone.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Behaviour {
    Stand,
    Wander,
    Follow,
    /// Visits these cells in turn, and starts again.
    Patrol(Arc<[Cell]>),
}
