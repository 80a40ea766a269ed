//! What lasts of a map once it is left or saved. It names things, so that it outlives edits.

use super::cast::{Changes, EXTRAS};
use super::{Actor, ActorId, Level, Presence};
use crate::map::{Cell, Direction, Field, Gait};
use crate::sim::{Context, Tick};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A tileset's name and a tile's id in it.
pub(crate) type ChipKey = (String, u32);

/// The lasting state of one map.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Memory {
    /// The events that have happened and cannot again.
    pub spent: BTreeSet<String>,
    /// The layer, cell and chip of each tile that a script set.
    pub tiles: Vec<(String, Cell, Option<ChipKey>)>,
    characters: Vec<Remembered>,
    extras: Vec<Pose>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Remembered {
    name: String,
    key: String,
    home: Option<Cell>,
    pose: Pose,
    leg: usize,
    #[serde(flatten)]
    changes: Changes,
}

/// Cell, facing, whether that cell is a wall, the tick of the next call, the carry, and any step.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Pose(pub Cell, pub Direction, bool, Tick, u16, Option<Step>);

/// Way, start and length.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Step(Direction, Tick, u16);

impl Pose {
    pub(crate) fn at_rest(self) -> Self {
        Self(self.0, self.1, self.2, self.3, self.4, None)
    }
}

impl Level {
    pub(crate) fn pose(&self, id: ActorId) -> Pose {
        let actor = &self.crowd[id];
        let step = (actor.reach == 1).then_some(Step(actor.way, actor.start, actor.ticks));
        Pose(
            actor.cell,
            actor.facing,
            self.terrain.at(actor.cell).has(Field::WALL),
            actor.wake,
            actor.carry,
            step,
        )
    }

    pub(crate) fn remember(&self) -> Memory {
        let lasting = self.cast[EXTRAS + 1..]
            .iter()
            .filter(|character| !(character.changes.removed && character.pages.is_empty()));
        let characters = lasting.map(|character| Remembered {
            name: character.name.clone(),
            key: character.key.clone(),
            home: character.home,
            pose: self.pose(character.actor),
            leg: character.leg,
            changes: character.changes.clone(),
        });
        let extras = self.crowd.npcs().filter(|(_, actor)| actor.character as usize == EXTRAS);
        let tiles = self.edits.iter().map(|(&(layer, x, y), chip)| {
            (self.map.layers[layer].style.name().to_owned(), Cell::new(x, y), chip.clone())
        });
        Memory {
            spent: self.spent.clone(),
            tiles: tiles.collect(),
            characters: characters.collect(),
            extras: extras.map(|(id, _)| self.pose(id)).collect(),
        }
    }

    /// Puts the characters on the map, where `memory` has them if that still makes sense.
    pub(super) fn recall_cast(&mut self, memory: &Memory, context: &mut Context) {
        // The extras were numbered before any NPC that a script added, and are again.
        let (extras, mut poses): (Vec<_>, _) =
            (memory.extras.iter().map(|_| self.crowd.enlist(EXTRAS)).collect(), Vec::new());
        for known in &memory.characters {
            let added = known.changes.added.is_some();
            let number = self.keys.get(&known.key).copied();
            let Some(number) =
                number.or_else(|| added.then(|| self.enlist(&known.name, known.key.clone())))
            else {
                continue;
            };
            let character = &mut self.cast[number];
            (character.changes, character.home, character.leg) =
                (known.changes.clone(), known.home, known.leg % (1 << 20));
            let id = character.actor;
            self.crowd[id].cell = self.footing(known.pose).unwrap_or(self.map.bounds.min);
            self.crowd[id].facing = known.pose.1;
            poses.push((id, known.pose));
        }
        // Those who are remembered draw no new rest, so a loaded game goes on as the saved one would.
        let random = context.random.clone();
        (EXTRAS + 1..self.cast.len()).for_each(|number| self.update_character(number, context));
        if poses.len() + EXTRAS + 1 == self.cast.len() {
            *context.random = random;
        }
        for (id, &pose) in extras.into_iter().zip(&memory.extras) {
            let Some(cell) = self.footing(pose) else { continue };
            self.set_down(id, cell, true);
            self.crowd[id].facing = pose.1;
            poses.push((id, pose));
        }
        poses.into_iter().for_each(|(id, pose)| self.recall_pose(id, pose, context));
    }

    /// The cell of `pose`, or one near it if the map has since put a wall or its edge there.
    pub(crate) fn footing(&self, Pose(cell, _, was_wall, ..): Pose) -> Option<Cell> {
        let sound =
            self.map.bounds.contains(cell) && (was_wall || !self.terrain.at(cell).has(Field::WALL));
        if sound { Some(cell) } else { self.nearest_free(cell) }
    }

    /// Takes up the step or rest that an actor was in, if it is still where it was.
    pub(crate) fn recall_pose(
        &mut self,
        id: ActorId,
        Pose(cell, _, _, wake, carry, step): Pose,
        context: &mut Context,
    ) {
        let actor = self.crowd[id];
        self.crowd[id].carry = carry;
        let clear = |way: Direction| {
            self.terrain.leads(cell, way) && self.crowd.has_room(cell + way.step(), id)
        };
        match step {
            _ if actor.presence == Presence::Absent => self.crowd[id].wake = wake,
            Some(Step(way, start, ticks))
                if actor.cell == cell && start + Tick(ticks.into()) > context.now && clear(way) =>
            {
                self.crowd[id] =
                    Actor { way, start, ticks, carry, reach: 1, gait: Gait::Walk, ..actor };
                self.crowd.resume(id);
            }
            _ if wake > context.now => self.crowd.wake_at(id, wake),
            _ => {
                self.crowd[id].wake = wake;
                self.rouse(id, context.now, context.random);
            }
        }
    }
}
