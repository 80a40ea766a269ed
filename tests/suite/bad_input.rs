//! Bad input gets exit code 1 and a message with the file and the cause, and loses nothing.

use crate::support::*;
use base64::Engine;
use std::io::Write;

/// Replays a map with the memory capped, where the system can, so that a late refusal would abort.
fn open(desk: &Desk, map: &str) -> Ran {
    desk.write("none.txt", "");
    match cfg!(target_os = "linux") {
        true => finish(desk.command("sh").args([
            "-c",
            "ulimit -v 1000000; exec \"$0\" \"$@\"",
            PROGRAM,
            "replay",
            map,
            "none.txt",
        ])),
        false => desk.run(&["replay", map, "none.txt"]),
    }
}

#[test]
fn a_broken_map_is_refused_with_its_cause() {
    let (desk, good) = (Desk::new(), map_with(""));
    let with = |old: &str, new: &str| good.replacen(old, new, 1);
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    bomb.write_all(&vec![0; 20 << 20]).unwrap();
    let bomb = format!(
        "base64\" compression=\"zlib\">{}",
        base64::engine::general_purpose::STANDARD.encode(bomb.finish().unwrap())
    );
    desk.write("self.tx", r#"<template><object template="self.tx"/></template>"#);
    for (map, cause) in [
        (String::new(), "is empty"),
        ("hello".into(), "neither XML nor JSON"),
        (good[..good.len() - 20].into(), "bad XML"),
        (r#"{"width": 3, "layers": ["#.into(), "bad JSON"),
        (desk.read("tiles.tsx"), "holds a tileset, not a map"),
        (with("width=\"3\"", "width=\"0\""), "neither can be zero"),
        (with("tilewidth=\"16\"", "tilewidth=\"0\""), "neither can be zero"),
        (with("width=\"3\"", "width=\"-3\""), "cannot be \"-3\""),
        (with("1,1,1,1,1,1", "1,1,1"), "too little data"),
        (with("1,1,1,1,1,1", "1,1,1,1,1,1,1"), "too much data"),
        (with("1,1,1,1,1,1", "1,1,x,1,1,1"), "\"x\" in row 0 is not a tile id"),
        (with("csv\">1,1,1,1,1,1", &bomb), "too much data"),
        (
            with("csv\">", "base64\" compression=\"lzma\">AAAA<!--")
                .replace("</data>", "--></data>"),
            "unknown compression",
        ),
        (with("firstgid=\"1\"", "firstgid=\"5\""), "tile id 1 is in no tileset"),
        (with("tiles.tsx", "gone.tsx"), "gone.tsx: no such file"),
        (with("<layer", "<layer opacity='nan'"), "in place of a number"),
        (map_with("<object template='self.tx'/>"), "cannot refer to a template"),
        (with("\"orthogonal\"", "\"staggered\" staggeraxis=\"z\""), "bad stagger axis"),
        (with("orthogonal", "oblique"), "oblique maps are not supported"),
        (r#"{"__header__": {}, "defs": {}}"#.into(), "a name that ends in .ldtk"),
        (with("width=\"3\"", "width=\"70000\""), "the limit is 65536"),
        (
            with("width=\"3\" height=\"2\"", "width=\"60000\" height=\"60000\""),
            "the limit is 268435456",
        ),
        (with("<layer", "<layer width='60000' height='60000'"), "the limit is 1073741824"),
        (with("<layer", &format!("{}<layer", "<objectgroup/>".repeat(2000))), "the limit is 1024"),
        (with("<layer", &"<group>".repeat(100_000)), "the limit is 64"),
        (format!("{}{}", r#"{"layers":["#.repeat(5000), "]}".repeat(5000)), "the limit is 64"),
        (map_with("<object x='1e12'/>"), "pixels from the map's origin"),
    ] {
        open(desk.write("bad.tmx", &map), "bad.tmx")
            .fails_with(&[if cause.contains("template") { "self.tx" } else { "bad.tmx" }, cause]);
    }
}

#[test]
fn a_broken_or_huge_image_is_refused() {
    let (desk, mut huge) = (Desk::new(), Vec::new());
    let cut = std::fs::read(desk.write("map.tmx", map_with("")).path("tiles.png")).unwrap()[..100]
        .to_vec();
    png::Encoder::new(&mut huge, 29_000, 29_000)
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &[0; 8])
        .unwrap();
    for (image, cause) in [(cut, "cannot be read as an image"), (huge, "the limit is 268435456")] {
        open(desk.write("tiles.png", image), "map.tmx").fails_with(&["tiles.png", cause]);
    }
}

#[test]
fn other_mistakes_are_named() {
    let desk = Desk::new();
    open(&desk, "gone.tmx").fails_with(&["gone.tmx: no such file"]);
    let utf16: Vec<u8> = "\u{feff}start = 'a'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (settings, cause) in [
        (&utf16[..], "UTF-8"),
        (b"title = 'caf\xe9'", "UTF-8"),
        (b"\nstrat = 'a'", "game.toml:2: unknown field `strat`"),
        (b"", "needs a first map"),
    ] {
        open(desk.write("game.toml", settings), ".").fails_with(&["game.toml", cause]);
    }
    desk.write("map.tmx", map_with(""));
    for (input, cause) in [
        ("wait 1;hlod up 5", ":2: unknown step \"hlod\"; did you mean \"hold\"?"),
        ("tap sideways", "sideways"),
        ("wait -1", "-1"),
        ("wait 1e9", "24 hours"),
    ] {
        desk.replay("map.tmx", input, &[]).fails_with(&["input.txt", cause]);
    }
    for usage in [
        &["render", "map.tmx"][..],
        &["bench", "map.tmx", "--size", "0x9"],
        &["map.tmx", "--npcs", "99999999"],
    ] {
        assert_eq!(desk.run(usage).code, Some(2));
    }
}

#[test]
fn an_unknown_tile_and_a_warp_to_itself_do_not_stop_play() {
    let desk = Desk::new();
    desk.write(
        "map.tmx",
        map_with(&object("name='here'", [0, 0], "trigger=arrive;to=map.tmx;at=here"))
            .replace("1,1,1,", "1,99,1,"),
    );
    assert!(desk.replay("map.tmx", "wait 1000", &[]).ok().err.contains("has no tile 98"));
}

#[test]
fn text_from_a_file_cannot_drive_the_terminal() {
    let desk = Desk::new();
    desk.write("map.tmx", map_with(&object("", [0, 0], "trigger=arrive;script=a.luau")))
        .write("a.luau", r#"print("\27[2J") error("\7")"#);
    let said = desk.replay("map.tmx", "", &[]).err;
    assert!(said.contains(r"\u{1b}[2J") && !said.contains(['\x1b', '\x07']), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn what_the_machine_lacks_is_named_with_the_way_out() {
    let desk = Desk::new();
    desk.write("map.tmx", map_with("")).write("out.png", "the old picture");
    desk.run(&["map.tmx"]).fails_with(&["cannot open a window", "xvfb-run"]);
    let without_gpu = |arguments: &[&str]| {
        finish(desk.command(PROGRAM).env("WGPU_BACKEND", "metal").args(arguments))
    };
    without_gpu(&["render", "map.tmx", "-o", "out.png"])
        .fails_with(&["no graphics adapter", "mesa-vulkan-drivers"]);
    without_gpu(&["replay", "map.tmx", "/dev/null"]).fails_with(&["is not a file"]);
    without_gpu(&[
        "replay",
        &ours("tests/cases/walk-run"),
        &ours("tests/cases/walk-run/input.txt"),
    ])
    .ok();
    desk.run(&["render", "map.tmx", "-o", "/dev/full"]).fails_with(&["/dev/full", "No space"]);
    assert_eq!(desk.read("out.png"), "the old picture");
}

#[test]
fn a_spreadsheets_error_is_not_taken_for_a_comment() {
    let desk = Desk::new();
    desk.write("a.toml", "chips = 'tiles.png'\nchip_size = 16\ncells = 'a.csv'");
    for row in ["#DIV/0!,1", "#N/A,#N/A", "#NAME?;1", "1,#REF!", "#¡VALOR!,1", "###,1", "#NV"] {
        open(desk.write("a.csv", format!("0,0\n{row}\n0,0")), "a.toml")
            .fails_with(&["a.csv:2", "not a whole number"]);
    }
    open(desk.write("a.csv", "#ROOM\n#1,1\n####\n0,0 #note!\n# TO DO!\n0,0"), "a.toml").ok();
}

#[test]
fn replay_prints_its_state_and_fails_after_a_scripts_error() {
    let desk = Desk::new();
    desk.write("map.tmx", map_with(&object("", [0, 0], "trigger=arrive;script=a.luau")));
    assert!(desk.replay("map.tmx", "", &[]).ok().err.contains("a.luau: no such file"));
    for (script, code) in
        [("error('x')", 1), ("if then", 1), ("hide('nobody')", 1), ("pcall(error)", 0)]
    {
        let ran = desk.write("a.luau", script).replay("map.tmx", "", &[]);
        assert!(ran.code == Some(code) && ran.out.contains("\"hash\""), "{script}: {}", ran.err);
    }
}
