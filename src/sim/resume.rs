//! A game into a save, and back.

use super::free::overlapped;
use super::loading::{ZoneLoader, report_losses};
use super::save::{
    EventSource, Extent, History, NpcChanges, Part, Save, SavedGame, SavedHero, SavedScript, Spent,
};
use super::storage::LeftMaps;
use super::task::Task;
use super::zone::{HERO, Search, SearchResult, Zone};
use super::zone::{nearest_free, saving};
use super::{Game, Menu, Random, Speed, Story};
use crate::load::{Assets, GameConfig, Result};
use crate::map::{GroundFlags, Position, SourceLocation};

/// A save with its map open, and nothing of the running game yet replaced.
pub(super) struct Opened {
    pub zone: Zone,
    pub random: Random,
    pub progress: Progress,
}

/// The rest of a save, once its map has been opened.
pub(super) struct Progress {
    pub state: SavedGame,
    story: Story,
    scripts: Vec<SavedScript>,
}

impl Opened {
    /// Opens the map of `save`, or the game's first if that one is gone.
    pub(super) fn new(save: Save, config: &GameConfig, assets: &mut Assets) -> Result<Self> {
        let Save { game, location, mut state } = save;
        if let Some((saved, own)) =
            game.zip(config.id.as_ref()).filter(|(saved, own)| saved != *own)
        {
            return Err(location.problem(format!(
                "is a save of another game: its id is {saved:?}, and this game's is {own:?}"
            )));
        }
        state.follow_renames(&config.renamed, |path| assets.source.holds(path));
        for map in state.maps.keys() {
            if let Err(problem) = assets.expect(map) {
                let meanwhile = if *map == state.map {
                    format!(
                        "the saved game goes on from {}, and keeps what was done there",
                        config.start
                    )
                } else {
                    "the saved game keeps what was done there".to_owned()
                };
                assets.warn(problem.location.problem(format!(
                    "{}; {meanwhile}. If the map has a new name, give it under [renamed] in game.toml",
                    problem.message
                )));
            }
        }

        let is_there = assets.source.holds(&state.map);
        let path = if is_there { &state.map } else { &config.start };
        let story = Story::from(state.story.clone());
        let mut random = state.random.clone();
        let saved = state.maps.remove(path).unwrap_or_default();
        let mut loader =
            ZoneLoader { host: assets, story: &story, random: &mut random, now: state.tick };
        let (zone, scripts) = loader.open(path, saved)?;
        for left in state.maps.values_mut() {
            left.scripts.clear();
        }
        Ok(Self { zone, random, progress: Progress { state, story, scripts } })
    }
}

impl Game {
    /// The lasting state, whether or not a cutscene is running.
    pub(crate) fn snapshot(&self) -> Save {
        let scripts = self.background.iter().filter_map(Task::saved_script);
        let mut maps = self.left_maps.maps().clone();
        maps.insert(self.zone.path.clone(), saving::save(&self.zone, scripts.collect()));
        let mut pose = saving::pose(&self.zone, HERO);
        if self.hero.led {
            // The script that began the step starts afresh on loading.
            pose.step = None;
        }
        let state = SavedGame {
            map: self.zone.path.clone(),
            tick: self.now,
            random: self.random.clone(),
            hero: SavedHero {
                pose,
                offset: self.hero.free_motion.offset.to_array(),
                entrance: self.hero.entrance,
                sprite: self.zone.characters[0].changes.sprite.clone(),
            },
            story: self.story.saved(),
            maps,
            music: self.music.clone(),
            ending: self.menu.as_ref().and_then(Menu::ending),
            renamed: self.config.renamed.clone(),
        };
        Save { game: self.config.id.clone(), location: SourceLocation::default(), state }
    }

    /// The game as it can be loaded. Half of a cutscene cannot be.
    pub(crate) fn save(&self) -> Result<Save> {
        let is_between =
            self.queued.is_empty() && self.cutscene.as_ref().is_none_or(|task| task.is_spent());
        let refusal = || {
            self.assets
                .location(&self.zone.path)
                .problem("the game cannot be saved during a cutscene; let it end first")
        };
        if is_between { Ok(self.snapshot()) } else { Err(refusal()) }
    }

    /// Goes on from `save`. If that fails, the game is as it was.
    pub(crate) fn load(&mut self, save: Save) -> Result<()> {
        let Opened { zone, random, progress } = Opened::new(save, &self.config, &mut self.assets)?;
        self.clear_stage();
        self.zone = zone;
        self.random = random;
        report_losses(&self.zone, &mut self.assets);
        self.resume(progress);
        self.mark_saved();
        Ok(())
    }

    /// Takes up a save on the zone that it opened. A cutscene that is running goes on there.
    pub(super) fn resume(&mut self, Progress { state, story, scripts }: Progress) {
        self.scripts.prepare(&self.zone, &mut self.assets);
        self.now = state.tick;
        self.story = story;
        self.left_maps = LeftMaps::new(state.maps);
        self.visits += 1;
        let looks = NpcChanges { sprite: state.hero.sprite.clone(), ..NpcChanges::default() };
        if self.zone.path == state.map {
            self.music = state.music;
            self.resume_hero(&state.hero, looks);
            for mut script in scripts {
                if script.source == EventSource::Other {
                    script.source = self.events().source_of(&script.path, &script.this);
                    if self.zone.spent.contains(&Spent { part: Part::Once, source: script.source })
                    {
                        script.history =
                            Some(History { extent: Extent::Lost, ..History::default() });
                    }
                }
                if let Err(problem) = self.run_in_background(script) {
                    self.assets.warn(problem);
                }
            }
        } else {
            // The hero's map is gone, so the hero arrives on the first, as in a new game.
            let start =
                self.zone.locate(self.config.at.as_ref(), &self.assets.location(&self.entry));
            let start = self.assets.or_report(start).unwrap_or_else(|| self.zone.start());
            self.place_hero(start.cell, state.hero.pose.facing, looks);
            self.start_map();
            self.run_cutscenes();
        }
        if let Some(ending) = state.ending {
            self.end(ending);
        }
    }

    /// Puts the hero back where it was saved, as far as the map still allows.
    fn resume_hero(&mut self, saved: &SavedHero, looks: NpcChanges) {
        let zone = &self.zone;
        let entrance = zone.topology.position(saved.entrance);
        let began_in_wall = saved.entrance == saved.pose.cell && saved.pose.in_wall;
        let entrance = if !zone.terrain.at(entrance).has(GroundFlags::WALL) || began_in_wall {
            Some(entrance).filter(|&entrance| zone.topology.contains(entrance))
        } else {
            nearest_free(zone, entrance)
        };
        let entrance = entrance.unwrap_or_else(|| zone.start());
        // A tile that is lost may have been the bridge that the hero came by.
        // A wall that is new may have pushed the hero to its far side.
        let is_safe = |&position: &Position| {
            let is_unchanged = position.cell == saved.pose.cell && !saving::has_lost_tiles(zone);
            is_unchanged || can_walk(zone, position, entrance)
        };
        let position = saving::valid_position(zone, saved.pose).filter(is_safe).unwrap_or(entrance);
        self.place_hero(position.cell, saved.pose.facing, looks);
        self.hero.entrance = entrance.cell;
        if self.zone.crowd[HERO].cell != saved.pose.cell {
            return;
        }

        let is_clear = |at: Position| {
            at == position
                || self.is_free_for_hero(at) && !self.zone.terrain.at(at).has(GroundFlags::WALL)
        };
        let is_within_cell =
            saved.offset.iter().all(|part| part.unsigned_abs() <= u32::from(Speed::CELL / 2));
        if is_within_cell && overlapped(position, saved.offset.into()).all(is_clear) {
            self.hero.free_motion.shift(&mut self.zone.crowd, position, saved.offset.into());
        }
        saving::restore_pose(&mut self.spawner(), HERO, saved.pose);
    }
}

fn can_walk(zone: &Zone, from: Position, to: Position) -> bool {
    let mut budget = u32::MAX;
    let leads = |position: Position, direction| {
        zone.terrain.leads(position, direction) && !zone.terrain.at(position).has(GroundFlags::PIT)
    };
    Search::new(zone.topology, from, to).run(&mut budget, leads) == Some(SearchResult::Found)
}
