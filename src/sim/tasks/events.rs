//! An event's properties into the commands that carry it out.

use super::command::Command;
use crate::map::{Event, SourceLocation, Voice};
use crate::sim::save::{History, Part, SavedScript};
use crate::sim::ui::message::Dialogue;
use crate::sim::world::World;
use crate::sim::world::zone::PlacedEvent;
use std::sync::Arc;

/// The events of one cell or NPC, from the top down. They fire as one event, each property of
/// which comes from the topmost that has it.
pub(super) struct EventStack<'a>(pub &'a [PlacedEvent]);

impl<'a> EventStack<'a> {
    /// The commands, in the order of the manual. What happens only once is spent here.
    pub(super) fn fire(&self, world: &mut World) -> Vec<Command> {
        if world.events().is_locked(self.0) {
            return self.messages(|event| &event.locked);
        }
        let is_once = self.value(|event| &event.once) == Some(true);
        if is_once {
            world.since_save.has_progress = true;
            let once = self.0.iter().filter(|placed| placed.event.once == Some(true));
            world.zone.spent.extend(once.map(|placed| placed.part(Part::Once)));
        }
        let taken = self.spend(Part::Takes, |event| &event.takes, world);
        let given = self.spend(Part::Item, |event| &event.item, world);

        let count = self.value(|event| &event.count).unwrap_or(1);
        let mut commands = Vec::new();
        for item in taken {
            commands.push(Command::Take(item, 1));
        }
        if let Some(sound) = self.value(|event| &event.sound) {
            commands.push(Command::Sound(sound));
        }
        commands.extend(self.messages(|event| &event.say));
        for item in &given {
            commands.push(Command::Give(item.clone(), count));
        }
        // The flags are set first so that the chest stands open while the news is read.
        for flag in self.value(|event| &event.set).unwrap_or_default() {
            commands.push(Command::SetFlag(flag));
        }
        for item in given {
            commands.push(Command::Announce(item, count));
        }
        if let Some((placed, path)) = self.topmost(|event| &event.script) {
            let in_background = placed.event.background;
            let script = SavedScript {
                path: path.clone(),
                this: placed.name.clone(),
                source: placed.source,
                history: (is_once && in_background).then(History::default),
            };
            commands.push(if in_background {
                Command::RunInBackground(script)
            } else {
                Command::Run(script)
            });
        }
        let map = self.value(|event| &event.to);
        let target = self.value(|event| &event.at);
        if map.is_some() || target.is_some() {
            commands.push(Command::Warp(map, target));
        }
        commands
    }

    /// Whether firing it would run a script or warp within its map, for which the hero has to be there.
    pub(super) fn needs_its_map(&self, world: &World) -> bool {
        let warps_within =
            self.topmost(|event| &event.at).is_some() && self.topmost(|event| &event.to).is_none();
        !world.events().is_locked(self.0)
            && (warps_within || self.topmost(|event| &event.script).is_some())
    }

    /// What a failure is reported at: the warp, if there is one, since that is what most often fails.
    pub(super) fn location(&self) -> Option<&'a SourceLocation> {
        let warp = self.topmost(|event| &event.to).map(|(placed, _)| placed);
        warp.or(self.0.first()).map(|placed| &placed.location)
    }

    /// The topmost event that has a property, and its value.
    fn topmost<T>(
        &self,
        property: impl Fn(&'a Event) -> &'a Option<T>,
    ) -> Option<(&'a PlacedEvent, &'a T)> {
        self.0.iter().find_map(|placed| Some((placed, property(&placed.event).as_ref()?)))
    }

    fn value<T: Clone + 'a>(&self, property: impl Fn(&'a Event) -> &'a Option<T>) -> Option<T> {
        self.topmost(property).map(|(_, value)| value.clone())
    }

    /// The items of a property that works once, unless it already has.
    fn spend(
        &self,
        part: Part,
        property: impl Fn(&'a Event) -> &'a Option<Vec<String>>,
        world: &mut World,
    ) -> Vec<String> {
        match self.topmost(property) {
            Some((placed, items)) if world.zone.spent.insert(placed.part(part)) => items.clone(),
            _ => Vec::new(),
        }
    }

    fn messages(&self, property: impl Fn(&'a Event) -> &'a Option<Vec<Arc<str>>>) -> Vec<Command> {
        let voice = Voice {
            speaker: self.value(|event| &event.voice.speaker),
            portrait: self.value(|event| &event.voice.portrait),
        };
        let texts = self.value(property).unwrap_or_default();
        let dialogue = |text: &Arc<str>| Dialogue {
            text: text.to_string(),
            voice: voice.clone(),
            ..Dialogue::default()
        };
        texts.iter().map(dialogue).map(Command::Say).collect()
    }
}
