//! The answer to `ask`, and the grid of letters under it.

use super::{PADDING, draw_centred, message};
use crate::load::Word;
use crate::map::Rgba;
use crate::scene::overlay::{GOLD, GREY, Overlay, Target, TextStyle, UiBox, WHITE};
use crate::scene::typesetter::UNBROKEN;
use crate::sim::Game;
use crate::sim::ui::prompt::{COLUMNS, Prompt};
use crate::text::{Mark, RichText};
use euclid::{Box2D, point2, size2, vec2};

const BUTTON_WIDTH: i32 = 22;
/// The room under the answer, which has its line.
const FIELD_GAP: i32 = 6;
const BLINK_TICKS: u32 = 60;
const CHOSEN: Rgba = [70, 66, 120, 255];

pub(super) fn draw(game: &Game, prompt: &Prompt, screen: UiBox, overlay: &mut Overlay) {
    let line_height = overlay.font().line_height();
    let rows = prompt.letters.len().div_ceil(COLUMNS) as i32;
    let size = size2(COLUMNS as i32 * BUTTON_WIDTH, (rows + 2) * line_height + FIELD_GAP);
    // The name of a speaker stands on the message's window.
    let bottom = message::window(screen, overlay).min.y - line_height - PADDING - 4;
    let corner = point2(screen.center().x - size.width / 2, (bottom - size.height).max(PADDING));
    let inner = Box2D::from_origin_and_size(corner, size);
    overlay.panel(inner.inflate(PADDING, PADDING));
    draw_field(
        game,
        prompt,
        Box2D::from_origin_and_size(corner, size2(size.width, line_height)),
        overlay,
    );

    overlay.forget_targets();
    let mut button = |number: usize, text: &RichText, [x, row]: [i32; 2], width: i32| {
        let at = corner + vec2(x, (row + 1) * line_height + FIELD_GAP);
        let area = Box2D::from_origin_and_size(at, size2(width, line_height));
        overlay.add_target(area, Target::Row(number));
        if number == prompt.cursor {
            overlay.fill(area.translate(vec2(0, -1)), CHOSEN);
        }
        draw_centred(text, area, if number == prompt.cursor { GOLD } else { WHITE }, overlay);
    };
    for (number, letter) in prompt.letters.iter().enumerate() {
        let shown = if letter.trim().is_empty() { "␣" } else { letter };
        let place = [(number % COLUMNS) as i32 * BUTTON_WIDTH, (number / COLUMNS) as i32];
        button(number, &RichText::plain(shown), place, BUTTON_WIDTH);
    }
    let half = size.width / 2;
    button(prompt.erase_button(), &game.writer().word(Word::Erase), [0, rows], half);
    button(prompt.ok_button(), &game.writer().word(Word::Ok), [half, rows], half);
}

/// The answer so far, then what an input method is composing, and the caret.
fn draw_field(game: &Game, prompt: &Prompt, field: UiBox, overlay: &mut Overlay) {
    overlay.fill(Box2D::new(point2(field.min.x, field.max.y), field.max + vec2(0, 1)), GREY);
    let text = format!("{}{}", prompt.text, game.ui.composition);
    let mut line = overlay.typesetter().lines(&text, UNBROKEN).first().cloned().unwrap_or_default();
    let spaces = &text[text.trim_end().len()..];
    let width = line.width + spaces.chars().count() as i32 * BUTTON_WIDTH / 3;
    // An answer that is too long for the field shows its end.
    let left = (field.center().x - width / 2).min(field.max.x - width);
    line.glyphs.retain(|glyph| left + glyph.pen.x >= field.min.x);
    let marks = [(prompt.text.len(), Mark::Colour(Some(GOLD)))];
    overlay.line(&line, point2(left, field.min.y), TextStyle::new(WHITE, &marks));
    let x = if line.is_right_to_left { left - 1 } else { left + width };
    let caret = Box2D::new(point2(x, field.min.y), point2(x + 1, field.max.y - 2));
    overlay.set_caret(caret);
    if (game.world.now.0 / BLINK_TICKS).is_multiple_of(2) {
        overlay.fill(caret, GOLD);
    }
}
