//! The game: input in, next state out. It knows no GPU, no window and no clock.

mod command;
mod events;
mod free;
mod hero;
mod input;
mod loading;
mod menu;
pub(crate) mod message;
mod move_order;
mod reload;
mod replay;
mod report;
mod resume;
pub(crate) mod save;
mod screen_effects;
pub(crate) mod script;
mod slots;
mod storage;
mod story;
mod task;
#[cfg(test)]
mod tests;
mod time;
mod travel;
pub(crate) mod zone;

pub(crate) use self::input::Input;
pub use self::input::Key;
pub(crate) use self::menu::{Menu, Preferences};
pub(crate) use self::replay::{RELOADED, Recorder, Replay};
pub(crate) use self::save::{Save, Var};
pub(crate) use self::slots::{SLOTS, Slots, slot_file};
pub(crate) use self::story::Story;
pub(crate) use self::time::*;

use self::input::Press;
use self::resume::Opened;
use self::save::{Ending, EventSource, SavedMap};
use self::storage::LeftMaps;
use self::task::{Task, TaskId, Wait};
use self::zone::{HERO, PlacedEvent, Zone};
use crate::load::{Assets, GameConfig, Movement, Problem, Result, Source, Word};
use crate::map::{Cell, Direction, GamePath, Pixel, Point};
use rand::SeedableRng;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// A generator whose numbers are the same on every machine.
pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

/// What the player chooses before a game begins.
#[derive(Default)]
pub(crate) struct Setup {
    pub seed: u64,
    /// How many wanderers to add to the first map.
    pub npcs: usize,
    pub movement: Option<Movement>,
    pub preferences: Preferences,
    pub slots: Slots,
    /// Leaves the hero off the map, as `bench` does.
    pub no_hero: bool,
    /// Where to go on from, in place of the beginning.
    pub save: Option<Save>,
}

/// What the game asks of whoever runs it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// This text is now on the screen.
    Said(String),
    Sound(GamePath),
    Print(String),
    /// The preferences have changed.
    Preferences,
    /// Bind the next key or button to this, or with no key restore all the usual ones.
    Rebind(Option<Key>),
    Quit,
}

impl Effect {
    pub(crate) fn into_said(self) -> Option<String> {
        if let Self::Said(text) = self { Some(text) } else { None }
    }
}

/// What has the player's attention.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// The map, in play or in a cutscene.
    Playing,
    /// A message.
    Message,
    /// The menu, while the world waits.
    Menu,
    /// The screen that follows a pit or an ending.
    GameOver,
}

/// What quitting now would lose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unsaved {
    Nothing,
    /// Only where on the map the hero has walked to.
    Position,
    Progress,
}

/// A game in progress.
pub(crate) struct Game {
    pub config: GameConfig,
    pub assets: Assets,
    pub zone: Zone,
    pub story: Story,
    pub now: Tick,
    pub keys: input::Keys,
    pub hero: hero::Hero,
    pub message: Option<message::Message>,
    pub menu: Option<Menu>,
    pub screen: screen_effects::ScreenEffects,
    pub music: Option<GamePath>,
    pub preferences: Preferences,
    pub slots: Slots,
    /// What each key is bound to, as the menu is to show it.
    pub bindings: Vec<String>,
    /// For the host to drain.
    pub effects: Vec<Effect>,
    /// How many times the zone has been replaced.
    pub visits: u64,
    /// The file that the game was opened by.
    pub entry: GamePath,
    seed: u64,
    wanderers: usize,
    movement: Movement,
    random: Random,
    left_maps: LeftMaps,
    neighbours: travel::Neighbours,
    pub scripts: script::Scripts,
    /// The event that holds the hero, those waiting their turn, and the scripts beside play.
    cutscene: Option<Task>,
    queued: VecDeque<Vec<PlacedEvent>>,
    background: VecDeque<Task>,
    /// The `background_key` of each of those scripts.
    running: FxHashSet<(EventSource, GamePath)>,
    last_task: TaskId,
    /// How the last message was closed, until its task has heard.
    answer: Option<command::Reply>,
    search_budget: u32,
    /// Whether anything that lasts has changed since the last save, and where the hero then was.
    has_progress: bool,
    saved_cell: Cell,
}

impl Game {
    /// Begins the game that `entry` of `source` describes, or the bare map that it is.
    pub(crate) fn new(source: Source, entry: GamePath, setup: Setup) -> Result<Self> {
        let mut assets = Assets::new(source);
        let config = assets.config(&entry)?;
        let (zone, random, progress) = match setup.save {
            Some(save) => {
                let Opened { zone, random, progress } = Opened::new(save, &config, &mut assets)?;
                loading::report_losses(&zone, &mut assets);
                (zone, random, Some(progress))
            }
            None => {
                let mut random = Random::seed_from_u64(setup.seed);
                (first_zone(&config, &mut assets, &mut random)?, random, None)
            }
        };
        let mut game = Self {
            zone,
            movement: setup.movement.unwrap_or(config.movement),
            config,
            assets,
            story: Story::default(),
            now: Tick(0),
            keys: Default::default(),
            hero: Default::default(),
            message: None,
            menu: None,
            screen: Default::default(),
            music: None,
            preferences: setup.preferences,
            slots: setup.slots,
            bindings: Vec::new(),
            effects: Vec::new(),
            visits: 0,
            entry,
            seed: setup.seed,
            wanderers: setup.npcs,
            random,
            left_maps: LeftMaps::default(),
            neighbours: Default::default(),
            scripts: Default::default(),
            cutscene: None,
            queued: VecDeque::new(),
            background: VecDeque::new(),
            running: FxHashSet::default(),
            last_task: TaskId::default(),
            answer: None,
            search_budget: 0,
            has_progress: false,
            saved_cell: Cell::zero(),
        };
        match progress {
            Some(progress) => {
                game.resume(progress);
                game.mark_saved();
            }
            None => game.begin(!setup.no_hero)?,
        }
        Ok(game)
    }

    /// Runs one tick.
    pub(crate) fn tick(&mut self) {
        if self.menu.is_some() {
            return self.steer_menu();
        }
        self.now = self.now + Tick(1);
        self.scripts.begin_tick();
        self.search_budget = move_order::SEARCH_BUDGET;
        zone::Ai::new(&mut self.zone, self.now, &mut self.random).tick();
        self.finish_step();
        let was_reading = self.message.is_some();
        if was_reading {
            self.steer_message();
        }
        self.run_cutscenes();
        self.run_background();
        if self.holds_hero() {
            // Presses outlast a message, which uses them, and a warp, but no other cutscene.
            if self.message.is_none() && !self.is_warping() {
                self.keys.forget_presses();
            }
        } else if !was_reading && !self.zone.crowd[HERO].is_moving() {
            self.steer_hero();
            self.run_cutscenes();
        }
    }

    /// Takes input, which the next tick acts on.
    pub(crate) fn input(&mut self, input: Input) {
        match input {
            Input::Press(key) => {
                self.hero.click.take_if(|_| key != Key::Run);
                self.keys.press(key);
            }
            Input::Release(key) => self.keys.release(key),
            Input::Click(_) if self.message.is_some() || self.menu.is_some() => {
                self.keys.tap(Press::Key(Key::Confirm))
            }
            Input::Close => self.ask_to_quit(),
            Input::Pick(row) => self.keys.tap(Press::Pick(row)),
            Input::Click(_) if self.holds_hero() => {}
            Input::Click(cell) => self.click(self.zone.topology.position(cell)),
        }
    }

    /// What has gone wrong since the last call, without stopping the game.
    pub(crate) fn take_warnings(&mut self) -> impl Iterator<Item = Problem> + use<> {
        self.assets.take_warnings()
    }

    pub(crate) fn state(&self) -> State {
        match &self.menu {
            Some(menu) if menu.is_end() => State::GameOver,
            Some(_) => State::Menu,
            None if self.message.is_some() => State::Message,
            None => State::Playing,
        }
    }

    pub(crate) fn unsaved(&self) -> Unsaved {
        if self.menu.as_ref().and_then(Menu::ending) == Some(Ending::Won) {
            Unsaved::Nothing
        } else if self.has_progress {
            Unsaved::Progress
        } else if self.zone.crowd[HERO].cell != self.saved_cell {
            Unsaved::Position
        } else {
            Unsaved::Nothing
        }
    }

    fn mark_saved(&mut self) {
        self.has_progress = false;
        self.saved_cell = self.zone.crowd[HERO].cell;
    }

    /// Whether something that the player began has yet to play out.
    pub(crate) fn is_busy(&self) -> bool {
        let is_walking = !self.hero.led
            && (self.zone.crowd[HERO].is_moving() || self.hero.free_motion.is_easing(self.now));
        let is_bound = self.hero.click.is_some() && !self.holds_hero();
        self.keys.has_presses()
            || self.menu.is_none() && (is_walking || is_bound || self.is_warping())
    }

    /// The time to draw, `fraction` of a tick after the last. The world waits under a menu.
    pub(crate) fn moment(&self, fraction: f64) -> Moment {
        Moment { tick: self.now, fraction: if self.menu.is_some() { 0.0 } else { fraction } }
    }

    /// The top left corner of the cell-sized box that the hero is in.
    pub(crate) fn hero_corner(&self, at: Moment) -> Point {
        self.zone.crowd.corner(HERO, at, self.hero.free_motion.at(at))
    }

    /// The same to the nearest pixel, after the last tick.
    pub(crate) fn hero_pixel(&self) -> Pixel {
        crate::map::snap(self.hero_corner(self.moment(0.0)))
    }

    /// The language in use: the player's if the game has it, and else the game's own.
    pub(crate) fn language(&self) -> &str {
        let wanted = self.preferences.language.as_deref();
        wanted
            .filter(|&code| self.config.words.translations.contains_key(code))
            .unwrap_or(&self.config.words.original)
    }

    pub(crate) fn translate<'a>(&'a self, text: &'a str) -> &'a str {
        self.config.words.translate(self.language(), text)
    }

    pub(crate) fn word(&self, word: Word) -> &str {
        self.config.words.word(self.language(), word)
    }

    /// Puts the hero and the wanderers on the first map, and starts what waits for them.
    fn begin(&mut self, with_hero: bool) -> Result<()> {
        self.scripts.prepare(&self.zone, &mut self.assets);
        if with_hero {
            let start =
                self.zone.locate(self.config.at.as_ref(), &self.assets.location(&self.entry))?;
            self.place_hero(start.cell, Direction::Down, Default::default());
        } else {
            self.zone.crowd[HERO].cell = self.zone.map.bounds.center();
        }
        let count = self.wanderers;
        let added = self.spawner().add_wanderers(count);
        if added < count {
            let message = format!("has room for only {added} of the {count} wanderers");
            self.assets.warn(self.assets.location(&self.zone.path).problem(message));
        }
        self.mark_saved();
        self.start_map();
        self.run_cutscenes();
        Ok(())
    }

    fn restart(&mut self) -> Result<()> {
        let zone = first_zone(&self.config, &mut self.assets, &mut self.random)?;
        self.clear_stage();
        self.zone = zone;
        self.story = Story::default();
        self.now = Tick(0);
        self.left_maps = LeftMaps::default();
        self.visits += 1;
        self.begin(true)
    }

    /// Stops everything that is going on.
    fn clear_stage(&mut self) {
        if let Some(task) = self.cutscene.take() {
            self.end_task(task);
        }
        self.end_background();
        self.queued.clear();
        self.menu = None;
        self.screen = Default::default();
    }

    fn events(&self) -> zone::Events<'_> {
        self.zone.events(&self.story)
    }

    fn holds_hero(&self) -> bool {
        self.cutscene.is_some()
            || !self.queued.is_empty()
            || self.message.is_some()
            || self.menu.is_some()
    }

    fn is_warping(&self) -> bool {
        self.cutscene.as_ref().is_some_and(|task| matches!(task.wait, Wait::Dark(..)))
    }

    fn spawner(&mut self) -> zone::Spawner<'_> {
        zone::Spawner { zone: &mut self.zone, now: self.now, random: &mut self.random }
    }
}

fn first_zone(config: &GameConfig, host: &mut Assets, random: &mut Random) -> Result<Zone> {
    let mut loader = loading::ZoneLoader { host, story: &Story::default(), random, now: Tick(0) };
    Ok(loader.open(&config.start, SavedMap::default())?.0)
}
