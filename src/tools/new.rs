//! A small game to start from.

use crate::load::{STARTER, new_id};
use anyhow::{Context, Result, bail};
use include_dir::{Dir, File};
use std::fs;
use std::io::Write;
use std::path::Path;

/// Writes the starter game into `dir`, with that folder's name for its title and an `id` of its own.
///
/// # Errors
///
/// If one of its files exists already, or cannot be written.
pub fn new_game(dir: &Path) -> Result<()> {
    fn files<'a>(dir: &Dir<'a>) -> Vec<&'a File<'a>> {
        dir.files().chain(dir.dirs().flat_map(files)).collect()
    }
    let files = files(&STARTER);
    if let Some(taken) =
        files.iter().map(|file| dir.join(file.path())).find(|path| path.symlink_metadata().is_ok())
    {
        bail!(
            "{}: exists already, and `new` replaces nothing; choose another folder",
            taken.display()
        );
    }
    fs::create_dir_all(dir).with_context(|| format!("{}: cannot be made", dir.display()))?;
    let name = dir
        .canonicalize()?
        .file_name()
        .map_or_else(|| "My game".into(), |name| name.to_string_lossy().into_owned());
    let [id, title] = [new_id(&name), name].map(|text| toml::Value::from(text).to_string());
    for file in files {
        let path = dir.join(file.path());
        let text = file.contents_utf8().filter(|_| file.path() == Path::new("game.toml"));
        let titled = text
            .map(|text| text.replacen("\"my-game\"", &id, 1).replacen("\"My game\"", &title, 1));
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            fs::File::create_new(&path)?
                .write_all(titled.as_ref().map_or(file.contents(), String::as_bytes))
        };
        write().with_context(|| format!("{}: cannot be written", path.display()))?;
    }
    Ok(())
}
