//! State and time into one frame's plain data.

mod debug;
pub(crate) mod lighting;
pub(crate) mod overlay;
mod sprites;
#[cfg(test)]
mod tests;
mod typesetter;
mod view;
mod viewport;
mod widgets;
mod windows;

pub use self::view::Zoom;
pub(crate) use self::view::*;
pub(crate) use self::viewport::Viewport;
pub(crate) use self::windows::{draw_notice, draw_progress};

use self::lighting::Lighting;
use self::overlay::{Overlay, OverlayItem};
use self::widgets::WidgetDrawer;
pub(crate) use crate::map::Purpose;
use crate::map::{
    GROUND_LEVEL, Map, MapId, Picture, Point, Texels, Tint, Weather, premultiply, times,
};
use crate::sim::save::Filters;
use crate::sim::{Game, Moment};
use euclid::{Box2D, Transform2D, vec2};

/// How near the viewer something is. Between the two ends, it is the `y` of its foot in pixels.
pub(crate) type Depth = i32;
pub(crate) const BELOW: Depth = -(1 << 30);
/// What is above the characters has this depth, plus its layer's number. See `tiles.wgsl`.
pub(crate) const ABOVE: Depth = 1 << 30;

/// Each level has depths of its own, all of them nearer than those of the level below.
const LEVEL_DEPTH: Depth = 1 << 27;

/// The depth of what stands on a level with its foot at `y`.
pub(crate) fn standing_depth(level: u8, y: i32) -> Depth {
    Depth::from(level) * LEVEL_DEPTH
        + if level == GROUND_LEVEL { y } else { y.clamp(-LEVEL_DEPTH / 2, LEVEL_DEPTH / 2) }
}

/// The depth of what lies flat on a level.
pub(crate) fn floor_depth(level: u8) -> Depth {
    if level == GROUND_LEVEL { BELOW } else { standing_depth(level, i32::MIN) }
}

/// So many pixels out among the copies of a looping map, the camera returns to the first.
const FARTHEST_FOCUS: f64 = 1e7;

/// A map is drawn from when it is within so many screen pixels of the view.
const NEARLY_IN_VIEW: i64 = 64;

/// A picture in its place.
#[derive(Clone)]
pub(crate) struct Quad {
    pub picture: Picture,
    pub transform: Transform2D<f64, Texels, ScreenPixels>,
    pub tint: Tint,
    pub depth: Depth,
    /// Whether it goes on for ever along each axis.
    pub repeat: [bool; 2],
}

impl Quad {
    /// The screen pixels that it can touch. If it is upright, it has each of them.
    pub(crate) fn bounds(&self) -> ScreenBox {
        let one =
            self.transform.outer_transformed_box(&Box2D::from_size(self.picture.size().to_f64()));
        let one = one.translate(vec2(0.5 + 1e-6, 0.5 + 1e-6));
        let far = 1e13;
        let within = |corner: euclid::Point2D<f64, ScreenPixels>| {
            corner.map(|screen_pixels| {
                if screen_pixels.is_nan() {
                    0
                } else {
                    screen_pixels.floor().clamp(-far, far) as i64
                }
            })
        };
        Box2D::new(within(one.min), within(one.max))
            .inflate(i64::from(self.repeat[0]) << 44, i64::from(self.repeat[1]) << 44)
    }
}

/// All that there is to draw.
pub(crate) struct Scene<'a> {
    /// That of the hero.
    pub map: &'a Map,
    /// If it is joined to others: all that are in view, and itself, from the back.
    pub joined: Vec<&'a Map>,
    pub purpose: Purpose,
    pub view: View,
    /// The time that the animations have run for.
    pub millis: u64,
    /// The characters, each with a number that settles their order on one row.
    pub sprites: &'a [(u32, Quad)],
    /// With none, the world is in plain daylight.
    pub lighting: Option<&'a Lighting>,
    pub weather: Weather,
    pub overlay_items: &'a [OverlayItem],
}

impl<'a> Scene<'a> {
    /// A map with nothing on it.
    pub(crate) fn bare(map: &'a Map, purpose: Purpose, view: View, millis: u64) -> Self {
        Self {
            map,
            joined: Vec::new(),
            purpose,
            view,
            millis,
            sprites: &[],
            lighting: None,
            weather: Weather::default(),
            overlay_items: &[],
        }
    }
}

/// Makes the scenes of a game, in memory that it keeps from one to the next.
#[derive(Default)]
pub(crate) struct Composer {
    /// Whether to show what the rules see.
    pub debug: bool,
    /// The host may add to it between `compose` and `scene`.
    pub overlay: Overlay,
    sprites: Vec<(u32, Quad)>,
    lighting: Lighting,
    labels: widgets::LabelTexts,
    /// The map that was last composed.
    map: Option<MapId>,
    /// Where the camera last looked.
    focus: Point,
    /// For that map, once the debug view has been shown on it.
    masks: Option<debug::CellMasks>,
}

impl Composer {
    /// Where the game is shown in a frame of `size`. With no zoom, that suits the game and the frame.
    pub(crate) fn viewport(game: &Game, size: ScreenSize, zoom: Option<Zoom>) -> Viewport {
        if let Some(fixed) = game.config.view {
            return Viewport::fixed(fixed, size);
        }
        let stated = zoom.or(game.config.zoom.map(Zoom::new));
        Viewport::whole(
            size,
            stated.unwrap_or_else(|| Zoom::usual(&game.world.zone.map, size.height)),
        )
    }

    /// The view that follows the hero, or whatever a script is showing.
    pub(crate) fn follow(&mut self, game: &Game, at: Moment, size: ScreenSize, zoom: Zoom) -> View {
        let mut focus = game.ui.screen.focus(&game.world, at);
        // Over the edge of a looping map the camera goes on into a copy, and so need not draw everything again.
        let is_same_map = self.map == Some(game.world.hero_position().map);
        if is_same_map && self.focus.to_vector().length() < FARTHEST_FOCUS {
            focus = game.world.zone.topology.point_near(focus, self.focus);
        }
        self.focus = focus;
        View::following(&game.world.zone.map, focus, size, zoom)
            .shaken(game.world.filters.shake.at(at), at.millis())
    }

    pub(crate) fn compose(&mut self, game: &Game, at: Moment, view: &View, viewport: Viewport) {
        let map = game.world.hero_position().map;
        if self.map.replace(map) != Some(map) {
            self.masks = None;
        }
        self.sprites.clear();
        sprites::gather(game, at, view, &mut self.sprites);
        self.lighting.update(&game.world, at, view);
        self.overlay.clear(view.area.size());
        if self.debug {
            let masks = self
                .masks
                .get_or_insert_with(|| debug::CellMasks::new(&game.world.zone.topology.unlooped()));
            for lap in game.world.zone.map.laps(view.pixels()) {
                let shift = view.zoom.to_screen(lap.to_f64().to_point()).to_vector();
                debug::draw(
                    game,
                    masks,
                    &View { area: view.area.translate(-shift), ..*view },
                    &mut self.overlay,
                );
            }
        }
        self.labels.update(game);
        let widgets = WidgetDrawer { game, at, view, viewport, labels: &self.labels };
        widgets.draw(true, &mut self.overlay);
        let darkness = (game.ui.screen.darkness(at) * 255.0).round() as u8;
        if darkness > 0 {
            self.overlay.fill_screen_area(viewport.area, [0, 0, 0, darkness]);
        }
        widgets.draw(false, &mut self.overlay);
        let Filters { flash, flash_colour, .. } = game.world.filters;
        let flash = (flash.at(at) * 255.0).round() as u8;
        if flash > 0 {
            self.overlay.fill_screen_area(
                viewport.area,
                premultiply(flash_colour).map(|channel| times(channel, flash)),
            );
        }
        if game.ui.has_windows {
            windows::draw(game, viewport.area, &mut self.overlay);
        }
        for bar in surround(ScreenBox::from_size(view.area.size()), viewport.area) {
            self.overlay.fill_screen_area(bar, [0, 0, 0, 255]);
        }
    }

    /// What was last composed.
    pub(crate) fn scene<'a>(&'a self, game: &'a Game, at: Moment, view: View) -> Scene<'a> {
        let own = &game.world.zone.map;
        let near = view.zoom.pixels_under(view.area.inflate(NEARLY_IN_VIEW, NEARLY_IN_VIEW));
        let maps = game.world.shown_zones().map(|zone| &zone.map).filter(|_| own.place.is_some());
        Scene {
            joined: maps
                .filter(|&map| std::ptr::eq(map, own) || map.reach.intersects(&near))
                .collect(),
            sprites: &self.sprites,
            weather: game.world.climate_at(at).1,
            lighting: Some(&self.lighting).filter(|lighting| !lighting.is_plain()),
            overlay_items: &self.overlay.overlay_items,
            ..Scene::bare(&game.world.zone.map, Purpose::Play, view, at.millis())
        }
    }
}
