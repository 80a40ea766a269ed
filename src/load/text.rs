//! A text file, and the ways that people type things in one.

use super::{Problem, Result, source::read_file};
use crate::map::SourceLocation;
use crate::map::colour;
use serde::de::{DeserializeOwned, Error as _, value::StrDeserializer};
use serde::{Deserialize, Deserializer};
use std::path::Path;
use std::sync::OnceLock;
use toml::de::{DeTable, DeValue};

/// The content of a UTF-8 file, without its byte-order mark.
pub struct Text {
    pub(crate) location: SourceLocation,
    /// All of it.
    pub body: String,
    line_ends: OnceLock<Vec<usize>>,
}

impl Text {
    pub(crate) fn new(location: SourceLocation, bytes: Vec<u8>) -> Result<Self> {
        let mut body =
            String::from_utf8(bytes).ok().filter(|body| !body.contains('\0')).ok_or_else(|| {
                location.problem("is not text in the UTF-8 encoding; save it as UTF-8")
            })?;
        if body.starts_with('\u{feff}') {
            body.remove(0);
        }
        if !body.contains('\n') {
            body = body.replace('\r', "\n");
        }
        Ok(Self { location, body, line_ends: OnceLock::new() })
    }

    /// Reads a file on the disk.
    pub fn read(file: &Path) -> Result<Self> {
        let location = SourceLocation::of(file);
        Self::new(location.clone(), read_file(file).map_err(|error| location.problem(error))?)
    }

    /// The line that holds the byte at `offset`.
    pub(crate) fn location_at(&self, offset: usize) -> SourceLocation {
        let ends =
            self.line_ends.get_or_init(|| self.body.match_indices('\n').map(|m| m.0).collect());
        self.location.at_line(ends.partition_point(|&end| end < offset) + 1)
    }

    /// Where `part`, which is a slice of the body, begins.
    pub(crate) fn offset_of(&self, part: &str) -> usize {
        (part.as_ptr() as usize).saturating_sub(self.body.as_ptr() as usize)
    }

    pub(crate) fn json<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        self.json_in(&self.body)
    }

    /// Reads the JSON in `part`, which is a slice of the body.
    pub(crate) fn json_in<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| {
            let first = self.location_at(self.offset_of(part)).line.unwrap_or(1) as usize;
            self.location
                .at_line(first + error.line().max(1) - 1)
                .problem(format!("bad JSON: {error}"))
        })
    }

    /// Reads TOML whose keys may be in any letter case.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T> {
        let mut table = DeTable::parse(&self.body).map_err(|error| self.toml_problem(&error))?;
        self.lower_keys(table.get_mut())?;
        T::deserialize(toml::de::Deserializer::from(table))
            .map_err(|error| self.toml_problem(&error))
    }

    /// Reads TOML whose keys are kept as typed.
    pub(crate) fn exact_toml<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.body).map_err(|error| self.toml_problem(&error))
    }

    fn toml_problem(&self, error: &toml::de::Error) -> Problem {
        let location =
            error.span().map_or(self.location.clone(), |span| self.location_at(span.start));
        location.problem(error.message().trim())
    }

    fn lower_keys(&self, table: &mut DeTable) -> Result<()> {
        for (mut key, mut value) in std::mem::take(table) {
            *key.get_mut() = key.get_ref().to_lowercase().into();
            let values = match value.get_mut() {
                // Its keys are the names of files.
                _ if key.get_ref() == "renamed" => Vec::new(),
                // Its keys are the names of items.
                DeValue::Table(items) if key.get_ref() == "items" => {
                    items.iter_mut().map(|(_, item)| item.get_mut()).collect()
                }
                DeValue::Array(items) => items.iter_mut().map(|item| item.get_mut()).collect(),
                other => vec![other],
            };
            for value in values {
                if let DeValue::Table(inner) = value {
                    self.lower_keys(inner)?;
                }
            }
            if table.insert(key.clone(), value).is_some() {
                return Err(self
                    .location_at(key.span().start)
                    .problem(format!("{key} is set twice")));
            }
        }
        Ok(())
    }
}

/// The variant of `T` that `word` names, in any letter case.
pub(crate) fn keyword<T: DeserializeOwned>(word: &str) -> std::result::Result<T, String> {
    T::deserialize(StrDeserializer::new(&word.trim().to_lowercase()))
        .map_err(|error: serde::de::value::Error| error.to_string().replace("variant", "word"))
}

/// A keyword in a file that serde reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Keyword<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Keyword<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        keyword(&String::deserialize(from)?).map(Self).map_err(D::Error::custom)
    }
}

/// The items of a list typed with commas.
pub(crate) fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

pub(crate) fn boolean(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// A colour that stands for transparent, whose `#` may be left out.
pub(crate) fn colour_key(text: &str) -> Option<[u8; 3]> {
    colour(&format!("#{}", text.trim().trim_start_matches('#'))).map(|[r, g, b, _]| [r, g, b])
}

/// `text` with its control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let spell = |letter: char| match letter {
        '\n' | '\t' => letter.to_string(),
        _ if letter.is_control() => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}
