//! The file of `--record`, written as the game goes so that a crash loses none of it.

use crate::sim::{Game, Recorder};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(super) struct Recording {
    pub recorder: Recorder,
    file: File,
    path: PathBuf,
    /// Whether anything has been written. Until then the file holds what it did before, so a
    /// window that never opens costs no earlier recording.
    has_begun: bool,
}

impl Recording {
    pub(super) fn new(path: &Path, game: &Game) -> Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("{}: cannot be written", path.display()))?;
        Ok(Self { recorder: Recorder::new(game), file, path: path.into(), has_begun: false })
    }

    /// Writes the lines that the recorder has gathered.
    pub(super) fn flush(&mut self) -> Result<()> {
        let written = self.write();
        self.recorder.text.clear();
        written.with_context(|| format!("{}: cannot be written", self.path.display()))
    }

    /// Ends the replay with the state that `game` is in, if any of it was played.
    pub(super) fn finish(mut self, game: &Game) -> Result<()> {
        if !self.has_begun {
            return Ok(());
        }
        self.recorder.stop(game);
        self.flush()
    }

    fn write(&mut self) -> io::Result<()> {
        if !self.has_begun && self.file.metadata()?.is_file() {
            self.file.set_len(0)?;
        }
        self.has_begun = true;
        self.file.write_all(self.recorder.text.as_bytes())
    }
}
