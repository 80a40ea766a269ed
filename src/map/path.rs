//! Names of a game's files, and places within them.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// The path of one of a game's files, from the game's folder, with `/` between its parts.
/// It is the same on every machine and in a pack, so saves can hold it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GamePath(Arc<str>);

impl GamePath {
    /// Tidies `path`, which may use backslashes, `.` and `..`.
    pub(crate) fn new(path: &str) -> Self {
        let mut parts: Vec<&str> = Vec::new();
        for (index, part) in path.split(['/', '\\']).enumerate() {
            match (part, parts.last()) {
                ("", _) if index == 0 && !path.is_empty() => parts.push(part),
                ("" | ".", _) | ("..", Some(&"")) => {}
                ("..", Some(&last)) if last != ".." => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        Self(parts.join("/").into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_absolute(&self) -> bool {
        self.0.starts_with('/') || self.0.get(1..3) == Some(":/")
    }

    /// Where `path` leads from this folder.
    pub(crate) fn join(&self, path: &str) -> Self {
        let own = Self::new(path);
        if own.is_absolute() || self.0.is_empty() {
            own
        } else {
            Self::new(&format!("{self}/{own}"))
        }
    }

    pub(crate) fn folder(&self) -> Self {
        Self(self.0.rsplit_once('/').map_or("", |(folder, _)| folder).into())
    }

    /// Where `path` leads when this file holds it.
    pub(crate) fn resolve(&self, path: &str) -> Self {
        self.folder().join(path)
    }

    /// The file and the name in the path of an LDtk level, which is `project.ldtk#Name`.
    pub(crate) fn split_level(&self) -> Option<(Self, &str)> {
        let (file, name) = self.0.rsplit_once('#')?;
        Some((Self::new(file), name))
            .filter(|(file, name)| file.extension() == "ldtk" && !name.contains('/'))
    }

    /// The path of a level of this LDtk project.
    pub(crate) fn with_level(&self, name: &str) -> Self {
        Self(format!("{self}#{name}").into())
    }

    /// Whether it names several maps: a Tiled world or an LDtk project.
    pub(crate) fn is_world(&self) -> bool {
        matches!(self.extension().as_str(), "world" | "ldtk")
    }

    /// The path without the `#3` that picks a character from a sheet, or the `#Name` that picks a level.
    pub(crate) fn without_fragment(&self) -> Self {
        self.split_level().map_or_else(|| self.split_fragment().0, |(file, _)| file)
    }

    /// The file, and the number after the `#` that ends the path, if there is one.
    pub(crate) fn split_fragment(&self) -> (Self, Option<u8>) {
        let split =
            self.0.rsplit_once('#').and_then(|(file, number)| Some((file, number.parse().ok()?)));
        split.map_or((self.clone(), None), |(file, number)| (Self::new(file), Some(number)))
    }

    /// The file, and whatever picks a part of it, with its `#`.
    pub(crate) fn split_any_fragment(&self) -> (Self, &str) {
        let file = self.without_fragment();
        let fragment = &self.0[file.0.len().min(self.0.len())..];
        (file, fragment)
    }

    pub(crate) fn name(&self) -> &str {
        self.0.rsplit_once('/').map_or(&self.0, |(_, name)| name)
    }

    /// The name without its extension.
    pub(crate) fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// The extension, in lower case.
    pub(crate) fn extension(&self) -> String {
        self.name().rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
    }
}

impl fmt::Display for GamePath {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A file as its user would name it, and perhaps a line of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct SourceLocation {
    pub file: Arc<str>,
    pub line: Option<u32>,
}

impl SourceLocation {
    pub(crate) fn of(file: &std::path::Path) -> Self {
        Self { file: file.to_string_lossy().into(), line: None }
    }

    pub(crate) fn at_line(&self, line: usize) -> Self {
        Self { file: self.file.clone(), line: u32::try_from(line).ok() }
    }
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.file),
            None => out.write_str(&self.file),
        }
    }
}
