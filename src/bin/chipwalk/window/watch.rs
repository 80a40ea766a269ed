//! Notices when files are saved.

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A save is taken to be complete once its file has been quiet for this long.
const SETTLE: Duration = Duration::from_millis(60);

#[derive(Default)]
struct Shared {
    files: BTreeSet<PathBuf>,
    changed: Option<Instant>,
}

/// Watches folders and not files, because many editors save by renaming a new file over the old.
pub(crate) struct Watch {
    watcher: RecommendedWatcher,
    shared: Arc<Mutex<Shared>>,
    /// The folders that have been watched since the last change, which may have replaced any.
    folders: BTreeSet<PathBuf>,
}

impl Watch {
    pub(crate) fn new() -> notify::Result<Self> {
        let shared = Arc::new(Mutex::new(Shared::default()));
        let theirs = shared.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_read = |kind| matches!(kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
            let Some(event) = event.ok().filter(|event| !is_read(event.kind)) else { return };
            // A folder changes with every file in it, and counts only when it is itself replaced.
            let is_swap =
                matches!(event.kind, EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(_)));
            let mut shared = theirs.lock().unwrap_or_else(PoisonError::into_inner);
            if event.need_rescan()
                || event
                    .paths
                    .iter()
                    .any(|path| shared.files.contains(path) && (is_swap || !path.is_dir()))
            {
                shared.changed = Some(Instant::now());
            }
        })?;
        Ok(Self { watcher, shared, folders: BTreeSet::new() })
    }

    /// Adds `file`, which need not exist, and the folders on the way to it, which may be replaced too.
    pub(crate) fn add(&mut self, file: &Path) {
        let real = |part: &Path| {
            Some(part.parent()?.join(".").canonicalize().ok()?.join(part.file_name()?))
        };
        // A link is watched at both its ends.
        for path in file.ancestors().filter_map(real).chain(file.canonicalize()) {
            // A folder that cannot be watched only goes without live reload.
            if let Some(folder) = path.parent().filter(|&folder| self.folders.insert(folder.into()))
            {
                drop(self.watcher.watch(folder, RecursiveMode::NonRecursive));
            }
            self.shared.lock().unwrap_or_else(PoisonError::into_inner).files.insert(path);
        }
    }

    /// Whether a file has been saved since this last said so.
    pub(crate) fn take_change(&mut self) -> bool {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        shared.changed.take_if(|at| at.elapsed() >= SETTLE).map(|_| self.folders.clear()).is_some()
    }
}
