//! The files of a zip archive, or loose ones in memory. Any thread can read them.

use super::{Result, limits};
use crate::map::SourceLocation;
use std::collections::BTreeMap;
use std::io::{self, Read, Seek};
use std::sync::{Mutex, PoisonError};
use zip::ZipArchive;
use zip::result::ZipError;

/// A file, or bytes in memory.
pub(super) trait Reader: Read + Seek + Send {}

impl<T: Read + Seek + Send> Reader for T {}

enum Content {
    Zipped(Mutex<ZipArchive<Box<dyn Reader>>>),
    Loose(Vec<Vec<u8>>),
}

pub(super) struct ArchivedFiles {
    content: Content,
    /// The number of each file, by its path.
    numbers: BTreeMap<String, usize>,
}

impl ArchivedFiles {
    pub(super) fn zipped(reader: impl Reader + 'static, location: &SourceLocation) -> Result<Self> {
        let broken = |error: ZipError| location.problem(format!("is a damaged pack: {error}"));
        let mut archive = ZipArchive::new(Box::new(reader) as Box<dyn Reader>).map_err(broken)?;
        limits::PACK_FILES.check(archive.len(), location)?;
        let mut total = 0_u64;
        for number in 0..archive.len() {
            let size = archive.by_index_raw(number).map_err(broken)?.size();
            limits::FILE_BYTES.check(size, location)?;
            total += size;
        }
        limits::PACK_BYTES.check(total, location)?;
        let numbers =
            numbered(archive.file_names().map(|name| name.unwrap_or_default().into_owned()));
        Ok(Self { content: Content::Zipped(Mutex::new(archive)), numbers })
    }

    pub(super) fn loose(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        let (paths, contents): (Vec<String>, _) = files.into_iter().unzip();
        Self { content: Content::Loose(contents), numbers: numbered(paths.into_iter()) }
    }

    pub(super) fn holds(&self, path: &str) -> bool {
        self.numbers.contains_key(path)
    }

    /// The rest of each path that begins with `start`.
    pub(super) fn paths_after<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        self.numbers.range(start.to_owned()..).map_while(move |(path, _)| path.strip_prefix(start))
    }

    pub(super) fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let &number = self.numbers.get(path).ok_or(io::ErrorKind::NotFound)?;
        let mut archive = match &self.content {
            Content::Zipped(archive) => archive.lock().unwrap_or_else(PoisonError::into_inner),
            Content::Loose(contents) => return Ok(contents[number].clone()),
        };
        let entry = archive.by_index(number)?;
        // One byte more than is stated lets the checksum be read, and no more than that.
        let size = entry.size();
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(io::Error::other("is damaged")) }
    }
}

/// Numbers the paths of files among those of folders. Some of Windows' own tools write backslashes.
fn numbered(paths: impl Iterator<Item = String>) -> BTreeMap<String, usize> {
    let paths = paths.map(|path| path.replace('\\', "/")).zip(0..);
    paths.filter(|(path, _)| !path.ends_with('/')).collect()
}
