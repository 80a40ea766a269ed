//! A game's files, read afresh for a live reload. That can be done on any thread.

use super::script::prefetch;
use super::{Game, Preloader, Story};
use crate::load::{Assets, GameConfig, Result};
use crate::map::GamePath;

/// What a game is using, and so needs again.
pub(crate) struct ReloadRequest {
    entry: GamePath,
    assets: Assets,
    story: Story,
    has_threads: bool,
    maps: Vec<GamePath>,
    scripts: Vec<GamePath>,
    /// The hero's, and the width of a cell.
    sprite: Option<(GamePath, i32)>,
}

pub(crate) struct FreshFiles {
    pub assets: Assets,
    pub config: Result<GameConfig>,
    pub preloader: Preloader,
}

impl ReloadRequest {
    pub(crate) fn new(game: &Game, known: &Assets) -> Self {
        let world = &game.world;
        Self {
            entry: game.entry.clone(),
            assets: known.afresh(),
            story: world.story.clone(),
            has_threads: game.preloader.has_threads,
            maps: [&world.zone]
                .into_iter()
                .chain(world.neighbours.all().iter().map(|neighbour| &neighbour.zone))
                .map(|zone| zone.path.clone())
                .collect(),
            scripts: game.scripts.library.files().cloned().collect(),
            sprite: world
                .party
                .hero_sprite()
                .map(|sprite| (sprite.clone(), world.zone.map.projection.character_width())),
        }
    }

    /// What is wrong with any file but the game's own settings is found when it is used.
    pub(crate) fn read(mut self) -> FreshFiles {
        let config = self.assets.source.reopen().and_then(|()| self.assets.config(&self.entry));
        let mut preloader = Preloader::new(self.has_threads);
        if let Some(config) = config.as_ref().ok().filter(|_| self.has_threads) {
            for map in &self.maps {
                _ = preloader.read_now(map, &self.story, &mut self.assets);
            }
            let mut quiet = self.assets.fork();
            self.scripts.extend(config.scripts().cloned());
            prefetch::for_scripts(self.scripts, &mut quiet);
            _ = self.sprite.map(|(sprite, width)| quiet.sheet(&sprite, width));
            self.assets.join(quiet);
        }
        FreshFiles { assets: self.assets, config, preloader }
    }
}
