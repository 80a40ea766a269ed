//! The table of the functions that chipwalk gives to scripts.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;
/// One function of the engine's.
pub(crate) struct Verb {
    /// How it is written, with `?` after what may be left out. `check` goes by the names of the
    /// parameters, so one name means one kind of value.
    pub forms: &'static [&'static str],
    /// The keys that its table of options can have.
    pub options: &'static [&'static str],
}

const fn verb(forms: &'static [&'static str]) -> Verb {
    Verb { forms, options: &[] }
}

const WIDGET_OPTIONS: &[&str] = &[
    "x", "y", "anchor", "on", "z", "width", "height", "scale", "opacity", "color", "window",
    "seconds", "lasts",
];

pub(crate) const VERBS: &[Verb] = &[
    verb(&["say(text, options?)"]).with(&["speaker", "portrait"]),
    verb(&["choose(text, choices, options?)"]).with(&["speaker", "portrait", "cancel", "default"]),
    verb(&["ask(text, options?)"]).with(&["speaker", "portrait", "max", "default"]),
    verb(&["wait(seconds?)"]),
    verb(&["walk(who, direction, cells?)"]),
    verb(&["walk_to(who, x, y)"]),
    verb(&["face(who, toward)"]),
    verb(&["position(object)"]),
    verb(&["facing(who)"]),
    verb(&["level_of(who)"]),
    verb(&["blocked(x, y)"]),
    verb(&["npc_at(x, y)"]),
    verb(&["npcs()"]),
    verb(&["property(object, name)", "property(x, y, name)"]),
    verb(&["key_down(key)"]),
    verb(&["wait_key(seconds?)"]),
    verb(&["play_time()"]),
    verb(&["warp(map?, name?)", "warp(map, x, y)"]),
    verb(&["give(item, count?, options?)"]).with(&["quiet"]),
    verb(&["take(item, count?)"]),
    verb(&["count(item)"]),
    verb(&["flag(flag)"]),
    verb(&["set_flag(flag, on?)"]),
    verb(&["var(variable)"]),
    verb(&["set_var(variable, value?)"]),
    verb(&["set_tile(layer, x, y, tileset?, id?)"]),
    verb(&["add_npc(name, x, y, options?)"]).with(&[
        "sprite", "facing", "move", "speed", "rest", "solid", "say", "level", "size", "script",
        "trigger", "speaker", "portrait",
    ]),
    verb(&["remove_npc(who)"]),
    verb(&["join(who)"]),
    verb(&["leave(who)"]),
    verb(&["party()"]),
    verb(&["show(who)"]),
    verb(&["hide(who)"]),
    verb(&["set_sprite(who, sprite)"]),
    verb(&["camera(who?, seconds?)", "camera(x, y, seconds?)"]),
    verb(&["pan(x, y, seconds?)"]),
    verb(&["fade_out(seconds?)"]),
    verb(&["fade_in(seconds?)"]),
    verb(&["picture(id, image, options?)"]).with(WIDGET_OPTIONS),
    verb(&["label(id, text, options?)"]).with(WIDGET_OPTIONS),
    verb(&["panel(id, options?)"]).with(WIDGET_OPTIONS),
    verb(&["change(id, options)"]).with(WIDGET_OPTIONS),
    verb(&["erase(id, seconds?)"]),
    verb(&["ambient(color, seconds?)"]),
    verb(&["light(who, cells, color?, seconds?)"]),
    verb(&["weather(weather?, strength?, seconds?)"]),
    verb(&["tint(color?, seconds?)"]),
    verb(&["flash(color?, seconds?)"]),
    verb(&["shake(pixels?, seconds?)"]),
    verb(&["sound(sound)"]),
    verb(&["music(sound?)"]),
    verb(&["end_game(text?)"]),
    verb(&["lose_game(text?)"]),
    verb(&["save_game(slot?)"]),
    verb(&["load_game(slot?)"]),
    verb(&["has_save(slot?)"]),
    verb(&["print(value?)"]),
    verb(&["require(module)"]),
    verb(&["cutscene(function)"]),
];

/// The verb by which the prelude's `give` tells the player.
pub(super) const ANNOUNCE: &str = "announce";
/// The one by which its `cutscene` lets the hero go.
pub(super) const END_CUTSCENE: &str = "end cutscene";
pub(super) const REQUIRE: &str = "require";

impl Verb {
    const fn with(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Verb>> =
            LazyLock::new(|| VERBS.iter().map(|verb| (verb.name(), verb)).collect());
        BY_NAME.get(name).copied()
    }

    pub(crate) fn name(&self) -> &'static str {
        self.forms[0].split('(').next().unwrap_or_default()
    }

    /// The names of the parameters of its first form.
    pub(crate) fn parameters(&self) -> impl Iterator<Item = &'static str> {
        self.written_parameters().map(|parameter| parameter.trim_end_matches('?'))
    }

    pub(crate) fn least_arguments(&self) -> usize {
        self.written_parameters().filter(|parameter| !parameter.ends_with('?')).count()
    }

    /// The end of a message about a wrong call.
    pub(crate) fn usage(&self) -> String {
        format!("; write {}", self.forms.join(" or "))
    }

    fn written_parameters(&self) -> impl Iterator<Item = &'static str> {
        self.forms[0].split(['(', ',', ' ', ')']).skip(1).filter(|word| !word.is_empty())
    }
}
