//! Each folder of `tests/cases` is a game, its input, and part of the state that should follow.
//! Beside that state, `expected.json` may have:
//!
//! - `warnings`: what standard error should say, which is otherwise nothing.
//! - `exit_code`, if it is not 0.
//! - `picture`: the size at which the last frame should look like `expected.png`.
//!
//! With `BLESS=1`, the pictures are written instead. Look at them before you commit them.

use crate::support::*;
use serde_json::{Value, json};
use std::fs;

/// Whether `actual` has all that `expected` states. Lists have to be as long.
fn holds(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&actual[name], field))
        }
        (Value::Array(all), Value::Array(items)) => {
            all.len() == items.len() && all.iter().zip(items).all(|(a, b)| holds(a, b))
        }
        _ => actual == expected,
    }
}

fn run_case(folder: &str) -> Result<(), String> {
    let (desk, picture) = (Desk::new(), format!("{folder}/expected.png"));
    let mut expected: Value =
        serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    let mut take = |name: &str| expected.as_object_mut().unwrap().remove(name);
    let warnings: Vec<String> =
        take("warnings").map_or(Vec::new(), |list| serde_json::from_value(list).unwrap());
    let exit_code = take("exit_code").map_or(0, |code| code.as_i64().unwrap() as i32);
    let size = take("picture").map(|size| size.as_str().unwrap().to_owned());
    let is_blessing = std::env::var_os("BLESS").is_some();
    if size.is_some() != fs::exists(&picture).unwrap() && !is_blessing {
        return Err(format!(
            "{folder}: `picture` and expected.png go together, and one is missing"
        ));
    }

    let input = format!("{folder}/input.txt");
    let mut arguments = vec!["replay", folder, &input];
    if let Some(size) = &size {
        arguments.extend(["--screenshot", "out.png", "--size", size, "--zoom", "1"]);
    }
    let ran = desk.run(&arguments);
    let is_as_warned = ran.err.is_empty() == warnings.is_empty()
        && warnings.iter().all(|warning| ran.err.contains(warning));
    let state = serde_json::from_str(&ran.out).unwrap_or_default();
    if !is_as_warned || ran.code != Some(exit_code) || !holds(&state, &expected) {
        return Err(format!(
            "{folder}: expected {expected}\n{:?} {}{}",
            ran.code, ran.out, ran.err
        ));
    }
    if size.is_some() && is_blessing {
        fs::copy(desk.path("out.png"), picture).unwrap();
    } else if size.is_some()
        && differences(&desk.picture("out.png"), &desk.picture(&picture), 1) > 0
    {
        let kept =
            format!("{}/{}.png", env!("CARGO_TARGET_TMPDIR"), folder.rsplit('/').next().unwrap());
        fs::copy(desk.path("out.png"), &kept).unwrap();
        return Err(format!("{picture} is not what was drawn: {kept}"));
    }
    Ok(())
}

#[test]
fn a_case_whose_picture_is_missing_fails() {
    let desk = Desk::new();
    desk.write("game.toml", "start = 'a.tmx'").write("a.tmx", map_with("")).write("input.txt", "");
    let run =
        |expected: &str| run_case(desk.write("expected.json", expected).path("").to_str().unwrap());
    assert_eq!(run("{}"), Ok(()));
    assert_eq!(run(r#"{"picture": "9x9"}"#).is_ok(), std::env::var_os("BLESS").is_some());
}

#[test]
fn every_case_ends_as_its_folder_says() {
    let entries = fs::read_dir(ours("tests/cases")).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    let failures: Vec<String> =
        folders.iter().filter_map(|folder| run_case(folder.to_str().unwrap()).err()).collect();
    assert!(folders.len() > 70 && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_walkthrough_finishes_the_demo_in_both_its_languages() {
    let run = |options: &[&str]| {
        Desk::new().run(
            &[&["replay", &ours("assets/demo"), &ours("tests/demo/walkthrough.txt")], options]
                .concat(),
        )
    };
    let end = run(&[]).json();
    assert!(holds(&end, &json!({"map": "throne.tmx", "state": "game-over"})), "{end}");
    assert!(
        end["messages"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .as_str()
            .unwrap()
            .contains("Thank you for playing")
    );
    assert_ne!(run(&["--seed", "1"]).json()["hash"], end["hash"]);

    let japanese = run(&["--language", "ja"]).json();
    assert_eq!(japanese["state"], "game-over");
    assert!(
        japanese["messages"]
            .as_array()
            .unwrap()
            .iter()
            .all(|message| !message.as_str().unwrap().is_ascii()),
        "{japanese}"
    );
}

#[test]
fn a_game_that_brings_a_font_is_written_in_it() {
    let desk = Desk::new();
    desk.write("map.tmx", map_with(&object("", [0, 0], "trigger=arrive;say=AAAAあ")))
        .write("game.toml", "start = 'map.tmx'\nfont = 'block.ttf'");
    // Its one glyph, for A, is a square of 12 pixels at this size.
    desk.write("block.ttf", fs::read(ours("tests/maps/block.ttf")).unwrap());
    assert_eq!(
        desk.replay(".", "wait 500", &["--screenshot", "out.png", "--size", "420x180"]).ok().err,
        ""
    );
    let picture = desk.picture("out.png");
    let lit = |columns: std::ops::Range<u32>| {
        columns
            .flat_map(|x| (106..130).map(move |y| (x, y)))
            .filter(|&(x, y)| picture[(x, y)][0] > 200)
            .count()
    };
    assert_eq!(lit(18..82), 4 * 12 * 12);
    assert!((20..100).contains(&lit(82..98)), "what the font lacks comes from the built-in one");
}
