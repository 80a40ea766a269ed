//! All that lasts of a game, as one line of JSON with a version and a checksum.

use super::free::overlapped;
use super::level::{Changes, HERO, Level, Memory, Pose};
use super::{Context, Game, Menu, Random, Speed, Story, Tick};
use crate::load::{Assets, Result, Text};
use crate::map::{Cell, GamePath};
use euclid::default::Vector2D;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

const FORMAT: &str = "chipwalk save";
const VERSION: u32 = 1;

/// The file around a save.
#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: String,
    version: u32,
    /// Of the bytes of `state`. A newer version may have neither.
    hash: Option<String>,
    #[serde(borrow)]
    state: Option<&'a RawValue>,
}

/// A game between two ticks, with no cutscene running.
#[derive(Serialize, Deserialize)]
pub(crate) struct Save {
    pub map: GamePath,
    pub tick: Tick,
    random: Random,
    hero: SavedHero,
    story: Story,
    maps: BTreeMap<GamePath, Memory>,
    music: Option<GamePath>,
    /// Whether the game was won, if it is over.
    ending: Option<bool>,
    /// The scripts running in the background and their `this`. They start again on loading.
    background: Vec<(GamePath, String)>,
}

#[derive(Serialize, Deserialize)]
struct SavedHero {
    pose: Pose,
    offset: Vector2D<i32>,
    entrance: Cell,
    #[serde(flatten)]
    changes: Changes,
}

fn hash(state: &str) -> String {
    format!("{:016x}", twox_hash::XxHash64::oneshot(0, state.as_bytes()))
}

impl Save {
    fn state(&self) -> Box<RawValue> {
        serde_json::value::to_raw_value(self).expect("a save has only text for keys")
    }

    pub(crate) fn hash(&self) -> String {
        hash(self.state().get())
    }

    pub(crate) fn to_text(&self) -> String {
        let state = self.state();
        let envelope = Envelope {
            format: FORMAT.into(),
            version: VERSION,
            hash: Some(hash(state.get())),
            state: Some(&state),
        };
        serde_json::to_string(&envelope).expect("a save has only text for keys") + "\n"
    }

    pub(crate) fn from_text(text: &Text) -> Result<Self> {
        let damaged = |why: &dyn std::fmt::Display| {
            text.place.problem(format!("is damaged, or not a save: {why}"))
        };
        let envelope: Envelope =
            serde_json::from_str(&text.body).map_err(|error| damaged(&error))?;
        if envelope.format != FORMAT {
            return Err(damaged(&"its format is another"));
        }
        if envelope.version > VERSION {
            let version = envelope.version;
            return Err(text
                .place
                .problem(format!("is a save of version {version}; it needs a newer chipwalk")));
        }
        let state =
            envelope.state.map(RawValue::get).filter(|state| Some(hash(state)) == envelope.hash);
        let save: Self =
            serde_json::from_str(state.ok_or_else(|| damaged(&"its checksum is wrong"))?)
                .map_err(|error| damaged(&error))?;
        // Half of all the ticks that there are is over 200 days of play.
        if save.tick.0 > u32::MAX / 2 { Err(damaged(&"its clock is wrong")) } else { Ok(save) }
    }
}

impl Game {
    /// The lasting state, whether or not a cutscene is running.
    pub(crate) fn snapshot(&self) -> Save {
        let mut maps = self.memories.clone();
        maps.insert(self.level.path.clone(), self.level.remember());
        let scripts = self.background.iter().filter_map(|task| task.script.as_ref());
        Save {
            map: self.level.path.clone(),
            tick: self.now,
            random: self.random.clone(),
            hero: SavedHero {
                // The script that began a step starts afresh on loading.
                pose: if self.hero.led {
                    self.level.pose(HERO).at_rest()
                } else {
                    self.level.pose(HERO)
                },
                offset: self.hero.drift.offset,
                entrance: self.hero.entrance,
                changes: self.level.cast[0].changes.clone(),
            },
            story: self.story.clone(),
            maps,
            music: self.music.clone(),
            ending: self.menu.as_ref().and_then(Menu::ending),
            background: scripts.map(|script| (script.path.clone(), script.this.clone())).collect(),
        }
    }

    /// The game as it can be loaded. Half of a cutscene cannot be.
    pub(crate) fn save(&self) -> Result<Save> {
        let is_between =
            self.queued.is_empty() && self.cutscene.as_ref().is_none_or(|task| task.is_spent());
        let refusal = || {
            self.assets
                .place(&self.level.path)
                .problem("the game cannot be saved during a cutscene; let it end first")
        };
        if is_between { Ok(self.snapshot()) } else { Err(refusal()) }
    }

    /// Goes on from `save`. If that fails, the game is as it was.
    pub(crate) fn load(&mut self, save: &Save) -> Result<()> {
        let mut random = self.random.clone();
        self.level = save.open(&mut self.assets, &self.rules.start, &mut random)?;
        self.random = random;
        self.clear_stage();
        self.resume(save);
        Ok(())
    }

    /// Takes up `save` on the level that it opened. A cutscene that is running goes on there.
    pub(super) fn resume(&mut self, save: &Save) {
        self.scripts.prepare(&self.level, &mut self.assets);
        let is_same_map = self.level.path == save.map;
        (self.now, self.story) = (save.tick, save.story.clone());
        self.memories.clone_from(&save.maps);
        self.memories.remove(&self.level.path);
        self.music = if is_same_map { save.music.clone() } else { self.level.map.music.clone() };
        self.visits += 1;

        let SavedHero { pose, offset, entrance, changes } = &save.hero;
        let cell =
            self.level.footing(*pose).filter(|_| is_same_map).unwrap_or_else(|| self.level.start());
        self.place_hero(cell, pose.1, changes.clone());
        if is_same_map && self.level.crowd[HERO].cell == pose.0 {
            self.hero.entrance =
                Some(*entrance).filter(|&at| self.level.map.bounds.contains(at)).unwrap_or(cell);
            let is_clear = |at: Cell| {
                at == cell
                    || self.admits(at) && !self.level.terrain.at(at).has(crate::map::Field::WALL)
            };
            let half = u32::from(Speed::CELL / 2);
            if offset.x.unsigned_abs().max(offset.y.unsigned_abs()) <= half
                && overlapped(cell, *offset).all(is_clear)
            {
                self.hero.drift.shift(&mut self.level.crowd, cell, *offset);
            }
            let (level, mut context) = self.split();
            level.recall_pose(HERO, *pose, &mut context);
        }
        save.ending.into_iter().for_each(|won| self.end(won));
        for (script, this) in save.background.iter().filter(|_| is_same_map) {
            if let Err(problem) = self.run_in_background(script, this) {
                self.assets.warn(problem);
            }
        }
    }
}

impl Save {
    /// Opens the save's map, or the game's `first` if that one is gone, and sets `random` as saved.
    pub(super) fn open(
        &self,
        assets: &mut Assets,
        first: &GamePath,
        random: &mut Random,
    ) -> Result<Level> {
        let path =
            match assets.expect(&self.map) {
                Ok(()) => &self.map,
                Err(problem) => {
                    assets.warn(problem.place.problem(format!(
                        "{}; the saved game goes on from {first}",
                        problem.message
                    )));
                    first
                }
            };
        random.clone_from(&self.random);
        let context = &mut Context { assets, story: &self.story, random, now: self.tick };
        Level::open(path, self.maps.get(path).unwrap_or(&Memory::default()), context)
    }
}
