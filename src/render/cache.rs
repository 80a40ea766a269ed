//! A plane's picture, kept from frame to frame in a texture that wraps around.
//! Only what scrolls in, animates or changes is drawn again.

use super::context::FrameContext;
use super::gpu::{Counted, Gpu, Image};
use super::pipelines::Layouts;
use super::staleness::{BLOCK, Staleness};
use crate::scene::{Purpose, ScreenBox, ScreenPixels, ScreenSize, View};
use anyhow::Result;
use euclid::{Box2D, Vector2D, point2, size2, vec2};
use std::ops::Range;

/// A cache is so many screen pixels larger than the view, so that it is drawn to only once in a few frames.
const MARGIN: i64 = 32;

/// A texture that can be drawn to, and that shaders can read.
pub(crate) struct RenderTexture {
    pub image: Counted<Image>,
    pub group: wgpu::BindGroup,
}

impl RenderTexture {
    pub(crate) fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        label: &str,
        size: ScreenSize,
        format: wgpu::TextureFormat,
    ) -> Result<Self> {
        let image = gpu.canvas(label, size.to_u32().to_array(), format)?;
        Ok(Self {
            group: gpu.bind(
                label,
                &layouts.picture,
                [
                    wgpu::BindingResource::TextureView(&image.view),
                    wgpu::BindingResource::Sampler(&layouts.crisply),
                    wgpu::BindingResource::Sampler(&layouts.smoothly),
                ],
            ),
            image,
        })
    }

    pub(crate) fn is(&self, size: ScreenSize, format: wgpu::TextureFormat) -> bool {
        let texture = &self.image.texture;
        ([texture.width(), texture.height()], texture.format())
            == (size.to_u32().to_array(), format)
    }
}

/// A box of the zoomed map, and the way from there to the surface that it is drawn on.
pub(crate) type Window = (ScreenBox, Vector2D<i64, ScreenPixels>);

pub(crate) struct ScrollCache {
    pub texture: RenderTexture,
    pub staleness: Staleness,
    /// The time of the animations that it shows.
    pub millis: u64,
}

impl ScrollCache {
    pub(crate) fn new(context: &FrameContext) -> Result<Self> {
        let size = context.batch.cache_size;
        Ok(Self {
            texture: RenderTexture::new(
                context.gpu,
                context.layouts,
                "scroll cache",
                size,
                context.format,
            )?,
            staleness: Staleness::new(size),
            millis: context.scene.millis,
        })
    }

    /// Scrolls if it no longer holds all of `view`, and gives the view that it holds.
    pub(crate) fn follow(&mut self, view: View) -> View {
        let size = self.staleness.size;
        let held = self.staleness.held;
        let corner = [0, 1].map(|axis| {
            let span = |area: ScreenBox| area.min.to_array()[axis]..area.max.to_array()[axis];
            start_around(span(view.area), span(held), size.to_array()[axis])
        });
        let area = ScreenBox::from_origin_and_size(corner.into(), size);
        self.staleness.scroll(area);
        View { area, ..view }
    }
}

/// Where on one axis a cache of `length` that has `held` starts, so as to have `view`. Most of its margin goes ahead.
fn start_around(view: Range<i64>, held: Range<i64>, length: i64) -> i64 {
    if held.start <= view.start && view.end <= held.end {
        return held.start;
    }
    let earliest = view.end - length;
    let wanted = if view.end <= held.start || held.end <= view.start {
        (earliest + view.start + BLOCK) / 2
    } else if view.end > held.end {
        view.start
    } else {
        earliest + BLOCK - 1
    };
    (wanted.div_euclid(BLOCK) * BLOCK).clamp(earliest, view.start)
}

/// The parts into which the edges of a cache of `size` cut `area`, each with the way to its texels.
pub(crate) fn wrapped(area: ScreenBox, size: ScreenSize) -> impl Iterator<Item = Window> {
    let first = point2(
        area.min.x.div_euclid(size.width) * size.width,
        area.min.y.div_euclid(size.height) * size.height,
    );
    [(0, 0), (size.width, 0), (0, size.height), (size.width, size.height)].into_iter().filter_map(
        move |(x, y)| {
            let lap = Box2D::from_origin_and_size(first + vec2(x, y), size);
            Some((lap.intersection(&area)?, -lap.min.to_vector()))
        },
    )
}

/// The size of the caches for a screen of `size`. A picture is drawn part by part, and so has no use for a margin.
pub(crate) fn size_for(size: ScreenSize, purpose: Purpose, gpu: &Gpu) -> ScreenSize {
    let margin = if purpose == Purpose::Play { MARGIN } else { 0 };
    let with_margin = |side: i64| {
        ((side + margin + BLOCK - 1) / BLOCK * BLOCK).min(gpu.largest_side().into()).max(side)
    };
    size2(with_margin(size.width), with_margin(size.height))
}
