//! An event's properties into the commands that carry it out.

use super::command::{Command, Speech};
use super::level::{HERO, Thing};
use super::save::{EventSource, History, Part, SavedScript};
use super::task::Task;
use super::{Game, Key};
use crate::map::{Direction, Event, Voice};
use std::sync::Arc;

/// The topmost of `things` that has what `part` picks out, and its value.
fn topmost<'a, T>(
    things: &'a [Thing],
    part: impl Fn(&'a Event) -> &'a Option<T>,
) -> Option<(&'a Thing, &'a T)> {
    things.iter().find_map(|thing| Some((thing, part(&thing.event).as_ref()?)))
}

impl Game {
    /// Has a stack of things fire as one event, once those before it are over.
    pub(super) fn set_off(&mut self, things: Vec<Thing>) {
        if !things.is_empty() {
            self.queued.push_back(things);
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

    /// The task for `things`, in the order of the vocabulary. Each part comes from the topmost that has it.
    pub(super) fn fire(&mut self, mut things: Vec<Thing>) -> Option<Task> {
        things.retain(|thing| self.story.meets(&thing.condition) && self.level.is_live(thing));
        let (things, first) = (&things[..], things.first()?);
        let voice = Voice {
            speaker: topmost(things, |event| &event.voice.speaker).map(|(_, name)| name.clone()),
            portrait: topmost(things, |event| &event.voice.portrait).map(|(_, path)| path.clone()),
        };
        let say = |texts: Option<(_, &Vec<Arc<str>>)>| -> Vec<Command> {
            let speech = |text: &Arc<str>| Speech {
                text: text.to_string(),
                voice: voice.clone(),
                choices: Vec::new(),
            };
            texts.into_iter().flat_map(|(_, texts)| texts).map(speech).map(Command::Say).collect()
        };
        let commands = if self.level.is_locked(things, &self.story) {
            say(topmost(things, |event| &event.locked))
        } else {
            self.unlock(things, say(topmost(things, |event| &event.say)))
        };

        let source = topmost(things, |event| &event.to).map_or(first, |(thing, _)| thing);
        let mut task = self.new_task(commands, source.location.clone());
        if let Some(id) = first.actor {
            let toward = self.level.crowd[HERO].cell - self.level.crowd[id].target();
            self.level.crowd[id].facing = Direction::of(toward);
            task.hold(id, &mut self.level);
        }
        Some(task)
    }

    /// The commands of an event that no lock stops. What happens only once is spent here.
    fn unlock(&mut self, things: &[Thing], said: Vec<Command>) -> Vec<Command> {
        let spent = &mut self.level.spent;
        let is_once = topmost(things, |event| &event.once).is_some_and(|(_, &once)| once);
        if is_once {
            self.has_progress = true;
            spent.extend(
                things
                    .iter()
                    .filter(|thing| thing.event.once == Some(true))
                    .map(|thing| thing.part(Part::Once)),
            );
        }
        let mut the_first_time = |part: Part, found: Option<(&Thing, &Vec<String>)>| {
            let fresh = found.filter(|(thing, _)| spent.insert(thing.part(part)));
            fresh.map(|(_, items)| items.clone()).unwrap_or_default()
        };
        let taken = the_first_time(Part::Takes, topmost(things, |event| &event.takes));
        let given = the_first_time(Part::Item, topmost(things, |event| &event.item));
        let to = topmost(things, |event| &event.to).map(|(_, map)| map.clone());
        let at = topmost(things, |event| &event.at).map(|(_, target)| target.clone());

        let mut commands = Vec::new();
        commands.extend(taken.into_iter().map(|item| Command::Take(item, 1)));
        commands.extend(
            topmost(things, |event| &event.sound).map(|(_, sound)| Command::Sound(sound.clone())),
        );
        commands.extend(said);
        commands.extend(given.iter().map(|item| Command::Give(item.clone(), 1)));
        // The flags are set first so that the chest stands open while the news is read.
        commands.extend(
            topmost(things, |event| &event.set)
                .into_iter()
                .flat_map(|(_, flags)| flags)
                .cloned()
                .map(Command::SetFlag),
        );
        commands.extend(given.into_iter().map(|item| Command::Announce(item, 1)));
        commands.extend(topmost(things, |event| &event.script).map(|(thing, script)| {
            Command::Run {
                script: SavedScript {
                    path: script.clone(),
                    this: thing.name.clone(),
                    source: thing.source,
                    history: (is_once && thing.event.background).then(History::default),
                },
                background: thing.event.background,
            }
        }));
        commands.extend((to.is_some() || at.is_some()).then_some(Command::Warp(to, at)));
        commands
    }
}
