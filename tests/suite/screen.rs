//! What is shown over the map: texts, menus, the title screen and the things that scripts place.

use crate::support::*;
use chipwalk::{Options, Player, Replay, Saves};
use image::RgbaImage;
use serde_json::json;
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

fn has_colour(picture: &RgbaImage, colour: [u8; 3]) -> bool {
    picture.pixels().any(|pixel| pixel.0[..3] == colour)
}

/// A square of one colour, as a PNG file of the game.
fn paint(desk: &Desk, name: &str, side: u32, [red, green, blue]: [u8; 3]) {
    RgbaImage::from_pixel(side, side, image::Rgba([red, green, blue, 255]))
        .save(desk.path(name))
        .unwrap();
}

const PINK: [u8; 3] = [255, 0, 255];
const POTION: &str = "[items.Potion]\nname = 'Red potion'\ndescription = '{color=#00ffff}Heals.'\nicon = 'pink.png'\n";

#[test]
fn codes_are_filled_in_after_translation_and_what_they_fill_in_stays_text() {
    let script = "set_var('gold', 12) set_var('name', '{gold}') set_var('hero', { hp = 1.5, { 'x' } })
        give('gem', 1, { quiet = true }) take('gem') say('You have {gold}.')
        say('{name} {Potion} {gem} {hero.hp} {hero.1.1} {nothing} {{gold} {} {gold')
        say('{color=red}a{/color}{pause}{icon=Potion}b{icon=gem}{color=no}') give('Potion', 2) give('{gold}')";
    let desk = scripted(&format!("{POTION}[translations]\nfr = 'fr.toml'"), script);
    paint(&desk, "pink.png", 16, PINK);
    desk.write("fr.toml", "'You have {gold}.' = '{gold} à toi.'\n'Red potion' = 'Rouge'");
    let expected = [
        "12 à toi.",
        "{gold} 0 0 1.5 x {nothing} {gold} {} {gold",
        "ab{icon=gem}{color=no}",
        "Found: Rouge ×2",
        "Found: {gold}",
    ];
    assert_eq!(desk.after("language fr;dismiss")["messages"], json!(expected));
}

#[test]
fn check_finds_the_codes_that_mean_nothing() {
    let script = "set_var('name', 1) label('a', '{nmae}{color=golden}{icon=potion}') label('b', '{name.1} {Potion}{pause}{x=1}')";
    let desk = scripted(&format!("{POTION}[translations]\nfr = 'fr.toml'"), script);
    paint(&desk, "pink.png", 16, PINK);
    desk.write("fr.toml", "'Red potion' = 'a'\n'{color=#00ffff}Heals.' = 'b'");
    let report = desk.checked();
    for words in [
        "\"nmae\" is no variable",
        "{color=golden} names no",
        "{icon=potion} names no",
        "3 warnings",
    ] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn a_pause_holds_the_typing_and_colours_and_icons_are_drawn() {
    let desk = scripted(POTION, "say('a{color=#00ffff}b{/color}{pause=1}{icon=Potion}')");
    paint(&desk, "pink.png", 16, PINK);
    let seen = |input: &str| {
        [[0, 255, 255], PINK].map(|colour| has_colour(&shot(&desk, input, "420x180"), colour))
    };
    assert_eq!([seen("wait 900"), seen("wait 1100")], [[true, false], [true, true]]);
}

#[test]
fn a_choice_can_start_anywhere_and_be_cancelled() {
    let desk = scripted(
        "",
        "local c = { 'a', 'b', 'c' } print(choose('', c, { default = 2 })) print(choose('', c, { cancel = 0 })) print(choose('', c))",
    );
    assert_eq!(
        desk.printed(
            "tap confirm;wait 50;tap cancel;wait 50;tap cancel;wait 50;point 3;tap confirm"
        ),
        "2 0 3"
    );
}

#[test]
fn a_long_list_shows_which_ways_it_scrolls() {
    let desk = scripted("", "choose('', table.create(20, 'x'))");
    let arrows = |input: &str| {
        let picture = shot(&desk, input, "420x330");
        [74, 240].map(|y| picture[(392, y)].0[..3] == [255, 212, 112])
    };
    assert_eq!(
        [arrows(""), arrows("point 12"), arrows("tap up")],
        [[false, true], [true, true], [true, false]]
    );
}

#[test]
fn an_answer_is_typed_or_picked_from_the_grid() {
    let desk = scripted(
        "",
        "say('Hi') set_var('name', ask('Who?', { max = 4, default = 'Aki' })) say('[{name}]')",
    );
    for (input, answer) in [
        ("dismiss;type Zoë Ann", "[Zoë]"),
        ("dismiss;wait 50;type \"e\u{301}{#}x\"", "[e\u{301}{#}]"),
        ("dismiss;type", "[]"),
        ("dismiss", "[Aki]"),
        (
            "wait 100;tap confirm;wait 100;tap cancel;tap down;tap right;tap confirm;pick 27;pick 28;pick 67",
            "[AkBa]",
        ),
        ("wait 100;tap confirm;wait 100;erase;letter \"\\n!\";tap confirm", "[Ak!]"),
    ] {
        assert_eq!(desk.after(input)["messages"][2], answer, "{input}");
    }
    desk.replay(".", "type Aki", &[]).fails_with(&["input.txt:1", "asks for no text"]);
}

#[test]
fn an_item_is_described_and_used_from_the_menu() {
    let desk = scripted(
        &format!("{POTION}use = 'drink.luau'\n[[menu]]\nlabel = 'Quests'\nscript = 'quests.luau'"),
        "give('Potion', 2) give('rock')",
    );
    paint(&desk, "pink.png", 16, PINK);
    desk.write("drink.luau", "take(this) say('{Potion} left')").write("quests.luau", "say(this)");
    let items = "dismiss;tap cancel;tap confirm";
    let picture = shot(&desk, items, "420x330");
    assert!(has_colour(&picture, PINK) && has_colour(&picture, [0, 255, 255]));
    desk.run(&["pack", ".", "-o", "game.pack"]).ok();
    let last = |input: &str| desk.replay("game.pack", input, &[]).json()["messages"][2].clone();
    assert_eq!(last(&format!("{items};tap confirm;wait 50")), "1 left");
    assert_eq!(last(&format!("{items};pick 2;wait 50")), json!(null));
    assert_eq!(last("dismiss;tap cancel;pick 2"), "Quests");
}

#[test]
fn a_game_can_do_without_jumping() {
    let row = |settings: &str| scripted(settings, "").after("tap jump")["hero"]["cell"][1].take();
    assert_eq!([row(""), row("jump = false")], [1, 0]);
}

/// A game whose opening gives a gem, and whose door at 1,0 leads to a map called Cellar.
fn with_cellar(settings: &str) -> Desk {
    let map = room(&["@.."], &objects(&[opening(), object("", [1, 0], "to=b.tmx")]));
    let desk = game(settings, map, "give('gem', 1, { quiet = true })");
    desk.write("b.tmx", room(&["@.."], &properties("name=Cellar")));
    desk
}

#[test]
fn a_new_game_from_the_title_screen_is_the_game_that_a_replay_begins() {
    let desk = with_cellar("[title_screen]\npicture = 'pink.png'");
    paint(&desk, "pink.png", 8, PINK);
    let waiting = desk.after("title;tap cancel;pick 2;wait 500");
    assert_eq!((&waiting["state"], &waiting["items"]), (&json!("menu"), &json!([])));
    assert_eq!(shot(&desk, "title", "640x330")[(0, 0)].0[..3], PINK);
    assert_eq!(desk.after("title;tap confirm;wait 108.4")["hash"], desk.after("wait 100")["hash"]);
    assert_eq!(with_cellar("title_screen = false").after("title")["state"], "playing");
}

#[test]
fn continue_offers_the_newest_slot_and_its_recording_replays() {
    let desk = with_cellar("");
    let open = |title_screen: bool| {
        let options = Options {
            title_screen,
            saves: Saves::Folder(desk.path("saves")),
            ..Options::default()
        };
        Player::open_with(desk.path(""), options).unwrap()
    };
    let play = |player: &mut Player, input: &str| {
        let mut replay = Replay::parse(&input.replace(';', "\n"), &mut Options::default()).unwrap();
        while replay.tick(player).unwrap() {}
    };
    // It is saved in slot 2, and then the door saves it again.
    play(&mut open(false), "tap cancel;pick 2;pick 2;tap cancel;tap cancel;tap right;wait 1000");
    let mut player = open(true);
    player.start_recording();
    play(&mut player, "tap confirm;tap confirm;wait 100;tap right;wait 500");
    assert_eq!((player.map(), player.count("gem")), ("b.tmx", 1));
    let recording = player.stop_recording();
    assert!(recording.contains(r#""place":"Cellar","serial":2,"date":1"#), "{recording}");
    desk.write("run.txt", recording);
    assert_eq!(desk.run(&["replay", ".", "run.txt"]).json()["hash"], player.hash());
}

#[test]
fn a_game_with_save_points_has_no_save_in_its_menu() {
    // The fourth entry is Settings, or Resume where there is no Save.
    let state = |settings: &str| scripted(settings, "").after("tap cancel;pick 4")["state"].clone();
    assert_eq!([state(""), state("save_anywhere = false")], ["menu", "playing"]);
}

#[test]
fn a_game_can_do_without_the_autosave() {
    let input = "tap right;wait 1000;tap right;wait 500;tap cancel;pick 3;pick 4;wait 50";
    let state = |settings: &str| with_cellar(settings).after(input)["state"].take();
    assert_eq!([state(""), state("autosave = false")], ["playing", "menu"]);
}

#[test]
fn a_fixed_view_is_scaled_by_whole_numbers_between_bars() {
    let desk = scripted("view = [160, 120]", "warp(nil, 9, 7)");
    let small = shot(&desk, "wait 1000", "160x120");
    let large = shot(&desk, "wait 1000", "700x380");
    for (x, y, pixel) in large.enumerate_pixels() {
        let inner = x
            .checked_sub(110)
            .zip(y.checked_sub(10))
            .and_then(|(x, y)| small.get_pixel_checked(x / 3, y / 3));
        assert_eq!(pixel.0, inner.map_or([0, 0, 0, 255], |inner| inner.0), "{x},{y}");
    }
}

#[test]
fn a_skin_keeps_its_corners_and_stretches_the_rest() {
    let desk = scripted("[ui]\nskin = 'skin.png'", "say('')");
    let skin = RgbaImage::from_fn(6, 6, |x, y| image::Rgba([x as u8 * 40, y as u8 * 40, 7, 255]));
    skin.save(desk.path("skin.png")).unwrap();
    // The window runs from 8,100 to 412,172.
    let picture = shot(&desk, "", "420x180");
    for (drawn, own) in [
        ((8, 100), (0, 0)),
        ((9, 101), (1, 1)),
        ((100, 120), (2, 2)),
        ((300, 171), (3, 5)),
        ((411, 100), (5, 0)),
    ] {
        assert_eq!(picture[drawn], skin[own]);
    }
}

/// The left, top, width and height of all that is pink.
fn pink_area(picture: &RgbaImage) -> Option<[u32; 4]> {
    let (xs, ys): (Vec<u32>, Vec<u32>) = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel.0[..3] == PINK)
        .map(|(x, y, _)| (x, y))
        .unzip();
    let (left, top) = (*xs.iter().min()?, *ys.iter().min()?);
    Some([left, top, xs.iter().max()? + 1 - left, ys.iter().max()? + 1 - top])
}

fn with_widgets(script: &str) -> Desk {
    let desk = scripted("view = [320, 240]\n[keys]\nextra1 = 'b.luau'", script);
    paint(&desk, "pink.png", 8, PINK);
    desk
}

#[test]
fn a_widget_is_placed_in_pixels_of_the_view() {
    for (script, area) in [
        ("picture('a', 'pink.png', { x = 10, y = 20 })", Some([20, 40, 16, 16])),
        (
            "picture('a', 'pink.png', { anchor = 'bottom-right', x = -2, scale = 2 })",
            Some([604, 448, 32, 32]),
        ),
        (
            "panel('a', { anchor = 'center', width = 20, height = 10, color = '#ff00ff' })",
            Some([300, 230, 40, 20]),
        ),
        ("label('a', '█', { color = '#ff00ff', y = 5 }) label('a', '██')", Some([0, 10, 32, 32])),
        ("warp(nil, 5, 5) picture('a', 'pink.png', { on = 'hero' })", Some([168, 128, 16, 16])),
        ("picture('a', 'pink.png') change('a', { x = 100, seconds = 2 })", Some([100, 0, 16, 16])),
        ("picture('a', 'pink.png', { z = 1 }) panel('b', { color = 'red' })", Some([0, 0, 16, 16])),
        ("picture('a', 'pink.png') panel('b', { color = 'red' })", None),
        ("picture('a', 'pink.png') erase('a') erase('never')", None),
        ("picture('a', 'pink.png') erase('a', 2) picture('a', 'pink.png')", Some([0, 0, 16, 16])),
        ("picture('a', 'pink.png', { lasts = 0.9 })", None),
        ("picture('a', 'pink.png') fade_out(0) wait(9)", Some([0, 0, 16, 16])),
    ] {
        assert_eq!(
            pink_area(&shot(&with_widgets(script), "wait 1000", "640x480")),
            area,
            "{script}"
        );
    }
}

#[test]
fn a_label_follows_its_codes() {
    let desk = with_widgets("set_var('bar', '█') label('a', '{bar}', { color = '#ff00ff' })");
    desk.write("b.luau", "set_var('bar', '███')");
    let width = |input: &str| pink_area(&shot(&desk, input, "320x240")).unwrap()[2];
    assert_eq!([width(""), width("tap extra1")], [8, 24]);
}

#[test]
fn widgets_go_on_through_a_door_and_a_save_as_if_neither_had_been() {
    let desk = with_widgets(
        "picture('a', 'pink.png', { seconds = 4 }) change('a', { x = 99, seconds = 4 }) label('b', 'Hi', { window = true, y = 50 }) warp('b.tmx')",
    );
    desk.write("b.tmx", room(&["@.."], ""));
    let whole = shot(&desk, "wait 2000", "320x240");
    desk.replay(".", "wait 1000", &["--save", "s.json"]).ok();
    let loaded = desk
        .replay(
            ".",
            "wait 1000",
            &["--load", "s.json", "--screenshot", "out.png", "--size", "320x240"],
        )
        .json();
    assert_eq!(loaded["hash"], desk.after("wait 2000")["hash"]);
    assert!(desk.picture("out.png") == whole && whole[(52, 4)].0 == [128, 0, 128, 255]);
}
