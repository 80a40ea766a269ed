//! The name, the classes and the properties of a layer, a tile or an object, read alike.

use super::table::{Senses, VALUELESS_PROPERTY};
use crate::load::boolean;
use crate::map::{PropertyTable, Style, Traits};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// What one thing is called and has.
#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    /// What the thing is, such as `layer`.
    pub kind: &'static str,
    pub name: &'a str,
    pub traits: &'a Traits,
}

impl<'a> Labels<'a> {
    /// Those of a layer, and then of each of its groups from the innermost.
    pub(super) fn of_layer(style: &'a Style) -> impl Iterator<Item = Self> {
        let traits = std::iter::once(&style.traits).chain(style.groups.iter().rev());
        style
            .names
            .iter()
            .take(style.groups.len() + 1)
            .rev()
            .zip(traits)
            .map(|(name, traits)| Self { kind: "layer", name, traits })
    }

    pub(super) fn classes(self) -> impl Iterator<Item = &'a str> {
        self.traits.classes.iter().map(|class| &**class)
    }

    /// Its classes and then its name, each with the word for what it is.
    pub(super) fn words(self) -> impl Iterator<Item = (&'static str, &'a str)> {
        let name = Some((self.kind, self.name)).filter(|_| !self.name.is_empty());
        self.classes().map(|class| ("class", class)).chain(name)
    }

    /// Which of `names` it has: as its name, as a class, or as a property that is not false.
    pub(super) fn find(self, names: &[String]) -> Option<Clue> {
        names.iter().filter(|wanted| !wanted.trim().is_empty()).find_map(|wanted| {
            let lower = wanted.trim().to_lowercase();
            let is_set = |value: &str| boolean(value) != Some(false);
            let word = self.words().find(|(_, word)| word.trim().to_lowercase() == lower);
            let property =
                self.traits.custom.get(&lower).filter(|value| is_set(value)).map(|_| "property");
            Some(Clue::new(word.map(|(kind, _)| kind).or(property)?, wanted.trim()))
        })
    }
}

/// A name, class or property that something was taken for a wall, a roof or the start by.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Clue {
    kind: &'static str,
    pub name: String,
}

impl Clue {
    pub(super) fn new(kind: &'static str, name: &str) -> Self {
        Self { kind, name: name.to_owned() }
    }
}

impl std::fmt::Display for Clue {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {:?}", self.kind, self.name)
    }
}

/// Looks words up in the table, each once, since a million objects may share them.
#[derive(Default)]
pub(super) struct Lexicon {
    names: FxHashMap<String, Senses>,
    /// By the address of a table of properties, those of its names that have only known words.
    tables: FxHashMap<*const PropertyTable, Rc<[(String, Senses)]>>,
}

impl Lexicon {
    pub(super) fn senses(&mut self, name: &str) -> Senses {
        match self.names.get(name) {
            Some(&known) => known,
            None => *self.names.entry(name.to_owned()).or_insert(Senses::of(name)),
        }
    }

    /// All that the name and the classes of a thing say.
    pub(super) fn all_senses(&mut self, labels: Labels) -> Senses {
        labels.words().map(|(_, word)| self.senses(word)).collect()
    }

    /// The true or false properties of a thing whose names have only known words.
    pub(super) fn switches(&mut self, labels: Labels) -> Vec<(String, Senses, bool)> {
        let custom = &labels.traits.custom;
        let mut switches = Vec::new();
        for table in custom.tables() {
            let address = std::ptr::from_ref(table);
            if !self.tables.contains_key(&address) {
                let names = table.keys().map(|name| (name.clone(), self.senses(name)));
                let known = names.filter(|(_, senses)| !senses.contains(Senses::OTHER)).collect();
                self.tables.insert(address, known);
            }
            for (name, senses) in self.tables[&address].iter() {
                let value = custom.get(name).unwrap_or_default();
                let is_bare = name == VALUELESS_PROPERTY && value.trim().is_empty();
                let is_on = if is_bare { Some(true) } else { boolean(value) };
                switches.extend(is_on.map(|is_on| (name.clone(), *senses, is_on)));
            }
        }
        switches
    }
}
