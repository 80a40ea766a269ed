//! The events of tiles, objects and NPCs, found by place.

use super::HERO;
use super::characters::key_of;
use super::terrain::{cell_shift, layers_on};
use super::{ActorId, Presence, Zone};
use crate::map::{
    Cell, Condition, Event, GamePath, GroundFlags, Position, Role, SourceLocation, Traits, Trigger,
    Voice,
};
use crate::sim::Story;
use crate::sim::save::{AddedNpc, AddedPage, EventSource, Part, Spent, TileRef};
use std::sync::Arc;

/// An event, with the tile, object or NPC that it is on.
#[derive(Clone)]
pub(crate) struct PlacedEvent {
    pub source: EventSource,
    /// What its script knows as `this`.
    pub name: String,
    pub event: Arc<Event>,
    pub condition: Vec<Condition>,
    pub location: SourceLocation,
    /// The NPC that is spoken to or touched.
    pub actor: Option<ActorId>,
    /// The number of its object, if that is an NPC's page.
    page: Option<usize>,
}

impl PlacedEvent {
    fn new(source: EventSource, name: String, traits: &Traits) -> Option<Self> {
        let condition = traits.condition.clone();
        let location = traits.location.clone();
        Some(Self {
            source,
            name,
            event: traits.event.clone()?,
            condition,
            location,
            actor: None,
            page: None,
        })
    }

    /// The record that `part` of its event has happened.
    pub(crate) fn part(&self, part: Part) -> Spent {
        Spent { part, source: self.source }
    }
}

/// Looks up the events of a zone, and what locks them.
#[derive(Clone, Copy)]
pub(crate) struct Events<'a> {
    pub zone: &'a Zone,
    pub story: &'a Story,
}

impl Events<'_> {
    /// What is on `position` and answers to `trigger`, from the top down.
    pub(crate) fn at(&self, position: Position, trigger: Trigger) -> Vec<PlacedEvent> {
        let events = self.stack(position);
        let usual = if self.zone.terrain.at(position).has(GroundFlags::WALL) {
            Trigger::Action
        } else {
            Trigger::Touch
        };
        let stated = events.iter().find_map(|placed| placed.event.trigger);
        if stated.unwrap_or(usual) == trigger { events } else { Vec::new() }
    }

    /// All that is on `position` and can still be set off there, from the top down.
    fn stack(&self, position: Position) -> Vec<PlacedEvent> {
        if !self.zone.terrain.at(position).has(GroundFlags::EVENT) {
            return Vec::new();
        }
        let objects = self
            .zone
            .terrain
            .objects_on(&self.zone.map, position)
            .into_iter()
            .filter_map(|number| self.of_object(number as usize));
        let tiles =
            layers_on(&self.zone.map, position.level).rev().filter_map(|(layer, style, _)| {
                self.of_tile(layer, position.cell - cell_shift(style, self.zone.map.projection))
            });
        let mut events: Vec<PlacedEvent> = objects
            .chain(tiles)
            .filter(|placed| placed.event.trigger != Some(Trigger::Arrive))
            .collect();
        // A `once` with no event of its own is about what lies under it.
        let modifier =
            events.iter().position(|placed| placed.event.is_modifier() && !self.is_live(placed));
        events.truncate(modifier.unwrap_or(events.len()));
        events.retain(|placed| self.is_live(placed));
        events
    }

    /// The event of an NPC's page, if it answers to `trigger`.
    pub(crate) fn of_npc(&self, id: ActorId, trigger: Trigger) -> Option<PlacedEvent> {
        let character = self.zone.character(id);
        let placed = match &character.changes.added {
            Some(added) => {
                let page = added.pages.iter().rfind(|page| self.story.meets(&page.condition));
                let event = added_event(added, page.cloned().unwrap_or_default()).map(Arc::new);
                PlacedEvent::new(
                    EventSource::Other,
                    character.name.clone(),
                    &Traits { event, ..Traits::default() },
                )
            }
            None => self.of_object(character.page?),
        };
        let answers = |placed: &PlacedEvent| {
            placed.event.trigger.unwrap_or(Trigger::Action) == trigger && self.is_live(placed)
        };
        placed.filter(answers).map(|placed| PlacedEvent { actor: Some(id), ..placed })
    }

    /// Everything that the hero's arrival on the map may set off, if its `if` then holds.
    pub(crate) fn arrivals(&self) -> Vec<PlacedEvent> {
        let tiles =
            self.zone.conditions.arrivals().filter_map(|(layer, cell)| self.of_tile(layer, cell));
        let objects = self
            .zone
            .map
            .objects
            .iter()
            .enumerate()
            .filter(|(_, object)| object.traits.awaits_arrival());
        let objects = objects.filter_map(|(number, _)| self.of_object(number));
        tiles.chain(objects).collect()
    }

    /// The object called `this` that runs `script`, for a save of version 1, which knew no more.
    pub(crate) fn source_of(&self, script: &GamePath, this: &str) -> EventSource {
        let runs_it = |&number: &usize| {
            self.zone.map.objects[number]
                .traits
                .event
                .as_ref()
                .is_some_and(|event| event.script.as_ref() == Some(script))
        };
        let mut events = (0..self.zone.map.objects.len())
            .filter(runs_it)
            .filter_map(|number| self.of_object(number));
        events.find(|placed| placed.name == this).map_or(EventSource::Other, |placed| placed.source)
    }

    /// The event of the NPC at `position`, if there is one that answers to `trigger`.
    pub(crate) fn of_npc_at(&self, position: Position, trigger: Trigger) -> Option<PlacedEvent> {
        self.of_npc(self.zone.crowd.npc_at(position)?, trigger)
    }

    /// Whether nobody and no lock keeps the hero off `position`.
    pub(crate) fn lets_hero_onto(&self, position: Position) -> bool {
        self.zone.crowd.occupant(position).is_none_or(|occupant| occupant == HERO)
            && !self.is_locked_at(position)
    }

    /// Whether a lock keeps the hero off `position`.
    pub(crate) fn is_locked_at(&self, position: Position) -> bool {
        let guard = self
            .zone
            .crowd
            .npc_at(position)
            .filter(|&id| self.zone.character(id).changes.added.is_none())
            .and_then(|id| self.of_object(self.zone.character(id).page?));
        self.is_locked(guard.as_slice())
            || self.zone.terrain.at(position).has(GroundFlags::LOCK) && {
                let events = self.stack(position);
                // A key that is used up by confirming is not used up by walking in.
                let unopened = |placed: &PlacedEvent| {
                    placed.event.takes.is_some()
                        && !self.zone.spent.contains(&placed.part(Part::Takes))
                };
                self.is_locked(&events) || self.at(position, Trigger::Action).iter().any(unopened)
            }
    }

    /// Whether the hero lacks what the topmost `needs` or `takes` of `events` asks for.
    pub(crate) fn is_locked(&self, events: &[PlacedEvent]) -> bool {
        let needs = events.iter().find_map(|placed| placed.event.needs.as_deref());
        let takes = events.iter().find_map(|placed| Some((placed, placed.event.takes.as_deref()?)));
        needs.is_some_and(|names| !names.iter().all(|name| self.story.has(name)))
            || takes.is_some_and(|(placed, items)| {
                !self.story.holds_all(items) && !self.zone.spent.contains(&placed.part(Part::Takes))
            })
    }

    /// Whether an event has not had its one turn, and is not a page that does not apply.
    pub(crate) fn is_live(&self, placed: &PlacedEvent) -> bool {
        let applies = |page: usize| {
            let object = &self.zone.map.objects[page];
            let character = self.zone.characters.find_by_key(&key_of(&object.name, object.id));
            let character = character.map(|number| &self.zone.characters[number]);
            character.is_some_and(|character| {
                character.page == Some(page)
                    && self.zone.crowd[character.actor].presence != Presence::Absent
            })
        };
        placed.page.is_none_or(applies)
            && (placed.event.once != Some(true)
                || !self.zone.spent.contains(&placed.part(Part::Once)))
    }

    fn of_object(&self, number: usize) -> Option<PlacedEvent> {
        let object = &self.zone.map.objects[number];
        let name =
            if object.name.is_empty() { format!("#{}", object.id) } else { object.name.clone() };
        let page = matches!(object.role, Role::Npc(_)).then_some(number);
        PlacedEvent::new(EventSource::Object { id: object.id }, name, &object.traits)
            .map(|placed| PlacedEvent { page, ..placed })
    }

    fn of_tile(&self, layer: usize, cell: Cell) -> Option<PlacedEvent> {
        let chip = self.zone.map.chip(self.zone.map.layers[layer].tiles()?.grid.get(cell));
        chip.traits
            .event
            .as_ref()
            .filter(|_| chip.exists && self.zone.map.layers[layer].style.exists)?;
        let tile = TileRef { tileset: chip.tileset, id: chip.id };
        PlacedEvent::new(
            EventSource::Tile { tile, x: cell.x, y: cell.y },
            String::new(),
            &chip.traits,
        )
    }
}

fn added_event(npc: &AddedNpc, page: AddedPage) -> Option<Event> {
    let say: Vec<Arc<str>> =
        npc.say.iter().chain(&page.say).map(|text| text.as_str().into()).collect();
    (!say.is_empty() || page.script.is_some()).then(|| Event {
        trigger: page.trigger,
        say: Some(say),
        voice: Voice { speaker: page.speaker, portrait: page.portrait },
        script: page.script,
        ..Event::default()
    })
}
