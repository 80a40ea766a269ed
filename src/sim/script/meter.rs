//! How much work scripts may do without waiting.
//!
//! Work is counted in fuel, by calls and lengths, so that the limit trips at the same point on every
//! machine. Luau cannot count the joining and comparing of long strings, so a clock is the backstop.

use std::cell::Cell;
use web_time::{Duration, Instant};

/// How many calls and turns of a loop a script may make without waiting.
pub(crate) const FUEL: u64 = 2_000_000;
/// How many bytes made or read cost as much as one call.
pub(crate) const BYTES_PER_FUEL: u64 = 64;
/// Once all scripts together have burnt this much in a tick, the rest wait for the next.
const TICK_FUEL: u64 = 4 * FUEL;

/// How much longer than its fuel accounts for a script may run, and how long one unit may take.
const UNCOUNTED_TIME: Duration = Duration::from_secs(1);
const FUEL_TIME: Duration = Duration::from_nanos(500);
/// The clock is read after this many calls.
const CALLS_PER_READING: u64 = 16;
/// No more than this is counted between two readings, since the whole machine may have been asleep.
const LONGEST_READING: Duration = Duration::from_millis(100);

/// An amount of work, by both measures.
#[derive(Clone, Copy, Default)]
struct Work {
    fuel: u64,
    time: Duration,
}

impl Work {
    fn exceeds(self, most_fuel: u64) -> bool {
        self.fuel > most_fuel || self.time > UNCOUNTED_TIME + FUEL_TIME * self.fuel as u32
    }
}

/// The work of the running script since it last waited, and of all scripts in this tick.
pub(super) struct Meter {
    script: Cell<Work>,
    tick: Cell<Work>,
    calls: Cell<u64>,
    last_reading: Cell<Instant>,
}

impl Meter {
    pub(super) fn new() -> Self {
        Self {
            script: Cell::default(),
            tick: Cell::default(),
            calls: Cell::new(0),
            last_reading: Cell::new(Instant::now()),
        }
    }

    pub(super) fn begin_tick(&self) {
        self.tick.take();
    }

    pub(super) fn is_tick_spent(&self) -> bool {
        self.tick.get().exceeds(TICK_FUEL)
    }

    /// Starts the count for a script that has waited.
    pub(super) fn refuel(&self) {
        self.script.take();
    }

    /// Runs some Luau by the clock. The time of the engine's own work is never counted.
    pub(super) fn timed<T>(&self, luau: impl FnOnce() -> T) -> T {
        self.last_reading.set(Instant::now());
        let result = luau();
        self.read_clock();
        result
    }

    /// Counts one call or turn of a loop, and says whether the script may go on.
    pub(super) fn count_call(&self) -> bool {
        self.calls.update(|calls| calls + 1);
        if self.calls.get().is_multiple_of(CALLS_PER_READING) {
            self.read_clock();
        }
        self.burn(1)
    }

    /// Burns `fuel`, and says whether the script may go on.
    pub(super) fn burn(&self, fuel: u64) -> bool {
        for total in [&self.script, &self.tick] {
            total.update(|work| Work { fuel: work.fuel + fuel.min(FUEL + 1), ..work });
        }
        self.script.get().fuel <= FUEL
    }

    fn read_clock(&self) {
        let now = Instant::now();
        let time = (now - self.last_reading.replace(now)).min(LONGEST_READING);
        for total in [&self.script, &self.tick] {
            total.update(|work| Work { time: work.time + time, ..work });
        }
        if self.script.get().exceeds(FUEL) {
            // A script that is out of time stays out, whatever errors it catches.
            self.script.update(|work| Work { fuel: FUEL + 1, ..work });
        }
    }
}
