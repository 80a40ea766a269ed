//! A scene into any texture. The window, `render`, `replay` and `bench` all draw through here.

mod atlas;
mod batch;
mod cache;
mod encode;
mod gpu;
mod index;
mod offscreen;
mod paint;
mod panics;
mod pipelines;
mod stage;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod timer;

pub(crate) use self::gpu::{Gpu, NO_ADAPTER, adapter, instance};
pub(crate) use self::offscreen::Offscreen;
pub(crate) use self::pipelines::SHADERS;
pub(crate) use self::timer::{GpuTimes, PASSES};

use self::atlas::Atlas;
use self::batch::{Batch, Op, Patch, Pen, Surface};
use self::cache::Sheet;
use self::encode::Encoding;
use self::gpu::Counted;
use self::pipelines::{Brush, Pipelines};
use self::stage::{Stage, Work};
use self::timer::Timer;
use crate::map::Revision;
use crate::scene::plan::Plan;
use crate::scene::{Purpose, Scene, ScreenBox, ScreenSize};
use anyhow::{Result, ensure};
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

/// What one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub draw_calls: usize,
    pub sprites: usize,
    pub uploaded: u64,
}

/// Draws scenes, and keeps from each what the next can use.
pub(crate) struct Renderer {
    pub gpu: Gpu,
    /// How many frames have been drawn.
    pub frames: u64,
    pipelines: Pipelines,
    atlas: Atlas,
    /// The map that was last drawn.
    plan: Option<(Revision, Purpose, Plan)>,
    stage: Option<Stage>,
    batch: Batch,
    patches: Counted<wgpu::Buffer>,
    /// Where the frame is put together if it cannot be on the target, and what blend modes read.
    frame: Option<Sheet>,
    backdrop: Option<Sheet>,
    /// Bound where a shader reads no picture.
    blank: Sheet,
    timer: Option<Timer>,
}

impl Renderer {
    pub(crate) fn new(gpu: Gpu) -> Result<Self> {
        let pipelines = Pipelines::new(&gpu);
        Ok(Self {
            frames: 0,
            atlas: Atlas::new(&gpu, &pipelines.layouts)?,
            plan: None,
            stage: None,
            batch: Batch {
                patches: Vec::with_capacity(4096),
                ops: Vec::with_capacity(64),
                ..Batch::default()
            },
            patches: patch_buffer(&gpu, 4096),
            frame: None,
            backdrop: None,
            blank: Sheet::new(
                &gpu,
                &pipelines.layouts,
                "no picture",
                ScreenSize::new(1, 1),
                Rgba8Unorm,
            )?,
            timer: None,
            pipelines,
            gpu,
        })
    }

    /// Turns the GPU's timestamps on or off.
    pub(crate) fn set_timed(&mut self, timed: bool) {
        self.timer =
            self.timer.take().filter(|_| timed).or_else(|| timed.then(|| Timer::new(&self.gpu))?);
    }

    /// The GPU's times for the oldest frame that has finished since they were last asked for.
    pub(crate) fn gpu_times(&mut self) -> Option<GpuTimes> {
        self.timer.as_mut()?.take(&self.gpu)
    }

    /// Draws with other shaders from now on, or leaves the old ones if the new are broken.
    pub(crate) fn reload_shaders(&mut self, source: &str) -> Result<()> {
        self.pipelines.reload(&self.gpu, source)?;
        self.stage.iter_mut().for_each(Stage::forget);
        Ok(())
    }

    /// Draws `scene` over the whole of `target`, which has the size of its view, and submits the work.
    pub(crate) fn draw(&mut self, scene: &Scene, target: &wgpu::TextureView) -> Result<Tally> {
        let drawn = self.try_draw(scene, target);
        if drawn.is_err() {
            // What was planned for the caches never reached them.
            self.plan = None;
        }
        drawn
    }

    fn try_draw(&mut self, scene: &Scene, target: &wgpu::TextureView) -> Result<Tally> {
        let (texture, size) = (target.texture(), scene.view.area.size());
        ensure!(
            size.to_u32().to_array() == [texture.width(), texture.height()],
            "the view and its target differ in size"
        );
        let copies = wgpu::TextureUsages::COPY_DST | wgpu::TextureUsages::COPY_SRC;
        let is_direct =
            matches!(texture.format(), Rgba8Unorm | Bgra8Unorm) && texture.usage().contains(copies);
        let format = if is_direct { texture.format() } else { Rgba8Unorm };

        let sprites = self.fill_batch(scene, format)?;
        if !is_direct {
            let brush =
                if texture.format().has_srgb_suffix() { Brush::COPY_TO_SRGB } else { Brush::COPY };
            let pen = Pen { picture: Some(Surface::Frame), ..Pen::new(Surface::Target, brush) };
            self.batch.draw(pen, ScreenBox::from_size(size), Default::default(), Patch::default());
        }
        let blends =
            self.batch.ops.iter().any(|op| matches!(op, Op::Copy { to: Surface::Backdrop, .. }));
        let sheets = [
            (&mut self.frame, "frame", size, !is_direct),
            (&mut self.backdrop, "backdrop", self.batch.cache_size, blends),
        ];
        for (sheet, label, size, wanted) in sheets {
            sheet.take_if(|sheet| !sheet.is(size, format));
            if wanted && sheet.is_none() {
                *sheet = Some(Sheet::new(&self.gpu, &self.pipelines.layouts, label, size, format)?);
            }
        }
        self.submit(target, is_direct)?;
        let draw_calls = self.batch.ops.iter().filter(|op| matches!(op, Op::Draw(..))).count();
        Ok(Tally { draw_calls, sprites, uploaded: self.gpu.take_uploaded() })
    }

    /// Brings the plan and the stage up to date with `scene`, and lists the frame's work.
    fn fill_batch(&mut self, scene: &Scene, format: wgpu::TextureFormat) -> Result<usize> {
        let same = self.plan.as_ref().filter(|(_, purpose, _)| *purpose == scene.purpose);
        match (same.and_then(|(seen, ..)| scene.map.changes_since(*seen)), &mut self.stage) {
            (Some(changes), Some(stage)) => stage.changes.extend(changes),
            (Some(_), None) => {}
            (None, _) => {
                (self.plan, self.stage) = (None, None);
                self.atlas.clear();
            }
        }
        let (seen, _, plan) = self.plan.get_or_insert_with(|| {
            (scene.map.revision(), scene.purpose, Plan::new(scene.map, scene.purpose))
        });
        *seen = scene.map.revision();

        let size = scene.view.area.size();
        self.batch.clear(size, cache::size_for(size, &self.gpu));
        let (gpu, layouts) = (&self.gpu, &self.pipelines.layouts);
        let mut work =
            Work { gpu, layouts, scene, plan, atlas: &mut self.atlas, batch: &mut self.batch };
        let kept = self.stage.take().filter(|stage| stage.key == (size, scene.view.zoom, format));
        let stage = kept.map_or_else(|| Stage::new(&work, format), Ok)?;
        self.stage.insert(stage).build(&mut work)
    }

    fn submit(&mut self, target: &wgpu::TextureView, is_direct: bool) -> Result<()> {
        self.atlas.upload(&self.gpu, &self.pipelines.layouts)?;
        let patches: &[u8] = bytemuck::cast_slice(&self.batch.patches);
        if patches.len() as u64 > self.patches.size() {
            ensure!(
                2 * patches.len() as u64 <= self.gpu.device.limits().max_buffer_size,
                "too many pictures are in view for this device"
            );
            self.patches = patch_buffer(&self.gpu, 2 * self.batch.patches.len());
        }
        self.gpu.write(&self.patches, patches);

        let Some(stage) = &self.stage else { return Ok(()) };
        let surface = |surface: Option<Surface>| {
            let sheet = match surface {
                Some(Surface::Target) => return (target.texture(), target, &self.blank.group),
                Some(Surface::Frame) if is_direct => {
                    return (target.texture(), target, &self.blank.group);
                }
                Some(Surface::Frame) => self.frame.as_ref(),
                Some(Surface::Backdrop) => self.backdrop.as_ref(),
                Some(Surface::Cache(plane)) => stage.caches[plane].as_ref().map(|(sheet, _)| sheet),
                None => None,
            };
            let Sheet { image, group } = sheet.unwrap_or(&self.blank);
            (&image.texture, &image.view, group)
        };
        let mut encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor {
            label: Some("chipwalk frame"),
        });
        let mut encoding = Encoding {
            gpu: &self.gpu,
            pipelines: &mut self.pipelines,
            atlas: &self.atlas.group,
            patches: &self.patches,
            surface,
            run: |run: usize| &stage.indexes[run].group,
            queries: self.timer.as_ref().map(|timer| &timer.queries),
        };
        encoding.encode(&mut encoder, &self.batch.ops);
        self.timer.iter_mut().for_each(|timer| timer.resolve(&mut encoder, self.frames));
        self.gpu.queue.submit([encoder.finish()]);
        self.frames += 1;
        Ok(())
    }
}

fn patch_buffer(gpu: &Gpu, count: usize) -> Counted<wgpu::Buffer> {
    gpu.buffer(
        "patches",
        (count * size_of::<Patch>()) as u64,
        wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
    )
}
