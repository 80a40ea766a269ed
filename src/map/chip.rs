//! Chips, which are the tiles of a tileset, and tiles, which are chips as a map places them.

use super::IndexedGrid;
use super::TexelBox;
use super::{
    Animation, Height, Offset, Picture, PixelBox, PixelSize, Pixels, Shape, Style, Texels, Traits,
    snap,
};
use euclid::{Box2D, Size2D, Transform2D, point2, vec2};

/// Takes the texels of a picture to their place on the map.
pub(crate) type Placement = Transform2D<f64, Texels, Pixels>;

/// A chip's number in its map, under Tiled's three flip bits. Chip 0 is no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tile(pub u32);

impl Tile {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const FLIP_X: u32 = 1 << 31;
    pub(crate) const FLIP_Y: u32 = 1 << 30;
    /// Swaps the axes, before the other two flips.
    pub(crate) const TRANSPOSE: u32 = 1 << 29;
    pub(crate) const FLIPS: u32 = Self::FLIP_X | Self::FLIP_Y | Self::TRANSPOSE;
    /// The bits of the number.
    pub(crate) const NUMBER: u32 = (1 << 28) - 1;

    pub(crate) fn chip(self) -> usize {
        (self.0 & Self::NUMBER) as usize
    }

    pub(crate) fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

/// The tiles of one layer.
pub(crate) type TileGrid = IndexedGrid<Tile>;

/// How a chip's picture sits in the frame that a cell or an object gives it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// The picture's own size.
    pub size: Size2D<f64, Pixels>,
    pub offset: Offset,
    pub keep_aspect: bool,
}

impl Fit {
    /// Places the picture in a frame whose bottom left corner is the origin.
    pub(crate) fn place(self, tile: Tile, frame: Size2D<f64, Pixels>) -> Placement {
        let mut x = frame.width / self.size.width;
        let mut y = frame.height / self.size.height;
        if self.keep_aspect {
            (x, y) = (x.min(y), x.min(y));
        }
        let half = self.size / 2.0;
        let mut place = Placement::translation(-half.width, -half.height).then_scale(x, y);
        let mut centre = vec2(frame.width, -frame.height) / 2.0;
        if tile.has(Tile::TRANSPOSE) {
            place = place.then(&Transform2D::new(0.0, 1.0, 1.0, 0.0, 0.0, 0.0));
            centre = -centre.yx();
        }
        let sign = |flip: u32| if tile.has(flip) { -1.0 } else { 1.0 };
        place
            .then_scale(sign(Tile::FLIP_X), sign(Tile::FLIP_Y))
            .then_translate(centre + vec2(self.offset.x * x, self.offset.y * y))
    }

    /// The whole pixels that `place` fills.
    pub(crate) fn area(self, tile: Tile, frame: Size2D<f64, Pixels>) -> PixelBox {
        let whole = Box2D::new(point2(0.0, 0.0), self.size.cast_unit().to_vector().to_point());
        let area = self.place(tile, frame).outer_transformed_box(&whole);
        Box2D::new(snap(area.min), snap(area.max))
    }
}

/// A tile of a tileset.
#[derive(Clone)]
pub(crate) struct Chip {
    /// The number of its tileset in the map, and its id there.
    pub tileset: usize,
    pub id: u32,
    pub animation: Animation,
    pub fit: Fit,
    /// The frame that a tile layer gives it.
    pub frame: Size2D<f64, Pixels>,
    /// What it fills on a tile layer, from the cell's bottom left: plain, then transposed.
    pub areas: [PixelBox; 2],
    /// Whether every texel of every frame is opaque.
    pub opaque: bool,
    /// Outside this, each is either that or clear, so that drawing the chip twice changes nothing there.
    pub translucent_part: TexelBox,
    /// Whether it stands up from the ground of a map that is not orthogonal, and so is Y-sorted.
    pub is_tall: bool,
    pub traits: Traits,
    /// Whether another game's mark says that it is a wall, or that it is none.
    pub wall_mark: Option<bool>,
    /// Its collision shapes, in its own texels.
    pub shapes: Vec<Shape>,
    /// False while its `if` does not hold.
    pub exists: bool,
}

impl Chip {
    pub(crate) fn new(animation: Animation, fit: Fit, frame: Size2D<f64, Pixels>) -> Self {
        let opaque = animation.0.iter().all(|frame| frame.picture.is_opaque());
        let parts =
            animation.0.iter().filter(|_| !opaque).map(|frame| frame.picture.translucent_part());
        Self {
            opaque,
            translucent_part: parts.fold(TexelBox::zero(), |all, part| all.union(&part)),
            areas: [0, Tile::TRANSPOSE].map(|flip| fit.area(Tile(flip), frame)),
            is_tall: false,
            tileset: 0,
            id: 0,
            animation,
            fit,
            frame,
            traits: Traits::default(),
            wall_mark: None,
            shapes: Vec::new(),
            exists: true,
        }
    }

    /// The same tile of the same tileset, with another look.
    pub(crate) fn redrawn(
        &self,
        animation: Animation,
        fit: Fit,
        frame: Size2D<f64, Pixels>,
    ) -> Self {
        Self {
            tileset: self.tileset,
            id: self.id,
            traits: self.traits.clone(),
            ..Self::new(animation, fit, frame)
        }
    }

    /// A chip of `size` that shows nothing.
    pub(crate) fn unseen(size: PixelSize) -> Self {
        let size = size.to_f64();
        Self::new(
            Animation::still(Picture::new(1, vec![0; 4])),
            Fit { size, ..Fit::default() },
            size,
        )
    }

    /// A chip that is drawn at its own size, and is of no tileset.
    pub(crate) fn plain(animation: Animation) -> Self {
        let size = animation.at(0).size().to_f64().cast_unit();
        Self { tileset: usize::MAX, ..Self::new(animation, Fit { size, ..Fit::default() }, size) }
    }

    /// What `tile` fills on a tile layer, measured from its cell's bottom left corner.
    pub(crate) fn area(&self, tile: Tile) -> PixelBox {
        self.areas[usize::from(tile.has(Tile::TRANSPOSE))]
    }

    /// Whether each texel of each frame is one pixel on a tile layer.
    pub(crate) fn is_unscaled(&self) -> bool {
        let size = self.area(Tile::NONE).size().cast_unit();
        self.animation.0.iter().all(|frame| frame.picture.size() == size)
    }

    /// Whether it is a roof, on a layer with `style`.
    pub(crate) fn is_overhead(&self, style: &Style) -> bool {
        self.traits.above.unwrap_or(style.height == Height::Above)
    }

    /// Whether it can be drawn over a character even on a layer that is under them.
    pub(crate) fn can_cover(&self) -> bool {
        self.traits.above.unwrap_or(self.is_tall)
    }

    /// How many pixels the top of what it shows is above its cell's bottom edge.
    pub(crate) fn top(&self) -> i32 {
        let place = self.fit.place(Tile::NONE, self.frame);
        let content = self.animation.at(0).content();
        if content.is_empty() { 0 } else { -snap(place.transform_point(content.min.to_f64())).y }
    }

    /// What it can fill, under any flip.
    pub(crate) fn reach(&self) -> PixelBox {
        self.areas[0].union(&self.areas[1])
    }
}
