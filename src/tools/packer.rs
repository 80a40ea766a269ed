//! A whole game into one file.

use super::runtime::{self, is_named_for_windows};
use crate::check::{Findings, Goal, check};
use crate::load::{
    Assets, GameConfig, Pack, Problem, Severity, Source, Text, Word, classes_only, write_pack,
    write_whole,
};
use crate::map::GamePath;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;

/// Whether `file` is a pack, or a program with one in it.
pub fn is_pack(file: &Path) -> bool {
    Pack::is_in(file) && Pack::open(file).is_ok()
}

/// Whether `file` has the mark of a pack. Unlike [`is_pack`], it holds for a damaged one too.
pub fn has_pack_mark(file: &Path) -> bool {
    Pack::is_in(file)
}

/// A file of a pack that lies outside the game's folder.
pub struct OutsideFile<'a> {
    /// Its path from that folder.
    pub path: &'a str,
    /// Whether it is a Tiled project, of which only the classes are packed.
    pub only_classes: bool,
}

/// A game that has been checked for packing.
pub struct Packer {
    source: Source,
    entry: GamePath,
    findings: Findings,
}

impl Packer {
    /// Finds the files of the game at `path`, and its problems.
    ///
    /// # Errors
    ///
    /// If there is no game there.
    pub fn new(path: &Path) -> Result<Self> {
        let (source, entry) = Source::open(path)?;
        Ok(Self { findings: check(source.clone(), &entry, Goal::Pack), source, entry })
    }

    /// The problems, by file and line. A game that has an error cannot be packed.
    pub fn problems(&self) -> &[(Severity, Problem)] {
        &self.findings.problems
    }

    /// Whether the game has an `id`, without which its saves go by where it is.
    pub fn has_id(&self) -> bool {
        self.config().is_ok_and(|config| config.id.is_some())
    }

    /// The letters of its text files, and of the engine's own words.
    pub(super) fn letters(&self) -> Result<BTreeSet<char>> {
        let mut letters: BTreeSet<char> = Word::all_letters().collect();
        for path in self.findings.files.keys() {
            let bytes = self.source.read(path)?;
            letters.extend(
                str::from_utf8(&bytes)
                    .unwrap_or_default()
                    .chars()
                    .filter(|letter| !letter.is_ascii()),
            );
        }
        Ok(letters)
    }

    pub(super) fn title(&self) -> Result<String> {
        Ok(self.config()?.title)
    }

    fn config(&self) -> Result<GameConfig> {
        Ok(Assets::new(self.source.clone()).config(&self.entry)?)
    }

    /// How many files the pack holds.
    pub fn file_count(&self) -> usize {
        self.findings.files.len()
    }

    /// Those of them that lie outside the game's folder.
    pub fn outside_files(&self) -> impl Iterator<Item = OutsideFile<'_>> {
        let outside = self.findings.files.iter().filter(|(_, packed)| packed.is_outside);
        outside.map(|(path, packed)| OutsideFile {
            path: path.as_str(),
            only_classes: packed.is_classes,
        })
    }

    /// Writes the pack to `output`, after a copy of `program` if one is given.
    ///
    /// # Errors
    ///
    /// If the game has an error, the program holds a game already, or a file cannot be read or written.
    pub fn write(&self, output: &Path, program: Option<&Path>) -> Result<()> {
        let Self { source, entry, findings } = self;
        ensure!(findings.errors() == 0, "a game that has an error cannot be packed");
        ensure!(
            !program.is_some_and(Pack::is_in),
            "this program holds a game already; pack with chipwalk itself"
        );
        let mut start = program.map(fs::read).transpose()?.unwrap_or_default();
        match runtime::windows_header(&start) {
            Some(header) => runtime::make_windows_game(&mut start, header),
            None => ensure!(
                !is_named_for_windows(output),
                "{}: is named as a Windows program, and would not be one; pack with --executable --runtime chipwalk.exe",
                output.display()
            ),
        }
        write_whole(output, |out| {
            out.write_all(&start)?;
            let content = |path: &GamePath| {
                let bytes = source.read(path)?.into_owned();
                if findings.files[path].is_classes {
                    Ok(classes_only(&Text::new(source.location(path), bytes)?)?.into_bytes())
                } else {
                    Ok(bytes)
                }
            };
            write_pack(source, entry, &findings.files.keys().collect::<Vec<_>>(), content, out)
        })?;
        if let Some(program) = program.filter(|_| output.is_file()) {
            fs::set_permissions(output, fs::metadata(program)?.permissions())?;
        }
        Ok(())
    }
}
