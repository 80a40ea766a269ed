//! What each page of the menu says.

use super::Player;
use super::slots::{SLOTS, Slot};
use crate::load::Word;
use crate::sim::save::Ending;
use crate::sim::ui::menu::{Action, Entry, Page, Setting};
use crate::sim::{Key, Unsaved};

/// Writes out pages as they are for one player now.
pub(super) struct Pages<'a>(pub &'a Player);

impl Pages<'_> {
    pub(super) fn title(&self, page: Page) -> String {
        let word = match page {
            Page::Main => return self.0.title().to_owned(),
            Page::AskReplace(slot) => return self.slot_words(Word::ReplaceSave, slot),
            Page::AskQuit => Word::QuitUnsaved,
            Page::Items => Word::Items,
            Page::Save => Word::Save,
            Page::Load => Word::Load,
            Page::Settings => Word::Settings,
            Page::Controls => Word::Controls,
            Page::End(Ending::Won) => Word::TheEnd,
            Page::End(Ending::Lost) => Word::GameOver,
        };
        self.word(word).to_owned()
    }

    fn word(&self, word: Word) -> &str {
        self.0.game.config.words.word(self.0.language(), word)
    }

    /// The lines of a page. Every page has one at least.
    pub(super) fn entries(&self, page: Page) -> Vec<Entry> {
        let entry = |label: &str, value: &str, action| Entry {
            label: label.to_owned(),
            value: value.to_owned(),
            action,
        };
        let plain = |word, action| entry(self.word(word), "", action);
        let switch = |word, on, action| {
            entry(self.word(word), self.word(if on { Word::On } else { Word::Off }), action)
        };
        let load = plain(Word::Load, Action::Open(Page::Load));
        let is_saved = self.0.unsaved() == Unsaved::Nothing;
        let quit =
            plain(Word::Quit, if is_saved { Action::Quit } else { Action::Open(Page::AskQuit) });
        let question = |yes| vec![plain(Word::Yes, yes), plain(Word::No, Action::Back)];
        match page {
            Page::AskReplace(slot) => question(Action::Save(slot)),
            Page::AskQuit => question(Action::Quit),
            Page::Main => vec![
                plain(Word::Items, Action::Open(Page::Items)),
                plain(Word::Save, Action::Open(Page::Save)),
                load,
                plain(Word::Settings, Action::Open(Page::Settings)),
                plain(Word::Resume, Action::Back),
                quit,
            ],
            Page::End(Ending::Won) => vec![plain(Word::NewGame, Action::Restart), load, quit],
            Page::End(Ending::Lost) => vec![plain(Word::Retry, Action::Retry), load, quit],
            Page::Items if self.0.game.world.story.items.is_empty() => {
                vec![plain(Word::NoItems, Action::Nothing)]
            }
            Page::Items => {
                let items = self.0.game.world.story.items.iter();
                items
                    .map(|(item, count)| {
                        entry(self.0.translate(item), &format!("×{count}"), Action::Nothing)
                    })
                    .collect()
            }
            Page::Save | Page::Load => {
                (0..SLOTS).map(|slot| self.slot_entry(slot, page == Page::Save)).collect()
            }
            Page::Settings => vec![
                entry(
                    self.word(Word::Volume),
                    &format!("{}%", self.0.preferences.volume),
                    Action::Change(Setting::Volume),
                ),
                entry(
                    self.word(Word::Language),
                    language_name(self.0.language()),
                    Action::Change(Setting::Language),
                ),
                switch(
                    Word::Fullscreen,
                    self.0.preferences.fullscreen,
                    Action::Change(Setting::Fullscreen),
                ),
                switch(Word::Vsync, self.0.preferences.vsync, Action::Change(Setting::Vsync)),
                plain(Word::Controls, Action::Open(Page::Controls)),
            ],
            Page::Controls => {
                let used = Key::ALL.into_iter().filter(|key| {
                    key.extra().is_none_or(|extra| self.0.game.config.keys.contains_key(&extra))
                });
                let bound =
                    |key: Key| self.0.key_labels.get(key as usize).map_or("", String::as_str);
                let keys =
                    used.map(|key| entry(&key.to_string(), bound(key), Action::Rebind(Some(key))));
                keys.chain([plain(Word::ResetControls, Action::Rebind(None))]).collect()
            }
        }
    }

    fn slot_entry(&self, slot: usize, saving: bool) -> Entry {
        let value = match self.0.slots.describe(slot) {
            Slot::Empty => self.word(Word::Empty).to_owned(),
            Slot::Unreadable(_) => self.word(Word::Unreadable).to_owned(),
            Slot::Filled(summary) => summary,
        };
        let action = if saving { Action::PickSave(slot) } else { Action::Load(slot) };
        Entry { label: self.slot_words(Word::Slot, slot), value, action }
    }

    fn slot_words(&self, word: Word, slot: usize) -> String {
        self.word(word).replace("{n}", &(slot + 1).to_string())
    }
}

fn language_name(code: &str) -> &str {
    match code {
        "en" => "English",
        "ja" => "日本語",
        other => other,
    }
}
