//! A texture to draw into, and the way to read it back.

use super::gpu::copy_colours;
use super::gpu::{Counted, Gpu, Image};
use crate::map::Rgba;
use anyhow::Result;

/// A texture to draw into where there is no window.
pub struct Offscreen {
    image: Counted<Image>,
    /// Made when first needed, since a benchmark may never read a frame.
    readback: Option<Counted<wgpu::Buffer>>,
}

impl Offscreen {
    /// A texture of this width and height.
    pub fn new(gpu: &Gpu, size: [u32; 2]) -> Result<Self> {
        Self::with_format(gpu, size, gpu.colour_format())
    }

    pub(crate) fn with_format(
        gpu: &Gpu,
        size: [u32; 2],
        format: wgpu::TextureFormat,
    ) -> Result<Self> {
        Ok(Self { image: gpu.canvas("picture", size, format)?, readback: None })
    }

    /// What to draw on.
    pub fn view(&self) -> &wgpu::TextureView {
        &self.image.view
    }

    /// Waits for what has been drawn, and calls `row` with each row of it from the top.
    pub fn read_rows(&mut self, gpu: &Gpu, mut row: impl FnMut(&[Rgba])) -> Result<()> {
        // If the device is lost in the copy, no drawing is then under way that could outlive it.
        gpu.finish()?;
        let size = self.image.texture.size();
        let pitch = (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = u64::from(pitch) * u64::from(size.height);
        anyhow::ensure!(
            bytes <= gpu.device.limits().max_buffer_size,
            "the picture is too large to read back from this device"
        );
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let buffer =
            self.readback.get_or_insert_with(|| gpu.buffer("picture readback", bytes, usage));
        let mut encoder = gpu
            .device
            .create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("readback") });
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(pitch),
            rows_per_image: None,
        };
        encoder.copy_texture_to_buffer(
            self.image.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            size,
        );
        // A failure to map shows below, where the range is asked for.
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
        gpu.queue.submit([encoder.finish()]);
        gpu.finish()?;
        let mut colours = vec![[0; 4]; size.width as usize];
        for bytes in buffer.get_mapped_range(..)?.chunks(pitch as usize) {
            copy_colours(
                &bytes.as_chunks().0[..size.width as usize],
                &mut colours,
                self.image.texture.format(),
            );
            row(&colours);
        }
        buffer.unmap();
        Ok(())
    }

    /// All of what has been drawn, in reading order.
    pub fn read(&mut self, gpu: &Gpu) -> Result<Vec<Rgba>> {
        let mut colours = Vec::new();
        self.read_rows(gpu, |row| colours.extend_from_slice(row))?;
        Ok(colours)
    }
}
