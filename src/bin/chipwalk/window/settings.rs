//! What lasts between runs.

use super::bindings::Bindings;
use anyhow::{Result, ensure};
use chipwalk::Preferences;
use chipwalk::files::{read_user_file, write_user_file};
use serde::{Deserialize, Serialize};
use std::path::Path;
use toml_edit::ser::to_document;
use toml_edit::{DocumentMut, Item, TableLike};

const VERSION: u32 = 1;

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
        Ok(Self::read_with_text(file)?.0)
    }

    /// Applies `change` to the settings as they now are in `file`, and writes only the values that
    /// it alters. The rest of the file stays as typed. One that cannot be read is left alone.
    pub(crate) fn update(file: &Path, change: impl FnOnce(&mut Self)) -> Result<()> {
        let (old, text) = Self::read_with_text(file)?;
        let mut new = old.clone();
        change(&mut new);
        if new == old {
            return Ok(());
        }
        new.version = VERSION;

        let mut document: DocumentMut = text.parse()?;
        copy_changes(
            to_document(&old)?.as_table(),
            to_document(&new)?.as_table(),
            document.as_table_mut(),
        );
        Ok(write_user_file(file, &document.to_string())?)
    }

    /// The preferences, with the system's language if none has been chosen.
    pub(crate) fn first_preferences(&self) -> Preferences {
        let spoken = || Some(sys_locale::get_locale()?.split(['-', '_']).next()?.to_lowercase());
        Preferences {
            language: self.preferences.language.clone().or_else(spoken),
            ..self.preferences.clone()
        }
    }

    fn read_with_text(file: &Path) -> Result<(Self, String)> {
        let Some(text) = read_user_file(file).transpose()? else {
            return Ok((Self::default(), String::new()));
        };
        let settings: Self = text.toml()?;
        let version = settings.version;
        ensure!(
            version <= VERSION,
            "{}: is of version {version}; it needs a newer chipwalk",
            file.display()
        );
        Ok((settings, text.body))
    }
}

/// Makes in `typed` the changes that turn `old` into `new`.
fn copy_changes(old: &dyn TableLike, new: &dyn TableLike, typed: &mut dyn TableLike) {
    for (key, _) in old.iter().filter(|(key, _)| !new.contains_key(key)) {
        typed.remove(&as_typed(key, typed));
    }
    for (key, item) in new.iter() {
        let before = old.get(key);
        if before.is_some_and(|before| before.to_string() == item.to_string()) {
            continue;
        }
        let key = as_typed(key, typed);
        if let Some((before, after)) =
            before.and_then(Item::as_table_like).zip(item.as_table_like())
        {
            if let Some(table) =
                typed.entry(&key).or_insert_with(toml_edit::table).as_table_like_mut()
            {
                copy_changes(before, after, table);
            }
        } else if let Some((value, replacement)) =
            typed.get_mut(&key).and_then(Item::as_value_mut).zip(item.as_value())
        {
            // The decor is the space and the comment around a value.
            let decor = value.decor().clone();
            *value = replacement.clone();
            *value.decor_mut() = decor;
        } else {
            typed.insert(&key, item.clone());
        }
    }
}

/// `key` in the letter case that `table` has it in.
fn as_typed(key: &str, table: &dyn TableLike) -> String {
    let mut keys = table.iter().map(|(typed, _)| typed);
    keys.find(|typed| typed.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}
