//! The engine's own words, and a game's translations.

use crate::map::SourceLocation;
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
    ExportSaves,
    ImportSaves,
    Imported,
    ReplaceSaves,
    Licenses,
    FullLicenses,
    Yes,
    No,
    Continue,
    Autosave,
    Count,
    LanguageName,
    Letters,
    Erase,
    Ok,
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    Jump,
    Run,
    Extra1,
    Extra2,
    Extra3,
    Extra4,
}

/// Each word in English, and in Japanese.
const BUILT_IN: &[(Word, [&str; 2])] = &[
    (Word::Found, ["Found: {item}", "{item}を手に入れた！"]),
    (Word::FoundMany, ["Found: {item} ×{n}", "{item}を{n}個手に入れた！"]),
    (Word::Resume, ["Resume", "もどる"]),
    (Word::Items, ["Items", "もちもの"]),
    (Word::NoItems, ["Nothing yet", "なにも持っていない"]),
    (Word::Save, ["Save", "セーブ"]),
    (Word::Load, ["Load", "ロード"]),
    (Word::Quit, ["Quit", "ゲームをやめる"]),
    (Word::Slot, ["Slot {n}", "スロット{n}"]),
    (Word::Empty, ["empty", "空き"]),
    (Word::Unreadable, ["unreadable", "読み込めません"]),
    (Word::Saved, ["Saved.", "セーブしました。"]),
    (Word::SaveFailed, ["Could not save.", "セーブできませんでした。"]),
    (Word::LoadFailed, ["Could not load.", "ロードできませんでした。"]),
    (Word::GameOver, ["Game over", "ゲームオーバー"]),
    (Word::TheEnd, ["The End", "おしまい"]),
    (Word::Retry, ["Try again", "やりなおす"]),
    (Word::NewGame, ["New game", "はじめから"]),
    (Word::Settings, ["Settings", "設定"]),
    (Word::Volume, ["Volume", "音量"]),
    (Word::Language, ["Language", "言語"]),
    (Word::Fullscreen, ["Fullscreen", "フルスクリーン"]),
    (Word::Vsync, ["Vsync", "垂直同期"]),
    (Word::On, ["on", "オン"]),
    (Word::Off, ["off", "オフ"]),
    (Word::Controls, ["Controls", "操作設定"]),
    (Word::PressKey, ["Press a key or a button", "キーかボタンを押してください"]),
    (Word::ResetControls, ["Reset all", "初期設定にもどす"]),
    (Word::ReplaceSave, ["Replace the save in slot {n}?", "スロット{n}に上書きしますか？"]),
    (Word::QuitUnsaved, ["Quit without saving?", "セーブせずにやめますか？"]),
    (Word::ExportSaves, ["Export saves", "セーブを書き出す"]),
    (Word::ImportSaves, ["Import saves", "セーブを読み込む"]),
    (Word::Imported, ["Imported.", "読み込みました。"]),
    (Word::ReplaceSaves, ["Replace your saves?", "セーブを上書きしますか？"]),
    (Word::Licenses, ["Licenses", "ライセンス"]),
    (Word::FullLicenses, ["The full texts:", "全文:"]),
    (Word::Yes, ["Yes", "はい"]),
    (Word::No, ["No", "いいえ"]),
    (Word::Continue, ["Continue", "つづきから"]),
    (Word::Autosave, ["Autosave", "オートセーブ"]),
    (Word::Erase, ["Erase", "けす"]),
    (Word::Ok, ["OK", "おわり"]),
    (
        Word::Letters,
        [
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ",
            "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゃゅょっー　",
        ],
    ),
    (Word::Count, ["×{n}", "×{n}"]),
    (Word::LanguageName, ["English", "日本語"]),
    (Word::Up, ["Up", "上"]),
    (Word::Down, ["Down", "下"]),
    (Word::Left, ["Left", "左"]),
    (Word::Right, ["Right", "右"]),
    (Word::Confirm, ["Confirm", "決定"]),
    (Word::Cancel, ["Cancel", "キャンセル"]),
    (Word::Jump, ["Jump", "ジャンプ"]),
    (Word::Run, ["Run", "ダッシュ"]),
    (Word::Extra1, ["Extra 1", "アクション1"]),
    (Word::Extra2, ["Extra 2", "アクション2"]),
    (Word::Extra3, ["Extra 3", "アクション3"]),
    (Word::Extra4, ["Extra 4", "アクション4"]),
];

impl Word {
    fn built_in(self) -> [&'static str; 2] {
        BUILT_IN.iter().find(|(word, _)| *word == self).expect("every word is in the table").1
    }

    /// The letters of all of them, in each language that is built in.
    pub(crate) fn all_letters() -> impl Iterator<Item = char> {
        BUILT_IN.iter().flat_map(|(_, texts)| texts).flat_map(|text| text.chars())
    }

    /// Whether `text` is the English of one of them.
    pub(crate) fn is_english(text: &str) -> bool {
        BUILT_IN.iter().any(|(_, [english, _])| *english == text)
    }
}

/// One entry of a translation, and where it is written.
#[derive(Clone)]
pub(crate) struct Translated {
    pub text: String,
    pub location: SourceLocation,
}

/// All that a game can say, in each of its languages.
#[derive(Clone, Default)]
pub(crate) struct Words {
    /// The language that the game is written in.
    pub original: String,
    pub replaced: BTreeMap<Word, String>,
    /// By language, then by the original text.
    pub translations: BTreeMap<String, HashMap<String, Translated>>,
}

impl Words {
    /// The languages on offer, the original first.
    pub(crate) fn languages(&self) -> Vec<&str> {
        let others =
            self.translations.keys().map(String::as_str).filter(|&code| code != self.original);
        std::iter::once(self.original.as_str()).chain(others).collect()
    }

    /// The language that is `wanted` if the game has it, and else the game's own.
    pub(crate) fn choose_language(&self, wanted: Option<&str>) -> String {
        let offered = wanted.filter(|&code| self.translations.contains_key(code));
        offered.unwrap_or(&self.original).to_owned()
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

    pub(crate) fn translation(&self, language: &str, text: &str) -> Option<&str> {
        self.translations
            .get(language)?
            .get(text)
            .map(|entry| entry.text.as_str())
            .filter(|text| !text.is_empty())
    }
}
