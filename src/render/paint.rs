//! One plane of a map into instances.

use super::batch::{Attachment, DrawState, Instance};
use super::cache::Window;
use super::context::FrameContext;
use super::map_renderer::MapRenderer;
use super::pieces::PieceDrawer;
use super::pipelines::PipelineKind;
use super::plan::DrawStep;
use super::props::Props;
use super::quads::draw_quad;
use crate::map::{Blend, Map, Rgba};
use crate::scene::View;

/// The parts of a view that are to be drawn, none overlapping, and the surface to draw them on.
pub(crate) struct PlaneDrawer<'a> {
    pub on: Attachment,
    pub view: &'a View,
    /// The time of the animations.
    pub millis: u64,
    pub windows: &'a [Window],
    pub map: &'a Map,
    pub renderer: &'a MapRenderer,
}

impl PlaneDrawer<'_> {
    /// With a `base`, the plane replaces what is there and lies on that colour.
    pub(crate) fn draw(
        &self,
        context: &mut FrameContext,
        plane: usize,
        mut base: Option<Rgba>,
        found: &mut Vec<u32>,
    ) {
        let MapRenderer { plan, indexes, .. } = self.renderer;
        for step in &plan.planes[plane].steps {
            match *step {
                DrawStep::Tiles(run, Blend::Normal) if indexes[run].has_large_cells(self.view) => {
                    PieceDrawer::new(self, run).draw(context.batch, base.take());
                }
                DrawStep::Tiles(run, blend) => self.draw_stacks(context, run, blend, base.take()),
                DrawStep::Props(ref props, blend) => self.draw_props(context, props, blend, found),
            }
        }
    }

    /// The parts of the windows that the map can draw on. An image that repeats stops there.
    fn own_windows(&self) -> impl Iterator<Item = Window> {
        let is_ground = matches!(self.on, Attachment::Ground | Attachment::GroundAhead);
        let reach = self
            .renderer
            .reach
            .filter(|_| is_ground)
            .map(|reach| self.view.zoom.screen_area(reach));
        self.windows.iter().filter_map(move |&(area, to_surface)| {
            Some((area.intersection(&reach.unwrap_or(area))?, to_surface))
        })
    }

    /// A quad for each window, whose shader goes through the stack under each pixel.
    fn draw_stacks(
        &self,
        context: &mut FrameContext,
        run: usize,
        blend: Blend,
        base: Option<Rgba>,
    ) {
        let plain = if base.is_some() { PipelineKind::TILES } else { PipelineKind::TILES.over() };
        let pipeline = if blend == Blend::Normal { plain } else { PipelineKind::BLENDED_TILES };
        let state =
            DrawState { run: Some(self.renderer.run_id(run)), ..DrawState::new(self.on, pipeline) };
        let instance = Instance::plain(base.unwrap_or_default(), blend);
        for (area, to_surface) in self.own_windows() {
            let to_view = -to_surface - self.view.area.min.to_vector();
            context.batch.draw_with(blend, state, area.translate(to_surface), to_view, instance);
        }
    }

    fn draw_props(
        &self,
        context: &mut FrameContext,
        props: &Props,
        blend: Blend,
        found: &mut Vec<u32>,
    ) {
        let zoom = self.view.zoom;
        let pipeline =
            if blend == Blend::Normal { PipelineKind::QUAD } else { PipelineKind::BLENDED_QUAD };
        let state = DrawState::new(self.on, pipeline);
        for window in self.own_windows() {
            props.each_touching(
                self.map,
                zoom.pixels_under(window.0).inflate(1, 1),
                found,
                |prop, _| {
                    if let Some(quad) = prop.quad(self.map, self.millis, zoom) {
                        draw_quad(context, state, &quad, blend, window, zoom.reduction());
                    }
                },
            );
        }
    }
}
