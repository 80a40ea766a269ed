//! The light map, kept from frame to frame, and the pass that lights the frame by it. See `light.wgsl`.

use super::art_layer::EffectTarget;
use super::batch::{Attachment, Batch, DrawState, Instance, LightStep};
use super::cache::RenderTexture;
use super::context::FrameContext;
use super::pipelines::PipelineKind;
use crate::map::{Blend, CellBox, Cells, LightColour, Rgba};
use crate::scene::lighting::{Lighting, MOST_LAMPS, PlacedLamp};
use crate::scene::{ScreenBox, ScreenSize};
use anyhow::Result;
use euclid::{Box2D, Vector2D, point2};

/// How many rays each lamp has. The twin of `RAYS` in `light.wgsl`.
const RAYS: i64 = 128;
/// On diamonds and hexagons, a wall that is nearer than this many cells to a lamp in a wall is that lamp's own.
const OWN_WALL: f64 = 0.55;

#[derive(Default)]
pub(crate) struct LightMap {
    /// By step. There are none until a lamp is in view.
    textures: [Option<RenderTexture>; 3],
    /// What the light map shows: these lamps, among this version of the walls.
    lamps: Vec<PlacedLamp>,
    walls_version: Option<u64>,
}

fn bytes(colour: LightColour) -> Rgba {
    let [red, green, blue] = colour.map(|channel| (channel * 255.0).round() as u8);
    [red, green, blue, u8::MAX]
}

fn state(on: Attachment, pipeline: PipelineKind, from: LightStep) -> DrawState {
    DrawState { picture: Some(Attachment::Light(from)), ..DrawState::new(on, pipeline) }
}

impl LightMap {
    pub(crate) fn texture(&self, step: LightStep) -> Option<&RenderTexture> {
        self.textures[step as usize].as_ref()
    }

    pub(crate) fn forget(&mut self) {
        self.walls_version = None;
    }

    /// Draws the part of the light map that a lamp has come to, left or changed in.
    pub(crate) fn refresh(
        &mut self,
        context: &mut FrameContext,
        lighting: &Lighting,
    ) -> Result<()> {
        let walls = &lighting.walls;
        let size_of = |cells: CellBox, detail: i32| (cells.size() * detail).to_i64().cast_unit();
        let sizes = [
            size_of(walls.area, walls.detail),
            ScreenSize::new(RAYS, MOST_LAMPS as i64),
            size_of(lighting.region, lighting.texels_per_cell),
        ];
        context.batch.light_sizes = sizes;
        for ((texture, size), label) in
            self.textures.iter_mut().zip(sizes).zip(["walls", "shadow rays", "light map"])
        {
            if !texture.as_ref().is_some_and(|texture| texture.is(size, context.format)) {
                *texture = Some(RenderTexture::new(
                    context.gpu,
                    context.layouts,
                    label,
                    size,
                    context.format,
                )?);
            }
        }
        let mut stale = self.changed_area(&lighting.lamps);
        if self.walls_version.replace(walls.version) != Some(walls.version) {
            stale = lighting.region.to_f64();
            if let Some(texture) = self.texture(LightStep::Walls) {
                context.gpu.upload(&texture.image, [0; 3], sizes[0].width as u32, &walls.texels);
            }
        }
        self.lamps.clone_from(&lighting.lamps);
        if let Some(stale) = texels_of(stale, lighting) {
            draw_lamps(context.batch, lighting, stale);
        }
        Ok(())
    }

    fn changed_area(&self, lamps: &[PlacedLamp]) -> Box2D<f64, Cells> {
        let is_changed = |&index: &usize| self.lamps.get(index) != lamps.get(index);
        let changed = (0..self.lamps.len().max(lamps.len())).filter(is_changed);
        let both =
            changed.flat_map(|index| self.lamps.get(index).into_iter().chain(lamps.get(index)));
        both.fold(Box2D::zero(), |area, lamp| area.union(&lamp.reach()))
    }
}

/// The texels of the light map that `area` touches.
fn texels_of(area: Box2D<f64, Cells>, lighting: &Lighting) -> Option<ScreenBox> {
    let region = lighting.region.to_f64();
    let cells = area.intersection(&region)?.translate(-region.min.to_vector());
    Some((cells * f64::from(lighting.texels_per_cell)).round_out().to_i64().cast_unit())
}

fn draw_lamps(batch: &mut Batch, lighting: &Lighting, stale: ScreenBox) {
    let lamps = || {
        let reaching = lighting.lamps.iter().filter_map(|placed| {
            Some((placed, texels_of(placed.reach(), lighting)?.intersection(&stale)?))
        });
        (0..).zip(reaching)
    };
    let rays =
        state(Attachment::Light(LightStep::Rays), PipelineKind::SHADOW_RAYS, LightStep::Walls);
    for (row, (placed, _)) in lamps() {
        let area = ScreenBox::new(point2(0, row), point2(RAYS, row + 1));
        batch.draw(rays, area, Vector2D::zero(), rays_of(placed, lighting));
    }
    let light_map = Attachment::Light(LightStep::Lamps);
    batch.fill(light_map, stale, [0; 4], false);
    let detail = f64::from(lighting.texels_per_cell);
    for (row, (&PlacedLamp { lamp, centre }, area)) in lamps() {
        let origin = ((centre - lighting.region.min.to_f64()) * detail).to_f32().to_array();
        let radii = [(lamp.radius * detail) as f32, lamp.radius as f32, 0.0, 0.0];
        let instance = Instance::custom(bytes(lamp.colour), [row as i32, 0, 0, 0], radii, origin);
        batch.draw(
            state(light_map, PipelineKind::LAMP, LightStep::Rays),
            area,
            Vector2D::zero(),
            instance,
        );
    }
}

fn rays_of(placed: &PlacedLamp, lighting: &Lighting) -> Instance {
    let walls = &lighting.walls;
    let detail = f64::from(walls.detail);
    let size = walls.area.size() * walls.detail;
    let origin = (placed.centre - walls.area.min.to_f64()) * detail;
    let texel = origin.floor().to_i32();
    let is_in_wall = walls
        .texels
        .get((texel.y * size.width + texel.x) as usize)
        .is_some_and(|texel| texel[0] > 0);
    let own_wall = if is_in_wall && walls.detail > 1 { OWN_WALL } else { 0.0 };
    let lengths = [placed.lamp.radius, own_wall, 0.0, 0.0].map(|cells| (cells * detail) as f32);
    Instance::custom([0; 4], [size.width, size.height, 0, 0], lengths, origin.to_f32().to_array())
}

/// Multiplies `target` by the light.
pub(crate) fn apply_light(context: &mut FrameContext, lighting: &Lighting, target: EffectTarget) {
    let screen = target.area();
    if lighting.lamps.is_empty() {
        let colour = bytes(std::array::from_fn(|channel| {
            lighting.ambient[channel] * lighting.tint[channel]
        }));
        let state = DrawState::new(target.on, PipelineKind::EVEN_LIGHT);
        return context.batch.draw(
            state,
            screen,
            Vector2D::zero(),
            Instance::plain(colour, Blend::Normal),
        );
    }
    let view = target.view;
    let region = context.scene.map.projection.size.pixels(lighting.region).to_f64();
    let corner = view.area.min.to_f64().cast_unit() / view.zoom.factor() - region.min;
    let scales = [1.0 / view.zoom.factor(), 0.0, 1.0 / region.width(), 1.0 / region.height()];
    let instance = Instance::custom(
        bytes(lighting.tint),
        bytes(lighting.ambient).map(i32::from),
        scales.map(|scale| scale as f32),
        corner.to_f32().to_array(),
    );
    context.batch.draw(
        state(target.on, PipelineKind::LIGHT, LightStep::Lamps),
        screen,
        Vector2D::zero(),
        instance,
    );
}
