//! The parts of an `if`.

use serde::{Deserialize, Serialize};

/// One thing that has to hold of the story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Condition {
    pub name: String,
    /// With none, the name is that of a flag that is set or of an item that is held.
    pub comparison: Option<Comparison>,
    pub is_negated: bool,
}

/// A test of a variable, or else of an item's count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Comparison {
    Under(f64),
    Exactly(f64),
    Over(f64),
}

impl Comparison {
    pub(crate) fn holds_of(self, number: f64) -> bool {
        match self {
            Self::Under(bound) => number < bound,
            Self::Exactly(value) => number == value,
            Self::Over(bound) => number > bound,
        }
    }
}

impl Condition {
    /// Reads one such as `key`, `!met` or `gold>=10`. What compares with no number is all one name.
    pub(crate) fn parse(text: &str) -> Self {
        let is_negated = text.starts_with('!');
        let text = text.strip_prefix('!').unwrap_or(text).trim();
        match split_comparison(text) {
            Some((name, comparison, is_opposite)) => Self {
                name: name.trim().to_owned(),
                comparison: Some(comparison),
                is_negated: is_negated != is_opposite,
            },
            None => Self { name: text.to_owned(), comparison: None, is_negated },
        }
    }
}

/// The name and the comparison in `text`, and whether the sign means the opposite of that comparison.
fn split_comparison(text: &str) -> Option<(&str, Comparison, bool)> {
    const SIGNS: [char; 5] = ['<', '>', '=', '!', '~'];
    let (name, rest) = text.split_at(text.find(SIGNS)?);
    let digits = rest.trim_start_matches(SIGNS);
    let number = digits.trim().parse::<f64>().ok().filter(|number| number.is_finite())?;
    match &rest[..rest.len() - digits.len()] {
        "<" => Some((name, Comparison::Under(number), false)),
        ">=" | "=>" => Some((name, Comparison::Under(number), true)),
        ">" => Some((name, Comparison::Over(number), false)),
        "<=" | "=<" => Some((name, Comparison::Over(number), true)),
        "=" | "==" => Some((name, Comparison::Exactly(number), false)),
        "!=" | "~=" | "<>" => Some((name, Comparison::Exactly(number), true)),
        _ => None,
    }
}
