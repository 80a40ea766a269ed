//! Game time, which passes in ticks.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

pub(crate) const TICKS_PER_SECOND: u32 = 120;

/// A count of ticks: a length of time, or the time since the game began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tick(pub u32);

impl Tick {
    /// The nearest count of ticks. What is no length of time counts as none.
    pub(crate) fn from_seconds(seconds: f64) -> Self {
        Self((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }
}

impl Add for Tick {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Tick {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// A time between two ticks, at which a frame is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    pub tick: Tick,
    /// From 0 to 1.
    pub fraction: f64,
}

impl Moment {
    pub(crate) fn ticks_since(self, start: Tick) -> f64 {
        f64::from(self.tick.0) - f64::from(start.0) + self.fraction
    }

    pub(crate) fn millis(self) -> u64 {
        (self.ticks_since(Tick(0)) * 1000.0 / f64::from(TICKS_PER_SECOND)) as u64
    }
}

/// A stretch of time in which something changes evenly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub start: Tick,
    pub length: Tick,
}

impl Span {
    pub(crate) fn end(self) -> Tick {
        self.start + self.length
    }

    /// From 0 at the start to 1 at the end and after.
    pub(crate) fn progress(self, at: Moment) -> f64 {
        match self.length {
            Tick(0) => 1.0,
            Tick(length) => (at.ticks_since(self.start) / f64::from(length)).clamp(0.0, 1.0),
        }
    }
}

/// Hundredths of a cell a second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Speed(pub u16);

impl Speed {
    /// The length of a cell in the units that a speed covers in one tick.
    pub(crate) const CELL: u16 = 100 * TICKS_PER_SECOND as u16;

    pub(crate) fn new(cells_per_second: f64) -> Self {
        Self(((cells_per_second * 100.0).round() as u16).clamp(1, Self::CELL))
    }

    /// The ticks for one cell. What is left over goes in `carry`, so that a long walk keeps time.
    pub(crate) fn step(self, carry: &mut u16) -> u16 {
        let distance = Self::CELL + *carry % self.0;
        *carry = distance % self.0;
        distance / self.0
    }
}

/// Turns the time between frames into whole ticks and a fraction.
#[derive(Default)]
pub(crate) struct Ticker {
    /// In ticks.
    owed: f64,
}

impl Ticker {
    /// How many ticks fall due when `seconds` pass.
    pub(crate) fn advance(&mut self, seconds: f64) -> u32 {
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        // A sixtieth of a second is two ticks, even where its float falls a hair short.
        let due = (self.owed + 1e-6).floor();
        self.owed -= due;
        due as u32
    }

    pub(crate) fn fraction(&self) -> f64 {
        self.owed.max(0.0)
    }
}
