//! From one place to another, through a fade.

use super::Interpreter;
use super::task::{Task, Wait};
use crate::load::{Assets, Result};
use crate::map::{GamePath, Position, SourceLocation, WarpTarget};
use crate::sim::Tick;
use crate::sim::ui::{ScreenEffects, WARP_FADE};
use crate::sim::world::zone::Zone;

/// A warp that has yet to move the hero.
pub(crate) struct Warp {
    /// With none, it stays on this map.
    pub map: Option<GamePath>,
    /// With none, it goes to the start.
    target: Option<WarpTarget>,
    /// Whether it has darkened the screen itself, and so lights it again.
    pub has_faded: bool,
    /// The earliest that it can end. The host has at least the time between two ticks to read a map in.
    due: Tick,
}

impl Warp {
    /// A warp to `target` on `map`. `location` is who asks.
    pub(super) fn to(
        map: Option<GamePath>,
        target: Option<WarpTarget>,
        location: &SourceLocation,
        game: &mut Interpreter,
    ) -> Result<Self> {
        let map = map
            .map(|map| game.assets.entry_map(&map))
            .transpose()?
            .filter(|map| *map != game.world.zone.path);
        match &map {
            Some(map) => game.assets.expect(map)?,
            None => _ = game.world.zone.locate(target.as_ref(), location)?,
        }
        let due = game.world.now + Tick(map.is_some().into());
        Ok(Self { map, target, has_faded: false, due })
    }

    /// When it ends, as things stand.
    pub(super) fn end(&self, screen: &ScreenEffects) -> Tick {
        self.due.max(screen.fade_ends())
    }

    /// The map that it leads to, if that is another.
    pub(super) fn open(&self, game: &mut Interpreter) -> Result<Option<Zone>> {
        // A live reload may have moved the hero in the meantime.
        let map = self.map.as_ref().filter(|&map| *map != game.world.zone.path);
        map.map(|map| game.streamer().open(map)).transpose()
    }

    /// Where on `zone` it leads. If that place is not there the map still is, so the way to it stays open.
    pub(super) fn position(
        &self,
        zone: &Zone,
        location: &SourceLocation,
        assets: &mut Assets,
    ) -> Position {
        zone.locate(self.target.as_ref(), location).unwrap_or_else(|problem| {
            assets.warn(problem);
            zone.start()
        })
    }

    /// Darkens the screen, and has `task` wait for that. A script that has darkened it already lights it too.
    pub(super) fn depart(mut self, task: &mut Task, game: &mut Interpreter) {
        self.has_faded = !game.ui.screen.ends_dark();
        if self.has_faded {
            game.ui.screen.fade(task.id, true, game.world.now, WARP_FADE);
        }
        task.wait = Wait::Warp(Box::new(self));
    }
}
