//! Layers and the objects on them.

use super::{
    Blend, BodySize, Cell, CellBox, Chip, GROUND_LEVEL, Map, Npc, Offset, Picture, Pixel, PixelBox,
    Pixels, Placement, Projection, Purpose, Shape, Tile, TileGrid, Tint, Traits, overlap, points,
    snap,
};
use euclid::{Box2D, SideOffsets2D, Vector2D, vec2};
use std::ops::Range;
use std::sync::Arc;

/// Where a layer is drawn, against the characters.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Height {
    /// Nothing says: tiles lie under the characters, and tile objects stand among them.
    #[default]
    Unstated,
    Below,
    /// Among the characters, by row.
    Fringe,
    Above,
}

/// What a layer is known to be for, whatever its name suggests.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LayerUse {
    Unknown,
    /// It holds the values of an IntGrid.
    Values,
    /// It only shows what such a layer holds.
    Art,
}

/// A layer's settings, with those of its groups folded in.
#[derive(Clone)]
pub(crate) struct Style {
    /// The names of its groups, then its own, and then any that it has as one part of an LDtk layer.
    pub names: Vec<String>,
    /// Tiled keeps it through edits. Old files have none.
    pub id: Option<u32>,
    pub visible: bool,
    pub offset: Offset,
    pub parallax: [f64; 2],
    pub tint: Tint,
    pub blend: Blend,
    pub height: Height,
    pub level: u8,
    /// Another game's mark says that its tiles are walls.
    pub is_wall: bool,
    /// It is not drawn in play.
    pub is_marker: bool,
    pub usage: LayerUse,
    /// The traits of its groups, in the order of their names.
    pub groups: Vec<Arc<Traits>>,
    /// Its `if`, and the ground rules that lie under those of all that is on it.
    pub traits: Arc<Traits>,
    /// False while its `if` does not hold.
    pub exists: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            id: None,
            visible: true,
            offset: Offset::zero(),
            parallax: [1.0; 2],
            tint: Tint::NONE,
            blend: Blend::Normal,
            height: Height::Unstated,
            level: GROUND_LEVEL,
            is_wall: false,
            is_marker: false,
            usage: LayerUse::Unknown,
            groups: Vec::new(),
            traits: Arc::default(),
            exists: true,
        }
    }
}

impl Style {
    pub(crate) fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// Whether the layer or one of its groups has this name, in any letter case.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.to_lowercase() == name.to_lowercase())
    }

    /// Whether it is drawn while its `if` holds.
    pub(crate) fn is_drawn(&self, purpose: Purpose) -> bool {
        self.visible && !(purpose == Purpose::Play && self.is_marker)
    }

    pub(crate) fn has_parallax(&self) -> bool {
        self.parallax != [1.0; 2]
    }

    /// The offset, as it moves whole tiles.
    pub(crate) fn shift(&self) -> Vector2D<i32, Pixels> {
        snap(self.offset.to_point()).to_vector()
    }
}

/// A layer that is not a group.
#[derive(Clone)]
pub(crate) struct Layer {
    pub style: Style,
    pub content: Content,
}

impl Layer {
    pub(crate) fn tiles(&self) -> Option<&Tiles> {
        self.content.tiles()
    }
}

impl Content {
    pub(crate) fn tiles(&self) -> Option<&Tiles> {
        match self {
            Self::Tiles(tiles) => Some(tiles),
            _ => None,
        }
    }
}

/// What a layer holds.
#[derive(Clone)]
pub(crate) enum Content {
    Tiles(Box<Tiles>),
    /// A range of the map's objects, drawn from the top down or else in the order listed.
    Objects {
        range: Range<usize>,
        top_down: bool,
    },
    Image {
        picture: Option<Picture>,
        repeat: [bool; 2],
    },
}

/// The cells of a tile layer.
#[derive(Clone)]
pub(crate) struct Tiles {
    pub grid: TileGrid,
    /// The numbers of the chips that it had when it was read.
    pub chips: Vec<usize>,
    pub projection: Projection,
    /// Whether columns, and rows, are drawn from the last to the first. Only an orthogonal map can say so.
    pub reversed: [bool; 2],
    /// What its tiles can fill, measured from their cell's bottom left corner.
    pub reach: PixelBox,
    /// How far its tiles are drawn from their cells, in the even and the odd rows of the lattice.
    /// It is zero but on an isometric map whose cells have an odd size.
    pub nudges: [Vector2D<i32, Pixels>; 2],
}

impl Tiles {
    /// A layer of `map`, whose `grid` has only these `chips`.
    pub(crate) fn new(grid: TileGrid, chips: Vec<usize>, map: &Map) -> Self {
        let reach = chips
            .iter()
            .fold(PixelBox::zero(), |reach, &chip| reach.union(&map.chips[chip].reach()));
        Self {
            grid,
            chips,
            projection: map.projection,
            reversed: [false; 2],
            reach,
            nudges: [Vector2D::zero(); 2],
        }
    }

    /// The bottom left corner of the box around `cell`, where its tile stands.
    #[inline]
    pub(crate) fn foot(&self, cell: Cell) -> Pixel {
        let nudge = self.nudges[((cell.x + cell.y) & 1) as usize];
        self.projection.box_of(cell).min + vec2(0, self.projection.size.0.height) + nudge
    }

    /// How far a tile can stick out of each side of its cell's box.
    fn overhang(&self) -> SideOffsets2D<i32, Pixels> {
        let size = self.projection.size.0;
        let nudge = self.nudges[0].abs().max(self.nudges[1].abs());
        let Box2D { min, max } = self.reach.inflate(nudge.x, nudge.y);
        SideOffsets2D::new(-min.y - size.height, max.x - size.width, max.y, -min.x)
    }

    /// The pixels that tiles in `cells` can fill.
    pub(crate) fn pixels_from(&self, cells: CellBox) -> PixelBox {
        let Box2D { min, max } = self.projection.pixels(cells);
        let SideOffsets2D { top, right, bottom, left, .. } = self.overhang();
        Box2D::new(min - vec2(left, top), max + vec2(right, bottom))
    }

    /// Visits the tiles that can fill some of `area`, in the order that Tiled draws them.
    #[inline]
    pub(crate) fn each_reaching(&self, area: PixelBox, mut visit: impl FnMut(Cell, Tile)) {
        let is_orthogonal = self.projection.is_orthogonal();
        if is_orthogonal && self.reversed == [false; 2] {
            return self.grid.each(self.cells_reaching(area), visit);
        }
        let visit_filled = |cell: Cell| match self.grid.get(cell) {
            Tile::NONE => {}
            tile => visit(cell, tile),
        };
        if !is_orthogonal {
            return self
                .projection
                .cells_in_order(self.source_of(area), self.grid.bounds())
                .for_each(visit_filled);
        }
        let cells = overlap(self.cells_reaching(area), self.grid.bounds());
        let mirror = cells.min + cells.max.to_vector() - vec2(1, 1);
        let in_order = points(cells).map(|Cell { x, y, .. }| {
            Cell::new(
                if self.reversed[0] { mirror.x - x } else { x },
                if self.reversed[1] { mirror.y - y } else { y },
            )
        });
        in_order.for_each(visit_filled);
    }

    /// A box that holds the cells whose tiles can fill some of `area`.
    pub(crate) fn cells_reaching(&self, area: PixelBox) -> CellBox {
        self.projection.cells(self.source_of(area))
    }

    /// The pixels that a cell's box has to touch for its tile to reach `area`.
    fn source_of(&self, area: PixelBox) -> PixelBox {
        let SideOffsets2D { top, right, bottom, left, .. } = self.overhang();
        Box2D::new(area.min - vec2(right, bottom), area.max + vec2(left, top))
    }
}

/// An object of an object layer.
#[derive(Clone)]
pub(crate) struct Object {
    /// Unique in its map, and kept by Tiled through edits.
    pub id: u32,
    pub name: String,
    /// Where it lies on the map, with its layer's offset.
    pub shape: Shape,
    pub stamp: Option<Stamp>,
    pub traits: Traits,
    pub role: Role,
    /// False while its `if` does not hold.
    pub exists: bool,
}

impl Object {
    /// The id for the object at `index` of a file that gives it none.
    pub(crate) fn stand_in_id(index: u32) -> u32 {
        u32::MAX - index
    }

    /// Whether its own picture is drawn. In play, the characters stand in for the tiles that mark them.
    pub(crate) fn is_drawn(&self, purpose: Purpose) -> bool {
        self.stamp.as_ref().is_some_and(|stamp| {
            let is_scenery = matches!(self.role, Role::Area | Role::Fence) && !stamp.is_marker;
            stamp.visible && (purpose == Purpose::Picture || is_scenery)
        })
    }

    /// The cell that it counts as being in. A large NPC has its top left one.
    pub(crate) fn home(&self, projection: Projection) -> Cell {
        let Role::Npc(npc) = &self.role else { return self.shape.home(projection) };
        let bounds = self.shape.bounds();
        if npc.size == BodySize::default() || self.shape.is_line() || !projection.is_orthogonal() {
            return self.shape.home(projection);
        }
        let half_cell = projection.size.0.to_f64().to_vector() / 2.0;
        projection.cell_at(bounds.center().min(bounds.min + half_cell))
    }

    pub(crate) fn level(&self) -> u8 {
        self.traits.level.unwrap_or(GROUND_LEVEL)
    }

    /// Whether its id is from its file, and so lasts through edits.
    pub(crate) fn has_own_id(&self) -> bool {
        self.id <= i32::MAX as u32
    }
}

/// The tile that an object shows.
#[derive(Clone)]
pub(crate) struct Stamp {
    pub tile: Tile,
    pub placement: Placement,
    /// The object's own `y`, by which Tiled orders a layer.
    pub order: f64,
    pub opacity: f32,
    pub visible: bool,
    /// It is not drawn in play.
    pub is_marker: bool,
    /// It is the picture of a text object.
    pub is_text: bool,
    /// Whether its chip has collision shapes that count.
    pub has_shapes: bool,
}

impl Stamp {
    pub(crate) fn new(tile: Tile, placement: Placement, order: f64) -> Self {
        Self {
            tile,
            placement,
            order,
            opacity: 1.0,
            visible: true,
            is_marker: false,
            is_text: false,
            has_shapes: false,
        }
    }

    /// The pixels that it can touch, given its chip.
    pub(crate) fn area(&self, chip: &Chip) -> PixelBox {
        let whole = Box2D::from_size(chip.fit.size.cast_unit());
        let limit = f64::from(1 << 29);
        let area = self.placement.outer_transformed_box(&whole).round_out();
        let within = |at: super::Point| at.map(|along| along.clamp(-limit, limit)).to_i32();
        Box2D::new(within(area.min), within(area.max))
    }
}

/// What an object is for.
#[derive(Clone, PartialEq)]
pub(crate) enum Role {
    /// Its traits apply to the cells that it covers.
    Area,
    /// An area that is also where the hero starts.
    Start,
    /// It closes the cell borders that it runs along.
    Fence,
    Npc(Box<Npc>),
}
