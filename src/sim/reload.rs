//! Taking up a game's files again while it runs.

use super::resume::Opened;
use super::script::Scripts;
use super::{Game, Save};
use crate::load::{Assets, Result, Severity};

impl Game {
    /// Reads every file afresh, and keeps the hero and the story. If any is broken, nothing changes.
    pub(crate) fn reload(&mut self) -> Result<()> {
        let mut assets = Assets::new(self.assets.source.clone());
        let reloaded = self.reload_from(&mut assets);
        // Whichever are kept, the files of both are worth watching: the mend may be in either.
        self.assets.touched.append(&mut assets.touched);
        reloaded
    }

    fn reload_from(&mut self, assets: &mut Assets) -> Result<()> {
        let config = assets.config(&self.entry)?;
        // The game's `id` may be what was edited.
        let save = Save { game: None, ..self.snapshot() };
        let Opened { zone, random, progress } = Opened::new(save, &config, assets)?;
        assets.expect(&progress.state.map)?;
        let mut trial = Scripts::default();
        trial.prepare(&zone, assets);
        for script in config.keys.values() {
            trial.prepare_one(script, assets);
        }
        for sprite in config.hero.iter().chain(&self.zone.characters[0].changes.sprite) {
            assets.sheet(sprite, zone.map.cell.0.width)?;
        }
        let mut reports = assets.take_reports();
        self.assets.drop_known(&mut reports);
        if let Some((_, problem)) =
            reports.iter().find(|(severity, _)| *severity == Severity::Error)
        {
            return Err(problem.clone());
        }

        assets.renew(reports);
        std::mem::swap(&mut self.assets, assets);
        self.scripts.adopt(trial);
        if config.movement != self.config.movement {
            self.movement = config.movement;
        }
        let music_changed = zone.map.music != self.zone.map.music;
        self.config = config;
        self.neighbours = Default::default();
        self.end_background();
        self.queued.clear();
        self.cutscene.iter_mut().for_each(super::task::Task::forget_actors);
        self.zone = zone;
        self.random = random;
        self.resume(progress);
        if music_changed {
            self.music.clone_from(&self.zone.map.music);
        }
        self.fill_menu();
        Ok(())
    }
}
