//! The user's files on a disk.

use crate::load::{Result, Text, write_whole};
use crate::map::SourceLocation;
use anyhow::Context;
use std::io::Write;
use std::path::{Path, PathBuf};

pub(super) fn config_and_data() -> anyhow::Result<[PathBuf; 2]> {
    let found = directories::ProjectDirs::from("", "", "chipwalk");
    let found = found.context("found no home folder to keep saves in; set HOME")?;
    Ok([found.config_dir().into(), found.data_dir().into()])
}

pub(super) fn read(file: &Path) -> Option<Result<Text>> {
    file.exists().then(|| Text::read(file))
}

pub(super) fn write(file: &Path, text: &str) -> Result<()> {
    let folder = file.parent().unwrap_or(file);
    std::fs::create_dir_all(folder).map_err(|error| SourceLocation::of(folder).problem(error))?;
    write_whole(file, |out| Ok(out.write_all(text.as_bytes())?))
}

/// The user's date at so many `seconds` since 1970.
pub(crate) fn local_date(seconds: i64) -> Option<String> {
    let moment = jiff::Timestamp::from_second(seconds).ok()?;
    Some(moment.to_zoned_datetime(jiff::tz::TimeZone::system()).date().to_string())
}
