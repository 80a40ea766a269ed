//! The atlas on the GPU.
//!
//! It is one picture of any size, cut into pages that any device can hold. What is packed may straddle pages,
//! so no device limit caps the size of an image. A sampler cannot cross pages, so the top left of the atlas is
//! also kept as one plain texture, the sheet. That holds all the art of most games.

use super::cache::RenderTexture;
use super::gpu::{Counted, Gpu, Image};
use super::pipelines::Layouts;
use crate::map::{Rgba, TexelBox, lone, points};
use anyhow::Result;
use euclid::default::{Box2D, Point2D, Size2D};
use euclid::size2;

/// The side of a page. The twin of `PAGE_BITS` in `common.wgsl`.
pub(super) const PAGE: i32 = 1024;
/// The most pages that the sheet has across and down. Every device can hold as many.
pub(super) const SHEET_PAGES: i32 = 2;

pub(crate) struct AtlasTextures {
    /// In pages.
    pub size: Size2D<i32>,
    pages: Counted<Image>,
    pub sheet: RenderTexture,
    pub group: wgpu::BindGroup,
    /// The group reads it.
    _shape: Counted<wgpu::Buffer>,
}

pub(super) fn texels_of(page: Point2D<i32>) -> TexelBox {
    (lone(page) * PAGE).cast_unit()
}

impl AtlasTextures {
    pub(super) fn new(gpu: &Gpu, layouts: &Layouts) -> Result<Self> {
        Self::with_size(gpu, layouts, size2(1, 1))
    }

    fn with_size(gpu: &Gpu, layouts: &Layouts, size: Size2D<i32>) -> Result<Self> {
        use wgpu::TextureUsages as Use;
        let format = gpu.colour_format();
        let usage = Use::TEXTURE_BINDING | Use::COPY_DST | Use::COPY_SRC;
        let pages =
            gpu.image("chip atlas", [PAGE as u32; 2], Some(size.area() as u32), format, usage)?;
        let sheet_size = size.min(Size2D::splat(SHEET_PAGES)) * PAGE;
        let shape = gpu.uniform::<[i32; 4]>("atlas shape");
        gpu.write(&shape, bytemuck::bytes_of(&[size.width; 4]));
        Ok(Self {
            size,
            group: gpu.bind(
                "atlas",
                &layouts.atlas,
                [shape.as_entire_binding(), wgpu::BindingResource::TextureView(&pages.view)],
            ),
            sheet: RenderTexture::new(
                gpu,
                layouts,
                "atlas sheet",
                sheet_size.to_i64().cast_unit(),
                format,
            )?,
            pages,
            _shape: shape,
        })
    }

    /// Grows to at least so many pages, keeping what it holds.
    pub(super) fn make_room(
        &mut self,
        gpu: &Gpu,
        layouts: &Layouts,
        size: Size2D<i32>,
    ) -> Result<()> {
        if self.size.contains(size) {
            return Ok(());
        }
        let old = std::mem::replace(self, Self::with_size(gpu, layouts, size)?);
        let kept: Vec<TexelBox> =
            points(Box2D::from_size(old.size.min(size))).map(texels_of).collect();
        copy(gpu, kept.iter().map(|&part| (old.in_pages(part), self.in_pages(part), part)));
        self.copy_to_sheet(gpu, &kept);
        Ok(())
    }

    /// Fills a `part` of one page.
    pub(super) fn write(&self, gpu: &Gpu, part: TexelBox, texels: &[Rgba]) {
        let wgpu::Origin3d { x, y, z } = self.in_pages(part).origin;
        gpu.upload(&self.pages, [x, y, z], part.width() as u32, texels);
    }

    /// Gives the sheet those of the `parts`, each of one page, that it has room for.
    pub(super) fn copy_to_sheet(&self, gpu: &Gpu, parts: &[TexelBox]) {
        let on_sheet = |part: TexelBox| wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: part.min.x as u32, y: part.min.y as u32, z: 0 },
            ..self.sheet.image.texture.as_image_copy()
        };
        let parts = parts.iter().filter(|part| part.max.x.max(part.max.y) <= SHEET_PAGES * PAGE);
        copy(gpu, parts.map(|&part| (self.in_pages(part), on_sheet(part), part)));
    }

    fn in_pages(&self, part: TexelBox) -> wgpu::TexelCopyTextureInfo<'_> {
        let page = part.min / PAGE;
        let [x, y, z] = [part.min.x % PAGE, part.min.y % PAGE, page.y * self.size.width + page.x]
            .map(|along| along as u32);
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z },
            ..self.pages.texture.as_image_copy()
        }
    }
}

/// Has the GPU make copies, from and to a place, each as large as its box.
fn copy<'a>(
    gpu: &Gpu,
    copies: impl Iterator<
        Item = (wgpu::TexelCopyTextureInfo<'a>, wgpu::TexelCopyTextureInfo<'a>, TexelBox),
    >,
) {
    let mut encoder =
        gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("atlas") });
    for (from, to, part) in copies {
        let size = wgpu::Extent3d {
            width: part.width() as u32,
            height: part.height() as u32,
            depth_or_array_layers: 1,
        };
        encoder.copy_texture_to_texture(from, to, size);
    }
    gpu.queue.submit([encoder.finish()]);
}
