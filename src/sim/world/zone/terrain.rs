//! The ground of every cell, as the tiles and objects on it add up.

use super::crowd::{ActorId, Crowd};
use super::stairs::Stairs;
use super::tile_ground::TileGround;
use super::{overlaps, walls};
use crate::map::{
    Buckets, Cell, CellBox, Cells, Footprint, GROUND_LEVEL, Ground, GroundFlags, GroundGrid,
    Heading, Lap, Map, Motion, Object, PixelBox, Position, Projection, Role, Rules, Shape, Style,
    Tiles, Topology, barriers, follows_grid, overlap,
};
use euclid::Vector2D;
use std::collections::BTreeMap;
use std::ops::Range;

/// The side of the squares, in cells, by which objects are found.
const BUCKET: i32 = 16;

pub(crate) struct Terrain {
    topology: Topology,
    ground: GroundGrid,
    /// The levels above that, from the lowest.
    upper: Vec<GroundGrid>,
    stairs: Stairs,
    objects: Buckets<Cells>,
    infinite: bool,
    /// How many times it has been updated.
    pub updates: u64,
}

impl Terrain {
    pub(crate) fn new(map: &Map) -> Self {
        let spans = map.objects.iter().map(|object| span(object, map)).collect();
        let objects = Buckets::new(BUCKET, spans);
        let mut terrain = Self {
            topology: map.topology(),
            ground: GroundGrid::new(map.bounds),
            upper: (1..map.levels).map(|_| GroundGrid::new(map.bounds)).collect(),
            stairs: Stairs::new(map),
            objects,
            infinite: map.infinite,
            updates: 0,
        };
        for (_, style, tiles) in walked_layers(map) {
            TileGround::new(map, style, tiles, map.bounds).lay_all(terrain.level_mut(style.level));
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
        self.updates += 1;
        for level in 0..map.levels {
            self.level_mut(level).clear(area);
        }
        for (_, style, tiles) in walked_layers(map) {
            let reaching = tiles.cells_reaching(
                map.projection.pixels(area.inflate(1, 1)).translate(-style.shift()),
            );
            let cells = reaching.union(&area.translate(-cell_shift(style, map.projection)));
            TileGround::new(map, style, tiles, area).lay(cells, self.level_mut(style.level));
        }
        area.to_i64().area() as u64 + self.lay_objects(map, area)
    }

    /// It gives how many there were.
    fn level_mut(&mut self, level: u8) -> &mut GroundGrid {
        level.checked_sub(1).map_or(&mut self.ground, |index| &mut self.upper[usize::from(index)])
    }

    /// Lays the objects and the stairs, and gives how many objects there were.
    fn lay_objects(&mut self, map: &Map, area: CellBox) -> u64 {
        let mut found = Vec::new();
        self.objects.find(area, &mut found);
        let objects = found
            .iter()
            .map(|&number| &map.objects[number as usize])
            .filter(|object| object.exists);
        for level in 0..map.levels {
            let mut shapes = Vec::new();
            for object in objects.clone().filter(|object| object.level() == level) {
                let rules = walls::object_rules(object);
                if rules != Rules::default() {
                    shapes.push((
                        Footprint::or_home(&object.shape, map.projection, map.bounds),
                        rules,
                    ));
                }
                shapes.extend(barriers(
                    &walls::object_shapes(object, map),
                    &self.topology.unlooped(),
                    area,
                ));
            }
            if !shapes.is_empty() {
                overlaps::lay(&shapes, area, self.level_mut(level));
            }
        }
        for (cell, level) in self.stairs.update(map, objects, area) {
            if level > GROUND_LEVEL {
                self.level_mut(level).lay(cell, Rules::only(GroundFlags::PAINTED));
            }
        }
        found.len() as u64
    }

    /// Whatever is not on the map is wall.
    // A large crowd waits on these loads, and they overlap only once they are inlined.
    /// Whatever is not on the map is wall, and so is thin air.
    // A large crowd waits on these loads, and they overlap only once they are inlined.
    #[inline(always)]
    pub(crate) fn at(&self, position: Position) -> Ground {
        let wall = Ground::default().under(Rules::only(GroundFlags::SOLID));
        if !self.topology.contains(position) {
            wall
        } else if position.level == GROUND_LEVEL {
            self.ground.get(position.cell)
        } else {
            let ground = self.upper[usize::from(position.level) - 1].get(position.cell);
            if ground.has(GroundFlags::PAINTED) { ground } else { wall }
        }
    }

    /// `position`, on the level that any stairs there lead to.
    #[inline]
    pub(crate) fn on_stairs(&self, position: Position) -> Position {
        Position { level: self.stairs.at(position.cell).unwrap_or(position.level), ..position }
    }

    /// Where one step from `from` leads, up or down any stairs.
    #[inline]
    pub(crate) fn neighbour(&self, from: Position, heading: Heading) -> Position {
        self.on_stairs(self.topology.neighbour(from, heading))
    }

    /// Where so many `steps` in a straight line do.
    #[inline]
    pub(crate) fn ahead(&self, from: Position, heading: Heading, steps: i32) -> Position {
        (0..steps).fold(from, |position, _| self.neighbour(position, heading))
    }

    /// What someone on `level` means by `cell`: their own level if that can be stood on there, or else the highest that can.
    pub(crate) fn position_for(&self, cell: Cell, level: u8) -> Position {
        let on = |level: u8| self.on_stairs(self.topology.position_on(cell, level));
        let mut positions = std::iter::once(level).chain((0..self.topology.levels).rev()).map(on);
        positions
            .find(|&position| !self.at(position).has(GroundFlags::WALL))
            .unwrap_or(on(GROUND_LEVEL))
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
        self.leads_ignoring(GroundFlags::empty(), from, heading)
    }

    /// Whether it lets all the other cells of a large actor take a step, onto nothing that is `avoided`.
    #[inline]
    pub(crate) fn fits(
        &self,
        crowd: &Crowd,
        id: ActorId,
        from: Position,
        heading: Heading,
        avoided: GroundFlags,
    ) -> bool {
        !crowd.is_large(id) || {
            let level = self.neighbour(from, heading).level;
            crowd.body(id, from).all(|part| {
                let next = Position { level, ..self.topology.neighbour(part, heading) };
                self.leads(part, heading) && !self.at(next).has(avoided | GroundFlags::WALL)
            })
        }
    }

    /// Whether it would if no cell had the `ignored` flags.
    #[inline]
    pub(crate) fn leads_ignoring(
        &self,
        ignored: GroundFlags,
        from: Position,
        heading: Heading,
    ) -> bool {
        let crosses = |from: Position, side: Heading| {
            let [here, there] = [self.on_stairs(from), self.neighbour(from, side)]
                .map(|at| self.at(at).without(ignored));
            here.leads_to(there, side)
        };
        if !self.topology.is_corner(heading) {
            return crosses(from, heading);
        }
        // No corner is cut: both ways round it have to be open.
        let [a, b] = heading.beside();
        [(a, b), (b, a)].into_iter().all(|(first, second)| {
            crosses(from, first) && crosses(self.neighbour(from, first), second)
        }) && !self.at(self.neighbour(from, heading)).without(ignored).has(GroundFlags::WALL)
    }

    /// The walls near `area` that do not follow the grid.
    pub(crate) fn shapes_near(&self, map: &Map, area: PixelBox, level: u8) -> Vec<Shape> {
        let of_lap = |lap: Lap| {
            let motion = Motion::translation(lap.x.into(), lap.y.into());
            self.own_shapes_near(map, area.translate(-lap), level)
                .into_iter()
                .map(move |shape| shape.moved(&motion))
        };
        self.topology.laps(area).flat_map(of_lap).collect()
    }

    fn own_shapes_near(&self, map: &Map, area: PixelBox, level: u8) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (_, style, tiles) in layers_on(map, level) {
            tiles.each_reaching(area.translate(-style.shift()), |cell, tile| {
                if map.chip(tile).exists && walls::has_shapes(map.chip(tile), style) {
                    shapes.extend(walls::tile_shapes(map, style, tiles, cell, tile));
                }
            });
        }
        let mut found = Vec::new();
        self.objects.find(map.projection.cells(area), &mut found);
        let objects = found.into_iter().map(|number| &map.objects[number as usize]);
        shapes.extend(
            objects
                .filter(|object| object.exists && object.level() == level)
                .flat_map(|object| walls::object_shapes(object, map)),
        );
        shapes.retain(|shape| !shape.is_point() && !follows_grid(shape, map.projection));
        shapes
    }

    /// Where the ground lets a jump land: past what is jumped over, or on the next cell.
    pub(crate) fn landing(&self, from: Position, heading: Heading) -> Option<Position> {
        let ahead = |steps: i32| self.ahead(from, heading, steps);
        let ground = |steps: i32| self.at(ahead(steps));
        let jumps_over = ground(1).has(GroundFlags::JUMP_OVER)
            && !ground(1).has(GroundFlags::SOLID | GroundFlags::IN_SHAPE);
        let reach = if jumps_over { 2 } else { 1 };
        let passes = (0..reach).all(|step| ground(step).opens_to(ground(step + 1), heading));
        (passes && !ground(reach).has(GroundFlags::WALL)).then(|| ahead(reach))
    }

    /// Whether a character can be put at `position` without anyone's having asked for it.
    pub(crate) fn is_open(&self, position: Position) -> bool {
        self.is_open_ground(self.at(position))
    }

    /// The open cells among the `columns` of row `y`, in stretches of one ground.
    pub(crate) fn open_stretches(
        &self,
        y: i32,
        columns: Range<i32>,
    ) -> impl Iterator<Item = (Range<i32>, Ground)> {
        self.ground.stretches(y, columns).filter(|&(_, ground)| self.is_open_ground(ground))
    }

    fn is_open_ground(&self, ground: Ground) -> bool {
        !ground.has(GroundFlags::WALL | GroundFlags::HAZARD)
            && (!self.infinite || ground.has(GroundFlags::PAINTED))
    }

    /// Boxes that hold every open cell.
    pub(crate) fn regions(&self) -> Vec<CellBox> {
        if self.infinite { self.ground.written().to_vec() } else { vec![self.bounds()] }
    }

    /// Puts the numbers of the objects that may touch `area` in `found`.
    pub(crate) fn find_objects(&self, area: CellBox, found: &mut Vec<u32>) {
        self.objects.find(area, found);
    }

    /// The cells that the object numbered `object` can affect.
    pub(crate) fn span(&self, object: usize) -> CellBox {
        self.objects.bounds(object)
    }

    /// The numbers of the objects that exist and cover a position, from the top down.
    pub(crate) fn objects_on(&self, map: &Map, Position { cell, level, .. }: Position) -> Vec<u32> {
        let mut found = Vec::new();
        let area = crate::map::lone(cell);
        self.objects.find(area, &mut found);
        found.retain(|&number| {
            let object = &map.objects[number as usize];
            let is_area = matches!(object.role, Role::Area | Role::Start);
            object.exists
                && is_area
                && object.level() == level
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

/// Those of one level.
pub(crate) fn layers_on(
    map: &Map,
    level: u8,
) -> impl DoubleEndedIterator<Item = (usize, &Style, &Tiles)> {
    walked_layers(map).filter(move |(_, style, _)| style.level == level)
}

/// How many whole cells a layer's offset moves its tiles by.
pub(crate) fn cell_shift(style: &Style, projection: Projection) -> Vector2D<i32, Cells> {
    projection.cell_at(projection.centre(Cell::zero()) + style.offset).to_vector()
}

fn span(object: &Object, map: &Map) -> CellBox {
    let shapes = walls::object_shapes(object, map);
    let whole = shapes.iter().fold(object.shape.span(map.projection), |span, shape| {
        span.union(&shape.span(map.projection))
    });
    overlap(whole.inflate(1, 1), map.bounds)
}
