//! `chipwalk bench`.

use super::args::Bench;
use super::headless::Headless;
use super::outputs::{self, Output};
use crate::profile::{PHASES, Phase, Profiler, Spread, millis};
use crate::sweep::{TICKS_PER_FRAME, map_pixels, sweep};
use crate::window::desktop::Interrupt;
use anyhow::Result;
use chipwalk::files::write_png;
use chipwalk::gpu::PASSES;
use chipwalk::{Options, Player, Saves};
use serde_json::{Map, Value, json};
use std::time::Instant;

const WARM_UP: u32 = 10;
pub(crate) fn run(args: &Bench, started: Instant) -> Result<()> {
    let guarding = Instant::now();
    let outputs =
        [(Output::Png, args.screenshot.as_deref()), (Output::Trace, args.trace.as_deref())];
    outputs::ensure_safe(&outputs, Some(&args.map))?;
    // Looking over the game's files is no part of reaching the first frame.
    let started = started + guarding.elapsed();
    let options = Options { hero: false, saves: Saves::memory(), ..Options::default() };
    let begin = || args.start.begin(Some(&args.map), options);
    let (mut player, mut headless) = Headless::beside(args.downlevel, begin)?;
    let interrupt = Interrupt::listen(|| ());
    let mut profiler = Profiler::new(args.frames as usize, None)?;
    let mut timed = Profiler::new(args.frames as usize, args.trace.as_deref())?;
    let mut sweeper =
        Sweeper { args, player: &mut player, headless: &mut headless, interrupt: &interrupt };
    let untimed = sweeper.run(&mut profiler, false);
    let Timings { ticks, first_frame_end } =
        untimed.or_else(|error| timed.finish().and(Err(error)))?;
    let first_frame = first_frame_end.map(|end| millis(started, end));
    let steps = player.npc_steps();
    let npcs = player.npcs().count();
    super::warn(player.take_warnings());
    if let Some(file) = &args.screenshot {
        let last = u64::from(WARM_UP + args.frames - 1);
        let camera = sweep(map_pixels(&player), last, args.size, args.zoom);
        let picture = headless.capture(&player, camera, args.size)?;
        write_png(file, args.size, |rows| rows(&picture))?;
    }

    // The GPU's timers slow a frame down, so they have a run of their own.

    Sweeper { args, player: &mut player, headless: &mut headless, interrupt: &interrupt }
        .run(&mut timed, true)?;

    let frames = || profiler.frames.iter();
    let frame = Spread::of(frames().map(|frame| frame.total)).unwrap_or_default();
    let tick =
        Spread::of(ticks.into_iter().skip(WARM_UP as usize * TICKS_PER_FRAME)).unwrap_or_default();
    let stats = frames().next_back().map(|frame| frame.stats).unwrap_or_default();
    let report = json!({
        "adapter": headless.painter.gpu().name(),
        "frame_ms": {"median": round(frame.median), "p99": round(frame.p99), "max": round(frame.max)},
        "tick_ms": {"mean": round(tick.mean), "p99": round(tick.p99)},
        "cpu_ms": medians(&PHASES, |phase| Spread::of(frames().map(|frame| frame.phases[phase]))),
        "gpu_ms": medians(&PASSES, |pass| Spread::of(timed.frames.iter().filter_map(|frame| Some(frame.passes?[pass])))),
        "first_frame_ms": first_frame.map(round),
        "draw_calls": stats.draw_calls,
        "sprites": stats.sprites,
        "npcs": npcs,
        "steps": steps,
    });
    super::print(if args.json { report.to_string() } else { table(&report) })
}

/// Sweeps the camera over a game.
struct Sweeper<'a> {
    args: &'a Bench,
    player: &'a mut Player,
    headless: &'a mut Headless,
    interrupt: &'a Interrupt,
}

/// What a profiler does not keep of a sweep.
struct Timings {
    /// In milliseconds.
    ticks: Vec<f64>,
    first_frame_end: Option<Instant>,
}

impl Sweeper<'_> {
    fn run(&mut self, profiler: &mut Profiler, has_gpu_timers: bool) -> Result<Timings> {
        let Self { args, player, headless, interrupt } = self;
        let frames = WARM_UP + args.frames;
        let mut ticks = Vec::with_capacity(frames as usize * TICKS_PER_FRAME);
        let mut first_frame_end = None;
        for number in 0..u64::from(frames) {
            if interrupt.has_come() {
                profiler.finish()?;
                anyhow::bail!("interrupted after {number} frames");
            }
            profiler.begin(headless.painter.frame_number());
            profiler.time(Phase::Simulation, || {
                for _ in 0..TICKS_PER_FRAME {
                    let began = Instant::now();
                    player.tick();
                    ticks.push(millis(began, Instant::now()));
                }
            });
            let camera = sweep(map_pixels(player), number, args.size, args.zoom);
            let stats = headless.retrying(args.size, |painter, target| {
                painter.set_timed(has_gpu_timers);
                painter.set_camera(camera);
                profiler.time(Phase::Scene, || painter.compose(player, args.size));
                let stats =
                    profiler.time(Phase::Encoding, || painter.submit(player, target.view()))?;
                profiler.time(Phase::Wait, || painter.gpu().finish())?;
                Ok(stats)
            })?;
            profiler.end(stats);
            first_frame_end.get_or_insert_with(Instant::now);
            if let Some(times) = headless.painter.gpu_times() {
                profiler.add(times);
            }
            player.take_effects();
        }
        profiler.finish()?;
        Ok(Timings { ticks, first_frame_end })
    }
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
