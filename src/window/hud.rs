//! The overlay of F3: where the hero is, and where the time goes.

use super::display::Display;
use super::pacing::Pacer;
use crate::map::Rgba;
use crate::profile::{FrameRecord, PHASES};
use crate::render::PASSES;
use crate::scene::View;
use crate::scene::overlay::{GREY, NIGHT, Overlay, UiBox, WHITE};
use crate::sim::Game;
use crate::sim::zone::HERO;
use euclid::{Box2D, point2, size2, vec2};
use std::collections::VecDeque;
use std::fmt::{self, Write};
use std::time::{Duration, Instant};

/// How many frames the graph shows, and the figures are the mean of.
pub(crate) const FRAMES: usize = 120;
const WIDTH: i32 = 3 * FRAMES as i32;
const GRAPH_HEIGHT: i32 = 48;
const LINE: i32 = 16;
/// The timings change this often, so that they can be read.
const REFRESH: Duration = Duration::from_millis(250);
const PHASE_COLOURS: [Rgba; 4] =
    [[110, 220, 120, 255], [255, 212, 112, 255], [110, 170, 255, 255], [84, 84, 116, 255]];

#[derive(Default)]
pub(crate) struct Hud {
    pub shown: bool,
    location: String,
    timings: String,
    written: Option<Instant>,
}

/// All that the overlay reports on.
pub(crate) struct Subject<'a> {
    pub game: &'a Game,
    pub view: &'a View,
    pub display: &'a Display,
    pub pacer: &'a Pacer,
}

impl Hud {
    pub(crate) fn draw(
        &mut self,
        subject: &Subject,
        frames: &VecDeque<FrameRecord>,
        overlay: &mut Overlay,
    ) {
        // Writing to a string cannot fail.
        self.location.clear();
        let _ = write_location(&mut self.location, subject);
        if self.written.is_none_or(|at| at.elapsed() > REFRESH) {
            self.timings.clear();
            let _ = write_timings(&mut self.timings, subject, frames);
            self.written = Some(Instant::now());
        }

        overlay.lay_out(380, 800, None);
        let lines = || self.timings.lines().chain(self.location.lines());
        let inner: UiBox = Box2D::from_origin_and_size(
            point2(8, 8),
            size2(WIDTH, lines().count() as i32 * LINE + GRAPH_HEIGHT + 4),
        );
        overlay.fill(inner.inflate(6, 6), NIGHT);
        draw_graph(
            Box2D::new(point2(inner.min.x, inner.max.y - GRAPH_HEIGHT), inner.max),
            subject.pacer.period(),
            frames,
            overlay,
        );
        for (row, line) in (0..).zip(lines()) {
            let phase = PHASES.iter().position(|phase| line.starts_with(phase));
            let colour = phase.map_or(WHITE, |phase| {
                if phase == PHASES.len() - 1 { GREY } else { PHASE_COLOURS[phase] }
            });
            overlay.text(line.chars(), inner.min + vec2(0, row * LINE), inner.max.x, colour);
        }
    }
}

fn recent(frames: &VecDeque<FrameRecord>) -> impl Iterator<Item = &FrameRecord> + Clone {
    frames.range(frames.len().saturating_sub(FRAMES)..)
}

fn write_timings(
    out: &mut String,
    Subject { display, pacer, .. }: &Subject,
    frames: &VecDeque<FrameRecord>,
) -> fmt::Result {
    let mean = |part: &dyn Fn(&FrameRecord) -> Option<f64>| {
        let values = recent(frames).filter_map(part);
        Some(values.clone().sum::<f64>() / values.count() as f64).filter(|mean| mean.is_finite())
    };
    writeln!(
        out,
        "{:.0} fps  {:.2} ms  {} missed",
        1.0 / pacer.period(),
        pacer.period() * 1e3,
        pacer.missed
    )?;
    for (row, phase) in PHASES.iter().enumerate() {
        write!(out, "{phase:11}{:6.2} ms", mean(&|frame| Some(frame.phases[row])).unwrap_or(0.0))?;
        match PASSES.get(row).map(|pass| (pass, mean(&|frame| Some(frame.passes?[row])))) {
            Some((pass, Some(millis))) => writeln!(out, "   GPU {pass:6}{millis:6.2} ms")?,
            Some((pass, None)) => writeln!(out, "   GPU {pass:6}unavailable")?,
            None => writeln!(out)?,
        }
    }
    let stats = frames.back().map(|frame| frame.stats).unwrap_or_default();
    let gpu = &display.renderer.gpu;
    let uploaded = mean(&|frame| Some(frame.stats.uploaded as f64)).unwrap_or(0.0);
    writeln!(out, "{} draw calls  {} sprites", stats.draw_calls, stats.sprites)?;
    writeln!(
        out,
        "{uploaded:.0} B uploaded  {:.1} MiB on the GPU",
        gpu.resident() as f64 / f64::from(1 << 20)
    )?;
    writeln!(out, "{}\n{}  present mode {:?}", gpu.adapter, gpu.backend(), display.present_mode())
}

fn write_location(out: &mut String, Subject { game, view, .. }: &Subject) -> fmt::Result {
    let map = &game.zone.map;
    let hero = game.zone.crowd[HERO].cell;
    let pixel = game.hero_pixel();
    let seen = crate::map::overlap(map.cell.cells(view.pixels()), map.bounds);
    writeln!(
        out,
        "map {}x{}  zoom {}  {}",
        map.bounds.width(),
        map.bounds.height(),
        view.zoom,
        game.zone.path.name()
    )?;
    writeln!(out, "hero cell {},{}  pixel {},{}", hero.x, hero.y, pixel.x, pixel.y)?;
    writeln!(
        out,
        "visible {},{} to {},{}",
        seen.min.x,
        seen.min.y,
        seen.max.x - 1,
        seen.max.y - 1
    )?;
    write!(out, "keys")?;
    game.keys.held().iter().try_for_each(|key| write!(out, " {key}"))
}

/// A bar for each frame, stacked by phase. The line across is one `period` of the display.
fn draw_graph(area: UiBox, period: f64, frames: &VecDeque<FrameRecord>, overlay: &mut Overlay) {
    let level = |millis: f64| {
        area.max.y - ((millis / (period * 2e3)).min(1.0) * f64::from(area.height())) as i32
    };
    for (x, frame) in (area.min.x..).step_by(3).zip(recent(frames)) {
        frame.phases.iter().zip(PHASE_COLOURS).fold(0.0, |below, (millis, colour)| {
            overlay.fill(
                Box2D::new(point2(x, level(below + millis)), point2(x + 2, level(below))),
                colour,
            );
            below + millis
        });
    }
    overlay.fill(
        Box2D::from_origin_and_size(
            point2(area.min.x, level(period * 1e3)),
            size2(area.width(), 1),
        ),
        GREY,
    );
}
