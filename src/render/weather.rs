//! The draws of rain, snow and fog. See `weather.wgsl`.

use super::art_layer::EffectTarget;
use super::batch::{DrawState, Instance};
use super::context::FrameContext;
use super::pipelines::PipelineKind;
use crate::map::Rgba;
use crate::scene::Scene;
use euclid::{Size2D, Vector2D};

/// How many pixels of the view there are for each drop, and each flake, at the usual strength.
const PIXELS_PER_DROP: f64 = 600.0;
const PIXELS_PER_FLAKE: f64 = 400.0;
const MOST_SPECKS: f64 = 65_536.0;
/// How far outside the view a speck can be and still show in it.
const MARGIN: f64 = 16.0;
const FOG_SIDE: f64 = 2048.0;
const FOG_MILLIS: u64 = 1 << 19;
const RAIN: Rgba = [160, 180, 210, 210];
const SNOW: Rgba = [240, 244, 255, 255];
const FOG: Rgba = [205, 212, 224, 255];

/// Whether it shades so many pixels that it is worth an [art layer](super::art_layer).
pub(crate) fn is_heavy(scene: &Scene) -> bool {
    let [rain, snow, fog] = scene.weather;
    fog > 0.0 || rain + snow > 2.0
}

pub(crate) fn draw(context: &mut FrameContext, target: EffectTarget) {
    let Scene { weather: [rain, snow, fog], millis, .. } = *context.scene;
    let view = target.view;
    let screen = target.area();
    // From far off, the weather is drawn on the screen's own pixels.
    let pixel = view.zoom.factor().max(1.0);
    let seen = view.area.to_f64() / pixel;
    let period = (screen.size().to_f64() / pixel + Size2D::splat(MARGIN)).ceil();
    let kinds = [
        (PipelineKind::RAIN, rain / PIXELS_PER_DROP, RAIN),
        (PipelineKind::SNOW, snow / PIXELS_PER_FLAKE, SNOW),
    ];
    for (pipeline, density, colour) in kinds.into_iter().filter(|&(_, density, _)| density > 0.0) {
        let specks = (density * period.area()).min(MOST_SPECKS) as u32;
        let corner = seen.min.rem_euclid(&period);
        let columns = [2.0 / seen.width(), -2.0 / seen.height(), corner.x, corner.y]
            .map(|number| number as f32);
        let source = [period.width as i32, period.height as i32, millis as i32, 0];
        let state = DrawState { vertices: 6 * specks, ..DrawState::new(target.on, pipeline) };
        context.batch.draw(
            state,
            screen,
            Vector2D::zero(),
            Instance::custom(colour, source, columns, [0.0; 2]),
        );
    }
    if fog > 0.0 {
        let corner = seen.min.rem_euclid(&Size2D::splat(FOG_SIDE)).to_f32().to_array();
        // It is 1 at the usual strength, and never reaches 2.
        let thickness = 2.0 * fog / (1.0 + fog);
        let columns = [1.0 / pixel as f32, thickness as f32, 0.0, 0.0];
        let instance =
            Instance::custom(FOG, [0, 0, (millis % FOG_MILLIS) as i32, 0], columns, corner);
        context.batch.draw(
            DrawState::new(target.on, PipelineKind::FOG),
            screen,
            Vector2D::zero(),
            instance,
        );
    }
}
