//! `game.toml` as it is written.

use super::{Extra, Keyword, Movement, Word};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct File {
    pub title: Option<String>,
    pub id: Option<String>,
    pub start: Option<String>,
    pub at: Option<String>,
    pub walls: Option<Vec<String>>,
    pub above: Option<Vec<String>>,
    pub movement: Keyword<Movement>,
    pub zoom: Option<Spanned<f64>>,
    pub language: Option<String>,
    pub font: Option<OneOrMore>,
    pub font_size: Option<Spanned<u8>>,
    pub include: Vec<String>,
    pub host_calls: Vec<String>,
    pub hero: Hero,
    pub items: BTreeMap<String, ItemEntry>,
    pub menu: Vec<MenuEntry>,
    pub jump: Option<bool>,
    pub view: Option<Spanned<[u32; 2]>>,
    pub icon: Option<String>,
    pub ui: UiEntry,
    pub autosave: Option<bool>,
    pub save_anywhere: Option<bool>,
    pub debug: bool,
    pub title_screen: Option<TitleSetting>,
    pub keys: BTreeMap<Extra, String>,
    pub translations: BTreeMap<String, String>,
    pub words: BTreeMap<Word, String>,
    pub renamed: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "the name of a file, or a list of them")]
pub(super) enum OneOrMore {
    One(String),
    More(Vec<String>),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Hero {
    pub sprite: Option<String>,
    pub walk_speed: Option<Spanned<f64>>,
    pub run_speed: Option<Spanned<f64>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct ItemEntry {
    pub name: Option<String>,
    pub description: String,
    pub icon: Option<String>,
    #[serde(rename = "use")]
    pub script: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MenuEntry {
    pub label: String,
    pub script: String,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct TitleEntry {
    pub picture: Option<String>,
    pub music: Option<String>,
    pub show_title: Option<bool>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "title_screen is false, or a table that may have picture, music and show_title"
)]
pub(super) enum TitleSetting {
    Switch(bool),
    Table(TitleEntry),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct UiEntry {
    pub skin: Option<String>,
}
