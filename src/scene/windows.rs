//! The game's own windows: messages, choices, the menu and notices.

use super::overlay::{GOLD, GREY, Overlay, RED, UiBox, UiPoint, WHITE};
use crate::map::Rgba;
use crate::sim::Game;
use crate::sim::ui::menu::Menu;
use crate::sim::ui::message::{LINES_PER_PAGE, Message, PORTRAIT_WIDTH, TEXT_WIDTH};
use euclid::{Box2D, point2, size2, vec2};

/// The room that the windows are laid out in.
const ROOM: (i32, i32) = (412, 330);
const PADDING: i32 = 10;
/// The room for the pointer before a line of a list.
const INDENT: i32 = 12;
const MOST_LINES: usize = 9;

pub(crate) fn draw(game: &Game, overlay: &mut Overlay) {
    let screen = overlay.lay_out(ROOM.0, ROOM.1, Some(&game.config.font));
    if let Some(message) = &game.ui.message {
        draw_message(game, message, screen, overlay);
    }
    if let Some(menu) = &game.ui.menu {
        draw_menu(game, menu, screen, overlay);
    }
}

fn draw_message(game: &Game, message: &Message, screen: UiBox, overlay: &mut Overlay) {
    let line_height = overlay.font().line_height();
    let size =
        size2(TEXT_WIDTH + 2 * PADDING, LINES_PER_PAGE as i32 * line_height + 2 * PADDING - 2);
    let window = Box2D::from_origin_and_size(
        point2((screen.width() - size.width) / 2, screen.max.y - size.height - 8),
        size,
    );
    overlay.panel(window);
    let mut cursor_at = window.min + vec2(PADDING, PADDING);
    if let Some(portrait) = &message.portrait {
        let room = f64::from(PORTRAIT_WIDTH - 8);
        let own = portrait.size().to_f64();
        let scale = room / own.width.max(own.height);
        let scale = if scale >= 1.0 { (scale * 2.0).floor() / 2.0 } else { scale };
        let inset = vec2(
            room - own.width * scale,
            f64::from(size.height - 2 * PADDING) - own.height * scale,
        ) / 2.0;
        overlay.picture(portrait, cursor_at + inset.to_i32(), scale, [255; 4]);
        cursor_at.x += PORTRAIT_WIDTH;
    }
    let typed = message.typing_at(game.world.now).unwrap_or(usize::MAX);
    for line in message.page() {
        let x =
            if line.is_right_to_left { window.max.x - PADDING - line.width } else { cursor_at.x };
        overlay.line(line, point2(x, cursor_at.y), window.max.x, typed, WHITE);
        cursor_at.y += line_height;
    }
    if let Some(speaker) = &message.dialogue.voice.speaker {
        let size = size2(overlay.width(speaker).min(TEXT_WIDTH / 2) + 16, line_height + 6);
        let label = Box2D::from_origin_and_size(window.min + vec2(6, 3 - size.height), size);
        overlay.panel(label);
        overlay.text(speaker, label.min + vec2(8, 4), label.max.x - 8, GOLD);
    }

    let choices = message.choices(game.world.now);
    if !choices.is_empty() {
        let widest = choices
            .iter()
            .map(|choice| overlay.width(choice))
            .max()
            .unwrap_or(0)
            .min(TEXT_WIDTH - INDENT);
        let size = size2(
            widest + INDENT + 2 * PADDING,
            choices.len().min(MOST_LINES) as i32 * line_height + 2 * PADDING - 2,
        );
        let list = Box2D::from_origin_and_size(point2(window.max.x, window.min.y - 2) - size, size);
        overlay.panel(list);
        draw_list(
            choices.iter().map(|choice| (choice.as_str(), "")),
            message.cursor,
            list.inflate(-PADDING, -PADDING),
            overlay,
        );
    } else if message.is_typed(game.world.now) {
        let bob = (game.world.now.0 / 40 % 2) as i32;
        overlay.pointer(window.max - vec2(15, 11 - bob), false, GOLD);
    }
}

fn draw_menu(game: &Game, menu: &Menu, screen: UiBox, overlay: &mut Overlay) {
    let line_height = overlay.font().line_height();
    let notice = menu.notice.map(|word| game.config.words.word(&game.ui.language, word));
    let mut widest = overlay.width(&menu.title).max(overlay.width(notice.unwrap_or_default()));
    for entry in &menu.entries {
        widest =
            widest.max(INDENT + overlay.width(&entry.label) + 24 + overlay.width(&entry.value));
    }
    let lines = menu.entries.len().min(MOST_LINES) as i32;
    let size = size2(
        widest.clamp(140, TEXT_WIDTH),
        (1 + lines + i32::from(notice.is_some())) * line_height + 6,
    );
    let inner = Box2D::from_origin_and_size(screen.center() - size / 2, size);
    if menu.ending().is_some() {
        overlay.fill(screen.inflate(1, 1), [8, 6, 16, 190]);
    }
    overlay.panel(inner.inflate(PADDING, PADDING));
    let centred = |overlay: &mut Overlay, text: &str, y: i32, colour: Rgba| {
        let x = inner.center().x - overlay.width(text).min(size.width) / 2;
        overlay.text(text, point2(x, y), inner.max.x + 1, colour);
    };
    centred(overlay, &menu.title, inner.min.y, GOLD);
    let entries = menu.entries.iter().map(|entry| (entry.label.as_str(), entry.value.as_str()));
    draw_list(
        entries,
        menu.cursor(),
        Box2D::new(inner.min + vec2(0, line_height + 6), inner.max),
        overlay,
    );
    if let Some(notice) = notice {
        centred(overlay, notice, inner.max.y - line_height + 2, GOLD);
    }
}

/// Labels with their values, scrolled so that the one at `cursor` shows.
fn draw_list<'a>(
    lines: impl ExactSizeIterator<Item = (&'a str, &'a str)>,
    cursor: usize,
    area: UiBox,
    overlay: &mut Overlay,
) {
    let first = cursor.saturating_sub(MOST_LINES / 2).min(lines.len().saturating_sub(MOST_LINES));
    let mut cursor_at: UiPoint = area.min;
    overlay.forget_rows();
    for (index, (label, value)) in lines.enumerate().skip(first).take(MOST_LINES) {
        let value_x = area.max.x - overlay.width(value).min(area.width() * 3 / 4);
        let row = Box2D::from_origin_and_size(
            cursor_at,
            size2(area.width(), overlay.font().line_height()),
        );
        overlay.add_row(row.inflate(PADDING, 0), index);
        if index == cursor {
            overlay.pointer(cursor_at + vec2(2, overlay.font().line_height() / 2 - 4), true, GOLD);
        }
        overlay.text(
            label,
            cursor_at + vec2(INDENT, 0),
            value_x,
            if index == cursor { GOLD } else { WHITE },
        );
        overlay.text(value, point2(value_x, cursor_at.y), area.max.x, GREY);
        cursor_at.y += overlay.font().line_height();
    }
}

/// Words from the program itself, across the top of the screen.
pub(crate) fn draw_notice(text: &str, is_error: bool, overlay: &mut Overlay) {
    let screen = overlay.lay_out(600, 500, None);
    let lines = overlay.typesetter().lines(text, screen.width() - 4 * PADDING);
    let lines = &lines[..lines.len().min(MOST_LINES)];
    let line_height = overlay.font().line_height();
    let width = lines.iter().map(|line| line.width).max().unwrap_or(0);
    let inner = Box2D::from_origin_and_size(
        point2((screen.width() - width) / 2, 2 * PADDING),
        size2(width, lines.len() as i32 * line_height),
    );
    overlay.panel(inner.inflate(PADDING, PADDING - 2));
    for (row, line) in (0..).zip(lines) {
        overlay.line(
            line,
            inner.min + vec2(0, row * line_height),
            inner.max.x,
            usize::MAX,
            if is_error { RED } else { WHITE },
        );
    }
}
