//! What has been made of a game's files, for all the threads that read them.

use super::Result;
use super::classes::Classes;
use super::ldtk::Project;
use super::tiled::Tileset;
use super::world_places::KnownWorld;
use crate::map::{Animation, GamePath, Picture, SpriteSheet};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Past this many pixels, or tilesets, those that nothing uses are let go.
const ROOMY_PIXELS: u64 = 1 << 24;
const ROOMY_TILESETS: usize = 256;

/// A colour that stands for transparent.
pub(super) type ColourKey = Option<[u8; 3]>;

/// What a picture is decoded from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum ArtSource {
    Image(GamePath, ColourKey),
    /// The bytes that a map or a tileset holds.
    Embedded(Vec<u8>, ColourKey),
    Gif(GamePath),
}

#[derive(Clone)]
pub(super) struct Art {
    pub animation: Animation,
    /// How many it counts for.
    pub pixels: u64,
    /// Of the bytes that it was decoded from.
    pub checksum: u64,
}

#[derive(Default)]
pub(super) struct Cache {
    art: FxHashMap<ArtSource, Art>,
    /// In all of those.
    pixels: u64,
    /// What the cache before a reload held, and this has not yet been asked for.
    pub earlier_art: FxHashMap<ArtSource, Art>,
    /// By file and by the width of a cell.
    pub sheets: FxHashMap<(GamePath, i32), Result<Arc<SpriteSheet>>>,
    /// The class defaults for the maps of each folder.
    pub classes: FxHashMap<GamePath, Arc<Classes>>,
    /// By file, and by the folder of the maps that use it, whose classes it has.
    pub tilesets: FxHashMap<(GamePath, GamePath), Arc<Tileset>>,
    pub projects: FxHashMap<GamePath, Arc<Project>>,
    pub worlds: FxHashMap<GamePath, Arc<KnownWorld>>,
    /// The worlds that the maps of each folder may be in, the nearest first.
    pub world_files: FxHashMap<GamePath, Vec<GamePath>>,
    /// The map that play begins on in each world.
    pub entry_maps: FxHashMap<GamePath, GamePath>,
    pub bytecode: FxHashMap<GamePath, Arc<[u8]>>,
}

impl Cache {
    pub(super) fn art(&self, source: &ArtSource) -> Option<Animation> {
        self.art.get(source).map(|art| art.animation.clone())
    }

    pub(super) fn pixels(&self) -> u64 {
        self.pixels
    }

    /// Keeps `art`, unless another thread has been first, and gives that which is kept.
    pub(super) fn add_art(&mut self, source: ArtSource, art: Art) -> Animation {
        let kept = self.art.entry(source).or_insert_with(|| {
            self.pixels += art.pixels;
            art
        });
        kept.animation.clone()
    }

    /// An empty cache, for the same files as they may have become.
    pub(super) fn successor(&self) -> Self {
        Self { earlier_art: self.art.clone(), ..Self::default() }
    }

    /// Lets go of what nothing uses, if there is much.
    pub(super) fn trim(&mut self) {
        if self.tilesets.len() > ROOMY_TILESETS {
            self.tilesets.retain(|_, tileset| Arc::strong_count(tileset) > 1);
        }
        if self.pixels > ROOMY_PIXELS {
            self.earlier_art.clear();
            self.sheets
                .retain(|_, sheet| sheet.as_ref().is_ok_and(|sheet| Arc::strong_count(sheet) > 1));
            self.art.retain(|_, art| {
                art.animation.0.iter().map(|frame| &frame.picture).any(Picture::is_shared)
            });
            self.pixels = self.art.values().map(|art| art.pixels).sum();
        }
    }
}
