//! A driver that fails in mid-frame, as real ones do: off screen, on X11 and on Wayland.

use crate::support::*;
use crate::window::{Running, eventually, start_xvfb};
use serde_json::{Value, json};
use std::fs::File;
use std::process::{Command, Stdio};

/// The variables that make `faulty_driver.c` fail, each at the call that its value counts to.
const FAULTS: [&str; 3] = ["LOSE_SUBMIT", "LOSE_PRESENT", "OUTDATE_PRESENT"];

/// A folder with a map, and the faulty driver built.
fn desk() -> Desk {
    let desk = Desk::new();
    let source = ours("tests/suite/faulty_driver.c");
    finish(desk.command("cc").args(["-shared", "-fPIC", &source, "-o", "driver.so"])).ok();
    let driver = json!({"library_path": desk.path("driver.so"), "api_version": "1.3.0"});
    desk.write("driver.json", json!({"file_format_version": "1.0.0", "ICD": driver}).to_string());
    desk.write("a.tmx", map_with("")).write("none.txt", "wait 200");
    desk
}

fn chipwalk(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.command(PROGRAM);
    command.env("VK_ICD_FILENAMES", desk.path("driver.json")).env("WGPU_BACKEND", "vulkan");
    command.args(arguments.split(' '));
    command
}

#[test]
fn pictures_and_benchmarks_outlast_a_lost_device() {
    let desk = desk();
    for command in [
        "render a.tmx -o out --zoom 64",
        "replay a.tmx none.txt --size 64x64 --screenshot out",
        "replay a.tmx none.txt --size 64x64 --animation out",
        "bench a.tmx --size 64x64 --frames 2 --trace t.json --screenshot out",
    ] {
        let output = |submission: &str| {
            let ran = finish(chipwalk(&desk, command).env("LOSE_SUBMIT", submission)).ok();
            let bytes = std::fs::read(desk.path("out")).unwrap();
            std::fs::remove_file(desk.path("out")).unwrap();
            assert!(!ran.err.contains("panicked"), "{}", ran.err);
            (bytes, ran.err.contains("opening the graphics device again"))
        };
        let (whole, _) = output("0");
        for submission in ["1", "2"] {
            assert!(output(submission) == (whole.clone(), true), "{command}, at {submission}");
        }
    }
}

/// Plays forty frames through each fault, on the display that `variable` names.
fn plays_through_every_fault(desk: &Desk, variable: &str, display: &str) {
    for fault in FAULTS {
        let mut command = chipwalk(desk, "a.tmx --size 160x120 --frames 40 --trace t.json");
        command.env(variable, display).env(fault, "8").stdout(Stdio::null());
        let mut game =
            Running(command.stderr(File::create(desk.path("stderr")).unwrap()).spawn().unwrap());
        let status = eventually(|| game.0.try_wait().unwrap());
        let said = desk.read("stderr");
        assert!(status.success() && !said.contains("panicked"), "{fault}: {said}");
        assert_eq!(
            said.contains("opening the graphics device again"),
            fault.starts_with("LOSE"),
            "{said}"
        );
        assert!(serde_json::from_str::<Value>(&desk.read("t.json")).is_ok());
    }
}

#[test]
fn play_outlasts_every_fault_on_x11() {
    let desk = desk();
    let (_server, display) = start_xvfb(&desk);
    plays_through_every_fault(&desk, "DISPLAY", &display);
}

#[test]
fn play_outlasts_every_fault_on_wayland() {
    let desk = desk();
    let mut weston = desk.command("weston");
    weston.args([
        "--backend=headless-backend.so",
        "--socket=wayland",
        "--idle-time=0",
        "--no-config",
    ]);
    let _server = Running(weston.stderr(Stdio::null()).spawn().expect("Weston is installed"));
    eventually(|| desk.path("wayland").exists().then_some(()));
    plays_through_every_fault(&desk, "WAYLAND_DISPLAY", "wayland");
}
