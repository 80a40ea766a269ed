//! The verbs of events and scripts, and what each does.

use super::loading;
use super::move_order::MoveOrder;
pub(crate) use super::save::Reply;
use super::save::{AddedNpc, Ending, EventSource, SavedScript, TileRef};
use super::script::{BYTES_PER_FUEL, FUEL};
use super::storage::MOST_STORED_BYTES;
use super::task::{MOST_IN_BACKGROUND, Task, Wait};
use super::zone::{ActorId, Spawner};
use super::{Effect, Game, Story, Tick, Var};
use crate::load::{Result, Word, limits, suggestion};
use crate::map::{Cell, Direction, Flag, GamePath, SourceLocation, Voice, WarpTarget};

/// How many flags, items and variables a game may have in all.
const MOST_NAMES: usize = 100_000;

/// The fuel that it costs a script to name a file, to set a path search up, to have a map loaded or
/// its start found, and to have a call fail.
const FILE_FUEL: u64 = 200;
const SEARCH_FUEL: u64 = 200;
const WARP_FUEL: u64 = FUEL / 8;
pub(super) const FAILURE_FUEL: u64 = 2000;

/// A message to show, with any choices after it.
#[derive(Clone, Default)]
pub(crate) struct Dialogue {
    pub text: String,
    pub voice: Voice,
    pub choices: Vec<String>,
}

/// One verb. A bare `String` that names a character is `hero` or an NPC's name.
pub(crate) enum Command {
    Say(Dialogue),
    /// Tells the player that they have found so many of an item.
    Announce(String, u32),
    Wait(Tick),
    Walk(String, Direction, u16),
    WalkTo(String, Cell),
    /// Toward a direction or another character.
    Face(String, String),
    Position(String),
    Warp(Option<GamePath>, Option<WarpTarget>),
    Give(String, u32),
    Take(String, u32),
    Count(String),
    Flag(String),
    SetFlag(Flag),
    Var(String),
    SetVar(String, Option<Var>),
    /// A layer's name, a cell, and a tileset's name with a tile's id.
    SetTile(String, Cell, Option<(String, u32)>),
    AddNpc(String, Cell, Box<AddedNpc>),
    RemoveNpc(String),
    Show(String, bool),
    SetSprite(String, GamePath),
    /// To a cell, or back to the hero.
    Camera(Option<Cell>, Tick),
    /// To dark, or from it.
    Fade(bool, Tick),
    Sound(GamePath),
    Music(Option<GamePath>),
    Print(String),
    End,
    Run {
        script: SavedScript,
        background: bool,
    },
}

impl Command {
    /// The fuel that it costs, beyond that of any call and of the cells that it changes.
    pub(super) fn fuel(&self) -> u64 {
        match self {
            Self::Warp(Some(_), _) | Self::Warp(None, None) => WARP_FUEL,
            Self::WalkTo(..) => SEARCH_FUEL,
            Self::Walk(_, _, cells) => u64::from(*cells) / BYTES_PER_FUEL,
            _ if self.file().is_some() => FILE_FUEL,
            _ => 0,
        }
    }

    /// The file that it names.
    fn file(&self) -> Option<&GamePath> {
        match self {
            Self::Say(dialogue) => dialogue.voice.portrait.as_ref(),
            Self::AddNpc(_, _, npc) => npc.sprite.as_ref(),
            Self::Warp(file, _) | Self::Music(file) => file.as_ref(),
            Self::SetSprite(_, file) | Self::Sound(file) => Some(file),
            _ => None,
        }
    }

    /// Whether it can add to what the game keeps.
    fn stores(&self) -> bool {
        matches!(
            self,
            Self::Give(..)
                | Self::SetFlag(Flag { on: true, .. })
                | Self::SetVar(_, Some(_))
                | Self::SetTile(..)
                | Self::AddNpc(..)
        )
    }

    /// Whether it changes something that a save holds and that a player would miss.
    pub(super) fn makes_progress(&self) -> bool {
        matches!(
            self,
            Self::Give(..)
                | Self::Take(..)
                | Self::SetFlag(_)
                | Self::SetVar(..)
                | Self::SetTile(..)
                | Self::AddNpc(..)
                | Self::RemoveNpc(_)
                | Self::Show(..)
                | Self::SetSprite(..)
        )
    }
}

impl Game {
    /// Carries out a command, or starts to and leaves `task` waiting for the rest.
    pub(super) fn execute(&mut self, command: Command, task: &mut Task) -> Result<Reply> {
        let location = &task.location.clone();
        if let Some((script, file)) = task.script.as_ref().zip(command.file()) {
            self.config.boundary.admit(file, &script.path)?;
        }
        if command.stores() {
            self.expect_room(location)?;
        }
        self.has_progress |= command.makes_progress();
        match command {
            Command::Say(dialogue) => task.wait = Wait::Turn(self.translated(dialogue)),
            Command::Announce(item, count) => task.wait = Wait::Turn(self.news_of(&item, count)),
            Command::Wait(ticks) => task.wait = Wait::Until(self.now + ticks.max(Tick(1))),
            Command::Walk(who, direction, cells) => {
                self.send(MoveOrder::straight(self.actor(&who, location)?, direction, cells), task)
            }
            Command::WalkTo(who, cell) => {
                let goal = self.zone.expect_cell(cell, location)?;
                self.send(MoveOrder::to(self.actor(&who, location)?, goal, false), task);
            }
            Command::Face(who, toward) => {
                self.face(self.actor(&who, location)?, &toward, location)?
            }
            Command::Position(who) => {
                return Ok(Reply::Cell(self.zone.crowd[self.actor(&who, location)?].cell));
            }
            Command::Warp(map, target) => {
                let destination = self.destination(map.as_ref(), target.as_ref(), location)?;
                task.wait = self.depart(task.id, destination);
            }
            Command::Give(item, count) => self.tell(&item, |story| story.give(&item, count)),
            Command::Take(item, count) => {
                return Ok(Reply::Bool(self.tell(&item, |story| story.take(&item, count))));
            }
            Command::Count(item) => return Ok(Reply::Number(self.story.count(&item).into())),
            Command::Flag(name) => return Ok(Reply::Bool(self.story.flags.contains(&name))),
            Command::SetFlag(Flag { name, on }) => {
                self.tell(&name, |story| story.set_flag(&name, on))
            }
            Command::Var(name) => return Ok(self.var(&name)),
            Command::SetVar(name, value) => self.story.set_var(name, value),
            Command::SetTile(layer, cell, chip) => {
                let layer = self.zone.find_tile_layer(&layer, location)?;
                self.zone.expect_cell(cell, location)?;
                let tile = match &chip {
                    Some((name, id)) => Some(TileRef {
                        tileset: self.zone.palette.number_of(name, location)?,
                        id: *id,
                    }),
                    None => None,
                };
                let exists = loading::set_tile(
                    &mut self.zone,
                    layer,
                    cell,
                    tile,
                    &self.story,
                    &mut self.assets,
                )?;
                if let Some((name, id)) = chip.filter(|_| !exists) {
                    return Err(location.problem(format!("tileset {name:?} has no tile {id}")));
                }
            }
            Command::AddNpc(name, cell, added) => self.add_npc(&name, cell, *added, location)?,
            Command::RemoveNpc(name) => match self.character(&name, location)? {
                0 => return Err(location.problem("the hero cannot be removed; hide it instead")),
                number => self.spawner().remove_npc(number),
            },
            Command::Show(who, shown) => match self.character(&who, location)? {
                0 => self.screen.show_hero(task.id, shown),
                number => self.spawner().show_npc(number, shown),
            },
            Command::SetSprite(who, sprite) => {
                let number = self.character(&who, location)?;
                self.assets.sheet(&sprite, self.zone.map.cell.0.width)?;
                self.zone.characters[number].changes.sprite = Some(sprite);
                self.zone.characters.request_sprite(number);
            }
            Command::Camera(cell, ticks) => {
                self.screen.pan(task.id, cell, self.now, ticks);
                task.wait = Wait::Until(self.now + ticks);
            }
            Command::Fade(dark, ticks) => {
                self.screen.fade(task.id, dark, self.now, ticks);
                task.wait = Wait::Until(self.now + ticks);
            }
            Command::Sound(sound) => {
                self.assets.expect(&sound)?;
                self.effects.push(Effect::Sound(sound));
            }
            Command::Music(music) => {
                for music in music.iter() {
                    self.assets.expect(music)?;
                }
                self.music = music;
            }
            Command::Print(text) => self.effects.push(Effect::Print(text)),
            Command::End => self.end(Ending::Won),
            Command::Run { script, background: false } => {
                task.script = Some(self.scripts.start(script, &mut self.assets)?);
            }
            Command::Run { script, background: true } => self.run_in_background(script)?,
        }
        Ok(Reply::Nothing)
    }

    /// Starts a script beside play, unless the same thing's is already running.
    pub(super) fn run_in_background(&mut self, new: SavedScript) -> Result<()> {
        let location = self.assets.location(&new.path);
        if self.background.len() == MOST_IN_BACKGROUND {
            return Err(location
                .problem(format!("the limit is {MOST_IN_BACKGROUND} scripts in the background")));
        }
        let key = (new.source, new.path.clone());
        if self.running.contains(&key) {
            return Ok(());
        }
        let mut task = self.new_task([], location);
        let wake = new.history.as_ref().and_then(|history| history.wake);
        let script = self.scripts.start(new, &mut self.assets)?;
        let interrupted = self.scripts.catch_up(&script)?;
        task.script = Some(script);
        match (interrupted, wake) {
            (Some(Command::Wait(_)), Some(wake)) => task.wait = Wait::Until(wake),
            (Some(command), _) => self.carry_out(command, &mut task),
            (None, _) => {}
        }
        // A save of version 1 does not say whose each script is, so those cannot be told apart.
        if key.0 != EventSource::Other {
            self.running.insert(key.clone());
            task.background_key = Some(key);
        }
        self.background.push_back(task);
        Ok(())
    }

    /// Changes the flag or item `name`, and lets the map answer to it.
    fn tell<T>(&mut self, name: &str, change: impl FnOnce(&mut Story) -> T) -> T {
        let had = self.story.has(name);
        let result = change(&mut self.story);
        if self.story.has(name) != had {
            Spawner { zone: &mut self.zone, now: self.now, random: &mut self.random }
                .apply_conditions(Some(name), &self.story);
        }
        result
    }

    fn expect_room(&self, location: &SourceLocation) -> Result<()> {
        if self.story.len() >= MOST_NAMES {
            return Err(
                location.problem(format!("the limit is {MOST_NAMES} flags, items and variables"))
            );
        }
        if self.story.stored_bytes() + self.zone.stored_bytes() + self.left_maps.stored_bytes()
            >= MOST_STORED_BYTES
        {
            return Err(location.problem(format!(
                "the game is out of memory; the limit for all its flags, items, variables, added NPCs and changed tiles is {} MiB",
                MOST_STORED_BYTES >> 20
            )));
        }
        Ok(())
    }

    fn var(&self, name: &str) -> Reply {
        match self.story.vars.get(name) {
            None => Reply::Nothing,
            Some(&Var::Bool(value)) => Reply::Bool(value),
            Some(&Var::Number(value)) => Reply::Number(value),
            Some(Var::Text(value)) => Reply::Text(value.clone()),
        }
    }

    fn translated(&self, Dialogue { text, voice, choices }: Dialogue) -> Dialogue {
        let translate = |text: String| self.translate(&text).to_owned();
        let voice = Voice { speaker: voice.speaker.map(translate), ..voice };
        Dialogue {
            text: translate(text),
            voice,
            choices: choices.into_iter().map(translate).collect(),
        }
    }

    fn news_of(&self, item: &str, count: u32) -> Dialogue {
        let words = self.word(if count == 1 { Word::Found } else { Word::FoundMany });
        // The item goes in last, so that braces in its name stay text.
        let text = words.replace("{n}", &count.to_string()).replace("{item}", self.translate(item));
        Dialogue { text, ..Dialogue::default() }
    }

    /// The number in the cast of `hero`, or of an NPC of this map.
    fn character(&self, name: &str, location: &SourceLocation) -> Result<usize> {
        let number = if name.eq_ignore_ascii_case("hero") {
            Some(0)
        } else {
            self.zone.characters.find(name)
        };
        number.ok_or_else(|| {
            let names = self.zone.characters.all().iter().map(|character| character.name.as_str());
            location.problem(format!(
                "{} has no NPC called {name:?}{}",
                self.zone.path,
                suggestion(name, names)
            ))
        })
    }

    fn actor(&self, name: &str, location: &SourceLocation) -> Result<ActorId> {
        self.character(name, location).map(|number| self.zone.characters[number].actor)
    }

    fn send(&mut self, order: MoveOrder, task: &mut Task) {
        task.hold(order.actor, &mut self.zone);
        task.wait = Wait::Walk(order);
    }

    fn face(&mut self, id: ActorId, toward: &str, location: &SourceLocation) -> Result<()> {
        self.zone.crowd[id].facing = match crate::load::keyword(toward) {
            Ok(direction) => direction,
            Err(_) => self.zone.topology.toward(
                self.zone.crowd.target(id),
                self.zone.crowd.target(self.actor(toward, location)?),
            ),
        };
        Ok(())
    }

    fn add_npc(
        &mut self,
        name: &str,
        cell: Cell,
        added: AddedNpc,
        location: &SourceLocation,
    ) -> Result<()> {
        if name.is_empty() || name.eq_ignore_ascii_case("hero") {
            return Err(location.problem(format!("an NPC cannot be called {name:?}")));
        }
        self.zone.expect_cell(cell, location)?;
        limits::NPCS.check(self.zone.crowd.len(), location)?;
        self.spawner().add_npc(name, cell, added);
        Ok(())
    }
}
