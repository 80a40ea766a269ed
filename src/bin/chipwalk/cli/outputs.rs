//! Keeps a command's outputs from replacing the maker's files.

use anyhow::{Result, bail};
use chipwalk::files::is_own_png;
use chipwalk::tools::{OwnFiles, is_pack};
use chipwalk::{Replay, Save};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// What a command writes.
#[derive(Clone, Copy)]
pub(super) enum Output {
    Png,
    Gif,
    Save,
    Recording,
    Trace,
    Pack,
}

impl Output {
    fn noun(self) -> &'static str {
        match self {
            Self::Png => "a PNG picture",
            Self::Gif => "a GIF",
            Self::Save => "a save that this chipwalk can read",
            Self::Recording => "a replay",
            Self::Trace => "a trace",
            Self::Pack => "a pack",
        }
    }

    /// Whether `file` holds the kind of thing that this output is, whatever its name.
    fn is_kind_of(self, file: &Path) -> bool {
        match self {
            Self::Png => starts_with(file, b"\x89PNG"),
            Self::Gif => starts_with(file, b"GIF8"),
            Self::Trace => starts_with(file, crate::profile::TRACE_START.as_bytes()),
            Self::Save => Save::read(file).is_ok(),
            Self::Recording => Replay::is_in(file),
            Self::Pack => is_pack(file),
        }
    }
}

/// Fails if writing `outputs` would replace a file of the `game` at a path, a file of
/// another kind, or one of themselves. Devices and pipes are written to, and so are always safe.
pub(super) fn ensure_safe(outputs: &[(Output, Option<&Path>)], game: Option<&Path>) -> Result<()> {
    let mut seen = Vec::new();
    let mut replaced = Vec::new();
    for &(kind, path) in outputs {
        let Some(path) = path else { continue };
        let metadata = path.metadata().ok();
        if metadata.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            continue;
        }
        let real = real_path(path);
        if seen.contains(&real) {
            bail!("{}: is named for two outputs; give each a name of its own", path.display());
        }
        seen.push(real);
        if let Some(metadata) = metadata {
            replaced.push((kind, path, metadata.len()));
        }
    }
    if replaced.is_empty() {
        return Ok(());
    }

    let own = game.map(OwnFiles::of).transpose()?.unwrap_or_default();
    for (kind, path, length) in replaced {
        let is_output = |own: &PathBuf| same_file::is_same_file(own, path).unwrap_or(false);
        if own.files.iter().any(is_output) {
            bail!("{}: is one of the game's own files; choose another name", path.display());
        }
        let is_in_doubt =
            own.doubtful_folders.iter().any(|folder| real_path(path).starts_with(folder));
        let is_picture = matches!(kind, Output::Png | Output::Gif);
        if is_picture && is_in_doubt && kind.is_kind_of(path) && !is_own_png(path) {
            bail!(
                "{}: may be one of the game's own files, since the game has an error or computes \
                 a file's name; choose another name, or delete it",
                path.display()
            );
        }
        if length > 0 && !kind.is_kind_of(path) {
            bail!(
                "{}: exists and is not {}, so it is not replaced; choose another name, or delete it",
                path.display(),
                kind.noun()
            );
        }
    }
    Ok(())
}

/// Where `path` leads, though the file itself may not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let in_real_folder =
        || Some(path.with_file_name(".").canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
}

fn starts_with(file: &Path, start: &[u8]) -> bool {
    let mut bytes = vec![0; start.len()];
    File::open(file).and_then(|mut file| file.read_exact(&mut bytes)).is_ok() && bytes == start
}
