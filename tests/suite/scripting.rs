//! What scripts can do beyond walking and talking.

use crate::support::*;
use serde_json::json;

#[test]
fn a_condition_compares_a_variable_or_else_a_count() {
    let reached = |condition: &str, script: &str| {
        let wall = object("", [2, 0], &format!("solid=true;if={condition}"));
        let desk = game("", room(&["@..."], &objects(&[opening(), wall])), script);
        desk.after("dismiss;hold right 1000")["hero"]["cell"][0] == 1
    };
    for (condition, at_nine, at_ten) in [
        ("gold>=10", false, true),
        ("gold > 9.5", false, true),
        ("gold<10", true, false),
        ("gold<=9", true, false),
        ("gold=10", false, true),
        ("gold==9", true, false),
        ("gold!=9", false, true),
        ("gold~=10", true, false),
        ("!gold>=10,gold>-1", true, false),
    ] {
        for set in
            ["set_var('gold', 1) set_var('gold', N)", "give('gold', 11) take('gold', 11 - N)"]
        {
            let holds = ["9", "10"].map(|gold| reached(condition, &set.replace('N', gold)));
            assert_eq!(holds, [at_nine, at_ten], "{condition} after {set}");
        }
    }
    assert!(reached("gold<1", "") && reached("door=open", "set_flag('door=open')"));
}

#[test]
fn an_event_gives_as_many_as_its_count() {
    let things = [object("", [1, 0], "item=coin;count=5"), object("", [2, 0], "item=gem")];
    let end = game("", room(&["@.."], &objects(&things)), "").after("tap right;dismiss;tap right");
    assert_eq!(end["messages"], json!(["Found: coin ×5", "Found: gem"]));
    assert_eq!(end["items"].as_array().unwrap().len(), 6);
}

#[test]
fn a_wrong_call_is_told_the_right_form() {
    for (script, words) in [
        (
            "walk('hero')",
            "a.luau:1: bad call of walk: nil is not a string; write walk(who, direction, cells?)",
        ),
        (
            "add_npc('a', 1, 1, { speed = 'fast' })",
            "speed: fast is not a number; write add_npc(name, x, y, options?)",
        ),
        ("give('a', { quiet = true })", "write give(item, count?, options?)"),
    ] {
        let printed = scripted("", script).printed("");
        assert!(printed.contains(words), "{printed}");
    }
    let checked = scripted("", "walk('hero') walk_to('hero', position('hero'))").checked();
    assert!(
        checked.contains("walk needs more arguments; write walk(") && checked.contains("1 warning")
    );
}

#[test]
fn a_quiet_gift_has_no_message() {
    let desk = game(
        "",
        room(&["@."], &objects(&[npc("a", [1, 0], "script=a.luau")])),
        "give('gem', 2, { quiet = true })",
    );
    let end = desk.after("tap right;tap confirm");
    assert_eq!((&end["items"], &end["messages"]), (&json!(["gem", "gem"]), &json!([])));
}

#[test]
fn a_table_is_saved_whole_and_comes_back_as_a_copy() {
    let desk = scripted(
        "[keys]\nextra1 = 'b.luau'",
        "local t = { 5, { deep = true }, [9] = 'x', name = 'Aki' } set_var('t', t) t.name = 'late'",
    );
    desk.write(
        "b.luau",
        "local t = var('t') t[1] = 0 t = var('t') print(#t, t[1], t[2].deep, t[9], t.name)",
    );
    desk.replay(".", "", &["--save", "s.json"]).ok();
    assert_eq!(
        desk.replay(".", "tap extra1", &["--load", "s.json"]).ok().err,
        "2\t5\ttrue\tx\tAki\n"
    );
}

#[test]
fn a_table_that_is_not_plain_data_is_refused() {
    for (script, words) in [
        ("local t = {} t.t = t set_var('t', t)", "holds itself"),
        ("set_var('t', { print })", "a function is not"),
        ("set_var('t', { 0 / 0 })", "finite number"),
        ("set_var('t', { [{}] = 1 })", "cannot be a key"),
        ("local t = {} for _ = 1, 30 do t = { t, t } end set_var('t', t)", "the limit for a table"),
    ] {
        let printed = scripted("", script).printed("");
        assert!(printed.contains(words), "{printed}");
    }
}

#[test]
fn a_module_runs_once_for_each_run_of_a_script_and_can_wait() {
    let desk = scripted(
        "",
        "local a, b = require('./lib/a'), require('lib/a.luau') print(a == b) a.gift('gem', 'tree.png')",
    );
    desk.write("lib/a.luau", "print('loading') wait(0.1) return { gift = require('./b') }")
        .write("lib/b.luau", "return function(item, face) give(item) say('Hi', { portrait = face }) say('Ho', { portrait = 'own.png' }) end")
        .write("lib/own.png", std::fs::read(desk.path("tree.png")).unwrap());
    assert_eq!(desk.printed("wait 200;dismiss"), "loading true");
    assert!(desk.checked().contains("0 errors, 0 warnings"), "{}", desk.checked());
    desk.run(&["pack", ".", "-o", "game.pack"]).ok();
    let packed = desk.replay("game.pack", "wait 200;dismiss", &[]);
    assert_eq!(packed.err, "loading\ntrue\n");
    assert_eq!(packed.json()["messages"], json!(["Found: gem", "Hi", "Ho"]));
}

#[test]
fn an_error_in_a_module_names_its_own_file_and_line() {
    for (module, words) in [
        ("\n\nreturn nil + 1", "lib.luau:3: attempt"),
        ("\nwalk('nobody', 'up')", "lib.luau:2: a.tmx has no NPC"),
        ("\n(", "lib.luau:2: syntax error"),
        ("require('./lib')", "in a circle"),
        ("require('./gone')", "gone.luau: no such file"),
        ("require('../outside')", "outside"),
    ] {
        let printed = scripted("", "require('./lib')").write("lib.luau", module).printed("");
        assert!(printed.contains(words), "{printed}");
    }
    assert!(scripted("", "require('./gone')").checked().contains("gone.luau: no such file"));
}

/// A corridor whose `script` runs in the background.
fn with_background(script: &str, more: &str) -> Desk {
    let runner =
        object("", [0, 0], &format!("trigger=arrive;background=true;script=a.luau;{more}"));
    game("", room(&["@........."], &objects(&[runner])), script)
}

#[test]
fn a_background_script_holds_the_hero_only_within_a_cutscene() {
    let desk = with_background(
        "wait(0.3) print(cutscene(function(a) cutscene(wait, 0.5) print(position('hero')) wait(0.5) return a end, 7)) \
        wait(0.6) print(position('hero'))",
        "",
    );
    assert_eq!(desk.printed("hold right 2500"), "2 0 7 4 0");
    desk.replay(".", "wait 500", &["--save", "s.json"]).fails_with(&["during a cutscene"]);
}

#[test]
fn an_error_in_a_cutscene_frees_the_hero_and_keeps_its_line() {
    let desk = with_background(
        "print(pcall(cutscene, error)) wait(0.1) cutscene(function()\nwalk('nobody', 'up')\nend)",
        "",
    );
    let ran = desk.replay(".", "wait 200;tap right", &[]);
    assert!(
        ran.err.contains("a.luau:2: a.tmx has no NPC") && ran.out.contains("[1,0]"),
        "{}{}",
        ran.err,
        ran.out
    );
}

#[test]
fn a_once_script_does_not_play_its_cutscene_again_after_a_load() {
    let desk = with_background(
        "cutscene(function() give('a') end) wait(1) cutscene(function() give('b') end)",
        "once=true",
    );
    desk.replay(".", "wait 100;dismiss;wait 100", &["--save", "s.json"]).ok();
    let end = desk.replay(".", "wait 2000;dismiss", &["--load", "s.json"]).json();
    assert_eq!((&end["items"], &end["messages"]), (&json!(["a", "b"]), &json!(["Found: b"])));
}

#[test]
fn a_script_can_ask_what_is_where() {
    let things = [
        opening(),
        npc("Cat", [2, 0], "facing=left;hp=12;code=007;tame=true"),
        npc("", [3, 0], "solid=false").replace("<object", "<object id='40'"),
        object("name='door'", [4, 0], "needs=key;price=1.5"),
    ];
    let map = room(&["@#...."], &(objects(&things) + &properties("region=north")));
    for (script, printed) in [
        ("for x = -1, 5 do print(blocked(x, 0)) end", "true false true true false true false"),
        ("print(facing('hero'), facing('cat'), position('door'))", "down left 4 0"),
        (
            "print(npc_at(2, 0), npc_at(0, 0), npc_at(3, 0), table.concat(npcs(), '+'))",
            "Cat nil #40 Cat+#40",
        ),
        (
            "print(property('cat', 'hp') + 1, property('cat', 'code'), property('cat', 'tame') == true)",
            "13 007 true",
        ),
        (
            "print(property(nil, 'Region'), property(4, 0, 'price') * 2, property('cat', 'none'))",
            "north 3 nil",
        ),
        ("wait(0.5) print(play_time())", "0.5"),
    ] {
        assert_eq!(game("", map.clone(), script).printed("wait 600"), printed);
    }
}

#[test]
fn a_cutscene_hears_each_press_once_and_the_hero_hears_none() {
    let desk = scripted("", "say('Go') for _ = 1, 4 do print(wait_key(1), key_down('run')) end");
    let input = "dismiss;tap right;tap cancel;wait 100;press run;click 3 3;wait 1100";
    assert_eq!(desk.printed(input), "right false cancel false confirm true nil true");
    let end = desk.replay(".", input, &[]).json();
    assert_eq!((&end["hero"]["cell"], &end["state"]), (&json!([0, 0]), &json!("playing")));
    assert!(scripted("", "key_down('confrim')").checked().contains("did you mean \"confirm\""));
}

#[test]
fn a_background_script_hears_keys_while_the_hero_walks() {
    let desk = with_background("while true do print(wait_key(), position('hero')) end", "");
    assert_eq!(
        desk.printed("wait 50;tap right;wait 100;tap extra1;wait 500"),
        "right 0 0 extra1 0 0"
    );
}

#[test]
fn the_camera_follows_anyone_and_pans_by_pixels() {
    let picture = |script: &str| {
        let rows = [".#.#..#...#....#..@.#..#...#..#."];
        let desk = game(
            "",
            room(&rows, &objects(&[opening(), npc("cat", [11, 0], "")])),
            &format!("{script} wait(9)"),
        );
        desk.replay(
            ".",
            "wait 2000",
            &["--screenshot", "out.png", "--size", "96x16", "--zoom", "1"],
        )
        .ok();
        desk.picture("out.png")
    };
    let walk = "walk('cat', 'right', 2)";
    let at_cell = picture(&format!("{walk} camera(13, 0, 0)"));
    assert_eq!(picture(&format!("camera('cat', 0) {walk}")), at_cell);
    assert_eq!(picture(&format!("{walk} camera(12.75, 0, 0) pan(3, 0, 0.1) pan(1, 0)")), at_cell);
    assert_ne!(picture(&format!("{walk} camera(13, 0, 0) pan(1, 0)")), at_cell);
}

#[test]
fn a_script_saves_and_loads_a_slot() {
    let desk = scripted(
        "",
        "print(has_save(), load_game(2)) set_flag('before') print(save_game(2), has_save(2), has_save('auto')) set_flag('after') load_game(2) print('never')",
    );
    assert_eq!(desk.printed("wait 500"), "false false true true false");
    assert_eq!(desk.replay(".", "wait 500", &[]).json()["flags"], json!(["before"]));
    assert!(scripted("", "save_game(4)").printed("").contains("4 is not a slot"));
}

#[test]
fn a_save_point_lets_the_player_choose_and_then_goes_on() {
    let desk = scripted("", "save_game() print(has_save(3))");
    assert_eq!(desk.printed("wait 50;pick 3;tap cancel;wait 50"), "true");
    assert_eq!(desk.printed("wait 50;tap cancel;wait 50"), "false");
}

#[test]
fn a_defeat_ends_the_script_and_offers_the_saves() {
    let desk = scripted("", "save_game(1) set_flag('fought') lose_game('Ouch') set_flag('never')");
    let lost = desk.after("wait 50;dismiss");
    assert_eq!((&lost["state"], &lost["flags"]), (&json!("game-over"), &json!(["fought"])));
    let again = desk.after("wait 50;dismiss;tap confirm;tap confirm");
    assert_eq!((&again["state"], &again["flags"]), (&json!("playing"), &json!([])));
}

#[test]
fn maths_is_rounded_as_libm_does_and_not_as_the_system_does() {
    let script = "for n = 1, 300 do local x = n / 7 print(math.sin(x), math.tan(x), math.exp(x), x ^ 1.3) end";
    let printed = scripted("", script).printed("wait 100");
    let numbers: Vec<f64> = printed.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let each = |x: f64| [libm::sin(x), libm::tan(x), libm::exp(x), libm::pow(x, 1.3)];
    assert_eq!(numbers, (1..=300).flat_map(|n| each(f64::from(n) / 7.0)).collect::<Vec<_>>());
}
