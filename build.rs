//! Writes the built-in font and the list of notices for the library to include, and stamps it with its sources.

#[path = "src/text/ideographs.rs"]
mod ideographs;

use self::ideographs::is_ideograph;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{fs, io};
use twox_hash::XxHash64;
use unifont::Glyph;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=NOTICES.txt");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("font.bin"), font())?;
    let notices = fs::read_to_string("NOTICES.txt")?;
    let list = notices
        .lines()
        .take_while(|line| !line.starts_with('='))
        .filter_map(|line| line.strip_prefix("* "));
    fs::write(out.join("notices.txt"), list.collect::<Vec<_>>().join("\n"))?;

    let mut hasher = XxHash64::default();
    // The command is left out, since it has no part in how a game plays.
    for part in entries_of("src")?.iter().filter(|part| !part.ends_with("bin")) {
        println!("cargo::rerun-if-changed={}", part.display());
        add(part, &mut hasher)?;
    }
    println!("cargo::rustc-env=SOURCE_HASH={:016x}", hasher.finish());
    Ok(())
}

/// The records that `src/text/built_in.rs` reads.
fn font() -> Vec<u8> {
    let is_for_web = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let mut bytes = Vec::new();
    for letter in ('\0'..='\u{ffff}').filter(|&letter| !(is_for_web && is_ideograph(letter))) {
        let (width, rows) = match unifont::get_glyph(letter) {
            Some(Glyph::Halfwidth(rows)) => (8, rows.map(|row| [row, 0])),
            Some(Glyph::Fullwidth(rows)) => (16, rows.map(u16::to_be_bytes)),
            None => continue,
        };
        bytes.extend((letter as u16).to_be_bytes());
        bytes.push(width);
        bytes.extend(rows.as_flattened());
    }
    bytes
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
