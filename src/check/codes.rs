//! The codes in a game's texts, against the variables, items and colours that there are.

use super::names::Names;
use crate::load::{Assets, GameConfig};
use crate::map::{Picture, SourceLocation};
use crate::text::{Meanings, RichText, codes_in};
use std::collections::BTreeMap;

/// The codes that take a setting, each with what is wrong if one is shown as typed.
const COMPLAINTS: [(&str, &str); 4] = [
    ("color", "names no colour"),
    ("colour", "names no colour"),
    ("icon", "names no item that has an icon in game.toml"),
    ("pause", "is no number of seconds up to 60"),
];

/// Each code, with the first place that has it.
#[derive(Default)]
pub(super) struct Codes(BTreeMap<String, SourceLocation>);

/// What codes mean before anything has happened in a game.
struct NewGame<'a>(&'a GameConfig);

impl Meanings for NewGame<'_> {
    fn value(&self, name: &str) -> Option<String> {
        // The engine's own words fill in the last two.
        (self.0.items.contains_key(name) || ["n", "item"].contains(&name)).then(String::new)
    }

    fn icon(&self, item: &str) -> Option<Picture> {
        self.0.items.get(item)?.icon.clone()
    }
}

impl Codes {
    pub(super) fn add(&mut self, text: &str, location: &SourceLocation) {
        for code in codes_in(text) {
            self.0.entry(code.to_owned()).or_insert_with(|| location.clone());
        }
    }

    /// Warns of each setting that means nothing, and leaves the names to `names`.
    pub(super) fn judge(&self, config: &GameConfig, names: &mut Names, assets: &mut Assets) {
        for (code, location) in &self.0 {
            let written = format!("{{{code}}}");
            if RichText::filled(&written, &NewGame(config)).text != written {
                continue;
            }
            let Some((kind, _)) = code.split_once('=') else {
                names.add_code(code.split('.').next().unwrap_or(code), location);
                continue;
            };
            if let Some((_, complaint)) =
                COMPLAINTS.iter().find(|(own, _)| own.eq_ignore_ascii_case(kind.trim()))
            {
                assets.warn(
                    location.problem(format!("{written} {complaint}, and is shown as typed")),
                );
            }
        }
    }
}

/// Whether `text` has letters outside its codes.
pub(super) fn has_words(text: &str) -> bool {
    let letters = |text: &str| text.chars().filter(|letter| letter.is_alphabetic()).count();
    letters(text) > codes_in(text).map(letters).sum()
}
