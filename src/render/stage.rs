//! One map at one size and zoom: its indexes and caches, and what each frame has to do to them.

use super::Gpu;
use super::atlas::Atlas;
use super::batch::{Batch, Op, Patch, Pen, Surface};
use super::cache::{Sheet, Staleness, wrapped};
use super::index::Index;
use super::paint::{Canvas, Window, draw_quad};
use super::pipelines::{Brush, Layouts};
use super::standing::Standing;
use crate::map::{Blend, PixelBox};
use crate::scene::overlay::Mark;
use crate::scene::plan::{Plan, Plane, Step};
use crate::scene::{Purpose, Scene, ScreenBox, ScreenSize, View, Zoom};
use anyhow::Result;
use euclid::Vector2D;

pub(crate) struct Stage {
    pub key: (ScreenSize, Zoom, wgpu::TextureFormat),
    pub indexes: Vec<Index>,
    pub caches: Vec<Option<(Sheet, Staleness)>>,
    /// The areas of the map that have changed since the last frame.
    pub changes: Vec<PixelBox>,
    // Kept for their memory.
    stale: Vec<ScreenBox>,
    windows: Vec<Window>,
    found: Vec<u32>,
    standing: Standing,
}

/// What the making of one frame's batch works with.
pub(crate) struct Work<'a> {
    pub gpu: &'a Gpu,
    pub layouts: &'a Layouts,
    pub scene: &'a Scene<'a>,
    pub plan: &'a Plan,
    pub atlas: &'a mut Atlas,
    pub batch: &'a mut Batch,
}

impl Stage {
    pub(crate) fn new(work: &Work, format: wgpu::TextureFormat) -> Result<Self> {
        let (Work { gpu, layouts, plan, .. }, view) = (work, &work.scene.view);
        let size = view.area.size();
        let cache = |plane: &Plane| {
            let sheet = plane
                .cached
                .then(|| Sheet::new(gpu, layouts, "scroll cache", work.batch.cache_size, format));
            Ok(sheet.transpose()?.map(|sheet| (sheet, Staleness::new(size))))
        };
        Ok(Self {
            key: (size, view.zoom, format),
            indexes: plan
                .runs
                .iter()
                .map(|run| Index::new(gpu, layouts, run, view))
                .collect::<Result<_>>()?,
            caches: plan.planes.iter().map(cache).collect::<Result<_>>()?,
            changes: Vec::new(),
            stale: Vec::with_capacity(1024),
            windows: Vec::with_capacity(1024),
            found: Vec::new(),
            standing: Standing::new(size),
        })
    }

    /// Takes nothing that has been drawn as still right.
    pub(crate) fn forget(&mut self) {
        self.caches.iter_mut().flatten().for_each(|(_, staleness)| staleness.forget());
    }

    /// Fills the batch: first the caches, then the frame from the back to the front.
    /// Gives the number of sprites.
    pub(crate) fn build(&mut self, work: &mut Work) -> Result<usize> {
        let (scene, plan) = (work.scene, work.plan);
        let animated = work.atlas.animate(scene.map, scene.millis, scene.view.zoom.reduction());
        let view_of =
            |plane: &Plane| scene.view.with_parallax(plane.parallax, scene.map.parallax_origin);
        for (number, plane) in plan.planes.iter().enumerate() {
            self.show_runs(work, plane, &view_of(plane))?;
            self.refresh(work, number, &view_of(plane), animated);
        }
        self.changes.clear();

        let mut sprites = 0;
        for (number, plane) in plan.planes.iter().enumerate() {
            self.lay(work, number, &view_of(plane));
            if number + 1 == plan.behind {
                sprites = self.standing.draw(work, &self.indexes, &mut self.found);
            }
        }
        let screen = ScreenBox::from_size(work.batch.size);
        for mark in scene.marks {
            match mark {
                Mark::Picture(quad) => draw_quad(
                    work,
                    Pen::new(Surface::Frame, Brush::QUAD),
                    quad,
                    Blend::Normal,
                    (screen, Vector2D::zero()),
                    1,
                ),
                Mark::Fill(area, colour) => {
                    if let Some(area) = area.intersection(&screen) {
                        work.batch.fill(Surface::Frame, area, *colour, colour[3] < 255);
                    }
                }
            }
        }
        Ok(sprites)
    }

    fn show_runs(&mut self, work: &mut Work, plane: &Plane, view: &View) -> Result<()> {
        for step in &plane.steps {
            if let &Step::Tiles(number, _) = step {
                let (index, run) = (&mut self.indexes[number], &work.plan.runs[number]);
                self.changes.iter().for_each(|&area| index.invalidate(run, area));
                index.show(work.gpu, work.layouts, work.scene.map, run, view)?;
            }
        }
        Ok(())
    }

    /// Draws what is stale in a plane's cache, if it has one.
    fn refresh(&mut self, work: &mut Work, number: usize, view: &View, animated: bool) {
        let Some((_, staleness)) = &mut self.caches[number] else { return };
        let (plane, map, moved) = (&work.plan.planes[number], work.scene.map, &work.atlas.moved);
        staleness.scroll(view.area);
        for step in &plane.steps {
            match step {
                &Step::Tiles(run, _) => {
                    let (index, run) = (&self.indexes[run], &work.plan.runs[run]);
                    self.changes.iter().for_each(|&area| {
                        staleness.mark(view.zoom.screen_area(index.spread(run, area)).inflate(1, 1))
                    });
                    if animated {
                        index.moved(run, view, moved).for_each(|area| staleness.mark(area));
                    }
                }
                Step::Props(props, _) if animated => {
                    let changed = props
                        .touching(view.pixels().inflate(1, 1), &mut self.found)
                        .filter(|(prop, _)| prop.chip(map).is_some_and(|chip| moved[chip]));
                    changed.for_each(|(_, area)| {
                        staleness.mark(view.zoom.screen_area(area).inflate(1, 1))
                    });
                }
                Step::Props(..) => {}
            }
        }
        staleness.take(&mut self.stale);
        self.windows.clear();
        self.windows
            .extend(self.stale.drain(..).flat_map(|area| wrapped(area, work.batch.cache_size)));

        let background = match (number, work.scene.purpose) {
            (0, Purpose::Play) => {
                map.background.map_or([0, 0, 0, 255], |[r, g, b, _]| [r, g, b, 255])
            }
            _ => [0; 4],
        };
        for (index, step) in plane.steps.iter().enumerate().filter(|_| !self.windows.is_empty()) {
            let canvas = Canvas { on: Surface::Cache(number), view, windows: &self.windows };
            canvas.draw(
                work,
                step,
                (index == 0).then_some(background),
                &self.indexes,
                &mut self.found,
            );
        }
    }

    /// Puts a plane on the frame.
    fn lay(&mut self, work: &mut Work, number: usize, view: &View) {
        let (plane, to_screen, size) =
            (&work.plan.planes[number], -view.area.min.to_vector(), work.batch.cache_size);
        if number == 0 {
            let copy = |(area, to_cache): Window| Op::Copy {
                from: Surface::Cache(0),
                to: Surface::Frame,
                area: area.translate(to_cache),
                corner: area.min + to_screen,
            };
            return work.batch.ops.extend(wrapped(view.area, size).map(copy));
        }
        self.windows.clear();
        match plane.steps[0] {
            Step::Tiles(run, _) => {
                self.indexes[run].each_filled(&work.plan.runs[run], view, |area| {
                    self.windows.push((area, to_screen))
                })
            }
            Step::Props(..) => self.windows.push((view.area, to_screen)),
        }
        if !plane.cached {
            let canvas = Canvas { on: Surface::Frame, view, windows: &self.windows };
            return canvas.draw(work, &plane.steps[0], None, &self.indexes, &mut self.found);
        }
        let pen = Pen {
            picture: Some(Surface::Cache(number)),
            ..Pen::new(Surface::Frame, Brush::COPY.over())
        };
        for (area, to_cache) in self.windows.iter().flat_map(|&(area, _)| wrapped(area, size)) {
            work.batch.draw(pen, area.translate(to_screen), to_cache - to_screen, Patch::default());
        }
    }
}
