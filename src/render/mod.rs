//! A scene into any texture. The window, `render`, `replay` and `bench` all draw through here.

mod art_layer;
mod atlas;
mod atlas_textures;
mod batch;
mod cache;
mod chip_table;
mod context;
mod covers;
mod encode;
mod gpu;
mod ground;
mod index;
mod light_map;
mod map_renderer;
mod offscreen;
mod paint;
mod pieces;
mod pipelines;
pub(crate) mod plan;
mod props;
mod quads;
mod scene_renderer;
mod silhouettes;
pub(crate) mod stacks;
mod staleness;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod timer;
mod weather;

pub use self::gpu::{Gpu, NO_ADAPTER, adapter, instance};
pub use self::offscreen::Offscreen;
pub use self::pipelines::SHADERS;
pub use self::timer::{GpuTimes, PASSES};

use self::atlas::Atlas;
use self::batch::FrameStart;
use self::batch::{Attachment, Batch, DrawState, Instance, Op, PlaneId, RunId};
use self::cache::RenderTexture;
use self::context::FrameContext;
use self::encode::Encoding;
use self::gpu::Counted;
use self::pipelines::{PipelineKind, Pipelines};
use self::scene_renderer::SceneRenderer;
use self::timer::Timer;
use crate::scene::Purpose;
use crate::scene::{Scene, ScreenBox, ScreenSize};
use anyhow::{Result, ensure};
use wgpu::TextureFormat::{Bgra8Unorm, Rgba8Unorm};

/// What one frame took.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameStats {
    /// How many draw calls there were.
    pub draw_calls: usize,
    /// How many characters and Y-sorted objects were in view.
    pub sprites: usize,
    /// How many bytes were sent to the GPU.
    pub uploaded: u64,
}

/// Draws scenes, and keeps from each what the next can use.
pub(crate) struct Renderer {
    pub gpu: Gpu,
    /// How many frames have been drawn.
    pub frames: u64,
    pipelines: Pipelines,
    atlas: Atlas,
    scene_renderer: Option<SceneRenderer>,
    batch: Batch,
    instances: Counted<wgpu::Buffer>,
    /// Where the frame is put together if it cannot be on the target, and what blend modes read.
    frame: Option<RenderTexture>,
    backdrop: Option<RenderTexture>,
    /// Bound where a shader reads no picture.
    blank: RenderTexture,
    timer: Option<Timer>,
    /// What suits the device, where the target allows it.
    best_start: FrameStart,
    /// The format that all the pipelines have been made for.
    ready_for: Option<wgpu::TextureFormat>,
}

impl Renderer {
    pub(crate) fn new(gpu: Gpu) -> Result<Self> {
        let pipelines = Pipelines::new(&gpu);
        Ok(Self {
            frames: 0,
            atlas: Atlas::new(&gpu, &pipelines.layouts)?,
            scene_renderer: None,
            batch: Batch {
                instances: Vec::with_capacity(4096),
                ops: Vec::with_capacity(64),
                ..Batch::default()
            },
            instances: instance_buffer(&gpu, 4096),
            frame: None,
            backdrop: None,
            blank: RenderTexture::new(
                &gpu,
                &pipelines.layouts,
                "no picture",
                ScreenSize::new(1, 1),
                Rgba8Unorm,
            )?,
            timer: None,
            ready_for: None,
            best_start: if gpu.is_software() { FrameStart::Copy } else { FrameStart::Draw },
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
        self.forget();
        Ok(())
    }

    /// Takes nothing that has been drawn as still right.
    fn forget(&mut self) {
        if let Some(scene_renderer) = &mut self.scene_renderer {
            scene_renderer.forget();
        }
    }

    /// Draws `scene` over the whole of `target`, which has the size of its view, and submits the work.
    pub(crate) fn draw(&mut self, scene: &Scene, target: &wgpu::TextureView) -> Result<FrameStats> {
        let drawn = self.try_draw(scene, target);
        if drawn.is_err() {
            // What was planned for the caches never reached them.
            self.forget();
        }
        drawn
    }

    fn try_draw(&mut self, scene: &Scene, target: &wgpu::TextureView) -> Result<FrameStats> {
        let texture = target.texture();
        let size = scene.view.area.size();
        ensure!(
            size.to_u32().to_array() == [texture.width(), texture.height()],
            "the view and its target differ in size"
        );
        let is_plain = matches!(texture.format(), Rgba8Unorm | Bgra8Unorm);
        let format = if is_plain { texture.format() } else { self.gpu.colour_format() };
        let can_copy = !is_plain || texture.usage().contains(wgpu::TextureUsages::COPY_DST);
        self.batch.start = if can_copy { self.best_start } else { FrameStart::Draw };
        let sprites = self.fill_batch(scene, format)?;

        // A blend mode over the frame reads a copy of it.
        let is_read =
            self.batch.ops.iter().any(|op| matches!(op, Op::Copy { from: Attachment::Frame, .. }));
        let is_direct =
            is_plain && (!is_read || texture.usage().contains(wgpu::TextureUsages::COPY_SRC));
        if !is_direct {
            let pipeline = if texture.format().has_srgb_suffix() {
                PipelineKind::COPY_TO_SRGB
            } else {
                PipelineKind::COPY
            };
            let state = DrawState {
                picture: Some(Attachment::Frame),
                ..DrawState::new(Attachment::Target, pipeline)
            };
            self.batch.draw_part(state, ScreenBox::from_size(size), Default::default());
        }
        let blends =
            self.batch.ops.iter().any(|op| matches!(op, Op::Copy { to: Attachment::Backdrop, .. }));
        let render_textures = [
            (&mut self.frame, "frame", size, !is_direct),
            (&mut self.backdrop, "backdrop", self.batch.cache_size, blends),
        ];
        for (render_texture, label, size, wanted) in render_textures {
            render_texture.take_if(|render_texture| !render_texture.is(size, format));
            if wanted && render_texture.is_none() {
                *render_texture = Some(RenderTexture::new(
                    &self.gpu,
                    &self.pipelines.layouts,
                    label,
                    size,
                    format,
                )?);
            }
        }
        self.submit(target, is_direct)?;
        let draw_calls = self.batch.ops.iter().filter(|op| matches!(op, Op::Draw(..))).count();
        Ok(FrameStats { draw_calls, sprites, uploaded: self.gpu.take_uploaded() })
    }

    /// Lists the frame's work, and gives the number of sprites.
    fn fill_batch(&mut self, scene: &Scene, format: wgpu::TextureFormat) -> Result<usize> {
        let size = scene.view.area.size();
        self.batch.clear(size, cache::size_for(size, scene.purpose, &self.gpu));
        let is_new =
            scene.purpose == Purpose::Play && self.ready_for.replace(format) != Some(format);
        if is_new {
            self.pipelines.make_all(&self.gpu, format);
        }
        let context = &mut FrameContext {
            gpu: &self.gpu,
            layouts: &self.pipelines.layouts,
            format,
            scene,
            atlas: &mut self.atlas,
            batch: &mut self.batch,
        };
        let kept = self.scene_renderer.take().filter(|kept| kept.suits(context) && !is_new);
        let scene_renderer = kept.map_or_else(|| SceneRenderer::new(context), Ok)?;
        if is_new {
            warm_up(context.batch);
        }
        self.scene_renderer.insert(scene_renderer).build(context)
    }

    fn submit(&mut self, target: &wgpu::TextureView, is_direct: bool) -> Result<()> {
        self.atlas.upload(&self.gpu, &self.pipelines.layouts)?;
        for map in self.scene_renderer.iter_mut().flat_map(|kept| &mut kept.maps) {
            map.chips.upload(&self.gpu, &self.pipelines.layouts)?;
        }
        let instances: &[u8] = bytemuck::cast_slice(&self.batch.instances);
        if instances.len() as u64 > self.instances.size() {
            ensure!(
                2 * instances.len() as u64 <= self.gpu.device.limits().max_buffer_size,
                "too many pictures are in view for this device"
            );
            self.instances = instance_buffer(&self.gpu, 2 * self.batch.instances.len());
        }
        self.gpu.write(&self.instances, instances);

        let Some(SceneRenderer { maps, ground, light_map, art_layers, .. }) = &self.scene_renderer
        else {
            return Ok(());
        };
        let surface = |surface: Option<Attachment>| {
            let render_texture = match surface {
                Some(Attachment::Target) => return (target.texture(), target, &self.blank.group),
                Some(Attachment::Frame) if is_direct => {
                    return (target.texture(), target, &self.blank.group);
                }
                Some(Attachment::Frame) => self.frame.as_ref(),
                Some(Attachment::Backdrop) => self.backdrop.as_ref(),
                Some(Attachment::Sheet) => Some(&self.atlas.textures.sheet),
                Some(Attachment::Light(step)) => light_map.texture(step),
                Some(Attachment::Art(effect)) => art_layers[effect as usize].texture.as_ref(),
                Some(Attachment::Ground) => Some(&ground.shown.texture),
                Some(Attachment::GroundAhead) => ground.ahead.as_ref().map(|cache| &cache.texture),
                Some(Attachment::Plane(PlaneId { map, plane })) => {
                    maps[map].caches[plane].as_ref().map(|cache| &cache.texture)
                }
                None => None,
            };
            let RenderTexture { image, group } = render_texture.unwrap_or(&self.blank);
            (&image.texture, &image.view, group)
        };
        let mut encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor {
            label: Some("chipwalk frame"),
        });
        let mut encoding = Encoding {
            gpu: &self.gpu,
            pipelines: &mut self.pipelines,
            atlas: &self.atlas.textures.group,

            instances: &self.instances,
            surface,
            run: |RunId { map, run }| [&maps[map].indexes[run].group, &maps[map].chips.group],
            queries: self.timer.as_ref().map(|timer| &timer.queries),
        };
        encoding.encode(&mut encoder, &self.batch);
        if let Some(timer) = &mut self.timer {
            timer.resolve(&mut encoder, self.frames);
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.frames += 1;
        Ok(())
    }
}

/// Draws a pixel with each common pipeline, on a cache that is about to be filled. Some drivers compile only then.
fn warm_up(batch: &mut Batch) {
    for &pipeline in PipelineKind::COMMON {
        let state = DrawState {
            picture: Some(Attachment::Sheet),
            ..DrawState::new(Attachment::Ground, pipeline)
        };
        batch.draw_part(state, ScreenBox::from_size(ScreenSize::new(1, 1)), Default::default());
    }
}

fn instance_buffer(gpu: &Gpu, count: usize) -> Counted<wgpu::Buffer> {
    gpu.buffer(
        "instances",
        (count * size_of::<Instance>()) as u64,
        wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
    )
}
