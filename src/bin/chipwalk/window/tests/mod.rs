//! The window's decisions, on a simulated clock. `tests/suite/window.rs` drives a real one.

#[cfg(feature = "sound")]
mod sound;

use super::bindings::{Bindings, Button, Control, HeldControls};
use super::pacing::{FrameOutcome, Pacer, Remedy, Schedule, present_mode};
use super::{Session, Settings};
use chipwalk::files::UserFolders;
use chipwalk::{Input, Key, Options, Player, Replay, Saves, State};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;
use std::path::Path;
use tempfile::TempDir;
use wgpu::PresentMode::{Fifo, Immediate, Mailbox};
use winit::keyboard::KeyCode;

#[test]
fn a_millisecond_of_noise_still_moves_the_picture_evenly() {
    for hertz in [59.94, 60.0, 144.0, 240.0] {
        // The first guess at the rate is wrong, as when a window opens on a second display.
        let mut pacer = Pacer::new(1.0 / 75.0);
        let mut random = Random::seed_from_u64(1);
        let steps: Vec<f64> = (0..5000)
            .map(|frame| {
                pacer.advance(f64::from(frame) / hertz + random.random_range(-0.001..0.001))
            })
            .collect();
        assert!(steps[300..].iter().all(|step| (step - 1.0 / hertz).abs() < 0.00016), "{hertz} Hz");
        assert!((steps.iter().sum::<f64>() - 4999.0 / hertz).abs() < 0.003, "{hertz} Hz drifts");
    }
}

#[test]
fn a_missed_frame_is_counted_and_made_up_and_a_stall_is_capped() {
    let mut pacer = Pacer::new(0.01);
    for frame in 0..100 {
        _ = pacer.advance(f64::from(frame) * 0.01);
    }
    assert!((pacer.advance(1.01) - 0.02).abs() < 0.001);
    assert_eq!(pacer.missed, 1);
    let after_stall: f64 = (0..10).map(|frame| pacer.advance(61.0 + f64::from(frame) * 0.01)).sum();
    assert!(after_stall < 0.36, "{after_stall}");
    pacer.pause();
    assert!(pacer.advance(500.0) < 0.01);
}

#[test]
fn a_surface_that_keeps_failing_is_not_spun_on() {
    use FrameOutcome::*;
    for (outcome, remedy) in [
        (Timeout, Remedy::None),
        (Occluded, Remedy::None),
        (Outdated, Remedy::Configure),
        (Lost, Remedy::Rebuild),
    ] {
        let mut schedule = Schedule::default();
        let mut tries = 0;
        while let Some(now) = schedule.due().filter(|&now| now < 10.0) {
            assert_eq!(schedule.tried(outcome, now), remedy);
            tries += 1;
        }
        assert!((40..50).contains(&tries), "{outcome:?}: {tries}");
        schedule.tried(Shown, 11.0);
        assert_eq!(schedule.due(), Some(11.0));
    }
    let mut schedule = Schedule::default();
    assert_eq!(
        [0.0; 3].map(|now| schedule.tried(Suboptimal, now)),
        [Remedy::Configure, Remedy::None, Remedy::None]
    );
}

#[test]
fn a_hidden_or_empty_window_has_no_frame_due() {
    for (hidden, empty) in [(true, false), (false, true)] {
        let mut schedule = Schedule::default();
        schedule.hidden = hidden;
        schedule.empty = empty;
        assert_eq!(schedule.due(), None);
    }
}

#[test]
fn a_frame_cap_keeps_its_rate_when_frames_wake_late() {
    let mut schedule = Schedule::default();
    let mut frames = 0;
    schedule.interval = 1.0 / 50.0;
    while let Some(due) = schedule.due().filter(|&due| due < 9.99) {
        schedule.tried(FrameOutcome::Shown, due + 0.003);
        frames += 1;
    }
    assert_eq!(frames, 500);
}

#[test]
fn a_present_mode_that_is_not_on_offer_gives_way() {
    assert_eq!([Fifo, Mailbox, Immediate].map(|wanted| present_mode(wanted, &[Fifo])), [Fifo; 3]);
    assert_eq!(
        [Fifo, Immediate].map(|wanted| present_mode(wanted, &[Fifo, Mailbox])),
        [Fifo, Mailbox]
    );
}

#[test]
fn a_key_is_down_until_its_last_control_goes_and_an_unplugged_pad_lets_go() {
    let mut held = HeldControls::default();
    let arrow = Control::Key(KeyCode::ArrowUp);
    let cross = Control::Button(Button::PadUp);
    assert_eq!(
        [held.press(None, arrow, Key::Up), held.press(Some(1), cross, Key::Up)],
        [Some(Input::Press(Key::Up)), None]
    );
    held.press(Some(1), Control::Button(Button::West), Key::Run);
    assert_eq!(held.release(|device, _| device == Some(1)), [Input::Release(Key::Run)]);
    assert_eq!(held.release(|_, _| true), [Input::Release(Key::Up)]);
}

#[test]
fn rebinding_leaves_no_key_without_a_control_and_lasts() {
    let folder = tempfile::TempDir::new().unwrap();
    let [space, z, south] =
        [Control::Key(KeyCode::Space), Control::Key(KeyCode::KeyZ), Control::Button(Button::South)];
    let file = folder.path().join("new/settings.toml");
    Settings::update(&file, |settings| settings.controls.bind(Key::Confirm, space)).unwrap();
    Settings::update(&file, |settings| settings.preferences.volume = 30).unwrap();
    let read = Settings::read(&file).unwrap();
    assert_eq!(
        [space, z, south].map(|control| read.controls.key(control)),
        [Key::Confirm, Key::Jump, Key::Confirm].map(Some)
    );
    assert_eq!((read.preferences.volume, Bindings::default().key(space)), (30, Some(Key::Jump)));
}

#[test]
fn settings_of_version_1_are_read_and_broken_ones_are_not_replaced() {
    let settings = Settings::read("tests/saves/settings-1.toml".as_ref()).unwrap();
    assert_eq!(
        (
            settings.preferences.language.as_deref(),
            settings.controls.key(Control::Key(KeyCode::KeyJ))
        ),
        (Some("ja"), Some(Key::Confirm))
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    for broken in ["volume = 'loud'", "version = 2"] {
        std::fs::write(&file, broken).unwrap();
        assert!(Settings::update(file.path(), |settings| settings.preferences.volume = 1).is_err());
        assert_eq!(std::fs::read_to_string(&file).unwrap(), broken);
    }
}

/// A map of one row of `width` cells, with `more` of its TOML and a `script` called `a.luau`.
fn corridor(width: usize, more: &str, script: &str) -> (TempDir, Player) {
    let folder = TempDir::new().unwrap();
    let map = format!(
        "chips = 'tiles.png'\nchip_size = 16\nwidth = {width}\ncells = {:?}\n{more}",
        vec![0; width]
    );
    std::fs::copy("tests/cases/tiles.png", folder.path().join("tiles.png")).unwrap();
    std::fs::write(folder.path().join("a.luau"), script).unwrap();
    std::fs::write(folder.path().join("map.toml"), map).unwrap();
    let player = Player::open_with(folder.path().join("map.toml"), in_memory()).unwrap();
    (folder, player)
}

fn in_memory() -> Options {
    Options { saves: Saves::memory(), ..Options::default() }
}

/// A session of `player` whose settings and saves are in `home`.
fn session(player: Player, home: &Path, record: Option<&Path>) -> Session {
    let folders = UserFolders {
        settings: home.join("settings.toml"),
        saves: home.join("saves"),
        screenshots: home.join("screenshots"),
    };
    Session::new(player, Bindings::default(), folders, record).unwrap()
}

/// Presses and releases each key, with a frame after each.
fn type_keys(session: &mut Session, codes: &[KeyCode]) {
    for &code in codes {
        session.press(None, Control::Key(code));
        session.release(|_, _| true);
        session.advance(1.0 / 60.0);
    }
}

#[test]
fn closing_the_window_asks_once_if_more_than_a_walk_would_be_lost() {
    let more = "start = [0, 0]\n[[object]]\ncell = [2, 0]\nset = 'far'";
    for (steps, asks) in [(1, false), (2, true)] {
        let (home, player) = corridor(3, more, "");
        let mut session = session(player, home.path(), None);
        type_keys(&mut session, &[KeyCode::ArrowRight].repeat(steps));
        session.advance(1.0);
        session.close();
        assert_eq!((session.player.is_asking_to_quit(), session.wants_to_quit), (asks, !asks));
        session.close();
        assert!(session.wants_to_quit);
    }
}

/// The hash that `replay` gives for the recording in `file`, in a game that `begin` makes.
fn replayed_hash(file: &Path, begin: impl FnOnce(Options) -> Player) -> String {
    let mut options = Options::default();
    let mut replay = Replay::read(file, &mut options).unwrap();
    let mut player = begin(options);
    while replay.tick(&mut player).unwrap() {}
    player.hash()
}

#[test]
fn a_recording_survives_a_live_reload_and_says_that_there_was_one() {
    let more =
        "[[object]]\ncell = [0, 0]\ntrigger = 'arrive'\nbackground = true\nscript = 'a.luau'";
    let script = "local n = 0 while true do n += 1 set_var('n', n) wait(0.1) end";
    let (home, player) = corridor(3, more, script);
    let file = home.path().join("run.txt");
    let mut session = session(player, home.path(), Some(&file));
    session.advance(0.5);
    let outcome = session.player.reload();
    session.after_reload(outcome);
    session.advance(0.5);
    session.finish().unwrap();
    let again = replayed_hash(&file, |options| {
        Player::open_with(home.path().join("map.toml"), options).unwrap()
    });
    assert_eq!(again, session.player.hash());
    assert!(std::fs::read_to_string(file).unwrap().contains("\nreload # the game was reloaded"));
}

#[test]
fn what_a_pad_presses_while_the_window_is_hidden_is_not_played() {
    let (home, player) = corridor(3, "", "");
    let mut session = session(player, home.path(), None);
    for (is_hidden, state) in [(true, State::Playing), (false, State::Menu)] {
        if is_hidden {
            session.pause();
        }
        session.press(Some(0), Control::Button(Button::Start));
        session.release(|_, _| true);
        session.unpause();
        session.advance(0.1);
        assert_eq!(session.player.state(), state);
    }
}

/// Plays a minute of the demo as a window does at `hertz`, with keys that change twelve times a second.
/// Frames wake up to `noise` seconds early or late. It gives the state's hash, and that of its recording.
fn play_demo_at(hertz: u32, noise: f64) -> (String, String) {
    use KeyCode::*;
    let demo = |options| Player::demo(options).unwrap();
    let home = tempfile::TempDir::new().unwrap();
    let file = home.path().join("run.txt");
    let mut session =
        session(demo(Options { wanderers: 5, ..in_memory() }), home.path(), Some(&file));
    session.pacer = Pacer::new(1.0 / f64::from(hertz));
    let mut fingers = Random::seed_from_u64(1);
    let mut scheduler = Random::seed_from_u64(2);
    for frame in 0..=60 * hertz {
        session
            .frame(f64::from(frame) / f64::from(hertz) + noise * scheduler.random_range(-1.0..1.0));
        if frame % (hertz / 12) == 0 {
            let keys =
                [KeyZ, KeyZ, KeyZ, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, ShiftLeft, Space];
            let key = Control::Key(keys[fingers.random_range(0..keys.len() as u32) as usize]);
            session.press(None, key);
            // Some are held for a while, and the rest are taps shorter than any frame.
            if fingers.random_ratio(2, 3) {
                session.release(|_, _| true);
            }
        }
    }
    session.finish().unwrap();
    assert!(session.player.flag("met_king"), "the keys get through the opening");
    (session.player.hash(), replayed_hash(&file, demo))
}

#[test]
fn keys_at_the_same_times_give_one_hash_at_every_frame_rate() {
    let (hash, _) = play_demo_at(60, 0.0);
    for hertz in [24, 144, 240] {
        assert_eq!(play_demo_at(hertz, 0.0), (hash.clone(), hash.clone()), "{hertz} Hz");
    }
}

#[test]
fn a_recording_of_uneven_frames_replays_exactly() {
    for hertz in [24, 60, 144, 240] {
        let (played, replayed) = play_demo_at(hertz, 0.002);
        assert_eq!(played, replayed, "{hertz} Hz");
    }
}

#[test]
fn a_tap_of_two_milliseconds_counts_once_at_any_frame_rate() {
    let right = Control::Key(KeyCode::ArrowRight);
    for (hertz, start) in [20, 240]
        .into_iter()
        .flat_map(|hertz| (0..20).map(move |start| (hertz, f64::from(start) * 0.003)))
    {
        let (home, player) = corridor(5, "start = [0, 0]", "");
        let mut session = session(player, home.path(), None);
        // The second press is the keyboard's own repeat.
        let mut events =
            VecDeque::from([(start, true), (start + 0.001, true), (start + 0.002, false)]);
        for now in (0..hertz).map(|frame| f64::from(frame) / f64::from(hertz)) {
            while let Some((_, is_down)) = events.pop_front_if(|(at, _)| *at <= now) {
                if is_down {
                    session.press(None, right);
                } else {
                    session.release(|_, _| true);
                }
            }
            session.frame(now);
        }
        assert_eq!(session.player.hero_cell()[0], 1, "{hertz} Hz");
    }
}

#[test]
fn changing_one_setting_keeps_the_rest_of_the_file_as_it_now_is() {
    use KeyCode::*;
    let (home, player) = corridor(3, "", "");
    let mut session = session(player, home.path(), None);
    let file = home.path().join("settings.toml");
    let typed = "# Mine\nversion = 1\nVolume = 50 # quiet\nlanguage = 'ja'\nlater = 1\n\n[controls]\nconfirm = ['KeyJ'] # near\n";
    std::fs::write(&file, typed).unwrap();

    type_keys(&mut session, &[KeyX, ArrowDown, ArrowDown, ArrowDown, KeyZ, ArrowLeft]);
    let quieter = typed.replace("50", "70");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), quieter);

    // Another window sets the volume, and this one turns vsync off and binds K to up.
    std::fs::write(&file, typed).unwrap();
    type_keys(&mut session, &[ArrowUp, ArrowUp, ArrowUp, KeyZ, ArrowDown, KeyZ, KeyZ, KeyK]);
    assert_eq!(
        std::fs::read_to_string(&file).unwrap(),
        typed.replace("later = 1\n", "later = 1\nvsync = false\n") + "up = [\"KeyK\", \"PadUp\"]\n"
    );
}

#[cfg(feature = "pads")]
#[test]
fn a_stick_that_trembles_presses_once() {
    use super::pads::{Change, Sticks};
    let mut sticks = Sticks::default();
    let pushes = [0.2, 0.6, 0.5, 0.6, 0.4, -0.9, 0.0].into_iter();
    let changes: Vec<Change> = pushes
        .flat_map(|push| sticks.moved(0, gilrs::Axis::LeftStickX, push).collect::<Vec<_>>())
        .collect();
    assert_eq!(
        changes,
        [
            Change::Down(Button::PadRight),
            Change::Down(Button::PadLeft),
            Change::Up(Button::PadRight),
            Change::Up(Button::PadLeft)
        ]
    );
}
