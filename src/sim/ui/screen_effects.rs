//! What scripts and warps do to the picture: fades, the camera's pans, and hiding the hero.

use crate::map::{Cells, Offset, Point};
use crate::sim::tasks::TaskId;
use crate::sim::world::World;
use crate::sim::world::zone::{ActorId, HERO};
use crate::sim::{Moment, Span, Tick};
use euclid::{Point2D, vec2};
use rustc_hash::FxHashSet;

/// How long a warp's fade takes each way. The light comes back as quickly after a script.
pub(crate) const WARP_FADE: Tick = Tick(18);
/// How long the camera takes to return to the hero after a script.
const RETURN_PAN: Tick = Tick(36);

/// What the camera looks at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Actor(ActorId),
    Place(Point2D<f64, Cells>),
}

/// Where the camera looks: so many pixels from its subject. The default is at the hero.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Aim {
    pub subject: Subject,
    pub offset: Offset,
}

impl Default for Aim {
    fn default() -> Self {
        Self { subject: Subject::Actor(HERO), offset: Offset::zero() }
    }
}

impl Aim {
    /// The corner of the cell-sized box that it looks at.
    fn corner(self, world: &World, at: Moment) -> Point {
        let corner = match self.subject {
            // A live reload may have taken the actor away.
            Subject::Actor(id) if id.0 as usize >= world.zone.crowd.len() => {
                world.corner_of(HERO, at)
            }
            Subject::Actor(id) => world.corner_of(id, at),
            Subject::Place(place) => {
                let cell = place.floor().to_i32();
                let part = place - place.floor();
                let corner = |x: i32, y: i32| world.zone.map.projection.corner(cell + vec2(x, y));
                corner(0, 0)
                    + (corner(1, 0) - corner(0, 0)) * part.x
                    + (corner(0, 1) - corner(0, 0)) * part.y
            }
        };
        corner + self.offset
    }
}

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
    pan: Transition<Aim>,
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

    pub(crate) fn pan(&mut self, task: TaskId, to: Aim, now: Tick, length: Tick) {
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
        if self.pan.task == Some(task) && self.pan.to != Aim::default() {
            self.pan(task, Aim::default(), now, RETURN_PAN);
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
        // The screen stays black for the first tick on a new map, in which the renderer gets ready for that.
        let at =
            if from == 1.0 && at.tick == time.start { Moment { fraction: 0.0, ..at } } else { at };
        from + (to - from) * time.progress(at)
    }

    pub(crate) fn aim(&self) -> Aim {
        self.pan.to
    }

    /// The corner of the cell-sized box that the camera looks at.
    pub(crate) fn focus(&self, world: &World, at: Moment) -> Point {
        let [from, to] = [self.pan.from, self.pan.to].map(|aim| aim.corner(world, at));
        let part = self.pan.time.progress(at);
        let smoothed = part * part * (3.0 - 2.0 * part);
        if part == 1.0 { to } else { from.lerp(world.zone.topology.point_near(to, from), smoothed) }
    }
}
