//! Numbers by which a cache knows that what it was made from is still the same.

use std::sync::atomic::{AtomicU64, Ordering};

/// Names one state of one thing. It is never saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Version(u64);

impl Version {
    /// One that nothing has had before.
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
