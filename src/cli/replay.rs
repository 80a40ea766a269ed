//! `chipwalk replay`.

use super::args;
use super::headless::Headless;
use super::outputs::{self, Output};
use crate::load::{Source, Text, printable, write_png, write_whole};
use crate::map::Rgba;
use crate::scene::Composer;
use crate::sim::{Effect, Game, Replay, Setup, TICKS_PER_SECOND, Ticker};
use anyhow::Result;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, RgbaImage};
use std::io::Write;

/// A GIF's delays are in hundredths of a second, and this many ticks is a whole number of those.
const TICKS_PER_PICTURE: u32 = 6;

/// Draws the game off screen.
struct Camera {
    headless: Headless,
    composer: Composer,
}

impl Camera {
    fn new() -> Result<Self> {
        Ok(Self { headless: Headless::new(false)?, composer: Composer::default() })
    }

    fn shoot(&mut self, game: &Game, args: &args::Replay) -> Result<Vec<Rgba>> {
        let at = game.moment(0.0);
        let view = Composer::follow(game, at, args.size, args.zoom);
        self.composer.compose(game, at, &view);
        self.headless.capture(&self.composer.scene(game, at, view))
    }
}

pub(crate) fn run(args: &args::Replay) -> Result<()> {
    let mut setup = Setup::default();
    let mut replay = Replay::parse(&Text::read(&args.input)?, &mut setup)?;
    let (source, entry) = Source::open(&args.path)?;
    let mut game = args.start.begin((source.clone(), entry.clone()), setup)?;
    let outputs = [
        (Output::Gif, args.animation.as_deref()),
        (Output::Png, args.screenshot.as_deref()),
        (Output::Save, args.save.as_deref()),
    ];
    outputs::ensure_safe(&outputs, &source, &entry)?;
    let mut messages = Vec::new();
    let mut play = |each_tick: &mut dyn FnMut(&Game) -> Result<()>| {
        play(&mut game, &mut replay, args.fps, &mut messages, each_tick)
    };
    match &args.animation {
        None => play(&mut |_| Ok(()))?,
        Some(file) => {
            let mut camera = Camera::new()?;
            write_whole(file, |out| {
                let mut film = Film::new(out, args.size.to_u32().to_array())?;
                play(&mut |game| film.tick(|| camera.shoot(game, args)))?;
                film.cut()
            })?;
        }
    }
    if let Some(file) = &args.screenshot {
        let picture = Camera::new()?.shoot(&game, args)?;
        write_png(file, args.size.to_u32().to_array(), |rows| rows(&picture))?;
    }
    if let Some(file) = &args.save {
        let save = game.save()?.to_text();
        write_whole(file, |out| Ok(out.write_all(save.as_bytes())?))?;
    }
    super::print(serde_json::to_string(&game.report(&messages))?)?;
    anyhow::ensure!(
        !game.scripts.has_failed,
        "{}: a script stopped with an error",
        args.input.display()
    );
    Ok(())
}

/// Runs the ticks as a display at `fps` would call for them, until the replay ends or the game quits.
fn play(
    game: &mut Game,
    replay: &mut Replay,
    fps: f64,
    messages: &mut Vec<String>,
    each_tick: &mut dyn FnMut(&Game) -> Result<()>,
) -> Result<()> {
    let mut ticker = Ticker::default();
    loop {
        for _ in 0..ticker.advance(1.0 / fps) {
            each_tick(game)?;
            let mut goes_on = replay.tick(game)?;
            super::warn(game.take_warnings());
            for effect in game.effects.drain(..) {
                match effect {
                    Effect::Said(text) => messages.push(text),
                    Effect::Print(text) => anstream::eprintln!("{}", printable(&text)),
                    Effect::Quit => goes_on = false,
                    _ => {}
                }
            }
            if !goes_on {
                return Ok(());
            }
        }
    }
}

/// A GIF in the making. A picture that stays the same is written once.
struct Film<W: Write> {
    encoder: GifEncoder<W>,
    size: [u32; 2],
    ticks: u32,
    /// The latest picture, and the tick that it appeared on.
    showing: Option<(Vec<Rgba>, u32)>,
}

impl<W: Write> Film<W> {
    fn new(out: W, size: [u32; 2]) -> Result<Self> {
        let mut encoder = GifEncoder::new_with_speed(out, 10);
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, size, ticks: 0, showing: None })
    }

    fn tick(&mut self, shoot: impl FnOnce() -> Result<Vec<Rgba>>) -> Result<()> {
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
