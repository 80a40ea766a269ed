//! `chipwalk replay`.

use super::args;
use super::headless::Headless;
use super::outputs::{self, Output};
use crate::report::Report;
use anyhow::Result;
use chipwalk::files::{printable, write_png, write_whole};
use chipwalk::{Camera, Effect, Options, Player, Replay, TICKS_PER_SECOND};
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use std::io::Write;

/// A GIF's delays are in hundredths of a second, and this many ticks is a whole number of those.
const TICKS_PER_PICTURE: u32 = 6;

/// The pixels of a picture, in reading order.
type Picture = Vec<[u8; 4]>;

pub(crate) fn run(args: &args::Replay) -> Result<()> {
    let mut options = Options::default();
    let mut replay = Replay::read(&args.input, &mut options)?;
    let mut player = args.start.begin(Some(&args.path), options)?;
    let outputs = [
        (Output::Gif, args.animation.as_deref()),
        (Output::Png, args.screenshot.as_deref()),
        (Output::Save, args.save.as_deref()),
    ];
    outputs::ensure_safe(&outputs, Some(&args.path))?;
    let camera = Camera::Follow(args.zoom);
    let mut messages = Vec::new();
    match &args.animation {
        None => play(&mut player, &mut replay, &mut messages, |_| Ok(()))?,
        Some(file) => {
            let mut headless = Headless::new(false)?;
            write_whole(file, |out| {
                let mut film = Film::new(out, args.size)?;
                let each_tick =
                    |player: &Player| film.tick(|| headless.capture(player, camera, args.size));
                play(&mut player, &mut replay, &mut messages, each_tick)?;
                film.cut()
            })?;
        }
    }
    if let Some(file) = &args.screenshot {
        let picture = Headless::new(false)?.capture(&player, camera, args.size)?;
        write_png(file, args.size, |rows| rows(&picture))?;
    }
    if let Some(file) = &args.save {
        player.save()?.write(file)?;
    }
    super::print(serde_json::to_string(&Report::new(&player, &messages))?)?;
    anyhow::ensure!(
        !player.has_script_failed(),
        "{}: a script stopped with an error",
        args.input.display()
    );
    Ok(())
}

/// Runs ticks until the replay ends or the game quits.
fn play(
    player: &mut Player,
    replay: &mut Replay,
    messages: &mut Vec<String>,
    mut each_tick: impl FnMut(&Player) -> Result<()>,
) -> Result<()> {
    let mut goes_on = true;
    while goes_on {
        each_tick(player)?;
        goes_on = replay.tick(player)?;
        super::warn(player.take_warnings());
        for effect in player.take_effects() {
            match effect {
                Effect::Message(text) => messages.push(text),
                Effect::Print(text) => anstream::eprintln!("{}", printable(&text)),
                Effect::Quit => goes_on = false,
                _ => {}
            }
        }
    }
    Ok(())
}

/// A GIF in the making. A picture that stays the same is written once.
struct Film<W: Write> {
    encoder: GifEncoder<W>,
    size: [u32; 2],
    ticks: u32,
    /// The latest picture, and the tick that it appeared on.
    showing: Option<(Picture, u32)>,
}

impl<W: Write> Film<W> {
    fn new(out: W, size: [u32; 2]) -> Result<Self> {
        let mut encoder = GifEncoder::new_with_speed(out, 10);
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, size, ticks: 0, showing: None })
    }

    fn tick(&mut self, shoot: impl FnOnce() -> Result<Picture>) -> Result<()> {
        if self.ticks.is_multiple_of(TICKS_PER_PICTURE) {
            let picture = shoot()?;
            if self.showing.as_ref().is_none_or(|(old, _)| *old != picture) {
                self.cut()?;
                self.showing = Some((picture, self.ticks));
            }
        }
        self.ticks += 1;
        Ok(())
    }

    /// Writes the picture that is showing, for as long as it has shown.
    fn cut(&mut self) -> Result<()> {
        let Some((picture, since)) = self.showing.take() else { return Ok(()) };
        let image = RgbaImage::from_raw(self.size[0], self.size[1], picture.into_flattened())
            .unwrap_or_default();
        let ticks =
            (self.ticks - since).next_multiple_of(TICKS_PER_PICTURE).min(600 * TICKS_PER_SECOND);
        Ok(self.encoder.encode_frame(Frame::from_parts(
            image,
            0,
            0,
            Delay::from_numer_denom_ms(ticks * 1000, TICKS_PER_SECOND),
        ))?)
    }
}
