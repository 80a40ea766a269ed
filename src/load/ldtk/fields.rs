//! LDtk's fields, names and tags as properties.

use super::json::{EntityReference, Field, GridPoint};
use super::project::Project;
use crate::load::properties::{Properties, Property};
use crate::load::{conventions, known};
use crate::map::{GamePath, Motion, Point, Projection, SourceLocation};
use serde::Deserialize;
use serde_json::Value;
use std::sync::Arc;

/// The fields whose points are a route to patrol.
const ROUTES: [&str; 4] = ["move", "patrol", "path", "route"];

/// The id of the object that the entity with this `iid` becomes.
pub(super) fn object_id(iid: &str) -> u32 {
    let hash = twox_hash::XxHash64::oneshot(0, iid.as_bytes());
    (hash as u32 >> 1).max(1)
}

/// Reads the fields of one level or entity.
pub(super) struct FieldReader<'a> {
    pub project: &'a Project,
    pub level: &'a GamePath,
    pub location: SourceLocation,
    pub projection: Projection,
    /// From the cells that its points are given in, to the map's pixels.
    pub from_grid: Motion,
}

impl FieldReader<'_> {
    /// `kind` is the name of the entity. The one reference of a door is where it leads, whatever it is called.
    pub(super) fn properties(&self, fields: &[Field], kind: &str) -> Properties {
        let mut properties = Properties::default();
        let plain = |text: &str| Property::plain(text, self.level, self.location.clone());
        for Field { identifier, value } in fields {
            let name = identifier.to_lowercase();
            if let Some(reference) = from_object::<EntityReference>(value) {
                if name == "to"
                    || name == "at"
                    || conventions::names_doorway(kind) && !properties.by_name.contains_key("at")
                {
                    let level = self
                        .project
                        .path_of(&reference.level_iid)
                        .ok()
                        .filter(|level| level != self.level);
                    if let Some(level) = level {
                        properties.insert("to", plain(level.name()));
                    }
                    properties.insert("at", plain(&object_id(&reference.entity_iid).to_string()));
                }
            } else if let Some(level) = value
                .as_str()
                .filter(|_| name == "to")
                .and_then(|to| self.project.path_of(to.trim_start_matches('#')).ok())
            {
                properties.insert("to", plain(level.name()));
            } else if let Value::Array(items) = value {
                let texts: Vec<Arc<str>> =
                    items.iter().filter_map(|item| self.text(item)).map(Arc::from).collect();
                if !texts.is_empty() && !ROUTES.contains(&name.as_str()) {
                    properties
                        .insert(&name, Property::list(texts, self.level, self.location.clone()));
                }
            } else if let Some(text) =
                self.text(value).filter(|_| value.is_string() || !ROUTES.contains(&name.as_str()))
            {
                properties.insert(&name, plain(&text));
            }
        }
        properties
    }

    /// The points of the first field that is a route.
    pub(super) fn route(&self, fields: &[Field]) -> Option<Vec<Point>> {
        let routes = fields
            .iter()
            .filter(|field| ROUTES.contains(&field.identifier.to_lowercase().as_str()));
        let points = |field: &Field| -> Vec<Point> {
            let items =
                field.value.as_array().map_or(std::slice::from_ref(&field.value), Vec::as_slice);
            items.iter().filter_map(|item| self.point(item)).collect()
        };
        routes.map(points).find(|points| !points.is_empty())
    }

    fn point(&self, value: &Value) -> Option<Point> {
        let GridPoint { cx, cy } = from_object(value)?;
        Some(self.from_grid.transform_point(Point::new(f64::from(cx) + 0.5, f64::from(cy) + 0.5)))
    }

    /// A value as it would be typed in Tiled. A point is a cell, as `x,y`.
    fn text(&self, value: &Value) -> Option<String> {
        let cell = self.point(value).map(|point| self.projection.cell_at(point));
        cell.map(|cell| format!("{},{}", cell.x, cell.y)).or_else(|| scalar(value))
    }
}

/// `value` as a `T`, if it is an object. Serde would also take a list of the right length for one.
fn from_object<'a, T: Deserialize<'a>>(value: &'a Value) -> Option<T> {
    T::deserialize(value.as_object()?).ok()
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        Value::Null | Value::Array(_) | Value::Object(_) => None,
    }
}

/// The ground properties that `names` stand for: `pit` is `pit=true`, and `jump_over` is `jump=over`.
pub(super) fn of_names(
    names: &[Arc<str>],
    file: &GamePath,
    location: &SourceLocation,
) -> Properties {
    let mut properties = Properties::default();
    for name in names.iter().map(|name| name.to_lowercase()) {
        let (property, value) = name.split_once('_').unwrap_or((&name, "true"));
        if known::is_ground_setting(property, value) {
            properties.insert(
                property,
                Property::plain(&value.replace('_', ","), file, location.clone()),
            );
        }
    }
    properties
}

/// A tile's custom data: a JSON object of properties, or lines of `name=value`. Any other line is a tag.
pub(super) fn of_custom_data(
    data: &str,
    file: &GamePath,
    location: &SourceLocation,
) -> (Properties, Vec<Arc<str>>) {
    let mut properties = Properties::default();
    let mut tags = Vec::new();
    let mut set = |name: &str, value: &str| {
        properties.insert(name, Property::plain(value.trim(), file, location.clone()))
    };
    if let Ok(Value::Object(members)) = serde_json::from_str(data) {
        for (name, text) in members.iter().filter_map(|(name, value)| Some((name, scalar(value)?)))
        {
            set(name, &text);
        }
    } else {
        for line in data.lines().map(str::trim).filter(|line| !line.is_empty()) {
            match line.split_once(['=', ':']) {
                Some((name, value)) => set(name, value),
                None => tags.push(line.into()),
            }
        }
    }
    (properties, tags)
}
