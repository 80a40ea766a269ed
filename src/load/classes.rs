//! The class defaults of a Tiled project.

use super::properties::{Properties, Property};
use super::source::FOLDERS_UP;
use super::tiled::Node;
use super::{Assets, FileRole, Result, Text};
use crate::map::GamePath;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::sync::Arc;

/// The default properties of each class, by its name in lower case.
#[derive(Default)]
pub(crate) struct Classes(FxHashMap<String, Properties>);

impl Classes {
    /// `properties`, over the defaults of their class values and then of `class`.
    pub(crate) fn complete(&self, class: &str, mut properties: Properties) -> Properties {
        if self.0.is_empty() {
            return properties;
        }
        properties.value_classes.push(class.to_lowercase());
        // A class's defaults may hold class values in turn, which add to this list.
        let mut applied = FxHashSet::default();
        while !properties.value_classes.is_empty() {
            for class in std::mem::take(&mut properties.value_classes) {
                if let Some(defaults) = self.0.get(&class).filter(|_| applied.insert(class)) {
                    properties = properties.over(defaults);
                }
            }
        }
        properties
    }

    /// Adds the classes that `text`, the content of `file`, lists as JSON.
    fn add(&mut self, types: Vec<PropertyType>, text: &Text, file: &GamePath) -> Result<()> {
        for PropertyType { name, members } in types {
            let Some(members) = members else { continue };
            let members = Properties::of(&Node::holding_json_properties(text, members)?, file);
            let defaults = self.0.entry(name.to_lowercase()).or_default();
            *defaults = members.over(defaults);
        }
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Project<'a> {
    #[serde(default, borrow)]
    property_types: Vec<PropertyType<'a>>,
    /// Where Tiled kept classes before 1.9.
    #[serde(default)]
    object_types_file: String,
}

/// A class, or with no members an enum.
#[derive(Serialize, Deserialize)]
struct PropertyType<'a> {
    name: String,
    #[serde(default, borrow, alias = "properties")]
    members: Option<&'a RawValue>,
}

/// A Tiled project, or a JSON file of object types, with nothing in it but its classes.
/// The rest of a project is its maker's own: commands, and the paths of other folders.
pub(crate) fn classes_only(file: &Text) -> anyhow::Result<String> {
    let is_class = |class: &PropertyType| class.members.is_some();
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
        if let Some(known) = self.cache().classes.get(&map.folder()) {
            return known.clone();
        }
        let project = self.files_around(map, "tiled-project").into_iter().next();
        let classes = project.map(|project| self.read_project(&project));
        let classes = Arc::new(classes.and_then(|read| self.or_report(read)).unwrap_or_default());
        self.cache().classes.insert(map.folder(), Arc::clone(&classes));
        classes
    }

    fn read_project(&mut self, file: &GamePath) -> Result<Classes> {
        let text = self.text(file)?;
        let project: Project = text.json()?;
        self.roles.insert(file.clone(), FileRole::Classes);
        let mut classes = Classes::default();
        if !project.object_types_file.is_empty() {
            let read =
                self.read_object_types(&file.resolve(&project.object_types_file), &mut classes);
            self.or_report(read);
        }
        classes.add(project.property_types, &text, file)?;
        Ok(classes)
    }

    fn read_object_types(&mut self, file: &GamePath, classes: &mut Classes) -> Result<()> {
        let text = self.text(file)?;
        if file.extension() == "json" {
            classes.add(text.json()?, &text, file)?;
            self.roles.insert(file.clone(), FileRole::Classes);
            return Ok(());
        }
        for class in Node::parse(&text, "objecttypes")?.all("objecttype") {
            let name = class.get("name").unwrap_or_default().to_lowercase();
            let defaults = classes.0.entry(name).or_default();
            for member in class.all("property") {
                if let (Some(name), Some(value)) = (member.get("name"), member.get("default")) {
                    defaults.insert(name, Property::plain(value, file, member.location()));
                }
            }
        }
        self.roles.insert(file.clone(), FileRole::Named);
        Ok(())
    }
}
