//! No script hangs the program or outgrows its memory, and no cost is a product of two sizes.
//!
//! Nothing here is timed. An input that would take hours, or all the memory, is stopped by the system.

use crate::support::*;
use serde_json::json;

/// Runs chipwalk with a minute of processor time and 3 GB of memory, where the system can.
fn run_capped(desk: &Desk, arguments: &[&str]) -> Ran {
    if cfg!(target_os = "linux") {
        let capped = "ulimit -t 60; ulimit -v 3000000; exec \"$0\" \"$@\"";
        finish(desk.command("sh").args(["-c", capped, PROGRAM]).args(arguments))
    } else {
        desk.run(arguments)
    }
}

fn replay_capped(desk: &Desk, input: &str, options: &[&str]) -> Ran {
    desk.write("input.txt", input.replace(';', "\n"));
    run_capped(desk, &[&["replay", "a.tmx", "input.txt"], options].concat())
}

fn run_script(script: &str) -> Ran {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&object("", [0, 0], "trigger=arrive;once=true;script=a.luau")))
        .write("b.tmx", map_with(""))
        .write("a.luau", script);
    replay_capped(&desk, "wait 10000", &[])
}

const LONG: &str = "local s = ('a'):rep(1e6) local a, b = s .. 'x', s .. 'y'";

#[test]
fn the_work_of_the_library_and_of_verbs_is_counted_to_the_same_point_every_time() {
    for work in [
        "s:sub(2)",
        "s:upper()",
        "s:find('b', 1, true)",
        "s:gsub('b', '')",
        "s:byte(1, 7000)",
        "string.format('%s', s)",
        "string.rep('', 1e9)",
        "tonumber(s)",
        "utf8.len(s)",
        "table.create(1e5)",
        "table.concat({ s, 'a' })",
        "table.sort({ a, b, a, b, a, b })",
        "table.move({}, 0 / 0, -2, 1)",
        "table.move({}, 1e300, -2, 1)",
        "pcall(sound, `missing{n}.wav`)",
        "pcall(say, 'a', { speaker = s })",
        "pcall(walk, 'hero', 'up', 65535)",
        "warp('a.tmx')",
    ] {
        let script =
            format!("{LONG} fade_out(0) for n = 1, math.huge do set_flag(`{{n}}`) {work} end");
        let [first, second] = [run_script(&script), run_script(&script)];
        assert_eq!(first.out, second.out, "{work}");
        first.fails_with(&["it ran for too long"]);
    }
}

#[test]
fn what_cannot_be_counted_is_stopped_by_the_clock() {
    for work in [
        "local _ = a < b",
        "local _ = a .. n",
        "pcall(error, s)",
        "pcall(function() while a < b do end end)",
    ] {
        run_script(&format!("{LONG} for n = 1, math.huge do {work} end"))
            .fails_with(&["it ran for too long"]);
    }
}

#[test]
fn a_script_within_the_limit_is_left_alone() {
    let script = "local list, text = {}, ('ab'):rep(5e4)\n\
        for n = 1, 5e4 do table.insert(list, text:sub(n, n + 2) .. n * 7919 % 1000) end\n\
        table.sort(list) wait()\n\
        assert(select('#', ('a'):byte(2)) == 0 and #table.clone(list) == 5e4 and ('a'):rep(-1) == '')\n\
        add_npc('a', 0, 0, { rest = 1.5, solid = false }) for n = 1, 1e6 do end set_flag('done')";
    assert_eq!(run_script(script).json()["flags"], json!(["done"]));
}

#[test]
fn busy_scripts_share_a_tick_and_all_get_their_turn() {
    let desk = Desk::new();
    let objects = object("", [0, 0], "trigger=arrive;background=true;script=a.luau").repeat(12);
    desk.write("a.tmx", map_with(&objects))
        .write("a.luau", "set_flag(this) while true do for n = 1, 1.9e6 do end wait() end");
    let started =
        |input| replay_capped(&desk, input, &[]).json()["flags"].as_array().unwrap().len();
    assert_eq!([started("wait 8"), started("wait 25")], [5, 12]);
}

#[test]
fn no_argument_of_a_verb_is_without_a_limit() {
    let deep = "local t = {} for n = 1, 60 do t = { t, t } end add_npc('a', 0, 0, { rest = t })";
    run_script(deep).fails_with(&["a table is not a string"]);
    for call in [
        "add_npc('a', 0, 0, { say = s })",
        "add_npc('a', 0, 0, { sprite = s })",
        "say('a', { speaker = s })",
    ] {
        run_script(&format!("{LONG} {call}")).fails_with(&["the limit for this string"]);
    }
    assert!(run_script(&format!("{LONG} error(s)")).err.len() < 2000);
}

#[test]
fn what_scripts_store_in_the_game_has_one_limit_across_its_maps() {
    let text = "local s = ('x'):rep(16000)";
    for store in [
        "set_var(`v{n}`, s)",
        "add_npc(`n{n}`, 0, 0, { say = s, solid = false })",
        "add_npc(`n{n}`, 0, 0, { say = s, solid = false }) if n == 3000 then warp('b.tmx') end",
    ] {
        let script =
            format!("{text} for n = 1, 5000 do {store} if n % 50 == 0 then wait() end end");
        run_script(&script).fails_with(&["out of memory", "64 MiB"]);
    }
    let cleared = "set_var(`v{n}`, s) set_var(`v{n}`, nil) add_npc(`n{n}`, 0, 0, { say = s, solid = false }) remove_npc(`n{n}`)";
    run_script(&format!("{text} for n = 1, 5000 do {cleared} if n % 50 == 0 then wait() end end"))
        .ok();
}

/// A map of `side` by `side` cells with an empty layer, these `objects`, and a tile 900 that has an `if`.
fn large_map(side: usize, objects: &str) -> String {
    let tile = "<tile id='0'><image source='tree.png'/><properties><property name='if' value='on'/><property name='solid' value='true'/></properties></tile>";
    let head = HEAD.replace(r#"width="3" height="2""#, &format!("width='{side}' height='{side}'"));
    let start = object("type='start'", [0, 0], "");
    format!(
        "{head}<tileset firstgid='900' name='b'>{tile}</tileset><layer name='Ground'/><objectgroup>{start}{objects}</objectgroup></map>"
    )
}

#[test]
fn a_flag_costs_only_what_depends_on_it() {
    let desk = Desk::new();
    let gates: String = (0..60_000)
        .map(|n| object("", [1 + n % 250, n / 250], &format!("solid=true;if=!f{n}")))
        .collect();
    desk.write("a.tmx", large_map(256, &(gates + &object("", [0, 0], "trigger=arrive;script=a.luau"))))
        .write("a.luau", "for n = 0, 59999 do set_flag(`f{n}`) set_flag('other', n % 2 == 0) if n % 1000 == 0 then wait() end end");
    assert_eq!(
        replay_capped(&desk, "wait 1000;hold right 500", &[]).json()["hero"]["cell"],
        json!([2, 0])
    );
}

#[test]
fn a_changed_tile_costs_the_same_however_many_there_are() {
    let desk = Desk::new();
    desk.write("a.tmx", large_map(640, &object("", [0, 0], "trigger=arrive;script=a.luau")))
        .write("a.luau", "for y = 0, 639 do for x = 2, 639 do set_tile('Ground', x, y, 'b', 0) end wait() end set_flag('on')");
    replay_capped(&desk, "wait 6000", &["--save", "a.json"]).ok();
    let end = replay_capped(&desk, "hold right 1000", &["--load", "a.json"]).json();
    assert_eq!(end["hero"]["cell"], json!([1, 0]));
}

#[test]
fn large_objects_cost_their_height_and_not_their_area() {
    let desk = Desk::new();
    let large = |n: i32| {
        let outline =
            ["", "<ellipse/>", "<polygon points='0,0 60000,99 50000,60000'/>"][n as usize % 3];
        format!(
            "<object x='{}' y='{}' width='60000' height='60000'>{outline}<properties><property name='solid' value='{}'/><property name='say' value='x'/></properties></object>",
            48 + n,
            -n,
            n % 2 == 0
        )
    };
    desk.write("a.tmx", large_map(4096, &(0..600).map(large).collect::<String>()));
    assert_eq!(replay_capped(&desk, "hold right 2000", &[]).json()["hero"]["cell"], json!([2, 0]));

    desk.write("a.tmx", large_map(4096, &(0..6000).map(large).collect::<String>()));
    replay_capped(&desk, "", &[]).fails_with(&["rows of cells", "the limit is 33554432"]);
    desk.write(
        "a.tmx",
        large_map(4096, &"<object gid='1' y='60000' width='60000' height='60000'/>".repeat(30)),
    );
    replay_capped(&desk, "", &[]).fails_with(&["tile objects", "the limit is 268435456"]);
}

#[test]
fn an_embedded_image_counts_once_however_often_its_map_is_entered() {
    use base64::Engine;
    let (desk, mut png) = (Desk::new(), std::io::Cursor::new(Vec::new()));
    image::GrayImage::new(2048, 2048).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let data = base64::engine::general_purpose::STANDARD.encode(png.get_ref());
    let tileset = format!(
        "<tileset firstgid='900' tilewidth='16' tileheight='16'><image><data encoding='base64'>{data}</data></image></tileset><layer"
    );
    desk.write("a.tmx", map_with(&object("", [0, 0], "trigger=arrive;once=true;script=a.luau")))
        .write("b.tmx", map_with("").replace("<layer", &tileset).replace("1,1,1,", "900,1,1,"))
        .write("a.luau", "for n = 1, 140 do warp('b.tmx') warp('a.tmx') end set_flag('done')");
    assert_eq!(replay_capped(&desk, "wait 60000", &[]).json()["flags"], json!(["done"]));
}
