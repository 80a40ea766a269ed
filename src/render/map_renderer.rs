//! One map at one size and zoom: its indexes and caches, and what each frame has to do to them.

use super::atlas::Atlas;
use super::batch::{Attachment, Batch, DrawState, Op};
use super::cache::{RenderTexture, Staleness, wrapped};
use super::chip_table::ChipTable;
use super::index::Index;
use super::light_map::{LightMap, light_frame};
use super::paint::{PlaneDrawer, Window};
use super::pipelines::{Layouts, PipelineKind};
use super::plan::{DrawStep, Plan, Plane};
use super::quads::draw_overlay_picture;
use super::standing::Standing;
use super::{Gpu, weather};
use crate::map::PixelBox;
use crate::scene::overlay::OverlayItem;
use crate::scene::{Purpose, Scene, ScreenBox, ScreenSize, View, Zoom};
use anyhow::Result;

pub(crate) struct MapRenderer {
    pub key: (ScreenSize, Zoom, wgpu::TextureFormat),
    pub chips: ChipTable,
    pub indexes: Vec<Index>,
    pub caches: Vec<Option<(RenderTexture, Staleness)>>,
    /// The areas of the map that have changed since the last frame.
    pub changes: Vec<PixelBox>,
    pub light_map: LightMap,
    // Kept for their memory.
    stale: Vec<ScreenBox>,
    windows: Vec<Window>,
    found: Vec<u32>,
    standing: Standing,
}

/// What the making of one frame's batch works with.
pub(crate) struct FrameContext<'a> {
    pub gpu: &'a Gpu,
    pub layouts: &'a Layouts,
    pub scene: &'a Scene<'a>,
    pub plan: &'a Plan,
    pub atlas: &'a mut Atlas,
    pub batch: &'a mut Batch,
}

impl MapRenderer {
    pub(crate) fn new(context: &FrameContext, format: wgpu::TextureFormat) -> Result<Self> {
        let FrameContext { gpu, layouts, plan, .. } = context;
        let view = &context.scene.view;
        let size = view.area.size();
        let cache = |plane: &Plane| {
            let render_texture = plane.cached.then(|| {
                RenderTexture::new(gpu, layouts, "scroll cache", context.batch.cache_size, format)
            });
            Ok(render_texture
                .transpose()?
                .map(|render_texture| (render_texture, Staleness::new(size))))
        };
        Ok(Self {
            key: (size, view.zoom, format),
            chips: ChipTable::new(gpu, layouts, view.zoom.reduction())?,
            indexes: plan
                .runs
                .iter()
                .map(|run| Index::new(gpu, layouts, run, view))
                .collect::<Result<_>>()?,
            caches: plan.planes.iter().map(cache).collect::<Result<_>>()?,
            changes: Vec::new(),
            light_map: LightMap::default(),
            stale: Vec::with_capacity(1024),
            windows: Vec::with_capacity(1024),
            found: Vec::new(),
            standing: Standing::new(size),
        })
    }

    /// Takes nothing that has been drawn as still right.
    pub(crate) fn forget(&mut self) {
        self.light_map.forget();
        for (_, staleness) in self.caches.iter_mut().flatten() {
            staleness.forget();
        }
    }

    /// Fills the batch: first the caches, then the frame from the back to the front.
    /// Gives the number of sprites.
    pub(crate) fn build(&mut self, context: &mut FrameContext) -> Result<usize> {
        let scene = context.scene;
        let plan = context.plan;
        let animated = self.chips.animate(scene.map, scene.millis, context.atlas);
        self.chips.upload(context.gpu, context.layouts)?;
        let view_of =
            |plane: &Plane| scene.view.with_parallax(plane.parallax, scene.map.parallax_origin);
        for (number, plane) in plan.planes.iter().enumerate() {
            self.show_runs(context, plane, &view_of(plane))?;
            self.refresh(context, number, &view_of(plane), animated);
        }
        self.changes.clear();
        if let Some(lighting) = scene.lighting {
            self.light_map.refresh(context, lighting)?;
        }

        let mut sprites = 0;
        for (number, plane) in plan.planes.iter().enumerate() {
            self.lay(context, number, &view_of(plane));
            if number + 1 == plan.behind {
                sprites = self.standing.draw(context, &self.indexes, &mut self.found);
            }
        }
        weather::draw(context);
        if let Some(lighting) = scene.lighting {
            light_frame(context, lighting);
        }
        let screen = ScreenBox::from_size(context.batch.size);
        for mark in scene.overlay_items {
            match mark {
                OverlayItem::Picture(quad) => draw_overlay_picture(context, quad),
                OverlayItem::Fill(area, colour) => {
                    if let Some(area) = area.intersection(&screen) {
                        context.batch.fill(Attachment::Frame, area, *colour, colour[3] < 255);
                    }
                }
            }
        }
        Ok(sprites)
    }

    fn show_runs(&mut self, context: &mut FrameContext, plane: &Plane, view: &View) -> Result<()> {
        for step in &plane.steps {
            if let &DrawStep::Tiles(number, _) = step {
                let index = &mut self.indexes[number];
                let run = &context.plan.runs[number];
                for &area in &self.changes {
                    index.invalidate(run, &context.scene.map.topology(), area);
                }
                index.show(context.gpu, context.layouts, context.scene.map, run, view)?;
            }
        }
        Ok(())
    }

    /// Draws what is stale in a plane's cache, if it has one.
    fn refresh(&mut self, context: &mut FrameContext, number: usize, view: &View, animated: bool) {
        let Some((_, staleness)) = &mut self.caches[number] else { return };
        let plane = &context.plan.planes[number];
        let map = context.scene.map;
        let moved = &self.chips.moved;
        staleness.scroll(view.area);
        for step in &plane.steps {
            match step {
                &DrawStep::Tiles(run, _) => {
                    let index = &self.indexes[run];
                    let run = &context.plan.runs[run];
                    for &area in &self.changes {
                        for lap in map.topology().laps(view.pixels()) {
                            staleness.mark(
                                view.zoom
                                    .screen_area(index.spread(run, area.translate(lap)))
                                    .inflate(1, 1),
                            );
                        }
                    }
                    if animated {
                        for area in index.moved(run, view, moved) {
                            staleness.mark(area);
                        }
                    }
                }
                DrawStep::Props(props, _) if animated => {
                    props.each_touching(
                        map,
                        view.pixels().inflate(1, 1),
                        &mut self.found,
                        |prop, area| {
                            if prop.chip(map).is_some_and(|chip| moved[chip]) {
                                staleness.mark(view.zoom.screen_area(area).inflate(1, 1));
                            }
                        },
                    );
                }
                DrawStep::Props(..) => {}
            }
        }
        staleness.take(&mut self.stale);
        self.windows.clear();
        self.windows
            .extend(self.stale.drain(..).flat_map(|area| wrapped(area, context.batch.cache_size)));

        let background = match (number, context.scene.purpose) {
            (0, Purpose::Play) => {
                map.background.map_or([0, 0, 0, 255], |[r, g, b, _]| [r, g, b, 255])
            }
            _ => [0; 4],
        };
        for (index, step) in plane.steps.iter().enumerate().filter(|_| !self.windows.is_empty()) {
            let drawer =
                PlaneDrawer { on: Attachment::Cache(number), view, windows: &self.windows };
            drawer.draw(
                context,
                step,
                (index == 0).then_some(background),
                (&self.indexes, &self.chips),
                &mut self.found,
            );
        }
    }

    /// Puts a plane on the frame.
    fn lay(&mut self, context: &mut FrameContext, number: usize, view: &View) {
        let plane = &context.plan.planes[number];
        let to_screen = -view.area.min.to_vector();
        let size = context.batch.cache_size;
        if number == 0 {
            let copy = |(area, to_cache): Window| Op::Copy {
                from: Attachment::Cache(0),
                to: Attachment::Frame,
                area: area.translate(to_cache),
                corner: area.min + to_screen,
            };
            return context.batch.ops.extend(wrapped(view.area, size).map(copy));
        }
        self.windows.clear();
        match plane.steps[0] {
            DrawStep::Tiles(run, _) => {
                self.indexes[run].each_filled(&context.plan.runs[run], view, |area| {
                    self.windows.push((area, to_screen))
                })
            }
            DrawStep::Props(..) => self.windows.push((view.area, to_screen)),
        }
        if !plane.cached {
            let drawer = PlaneDrawer { on: Attachment::Frame, view, windows: &self.windows };
            return drawer.draw(
                context,
                &plane.steps[0],
                None,
                (&self.indexes, &self.chips),
                &mut self.found,
            );
        }
        let state = DrawState {
            picture: Some(Attachment::Cache(number)),
            ..DrawState::new(Attachment::Frame, PipelineKind::COPY.over())
        };
        for (area, to_cache) in self.windows.iter().flat_map(|&(area, _)| wrapped(area, size)) {
            context.batch.draw_part(state, area.translate(to_cache), area.min + to_screen);
        }
    }
}
