//! The menu, and the screen at the end of a game.

use super::list::{List, Row};
use super::{PADDING, draw_centred, draw_lines, message};
use crate::map::Rgba;
use crate::scene::overlay::{GOLD, Overlay, TextStyle, UiBox, WHITE};
use crate::sim::Game;
use crate::sim::ui::menu::Menu;
use crate::sim::ui::message::{LINES_PER_PAGE, TEXT_WIDTH};
use crate::text::RichText;
use euclid::{Box2D, size2};

const LEAST_WIDTH: i32 = 140;
/// The room between a page's title and its list.
const TITLE_GAP: i32 = 6;
const SHADE: Rgba = [8, 6, 16, 190];

pub(super) fn draw(game: &Game, menu: &Menu, mut screen: UiBox, overlay: &mut Overlay) {
    if menu.ending().is_some() {
        overlay.fill(screen.inflate(1, 1), SHADE);
    }
    if menu.entries.iter().any(|entry| !entry.description.text.is_empty()) {
        let window = message::window(screen, overlay);
        draw_description(&menu.entries[menu.cursor().row()].description, window, overlay);
        screen.max.y = window.min.y;
    }
    let line_height = overlay.font().line_height();
    let notice = menu.notice.map(|word| game.writer().word(word));
    let row = |number: usize| {
        let entry = &menu.entries[number];
        Row { label: &entry.label, value: Some(&entry.value), is_dimmed: entry.is_dimmed }
    };
    let list = List { count: menu.entries.len(), row, cursor: menu.cursor() };
    let title_height = if menu.title.text.is_empty() { 0 } else { line_height + TITLE_GAP };
    let mut size = list.size(overlay).max(size2(overlay.width(&menu.title.text), 0));
    if let Some(notice) = &notice {
        size = size2(size.width.max(overlay.width(&notice.text)), size.height + line_height);
    }
    let size = size2(size.width.clamp(LEAST_WIDTH, TEXT_WIDTH), size.height + title_height);
    let mut inner = Box2D::from_origin_and_size(screen.center() - size / 2, size);
    overlay.panel(inner.inflate(PADDING, PADDING));
    draw_centred(&menu.title, inner, GOLD, overlay);
    inner.min.y += title_height;
    if !menu.entries.is_empty() {
        list.draw(inner, overlay);
    }
    if let Some(notice) = &notice {
        inner.min.y = inner.max.y - line_height + 2;
        draw_centred(notice, inner, GOLD, overlay);
    }
}

fn draw_description(text: &RichText, window: UiBox, overlay: &mut Overlay) {
    overlay.panel(window);
    let lines = overlay.typesetter().lines(&text.text, TEXT_WIDTH);
    let page = &lines[..lines.len().min(LINES_PER_PAGE)];
    draw_lines(
        page,
        window.inflate(-PADDING, -PADDING),
        TextStyle::new(WHITE, &text.marks),
        overlay,
    );
}
