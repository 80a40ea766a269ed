//! Stamps the build with its sources, and has it redone when the art that is built into it changes.

use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{fs, io};
use twox_hash::XxHash64;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    let mut hasher = XxHash64::default();
    // The command is left out, since it has no part in how a game plays.
    for part in entries_of("src")?.iter().filter(|part| !part.ends_with("bin")) {
        println!("cargo::rerun-if-changed={}", part.display());
        add(part, &mut hasher)?;
    }
    println!("cargo::rustc-env=SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}

fn entries_of(folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn add(path: &Path, hasher: &mut XxHash64) -> io::Result<()> {
    if path.is_dir() {
        for entry in entries_of(path)? {
            add(&entry, hasher)?;
        }
    } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "luau") {
        // A checkout on Windows may have other line ends.
        hasher.write(fs::read_to_string(path)?.replace('\r', "").as_bytes());
    }
    Ok(())
}
