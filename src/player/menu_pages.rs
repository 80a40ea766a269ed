//! What each page of the menu says.

use super::Player;
use super::slots::Slot;
use crate::load::Word;
use crate::load::local_date;
use crate::sim::save::Ending;
use crate::sim::save::{AUTOSAVE, SLOTS};
use crate::sim::ui::Writer;
use crate::sim::ui::menu::{Action, Entry, Page, Setting};
use crate::sim::{Key, Unsaved};
use crate::sim::{TICKS_PER_SECOND, Tick};
use crate::text::RichText;

/// Where Continue is on the title screen.
pub(super) const CONTINUE_ROW: usize = 1;
/// A page cannot quit or turn vsync off, and its saves are not files that the player can copy.
const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Writes out pages as they are for one player now.
pub(super) struct Pages<'a> {
    player: &'a Player,
    writer: Writer<'a>,
}

fn entry(label: RichText, value: RichText, action: Action) -> Entry {
    Entry { label, value, description: RichText::default(), is_dimmed: false, action }
}

impl<'a> Pages<'a> {
    pub(super) fn of(player: &'a Player) -> Self {
        Self { player, writer: player.game.writer() }
    }

    pub(super) fn title(&self, page: Page) -> RichText {
        self.writer.word(match page {
            Page::Title => return RichText::default(),
            Page::Main => return RichText::plain(self.player.title()),
            Page::AskReplace(slot) => return self.writer.numbered(Word::ReplaceSave, slot + 1),
            Page::AskQuit => Word::QuitUnsaved,
            Page::AskImport => Word::ReplaceSaves,
            Page::Items => Word::Items,
            Page::Save => Word::Save,
            Page::Load => Word::Load,
            Page::Settings => Word::Settings,
            Page::Controls => Word::Controls,
            Page::Licenses => Word::Licenses,
            Page::End(Ending::Won) => Word::TheEnd,
            Page::End(Ending::Lost | Ending::Defeated) => Word::GameOver,
        })
    }

    /// The lines of a page. Every page has one at least.
    pub(super) fn entries(&self, page: Page) -> Vec<Entry> {
        let load = self.plain(Word::Load, Action::Open(Page::Load));
        let question = |yes| vec![self.plain(Word::Yes, yes), self.plain(Word::No, Action::Back)];
        match page {
            Page::AskReplace(slot) => question(Action::Save(slot)),
            Page::AskQuit => question(Action::Quit),
            Page::AskImport => question(Action::Import),
            Page::Title => self.title_screen(),
            Page::Main => self.main(),

            Page::End(Ending::Lost) => {
                vec![self.plain(Word::Retry, Action::Retry), load, self.quit()]
            }
            Page::End(Ending::Defeated) if self.has_saves() => {
                vec![load, self.plain(Word::NewGame, Action::Restart), self.quit()]
            }
            Page::End(Ending::Won | Ending::Defeated) => {
                vec![self.plain(Word::NewGame, Action::Restart), load, self.quit()]
            }
            Page::Items => self.items(),
            Page::Save => {
                (0..AUTOSAVE).map(|slot| self.slot(slot, Action::PickSave(slot))).collect()
            }
            Page::Load => {
                let slots = (0..SLOTS).filter(|&slot| slot != AUTOSAVE || self.has_slot(slot));
                slots.map(|slot| self.slot(slot, Action::Load(slot))).collect()
            }
            Page::Settings => self.settings(),
            Page::Controls => self.controls(),
            Page::Licenses => self.licenses(),
        }
    }

    fn plain(&self, word: Word, action: Action) -> Entry {
        entry(self.writer.word(word), RichText::default(), action)
    }

    fn quit(&self) -> Entry {
        let is_saved = self.player.unsaved() == Unsaved::Nothing;
        self.plain(Word::Quit, if is_saved { Action::Quit } else { Action::Open(Page::AskQuit) })
    }

    fn title_screen(&self) -> Vec<Entry> {
        let has_saves = self.has_saves();
        let resume = self.plain(
            Word::Continue,
            if has_saves { Action::Open(Page::Load) } else { Action::Nothing },
        );
        let mut entries = vec![
            self.plain(Word::NewGame, Action::Begin),
            Entry { is_dimmed: !has_saves, ..resume },
            self.plain(Word::Settings, Action::Open(Page::Settings)),
        ];
        if !IS_BROWSER {
            entries.push(self.plain(Word::Quit, Action::Quit));
        }
        entries
    }

    fn has_saves(&self) -> bool {
        (0..SLOTS).any(|slot| self.has_slot(slot))
    }

    fn has_slot(&self, slot: usize) -> bool {
        !matches!(self.player.slots.describe(slot), Slot::Empty)
    }

    fn main(&self) -> Vec<Entry> {
        let mut entries = vec![self.plain(Word::Items, Action::Open(Page::Items))];
        for (number, own) in self.writer.config.menu.iter().enumerate() {
            entries.push(entry(
                self.writer.text(&own.label),
                RichText::default(),
                Action::Run(number),
            ));
        }
        if self.writer.config.saves_anywhere {
            entries.push(self.plain(Word::Save, Action::Open(Page::Save)));
        }
        entries.extend([
            self.plain(Word::Load, Action::Open(Page::Load)),
            self.plain(Word::Settings, Action::Open(Page::Settings)),
            self.plain(Word::Resume, Action::Back),
            self.quit(),
        ]);
        entries
    }

    fn items(&self) -> Vec<Entry> {
        let Writer { config, story, .. } = self.writer;
        if story.items.is_empty() {
            return vec![self.plain(Word::NoItems, Action::Nothing)];
        }
        let line = |(row, (id, count)): (usize, (&String, &u32))| {
            let item = config.items.get(id);
            Entry {
                label: self.writer.item(id),
                value: self.writer.numbered(Word::Count, count),
                description: item
                    .map(|item| self.writer.text(&item.description))
                    .unwrap_or_default(),
                is_dimmed: false,
                action: Action::Use(row),
            }
        };
        story.items.iter().enumerate().map(line).collect()
    }

    fn slot(&self, slot: usize, action: Action) -> Entry {
        let mut name = if slot == AUTOSAVE {
            self.writer.word(Word::Autosave)
        } else {
            self.writer.numbered(Word::Slot, slot + 1)
        };
        let value = match self.player.slots.describe(slot) {
            Slot::Empty => self.writer.word(Word::Empty),
            Slot::Unreadable(_) => self.writer.word(Word::Unreadable),
            Slot::Filled { label, played } => {
                name.text += &format!("  {}", self.writer.translate(&label.place));
                let date = label.date.and_then(local_date).map(|date| format!("  {date}"));
                RichText::plain(play_time(played) + &date.unwrap_or_default())
            }
        };
        entry(name, value, action)
    }

    fn settings(&self) -> Vec<Entry> {
        let preferences = &self.player.preferences;
        let setting =
            |word, value, setting| entry(self.writer.word(word), value, Action::Change(setting));
        let switch = |is_on: bool| self.writer.word(if is_on { Word::On } else { Word::Off });
        let mut entries = vec![
            setting(
                Word::Volume,
                RichText::plain(format!("{}%", preferences.volume)),
                Setting::Volume,
            ),
            setting(Word::Language, self.language_name(), Setting::Language),
            setting(Word::Fullscreen, switch(preferences.fullscreen), Setting::Fullscreen),
        ];
        if !IS_BROWSER {
            entries.push(setting(Word::Vsync, switch(preferences.vsync), Setting::Vsync));
        }
        entries.push(self.plain(Word::Controls, Action::Open(Page::Controls)));
        if IS_BROWSER {
            entries.push(self.plain(Word::ExportSaves, Action::ExportSaves));
            entries.push(self.plain(Word::ImportSaves, Action::PickImport));
        }
        entries.push(self.plain(Word::Licenses, Action::Open(Page::Licenses)));
        entries
    }

    /// What the language calls itself, or its code if it does not say.
    fn language_name(&self) -> RichText {
        let name = self.writer.word(Word::LanguageName);
        let is_unstated = Word::is_english(&name.text) && self.writer.language != "en";
        if is_unstated { RichText::plain(self.writer.language) } else { name }
    }

    /// The list at the top of the notices.
    fn licenses(&self) -> Vec<Entry> {
        let list = include_str!(concat!(env!("OUT_DIR"), "/notices.txt"));
        let parts = list.lines().filter_map(|line| line.split_once(": "));
        let (place, action) = if IS_BROWSER {
            ("licenses.txt", Action::ShowLicenses)
        } else {
            ("--licenses", Action::Nothing)
        };
        let pointer = self.writer.word(Word::FullLicenses).text;
        let line = |(name, license): (&str, &str)| Entry {
            description: RichText::plain(format!("{license}\n{pointer} {place}")),
            ..entry(RichText::plain(name), RichText::default(), action)
        };
        parts.map(line).collect()
    }

    fn controls(&self) -> Vec<Entry> {
        let line = |key: Key| {
            let bound = self.player.key_labels.get(key as usize).cloned().unwrap_or_default();
            entry(self.writer.word(key.word()), RichText::plain(bound), Action::Rebind(Some(key)))
        };
        let keys = self.player.keys_in_use().map(|(key, _)| line(key));
        keys.chain([self.plain(Word::ResetControls, Action::Rebind(None))]).collect()
    }
}

fn play_time(played: Tick) -> String {
    let seconds = played.0 / TICKS_PER_SECOND;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
