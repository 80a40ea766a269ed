//! The user's own files: saves and settings. In a browser, each is an entry of its local storage.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;

#[cfg(target_family = "wasm")]
use self::browser as store;
#[cfg(not(target_family = "wasm"))]
use self::disk as store;
use super::{Result, Text};
use std::path::{Path, PathBuf};

pub(crate) use self::store::local_date;

/// The places that the system sets aside for one user's chipwalk.
#[derive(Default)]
pub struct UserFolders {
    /// The file of the settings.
    pub settings: PathBuf,
    /// The folder that holds a folder of slots for each game.
    pub saves: PathBuf,
    /// The folder of screenshots.
    pub screenshots: PathBuf,
}

impl UserFolders {
    /// Finds them, without making any.
    ///
    /// # Errors
    ///
    /// If the user has no home folder, or the browser refuses its storage.
    pub fn find() -> anyhow::Result<Self> {
        let [config, data] = store::config_and_data()?;
        Ok(Self {
            settings: config.join("settings.toml"),
            saves: data.join("saves"),
            screenshots: data.join("screenshots"),
        })
    }
}

/// The text of a file in one of the [`UserFolders`], unless there is no such file.
pub fn read_user_file(file: &Path) -> Option<Result<Text>> {
    store::read(file)
}

/// Replaces such a file, whole or not at all.
///
/// # Errors
///
/// If it or its folder cannot be written.
pub fn write_user_file(file: &Path, text: &str) -> Result<()> {
    store::write(file, text)
}
