//! What the making of one frame's batch works with.

use super::Gpu;
use super::atlas::Atlas;
use super::batch::Batch;
use super::pipelines::Layouts;
use crate::scene::Scene;

pub(crate) struct FrameContext<'a> {
    pub gpu: &'a Gpu,
    pub layouts: &'a Layouts,
    /// That of the frame and of the caches.
    pub format: wgpu::TextureFormat,
    pub scene: &'a Scene<'a>,
    pub atlas: &'a mut Atlas,
    pub batch: &'a mut Batch,
}
