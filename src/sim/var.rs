//! The value of a variable.

use serde::{Deserialize, Serialize};

/// The value of a game's variable, or one that a script and its host pass to each other.
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(untagged, expecting = "a boolean, a number, a string or a list of pairs")]
pub enum Var {
    /// True or false.
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// A string.
    Text(String),
    /// The keys and values of a table. Those of a list are its numbers from 1. No key is a table.
    Table(Vec<(Var, Var)>),
}

impl Var {
    /// What an entry of a table counts for in storage, beside its texts.
    pub(crate) const ENTRY_BYTES: usize = 32;
    /// How deep tables may lie within a variable.
    pub(crate) const MOST_DEPTH: usize = 32;

    /// A table of `items`, numbered from 1.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Table((1..).map(|number: u32| Self::Number(number.into())).zip(items).collect())
    }

    pub(crate) fn stored_bytes(&self) -> usize {
        match self {
            Self::Bool(_) | Self::Number(_) => 0,
            Self::Text(text) => text.len(),
            Self::Table(entries) => entries
                .iter()
                .map(|(key, value)| Self::ENTRY_BYTES + key.stored_bytes() + value.stored_bytes())
                .sum(),
        }
    }

    /// Whether a save can hold it, when it lies `depth` tables down.
    pub(crate) fn can_be_saved(&self, depth: usize) -> bool {
        match self {
            Self::Bool(_) | Self::Text(_) => true,
            Self::Number(number) => number.is_finite(),
            Self::Table(entries) => {
                depth < Self::MOST_DEPTH
                    && entries.iter().all(|(key, value)| {
                        key.can_be_saved(Self::MOST_DEPTH) && value.can_be_saved(depth + 1)
                    })
            }
        }
    }
}
