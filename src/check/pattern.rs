//! A string that a script puts together, as far as it can be known without running the script.

use std::fmt;

/// Known pieces, with anything at all between each two. `level{n}.tmx` is `level` and `.tmx`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern(Vec<String>);

impl Pattern {
    pub(super) fn exact(text: impl Into<String>) -> Self {
        Self(vec![text.into()])
    }

    pub(super) fn anything() -> Self {
        Self(vec![String::new(), String::new()])
    }

    /// What `string.format` can make of `template`.
    pub(super) fn formatted(template: &str) -> Self {
        let mut pattern = Self::exact("");
        let mut rest = template;
        while let Some((text, after)) = rest.split_once('%') {
            pattern.append(&Self::exact(text));
            pattern.append(&if after.starts_with('%') {
                Self::exact("%")
            } else {
                Self::anything()
            });
            let mut kind =
                after.trim_start_matches(|letter| "-+ #.0123456789".contains(letter)).chars();
            kind.next();
            rest = kind.as_str();
        }
        pattern.append(&Self::exact(rest));
        pattern
    }

    pub(super) fn append(&mut self, other: &Self) {
        let joined = self.0.pop().unwrap_or_default() + other.start();
        self.0.push(joined);
        self.0.extend_from_slice(&other.0[1..]);
    }

    /// The whole string, if all of it is known.
    pub(super) fn text(&self) -> Option<&str> {
        if let [whole] = &self.0[..] { Some(whole) } else { None }
    }

    pub(super) fn is_anything(&self) -> bool {
        self.0.len() > 1 && self.0.iter().all(String::is_empty)
    }

    pub(super) fn start(&self) -> &str {
        &self.0[0]
    }

    pub(super) fn end(&self) -> &str {
        &self.0[self.0.len() - 1]
    }

    pub(super) fn to_lowercase(&self) -> Self {
        Self(self.0.iter().map(|piece| piece.to_lowercase()).collect())
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        self.0.iter().map(|piece| piece.len() + 1).sum()
    }

    pub(super) fn matches(&self, text: &str) -> bool {
        let [start, middle @ .., end] = &self.0[..] else { return self.start() == text };
        let Some(mut rest) = text.strip_prefix(start.as_str()) else { return false };
        for piece in middle {
            let Some((_, after)) = rest.split_once(piece.as_str()) else { return false };
            rest = after;
        }
        rest.ends_with(end.as_str())
    }

    /// As a path: the folder that its known start names, and the pattern for the rest.
    /// A `#3` at the end, which picks a character from a sheet, is left out.
    pub(super) fn split_folder(&self) -> (String, Self) {
        let mut pieces: Vec<String> = self.0.iter().map(|piece| piece.replace('\\', "/")).collect();
        if let Some(last) = pieces.iter().rposition(|piece| piece.contains('#')) {
            let (file, number) = pieces[last].rsplit_once('#').unwrap_or_default();
            if file.contains('.') && number.bytes().all(|digit| digit.is_ascii_digit()) {
                pieces[last] = file.to_owned();
                pieces.truncate(last + 1);
            }
        }
        let folder_length = pieces[0].rfind('/').map_or(0, |slash| slash + 1);
        let folder = pieces[0].drain(..folder_length).collect();
        (folder, Self(pieces))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("…"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn a_format_leaves_a_gap_for_each_value() {
        let pattern = Pattern::formatted("../maps/%s-%02d%%.png#%d");
        let (folder, name) = pattern.split_folder();
        assert_eq!((folder.as_str(), name.to_string()), ("../maps/", "…-…%.png".to_owned()));
        assert_eq!(
            ["a-1%.png", "a1%.png", "-%.png"].map(|text| name.matches(text)),
            [true, false, true]
        );
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded(200))]

        #[test]
        fn a_pattern_matches_whatever_fills_its_gaps(parts in prop::collection::vec(("[ab]{0,3}", any::<bool>()), 0..6)) {
    let mut pattern = Pattern::exact("");
    let mut whole = String::new();
            for (text, is_known) in parts {
                pattern.append(&if is_known { Pattern::exact(&text) } else { Pattern::anything() });
                whole += &text;
            }
            prop_assert!(pattern.matches(&whole));
        }
    }
}
