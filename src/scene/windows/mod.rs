//! The game's own windows: messages, choices, the menu and notices.

mod list;
mod menu;
mod message;
mod prompt;
mod title;

use super::overlay::GOLD;
use super::overlay::{Overlay, RED, TextStyle, UiBox, WHITE};
use crate::map::Rgba;
use crate::scene::ScreenBox;
use crate::sim::Game;
use crate::text::{Line, RichText};
use euclid::{Box2D, point2, size2};

/// The room that the windows are laid out in.
const ROOM: (i32, i32) = (412, 330);
const PADDING: i32 = 10;
const MOST_NOTICE_LINES: usize = 9;

pub(crate) fn draw(game: &Game, viewport: ScreenBox, overlay: &mut Overlay) {
    overlay.set_look(Some(&game.config));
    let mut screen = overlay.lay_out(viewport, ROOM.0, ROOM.1);
    if let Some(title) = game.config.title_screen.as_ref().filter(|_| game.ui.shows_title()) {
        screen = title::draw(game, title, screen, overlay);
    }
    if let Some(message) = &game.ui.message {
        message::draw(message, game.world.now, screen, overlay);
        if let Some(prompt) = game.prompt() {
            prompt::draw(game, prompt, screen, overlay);
        }
    }
    if let Some(menu) = &game.ui.menu {
        menu::draw(game, menu, screen, overlay);
    }
}

/// Words from the program itself, across the top of the screen.
pub(crate) fn draw_notice(text: &str, is_error: bool, overlay: &mut Overlay) {
    let screen = overlay.lay_out_frame(600, 500);
    let lines = overlay.typesetter().lines(text, screen.width() - 4 * PADDING);
    let lines = &lines[..lines.len().min(MOST_NOTICE_LINES)];
    let width = lines.iter().map(|line| line.width).max().unwrap_or(0);
    let inner = Box2D::from_origin_and_size(
        point2((screen.width() - width) / 2, 2 * PADDING),
        size2(width, lines.len() as i32 * overlay.font().line_height()),
    );
    overlay.panel(inner.inflate(PADDING, PADDING - 2));
    draw_lines(lines, inner, TextStyle::new(if is_error { RED } else { WHITE }, &[]), overlay);
}

/// Writes lines down `area`, each from the side that its writing starts on.
fn draw_lines(lines: &[Line], area: UiBox, style: TextStyle, overlay: &mut Overlay) {
    for (row, line) in (0..).zip(lines) {
        let x = if line.is_right_to_left { area.max.x - line.width } else { area.min.x };
        overlay.line(line, point2(x, area.min.y + row * overlay.font().line_height()), style);
    }
}

/// Writes one line in the middle of the top of `area`.
fn draw_centred(text: &RichText, area: UiBox, colour: Rgba, overlay: &mut Overlay) {
    let x = area.center().x - overlay.width(&text.text).min(area.width()) / 2;
    overlay.text(
        &text.text,
        point2(x, area.min.y),
        TextStyle { end: area.max.x + 1, ..TextStyle::new(colour, &text.marks) },
    );
}

/// A bar in the middle of the frame, `progress` of it filled.
pub(crate) fn draw_progress(progress: f32, overlay: &mut Overlay) {
    const LENGTH: i32 = 160;
    let centre = overlay.lay_out_frame(420, 300).center();
    let mut bar = UiBox::new(centre, centre).inflate(LENGTH / 2, 2);
    overlay.panel(bar.inflate(5, 5));
    bar.max.x = bar.min.x + (progress.clamp(0.0, 1.0) * LENGTH as f32) as i32;
    overlay.fill(bar, GOLD);
}
