//! Ctrl+C, and the system's request to end. The first lets files be finished, and the second ends at once.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// The exit code that shells give a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Starts to listen. `wake` is called on another thread when a request comes.
    pub(crate) fn listen(wake: impl Fn() + Send + 'static) -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        let theirs = has_come.clone();
        // A program that has a handler of its own already keeps it.
        let _ = ctrlc::set_handler(move || {
            if theirs.swap(true, Ordering::Relaxed) {
                std::process::exit(INTERRUPTED);
            }
            wake();
        });
        Self(has_come)
    }

    pub(crate) fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
