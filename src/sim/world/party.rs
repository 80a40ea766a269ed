//! The player's party, which outlives the maps. Each zone only lends it an actor.

use super::MoveOrder;
use super::free_movement::FreeMotion;
use super::zone::ActorId;
use crate::load::{GameConfig, Movement};
use crate::map::{Cell, GamePath, Position};
use crate::map::{Heading, Point};
use crate::sim::save::{CarriedLamp, Member, NpcChanges};
use crate::sim::{Speed, Tick};

/// Who the player leads: the hero, and the members that follow.
pub(crate) struct Party {
    pub movement: Movement,
    pub walk_speed: Speed,
    pub run_speed: Speed,
    pub can_jump: bool,
    /// The hero's art in the game's settings, and any that a script has given it since.
    usual_sprite: Option<GamePath>,
    pub scripted_sprite: Option<GamePath>,
    /// Where the hero came onto this map.
    pub entrance: Cell,
    pub entrance_level: u8,
    pub motion: Motion,
    /// The hero's.
    pub lamp: Option<CarriedLamp>,
    pub members: Vec<Member>,
    /// Where the hero was bound for in the last tick.
    pub leader: Option<Position>,
    /// The NPCs of the members, by name, while they are between two maps.
    pub(super) travelling: Vec<(String, NpcChanges)>,
}

/// What the hero is in the middle of. None of it lasts through a warp.
#[derive(Default)]
pub(crate) struct Motion {
    pub free: FreeMotion,
    pub click: Option<ClickWalk>,
    /// Whether a script, and not the player, began the step under way.
    pub is_scripted: bool,
    pub(super) pushing: Option<Push>,
    /// The neighbour that the step under way leads onto.
    pub crossing: Option<GamePath>,
}

/// The walk that a click began.
pub(crate) struct ClickWalk {
    pub order: MoveOrder,
    /// The NPC that was clicked.
    pub npc: Option<ActorId>,
    /// If the click was on another map.
    pub onward: Option<Onward>,
    /// How many more borders it may cross, so that it ends even if it goes round in a circle.
    pub borders: u8,
}

/// The rest of a walk, past the edge of the map.
#[derive(Clone, Copy)]
pub(crate) struct Onward {
    /// The step off the map.
    pub exit: Heading,
    /// In the pixels of the world.
    pub goal: Point,
}

/// The hero walking into something.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub against: Position,
    pub since: Tick,
}

impl Party {
    pub(crate) fn new(config: &GameConfig, movement: Movement) -> Self {
        Self {
            movement,
            walk_speed: Speed::new(config.walk_speed),
            run_speed: Speed::new(config.run_speed),
            can_jump: config.can_jump,
            usual_sprite: config.hero.clone(),
            scripted_sprite: None,
            entrance: Cell::zero(),
            entrance_level: 0,
            motion: Motion::default(),
            lamp: None,
            members: Vec::new(),
            leader: None,
            travelling: Vec::new(),
        }
    }

    pub(super) fn member_index(&self, name: &str) -> Option<usize> {
        self.members.iter().position(|member| member.name.to_lowercase() == name.to_lowercase())
    }

    pub(crate) fn has_member(&self, name: &str) -> bool {
        self.member_index(name).is_some()
    }

    pub(crate) fn hero_sprite(&self) -> Option<&GamePath> {
        self.scripted_sprite.as_ref().or(self.usual_sprite.as_ref())
    }

    pub(super) fn arrive_at(&mut self, entrance: Position) {
        self.entrance = entrance.cell;
        self.entrance_level = entrance.level;
        self.motion = Motion::default();
        self.leader = Some(entrance);
    }
}
