//! One step of a plan into instances.

use super::batch::{Attachment, DrawState, Instance};
use super::chip_table::ChipTable;
use super::index::Index;
use super::map_renderer::FrameContext;
use super::pieces::PieceDrawer;
use super::pipelines::PipelineKind;
use super::plan::DrawStep;
use super::quads::draw_quad;
use crate::map::{Blend, Rgba};
use crate::scene::{ScreenBox, ScreenPixels, View};
use euclid::Vector2D;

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
        (indexes, chips): (&[Index], &ChipTable),
        found: &mut Vec<u32>,
    ) {
        match *step {
            DrawStep::Tiles(run, Blend::Normal) if indexes[run].has_large_cells(self.view) => {
                let pieces = PieceDrawer {
                    plane: self,
                    map: context.scene.map,
                    chips,
                    number: run,
                    run: &context.plan.runs[run],
                    index: &indexes[run],
                };
                pieces.draw(context.batch, base);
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
}
