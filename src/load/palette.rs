//! The tilesets of one map, and the chips taken from them so far.

use super::conventions::{Conventions, Findings};
use super::legend::Legend;
use super::tiled::{Image, Tileset};
use super::{Assets, Problem, Result, suggestion};
use crate::map::{Chip, Content, GamePath, Map, Object, Purpose, Role, SourceLocation, Tile};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A map that lacks the art of more chips than this does not only lack some markers.
const MOST_UNSEEN: usize = 1024;

/// Turns Tiled's global tile ids into tiles, adding each chip to the map on first use.
#[derive(Default)]
pub(crate) struct Palette {
    /// A tileset that cannot be read is an error only once a tile of it is used.
    tilesets: Vec<Result<Arc<Tileset>>>,
    /// The first global id of each tileset that has one, in rising order.
    ranges: Vec<(u32, usize)>,
    chips: FxHashMap<(usize, u32), Tile>,
    /// The tilesets of which a missing tile has been reported. One report of each is enough.
    lacking: FxHashSet<usize>,
    /// The chips whose image or tileset is missing, by their tileset and id. That matters only if one is drawn.
    unseen: FxHashMap<(usize, u32), (Tile, Problem)>,
    /// What a plain grid has in place of a tileset's properties.
    legend: Option<Legend>,
    /// It is settled once the whole map has been read.
    pub(super) conventions: Option<Conventions>,
}

impl Palette {
    pub(super) fn of_plain_grid(legend: Legend) -> Self {
        Self { tilesets: vec![Ok(legend.tileset.clone())], legend: Some(legend), ..Self::default() }
    }

    /// Adds a tileset, and gives its number.
    pub(super) fn add(&mut self, tileset: Result<Arc<Tileset>>, first_id: Option<u32>) -> usize {
        if let Some(first) = first_id {
            let at = self.ranges.partition_point(|&(other, _)| other <= first);
            self.ranges.insert(at, (first, self.tilesets.len()));
        }
        self.tilesets.push(tileset);
        self.tilesets.len() - 1
    }

    pub(super) fn tileset(&self, number: usize) -> Result<Arc<Tileset>> {
        self.tilesets[number].clone()
    }

    /// The number of the tileset that was read from `file`.
    pub(super) fn find(&self, file: &GamePath) -> Option<usize> {
        self.tilesets.iter().position(|set| set.as_ref().is_ok_and(|set| set.file == *file))
    }

    /// Reports the tilesets that could not be read, but for one that has `stopped` the loading.
    pub(super) fn report_unread(&self, stopped: Option<&Problem>, assets: &mut Assets) {
        for problem in self
            .tilesets
            .iter()
            .filter_map(|set| set.as_ref().err())
            .filter(|&problem| Some(problem) != stopped)
        {
            assets.warn(problem.clone());
        }
    }

    /// The tileset that a global id falls in, and the id within it.
    pub(super) fn locate(&self, global: u32, location: &SourceLocation) -> Result<(usize, u32)> {
        let id = global & Tile::NUMBER;
        let before = self.ranges[..self.ranges.partition_point(|&(first, _)| first <= id)].last();
        let found = before.map(|&(first, tileset)| (tileset, id - first));
        found.ok_or_else(|| location.problem(format!("tile id {id} is in no tileset")))
    }

    /// The chip `id` of a tileset. One that the tileset lacks is reported and left out.
    pub(super) fn chip(
        &mut self,
        tileset: usize,
        id: u32,
        map: &mut Map,
        assets: &mut Assets,
        location: &SourceLocation,
    ) -> Result<Tile> {
        if let Some(&known) =
            self.chips.get(&(tileset, id)).or(self.unseen.get(&(tileset, id)).map(|(tile, _)| tile))
        {
            return Ok(known);
        }
        let unseen = match &self.tilesets[tileset] {
            Ok(set) => {
                set.missing_image(id, assets).map(|problem| (set.unseen_chip(id, assets), problem))
            }
            Err(problem) => Some((Chip::unseen(map.projection.size.0), problem.clone())),
        };
        if let Some((chip, problem)) = unseen {
            if self.unseen.len() == MOST_UNSEEN {
                return Err(problem);
            }
            let tile = map.add_chip(Chip { tileset, id, ..chip });
            self.unseen.insert((tileset, id), (tile, problem));
            return Ok(tile);
        }
        let tile = self.cut(tileset, id, map, assets)?;
        if tile.is_none() && self.lacking.insert(tileset) {
            let name = &self.tileset(tileset)?.name;
            let message =
                format!("unknown tile id: tileset {name:?} has no tile {id}, so none is drawn");
            assets.report(super::Severity::Error, location.problem(message));
        }
        Ok(tile.unwrap_or(Tile::NONE))
    }

    /// Whether the art of `chip` is missing.
    pub(super) fn is_unseen(&self, chip: &Chip) -> bool {
        self.unseen.contains_key(&(chip.tileset, chip.id))
    }

    /// Fails if a chip whose art is missing is drawn.
    pub(super) fn expect_art(&self, map: &Map, purpose: Purpose) -> Result<()> {
        if self.unseen.is_empty() {
            return Ok(());
        }
        let mut drawn = Vec::new();
        for layer in map.layers.iter().filter(|layer| layer.style.is_drawn(purpose)) {
            match &layer.content {
                Content::Tiles(tiles) => drawn.extend(&tiles.chips),
                Content::Objects { range, .. } => {
                    let is_sprite = |object: &Object| matches!(&object.role, Role::Npc(npc) if npc.sprite.is_none());
                    let objects = map.objects[range.clone()]
                        .iter()
                        .filter(|object| object.is_drawn(purpose) || is_sprite(object));
                    drawn.extend(
                        objects.filter_map(|object| Some(object.stamp.as_ref()?.tile.chip())),
                    );
                }
                Content::Image { .. } => {}
            }
        }
        let mut unseen = drawn.into_iter().filter_map(|number| {
            self.unseen.get(&(map.chips[number].tileset, map.chips[number].id))
        });
        unseen.next().map_or(Ok(()), |(_, problem)| Err(problem.clone()))
    }

    /// The chip `id`, if there is such a tileset and it has such a chip.
    pub(crate) fn cut(
        &mut self,
        tileset: usize,
        id: u32,
        map: &mut Map,
        assets: &mut Assets,
    ) -> Result<Option<Tile>> {
        if let Some(&known) = self.chips.get(&(tileset, id)) {
            return Ok(Some(known));
        }
        let Some(set) = self.tilesets.get(tileset) else { return Ok(None) };
        let chip = match &self.legend {
            Some(legend) => legend.chip_for_script(id, map.projection.size, assets)?,
            None => set.clone()?.chip(id, map.projection.size, assets)?.map(|chip| Chip {
                tileset,
                id,
                ..chip
            }),
        };
        let tile = chip.map(|mut chip| {
            if let Some(conventions) = &self.conventions {
                conventions.mark_chip(&mut chip);
            }
            map.add_chip(chip)
        });
        self.chips.extend(tile.map(|tile| ((tileset, id), tile)));
        Ok(tile)
    }

    pub(crate) fn findings(&self) -> &Findings {
        static NONE: Findings = Findings {
            walls: BTreeSet::new(),
            roofs: BTreeSet::new(),
            start: None,
            is_guess_off: false,
        };
        self.conventions.as_ref().map_or(&NONE, |conventions| &conventions.findings)
    }

    /// The number of the tileset called `name`, for a script at `location`.
    pub(crate) fn number_of(&self, name: &str, location: &SourceLocation) -> Result<usize> {
        let names = || self.names_and_images().map(|(name, _)| name);
        let wanted = name.to_lowercase();
        names().position(|own| own.to_lowercase() == wanted).ok_or_else(|| {
            location
                .problem(format!("the map has no tileset {name:?}{}", suggestion(name, names())))
        })
    }

    /// The name of each tileset, with the file of its sheet or else its own.
    pub(crate) fn names_and_images(&self) -> impl Iterator<Item = (&str, Option<&GamePath>)> {
        self.tilesets.iter().map(|tileset| match tileset {
            Ok(tileset) => (tileset.name.as_str(), tileset.sheet_file().or(Some(&tileset.file))),
            Err(_) => ("", None),
        })
    }

    /// The image files of all its tilesets, whether or not the map shows them.
    pub(crate) fn image_files(&self) -> impl Iterator<Item = GamePath> {
        let images = self.tilesets.iter().flatten().flat_map(|tileset| tileset.images());
        images.filter_map(Image::file).cloned()
    }

    /// Reads every picture of a tileset, and adds to `map` each of its chips that has properties.
    pub(crate) fn cut_all(&mut self, number: usize, map: &mut Map, assets: &mut Assets) {
        let Ok(tileset) = self.tileset(number) else { return };
        tileset.touch_all(assets);
        let mut ids: Vec<u32> = tileset.entries.keys().copied().collect();
        ids.extend(self.legend.iter().flat_map(Legend::explained_chips));
        ids.sort_unstable();
        for id in ids {
            if let Err(problem) = self.cut(number, id, map, assets) {
                assets.warn(problem);
            }
        }
    }
}
