//! A window's surface and the device that draws on it.

use super::pacing::{FrameOutcome, present_mode};
use anyhow::{Context, Result};
use chipwalk::Painter;
use chipwalk::gpu::{Gpu, NO_ADAPTER};
use wgpu::{CurrentSurfaceTexture as Current, TextureFormat, TextureUsages};
use winit::dpi::PhysicalSize;

pub(crate) struct Display {
    pub painter: Painter,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    offered: Vec<wgpu::PresentMode>,
}

impl Display {
    pub(crate) async fn new(
        instance: &wgpu::Instance,
        window: impl Into<wgpu::SurfaceTarget<'static>>,
    ) -> Result<Self> {
        let surface = instance.create_surface(window).context(NO_ADAPTER)?;
        let (adapter, gpu) = Gpu::find(instance, Some(&surface), false).await?;
        let offer = surface.get_capabilities(&adapter);
        let mut config = surface
            .get_default_config(&adapter, 1, 1)
            .context("the adapter cannot draw on this window")?;
        let plain = offer
            .formats
            .iter()
            .find(|format| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm));
        config.format = plain.copied().unwrap_or(config.format);
        config.desired_maximum_frame_latency = 1;
        // A real GPU may give up compressing a surface that can be copied.
        if gpu.is_software() {
            config.usage |= offer.usages & (TextureUsages::COPY_DST | TextureUsages::COPY_SRC);
        }
        Ok(Self { painter: Painter::with_gpu(gpu)?, surface, config, offered: offer.present_modes })
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    pub(crate) fn present_mode(&self) -> wgpu::PresentMode {
        self.config.present_mode
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.painter.gpu().failure()
    }

    /// Destroys the device, as a driver's reset does. The next frame finds it gone.
    pub(crate) fn lose_device(&self) {
        self.painter.gpu().device.destroy();
        drop(self.painter.gpu().finish());
    }

    /// Fits the surface to a window of `size`, as far as the device allows.
    pub(crate) fn configure(&mut self, size: PhysicalSize<u32>, wanted: wgpu::PresentMode) {
        let most = self.painter.gpu().largest_side();
        self.config.width = size.width.clamp(1, most);
        self.config.height = size.height.clamp(1, most);
        self.config.present_mode = present_mode(wanted, &self.offered);
        self.surface.configure(&self.painter.gpu().device, &self.config);
    }

    /// The texture for the next frame. With vsync, this is where the wait is.
    pub(crate) fn acquire(&self) -> (Option<wgpu::SurfaceTexture>, FrameOutcome) {
        if self.failure().is_some() {
            return (None, FrameOutcome::Lost);
        }
        match self.surface.get_current_texture() {
            Current::Success(texture) => (Some(texture), FrameOutcome::Shown),
            Current::Suboptimal(texture) => (Some(texture), FrameOutcome::Suboptimal),
            Current::Timeout => (None, FrameOutcome::Timeout),
            Current::Occluded => (None, FrameOutcome::Occluded),
            Current::Outdated => (None, FrameOutcome::Outdated),
            Current::Lost | Current::Validation => (None, FrameOutcome::Lost),
        }
    }
}
