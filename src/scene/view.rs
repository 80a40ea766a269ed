//! The screen's own unit, the zoom, and the part of a map that is in view.

use crate::map::{CellSize, Map, PixelBox, Pixels, Point};
use euclid::{Box2D, Point2D, Size2D, Transform2D, point2, vec2};
use std::fmt;
use std::str::FromStr;

/// The unit of the screen. At zoom 3, one pixel of the map is three of these wide.
pub(crate) enum ScreenPixels {}
pub(crate) type ScreenPixel = Point2D<i64, ScreenPixels>;
pub(crate) type ScreenBox = Box2D<i64, ScreenPixels>;
pub(crate) type ScreenSize = Size2D<i64, ScreenPixels>;

/// Below this many screen pixels across, a cell is drawn as one colour and NPCs are left out.
const SMALLEST_CELL: f64 = 4.0;
/// The usual zoom is the largest whole one that shows at least this many rows. At 16 pixels a
/// cell, that is 3 on a screen 720 tall and 5 on one 1080 tall.
const FEWEST_ROWS: f64 = 11.6;

/// So many screen pixels for so many of the map's. As a ratio it is exact in the far corner of any map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub(crate) screen_pixels: i64,
    pub(crate) map_pixels: i64,
}

impl Zoom {
    pub(crate) const LEAST: f64 = 1.0 / 8192.0;
    pub(crate) const MOST: f64 = 64.0;

    /// The simplest ratio that is within a ten-thousandth of `factor`.
    pub fn new(factor: f64) -> Self {
        let factor = factor.clamp(Self::LEAST, Self::MOST);
        let ratio = |pixels: i64| Self {
            screen_pixels: ((factor * pixels as f64).round() as i64).max(1),
            map_pixels: pixels,
        };
        let close = (1..=8192).map(ratio).find(|zoom| (zoom.factor() / factor - 1.0).abs() < 1e-4);
        close.unwrap_or(Self { screen_pixels: 1, map_pixels: (1.0 / factor).round() as i64 })
    }

    /// A crisp zoom at which a screen `height` screen pixels tall shows some fifteen rows of `map`.
    pub(crate) fn usual(map: &Map, height: i64) -> Self {
        let most = height as f64 / f64::from(map.projection.size.0.height) / FEWEST_ROWS;
        Self::new(if most >= 1.0 { most.floor() } else { most.log2().ceil().exp2().min(1.0) })
    }

    /// The largest zoom at which the whole of `map` fits in `size`.
    pub(crate) fn whole(map: &Map, size: ScreenSize) -> Self {
        let pixels = map.pixels().size().to_f64();
        let fit = (size.width as f64 / pixels.width).min(size.height as f64 / pixels.height);
        Self::new(if fit >= 1.0 { fit.floor().min(8.0) } else { 1.0 / (1.0 / fit).ceil() })
    }

    /// The next zoom in or out, between 8 and `least`.
    pub(crate) fn stepped(self, inward: bool, least: Self) -> Self {
        let steps = (1..=13)
            .rev()
            .map(|halvings| 0.5_f64.powi(halvings))
            .chain([1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0]);
        let least = least.factor().min(1.0);
        let mut steps = std::iter::once(least).chain(steps.filter(|&step| step > least));
        let next = if inward {
            steps.find(|&step| step > self.factor())
        } else {
            steps.rfind(|&step| step < self.factor())
        };
        next.map_or(self, Self::new)
    }

    /// How many screen pixels show one of the map's.
    pub fn factor(self) -> f64 {
        self.screen_pixels as f64 / self.map_pixels as f64
    }

    /// Whether each of the map's pixels is a block of whole screen pixels.
    pub(crate) fn is_whole(self) -> bool {
        self.map_pixels == 1
    }

    /// How many whole screen pixels show a length of the map's, exactly.
    pub fn scale(self, map_pixels: i32) -> i64 {
        i64::from(map_pixels) * self.screen_pixels / self.map_pixels
    }

    pub(crate) fn transform(self) -> Transform2D<f64, Pixels, ScreenPixels> {
        Transform2D::scale(self.factor(), self.factor())
    }

    /// The screen pixel nearest to `point`.
    pub(crate) fn to_screen(self, point: Point) -> ScreenPixel {
        (self.transform().transform_point(point) + vec2(0.5, 0.5)).floor().to_i64()
    }

    /// The screen pixels whose centres lie in `area`. Areas that do not overlap get screen pixels that do not.
    pub(crate) fn screen_area(self, area: PixelBox) -> ScreenBox {
        let first = |pixel: i32| {
            (2 * self.screen_pixels * i64::from(pixel) + self.map_pixels)
                .div_euclid(2 * self.map_pixels)
        };
        Box2D::new(
            point2(first(area.min.x), first(area.min.y)),
            point2(first(area.max.x), first(area.max.y)),
        )
    }

    /// The pixels that the centres of the screen pixels of `area` lie in. A border is the earlier pixel's.
    pub(crate) fn pixels_under(self, area: ScreenBox) -> PixelBox {
        let pixel = |screen_pixel: i64| {
            ((2 * screen_pixel + 1) * self.map_pixels - 1)
                .div_euclid(2 * self.screen_pixels)
                .clamp(-1 << 29, 1 << 29) as i32
        };
        Box2D::new(
            point2(pixel(area.min.x), pixel(area.min.y)),
            point2(pixel(area.max.x - 1) + 1, pixel(area.max.y - 1) + 1),
        )
    }

    /// By what power of two pictures are best reduced before they are drawn.
    pub(crate) fn reduction(self) -> i32 {
        1 << (self.map_pixels / self.screen_pixels).max(1).ilog2()
    }

    /// How many cells of this `size` share a colour, if they are too small to be drawn in full.
    pub(crate) fn coarseness(self, size: CellSize) -> Option<i32> {
        let screen_pixels = f64::from(size.0.width.min(size.0.height)) * self.factor();
        (screen_pixels < SMALLEST_CELL && self.screen_pixels < self.map_pixels)
            .then(|| ((1.0 / screen_pixels).ceil() as u32).next_power_of_two() as i32)
    }
}

impl FromStr for Zoom {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let factor = text.parse().ok().filter(|factor| (Self::LEAST..=Self::MOST).contains(factor));
        factor.map(Self::new).ok_or_else(|| {
            format!("a zoom is a number from {:.4} to {}", Self::LEAST + 1e-4, Self::MOST)
        })
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.screen_pixels == 1 && self.map_pixels > 1 {
            write!(out, "1/{}", self.map_pixels)
        } else {
            write!(out, "{}", self.factor())
        }
    }
}

/// The part of the zoomed world that is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub area: ScreenBox,
    pub zoom: Zoom,
}

impl View {
    /// The view centred on a cell-sized box at `corner` of `map`, but not past the edges of all that it is joined to.
    pub(crate) fn following(map: &Map, corner: Point, size: ScreenSize, zoom: Zoom) -> Self {
        // Rounded as a sprite there is, so that the two move as one.
        let centre = zoom.to_screen(corner + map.origin().to_f64())
            + zoom
                .to_screen(map.projection.size.0.to_f64().to_vector().to_point() / 2.0)
                .to_vector();
        let joined = map.place.as_ref().map_or(PixelBox::zero(), |place| place.layout.area);
        let whole = zoom.screen_area(joined.union(&map.area_in_world()));
        Self::within(whole, map, (centre - size.to_vector() / 2 - whole.min).to_array(), size, zoom)
    }

    /// The view whose corner is so many screen pixels from the map's, but not past the map's edges.
    /// On an axis where it has no room to move, it is centred.
    pub(crate) fn fixed(map: &Map, corner: [i64; 2], size: ScreenSize, zoom: Zoom) -> Self {
        Self::within(zoom.screen_area(map.area_in_world()), map, corner, size, zoom)
    }

    fn within(whole: ScreenBox, map: &Map, corner: [i64; 2], size: ScreenSize, zoom: Zoom) -> Self {
        let room = (whole.size() - size).to_array();
        let [x, y] = [0, 1].map(|axis| {
            if map.endless_axes()[axis] {
                corner[axis]
            } else if room[axis] > 0 {
                corner[axis].clamp(0, room[axis])
            } else {
                room[axis] / 2
            }
        });
        Self { area: Box2D::from_origin_and_size(whole.min + vec2(x, y), size), zoom }
    }

    /// The view knocked aside by up to so many whole `pixels`, in a way that changes with time.
    pub(crate) fn shaken(self, pixels: f64, millis: u64) -> Self {
        // Two periods that seldom line up, in milliseconds.
        let [across, down] =
            [83.0, 61.0].map(|period| (millis as f64 * std::f64::consts::TAU / period).sin());
        let offset = (Point::new(across, down / 2.0) * pixels.clamp(0.0, 1e4)).round();
        Self { area: self.area.translate(self.zoom.to_screen(offset).to_vector()), ..self }
    }

    pub(crate) fn pixels(&self) -> PixelBox {
        self.zoom.pixels_under(self.area)
    }

    /// The view of layers with `parallax`, which line up when the view is centred on `origin`.
    pub(crate) fn with_parallax(self, parallax: [f64; 2], origin: Point) -> Self {
        let away = self.area.to_f64().center() - self.zoom.transform().transform_point(origin);
        let lag = away.component_mul(vec2(parallax[0] - 1.0, parallax[1] - 1.0));
        Self {
            area: self.area.translate(
                lag.map(|screen_pixels| screen_pixels.round().clamp(-1e12, 1e12)).to_i64(),
            ),
            ..self
        }
    }
}

/// The parts of `outer` that are not in `inner`, which lies within it or is empty.
pub(crate) fn surround(outer: ScreenBox, inner: ScreenBox) -> impl Iterator<Item = ScreenBox> {
    let inner = if inner.is_empty() { Box2D::new(outer.min, outer.min) } else { inner };
    let strips = [
        Box2D::new(outer.min, point2(outer.max.x, inner.min.y)),
        Box2D::new(point2(outer.min.x, inner.max.y), outer.max),
        Box2D::new(point2(outer.min.x, inner.min.y), point2(inner.min.x, inner.max.y)),
        Box2D::new(point2(inner.max.x, inner.min.y), point2(outer.max.x, inner.max.y)),
    ];
    strips.into_iter().filter(|strip| !strip.is_empty())
}
