//! The most that an input may ask for. `docs/limits.md` states the same.

use super::Result;
use crate::map::SourceLocation;

/// A bound on one quantity, checked before memory is set aside for it.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub most: u64,
    what: &'static str,
}

pub(crate) const FILE_BYTES: Limit = Limit { most: 1 << 30, what: "bytes in one file" };
pub(crate) const PACK_BYTES: Limit =
    Limit { most: 2 << 30, what: "bytes in a pack, once unpacked" };
pub(crate) const PACK_FILES: Limit = Limit { most: 60_000, what: "files in a pack" };
pub(crate) const MAP_SIDE: Limit = Limit { most: 1 << 16, what: "cells along one side of a map" };
pub(crate) const MAP_CELLS: Limit = Limit { most: 1 << 28, what: "cells in a map" };
pub(crate) const LAYER_CELLS: Limit =
    Limit { most: 1 << 30, what: "cells in all the layers of a map" };
pub(crate) const LAYERS: Limit = Limit { most: 1024, what: "layers in a map" };
pub(crate) const TILESETS: Limit = Limit { most: 1024, what: "tilesets in a map" };
pub(crate) const NESTING: Limit = Limit { most: 64, what: "levels of nesting" };
pub(crate) const ELEMENTS: Limit = Limit { most: 1 << 23, what: "elements in one file" };
pub(crate) const OBJECTS: Limit = Limit { most: 1 << 21, what: "objects in a map" };
pub(crate) const OBJECT_ROWS: Limit =
    Limit { most: 1 << 25, what: "rows of cells in all the objects of a map" };
pub(crate) const TILE_OBJECT_CELLS: Limit =
    Limit { most: 1 << 28, what: "cells under all the tile objects of a map" };
pub(crate) const LARGE_TILE_CELLS: Limit =
    Limit { most: 1 << 30, what: "cells under all the very large tiles of a map" };
pub(crate) const CELL_SIDE: Limit = Limit { most: 4096, what: "pixels along one side of a cell" };
pub(crate) const TILE_REACH: Limit = Limit { most: 30_000, what: "pixels from a tile to its cell" };
pub(crate) const DISTANCE: Limit = Limit { most: 1 << 28, what: "pixels from the map's origin" };
pub(crate) const IMAGE_SIDE: Limit =
    Limit { most: 30_000, what: "pixels along one side of an image" };
pub(crate) const IMAGE_PIXELS: Limit = Limit { most: 1 << 28, what: "pixels in an image" };
pub(crate) const ART_PIXELS: Limit =
    Limit { most: 1 << 29, what: "pixels in all of a game's images" };
pub(crate) const DRAWN_PIXELS: Limit =
    Limit { most: 1 << 27, what: "pixels in the texts, turned tiles and backgrounds of a map" };
pub(crate) const FRAME_PIXELS: Limit =
    Limit { most: 1 << 26, what: "pixels in the frames of a GIF" };
pub(crate) const WORLD_MAPS: Limit = Limit { most: 10_000, what: "maps in a world" };
pub(crate) const NPCS: Limit = Limit { most: 1 << 22, what: "NPCs on a map" };

impl Limit {
    pub(crate) fn check(self, amount: impl TryInto<u64>, location: &SourceLocation) -> Result<()> {
        match amount.try_into().unwrap_or(u64::MAX) {
            amount if amount <= self.most => Ok(()),
            amount => {
                Err(location.problem(format!("{amount} {}: the limit is {}", self.what, self.most)))
            }
        }
    }
}
