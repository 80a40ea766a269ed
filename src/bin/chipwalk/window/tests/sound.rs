//! The mixer, on a device that hands its output to the test.

use super::{corridor, in_memory};
use crate::window::desktop::sound::Mixer;
use chipwalk::Player;
use kira::backend::{Backend, Renderer};
use std::sync::mpsc;

const RATE: u32 = 22_050;

/// A device that hands the mixer's output to the test, or with `WORKS` false is not there.
struct Ear<const WORKS: bool>(Option<Renderer>);

impl<const WORKS: bool> Backend for Ear<WORKS> {
    type Settings = ();
    type Error = ();

    fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
        WORKS.then_some((Self(None), RATE)).ok_or(())
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn tone(name: &str) -> String {
    format!("{}/tests/sounds/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The loudest sample of the next tenths of a second. The decoder is given time to keep ahead.
fn peak(mixer: &mut Mixer<Ear<true>>, tenths: u32) -> f32 {
    let renderer = mixer.output().unwrap().manager.backend_mut().0.as_mut().unwrap();
    let tenth = |_| {
        std::thread::sleep(std::time::Duration::from_millis(30));
        let mut samples = [0.0; RATE as usize / 10];
        renderer.on_start_processing();
        renderer.process(&mut samples, 1);
        samples.into_iter().map(f32::abs).fold(0.0, f32::max)
    };
    (0..tenths).map(tenth).fold(0.0, f32::max)
}

#[test]
fn music_loops_obeys_the_volume_and_stops_and_an_effect_ends() {
    let player = Player::demo(in_memory()).unwrap();
    let mut mixer = Mixer::<Ear<true>>::new(player.sound_files(), mpsc::channel().0);
    let short = "sounds/item.wav";
    let tune = "music/town.ogg";
    mixer.play(short);
    assert!(peak(&mut mixer, 30) > 0.05);
    assert_eq!(peak(&mut mixer, 2), 0.0);

    mixer.set_music(Some(short));
    mixer.set_volume(100);
    peak(&mut mixer, 30);
    let full = peak(&mut mixer, 15);
    mixer.set_volume(50);
    peak(&mut mixer, 1);
    assert!(full > 0.05 && (peak(&mut mixer, 15) / full - 0.25).abs() < 0.03);

    for (music, is_heard) in [(Some(tune), true), (None, false)] {
        mixer.set_music(music);
        mixer.set_volume(100);
        peak(&mut mixer, 8);
        assert_eq!(peak(&mut mixer, 5) > 0.01, is_heard);
    }
}

#[test]
fn a_pause_holds_a_sound_where_it_is() {
    let (_folder, player) = corridor(1, "", "");
    let mut mixer = Mixer::<Ear<true>>::new(player.sound_files(), mpsc::channel().0);
    mixer.play(&tone("tone.flac"));
    peak(&mut mixer, 1);
    mixer.set_paused(true);
    peak(&mut mixer, 1);
    assert_eq!(peak(&mut mixer, 10), 0.0);
    mixer.set_paused(false);
    assert!(peak(&mut mixer, 3) > 0.2);
}

#[test]
fn mp3_and_flac_play_and_loop() {
    let (_folder, player) = corridor(1, "", "");
    for name in ["tone.mp3", "no-length.mp3", "tone.flac"] {
        let mut mixer = Mixer::<Ear<true>>::new(player.sound_files(), mpsc::channel().0);
        mixer.set_music(Some(&tone(name)));
        peak(&mut mixer, 12);
        assert!(peak(&mut mixer, 3) > 0.2, "{name}");
    }
}

#[test]
fn with_no_device_only_a_bad_file_is_reported() {
    let player = Player::demo(in_memory()).unwrap();
    let (sender, problems) = mpsc::channel();
    let mut mixer = Mixer::<Ear<false>>::new(player.sound_files(), sender);
    mixer.set_music(player.music());
    mixer.play("game.toml");
    let warnings: Vec<String> = problems.try_iter().map(|problem| problem.to_string()).collect();
    assert!(
        matches!(&warnings[..], [only] if only.contains("game.toml: cannot be played")),
        "{warnings:?}"
    );
}
