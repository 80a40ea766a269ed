//! One picture into an instance, for the cheapest shader that draws it exactly.

use super::atlas::Atlas;
use super::batch::{Attachment, DrawState, Instance};
use super::cache::Window;
use super::context::FrameContext;
use super::pipelines::PipelineKind;
use crate::map::{Blend, Texels};
use crate::scene::{Quad, ScreenBox, ScreenPixel, Zoom};
use euclid::{Point2D, Vector2D, point2};

/// A sampler's places are only this exact, in texels, so a stretched picture is nudged by as much.
const SAMPLER_ERROR: f64 = 1.0 / 256.0;
/// Where a stretch repeats within so many screen pixels, their centres are on the border of two texels or
/// further from it than that error.
const LONGEST_PERIOD: u32 = 64;

/// Draws the part of `quad` that is in `window`. A plain one may get another pipeline than that of `state`.
pub(crate) fn draw_quad(
    context: &mut FrameContext,
    mut state: DrawState,
    quad: &Quad,
    blend: Blend,
    (window, to_surface): Window,
    reduction: i32,
) {
    let Some(area) = context.atlas.extent(quad).intersection(&window) else { return };
    if state.pipeline == PipelineKind::QUAD {
        if quad.repeat.contains(&true) {
            state.pipeline = PipelineKind::REPEATING_QUAD;
        } else if let Some(nudge) = exact_nudge(quad)
            && draw_sampled(context, state.on, quad, (area, to_surface), nudge).is_some()
        {
            return;
        }
    }
    let Some((instance, anchor)) = Instance::of(quad, blend, context.atlas, reduction, area.min)
    else {
        return;
    };
    context.batch.draw_with(
        blend,
        state,
        area.translate(to_surface),
        -to_surface - anchor.to_vector(),
        instance,
    );
}

/// Draws a picture over the frame. It is upright, and has no reference to match where it is stretched.
pub(crate) fn draw_overlay_picture(context: &mut FrameContext, quad: &Quad) {
    let screen = ScreenBox::from_size(context.batch.size);
    let Some(area) = quad.bounds().intersection(&screen) else { return };
    if is_whole(quad)
        || draw_sampled(context, Attachment::Frame, quad, (area, Vector2D::zero()), SAMPLER_ERROR)
            .is_none()
    {
        let state = DrawState::new(Attachment::Frame, PipelineKind::QUAD);
        draw_quad(context, state, quad, Blend::Normal, (area, Vector2D::zero()), 1);
    }
}

/// The nudge with which a sampler draws `quad` exactly, if it can.
fn exact_nudge(quad: &Quad) -> Option<f64> {
    if is_whole(quad) {
        return Some(0.0);
    }
    let [across, slant_down, slant_across, down, x, y] = quad.transform.to_array();
    let repeats_soon = |factor: f64| {
        let is_period = |period: u32| (f64::from(period) / factor).fract() == 0.0;
        factor >= 1.0 && (1..=LONGEST_PERIOD).any(is_period)
    };
    let is_placed = [slant_down, slant_across, x.fract(), y.fract()] == [0.0; 4];
    (is_placed && repeats_soon(across) && repeats_soon(down)).then_some(SAMPLER_ERROR)
}

/// Whether each texel of `quad` is a block of whole screen pixels, whose centres are then well inside it.
fn is_whole(quad: &Quad) -> bool {
    let [across, slant_down, slant_across, down, x, y] = quad.transform.to_array();
    let is_upright = slant_down == 0.0 && slant_across == 0.0 || across == 0.0 && down == 0.0;
    let is_scale = |factor: f64| factor.fract() == 0.0 && factor.abs() <= Zoom::MOST;
    is_upright
        && [across, slant_down, slant_across, down].into_iter().all(is_scale)
        && x.fract() == 0.0
        && y.fract() == 0.0
}

/// Draws `area` of a quad on the frame, under the one `tile` that covers it there, if a sampler can read both.
pub(crate) fn draw_under_tile(
    context: &mut FrameContext,
    quad: &Quad,
    tile: &Quad,
    area: ScreenBox,
) -> Option<()> {
    let nudge = exact_nudge(quad).filter(|_| !quad.repeat.contains(&true))?;
    let instance =
        sampled(context, quad, area, nudge)?.under(sampled(context, tile, area, 0.0)?)?;
    let state = DrawState {
        picture: Some(Attachment::Sheet),
        ..DrawState::new(Attachment::Frame, PipelineKind::UNDER_TILE)
    };
    let on_frame = area.translate(-context.scene.view.area.min.to_vector());
    context.batch.draw(state, on_frame, Vector2D::zero(), instance);
    Some(())
}

/// Draws an upright quad by a sampler, if that can reach it.
fn draw_sampled(
    context: &mut FrameContext,
    on: Attachment,
    quad: &Quad,
    (area, to_surface): Window,
    nudge: f64,
) -> Option<()> {
    let instance = sampled(context, quad, area, nudge)?;
    let is_tinted = quad.tint.bytes() != [u8::MAX; 4];
    let pipeline = if is_tinted { PipelineKind::SAMPLED_TINTED } else { PipelineKind::SAMPLED };
    let state = DrawState { picture: Some(Attachment::Sheet), ..DrawState::new(on, pipeline) };
    context.batch.draw(state, area.translate(to_surface), Vector2D::zero(), instance);
    Some(())
}

/// The instance for `area` of an upright quad. A pixel's centre on the border of two texels takes
/// the first if there is a `nudge`, and no centre comes nearer than that to the picture's edges.
fn sampled(
    context: &mut FrameContext,
    quad: &Quad,
    area: ScreenBox,
    nudge: f64,
) -> Option<Instance> {
    let source = context.atlas.place(&quad.picture, 1);
    if quad.tint.lightens() || !Atlas::is_on_sheet(source) {
        return None;
    }

    let to_texels = quad.transform.inverse()?.then_translate(source.min.to_vector().to_f64());
    let half_pixel = to_texels.transform_vector(Vector2D::splat(0.5)).abs();
    let inside = source.to_f64().inflate(half_pixel.x - nudge, half_pixel.y - nudge);
    let texel = |corner: ScreenPixel| -> Point2D<f64, Texels> {
        (to_texels.transform_point(corner.to_f64()) - Vector2D::splat(nudge))
            .clamp(inside.min, inside.max)
    };
    let origin = texel(area.min);
    let sides = [point2(area.max.x, area.min.y), point2(area.min.x, area.max.y)]
        .map(|corner| texel(corner) - origin);
    Some(Instance::sampled(origin, sides, quad.tint.bytes()))
}
