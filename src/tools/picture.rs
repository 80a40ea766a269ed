//! A map or a world as Tiled draws it, with no game played on it.

use crate::load::{Assets, Problem, Source, suggestion};
use crate::map::{Map, PixelBox, SourceLocation};
use crate::scene::{Purpose, Scene, ScreenBox, View};
use crate::{Painter, Zoom};
use anyhow::Result;
use euclid::{size2, vec2};
use std::path::Path;

/// The picture that Tiled's `tmxrasterizer` makes of a map.
pub struct MapPicture {
    map: Map,
    /// What was wrong without stopping it from being drawn.
    pub warnings: Vec<Problem>,
}

/// Which part of a [`MapPicture`] is drawn, and how.
#[derive(Clone, Copy, Debug)]
pub struct PictureView {
    /// The top left corner, as [`MapPicture::corner`] gives it.
    pub corner: [i64; 2],
    /// The zoom.
    pub zoom: Zoom,
    /// How long its animations have run for.
    pub millis: u64,
}

impl MapPicture {
    /// Reads a map, a world or a game's first map, and hides the layers with the names in `hidden`.
    ///
    /// # Errors
    ///
    /// If it cannot be read.
    pub fn open(path: &Path, hidden: &[String]) -> Result<Self> {
        Self::open_level(path, None, hidden)
    }

    /// The same for only one `level` of an LDtk project, if one is named.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or there is no such level.
    pub fn open_level(path: &Path, level: Option<&str>, hidden: &[String]) -> Result<Self> {
        let (source, entry) = Source::open(path)?;
        let mut assets = Assets::new(source);
        let config = assets.config(&entry)?;
        let map = match (level, &config.world) {
            (Some(name), _) => {
                let (project, _) = config.start.split_level().ok_or_else(|| {
                    SourceLocation::of(path).problem("has no levels: it is not an LDtk project")
                })?;
                assets.map_for(&project.with_level(name), Purpose::Picture, hidden)?.0
            }
            (None, Some(world)) => assets.whole_world(world, hidden)?,
            (None, None) => assets.map_for(&config.start, Purpose::Picture, hidden)?.0,
        };
        let mut warnings: Vec<Problem> = assets.take_warnings().collect();
        for name in hidden {
            if !map.layers.iter().any(|layer| layer.style.answers_to(name)) {
                let names =
                    map.layers.iter().flat_map(|layer| &layer.style.names).map(String::as_str);
                let message = format!("has no layer {name:?} to hide{}", suggestion(name, names));
                warnings.push(SourceLocation::of(path).problem(message));
            }
        }
        Ok(Self { map, warnings })
    }

    /// Its width and height at zoom 1.
    pub fn size(&self) -> [i32; 2] {
        self.map.canvas.size().to_array()
    }

    /// The corner of a view that starts at the pixel `[x, y]` of the picture. Add to it to move
    /// by screen pixels.
    pub fn corner(&self, [x, y]: [i32; 2], zoom: Zoom) -> [i64; 2] {
        let pixel = PixelBox::from_origin_and_size(self.map.canvas.min + vec2(x, y), size2(1, 1));
        zoom.screen_area(pixel).min.to_array()
    }

    /// Draws a part of it over the whole of `target`.
    ///
    /// # Errors
    ///
    /// If its art is more than the device can hold.
    pub fn draw(
        &self,
        painter: &mut Painter,
        view: PictureView,
        target: &wgpu::TextureView,
    ) -> Result<()> {
        let size = size2(target.texture().width(), target.texture().height()).to_i64();
        let area = ScreenBox::from_origin_and_size(view.corner.into(), size);
        let scene =
            Scene::bare(&self.map, Purpose::Picture, View { area, zoom: view.zoom }, view.millis);
        painter.renderer.draw(&scene, target).map(drop)
    }
}
