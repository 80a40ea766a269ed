//! Where a frame's time goes: kept for the overlay and for `bench`, and streamed to profilers.

mod trace;
#[cfg(feature = "tracy")]
mod tracy;

pub(crate) use self::trace::TRACE_START;

use self::trace::Trace;
use anyhow::Result;
use chipwalk::gpu::{FrameStats, GpuTimes};
use std::collections::VecDeque;
use std::path::Path;
use web_time::Instant;

/// A part of a frame on the CPU.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Phase {
    Simulation,
    Scene,
    Encoding,
    /// For vsync in a window, and for the GPU to finish in `bench`.
    Wait,
}

pub(crate) const PHASES: [&str; 4] = ["simulation", "scene", "encoding", "wait"];

/// What is known of one frame.
#[derive(Clone, Copy)]
pub(crate) struct FrameRecord {
    /// The renderer's number for it.
    pub number: u64,
    pub began: Instant,
    /// In milliseconds, as are the phases and passes.
    pub total: f64,
    pub phases: [f64; 4],
    /// These come in a few frames late, if at all.
    pub passes: Option<[f64; 3]>,
    pub stats: FrameStats,
    submitted: Instant,
}

/// Times frames, and remembers the latest.
pub(crate) struct Profiler {
    pub frames: VecDeque<FrameRecord>,
    capacity: usize,
    current: FrameRecord,
    trace: Option<Trace>,
    #[cfg(feature = "tracy")]
    tracy: tracy::Tracy,
}

pub(crate) fn millis(from: Instant, to: Instant) -> f64 {
    (to - from).as_secs_f64() * 1e3
}

impl Profiler {
    /// Remembers `capacity` frames, and writes every frame to the file `trace`.
    pub(crate) fn new(capacity: usize, trace: Option<&Path>) -> Result<Self> {
        let now = Instant::now();
        Ok(Self {
            frames: VecDeque::with_capacity(capacity),
            capacity,
            current: FrameRecord {
                number: 0,
                began: now,
                total: 0.0,
                phases: [0.0; 4],
                passes: None,
                stats: FrameStats::default(),
                submitted: now,
            },
            trace: trace.map(Trace::create).transpose()?,
            #[cfg(feature = "tracy")]
            tracy: tracy::Tracy::start(),
        })
    }

    /// Whether anything outside wants the GPU's times.
    pub(crate) fn is_streaming(&self) -> bool {
        self.trace.is_some() || cfg!(feature = "tracy")
    }

    pub(crate) fn begin(&mut self, number: u64) {
        self.current =
            FrameRecord { number, began: Instant::now(), phases: [0.0; 4], ..self.current };
    }

    /// Runs `work` as part of `phase`.
    pub(crate) fn time<T>(&mut self, phase: Phase, work: impl FnOnce() -> T) -> T {
        #[cfg(feature = "tracy")]
        let _span = self.tracy.span(PHASES[phase as usize]);
        let from = Instant::now();
        let result = work();
        let to = Instant::now();
        self.current.phases[phase as usize] += millis(from, to);
        if let Phase::Encoding = phase {
            self.current.submitted = to;
        }
        if let Some(trace) = &mut self.trace {
            trace.cpu(PHASES[phase as usize], from, to);
        }
        result
    }

    pub(crate) fn end(&mut self, stats: FrameStats) {
        let now = Instant::now();
        if self.frames.len() == self.capacity {
            self.frames.pop_front();
        }
        self.frames.push_back(FrameRecord {
            total: millis(self.current.began, now),
            stats,
            ..self.current
        });
        if let Some(trace) = &mut self.trace {
            trace.cpu("whole frame", self.current.began, now);
        }
        #[cfg(feature = "tracy")]
        self.tracy.end_frame();
    }

    /// Adds the GPU's times to the frame that they are of.
    pub(crate) fn add(&mut self, times: GpuTimes) {
        let Some(frame) =
            self.frames.iter_mut().rev().take(16).find(|frame| frame.number == times.frame)
        else {
            return;
        };
        frame.passes = Some(times.millis);
        if let Some(trace) = &mut self.trace {
            trace.gpu(frame.submitted, times.millis);
        }
        #[cfg(feature = "tracy")]
        self.tracy.gpu(frame.submitted, times.millis);
    }

    /// Completes the trace file.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.trace.take().map_or(Ok(()), Trace::finish)
    }
}

/// Figures that sum up a list of times.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spread {
    pub mean: f64,
    pub median: f64,
    pub p99: f64,
    pub max: f64,
}

impl Spread {
    pub(crate) fn of(times: impl Iterator<Item = f64>) -> Option<Self> {
        let mut times: Vec<f64> = times.collect();
        times.sort_by(f64::total_cmp);
        let count = times.len();
        let &max = times.last()?;
        Some(Self {
            mean: times.iter().sum::<f64>() / count as f64,
            median: times[count / 2],
            p99: times[count * 99 / 100],
            max,
        })
    }
}
