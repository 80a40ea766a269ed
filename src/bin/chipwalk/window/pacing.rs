//! When to draw, and how much game time each frame shows. Times are seconds on any steady clock.

/// The most game time that one frame catches up on. The rest of a stall is dropped.
const LONGEST_FRAME: f64 = 0.25;
/// How many frames the display's period is averaged over.
const MEMORY: usize = 32;
/// How much of the drift between the game's clock and the real one is made up each frame.
const CORRECTION: f64 = 0.04;

/// How long a redraw is first waited for.
const REDRAW_PATIENCE: f64 = 0.25;

/// Frames reach the screen evenly, but the program wakes for them unevenly. This takes that noise
/// out: each frame shows a whole number of the display's periods, as measured.
pub(crate) struct Pacer {
    last: Option<f64>,
    gaps: [f64; MEMORY],
    next_gap: usize,
    /// Real time that has passed and not yet been shown.
    owed: f64,
    /// How many of the display's frames had nothing new to show.
    pub missed: u64,
}

impl Pacer {
    /// `period` is a first guess at the time between frames.
    pub(crate) fn new(period: f64) -> Self {
        Self { last: None, gaps: [period; MEMORY], next_gap: 0, owed: 0.0, missed: 0 }
    }

    pub(crate) fn period(&self) -> f64 {
        self.gaps.iter().sum::<f64>() / MEMORY as f64
    }

    /// Lets no time pass until the next frame, however long that is in coming.
    pub(crate) fn pause(&mut self) {
        self.last = None;
    }

    /// The game time for a frame that begins at `now`.
    pub(crate) fn advance(&mut self, now: f64) -> f64 {
        let gap = self.last.replace(now).map_or(0.0, |last| now - last).min(LONGEST_FRAME);
        if gap > 0.0 {
            self.gaps[self.next_gap % MEMORY] = gap.min(self.period() * 2.0);
            self.next_gap += 1;
        }
        self.owed += gap;
        let period = self.period();
        let owed = self.owed.max(0.0);
        let periods = (owed / period).round();
        let shown = if periods == 0.0 {
            owed
        } else {
            periods * period + (owed - periods * period) * CORRECTION
        };
        self.missed += (periods as u64).saturating_sub(1);
        self.owed -= shown;
        shown
    }
}

/// How asking the surface for a frame went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FrameOutcome {
    Shown,
    Suboptimal,
    Timeout,
    Occluded,
    Outdated,
    Lost,
}

/// What to do to the surface before the next frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remedy {
    None,
    Configure,
    Rebuild,
}

/// Decides when the next frame is due, so that no state of the window makes the loop spin.
#[derive(Default)]
pub(crate) struct Schedule {
    /// Whether the window is covered or minimised, and whether it has no area.
    pub hidden: bool,
    pub empty: bool,
    /// The least time between frames.
    pub interval: f64,
    due: f64,
    failures: u32,
    suboptimal: bool,
}

impl Schedule {
    /// When to draw next, if at all before the window changes.
    pub(crate) fn due(&self) -> Option<f64> {
        (!self.hidden && !self.empty).then_some(self.due)
    }

    /// Takes note of a frame that was tried at `now`.
    pub(crate) fn tried(&mut self, outcome: FrameOutcome, now: f64) -> Remedy {
        let was_suboptimal =
            std::mem::replace(&mut self.suboptimal, outcome == FrameOutcome::Suboptimal);
        if matches!(outcome, FrameOutcome::Shown | FrameOutcome::Suboptimal) {
            // Counting from when it was due keeps the rate; a late frame earns at most one early one.
            self.failures = 0;
            self.due = (self.due + self.interval).max(now);
        } else {
            // A surface that is merely out of date is tried again at once, and then ever more slowly.
            self.due = now + (0.004 * f64::from((1 << self.failures.min(8)) - 1)).min(0.25);
            self.failures = self.failures.saturating_add(1);
        }
        match outcome {
            // Some surfaces are never optimal.
            FrameOutcome::Suboptimal if !was_suboptimal => Remedy::Configure,
            FrameOutcome::Outdated => Remedy::Configure,
            FrameOutcome::Lost => Remedy::Rebuild,
            _ => Remedy::None,
        }
    }
}

/// Watches for a redraw that was asked for and never comes.
///
/// Wayland grants the next redraw once the last frame has been shown. That never happens to a
/// window that is hidden, nor after a frame whose present has failed, and neither is announced.
#[derive(Default)]
pub(crate) struct RedrawWatch {
    asked: Option<f64>,
    /// How many frames have been shown unasked since the last redraw.
    forced: u32,
}

impl RedrawWatch {
    /// Takes note that a redraw is wanted at `now`, and gives the time at which to draw without one.
    pub(crate) fn deadline(&mut self, now: f64) -> f64 {
        *self.asked.get_or_insert(now) + REDRAW_PATIENCE * f64::from(1 << self.forced.min(4))
    }

    pub(crate) fn granted(&mut self) {
        *self = Self::default();
    }

    /// Takes note that a frame has been shown without a redraw, and starts to wait again.
    pub(crate) fn forced(&mut self) {
        *self = Self { asked: None, forced: self.forced.saturating_add(1) };
    }

    /// Whether even such a frame has brought no redraw, as it does not for a hidden window.
    pub(crate) fn seems_hidden(&self) -> bool {
        self.forced > 0
    }
}

/// The mode `wanted` if the surface offers it, and else the nearest that it does.
pub(crate) fn present_mode(
    wanted: wgpu::PresentMode,
    offered: &[wgpu::PresentMode],
) -> wgpu::PresentMode {
    use wgpu::PresentMode::{Fifo, Immediate, Mailbox};
    let others: &[_] =
        if matches!(wanted, Immediate | Mailbox) { &[Mailbox, Immediate] } else { &[] };
    [wanted].iter().chain(others).copied().find(|mode| offered.contains(mode)).unwrap_or(Fifo)
}
