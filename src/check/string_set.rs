//! Sets of names, some of which are put together while a script runs.

use super::pattern::Pattern;
use super::syntax::{Syntax, Value};
use crate::map::SourceLocation;
use std::collections::BTreeSet;

/// All the strings that some values can be.
#[derive(Default)]
pub(super) struct StringSet {
    exact: BTreeSet<String>,
    patterns: BTreeSet<Pattern>,
    /// Whether it may also hold strings of which nothing is known. `contains` leaves those out.
    pub is_open: bool,
    /// The script whose unknown values were last added. All of those can be the same strings.
    unknowns_of: Option<SourceLocation>,
}

impl StringSet {
    pub(super) fn insert(&mut self, string: Pattern) {
        if let Some(text) = string.text() {
            self.exact.insert(text.to_owned());
        } else if string.is_anything() {
            self.is_open = true;
        } else {
            self.patterns.insert(string);
        }
    }

    /// Adds what `value`, of the script that has `syntax`, can be.
    pub(super) fn add(&mut self, value: &Value, syntax: &Syntax) {
        if matches!(value, Value::Unknown)
            && self.unknowns_of.replace(syntax.file.clone()).as_ref() == Some(&syntax.file)
        {
            return;
        }
        for string in syntax.possible_strings(value) {
            self.insert(string);
        }
    }

    pub(super) fn contains_exactly(&self, text: &str) -> bool {
        self.exact.contains(text)
    }

    pub(super) fn contains(&self, text: &str) -> bool {
        self.exact.contains(text) || self.patterns.iter().any(|pattern| pattern.matches(text))
    }

    /// The same in any letter case.
    pub(super) fn contains_alike(&self, text: &str) -> bool {
        let text = text.to_lowercase();
        self.exact().any(|own| own.to_lowercase() == text)
            || self.patterns.iter().any(|pattern| pattern.to_lowercase().matches(&text))
    }

    /// Those that are known in full.
    pub(super) fn exact(&self) -> impl Iterator<Item = &str> {
        self.exact.iter().map(String::as_str)
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.is_open |= other.is_open;
        self.exact.extend(other.exact.iter().cloned());
        self.patterns.extend(other.patterns.iter().cloned());
    }
}
