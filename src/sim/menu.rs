//! The menu, and the screen at the end of a game.

use super::input::Press;
use super::save::Ending;
use super::slots::{SLOTS, Slot};
use super::zone::HERO;
use super::{Effect, Game, Key, Unsaved};
use crate::load::Word;
use serde::{Deserialize, Serialize};

/// What the player has chosen, for any game. The host keeps it and acts on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    /// In hundredths.
    pub volume: u8,
    /// The language wanted, in the games that have it.
    pub language: Option<String>,
    pub fullscreen: bool,
    pub vsync: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { volume: 80, language: None, fullscreen: false, vsync: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Main,
    Items,
    Save,
    Load,
    Settings,
    Controls,
    End(Ending),
    /// Asks whether to save over this slot.
    AskReplace(usize),
    AskQuit,
}

impl Page {
    /// A question starts on No, so that one press too many loses nothing.
    fn first_row(self) -> usize {
        usize::from(matches!(self, Self::AskReplace(_) | Self::AskQuit))
    }
}

#[derive(Clone, Copy)]
enum Action {
    Nothing,
    Back,
    Open(Page),
    /// Saves in this slot, or if it holds a save asks first.
    PickSave(usize),
    Save(usize),
    Load(usize),
    Volume,
    Language,
    Fullscreen,
    Vsync,
    Rebind(Option<Key>),
    Retry,
    Restart,
    Quit,
}

/// One line of a page: a label, and a value at its right.
pub(crate) struct Entry {
    pub label: String,
    pub value: String,
    action: Action,
}

/// The open page, and those that it was opened from. The world waits while it is open.
pub(crate) struct Menu {
    /// Each page with its cursor.
    trail: Vec<(Page, usize)>,
    pub title: String,
    pub entries: Vec<Entry>,
    /// How the last action went.
    pub notice: Option<Word>,
}

impl Menu {
    pub(crate) fn cursor(&self) -> usize {
        self.trail.last().map_or(0, |&(_, cursor)| cursor)
    }

    /// Whether this is the end of the game, and not a pause in it.
    pub(crate) fn is_end(&self) -> bool {
        self.ending().is_some()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Some(&(Page::End(ending), _)) = self.trail.first() { Some(ending) } else { None }
    }
}

impl Game {
    pub(super) fn open_menu(&mut self) {
        self.open_at(Page::Main);
    }

    /// Stops the game, as won or lost.
    pub(super) fn end(&mut self, ending: Ending) {
        self.keys.forget_presses();
        self.open_at(Page::End(ending));
    }

    /// Asks whether to quit, over whatever is on the screen.
    pub(super) fn ask_to_quit(&mut self) {
        if self.menu.is_none() {
            self.open_at(Page::AskQuit);
        } else if !self.is_asking_to_quit() {
            self.choose(Action::Open(Page::AskQuit), Key::Confirm);
        }
        self.keys.forget_presses();
    }

    pub(crate) fn is_asking_to_quit(&self) -> bool {
        let page = self.menu.as_ref().and_then(|menu| menu.trail.last());
        matches!(page, Some((Page::AskQuit, _)))
    }

    fn open_at(&mut self, page: Page) {
        self.menu = Some(Menu {
            trail: vec![(page, page.first_row())],
            title: String::new(),
            entries: Vec::new(),
            notice: None,
        });
        self.fill_menu();
    }

    /// Gives the open menu the next press.
    pub(super) fn steer_menu(&mut self) {
        let Some((menu, press)) = self.menu.as_mut().zip(self.keys.take()) else { return };
        let (count, Some((_, cursor))) = (menu.entries.len(), menu.trail.last_mut()) else {
            return;
        };
        let key = match press {
            Press::Key(key) => key,
            Press::Pick(Some(row)) if row < count => {
                *cursor = row;
                Key::Confirm
            }
            Press::Pick(_) => return,
        };
        let action = menu.entries[*cursor].action;
        menu.notice = None;
        match (key, action) {
            (Key::Up, _) => *cursor = (*cursor + count - 1) % count,
            (Key::Down, _) => *cursor = (*cursor + 1) % count,
            (Key::Cancel, _) => self.choose(Action::Back, key),
            (Key::Confirm, _) => self.choose(action, key),
            (
                Key::Left | Key::Right,
                Action::Volume | Action::Language | Action::Fullscreen | Action::Vsync,
            ) => {
                self.choose(action, key);
            }
            _ => {}
        }
    }

    fn choose(&mut self, action: Action, key: Key) {
        let Some(menu) = &mut self.menu else { return };
        let before = self.preferences.clone();
        let Preferences { volume, language, fullscreen, vsync } = &mut self.preferences;
        match action {
            Action::Nothing => {}
            Action::Back if menu.trail.len() > 1 => drop(menu.trail.pop()),
            Action::Back if menu.is_end() => {}
            Action::Back => self.menu = None,
            Action::Open(page) => menu.trail.push((page, page.first_row())),
            Action::PickSave(slot) => {
                // Another window may have filled the slot since the page was written out.
                let is_filled = matches!(self.slots.describe(slot), Slot::Filled(_));
                let next = if is_filled {
                    Action::Open(Page::AskReplace(slot))
                } else {
                    Action::Save(slot)
                };
                return self.choose(next, key);
            }
            Action::Save(slot) => {
                menu.trail.pop_if(|(page, _)| matches!(page, Page::AskReplace(_)));
                let saved = self.save().and_then(|save| self.slots.write(slot, &save));
                let notice = if self.assets.or_report(saved).is_some() {
                    self.mark_saved();
                    Word::Saved
                } else {
                    Word::SaveFailed
                };
                self.notify(notice);
            }
            Action::Load(slot) if self.slots.text(slot).is_none() => {}
            Action::Load(slot) => {
                let loaded = self.slots.read(slot).and_then(|save| self.load(save));
                if self.assets.or_report(loaded).is_none() {
                    self.notify(Word::LoadFailed);
                }
            }
            Action::Volume if key == Key::Left => *volume = volume.saturating_sub(10),
            Action::Volume if key == Key::Confirm && *volume >= 100 => *volume = 0,
            Action::Volume => *volume = volume.saturating_add(10).min(100),
            Action::Language => {
                let codes = self.config.words.languages();
                let index =
                    codes.iter().position(|&code| Some(code) == language.as_deref()).unwrap_or(0);
                let step = if key == Key::Left { codes.len() - 1 } else { 1 };
                *language = Some(codes[(index + step) % codes.len()].to_owned());
            }
            Action::Fullscreen => *fullscreen = !*fullscreen,
            Action::Vsync => *vsync = !*vsync,
            Action::Rebind(key) => self.effects.push(Effect::Rebind(key)),
            Action::Retry => {
                self.menu = None;
                self.hero.free_motion.centre(&mut self.zone.crowd);
                self.place_hero(
                    self.hero.entrance,
                    self.zone.crowd[HERO].facing,
                    self.zone.characters[0].changes.clone(),
                );
            }
            Action::Restart => {
                let restarted = self.restart();
                self.assets.or_report(restarted);
            }
            Action::Quit => self.effects.push(Effect::Quit),
        }
        self.effects.extend((before != self.preferences).then_some(Effect::Preferences));
        self.fill_menu();
    }

    fn notify(&mut self, notice: Word) {
        if let Some(menu) = &mut self.menu {
            menu.notice = Some(notice);
        }
    }

    /// Writes out the open page, after anything on it may have changed.
    pub(crate) fn fill_menu(&mut self) {
        let Some(&(page, _)) = self.menu.as_ref().and_then(|menu| menu.trail.last()) else {
            return;
        };
        let title = match page {
            Page::AskReplace(slot) => &self.slot_words(Word::ReplaceSave, slot),
            Page::AskQuit => self.word(Word::QuitUnsaved),
            Page::Main => self.translate(&self.config.title),
            Page::Items => self.word(Word::Items),
            Page::Save => self.word(Word::Save),
            Page::Load => self.word(Word::Load),
            Page::Settings => self.word(Word::Settings),
            Page::Controls => self.word(Word::Controls),
            Page::End(Ending::Won) => self.word(Word::TheEnd),
            Page::End(Ending::Lost) => self.word(Word::GameOver),
        };
        let title = title.to_owned();
        let entries = self.entries(page);
        if let Some(menu) = &mut self.menu {
            if let Some((_, cursor)) = menu.trail.last_mut() {
                *cursor = (*cursor).min(entries.len() - 1);
            }
            menu.title = title;
            menu.entries = entries;
        }
    }

    /// The lines of a page. Every page has one at least.
    fn entries(&self, page: Page) -> Vec<Entry> {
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
        let is_saved = self.unsaved() == Unsaved::Nothing;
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
            Page::Items if self.story.items.is_empty() => {
                vec![plain(Word::NoItems, Action::Nothing)]
            }
            Page::Items => {
                let items = self.story.items.iter();
                items
                    .map(|(item, count)| {
                        entry(self.translate(item), &format!("×{count}"), Action::Nothing)
                    })
                    .collect()
            }
            Page::Save | Page::Load => {
                (0..SLOTS).map(|slot| self.slot_entry(slot, page == Page::Save)).collect()
            }
            Page::Settings => vec![
                entry(
                    self.word(Word::Volume),
                    &format!("{}%", self.preferences.volume),
                    Action::Volume,
                ),
                entry(self.word(Word::Language), language_name(self.language()), Action::Language),
                switch(Word::Fullscreen, self.preferences.fullscreen, Action::Fullscreen),
                switch(Word::Vsync, self.preferences.vsync, Action::Vsync),
                plain(Word::Controls, Action::Open(Page::Controls)),
            ],
            Page::Controls => {
                let used = Key::ALL.into_iter().filter(|key| {
                    key.extra().is_none_or(|extra| self.config.keys.contains_key(&extra))
                });
                let bound = |key: Key| self.bindings.get(key as usize).map_or("", String::as_str);
                let keys =
                    used.map(|key| entry(&key.to_string(), bound(key), Action::Rebind(Some(key))));
                keys.chain([plain(Word::ResetControls, Action::Rebind(None))]).collect()
            }
        }
    }

    fn slot_entry(&self, slot: usize, saving: bool) -> Entry {
        let value = match self.slots.describe(slot) {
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
