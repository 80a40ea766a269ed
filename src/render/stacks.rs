//! A run's tiles as the tile shader reads them: for each cell, the stack of pieces seen in it.
//!
//! A tile that is tall, or off the grid, is a piece of every cell that it touches. Whatever lies
//! under an opaque piece is left out. Equal stacks are stored once.

use super::plan::{LayerRun, RunLayer};
use super::silhouettes::Silhouettes;
use crate::map::{
    Cell, CellBox, CellSize, Chip, Content, Lap, Layer, Map, PixelBox, Tile, overlap, points,
};
use crate::scene::{ABOVE, BELOW, Depth};
use bytemuck::{Pod, Zeroable};
use euclid::{Box2D, Point2D, size2, vec2};
use rustc_hash::FxHashMap;

/// The side of a page, in cells.
pub(crate) const PAGE: i32 = 32;
const AREA: usize = (PAGE * PAGE) as usize;

/// The unit of a run's pages.
pub(crate) enum Pages {}
pub(crate) type PageAt = Point2D<i32, Pages>;

/// Part of a tile in one cell. The twin of `Piece` in `tiles.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq, Hash, Pod, Zeroable)]
pub(crate) struct Piece {
    /// The tile, with [`TINTED`].
    tile: u32,
    /// Where the tile's corner is from the cell's.
    corner: [i16; 2],
    pub tint: [u8; 4],
    /// A row's depth counts from the cell's top, so that equal stacks are equal everywhere.
    pub depth: Depth,
}

const TINTED: u32 = 1 << 28;

impl Piece {
    pub(crate) fn tile(self) -> Tile {
        Tile(self.tile & !TINTED)
    }

    /// Whether its tint is a colour, and not only an opacity.
    pub(crate) fn is_coloured(self) -> bool {
        self.tile & TINTED != 0
    }

    /// The pixels of its whole tile, from its cell's corner.
    pub(crate) fn area(self, map: &Map) -> PixelBox {
        let size = map.chip(self.tile()).area(self.tile()).size();
        PixelBox::from_origin_and_size(Point2D::from(self.corner).to_i32(), size)
    }
}

/// A texel of the tile-index texture. The twin of `Stack` in `tiles.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Stack {
    /// The number of its lowest piece, or in a coarse page its colour.
    first: u32,
    pieces: u16,
    /// How many of the top pieces can cover a character, or [`COARSE`].
    covering: u16,
}

const COARSE: u16 = u16::MAX;

/// What is worth knowing of a stack once it is on the GPU.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// The number of its lowest piece.
    pub first: u32,
    pub pieces: u16,
    /// Whether the lowest piece hides all that is under the cell.
    pub opaque: bool,
    /// Whether all the pieces together do.
    pub is_closed: bool,
    /// The depth of the top piece.
    pub nearest: Depth,
}

impl Summary {
    const EMPTY: Self =
        Self { first: 0, pieces: 0, opaque: false, is_closed: false, nearest: BELOW };
}

/// What is worth knowing of a page once it is on the GPU.
#[derive(Default)]
pub(crate) struct Digest {
    /// In reading order. A coarse page has none.
    pub summaries: Vec<Summary>,
    /// A bit for each cell that shows anything.
    pub filled: [u32; PAGE as usize],
    /// The cells in which an animated chip shows, and its number.
    pub animated: Vec<(Cell, u32)>,
}

/// Works out pages, and keeps the table of the pieces that they refer to.
pub(crate) struct Stacker {
    pub pieces: Vec<Piece>,
    /// By the hash of a stack's pieces, where they are in `pieces`.
    known: FxHashMap<u64, Stack>,
    piles: Vec<Vec<Piece>>,
    /// An orthogonal run has none.
    silhouettes: Option<Silhouettes>,
    /// The mean colour of each chip, premultiplied.
    means: Vec<[f32; 4]>,
}

pub(crate) fn cells_of(page: PageAt) -> CellBox {
    Box2D::from_origin_and_size((page * PAGE).cast_unit(), size2(PAGE, PAGE))
}

impl Digest {
    /// A digest with the room that a page in full is likely to need.
    pub(crate) fn roomy() -> Self {
        Self {
            summaries: Vec::with_capacity(AREA),
            animated: Vec::with_capacity(AREA),
            ..Self::default()
        }
    }
}

impl Stacker {
    pub(crate) fn new(run: &LayerRun) -> Self {
        let silhouettes =
            if run.projection.is_orthogonal() { None } else { Silhouettes::new(run.cell) };
        let piles = (0..AREA).map(|_| Vec::with_capacity(8)).collect();
        let known = FxHashMap::with_capacity_and_hasher(1024, Default::default());
        Self { pieces: Vec::with_capacity(4096), known, piles, silhouettes, means: Vec::new() }
    }

    /// Empties the table, which makes every page built so far meaningless.
    pub(crate) fn forget(&mut self) {
        self.pieces.clear();
        self.known.clear();
    }

    /// The stacks of a page of `run`, in reading order.
    pub(crate) fn page(
        &mut self,
        map: &Map,
        run: &LayerRun,
        page: PageAt,
        digest: &mut Digest,
    ) -> [Stack; AREA] {
        let cells = cells_of(page);
        self.piles.iter_mut().for_each(Vec::clear);
        digest.summaries.clear();
        digest.summaries.resize(AREA, Summary::EMPTY);
        for run_layer in &run.layers {
            for lap in map.laps(run.cell.pixels(cells).translate(run.origin)) {
                self.pile(map, run, run_layer, lap, cells, digest);
            }
        }

        digest.filled = Default::default();
        digest.animated.clear();
        let mut stacks = [Stack::default(); AREA];
        for (index, cell) in points(cells).enumerate() {
            let summary = &mut digest.summaries[index];
            summary.is_closed = summary.opaque;
            if let Some(silhouettes) = &mut self.silhouettes {
                drop_unseen(&mut self.piles[index], map, silhouettes, summary);
            }
            raise_depths(&mut self.piles[index]);
            let pile = &self.piles[index];
            // The shader's count has sixteen bits, and nobody can see through more than that.
            let pile = &pile[pile.len().saturating_sub(usize::from(COARSE - 1))..];
            let Some(top) = pile.last() else { continue };
            summary.pieces = pile.len() as u16;
            summary.nearest = top.depth;
            digest.filled[index / PAGE as usize] |= 1 << (index % PAGE as usize);
            let chips = pile.iter().map(|piece| piece.tile & Tile::NUMBER);
            digest.animated.extend(
                chips
                    .filter(|&chip| map.chips[chip as usize].animation.moves())
                    .map(|chip| (cell, chip)),
            );
            let hash = std::hash::BuildHasher::hash_one(
                self.known.hasher(),
                bytemuck::cast_slice::<_, u8>(pile),
            );
            let holds_pile = |stack: &&Stack| {
                self.pieces[stack.first as usize..][..stack.pieces.into()] == *pile
            };
            stacks[index] =
                self.known.get(&hash).filter(holds_pile).copied().unwrap_or_else(|| {
                    let covering = pile.iter().filter(|piece| piece.depth > BELOW).count() as u16;
                    let stack = Stack {
                        first: self.pieces.len() as u32,
                        pieces: pile.len() as u16,
                        covering,
                    };
                    self.pieces.extend_from_slice(pile);
                    self.known.insert(hash, stack);
                    stack
                });
            summary.first = stacks[index].first;
        }
        stacks
    }

    /// Lays one layer's tiles on the piles of `cells`.
    fn pile(
        &mut self,
        map: &Map,
        run: &LayerRun,
        run_layer: &RunLayer,
        lap: Lap,
        cells: CellBox,
        digest: &mut Digest,
    ) {
        let Layer { style, content: Content::Tiles(tiles) } = &map.layers[run_layer.layer] else {
            return;
        };
        let shift = style.shift() + lap - run.origin;
        let feet_inset = tiles.projection.feet_inset();
        let tint = style.tint.bytes();
        let tinted = if style.tint.lightens() { TINTED } else { 0 };
        tiles.each_reaching(run.cell.pixels(cells).translate(-shift), |cell, tile| {
            let chip = map.chip(tile);
            let foot = tiles.foot(cell) + shift;
            let Some(depth) = run_layer.depth(chip, foot.y - feet_inset) else { return };
            let area = chip.area(tile).translate(foot.to_vector());
            let own = run.cell.pixels(crate::map::lone(cell));
            let touched = if area == own { crate::map::lone(cell) } else { run.cell.cells(area) };
            for at in points(overlap(touched, cells)) {
                let corner = run.cell.corner(at);
                let index = ((at.y - cells.min.y) * PAGE + at.x - cells.min.x) as usize;
                let pile = &mut self.piles[index];
                let mut depth =
                    if depth > BELOW && depth < ABOVE { depth - corner.y } else { depth };
                if chip.opaque
                    && tint[3] == 255
                    && area.contains_box(&PixelBox::from_origin_and_size(corner, run.cell.0))
                {
                    // What lies on something that covers the characters covers them too.
                    depth = pile.iter().map(|under| under.depth).fold(depth, Depth::max);
                    pile.clear();
                    digest.summaries[index].opaque = true;
                }
                pile.push(Piece {
                    tile: tile.0 | tinted,
                    corner: (area.min - corner).cast().to_array(),
                    tint,
                    depth,
                });
            }
        });
    }

    /// A page in which each texel is the colour of a `block` of the map, taken from four places in it.
    pub(crate) fn coarse_page(
        &mut self,
        map: &Map,
        run: &LayerRun,
        block: CellSize,
        page: PageAt,
        digest: &mut Digest,
    ) -> [Stack; AREA] {
        self.means.extend(map.chips[self.means.len()..].iter().map(|chip| mean_colour(chip, map)));
        let area = block.pixels(cells_of(page));
        let side =
            if block == run.projection.size && run.projection.is_orthogonal() { 1 } else { 2 };
        let topology = map.topology();
        let mut samples = [[[0.0_f32; 4]; 2 * PAGE as usize]; 2 * PAGE as usize];
        for run_layer in &run.layers {
            let Layer { style, content: Content::Tiles(tiles) } = &map.layers[run_layer.layer]
            else {
                continue;
            };
            let [r, g, b, a] = style.tint.bytes().map(|channel| f32::from(channel) / 255.0);
            let corner = area.min + run.origin - style.shift() - map.origin();
            let cells = tiles.projection.cells(PixelBox::from_origin_and_size(corner, area.size()));
            if !topology.has_loops() && !cells.intersects(&tiles.grid.bounds()) {
                continue;
            }
            let tint = [r * a, g * a, b * a, a];
            let step = block.0 / side;
            let place = |column: i32, row: i32| {
                corner + vec2(column * step.width, row * step.height) + step / 2
            };
            // On an orthogonal map each row has the same columns, which spares most of the divisions.
            let size = tiles.projection.size.0;
            let columns: [i32; 2 * PAGE as usize] =
                std::array::from_fn(|column| place(column as i32, 0).x.div_euclid(size.width));
            for (row, colours) in (0..PAGE * side).zip(&mut samples) {
                let y = place(0, row).y.div_euclid(size.height);
                for (column, under) in (0..PAGE * side).zip(colours) {
                    let tile = tiles.grid.get(topology.wrap(if tiles.projection.is_orthogonal() {
                        Cell::new(columns[column as usize], y)
                    } else {
                        tiles.projection.cell_at(place(column, row).to_f64())
                    }));
                    if tile != Tile::NONE && run_layer.depth(map.chip(tile), 0).is_some() {
                        let over = self.means[tile.chip()];
                        *under = std::array::from_fn(|i| {
                            over[i] * tint[i] + under[i] * (1.0 - over[3] * a)
                        });
                    }
                }
            }
        }
        digest.filled = [u32::MAX; PAGE as usize];
        std::array::from_fn(|index| {
            let side = side as usize;
            let x = index % PAGE as usize;
            let y = index / PAGE as usize;
            let four = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(right, down)| samples[y * side + down % side][x * side + right % side]);
            let colour = std::array::from_fn(|i| {
                (four.iter().map(|sample| sample[i]).sum::<f32>() * 63.75 + 0.5) as u8
            });
            Stack { first: u32::from_le_bytes(colour), pieces: 0, covering: COARSE }
        })
    }
}

/// The colour, premultiplied, that a cell has from far off when it shows `chip`.
fn mean_colour(chip: &Chip, map: &Map) -> [f32; 4] {
    let mean = chip.animation.at(0).mean().map(|channel| f32::from(channel) / 255.0);
    if map.projection.is_orthogonal() || mean[3] == 0.0 {
        return mean;
    }
    // A diamond or a hexagon fills its cell, though it leaves the corners of its picture empty.
    let pitch = map.projection.pitch();
    let cells = (chip.frame.area() / (2.0 * pitch.x * pitch.y)) as f32;
    mean.map(|channel| channel * cells.min(1.0 / mean[3]))
}

/// What lies on something that covers the characters covers them too.
fn raise_depths(pile: &mut [Piece]) {
    for index in 1..pile.len() {
        pile[index].depth = pile[index].depth.max(pile[index - 1].depth);
    }
}

/// Leaves out the pieces that are empty in this cell, or that those over them hide.
fn drop_unseen(
    pile: &mut Vec<Piece>,
    map: &Map,
    silhouettes: &mut Silhouettes,
    summary: &mut Summary,
) {
    let lowest = pile.first().copied();
    silhouettes.start_cell();
    pile.reverse();
    pile.retain(|piece| {
        !silhouettes.is_closed()
            && silhouettes.add_under(map, piece.tile(), piece.corner, piece.tint[3] < u8::MAX)
    });
    pile.reverse();
    summary.opaque &= pile.first().copied() == lowest;
    summary.is_closed = summary.opaque || silhouettes.is_closed();
}
