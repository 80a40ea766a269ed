//! Maps as they are really saved and typed.

use crate::support::*;
use base64::Engine;
use flate2::write::{GzEncoder, ZlibEncoder};
use serde_json::json;
use std::io::Write;

const IDS: [u32; 6] = [1, 2, 0, 3 | 1 << 31, 4, 5];

fn layer(data: &str) -> String {
    format!(r#"{HEAD}<layer name="a" width="3" height="2">{data}</layer></map>"#)
}

fn csv() -> String {
    layer(&format!("<data encoding=\"csv\">\n{}\n</data>", IDS.map(|id| id.to_string()).join(",")))
}

#[test]
fn every_encoding_and_both_formats_give_one_picture() {
    let (desk, raw) = (Desk::new(), IDS.map(u32::to_le_bytes).concat());
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Default::default()),
        GzEncoder::new(Vec::new(), Default::default()),
    );
    zlib.write_all(&raw).and(gzip.write_all(&raw)).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let in_json = |fields: &str| {
        format!(
            r#"{{"width":3,"height":2,"tilewidth":16,"tileheight":16,"tilesets":[{{"firstgid":1,"source":"tiles.tsx"}}],"layers":[{{"type":"tilelayer",{fields}}}]}}"#
        )
    };
    let mut maps = vec![
        layer(&format!("<data>{}</data>", IDS.map(|id| format!("<tile gid='{id}'/>")).concat())),
        in_json(&format!(r#""data":{IDS:?}"#)),
    ];
    for (name, bytes) in [
        ("", raw.clone()),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let digits = base64::engine::general_purpose::STANDARD.encode(bytes);
        maps.push(layer(&format!(
            "<data encoding='base64' compression='{name}'>\n  {digits}\n </data>"
        )));
        maps.push(in_json(&format!(
            r#""encoding":"base64","compression":"{name}","data":"{}""#,
            digits.replace('/', "\\/")
        )));
    }
    let expected = desk.write("map", csv()).render("map", &[]);
    assert_eq!(
        [(8, 8), (24, 8), (40, 8)].map(|at| expected[at].0),
        [[96, 160, 88, 255], [90, 84, 96, 255], [0; 4]]
    );
    for map in maps {
        assert_eq!(
            differences(&desk.write("map", &map).render("map", &[]), &expected, 0),
            0,
            "{map}"
        );
    }
}

#[test]
fn the_grid_comes_from_the_real_image_and_the_next_tileset_ends_a_range() {
    let desk = Desk::new();
    let expected = desk.write("map.tmx", csv()).render("map.tmx", &[]);
    let stale = |first| {
        format!(
            r#"<tileset firstgid="{first}" tilewidth="16" tileheight="16"><image source="art é\sub\..\my tiles.png" width="32" height="999"/></tileset>"#
        )
    };
    let map = csv()
        .replace(r#"<tileset firstgid="1" source="tiles.tsx"/>"#, &(stale(1) + &stale(5)))
        .replace("4,5", "4,9");
    desk.write("art é/my tiles.png", std::fs::read(desk.path("tiles.png")).unwrap());
    assert_eq!(differences(&desk.write("map.tmx", map).render("map.tmx", &[]), &expected, 0), 0);
}

#[test]
fn a_sub_rectangle_fits_the_grid_as_its_tileset_says() {
    let (desk, set) = (
        Desk::new(),
        r#"<tileset firstgid="1" tilerendersize="grid" FILL><tile id="7" x="32" y="0" width="16" height="8"><image source="tiles.png"/></tile></tileset>"#,
    );
    let map = layer("<data encoding='csv'>8,0,0,0,0,0</data>")
        .replace(r#"<tileset firstgid="1" source="tiles.tsx"/>"#, set);
    for (fill, rows) in [("", 0..16), ("fillmode='preserve-aspect-fit'", 4..12)] {
        let picture = desk.write("map.tmx", map.replace("FILL", fill)).render("map.tmx", &[]);
        assert_eq!(
            (0..32).filter(|&y| picture[(8, y)][2] > 150).collect::<Vec<_>>(),
            rows.collect::<Vec<_>>()
        );
    }
}

#[test]
fn templates_classes_and_old_json_give_their_properties() {
    let desk = Desk::new();
    let members = json!([{"name": "say", "value": "class"}, {"name": "item", "value": "gift"}, {"name": "to", "value": ""}]);
    desk.write(
        "a.tiled-project",
        json!({"propertyTypes": [{"name": "Sign", "type": "class", "members": members}]})
            .to_string(),
    );
    desk.write("t/sign.tx", r#"<template><tileset firstgid="7" source="../tiles.tsx"/><object class="sign" gid="7"><properties><property name="say">two
lines</property></properties></object></template>"#);
    desk.write("maps/a.tmx", map_with(r#"<object type="start"/><object template="../t/sign.tx" x="16" y="16"/><object type="SIGN" x="40" y="8"/>"#).replace("tiles.tsx", "../tiles.tsx"));
    let end = desk.replay("maps/a.tmx", "tap right;dismiss;tap right;dismiss", &[]).json();
    assert_eq!(end["messages"], json!(["two\nlines", "Found: gift", "class", "Found: gift"]));

    let old = json!({"width": 3, "height": 1, "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png", "tileproperties": {"1": {"collides": true}}}],
        "layers": [{"type": "tilelayer", "data": [1, 1, (1_u32 << 31) + 2]}, {"type": "objectgroup", "objects": [{"name": "Player", "x": 0, "y": 0, "properties": {"speed": "fast"}}]}]});
    assert_eq!(
        desk.write("old.json", old.to_string()).replay("old.json", "hold right 900", &[]).json()["hero"]
            ["cell"],
        json!([1, 0])
    );
}

#[test]
fn an_infinite_map_is_walked_at_negative_cells_however_far_apart_its_chunks_are() {
    let chunks = r#"<data encoding="csv"><chunk x="-20" y="-7" width="3" height="1">1,1,2</chunk><chunk x="60000" y="60000" width="1" height="1">1</chunk></data>"#;
    let desk = Desk::new();
    desk.write("map.tmx", layer(chunks).replace("<map ", "<map infinite='1' "));
    assert_eq!(
        desk.replay("map.tmx", "hold right 900", &[]).json()["hero"]["pixel"],
        json!([-19 * 16, -7 * 16])
    );
}

#[test]
fn a_world_is_drawn_whole_from_a_list_or_a_pattern() {
    let desk = Desk::new();
    let one = desk.write("m_0_0.tmx", csv()).write("m_2_-1.tmx", csv()).render("m_0_0.tmx", &[]);
    let listed =
        json!({"maps": [{"fileName": "m_0_0.tmx"}, {"fileName": "m_2_-1.tmx", "x": 96, "y": -32}]});
    for world in [
        listed,
        json!({"patterns": [{"regexp": r"m_(\d+)_(-?\d+)\.tmx", "multiplierX": 48, "multiplierY": 32}]}),
    ] {
        let mut expected = image::RgbaImage::new(144, 64);
        [(0, 32), (96, 0)]
            .into_iter()
            .for_each(|(x, y)| image::imageops::replace(&mut expected, &one, x, y));
        assert_eq!(
            differences(
                &desk.write("all.world", world.to_string()).render("all.world", &[]),
                &expected,
                0
            ),
            0
        );
    }
}

#[test]
fn another_engines_meaning_for_our_names_is_only_a_warning() {
    let desk = Desk::new();
    desk.write(
        "map.tmx",
        map_with(
            &(object("type='start'", [0, 0], "")
                + &object("", [1, 0], "solid=granite;jump=3.5;trigger=onEnter")),
        ),
    );
    let ran = desk.replay("map.tmx", "hold right 900", &[]);
    assert!(ran.err.contains(r#"map.tmx:3: jump = "3.5" is ignored"#), "{}", ran.err);
    assert_eq!(ran.json()["hero"]["cell"], json!([2, 0]));
}

#[test]
fn number_lists_read_the_same_however_they_are_kept() {
    let desk = Desk::new();
    let read = |list: &str, name: &str| {
        desk.write("cells.txt", list).write(
            "map.toml",
            format!("chips = 'tiles.png'\nchip_size = 16\ncells = 'cells.txt{name}'"),
        );
        desk.run(&["render", "map.toml", "-o", "out.png"])
    };
    read("0,1,2\n3,4,-1\n", "").ok();
    let expected = desk.picture("out.png");
    for (list, name) in [
        ("\u{feff}0;1;2;\r\n\r\n3;4;-1;\r\n;;;\r\n", ""),
        ("\"0\"\t\"1\"\t\"2.0\"\r\"3\"\t\"4\"\t\"-1\"", ""),
        ("// [9]\nvar url = 'http://x'; let map = [[0, 1, 0x2], /* ] */ [3, 4, -1],];", ""),
        ("var MAP = [7];\nvar map = new Int8Array([\n0, 1, 2\n, 3, 4, -1]);", "#map"),
        ("const char cells[2][3] = {\n{0, 1, 2},\n{3, 4, -1}};", "#cells"),
    ] {
        read(list, name).ok();
        assert_eq!(differences(&desk.picture("out.png"), &expected, 0), 0, "{list}");
    }
    read(",1,2\n3,4,5", "").fails_with(&["cells.txt:1", "a field is empty"]);
    read("0,1,2\n3,4", "").fails_with(&["cells.txt:2", "this row has 2 cells"]);
    read("x,y\n3,4", "").fails_with(&["cells.txt:1", "\"x\" is not a whole number"]);
    read("a = [1];\nb = [2];", "").fails_with(&["several arrays (a, b)"]);
    read("0,1\n2,99", "").fails_with(&["cell 1,1 holds 99"]);
}

#[test]
fn typed_files_read_the_same_from_windows_and_in_any_letter_case() {
    let desk = Desk::new();
    let run = |spoil: fn(&str) -> String, shout: fn(&str) -> String| {
        let map = map_with(
            &(object("type='start'", [0, 0], "") + &object("", [1, 0], "say=あé;script=台本.luau")),
        );
        desk.write("地図.tmx", spoil(&map))
            .write("台本.luau", spoil("say([[a\nb]])\nset_flag('x')\n"));
        desk.write(
            "game.toml",
            spoil(&format!(
                "{} = '地図.tmx'\n{}",
                shout("start"),
                shout("movement = 'free'\n[hero]\nwalk_speed = 5\n")
            )),
        );
        desk.write("in.txt", spoil(&shout("hold right 300 # go\ndismiss\n")))
            .run(&["replay", ".", "in.txt"])
            .json()
    };
    let clean = run(str::to_owned, str::to_owned);
    assert_eq!(clean["messages"], json!(["あé", "a\nb"]));
    assert_eq!(
        run(
            |text| format!("\u{feff}\r\n{}\r\n\r\n", text.replace('\n', "\r\n")),
            str::to_uppercase
        ),
        clean
    );
    assert_eq!(run(|text| text.replace('\n', "\r"), str::to_owned), clean);
}

#[test]
fn tileds_javascript_export_is_its_json() {
    let desk = Desk::new();
    let json = std::fs::read_to_string(ours("tests/maps/features.tmj")).unwrap();
    let json = json.replace("../cases/", "");
    let code = "(function(name,data){ if(typeof onTileMapLoaded === 'undefined') { TileMaps[name] = data; }})";
    desk.write("map.json", &json).write("map.js", format!("{code}(\"a, {{b\",\r\n{json});\n"));
    assert!(desk.render("map.js", &[]) == desk.render("map.json", &[]));
    desk.write("cut.js", format!("{code}(\"a\",{}", &json[..99]));
    desk.run(&["render", "cut.js", "-o", "out.png"]).fails_with(&["cut.js", "bad JSON"]);
}

#[test]
fn a_text_object_is_drawn_in_its_box_and_its_colour_from_xml_and_json() {
    let desk = Desk::new();
    // The corners of all that is red.
    let ink = |map: &str| {
        let picture = desk.write("map", map).render("map", &[]);
        let red: Vec<_> = picture
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel[0] > 200 && pixel[3] > 99)
            .map(|(x, y, _)| [x, y])
            .collect();
        let along = |axis: usize| red.iter().map(move |at| at[axis]);
        [along(0).min(), along(1).min(), along(0).max(), along(1).max()].map(Option::unwrap)
    };
    let xml = |style: &str, text: &str| {
        let object = format!(
            "<object x='10' y='20' width='80' height='60'><text color='#ff0000' {style}>{text}</text></object>"
        );
        ink(&format!(
            "<map width='8' height='8' tilewidth='16' tileheight='16'><objectgroup>{object}</objectgroup></map>"
        ))
    };
    assert_eq!(xml("", "HH"), [11, 24, 24, 33]);
    assert_eq!(xml("halign='right' valign='bottom'", "HH"), [75, 66, 88, 75]);
    assert_eq!(xml("pixelsize='32'", "HH"), [12, 28, 39, 47]);
    assert_eq!(xml("pixelsize='8'", "HH")[2], 17);
    assert_eq!(xml("bold='1' underline='1'", "HH"), [10, 24, 26, 35]);
    assert_eq!(xml("wrap='1'", "HHHHHH HHHHHH"), xml("", "HHHHHH\nHHHHHH"));
    let object = r##"{"x": 10, "y": 20, "width": 80, "height": 60, "text": {"text": "<&", "color": "#ff0000", "italic": true}}"##;
    let json = format!(
        r#"{{"width": 8, "height": 8, "tilewidth": 16, "tileheight": 16, "layers": [{{"type": "objectgroup", "objects": [{object}]}}]}}"#
    );
    assert_eq!(ink(&json), xml("italic='1'", "&lt;&amp;"));
}

/// An Aseprite file of one frame, with a layer of one colour for each of `layers`: whether it is
/// visible, its size, and its colour.
fn aseprite(layers: &[(bool, u16, [u8; 4])]) -> Vec<u8> {
    let words =
        |words: &[u16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>();
    let sized = |body: Vec<u8>| [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat();
    let mut chunks = Vec::new();
    for &(is_visible, ..) in layers {
        chunks.extend(sized(words(&[0x2004, is_visible.into(), 0, 0, 0, 0, 0, 255, 0, 0])));
    }
    for (number, &(_, side, colour)) in (0..).zip(layers) {
        let pixels = colour.repeat(usize::from(side.min(16)).pow(2));
        chunks.extend(sized(
            [
                words(&[0x2005, number, 0, 0]),
                vec![255],
                words(&[0, 0, 0, 0]),
                vec![0],
                words(&[side, side]),
                pixels,
            ]
            .concat(),
        ));
    }
    let frame = sized([words(&[0xf1fa, 2 * layers.len() as u16, 100, 0, 0, 0]), chunks].concat());
    let mut header = words(&[0xa5e0, 1, 16, 16, 32, 1]);
    header.resize(124, 0);
    header[30..32].fill(1);
    sized([header, frame].concat())
}

#[test]
fn an_aseprite_file_is_its_visible_layers() {
    let desk = Desk::new();
    desk.write("map.toml", "chips = 'art.aseprite'\nchip_size = 16\nwidth = 1\ncells = [0]");
    let [red, green, blue] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
    let whole = aseprite(&[(true, 16, red), (true, 8, green), (false, 16, blue)]);
    let picture = desk.write("art.aseprite", &whole).render("map.toml", &[]);
    assert_eq!([picture[(7, 7)].0, picture[(8, 8)].0], [green, red]);
    for (bytes, cause) in
        [(&whole[..300], "cut off"), (&aseprite(&[(true, 65_535, red)]), "the limit is")]
    {
        desk.write("art.aseprite", bytes).run(&["check", "map.toml"]).fails_with(&[]);
        desk.replay("map.toml", "", &[]).fails_with(&["art.aseprite", cause]);
    }
}
