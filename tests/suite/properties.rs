//! Every kind of property that Tiled writes, wherever it can stand, works or gets a warning.

use crate::support::*;
use serde_json::{Value, json};

/// A map with the hero at 0,0, an object with these properties at 1,0, and object 7 at 2,1.
fn xml(properties: &str) -> String {
    let own = format!(r#"<object x="24" y="8"><properties>{properties}</properties></object>"#);
    map_with(&(object("type='start'", [0, 0], "") + &own + &object("id='7'", [2, 1], "")))
}

fn json_map(properties: Value) -> String {
    let objects = json!([
        {"type": "start", "x": 8, "y": 8},
        {"x": 24, "y": 8, "properties": properties},
        {"id": 7, "x": 40, "y": 24},
    ]);
    let layers = json!([{"type": "objectgroup", "objects": objects}]);
    json!({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": layers})
        .to_string()
}

/// The same list properties in both formats.
fn lists(properties: &[(&str, &[&str])]) -> [String; 2] {
    let in_xml = properties.iter().map(|(name, items)| {
        let items: String = items.iter().map(|item| format!("\n<item value='{item}'/>")).collect();
        format!("<property name='{name}' type='list'>{items}\n</property>")
    });
    let in_json = properties.iter().map(|(name, items)| {
        let items: Value =
            items.iter().map(|item| json!({"type": "string", "value": item})).collect();
        json!({"name": name, "type": "list", "value": items})
    });
    [xml(&in_xml.collect::<String>()), json_map(in_json.collect())]
}

fn step_on(desk: &Desk, map: &str) -> Ran {
    desk.write("a.tmx", map).replay("a.tmx", "tap right;dismiss;wait 500", &[])
}

#[test]
fn a_list_works_as_a_list() {
    let desk = Desk::new();
    let all: [(&str, &[&str]); 5] = [
        ("if", &["!a", "!b"]),
        ("say", &["One, two", "Three"]),
        ("item", &["gem", "key"]),
        ("set", &["a", "b"]),
        ("at", &["2", "1"]),
    ];
    for map in lists(&all) {
        let end = step_on(&desk, &map).json();
        assert_eq!(end["messages"], json!(["One, two", "Three", "Found: gem", "Found: key"]));
        assert_eq!((&end["flags"], &end["hero"]["cell"]), (&json!(["a", "b"]), &json!([2, 1])));
    }
    for map in lists(&[("if", &["!a", "key"]), ("item", &["crown"])]) {
        assert_eq!(step_on(&desk, &map).json()["items"], json!([]));
    }
    for map in lists(&[("script", &["a.luau", "b.luau"]), ("say", &[])]) {
        let ran = step_on(&desk, &map);
        assert!(ran.err.contains("one value, and not a list"), "{}", ran.err);
        assert_eq!(ran.json()["messages"], json!([]));
    }
}

#[test]
fn a_lock_asks_for_all_that_it_lists() {
    let desk = Desk::new();
    for (given, opens) in
        [("'coin', 'key'", false), ("'coin', 'coin'", false), ("'coin', 'key', 'coin'", true)]
    {
        let head = "chips = 'tiles.png'\nchip_size = 16\nwidth = 2\ncells = [0, 0]\nstart = [0, 0]";
        let gift = format!("[[object]]\ncell = [0, 0]\ntrigger = 'arrive'\nitem = [{given}]");
        let gate = "[[object]]\ncell = [1, 0]\nneeds = ['key']\ntakes = ['coin', 'coin']";
        desk.write("a.toml", format!("{head}\n{gift}\n{gate}"));
        let end = desk.replay("a.toml", "dismiss;tap right", &[]).json();
        assert_eq!(
            end["items"] == json!(["key"]) && end["hero"]["cell"] == json!([1, 0]),
            opens,
            "{given}"
        );
    }
}

#[test]
fn the_members_of_a_class_value_count_and_so_do_its_defaults() {
    let desk = Desk::new();
    let door = json!([
        {"name": "say", "type": "list", "value": [{"type": "string", "value": "Creak"}]},
        {"name": "set", "type": "string", "value": "by_default"},
        {"name": "loot", "type": "class", "propertyType": "Loot", "value": {"item": "gem"}},
    ]);
    let loot = json!([{"name": "inner", "type": "class", "propertyType": "Door", "value": {}}]);
    let types = json!([{"name": "Door", "members": door}, {"name": "Loot", "members": loot}]);
    desk.write("a.tiled-project", json!({"propertyTypes": types}).to_string());
    let members =
        "<property name='set' value='opened'/><property name='at' type='object' value='7'/>";
    for map in [
        xml(&format!(
            "<property name='door' type='class' propertytype='Door'><properties>{members}</properties></property>"
        )),
        json_map(
            json!([{"name": "door", "type": "class", "propertytype": "Door", "value": {"set": "opened", "at": 7}}]),
        ),
    ] {
        let end = step_on(&desk, &map).json();
        assert_eq!(end["messages"], json!(["Creak", "Found: gem"]));
        assert_eq!((&end["flags"], &end["hero"]["cell"]), (&json!(["opened"]), &json!([2, 1])));
    }
}

#[test]
fn at_takes_an_object_reference_on_its_own_map() {
    let desk = Desk::new();
    let at = |id: u32| format!("<property name='at' type='object' value='{id}'/>");
    assert_eq!(step_on(&desk, &xml(&at(7))).json()["hero"]["cell"], json!([2, 1]));
    assert_eq!(step_on(&desk, &xml(&at(0))).ok().err, "");
    assert!(step_on(&desk, &xml(&at(8))).err.contains("no object with the id 8"));
    desk.write("b.tmx", xml(""));
    let elsewhere = at(7) + "<property name='to' value='b.tmx'/>";
    assert!(step_on(&desk, &xml(&elsewhere)).err.contains("`to` names another"));
}

fn with_properties(properties: &str) -> String {
    let pairs = properties.split(';').filter_map(|pair| pair.split_once('='));
    let list: String =
        pairs.map(|(name, value)| format!("<property name='{name}' value='{value}'/>")).collect();
    format!("<properties>{list}</properties>")
}

#[test]
fn a_layer_can_be_solid_and_can_come_and_go() {
    let desk = Desk::new();
    let layers = [
        format!(
            "<layer>{}<data encoding='csv'>0,0,3,0,0,0</data></layer>",
            with_properties("solid=true;if=!open")
        ),
        format!(
            "<group>{}<layer><data encoding='csv'>0,0,3,0,0,0</data></layer></group>",
            with_properties("solid=true;if=!open")
        ),
        format!(
            "<objectgroup>{}<object gid='3' x='32' y='16'/></objectgroup>",
            with_properties("solid=true;if=!open")
        ),
    ];
    let objects = object("type='start'", [1, 0], "") + &object("", [0, 0], "set=open");
    let shot = ["--screenshot", "out.png", "--size", "48x32", "--zoom", "1"];
    for layer in layers {
        desk.write("a.tmx", map_with(&objects).replace("</map>", &format!("{layer}</map>")));
        assert_eq!(desk.replay("a.tmx", "tap right", &shot).json()["hero"]["cell"], json!([1, 0]));
        let closed = desk.picture("out.png");
        desk.replay("a.tmx", "tap left", &shot).ok();
        assert_ne!(closed[(40, 8)], desk.picture("out.png")[(40, 8)], "{layer}");
        let end = desk.replay("a.tmx", "tap left;tap right;tap right", &[]).json();
        assert_eq!(end["hero"]["cell"], json!([2, 0]), "{layer}");
    }
}

#[test]
fn a_property_where_it_means_nothing_gets_a_warning() {
    let desk = Desk::new();
    let map =
        map_with(&(object("", [1, 0], "sprite=a.png") + &object("type='npc'", [2, 0], "pit=true")))
            .replace("<tileset", &(with_properties("script=a.luau;musci=a.ogg") + "<tileset"))
            .replace(
                "<data",
                &(with_properties("say=Hello;abve=true;once=false;if=nihgt") + "<data"),
            );
    desk.write("a.tmx", map).edit(
        "tiles.tsx",
        "<image",
        &(with_properties("solid=true") + "<image"),
    );
    let in_play =
        ["script is ignored: it means nothing on a map", "say is ignored", "nothing on a tileset"];
    let in_check = [
        "\"music\"?",
        "\"above\"?",
        "sprite is ignored",
        "nothing on an NPC",
        "\"nihgt\" is needed",
    ];
    let (played, checked) =
        (desk.replay("a.tmx", "", &[]).ok().err, desk.run(&["check", "a.tmx"]).ok().out);
    assert!(
        played.lines().count() == 3 && in_play.iter().all(|words| played.contains(words)),
        "{played}"
    );
    assert!(in_play.iter().chain(&in_check).all(|words| checked.contains(words)), "{checked}");
}

#[test]
fn a_group_does_not_pass_its_blend_mode_on() {
    let desk = Desk::new();
    let render = |group: &str, layer: &str| {
        let water = format!(
            "<group {group}><layer {layer}><data encoding='csv'>3,3,3,3,3,3</data></layer></group></map>"
        );
        desk.write("a.tmx", map_with("").replace("</map>", &water)).render("a.tmx", &[])
    };
    assert_eq!(render("mode='multiply'", ""), render("", ""));
    assert_ne!(render("", "mode='multiply'"), render("", ""));
}

#[test]
fn a_sheet_whose_name_starts_with_a_dollar_is_one_character() {
    let desk = Desk::new();
    // Frames three cells wide and one tall, which no guess would find. Only the one that stands is red.
    let colour = |x: u32, y: u32| {
        if (x / 48, y / 16) == (1, 0) { [255, 0, 0, 255] } else { [0, 0, 255, 255] }
    };
    let sheet = image::RgbaImage::from_fn(144, 64, |x, y| colour(x, y).into());
    for name in ["$dragon.png", "!$gate.png"] {
        sheet.save(desk.path(name)).unwrap();
        desk.write(
            "a.tmx",
            map_with(
                &(object("type='start'", [0, 0], "")
                    + &object("type='npc'", [1, 1], &format!("sprite={name}"))),
            ),
        );
        desk.replay("a.tmx", "", &["--screenshot", "out.png", "--size", "48x32", "--zoom", "1"])
            .ok();
        let red =
            desk.picture("out.png").pixels().filter(|pixel| pixel.0 == [255, 0, 0, 255]).count();
        assert_eq!(red, 48 * 16, "{name}");
    }
}

#[test]
fn a_chip_that_a_script_sets_on_a_plain_grid_has_its_properties() {
    let desk = Desk::new();
    desk.write("a.luau", "set_tile('cells', 1, 0, 'chips', 1)");
    for (legend, is_solid) in [
        ("cells = [0, 0, 0]\n[cell.1]\nsolid = true", true),
        ("cells = [1, 1, 1]\nfirst = 1\n[cell.2]\nsolid = true", true),
        ("cells = [0, 0, 0]\n[cell.7]\nchip = 1\nsolid = true", true),
        ("cells = [0, 0, 0]\nattributes = [0, 5]\n[attribute.5]\nsolid = true", true),
        ("cells = [1, 0, 7]\n[cell.7]\nchip = 1\nsolid = true", false),
    ] {
        let script = "[[object]]\ncell = [0, 0]\ntrigger = 'arrive'\nscript = 'a.luau'";
        desk.write(
            "a.toml",
            format!(
                "chips = 'tiles.png'\nchip_size = 16\nwidth = 3\nstart = [0, 0]\n{legend}\n{script}"
            ),
        );
        let end = desk.replay("a.toml", "tap right", &[]).json();
        assert_eq!(end["hero"]["cell"] == json!([0, 0]), is_solid, "{legend}");
    }
}
