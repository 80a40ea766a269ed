//! A game's texts as the player reads them: translated, and then filled in.

use crate::load::{GameConfig, Item, Word};
use crate::map::Picture;
use crate::sim::{Story, Var};
use crate::text::{Meanings, RichText, escaped};

/// Writes texts as they are at one moment of a game.
#[derive(Clone, Copy)]
pub(crate) struct Writer<'a> {
    pub config: &'a GameConfig,
    pub story: &'a Story,
    pub language: &'a str,
}

impl<'a> Writer<'a> {
    /// One of the game's own texts.
    pub(crate) fn text(self, written: &str) -> RichText {
        self.fill(self.translate(written))
    }

    /// One of the engine's.
    pub(crate) fn word(self, word: Word) -> RichText {
        self.fill(self.config.words.word(self.language, word))
    }

    /// One of the engine's that has an `{n}`.
    pub(crate) fn numbered(self, word: Word, number: impl ToString) -> RichText {
        self.fill(&self.config.words.word(self.language, word).replace("{n}", &number.to_string()))
    }

    /// An item's name, after its icon if it has one.
    pub(crate) fn item(self, item: &str) -> RichText {
        self.fill(&self.item_with_codes(item))
    }

    /// The message that `count` of an item have been found, translated and ready to be filled in.
    pub(crate) fn news_of(self, item: &str, count: u32) -> String {
        let word = if count == 1 { Word::Found } else { Word::FoundMany };
        let words = self.config.words.word(self.language, word);
        // The item goes in last, so that an `{n}` in its name stays text.
        words.replace("{n}", &count.to_string()).replace("{item}", &self.item_with_codes(item))
    }

    pub(crate) fn translate<'text>(self, text: &'text str) -> &'text str
    where
        'a: 'text,
    {
        self.config.words.translate(self.language, text)
    }

    pub(crate) fn fill(self, translated: &str) -> RichText {
        RichText::filled(translated, &self)
    }

    fn item_with_codes(self, id: &str) -> String {
        match self.config.items.get(id) {
            Some(Item { name, icon: Some(_), .. }) => {
                format!("{{icon={id}}}{}", self.translate(name))
            }
            Some(Item { name, .. }) => self.translate(name).to_owned(),
            None => escaped(self.translate(id)),
        }
    }

    /// A variable, or with a name such as `hero.hp` a field of one.
    fn variable(self, name: &str) -> Option<&'a Var> {
        if let Some(whole) = self.story.vars.get(name) {
            return Some(whole);
        }
        let (table, field) = name.rsplit_once('.')?;
        let Var::Table(entries) = self.variable(table)? else { return None };
        let key = field
            .parse::<u32>()
            .map_or_else(|_| Var::Text(field.to_owned()), |index| Var::Number(index.into()));
        entries.iter().find(|(own, _)| *own == key).map(|(_, value)| value)
    }
}

impl Meanings for Writer<'_> {
    fn value(&self, name: &str) -> Option<String> {
        match self.variable(name) {
            Some(Var::Bool(value)) => Some(value.to_string()),
            // Adding zero drops the sign of a negative one.
            Some(Var::Number(value)) => Some((value + 0.0).to_string()),
            Some(Var::Text(value)) => Some(value.clone()),
            Some(Var::Table(_)) | None => {
                let is_item = self.config.items.contains_key(name) || self.story.has_had(name);
                is_item.then(|| self.story.count(name).to_string())
            }
        }
    }

    fn icon(&self, item: &str) -> Option<Picture> {
        self.config.items.get(item)?.icon.clone()
    }
}
