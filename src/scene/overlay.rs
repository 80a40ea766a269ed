//! What is drawn over the map, in the screen pixels: boxes, pictures and text.

use super::typesetter::{Typesetter, UNBROKEN};
use super::{Quad, ScreenBox, ScreenPixel, ScreenSize};
use crate::map::{Picture, Rgba, Tint};
use crate::text::{Font, Line};
use euclid::{Box2D, Point2D, Transform2D};

/// The unit in which windows and text are laid out. It is a whole number of screen pixels where it can be.
pub(crate) enum UiPixels {}
pub(crate) type UiPoint = Point2D<i32, UiPixels>;
pub(crate) type UiBox = Box2D<i32, UiPixels>;

pub(crate) const WHITE: Rgba = [244, 240, 228, 255];
pub(crate) const GOLD: Rgba = [255, 212, 112, 255];
pub(crate) const GREY: Rgba = [160, 164, 190, 255];
pub(crate) const RED: Rgba = [255, 110, 100, 255];
pub(crate) const NIGHT: Rgba = [26, 26, 52, 255];

/// One thing drawn over the map.
pub(crate) enum OverlayItem {
    Fill(ScreenBox, Rgba),
    Picture(Quad),
}

/// The items of one frame, from the back to the front.
#[derive(Default)]
pub(crate) struct Overlay {
    pub overlay_items: Vec<OverlayItem>,
    /// Where each row of the frontmost list is, with its number in that list.
    rows: Vec<(ScreenBox, usize)>,
    screen: ScreenSize,
    scale: f64,
    /// For the built-in font and for the game's, and which of them is in use.
    typesetters: [Typesetter; 2],
    has_own_font: bool,
}

impl Overlay {
    pub(crate) fn clear(&mut self, screen: ScreenSize) {
        self.overlay_items.clear();
        self.rows.clear();
        self.screen = screen;
    }

    /// Scales what follows so that the screen is `width` wide at least and about `height` tall, and gives the screen.
    /// It is written in `font`, or else in the built-in one.
    pub(crate) fn lay_out(&mut self, width: i32, height: i32, font: Option<&Font>) -> UiBox {
        let across = self.screen.width as f64 / f64::from(width);
        let down = self.screen.height as f64 / f64::from(height);
        let whole = across.floor().min(down.round());
        // Only a screen too small for one screen pixel to the unit gets text that is not sharp.
        self.scale = if whole >= 1.0 { whole } else { across.min(down * 2.0) };
        self.has_own_font = font.is_some();
        if let Some(font) = font {
            self.typesetter().set_font(font);
        }
        Box2D::from_size((self.screen.to_f64() / self.scale).cast_unit().to_i32())
    }

    pub(crate) fn font(&self) -> &Font {
        self.typesetters[usize::from(self.has_own_font)].font()
    }

    pub(crate) fn typesetter(&mut self) -> &mut Typesetter {
        &mut self.typesetters[usize::from(self.has_own_font)]
    }

    /// How wide the first line of `text` is.
    pub(crate) fn width(&mut self, text: &str) -> i32 {
        self.typesetter().lines(text, UNBROKEN).first().map_or(0, |line| line.width)
    }

    pub(crate) fn fill_screen_area(&mut self, area: ScreenBox, colour: Rgba) {
        self.overlay_items.push(OverlayItem::Fill(area, colour));
    }

    pub(crate) fn fill(&mut self, area: UiBox, colour: Rgba) {
        self.fill_screen_area(self.screen_area(area), colour);
    }

    fn screen_area(&self, area: UiBox) -> ScreenBox {
        (area.to_f64() * self.scale).round().cast_unit().to_i64()
    }

    /// Leaves no row for a pointer to hit, until more are added.
    pub(crate) fn forget_rows(&mut self) {
        self.rows.clear();
    }

    pub(crate) fn add_row(&mut self, area: UiBox, number: usize) {
        self.rows.push((self.screen_area(area), number));
    }

    pub(crate) fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    /// The number of the row that is drawn under `pointer`.
    pub(crate) fn row_at(&self, pointer: ScreenPixel) -> Option<usize> {
        self.rows.iter().find(|(area, _)| area.contains(pointer)).map(|&(_, number)| number)
    }

    /// A window's frame and face. No screen pixel of it is filled twice over, since it can be large.
    pub(crate) fn panel(&mut self, area: UiBox) {
        for (inset, colour) in [(0, NIGHT), (1, WHITE), (2, GREY)] {
            let ring = area.inflate(-inset, -inset);
            let across = ring.inflate(-1, 0);
            let down = ring.inflate(0, -1);
            let corner = if inset == 2 { 1 } else { 0 };
            let across = across.inflate(corner, 0);
            self.fill(Box2D::new(across.min, (across.max.x, ring.min.y + 1).into()), colour);
            self.fill(Box2D::new((across.min.x, ring.max.y - 1).into(), across.max), colour);
            self.fill(Box2D::new(down.min, (ring.min.x + 1, down.max.y).into()), colour);
            self.fill(Box2D::new((ring.max.x - 1, down.min.y).into(), down.max), colour);
        }
        self.fill(area.inflate(-3, -3), NIGHT);
    }

    /// Draws `picture` with its corner at `at`, `size` units to the texel.
    pub(crate) fn picture(&mut self, picture: &Picture, at: UiPoint, size: f64, colour: Rgba) {
        let corner = (at.to_f64() * self.scale).round().cast_unit().to_vector();
        let transform =
            Transform2D::scale(size * self.scale, size * self.scale).then_translate(corner);
        let tint = Tint { plain: true, ..Tint::new(colour, 1.0) };
        self.overlay_items.push(OverlayItem::Picture(Quad {
            picture: picture.clone(),
            transform,
            tint,
            depth: 0,
            repeat: [false; 2],
        }));
    }

    /// Writes the first line of `text` from `at`, its top left corner, as far as column `end`.
    pub(crate) fn text(&mut self, text: &str, at: UiPoint, end: i32, colour: Rgba) {
        if let Some(line) = self.typesetter().lines(text, UNBROKEN).first() {
            self.line(line, at, end, usize::MAX, colour);
        }
    }

    /// Writes a line, without the letters from byte `typed` on.
    pub(crate) fn line(&mut self, line: &Line, at: UiPoint, end: i32, typed: usize, colour: Rgba) {
        for placed in line.glyphs.iter().filter(|placed| placed.byte < typed) {
            let pen = at + placed.pen.cast_unit();
            if pen.x + placed.advance > end {
                return;
            }
            if let Some(glyph) = self.typesetter().glyph(placed.id) {
                self.picture(&glyph.picture, pen + glyph.offset.cast_unit(), 1.0, colour);
            }
        }
    }

    /// A small triangle that points right, or else down.
    pub(crate) fn pointer(&mut self, at: UiPoint, right: bool, colour: Rgba) {
        for step in 0..4 {
            let bar = Box2D::new(UiPoint::new(step, step), UiPoint::new(step + 1, 7 - step));
            self.fill(
                if right { bar } else { Box2D::new(bar.min.yx(), bar.max.yx()) }
                    .translate(at.to_vector()),
                colour,
            );
        }
    }
}
