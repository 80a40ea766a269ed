//! An array that shaders can read on any device: sixteen bytes a texel, wrapped into rows.

use super::gpu::{Counted, Gpu, Image};
use anyhow::Result;
use std::ops::Range;

/// The twin of `TABLE_BITS` in `tiles.wgsl`.
const WIDTH: usize = 1024;

pub(crate) struct Table {
    label: &'static str,
    pub image: Counted<Image>,
}

impl Table {
    pub(crate) fn new(gpu: &Gpu, label: &'static str) -> Result<Self> {
        Self::with_rows(gpu, label, 8)
    }

    fn with_rows(gpu: &Gpu, label: &'static str, rows: usize) -> Result<Self> {
        Ok(Self {
            label,
            image: gpu.data(
                label,
                [WIDTH as u32, rows as u32],
                None,
                wgpu::TextureFormat::Rgba32Uint,
            )?,
        })
    }

    /// The bind group in which shaders find this table, after a `uniform` and the `image` that it goes with.
    pub(crate) fn bind(
        &self,
        gpu: &Gpu,
        label: &str,
        layout: &wgpu::BindGroupLayout,
        uniform: &wgpu::Buffer,
        image: &Image,
    ) -> wgpu::BindGroup {
        let view = wgpu::BindingResource::TextureView;
        gpu.bind(
            label,
            layout,
            [uniform.as_entire_binding(), view(&image.view), view(&self.image.view)],
        )
    }

    /// Uploads the `changed` part of `entries`, and says if the texture had to be replaced.
    pub(crate) fn write<T: bytemuck::Pod>(
        &mut self,
        gpu: &Gpu,
        entries: &[T],
        changed: Range<usize>,
    ) -> Result<bool> {
        let rows = entries.len().div_ceil(WIDTH);
        let grows = rows > self.image.texture.height() as usize;
        if grows {
            *self = Self::with_rows(gpu, self.label, rows.next_power_of_two())?;
        }
        let Range { mut start, end } = if grows { 0..entries.len() } else { changed };
        while start < end {
            let column = start % WIDTH;
            let whole_rows = (end - start) / WIDTH;
            let width = (WIDTH - column).min(end - start);
            let count = if column == 0 { width * whole_rows.max(1) } else { width };
            gpu.upload(
                &self.image,
                [column as u32, (start / WIDTH) as u32, 0],
                width as u32,
                &entries[start..][..count],
            );
            start += count;
        }
        Ok(grows)
    }
}
