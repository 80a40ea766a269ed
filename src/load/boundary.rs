//! Where a game ends: its folder, and what its `include` adds to that.

use super::{Problem, Source};
use crate::map::GamePath;
use std::path::{Path, PathBuf};

/// Tells a game's own files from the rest of the disk, by where paths really lead. A link out of
/// the folder is outside it. A pack has nothing outside.
#[derive(Clone)]
pub(crate) struct Boundary {
    source: Source,
    folder: Option<PathBuf>,
    included: Vec<PathBuf>,
    is_bare: bool,
}

impl Boundary {
    pub(crate) fn new(source: &Source, include: &[GamePath], is_bare: bool) -> Self {
        Self {
            source: source.clone(),
            folder: real_path(source, &GamePath::default()),
            included: include.iter().filter_map(|path| real_path(source, path)).collect(),
            is_bare,
        }
    }

    /// Whether `path` is in the game's folder.
    pub(crate) fn is_inside(&self, path: &GamePath) -> bool {
        match real_path(&self.source, path).zip(self.folder.as_ref()) {
            Some((real, folder)) => real.starts_with(folder),
            None => true,
        }
    }

    /// Whether `path` is in the game's folder, or is or lies in something that `include` lists.
    pub(crate) fn is_inside_or_included(&self, path: &GamePath) -> bool {
        let Some(real) = real_path(&self.source, path) else { return true };
        self.folder.iter().chain(&self.included).any(|own| real.starts_with(own))
    }

    /// Fails unless the script at `script` may use the file at `path`.
    pub(crate) fn admit(&self, path: &GamePath, script: &GamePath) -> Result<(), Problem> {
        let file = path.without_fragment();
        if self.is_inside_or_included(&file) || self.is_included_character(&file) {
            return Ok(());
        }
        if self.is_bare && self.is_near_bare_map(&file, script) {
            return Ok(());
        }
        let message = "is outside the game's folder; list it under `include` in game.toml";
        Err(self.source.location(path).problem(message))
    }

    /// Whether `path` is what the files of a character's frames share, and one of those is included.
    fn is_included_character(&self, path: &GamePath) -> bool {
        let Some(real) = real_path(&self.source, path).filter(|real| !real.exists()) else {
            return false;
        };
        self.included.iter().any(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            file.parent() == real.parent() && name.starts_with(path.name())
        })
    }

    /// A bare map has no `include`. Its scripts may use the folder of the game around it, or the
    /// one that holds both the map and the script.
    fn is_near_bare_map(&self, path: &GamePath, script: &GamePath) -> bool {
        let real = |path: &GamePath| real_path(&self.source, path).unwrap_or_default();
        let file = real(path);
        let script = real(script);
        let mut folders = self.folder.iter().flat_map(|folder| folder.ancestors());
        let shared = folders.find(|folder| script.starts_with(folder));
        let game = self.source.game_around().map(|game| real(&game.folder()));
        shared.into_iter().chain(game.as_deref()).any(|folder| file.starts_with(folder))
    }
}

/// Where `path` leads on the disk, with all links followed. The last parts of it need not exist.
fn real_path(source: &Source, path: &GamePath) -> Option<PathBuf> {
    let whole = Path::new(".").join(source.on_disk(path)?);
    let existing = whole
        .ancestors()
        .find_map(|start| Some(start.canonicalize().ok()?.join(whole.strip_prefix(start).ok()?)));
    Some(existing.unwrap_or(whole).components().collect())
}
