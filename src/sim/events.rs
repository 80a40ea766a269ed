//! An event's properties into the commands that carry it out.

use super::command::{Command, Dialogue};
use super::save::{EventSource, History, Part, SavedScript};
use super::task::Task;
use super::zone::{HERO, PlacedEvent};
use super::{Game, Key};
use crate::map::{Event, Voice};
use std::sync::Arc;

/// The topmost of `events` that has what `part` picks out, and its value.
fn topmost<'a, T>(
    events: &'a [PlacedEvent],
    part: impl Fn(&'a Event) -> &'a Option<T>,
) -> Option<(&'a PlacedEvent, &'a T)> {
    events.iter().find_map(|placed| Some((placed, part(&placed.event).as_ref()?)))
}

impl Game {
    /// Has a stack of things fire as one event, once those before it are over.
    pub(super) fn queue_event(&mut self, events: Vec<PlacedEvent>) {
        if !events.is_empty() {
            self.queued.push_back(events);
        }
    }

    /// Runs the script that the game binds to `key`.
    pub(super) fn run_key(&mut self, key: Key) {
        if let Some(script) = key.extra().and_then(|extra| self.config.keys.get(&extra)) {
            let location = self.assets.location(script);
            let script = SavedScript {
                path: script.clone(),
                this: String::new(),
                source: EventSource::Other,
                history: None,
            };
            self.cutscene =
                Some(self.new_task([Command::Run { script, background: false }], location));
        }
    }

    /// The task for `events`, in the order of the vocabulary. Each part comes from the topmost that has it.
    pub(super) fn fire(&mut self, mut events: Vec<PlacedEvent>) -> Option<Task> {
        events
            .retain(|placed| self.story.meets(&placed.condition) && self.events().is_live(placed));
        let (events, first) = (&events[..], events.first()?);
        let voice = Voice {
            speaker: topmost(events, |event| &event.voice.speaker).map(|(_, name)| name.clone()),
            portrait: topmost(events, |event| &event.voice.portrait).map(|(_, path)| path.clone()),
        };
        let say = |texts: Option<(_, &Vec<Arc<str>>)>| -> Vec<Command> {
            let dialogue = |text: &Arc<str>| Dialogue {
                text: text.to_string(),
                voice: voice.clone(),
                choices: Vec::new(),
            };
            texts.into_iter().flat_map(|(_, texts)| texts).map(dialogue).map(Command::Say).collect()
        };
        let commands = if self.events().is_locked(events) {
            say(topmost(events, |event| &event.locked))
        } else {
            self.unlock(events, say(topmost(events, |event| &event.say)))
        };

        let source = topmost(events, |event| &event.to).map_or(first, |(placed, _)| placed);
        let mut task = self.new_task(commands, source.location.clone());
        if let Some(id) = first.actor {
            let toward = self
                .zone
                .topology
                .toward(self.zone.crowd.target(id), self.zone.crowd.position(HERO));
            self.zone.crowd[id].facing = toward;
            task.hold(id, &mut self.zone);
        }
        Some(task)
    }

    /// The commands of an event that no lock stops. What happens only once is spent here.
    fn unlock(&mut self, events: &[PlacedEvent], said: Vec<Command>) -> Vec<Command> {
        let spent = &mut self.zone.spent;
        let is_once = topmost(events, |event| &event.once).is_some_and(|(_, &once)| once);
        if is_once {
            self.has_progress = true;
            spent.extend(
                events
                    .iter()
                    .filter(|placed| placed.event.once == Some(true))
                    .map(|placed| placed.part(Part::Once)),
            );
        }
        let mut the_first_time = |part: Part, found: Option<(&PlacedEvent, &Vec<String>)>| {
            let fresh = found.filter(|(placed, _)| spent.insert(placed.part(part)));
            fresh.map(|(_, items)| items.clone()).unwrap_or_default()
        };
        let taken = the_first_time(Part::Takes, topmost(events, |event| &event.takes));
        let given = the_first_time(Part::Item, topmost(events, |event| &event.item));
        let to = topmost(events, |event| &event.to).map(|(_, map)| map.clone());
        let at = topmost(events, |event| &event.at).map(|(_, target)| target.clone());

        let mut commands = Vec::new();
        commands.extend(taken.into_iter().map(|item| Command::Take(item, 1)));
        commands.extend(
            topmost(events, |event| &event.sound).map(|(_, sound)| Command::Sound(sound.clone())),
        );
        commands.extend(said);
        commands.extend(given.iter().map(|item| Command::Give(item.clone(), 1)));
        // The flags are set first so that the chest stands open while the news is read.
        commands.extend(
            topmost(events, |event| &event.set)
                .into_iter()
                .flat_map(|(_, flags)| flags)
                .cloned()
                .map(Command::SetFlag),
        );
        commands.extend(given.into_iter().map(|item| Command::Announce(item, 1)));
        commands.extend(topmost(events, |event| &event.script).map(|(placed, script)| {
            Command::Run {
                script: SavedScript {
                    path: script.clone(),
                    this: placed.name.clone(),
                    source: placed.source,
                    history: (is_once && placed.event.background).then(History::default),
                },
                background: placed.event.background,
            }
        }));
        commands.extend((to.is_some() || at.is_some()).then_some(Command::Warp(to, at)));
        commands
    }
}
