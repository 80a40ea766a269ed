//! What is shown over the map: texts, menus, the title screen and the things that scripts place.

use crate::support::*;
use image::RgbaImage;
use std::fs;

fn shot(desk: &Desk, input: &str, size: &str) -> RgbaImage {
    assert_eq!(desk.replay(".", input, &["--screenshot", "out.png", "--size", size]).ok().err, "");
    desk.picture("out.png")
}

#[test]
fn letters_are_joined_and_ordered_as_their_font_says() {
    // Each glyph of this font is a bar, 8 pixels wide. Arabic's beh is 2 tall alone, and 4, 6 and 8 at the start,
    // middle and end of a word. Hindi's ka is 10 tall, and the vowel that is written before it 12.
    let heights = |text: &str, columns: [u32; 3]| {
        let desk = scripted("font = ['block.ttf', 'bars.ttf']", &format!("say('{text}')"));
        for font in ["block.ttf", "bars.ttf"] {
            desk.write(font, fs::read(ours(&format!("tests/maps/{font}"))).unwrap());
        }
        assert!(desk.checked().contains("0 warnings"));
        let picture = shot(&desk, "wait 500", "420x180");
        columns.map(|x| (106..130).filter(|&y| picture[(x, y)][0] > 200).count())
    };
    assert_eq!(heights("ببب", [382, 390, 398]), [8, 6, 4]);
    assert_eq!(heights("कि", [22, 30, 38]), [12, 10, 0]);
    assert!(scripted("", "say('สวัสดี')").checked().contains("needs a font that has"));
}
