//! Writes saves to their slots on another thread, in order.

use super::slots::Slots;
use crate::load::Result;
use crate::sim::Save;
use std::thread::JoinHandle;

#[derive(Default)]
pub(super) struct SlotWriter {
    /// The last to have been started. It gives how its own write went, and each before it that has not been asked about.
    thread: Option<JoinHandle<Vec<Result<()>>>>,
}

impl SlotWriter {
    /// `slots` have to be in a folder.
    pub(super) fn start(&mut self, mut slots: Slots, slot: usize, save: Save, place: String) {
        let mut earlier = Self { thread: self.thread.take() };
        self.thread = Some(std::thread::spawn(move || {
            let mut results = earlier.finish();
            results.push(slots.write(slot, save, &place));
            results
        }));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    /// Waits until all is written, and gives how each write went.
    pub(super) fn finish(&mut self) -> Vec<Result<()>> {
        let joined = self.thread.take().map(JoinHandle::join);
        joined.map_or_else(Vec::new, |joined| {
            joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

impl Drop for SlotWriter {
    /// A game that is closed just after a door still has its autosave.
    fn drop(&mut self) {
        _ = self.thread.take().map(JoinHandle::join);
    }
}
