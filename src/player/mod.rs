//! The one host of a game. The window, `replay`, `bench` and other people's programs all go through it.

mod loading;
mod marks;
mod menu_actions;
mod menu_pages;
mod options;
mod recorder;
mod replay;
mod saving;
mod slot_folder;
mod slot_writer;
mod slots;
#[cfg(test)]
mod tests;
mod transfer;

pub use self::options::{Options, Preferences};
pub use self::replay::Replay;
pub use self::slots::Saves;

use self::menu_pages::Pages;
use self::recorder::Recorder;
use self::slots::Slots;
use crate::load::{
    Archive, Assets, DEMO, GAME_FILE, Overrides, Sound, SoundFiles, Source, StatedNames, Text, Word,
};
use crate::map::{Direction, Flag, GamePath, SourceLocation, WarpTarget, snap, unpremultiply};
use crate::sim::save::{Ending, Reply};
use crate::sim::tasks::command::Command;
use crate::sim::ui::menu::Page;
use crate::sim::world::zone::{HERO, WANDERERS};
use crate::sim::{
    CallId, Effect, FreshFiles, Game, Input, Key, Moment, ReloadRequest, Save, Setup, State,
    Ticker, Unsaved, Var, script,
};
use anyhow::Result;
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

/// A program that never takes its effects has the sounds and prints among them dropped past this many.
const MOST_WAITING_EFFECTS: usize = 1 << 16;

/// An NPC that is on the map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Npc<'a> {
    /// The name of its object, or the one that `add_npc` gave it.
    pub name: Cow<'a, str>,
    /// The column and row that it stands on, or is leaving.
    pub cell: [i32; 2],
    /// The way that it faces.
    pub facing: Direction,
    /// The level that it is on.
    pub level: u8,
}

/// The message that the game is waiting on, in the language in use.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Message<'a> {
    /// All of its text.
    pub text: &'a str,
    /// Who says it.
    pub speaker: Option<&'a str>,
    /// The file of their picture, for [`Player::read_file`].
    pub portrait: Option<&'a str>,
    /// Its choices, if it has any. [`Input::Pick`] picks one.
    pub choices: &'a [String],
    /// The choice that the up and down keys have come to, and that confirm would pick.
    pub cursor: usize,
    /// If it asks for a line of text, what has been [typed](Input::Type) so far.
    pub answer: Option<&'a str>,
}

/// Where on a map a [warp](Player::warp) leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination<'a> {
    /// The map's start.
    Start,
    /// This column and row.
    Cell([i32; 2]),
    /// The object with this name.
    Object(&'a str),
}

/// A game in progress, with its files, its save slots and the player's preferences.
///
/// It needs no GPU and no window. The same calls on the same files always give the same game.
pub struct Player {
    pub(crate) game: Game,
    assets: Assets,
    slots: Slots,
    preferences: Preferences,
    /// What each key is bound to, as the menu is to show it.
    key_labels: Vec<String>,
    seed: u64,
    /// The save that it began from, for a recording.
    first_save: Option<String>,
    ticker: Ticker,
    recorder: Option<Recorder>,
    writer: slot_writer::SlotWriter,
    pending: Option<saving::Pending>,
    /// What the player is being asked about.
    import: transfer::Import,
    waiting: Option<loading::Waiting>,
    reloading: Option<JoinHandle<FreshFiles>>,
}

impl Player {
    // Beginning

    /// Begins the game at `path`: a game's folder, its `game.toml`, a pack or a bare map.
    ///
    /// # Errors
    ///
    /// If the game or its first map cannot be read. The error names the file and the cause.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(path, Options::default())
    }

    /// The same with other options than the usual ones.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open), and if the save in `options` is another game's.
    pub fn open_with(path: impl AsRef<Path>, options: Options) -> Result<Self> {
        let (source, entry) = Source::open(path.as_ref())?;
        Self::new(source, entry, options)
    }

    /// Begins one of the [starts](Archive::starts) of files that are in memory.
    ///
    /// # Errors
    ///
    /// As for [`open_with`](Self::open_with).
    pub fn open_archive(archive: &Archive, start: &str, options: Options) -> Result<Self> {
        let (source, entry) = archive.source(start)?;
        Self::new(source, entry, options)
    }

    /// Begins the demo that is built into the library.
    ///
    /// # Errors
    ///
    /// If the save in `options` is another game's.
    pub fn demo(options: Options) -> Result<Self> {
        Self::new(Source::BuiltIn(&DEMO), GamePath::new(GAME_FILE), options)
    }

    pub(crate) fn new(source: Source, entry: GamePath, options: Options) -> Result<Self> {
        let Options {
            seed,
            wanderers,
            movement,
            walls,
            above,
            at,
            preferences,
            saves,
            save,
            hero,
            built_in_windows,
            script_calls,
            title_screen,
            background_loading,
        } = options;
        if let Some(name) = script::unusable_name(&script_calls) {
            anyhow::bail!(
                "a script call cannot be called {name:?}: that is no name in Luau, or scripts already have it"
            );
        }
        let language = preferences.language.clone();
        let first_save = save.as_ref().map(Save::to_text);
        let setup = Setup {
            seed,
            wanderers,
            movement,
            language,
            has_hero: hero,
            has_windows: built_in_windows,
            host_calls: script_calls,
            offers_title: title_screen,
            has_threads: background_loading,
            save,
        };
        let mut assets = Assets::new(source);
        assets.overrides = Overrides { names: StatedNames { walls, above }, at };
        let game = Game::new(entry, setup, &mut assets)?;
        marks::warn_of_bad_overrides(&game, &mut assets);
        let slots = Slots::open(saves, &game, &mut assets);
        let mut player = Self {
            game,
            assets,
            slots,
            preferences,
            key_labels: Vec::new(),
            seed,
            ticker: Ticker::default(),
            first_save,
            recorder: None,
            writer: Default::default(),
            pending: None,
            import: Vec::new(),
            waiting: None,
            reloading: None,
        };
        menu_actions::point_at_continue(&mut player);
        player.fill_menu();
        Ok(player)
    }

    // Input and time

    /// Takes input, which the next tick acts on.
    pub fn input(&mut self, input: Input) {
        if let Some(waiting) = &mut self.waiting {
            return waiting.input.push(input);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.input(input);
        }
        self.game.input(input);
        if input == Input::Close {
            self.fill_menu();
        }
    }

    /// Puts a key down. The press counts once, however soon it is released.
    pub fn press(&mut self, key: Key) {
        self.input(Input::Press(key));
    }

    /// Lets a key go.
    pub fn release(&mut self, key: Key) {
        self.input(Input::Release(key));
    }

    /// Sends the hero to the cell at this column and row, as a click there does.
    pub fn click(&mut self, cell: [i32; 2]) {
        self.input(Input::Click(cell));
    }

    /// The keys that are down, the oldest first.
    pub fn held_keys(&self) -> &[Key] {
        self.game.ui.keys.held()
    }

    /// Lets `time` pass. The game runs in ticks of 1/120 s, and what is left over is kept.
    pub fn advance(&mut self, time: Duration) {
        for _ in 0..self.due_ticks(time.as_secs_f64()) {
            self.tick();
        }
    }

    /// The first half of [`advance`](Self::advance): lets `seconds` pass, and says how many times
    /// to call [`tick`](Self::tick). A program that falls behind may call it fewer times.
    pub fn due_ticks(&mut self, seconds: f64) -> u32 {
        self.ticker.advance(seconds)
    }

    /// Runs one tick of the game, or of the menu while that is open.
    /// While the game [is loading](Self::is_loading), it only looks whether it still is.
    pub fn tick(&mut self) {
        if loading::is_ready(self) {
            self.run_tick();
        }
    }

    /// Whether the game is waiting for files. That takes [`Options::background_loading`].
    pub fn is_loading(&self) -> bool {
        self.waiting.is_some()
    }

    /// How far that has come, from 0 to 1, once it has lasted long enough to be worth showing.
    pub fn loading_progress(&self) -> Option<f32> {
        self.waiting.as_ref()?.shown_progress()
    }

    fn run_tick(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.tick();
        }
        if self.game.effects.len() > MOST_WAITING_EFFECTS {
            self.game
                .effects
                .retain(|effect| !matches!(effect, Effect::Sound(_) | Effect::Print(_)));
        }
        if self.game.ui.menu.is_none() {
            self.game.tick(&mut self.assets);
            saving::serve(self);
            if self.game.ui.menu.is_some() {
                self.fill_menu();
            }
        } else if !self.game.ui.has_windows {
            // The game is over, and what comes next is up to the program.
            self.game.ui.keys.forget_presses();
        } else if menu_actions::steer(self) {
            self.fill_menu();
        }
    }

    // What the game asks for

    /// All that the game has told or asked since the last call, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects = std::mem::take(&mut self.game.effects);
        if effects.iter().any(|effect| matches!(effect, Effect::Call(_))) {
            // A load, a reload or a warp may have ended the script that made one.
            let awaited: FxHashSet<CallId> = self.game.tasks.awaited_calls().collect();
            effects.retain(
                |effect| !matches!(effect, Effect::Call(call) if !awaited.contains(&call.id)),
            );
        }
        effects
    }

    /// Takes only the [`Effect::Message`]s: the texts that have been shown.
    pub fn take_messages(&mut self) -> Vec<String> {
        let mut messages = Vec::new();
        for effect in self.take_effects() {
            match effect {
                Effect::Message(text) => messages.push(text),
                other => self.game.effects.push(other),
            }
        }
        messages
    }

    /// Gives the result of an [`Effect::Call`], and lets its script go on in the next tick. An answer
    /// may come any number of ticks later. If the script has ended meanwhile, nothing happens.
    ///
    /// # Errors
    ///
    /// If `result` is not [plain data](Var), such as a number that is not finite.
    pub fn answer(&mut self, call: CallId, result: Option<Var>) -> Result<()> {
        expect_plain(result.as_ref())?;
        self.game.tasks.answer(call, result.into());
        Ok(())
    }

    /// Whether a script is still waiting for the answer to `call`.
    pub fn is_awaited(&self, call: CallId) -> bool {
        self.game.tasks.awaited_calls().any(|awaited| awaited == call)
    }

    /// What has gone wrong since the last call without stopping the game, such as a script's error.
    pub fn take_warnings(&mut self) -> Vec<String> {
        let mut warnings = Vec::new();
        for problem in self.assets.take_warnings() {
            warnings.push(problem.to_string());
        }
        warnings
    }

    /// Whether any script has stopped with an error.
    pub fn has_script_failed(&self) -> bool {
        self.game.scripts.has_failed
    }

    /// The file of the music that should now be looping.
    pub fn music(&self) -> Option<&str> {
        let title = self.game.config.title_screen.as_ref().filter(|_| self.game.ui.shows_title());
        title.map_or(&self.game.world.music, |title| &title.music).as_ref().map(GamePath::as_str)
    }

    /// What opens the game's sounds, for a thread that plays them.
    pub fn sound_files(&self) -> SoundFiles {
        SoundFiles(self.assets.source.clone())
    }

    /// Opens the file that [`music`](Self::music) or an [`Effect::Sound`] names, from the game's
    /// folder or its pack. One that cannot be played gives a warning.
    pub fn open_sound(&mut self, file: &str) -> Option<Sound> {
        let sound = self.assets.sound(&GamePath::new(file));
        sound.map_err(|problem| self.assets.warn(problem)).ok()
    }

    // The world

    /// What has the player's attention.
    pub fn state(&self) -> State {
        self.game.state()
    }

    /// The message that is open. The confirm key closes it.
    pub fn message(&self) -> Option<Message<'_>> {
        let message = self.game.ui.message.as_ref()?;
        let dialogue = &message.plain;
        Some(Message {
            text: &dialogue.text,
            speaker: dialogue.voice.speaker.as_deref(),
            portrait: dialogue.voice.portrait.as_ref().map(GamePath::as_str),
            choices: &dialogue.choices,
            cursor: message.cursor.row(),
            answer: message.prompt.as_ref().map(|prompt| prompt.text.as_str()),
        })
    }

    /// Whether the keyboard should now [type](Input::Type) letters, and not press the game's keys.
    pub fn wants_text(&self) -> bool {
        self.game.prompt().is_some()
    }

    /// Shows what an input method is composing, after the answer so far.
    pub fn set_composition(&mut self, text: &str) {
        text.clone_into(&mut self.game.ui.composition);
    }

    /// Whether the game is over because a script has called `end_game`, and not because of a pit or `lose_game`.
    pub fn has_won(&self) -> bool {
        self.game.ui.ending() == Some(Ending::Won)
    }

    /// The name of the current map's file.
    pub fn map(&self) -> &str {
        self.game.world.zone.path.name()
    }

    /// The path of that file from the game's folder, as [`warp`](Self::warp) takes it.
    pub fn map_path(&self) -> &str {
        self.game.world.zone.path.as_str()
    }

    /// One line on what was taken for walls, roofs and the start, if this is a map with no `game.toml`.
    /// Ask before the first tick.
    pub fn guesses(&self) -> Option<String> {
        self.game.config.is_bare.then(|| marks::summary(&self.game, &self.assets))
    }

    /// How many columns and rows the current map has.
    pub fn map_size(&self) -> [u32; 2] {
        self.game.world.zone.map.bounds.size().to_u32().to_array()
    }

    /// How many pixels of the map's art one cell is wide and tall.
    pub fn cell_size(&self) -> [u32; 2] {
        self.game.world.zone.map.projection.size.0.to_u32().to_array()
    }

    /// The column and row that the hero stands on, or is leaving.
    pub fn hero_cell(&self) -> [i32; 2] {
        self.game.world.hero_position().cell.to_array()
    }

    /// The level that the hero is on. The ground is 0.
    pub fn hero_level(&self) -> u8 {
        self.game.world.hero_position().level
    }

    /// The top left pixel of the cell-sized box that the hero is in, after the last tick.
    pub fn hero_pixel(&self) -> [i32; 2] {
        snap(self.game.world.corner_of(HERO, self.game.moment(0.0))).to_array()
    }

    /// The way that the hero faces.
    pub fn hero_facing(&self) -> Direction {
        self.game.world.zone.crowd[HERO].facing.direction()
    }

    /// The NPCs that are on the map. Those of [`Options::wanderers`] are called `wanderer 1` and so on.
    pub fn npcs(&self) -> impl Iterator<Item = Npc<'_>> {
        let zone = &self.game.world.zone;
        let mut wanderers = 0;
        zone.crowd.npcs().map(move |(id, actor)| {
            let mut name = Cow::from(&zone.character(id).name);
            if actor.character as usize == WANDERERS {
                wanderers += 1;
                name = format!("{name} {wanderers}").into();
            }
            Npc {
                name,
                cell: actor.cell.to_array(),
                facing: actor.facing.direction(),
                level: actor.levels.own(),
            }
        })
    }

    /// How many steps the NPCs of this map have taken since the hero came.
    pub fn npc_steps(&self) -> u64 {
        self.game.world.zone.crowd.steps
    }

    /// A custom property of the current map, as text. A custom property is any that chipwalk does not
    /// itself define. Names are found in any letter case, and classes and templates count.
    pub fn map_property(&self, name: &str) -> Option<&str> {
        self.game.world.zone.map.custom.get(name)
    }

    /// A custom property of the object or NPC that a script knows as `object`: by its name, or else
    /// by `#` and its id. For an NPC with several pages, it is that of the page that applies.
    pub fn object_property(&self, object: &str, name: &str) -> Option<&str> {
        self.game.world.zone.find_object(object)?.traits.custom.get(name)
    }

    /// A custom property of the topmost object, tile or tile's layer on a cell that has it.
    pub fn cell_property(&self, cell: [i32; 2], name: &str) -> Option<&str> {
        let zone = &self.game.world.zone;
        zone.traits_at(zone.topology.position(cell.into()))
            .find_map(|traits| traits.custom.get(name))
    }

    /// Starts a warp, as a door does. The hero arrives once the screen has faded, 0.15 s later.
    /// `map` is a path from the game's folder. With none, the hero stays on this map.
    ///
    /// # Errors
    ///
    /// If the map cannot be read, the place is not on this map, or the hero is held by a cutscene, a
    /// message or the menu. A place that another map lacks gives a warning, and leads to its start.
    pub fn warp(&mut self, map: Option<&str>, to: Destination) -> Result<()> {
        let target = match to {
            Destination::Start => None,
            Destination::Cell(cell) => Some(WarpTarget::Cell(cell.into())),
            Destination::Object(name) => Some(WarpTarget::Named(name.to_owned())),
        };
        let map = map.map(|map| self.game.entry.resolve(map));
        self.command(Command::Warp(map, target)).map(drop)
    }

    /// After a fall into a pit, puts the hero back where it came onto the map.
    pub fn retry(&mut self) {
        if self.game.ui.ending() == Some(Ending::Lost) {
            self.game.retry();
        }
    }

    /// Begins a new game.
    ///
    /// # Errors
    ///
    /// If the first map cannot be read any more.
    pub fn restart(&mut self) -> Result<()> {
        self.game.restart(&mut self.assets)?;
        self.fill_menu();
        Ok(())
    }

    // The story

    /// Whether a flag is set.
    pub fn flag(&self, name: &str) -> bool {
        self.game.world.story.flags.contains(name)
    }

    /// The flags that are set, in the order of their names.
    pub fn flags(&self) -> impl Iterator<Item = &str> {
        self.game.world.story.flags.iter().map(String::as_str)
    }

    /// How many of an item the hero has.
    pub fn count(&self, item: &str) -> u32 {
        self.game.world.story.count(item)
    }

    /// The hero's items with the count of each, in the order of their names.
    pub fn items(&self) -> impl Iterator<Item = (&str, u32)> {
        self.game.world.story.items.iter().map(|(item, &count)| (item.as_str(), count))
    }

    /// The value of a variable that `set_var` has set.
    pub fn var(&self, name: &str) -> Option<&Var> {
        self.game.world.story.vars.get(name)
    }

    /// Sets or clears a flag. What has it in its `if` comes or goes at once.
    ///
    /// # Errors
    ///
    /// If the game is at its limit of flags, items and variables.
    pub fn set_flag(&mut self, name: &str, on: bool) -> Result<()> {
        self.command(Command::SetFlag(Flag { name: name.to_owned(), on })).map(drop)
    }

    /// Sets a variable, or with no value removes it.
    ///
    /// # Errors
    ///
    /// As for [`set_flag`](Self::set_flag), and if a number is not finite.
    pub fn set_var(&mut self, name: &str, value: Option<Var>) -> Result<()> {
        expect_plain(value.as_ref())?;
        self.command(Command::SetVar(name.to_owned(), value)).map(drop)
    }

    /// Gives the hero items, with no message.
    ///
    /// # Errors
    ///
    /// As for [`set_flag`](Self::set_flag).
    pub fn give(&mut self, item: &str, count: u32) -> Result<()> {
        self.command(Command::Give(item.to_owned(), count)).map(drop)
    }

    /// Takes `count` of an item if the hero has as many, and says whether it has taken them.
    pub fn take(&mut self, item: &str, count: u32) -> bool {
        matches!(self.command(Command::Take(item.to_owned(), count)), Ok(Reply::Bool(true)))
    }

    // Saves and files

    /// The game as it now is, to [`load`](Self::load) later or to [write](Save::write) to a file.
    ///
    /// # Errors
    ///
    /// During a cutscene, since a save does not hold a script that is half done.
    pub fn save(&self) -> Result<Save> {
        Ok(self.game.save(&self.assets)?)
    }

    /// Goes on from `save`.
    ///
    /// # Errors
    ///
    /// If it is another game's, or its map is broken. The game then goes on as it was.
    pub fn load(&mut self, save: Save) -> Result<()> {
        self.game.load(save, &mut self.assets)?;
        self.fill_menu();
        Ok(())
    }

    /// The folder of this game's slots, unless they are in memory.
    pub fn save_folder(&self) -> Option<&Path> {
        if let Slots::Folder(folder, _) = &self.slots { Some(folder) } else { None }
    }

    /// All the slots as the text of one file, for [`import_saves`](Self::import_saves).
    pub fn export_saves(&mut self) -> String {
        transfer::export(self)
    }

    /// Puts such a file, or one save, in the slots. If that would replace any, the menu asks first.
    ///
    /// # Errors
    ///
    /// If the file, which is called `name`, is damaged or another game's. No slot then changes.
    pub fn import_saves(&mut self, name: &str, bytes: Vec<u8>) -> Result<()> {
        let location = SourceLocation::of(Path::new(name));
        let file = Text::new(location.clone(), bytes)
            .map_err(|_| location.problem("is not a file of saves"))?;
        transfer::import(self, &file)?;
        self.fill_menu();
        Ok(())
    }

    /// What quitting now would lose.
    pub fn unsaved(&self) -> Unsaved {
        self.game.unsaved()
    }

    /// Whether the question that [`Input::Close`] brings up is on the screen.
    pub fn is_asking_to_quit(&self) -> bool {
        self.game.ui.menu.as_ref().is_some_and(|menu| menu.page() == Page::AskQuit)
    }

    /// A checksum of all that a save holds. Two games with the same one are in the same state.
    pub fn hash(&self) -> String {
        self.game.snapshot().hash()
    }

    /// Reads the game's files again, keeping the hero, the flags and the items.
    ///
    /// # Errors
    ///
    /// If a file is broken. The game then goes on as it was.
    pub fn reload(&mut self) -> Result<()> {
        self.take_fresh(ReloadRequest::new(&self.game, &self.assets).read())
    }

    /// Starts a [`reload`](Self::reload) whose reading is done on another thread, while the game goes on.
    pub fn start_reload(&mut self) {
        let request = ReloadRequest::new(&self.game, &self.assets);
        self.reloading = Some(std::thread::spawn(|| request.read()));
    }

    /// Ends such a reload if its files have been read, and gives how it went.
    pub fn finish_reload(&mut self) -> Option<Result<()>> {
        let thread =
            self.reloading.take_if(|thread| thread.is_finished() && self.waiting.is_none())?;
        Some(
            self.take_fresh(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        )
    }

    fn take_fresh(
        &mut self,
        FreshFiles { assets: mut other, config, preloader }: FreshFiles,
    ) -> Result<()> {
        let reloaded =
            config.and_then(|config| self.game.reload(config, preloader, &mut other, &self.assets));
        if reloaded.is_ok() {
            std::mem::swap(&mut self.assets, &mut other);
            self.set_preferences(self.preferences.clone());
            if let Some(recorder) = &mut self.recorder {
                recorder.reload();
            }
        }
        // Whichever are kept, the files of both are worth watching: the mend may be in either.
        self.assets.touched.append(&mut other.touched);
        self.game.preloader.discard(other);
        Ok(reloaded?)
    }

    /// The bytes of one of the game's files, from its folder or its pack.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn read_file(&mut self, file: &str) -> Result<Vec<u8>> {
        Ok(self.assets.bytes(&GamePath::new(file))?.into_owned())
    }

    /// The files that the game has asked for so far, which are those to watch for a
    /// [`reload`](Self::reload). A [shipped](Self::is_shipped) game has none.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.files_since(0)
    }

    /// Those that have been added since [`files_version`](Self::files_version) gave `version`, with no reload in between.
    pub fn files_since(&self, version: usize) -> impl Iterator<Item = PathBuf> {
        let new = self.assets.touched.get_range(version..).into_iter().flatten();
        let pack = self.assets.source.pack().filter(|_| version == 0 && !self.is_shipped());
        new.filter_map(|path| self.assets.source.on_disk(path))
            .chain(pack.map(|pack| pack.file().to_owned()))
    }

    /// A number that grows whenever [`files`](Self::files) does, and costs nothing to ask for.
    pub fn files_version(&self) -> usize {
        self.assets.touched.len()
    }

    // Recording

    /// Starts to write down all input as a [`Replay`]. Call it before the first tick.
    pub fn start_recording(&mut self) {
        self.recorder = Some(Recorder::new(self));
    }

    /// The lines of the recording since the last call.
    pub fn take_recording(&mut self) -> String {
        self.recorder.as_mut().map(Recorder::take).unwrap_or_default()
    }

    /// Ends the recording on this very tick, and gives its last lines.
    pub fn stop_recording(&mut self) -> String {
        let Some(mut recorder) = self.recorder.take() else { return String::new() };
        recorder.stop(&self.hash());
        recorder.take()
    }

    // Settings and words

    /// The player's preferences, which the menu may change.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Changes the preferences, as the menu does.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.game.ui.language =
            self.game.config.words.choose_language(preferences.language.as_deref());
        self.preferences = preferences;
        self.fill_menu();
    }

    /// Sets what the menu shows beside each of [`Key::ALL`]: the names of the controls bound to it.
    pub fn set_key_labels(&mut self, labels: Vec<String>) {
        self.key_labels = labels;
        self.fill_menu();
    }

    /// The keys that do anything in this game, each with its name in the language in use.
    pub fn keys_in_use(&self) -> impl Iterator<Item = (Key, &str)> {
        let config = &self.game.config;
        let is_used = |key: &Key| match key.extra() {
            Some(extra) => config.keys.contains_key(&extra),
            None => *key != Key::Jump || config.can_jump,
        };
        Key::ALL
            .into_iter()
            .filter(is_used)
            .map(|key| (key, config.words.word(self.language(), key.word())))
    }

    /// The game's title, in the language in use.
    pub fn title(&self) -> &str {
        self.translate(&self.game.config.title)
    }

    /// Whether it is played from a pack that does not set `debug`, and so is to have none of the maker's keys.
    pub fn is_shipped(&self) -> bool {
        self.assets.source.pack().is_some() && !self.game.config.debug
    }

    /// Whether it is a map that was opened by itself, with no `game.toml`.
    pub fn is_bare_map(&self) -> bool {
        self.game.config.is_bare
    }

    /// The game's icon, if it has one: its width and height, and its rows of red, green, blue and alpha.
    pub fn icon(&self) -> Option<([u32; 2], Vec<u8>)> {
        let icon = self.game.config.icon.as_ref()?;
        Some((icon.size().to_u32().to_array(), icon.texels().flat_map(unpremultiply).collect()))
    }

    /// The width and height of the game's screen in the map's pixels, if it has a fixed `view`.
    pub fn view(&self) -> Option<[u32; 2]> {
        self.game.config.view.map(|view| view.to_u32().to_array())
    }

    /// The zoom that the game's settings ask for, if they do.
    pub fn game_zoom(&self) -> Option<f64> {
        self.game.config.zoom
    }

    /// The language in use: the player's if the game has it, and else the game's own.
    pub fn language(&self) -> &str {
        &self.game.ui.language
    }

    /// The codes of the game's languages, its own first.
    pub fn languages(&self) -> Vec<&str> {
        self.game.config.words.languages()
    }

    /// `text` in the language in use, or as it is if the game has no translation of it.
    pub fn translate<'a>(&'a self, text: &'a str) -> &'a str {
        self.game.config.words.translate(self.language(), text)
    }

    /// What to tell the player after an [`Effect::Rebind`], in the language in use.
    pub fn rebind_prompt(&self) -> &str {
        self.game.config.words.word(self.language(), Word::PressKey)
    }

    /// The time to draw, which lies between two ticks.
    pub(crate) fn moment(&self) -> Moment {
        self.game.moment(self.ticker.fraction())
    }

    fn command(&mut self, command: Command) -> Result<Reply> {
        let reply = self.game.command(command, &mut self.assets)?;
        self.fill_menu();
        Ok(reply)
    }

    /// Writes out the menu's open page, after anything on it may have changed.
    fn fill_menu(&mut self) {
        let Some(page) = self.game.ui.menu.as_ref().map(|menu| menu.page()) else { return };
        let title = Pages::of(self).title(page);
        let entries = Pages::of(self).entries(page);
        if let Some(menu) = &mut self.game.ui.menu {
            menu.fill(title, entries);
        }
    }
}

/// A save is JSON, which has only finite numbers.
fn expect_plain(value: Option<&Var>) -> Result<()> {
    anyhow::ensure!(
        value.is_none_or(|value| value.can_be_saved(0)),
        "the value holds what is not a finite number, a key that is a table, or too many tables in one another"
    );
    Ok(())
}
