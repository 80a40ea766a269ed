//! The tile-index texture of one run. It wraps around, and holds the pages that are in view,
//! so its size and its cost depend on the screen and never on the map.

use super::gpu::{Counted, Gpu, Image};
use super::pipelines::Layouts;
use super::plan::LayerRun;
use super::stacks::{Digest, PAGE, PageAt, Pages, Piece, Stacker, Summary, cells_of};
use super::table::Table;
use crate::map::{Cell, CellBox, CellSize, Map, PixelBox, blocks, lone, overlap, points};
use crate::scene::{ABOVE, Depth, ScreenBox, ScreenPixel, View};
use anyhow::Result;
use euclid::{Box2D, Size2D, size2};

/// The table of pieces is emptied of those out of view when it has grown past this.
const ROOMY: usize = 1 << 18;

/// The area in screen pixels from which a cell counts as large.
const LARGE_CELL: f64 = 100.0;

/// The twin of `Camera` in `tiles.wgsl`, where the fields are explained.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
struct Camera {
    phase: [i32; 2],
    zoom: [i32; 2],
    cell: [i32; 2],
    pixel: [i32; 2],
    cell_size: [i32; 2],
    top: [i32; 2],
    first_cell: [i32; 2],
    last_cell: [i32; 2],
    wrap: [i32; 2],
    frame: [i32; 2],
}

/// One page's room in the texture.
struct PageSlot {
    holds: Option<PageAt>,
    digest: Digest,
}

pub(crate) struct Index {
    /// What one texel stands for: a cell, or from far off a block of them.
    texel: CellSize,
    coarse: bool,
    /// The texels in view.
    seen: CellBox,
    /// That of the view.
    corner: ScreenPixel,
    size: Size2D<i32, Pages>,
    slots: Vec<PageSlot>,
    image: Counted<Image>,
    stacker: Stacker,
    /// How many pieces the table may hold before it is emptied.
    room: usize,
    table: Table,
    camera: (Camera, Counted<wgpu::Buffer>),
    pub group: wgpu::BindGroup,
}

impl Index {
    /// An index for any view of `run` that has the size and zoom of this one.
    pub(crate) fn new(gpu: &Gpu, layouts: &Layouts, run: &LayerRun, view: &View) -> Result<Self> {
        let coarseness = view.zoom.coarseness(run.projection.size);
        let texel = coarseness.map_or(run.cell, |cells| CellSize(run.projection.size.0 * cells));
        let pixels = (view.area.size().to_f64() / view.zoom.factor())
            .cast_unit()
            .min(run.bounds.size().to_f64());
        let pages = |pixels: f64, side: i32| {
            (((pixels / f64::from(side) + 1.0) / f64::from(PAGE)).ceil() as u32 + 1)
                .next_power_of_two()
        };
        let size = size2(pages(pixels.width, texel.0.width), pages(pixels.height, texel.0.height));
        let image = gpu.data(
            "tile index",
            (size * PAGE as u32).to_array(),
            None,
            wgpu::TextureFormat::Rg32Uint,
        )?;
        let table = Table::new(gpu, "tile pieces")?;
        let camera = gpu.uniform::<Camera>("camera");
        Ok(Self {
            texel,
            coarse: coarseness.is_some(),
            seen: CellBox::zero(),
            corner: ScreenPixel::zero(),
            size: size.to_i32(),
            slots: (0..size.area())
                .map(|_| PageSlot {
                    holds: None,
                    digest: if coarseness.is_some() { Digest::default() } else { Digest::roomy() },
                })
                .collect(),
            group: table.bind(gpu, "run", &layouts.run, &camera, &image),
            image,
            stacker: Stacker::new(run),
            room: ROOMY,
            table,
            camera: (Camera::default(), camera),
        })
    }

    /// Marks the pages under `area` as out of date, and those under its copies on a looping map.
    pub(crate) fn invalidate(&mut self, run: &LayerRun, map: &Map, area: PixelBox) {
        for slot in &mut self.slots {
            slot.holds.take_if(|&mut page| {
                let pixels = self.texel.pixels(cells_of(page)).translate(run.origin);
                map.laps(pixels).any(|lap| area.translate(lap).intersects(&pixels))
            });
        }
    }

    /// The pixels that look different when `area` does: more of them, where a texel is a block.
    pub(crate) fn spread(&self, run: &LayerRun, area: PixelBox) -> PixelBox {
        if self.coarse {
            self.texel.pixels(self.texel.cells(area.translate(-run.origin))).translate(run.origin)
        } else {
            area
        }
    }

    /// Builds and uploads the pages that `view` needs, and aims the camera.
    pub(crate) fn show(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        map: &Map,
        run: &LayerRun,
        view: &View,
    ) -> Result<()> {
        self.seen = self.texel.cells(overlap(view.pixels(), run.bounds).translate(-run.origin));
        let is_full = self.stacker.pieces.len() > self.room;
        if is_full {
            self.stacker.forget();
            for slot in &mut self.slots {
                slot.holds = None;
            }
        }
        let known = self.stacker.pieces.len();
        for page in points(blocks(self.seen, PAGE, PAGE)) {
            let number = self.slot(page);
            let slot = &mut self.slots[number];
            if slot.holds.replace(page) != Some(page) {
                let stacks = match self.coarse {
                    true => self.stacker.coarse_page(map, run, self.texel, page, &mut slot.digest),
                    false => self.stacker.page(map, run, page, &mut slot.digest),
                };
                let column = number as i32 % self.size.width;
                let row = number as i32 / self.size.width;
                gpu.upload(
                    &self.image,
                    [(column * PAGE) as u32, (row * PAGE) as u32, 0],
                    PAGE as u32,
                    &stacks,
                );
            }
        }
        let pieces = &self.stacker.pieces;
        if known == 0 {
            self.room = ROOMY.max(2 * pieces.len());
        }
        if self.table.write(gpu, pieces, known..pieces.len())? {
            self.group = self.table.bind(gpu, "run", &layouts.run, &self.camera.1, &self.image);
        }
        self.corner = view.area.min;
        self.set_camera(gpu, Camera { frame: self.camera.0.frame, ..self.aim(run, view) });
        Ok(())
    }

    /// Readies it for looking up what covers the quads of a frame that shows `view`.
    pub(crate) fn aim_at_frame(&mut self, gpu: &Gpu, view: &View) {
        let frame = (view.area.min - self.corner).to_i32().to_array();
        self.set_camera(gpu, Camera { frame, ..self.camera.0 });
    }

    fn set_camera(&mut self, gpu: &Gpu, camera: Camera) {
        if std::mem::replace(&mut self.camera.0, camera) != camera {
            gpu.write(&self.camera.1, bytemuck::bytes_of(&camera));
        }
    }

    fn aim(&self, run: &LayerRun, view: &View) -> Camera {
        let corner = view.area.min.to_array();
        let zoom = view.zoom;
        let side = self.texel.0.to_array();
        let anchor = [0, 1].map(|axis| {
            corner[axis].div_euclid(zoom.screen_pixels) * zoom.map_pixels
                - i64::from(run.origin.to_array()[axis])
        });
        Camera {
            phase: corner.map(|screen_pixel| screen_pixel.rem_euclid(zoom.screen_pixels) as i32),
            zoom: [zoom.screen_pixels as i32, zoom.map_pixels as i32],
            cell: [0, 1].map(|axis| anchor[axis].div_euclid(side[axis].into()) as i32),
            pixel: [0, 1].map(|axis| anchor[axis].rem_euclid(side[axis].into()) as i32),
            cell_size: side,
            top: [run.origin.y, 0],
            first_cell: self.seen.min.to_array(),
            last_cell: self.seen.max.map(|end| end - 1).to_array(),
            wrap: (self.size * PAGE).to_array().map(|side| side - 1),
            frame: [0; 2],
        }
    }

    fn slot(&self, page: PageAt) -> usize {
        ((page.y & (self.size.height - 1)) * self.size.width + (page.x & (self.size.width - 1)))
            as usize
    }

    fn digests(&self) -> impl Iterator<Item = (PageAt, &Digest)> {
        points(blocks(self.seen, PAGE, PAGE))
            .map(|page| (page, &self.slots[self.slot(page)].digest))
    }

    /// Whether cells are large enough on the screen for a quad a piece to be the cheaper way.
    pub(crate) fn has_large_cells(&self, view: &View) -> bool {
        !self.coarse && f64::from(self.texel.0.area()) * view.zoom.factor().powi(2) >= LARGE_CELL
    }

    /// The cells in view under `area` that the run can fill.
    pub(crate) fn cells_under(&self, run: &LayerRun, view: &View, area: ScreenBox) -> CellBox {
        overlap(self.texel.cells(view.zoom.pixels_under(area).translate(-run.origin)), self.seen)
    }

    /// What is known of a cell in view, unless the index is coarse.
    pub(crate) fn summary(&self, cell: Cell) -> Summary {
        let page = cell.map(|along| along.div_euclid(PAGE)).cast_unit();
        self.slots[self.slot(page)].digest.summaries
            [(cell.y.rem_euclid(PAGE) * PAGE + cell.x.rem_euclid(PAGE)) as usize]
    }

    /// The pieces of a stack, from the bottom up.
    pub(crate) fn pieces(&self, stack: Summary) -> &[Piece] {
        &self.stacker.pieces[stack.first as usize..][..stack.pieces.into()]
    }

    /// The part of `area` that holds every cell in which something at `depth` can show.
    pub(crate) fn unhidden(
        &self,
        run: &LayerRun,
        view: &View,
        area: ScreenBox,
        depth: Depth,
    ) -> ScreenBox {
        let cells = self.cells_under(run, view, area);
        if self.coarse || !self.screen_area(run, view, cells).contains_box(&area) {
            return area;
        }
        let is_open = |&cell: &Cell| {
            let stack = self.summary(cell);
            !stack.opaque || self.pieces(stack)[0].depth <= depth_in(cell, run, depth)
        };
        let open =
            points(cells).filter(is_open).fold(CellBox::zero(), |all, cell| all.union(&lone(cell)));
        self.screen_area(run, view, open).intersection(&area).unwrap_or_default()
    }

    /// Visits the pieces under `area` that are nearer than `depth`, each cell's from the bottom up.
    pub(crate) fn each_nearer(
        &self,
        run: &LayerRun,
        view: &View,
        area: ScreenBox,
        depth: Depth,
        mut visit: impl FnMut(Cell, Piece),
    ) {
        for cell in points(self.cells_under(run, view, area)).filter(|_| !self.coarse) {
            let from_top = depth_in(cell, run, depth);
            let stack = self.summary(cell);
            if stack.nearest > from_top {
                for &piece in self.pieces(stack).iter().filter(|piece| piece.depth > from_top) {
                    visit(cell, piece);
                }
            }
        }
    }

    pub(crate) fn screen_area(&self, run: &LayerRun, view: &View, cells: CellBox) -> ScreenBox {
        view.zoom.screen_area(self.texel.pixels(cells).translate(run.origin))
    }

    /// The screen pixels of each cell in view where a chip shows that has `moved`.
    pub(crate) fn moved(
        &self,
        run: &LayerRun,
        view: &View,
        moved: &[bool],
    ) -> impl Iterator<Item = ScreenBox> {
        self.animated()
            .filter(|&(_, chip)| moved[chip])
            .map(|(cell, _)| self.screen_area(run, view, lone(cell)))
    }

    /// Each cell in view where an animated chip shows, with that chip's number.
    pub(crate) fn animated(&self) -> impl Iterator<Item = (Cell, usize)> {
        let cells = self.digests().flat_map(|(_, digest)| &digest.animated);
        cells
            .filter(|&&(cell, _)| self.seen.contains(cell))
            .map(|&(cell, chip)| (cell, chip as usize))
    }

    /// Visits disjoint boxes that hold every screen pixel in view where the run shows anything.
    pub(crate) fn each_filled(
        &self,
        run: &LayerRun,
        view: &View,
        mut visit: impl FnMut(ScreenBox),
    ) {
        for (page, digest) in self.digests() {
            let mut corner = cells_of(page).min;
            for rows in digest.filled.chunk_by(|a, b| a == b) {
                let mut bits = u64::from(rows[0]);
                while bits != 0 {
                    let skip = bits.trailing_zeros();
                    let run_length = (bits >> bits.trailing_zeros()).trailing_ones();
                    let first = Cell::new(corner.x + skip as i32, corner.y);
                    let cells = Box2D::from_origin_and_size(
                        first,
                        size2(run_length as i32, rows.len() as i32),
                    );
                    self.screen_area(run, view, cells)
                        .intersection(&view.area)
                        .into_iter()
                        .for_each(&mut visit);
                    bits &= u64::MAX << (skip + run_length);
                }
                corner.y += rows.len() as i32;
            }
        }
    }
}

/// A depth as the pieces of `cell` count it: from the cell's top, unless it is over all that stands.
fn depth_in(cell: Cell, run: &LayerRun, depth: Depth) -> Depth {
    if depth >= ABOVE { depth } else { depth - run.cell.corner(cell).y - run.origin.y }
}
