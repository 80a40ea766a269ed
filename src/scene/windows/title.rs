//! What is behind the menu of the title screen.

use super::PADDING;
use crate::load::TitleScreen;
use crate::map::Heading;
use crate::map::Rgba;
use crate::scene::overlay::{GOLD, Overlay, TextStyle, UiBox};
use crate::sim::Game;
use crate::sim::ui::menu::Page;
use euclid::{Box2D, point2};

/// What dims the first map, where the game has no picture.
const SHADE: Rgba = [8, 6, 16, 150];
const BLACK: Rgba = [0, 0, 0, 255];

/// How many times as large as other text the title is.
const TITLE_SIZE: i32 = 2;

/// Draws the picture and the title, and gives the part of `screen` that the menu goes in.
pub(super) fn draw(
    game: &Game,
    title: &TitleScreen,
    screen: UiBox,
    overlay: &mut Overlay,
) -> UiBox {
    match &title.picture {
        Some(picture) => {
            overlay.fill(screen.inflate(1, 1), BLACK);
            overlay.cover_with(picture);
        }
        None => overlay.fill(screen.inflate(1, 1), SHADE),
    }
    if game.ui.menu.as_ref().is_some_and(|menu| menu.page() != Page::Title) {
        return screen;
    }
    if title.shows_title {
        overlay.scale *= f64::from(TITLE_SIZE);
        draw_title(game.writer().translate(&game.config.title), screen / TITLE_SIZE, overlay);
        overlay.scale /= f64::from(TITLE_SIZE);
    }
    Box2D::new(point2(screen.min.x, screen.height() * 2 / 5), screen.max)
}

fn draw_title(text: &str, screen: UiBox, overlay: &mut Overlay) {
    let lines = overlay.typesetter().lines(text, screen.width() - PADDING);
    let line_height = overlay.font().line_height();
    let top = screen.height() / 4 - lines.len() as i32 * line_height / 2;
    for (row, line) in (0..).zip(lines.iter()) {
        let at = point2(screen.center().x - line.width / 2, top + row * line_height);
        for outline in Heading::ALL {
            overlay.line(line, at + outline.vector().cast_unit(), TextStyle::new(BLACK, &[]));
        }
        overlay.line(line, at, TextStyle::new(GOLD, &[]));
    }
}
