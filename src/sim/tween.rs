//! A value that changes evenly over time.

use super::{Moment, Span, Tick};
use serde::{Deserialize, Serialize};

/// What has values in between.
pub(crate) trait Lerp: Copy {
    /// The value that is `part` of the way to `other`.
    fn lerp(self, other: Self, part: f64) -> Self;
}

impl Lerp for f64 {
    fn lerp(self, other: Self, part: f64) -> Self {
        self * (1.0 - part) + other * part
    }
}

impl<const N: usize> Lerp for [f64; N] {
    fn lerp(self, other: Self, part: f64) -> Self {
        std::array::from_fn(|index| self[index].lerp(other[index], part))
    }
}

/// A value on its way `from` one `to` another. Saves hold it as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tween<T> {
    from: T,
    pub to: T,
    time: Span,
}

impl<T: Lerp> Tween<T> {
    pub(crate) fn still(value: T) -> Self {
        Self { from: value, to: value, time: Span::default() }
    }

    pub(crate) fn at(&self, moment: Moment) -> T {
        self.from.lerp(self.to, self.time.progress(moment))
    }

    /// Sets off from where it `now` is, to get `to` a value in `length` of time.
    pub(crate) fn head_for(&mut self, to: T, now: Tick, length: Tick) {
        let from = self.at(Moment { tick: now, fraction: 0.0 });
        *self = if length == Tick(0) {
            Self::still(to)
        } else {
            Self { from, to, time: Span { start: now, length } }
        };
    }
}
