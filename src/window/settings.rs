//! What lasts between runs, and where the user's files are kept.

use super::bindings::Bindings;
use crate::load::{Result, Text, write_whole};
use crate::map::Place;
use crate::sim::Preferences;
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

/// The user's own folders.
pub(crate) struct Folders {
    pub settings: PathBuf,
    pub saves: PathBuf,
    pub screenshots: PathBuf,
}

impl Folders {
    pub(crate) fn find() -> anyhow::Result<Self> {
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    version: u32,
    #[serde(flatten)]
    pub preferences: Preferences,
    pub controls: Bindings,
}

impl Settings {
    /// The settings in `file`, or the usual ones if there is no such file.
    pub(crate) fn read(file: &Path) -> Result<Self> {
        if !file.exists() {
            return Ok(Self::default());
        }
        let text = Text::read(file)?;
        match text.toml::<Self>()? {
            Self { version, .. } if version > VERSION => Err(text
                .place
                .problem(format!("is of version {version}; it needs a newer chipwalk"))),
            settings => Ok(settings),
        }
    }

    /// Writes them, unless `file` holds something that could not be read and would be lost.
    pub(crate) fn write(&self, file: &Path) -> Result<()> {
        Self::read(file)?;
        let folder = file.parent().unwrap_or(file);
        std::fs::create_dir_all(folder).map_err(|error| Place::of(folder).problem(error))?;
        write_whole(file, |out| {
            Ok(out.write_all(
                toml::to_string(&Self { version: VERSION, ..self.clone() })?.as_bytes(),
            )?)
        })
    }
}
