//! The texts that a game shows, against its translations.

use super::codes::{Codes, has_words};
use super::pattern::Pattern;
use super::string_set::StringSet;
use super::syntax::{Syntax, Value};
use crate::load::{Assets, GameConfig, Word};
use crate::map::{Map, SourceLocation, Traits};
use crate::text::letter_without_face;
use rustc_hash::FxHashSet;
use std::collections::{BTreeMap, BTreeSet};

/// How alike, from 0 to 1, an unused key has to be to a text to be taken for its old wording.
const ALIKE: f64 = 0.7;
/// A text is compared with no more keys than this.
const MOST_COMPARED: usize = 200;
/// How much of a text a warning quotes.
const QUOTED_LETTERS: usize = 60;

#[derive(Default)]
pub(super) struct Texts {
    /// Those that are sure to be shown, each with the first place that shows it.
    shown: BTreeMap<Pattern, SourceLocation>,
    /// Those, and every other string that may be.
    possible: StringSet,
    /// Where the title is written.
    title: Option<SourceLocation>,
    /// The items that are shown by a name of their own.
    named_items: BTreeSet<String>,
    pub codes: Codes,
}

impl Texts {
    pub(super) fn add_config(&mut self, config: &GameConfig, location: &SourceLocation) {
        self.possible.insert(Pattern::exact(&config.title));
        self.title = Some(location.clone());
        let of_items = config.items.values().flat_map(|item| [&item.name, &item.description]);
        self.named_items = config.items.keys().cloned().collect();
        for text in config
            .words
            .replaced
            .values()
            .chain(of_items)
            .chain(config.menu.iter().map(|entry| &entry.label))
        {
            self.add(Pattern::exact(text), location);
        }
    }

    pub(super) fn add_map(&mut self, map: &Map) {
        if let Some(name) = map.name() {
            self.possible.insert(Pattern::exact(name));
        }
    }

    pub(super) fn add_traits(&mut self, Traits { event, location, .. }: &Traits) {
        let Some(event) = event else { return };
        let messages = event.say.iter().chain(&event.locked).flatten().map(|text| &**text);
        let items = event.item.iter().flatten().filter(|&item| !self.named_items.contains(item));
        let names: Vec<&str> = items.chain(&event.voice.speaker).map(String::as_str).collect();
        for text in messages.chain(names) {
            self.add(Pattern::exact(text), location);
        }
    }

    pub(super) fn add_script(&mut self, syntax: &Syntax) {
        let mut values = Vec::new();
        for call in &syntax.calls {
            let mut texts: Vec<&Value> = call.given("text").collect();
            if !texts.is_empty() || call.name == "give" {
                texts.extend(call.items.iter().chain(&call.branches));
            }
            if call.name == "give" {
                texts.push(call.argument(0));
                texts
                    .retain(|item| item.text().is_none_or(|item| !self.named_items.contains(item)));
            }
            values.extend(texts.into_iter().map(|value| (value, &call.location)));
        }
        let fields =
            syntax.fields.iter().filter(|field| ["speaker", "say"].contains(&field.name.as_str()));
        values.extend(fields.map(|field| (&field.value, &field.location)));
        for (value, location) in values {
            match value {
                Value::String(text) => self.add(text.clone(), location),
                other => self.possible.add(other, syntax),
            }
        }
        // Choices that are kept in a variable, and whatever a verb that is handed on is given.
        self.possible.add(&Value::Unknown, syntax);
    }

    fn add(&mut self, text: Pattern, location: &SourceLocation) {
        self.possible.insert(text.clone());
        if let Some(whole) = text.text() {
            self.codes.add(whole, location);
        }
        if has_words(&text.to_string()) {
            self.shown.entry(text).or_insert_with(|| location.clone());
        }
    }

    /// Warns once for each file whose texts need a font that the game lacks.
    fn warn_of_missing_fonts(&self, config: &GameConfig, assets: &mut Assets) {
        let own = self.shown.iter().map(|(text, location)| (location, text.to_string()));
        let translations = config.words.translations.values().flat_map(|table| table.values());
        let translated = translations.map(|entry| (&entry.location, entry.text.clone()));
        let title = self.title.iter().map(|location| (location, config.title.clone()));
        let mut warned = FxHashSet::default();
        for (location, text) in own.chain(translated).chain(title).collect::<BTreeSet<_>>() {
            if let Some(letter) = letter_without_face(&text, &config.font)
                && warned.insert(&location.file)
            {
                assets.warn(location.problem(format!(
                "{} needs a font that has {letter:?}, since the built-in one cannot join or stack letters; \
                 list a TrueType or OpenType file under `font` in game.toml",
                quoted(&text)
            )));
            }
        }
    }

    /// Warns, for each language, of the texts that it lacks and of the keys that no text has.
    pub(super) fn judge(&self, config: &GameConfig, assets: &mut Assets) {
        self.warn_of_missing_fonts(config, assets);
        for (language, translation) in &config.words.translations {
            // A bare map's Japanese has no file, and a game's own language may have only corrections.
            let is_complete = !config.is_bare && *language != config.words.original;
            // A brace in a key is an attempt at a gap, which only the engine's own words have.
            let is_used = |key: &str| {
                Word::is_english(key)
                    || self.possible.contains_exactly(key)
                    || !key.contains('{') && self.possible.contains(key)
            };
            let unused: BTreeMap<&str, &SourceLocation> = translation
                .iter()
                .filter(|(key, _)| !is_used(key))
                .map(|(key, entry)| (key.as_str(), &entry.location))
                .collect();
            for (key, location) in &unused {
                assets.warn(location.problem(format!("no text of the game is {}", quoted(key))));
            }
            for (text, location) in self.shown.iter().filter(|_| is_complete) {
                let complaint = match text.text() {
                    Some(text) if config.words.translation(language, text).is_some() => continue,
                    Some(text) => {
                        format!("has no translation into {language}{}", old_wording(text, &unused))
                    }
                    None if translation.keys().any(|key| text.matches(key) && is_used(key)) => {
                        continue;
                    }
                    None => format!(
                        "is put together while running, and no key of {language} is any of its forms"
                    ),
                };
                assets.warn(location.problem(format!("{} {complaint}", quoted(&text.to_string()))));
            }
        }
    }
}

/// A hint at the unused key that is most like `text`, if any is.
fn old_wording(text: &str, unused: &BTreeMap<&str, &SourceLocation>) -> String {
    let likeness = |key: &str| strsim::sorensen_dice(key, text);
    let keys = unused.iter().take(MOST_COMPARED).map(|(key, location)| (likeness(key), location));
    let best = keys.filter(|(likeness, _)| *likeness >= ALIKE).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, location)| format!("; the key at {location} is nearly it")).unwrap_or_default()
}

fn quoted(text: &str) -> String {
    let mut start: String = text.chars().take(QUOTED_LETTERS).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    format!("{start:?}")
}
