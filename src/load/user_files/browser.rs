//! The user's files in a browser's local storage, each under its path.

use crate::load::{Result, Text};
use crate::map::SourceLocation;
use anyhow::Context;
use std::path::{Path, PathBuf};
use web_sys::js_sys::Date;

const REFUSED: &str = "this browser refuses the game its storage, so nothing can be saved";

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub(super) fn config_and_data() -> anyhow::Result<[PathBuf; 2]> {
    storage().context(REFUSED)?;
    Ok(["chipwalk".into(), "chipwalk".into()])
}

pub(super) fn read(file: &Path) -> Option<Result<Text>> {
    let text = storage()?.get_item(file.to_str()?).ok()??;
    Some(Text::new(SourceLocation::of(file), text.into_bytes()))
}

pub(super) fn write(file: &Path, text: &str) -> Result<()> {
    let location = SourceLocation::of(Path::new(file.file_name().unwrap_or_default()));
    let storage = storage().ok_or_else(|| location.problem(REFUSED))?;
    let written = storage.set_item(&file.to_string_lossy(), text);
    written.map_err(|_| {
        location.problem("cannot be written: the browser's storage is full or refused")
    })
}

/// The user's date at so many `seconds` since 1970.
pub(crate) fn local_date(seconds: i64) -> Option<String> {
    let date = Date::new(&(seconds as f64 * 1e3).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    date.get_time().is_finite().then(|| format!("{year}-{month:02}-{day:02}"))
}
