//! The events of tiles, objects and NPCs, found by place.

use super::cast::key_of;
use super::terrain::{cell_shift, walked_layers};
use super::{ActorId, Level};
use crate::map::{Cell, Event, Field, Flag, Place, Role, Traits, Trigger};
use crate::sim::Story;
use std::sync::Arc;

/// Something that has an event.
#[derive(Clone)]
pub(crate) struct Thing {
    /// Unique on its map, and the same after the map is edited.
    pub key: String,
    /// What its script knows as `this`.
    pub name: String,
    pub event: Arc<Event>,
    pub condition: Vec<Flag>,
    pub place: Place,
    pub actor: Option<ActorId>,
}

impl Thing {
    fn new(key: String, name: String, traits: &Traits) -> Option<Self> {
        let (condition, place) = (traits.condition.clone(), traits.place.clone());
        Some(Self { key, name, event: traits.event.clone()?, condition, place, actor: None })
    }
}

/// The parts of an event that happen only once.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Whole,
    Item,
    Lock,
}

impl Part {
    pub(crate) fn of(self, thing: &Thing) -> String {
        format!("{} {}", ["once", "item", "takes"][self as usize], thing.key)
    }
}

impl Level {
    /// What is on `cell` and answers to `trigger`, from the top down.
    pub(crate) fn things(&self, cell: Cell, trigger: Trigger) -> Vec<Thing> {
        let mut things = self.stack(cell);
        let solid = self.terrain.at(cell).has(Field::SOLID.or(Field::COUNTER));
        let stated = things.iter().find_map(|thing| thing.event.trigger);
        let usual = stated.unwrap_or(if solid { Trigger::Action } else { Trigger::Touch });
        things.retain(|thing| thing.event.trigger.unwrap_or(usual) == trigger);
        things
    }

    /// All that is on `cell` and can still be set off there, from the top down.
    fn stack(&self, cell: Cell) -> Vec<Thing> {
        if !self.terrain.at(cell).has(Field::EVENT) {
            return Vec::new();
        }
        let objects = self
            .terrain
            .objects_on(&self.map, cell)
            .into_iter()
            .filter_map(|number| self.object_thing(number as usize));
        let tiles = walked_layers(&self.map).rev().filter_map(|(layer, style, _)| {
            self.tile_thing(layer, cell - cell_shift(style, self.map.cell))
        });
        objects
            .chain(tiles)
            .filter(|thing| thing.event.trigger != Some(Trigger::Arrive) && self.is_live(thing))
            .collect()
    }

    /// The event of an NPC's page, if it answers to `trigger`.
    pub(crate) fn npc_thing(&self, id: ActorId, trigger: Trigger) -> Option<Thing> {
        let character = self.character(id);
        let thing = match &character.changes.added {
            Some(added) => {
                let event = Some(Arc::new(Event { say: added.say.clone(), ..Event::default() }));
                Thing::new(
                    character.key.clone(),
                    character.name.clone(),
                    &Traits { event, ..Traits::default() },
                )
            }
            None => self.object_thing(character.page?),
        };
        let answers = |thing: &Thing| {
            thing.event.trigger.unwrap_or(Trigger::Action) == trigger && self.is_live(thing)
        };
        thing.filter(answers).map(|thing| Thing { actor: Some(id), ..thing })
    }

    /// Everything that the hero's arrival on the map may set off, if its `if` then holds.
    pub(crate) fn arrivals(&self) -> Vec<Thing> {
        let arrives = |traits: &Traits| {
            traits.event.as_ref().is_some_and(|event| event.trigger == Some(Trigger::Arrive))
        };
        let tiles = self.marked.iter().filter_map(|&(layer, cell)| self.tile_thing(layer, cell));
        let objects =
            self.map.objects.iter().enumerate().filter(|(_, object)| arrives(&object.traits));
        let objects = objects.filter_map(|(number, object)| match object.role {
            Role::Npc(_) => {
                let character = &self.cast[*self.keys.get(&key_of(&object.name, object.id))?];
                self.object_thing(number)
                    .filter(|_| character.page == Some(number) && !character.changes.removed)
            }
            _ => self.object_thing(number),
        });
        tiles.filter(|thing| thing.event.trigger == Some(Trigger::Arrive)).chain(objects).collect()
    }

    /// Whether a lock keeps the hero off `cell`.
    pub(crate) fn bars(&self, cell: Cell, story: &Story) -> bool {
        self.terrain.at(cell).has(Field::LOCK) && {
            let things = self.stack(cell);
            // A key that is used up by confirming is not used up by walking in.
            let unopened = |thing: &Thing| {
                thing.event.takes.is_some() && !self.spent.contains(&Part::Lock.of(thing))
            };
            self.is_locked(&things, story)
                || self.things(cell, Trigger::Action).iter().any(unopened)
        }
    }

    /// Whether the hero lacks what the topmost `needs` or `takes` of `things` asks for.
    pub(crate) fn is_locked(&self, things: &[Thing], story: &Story) -> bool {
        let needs = things.iter().find_map(|thing| thing.event.needs.as_deref());
        let takes = things.iter().find_map(|thing| Some((thing, thing.event.takes.as_deref()?)));
        needs.is_some_and(|item| !story.has(item))
            || takes.is_some_and(|(thing, item)| {
                story.count(item) == 0 && !self.spent.contains(&Part::Lock.of(thing))
            })
    }

    pub(crate) fn is_live(&self, thing: &Thing) -> bool {
        !thing.event.once || !self.spent.contains(&Part::Whole.of(thing))
    }

    fn object_thing(&self, number: usize) -> Option<Thing> {
        let object = &self.map.objects[number];
        let key = format!("#{}", object.id);
        let name = if object.name.is_empty() { key.clone() } else { object.name.clone() };
        Thing::new(key, name, &object.traits)
    }

    fn tile_thing(&self, layer: usize, cell: Cell) -> Option<Thing> {
        let chip = self.map.chip(self.map.layers[layer].tiles()?.grid.get(cell));
        chip.traits.event.as_ref().filter(|_| chip.exists)?;
        // The chip and not the layer is named, so that renaming a layer gives nothing back.
        Thing::new(
            format!("{} {} at {},{}", chip.key.0, chip.key.1, cell.x, cell.y),
            String::new(),
            &chip.traits,
        )
    }
}
