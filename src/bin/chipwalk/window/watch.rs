//! Notices when files are saved.

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A save is taken to be complete once its file has been quiet for this long.
const SETTLE: Duration = Duration::from_millis(60);

#[derive(Default)]
struct Shared {
    files: BTreeSet<PathBuf>,
    changed: Option<Instant>,
    /// The folders that have been watched since the last change, which may have replaced any.
    folders: BTreeSet<PathBuf>,
}

/// Watches folders and not files, because many editors save by renaming a new file over the old.
pub(crate) struct Watch {
    /// To the thread that sets the watches up, which takes many calls to the system.
    sender: mpsc::Sender<Vec<PathBuf>>,
    shared: Arc<Mutex<Shared>>,
}

impl Watch {
    /// Watches `files`, which need not exist, if the system has a way to.
    pub(crate) fn new(files: impl Iterator<Item = PathBuf>) -> Option<Self> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let shared = Arc::new(Mutex::new(Shared::default()));
        let theirs = shared.clone();
        let mut watcher = notify::recommended_watcher(
            move |event: notify::Result<notify::Event>| {
                let is_read = |kind| matches!(kind, EventKind::Access(how) if how != AccessKind::Close(AccessMode::Write));
                let Some(event) = event.ok().filter(|event| !is_read(event.kind)) else { return };
                // A folder changes with every file in it, and counts only when it is itself replaced.
                let is_swap = matches!(
                    event.kind,
                    EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(_))
                );
                let mut shared = theirs.lock().unwrap_or_else(PoisonError::into_inner);
                if event.need_rescan()
                    || event
                        .paths
                        .iter()
                        .any(|path| shared.files.contains(path) && (is_swap || !path.is_dir()))
                {
                    shared.changed = Some(Instant::now());
                }
            }).ok()?;
        for file in files {
            add(&file, &mut watcher, &shared);
        }
        let (sender, more) = mpsc::channel::<Vec<PathBuf>>();
        let theirs = shared.clone();
        std::thread::spawn(move || {
            for file in more.into_iter().flatten() {
                add(&file, &mut watcher, &theirs);
            }
        });
        Some(Self { sender, shared })
    }

    /// Watches more files, in a moment.
    pub(crate) fn add(&self, files: impl Iterator<Item = PathBuf>) {
        _ = self.sender.send(files.collect());
    }

    /// Whether a file has been saved since this last said so.
    pub(crate) fn take_change(&mut self) -> bool {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        shared
            .changed
            .take_if(|at| at.elapsed() >= SETTLE)
            .map(|_| shared.folders.clear())
            .is_some()
    }
}

/// Watches `file`, and the folders on the way to it, which may be replaced too.
fn add(file: &Path, watcher: &mut RecommendedWatcher, shared: &Mutex<Shared>) {
    let shared = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let real =
        |part: &Path| Some(part.parent()?.join(".").canonicalize().ok()?.join(part.file_name()?));
    // A link is watched at both its ends.
    for path in file.ancestors().filter_map(real).chain(file.canonicalize()) {
        // A folder that cannot be watched only goes without live reload.
        if let Some(folder) = path.parent().filter(|&folder| shared().folders.insert(folder.into()))
        {
            drop(watcher.watch(folder, RecursiveMode::NonRecursive));
        }
        shared().files.insert(path);
    }
}
