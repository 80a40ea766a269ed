//! What scripts and warps do to the picture: fades, the camera's pans, and hiding the hero.

use super::task::TaskId;
use super::{Moment, Span, Tick};
use crate::map::{Cell, Point, Topology};
use euclid::Vector2D;
use rustc_hash::FxHashSet;

/// How long a warp's fade takes each way, and the return from a script's fade or pan.
pub(crate) const SHORT: Tick = Tick(18);

/// The fade and the pan, each a function of time.
#[derive(Default)]
pub(crate) struct ScreenEffects {
    fading: Span,
    darkness: [f64; 2],
    panning: Span,
    /// Where the pan starts and ends. No cell is the hero.
    focus: [Option<Cell>; 2],
    /// The tasks that last faded and panned, and those that are hiding the hero.
    fader: Option<TaskId>,
    panner: Option<TaskId>,
    hiders: FxHashSet<TaskId>,
}

impl ScreenEffects {
    pub(crate) fn fade(&mut self, task: TaskId, dark: bool, now: Tick, length: Tick) {
        self.fader = Some(task);
        self.darkness =
            [self.darkness(Moment { tick: now, fraction: 0.0 }), f64::from(u8::from(dark))];
        self.fading = Span { start: now, length };
    }

    pub(crate) fn pan(&mut self, task: TaskId, to: Option<Cell>, now: Tick, length: Tick) {
        self.panner = Some(task);
        self.focus = [self.focus[1], to];
        self.panning = Span { start: now, length };
    }

    /// Any task can show the hero, whichever hid it.
    pub(crate) fn show_hero(&mut self, task: TaskId, shown: bool) {
        if shown {
            self.hiders.clear();
        } else {
            self.hiders.insert(task);
        }
    }

    pub(crate) fn hides_hero(&self) -> bool {
        !self.hiders.is_empty()
    }

    /// Brings back the light, the camera and the hero, as far as `task` has left them out.
    pub(crate) fn undo(&mut self, task: TaskId, now: Tick) {
        if self.fader == Some(task) && self.ends_dark() {
            self.fade(task, false, now, SHORT);
        }
        if self.panner == Some(task) && self.focus[1].is_some() {
            self.pan(task, None, now, SHORT + SHORT);
        }
        self.hiders.remove(&task);
    }

    pub(crate) fn ends_dark(&self) -> bool {
        self.darkness[1] > 0.0
    }

    /// Whether the light is coming back as it does after a warp.
    pub(crate) fn is_relighting(&self, now: Tick) -> bool {
        !self.ends_dark() && self.fading.length == SHORT && now < self.fading.end()
    }

    pub(crate) fn fade_ends(&self) -> Tick {
        self.fading.end()
    }

    /// From 0 in full light to 1.
    pub(crate) fn darkness(&self, at: Moment) -> f64 {
        let [from, to] = self.darkness;
        from + (to - from) * self.fading.progress(at)
    }

    /// What the camera looks at, given where the hero is.
    pub(crate) fn focus(&self, hero: Point, topology: Topology, at: Moment) -> Point {
        let corner = |cell| topology.project(topology.position(cell), Vector2D::zero());
        let [from, to] = self.focus.map(|cell| cell.map_or(hero, corner));
        let part = self.panning.progress(at);
        if part == 1.0 { to } else { from.lerp(to, part * part * (3.0 - 2.0 * part)) }
    }
}
