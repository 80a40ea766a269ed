//! A game in progress, and the order in which its parts act in one tick.

use super::input::Press;
use super::loading::{ZoneLoader, report_losses};
use super::resume::{self, Resumption};
use super::save::{Ending, Reply, SavedMap};
use super::script::{Scripts, prefetch};
use super::tasks::command::Command;
use super::tasks::{Interpreter, Tasks};
use super::ui::Ui;
use super::ui::menu::Page;
use super::ui::prompt::Prompt;
use super::ui::widgets::Widgets;
use super::world::zone::HERO;
use super::world::{HeroControl, Party, World};
use super::{Input, Key, Moment, Preloader, Random, Save, Story, Streamer, Tick, Var};
use crate::load::{Assets, GameConfig, Movement, Result, Severity};
use crate::map::{GamePath, Heading, Position};
use crate::sim::ui::Writer;
use rand::SeedableRng;
use std::collections::BTreeSet;

/// How a game begins.
pub(crate) struct Setup {
    pub seed: u64,
    /// How many wanderers to add to the first map.
    pub wanderers: usize,
    pub movement: Option<Movement>,
    pub language: Option<String>,
    pub has_hero: bool,
    pub has_windows: bool,
    /// Whether to wait on the title screen, if the game has one.
    pub offers_title: bool,
    /// Whether maps are read on other threads.
    pub has_threads: bool,
    /// The names of the script calls that the host answers.
    pub host_calls: Vec<String>,
    /// Where to go on from, in place of the beginning.
    pub save: Option<Save>,
}

/// Something that the game tells the program that runs it, or asks of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// This text is now on the screen.
    Message(String),
    /// Play this file once.
    Sound(String),
    /// A script has called `print`.
    Print(String),
    /// The player has changed a preference in the menu.
    PreferencesChanged,
    /// Bind the next key or button that is pressed to this, or with no key restore all the usual ones.
    Rebind(Option<Key>),
    /// In a browser: offer what [`export_saves`](crate::Player::export_saves) gives as a download.
    ExportSaves,
    /// In a browser: have the player pick a file for [`import_saves`](crate::Player::import_saves).
    ImportSaves,
    /// In a browser: show the full [notices](crate::LICENSES).
    ShowLicenses,
    /// The player has chosen to quit.
    Quit,
    /// A script has made one of the [calls](crate::Options::script_calls) that the program has added.
    /// It waits until that is [answered](crate::Player::answer).
    Call(ScriptCall),
}

/// A script's call of a function of the program's own.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptCall {
    /// What to answer it by.
    pub id: CallId,
    /// The function's name.
    pub name: String,
    /// Its arguments, with `None` for `nil`.
    pub arguments: Vec<Option<Var>>,
}

/// Tells one [`ScriptCall`] from all the others of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallId(pub(super) u64);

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// The game is as it was saved, or a script has ended it.
    Nothing,
    /// Only where on the map the hero has walked to.
    Position,
    /// Flags, items, or anything else that lasts.
    Progress,
}

/// A game in progress. It owns no files: its host lends it the assets for each call that may need one.
pub(crate) struct Game {
    /// The file that the game was opened by.
    pub entry: GamePath,
    pub config: GameConfig,
    pub world: World,
    pub tasks: Tasks,
    pub scripts: Scripts,
    pub ui: Ui,
    pub preloader: Preloader,
    /// For the host to drain.
    pub effects: Vec<Effect>,
    /// How many wanderers a new game starts with.
    pub wanderers: usize,
}

impl Game {
    /// Begins the game that `entry` describes, or the bare map that it is.
    pub(crate) fn new(entry: GamePath, setup: Setup, assets: &mut Assets) -> Result<Self> {
        let config = assets.config(&entry)?;
        let movement = setup.movement.unwrap_or(config.movement);

        let mut preloader = Preloader::new(setup.has_threads);
        let (world, resumption) = match setup.save {
            Some(save) => {
                let (world, resumption) =
                    resume::restore(save, &config, movement, &mut preloader, assets)?;
                report_losses(&world.zone, assets);
                (world, Some(resumption))
            }
            None => (
                new_world(
                    &config,
                    movement,
                    Random::seed_from_u64(setup.seed),
                    &mut preloader,
                    assets,
                )?,
                None,
            ),
        };
        let mut game = Self {
            ui: Ui::new(config.words.choose_language(setup.language.as_deref()), setup.has_windows),
            entry,
            config,
            world,
            tasks: Tasks::default(),
            scripts: Scripts::new(setup.host_calls),
            preloader,
            effects: Vec::new(),
            wanderers: setup.wanderers,
        };
        if setup.has_threads {
            game.scripts.warm_up();
            let mut quiet = assets.fork();
            prefetch::for_scripts(game.config.scripts().cloned().collect(), &mut quiet);
            assets.join(quiet);
        }
        match resumption {
            Some(resumption) => {
                game.resume(resumption, assets);
                game.world.mark_saved();
            }
            None if setup.offers_title
                && setup.has_windows
                && game.config.title_screen.is_some() =>
            {
                game.populate(setup.has_hero, assets)?;
                game.ui.open_menu(Page::Title);
            }
            None => {
                game.populate(setup.has_hero, assets)?;
                game.start_map(assets);
            }
        }
        game.streamer(assets).read_scenery();
        Ok(game)
    }

    /// Runs one tick. The host runs the menu in its place while that is open.
    pub(crate) fn tick(&mut self, assets: &mut Assets) {
        self.streamer(assets).tick();
        self.scripts.begin_tick();
        self.tasks.begin_tick();
        self.ui.keys.tick();
        self.world.tick();
        self.ui.widgets.tick(self.world.now);
        let (tasks, game) = &mut self.split(assets);

        let mut hero = HeroControl::new(game.world);
        hero.finish_step();
        if !hero.events.is_empty() {
            tasks.react(hero.events, game);
        }

        let was_reading = game.ui.message.is_some();
        game.ui.steer_message(game.world.now);
        tasks.run_cutscenes(game);
        tasks.run_background(game);

        if tasks.holds_hero() || game.ui.has_focus() {
            // Presses outlast a message, which uses them, and a warp, but no other cutscene.
            if game.ui.message.is_none() && !tasks.is_warping() {
                game.ui.keys.forget_presses();
            }
        } else if !was_reading && !game.world.zone.crowd[HERO].is_moving() {
            steer_hero(tasks, game);
            tasks.run_cutscenes(game);
        }
        game.world.followers().tick();
        game.streamer().follow_hero();
        game.streamer().load_sprites();
    }

    /// Takes input, which the next tick acts on.
    pub(crate) fn input(&mut self, input: Input) {
        match input {
            Input::Press(key) => {
                if key != Key::Run {
                    self.world.party.motion.click = None;
                }
                self.ui.keys.press(key);
            }
            Input::Release(key) => self.ui.keys.release(key),
            Input::Close if !self.ui.has_windows => self.effects.push(Effect::Quit),
            Input::Close => self.ui.ask_to_quit(),
            Input::Type(letter) => self.ui.edit(Some(letter)),
            Input::Erase => self.ui.edit(None),
            Input::Point(row) => self.ui.point(row),
            Input::Pick(row) => self.ui.keys.tap(Press::Pick(row)),
            Input::Click(_) if self.ui.has_focus() || self.tasks.awaits_key() => {
                self.ui.keys.tap(Press::Key(Key::Confirm))
            }
            Input::Click(_) if self.tasks.holds_hero() => {}
            Input::Click(cell) => HeroControl::new(&mut self.world).click(cell.into()),
        }
    }

    /// Does for the host what a script's call would.
    pub(crate) fn command(&mut self, command: Command, assets: &mut Assets) -> Result<Reply> {
        let (tasks, game) = &mut self.split(assets);
        let reply = tasks.command(command, game);
        game.streamer().load_sprites();
        reply
    }

    pub(crate) fn writer(&self) -> Writer<'_> {
        Writer { config: &self.config, story: &self.world.story, language: &self.ui.language }
    }

    pub(crate) fn state(&self) -> State {
        if self.ui.ending().is_some() {
            State::GameOver
        } else if self.ui.menu.is_some() {
            State::Menu
        } else if self.ui.message.is_some() {
            State::Message
        } else {
            State::Playing
        }
    }

    pub(crate) fn unsaved(&self) -> Unsaved {
        if matches!(self.ui.ending(), Some(Ending::Won | Ending::Defeated)) {
            Unsaved::Nothing
        } else if self.world.since_save.has_progress {
            Unsaved::Progress
        } else if self.world.hero_position().cell != self.world.since_save.hero_cell {
            Unsaved::Position
        } else {
            Unsaved::Nothing
        }
    }

    /// The question that the player can answer now, if there is one.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        let message = self.ui.message.as_ref().filter(|_| self.ui.menu.is_none())?;
        message.prompt.as_ref().filter(|_| message.is_told(self.world.now))
    }

    pub(crate) fn holds_hero(&self) -> bool {
        self.tasks.holds_hero() || self.ui.has_focus()
    }

    /// Whether something that the player began has yet to play out.
    pub(crate) fn is_busy(&self) -> bool {
        let is_following_click = self.world.party.motion.click.is_some() && !self.holds_hero();
        let is_moving =
            self.world.is_player_walking() || is_following_click || self.tasks.is_warping();
        self.ui.keys.has_presses() || self.ui.menu.is_none() && is_moving
    }

    /// The time to draw, `fraction` of a tick after the last. The world waits under a menu.
    pub(crate) fn moment(&self, fraction: f64) -> Moment {
        Moment {
            tick: self.world.now,
            fraction: if self.ui.menu.is_some() { 0.0 } else { fraction },
        }
    }

    /// The lasting state, whether or not a cutscene is running.
    pub(crate) fn snapshot(&self) -> Save {
        resume::snapshot(&self.world, &self.config, self.tasks.saved_scripts(), &self.ui)
    }

    /// The game as it can be loaded. Half of a cutscene cannot be.
    pub(crate) fn save(&self, assets: &Assets) -> Result<Save> {
        if self.tasks.can_be_saved() {
            Ok(self.snapshot())
        } else {
            let map = assets.location(&self.world.zone.path);
            Err(map.problem("the game cannot be saved during a cutscene; let it end first"))
        }
    }

    /// Goes on from `save`. If that fails, the game is as it was.
    pub(crate) fn load(&mut self, save: Save, assets: &mut Assets) -> Result<()> {
        let (world, resumption) = resume::restore(
            save,
            &self.config,
            self.world.party.movement,
            &mut self.preloader,
            assets,
        )?;
        self.replace_world(world, assets);
        report_losses(&self.world.zone, assets);
        self.resume(resumption, assets);
        self.world.mark_saved();
        Ok(())
    }

    /// Starts the new game that has been waiting behind the title screen.
    pub(crate) fn leave_title(&mut self, assets: &mut Assets) {
        self.ui.menu = None;
        self.start_map(assets);
    }

    /// Whether the hero has come to a new map, and all that this set off has ended.
    pub(crate) fn is_autosave_due(&self) -> bool {
        self.world.since_save.has_new_map
            && self.config.autosaves
            && self.ui.has_windows
            && !self.holds_hero()
    }

    /// Begins a new game. If that fails, the game is as it was.
    pub(crate) fn restart(&mut self, assets: &mut Assets) -> Result<()> {
        let world = new_world(
            &self.config,
            self.world.party.movement,
            self.world.random.clone(),
            &mut self.preloader,
            assets,
        )?;
        self.replace_world(world, assets);
        self.populate(true, assets)?;
        self.start_map(assets);
        Ok(())
    }

    /// Closes the menu, and runs a script as the cutscene.
    pub(crate) fn run_from_menu(&mut self, script: &GamePath, this: String, assets: &mut Assets) {
        self.ui.menu = None;
        let (tasks, game) = &mut self.split(assets);
        tasks.start_script(script, this, game.assets.location(script));
        tasks.run_cutscenes(game);
        game.streamer().load_sprites();
    }

    /// Puts the hero back where it came onto the map, after a fall.
    pub(crate) fn retry(&mut self) {
        self.ui.menu = None;
        let entrance = self
            .world
            .zone
            .topology
            .position_on(self.world.party.entrance, self.world.party.entrance_level);
        self.world.place_hero(entrance, self.world.zone.crowd[HERO].facing);
        self.world.followers().gather();
    }

    /// Takes every file from `fresh`, and keeps the hero and the story. The problems that
    /// `known` has reported do not count. If any file has a new error, nothing changes.
    pub(crate) fn reload(
        &mut self,
        config: GameConfig,
        mut preloader: Preloader,
        fresh: &mut Assets,
        known: &Assets,
    ) -> Result<()> {
        let has_new_movement = config.movement != self.config.movement;
        let movement = if has_new_movement { config.movement } else { self.world.party.movement };
        for neighbour in self.world.neighbours.all() {
            if fresh.source.holds(&neighbour.zone.path) {
                preloader.read_now(&neighbour.zone.path, &self.world.story, fresh)?;
            }
        }
        // The game's `id` may be what was edited.
        let save = Save { game: None, ..self.snapshot() };
        let (mut world, resumption) =
            resume::restore(save, &config, movement, &mut preloader, fresh)?;
        fresh.expect(&resumption.map)?;
        let mut scripts = Scripts::default();
        scripts.prepare(&world.zone, fresh);
        let used = self.scripts.library.files().filter(|file| fresh.source.holds(file));
        for script in used.chain(config.scripts()).collect::<BTreeSet<_>>() {
            scripts.prepare_one(script, fresh);
        }
        for sprite in config.hero.iter().chain(&world.party.scripted_sprite) {
            fresh.sheet(sprite, world.zone.map.projection.character_width())?;
        }
        let mut reports = fresh.take_reports();
        known.drop_known(&mut reports);
        if let Some((_, error)) = reports.iter().find(|(severity, _)| *severity == Severity::Error)
        {
            return Err(error.clone());
        }
        fresh.renew(reports);

        let old = (
            std::mem::replace(&mut self.config, config),
            std::mem::replace(&mut self.preloader, preloader),
        );
        self.preloader.discard(old);
        self.scripts.library = scripts.library;
        let (tasks, game) = &mut self.split(fresh);
        tasks.leave_zone(game);
        world.since_save = self.world.since_save;
        if world.zone.map.music != self.world.zone.map.music {
            world.music.clone_from(&world.zone.map.music);
        }
        self.preloader.discard(std::mem::replace(&mut self.world, world));
        self.resume(resumption, fresh);
        Ok(())
    }

    /// The tasks, apart from all that they act on.
    fn split<'a>(&'a mut self, assets: &'a mut Assets) -> (&'a mut Tasks, Interpreter<'a>) {
        let Self { config, world, tasks, scripts, ui, effects, preloader, .. } = self;
        (tasks, Interpreter { config, world, ui, scripts, effects, preloader, assets })
    }

    fn streamer<'a>(&'a mut self, assets: &'a mut Assets) -> Streamer<'a> {
        Streamer { world: &mut self.world, preloader: &mut self.preloader, assets }
    }

    fn replace_world(&mut self, world: World, assets: &mut Assets) {
        let (tasks, game) = &mut self.split(assets);
        tasks.reset(game);
        self.ui.reset();
        self.preloader.discard(std::mem::replace(&mut self.world, world));
    }

    fn start_position(&self, assets: &Assets) -> Result<Position> {
        self.world.zone.locate(self.config.at.as_ref(), &assets.location(&self.entry))
    }

    /// Puts the hero and the wanderers on the first map.
    fn populate(&mut self, has_hero: bool, assets: &mut Assets) -> Result<()> {
        self.scripts.prepare(&self.world.zone, assets);
        if has_hero {
            self.world.place_hero(self.start_position(assets)?, Heading::Down);
        } else {
            self.world.zone.crowd[HERO].cell = self.world.zone.map.bounds.center();
        }
        let wanted = self.wanderers;
        let added = self.world.spawner().add_wanderers(wanted);
        if added < wanted {
            let message = format!("has room for only {added} of the {wanted} wanderers");
            assets.warn(assets.location(&self.world.zone.path).problem(message));
        }
        self.streamer(assets).begin();
        self.world.mark_saved();
        Ok(())
    }

    fn start_map(&mut self, assets: &mut Assets) {
        let (tasks, game) = &mut self.split(assets);
        tasks.start_map(game.world);
        tasks.run_cutscenes(game);
        game.streamer().load_sprites();
    }

    /// Takes up the rest of a save, in the world that it has made. A cutscene that is running goes on.
    fn resume(&mut self, resumption: Resumption, assets: &mut Assets) {
        self.scripts.prepare(&self.world.zone, assets);
        self.ui.widgets = Widgets::restore(resumption.widgets, assets);
        if self.world.zone.path == resumption.map {
            let (tasks, game) = &mut self.split(assets);
            for script in resumption.scripts {
                if let Err(problem) = tasks.start_in_background(script, game) {
                    game.assets.warn(problem);
                }
            }
            game.streamer().load_sprites();
        } else {
            // The hero's map is gone, so the hero arrives on the first, as in a new game.
            let start = self.start_position(assets);
            let start = assets.or_report(start).unwrap_or_else(|| self.world.zone.start());
            self.world.place_hero(start, resumption.facing);
            self.world.followers().gather();
            self.start_map(assets);
        }
        if let Some(ending) = resumption.ending {
            self.ui.show_ending(ending);
        }
    }
}

/// The world of a new game, with nobody but its NPCs on its first map.
fn new_world(
    config: &GameConfig,
    movement: Movement,
    mut random: Random,
    preloader: &mut Preloader,
    assets: &mut Assets,
) -> Result<World> {
    let mut loader = ZoneLoader {
        assets,
        preloader,
        story: &Story::default(),
        random: &mut random,
        now: Tick(0),
    };
    let (zone, _) = loader.open(&config.start, SavedMap::default())?;
    Ok(World::new(zone, Party::new(config, movement), random))
}

/// Gives the next press to the menu, to a script or to the hero, who is standing still.
fn steer_hero(tasks: &mut Tasks, game: &mut Interpreter) {
    if game.world.has_diagonal_steps() && game.ui.keys.gather_chord() {
        return;
    }
    let pressed = match game.ui.keys.take() {
        Some(Press::Key(key)) => Some(key),
        // The window that it was meant for has closed.
        Some(Press::Pick(_)) | None => None,
    };
    let mut hero = HeroControl::new(game.world);
    hero.steer(pressed, &game.ui.keys);
    if !hero.events.is_empty() {
        tasks.react(hero.events, game);
    }
    if pressed == Some(Key::Cancel) {
        game.ui.open_menu(Page::Main);
    }
    if let Some(script) =
        pressed.and_then(Key::extra).and_then(|extra| game.config.keys.get(&extra))
    {
        tasks.start_script(script, String::new(), game.assets.location(script));
    }
}
