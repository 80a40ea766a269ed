//! Custom properties as text.

use super::known;
use super::tiled::Node;
use crate::map::{CustomProperties, GamePath, SourceLocation};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A property's value, and the file that paths in it start at.
#[derive(Clone)]
pub(crate) struct Property {
    /// As text. That of a list is its items, with commas between them.
    pub value: Arc<str>,
    pub form: Form,
    pub file: GamePath,
    pub location: SourceLocation,
}

/// What kind of value a property has, where its text does not tell.
#[derive(Clone)]
pub(crate) enum Form {
    Plain,
    /// The id of an object of the same map.
    Object,
    List(Arc<[Arc<str>]>),
    Class,
}

impl Property {
    pub(crate) fn plain(text: &str, file: &GamePath, location: SourceLocation) -> Self {
        Self {
            value: text.replace("\r\n", "\n").into(),
            form: Form::Plain,
            file: file.clone(),
            location,
        }
    }

    pub(crate) fn list(items: Vec<Arc<str>>, file: &GamePath, location: SourceLocation) -> Self {
        let joined = Self::plain(&items.join(","), file, location);
        Self { form: Form::List(items.into()), ..joined }
    }

    /// The items of a list, or else the one value.
    pub(crate) fn items(&self) -> &[Arc<str>] {
        match &self.form {
            Form::List(items) => items,
            _ => std::slice::from_ref(&self.value),
        }
    }
}

/// The properties of one thing.
#[derive(Clone, Default)]
pub(crate) struct Properties {
    /// By their name in lower case. The members of its class values are among them.
    pub by_name: BTreeMap<String, Property>,
    /// Those that are not ours.
    pub custom: CustomProperties,
    /// The classes of those values, whose defaults count too.
    pub(super) value_classes: Vec<String>,
}

impl Properties {
    /// The properties that `node`, an element of `file`, lists.
    pub(crate) fn of(node: &Node, file: &GamePath) -> Self {
        let mut own = Self::default();
        let mut members = Self::default();
        for property in node.all("properties").flat_map(|list| list.all("property")) {
            let name = property.get("name").unwrap_or_default();
            let value = members.read(property, file);
            // A class value may have the name of one of its own members.
            if !matches!(value.form, Form::Class)
                || !members.by_name.contains_key(&name.to_lowercase())
            {
                own.insert(name, value);
            }
        }
        let mut all = own.over(&members);
        all.custom.flatten();
        all
    }

    /// The value of a property or of a list's item. The members of any class in it are added to these.
    fn read(&mut self, node: &Node, file: &GamePath) -> Property {
        let kind = node.get("type").unwrap_or_default().to_lowercase();
        if kind == "class" || node.child("properties").is_some() {
            self.value_classes.extend(node.filled("propertytype").map(str::to_lowercase));
            *self = std::mem::take(self).over(&Self::of(node, file));
            return Property {
                form: Form::Class,
                ..Property::plain("a class", file, node.location())
            };
        }
        if kind == "list" || node.child("item").is_some() {
            let mut items = Vec::new();
            for item in node.all("item") {
                let item = self.read(item, file);
                if !matches!(item.form, Form::Class) {
                    items.extend(
                        item.items().iter().filter(|text| !text.trim().is_empty()).cloned(),
                    );
                }
            }
            return Property::list(items, file, node.location());
        }
        let plain =
            Property::plain(node.filled("value").unwrap_or(node.content()), file, node.location());
        if kind == "object" { Property { form: Form::Object, ..plain } } else { plain }
    }

    /// Keeps a property for reading, as a custom one, or as both if it may be a slip for one of ours.
    pub(crate) fn insert(&mut self, name: &str, property: Property) {
        let name = name.trim().to_lowercase();
        if !known::is_ours(&name) && !matches!(property.form, Form::Class) {
            self.custom.insert(name.clone(), property.value.clone());
        }
        if known::is_of_interest(&name) {
            self.by_name.insert(name, property);
        }
    }

    /// These, with whatever they leave out taken from `defaults`.
    pub(crate) fn over(mut self, defaults: &Self) -> Self {
        for (name, property) in &defaults.by_name {
            self.by_name.entry(name.clone()).or_insert_with(|| property.clone());
        }
        self.custom.add_defaults(&defaults.custom);
        self.value_classes.extend_from_slice(&defaults.value_classes);
        self
    }
}
