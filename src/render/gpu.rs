//! The device, and short ways to make labelled things on it.

use crate::map::Rgba;
use crate::panics::catch_quietly;
use anyhow::{Context, Result, anyhow, ensure};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

/// What to tell a user whose system has no adapter.
pub const NO_ADAPTER: &str = "found no graphics adapter. Install your GPU's Vulkan or OpenGL driver, or Mesa's \
    software one (Debian and Ubuntu: apt install mesa-vulkan-drivers libvulkan1), and check that \
    WGPU_BACKEND is unset or right. `chipwalk replay` and `chipwalk check` need none";

/// A device and its queue, with counts of what has been put on it.
#[derive(Clone)]
pub struct Gpu {
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    /// The adapter's name.
    pub adapter: Arc<str>,
    backend: wgpu::Backend,
    is_software: bool,
    counts: Arc<Counts>,
    /// Why the device cannot be used any more, once it cannot.
    failure: Arc<OnceLock<String>>,
}

#[derive(Default)]
struct Counts {
    created: AtomicU64,
    resident: AtomicU64,
    uploaded: AtomicU64,
}

/// A texture or buffer, whose bytes are counted for as long as it lives.
pub(crate) struct Counted<T> {
    thing: T,
    bytes: u64,
    counts: Arc<Counts>,
}

impl<T> std::ops::Deref for Counted<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.thing
    }
}

impl<T> Drop for Counted<T> {
    fn drop(&mut self) {
        self.counts.resident.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// A texture with the one view of it that is used.
pub(crate) struct Image {
    pub texture: wgpu::Texture,
    pub view: wgpu::TextureView,
}

/// Copies colours to or from the byte order of `format`.
pub(crate) fn copy_colours(from: &[Rgba], to: &mut [Rgba], format: wgpu::TextureFormat) {
    if format.remove_srgb_suffix() != wgpu::TextureFormat::Bgra8Unorm {
        return to.copy_from_slice(from);
    }
    for (to, &from) in to.iter_mut().zip(from) {
        // As whole words, many are swapped at once.
        let word = u32::from_le_bytes(from);
        *to = (word & 0xff00_ff00 | (word & 0x00ff_00ff).rotate_left(16)).to_le_bytes();
    }
}

/// An instance that heeds wgpu's variables.
///
/// Labels reach Vulkan and GL only with wgpu's `DEBUG` flag, which also turns DX12's shader optimiser
/// off. So it is on only under RenderDoc, or with `WGPU_DEBUG=1`.
pub fn instance(mut descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    let is_captured = std::env::var_os("ENABLE_VULKAN_RENDERDOC_CAPTURE").is_some();
    descriptor.flags.set(wgpu::InstanceFlags::DEBUG, is_captured);
    wgpu::Instance::new(descriptor.with_env())
}

/// The adapter that wgpu's own variables ask for, or else the best that can draw on `surface`.
pub fn adapter(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface>,
) -> Result<wgpu::Adapter> {
    pollster::block_on(request_adapter(instance, surface))
}

async fn request_adapter(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
) -> Result<wgpu::Adapter> {
    if let Ok(name) = std::env::var("WGPU_ADAPTER_NAME") {
        let all = instance.enumerate_adapters(wgpu::Backends::all()).await;
        let fits = |adapter: &wgpu::Adapter| {
            adapter.get_info().name.to_lowercase().contains(&name.to_lowercase())
                && surface.is_none_or(|surface| adapter.is_surface_supported(surface))
        };
        return all
            .into_iter()
            .find(fits)
            .with_context(|| format!("no adapter matches WGPU_ADAPTER_NAME={name}"));
    }
    let options = wgpu::RequestAdapterOptions {
        // A tile map needs no more than the GPU that spares a laptop's battery and fans.
        power_preference: wgpu::PowerPreference::from_env()
            .unwrap_or(wgpu::PowerPreference::LowPower),
        compatible_surface: surface,
        ..Default::default()
    };
    instance.request_adapter(&options).await.ok().context(NO_ADAPTER)
}

impl Gpu {
    pub(crate) fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let wgpu::AdapterInfo { name, backend, device_type, .. } = device.adapter_info();
        let is_software = device_type == wgpu::DeviceType::Cpu;
        Self {
            device,
            queue,
            adapter: name.into(),
            backend,
            is_software,
            counts: Arc::default(),
            failure: Arc::default(),
        }
    }

    /// A device for drawing off screen. With `downlevel`, textures are as small as any device's.
    pub fn headless(downlevel: bool) -> Result<Self> {
        let instance = instance(wgpu::InstanceDescriptor::new_without_display_handle());
        Ok(pollster::block_on(Self::find(&instance, None, downlevel))?.1)
    }

    /// Opens a device, and watches it for faults. With `downlevel`, textures are as small as any device's.
    pub fn open(adapter: &wgpu::Adapter, downlevel: bool) -> Result<Self> {
        pollster::block_on(Self::request(adapter, downlevel))
    }

    /// Opens the [`adapter`] that is best, or if that fails any other that can draw on `surface`. It never blocks.
    ///
    /// # Errors
    ///
    /// If none opens. The error is that of the best.
    pub async fn find(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        downlevel: bool,
    ) -> Result<(wgpu::Adapter, Self)> {
        let best = request_adapter(instance, surface).await?;
        let error = match Self::request(&best, downlevel).await {
            Ok(gpu) => return Ok((best, gpu)),
            Err(error) => error,
        };
        for other in instance.enumerate_adapters(wgpu::Backends::all()).await {
            let fits = other.get_info() != best.get_info()
                && surface.is_none_or(|surface| other.is_surface_supported(surface));
            if fits && let Ok(gpu) = Self::request(&other, downlevel).await {
                return Ok((other, gpu));
            }
        }
        Err(error)
    }

    async fn request(adapter: &wgpu::Adapter, downlevel: bool) -> Result<Self> {
        let mut limits = wgpu::Limits::downlevel_webgl2_defaults();
        if !downlevel {
            limits = limits.using_resolution(adapter.limits());
            limits.max_texture_array_layers = adapter.limits().max_texture_array_layers;
            limits.max_buffer_size = adapter.limits().max_buffer_size;
        }
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("chipwalk"),
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.context("cannot open the graphics device")?;
        let gpu = Self::new(device, queue);
        let lost = gpu.failure.clone();
        let failed = gpu.failure.clone();
        gpu.device.set_device_lost_callback(move |_, why| {
            drop(lost.set(format!("the device was lost. {why}")))
        });
        gpu.device.on_uncaptured_error(Arc::new(move |error| drop(failed.set(error.to_string()))));
        Ok(gpu)
    }

    /// Why the device cannot be used any more, once it cannot.
    pub fn failure(&self) -> Option<&str> {
        self.failure.get().map(|why| why.trim())
    }

    /// The adapter's name and backend, and whether it is a software driver.
    pub fn name(&self) -> String {
        format!(
            "{} ({}{})",
            self.adapter,
            self.backend,
            if self.is_software { ", software" } else { "" }
        )
    }

    /// Whether the driver draws on the CPU.
    pub fn is_software(&self) -> bool {
        self.is_software
    }

    /// The graphics API in use.
    pub fn backend(&self) -> wgpu::Backend {
        self.backend
    }

    /// The format of colours on this device: that of screens, except on GL, which may lack it.
    pub(crate) fn colour_format(&self) -> wgpu::TextureFormat {
        match self.backend {
            wgpu::Backend::Gl => wgpu::TextureFormat::Rgba8Unorm,
            _ => wgpu::TextureFormat::Bgra8Unorm,
        }
    }

    /// The most pixels that a texture can have on a side.
    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// A texture of `[width, height]`, which is an array if it has `layers`.
    pub(crate) fn image(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        layers: Option<u32>,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> Result<Counted<Image>> {
        let side = self.largest_side();
        let most = self.device.limits().max_texture_array_layers;
        ensure!(
            width.max(height) <= side,
            "the {label} needs {width}x{height} texels, and this device's limit is {side} a side"
        );
        ensure!(
            layers.unwrap_or(1) <= most,
            "the {label} needs more pages than this device's limit of {most}"
        );
        let dimension = layers.map(|_| wgpu::TextureViewDimension::D2Array);
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: layers.unwrap_or(1) };
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: Some(label),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            // Without it, GL takes one layer for a plain texture and six for a cube.
            texture_binding_view_dimension: dimension,
        });
        let view = texture.create_view(&wgpu::TextureViewDescriptor {
            label: Some(label),
            dimension,
            ..Default::default()
        });
        Ok(self.counted(Image { texture, view }, format.theoretical_memory_footprint(size)))
    }

    /// A texture that can be drawn to, copied and read.
    pub(crate) fn canvas(
        &self,
        label: &str,
        size: [u32; 2],
        format: wgpu::TextureFormat,
    ) -> Result<Counted<Image>> {
        use wgpu::TextureUsages as Use;
        self.image(
            label,
            size,
            None,
            format,
            Use::RENDER_ATTACHMENT | Use::TEXTURE_BINDING | Use::COPY_SRC | Use::COPY_DST,
        )
    }

    /// A texture that is filled from memory and read by shaders.
    pub(crate) fn data(
        &self,
        label: &str,
        size: [u32; 2],
        layers: Option<u32>,
        format: wgpu::TextureFormat,
    ) -> Result<Counted<Image>> {
        self.image(
            label,
            size,
            layers,
            format,
            wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        )
    }

    pub(crate) fn buffer(
        &self,
        label: &str,
        size: u64,
        usage: wgpu::BufferUsages,
    ) -> Counted<wgpu::Buffer> {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        self.counted(self.device.create_buffer(&descriptor), size)
    }

    pub(crate) fn uniform<T>(&self, label: &str) -> Counted<wgpu::Buffer> {
        self.buffer(
            label,
            size_of::<T>() as u64,
            wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        )
    }

    pub(crate) fn bind<const N: usize>(
        &self,
        label: &str,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.note_creation();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(label),
            layout,
            entries: &entries,
        })
    }

    pub(crate) fn write(&self, buffer: &wgpu::Buffer, bytes: &[u8]) {
        self.counts.uploaded.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        self.queue.write_buffer(buffer, 0, bytes);
    }

    /// Fills a rectangle, `width` texels wide with its corner at column, row and layer `at`.
    pub(crate) fn upload<T: bytemuck::Pod>(
        &self,
        image: &Image,
        [x, y, z]: [u32; 3],
        width: u32,
        texels: &[T],
    ) {
        let bytes: &[u8] = bytemuck::cast_slice(texels);
        self.counts.uploaded.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z },
                ..image.texture.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(width * size_of::<T>() as u32),
                rows_per_image: None,
            },
            wgpu::Extent3d { width, height: texels.len() as u32 / width, depth_or_array_layers: 1 },
        );
    }

    /// Blocks until the GPU has finished all that it was given.
    pub fn finish(&self) -> Result<()> {
        // On a lost device, wgpu's `poll` panics and does not return an error.
        let why = match catch_quietly(|| self.device.poll(wgpu::PollType::wait_indefinitely())) {
            Some(polled) => polled.err().map(|error| error.to_string()),
            None => Some("the device was lost".to_owned()),
        };
        if let Some(why) = why {
            self.failure.get_or_init(|| why);
        }
        self.failure().map_or(Ok(()), |why| Err(anyhow!("the graphics device failed: {why}")))
    }

    pub(crate) fn note_creation(&self) {
        self.counts.created.fetch_add(1, Ordering::Relaxed);
    }

    /// How many textures, buffers, bind groups and pipelines have been made so far.
    #[cfg(test)]
    pub(crate) fn created(&self) -> u64 {
        self.counts.created.load(Ordering::Relaxed)
    }

    /// The bytes of the textures and buffers that now exist.
    pub fn resident(&self) -> u64 {
        self.counts.resident.load(Ordering::Relaxed)
    }

    /// The bytes uploaded since the last call.
    pub(crate) fn take_uploaded(&self) -> u64 {
        self.counts.uploaded.swap(0, Ordering::Relaxed)
    }

    fn counted<T>(&self, thing: T, bytes: u64) -> Counted<T> {
        self.note_creation();
        self.counts.resident.fetch_add(bytes, Ordering::Relaxed);
        Counted { thing, bytes, counts: self.counts.clone() }
    }
}
