//! What scripts and warps do to the picture: fades, the camera's pans, and hiding the hero.

use crate::map::{Cell, Point, Topology};
use crate::sim::tasks::TaskId;
use crate::sim::{Moment, Span, Tick};
use rustc_hash::FxHashSet;

/// How long a warp's fade takes each way. The light comes back as quickly after a script.
pub(crate) const WARP_FADE: Tick = Tick(18);
/// How long the camera takes to return to the hero after a script.
const RETURN_PAN: Tick = Tick(36);

/// A change from one value to another, and the task that asked for it.
#[derive(Default)]
struct Transition<T> {
    from: T,
    to: T,
    time: Span,
    task: Option<TaskId>,
}

/// The fade and the pan, each a function of time.
#[derive(Default)]
pub(crate) struct ScreenEffects {
    /// From 0 in full light to 1.
    fade: Transition<f64>,
    /// No cell is the hero.
    pan: Transition<Option<Cell>>,
    /// The tasks that are hiding the hero.
    hiders: FxHashSet<TaskId>,
}

impl ScreenEffects {
    pub(crate) fn fade(&mut self, task: TaskId, dark: bool, now: Tick, length: Tick) {
        self.fade = Transition {
            from: self.darkness(Moment { tick: now, fraction: 0.0 }),
            to: if dark { 1.0 } else { 0.0 },
            time: Span { start: now, length },
            task: Some(task),
        };
    }

    pub(crate) fn pan(&mut self, task: TaskId, to: Option<Cell>, now: Tick, length: Tick) {
        self.pan = Transition {
            from: self.pan.to,
            to,
            time: Span { start: now, length },
            task: Some(task),
        };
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
        if self.fade.task == Some(task) && self.ends_dark() {
            self.fade(task, false, now, WARP_FADE);
        }
        if self.pan.task == Some(task) && self.pan.to.is_some() {
            self.pan(task, None, now, RETURN_PAN);
        }
        self.hiders.remove(&task);
    }

    pub(crate) fn ends_dark(&self) -> bool {
        self.fade.to > 0.0
    }

    /// Whether the light is coming back as quickly as it does after a warp.
    pub(crate) fn is_quickly_relighting(&self, now: Tick) -> bool {
        !self.ends_dark() && self.fade.time.length == WARP_FADE && now < self.fade_ends()
    }

    pub(crate) fn fade_ends(&self) -> Tick {
        self.fade.time.end()
    }

    /// From 0 in full light to 1.
    pub(crate) fn darkness(&self, at: Moment) -> f64 {
        let Transition { from, to, time, .. } = self.fade;
        from + (to - from) * time.progress(at)
    }

    /// The corner of the box that the camera looks at, given that of the hero's.
    pub(crate) fn focus(&self, hero: Point, topology: Topology, at: Moment) -> Point {
        let corner = |cell| topology.projection.corner(cell);
        let from = self.pan.from.map_or(hero, corner);
        let to = self.pan.to.map_or(hero, corner);
        let part = self.pan.time.progress(at);
        let smoothed = part * part * (3.0 - 2.0 * part);
        if part == 1.0 { to } else { from.lerp(to, smoothed) }
    }
}
