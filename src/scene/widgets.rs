//! The pictures, labels and panels that scripts have put on the screen.

use super::overlay::{Overlay, TextStyle, UiPixels, WHITE};
use super::typesetter::UNBROKEN;
use super::{ScreenBox, ScreenPixel, ScreenPixels, View, Viewport, sprites};
use crate::map::Version;
use crate::map::{SourceLocation, Texels, premultiply};
use crate::sim::save::{Anchor, Widget, WidgetContent};
use crate::sim::world::zone::Presence;
use crate::sim::{Game, Moment};
use crate::text::RichText;
use euclid::{Size2D, Vector2D, point2, size2, vec2};
use rustc_hash::FxHashMap;

type Size = Size2D<f64, ScreenPixels>;

/// The side of a panel that has not been given one.
const PANEL_SIDE: f64 = 32.0;
/// The room between a label and the edge of its window.
const WINDOW_PADDING: Size2D<i32, UiPixels> = size2(7, 5);

/// The texts of labels with their codes filled in, for as long as the story and the language stay.
#[derive(Default)]
pub(super) struct LabelTexts {
    story: Option<Version>,
    language: String,
    filled: FxHashMap<String, RichText>,
}

impl LabelTexts {
    pub(super) fn update(&mut self, game: &Game) {
        let story = game.world.story_version;
        let is_stale =
            self.story.replace(story) != Some(story) || self.language != game.ui.language;
        if is_stale || self.filled.len() > 2 * game.ui.widgets.all().len() {
            self.language.clone_from(&game.ui.language);
            self.filled.clear();
        }
        for widget in game.ui.widgets.all() {
            if let WidgetContent::Label(text) = &widget.content
                && !self.filled.contains_key(text)
            {
                self.filled.insert(text.clone(), game.writer().text(text));
            }
        }
    }
}

/// Draws widgets as they are at one moment.
pub(super) struct WidgetDrawer<'a> {
    pub game: &'a Game,
    pub at: Moment,
    pub view: &'a View,
    pub viewport: Viewport,
    pub labels: &'a LabelTexts,
}

impl WidgetDrawer<'_> {
    /// Draws those that are over characters, or else all the others.
    pub(super) fn draw(&self, over_characters: bool, overlay: &mut Overlay) {
        overlay.set_look(Some(&self.game.config));
        for widget in self
            .game
            .ui
            .widgets
            .all()
            .iter()
            .filter(|widget| widget.on.is_some() == over_characters)
        {
            overlay.opacity = (widget.opacity.at(self.at) * 255.0).round() as u8;
            if overlay.opacity > 0 && widget.scale.at(self.at) > 0.0 {
                self.draw_one(widget, overlay);
            }
        }
        overlay.opacity = u8::MAX;
    }

    fn draw_one(&self, widget: &Widget, overlay: &mut Overlay) -> Option<()> {
        let scale = self.viewport.zoom.factor() * widget.scale.at(self.at);
        let [width, height] =
            [widget.width, widget.height].map(|side| side.map(|side| side.at(self.at)));
        let size_or = |own: Size2D<f64, Texels>| {
            size2(width.unwrap_or(own.width), height.unwrap_or(own.height)) * scale
        };
        // Letters and frames stay sharp.
        overlay.scale = scale.round().max(1.0);
        match &widget.content {
            WidgetContent::Picture(path) => {
                let millis = self
                    .at
                    .millis()
                    .saturating_sub(Moment { tick: widget.start, fraction: 0.0 }.millis());
                let picture = self.game.ui.widgets.art(path)?.at(millis);
                let area = self.area(widget, size_or(picture.size().to_f64()))?;
                overlay.stretch(picture, area.to_f64(), widget.colour.unwrap_or([255; 4]));
            }
            WidgetContent::Panel => {
                let area = self.area(widget, size_or(Size2D::splat(PANEL_SIDE)))?;
                match widget.colour {
                    Some(colour) => overlay.fill_screen_area(area, premultiply(colour)),
                    None => {
                        let frame = overlay.enter(area);
                        overlay.panel(frame);
                    }
                }
            }
            WidgetContent::Label(text) => {
                let width =
                    width.map(|width| (width * self.viewport.zoom.factor() / overlay.scale) as i32);
                self.draw_label(widget, &self.labels.filled[text], width, overlay)?;
            }
        }
        Some(())
    }

    /// With a `width`, its lines are broken to fit in that.
    fn draw_label(
        &self,
        widget: &Widget,
        text: &RichText,
        width: Option<i32>,
        overlay: &mut Overlay,
    ) -> Option<()> {
        let padding = if widget.has_window { WINDOW_PADDING } else { Size2D::zero() };
        let room = width.map(|width| (width - 2 * padding.width).max(1));
        let lines = overlay.typesetter().lines(&text.text, room.unwrap_or(UNBROKEN));
        let line_height = overlay.font().line_height();
        let widest = room.or(lines.iter().map(|line| line.width).max())?;
        let size = size2(widest, lines.len() as i32 * line_height - 2) + padding * 2;
        let frame = overlay.enter(self.area(widget, size.to_f64().cast_unit() * overlay.scale)?);
        if widget.has_window {
            overlay.panel(frame);
        }
        let style = TextStyle {
            has_shadow: !widget.has_window,
            ..TextStyle::new(widget.colour.unwrap_or(WHITE), &text.marks)
        };
        for (row, line) in (0..).zip(lines.iter()) {
            let [across, _] = anchor_of(widget).parts();
            let across = if line.is_right_to_left && across == 0.0 { 1.0 } else { across };
            let x = (f64::from(widest - line.width) * across) as i32;
            overlay.line(line, point2(x, row * line_height) + padding, style);
        }
        Some(())
    }

    /// Where a widget of `size` is in the frame, unless none of it shows.
    fn area(&self, widget: &Widget, size: Size) -> Option<ScreenBox> {
        let part = Vector2D::from(anchor_of(widget).parts());
        let screen = self.viewport.area.to_f64();
        let base = match &widget.on {
            Some(who) => self.head_of(who)?.to_f64(),
            None => screen.min + screen.size().to_vector().component_mul(part),
        };
        let offset = vec2(widget.x.at(self.at), widget.y.at(self.at)) * self.viewport.zoom.factor();
        let corner = base + offset - size.to_vector().component_mul(part);
        let area =
            ScreenBox::from_origin_and_size(corner.round().try_cast()?, size.round().try_cast()?);
        Some(area).filter(|area| !area.is_empty() && area.intersects(&self.viewport.area))
    }

    /// The middle of the top of a character in the frame, if it is drawn.
    fn head_of(&self, who: &str) -> Option<ScreenPixel> {
        let zone = &self.game.world.zone;
        let id = zone.find_actor(who, &SourceLocation::default()).ok()?;
        if zone.crowd[id].presence == Presence::Absent {
            return None;
        }
        let body = sprites::quad(
            self.game,
            zone,
            id,
            self.at,
            self.view.zoom,
            sprites::middle_lap(zone, id, self.view),
            None,
        )?
        .bounds();
        Some(point2(body.center().x, body.min.y) - self.view.area.min.to_vector())
    }
}

fn anchor_of(widget: &Widget) -> Anchor {
    widget.anchor.unwrap_or(if widget.on.is_some() { Anchor::Bottom } else { Anchor::TopLeft })
}
