//! What holds of any game, over long and random runs. `tests/cases` has the examples.

use super::slots::Slots;
use super::*;
use crate::fixtures::{self, grid, play, seeded, usual};
use crate::load::Movement;
use crate::map::{Cell, GroundFlags, lone, points};
use crate::sim::world::free_movement;
use crate::sim::world::zone::{self, ActorId, Presence};
use crate::sim::{Random, TICKS_PER_SECOND, Tick, Var, loading, save};
use proptest::prelude::*;
use rand::RngExt;
use rand::SeedableRng;
use std::collections::HashMap;

/// Fails if two solid actors have one cell, or a cell is held by someone who is not on it.
fn assert_apart(player: &Player) {
    let crowd = &player.game.world.zone.crowd;
    let mut taken = HashMap::new();
    let hero = free_movement::overlapped(
        &crowd.topology(),
        crowd.position(HERO),
        player.game.world.party.motion.free.offset,
    )
    .chain([crowd.target(HERO)])
    .map(|cell| (cell, HERO));
    let npcs = crowd.npcs().flat_map(|(id, _)| [(crowd.position(id), id), (crowd.target(id), id)]);
    for (cell, id) in hero.chain(npcs).filter(|&(_, id)| crowd[id].presence == Presence::Solid) {
        assert!(
            taken.insert(cell, id).is_none_or(|other| other == id),
            "two on {cell:?} at {:?}",
            player.game.world.now
        );
    }
    for cell in points(player.game.world.zone.map.bounds)
        .map(|cell| player.game.world.zone.topology.position(cell))
    {
        assert_eq!(
            crowd.occupant(cell),
            taken.get(&cell).copied(),
            "{cell:?} at {:?}",
            player.game.world.now
        );
    }
}

fn any_input(random: &mut Random, near: Cell) -> Input {
    let key = Key::ALL[random.random_range(0..9_u32) as usize];
    match random.random_range(0..11) {
        0 => Input::Click([
            near.x + random.random_range(-12..12),
            near.y + random.random_range(-12..12),
        ]),
        1 => Input::Pick(random.random_range(0..8_u32).checked_sub(1).map(|row| row as usize)),
        2..=5 => Input::Press(key),
        _ => Input::Release(key),
    }
}

#[test]
fn a_recording_holds_what_was_said_of_walls_and_the_start() {
    let options = Options {
        walls: Some(vec!["a \"b\" #1".into()]),
        above: Some(Vec::new()),
        at: Some("1,0".into()),
        ..usual()
    };
    let (_folder, mut player) = grid(&["..."], "", &[], options.clone());
    player.start_recording();
    let mut read = usual();
    Replay::parse(&player.take_recording(), &mut read).unwrap();
    assert_eq!(
        (read.walls, read.above, read.at),
        (options.walls, Some(vec![String::new()]), options.at)
    );
}

#[test]
fn five_hundred_npcs_of_mixed_speeds_never_share_or_swap_cells() {
    let npc = |n: i32| {
        format!(
            "[[npc]]\ncell = [{}, {}]\nmove = 'wander'\nspeed = {}\nrest = '0-0.{}'\n",
            n % 50,
            n / 50 * 2,
            1 + n * 7 % 30,
            n % 4
        )
    };
    let row = ".".repeat(50);
    let npcs = (0..500).map(npc).collect::<String>();
    let (_folder, mut player) = grid(&[row.as_str(); 21], &npcs, &[], usual());
    let mut occupants = vec![ActorId(0); 50 * 21];
    for tick in 0..100_000 {
        player.tick();
        occupants.fill(HERO);
        // A step holds both its cells, so two that never hold one cell cannot swap either.
        for (id, cell) in player.game.world.zone.crowd.npcs().flat_map(|(id, actor)| {
            [(id, actor.cell), (id, player.game.world.zone.crowd.target(id).cell)]
        }) {
            assert!(player.game.world.zone.map.bounds.contains(cell));
            let other = std::mem::replace(&mut occupants[(cell.y * 50 + cell.x) as usize], id);
            assert!(other == HERO || other == id, "two on {cell:?} at tick {tick}");
        }
    }
    assert_apart(&player);
    assert!(player.game.world.zone.crowd.steps > 100_000);
}

#[test]
fn removing_or_warping_in_mid_step_frees_both_cells() {
    let more = "start = [0, 1]\n[[npc]]\ncell = [0, 0]\nname = 'a'\n[[object]]\ncell = [5, 0]\ntrigger = 'arrive'\nbackground = true\nscript = 'walk.luau'\n\
        [[object]]\ncell = [5, 1]\ntrigger = 'arrive'\nbackground = true\nscript = 'cut.luau'";
    let scripts = [
        ("walk.luau", "walk('a', 'right', 3)"),
        ("cut.luau", "wait(0.1) remove_npc('a') warp(nil, 4, 0)"),
    ];
    let (_folder, mut player) = grid(&["......"; 2], more, &scripts, usual());
    play(&mut player, "wait 50; stop");
    assert!(
        player
            .game
            .world
            .zone
            .crowd
            .occupant(player.game.world.zone.topology.position(Cell::new(1, 0)))
            .is_some()
    );
    play(&mut player, "wait 50; tap right; wait 1000");
    assert_eq!(
        points(player.game.world.zone.map.bounds)
            .filter(|&cell| player
                .game
                .world
                .zone
                .crowd
                .occupant(player.game.world.zone.topology.position(cell))
                .is_some())
            .collect::<Vec<_>>(),
        [Cell::new(4, 0)]
    );
}

#[test]
fn a_wanderer_rests_one_to_three_seconds_after_each_step() {
    let row = ".".repeat(60);
    let (_folder, mut player) = grid(
        &[row.as_str(); 60],
        "start = [0, 0]\n[[npc]]\ncell = [30, 30]\nmove = 'wander'",
        &[],
        usual(),
    );
    let mut starts = Vec::new();
    for _ in 0..30_000 {
        player.tick();
        starts.extend(
            Some(player.game.world.zone.crowd[ActorId(1)].start)
                .filter(|&start| start == player.game.world.now),
        );
    }
    let rests: Vec<u32> = starts.windows(2).map(|pair| (pair[1] - pair[0]).0 - 30).collect();
    assert!(rests.iter().all(|rest| (120..=360).contains(rest)), "{rests:?}");
    assert!(rests.iter().any(|&rest| rest < 140) && rests.iter().any(|&rest| rest > 340));
}

#[test]
fn a_hundred_followers_of_an_unreachable_hero_search_a_bounded_amount() {
    let mut rows = vec![format!(".#{}", ".".repeat(198)), format!("##{}", ".".repeat(198))];
    let open = ".".repeat(200);
    rows.resize(200, open);
    let npcs: String = (0..100)
        .map(|n| {
            format!("[[npc]]\ncell = [{}, {}]\nmove = 'follow'\n", 5 + n % 10 * 3, 5 + n / 10 * 3)
        })
        .collect();
    let (_folder, mut player) = grid(
        &rows.iter().map(String::as_str).collect::<Vec<_>>(),
        &format!("start = [0, 0]\n{npcs}"),
        &[],
        usual(),
    );
    let tried: Vec<u32> = (1..3000)
        .map(|tick| {
            zone::Ai::new(&mut player.game.world.zone, Tick(tick), &mut player.game.world.random)
                .tick()
        })
        .collect();
    assert!(tried.iter().all(|&cells| cells <= 6000) && tried.iter().any(|&cells| cells > 4000));
    assert!(
        player.game.world.zone.crowd.npcs().all(|(_, actor)| actor.cell.x + actor.cell.y < 30),
        "every follower has had its turn"
    );
}

#[test]
fn no_npc_starves_however_many_search_for_a_way() {
    let (folder, _) = grid(&["."], "", &[], usual());
    // Each lane is a patrol's. A wall across them all makes every search fail, at its full cost.
    let lane = |x: i32| {
        let patrol = format!(
            "<object type='npc' x='{}' y='40'><polyline points='0,0 0,1120'/></object>",
            x * 16 + 8
        );
        let wall = format!("<object type='collision' x='{}' y='744'/>", x * 16 + 8);
        patrol + &wall
    };
    let lanes: String = (0..600).map(lane).collect();
    let map = format!(
        "<map width='600' height='80' tilewidth='16' tileheight='16'><objectgroup><object type='start'/>{lanes}</objectgroup></map>"
    );
    std::fs::write(folder.path().join("a.tmx"), map).unwrap();
    let source = Source::Folder(folder.path().into());
    let mut player = Player::new(source, GamePath::new("a.tmx"), usual()).unwrap();
    play(&mut player, "wait 10000");
    let rows: Vec<i32> =
        player.game.world.zone.crowd.npcs().map(|(_, actor)| actor.cell.y).collect();
    let least = rows.iter().min().unwrap();
    let most = rows.iter().max().unwrap();
    assert!(*least > 4 && most - least <= 1, "{rows:?}");

    let save = player.save().unwrap();
    play(&mut player, "wait 1000");
    let hash = player.hash();
    player.load(save).unwrap();
    play(&mut player, "wait 1000");
    assert_eq!(player.hash(), hash);
}

#[test]
fn two_hundred_long_patrols_all_keep_their_speed() {
    let (folder, _) = grid(&["."], "", &[], usual());
    let patrols: String = (0..200)
        .map(|x| {
            format!(
                "<object type='npc' x='{}' y='40'><polyline points='0,0 0,1120'/></object>",
                x * 16 + 8
            )
        })
        .collect();
    let map = format!(
        "<map width='200' height='80' tilewidth='16' tileheight='16'><objectgroup><object type='start'/>{patrols}</objectgroup></map>"
    );
    std::fs::write(folder.path().join("a.tmx"), map).unwrap();
    let mut player =
        Player::new(Source::Folder(folder.path().into()), GamePath::new("a.tmx"), usual()).unwrap();
    play(&mut player, "wait 10000");
    assert!(player.game.world.zone.crowd.npcs().all(|(_, actor)| actor.cell.y == 41));
}

#[test]
fn an_hour_of_random_input_on_the_demo_neither_sticks_nor_grows() {
    let walkthrough = include_str!("../../tests/demo/walkthrough.txt");
    // Ten minutes on each of six maps, in each way of moving by turns.
    for (round, lines) in [0, 7, 9, 18, 29, 41].into_iter().enumerate() {
        let mut player =
            Player::new(Source::BuiltIn(&DEMO), GamePath::new("game.toml"), usual()).unwrap();
        play(&mut player, &walkthrough.lines().take(lines).collect::<Vec<_>>().join("\n"));
        player.game.world.party.movement =
            if round % 2 == 0 { Movement::Grid } else { Movement::Free };
        let random = &mut Random::seed_from_u64(round as u64);
        let mut last_free = 0;
        for tick in 0..600 * TICKS_PER_SECOND {
            if random.random_ratio(1, 6) {
                player.input(any_input(random, player.game.world.zone.crowd[HERO].cell));
            }
            player.tick();
            player.take_effects();
            if player.game.ui.menu.is_some() || !player.game.holds_hero() {
                last_free = tick;
            }
            assert!(
                tick - last_free < 120 * TICKS_PER_SECOND,
                "stuck on {} in round {round}",
                player.game.world.zone.path
            );
            if tick % 1000 == 0 {
                assert_apart(&player);
                assert!(
                    player.game.snapshot().to_text().len() < 20_000
                        && player.game.tasks.saved_scripts().len() < 4
                        && player.game.tasks.queued_count() < 4
                );
            }
        }
        assert_eq!(player.take_warnings(), [""; 0]);
    }
}

#[test]
fn a_reload_keeps_the_hero_and_flags_and_a_broken_one_changes_nothing() {
    let more = "start = [0, 0]\n[[object]]\ncell = [1, 0]\nscript = 'a.luau'";
    let (folder, mut player) = grid(&["...."], more, &[("a.luau", "set_flag('old')")], usual());
    play(&mut player, "hold right 500");
    let hash = player.hash();
    let script = folder.path().join("a.luau");
    let map = folder.path().join("map.toml");

    std::fs::write(&script, "\nset_flag(").unwrap();
    assert!(player.reload().unwrap_err().to_string().contains("a.luau:2: syntax error"));
    std::fs::write(&script, "set_flag('new')").unwrap();
    let kept = std::fs::read_to_string(&map).unwrap();
    std::fs::remove_file(&map).unwrap();
    assert!(player.reload().unwrap_err().to_string().ends_with("map.toml: no such file"));
    assert_eq!(player.hash(), hash);

    std::fs::write(&map, kept + "\n[[npc]]\ncell = [3, 0]").unwrap();
    player.reload().unwrap();
    assert_eq!(
        (player.game.world.zone.crowd[HERO].cell, player.game.world.zone.crowd.npcs().count()),
        (Cell::new(2, 0), 1)
    );
    play(&mut player, "tap left");
    assert_eq!(player.game.world.story.flags.iter().collect::<Vec<_>>(), ["new", "old"]);
}

/// An object of a plain grid that runs `script` in the background from the hero's arrival.
fn on_arrival(script: &str) -> String {
    format!(
        "[[object]]\ncell = [0, 0]\ntrigger = 'arrive'\nbackground = true\nscript = '{script}'\n"
    )
}

#[test]
fn a_task_that_ends_in_any_way_undoes_its_fade_its_pan_and_its_hiding() {
    let other = "chips = 'tiles.png'\nchip_size = 16\nwidth = 1\ncells = [0]";
    let more =
        format!("start = [0, 0]\n{}[[object]]\ncell = [1, 0]\nto = 'b.toml'", on_arrival("a.luau"));
    type Ending = fn(&mut Player);
    let endings: [(&str, Ending); 6] = [
        ("", |_| {}),
        ("error('oops')", |_| {}),
        ("while true do end", |_| {}),
        ("wait(99)", |player| play(player, "tap right")),
        ("wait(99)", |player| player.reload().unwrap()),
        ("wait(99)", |player| player.load(player.save().unwrap()).unwrap()),
    ];
    for (last, end) in endings {
        let script = format!(
            "if flag('ran') then return end set_flag('ran') hide('hero') fade_out(0) camera(2, 0, 0) wait(0.1) {last}"
        );
        let (_folder, mut player) =
            grid(&["..."], &more, &[("a.luau", &script), ("b.toml", other)], usual());
        let looks = |player: &Player| {
            let direction = &player.game.ui.screen;
            let at = player.game.moment(0.0);
            (
                direction.darkness(at),
                direction.focus(&player.game.world, at).x / 16.0 - f64::from(player.hero_cell()[0]),
                direction.hides_hero(),
            )
        };
        play(&mut player, "wait 50");
        assert_eq!(looks(&player), (1.0, 2.0, true));
        end(&mut player);
        play(&mut player, "wait 1000");
        assert_eq!(looks(&player), (0.0, 0.0, false), "{last}");
    }
}

#[test]
fn a_task_undoes_only_its_own_fade() {
    let more = on_arrival("a.luau") + &on_arrival("b.luau");
    let scripts =
        [("a.luau", "fade_out(0) fade_in(0) wait(1)"), ("b.luau", "wait(0.5) fade_out(0) wait(9)")];
    let (_folder, mut player) = grid(&["..."], &more, &scripts, usual());
    play(&mut player, "wait 2000");
    assert_eq!(player.game.ui.screen.darkness(player.game.moment(0.0)), 1.0);
}

#[test]
fn things_of_one_name_each_run_their_script_and_none_runs_it_twice() {
    let torch = on_arrival("a.luau") + "name = 'torch'\n";
    let plate = "[[object]]\ncell = [1, 0]\nbackground = true\nscript = 'a.luau'";
    let more = format!("start = [0, 0]\n{}{plate}", torch.repeat(3));
    let script = "set_var('lit', (var('lit') or 0) + 1) wait(9)";
    let (_folder, mut player) = grid(&["..."], &more, &[("a.luau", script)], usual());
    play(&mut player, "tap right;tap left;tap right;wait 100");
    assert_eq!(player.game.world.story.vars["lit"], Var::Number(4.0));
}

#[test]
fn a_once_script_does_each_thing_once_wherever_it_is_saved_or_reloaded() {
    let more = on_arrival("a.luau") + "once = true";
    let script = "local roll = math.random(1e6) set_var('first', roll)\n\
        for n = 1, 3 do wait(0.2) set_var('gold', (var('gold') or 0) + n) end\n\
        wait(0.2) set_var('last', roll)";
    for millis in (0..900).step_by(70) {
        let (_folder, mut player) = grid(&["..."], &more, &[("a.luau", script)], usual());
        play(&mut player, &format!("wait {millis}"));
        let save = Save::parse(&player.save().unwrap().to_text()).unwrap();
        player.load(save.clone()).unwrap();
        assert_eq!(player.hash(), save.hash());
        play(&mut player, "wait 50");
        player.reload().unwrap();
        play(&mut player, &format!("wait {}", 850 - millis));
        let vars = &player.game.world.story.vars;
        assert_eq!((&vars["gold"], &vars["last"]), (&Var::Number(6.0), &vars["first"]), "{millis}");
    }
}

#[test]
fn a_once_script_that_cannot_be_taken_up_says_so_and_repeats_nothing() {
    let more = on_arrival("a.luau") + "once = true";
    let count = "set_var('n', (var('n') or 0) + 1)";
    for (script, edited, warning) in [
        (format!("{count} while true do wait() end"), None, None),
        (format!("for _ = 1, 9000 do wait() end {count} wait(99)"), None, Some("how far")),
        (format!("{count} wait(999)"), Some(format!("wait() {count}")), Some("has changed")),
    ] {
        let (folder, mut player) = grid(&["..."], &more, &[("a.luau", &script)], usual());
        play(&mut player, "wait 90000");
        std::fs::write(folder.path().join("a.luau"), edited.unwrap_or(script)).unwrap();
        player.reload().unwrap();
        play(&mut player, "wait 90000");
        assert_eq!(
            (&player.game.world.story.vars["n"], player.game.tasks.saved_scripts().len()),
            (&Var::Number(1.0), usize::from(warning.is_none()))
        );
        let said: String = player.take_warnings().concat();
        assert!(warning.map_or(said.is_empty(), |words| said.contains(words)), "{said}");
    }
}

#[test]
fn a_slot_that_cannot_be_read_or_written_loses_nothing() {
    let root = tempfile::TempDir::new().unwrap();
    let save = fixtures::starter(usual()).game.snapshot();
    let file = root.path().join("slot-1.json");
    let newer = r#"{"format":"chipwalk save","version":3}"#;
    std::fs::write(&file, newer).unwrap();
    assert!(
        Slots::Folder(root.path().into(), Default::default())
            .write(0, save.clone(), "")
            .unwrap_err()
            .message
            .contains("newer chipwalk")
    );
    assert!(
        Slots::Folder(file.join("folder"), Default::default()).write(0, save.clone(), "").is_err()
    );
    assert_eq!(std::fs::read_to_string(file).unwrap(), newer);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_recording_reproduces_its_run(seed: u64, free: bool) {
        let movement = Some(if free { Movement::Free } else { Movement::Grid });
    let mut player = fixtures::starter(Options { seed, wanderers: 30, movement, ..usual() });
    let random = &mut Random::seed_from_u64(seed);
        player.start_recording();
        for _ in 0..3000 {
            while random.random_ratio(1, 8) {
                let input = any_input(random, player.game.world.zone.crowd[HERO].cell);
                player.input(input);
            }
            player.tick();
            prop_assert!(!player.game.world.zone.terrain.at_cell(player.game.world.zone.crowd[HERO].cell).has(GroundFlags::WALL));
        }
        assert_apart(&player);
        let recording = player.stop_recording();
        let mut options = usual();
        let mut replay = Replay::parse(&recording, &mut options).unwrap();
        let mut again = fixtures::starter(options);
        while replay.tick(&mut again).unwrap() {}
        prop_assert_eq!(again.hash(), player.hash());
    }

    #[test]
    fn a_loaded_game_goes_on_as_the_saved_one_does(seed: u64, millis in 0..4000, free: bool) {
        let movement = Some(if free { Movement::Free } else { Movement::Grid });
        let mut player = fixtures::starter(Options { seed, wanderers: 40, movement, ..usual() });
        play(&mut player, &format!("hold left {millis}"));
        let save = Save::parse(&player.save().unwrap().to_text()).unwrap();
        let mut loaded = fixtures::starter(Options { save: Some(save), movement, ..usual() });
        for input in ["", "hold right 2000; wait 5000"] {
            play(&mut player, input);
            play(&mut loaded, input);
            prop_assert_eq!(loaded.game.snapshot().to_text(), player.game.snapshot().to_text());
        }
    }

    #[test]
    fn the_ground_after_edits_is_the_ground_afresh(seed: u64) {
    let mut player = fixtures::starter(usual());
    let random = &mut Random::seed_from_u64(seed);
        let zone = &mut player.game.world.zone;
        let layer = zone.find_tile_layer("Things", &Default::default()).unwrap();
        let tileset = zone.palette.number_of("outdoors", &Default::default()).unwrap();
        for _ in 0..40 {
            let cell = Cell::new(random.random_range(0..30), random.random_range(0..20));
            let chip = random.random::<bool>().then(|| save::TileRef { tileset, id: random.random_range(0..400) });
            prop_assert!(loading::set_tile(zone, layer, cell, chip, &player.game.world.story, &mut player.assets).unwrap());
        }
        let fresh = zone::Terrain::new(&zone.map);
        prop_assert!(points(zone.map.bounds.union(&lone(Cell::new(-1, -1)))).all(|cell| zone.terrain.at_cell(cell) == fresh.at_cell(cell)));
    }
}
