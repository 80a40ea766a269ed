//! A batch into commands for the GPU.

use super::Gpu;
use super::batch::RunId;
use super::batch::{Attachment, Op};
use super::batch::{Batch, DrawState};
use super::pipelines::Pipelines;

/// A surface's texture, the view to draw on it with, and the group to read it with.
pub(crate) type Resolved<'a> = (&'a wgpu::Texture, &'a wgpu::TextureView, &'a wgpu::BindGroup);

/// All that the ops of a batch refer to.
pub(crate) struct Encoding<'a, S, R> {
    pub gpu: &'a Gpu,
    pub pipelines: &'a mut Pipelines,
    pub atlas: &'a wgpu::BindGroup,

    pub instances: &'a wgpu::Buffer,
    /// Finds a surface, or with none a stand-in.
    pub surface: S,
    /// Finds the groups of a run's index and of its map's chips.
    pub run: R,
    pub queries: Option<&'a wgpu::QuerySet>,
}

impl<'a, S: Fn(Option<Attachment>) -> Resolved<'a>, R: Fn(RunId) -> [&'a wgpu::BindGroup; 2]>
    Encoding<'a, S, R>
{
    /// Encodes the ops that refresh the caches, any copy of the ground, and the rest of the frame.
    pub(crate) fn encode(&mut self, encoder: &mut wgpu::CommandEncoder, batch: &Batch) {
        let ops = &batch.ops;
        let lays = |op: &Op| matches!(op, Op::Copy { to: Attachment::Frame, .. });
        let start = batch.cache_ops;
        let end = start + ops[start..].iter().take_while(|op| lays(op)).count();
        self.part(encoder, "cache", &ops[..start], Some((Attachment::Ground, 0)));
        encoder.push_debug_group("copy");
        self.part(encoder, "copy", &ops[start..end], None);
        encoder.pop_debug_group();
        self.part(encoder, "frame", &ops[end..], Some((Attachment::Frame, 2)));
    }

    /// `timed` is the part's own surface and its first timestamp, if it has passes to put them on.
    fn part(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        label: &str,
        ops: &[Op],
        timed: Option<(Attachment, u32)>,
    ) {
        let same_pass =
            |a: &Op, b: &Op| matches!((a, b), (Op::Draw(a, _), Op::Draw(b, _)) if a.on == b.on);
        let timed = timed.filter(|_| self.queries.is_some());
        let mut first = timed.map(|(_, stamp)| stamp);
        let mut groups = ops.chunk_by(same_pass).peekable();
        if let (Some((surface, stamp)), []) = (timed, ops) {
            self.pass(encoder, label, surface, &[], [Some(stamp), Some(stamp + 1)]);
        }
        while let Some(group) = groups.next() {
            match group[0] {
                Op::Draw(state, _) => {
                    let last =
                        timed.filter(|_| groups.peek().is_none()).map(|(_, stamp)| stamp + 1);
                    self.pass(encoder, label, state.on, group, [first.take(), last]);
                }
                Op::Copy { from, to, area, corner } => {
                    let at = |surface: Attachment, screen_pixel: crate::scene::ScreenPixel| {
                        wgpu::TexelCopyTextureInfo {
                            origin: wgpu::Origin3d {
                                x: screen_pixel.x as u32,
                                y: screen_pixel.y as u32,
                                z: 0,
                            },
                            ..(self.surface)(Some(surface)).0.as_image_copy()
                        }
                    };
                    let size = wgpu::Extent3d {
                        width: area.width() as u32,
                        height: area.height() as u32,
                        depth_or_array_layers: 1,
                    };
                    encoder.copy_texture_to_texture(at(from, area.min), at(to, corner), size);
                }
            }
        }
    }

    fn pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        label: &str,
        on: Attachment,
        draws: &[Op],
        stamps: [Option<u32>; 2],
    ) {
        let (_, view, _) = (self.surface)(Some(on));
        let timestamps = self.queries.filter(|_| stamps != [None; 2]).map(|query_set| {
            wgpu::RenderPassTimestampWrites {
                query_set,
                beginning_of_pass_write_index: stamps[0],
                end_of_pass_write_index: stamps[1],
            }
        });
        // What starts with the ground, or with the finished frame, replaces every pixel.
        let is_replaced = matches!(
            draws.first(),
            Some(Op::Draw(
                DrawState { picture: Some(Attachment::Ground | Attachment::Frame), .. },
                _
            ))
        );
        let load = if is_replaced {
            wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT)
        } else {
            wgpu::LoadOp::Load
        };
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(label),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            timestamp_writes: timestamps,
            ..Default::default()
        });
        pass.set_bind_group(1, self.atlas, &[]);

        pass.set_vertex_buffer(0, self.instances.slice(..));
        for op in draws {
            let Op::Draw(state, instances) = op else { continue };
            pass.set_pipeline(self.pipelines.get(
                self.gpu,
                state.pipeline,
                view.texture().format(),
            ));
            let [index, chips] = (self.run)(state.run.unwrap_or_default());
            pass.set_bind_group(2, index, &[]);
            pass.set_bind_group(3, chips, &[]);
            pass.set_bind_group(0, (self.surface)(state.picture).2, &[]);
            pass.draw(0..state.vertices, instances.clone());
        }
    }
}
