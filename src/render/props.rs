//! Pictures that are not on the grid: tile objects and image layers.

use super::plan::RunLayer;
use crate::map::{
    Buckets, Content, Grid, Height, Lap, Map, PixelBox, Pixels, Placement, Stamp, Tint, overlap,
    points, snap,
};
use crate::scene::{ABOVE, BELOW, Depth, Purpose, Quad, Zoom, floor_depth, standing_depth};
use euclid::Box2D;

/// The side of the squares, in pixels, by which props are found.
const BUCKET: i32 = 256;
/// A picture taller than this many cells is scenery, and not something to walk behind.
const TALLEST: i32 = 12;

/// A tile object, or with no object its layer's image.
#[derive(Clone, Copy)]
pub(crate) struct Prop {
    layer: usize,
    object: Option<usize>,
    depth: Depth,
    /// Which copy of it this is, on a looping map.
    lap: Lap,
}

impl Prop {
    /// What a layer shows that is not a tile, in the order that Tiled draws it.
    pub(crate) fn all(map: &Map, layer: usize, purpose: Purpose) -> Vec<Self> {
        let prop = |object| Self { layer, object, depth: BELOW, lap: Lap::zero() };
        match &map.layers[layer].content {
            Content::Image { picture: Some(_), .. } => vec![prop(None)],
            Content::Objects { range, top_down } => {
                let shown = range.clone().filter(|&number| map.objects[number].is_drawn(purpose));
                let mut props: Vec<Self> = shown.map(|number| prop(Some(number))).collect();
                let order = |prop: &Self| {
                    prop.stamp(map).filter(|_| *top_down).map_or(0.0, |stamp| stamp.order)
                };
                props.sort_by(|a, b| order(a).total_cmp(&order(b)));
                props
            }
            _ => Vec::new(),
        }
    }

    fn stamp<'a>(&self, map: &'a Map) -> Option<&'a Stamp> {
        map.objects[self.object?].stamp.as_ref()
    }

    /// The chip that it shows, unless it is an image.
    pub(crate) fn chip(&self, map: &Map) -> Option<usize> {
        self.stamp(map).map(|stamp| stamp.tile.chip())
    }

    fn repeats(&self, map: &Map) -> bool {
        matches!(map.layers[self.layer].content, Content::Image { repeat, .. } if repeat.contains(&true))
    }

    fn area(&self, map: &Map) -> PixelBox {
        let layer = &map.layers[self.layer];
        match (self.stamp(map), &layer.content) {
            (Some(stamp), _) => stamp.area(map.chip(stamp.tile)),
            (None, Content::Image { picture: Some(picture), repeat }) => {
                let one =
                    Box2D::from_size(picture.size().cast_unit()).translate(layer.style.shift());
                one.inflate(i32::from(repeat[0]) << 29, i32::from(repeat[1]) << 29)
            }
            _ => PixelBox::zero(),
        }
    }

    /// How it looks at `millis`, if it exists.
    pub(crate) fn quad(&self, map: &Map, millis: u64, zoom: Zoom) -> Option<Quad> {
        let layer = &map.layers[self.layer];
        let (picture, placement, opacity, repeat) = match (self.stamp(map), &layer.content) {
            (Some(_), _) if !map.objects[self.object?].exists => return None,
            (Some(stamp), _) => {
                let chip = map.chip(stamp.tile);
                let picture = chip.animation.at(millis);
                let own = picture.size().to_f64();
                let usual = chip.fit.size;
                (
                    picture,
                    stamp.placement.pre_scale(usual.width / own.width, usual.height / own.height),
                    stamp.opacity,
                    [false; 2],
                )
            }
            (None, Content::Image { picture, repeat }) => {
                let corner = layer.style.shift().to_f64();
                (picture.as_ref()?, Placement::translation(corner.x, corner.y), 1.0, *repeat)
            }
            _ => return None,
        };
        let tint = layer.style.tint.and(Tint::new([255; 4], opacity));
        Some(Quad {
            picture: picture.clone(),
            transform: placement.then_translate(self.lap.to_f64()).then(&zoom.transform()),
            tint,
            depth: if BELOW < self.depth && self.depth < ABOVE {
                self.depth + self.lap.y
            } else {
                self.depth
            },
            repeat,
        })
    }
}

/// Props in the order of drawing, found by place.
pub(crate) struct Props {
    list: Vec<Prop>,
    areas: Buckets<Pixels>,
}

impl Props {
    pub(crate) fn new(map: &Map, list: Vec<Prop>) -> Self {
        Self { areas: Buckets::new(BUCKET, list.iter().map(|prop| prop.area(map)).collect()), list }
    }

    /// Visits the props that touch `area`, with the pixels of each. `found` is room to work in.
    pub(crate) fn each_touching(
        &self,
        map: &Map,
        area: PixelBox,
        found: &mut Vec<u32>,
        mut visit: impl FnMut(Prop, PixelBox),
    ) {
        if self.list.is_empty() {
            return;
        }
        let mut endless = Vec::new();
        for lap in map.laps(area) {
            self.areas.find(area.translate(-lap), found);
            for &number in found.iter() {
                let prop = self.list[number as usize];
                if !prop.repeats(map) {
                    visit(Prop { lap, ..prop }, self.areas.bounds(number as usize).translate(lap));
                } else if !map.topology().has_loops() || !endless.contains(&number) {
                    // An image that repeats by itself needs no copies.
                    endless.extend(map.topology().has_loops().then_some(number));
                    visit(prop, self.areas.bounds(number as usize));
                }
            }
        }
    }
}

/// Works out which props stand among the characters, and at what depth.
///
/// A prop is never put behind what Tiled draws it over: it takes that thing's depth if need be.
pub(crate) struct PropSorter<'a> {
    map: &'a Map,
    tiles: Vec<RunLayer>,
    /// For each cell-sized block of the map, how far over [`BELOW`] the standing props so far reach.
    heights: Grid<u32>,
    props: Vec<Prop>,
}

impl<'a> PropSorter<'a> {
    pub(crate) fn new(map: &'a Map, tiles: Vec<RunLayer>) -> Self {
        Self {
            map,
            tiles,
            heights: Grid::new(map.projection.size.cells(map.pixels())),
            props: Vec::new(),
        }
    }

    pub(crate) fn add_tiles(&mut self, run_layer: RunLayer) {
        self.tiles.push(run_layer);
    }

    pub(crate) fn add_props(&mut self, layer: usize) {
        for mut prop in Prop::all(self.map, layer, Purpose::Play) {
            let area = prop.area(self.map);
            prop.depth = self.own_depth(&prop, area);
            if prop.object.is_some() {
                prop.depth = prop.depth.max(self.depth_under(area));
                let cells = overlap(self.map.projection.size.cells(area), self.heights.bounds());
                if prop.depth > BELOW {
                    for cell in points(cells) {
                        self.heights.set(cell, prop.depth.abs_diff(BELOW));
                    }
                }
            }
            self.props.push(prop);
        }
    }

    /// The props that lie on the ground, and those that stand.
    pub(crate) fn finish(self) -> (Vec<Prop>, Vec<Prop>) {
        self.props.into_iter().partition(|prop| prop.depth == BELOW)
    }

    fn own_depth(&self, prop: &Prop, area: PixelBox) -> Depth {
        let map = self.map;
        let layer = &self.map.layers[prop.layer];
        let rows = map.projection.size.0.height;
        let is_text = prop.stamp(map).is_some_and(|stamp| stamp.is_text);
        let is_upright = !is_text && rows + 1 < area.height() && area.height() <= rows * TALLEST;
        let Some(object) = prop.object.map(|number| &map.objects[number]) else {
            let is_floor = layer.style.height == Height::Below
                || layer.style.height == Height::Unstated && layer.style.level > 0;
            return if is_floor {
                floor_depth(layer.style.level)
            } else {
                ABOVE + prop.layer as Depth
            };
        };
        let foot = standing_depth(
            object.level(),
            snap(object.shape.bounds().max.min(area.max.to_f64())).y,
        );
        match (object.traits.above, layer.style.height, &layer.content) {
            (Some(true), ..) | (None, Height::Above, _) => ABOVE + prop.layer as Depth,
            (None, Height::Fringe, _) => foot,
            (None, Height::Unstated, Content::Objects { top_down: true, .. }) if is_upright => foot,
            _ => floor_depth(object.level()),
        }
    }

    /// The greatest depth of what is already drawn in `area`.
    fn depth_under(&self, area: PixelBox) -> Depth {
        let mut deepest = BELOW;
        self.heights.each(self.map.projection.size.cells(area), |_, height| {
            deepest = deepest.max(BELOW.wrapping_add_unsigned(height))
        });
        for run_layer in &self.tiles {
            let layer = &self.map.layers[run_layer.layer];
            let Some(tiles) = layer.tiles() else { continue };
            tiles.each_reaching(area.translate(-layer.style.shift()), |cell, tile| {
                let chip = self.map.chip(tile);
                let foot = tiles.foot(cell) + layer.style.shift();
                let depth = run_layer
                    .depth(chip, foot.y - tiles.projection.feet_inset())
                    .filter(|_| chip.area(tile).translate(foot.to_vector()).intersects(&area));
                // Even a tile that covers nobody is drawn after the props that lie.
                deepest = deepest.max(depth.map_or(BELOW, |depth| depth.max(BELOW + 1)));
            });
        }
        deepest
    }
}
