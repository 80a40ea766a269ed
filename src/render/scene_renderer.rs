//! A scene into a batch: first the caches, then the frame from the back to the front.

use super::art_layer::{ArtLayer, EffectTarget, enlarge};
use super::batch::ArtEffect;
use super::batch::Attachment;
use super::context::FrameContext;
use super::ground::{Ground, Maps};
use super::light_map::{LightMap, apply_light};
use super::map_renderer::{MapRenderer, Scratch};
use super::pipelines::PipelineKind;
use super::plan::GROUND;
use super::quads::draw_overlay_picture;
use super::standing::Standing;
use super::weather;
use crate::map::Map;
use crate::scene::overlay::OverlayItem;
use crate::scene::{Purpose, ScreenBox, ScreenSize, Zoom};
use anyhow::Result;

/// All that is kept from frame to frame for one size and format of frame.
pub(crate) struct SceneRenderer {
    key: (ScreenSize, wgpu::TextureFormat, Purpose),
    /// That which the maps have been drawn at.
    zoom: Zoom,
    pub maps: Vec<MapRenderer>,
    pub ground: Ground,
    pub light_map: LightMap,
    /// By effect.
    pub art_layers: [ArtLayer; 2],
    standing: Standing,
    scratch: Scratch,
}

impl SceneRenderer {
    pub(crate) fn new(context: &FrameContext) -> Result<Self> {
        Ok(Self {
            key: key_of(context),
            zoom: context.scene.view.zoom,
            maps: Vec::new(),
            ground: Ground::new(context)?,
            light_map: LightMap::default(),
            art_layers: [ArtEffect::Weather, ArtEffect::Light].map(ArtLayer::new),
            standing: Standing::new(context.batch.size),
            scratch: Scratch::new(),
        })
    }

    pub(crate) fn suits(&self, context: &FrameContext) -> bool {
        self.key == key_of(context)
    }

    /// Takes nothing that has been drawn as still right.
    pub(crate) fn forget(&mut self) {
        self.maps.clear();
        self.ground.forget();
        self.light_map.forget();
    }

    /// Fills the batch, and gives the number of sprites.
    pub(crate) fn build(&mut self, context: &mut FrameContext) -> Result<usize> {
        let scene = context.scene;
        let in_view =
            if scene.joined.is_empty() { std::slice::from_ref(&scene.map) } else { &scene.joined };
        let has_arrived =
            !self.maps.iter().any(|renderer| in_view.iter().any(|map| renderer.is_for(map)));
        self.match_maps(context, in_view)?;
        if has_arrived && is_faded_out(context) {
            // Nothing would be seen, so the next frame can have the rest of the work.
            draw_overlay(context);
            return Ok(0);
        }
        let view = self.maps[0].view_of(context, in_view[0], GROUND);
        let maps = &mut Maps { maps: in_view, renderers: &mut self.maps };
        let scratch = &mut self.scratch;

        self.ground.refresh(context, maps, view, scratch)?;
        for (map, renderer) in maps.iter_mut() {
            renderer.refresh(context, map, scratch)?;
        }
        let [weather_layer, light_layer] = &mut self.art_layers;
        let mut drawn_weather = None;
        if weather::is_heavy(scene)
            && let Some(layer) = weather_layer.begin(context, [0; 4])?
        {
            weather::draw(context, layer);
            drawn_weather = Some(layer);
        }
        let mut drawn_light = None;
        if let Some(lighting) = scene.lighting.filter(|lighting| !lighting.lamps.is_empty()) {
            self.light_map.refresh(context, lighting)?;
            drawn_light = light_layer.begin(context, [u8::MAX; 4])?;
            if let Some(layer) = drawn_light {
                apply_light(context, lighting, layer);
            }
        }

        self.ground.lay(context, &view);
        for (map, renderer) in maps.iter() {
            renderer.lay(context, map, GROUND + 1..renderer.plan.behind, scratch);
        }
        let sprites = self.standing.draw(context, maps, &mut scratch.found);
        for (map, renderer) in maps.iter() {
            renderer.lay(context, map, renderer.plan.behind..renderer.plan.planes.len(), scratch);
        }
        let frame = EffectTarget::frame(context);
        match drawn_weather {
            Some(layer) => enlarge(context, layer, PipelineKind::SAMPLED),
            None => weather::draw(context, frame),
        }
        if let Some(layer) = drawn_light {
            enlarge(context, layer, PipelineKind::SAMPLED_LIGHT);
        } else if let Some(lighting) = scene.lighting {
            apply_light(context, lighting, frame);
        }
        draw_overlay(context);
        Ok(sprites)
    }

    /// Gives each of `maps` its renderer, in their order.
    fn match_maps(&mut self, context: &mut FrameContext, maps: &[&Map]) -> Result<()> {
        let zoom = context.scene.view.zoom;
        let has_new_map =
            maps.iter().any(|map| !self.maps.iter().any(|renderer| renderer.is_for(map)));
        if std::mem::replace(&mut self.zoom, zoom) != zoom {
            self.forget();
        }
        if has_new_map && context.atlas.clear_if_crowded() {
            self.forget();
        }
        for gone in
            self.maps.extract_if(.., |renderer| !maps.iter().any(|map| renderer.is_for(map)))
        {
            self.ground.forget_part(gone.reach, zoom);
        }
        for (number, map) in maps.iter().enumerate() {
            match self.maps[number..].iter().position(|renderer| renderer.is_for(map)) {
                Some(later) => self.maps.swap(number, number + later),
                None => {
                    self.maps.insert(number, MapRenderer::new(context, map)?);
                    self.ground.forget_part(self.maps[number].reach, zoom);
                }
            }
            self.maps[number].number = number;
            self.maps[number].begin_frame(context, map);
        }
        Ok(())
    }
}

fn key_of(context: &FrameContext) -> (ScreenSize, wgpu::TextureFormat, Purpose) {
    (context.batch.size, context.format, context.scene.purpose)
}

fn is_faded_out(context: &FrameContext) -> bool {
    let screen = ScreenBox::from_size(context.batch.size);
    context.scene.overlay_items.iter().any(
        |item| matches!(item, OverlayItem::Fill(area, [.., u8::MAX]) if area.contains_box(&screen)),
    )
}

fn draw_overlay(context: &mut FrameContext) {
    let screen = ScreenBox::from_size(context.batch.size);
    for item in context.scene.overlay_items {
        match item {
            OverlayItem::Picture(quad) => draw_overlay_picture(context, quad),
            OverlayItem::Fill(area, colour) => {
                if let Some(area) = area.intersection(&screen) {
                    context.batch.fill(Attachment::Frame, area, *colour, colour[3] < u8::MAX);
                }
            }
        }
    }
}
