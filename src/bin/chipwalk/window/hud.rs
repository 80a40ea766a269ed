//! The overlay of F3: where the hero is, and where the time goes.

use super::pacing::Pacer;
use crate::profile::{FrameRecord, PHASES};
use chipwalk::gpu::{Gpu, PASSES};
use chipwalk::{Canvas, Painter, Player};
use std::collections::VecDeque;
use std::fmt::{self, Write};
use web_time::{Duration, Instant};

/// How many frames the graph shows, and the figures are the mean of.
pub(crate) const FRAMES: usize = 120;
const BAR_PITCH: i32 = 3;
const WIDTH: i32 = BAR_PITCH * FRAMES as i32;
/// The room that the overlay is laid out in, where its text starts, and the rim around that.
const ROOM: [i32; 2] = [380, 800];
const MARGIN: i32 = 8;
const PADDING: i32 = 6;
const GRAPH_HEIGHT: i32 = 48;
const LINE: i32 = 16;
/// The timings change this often, so that they can be read.
const REFRESH: Duration = Duration::from_millis(250);
const WHITE: [u8; 4] = [244, 240, 228, 255];
const GREY: [u8; 4] = [160, 164, 190, 255];
const NIGHT: [u8; 4] = [26, 26, 52, 255];
const PHASE_COLOURS: [[u8; 4]; 4] =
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
    pub player: &'a Player,
    pub present_mode: wgpu::PresentMode,
    pub pacer: &'a Pacer,
}

impl Hud {
    pub(crate) fn draw(
        &mut self,
        subject: &Subject,
        frames: &VecDeque<FrameRecord>,
        painter: &mut Painter,
    ) {
        // Writing to a string cannot fail.
        self.location.clear();
        let _ = write_location(&mut self.location, subject.player, painter);
        if self.written.is_none_or(|at| at.elapsed() > REFRESH) {
            self.timings.clear();
            let _ = write_timings(&mut self.timings, subject, painter.gpu(), frames);
            self.written = Some(Instant::now());
        }

        let mut canvas = painter.canvas(ROOM);
        let lines = || self.timings.lines().chain(self.location.lines());
        let height = lines().count() as i32 * LINE + GRAPH_HEIGHT + 4;
        let corner = MARGIN - PADDING;
        canvas.fill([corner, corner, WIDTH + 2 * PADDING, height + 2 * PADDING], NIGHT);
        draw_graph(MARGIN + height, subject.pacer.period(), frames, &mut canvas);
        for (row, line) in (0..).zip(lines()) {
            let phase = PHASES.iter().position(|phase| line.starts_with(phase));
            let colour = phase.map_or(WHITE, |phase| {
                if phase == PHASES.len() - 1 { GREY } else { PHASE_COLOURS[phase] }
            });
            canvas.text(line, [MARGIN, MARGIN + row * LINE], WIDTH, colour);
        }
    }
}

fn recent(frames: &VecDeque<FrameRecord>) -> impl Iterator<Item = &FrameRecord> + Clone {
    frames.range(frames.len().saturating_sub(FRAMES)..)
}

fn write_timings(
    out: &mut String,
    Subject { present_mode, pacer, .. }: &Subject,
    gpu: &Gpu,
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
    let uploaded = mean(&|frame| Some(frame.stats.uploaded as f64)).unwrap_or(0.0);
    writeln!(out, "{} draw calls  {} sprites", stats.draw_calls, stats.sprites)?;
    writeln!(
        out,
        "{uploaded:.0} B uploaded  {:.1} MiB on the GPU",
        gpu.resident() as f64 / f64::from(1 << 20)
    )?;
    writeln!(out, "{}\n{}  present mode {present_mode:?}", gpu.adapter, gpu.backend())
}

fn write_location(out: &mut String, player: &Player, painter: &Painter) -> fmt::Result {
    let Some((zoom, visible)) = painter.zoom().zip(painter.visible_cells(player)) else {
        return Ok(());
    };
    let [columns, rows] = player.map_size();
    writeln!(out, "map {columns}x{rows}  zoom {zoom}  {}", player.map())?;
    let [column, row] = player.hero_cell();
    let [x, y] = player.hero_pixel();
    writeln!(out, "hero cell {column},{row}  pixel {x},{y}")?;
    let [[left, top], [right, bottom]] = visible;
    writeln!(out, "visible {left},{top} to {right},{bottom}")?;
    write!(out, "keys")?;
    for key in player.held_keys() {
        write!(out, " {key}")?;
    }
    Ok(())
}

/// A bar for each frame, stacked by phase. The line across is one `period` of the display.
fn draw_graph(bottom: i32, period: f64, frames: &VecDeque<FrameRecord>, canvas: &mut Canvas) {
    let full_millis = 2.0 * period * 1e3;
    let y_of =
        |millis: f64| bottom - ((millis / full_millis).min(1.0) * f64::from(GRAPH_HEIGHT)) as i32;
    for (x, frame) in (MARGIN..).step_by(BAR_PITCH as usize).zip(recent(frames)) {
        let mut below = 0.0;
        for (millis, colour) in frame.phases.iter().zip(PHASE_COLOURS) {
            let top = y_of(below + millis);
            canvas.fill([x, top, BAR_PITCH - 1, y_of(below) - top], colour);
            below += millis;
        }
    }
    canvas.fill([MARGIN, y_of(period * 1e3), WIDTH, 1], GREY);
}
