//! `chipwalk bench`.

use super::args::Bench;
use super::headless::Headless;
use super::outputs::{self, Output};
use crate::load::{Source, write_png};
use crate::profile::{PHASES, Phase, Profiler, Spread, millis};
use crate::render::PASSES;
use crate::scene::{Composer, View};
use crate::sim::Setup;
use crate::window::Interrupt;
use anyhow::Result;
use serde_json::{Map, Value, json};
use std::time::Instant;

const WARM_UP: u32 = 10;
/// A frame is a sixtieth of a second.
const TICKS_PER_FRAME: usize = 2;

pub(crate) fn run(args: &Bench, started: Instant) -> Result<()> {
    let (source, entry) = Source::open(&args.map)?;
    let guarding = Instant::now();
    let outputs =
        [(Output::Png, args.screenshot.as_deref()), (Output::Trace, args.trace.as_deref())];
    outputs::ensure_safe(&outputs, &source, &entry)?;
    // Looking over the game's files is no part of reaching the first frame.
    let started = started + guarding.elapsed();
    let begin = || args.start.begin((source, entry), Setup { no_hero: true, ..Setup::default() });
    let (mut game, mut headless) = Headless::beside(args.downlevel, begin)?;
    let mut composer = Composer::default();
    let mut profiler = Profiler::new(args.frames as usize, args.trace.as_deref())?;
    let mut ticks = Vec::with_capacity((WARM_UP + args.frames) as usize * TICKS_PER_FRAME);
    let mut first_frame = None;

    let interrupt = Interrupt::listen(|| ());
    for number in 0..u64::from(WARM_UP + args.frames) {
        if interrupt.has_come() {
            profiler.finish()?;
            anyhow::bail!("interrupted after {number} frames");
        }
        profiler.begin(number);
        profiler.time(Phase::Simulation, || {
            for _ in 0..TICKS_PER_FRAME {
                let began = Instant::now();
                game.tick();
                ticks.push(millis(began, Instant::now()));
            }
        });
        let at = game.moment(0.0);
        let view = View::sweeping(&game.zone.map, number, args.size, args.zoom);
        profiler.time(Phase::Scene, || composer.compose(&game, at, &view));
        let scene = composer.scene(&game, at, view);
        let stats = headless.retrying(args.size, |renderer, target| {
            renderer.set_timed(true);
            let stats = profiler.time(Phase::Encoding, || renderer.draw(&scene, target.view()))?;
            profiler.time(Phase::Wait, || renderer.gpu.finish())?;
            Ok(stats)
        })?;
        profiler.end(stats);
        first_frame.get_or_insert_with(|| millis(started, Instant::now()));
        if let Some(times) = headless.renderer.gpu_times() {
            profiler.add(times);
        }
        game.effects.clear();
    }
    super::warn(game.take_warnings());
    profiler.finish()?;
    if let Some(file) = &args.screenshot {
        let last = u64::from(WARM_UP + args.frames - 1);
        let view = View::sweeping(&game.zone.map, last, args.size, args.zoom);
        let picture = headless.capture(&composer.scene(&game, game.moment(0.0), view))?;
        write_png(file, args.size.to_u32().to_array(), |rows| rows(&picture))?;
    }

    let frames = || profiler.frames.iter();
    let frame = Spread::of(frames().map(|frame| frame.total)).unwrap_or_default();
    let tick =
        Spread::of(ticks.into_iter().skip(WARM_UP as usize * TICKS_PER_FRAME)).unwrap_or_default();
    let stats = frames().next_back().map(|frame| frame.stats).unwrap_or_default();
    let report = json!({
        "adapter": headless.renderer.gpu.name(),
        "frame_ms": {"median": round(frame.median), "p99": round(frame.p99), "max": round(frame.max)},
        "tick_ms": {"mean": round(tick.mean), "p99": round(tick.p99)},
        "cpu_ms": medians(&PHASES, |phase| Spread::of(frames().map(|frame| frame.phases[phase]))),
        "gpu_ms": medians(&PASSES, |pass| Spread::of(frames().filter_map(|frame| Some(frame.passes?[pass])))),
        "first_frame_ms": first_frame.map(round),
        "draw_calls": stats.draw_calls,
        "sprites": stats.sprites,
        "npcs": game.zone.crowd.npcs().count(),
        "steps": game.zone.crowd.steps,
    });
    super::print(if args.json { report.to_string() } else { table(&report) })
}

/// To a tenth of a microsecond, which is finer than any clock here.
fn round(millis: f64) -> f64 {
    (millis * 1e4).round() / 1e4
}

fn medians(names: &[&str], spread: impl Fn(usize) -> Option<Spread>) -> Option<Map<String, Value>> {
    names
        .iter()
        .enumerate()
        .map(|(index, &name)| Some((name.to_owned(), round(spread(index)?.median).into())))
        .collect()
}

/// A line for each figure, for people to read.
fn table(report: &Value) -> String {
    fn plain(value: &Value) -> String {
        match value {
            Value::Object(parts) => parts
                .iter()
                .map(|(name, part)| format!("{name} {}", plain(part)))
                .collect::<Vec<_>>()
                .join(", "),
            Value::String(text) => text.clone(),
            Value::Null => "unavailable".to_owned(),
            other => other.to_string(),
        }
    }
    let lines = report
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| format!("{:16}{}", name.replace('_', " "), plain(value)));
    lines.collect::<Vec<_>>().join("\n")
}
