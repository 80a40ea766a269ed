//! The ground of every cell, as the tiles and objects on it add up.

use super::overlaps;
use crate::map::{
    Buckets, Cell, CellBox, Cells, Chip, Footprint, Ground, GroundFlags, GroundGrid, Heading,
    Height, Map, Motion, Object, Position, Projection, Role, Rules, Shape, Style, Tile, Tiles,
    Topology, overlap,
};
use euclid::{Vector2D, point2};
use std::collections::BTreeMap;

/// The side of the squares, in cells, by which objects are found.
const BUCKET: i32 = 16;

pub(crate) struct Terrain {
    topology: Topology,
    ground: GroundGrid,
    objects: Buckets<Cells>,
    infinite: bool,
}

impl Terrain {
    pub(crate) fn new(map: &Map) -> Self {
        let spans = map.objects.iter().map(|object| span(object, map)).collect();
        let objects = Buckets::new(BUCKET, spans);
        let mut terrain = Self {
            topology: map.topology(),
            ground: GroundGrid::new(map.bounds),
            objects,
            infinite: map.infinite,
        };
        for (_, style, tiles) in walked_layers(map) {
            let mut writer = GroundWriter {
                ground: &mut terrain.ground,
                area: map.bounds,
                projection: map.projection,
            };
            for &cells in tiles.grid.written().iter() {
                writer.tiles(map, style, tiles, cells);
            }
        }
        terrain.lay_objects(map, map.bounds);
        terrain
    }

    /// Works out `areas` again, after something on them has changed.
    /// It gives about how many cells and objects that took.
    pub(crate) fn update(&mut self, map: &Map, areas: Vec<CellBox>) -> u64 {
        let areas = merged(areas).into_iter().map(|area| overlap(area, map.bounds));
        areas.map(|area| self.update_area(map, area)).sum()
    }

    fn update_area(&mut self, map: &Map, area: CellBox) -> u64 {
        self.ground.clear(area);
        for (_, style, tiles) in walked_layers(map) {
            let reaching =
                tiles.cells_reaching(map.projection.pixels(area).translate(-style.shift()));
            let cells = reaching.union(&area.translate(-cell_shift(style, map.projection)));
            GroundWriter { ground: &mut self.ground, area, projection: map.projection }
                .tiles(map, style, tiles, cells);
        }
        area.to_i64().area() as u64 + self.lay_objects(map, area)
    }

    /// It gives how many there were.
    fn lay_objects(&mut self, map: &Map, area: CellBox) -> u64 {
        let mut found = Vec::new();
        self.objects.find(area, &mut found);
        let mut shapes = Vec::new();
        for object in found.iter().map(|&number| &map.objects[number as usize]) {
            let rules = object.traits.rules;
            match object.role {
                _ if !object.exists => {}
                Role::Npc(_) => {}
                Role::Fence => {
                    GroundWriter { ground: &mut self.ground, area, projection: map.projection }
                        .fence(&object.shape)
                }
                Role::Area | Role::Start => {
                    if rules != Rules::default() {
                        shapes.push((
                            Footprint::or_home(&object.shape, map.projection, map.bounds),
                            rules,
                        ));
                    }
                    if object.role == Role::Area && !rules.decides(GroundFlags::SOLID) {
                        let walls = tile_shapes(object, map)
                            .map(|shape| Footprint::new(&shape, map.projection, area));
                        shapes.extend(walls.map(|wall| (wall, Rules::only(GroundFlags::SOLID))));
                    }
                }
            }
        }
        if !shapes.is_empty() {
            overlaps::lay(&shapes, area, &mut self.ground);
        }
        found.len() as u64
    }

    /// Whatever is not on the map is wall.
    // A large crowd waits on these loads, and they overlap only once they are inlined.
    #[inline(always)]
    pub(crate) fn at(&self, position: Position) -> Ground {
        if self.topology.contains(position) {
            self.ground.get(position.cell)
        } else {
            Ground::default().under(Rules::only(GroundFlags::SOLID))
        }
    }

    /// The same for a cell on the ground level.
    #[inline]
    pub(crate) fn at_cell(&self, cell: Cell) -> Ground {
        self.at(self.topology.position(cell))
    }

    pub(crate) fn topology(&self) -> &Topology {
        &self.topology
    }

    pub(crate) fn bounds(&self) -> CellBox {
        self.topology.bounds()
    }

    /// Whether the ground lets a step be walked.
    #[inline]
    pub(crate) fn leads(&self, from: Position, heading: Heading) -> bool {
        if self.topology.is_corner(heading) {
            return self.leads_through_corner(from, heading);
        }
        self.at(from).leads_to(self.at(self.topology.neighbour(from, heading)), heading)
    }

    /// No corner is cut: both ways round it have to be open.
    fn leads_through_corner(&self, from: Position, heading: Heading) -> bool {
        let [a, b] = heading.beside();
        [(a, b), (b, a)].into_iter().all(|(first, second)| {
            self.leads(from, first) && self.leads(self.topology.neighbour(from, first), second)
        })
    }

    /// Where the ground lets a jump land: past what is jumped over, or on the next cell.
    pub(crate) fn landing(&self, from: Position, heading: Heading) -> Option<Position> {
        let ahead = |steps: i32| self.topology.ahead(from, heading, steps);
        let ground = |steps: i32| self.at(ahead(steps));
        let jumps_over =
            ground(1).has(GroundFlags::JUMP_OVER) && !ground(1).has(GroundFlags::SOLID);
        let reach = if jumps_over { 2 } else { 1 };
        let passes = (0..reach).all(|step| ground(step).opens_to(ground(step + 1), heading));
        (passes && !ground(reach).has(GroundFlags::WALL)).then(|| ahead(reach))
    }

    /// Whether a character can be put at `position` without anyone's having asked for it.
    pub(crate) fn is_open(&self, position: Position) -> bool {
        self.is_open_ground(self.at(position))
    }

    /// The open cells of row `y`, in stretches of one ground.
    pub(crate) fn open_stretches(
        &self,
        y: i32,
    ) -> impl Iterator<Item = (std::ops::Range<i32>, Ground)> {
        self.ground.stretches(y).filter(|&(_, ground)| self.is_open_ground(ground))
    }

    fn is_open_ground(&self, ground: Ground) -> bool {
        !ground.has(GroundFlags::WALL | GroundFlags::HAZARD)
            && (!self.infinite || ground.has(GroundFlags::PAINTED))
    }

    /// Boxes that hold every open cell.
    pub(crate) fn regions(&self) -> Vec<CellBox> {
        if self.infinite { self.ground.written().to_vec() } else { vec![self.bounds()] }
    }

    /// The cells that the object numbered `object` can affect.
    pub(crate) fn span(&self, object: usize) -> CellBox {
        self.objects.bounds(object)
    }

    /// The numbers of the objects that exist and cover `cell`, from the top down.
    pub(crate) fn objects_on(&self, map: &Map, cell: Cell) -> Vec<u32> {
        let mut found = Vec::new();
        let area = crate::map::lone(cell);
        self.objects.find(area, &mut found);
        found.retain(|&number| {
            let object = &map.objects[number as usize];
            let is_area = matches!(object.role, Role::Area | Role::Start);
            object.exists
                && is_area
                && Footprint::or_home(&object.shape, map.projection, map.bounds).contains(cell)
        });
        found.reverse();
        found
    }
}

/// Boxes that hold all of `areas`, such that no cell is in very many of them.
fn merged(areas: Vec<CellBox>) -> Vec<CellBox> {
    if areas.len() < 2 {
        return areas;
    }
    let whole = areas.iter().fold(CellBox::zero(), |whole, area| whole.union(area));
    let total: i64 = areas.iter().map(|area| area.to_i64().area()).sum();
    if total * 4 >= whole.to_i64().area() {
        return vec![whole];
    }
    let mut by_bucket = BTreeMap::<_, CellBox>::new();
    for area in areas {
        let bucket =
            by_bucket.entry(area.min.to_array().map(|at| at.div_euclid(BUCKET))).or_default();
        *bucket = bucket.union(&area);
    }
    by_bucket.into_values().collect()
}

/// The tile layers whose tiles are part of the ground. Distant scenery is not.
pub(crate) fn walked_layers(map: &Map) -> impl DoubleEndedIterator<Item = (usize, &Style, &Tiles)> {
    map.tile_layers().filter(|(_, style, _)| style.exists && !style.has_parallax())
}

/// How many whole cells a layer's offset moves its tiles by.
pub(crate) fn cell_shift(style: &Style, projection: Projection) -> Vector2D<i32, Cells> {
    projection.cell_at(projection.centre(Cell::zero()) + style.offset).to_vector()
}

fn span(object: &Object, map: &Map) -> CellBox {
    let own = object.shape.span(map.projection).inflate(1, 1);
    let whole =
        tile_shapes(object, map).fold(own, |span, shape| span.union(&shape.span(map.projection)));
    overlap(whole, map.bounds)
}

/// The collision shapes of the tile that an object shows, in their place on the map.
fn tile_shapes(object: &Object, map: &Map) -> impl Iterator<Item = Shape> {
    object.stamp.iter().flat_map(|stamp| {
        map.chip(stamp.tile).shapes.iter().map(|shape| shape.moved(&stamp.placement.with_source()))
    })
}

/// Lays rules on the ground, within one area.
struct GroundWriter<'a> {
    ground: &'a mut GroundGrid,
    area: CellBox,
    projection: Projection,
}

impl GroundWriter<'_> {
    #[inline]
    fn lay(&mut self, cell: Cell, rules: Rules) {
        if rules != Rules::default() && self.area.contains(cell) {
            self.ground.lay(cell, rules);
        }
    }

    fn wall(&mut self, shape: &Shape) {
        let footprint = Footprint::new(shape, self.projection, self.area);
        for y in footprint.bounds.y_range() {
            footprint.each_span(y, self.area.x_range(), |span| {
                self.ground.lay_row(y, span, Rules::only(GroundFlags::SOLID));
            });
        }
    }

    fn tiles(&mut self, map: &Map, style: &Style, tiles: &Tiles, cells: CellBox) {
        let shift = cell_shift(style, self.projection);
        let marks = [
            (GroundFlags::SOLID, style.collision),
            (GroundFlags::COVERED, style.height == Height::Above && style.visible),
            (GroundFlags::PAINTED, map.infinite),
        ];
        let own = marks
            .into_iter()
            .filter(|mark| mark.1)
            .fold(Rules::default(), |own, mark| own.with(mark.0, true));
        let under = style.traits.rules;
        tiles.grid.each(cells, |cell, tile| {
            let chip = map.chip(tile);
            if chip.exists {
                let rules = under.then(chip.traits.rules);
                self.lay(cell + shift, rules.then(own));
                if !chip.shapes.is_empty() && !rules.decides(GroundFlags::SOLID) {
                    self.tile_shapes(chip, tile, tiles.foot(cell).to_f64() + style.offset);
                }
            }
        });
    }

    fn tile_shapes(&mut self, chip: &Chip, tile: Tile, foot: crate::map::Point) {
        let motion: Motion =
            chip.fit.place(tile, chip.frame).then_translate(foot.to_vector()).with_source();
        for shape in &chip.shapes {
            self.wall(&shape.moved(&motion));
        }
    }

    /// Closes the side between every two neighbouring centres that the line parts.
    fn fence(&mut self, shape: &Shape) {
        let size = self.projection.size.0.to_f64();
        // Measured so that the centres of cells are at whole numbers.
        let corners: Vec<[f64; 2]> = shape
            .line()
            .iter()
            .map(|at| [at.x / size.width - 0.5, at.y / size.height - 0.5])
            .collect();
        let axes =
            [(0, self.area.x_range(), Heading::Down), (1, self.area.y_range(), Heading::Right)];
        for (ends, (along, lanes, side)) in
            corners.windows(2).flat_map(|ends| axes.clone().map(|axis| (ends, axis)))
        {
            let from = ends[0][along];
            let to = ends[1][along];
            let crossed = (from.min(to).ceil() as i32).max(lanes.start)
                ..(from.max(to).ceil() as i32).min(lanes.end);
            for lane in crossed {
                let part = (f64::from(lane) - from) / (to - from);
                let across =
                    (ends[0][1 - along] * (1.0 - part) + ends[1][1 - along] * part).floor() as i32;
                let cell = if along == 0 { point2(lane, across) } else { point2(across, lane) };
                self.lay(cell, Rules::only(GroundFlags::LINES.side(side)));
            }
        }
    }
}
