//! A map as plain data: layers, chips, objects and what their properties mean.

mod barrier;
mod buckets;
mod chip;
mod climate;
mod colours;
mod condition;
mod custom;
mod footprint;
mod grid;
mod ground;
mod heading;
mod indexed_grid;
mod layer;
mod path;
mod picture;
mod projection;
mod shape;
mod sheet;

mod topology;
mod traits;
mod units;
mod version;
mod world_layout;

pub(crate) use self::{
    barrier::*, buckets::*, chip::*, climate::*, colours::*, condition::*, custom::*, footprint::*,
    grid::*, ground::*, heading::*, indexed_grid::*, layer::*, path::*, picture::*, projection::*,
    shape::*, sheet::*, topology::*, traits::*, units::*, version::*, world_layout::*,
};

pub use self::units::Direction;

use euclid::{Box2D, SideOffsets2D};
use std::collections::VecDeque;

/// How many changes a map remembers. Whoever is further behind starts afresh.
const JOURNAL: usize = 4096;

/// How many chunks of a layer are counted to find its commonest chip.
const FLOOR_SAMPLES: usize = 64;

/// Which of the two looks of a map is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// With parallax and a background, and without markers.
    Play,
    /// As Tiled's `tmxrasterizer` draws it.
    Picture,
}

/// Names one state of one map, so that what was drawn from it can be kept.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(crate) struct Revision {
    map: Version,
    changes: usize,
}

/// A map of any orientation.
pub(crate) struct Map {
    pub projection: Projection,
    /// The cells that can be walked.
    pub bounds: CellBox,
    pub infinite: bool,
    /// How many levels it has, with the ground.
    pub levels: u8,
    /// Whether its left and right edges join, and its top and bottom.
    pub loops: [bool; 2],
    /// The pixels of its editor's picture of it, without and with the room for the offsets of layers.
    pub extent: PixelBox,
    pub canvas: PixelBox,
    /// Where it is in its world, if it is in play and touches another map.
    pub place: Option<WorldPlace>,
    /// All the pixels of that world that it can draw on.
    pub reach: PixelBox,
    pub background: Option<Rgba>,
    pub parallax_origin: Point,
    pub music: Option<GamePath>,
    /// The light where no lamp reaches.
    pub ambient: LightColour,
    pub weather: Weather,
    pub custom: CustomProperties,
    /// The chips in use, after a blank one for no tile.
    pub chips: Vec<Chip>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
    /// A chip whose top is higher than this is tall. An orthogonal map has no such rule.
    highest_floor: Option<i32>,
    id: MapId,
    revision: Revision,
    journal: VecDeque<PixelBox>,
}

impl Map {
    /// A map with no layers.
    pub(crate) fn new(projection: Projection, bounds: CellBox) -> Self {
        let mut blank = Chip::unseen(PixelSize::new(1, 1));
        blank.exists = false;
        Self {
            projection,
            bounds,
            infinite: false,
            levels: 1,
            loops: [false; 2],
            extent: projection.pixels(bounds),
            canvas: projection.pixels(bounds),
            place: None,
            reach: PixelBox::zero(),
            background: None,
            parallax_origin: Point::zero(),
            music: None,
            ambient: DAYLIGHT,
            weather: Weather::default(),
            custom: CustomProperties::default(),
            chips: vec![blank],
            layers: Vec::new(),
            objects: Vec::new(),
            highest_floor: None,
            id: MapId::unique(),
            revision: Revision::fresh(),
            journal: VecDeque::new(),
        }
    }

    pub(crate) fn topology(&self) -> Topology {
        Topology::of(self)
    }

    /// What its maker calls it for the player, if anything.
    pub(crate) fn name(&self) -> Option<&str> {
        self.custom.get("name").filter(|name| !name.trim().is_empty())
    }

    pub(crate) fn pixels(&self) -> PixelBox {
        self.projection.pixels(self.bounds)
    }

    /// Puts it in a world.
    pub(crate) fn set_place(&mut self, place: WorldPlace) {
        let layers = self.layers.iter().filter_map(|Layer { style, content }| match content {
            Content::Tiles(tiles) if !tiles.reach.is_empty() => {
                Some(tiles.pixels_from(tiles.grid.bounds()).translate(style.shift()))
            }
            Content::Image { picture: Some(picture), .. } => {
                Some(PixelBox::from_size(picture.size().cast_unit()).translate(style.shift()))
            }
            _ => None,
        });
        let stamps = self
            .objects
            .iter()
            .flat_map(|object| &object.stamp)
            .map(|stamp| stamp.area(self.chip(stamp.tile)));
        self.reach = layers
            .chain(stamps)
            .fold(self.pixels(), |all, area| all.union(&area))
            .translate(place.map().origin);
        self.place = Some(place);
    }

    /// Where its own pixels count from, among those of its world. A map by itself is its own world.
    pub(crate) fn origin(&self) -> Lap {
        self.place.as_ref().map_or(Lap::zero(), |place| place.map().origin)
    }

    /// Its own part of the world.
    pub(crate) fn area_in_world(&self) -> PixelBox {
        self.pixels().translate(self.origin())
    }

    /// Where in the world each copy of it is drawn that may show in `area` of that. Only a looping map has several.
    pub(crate) fn laps(&self, area: PixelBox) -> impl Iterator<Item = Lap> + use<> {
        let origin = self.origin();
        self.topology().laps(area.translate(-origin)).map(move |lap| lap + origin)
    }

    /// Whether its copies go on for ever across the screen, and down it.
    pub(crate) fn endless_axes(&self) -> [bool; 2] {
        let is_slanted = matches!(self.projection.orientation, Orientation::Isometric);
        if is_slanted { [self.loops != [false; 2]; 2] } else { self.loops }
    }

    pub(crate) fn chip(&self, tile: Tile) -> &Chip {
        &self.chips[tile.chip()]
    }

    /// The tile layers with their numbers, from the bottom up.
    pub(crate) fn tile_layers(&self) -> impl DoubleEndedIterator<Item = (usize, &Style, &Tiles)> {
        let layers = self.layers.iter().enumerate();
        layers.filter_map(|(number, layer)| Some((number, &layer.style, layer.tiles()?)))
    }

    /// The traits of all its chips, objects and layers.
    pub(crate) fn traits(&self) -> impl Iterator<Item = &Traits> {
        self.chips
            .iter()
            .map(|chip| &chip.traits)
            .chain(self.objects.iter().map(|object| &object.traits))
            .chain(self.layers.iter().map(|layer| &*layer.style.traits))
    }

    /// The events of all its chips and objects.
    pub(crate) fn events(&self) -> impl Iterator<Item = (&Traits, &Event)> {
        self.traits().filter_map(|traits| Some((traits, traits.event.as_deref()?)))
    }

    /// Sets the canvas to `pixels`, with room for every layer's offset as Tiled leaves it.
    pub(crate) fn fit_canvas(&mut self, pixels: PixelBox) {
        let offsets = self.layers.iter().map(|layer| layer.style.offset.to_point());
        let room = Box2D::from_points(offsets.chain([Point::zero()])).round_out().to_i32();
        let sides = SideOffsets2D::new(-room.min.y, room.max.x, room.max.y, -room.min.x);
        self.extent = pixels;
        self.canvas = pixels.outer_box(sides);
    }

    /// Marks the chips that stand up from the floor, on a map that is not orthogonal. The floor is
    /// the commonest chip of the lowest layer, which may itself be a thick block.
    pub(crate) fn find_tall_chips(&mut self) {
        if self.projection.is_orthogonal() {
            return;
        }
        let mut counts = vec![0; self.chips.len()];
        if let Some((_, _, lowest)) = self.tile_layers().find(|(_, style, _)| style.visible) {
            for &area in lowest.grid.written().iter().take(FLOOR_SAMPLES) {
                lowest.grid.each(area, |_, tile| counts[tile.chip()] += 1);
            }
        }
        let commonest = (0..counts.len()).rev().max_by_key(|&number| counts[number]).unwrap_or(0);
        let height = self.projection.size.0.height;
        let highest_floor = self.chips[commonest].top().clamp(height, 2 * height) + height / 4;
        self.highest_floor = Some(highest_floor);
        for chip in &mut self.chips {
            chip.is_tall = chip.top() > highest_floor;
        }
    }

    /// Puts `tile` in a cell of a tile layer, and gives the one that was there.
    pub(crate) fn set_tile(&mut self, layer: usize, cell: Cell, tile: Tile) -> Tile {
        let reach = self.chip(tile).reach();
        let Content::Tiles(tiles) = &mut self.layers[layer].content else { return Tile::NONE };
        let old = tiles.grid.get(cell);
        if !tiles.grid.bounds().contains(cell) {
            tiles.grid = tiles.grid.widened(self.bounds);
            self.revision = Revision::fresh();
        }
        tiles.grid.set(cell, tile);
        if tile != Tile::NONE && !tiles.reach.contains_box(&reach) {
            tiles.reach = tiles.reach.union(&reach);
            self.revision = Revision::fresh();
        }
        self.note_tile_change(layer, cell);
        old
    }

    /// Records that a cell of a tile layer now looks different.
    pub(crate) fn note_tile_change(&mut self, layer: usize, cell: Cell) {
        self.note_change(self.tile_pixels(layer, cell));
    }

    /// The pixels that any tile of a layer can fill from `cell`.
    pub(crate) fn tile_pixels(&self, layer: usize, cell: Cell) -> PixelBox {
        let Layer { style, content: Content::Tiles(tiles) } = &self.layers[layer] else {
            return PixelBox::zero();
        };
        tiles.pixels_from(lone(cell)).translate(style.shift())
    }

    /// Makes each chip, object and layer exist or not, by whether its `if` `holds`.
    pub(crate) fn apply_conditions(&mut self, holds: impl Fn(&[Condition]) -> bool) {
        for chip in &mut self.chips[1..] {
            chip.exists = holds(&chip.traits.condition);
        }
        for object in &mut self.objects {
            object.exists = holds(&object.traits.condition);
        }
        for layer in &mut self.layers {
            layer.style.exists = holds(&layer.style.traits.condition);
        }
    }

    /// Records that anything may now look different.
    pub(crate) fn note_whole_change(&mut self) {
        self.revision = Revision::fresh();
    }

    /// Records that `area` now looks different.
    pub(crate) fn note_change(&mut self, area: PixelBox) {
        if self.journal.len() == JOURNAL {
            self.journal.pop_front();
        }
        self.journal.push_back(area);
        self.revision.changes += 1;
    }

    /// Adds a chip for later use, and gives its tile.
    pub(crate) fn add_chip(&mut self, mut chip: Chip) -> Tile {
        chip.is_tall = self.highest_floor.is_some_and(|floor| chip.top() > floor);
        if chip.can_cover() {
            // Which layers can cover the characters is settled once for a revision's map.
            self.revision = Revision::fresh();
        }
        self.chips.push(chip);
        Tile(self.chips.len() as u32 - 1)
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// The areas changed since `seen`, or `None` if anything may have.
    pub(crate) fn changes_since(&self, seen: Revision) -> Option<impl Iterator<Item = PixelBox>> {
        let count = self.revision.changes.checked_sub(seen.changes)?;
        let first = self.journal.len().checked_sub(count)?;
        (seen.map == self.revision.map).then(|| self.journal.range(first..).copied())
    }

    /// Lays `other` over this map with its origin at `offset`, as one picture of both.
    pub(crate) fn absorb(&mut self, other: Self, offset: Offset) {
        let renumber = |tile: Tile| Tile(tile.0 + self.chips.len() as u32);
        let first_object = self.objects.len();
        for mut layer in other.layers {
            layer.style.offset += offset;
            match &mut layer.content {
                Content::Tiles(tiles) => {
                    let Tiles { grid, chips, .. } = &mut **tiles;
                    for chip in chips {
                        *chip += self.chips.len();
                    }
                    let old = std::mem::replace(grid, TileGrid::new(grid.bounds()));
                    old.each(old.bounds(), |cell, tile| grid.set(cell, renumber(tile)));
                }
                Content::Objects { range, .. } => {
                    *range = range.start + first_object..range.end + first_object;
                }
                Content::Image { .. } => {}
            }
            self.layers.push(layer);
        }
        for mut object in other.objects {
            if let Some(stamp) = &mut object.stamp {
                stamp.tile = renumber(stamp.tile);
                stamp.placement = stamp.placement.then_translate(offset);
            }
            self.objects.push(object);
        }
        self.canvas = self.canvas.union(&other.extent.translate(offset.to_i32()));
        self.chips.extend(other.chips);
        self.revision = Revision::fresh();
    }
}

impl Revision {
    fn fresh() -> Self {
        Self { map: Version::fresh(), changes: 0 }
    }
}
