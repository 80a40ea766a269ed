//! One map: its plan, its indexes, and the planes that it has beside the ground.

use super::batch::{Attachment, DrawState, PlaneId, RunId};
use super::cache::{ScrollCache, Window, wrapped};
use super::chip_table::ChipTable;
use super::chip_table::ChipTime;
use super::context::FrameContext;
use super::index::Index;
use super::paint::PlaneDrawer;
use super::pipelines::PipelineKind;
use super::plan::{DrawStep, GROUND, Plan};
use super::staleness::Staleness;
use crate::map::{Map, PixelBox, Revision};
use crate::scene::{ScreenBox, View};
use anyhow::Result;
use std::ops::Range;

pub(crate) struct MapRenderer {
    /// Its place among the maps of this frame.
    pub number: usize,
    revision: Revision,
    /// All that it can draw on, unless that is anywhere.
    pub reach: Option<PixelBox>,
    pub plan: Plan,
    pub chips: ChipTable,
    /// By run.
    pub indexes: Vec<Index>,
    /// By plane. The ground's is not a map's own.
    pub caches: Vec<Option<ScrollCache>>,
    /// The areas of the map that have changed since the last frame.
    changes: Vec<PixelBox>,
    /// For each chip, how many cells it is animated in. It is kept for its memory.
    cell_counts: Vec<u32>,
}

/// Memory that drawing keeps from one frame to the next.
pub(crate) struct Scratch {
    pub windows: Vec<Window>,
    pub found: Vec<u32>,
}

impl Scratch {
    pub(crate) fn new() -> Self {
        Self { windows: Vec::with_capacity(1024), found: Vec::with_capacity(256) }
    }

    /// Makes the windows those of what is stale in a cache, up to about `budget` screen pixels, and gives how many.
    pub(crate) fn take_stale(&mut self, staleness: &mut Staleness, budget: i64) -> i64 {
        let size = staleness.size;
        self.windows.clear();
        staleness.take(budget, |area| self.windows.extend(wrapped(area, size)))
    }
}

impl MapRenderer {
    pub(crate) fn new(context: &FrameContext, map: &Map) -> Result<Self> {
        let FrameContext { gpu, layouts, scene, .. } = *context;
        let plan = Plan::new(map, scene.purpose);
        let largest = View { area: ScreenBox::from_size(context.batch.cache_size), ..scene.view };
        let indexes = plan.runs.iter().map(|run| Index::new(gpu, layouts, run, &largest));
        let caches = plan.planes.iter().enumerate().map(|(number, plane)| {
            (plane.cached && number != GROUND).then(|| ScrollCache::new(context)).transpose()
        });
        Ok(Self {
            number: 0,
            revision: map.revision(),
            reach: map.place.as_ref().map(|_| map.reach),
            chips: ChipTable::new(gpu, layouts, scene.view.zoom.reduction())?,
            indexes: indexes.collect::<Result<_>>()?,
            caches: caches.collect::<Result<_>>()?,
            changes: Vec::new(),
            cell_counts: vec![0; map.chips.len()],
            plan,
        })
    }

    /// Whether it is for `map`, and can still follow what has changed in that.
    pub(crate) fn is_for(&self, map: &Map) -> bool {
        map.changes_since(self.revision).is_some()
    }

    /// Takes up what has changed in `map` since the last frame.
    pub(crate) fn begin_frame(&mut self, context: &mut FrameContext, map: &Map) {
        self.changes.clear();
        self.changes.extend(map.changes_since(self.revision).into_iter().flatten());
        self.revision = map.revision();
        self.chips.animate(map, ChipTime::Now, context.scene.millis, context.atlas);
        for (index, run) in self.indexes.iter_mut().zip(&self.plan.runs) {
            for &area in &self.changes {
                index.invalidate(run, map, area);
            }
        }
    }

    pub(crate) fn run_id(&self, run: usize) -> RunId {
        RunId { map: self.number, run }
    }

    /// The part of a plane that the scene shows.
    pub(crate) fn view_of(&self, context: &FrameContext, map: &Map, plane: usize) -> View {
        context.scene.view.with_parallax(
            self.plan.planes[plane].parallax,
            map.parallax_origin + map.origin().to_f64(),
        )
    }

    /// Has the indexes of a plane hold `view`.
    pub(crate) fn show(
        &mut self,
        context: &FrameContext,
        map: &Map,
        plane: usize,
        view: &View,
    ) -> Result<()> {
        for run in self.plan.planes[plane].runs() {
            self.indexes[run].show(
                context.gpu,
                context.layouts,
                map,
                &self.plan.runs[run],
                view,
            )?;
        }
        Ok(())
    }

    /// Marks what has been edited in a plane, in the cache that holds `view` of it.
    pub(crate) fn mark_changes(
        &self,
        map: &Map,
        plane: usize,
        view: &View,
        staleness: &mut Staleness,
    ) {
        for run in self.plan.planes[plane].runs() {
            for &area in &self.changes {
                for lap in map.laps(view.pixels()) {
                    let pixels =
                        self.indexes[run].spread(&self.plan.runs[run], area.translate(lap));
                    staleness.mark(view.zoom.screen_area(pixels).inflate(1, 1));
                }
            }
        }
    }

    /// Marks what in a plane looks different at `millis` from how `cache` shows it.
    pub(crate) fn mark_animation(
        &mut self,
        map: &Map,
        plane: usize,
        (view, millis): (&View, u64),
        cache: &mut ScrollCache,
        found: &mut Vec<u32>,
    ) {
        let Some(moved) = self.chips.moved(map, [cache.millis, millis]) else { return };
        for step in &self.plan.planes[plane].steps {
            match step {
                &DrawStep::Tiles(run, _) => {
                    for area in self.indexes[run].moved(&self.plan.runs[run], view, moved) {
                        cache.staleness.mark(area);
                    }
                }
                DrawStep::Props(props, _) => {
                    props.each_touching(map, view.pixels().inflate(1, 1), found, |prop, area| {
                        if prop.chip(map).is_some_and(|chip| moved[chip]) {
                            cache.staleness.mark(view.zoom.screen_area(area).inflate(1, 1));
                        }
                    })
                }
            }
        }
    }

    /// Visits each animated chip of the ground's runs, with about how many screen pixels of `view` it fills.
    pub(crate) fn each_animated(&mut self, view: &View, mut visit: impl FnMut(usize, i64)) {
        self.cell_counts.resize(self.chips.is_sampled.len(), 0);
        for run in self.plan.planes[GROUND].runs() {
            for (_, chip) in self.indexes[run].animated() {
                self.cell_counts[chip] += 1;
            }
            let cell_area =
                f64::from(self.plan.runs[run].cell.0.area()) * view.zoom.factor().powi(2);
            for (chip, count) in
                self.cell_counts.iter_mut().enumerate().filter(|(_, count)| **count > 0)
            {
                visit(chip, (f64::from(std::mem::take(count)) * cell_area) as i64);
            }
        }
    }

    /// Brings the planes other than the ground up to date: their indexes, and any cache.
    pub(crate) fn refresh(
        &mut self,
        context: &mut FrameContext,
        map: &Map,
        scratch: &mut Scratch,
    ) -> Result<()> {
        for plane in GROUND + 1..self.plan.planes.len() {
            let view = self.view_of(context, map, plane);
            let Some(mut cache) = self.caches[plane].take() else {
                self.show(context, map, plane, &view)?;
                continue;
            };
            let view = &cache.follow(view);
            let millis = context.scene.millis;
            self.show(context, map, plane, view)?;
            self.mark_changes(map, plane, view, &mut cache.staleness);
            self.mark_animation(map, plane, (view, millis), &mut cache, &mut scratch.found);
            cache.millis = millis;
            scratch.take_stale(&mut cache.staleness, i64::MAX);
            self.caches[plane] = Some(cache);
            let on = Attachment::Plane(PlaneId { map: self.number, plane });
            let drawer =
                PlaneDrawer { on, view, millis, windows: &scratch.windows, map, renderer: self };
            drawer.draw(context, plane, Some([0; 4]), &mut scratch.found);
        }
        Ok(())
    }

    /// Puts some `planes` on the frame.
    pub(crate) fn lay(
        &self,
        context: &mut FrameContext,
        map: &Map,
        planes: Range<usize>,
        scratch: &mut Scratch,
    ) {
        for plane in planes {
            let view = &self.view_of(context, map, plane);
            let to_screen = -view.area.min.to_vector();
            let windows = &mut scratch.windows;
            windows.clear();
            match self.plan.planes[plane].steps[0] {
                DrawStep::Tiles(run, _) => {
                    self.indexes[run].each_filled(&self.plan.runs[run], view, |area| {
                        windows.push((area, to_screen))
                    })
                }
                DrawStep::Props(..) => windows.push((view.area, to_screen)),
            }
            if let Some(reach) = self.reach {
                // A backdrop that moves at its own rate is seen through the map, as through a window.
                let own = context
                    .scene
                    .view
                    .zoom
                    .screen_area(reach)
                    .translate(view.area.min - context.scene.view.area.min);
                windows.retain_mut(|(area, _)| {
                    area.intersection(&own).map(|part| *area = part).is_some()
                });
            }
            if self.caches[plane].is_none() {
                let drawer = PlaneDrawer {
                    on: Attachment::Frame,
                    view,
                    millis: context.scene.millis,
                    windows,
                    map,
                    renderer: self,
                };
                drawer.draw(context, plane, None, &mut scratch.found);
                continue;
            }
            let picture = Some(Attachment::Plane(PlaneId { map: self.number, plane }));
            let state =
                DrawState { picture, ..DrawState::new(Attachment::Frame, PipelineKind::SAMPLED) };
            let size = context.batch.cache_size;
            for (area, to_cache) in windows.iter().flat_map(|&(area, _)| wrapped(area, size)) {
                context.batch.draw_part(state, area.translate(to_cache), area.min + to_screen);
            }
        }
    }
}
