//! Files that are in memory and not on a disk, as those are that are dropped on a web page.

use super::archived::ArchivedFiles;
use super::pack::{MANIFEST, Pack};
use super::{GAME_FILE, Source};
use crate::map::{GamePath, SourceLocation};
use anyhow::{Result, ensure};
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

/// A pack, a zip archive or a folder of maps, in memory. [`Player::open_archive`](crate::Player::open_archive) plays it.
pub struct Archive {
    name: PathBuf,
    files: Arc<ArchivedFiles>,
    starts: Vec<String>,
}

/// The kinds of file that can be played, the likeliest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Game,
    World,
    Map,
}

impl Archive {
    /// Opens a pack or a zip archive. `name` stands for its path, in messages and for its saves.
    ///
    /// # Errors
    ///
    /// If it is damaged, or holds nothing to play.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self> {
        Self::new(
            name,
            ArchivedFiles::zipped(Cursor::new(bytes), &SourceLocation::of(name.as_ref()))?,
        )
    }

    fn new(name: &str, files: ArchivedFiles) -> Result<Self> {
        let path = PathBuf::from(name);
        let files = Arc::new(files);
        let starts = if files.holds(MANIFEST) {
            vec![Pack::from_files(&path, files.clone())?.1.to_string()]
        } else {
            starts_in(&files)
        };
        ensure!(!starts.is_empty(), "{name}: holds no {GAME_FILE}, and no map of Tiled or LDtk");
        Ok(Self { name: path, files, starts })
    }

    /// Gathers files, each with its path.
    ///
    /// # Errors
    ///
    /// If none can be played.
    pub fn from_files(
        name: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self> {
        Self::new(name, ArchivedFiles::loose(files))
    }

    /// The paths of what can be played in it, the likeliest first. There is one at least.
    pub fn starts(&self) -> &[String] {
        &self.starts
    }

    /// The files as the game at `start` sees them, and its own among them.
    pub(crate) fn source(&self, start: &str) -> Result<(Source, GamePath)> {
        if self.files.holds(MANIFEST) {
            let (pack, entry) = Pack::from_files(&self.name, self.files.clone())?;
            return Ok((Source::Pack(pack), entry));
        }
        let start = GamePath::new(start);
        let pack = Pack::folder_of(&self.name, self.files.clone(), start.folder());
        Ok((Source::Pack(pack), GamePath::new(start.name())))
    }
}

fn starts_in(files: &ArchivedFiles) -> Vec<String> {
    let is_hidden =
        |path: &str| path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
    let shown = files.paths_after("").filter(|path| !is_hidden(path));
    let mut starts: Vec<(Kind, usize, &str)> = shown
        .filter_map(|path| Some((kind_of(path, files)?, path.matches('/').count(), path)))
        .collect();
    starts.sort();
    starts.into_iter().map(|(.., path)| path.to_owned()).collect()
}

fn kind_of(path: &str, files: &ArchivedFiles) -> Option<Kind> {
    let file = GamePath::new(path);
    let has_tilesets = |json: Vec<u8>| memchr::memmem::find(&json, b"\"tilesets\"").is_some();
    match file.extension().as_str() {
        _ if file.name() == GAME_FILE => Some(Kind::Game),
        "world" | "ldtk" => Some(Kind::World),
        "tmx" | "tmj" => Some(Kind::Map),
        "json" if files.read(path).is_ok_and(has_tilesets) => Some(Kind::Map),
        _ => None,
    }
}
