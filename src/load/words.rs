//! The engine's own words, and a game's translations.

use serde::Deserialize;
use std::collections::{BTreeMap, HashMap};

/// Something that the engine says. `{item}` and `{n}` stand for an item's name and a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Word {
    Found,
    FoundMany,
    Resume,
    Items,
    NoItems,
    Save,
    Load,
    Quit,
    Slot,
    Empty,
    Unreadable,
    Saved,
    SaveFailed,
    LoadFailed,
    GameOver,
    TheEnd,
    Retry,
    NewGame,
    Settings,
    Volume,
    Language,
    Fullscreen,
    Vsync,
    On,
    Off,
    Controls,
    PressKey,
    ResetControls,
    ReplaceSave,
    QuitUnsaved,
    Yes,
    No,
}

impl Word {
    /// In English, and in Japanese.
    fn built_in(self) -> [&'static str; 2] {
        match self {
            Self::Found => ["Found: {item}", "{item}を手に入れた！"],
            Self::FoundMany => ["Found: {item} ×{n}", "{item}を{n}個手に入れた！"],
            Self::Resume => ["Resume", "もどる"],
            Self::Items => ["Items", "もちもの"],
            Self::NoItems => ["Nothing yet", "なにも持っていない"],
            Self::Save => ["Save", "セーブ"],
            Self::Load => ["Load", "ロード"],
            Self::Quit => ["Quit", "ゲームをやめる"],
            Self::Slot => ["Slot {n}", "スロット{n}"],
            Self::Empty => ["empty", "空き"],
            Self::Unreadable => ["unreadable", "読み込めません"],
            Self::Saved => ["Saved.", "セーブしました。"],
            Self::SaveFailed => ["Could not save.", "セーブできませんでした。"],
            Self::LoadFailed => ["Could not load.", "ロードできませんでした。"],
            Self::GameOver => ["Game over", "ゲームオーバー"],
            Self::TheEnd => ["The End", "おしまい"],
            Self::Retry => ["Try again", "やりなおす"],
            Self::NewGame => ["New game", "はじめから"],
            Self::Settings => ["Settings", "設定"],
            Self::Volume => ["Volume", "音量"],
            Self::Language => ["Language", "言語"],
            Self::Fullscreen => ["Fullscreen", "フルスクリーン"],
            Self::Vsync => ["Vsync", "垂直同期"],
            Self::On => ["on", "オン"],
            Self::Off => ["off", "オフ"],
            Self::Controls => ["Controls", "操作設定"],
            Self::PressKey => ["Press a key or a button", "キーかボタンを押してください"],
            Self::ResetControls => ["Reset all", "初期設定にもどす"],
            Self::ReplaceSave => ["Replace the save in slot {n}?", "スロット{n}に上書きしますか？"],
            Self::QuitUnsaved => ["Quit without saving?", "セーブせずにやめますか？"],
            Self::Yes => ["Yes", "はい"],
            Self::No => ["No", "いいえ"],
        }
    }
}

/// All that a game can say, in each of its languages.
#[derive(Clone, Default)]
pub(crate) struct Words {
    /// The language that the game is written in.
    pub original: String,
    pub replaced: BTreeMap<Word, String>,
    /// By language, then by the original text.
    pub translations: BTreeMap<String, HashMap<String, String>>,
}

impl Words {
    /// The languages on offer, the original first.
    pub(crate) fn languages(&self) -> Vec<&str> {
        let others =
            self.translations.keys().map(String::as_str).filter(|&code| code != self.original);
        std::iter::once(self.original.as_str()).chain(others).collect()
    }

    /// `text` in `language`, or as it is if there is no translation.
    pub(crate) fn translate<'a>(&'a self, language: &str, text: &'a str) -> &'a str {
        self.translation(language, text).unwrap_or(text)
    }

    pub(crate) fn word(&self, language: &str, word: Word) -> &str {
        let [english, japanese] = word.built_in();
        match self.replaced.get(&word) {
            Some(own) => self.translate(language, own),
            None => self.translation(language, english).unwrap_or(if language == "ja" {
                japanese
            } else {
                english
            }),
        }
    }

    fn translation(&self, language: &str, text: &str) -> Option<&str> {
        self.translations
            .get(language)?
            .get(text)
            .map(String::as_str)
            .filter(|text| !text.is_empty())
    }
}
