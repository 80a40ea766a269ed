//! From one place to another: warps, and the edges of a world's maps.

use super::Interpreter;
use super::task::{Task, Wait};
use crate::load::Result;
use crate::map::{Cell, GamePath, Heading, Position, SourceLocation, WarpTarget};
use crate::sim::loading::{ZoneLoader, report_losses};
use crate::sim::ui::WARP_FADE;
use crate::sim::world::zone::Zone;

/// A warp whose map is open, and that has yet to move the hero.
pub(crate) struct Warp {
    /// With none, it stays on this map.
    pub zone: Option<Zone>,
    /// It is not a position, since a live reload may replace the map in the meantime.
    pub cell: Cell,
    pub level: u8,
    /// The way that the hero walks in, if it is over the map's edge.
    pub on_foot: Option<Heading>,
    /// Whether it has darkened the screen itself, and so lights it again.
    pub has_faded: bool,
}

impl Warp {
    /// A warp to `target` on `map`. With no map it stays on this one, and with no target it goes to the start.
    pub(super) fn to(
        map: Option<GamePath>,
        target: Option<&WarpTarget>,
        location: &SourceLocation,
        game: &mut Interpreter,
    ) -> Result<Self> {
        let map = map.map(|map| game.assets.entry_map(&map)).transpose()?;
        let zone = match map {
            Some(map) if map != game.world.zone.path => Some(open_zone(&map, game)?),
            _ => None,
        };
        let there = zone.as_ref().unwrap_or(&game.world.zone);
        let position = match there.locate(target, location) {
            // The map is there, so the way to it stays open.
            Err(problem) if zone.is_some() => {
                game.assets.warn(problem);
                there.start()
            }
            found => found?,
        };
        Ok(Self {
            zone,
            cell: position.cell,
            level: position.level,
            on_foot: None,
            has_faded: false,
        })
    }

    /// A step from this map's edge, if a world has a map there that lets the hero in.
    pub(super) fn over_edge(
        from: Position,
        heading: Heading,
        game: &mut Interpreter,
    ) -> Option<Self> {
        let here = &game.world.zone;
        let point = here.topology.centre(here.topology.neighbour(from, heading));
        let (map, point) = game.assets.neighbour(&here.path, point, game.config.world.as_ref())?;
        let opened = open_zone(&map, game);
        let zone = game.assets.or_report(opened)?;
        let position = zone.terrain.position_for(zone.topology.position_at(point).cell, from.level);
        let is_free = zone.crowd.occupant(position).is_none()
            && !zone.events(&game.world.story).is_locked_at(position);
        let leads = game.world.zone.terrain.at(from).leads_to(zone.terrain.at(position), heading);
        (is_free && leads).then_some(Self {
            zone: Some(zone),
            cell: position.cell,
            level: position.level,
            on_foot: Some(heading),
            has_faded: false,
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

/// Opens a map as the game has left it, and warns of the files that it names in vain.
fn open_zone(path: &GamePath, game: &mut Interpreter) -> Result<Zone> {
    let world = &mut *game.world;
    let saved = world.left_maps.maps().get(path).cloned().unwrap_or_default();
    let mut loader = ZoneLoader {
        assets: game.assets,
        story: &world.story,
        random: &mut world.random,
        now: world.now,
    };
    let (zone, _) = loader.open(path, saved)?;
    report_losses(&zone, game.assets);
    game.scripts.prepare(&zone, game.assets);
    Ok(zone)
}
