//! Where a game's bytes come from: a folder, a pack, or the binary itself.

use super::{Result, limits, pack::Pack};
use crate::map::{GamePath, SourceLocation};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub(crate) static DEMO: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/demo");
pub(crate) static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");
pub(crate) static SPRITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

/// The file that makes a folder a game.
pub(crate) const GAME_FILE: &str = "game.toml";
/// How many folders above a map its game, project or world may be.
pub(super) const FOLDERS_UP: usize = 3;

/// How deep below a folder its files are looked for.
const DEPTH: usize = 8;

/// A tree of files.
#[derive(Clone)]
pub(crate) enum Source {
    Folder(PathBuf),
    Pack(Pack),
    BuiltIn(&'static Dir<'static>),
}

impl Source {
    /// The source that `path` is in, and the file there to start from.
    pub(crate) fn open(path: &Path) -> Result<(Self, GamePath)> {
        let location = SourceLocation::of(path);
        if path.is_dir() {
            return Ok((Self::Folder(path.into()), GamePath::new(GAME_FILE)));
        }
        if path.is_file() && Pack::is_in(path) {
            return Pack::open(path).map(|(pack, entry)| (Self::Pack(pack), entry));
        }
        let name = path.file_name().and_then(|name| name.to_str());
        let name = name.ok_or_else(|| location.problem("is not the name of a file in Unicode"))?;
        Ok((Self::Folder(path.parent().unwrap_or(Path::new("")).into()), GamePath::new(name)))
    }

    /// The nearest `game.toml`, in this folder or one of those above it.
    pub(crate) fn game_around(&self) -> Option<GamePath> {
        let mut files = (0..=FOLDERS_UP).map(|up| GamePath::new(&("../".repeat(up) + GAME_FILE)));
        files.find(|file| self.holds(file))
    }

    /// Where `path` is on the disk, if it is a file of its own there.
    pub(crate) fn on_disk(&self, path: &GamePath) -> Option<PathBuf> {
        match self {
            Self::Folder(root) => Some(root.join(path.as_str())),
            _ => None,
        }
    }

    /// Its pack, if it is one that `pack` has made.
    pub(crate) fn pack(&self) -> Option<&Pack> {
        match self {
            Self::Pack(pack) if pack.has_manifest() => Some(pack),
            _ => None,
        }
    }

    /// Opens its pack again, which may have been replaced.
    pub(crate) fn reopen(&mut self) -> Result<()> {
        if let Some(pack) = self.pack().filter(|pack| pack.file().is_file()) {
            *self = Self::Pack(Pack::open(pack.file())?.0);
        }
        Ok(())
    }

    pub(crate) fn location(&self, path: &GamePath) -> SourceLocation {
        let root = match self {
            Self::Folder(root) => root,
            Self::Pack(pack) => pack.file(),
            Self::BuiltIn(_) => Path::new("(built in)"),
        };
        SourceLocation::of(&root.join(path.as_str()))
    }

    /// Whether there is a file at `path`.
    pub(crate) fn holds(&self, path: &GamePath) -> bool {
        match self {
            Self::Folder(root) => root.join(path.as_str()).is_file(),
            Self::Pack(pack) => pack.holds(path),
            Self::BuiltIn(dir) => dir.get_file(path.as_str()).is_some(),
        }
    }

    pub(crate) fn read(&self, path: &GamePath) -> Result<Cow<'static, [u8]>> {
        let location = self.location(path);
        let bytes = match self {
            Self::Folder(root) => read_file(&root.join(path.as_str())).map(Cow::Owned),
            Self::Pack(pack) => pack.read(path).map(Cow::Owned),
            Self::BuiltIn(dir) => dir
                .get_file(path.as_str())
                .map(|file| Cow::Borrowed(file.contents()))
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| match (error.kind(), self.in_other_case(path)) {
            (io::ErrorKind::NotFound, Some(real)) => location
                .problem(format!("no such file; {real} differs from it only in letter case")),
            (io::ErrorKind::NotFound, None) => location.problem("no such file"),
            _ => location.problem(error),
        })
    }

    /// The names of what `folder` holds, sorted.
    pub(crate) fn list(&self, folder: &GamePath) -> Vec<String> {
        let name = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
        let mut names: Vec<String> = match self {
            Self::Folder(root) => fs::read_dir(root.join(folder.as_str()).join("."))
                .into_iter()
                .flatten()
                .filter_map(|entry| name(&entry.ok()?.path()))
                .collect(),
            Self::Pack(pack) => pack.list(folder),
            Self::BuiltIn(root) => {
                let dir =
                    root.get_dir(folder.as_str()).or(folder.as_str().is_empty().then_some(root));
                dir.iter().flat_map(|dir| dir.entries()).filter_map(|e| name(e.path())).collect()
            }
        };
        names.sort();
        names.dedup();
        names
    }

    /// The files in `folder` and below it, but for hidden ones, the shallowest first.
    pub(crate) fn files_under(&self, folder: &GamePath) -> impl Iterator<Item = GamePath> {
        self.entries_under(folder).filter_map(|(path, is_file)| is_file.then_some(path))
    }

    /// The same with the folders, each with whether it is a file.
    pub(super) fn entries_under(
        &self,
        folder: &GamePath,
    ) -> impl Iterator<Item = (GamePath, bool)> {
        let contents = |folder: GamePath, depth: usize| {
            let names = self.list(&folder).into_iter().filter(|name| !name.starts_with('.'));
            names.map(move |name| (folder.join(&name), depth))
        };
        let mut waiting: VecDeque<_> = contents(folder.clone(), 1).collect();
        std::iter::from_fn(move || {
            let (path, depth) = waiting.pop_front()?;
            let is_file = self.holds(&path);
            if !is_file && depth < DEPTH {
                waiting.extend(contents(path.clone(), depth + 1));
            }
            Some((path, is_file))
        })
    }

    /// A file whose path is `path` in another letter case.
    pub(super) fn in_other_case(&self, path: &GamePath) -> Option<GamePath> {
        let mut real = GamePath::new(if path.as_str().starts_with('/') { "/." } else { "" });
        for part in path.as_str().split('/').filter(|part| !part.is_empty()) {
            let names = self.list(&real);
            let exact = part == ".." || names.iter().any(|name| name == part);
            let alike = names.iter().find(|name| name.to_lowercase() == part.to_lowercase());
            real = real.join(if exact { part } else { alike? });
        }
        (real != *path).then_some(real)
    }
}

/// Reads an ordinary file that is within the limit on size.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let facts = fs::metadata(path)?;
    if !facts.is_file() {
        return Err(io::Error::other("is not a file"));
    }
    let fits = limits::FILE_BYTES.check(facts.len(), &SourceLocation::default());
    fits.map_err(|problem| io::Error::other(problem.message))?;
    fs::read(path)
}
