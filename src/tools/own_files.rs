//! The files on the disk that a game uses, which no output may replace.

use crate::load::Source;
use crate::map::GamePath;
use std::path::{Path, PathBuf};

/// The files of a game, and for a bare map also those of the game whose folder it is in.
#[derive(Default)]
pub struct OwnFiles {
    /// Those that could be found.
    pub files: Vec<PathBuf>,
    /// The real paths of the folders of games that may use more files than could be found.
    pub doubtful_folders: Vec<PathBuf>,
}

impl OwnFiles {
    /// Those of the game at `path`.
    ///
    /// # Errors
    ///
    /// If there is no game there.
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        let (source, entry) = &Source::open(path)?;
        let mut own = Self::default();
        match source {
            Source::BuiltIn(_) => {}
            Source::Pack(pack) => own.files.push(pack.file().to_owned()),
            Source::Folder(_) => {
                own.add_game(source, entry);
                let around = source.game_around().filter(|game| game != entry);
                let around = around.and_then(|game| Source::open(&source.on_disk(&game)?).ok());
                if let Some((source, entry)) = around {
                    own.add_game(&source, &entry);
                }
            }
        }
        Ok(own)
    }

    fn add_game(&mut self, source: &Source, entry: &GamePath) {
        let used = crate::check::files_in_use(source, entry);
        let files = used.files.iter().filter_map(|file| source.on_disk(file));
        self.files.extend(files.filter(|file| file.is_file()));
        if let Some(entry) = source.on_disk(entry).filter(|_| used.may_be_more) {
            self.doubtful_folders.extend(entry.with_file_name(".").canonicalize());
        }
    }
}
