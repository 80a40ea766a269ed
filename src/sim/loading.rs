//! Reads what a zone is made of: its map, its tiles and its characters' sprites.

use super::Preloader;
use super::save::{SavedMap, SavedScript, TileRef};
use super::world::zone::{Spawner, Zone, saving};
use super::{Random, Story, Tick};
use crate::load::{Assets, Result};
use crate::map::{Cell, GamePath, Tile};

/// Opens zones as they are at one moment of a game.
pub(super) struct ZoneLoader<'a> {
    pub assets: &'a mut Assets,
    pub preloader: &'a mut Preloader,
    pub story: &'a Story,
    pub random: &'a mut Random,
    pub now: Tick,
}

impl ZoneLoader<'_> {
    /// Opens a map as `saved` and the story have left it. The hero is not yet on it.
    /// With it come the scripts that were running there.
    pub(super) fn open(
        &mut self,
        path: &GamePath,
        mut saved: SavedMap,
    ) -> Result<(Zone, Vec<SavedScript>)> {
        let mut zone = self.scenery(path, &mut saved)?;
        self.assets.report_all(std::mem::take(&mut zone.reports));
        self.add_characters(&mut zone, &saved);
        Ok((zone, saved.scripts))
    }

    /// The first half of that: the map with nobody on it. `saved` is renumbered for it.
    pub(super) fn scenery(&mut self, path: &GamePath, saved: &mut SavedMap) -> Result<Zone> {
        let mut zone = self.preloader.take(path, self.story, self.assets)?;

        saving::restore_events(&mut zone, saved);
        let layers: Vec<usize> = zone.map.tile_layers().map(|(number, ..)| number).collect();
        for &edit in &saved.tiles {
            let layer = layers.get(edit.layer).filter(|_| zone.map.bounds.contains(edit.cell));
            let is_set = layer.is_some_and(|&layer| {
                set_tile(&mut zone, layer, edit.cell, edit.tile, self.story, self.assets)
                    .unwrap_or(false)
            });
            if !is_set {
                saving::keep_lost_tile(&mut zone, edit);
            }
        }
        Ok(zone)
    }

    /// The second half.
    pub(super) fn add_characters(&mut self, zone: &mut Zone, saved: &SavedMap) {
        saving::restore_characters(
            &mut Spawner { zone, now: self.now, random: self.random },
            saved,
        );
        load_sprites(zone, self.assets);
    }
}

/// Loads a tile and puts it in a cell, or with none erases the cell. It says whether there is such a tile.
pub(crate) fn set_tile(
    zone: &mut Zone,
    layer: usize,
    cell: Cell,
    new: Option<TileRef>,
    story: &Story,
    assets: &mut Assets,
) -> Result<bool> {
    let tile = match new {
        Some(TileRef { tileset, id }) => zone.palette.cut(tileset, id, &mut zone.map, assets)?,
        None => Some(Tile::NONE),
    };
    let Some(tile) = tile else { return Ok(false) };
    zone.set_tile(layer, cell, tile, new, story);
    Ok(true)
}

/// Answers the requests for sprites that the characters of `zone` have made.
#[inline]
pub(super) fn load_sprites(zone: &mut Zone, assets: &mut Assets) {
    while let Some(number) = zone.characters.take_sprite_request() {
        let character = &zone.characters[number];
        let path = character.changes.sprite.as_ref().or(character.npc.sprite.as_ref());
        let tile_of = character.changes.added.as_ref().and_then(|added| added.tile_of.as_ref());
        let loaded = match (path, tile_of) {
            (Some(path), _) => Some(assets.sheet(path, zone.map.projection.character_width())),
            (None, Some((map, id))) => Some(assets.sheet_of_object(map, *id)),
            (None, None) => None,
        };
        let sheet = loaded.and_then(|loaded| assets.or_report(loaded));
        zone.characters.set_sheet(number, sheet, &zone.map);
    }
}

/// Warns of all that the game holds about parts of `zone` that are gone.
pub(super) fn report_losses(zone: &Zone, assets: &mut Assets) {
    for loss in saving::losses(zone) {
        let message = format!("has no {loss} any more; the saved game keeps what it knew of that");
        assets.warn(assets.location(&zone.path).problem(message));
    }
}
