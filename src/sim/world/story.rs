//! What the player has done, wherever they are: flags, items and variables.

use super::storage::NAME_BYTES;
use crate::map::Condition;
use crate::sim::Var;
use crate::sim::save::SavedStory;
use std::collections::{BTreeMap, BTreeSet};

/// The flags, items and variables of a game in progress.
#[derive(Clone, Default)]
pub(crate) struct Story {
    pub flags: BTreeSet<String>,
    /// How many of each. None has a count of zero.
    pub items: BTreeMap<String, u32>,
    pub vars: BTreeMap<String, Var>,
    /// The items that the hero has had, and has none of now.
    used_up: BTreeSet<String>,
    /// The length of all their names and texts.
    text_bytes: usize,
}

impl From<SavedStory> for Story {
    fn from(SavedStory { flags, items, vars, used_up }: SavedStory) -> Self {
        let names =
            flags.iter().chain(items.keys()).chain(vars.keys()).chain(&used_up).map(String::len);
        let text_bytes = names.chain(vars.values().map(Var::stored_bytes)).sum();
        Self { flags, items, vars, used_up, text_bytes }
    }
}

impl Story {
    pub(crate) fn saved(&self) -> SavedStory {
        SavedStory {
            flags: self.flags.clone(),
            items: self.items.clone(),
            vars: self.vars.clone(),
            used_up: self.used_up.clone(),
        }
    }

    pub(crate) fn count(&self, item: &str) -> u32 {
        self.items.get(item).copied().unwrap_or(0)
    }

    /// Whether the name is a flag that is set or an item that is held.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.flags.contains(name) || self.items.contains_key(name)
    }

    /// Whether each item is held as often as it is listed.
    pub(crate) fn holds_all(&self, items: &[String]) -> bool {
        let mut wanted = BTreeMap::<&str, u32>::new();
        for item in items {
            *wanted.entry(item).or_default() += 1;
        }
        wanted.into_iter().all(|(item, count)| self.count(item) >= count)
    }

    /// The variable of this name if that is a number, and else the count of the item.
    pub(crate) fn number(&self, name: &str) -> f64 {
        match self.vars.get(name) {
            Some(&Var::Number(number)) => number,
            _ => self.count(name).into(),
        }
    }

    pub(crate) fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|Condition { name, comparison, is_negated }| {
            let holds = match comparison {
                Some(comparison) => comparison.holds_of(self.number(name)),
                None => self.has(name),
            };
            holds != *is_negated
        })
    }

    pub(crate) fn set_flag(&mut self, name: &str, on: bool) {
        if on && self.flags.insert(name.to_owned()) {
            self.text_bytes += name.len();
        } else if !on && self.flags.remove(name) {
            self.text_bytes -= name.len();
        }
    }

    /// With no value, the variable is removed.
    pub(crate) fn set_var(&mut self, name: String, value: Option<Var>) {
        if let Some(old) = self.vars.remove(&name) {
            self.text_bytes -= name.len() + old.stored_bytes();
        }
        if let Some(value) = value {
            self.text_bytes += name.len() + value.stored_bytes();
            self.vars.insert(name, value);
        }
    }

    pub(crate) fn give(&mut self, item: &str, count: u32) {
        self.set_count(item, self.count(item).saturating_add(count));
    }

    /// Takes `count` of the item if there are as many, and else none.
    pub(crate) fn take(&mut self, item: &str, count: u32) -> bool {
        self.count(item).checked_sub(count).map(|left| self.set_count(item, left)).is_some()
    }

    /// How many flags, items and variables there are.
    pub(crate) fn len(&self) -> usize {
        self.flags.len() + self.items.len() + self.vars.len() + self.used_up.len()
    }

    pub(crate) fn stored_bytes(&self) -> usize {
        self.text_bytes + self.len() * NAME_BYTES
    }

    pub(crate) fn has_had(&self, item: &str) -> bool {
        self.items.contains_key(item) || self.used_up.contains(item)
    }

    fn set_count(&mut self, item: &str, count: u32) {
        if count > 0 {
            if !self.has_had(item) {
                self.text_bytes += item.len();
            }
            self.used_up.remove(item);
            self.items.insert(item.to_owned(), count);
        } else if let Some((item, _)) = self.items.remove_entry(item) {
            self.used_up.insert(item);
        }
    }
}
