//! The library, as another program uses it.

use crate::support::*;
use chipwalk::*;
use std::time::Duration;

fn start() -> String {
    object("id='1' type='start'", [0, 0], "")
}

fn open(desk: &Desk, options: Options) -> Player {
    let saves = Saves::Folder(desk.path("saves"));
    Player::open_with(desk.path("a.tmx"), Options { saves, ..options }).unwrap()
}

/// Taps each key, and lets half a second pass after it.
fn tap(player: &mut Player, keys: &[Key]) {
    for &key in keys {
        player.press(key);
        player.release(key);
        player.advance(Duration::from_millis(500));
    }
}

#[test]
fn what_the_menu_saves_another_player_loads() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&start()));
    tap(
        &mut open(&desk, Options::default()),
        &[Key::Right, Key::Cancel, Key::Down, Key::Confirm, Key::Confirm],
    );
    let mut second = open(&desk, Options::default());
    tap(&mut second, &[Key::Cancel, Key::Down, Key::Down, Key::Confirm, Key::Confirm]);
    assert_eq!((second.state(), second.hero_cell()), (State::Playing, [1, 0]));
    tap(&mut second, &[Key::Cancel, Key::Up, Key::Confirm]);
    assert_eq!(second.take_effects(), [Effect::Quit]);
}

#[test]
fn a_host_sets_the_story_and_the_map_answers_and_a_save_holds_it() {
    let desk = Desk::new();
    desk.write(
        "a.tmx",
        map_with(&(start() + &object("id='2' type='npc' name='Ann'", [2, 1], "if=met"))),
    );
    let mut player = open(&desk, Options::default());
    assert_eq!(player.npcs().count(), 0);
    player.set_flag("met", true).unwrap();
    let npcs: Vec<_> = player.npcs().map(|npc| (npc.name.to_string(), npc.cell)).collect();
    assert_eq!(npcs, [("Ann".to_owned(), [2, 1])]);
    player.give("gem", 3).unwrap();
    assert_eq!([4, 1].map(|count| player.take("gem", count)), [false, true]);
    player.set_var("hp", Some(Var::Number(7.0))).unwrap();
    assert!(player.set_var("hp", Some(Var::Number(f64::NAN))).is_err());
    assert_eq!(player.unsaved(), Unsaved::Progress);

    player.save().unwrap().write(desk.path("a.json")).unwrap();
    let hash = player.hash();
    player.restart().unwrap();
    assert_eq!((player.flag("met"), player.var("hp")), (false, None));
    player.load(Save::read(desk.path("a.json")).unwrap()).unwrap();
    assert_eq!(
        (player.hash(), player.count("gem"), player.var("hp")),
        (hash, 2, Some(&Var::Number(7.0)))
    );
}

#[test]
fn a_host_warps_the_hero_and_hears_its_sounds() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&start()))
        .write(
            "b.tmx",
            map_with(&object("id='1' name='well'", [2, 1], "trigger=arrive;sound=a.flac")),
        )
        .write("a.flac", std::fs::read(ours("tests/sounds/tone.flac")).unwrap());
    let mut player = open(&desk, Options::default());
    assert!(
        player.warp(Some("c.tmx"), Destination::Start).unwrap_err().to_string().contains("c.tmx")
    );
    assert!(player.warp(None, Destination::Cell([9, 9])).is_err());
    player.warp(Some("b.tmx"), Destination::Object("well")).unwrap();
    assert!(player.warp(None, Destination::Start).is_err(), "one warp is under way");
    player.advance(Duration::from_millis(400));
    assert_eq!((player.map(), player.hero_cell()), ("b.tmx", [2, 1]));
    assert_eq!(player.take_messages(), [""; 0]);
    assert_eq!(player.take_effects(), [Effect::Sound("a.flac".into())]);
    assert!(player.open_sound("a.flac").unwrap().length > 0);
}

#[test]
fn a_point_of_the_frame_is_a_cell() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&start()));
    let player = open(&desk, Options::default());
    let mut painter = Painter::with_gpu(gpu::Gpu::headless(true).unwrap()).unwrap();
    assert_eq!(painter.cell_at(&player, [0.0, 0.0]), None);
    painter.set_zoom(Some(2.0));
    // The map is 96 by 64 screen pixels, in the middle.
    painter.compose(&player, [200, 100]);
    let cells =
        [[52.0, 18.0], [51.5, 18.0], [147.5, 81.5]].map(|point| painter.cell_at(&player, point));
    assert_eq!(cells, [[0, 0], [-1, 0], [2, 1]].map(Some));
    assert_eq!(painter.click(&player, [90.0, 20.0]), Some(Input::Click([1, 0])));
}

#[test]
fn custom_properties_are_read_from_maps_layers_objects_pages_and_templates() {
    let desk = Desk::new();
    let list = |name: &str, value: &str| {
        format!("<properties><property name='{name}' value='{value}'/></properties>")
    };
    let objects = [
        start(),
        object("id='2' type='npc' name='Rat'", [2, 1], "HP=3"),
        object("id='3' type='npc' name='Rat'", [2, 1], "if=angry;hp=9"),
        object("id='4' template='t.tx'", [1, 0], "ground=ice"),
    ];
    let map = map_with(&objects.concat())
        .replace("<data", &(list("ground", "grass") + "<data"))
        .replace("<layer", &(list("weather", "rain") + "<layer"));
    desk.write("a.tmx", map)
        .write("t.tx", format!("<template><object>{}</object></template>", list("gold", "5")));
    let mut player = open(&desk, Options::default());
    assert_eq!([player.map_property("Weather"), player.map_property("hp")], [Some("rain"), None]);
    assert_eq!(
        [player.object_property("rat", "hp"), player.object_property("#4", "gold")],
        [Some("3"), Some("5")]
    );
    let grounds = [[0, 0], [1, 0], [7, 0]].map(|cell| player.cell_property(cell, "ground"));
    assert_eq!(grounds, [Some("grass"), Some("ice"), None]);
    player.set_flag("angry", true).unwrap();
    assert_eq!(player.object_property("rat", "hp"), Some("9"));
}

fn next_call(player: &mut Player) -> ScriptCall {
    player.advance(Duration::from_millis(500));
    match &player.take_effects()[..] {
        [Effect::Call(call)] => call.clone(),
        other => panic!("{other:?} {:?}", player.take_warnings()),
    }
}

#[test]
fn a_script_waits_for_the_answer_to_a_call_of_the_hosts() {
    let desk = Desk::new();
    desk.write("a.tmx", map_with(&(start() + &object("id='2'", [1, 0], "script=a.luau"))))
        .write("a.luau", "set_var('got', roll('d', nil, 6)) set_var('ok', (pcall(roll, print)))");
    let with = |name: &str| Options { script_calls: vec![name.into()], ..Options::default() };
    for name in ["say", "", "a b", "end", "1st"] {
        assert!(Player::open_with(desk.path("a.tmx"), with(name)).is_err(), "{name}");
    }
    let mut player = open(&desk, with("roll"));
    let save = player.save().unwrap();
    tap(&mut player, &[Key::Right]);
    let first = next_call(&mut player);
    assert_eq!(first.arguments, [Some(Var::Text("d".into())), None, Some(Var::Number(6.0))]);
    tap(&mut player, &[Key::Right]);
    assert_eq!(player.hero_cell(), [1, 0], "the cutscene holds the hero");

    assert!(player.is_awaited(first.id));

    // The call of the first of these is never taken, and ends with its script.
    for _ in 0..2 {
        player.load(save.clone()).unwrap();
        tap(&mut player, &[Key::Right]);
    }
    assert!(!player.is_awaited(first.id));
    let second = next_call(&mut player);
    for (call, number) in [(first, 1.0), (second, 2.0)] {
        player.answer(call.id, Some(Var::Number(number))).unwrap();
        player.tick();
    }
    assert_eq!(
        [player.var("got"), player.var("ok")],
        [Some(&Var::Number(2.0)), Some(&Var::Bool(false))]
    );

    desk.write("game.toml", "id = 'a'\nstart = 'a.tmx'\nhost_calls = ['roll']");
    assert!(desk.run(&["check", "."]).out.contains("0 warnings"));
}

#[test]
fn without_the_built_in_windows_the_host_shows_messages_and_endings() {
    let desk = Desk::new();
    let objects = start()
        + &object("id='2'", [1, 0], "script=a.luau")
        + &object("id='3'", [2, 0], "pit=true");
    desk.write("a.tmx", map_with(&objects)).write(
        "a.luau",
        "say(string.rep('long ', 200)) set_var('n', choose('Which?', {'A', 'B'}, {speaker = 'Ann'}))",
    );
    let mut player = open(&desk, Options { built_in_windows: false, ..Options::default() });
    let mut painter = Painter::with_gpu(gpu::Gpu::headless(true).unwrap()).unwrap();
    tap(&mut player, &[Key::Cancel, Key::Right, Key::Confirm]);
    let message = player.message().unwrap();
    assert_eq!((message.text, message.speaker, message.choices.len()), ("Which?", Some("Ann"), 2));
    painter.compose(&player, [640, 360]);
    assert!(!painter.shows_list());

    player.input(Input::Pick(Some(1)));
    player.tick();
    assert_eq!(player.var("n"), Some(&Var::Number(2.0)));
    tap(&mut player, &[Key::Right, Key::Confirm]);
    assert_eq!((player.state(), player.has_won()), (State::GameOver, false));
    player.input(Input::Close);
    assert_eq!(player.take_effects().last(), Some(&Effect::Quit));
    player.retry();
    assert_eq!((player.state(), player.hero_cell()), (State::Playing, [0, 0]));
}

#[test]
fn a_warp_in_mid_step_is_not_lost_to_what_the_step_ends_on() {
    for ahead in ["pit=true", "at=0,1", "say=Halt"] {
        let desk = Desk::new();
        desk.write("a.tmx", map_with(&(start() + &object("id='2'", [1, 0], ahead))));
        let mut player = open(&desk, Options::default());
        player.press(Key::Right);
        player.release(Key::Right);
        player.advance(Duration::from_millis(200));
        let here = player.map_path().to_owned();
        player.warp(Some(&here), Destination::Cell([2, 1])).unwrap();
        player.advance(Duration::from_secs(1));
        assert_eq!((player.state(), player.hero_cell()), (State::Playing, [2, 1]), "{ahead}");
    }
}
