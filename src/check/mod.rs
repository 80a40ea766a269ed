//! Every problem in a game, and every file that it uses, found without playing it.

mod reach;
mod scan;
mod scripts;

use self::reach::Terrains;
use crate::load::{Assets, Palette, Problem, Rulebook, Severity, Source, suggestion};
use crate::map::{GamePath, Place, Role, Spot, Traits};
use crate::sim::level::Level;
use crate::sim::script::Scripts;
use crate::sim::{Context, Random, Story, Tick};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// How deep below a game's folder its files are looked for.
const DEPTH: usize = 8;

/// What a check found.
pub(crate) struct Findings {
    /// By file and line.
    pub problems: Vec<(Severity, Problem)>,
    /// The files that playing the game can read.
    pub files: BTreeSet<GamePath>,
}

impl Findings {
    pub(crate) fn errors(&self) -> usize {
        self.problems.iter().filter(|(severity, _)| *severity == Severity::Error).count()
    }
}

/// What a file is wanted as.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Map,
    Script,
    Sprite,
    Picture,
    Sound,
}

struct Checker<'a> {
    assets: &'a mut Assets,
    scripts: Scripts,
    /// The maps still to open, and those opened.
    queue: VecDeque<GamePath>,
    levels: BTreeMap<GamePath, Option<Level>>,
    /// Each warp's map and spot, and where it is written.
    warps: Vec<(GamePath, Option<Spot>, Place)>,
    /// The maps that are part of a world, and those whose ground or ways in a script decides.
    joined: BTreeSet<GamePath>,
    uncertain: BTreeSet<GamePath>,
    seen_scripts: BTreeSet<(GamePath, Option<GamePath>)>,
    /// In lower case.
    script_strings: BTreeSet<String>,
    /// The items and flags that something gives or sets, and those that something asks for.
    given: BTreeSet<String>,
    gives_anything: bool,
    wanted: Vec<(String, Place, Severity)>,
}

/// Checks the game that starts at `entry`. With `strays`, the maps that nothing leads to as well.
pub(crate) fn check(source: Source, entry: &GamePath, strays: bool) -> Findings {
    let mut assets = Assets::new(source);
    let rules = assets.rulebook(entry);
    let mut checker = Checker::new(&mut assets);
    let rules = checker.assets.or_report(rules);
    if let Some(rules) = &rules {
        checker.game(rules, entry);
        checker.judge_maps();
        checker.judge_wants();
    }
    let (mut problems, files) = (checker.assets.take_reports(), checker.assets.touched.clone());

    if let Some(rules) = rules.filter(|_| strays) {
        checker.strays(&rules, entry);
        // They cannot stop the game from working.
        problems.extend(
            checker
                .assets
                .take_reports()
                .into_iter()
                .map(|(_, problem)| (Severity::Warning, problem)),
        );
    }
    problems.sort_by(|a, b| a.1.cmp(&b.1));
    Findings {
        problems,
        files: files.into_iter().filter(|file| assets.source.holds(file)).collect(),
    }
}

/// Every file that the game at `entry` or a map in its folder names, whether or not play reads it.
pub(crate) fn files_in_use(source: &Source, entry: &GamePath) -> BTreeSet<GamePath> {
    let mut assets = Assets::new(source.clone());
    let rules = assets.rulebook(entry);
    let mut checker = Checker::new(&mut assets);
    if let Ok(rules) = rules {
        checker.game(&rules, entry);
        checker.strays(&rules, entry);
    }
    let palettes = checker.levels.values().flatten().map(|level| &level.palette);
    let mut files: BTreeSet<GamePath> = palettes.flat_map(Palette::image_files).collect();
    files.append(&mut assets.touched);
    files
}

impl<'a> Checker<'a> {
    fn new(assets: &'a mut Assets) -> Self {
        Self {
            assets,
            scripts: Scripts::default(),
            queue: VecDeque::new(),
            levels: BTreeMap::new(),
            warps: Vec::new(),
            joined: BTreeSet::new(),
            uncertain: BTreeSet::new(),
            seen_scripts: BTreeSet::new(),
            script_strings: BTreeSet::new(),
            given: BTreeSet::new(),
            gives_anything: false,
            wanted: Vec::new(),
        }
    }

    fn game(&mut self, rules: &Rulebook, entry: &GamePath) {
        let place = &self.assets.place(entry);
        if rules.id.is_none() && !rules.is_bare {
            self.assets.warn(place.problem(
                "the game has no id, so its saves are not found once it is moved; \
                 add a line such as id = \"your-name.your-game\"",
            ));
        }
        self.warp(&rules.start, rules.at.clone(), place);
        rules.world.iter().for_each(|world| self.need(world, Use::Map, place));
        rules.hero.iter().for_each(|sprite| self.need(sprite, Use::Sprite, place));
        rules.keys.values().for_each(|script| self.need(script, Use::Script, place));
        for included in &rules.include {
            let under = self.files_under(included, DEPTH);
            if let Some(Err(problem)) = under.is_empty().then(|| self.assets.bytes(included)) {
                self.error(problem, place);
            }
            under.iter().chain([included]).for_each(|file| self.need_if_usable(file, place));
        }
        self.open_maps();
    }

    /// Opens the maps in a game's folder that nothing leads to.
    fn strays(&mut self, rules: &Rulebook, entry: &GamePath) {
        if rules.is_bare {
            return;
        }
        for file in self.files_under(&entry.folder(), DEPTH) {
            let is_map = matches!(file.extension().as_str(), "tmx" | "tmj");
            if is_map && !self.assets.touched.contains(&file) {
                self.assets.warn(self.assets.place(&file).problem("nothing leads to this map"));
                self.queue.push_back(file);
            }
        }
        self.open_maps();
    }

    fn files_under(&self, folder: &GamePath, depth: usize) -> Vec<GamePath> {
        let names = self
            .assets
            .source
            .list(folder)
            .into_iter()
            .filter(|name| !name.starts_with('.') && depth > 0);
        let paths = names.map(|name| folder.join(&name));
        paths
            .flat_map(|path| {
                if self.assets.source.holds(&path) {
                    vec![path]
                } else {
                    self.files_under(&path, depth - 1)
                }
            })
            .collect()
    }

    fn error(&mut self, problem: Problem, place: &Place) {
        self.assets.report(Severity::Error, problem.needed_at(place));
    }

    /// Checks `file` as whatever it is, if it is there and is anything that a game can use.
    fn need_if_usable(&mut self, file: &GamePath, place: &Place) {
        let bare =
            GamePath::new(file.as_str().rsplit_once('#').map_or(file.as_str(), |(bare, _)| bare));
        let source = &self.assets.source;
        let mentions = |word: &str| {
            source
                .read(&bare)
                .is_ok_and(|bytes| String::from_utf8_lossy(&bytes).to_lowercase().contains(word))
        };
        let how = match bare.extension().as_str() {
            _ if !source.holds(&bare) => return,
            "tmx" | "tmj" | "world" => Use::Map,
            "json" if mentions("\"layers\"") => Use::Map,
            "toml" if mentions("chip_size") => Use::Map,
            "toml" if mentions("frame_size") => Use::Sprite,
            "png" | "gif" | "jpg" | "jpeg" | "bmp" | "webp" => Use::Sprite,
            "ogg" | "wav" => Use::Sound,
            _ => return,
        };
        self.uncertain.insert(file.clone());
        self.need(file, how, place);
    }

    /// Checks a file that what is written at `place` needs.
    fn need(&mut self, file: &GamePath, how: Use, place: &Place) {
        let outcome = match how {
            Use::Map if file.extension() == "world" => {
                self.assets.world(file).map(|world| self.join(world))
            }
            Use::Map => self.assets.expect(file).map(|()| self.queue.push_back(file.clone())),
            Use::Script => return self.need_script(file, None, place),
            Use::Sprite => self.assets.sheet(file, 16).map(drop),
            Use::Picture => self.assets.picture(file, None).map(drop),
            Use::Sound => self.assets.sound(file).map(drop),
        };
        if let Err(problem) = outcome {
            self.error(problem, place);
        }
    }

    fn need_script(&mut self, file: &GamePath, home: Option<&GamePath>, place: &Place) {
        match self.assets.expect(file) {
            Err(problem) => self.error(problem, place),
            Ok(()) if self.seen_scripts.insert((file.clone(), home.cloned())) => {
                self.script(file, home)
            }
            Ok(()) => {}
        }
    }

    fn join(&mut self, world: crate::load::World) {
        self.queue.extend(
            world
                .0
                .into_iter()
                .map(|member| member.map)
                .filter(|map| self.joined.insert(map.clone())),
        );
    }

    fn warp(&mut self, map: &GamePath, spot: Option<Spot>, place: &Place) {
        self.need(map, Use::Map, place);
        self.warps.push((map.clone(), spot, place.clone()));
    }

    fn open_maps(&mut self) {
        while let Some(path) = self.queue.pop_front() {
            if self.levels.contains_key(&path) {
                continue;
            }
            let (story, random) = (&Story::default(), &mut Random::seed_from_u64(0));
            let opened = Level::open_empty(
                &path,
                &mut Context { assets: self.assets, story, random, now: Tick(0) },
            );
            let level = self.assets.or_report(opened);
            if let Some(level) = &level {
                self.map(level);
            }
            self.levels.insert(path, level);
        }
    }

    fn map(&mut self, Level { path, map, .. }: &Level) {
        if !self.joined.contains(path) {
            self.assets.world_around(path).into_iter().for_each(|(_, world)| self.join(world));
        }
        // Other engines have a `music` too, whose files are kept elsewhere.
        if let Some(Err(problem)) = map.music.as_ref().map(|music| self.assets.sound(music)) {
            self.assets.warn(self.assets.place(path).problem(problem));
        }
        for object in &map.objects {
            if let Role::Npc(npc) = &object.role {
                npc.sprite
                    .iter()
                    .for_each(|sprite| self.need(sprite, Use::Sprite, &object.traits.place));
            }
        }
        map.traits().for_each(|traits| self.traits(traits, path));
    }

    fn traits(&mut self, Traits { condition, event, place, .. }: &Traits, map: &GamePath) {
        let required = condition.iter().filter(|flag| flag.on);
        self.wanted
            .extend(required.map(|flag| (flag.name.clone(), place.clone(), Severity::Warning)));
        let Some(event) = event else { return };
        let keys = event.needs.iter().chain(&event.takes);
        self.wanted.extend(keys.map(|item| (item.clone(), place.clone(), Severity::Error)));
        let flags = event.set.iter().flatten().filter(|flag| flag.on).map(|flag| &flag.name);
        self.given.extend(flags.chain(&event.item).cloned());
        event.sound.iter().for_each(|sound| self.need(sound, Use::Sound, place));
        event.voice.portrait.iter().for_each(|portrait| self.need(portrait, Use::Picture, place));
        event.script.iter().for_each(|script| self.need_script(script, Some(map), place));
        if event.warps() {
            self.warp(event.to.as_ref().unwrap_or(map), event.at.clone(), place);
        }
    }

    /// Follows every warp to its cell, and looks for events that no way leads to from those.
    fn judge_maps(&mut self) {
        for (path, level) in &mut self.levels {
            let Some(level) = level else { continue };
            level.palette.touch_named(
                |name| self.script_strings.contains(&name.to_lowercase()),
                self.assets,
            );
            let warps: Vec<_> = self.warps.iter().filter(|(map, ..)| map == path).collect();
            if level.map.events().next().is_none()
                && warps.iter().all(|(_, spot, _)| spot.is_none())
                && !level.map.objects.iter().any(|object| object.role == Role::Start)
            {
                continue;
            }
            let start = warps.iter().any(|(_, spot, _)| spot.is_none()).then(|| level.start());
            let (terrains, mut entrances) = (Terrains::new(&mut level.map), Vec::new());
            for (_, spot, place) in warps {
                match start
                    .filter(|_| spot.is_none())
                    .map_or_else(|| level.locate(spot.as_ref(), place), Ok)
                {
                    Ok(cell) if terrains.is_wall(cell) => {
                        let problem = place.problem(format!(
                            "the hero would arrive in a wall, at {},{} of {path}",
                            cell.x, cell.y
                        ));
                        self.assets.report(Severity::Error, problem);
                    }
                    Ok(cell) => entrances.push(cell),
                    Err(problem) => self.assets.report(Severity::Error, problem),
                }
            }
            let from_edges = self.joined.contains(path);
            if !self.uncertain.contains(path) && (from_edges || !entrances.is_empty()) {
                terrains
                    .unreachable(&level.map, &entrances, from_edges)
                    .into_iter()
                    .for_each(|problem| self.assets.warn(problem));
            }
        }
    }

    fn judge_wants(&mut self) {
        for (name, place, severity) in &self.wanted {
            let may_be_given =
                self.gives_anything && self.script_strings.contains(&name.to_lowercase());
            if !self.given.contains(name) && !may_be_given {
                let hint = suggestion(name, self.given.iter().map(String::as_str));
                let severity = if self.gives_anything { Severity::Warning } else { *severity };
                self.assets.report(
                    severity,
                    place.problem(format!(
                        "{name:?} is needed here, but is never given or set{hint}"
                    )),
                );
            }
        }
    }
}
