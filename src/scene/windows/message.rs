//! The message window, with its speaker, portrait and choices.

use super::list::{List, Row};
use super::{PADDING, draw_lines};
use crate::map::Direction;
use crate::scene::overlay::{GOLD, Overlay, TextStyle, UiBox, WHITE};
use crate::sim::Tick;
use crate::sim::ui::message::{LINES_PER_PAGE, Message, PORTRAIT_WIDTH, TEXT_WIDTH};
use euclid::{Box2D, point2, size2, vec2};

/// How long the arrow that asks for a key stays up, and down.
const BOB_TICKS: u32 = 40;

/// Where the window is, at the bottom of `screen`.
pub(super) fn window(screen: UiBox, overlay: &Overlay) -> UiBox {
    let size = size2(
        TEXT_WIDTH + 2 * PADDING,
        LINES_PER_PAGE as i32 * overlay.font().line_height() + 2 * PADDING - 2,
    );
    Box2D::from_origin_and_size(
        point2((screen.width() - size.width) / 2, screen.max.y - size.height - 8),
        size,
    )
}

pub(super) fn draw(message: &Message, now: Tick, screen: UiBox, overlay: &mut Overlay) {
    let window = window(screen, overlay);
    overlay.panel(window);
    let mut inner = window.inflate(-PADDING, -PADDING);
    if let Some(portrait) = &message.portrait {
        let room =
            Box2D::from_origin_and_size(inner.min, size2(PORTRAIT_WIDTH - 8, inner.height()));
        overlay.picture_within(portrait, room, [255; 4]);
        inner.min.x += PORTRAIT_WIDTH;
    }
    let typing_at = message.typing_at(now);
    let style = TextStyle {
        typed: typing_at.unwrap_or(usize::MAX),
        ..TextStyle::new(WHITE, &message.text.marks)
    };
    draw_lines(message.page(), inner, style, overlay);
    if let Some(speaker) = &message.speaker {
        let size = size2(
            overlay.width(&speaker.text).min(TEXT_WIDTH / 2) + 16,
            overlay.font().line_height() + 6,
        );
        let label = Box2D::from_origin_and_size(window.min + vec2(6, 3 - size.height), size);
        overlay.panel(label);
        let style = TextStyle { end: label.max.x - 8, ..TextStyle::new(GOLD, &speaker.marks) };
        overlay.text(&speaker.text, label.min + vec2(8, 4), style);
    }
    if message.is_told(now) && !message.choices.is_empty() {
        draw_choices(message, window, overlay);
    } else if typing_at.is_none() && !(message.is_told(now) && message.prompt.is_some()) {
        let bob = (now.0 / BOB_TICKS % 2) as i32;
        overlay.arrow(window.max - vec2(15, 11 - bob), Direction::Down, GOLD);
    }
}

fn draw_choices(message: &Message, window: UiBox, overlay: &mut Overlay) {
    let list = List {
        count: message.choices.len(),
        row: |number: usize| Row { label: &message.choices[number], value: None, is_dimmed: false },
        cursor: message.cursor,
    };
    let size = list.size(overlay) + size2(2 * PADDING, 2 * PADDING - 2);
    let frame = Box2D::from_origin_and_size(point2(window.max.x, window.min.y - 2) - size, size);
    overlay.panel(frame);
    list.draw(frame.inflate(-PADDING, -PADDING), overlay);
}
