//! What each command does.

use super::command::{CameraMove, Command, NamedTile};
use super::task::{Task, Wait};
use super::warp::Warp;
use crate::load::{Assets, GameConfig, Result, keyword, limits};
use crate::map::{Cell, Flag, GamePath, Offset, SourceLocation};
use crate::sim::Preloader;
use crate::sim::Streamer;
use crate::sim::save::{AddedNpc, NpcChanges, Reply, TileRef};
use crate::sim::script::Scripts;
use crate::sim::ui::message::{Dialogue, Message};
use crate::sim::ui::{Aim, Subject, Ui, Writer};
use crate::sim::world::storage::MOST_STORED_BYTES;
use crate::sim::world::zone::{ActorId, HERO, HERO_CHARACTER, Presence, Step};
use crate::sim::world::{MoveOrder, NextMove, World};
use crate::sim::{Effect, ScriptCall, Tick, Var, loading};

/// How many flags, items and variables a game may have in all.
const MOST_NAMES: usize = 100_000;

/// All that a command can act on. The assets are the host's, lent for one call of the game.
pub(crate) struct Interpreter<'a> {
    pub config: &'a GameConfig,
    pub world: &'a mut World,
    pub ui: &'a mut Ui,
    pub scripts: &'a mut Scripts,
    pub effects: &'a mut Vec<Effect>,
    pub preloader: &'a mut Preloader,
    pub assets: &'a mut Assets,
}

impl Interpreter<'_> {
    /// Carries out a command, or starts to and leaves `task` waiting for the rest.
    pub(super) fn execute(&mut self, command: Command, task: &mut Task) -> Result<Reply> {
        let location = &task.location.clone();
        let now = self.world.now;
        if let Some(script) = &task.script {
            for file in command.files() {
                self.config.boundary.admit(file, &script.path)?;
            }
        }
        if command.stores() {
            self.expect_room(location)?;
        }
        self.world.since_save.has_progress |= command.makes_progress();
        match command {
            Command::Say(dialogue) => task.wait = Wait::Turn(self.translated(dialogue)),
            Command::Announce(item, count) => {
                let text = self.writer().news_of(&item, count);
                task.wait = Wait::Turn(Dialogue { text, ..Dialogue::default() });
            }
            Command::Wait(ticks) => task.wait = Wait::Until(now + ticks.max(Tick(1))),
            Command::WaitKey(ticks) => {
                task.wait = Wait::Key(ticks.map(|ticks| now + ticks.max(Tick(1))))
            }
            Command::Walk(who, heading, cells) => {
                self.send(
                    MoveOrder::straight(
                        self.world.zone.find_actor(&who, location)?,
                        heading,
                        cells,
                    ),
                    task,
                );
            }
            Command::WalkTo(who, cell) => {
                let zone = &self.world.zone;
                zone.expect_cell(cell, location)?;
                let id = zone.find_actor(&who, location)?;
                let goal = zone.terrain.position_for(cell, zone.crowd.target(id).level);
                self.send(MoveOrder::to(id, goal, false, self.world.party.movement), task);
            }
            Command::Face(who, toward) => {
                self.face(self.world.zone.find_actor(&who, location)?, &toward, location)?
            }
            Command::Query(query) => return query.answer(self.world, &self.ui.keys, location),
            Command::Warp(map, target) => Warp::to(map, target, location, self)?.depart(task, self),
            Command::Give(item, count) => {
                self.world.change_story(&item, |story| story.give(&item, count))
            }
            Command::Take(item, count) => {
                return Ok(Reply::Bool(
                    self.world.change_story(&item, |story| story.take(&item, count)),
                ));
            }
            Command::SetFlag(Flag { name, on }) => {
                self.world.change_story(&name, |story| story.set_flag(&name, on))
            }
            Command::SetVar(name, value) => {
                self.world.change_story(&name, |story| story.set_var(name.clone(), value))
            }
            Command::SetTile { layer, cell, tile } => {
                self.set_tile(&layer, cell, tile, location)?
            }
            Command::AddNpc { name, cell, level, npc } => {
                self.add_npc(&name, cell, level, *npc, location)?
            }
            Command::RemoveNpc(name) => match self.world.zone.find_character(&name, location)? {
                HERO_CHARACTER => {
                    return Err(location.problem("the hero cannot be removed; hide it instead"));
                }
                number => {
                    self.world.followers().forget(&name);
                    self.world.spawner().remove_npc(number);
                }
            },
            Command::Join(who) => self.world.followers().join(&who, location)?,
            Command::Leave(who) => self.world.followers().leave(&who, location)?,
            Command::Show(who, shown) => match self.world.zone.find_character(&who, location)? {
                HERO_CHARACTER => self.ui.screen.show_hero(task.id, shown),
                number => self.world.spawner().show_npc(number, shown),
            },
            Command::SetSprite(who, sprite) => {
                self.set_sprite(self.world.zone.find_character(&who, location)?, sprite)?
            }
            Command::Camera(movement, ticks) => {
                let aim = self.aim_after(movement, location)?;
                self.ui.screen.pan(task.id, aim, now, ticks);
                task.wait = Wait::Until(now + ticks);
            }
            Command::Fade(dark, ticks) => {
                self.ui.screen.fade(task.id, dark, now, ticks);
                task.wait = Wait::Until(now + ticks);
            }
            Command::Widget(id, change) => {
                if let Some(who) = &change.on {
                    self.world.zone.find_character(who, location)?;
                }
                self.ui.widgets.change(&id, *change, now, self.assets, location)?;
            }
            Command::Atmosphere(change, ticks) => change.start(ticks, self.world, location)?,
            Command::Erase(id, ticks) => self.ui.widgets.erase(&id, now, ticks),
            Command::Sound(sound) => {
                self.assets.expect(&sound)?;
                self.effects.push(Effect::Sound(sound.as_str().to_owned()));
            }
            Command::Music(music) => {
                if let Some(music) = &music {
                    self.assets.expect(music)?;
                }
                self.world.music = music;
            }
            Command::Print(text) => self.effects.push(Effect::Print(text)),
            Command::Call(name, arguments) => {
                let id = self.scripts.next_call_id();
                self.effects.push(Effect::Call(ScriptCall { id, name, arguments }));
                task.wait = Wait::Call(id);
            }
            Command::End(ending) => self.ui.show_ending(ending),
            Command::Slots(request) => task.wait = Wait::Slots(request),
            Command::BeginCutscene => task.begin_cutscene(),
            Command::EndCutscene => task.end_cutscene(),
            Command::Run(script) => task.script = Some(self.scripts.start(script, self.assets)?),
            Command::RunInBackground(script) => task.spawned = Some(script),
        }
        Ok(Reply::Nothing)
    }

    pub(crate) fn streamer(&mut self) -> Streamer<'_> {
        Streamer { world: self.world, preloader: self.preloader, assets: self.assets }
    }

    /// Warns of what is wrong on the map that the hero has come to, and of the files that it names in vain.
    pub(super) fn report_on_map(&mut self) {
        self.assets.report_all(std::mem::take(&mut self.world.zone.reports));
        loading::report_losses(&self.world.zone, self.assets);
        self.scripts.prepare(&self.world.zone, self.assets);
    }

    /// Opens the message window.
    pub(super) fn show(&mut self, dialogue: &Dialogue) {
        let mut message = Message::new(dialogue, self.writer());
        if self.ui.has_windows {
            let portrait = dialogue.voice.portrait.as_ref().and_then(|path| {
                let picture = self.assets.picture(path, None);
                self.assets.or_report(picture)
            });
            message.start(portrait, &self.config.font, self.world.now);
        }
        self.effects.push(Effect::Message(message.plain.text.clone()));
        self.ui.message = Some(message);
        self.world.party.motion.click = None;
    }

    /// Takes a script's move order a step further. Once that has ended, it says whether the actor arrived.
    pub(super) fn follow(&mut self, order: &mut MoveOrder, budget: &mut u32) -> Option<bool> {
        let world = &mut *self.world;
        let id = order.actor;
        let actor = world.zone.crowd[id];
        if actor.presence == Presence::Absent {
            return Some(false);
        }
        if actor.is_moving() {
            return None;
        }
        match order.next(&world.zone, &world.story, budget) {
            NextMove::Step(heading) if id == HERO => {
                world.start_hero_step(Step::walk(heading, world.party.walk_speed), true);
            }
            NextMove::Step(heading) => {
                let step = Step::walk(heading, world.zone.character(id).speed);
                world.zone.start_step(id, step, world.now);
            }
            NextMove::Wait => {}
            NextMove::Done => return Some(true),
            NextMove::Failed(heading) => {
                world.zone.crowd[id].facing = heading.unwrap_or(actor.facing);
                return Some(false);
            }
        }
        None
    }

    fn expect_room(&self, location: &SourceLocation) -> Result<()> {
        if self.world.story.len() >= MOST_NAMES {
            return Err(
                location.problem(format!("the limit is {MOST_NAMES} flags, items and variables"))
            );
        }
        if self.world.stored_bytes() >= MOST_STORED_BYTES {
            return Err(location.problem(format!(
                "the game is out of memory; the limit for all its flags, items, variables, added NPCs and changed tiles is {} MiB",
                MOST_STORED_BYTES >> 20
            )));
        }
        Ok(())
    }

    fn writer(&self) -> Writer<'_> {
        Writer { config: self.config, story: &self.world.story, language: &self.ui.language }
    }

    fn translated(&self, mut dialogue: Dialogue) -> Dialogue {
        let Dialogue { text, voice, choices, .. } = &mut dialogue;
        for text in choices.iter_mut().chain(&mut voice.speaker).chain([text]) {
            *text = self.writer().translate(text).to_owned();
        }
        dialogue
    }

    fn aim_after(&self, movement: CameraMove, location: &SourceLocation) -> Result<Aim> {
        let subject = match movement {
            CameraMove::Follow(who) => Subject::Actor(self.world.zone.find_actor(&who, location)?),
            CameraMove::To(place) => Subject::Place(place),
            CameraMove::By(pixels) => {
                let aim = self.ui.screen.aim();
                return Ok(Aim { offset: aim.offset + pixels, ..aim });
            }
        };
        Ok(Aim { subject, offset: Offset::zero() })
    }

    fn send(&mut self, order: MoveOrder, task: &mut Task) {
        task.hold(order.actor, &mut self.world.zone);
        task.wait = Wait::Walk(order);
    }

    fn face(&mut self, id: ActorId, toward: &str, location: &SourceLocation) -> Result<()> {
        let zone = &self.world.zone;
        let facing = match keyword(toward) {
            Ok(heading) => heading,
            Err(_) => {
                let other = self.world.zone.find_actor(toward, location)?;
                zone.crowd.toward(id, zone.crowd.nearest_part(other, zone.crowd.target(id)))
            }
        };
        self.world.zone.crowd[id].facing = facing;
        Ok(())
    }

    fn set_tile(
        &mut self,
        layer: &str,
        cell: Cell,
        tile: Option<NamedTile>,
        location: &SourceLocation,
    ) -> Result<()> {
        let World { zone, story, .. } = &mut *self.world;
        let layer = zone.find_tile_layer(layer, location)?;
        zone.expect_cell(cell, location)?;
        let Some(NamedTile { tileset: name, id }) = tile else {
            return loading::set_tile(zone, layer, cell, None, story, self.assets).map(drop);
        };
        let tile = TileRef { tileset: zone.palette.number_of(&name, location)?, id };
        if loading::set_tile(zone, layer, cell, Some(tile), story, self.assets)? {
            Ok(())
        } else {
            Err(location.problem(format!("tileset {name:?} has no tile {id}")))
        }
    }

    fn set_sprite(&mut self, number: usize, sprite: GamePath) -> Result<()> {
        self.assets.sheet(&sprite, self.world.zone.map.projection.character_width())?;
        if number == HERO_CHARACTER {
            self.world.set_hero_sprite(sprite);
        } else {
            self.world.zone.characters[number].changes.sprite = Some(sprite);
            self.world.zone.characters.request_sprite(number);
        }
        Ok(())
    }

    fn add_npc(
        &mut self,
        name: &str,
        cell: Cell,
        level: Option<u8>,
        added: AddedNpc,
        location: &SourceLocation,
    ) -> Result<()> {
        if name.is_empty() || name.eq_ignore_ascii_case("hero") {
            return Err(location.problem(format!("an NPC cannot be called {name:?}")));
        }
        self.world.zone.expect_cell(cell, location)?;
        limits::NPCS.check(self.world.zone.crowd.len(), location)?;
        let zone = &self.world.zone;
        let position = match level {
            Some(level) => zone.topology.position_on(cell, level),
            None => zone.terrain.position_for(cell, self.world.hero_position().level),
        };
        self.world.followers().forget(name);
        self.world.spawner().add_npc(
            name,
            position,
            NpcChanges { added: Some(added), ..NpcChanges::default() },
        );
        Ok(())
    }
}

impl From<Option<Var>> for Reply {
    fn from(value: Option<Var>) -> Self {
        match value {
            None => Self::Nothing,
            Some(Var::Bool(value)) => Self::Bool(value),
            Some(Var::Number(value)) => Self::Number(value),
            Some(Var::Text(value)) => Self::Text(value),
            Some(table @ Var::Table(_)) => Self::Table(table),
        }
    }
}
