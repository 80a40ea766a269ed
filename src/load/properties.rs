//! Custom properties as text, and the class defaults of a Tiled project.

use super::source::FOLDERS_UP;
use super::tiled::Node;
use super::{Assets, FileRole, Result, Text, vocabulary};
use crate::map::{GamePath, Place};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A property's value, and the file that paths in it start at.
#[derive(Clone)]
pub(crate) struct Property {
    pub value: Arc<str>,
    pub file: GamePath,
    pub place: Place,
}

/// Properties by their name in lower case.
#[derive(Clone, Default)]
pub(crate) struct Properties(pub BTreeMap<String, Property>);

impl Properties {
    /// The properties that `node`, an element of `file`, lists.
    pub(crate) fn of(node: &Node, file: &GamePath) -> Self {
        let mut properties = Self::default();
        for property in node.all("properties").flat_map(|list| list.all("property")) {
            let value = property.get("value").filter(|value| !value.is_empty());
            let name = property.get("name").unwrap_or_default();
            properties.insert(name, value.unwrap_or(property.content()), file, property.place());
        }
        properties
    }

    /// Keeps a property, unless it is plainly another program's.
    pub(crate) fn insert(&mut self, name: &str, value: &str, file: &GamePath, place: Place) {
        let name = name.trim().to_lowercase();
        if vocabulary::is_of_interest(&name) {
            self.0.insert(
                name,
                Property { value: value.replace("\r\n", "\n").into(), file: file.clone(), place },
            );
        }
    }

    /// These, with whatever they leave out taken from `defaults`.
    pub(crate) fn over(mut self, defaults: &Self) -> Self {
        for (name, property) in &defaults.0 {
            self.0.entry(name.clone()).or_insert_with(|| property.clone());
        }
        self
    }
}

/// The default properties of each class, by its name in lower case.
#[derive(Default)]
pub(crate) struct Classes(FxHashMap<String, Properties>);

impl Classes {
    /// `properties`, over the defaults of `class`.
    pub(crate) fn complete(&self, class: &str, properties: Properties) -> Properties {
        match self.0.get(&class.to_lowercase()) {
            Some(defaults) => properties.over(defaults),
            None => properties,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project {
    #[serde(default)]
    property_types: Vec<PropertyType>,
    /// Where Tiled kept classes before 1.9.
    #[serde(default)]
    object_types_file: String,
}

/// A class, or with no members an enum.
#[derive(Serialize, Deserialize)]
struct PropertyType {
    name: String,
    #[serde(default, alias = "properties")]
    members: Vec<Member>,
}

#[derive(Serialize, Deserialize)]
struct Member {
    name: String,
    #[serde(default)]
    value: serde_json::Value,
}

/// A Tiled project, or a JSON file of object types, with nothing in it but its classes.
/// The rest of a project is its maker's own: commands, and the paths of other folders.
pub(crate) fn classes_only(file: &Text) -> anyhow::Result<String> {
    let is_class = |class: &PropertyType| !class.members.is_empty();
    if file.body.trim_start().starts_with('[') {
        let mut types: Vec<PropertyType> = file.json()?;
        types.retain(is_class);
        return Ok(serde_json::to_string(&types)?);
    }
    let mut project: Project = file.json()?;
    project.property_types.retain(is_class);
    Ok(serde_json::to_string(&project)?)
}

impl Assets {
    /// The files with `extension` in the folder of `map` and those above it, nearest first.
    pub(super) fn files_around(&self, map: &GamePath, extension: &str) -> Vec<GamePath> {
        let folders = std::iter::successors(Some(map.folder()), |folder| Some(folder.join("..")));
        let listed = folders.take(1 + FOLDERS_UP).flat_map(|folder| {
            self.source.list(&folder).into_iter().map(move |name| folder.join(&name))
        });
        listed.filter(|path| path.extension() == extension).collect()
    }

    /// The classes of the project nearest to `map`.
    pub(super) fn classes_for(&mut self, map: &GamePath) -> Arc<Classes> {
        if let Some(known) = self.classes.get(&map.folder()) {
            return known.clone();
        }
        let project = self.files_around(map, "tiled-project").into_iter().next();
        let classes = project.map(|project| self.read_project(&project));
        let classes = Arc::new(classes.and_then(|read| self.or_report(read)).unwrap_or_default());
        self.classes.insert(map.folder(), Arc::clone(&classes));
        classes
    }

    fn read_project(&mut self, file: &GamePath) -> Result<Classes> {
        let project: Project = self.text(file)?.json()?;
        self.roles.insert(file.clone(), FileRole::Classes);
        let mut classes = Classes::default();
        if !project.object_types_file.is_empty() {
            let read =
                self.read_object_types(&file.resolve(&project.object_types_file), &mut classes);
            self.or_report(read);
        }
        self.add_classes(project.property_types, file, &mut classes);
        Ok(classes)
    }

    fn read_object_types(&mut self, file: &GamePath, classes: &mut Classes) -> Result<()> {
        let text = self.text(file)?;
        if file.extension() == "json" {
            self.add_classes(text.json()?, file, classes);
            self.roles.insert(file.clone(), FileRole::Classes);
            return Ok(());
        }
        for class in Node::parse(&text, "objecttypes")?.all("objecttype") {
            let name = class.get("name").unwrap_or_default().to_lowercase();
            let defaults = classes.0.entry(name).or_default();
            for member in class.all("property") {
                if let (Some(name), Some(value)) = (member.get("name"), member.get("default")) {
                    defaults.insert(name, value, file, member.place());
                }
            }
        }
        self.roles.insert(file.clone(), FileRole::Named);
        Ok(())
    }

    fn add_classes(&self, types: Vec<PropertyType>, file: &GamePath, classes: &mut Classes) {
        for class in types {
            let defaults = classes.0.entry(class.name.to_lowercase()).or_default();
            for Member { name, value } in class.members {
                let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                defaults.insert(&name, &text, file, self.place(file));
            }
        }
    }
}
