//! A game in one file: a zip archive with a manifest, perhaps at the end of an executable.

use super::archived::ArchivedFiles;
use super::{Result, Source, Text, limits};
use crate::map::{GamePath, SourceLocation};
use memchr::memmem;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const VERSION: u32 = 1;
pub(super) const MANIFEST: &str = "chipwalk-pack.toml";
/// The archive's comment, and so the last bytes of every pack.
const MARK: &str = "chipwalk pack";
/// How a zip archive begins, and how the record before its comment does.
const ZIP_START: &[u8; 4] = b"PK\x03\x04";
const ZIP_END: &[u8; 4] = b"PK\x05\x06";
const ZIP_END_LENGTH: usize = 22;
/// Signing a program adds bytes after its pack.
const LONGEST_SIGNATURE: u64 = 4 << 20;

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    /// The game's own folder in the archive. It is nested as deep as the game's paths climb.
    #[serde(default)]
    folder: String,
    #[serde(default)]
    entry: String,
}

/// An open pack, or one folder of any other zip archive.
#[derive(Clone)]
pub(crate) struct Pack {
    file: PathBuf,
    folder: GamePath,
    files: Arc<ArchivedFiles>,
}

impl Pack {
    /// Whether the file begins as a pack does, or has the end of one near its own.
    pub(crate) fn is_in(file: &Path) -> bool {
        let look = || -> io::Result<bool> {
            let mut file = File::open(file)?;
            let mut start = [0; ZIP_START.len()];
            file.read_exact(&mut start)?;
            Ok(start == *ZIP_START || end_of_pack(&mut file)?.is_some())
        };
        look().unwrap_or(false)
    }

    /// Opens a pack, and names the file in it to start from.
    pub(crate) fn open(file: &Path) -> Result<(Self, GamePath)> {
        let location = SourceLocation::of(file);
        let opened = up_to_end_of_pack(file).map_err(|error| location.problem(error))?;
        Self::from_files(file, Arc::new(ArchivedFiles::zipped(opened, &location)?))
    }

    /// The same for a pack that has been opened as an archive.
    pub(super) fn from_files(file: &Path, files: Arc<ArchivedFiles>) -> Result<(Self, GamePath)> {
        let location = SourceLocation::of(file);
        let bytes = files.read(MANIFEST);
        let bytes = bytes
            .map_err(|error| location.problem(format!("is not a pack: {MANIFEST}: {error}")))?;
        let manifest: Manifest = Text::new(location.clone(), bytes)?.toml()?;
        if manifest.version > VERSION {
            let version = manifest.version;
            return Err(location
                .problem(format!("is a pack of version {version}; it needs a newer chipwalk")));
        }
        let pack = Self { file: file.into(), folder: GamePath::new(&manifest.folder), files };
        Ok((pack, GamePath::new(&manifest.entry)))
    }

    /// One `folder` of an archive that is no pack.
    pub(super) fn folder_of(file: &Path, files: Arc<ArchivedFiles>, folder: GamePath) -> Self {
        Self { file: file.join(folder.as_str()), folder, files }
    }

    /// Whether `pack` has made it.
    pub(crate) fn has_manifest(&self) -> bool {
        self.files.holds(MANIFEST)
    }

    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    pub(crate) fn holds(&self, path: &GamePath) -> bool {
        self.files.holds(self.folder.join(path.as_str()).as_str())
    }

    pub(crate) fn read(&self, path: &GamePath) -> io::Result<Vec<u8>> {
        self.files.read(self.folder.join(path.as_str()).as_str())
    }

    pub(crate) fn list(&self, folder: &GamePath) -> Vec<String> {
        let folder = self.folder.join(folder.as_str());
        let start = if folder.as_str().is_empty() { String::new() } else { format!("{folder}/") };
        self.files
            .paths_after(&start)
            .filter_map(|rest| Some(rest.split('/').next()?.to_owned()))
            .collect()
    }
}

/// How many bytes of `file` there are up to the end of the mark, if it has that.
fn end_of_pack(file: &mut File) -> io::Result<Option<u64>> {
    let start =
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LONGEST_SIGNATURE)))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    let is_comment =
        |at: usize| at >= ZIP_END_LENGTH && tail[at - ZIP_END_LENGTH..].starts_with(ZIP_END);
    let mut marks = memmem::rfind_iter(&tail, MARK);
    let mark = marks.find(|&at| at + MARK.len() == tail.len() || is_comment(at));
    Ok(mark.map(|at| start + (at + MARK.len()) as u64))
}

fn up_to_end_of_pack(path: &Path) -> io::Result<io::Take<File>> {
    let mut file = File::open(path)?;
    let end = end_of_pack(&mut file)?.unwrap_or(file.metadata()?.len());
    file.rewind()?;
    Ok(file.take(end))
}

/// Writes the `content` of `files` of `source` as a pack that starts from `entry`. The same files give the same bytes.
pub(crate) fn write_pack(
    source: &Source,
    entry: &GamePath,
    files: &[&GamePath],
    content: impl Fn(&GamePath) -> anyhow::Result<Vec<u8>>,
    out: impl Write + Seek,
) -> anyhow::Result<()> {
    let climb =
        |path: &&GamePath| path.as_str().split('/').take_while(|&part| part == "..").count();
    let folder = GamePath::new(&"game/".repeat(1 + files.iter().map(climb).max().unwrap_or(0)));
    let manifest =
        Manifest { version: VERSION, folder: folder.to_string(), entry: entry.to_string() };
    limits::PACK_FILES.check(files.len() + 1, &source.location(entry))?;

    let mut zip = ZipWriter::new(out);
    let options = SimpleFileOptions::default();
    zip.set_comment(MARK)?;
    zip.start_file(MANIFEST, options)?;
    zip.write_all(toml::to_string(&manifest)?.as_bytes())?;
    let mut total = 0;
    for path in files {
        let location = source.location(path);
        if path.is_absolute() {
            Err(location
                .problem("a pack cannot hold a file named by its full path; make it relative"))?;
        }
        let bytes = content(path)?;
        total += bytes.len();
        limits::PACK_BYTES.check(total, &location)?;
        let packed = matches!(
            path.extension().as_str(),
            "png" | "ogg" | "mp3" | "flac" | "gif" | "jpg" | "webp"
        );
        let method = if packed { zip::CompressionMethod::Stored } else { Default::default() };
        zip.start_file(folder.join(path.as_str()), options.compression_method(method))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.flush()?)
}
