//! Where the user's own files are kept.

use std::path::PathBuf;

/// The places that the system sets aside for one user's chipwalk.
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
    /// If the user has no home folder.
    pub fn find() -> anyhow::Result<Self> {
        let found = directories::ProjectDirs::from("", "", "chipwalk");
        let found = found
            .ok_or_else(|| anyhow::anyhow!("found no home folder to keep saves in; set HOME"))?;
        let data = found.data_dir();
        Ok(Self {
            settings: found.config_dir().join("settings.toml"),
            saves: data.join("saves"),
            screenshots: data.join("screenshots"),
        })
    }
}
