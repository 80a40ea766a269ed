//! A real window under Xvfb, with keys and clicks from xdotool.

use crate::support::*;
use image::RgbaImage;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

/// A process that ends with the test.
pub(crate) struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        drop((self.0.kill(), self.0.wait()));
    }
}

struct Window<'a> {
    desk: &'a Desk,
    game: Running,
    display: String,
    id: String,
    _server: Running,
}

/// Waits for `look` to find something. Only a failing test waits long.
#[track_caller]
pub(crate) fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(90), "it never happened");
        std::thread::sleep(Duration::from_millis(40));
    }
}

/// An X server that keeps its screen in a file of the desk, and the name of its display.
pub(crate) fn start_xvfb(desk: &Desk) -> (Running, String) {
    let mut xvfb = desk.command("Xvfb");
    xvfb.args([
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        "5120x1440x24",
        "-fbdir",
        ".",
    ]);
    let mut server = Running(
        xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
    );
    let display = format!(
        ":{}",
        BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    );

    (server, display)
}

impl<'a> Window<'a> {
    /// Runs `program` in a window of 320 by 240 at zoom 1, recording to `run.txt`.
    fn open(desk: &'a Desk, program: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let (server, display) = start_xvfb(desk);
        let mut command = desk.command(program);
        command.args(arguments).args([
            "--size",
            "320x240",
            "--zoom",
            "1",
            "--max-fps",
            "60",
            "--record",
            "run.txt",
        ]);
        command
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .envs(variables.iter().copied());
        let game = Running(
            command
                .stdout(Stdio::null())
                .stderr(File::create(desk.path("stderr")).unwrap())
                .spawn()
                .unwrap(),
        );
        let mut window = Self { desk, game, display, id: String::new(), _server: server };
        window.id = eventually(|| {
            Some(window.xdotool("search --onlyvisible --name .")).filter(|id| !id.is_empty())
        });
        window.xdotool("windowmove ID 0 0 windowfocus --sync ID");
        window.shows(|picture| picture.pixels().any(|pixel| pixel[1] > 0));
        window
    }

    fn xdotool(&self, words: &str) -> String {
        finish(
            self.desk
                .command("xdotool")
                .env("DISPLAY", &self.display)
                .args(words.replace("ID", &self.id).split(' ')),
        )
        .out
        .trim()
        .to_owned()
    }

    /// Part of the X server's own screen, which it keeps in a file after a header and a colour map.
    fn screen(&self, left: u32, top: u32) -> RgbaImage {
        let dump = fs::read(self.desk.path("Xvfb_screen0")).unwrap();
        let pixels = &dump[dump.len() - 5120 * 1440 * 4..];
        RgbaImage::from_fn(320, 240, |x, y| {
            let at = ((top + y) * 5120 + left + x) as usize * 4;
            [pixels[at + 2], pixels[at + 1], pixels[at], 255].into()
        })
    }

    #[track_caller]
    fn shows(&self, is_right: impl Fn(&RgbaImage) -> bool) {
        eventually(|| is_right(&self.screen(0, 0)).then_some(()));
    }

    /// Waits for the window to show just what `replay` draws after `input`.
    #[track_caller]
    fn shows_replay(&self, game: &str, input: &str) {
        self.desk
            .replay(
                game,
                input,
                &["--screenshot", "expected.png", "--size", "320x240", "--zoom", "1"],
            )
            .ok();
        self.shows(|picture| differences(picture, &self.desk.picture("expected.png"), 1) == 0);
    }

    /// Quits from the menu, and gives the state that it `ended` in.
    fn quit(self, game: &str) -> Value {
        // The last two keys answer the question that unsaved progress brings.
        self.xdotool("key Escape Up Return Up Return");
        self.ended(game)
    }

    /// Waits for the game to end, and replays the recording, which has to end with the hash that play did.
    fn ended(mut self, game: &str) -> Value {
        assert!(
            eventually(|| self.game.0.try_wait().unwrap()).success(),
            "{}",
            self.desk.read("stderr")
        );
        let end = self.desk.run(&["replay", game, "run.txt"]).json();
        assert!(self.desk.read("run.txt").trim_end().ends_with(end["hash"].as_str().unwrap()));
        end
    }
}

/// A map of 3 by 2 cells, which is in the middle of the window, with its start at the top left.
fn small_map(objects: &str) -> String {
    map_with(&(object("id='1' type='start'", [0, 0], "") + objects))
}

#[test]
fn keys_and_clicks_walk_the_hero_on_both_backends() {
    for backend in ["vulkan", "gl"] {
        let desk = Desk::new();
        desk.write("a.tmx", small_map(""));
        let window = Window::open(&desk, PROGRAM, &["a.tmx"], &[("WGPU_BACKEND", backend)]);
        window.xdotool("key Right s");
        window.shows_replay("a.tmx", "tap right;tap down");
        window.xdotool("mousemove --window ID 176 128 click 1");
        window.shows_replay("a.tmx", "tap right;tap down;click 2 1");
        window.xdotool("keydown Left");
        window.shows_replay("a.tmx", "tap down;tap left");
        window.xdotool("keyup Left key F3");
        window.shows(|picture| picture[(3, 3)].0 == [26, 26, 52, 255]);
        assert_eq!(window.quit("a.tmx")["hero"]["cell"], json!([0, 1]));
    }
}

#[test]
fn a_saved_map_shows_at_once_and_a_broken_one_keeps_the_last() {
    let desk = Desk::new();
    desk.write("a.tmx", small_map(""));
    let window = Window::open(&desk, PROGRAM, &["a.tmx"], &[]);
    window.xdotool("key Right");
    window.shows_replay("a.tmx", "tap right");

    desk.write(
        "a.tmx.tmp",
        small_map(&object("type='npc'", [2, 1], "")).replace("1,1,1,1", "1,1,3,1"),
    );
    fs::rename(desk.path("a.tmx.tmp"), desk.path("a.tmx")).unwrap();
    window.shows_replay("a.tmx", "tap right");

    let water = window.screen(0, 0)[(176, 108)];
    desk.edit("tiles.tsx", "<image", "<image oops");
    window.shows(|picture| {
        picture.pixels().any(|pixel| pixel.0 == [255, 110, 100, 255])
            && picture[(176, 108)] == water
    });
    assert!(desk.read("stderr").contains("tiles.tsx:3: bad XML"));
    desk.edit("tiles.tsx", "<image oops", "<image");
    image::imageops::flip_horizontal(&desk.picture("tiles.png"))
        .save(desk.path("tiles.png"))
        .unwrap();
    window.shows_replay("a.tmx", "tap right");
}

#[test]
fn play_outlasts_resizing_hiding_losing_the_focus_and_losing_the_device() {
    let desk = Desk::new();
    desk.write("a.tmx", small_map(""));
    let window = Window::open(&desk, PROGRAM, &["a.tmx", "--trace", "trace.json"], &[]);
    window.xdotool("windowsize --sync ID 1 1 windowsize --sync ID 5120 1440");
    eventually(|| window.screen(2400, 600).pixels().any(|pixel| pixel[1] > 0).then_some(()));
    window.xdotool("windowsize --sync ID 320 240 key F9 keydown Down");
    window.shows_replay("a.tmx", "tap down");
    assert!(desk.read("stderr").contains("opening the graphics device again"));

    window.xdotool("windowunmap --sync ID");
    eventually(|| {
        desk.read("run.txt").contains("release down").then_some(()).or_else(|| {
            // The recording is written by frames, and a hidden window has none.
            window.xdotool("sleep 0.5 windowmap --sync ID");
            None
        })
    });
    window.xdotool("keyup Down windowfocus --sync ID key Right");
    window.shows_replay("a.tmx", "tap down;tap right");
    window.quit("a.tmx");
    assert!(
        serde_json::from_str::<Value>(&desk.read("trace.json")).unwrap()["traceEvents"]
            .as_array()
            .unwrap()
            .len()
            > 20
    );
}

#[test]
fn a_display_scale_of_two_doubles_the_picture() {
    let desk = Desk::new();
    desk.write("a.tmx", small_map(""))
        .replay("a.tmx", "", &["--screenshot", "big.png", "--size", "640x480", "--zoom", "2"])
        .ok();
    let window = Window::open(&desk, PROGRAM, &["a.tmx"], &[("WINIT_X11_SCALE_FACTOR", "2")]);
    let middle = image::imageops::crop_imm(&desk.picture("big.png"), 160, 120, 320, 240).to_image();
    eventually(|| (window.screen(160, 120) == middle).then_some(()));
}

#[test]
fn a_packed_executable_plays_saves_rebinds_and_takes_screenshots() {
    let desk = Desk::new();
    desk.write("g/game.toml", "start = '../a.tmx'\ntitle = '../x'").write("a.tmx", small_map(""));
    desk.run(&["pack", "g", "-o", "game", "--executable"]).ok();
    // `cp` makes the file that is run, since one that this process's children may still hold open cannot be.
    finish(desk.command("cp").args(["game", "run-me"])).ok();
    let program = desk.path("run-me");
    let window = Window::open(&desk, program.to_str().unwrap(), &[], &[]);
    window.xdotool("key --delay 60 Return Right");
    window.shows_replay("game", "tap right");
    // Save in the first slot, and then bind J to down.
    window.xdotool("key --delay 60 x Down z z x Down Down z Up Up z Down z");
    eventually(|| desk.read("run.txt").matches("release confirm").count().eq(&6).then_some(()));
    window.xdotool("sleep 0.3 key --delay 60 j x x x F2");
    eventually(|| desk.path("chipwalk/screenshots").read_dir().ok()?.next()?.ok());
    window.quit("game");

    let window = Window::open(&desk, program.to_str().unwrap(), &[], &[]);
    // Continue, and round the three slots with the new key.
    window.xdotool("key --delay 60 z j j j z");
    window.shows_replay("game", "tap right");
    window.xdotool("key j");
    window.shows_replay("game", "tap right;tap down");
    assert_eq!(window.quit("game")["hero"]["cell"], json!([1, 1]));
}

#[test]
fn with_no_arguments_the_demo_plays() {
    let desk = Desk::new();
    let window = Window::open(&desk, PROGRAM, &[], &[]);
    assert_eq!(window.xdotool("getwindowname ID"), "The Well-Kept Crown");
    window.xdotool("key Return");
    // The king's first message.
    window.shows(|picture| picture[(160, 228)].0 == [26, 26, 52, 255]);
}

#[test]
fn a_click_picks_the_row_under_the_pointer_and_no_other() {
    let desk = Desk::new();
    desk.write("a.tmx", small_map(&object("", [0, 0], "trigger=arrive;script=a.luau")))
        .write("a.luau", "set_flag('picked ' .. choose('Sell?', { 'Yes', 'No' }))");
    let window = Window::open(&desk, PROGRAM, &["a.tmx"], &[]);
    window.shows_replay("a.tmx", "wait 500");
    window.xdotool(
        "mousemove --window ID 20 20 click 1 sleep 0.2 mousemove --window ID 295 160 click 1",
    );
    window.shows_replay("a.tmx", "wait 500;tap confirm");
    assert_eq!(window.quit("a.tmx")["flags"], json!(["picked 2"]));
    assert!(desk.read("run.txt").contains("pick 0"));
}

#[test]
fn the_trace_and_the_recording_are_finished_on_a_signal() {
    for signal in ["-INT", "-TERM"] {
        let desk = Desk::new();
        desk.write("a.tmx", small_map(""));
        let window = Window::open(&desk, PROGRAM, &["a.tmx", "--trace", "trace.json"], &[]);
        window.xdotool("key Right");
        window.shows_replay("a.tmx", "tap right");
        finish(desk.command("sh").args(["-c", &format!("kill {signal} {}", window.game.0.id())]))
            .ok();
        // The step may have a tick to go, so the hero's cell could be either.
        let hero = &window.ended("a.tmx")["hero"];
        assert!(hero["pixel"][0].as_i64() > Some(0) && hero["facing"] == "right", "{hero}");
        assert!(serde_json::from_str::<Value>(&desk.read("trace.json")).is_ok());
    }
}

#[cfg(feature = "sound")]
#[test]
fn with_no_sound_card_one_line_says_so() {
    let desk = Desk::new();
    desk.write(
        "a.tmx",
        small_map("").replace(
            "<layer",
            "<properties><property name='music' value='a.flac'/></properties><layer",
        ),
    )
    .write("a.flac", fs::read(ours("tests/sounds/tone.flac")).unwrap())
    .write("alsa.conf", "pcm.default { type hw card 31 }");
    let config = desk.path("alsa.conf");
    let window =
        Window::open(&desk, PROGRAM, &["a.tmx"], &[("ALSA_CONFIG_PATH", config.to_str().unwrap())]);
    window.quit("a.tmx");
    let said = desk.read("stderr");
    let after_note: Vec<&str> =
        said.lines().skip_while(|line| line.starts_with("note: ")).collect();
    assert_eq!(after_note, ["warning: found no sound device, so the game is silent"]);
}

#[test]
fn a_shipped_game_has_none_of_the_makers_keys() {
    let desk = game("title_screen = false", room(&["....", "#..."], ""), "");
    desk.run(&["pack", ".", "-o", "game.chipwalk"]).ok();
    let window = Window::open(&desk, PROGRAM, &["game.chipwalk"], &[]);
    window.xdotool("key F3 F4 F9 m equal click 4 key Right");
    window.shows_replay("game.chipwalk", "tap right");
    assert!(!desk.read("stderr").contains("device again"));
}
