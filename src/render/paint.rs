//! One step of a plan into instances.

use super::batch::{Attachment, Batch, DrawState, Instance};
use super::index::Index;
use super::map_renderer::FrameContext;
use super::pipelines::PipelineKind;
use super::plan::{DrawStep, LayerRun};
use super::quads::draw_quad;
use super::stacks::Summary;
use crate::map::{Blend, Cell, CellBox, Rgba, lone, points};
use crate::scene::{ScreenBox, ScreenPixels, View, surround};
use euclid::Vector2D;
use std::ops::Range;

/// A box of the zoomed map, and the way from there to the surface that it is drawn on.
pub(crate) type Window = (ScreenBox, Vector2D<i64, ScreenPixels>);

/// The parts of a view that are to be drawn, none overlapping, and the surface to draw them on.
pub(crate) struct PlaneDrawer<'a> {
    pub on: Attachment,
    pub view: &'a View,
    pub windows: &'a [Window],
}

impl PlaneDrawer<'_> {
    /// Draws `step`. With a `base`, it replaces what is there and lies on that colour.
    pub(crate) fn draw(
        &self,
        context: &mut FrameContext,
        step: &DrawStep,
        base: Option<Rgba>,
        indexes: &[Index],
        found: &mut Vec<u32>,
    ) {
        match *step {
            DrawStep::Tiles(run, Blend::Normal) if indexes[run].has_large_cells(self.view) => {
                self.draw_pieces(context.batch, run, &context.plan.runs[run], &indexes[run], base);
            }
            DrawStep::Tiles(run, blend) => {
                let plain =
                    if base.is_some() { PipelineKind::TILES } else { PipelineKind::TILES.over() };
                let pipeline =
                    if blend == Blend::Normal { plain } else { PipelineKind::BLENDED_TILES };
                let state = DrawState { run: Some(run), ..DrawState::new(self.on, pipeline) };
                let instance = Instance::plain(base.unwrap_or_default(), blend);
                for &(area, to_surface) in self.windows {
                    let to_view = -to_surface - self.view.area.min.to_vector();
                    context.batch.draw_with(
                        blend,
                        state,
                        area.translate(to_surface),
                        to_view,
                        instance,
                    );
                }
            }
            DrawStep::Props(ref props, blend) => {
                let zoom = self.view.zoom;
                let pipeline = if blend == Blend::Normal {
                    PipelineKind::QUAD
                } else {
                    PipelineKind::BLENDED_QUAD
                };
                for &window in self.windows {
                    let scene = context.scene;
                    let state = DrawState::new(self.on, pipeline);
                    props.each_touching(
                        scene.map,
                        zoom.pixels_under(window.0).inflate(1, 1),
                        found,
                        |prop, _| {
                            if let Some(quad) = prop.quad(scene.map, scene.millis, zoom) {
                                draw_quad(context, state, &quad, blend, window, zoom.reduction());
                            }
                        },
                    );
                }
            }
        }
    }

    /// A quad for each piece, in three draws: the base colour, what is opaque, and the rest.
    fn draw_pieces(
        &self,
        batch: &mut Batch,
        number: usize,
        run: &LayerRun,
        index: &Index,
        base: Option<Rgba>,
    ) {
        let screen_area = |cells: CellBox, area: ScreenBox| {
            index.screen_area(run, self.view, cells).intersection(&area)
        };
        for (colour, &(area, to_surface)) in base.into_iter().cycle().zip(self.windows) {
            let cells = index.cells_under(run, self.view, area);
            let sheer = points(cells)
                .filter(|&cell| !index.summary(cell).is_closed)
                .filter_map(|cell| screen_area(lone(cell), area));
            let fill =
                |part: ScreenBox| batch.fill(self.on, part.translate(to_surface), colour, false);
            surround(area, screen_area(cells, area).unwrap_or_default())
                .chain(sheer)
                .for_each(fill);
        }

        let opaque: fn(Summary) -> Range<u16> = |stack| 0..stack.opaque.into();
        for (pipeline, pieces) in [
            (PipelineKind::OPAQUE_PIECE, opaque),
            (PipelineKind::PIECE, |stack| stack.opaque.into()..stack.pieces),
        ] {
            let state = DrawState { run: Some(number), ..DrawState::new(self.on, pipeline) };
            for &(area, to_surface) in self.windows {
                for cell in points(index.cells_under(run, self.view, area)) {
                    for piece in pieces(index.summary(cell)) {
                        let whole = index.screen_area(run, self.view, lone(cell));
                        let Some(part) = whole.intersection(&area) else { continue };
                        let instance =
                            Instance::piece(cell, piece, self.first_pixel(run, cell, whole));
                        batch.draw(
                            state,
                            part.translate(to_surface),
                            -to_surface - whole.min.to_vector(),
                            instance,
                        );
                    }
                }
            }
        }
    }

    /// Where in `cell` the first of its `screen_pixels` is centred: a hair short, so that no centre is on a border.
    fn first_pixel(&self, run: &LayerRun, cell: Cell, area: ScreenBox) -> [f32; 2] {
        let zoom = self.view.zoom;
        let corner = (run.cell.corner(cell) + run.origin).to_i64();
        let along = |screen_pixel: i64, pixel: i64| {
            ((4 * screen_pixel + 2) * zoom.map_pixels - 1 - 4 * zoom.screen_pixels * pixel) as f32
                / (4 * zoom.screen_pixels) as f32
        };
        [along(area.min.x, corner.x), along(area.min.y, corner.y)]
    }
}
