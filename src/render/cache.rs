//! A plane's picture, kept from frame to frame in a texture that wraps around.
//! Only what scrolls in, animates or changes is drawn again.

use super::gpu::{Counted, Gpu, Image};
use super::pipelines::Layouts;
use crate::scene::{ScreenBox, ScreenPixels, ScreenSize, surround};
use anyhow::Result;
use euclid::{Box2D, Vector2D, point2, size2, vec2};

/// Changes are tracked in squares of this many screen pixels.
const BLOCK: i64 = 16;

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

/// What of a view is out of date.
pub(crate) struct Staleness {
    /// The view that the cache holds, and the part of it that is still in view.
    held: ScreenBox,
    kept: ScreenBox,
    /// A flag for each block of `kept`, by rows.
    blocks: Vec<bool>,
    any: bool,
}

impl Staleness {
    pub(crate) fn new(size: ScreenSize) -> Self {
        let blocks = vec![false; (size / BLOCK + size2(2, 2)).area() as usize];
        Self { held: ScreenBox::zero(), kept: ScreenBox::zero(), blocks, any: false }
    }

    /// Starts a frame whose view is `area`.
    pub(crate) fn scroll(&mut self, area: ScreenBox) {
        self.kept = std::mem::replace(&mut self.held, area).intersection(&area).unwrap_or_default();
    }

    pub(crate) fn forget(&mut self) {
        self.held = ScreenBox::zero();
    }

    fn columns(&self) -> i64 {
        self.held.width() / BLOCK + 2
    }

    fn first_block(&self) -> Vector2D<i64, ScreenPixels> {
        self.held.min.map(|screen_pixel| screen_pixel.div_euclid(BLOCK)).to_vector()
    }

    pub(crate) fn mark(&mut self, area: ScreenBox) {
        let Some(area) = area.intersection(&self.kept) else { return };
        let block = |screen_pixel: euclid::Point2D<i64, ScreenPixels>| {
            screen_pixel.map(|along| along.div_euclid(BLOCK)) - self.first_block()
        };
        let first = block(area.min);
        let last = block(area.max - vec2(1, 1));
        let columns = self.columns();
        for row in first.y..=last.y {
            self.blocks[(row * columns + first.x) as usize..=(row * columns + last.x) as usize]
                .fill(true);
        }
        self.any = true;
    }

    /// Adds disjoint boxes that hold all that is stale, and takes it to be drawn.
    pub(crate) fn take(&mut self, stale: &mut Vec<ScreenBox>) {
        let view = self.held;
        let kept = self.kept;
        stale.extend(surround(view, kept));
        if !std::mem::take(&mut self.any) {
            return;
        }
        // Each box is a run of blocks, grown down for as long as the rows below have it too.
        let columns = self.columns() as usize;
        let first = self.first_block();
        let mut at = 0;
        while let Some(skip) = self.blocks[at..].iter().position(|&marked| marked) {
            at += skip;
            let width = self.blocks[at..][..columns - at % columns]
                .iter()
                .take_while(|&&marked| marked)
                .count();
            let rows = self.blocks[at..]
                .chunks_mut(columns)
                .map_while(|row| row.get_mut(..width).filter(|run| !run.contains(&false)));
            let height = rows.map(|run| run.fill(false)).count();
            let blocks = Box2D::from_origin_and_size(
                point2(at % columns, at / columns),
                size2(width, height),
            )
            .to_i64();
            stale.extend((blocks.translate(first) * BLOCK).intersection(&kept));
        }
    }
}

/// The parts into which the edges of a cache of `size` cut `area`, each with the way to its texels.
pub(crate) fn wrapped(
    area: ScreenBox,
    size: ScreenSize,
) -> impl Iterator<Item = (ScreenBox, Vector2D<i64, ScreenPixels>)> {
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

/// The size of the caches for a screen of `size`. Were their rows as long as the frame's, some
/// scroll positions would put every row just off its copy in the CPU's own cache, which makes a
/// software driver's copy five times as slow.
pub(crate) fn size_for(size: ScreenSize, gpu: &Gpu) -> ScreenSize {
    size2((size.width + 48).min(gpu.largest_side().into()).max(size.width), size.height)
}
