//! An effect over the whole frame that is the same all over each pixel of the art. It is worked out in
//! a texture with one texel for each of those, and then enlarged.

use super::batch::{ArtEffect, Attachment, DrawState, Instance};
use super::cache::RenderTexture;
use super::context::FrameContext;
use super::pipelines::PipelineKind;
use crate::map::Rgba;
use crate::scene::Zoom;
use crate::scene::{ScreenBox, ScreenSize, View};
use anyhow::Result;
use euclid::{Vector2D, size2, vec2};

/// Below this zoom, the second pass costs more than it saves.
const LEAST_ZOOM: f64 = 2.0;

/// Where an effect is drawn, and which part of the map that is.
#[derive(Clone, Copy)]
pub(crate) struct EffectTarget {
    pub on: Attachment,
    pub view: View,
}

impl EffectTarget {
    pub(crate) fn frame(context: &FrameContext) -> Self {
        Self { on: Attachment::Frame, view: context.scene.view }
    }

    pub(crate) fn area(&self) -> ScreenBox {
        ScreenBox::from_size(self.view.area.size())
    }
}

pub(crate) struct ArtLayer {
    effect: ArtEffect,
    /// It is made when first needed.
    pub texture: Option<RenderTexture>,
}

impl ArtLayer {
    pub(crate) fn new(effect: ArtEffect) -> Self {
        Self { effect, texture: None }
    }

    /// Fills it with `colour` for this frame, unless the zoom is too low for it to be of use.
    pub(crate) fn begin(
        &mut self,
        context: &mut FrameContext,
        colour: Rgba,
    ) -> Result<Option<EffectTarget>> {
        let view = context.scene.view;
        let zoom = view.zoom.factor();
        if zoom < LEAST_ZOOM {
            return Ok(None);
        }
        let size: ScreenSize = (view.area.size().to_f64() / zoom).ceil().to_i64() + size2(1, 1);
        if !self.texture.as_ref().is_some_and(|texture| texture.is(size, context.format)) {
            let FrameContext { gpu, layouts, format, .. } = *context;
            self.texture = Some(RenderTexture::new(gpu, layouts, "art layer", size, format)?);
        }
        context.batch.art_size = size;
        let corner = (view.area.min.to_f64() / zoom).floor().to_i64();
        let area = ScreenBox::from_origin_and_size(corner, size);
        let target = EffectTarget {
            on: Attachment::Art(self.effect),
            view: View { area, zoom: Zoom::new(1.0) },
        };
        context.batch.fill(target.on, target.area(), colour, false);
        Ok(Some(target))
    }
}

/// Lays what has been drawn on a `layer` over the frame, with a `pipeline` that samples it.
pub(crate) fn enlarge(context: &mut FrameContext, layer: EffectTarget, pipeline: PipelineKind) {
    let view = context.scene.view;
    let seen = view.area.to_f64() / view.zoom.factor();
    let texels = seen.translate(-layer.view.area.min.to_vector().to_f64()).cast_unit();
    let sides = [vec2(texels.width(), 0.0), vec2(0.0, texels.height())];
    let state =
        DrawState { picture: Some(layer.on), ..DrawState::new(Attachment::Frame, pipeline) };
    let instance = Instance::sampled(texels.min, sides, [u8::MAX; 4]);
    context.batch.draw(state, ScreenBox::from_size(view.area.size()), Vector2D::zero(), instance);
}
