//! The lowest plane of every map in the scene, in one scroll cache. Each frame starts as a copy of that.

use super::batch::{Attachment, Op};
use super::cache::{ScrollCache, wrapped};
use super::context::FrameContext;
use super::map_renderer::{MapRenderer, Scratch};
use super::paint::PlaneDrawer;
use super::plan::GROUND;
use crate::map::{Map, Rgba};
use crate::scene::{Purpose, Scene, View};
use anyhow::Result;

pub(crate) struct Ground {
    pub shown: ScrollCache,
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
        Ok(Self { shown: ScrollCache::new(context)? })
    }

    /// Takes nothing that has been drawn as still right.
    pub(crate) fn forget(&mut self) {
        self.shown.staleness.forget();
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
            renderer.mark_changes(map, GROUND, view, &mut self.shown.staleness);
        }
        set_time(&mut self.shown, context.scene.millis, maps, view, scratch);
        scratch.take_stale(&mut self.shown.staleness, i64::MAX);
        draw(context, Attachment::Ground, (view, self.shown.millis), maps, scratch);
        Ok(())
    }

    /// Starts the frame with `view` of it.
    pub(crate) fn lay(&self, context: &mut FrameContext, view: &View) {
        for (area, to_cache) in wrapped(view.area, context.batch.cache_size) {
            let corner = area.min - view.area.min.to_vector();
            let area = area.translate(to_cache);
            context.batch.ops.push(Op::Copy {
                from: Attachment::Ground,
                to: Attachment::Frame,
                area,
                corner,
            });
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
    let mut base = Some(background(context.scene));
    for (map, renderer) in maps.iter() {
        let drawer = PlaneDrawer { on, view, millis, windows: &scratch.windows, map, renderer };
        drawer.draw(context, GROUND, base.take(), &mut scratch.found);
    }
}

fn background(scene: &Scene) -> Rgba {
    let [red, green, blue, _] = scene.map.background.unwrap_or_default();
    if scene.purpose == Purpose::Play { [red, green, blue, u8::MAX] } else { [0; 4] }
}
