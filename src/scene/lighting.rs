//! The lamps that reach the view, and the walls that they cast shadows from.

use super::View;
use crate::map::{
    CellBox, CellSize, Cells, DAYLIGHT, Lamp, LightColour, PixelBox, Point, Projection, Rgba, Role,
    Traits, overlap, points,
};
use crate::sim::Moment;
use crate::sim::world::World;
use crate::sim::world::zone::{HERO, Zone, walked_layers};
use euclid::{Box2D, Point2D, Vector2D, vec2};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// The light map moves with the view in steps of this many cells, and lasts from one step to the next.
const REGION_STEP: i32 = 8;
/// The most texels that it has along a side of a cell, and the fewest screen pixels along a side of one of those.
const MOST_TEXELS: u32 = 4;
const TEXEL_SIDE: f64 = 4.0;
/// If more lamps than this reach the view, the nearest to its middle shine.
pub(crate) const MOST_LAMPS: usize = 2048;

/// A lamp in its place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PlacedLamp {
    pub lamp: Lamp,
    /// In the cells of an upright grid, whatever the map's own is.
    pub centre: Point2D<f64, Cells>,
}

impl PlacedLamp {
    fn new(lamp: Lamp, centre: Point, cell: CellSize) -> Self {
        let size = cell.0.to_f64().to_vector();
        Self { lamp, centre: centre.to_vector().component_div(size).to_point().cast_unit() }
    }

    /// All that it can light.
    pub(crate) fn reach(&self) -> Box2D<f64, Cells> {
        Box2D::new(self.centre, self.centre).inflate(self.lamp.radius, self.lamp.radius)
    }
}

/// Where there is something that casts a shadow.
#[derive(Default)]
pub(crate) struct Walls {
    /// In the cells of the upright grid.
    pub area: CellBox,
    /// How many texels there are along a side of one of those.
    pub detail: i32,
    /// In reading order: white for a wall, and else nothing.
    pub texels: Vec<Rgba>,
    /// It grows whenever they are found afresh.
    pub version: u64,
}

/// What the walls and the lamps that stand still were found for.
#[derive(Clone, Copy, PartialEq)]
struct Survey {
    /// A hash of the states of the maps around.
    maps: u64,
    region: CellBox,
    texels_per_cell: i32,
}

/// The light of one frame.
pub(crate) struct Lighting {
    pub ambient: LightColour,
    pub tint: LightColour,
    /// Those that stand still come first.
    pub lamps: Vec<PlacedLamp>,
    /// The cells of the upright grid that the light map covers.
    pub region: CellBox,
    /// The size of those: that of the cells of the hero's map.
    cell: CellSize,
    pub texels_per_cell: i32,
    pub walls: Walls,
    still_lamps: Vec<PlacedLamp>,
    survey: Option<Survey>,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            ambient: DAYLIGHT,
            tint: DAYLIGHT,
            lamps: Vec::new(),
            region: CellBox::zero(),
            cell: CellSize((1, 1).into()),
            texels_per_cell: 1,
            walls: Walls::default(),
            still_lamps: Vec::new(),
            survey: None,
        }
    }
}

impl Lighting {
    /// Whether it changes the picture at all.
    pub(crate) fn is_plain(&self) -> bool {
        self.ambient == DAYLIGHT && self.tint == DAYLIGHT
    }

    pub(super) fn update(&mut self, world: &World, at: Moment, view: &View) {
        let zone = &world.zone;
        let cell = zone.map.projection.size;
        // From so far off, a map is looked at to find one's way.
        let is_overview = view.zoom.coarseness(cell).is_some();
        self.ambient = if is_overview { DAYLIGHT } else { world.climate_at(at).0 };
        self.tint = world.filters.tint.at(at);
        self.lamps.clear();
        if self.ambient == DAYLIGHT {
            return;
        }
        let cell_side = f64::from(cell.0.width.min(cell.0.height)) * view.zoom.factor();
        self.texels_per_cell = 1 << ((cell_side / TEXEL_SIDE) as u32).clamp(1, MOST_TEXELS).ilog2();
        self.region = region_around(view, cell);
        self.cell = cell;
        let surroundings = self.surroundings();
        let zones = || {
            world.shown_zones().filter(move |near| {
                std::ptr::eq(*near, zone) || near.map.reach.intersects(&surroundings)
            })
        };
        let mut maps = FxHasher::default();
        for zone in zones() {
            (zone.map.revision(), zone.terrain.updates).hash(&mut maps);
        }
        let survey = Survey {
            maps: maps.finish(),
            region: self.region,
            texels_per_cell: self.texels_per_cell,
        };
        if self.survey.replace(survey) != Some(survey) {
            self.still_lamps.clear();
            for zone in zones() {
                self.add_still_lamps(zone);
            }
            self.still_lamps.retain(|placed| placed.reach().intersects(&self.region.to_f64()));
            keep_nearest(&mut self.still_lamps, self.region);
            self.walls.area = CellBox::zero();
        }
        self.lamps.extend_from_slice(&self.still_lamps);
        for zone in zones() {
            self.add_carried_lamps(world, zone, at);
        }
        keep_nearest(&mut self.lamps, self.region);
        let longest = self.lamps.iter().map(|placed| placed.lamp.radius.ceil() as i32).max();
        if let Some(area) = longest.map(|radius| self.region.inflate(radius, radius))
            && !self.walls.area.contains_box(&area)
        {
            self.find_walls(zones(), zone.map.projection, area);
        }
    }

    /// The pixels from which a lamp can reach the region.
    fn surroundings(&self) -> PixelBox {
        let radius = Lamp::LONGEST_RADIUS as i32;
        self.cell.pixels(self.region.inflate(radius, radius))
    }

    fn add_still_lamps(&mut self, zone: &Zone) {
        let map = &zone.map;
        let surroundings = self.surroundings();
        let cell = self.cell;
        let lamps = &mut self.still_lamps;
        let has_lamp_tiles = map.chips.iter().any(|chip| chip.traits.lamp.is_some());
        let mut found = Vec::new();
        for lap in map.laps(surroundings) {
            let area = surroundings.translate(-lap);
            let mut add = |traits: &Traits, centre: Point| {
                lamps.extend(
                    traits.lamp.map(|lamp| PlacedLamp::new(lamp, centre + lap.to_f64(), cell)),
                );
            };
            for (_, style, tiles) in walked_layers(map).filter(|_| has_lamp_tiles) {
                tiles.grid.each(
                    map.projection.cells(area.translate(-style.shift())),
                    |cell, tile| {
                        if map.chip(tile).exists {
                            add(&map.chip(tile).traits, map.projection.centre(cell) + style.offset);
                        }
                    },
                );
            }
            zone.terrain.find_objects(map.projection.cells(area), &mut found);
            for object in found.iter().map(|&number| &map.objects[number as usize]) {
                if object.exists && !matches!(object.role, Role::Npc(_)) {
                    add(&object.traits, object.shape.bounds().center());
                }
            }
        }
    }

    fn add_carried_lamps(&mut self, world: &World, zone: &Zone, at: Moment) {
        let Zone { map, crowd, .. } = zone;
        let surroundings = self.surroundings();
        for lap in map.laps(surroundings) {
            crowd.each_in(map.projection.cells(surroundings.translate(-lap)), |id, actor| {
                let is_here = id != HERO || std::ptr::eq(zone, &world.zone);
                let Some(lamp) = world.lamp_on(zone, actor.character as usize).filter(|_| is_here)
                else {
                    return;
                };
                let body = (crowd.reach_of(id) + vec2(1, 1))
                    .cast_unit()
                    .component_mul(map.projection.size.0.to_vector());
                let placed = PlacedLamp::new(
                    lamp.at(at),
                    world.corner_on(zone, id, at) + lap.to_f64() + body.to_f64() / 2.0,
                    self.cell,
                );
                if placed.lamp.radius > 0.0 && placed.reach().intersects(&self.region.to_f64()) {
                    self.lamps.push(placed);
                }
            });
        }
    }

    /// Whatever is on no map is wall.
    fn find_walls<'a>(
        &mut self,
        zones: impl Iterator<Item = &'a Zone>,
        projection: Projection,
        area: CellBox,
    ) {
        let detail = if projection.is_orthogonal() { 1 } else { self.texels_per_cell };
        let step = self.cell.0.to_f64().to_vector() / f64::from(detail);
        let texels = area * detail;
        self.walls.texels.clear();
        self.walls.texels.resize(texels.area() as usize, [u8::MAX; 4]);
        for zone in zones {
            let own = if zone.topology.has_loops() {
                texels
            } else {
                overlap(self.cell.cells(zone.map.area_in_world()) * detail, texels)
            };
            for at in points(own) {
                let middle = (at.to_f64().cast_unit().to_vector() + vec2(0.5, 0.5))
                    .component_mul(step)
                    .to_point();
                let position = zone.topology.position_at(middle - zone.map.origin().to_f64());
                if !zone.terrain.at(position).casts_shadow() {
                    self.walls.texels
                        [((at.y - texels.min.y) * texels.width() + at.x - texels.min.x) as usize] =
                        [0; 4];
                }
            }
        }
        self.walls.area = area;
        self.walls.detail = detail;
        self.walls.version += 1;
    }
}

/// Cells that hold `view` and a border of one. Their number depends only on the view's size.
fn region_around(view: &View, cell: CellSize) -> CellBox {
    let first = cell
        .cells(view.pixels())
        .min
        .map(|along| (along - 1).div_euclid(REGION_STEP) * REGION_STEP);
    let pixels = view.area.size().to_f64().to_vector().cast_unit() / view.zoom.factor();
    let cells = pixels.component_div(cell.0.to_f64().to_vector()).ceil().to_i32().cast_unit();
    CellBox::new(first, first + cells + Vector2D::splat(REGION_STEP + 3))
}

fn keep_nearest(lamps: &mut Vec<PlacedLamp>, region: CellBox) {
    if lamps.len() > MOST_LAMPS {
        let distance =
            |placed: &PlacedLamp| (placed.centre - region.to_f64().center()).square_length();
        lamps.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        lamps.truncate(MOST_LAMPS);
    }
}
