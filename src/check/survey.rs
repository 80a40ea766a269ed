//! Follows a game from its first map through every warp, world and script.

use super::files::Use;
use super::names::Names;
use super::scripts::{ComputedName, NamedFile, Needs};
use super::spelling;
use super::string_set::StringSet;
use super::syntax::Syntax;
use super::texts::Texts;
use crate::load::{Assets, GameConfig, Problem, Severity, WorldFile, passed_over_layers};
use crate::map::{GamePath, Map, Role, SourceLocation, Traits, WarpTarget};
use crate::sim::Story;
use crate::sim::script::{self, Globals, Library};
use crate::sim::world::zone::Zone;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// A way onto a map, and where it is written.
pub(super) struct Entrance {
    pub target: Option<WarpTarget>,
    pub location: SourceLocation,
}

/// Whether the game is sure to use a thing, or only may.
#[derive(Clone, Copy, PartialEq)]
enum Certainty {
    Sure,
    Maybe,
}

/// All that has been found of a game so far. Its problems are reported to `assets`.
pub(super) struct Survey<'a> {
    pub assets: &'a mut Assets,
    pub config: &'a GameConfig,
    /// The maps that have been opened. One that is broken has no zone.
    pub zones: BTreeMap<GamePath, Option<Zone>>,
    pub entrances: BTreeMap<GamePath, Vec<Entrance>>,
    /// The maps that are part of a world, and those whose ground or ways in a script decides.
    pub joined: BTreeSet<GamePath>,
    pub uncertain: BTreeSet<GamePath>,
    pub names: Names,
    pub texts: Texts,
    pub computed: Vec<ComputedName>,
    /// The files that the game is sure to use.
    pub sure_files: BTreeSet<GamePath>,
    /// The worlds that it names, and so did not have to be searched for.
    pub named_worlds: BTreeSet<GamePath>,

    unopened: VecDeque<GamePath>,
    guesses: Vec<NamedFile>,
    /// The sounds that have been decoded.
    decoded: BTreeSet<GamePath>,
    library: Library,
    globals: OnceCell<Globals>,
    scripts: BTreeMap<GamePath, Rc<Needs>>,
    /// The scripts that have been followed, each with the map that it runs on.
    script_homes: BTreeSet<(GamePath, GamePath)>,
    /// The tilesets that scripts can set tiles from, and those of each map that have been followed.
    script_tilesets: StringSet,
    followed_tilesets: BTreeSet<(GamePath, usize)>,
}

impl<'a> Survey<'a> {
    /// Follows the game that has `config`, which were read from `entry`.
    pub(super) fn new(config: &'a GameConfig, entry: &GamePath, assets: &'a mut Assets) -> Self {
        let location = &assets.location(entry);
        let mut survey = Self {
            assets,
            config,
            zones: BTreeMap::new(),
            entrances: BTreeMap::new(),
            joined: BTreeSet::new(),
            uncertain: BTreeSet::new(),
            names: Names::default(),
            texts: Texts::default(),
            computed: Vec::new(),
            sure_files: BTreeSet::new(),
            named_worlds: BTreeSet::new(),
            unopened: VecDeque::new(),
            guesses: Vec::new(),
            decoded: BTreeSet::new(),
            library: Library::default(),
            globals: OnceCell::new(),
            scripts: BTreeMap::new(),
            script_homes: BTreeSet::new(),
            script_tilesets: StringSet::default(),
            followed_tilesets: BTreeSet::new(),
        };
        survey.texts.add_config(config, location);
        survey.warp(&config.start, config.at.clone(), location);
        let title_music = config.title_screen.as_ref().and_then(|screen| screen.music.clone());
        for (files, how) in
            [(&config.world, Use::Map), (&title_music, Use::Sound), (&config.hero, Use::Sprite)]
        {
            if let Some(file) = files {
                survey.need(file, how, location);
            }
        }
        for script in config.scripts() {
            survey.need(script, Use::Script, location);
        }
        for included in &config.include {
            survey.include(included, location);
        }
        survey.open_maps();
        survey.sure_files = survey.assets.touched.iter().cloned().collect();
        survey.follow_guesses();
        survey
    }

    /// Opens the maps in the game's folder that nothing leads to.
    pub(super) fn add_strays(&mut self) {
        for file in self.assets.source.files_under(&GamePath::default()).collect::<Vec<_>>() {
            let is_map = matches!(file.extension().as_str(), "tmx" | "tmj");
            if is_map && !self.assets.touched.contains(&file) {
                self.assets.warn(self.assets.location(&file).problem("nothing leads to this map"));
                self.unopened.push_back(file);
            }
        }
        self.open_maps();
        self.follow_guesses();
    }

    fn include(&mut self, path: &GamePath, location: &SourceLocation) {
        let mut files = self.assets.source.files_under(path).collect::<Vec<_>>();
        if files.is_empty() {
            if let Err(problem) = self.assets.bytes(path) {
                self.error(problem, location);
            }
            files.push(path.clone());
        }
        for file in files {
            // A folder may hold drafts of scripts, and definitions for editors.
            if let Some(how) = Use::of(&file, &self.assets.source)
                .filter(|&how| how != Use::Script || file == *path)
            {
                self.uncertain.insert(file.clone());
                self.need(&file, how, location);
            }
        }
    }

    /// Follows what scripts may use, and all that this leads to.
    fn follow_guesses(&mut self) {
        loop {
            for NamedFile { file, how, location } in std::mem::take(&mut self.guesses) {
                self.uncertain.insert(file.clone());
                self.need(&file, how, &location);
            }
            self.open_maps();
            let followed = self.followed_tilesets.len();
            self.follow_script_tilesets();
            if self.guesses.is_empty()
                && self.unopened.is_empty()
                && followed == self.followed_tilesets.len()
            {
                return;
            }
        }
    }

    /// A script can put any tile of a tileset on a map, with its picture and its event.
    fn follow_script_tilesets(&mut self) {
        let mut found = Vec::new();
        for (path, zone) in &mut self.zones {
            let Some(Zone { map, palette, .. }) = zone else { continue };
            let is_named = |name: &str| {
                self.script_tilesets.is_open || self.script_tilesets.contains_alike(name)
            };
            let names = palette.names_and_images().enumerate();
            let numbers: Vec<usize> =
                names.filter(|(_, (name, _))| is_named(name)).map(|(number, _)| number).collect();
            for number in numbers {
                if self.followed_tilesets.insert((path.clone(), number)) {
                    let known = map.chips.len();
                    palette.cut_all(number, map, self.assets);
                    found.extend(
                        map.chips[known..].iter().map(|chip| (path.clone(), chip.traits.clone())),
                    );
                }
            }
        }
        for (map, traits) in found {
            self.traits(&traits, &map, Certainty::Maybe);
        }
    }

    fn error(&mut self, problem: Problem, location: &SourceLocation) {
        self.assets.report(Severity::Error, problem.needed_at(location));
    }

    /// Checks a file that what is written at `location` needs.
    fn need(&mut self, file: &GamePath, how: Use, location: &SourceLocation) {
        let outcome = match how {
            Use::Map if file.is_world() => {
                self.named_worlds.insert(file.clone());
                self.assets.world(file).map(|world| self.join(world, file))
            }
            Use::Map => self
                .assets
                .expect(file)
                .and_then(|()| self.assets.entry_map(file))
                .map(|map| self.unopened.push_back(map)),
            Use::Script => self.assets.expect(file).map(|()| self.script(file)),
            Use::Sprite => self.assets.sheet(file, USUAL_CELL_WIDTH).map(drop),
            Use::Picture => self.assets.animation(file).map(drop),
            Use::Sound => self.sound(file),
        };
        if let Err(problem) = outcome {
            self.error(problem, location);
        }
    }

    /// Fails if a sound cannot be played at all, and warns if a part of it cannot.
    fn sound(&mut self, file: &GamePath) -> Result<(), Problem> {
        if !self.decoded.contains(file) {
            if let Err(problem) = self.assets.sound(file)?.verify() {
                self.assets.warn(problem);
            }
            self.decoded.insert(file.clone());
        }
        Ok(())
    }

    fn join(&mut self, WorldFile(members): WorldFile, file: &GamePath) {
        for member in members {
            if !member.is_listed && !self.config.boundary.is_inside_or_included(&member.map) {
                self.warn_of_outsider(
                    &member.map,
                    &self.assets.location(file),
                    "the world's pattern matches",
                );
            } else if self.joined.insert(member.map.clone()) {
                self.unopened.push_back(member.map);
            }
        }
    }

    fn warn_of_outsider(&mut self, file: &GamePath, location: &SourceLocation, finding: &str) {
        self.assets.warn(location.problem(format!(
            "{finding} {file}, which is outside the game's folder; a pack holds it only if `include` lists it"
        )));
    }

    fn warp(&mut self, map: &GamePath, target: Option<WarpTarget>, location: &SourceLocation) {
        self.need(map, Use::Map, location);
        let level = map.split_level().and_then(|_| self.assets.entry_map(map).ok());
        self.entrances
            .entry(level.unwrap_or_else(|| map.clone()))
            .or_default()
            .push(Entrance { target, location: location.clone() });
    }

    fn open_maps(&mut self) {
        while let Some(path) = self.unopened.pop_front() {
            if self.zones.contains_key(&path) {
                continue;
            }
            let loaded = self.assets.map(&path);
            let zone = self
                .assets
                .or_report(loaded)
                .map(|(map, palette)| Zone::new(path.clone(), map, palette, &Story::default()));
            if let Some(zone) = &zone {
                self.map(&zone.map, &path);
                if zone.palette.findings().is_guess_off {
                    self.warn_of_passed_over_layers(&zone.map);
                }
            }
            self.zones.insert(path, zone);
        }
    }

    fn warn_of_passed_over_layers(&mut self, map: &Map) {
        for style in passed_over_layers(map) {
            self.assets.warn(style.traits.location.problem(format!(
            "the layer {:?} is not taken for walls, since this map uses `solid`; give it solid=true, or solid=false if it is only art",
            style.name()
        )));
        }
    }

    fn map(&mut self, map: &Map, path: &GamePath) {
        if !self.joined.contains(path)
            && let Some((file, world)) = self.assets.world_around(path)
        {
            if self.config.is_bare || self.config.boundary.is_inside_or_included(&file) {
                self.join(world, &file);
            } else {
                self.joined.insert(path.clone());
                self.warn_of_outsider(&file, &self.assets.location(path), "the map is part of");
            }
        }
        // Other engines have a `music` too, whose files are kept elsewhere.
        if let Some(Err(problem)) = map.music.as_ref().map(|music| self.sound(music)) {
            self.assets.warn(self.assets.location(path).problem(problem));
        }
        for object in &map.objects {
            if let Role::Npc(npc) = &object.role
                && let Some(sprite) = &npc.sprite
            {
                self.need(sprite, Use::Sprite, &object.traits.location);
            }
        }
        self.names.add_map(map);
        self.texts.add_map(map);
        for traits in map.traits() {
            self.traits(traits, path, Certainty::Sure);
        }
    }

    fn traits(&mut self, traits: &Traits, map: &GamePath, certainty: Certainty) {
        self.names.add_gifts(traits);
        if certainty == Certainty::Sure {
            self.names.add_wants(traits);
        }
        self.texts.add_traits(traits);
        let (Some(event), location) = (&traits.event, &traits.location) else { return };
        let files = [
            (&event.sound, Use::Sound),
            (&event.voice.portrait, Use::Picture),
            (&event.script, Use::Script),
            (&event.to, Use::Map),
        ];
        for (file, how) in files {
            let Some(file) = file else { continue };
            if certainty == Certainty::Sure || self.assets.source.holds(&file.without_fragment()) {
                self.need(file, how, location);
            }
        }
        if let Some(script) = &event.script {
            self.script_runs_on(script, map);
        }
        let destination = event.to.as_ref().unwrap_or(map);
        match certainty {
            _ if !event.warps() => {}
            Certainty::Sure => self.warp(destination, event.at.clone(), location),
            Certainty::Maybe => drop(self.uncertain.insert(destination.clone())),
        }
    }

    fn script(&mut self, path: &GamePath) {
        if self.scripts.contains_key(path) {
            return;
        }
        let needs = Rc::new(self.read_script(path).unwrap_or_default());
        self.scripts.insert(path.clone(), needs.clone());
        self.script_tilesets.append(&needs.tilesets);
        for NamedFile { file, how, location } in &needs.files {
            match self.config.boundary.admit(file, path) {
                Ok(()) => self.need(file, *how, location),
                Err(problem) => self.error(problem, location),
            }
        }
        for warp in &needs.warps {
            let Some(map) =
                warp.map.as_ref().filter(|map| self.config.boundary.admit(map, path).is_ok())
            else {
                continue;
            };
            if warp.is_computed {
                self.uncertain.insert(map.clone());
            }
            self.warp(map, warp.target.clone(), &warp.location);
        }
    }

    fn read_script(&mut self, path: &GamePath) -> Option<Needs> {
        let compiled =
            self.library.code(path, self.assets).map(drop).and_then(|()| self.assets.text(path));
        let text = self.assets.or_report(compiled)?;
        let syntax =
            Syntax::of(&text, script::is_verb).map_err(|problem| self.assets.warn(problem)).ok()?;
        for problem in spelling::slips(
            &syntax,
            self.globals.get_or_init(|| script::globals(&self.config.host_calls)),
        ) {
            self.assets.warn(problem);
        }
        self.names.add_script(&syntax);
        self.texts.add_script(&syntax);

        let mut needs = Needs::of(&syntax, path, self.assets);
        self.computed.append(&mut needs.computed);
        for guess in std::mem::take(&mut needs.guesses) {
            if self.config.boundary.admit(&guess.file, path).is_ok() {
                self.guesses.push(guess);
            } else {
                self.assets.warn(guess.location.problem(format!(
                    "this may name {}, which is outside the game's folder; a script can use it only if `include` lists it",
                    guess.file
                )));
            }
        }
        Some(needs)
    }

    /// Takes note of what a script does to the map that it runs on.
    fn script_runs_on(&mut self, script: &GamePath, home: &GamePath) {
        let Some(needs) = self.scripts.get(script).cloned() else { return };
        if !self.script_homes.insert((script.clone(), home.clone())) {
            return;
        }
        for other in needs.files.iter().filter(|named| named.how == Use::Script) {
            self.script_runs_on(&other.file, home);
        }
        if needs.sets_tiles {
            self.uncertain.insert(home.clone());
        }
        for warp in needs.warps.iter().filter(|warp| warp.map.is_none()) {
            if warp.is_computed {
                self.uncertain.insert(home.clone());
            }
            self.warp(home, warp.target.clone(), &warp.location);
        }
    }
}

/// The width of a cell that sprite sheets are tried at. It does not change which files they read.
const USUAL_CELL_WIDTH: i32 = 16;
