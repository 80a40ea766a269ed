//! One map at one size and zoom: its indexes and caches, and what each frame has to do to them.

use super::Gpu;
use super::atlas::Atlas;
use super::batch::{Batch, Op, Patch, Pen, Surface};
use super::cache::{Sheet, Staleness, wrapped};
use super::index::Index;
use super::pipelines::{Brush, Layouts};
use crate::map::{Blend, PixelBox, Rgba};
use crate::scene::overlay::Mark;
use crate::scene::plan::{Plan, Plane, Step};
use crate::scene::{DotBox, DotSize, Dots, Purpose, Quad, Scene, View, Zoom};
use anyhow::Result;
use euclid::Vector2D;

/// A box of the zoomed map, and the way from there to the surface that it is drawn on.
type Window = (DotBox, Vector2D<i64, Dots>);

pub(crate) struct Stage {
    pub key: (DotSize, Zoom, wgpu::TextureFormat),
    pub indexes: Vec<Index>,
    pub caches: Vec<Option<(Sheet, Staleness)>>,
    /// The areas of the map that have changed since the last frame.
    pub changes: Vec<PixelBox>,
    // Kept for their memory.
    stale: Vec<DotBox>,
    windows: Vec<Window>,
    found: Vec<u32>,
    standing: Vec<(u32, Quad)>,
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
            let sheet =
                plane.cached.then(|| Sheet::new(gpu, layouts, "scroll cache", size, format));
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
            standing: Vec::new(),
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
                sprites = self.draw_standing(work);
            }
        }
        let screen = DotBox::from_size(work.batch.size);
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
                    let pen = Pen::new(
                        Surface::Frame,
                        if colour[3] == 255 { Brush::FILL } else { Brush::WASH },
                    );
                    let patch = Patch::plain(*colour, Blend::Normal);
                    area.intersection(&screen)
                        .into_iter()
                        .for_each(|area| work.batch.draw(pen, area, Vector2D::zero(), patch));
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
                        staleness.mark(view.zoom.dots_in(index.spread(run, area)).inflate(1, 1))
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
                        staleness.mark(view.zoom.dots_in(area).inflate(1, 1))
                    });
                }
                Step::Props(..) => {}
            }
        }
        staleness.take(&mut self.stale);
        self.windows.clear();
        self.windows.extend(self.stale.drain(..).flat_map(|area| wrapped(area, view.area.size())));

        let background = match (number, work.scene.purpose) {
            (0, Purpose::Play) => {
                map.background.map_or([0, 0, 0, 255], |[r, g, b, _]| [r, g, b, 255])
            }
            _ => [0; 4],
        };
        for (index, step) in plane.steps.iter().enumerate().filter(|_| !self.windows.is_empty()) {
            draw_step(
                work,
                Surface::Cache(number),
                step,
                view,
                &self.windows,
                (index == 0).then_some(background),
                &mut self.found,
            );
        }
    }

    /// Puts a plane on the frame.
    fn lay(&mut self, work: &mut Work, number: usize, view: &View) {
        let (plane, to_screen, size) =
            (&work.plan.planes[number], -view.area.min.to_vector(), view.area.size());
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
            return draw_step(
                work,
                Surface::Frame,
                &plane.steps[0],
                view,
                &self.windows,
                None,
                &mut self.found,
            );
        }
        let pen =
            Pen { picture: Some(Surface::Cache(number)), ..Pen::new(Surface::Frame, Brush::PLANE) };
        for (area, to_cache) in self.windows.iter().flat_map(|&(area, _)| wrapped(area, size)) {
            work.batch.draw(pen, area.translate(to_screen), to_cache - to_screen, Patch::default());
        }
    }

    /// Draws the characters and the props among them, by depth. On one row the props go first.
    fn draw_standing(&mut self, work: &mut Work) -> usize {
        let (scene, view) = (work.scene, &work.scene.view);
        let props = work.plan.standing.touching(view.pixels().inflate(1, 1), &mut self.found);
        self.standing.extend(
            (0..).zip(props.filter_map(|(prop, _)| prop.quad(scene.map, scene.millis, view.zoom))),
        );
        // The hero, whose number is 0, comes last of all.
        self.standing
            .extend(scene.sprites.iter().map(|(number, quad)| (u32::MAX - number, quad.clone())));
        self.standing.sort_unstable_by_key(|(order, quad)| (quad.depth, *order));

        let pen = Pen {
            run: work.plan.cover,
            ..Pen::new(
                Surface::Frame,
                if work.plan.cover.is_some() { Brush::COVERED_QUAD } else { Brush::QUAD },
            )
        };
        let count = self.standing.len();
        for (_, quad) in self.standing.drain(..) {
            draw_quad(
                work,
                pen,
                &quad,
                Blend::Normal,
                (view.area, -view.area.min.to_vector()),
                view.zoom.reduction(),
            );
        }
        count
    }
}

/// Draws a step within `windows`. With a `base`, it replaces what is there and lies on that colour.
fn draw_step(
    work: &mut Work,
    on: Surface,
    step: &Step,
    view: &View,
    windows: &[Window],
    base: Option<Rgba>,
    found: &mut Vec<u32>,
) {
    match *step {
        Step::Tiles(run, blend) => {
            let brush = if blend != Blend::Normal {
                Brush::BLENDED_TILES
            } else if base.is_some() {
                Brush::BASE_TILES
            } else {
                Brush::TILES
            };
            let (pen, patch) = (
                Pen { run: Some(run), ..Pen::new(on, brush) },
                Patch::plain(base.unwrap_or_default(), blend),
            );
            let draw = if blend == Blend::Normal { Batch::draw } else { Batch::draw_blended };
            for &(area, to_surface) in windows {
                draw(
                    work.batch,
                    pen,
                    area.translate(to_surface),
                    -to_surface - view.area.min.to_vector(),
                    patch,
                );
            }
        }
        Step::Props(ref props, blend) => {
            let pen = Pen::new(
                on,
                if blend == Blend::Normal { Brush::QUAD } else { Brush::BLENDED_QUAD },
            );
            // The windows are disjoint, so each can have all its props before the next.
            for &window in windows {
                for (prop, _) in
                    props.touching(view.zoom.pixels_under(window.0).inflate(1, 1), found)
                {
                    if let Some(quad) = prop.quad(work.scene.map, work.scene.millis, view.zoom) {
                        draw_quad(work, pen, &quad, blend, window, view.zoom.reduction());
                    }
                }
            }
        }
    }
}

fn draw_quad(
    work: &mut Work,
    pen: Pen,
    quad: &Quad,
    blend: Blend,
    (window, to_surface): Window,
    reduction: i32,
) {
    let Some(area) = quad.bounds().intersection(&window) else { return };
    let Some((patch, anchor)) = Patch::of(quad, blend, work.atlas, reduction, area.min) else {
        return;
    };
    let draw = if blend == Blend::Normal { Batch::draw } else { Batch::draw_blended };
    draw(work.batch, pen, area.translate(to_surface), -to_surface - anchor.to_vector(), patch);
}
