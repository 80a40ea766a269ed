//! Files that are in memory and not on a disk, as those are that are dropped on a web page.

use super::pack::{MANIFEST, Pack};
use super::zip_file::ZipFile;
use super::{GAME_FILE, Source};
use crate::map::{GamePath, SourceLocation};
use anyhow::{Result, ensure};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::sync::Arc;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A pack, a zip archive or a folder of maps, in memory. [`Player::open_archive`](crate::Player::open_archive) plays it.
pub struct Archive {
    name: PathBuf,
    zip: Arc<ZipFile>,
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
        let path = PathBuf::from(name);
        let zip = Arc::new(ZipFile::new(Cursor::new(bytes), &SourceLocation::of(&path))?);
        let starts = if zip.holds(MANIFEST) {
            vec![Pack::from_zip(&path, zip.clone())?.1.to_string()]
        } else {
            starts_in(&zip)
        };
        ensure!(!starts.is_empty(), "{name}: holds no {GAME_FILE}, and no map of Tiled or LDtk");
        Ok(Self { name: path, zip, starts })
    }

    /// Gathers files, each with its path.
    ///
    /// # Errors
    ///
    /// If two have one path, or none can be played.
    pub fn from_files(
        name: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (path, bytes) in files {
            zip.start_file(path, options)?;
            zip.write_all(&bytes)?;
        }
        Self::from_bytes(name, zip.finish()?.into_inner())
    }

    /// The paths of what can be played in it, the likeliest first. There is one at least.
    pub fn starts(&self) -> &[String] {
        &self.starts
    }

    /// The files as the game at `start` sees them, and its own among them.
    pub(crate) fn source(&self, start: &str) -> Result<(Source, GamePath)> {
        if self.zip.holds(MANIFEST) {
            let (pack, entry) = Pack::from_zip(&self.name, self.zip.clone())?;
            return Ok((Source::Pack(pack), entry));
        }
        let start = GamePath::new(start);
        let pack = Pack::folder_of(&self.name, self.zip.clone(), start.folder());
        Ok((Source::Pack(pack), GamePath::new(start.name())))
    }
}

fn starts_in(zip: &ZipFile) -> Vec<String> {
    let is_hidden =
        |path: &str| path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
    let shown = zip.paths_after("").filter(|path| !is_hidden(path));
    let mut starts: Vec<(Kind, usize, &str)> = shown
        .filter_map(|path| Some((kind_of(path, zip)?, path.matches('/').count(), path)))
        .collect();
    starts.sort();
    starts.into_iter().map(|(.., path)| path.to_owned()).collect()
}

fn kind_of(path: &str, zip: &ZipFile) -> Option<Kind> {
    let file = GamePath::new(path);
    let has_tilesets = |json: Vec<u8>| memchr::memmem::find(&json, b"\"tilesets\"").is_some();
    match file.extension().as_str() {
        _ if file.name() == GAME_FILE => Some(Kind::Game),
        "world" | "ldtk" => Some(Kind::World),
        "tmx" | "tmj" => Some(Kind::Map),
        "json" if zip.read(path).is_ok_and(has_tilesets) => Some(Kind::Map),
        _ => None,
    }
}
