//! What scripts and warps do to the picture: fades, and the camera's pans.

use super::{Moment, Span, Tick};
use crate::map::{Cell, Cells};
use euclid::Point2D;

/// How long a warp's fade takes each way, and the return from a script's fade or pan.
pub(crate) const SHORT: Tick = Tick(18);

/// The fade and the pan, each a function of time.
#[derive(Default)]
pub(crate) struct Directing {
    fading: Span,
    darkness: [f64; 2],
    panning: Span,
    /// Where the pan starts and ends. No cell is the hero.
    focus: [Option<Cell>; 2],
}

impl Directing {
    pub(crate) fn fade(&mut self, dark: bool, now: Tick, length: Tick) {
        self.darkness =
            [self.darkness(Moment { tick: now, fraction: 0.0 }), f64::from(u8::from(dark))];
        self.fading = Span { start: now, length };
    }

    pub(crate) fn pan(&mut self, to: Option<Cell>, now: Tick, length: Tick) {
        (self.focus, self.panning) = ([self.focus[1], to], Span { start: now, length });
    }

    /// Brings back the light and the hero, wherever a script has left them out.
    pub(crate) fn restore(&mut self, now: Tick) {
        if self.ends_dark() {
            self.fade(false, now, SHORT);
        }
        if self.focus[1].is_some() {
            self.pan(None, now, SHORT + SHORT);
        }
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
    pub(crate) fn focus(&self, hero: Point2D<f64, Cells>, at: Moment) -> Point2D<f64, Cells> {
        let [from, to] = self.focus.map(|cell| cell.map_or(hero, Cell::to_f64));
        let part = self.panning.progress(at);
        if part == 1.0 { to } else { from.lerp(to, part * part * (3.0 - 2.0 * part)) }
    }
}
