//! The file of `--record`, written as the game goes so that a crash loses none of it.

use anyhow::{Context, Result};
use chipwalk::Player;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(super) struct Recording {
    file: File,
    path: PathBuf,
    /// Whether anything has been written. Until then the file holds what it did before, so a
    /// window that never opens costs no earlier recording.
    has_begun: bool,
}

impl Recording {
    pub(super) fn new(path: &Path, player: &mut Player) -> Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("{}: cannot be written", path.display()))?;
        player.start_recording();
        Ok(Self { file, path: path.into(), has_begun: false })
    }

    /// Adds lines to the file.
    pub(super) fn append(&mut self, lines: &str) -> Result<()> {
        self.write(lines).with_context(|| format!("{}: cannot be written", self.path.display()))
    }

    /// Ends the replay with the state that the game is in, if any of it was played.
    pub(super) fn finish(mut self, player: &mut Player) -> Result<()> {
        if self.has_begun { self.append(&player.stop_recording()) } else { Ok(()) }
    }

    fn write(&mut self, lines: &str) -> io::Result<()> {
        if !self.has_begun && self.file.metadata()?.is_file() {
            self.file.set_len(0)?;
        }
        self.has_begun = true;
        self.file.write_all(lines.as_bytes())
    }
}
