//! One step of a plan into patches.

use super::batch::{Batch, Patch, Pen, Surface};
use super::index::Index;
use super::pipelines::Brush;
use super::stage::Work;
use crate::map::{Blend, Cell, CellBox, Rgba, lone, points};
use crate::scene::plan::{Run, Step};
use crate::scene::stacks::Summary;
use crate::scene::{Quad, ScreenBox, ScreenPixels, View, surround};
use euclid::Vector2D;
use std::ops::Range;

/// A box of the zoomed map, and the way from there to the surface that it is drawn on.
pub(crate) type Window = (ScreenBox, Vector2D<i64, ScreenPixels>);

/// The parts of a view that are to be drawn, none overlapping, and the surface to draw them on.
pub(crate) struct Canvas<'a> {
    pub on: Surface,
    pub view: &'a View,
    pub windows: &'a [Window],
}

impl Canvas<'_> {
    /// Draws `step`. With a `base`, it replaces what is there and lies on that colour.
    pub(crate) fn draw(
        &self,
        work: &mut Work,
        step: &Step,
        base: Option<Rgba>,
        indexes: &[Index],
        found: &mut Vec<u32>,
    ) {
        match *step {
            Step::Tiles(run, Blend::Normal) if indexes[run].has_large_cells(self.view) => {
                self.draw_pieces(work.batch, run, &work.plan.runs[run], &indexes[run], base);
            }
            Step::Tiles(run, blend) => {
                let plain = if base.is_some() { Brush::TILES } else { Brush::TILES.over() };
                let brush = if blend == Blend::Normal { plain } else { Brush::BLENDED_TILES };
                let (pen, patch) = (
                    Pen { run: Some(run), ..Pen::new(self.on, brush) },
                    Patch::plain(base.unwrap_or_default(), blend),
                );
                for &(area, to_surface) in self.windows {
                    let to_view = -to_surface - self.view.area.min.to_vector();
                    work.batch.draw_with(blend, pen, area.translate(to_surface), to_view, patch);
                }
            }
            Step::Props(ref props, blend) => {
                let (zoom, brush) = (
                    self.view.zoom,
                    if blend == Blend::Normal { Brush::QUAD } else { Brush::BLENDED_QUAD },
                );
                for &window in self.windows {
                    for (prop, _) in
                        props.touching(zoom.pixels_under(window.0).inflate(1, 1), found)
                    {
                        if let Some(quad) = prop.quad(work.scene.map, work.scene.millis, zoom) {
                            draw_quad(
                                work,
                                Pen::new(self.on, brush),
                                &quad,
                                blend,
                                window,
                                zoom.reduction(),
                            );
                        }
                    }
                }
            }
        }
    }

    /// A quad for each piece, in three draws: the base colour, what is opaque, and the rest.
    fn draw_pieces(
        &self,
        batch: &mut Batch,
        number: usize,
        run: &Run,
        index: &Index,
        base: Option<Rgba>,
    ) {
        let screen_area = |cells: CellBox, area: ScreenBox| {
            index.screen_area(run, self.view, cells).intersection(&area)
        };
        for (colour, &(area, to_surface)) in base.into_iter().cycle().zip(self.windows) {
            let cells = index.cells_under(run, self.view, area);
            let sheer = points(cells)
                .filter(|&cell| !index.summary(cell).opaque)
                .filter_map(|cell| screen_area(lone(cell), area));
            let fill =
                |part: ScreenBox| batch.fill(self.on, part.translate(to_surface), colour, false);
            surround(area, screen_area(cells, area).unwrap_or_default())
                .chain(sheer)
                .for_each(fill);
        }

        let opaque: fn(Summary) -> Range<u16> = |stack| 0..stack.opaque.into();
        for (brush, levels) in [
            (Brush::OPAQUE_PIECE, opaque),
            (Brush::PIECE, |stack| stack.opaque.into()..stack.pieces),
        ] {
            let pen = Pen { run: Some(number), ..Pen::new(self.on, brush) };
            for &(area, to_surface) in self.windows {
                for cell in points(index.cells_under(run, self.view, area)) {
                    for level in levels(index.summary(cell)) {
                        let whole = index.screen_area(run, self.view, lone(cell));
                        let Some(part) = whole.intersection(&area) else { continue };
                        let patch = Patch::piece(cell, level, self.first_pixel(run, cell, whole));
                        batch.draw(
                            pen,
                            part.translate(to_surface),
                            -to_surface - whole.min.to_vector(),
                            patch,
                        );
                    }
                }
            }
        }
    }

    /// Where in `cell` the first of its `screen_pixels` is centred: a hair short, so that no centre is on a border.
    fn first_pixel(&self, run: &Run, cell: Cell, area: ScreenBox) -> [f32; 2] {
        let (zoom, corner) = (self.view.zoom, (run.cell.corner(cell) + run.origin).to_i64());
        let along = |screen_pixel: i64, pixel: i64| {
            ((4 * screen_pixel + 2) * zoom.map_pixels - 1 - 4 * zoom.screen_pixels * pixel) as f32
                / (4 * zoom.screen_pixels) as f32
        };
        [along(area.min.x, corner.x), along(area.min.y, corner.y)]
    }
}

pub(crate) fn draw_quad(
    work: &mut Work,
    mut pen: Pen,
    quad: &Quad,
    blend: Blend,
    (window, to_surface): Window,
    reduction: i32,
) {
    let Some(area) = work.atlas.extent(quad).intersection(&window) else { return };
    let Some((patch, anchor)) = Patch::of(quad, blend, work.atlas, reduction, area.min) else {
        return;
    };
    if pen.brush == Brush::QUAD && quad.repeat.contains(&true) {
        pen.brush = Brush::REPEATING_QUAD;
    }
    work.batch.draw_with(
        blend,
        pen,
        area.translate(to_surface),
        -to_surface - anchor.to_vector(),
        patch,
    );
}
