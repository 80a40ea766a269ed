//! What is drawn over the map, in the screen pixels: boxes, pictures and text.

use super::typesetter::{Typesetter, UNBROKEN};
use super::{Quad, ScreenBox, ScreenPixel, ScreenPixels, ScreenSize};
use crate::load::{GameConfig, Skin, SkinPart, nine_parts};
use crate::map::{Direction, Picture, Rgba, Tint, times};
use crate::text::{Font, Line, Mark};
use euclid::{Box2D, Point2D, Size2D, Transform2D, size2, vec2};
use std::sync::Arc;

/// The unit in which windows and text are laid out. It is a whole number of screen pixels where it can be.
pub(crate) enum UiPixels {}
pub(crate) type UiPoint = Point2D<i32, UiPixels>;
pub(crate) type UiBox = Box2D<i32, UiPixels>;

pub(crate) const WHITE: Rgba = [244, 240, 228, 255];
pub(crate) const GOLD: Rgba = [255, 212, 112, 255];
pub(crate) const GREY: Rgba = [160, 164, 190, 255];
pub(crate) const RED: Rgba = [255, 110, 100, 255];
pub(crate) const NIGHT: Rgba = [26, 26, 52, 255];
const ICON_SIDE: i32 = 16;
/// An upright screen that fits this scale is a phone's. Its pixels are too fine to show that a scale is not whole.
const FINE_SCALE: f64 = 2.5;

/// One thing drawn over the map.
pub(crate) enum OverlayItem {
    Fill(ScreenBox, Rgba),
    Picture(Quad),
}

/// A part of a list that a pointer can hit.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Row(usize),
    /// An arrow that scrolls to this row.
    Arrow(usize),
}

/// How a line is written.
#[derive(Clone, Copy)]
pub(crate) struct TextStyle<'a> {
    pub colour: Rgba,
    /// Those of the text that the line is part of.
    pub marks: &'a [(usize, Mark)],
    /// The column that it is cut off at, and the byte of its text that has yet to be typed.
    pub end: i32,
    pub typed: usize,
    pub has_shadow: bool,
}

impl<'a> TextStyle<'a> {
    pub(crate) fn new(colour: Rgba, marks: &'a [(usize, Mark)]) -> Self {
        Self { colour, marks, end: i32::MAX, typed: usize::MAX, has_shadow: false }
    }
}

/// The items of one frame, from the back to the front.
#[derive(Default)]
pub(crate) struct Overlay {
    pub overlay_items: Vec<OverlayItem>,
    /// What a pointer can hit in the frontmost list, from the back to the front.
    targets: Vec<(ScreenBox, Target)>,
    /// Where the next letter of an answer goes.
    pub caret: Option<ScreenBox>,
    screen: ScreenSize,
    /// The part of the screen that units count from the corner of.
    area: ScreenBox,
    /// How many screen pixels a unit is.
    pub scale: f64,
    /// That of all that is added, from 0 to 255.
    pub opacity: u8,
    /// For the built-in font and for the game's, and which of them is in use.
    typesetters: [Typesetter; 2],
    has_own_font: bool,
    skin: Option<Arc<Skin>>,
}

impl Overlay {
    pub(crate) fn clear(&mut self, screen: ScreenSize) {
        self.overlay_items.clear();
        self.targets.clear();
        self.caret = None;
        self.opacity = u8::MAX;
        self.screen = screen;
    }

    /// Has what follows drawn in a game's font and skin, or with no game in the built-in ones.
    pub(crate) fn set_look(&mut self, game: Option<&GameConfig>) {
        self.has_own_font = game.is_some();
        self.skin = game.and_then(|game| game.skin.clone());
        if let Some(game) = game {
            self.typesetter().set_font(&game.font);
        }
    }

    /// Scales what follows so that `area` is `width` wide at least and about `height` tall, and gives it in those units.
    pub(crate) fn lay_out(&mut self, area: ScreenBox, width: i32, height: i32) -> UiBox {
        let across = area.width() as f64 / f64::from(width);
        let down = area.height() as f64 / f64::from(height);
        let is_phone = area.height() > area.width() && across >= FINE_SCALE;
        let fitting = if is_phone { across } else { across.floor() }.min(down.round());
        // Only a screen too small for one screen pixel to the unit gets text that is not sharp.
        self.scale = if fitting >= 1.0 { fitting } else { across.min(down * 2.0) };
        self.enter(area)
    }

    /// Counts units from the corner of `area` from now on, and gives that in units.
    pub(crate) fn enter(&mut self, area: ScreenBox) -> UiBox {
        self.area = area;
        Box2D::from_size(
            (area.size().to_f64() / self.scale).min(Size2D::splat(1e9)).cast_unit().to_i32(),
        )
    }

    /// The same for the whole frame, in the built-in look.
    pub(crate) fn lay_out_frame(&mut self, width: i32, height: i32) -> UiBox {
        self.set_look(None);
        self.lay_out(ScreenBox::from_size(self.screen), width, height)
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
        self.overlay_items
            .push(OverlayItem::Fill(area, colour.map(|channel| times(channel, self.opacity))));
    }

    pub(crate) fn fill(&mut self, area: UiBox, colour: Rgba) {
        self.fill_screen_area(self.screen_area(area), colour);
    }

    fn screen_area(&self, area: UiBox) -> ScreenBox {
        (area.to_f64() * self.scale)
            .round()
            .cast_unit()
            .to_i64()
            .translate(self.area.min.to_vector())
    }

    /// Leaves nothing for a pointer to hit, until more is added.
    pub(crate) fn forget_targets(&mut self) {
        self.targets.clear();
    }

    pub(crate) fn add_target(&mut self, area: UiBox, target: Target) {
        self.targets.push((self.screen_area(area), target));
    }

    pub(crate) fn set_caret(&mut self, caret: UiBox) {
        self.caret = Some(self.screen_area(caret));
    }

    pub(crate) fn has_targets(&self) -> bool {
        !self.targets.is_empty()
    }

    /// What is drawn under `pointer`.
    pub(crate) fn target_at(&self, pointer: ScreenPixel) -> Option<Target> {
        self.targets.iter().rfind(|(area, _)| area.contains(pointer)).map(|&(_, target)| target)
    }

    /// A window's frame and face. No screen pixel of it is filled twice over, since it can be large.
    pub(crate) fn panel(&mut self, area: UiBox) {
        if let Some(skin) = self.skin.clone() {
            return self.skinned_panel(area, &skin);
        }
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

    fn skinned_panel(&mut self, area: UiBox, skin: &Skin) {
        let corner = skin.corner.cast_unit().min(area.size() / 2);
        for (area, part) in
            nine_parts(area, corner).zip(&skin.parts).filter(|(area, _)| !area.is_empty())
        {
            match part {
                &SkinPart::Flat(colour) => self.fill(area, colour),
                SkinPart::Drawn(picture) => {
                    self.stretch(picture, self.screen_area(area).to_f64(), [255; 4])
                }
            }
        }
    }

    /// Draws `picture` with its corner at `at`, `size` units to the texel.
    pub(crate) fn picture(&mut self, picture: &Picture, at: UiPoint, size: f64, colour: Rgba) {
        let corner = self.screen_area(Box2D::new(at, at)).min.to_f64();
        let area = Box2D::from_origin_and_size(
            corner,
            picture.size().to_f64().cast_unit() * size * self.scale,
        );
        self.stretch(picture, area, colour);
    }

    /// Draws `picture` over an `area` of the screen. `colour` multiplies it, and is in straight alpha.
    pub(crate) fn stretch(
        &mut self,
        picture: &Picture,
        area: Box2D<f64, ScreenPixels>,
        colour: [u8; 4],
    ) {
        let [red, green, blue, alpha] = colour;
        let own = picture.size().to_f64();
        let transform = Transform2D::scale(area.width() / own.width, area.height() / own.height);
        self.overlay_items.push(OverlayItem::Picture(Quad {
            picture: picture.clone(),
            transform: transform.then_translate(area.min.to_vector()),
            tint: Tint {
                plain: true,
                ..Tint::new([red, green, blue, times(alpha, self.opacity)], 1.0)
            },
            depth: 0,
            repeat: [false; 2],
        }));
    }

    /// Draws `picture` just large enough to cover the screen.
    pub(crate) fn cover_with(&mut self, picture: &Picture) {
        let screen = self.area.to_f64();
        let own = picture.size().to_f64().cast_unit();
        let size = own * (screen.width() / own.width).max(screen.height() / own.height);
        self.stretch(
            picture,
            Box2D::from_origin_and_size((screen.center() - size / 2.0).floor(), size.ceil()),
            [255; 4],
        );
    }

    /// Draws `picture` in the middle of `area`, as large as fits there and stays sharp.
    pub(crate) fn picture_within(&mut self, picture: &Picture, area: UiBox, colour: Rgba) {
        let own = picture.size().to_f64().cast_unit::<UiPixels>();
        let room = area.size().to_f64();
        let fit = (room.width / own.width).min(room.height / own.height);
        let size = if fit >= 1.0 { (fit * 2.0).floor() / 2.0 } else { fit };
        self.picture(picture, area.min + ((room - own * size) / 2.0).to_i32(), size, colour);
    }

    /// Writes the first line of `text` from `at`, its top left corner.
    pub(crate) fn text(&mut self, text: &str, at: UiPoint, style: TextStyle) {
        if let Some(line) = self.typesetter().lines(text, UNBROKEN).first() {
            self.line(line, at, style);
        }
    }

    pub(crate) fn line(&mut self, line: &Line, at: UiPoint, style: TextStyle) {
        for placed in line.glyphs.iter().filter(|placed| placed.byte < style.typed) {
            let pen = at + placed.pen.cast_unit();
            if pen.x.saturating_add(placed.advance) > style.end {
                return;
            }
            let marks =
                &style.marks[..style.marks.partition_point(|&(byte, _)| byte <= placed.byte)];
            if let Some((byte, Mark::Icon(icon))) = marks.last()
                && *byte == placed.byte
            {
                let corner = pen + vec2(1, self.font().middle() - ICON_SIDE / 2);
                self.picture_within(
                    icon,
                    UiBox::from_origin_and_size(corner, size2(ICON_SIDE, ICON_SIDE)),
                    [255; 4],
                );
            } else if let Some(glyph) = self.typesetter().glyph(placed.id, style.has_shadow) {
                let stated = marks.iter().rev().find_map(|(_, mark)| match mark {
                    &Mark::Colour(colour) => Some(colour),
                    _ => None,
                });
                self.picture(
                    &glyph.picture,
                    pen + glyph.offset.cast_unit(),
                    1.0,
                    stated.flatten().unwrap_or(style.colour),
                );
            }
        }
    }

    /// A small triangle, 7 units along its base and 4 deep, with its top left corner `at`.
    pub(crate) fn arrow(&mut self, at: UiPoint, direction: Direction, colour: Rgba) {
        for step in 0..4 {
            let along = if matches!(direction, Direction::Right | Direction::Down) {
                step
            } else {
                3 - step
            };
            let bar = Box2D::new(UiPoint::new(along, step), UiPoint::new(along + 1, 7 - step));
            let is_upright = matches!(direction, Direction::Up | Direction::Down);
            let bar = if is_upright { Box2D::new(bar.min.yx(), bar.max.yx()) } else { bar };
            self.fill(bar.translate(at.to_vector()), colour);
        }
    }
}
