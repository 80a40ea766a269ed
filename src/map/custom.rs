//! The properties that mean nothing to chipwalk, kept for a program that embeds it.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Values by their property's name in lower case.
pub(crate) type PropertyTable = BTreeMap<String, Arc<str>>;

/// The custom properties of one map, layer, tile or object.
///
/// They are a list of shared tables, its own before those of its template, tile and class. So a
/// default is stored once, however many objects have it.
#[derive(Clone, Default)]
pub(crate) struct CustomProperties(Vec<Arc<PropertyTable>>);

impl CustomProperties {
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        let name = name.to_lowercase();
        self.0.iter().find_map(|table| table.get(&name)).map(|value| &**value)
    }

    pub(crate) fn tables(&self) -> impl Iterator<Item = &PropertyTable> {
        self.0.iter().map(|table| &**table)
    }

    /// Sets one of its own.
    pub(crate) fn insert(&mut self, name: String, value: Arc<str>) {
        if self.0.is_empty() {
            self.0.push(Arc::default());
        }
        Arc::make_mut(&mut self.0[0]).insert(name, value);
    }

    /// Adds `defaults` for whatever it leaves out.
    pub(crate) fn add_defaults(&mut self, defaults: &Self) {
        self.0.extend_from_slice(&defaults.0);
    }

    /// Makes its tables one, for when there may be very many.
    pub(crate) fn flatten(&mut self) {
        if self.0.len() > 1 {
            let entries = self.0.iter().rev().flat_map(|table| PropertyTable::clone(table));
            self.0 = vec![Arc::new(entries.collect())];
        }
    }
}
