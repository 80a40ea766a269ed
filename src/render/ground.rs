//! The lowest plane of every map in the scene, in one scroll cache. Each frame starts from that.
//!
//! When an animation is about to change much of the view, a second cache is brought to that moment over
//! the frames before it. The two then change places.

use super::batch::{Attachment, DrawState, FrameStart, Op};
use super::cache::{ScrollCache, Window, wrapped};
use super::chip_table::ChipTime;
use super::context::FrameContext;
use super::map_renderer::{MapRenderer, Scratch};
use super::paint::PlaneDrawer;
use super::pipelines::PipelineKind;
use super::plan::GROUND;
use crate::map::{Map, PixelBox, Rgba};
use crate::scene::{Purpose, View, Zoom};
use anyhow::Result;

/// A frame draws about this part of a cache ahead of time, and a step that changes no more needs no such help.
const SHARES: i64 = 4;

pub(crate) struct Ground {
    pub shown: ScrollCache,
    /// It is made when first needed.
    pub ahead: Option<ScrollCache>,
    /// The step that it is for.
    next_step: Option<Step>,
    /// Kept for its memory.
    steps: Vec<Step>,
}

/// A moment at which animations change, and how many screen pixels they then do.
#[derive(Clone, Copy)]
struct Step {
    millis: u64,
    area: i64,
}

/// The maps of one frame, from the back, each with its renderer.
pub(crate) struct Maps<'a> {
    pub maps: &'a [&'a Map],
    pub renderers: &'a mut [MapRenderer],
}

impl<'a> Maps<'a> {
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'a Map, &MapRenderer)> {
        self.maps.iter().copied().zip(&*self.renderers)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (&'a Map, &mut MapRenderer)> {
        self.maps.iter().copied().zip(&mut *self.renderers)
    }
}

impl Ground {
    pub(crate) fn new(context: &FrameContext) -> Result<Self> {
        Ok(Self {
            shown: ScrollCache::new(context)?,
            ahead: None,
            next_step: None,
            steps: Vec::with_capacity(64),
        })
    }

    fn caches(&mut self) -> impl Iterator<Item = &mut ScrollCache> {
        std::iter::once(&mut self.shown).chain(&mut self.ahead)
    }

    /// Takes nothing that has been drawn as still right.
    pub(crate) fn forget(&mut self) {
        for cache in self.caches() {
            cache.staleness.forget();
        }
    }

    /// The same for some `pixels`, or with none for all.
    pub(crate) fn forget_part(&mut self, pixels: Option<PixelBox>, zoom: Zoom) {
        for cache in self.caches() {
            // From far off, a block of cells shares one colour.
            cache.staleness.mark(
                pixels
                    .map_or(cache.staleness.held, |pixels| zoom.screen_area(pixels).inflate(4, 4)),
            );
        }
    }

    /// Draws whatever the cache lacks of `view`.
    pub(crate) fn refresh(
        &mut self,
        context: &mut FrameContext,
        maps: &mut Maps,
        view: View,
        scratch: &mut Scratch,
    ) -> Result<()> {
        let view = &self.shown.follow(view);
        for (map, renderer) in maps.iter_mut() {
            renderer.show(context, map, GROUND, view)?;
            for cache in self.caches() {
                cache.staleness.scroll(view.area);
                renderer.mark_changes(map, GROUND, view, &mut cache.staleness);
            }
        }
        let now = context.scene.millis;
        let due = self.next_step.take_if(|step| step.millis <= now);
        if let Some((step, ahead)) = due.zip(self.ahead.as_mut())
            && ahead.staleness.area() < step.area
        {
            std::mem::swap(&mut self.shown, ahead);
        }
        set_time(&mut self.shown, now, maps, view, scratch);
        let drawn = scratch.take_stale(&mut self.shown.staleness, i64::MAX);
        draw(context, Attachment::Ground, (view, now), maps, scratch);

        let share = view.area.area() / SHARES;
        if due.is_some() || drawn > 0 {
            self.next_step = self.find_large_step(maps, view, now, share);
        }
        if let Some(step) = self.next_step {
            let ahead = match &mut self.ahead {
                Some(ahead) => ahead,
                None => self.ahead.insert(ScrollCache::new(context)?),
            };
            ahead.staleness.scroll(view.area);
            set_time(ahead, step.millis, maps, view, scratch);
            for (map, renderer) in maps.iter_mut() {
                renderer.chips.animate(map, ChipTime::Ahead, step.millis, context.atlas);
            }
            scratch.take_stale(&mut ahead.staleness, share - drawn);
            draw(context, Attachment::GroundAhead, (view, step.millis), maps, scratch);
        }
        Ok(())
    }

    /// The first moment after `now` at which more than `least` screen pixels of `view` change.
    fn find_large_step(
        &mut self,
        maps: &mut Maps,
        view: &View,
        now: u64,
        least: i64,
    ) -> Option<Step> {
        self.steps.clear();
        for (map, renderer) in maps.iter_mut() {
            renderer.each_animated(view, |chip, area| {
                self.steps.extend(
                    map.chips[chip].animation.next_change(now).map(|millis| Step { millis, area }),
                );
            });
        }
        self.steps.sort_unstable_by_key(|step| step.millis);
        let together = self.steps.chunk_by(|a, b| a.millis == b.millis);
        together
            .map(|steps| Step { area: steps.iter().map(|step| step.area).sum(), ..steps[0] })
            .find(|step| step.area > least)
    }

    /// Starts the frame with `view` of it.
    pub(crate) fn lay(&self, context: &mut FrameContext, view: &View) {
        context.batch.cache_ops = context.batch.ops.len();
        for (area, to_cache) in wrapped(view.area, context.batch.cache_size) {
            let corner = area.min - view.area.min.to_vector();
            let area = area.translate(to_cache);
            match context.batch.start {
                FrameStart::Copy => context.batch.ops.push(Op::Copy {
                    from: Attachment::Ground,
                    to: Attachment::Frame,
                    area,
                    corner,
                }),
                FrameStart::Draw => {
                    let state = DrawState {
                        picture: Some(Attachment::Ground),
                        ..DrawState::new(Attachment::Frame, PipelineKind::COPY)
                    };
                    context.batch.draw_part(state, area, corner);
                }
            }
        }
    }
}

/// Has `cache` be for the animations at `millis`. What looks different then is stale.
fn set_time(
    cache: &mut ScrollCache,
    millis: u64,
    maps: &mut Maps,
    view: &View,
    scratch: &mut Scratch,
) {
    for (map, renderer) in maps.iter_mut() {
        renderer.mark_animation(map, GROUND, (view, millis), cache, &mut scratch.found);
    }
    cache.millis = millis;
}

/// Draws the windows of `scratch`.
fn draw(
    context: &mut FrameContext,
    on: Attachment,
    (view, millis): (&View, u64),
    maps: &Maps,
    scratch: &mut Scratch,
) {
    let scene = context.scene;
    let mut base = Some(background(scene.map, scene.purpose)).filter(|_| scene.joined.is_empty());
    if base.is_none() {
        fill_backgrounds(context, on, view, &scratch.windows);
    }
    for (map, renderer) in maps.iter() {
        let drawer = PlaneDrawer { on, view, millis, windows: &scratch.windows, map, renderer };
        drawer.draw(context, GROUND, base.take(), &mut scratch.found);
    }
}

/// Gives each of the maps that are joined its own background, with black between them.
fn fill_backgrounds(context: &mut FrameContext, on: Attachment, view: &View, windows: &[Window]) {
    for &(window, to_surface) in windows {
        context.batch.fill(on, window.translate(to_surface), [0, 0, 0, u8::MAX], false);
        for map in context.scene.joined.iter().filter(|map| map.background.is_some()) {
            if let Some(area) = view.zoom.screen_area(map.area_in_world()).intersection(&window) {
                context.batch.fill(
                    on,
                    area.translate(to_surface),
                    background(map, Purpose::Play),
                    false,
                );
            }
        }
    }
}

fn background(map: &Map, purpose: Purpose) -> Rgba {
    let [red, green, blue, _] = map.background.unwrap_or_default();
    if purpose == Purpose::Play { [red, green, blue, u8::MAX] } else { [0; 4] }
}
