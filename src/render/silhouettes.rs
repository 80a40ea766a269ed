//! Which pixels of a cell each piece shows and hides. No one diamond or hexagon fills a cell of the
//! index, so this is how the pieces are found that several others hide between them.

use crate::map::{CellSize, Chip, Map, Pixel, PixelBox, Tile, points};
use euclid::Box2D;
use rustc_hash::FxHashMap;

/// Larger cells are few on the screen, and their pieces are not worth the work.
const MOST_PIXELS: i32 = 128 * 128;

/// A bit for each pixel of a cell, in reading order.
type Mask = Vec<u64>;

struct Silhouette {
    /// Where some frame shows anything, and where every frame is opaque.
    shown: Mask,
    hidden: Mask,
}

/// Goes down through the pieces of one cell, keeping track of what still shows through.
pub(super) struct Silhouettes {
    cell: CellSize,
    /// By tile, and by where its corner is from the cell's.
    known: FxHashMap<(u32, [i16; 2]), Silhouette>,
    whole: Mask,
    open: Mask,
}

impl Silhouettes {
    pub(super) fn new(cell: CellSize) -> Option<Self> {
        let whole = (cell.0.area() <= MOST_PIXELS).then(|| mask(cell, |_| true))?;
        Some(Self { cell, known: FxHashMap::default(), open: whole.clone(), whole })
    }

    pub(super) fn start_cell(&mut self) {
        self.open.copy_from_slice(&self.whole);
    }

    /// Whether the pieces so far hide the whole cell.
    pub(super) fn is_closed(&self) -> bool {
        self.open.iter().all(|&pixels| pixels == 0)
    }

    /// Takes the next piece down, and says whether any of it can be seen. A translucent one hides nothing.
    pub(super) fn add_under(
        &mut self,
        map: &Map,
        tile: Tile,
        corner: [i16; 2],
        is_translucent: bool,
    ) -> bool {
        let own = self
            .known
            .entry((tile.0, corner))
            .or_insert_with(|| Silhouette::of(map.chip(tile), tile, corner, self.cell));
        let is_seen = self.open.iter().zip(&own.shown).any(|(open, shown)| open & shown != 0);
        if !is_translucent {
            for (open, hidden) in self.open.iter_mut().zip(&own.hidden) {
                *open &= !hidden;
            }
        }
        is_seen
    }
}

impl Silhouette {
    fn of(chip: &Chip, tile: Tile, corner: [i16; 2], cell: CellSize) -> Self {
        let frames = || chip.animation.0.iter().map(|frame| &frame.picture);
        if !chip.is_unscaled() {
            // The texels of a scaled picture are not the cell's pixels.
            return Self { shown: mask(cell, |_| true), hidden: mask(cell, |_| false) };
        }
        let drawn = chip.area(tile).size();
        let alphas = |pixel: Pixel| {
            let at = pixel - euclid::Vector2D::from(corner).to_i32();
            let x = if tile.has(Tile::FLIP_X) { drawn.width - 1 - at.x } else { at.x };
            let y = if tile.has(Tile::FLIP_Y) { drawn.height - 1 - at.y } else { at.y };
            let (x, y) = if tile.has(Tile::TRANSPOSE) { (y, x) } else { (x, y) };
            let is_inside = Box2D::from_size(drawn).contains(at);
            frames().map(move |picture| if is_inside { picture.row(y)[x as usize][3] } else { 0 })
        };
        Self {
            shown: mask(cell, |pixel| alphas(pixel).any(|alpha| alpha > 0)),
            hidden: mask(cell, |pixel| alphas(pixel).all(|alpha| alpha == u8::MAX)),
        }
    }
}

fn mask(cell: CellSize, is_set: impl Fn(Pixel) -> bool) -> Mask {
    let pixels = points(PixelBox::from_size(cell.0));
    let mut mask = vec![0; (cell.0.area() as usize).div_ceil(64)];
    for (index, pixel) in pixels.enumerate() {
        mask[index / 64] |= u64::from(is_set(pixel)) << (index % 64);
    }
    mask
}
