//! The game that the program plays when none is named.

use anyhow::{Result, bail};
use chipwalk::tools::has_pack_mark;
use std::path::{Path, PathBuf};

const EXTENSION: &str = "chipwalk";

/// The pack in the program's own file, or else the one beside it. With none, it is the demo.
pub(super) fn find() -> Result<Option<PathBuf>> {
    let program = std::env::current_exe()?;
    if has_pack_mark(&program) {
        return Ok(Some(program));
    }
    let folder = program.parent().unwrap_or(&program);
    let mut packs = packs_in(folder);
    if folder.ends_with("Contents/MacOS") {
        packs.extend(packs_in(&folder.with_file_name("Resources")));
    }
    if let Some(namesake) = packs.iter().find(|pack| pack.file_stem() == program.file_stem()) {
        return Ok(Some(namesake.clone()));
    }
    if let [first, second, ..] = &packs[..] {
        bail!(
            "both {} and {} lie beside the program; name the one to play, or give it the program's name",
            first.display(),
            second.display()
        );
    }
    Ok(packs.pop())
}

fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let is_pack =
        |file: &PathBuf| file.extension().is_some_and(|own| own.eq_ignore_ascii_case(EXTENSION));
    let mut packs: Vec<PathBuf> = files.filter(is_pack).collect();
    packs.sort();
    packs
}
