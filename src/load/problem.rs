//! What is wrong with a file, and where.

use crate::map::SourceLocation;
use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Problem>;

/// Something wrong in a file. It is shown as the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Problem {
    pub(crate) location: SourceLocation,
    pub(crate) message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.location, self.message)
    }
}

impl std::error::Error for Problem {}

impl Problem {
    /// The same, told from the `location` that needs its file, if that is in another.
    pub(crate) fn needed_at(self, location: &SourceLocation) -> Self {
        if self.location.file == location.file { self } else { location.problem(self) }
    }
}

impl SourceLocation {
    pub(crate) fn problem(&self, message: impl fmt::Display) -> Problem {
        Problem { location: self.clone(), message: message.to_string() }
    }
}

/// How much a problem that did not stop the loading matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Severity {
    /// Part of the game cannot work. Play goes on, and `check` fails.
    Error,
    /// Something is probably not as it was meant.
    Warning,
    /// A guess, which only `check` reports.
    Hint,
}

impl fmt::Display for Severity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

/// A guess is not worth comparing a name with more others than this.
const MOST_COMPARED: usize = 2000;

/// The one of `names` that `name` is most likely a slip for.
pub(crate) fn likely<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = name.chars().count();
    let slips = if letters > 6 { 2 } else { 1 };
    let distances = names
        .into_iter()
        .take(MOST_COMPARED)
        .filter(|known| known.len().abs_diff(name.len()) <= 4 * slips && name.len() < 100)
        .filter(|known| known.chars().count().abs_diff(letters) <= slips)
        .map(|known| (strsim::osa_distance(name, known), known));
    distances.filter(|&(distance, _)| distance <= slips).min().map(|(_, known)| known)
}

/// "; did you mean …?" if `name` is near one of `names`, else nothing.
pub(crate) fn suggestion<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    likely(name, names).map(|known| format!("; did you mean {known:?}?")).unwrap_or_default()
}
