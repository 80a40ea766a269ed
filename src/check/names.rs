//! The flags, items, variables and NPCs that a game asks for, against those that it has.

use super::pattern::Pattern;
use super::string_set::StringSet;
use super::syntax::{Syntax, Value};
use crate::load::{Assets, Severity, likely, suggestion};
use crate::map::{Condition, Map, Role, SourceLocation, Traits};
use crate::sim::Key;
use crate::sim::world::zone::key_of;

/// The verbs that bring a name into being.
const DEFINING_VERBS: [&str; 4] = ["set_flag", "give", "set_var", "add_npc"];

/// The parameters of verbs that are names.
const PARAMETERS: &[(&str, Kind)] = &[
    ("object", Kind::Object),
    ("key", Kind::Key),
    ("flag", Kind::Flag),
    ("item", Kind::Item),
    ("variable", Kind::Variable),
    ("who", Kind::Character),
    ("toward", Kind::CharacterOrDirection),
];

/// What a name can be that of.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Flag,
    Item,
    FlagOrItem,
    Variable,
    VariableOrItem,
    Character,
    /// What `face` takes.
    CharacterOrDirection,
    /// A character, or any object of a map.
    Object,
    Key,
}

/// A name that something asks for.
struct Want {
    name: String,
    kind: Kind,
    location: SourceLocation,
    /// How much it matters if nothing has the name. A hint is given only where one is nearly it.
    severity: Severity,
}

#[derive(Default)]
pub(super) struct Names {
    flags: StringSet,
    items: StringSet,
    variables: StringSet,
    characters: StringSet,
    objects: StringSet,
    wanted: Vec<Want>,
}

impl Names {
    pub(super) fn add_map(&mut self, map: &Map) {
        for object in &map.objects {
            let key = || Pattern::exact(key_of(&object.name, object.id));
            if matches!(object.role, Role::Npc(_)) {
                self.characters.insert(key());
            } else if !object.name.is_empty() {
                self.objects.insert(key());
            }
        }
    }

    /// Adds what a tile or an object gives and sets.
    pub(super) fn add_gifts(&mut self, traits: &Traits) {
        let Some(event) = &traits.event else { return };
        for flag in event.set.iter().flatten().filter(|flag| flag.on) {
            self.flags.insert(Pattern::exact(&flag.name));
        }
        for item in event.item.iter().flatten() {
            self.items.insert(Pattern::exact(item));
        }
    }

    /// Adds what a tile or an object asks for.
    pub(super) fn add_wants(&mut self, Traits { condition, event, location, .. }: &Traits) {
        for Condition { name, comparison, is_negated } in condition {
            let (kind, severity) = match comparison {
                Some(_) => (Kind::VariableOrItem, Severity::Warning),
                None if *is_negated => (Kind::FlagOrItem, Severity::Hint),
                None => (Kind::FlagOrItem, Severity::Warning),
            };
            self.want(name, kind, location, severity);
        }
        let Some(event) = event else { return };
        for name in event.needs.iter().flatten() {
            self.want(name, Kind::FlagOrItem, location, Severity::Error);
        }
        for name in event.takes.iter().flatten() {
            self.want(name, Kind::Item, location, Severity::Error);
        }
        for flag in event.set.iter().flatten().filter(|flag| !flag.on) {
            self.want(&flag.name, Kind::Flag, location, Severity::Hint);
        }
    }

    pub(super) fn add_script(&mut self, syntax: &Syntax) {
        for call in &syntax.calls {
            let first = call.argument(0);
            let location = &call.location;
            let clears_flag = call.name == "set_flag" && matches!(call.argument(1), Value::False);
            if !clears_flag && let Some(names) = self.defined_by(&call.name) {
                names.add(first, syntax);
                continue;
            }
            for &(parameter, kind) in PARAMETERS {
                for name in call.given(parameter).filter_map(Value::text) {
                    self.want(name, kind, location, Severity::Warning);
                }
            }
        }
        // A verb that is handed on, as to `pcall`, may be given any of the script's strings.
        for verb in DEFINING_VERBS.into_iter().filter(|verb| syntax.hands_on(verb)) {
            if let Some(names) = self.defined_by(verb) {
                names.add(&Value::Unknown, syntax);
            }
        }
    }

    /// Adds a name in braces. That may be plain text, so only a near miss counts.
    pub(super) fn add_code(&mut self, name: &str, location: &SourceLocation) {
        self.want(name, Kind::VariableOrItem, location, Severity::Hint);
    }

    /// The names that one of [`DEFINING_VERBS`] adds its first argument to.
    fn defined_by(&mut self, verb: &str) -> Option<&mut StringSet> {
        match verb {
            "set_flag" => Some(&mut self.flags),
            "give" => Some(&mut self.items),
            "set_var" => Some(&mut self.variables),
            "add_npc" => Some(&mut self.characters),
            _ => None,
        }
    }

    fn want(&mut self, name: &str, kind: Kind, location: &SourceLocation, severity: Severity) {
        self.wanted.push(Want {
            name: name.to_owned(),
            kind,
            location: location.clone(),
            severity,
        });
    }

    /// Reports each name that is asked for and that nothing has.
    pub(super) fn judge(&self, assets: &mut Assets) {
        let keys = Key::ALL.map(|key| key.to_string());
        for Want { name, kind, location, severity } in &self.wanted {
            let (sets, built_in, complaint): (&[&StringSet], &[&str], _) = match kind {
                Kind::Flag => (&[&self.flags], &[], "is a flag that is never set"),
                Kind::Item => (&[&self.items], &[], "is needed here, but is never given"),
                Kind::FlagOrItem => {
                    (&[&self.flags, &self.items], &[], "is needed here, but is never given or set")
                }
                Kind::VariableOrItem => (
                    &[&self.variables, &self.items],
                    &[],
                    "is no variable that is set, and no item that is given",
                ),
                Kind::Variable => (&[&self.variables], &[], "is a variable that is never set"),
                Kind::Object if name.starts_with('#') => continue,
                Kind::Object => (
                    &[&self.characters, &self.objects],
                    &["hero"],
                    "is the name of no NPC or object",
                ),
                Kind::Key => {
                    (&[], &keys.each_ref().map(String::as_str), "is not the name of a key")
                }
                Kind::Character => (&[&self.characters], &["hero"], "is the name of no NPC"),
                Kind::CharacterOrDirection => (
                    &[&self.characters],
                    &["hero", "up", "down", "left", "right"],
                    "is neither a direction nor the name of an NPC",
                ),
            };
            let is_character =
                matches!(kind, Kind::Character | Kind::CharacterOrDirection | Kind::Object);
            let is_known = built_in.iter().any(|word| word.eq_ignore_ascii_case(name.trim()))
                || sets
                    .iter()
                    .any(|set| set.contains(name) || is_character && set.contains_alike(name));
            if is_known {
                continue;
            }
            let known = || sets.iter().flat_map(|set| set.exact()).chain(built_in.iter().copied());
            // Where a script can make up any name, only a near miss is worth a word.
            let is_open = sets.iter().any(|set| set.is_open);
            if (is_open || *severity == Severity::Hint) && likely(name, known()).is_none() {
                continue;
            }
            let severity = if *severity == Severity::Error && !is_open {
                Severity::Error
            } else {
                Severity::Warning
            };
            assets.report(
                severity,
                location.problem(format!("{name:?} {complaint}{}", suggestion(name, known()))),
            );
        }
    }
}
