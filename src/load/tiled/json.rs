//! Tiled's JSON formats, old and new, into the nodes of the XML that they equal.

use super::Node;
use crate::load::{Result, Text, limits};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeMap;

/// An object whose values are not yet read, so that a layer's cells are never held as JSON values.
type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Reads `root`, which is in `file`.
pub(crate) fn parse<'a>(
    file: &'a Text,
    root: &'a RawValue,
    kind: &'static str,
) -> Result<Node<'a>> {
    let mut node = Converter { file, count: Cell::new(0) }.node(kind, root, 0)?;
    if node.get("defs").is_some() || node.get("__header__").is_some() {
        return Err(file
            .location
            .problem("is a file of LDtk's; open the project, with a name that ends in .ldtk"));
    }
    if let Some(stated) = take(&mut node, "type").filter(|stated| !stated.is_empty()) {
        node.tag = stated.to_lowercase().into();
    }
    Ok(node)
}

pub(super) fn holding_properties<'a>(file: &'a Text, list: &'a RawValue) -> Result<Node<'a>> {
    let converter = Converter { file, count: Cell::new(0) };
    let mut node = converter.blank("class", list);
    converter.field(&mut node, "properties".into(), list, 0)?;
    Ok(node)
}

struct Converter<'a> {
    file: &'a Text,
    count: Cell<u64>,
}

impl<'a> Converter<'a> {
    fn node(&self, tag: &'static str, value: &'a RawValue, depth: usize) -> Result<Node<'a>> {
        self.count_element(depth)?;
        let mut node = self.blank(tag, value);
        for (key, value) in self.read::<Fields>(value)? {
            self.field(&mut node, key.to_lowercase(), value, depth + 1)?;
        }
        if tag == "layer" {
            let kind = take(&mut node, "type").unwrap_or_default().to_lowercase();
            node.tag = if kind == "tilelayer" { tag.into() } else { kind.into() };
        }
        self.gather(&mut node, value);
        Ok(node)
    }

    fn count_element(&self, depth: usize) -> Result<()> {
        self.count.set(self.count.get() + 1);
        limits::ELEMENTS.check(self.count.get(), &self.file.location)?;
        limits::NESTING.check(depth, &self.file.location)
    }

    fn field(
        &self,
        node: &mut Node<'a>,
        key: String,
        value: &'a RawValue,
        depth: usize,
    ) -> Result<()> {
        let each = |tag| -> Result<Vec<Node>> {
            self.read::<Vec<_>>(value)?
                .into_iter()
                .map(|item| self.node(tag, item, depth))
                .collect()
        };
        let wrap = |tag, children| {
            let mut wrapper = self.blank(tag, value);
            wrapper.children = children;
            vec![wrapper]
        };
        let children = match (key.as_str(), value.get().as_bytes()[0]) {
            (_, b'n') => Vec::new(),
            ("layers", b'[') => each("layer")?,
            ("tilesets", b'[') => each("tileset")?,
            ("objects", b'[') => each("object")?,
            ("tiles", b'[') => each("tile")?,
            ("chunks", b'[') => wrap("data", each("chunk")?),
            ("animation", b'[') => wrap("animation", each("frame")?),
            ("properties", b'[') => wrap("properties", each("property")?),
            ("properties" | "value", b'{') => wrap("properties", self.members(value, depth)?),
            ("value", b'[') => self.items(value, depth)?,
            ("tiles" | "tileproperties", b'{') => self.old_tiles(&key, value, depth)?,
            ("tileset", b'{') => vec![self.node("tileset", value, depth)?],
            ("object", b'{') => vec![self.node("object", value, depth)?],
            ("objectgroup", b'{') => vec![self.node("objectgroup", value, depth)?],
            ("tileoffset", b'{') => vec![self.node("tileoffset", value, depth)?],
            ("ellipse", b't') => wrap("ellipse", Vec::new()),
            ("capsule", b't') => wrap("capsule", Vec::new()),
            ("point", b't') => wrap("point", Vec::new()),
            ("text", b'{') => vec![self.node("text", value, depth)?],
            ("polygon", b'[') => vec![self.line("polygon", value)?],
            ("polyline", b'[') => vec![self.line("polyline", value)?],
            ("data", _) => {
                let mut data = self.blank("data", value);
                data.text = match self.scalar(value)? {
                    Cow::Borrowed(cells) => cells.trim_matches(['[', ']']).into(),
                    encoded => encoded,
                };
                vec![data]
            }
            _ => {
                node.attributes.push((key.into(), self.scalar(value)?));
                return Ok(());
            }
        };
        node.children.extend(children);
        Ok(())
    }

    /// Moves the fields that JSON keeps flat into the elements where XML has them.
    fn gather(&self, node: &mut Node<'a>, value: &'a RawValue) {
        if let Some(source) = take(node, "image") {
            let mut image = self.blank("image", value);
            image.attributes.push(("source".into(), source));
            image
                .attributes
                .extend(take(node, "transparentcolor").map(|key| ("trans".into(), key)));
            node.children.push(image);
        }
        if let Some(index) = node.children.iter().position(|child| child.tag == "data") {
            if node.tag == "chunk" {
                node.text = node.children.remove(index).text;
                return;
            }
            for name in ["encoding", "compression"] {
                let moved = take(node, name).map(|value| (name.into(), value));
                node.children[index].attributes.extend(moved);
            }
        }
    }

    fn line(&self, tag: &'static str, value: &'a RawValue) -> Result<Node<'a>> {
        #[derive(Deserialize)]
        struct Corner {
            x: f64,
            y: f64,
        }
        let corners = self.read::<Vec<Corner>>(value)?;
        let points: String = corners.iter().map(|Corner { x, y }| format!("{x},{y} ")).collect();
        let mut node = self.blank(tag, value);
        node.attributes.push(("points".into(), points.into()));
        Ok(node)
    }

    /// An object of values by name: the members of a class value, or all properties before Tiled 1.2.
    fn members(&self, value: &'a RawValue, depth: usize) -> Result<Vec<Node<'a>>> {
        let property = |(name, value): (String, &'a RawValue)| {
            let mut node = self.bare_value("property", value, depth)?;
            node.attributes.push(("name".into(), name.into()));
            Ok(node)
        };
        self.read::<Fields>(value)?.into_iter().map(property).collect()
    }

    /// The items of a list. Tiled gives each a `type` and a `value`, and other programs only the value.
    fn items(&self, list: &'a RawValue, depth: usize) -> Result<Vec<Node<'a>>> {
        let item = |value: &'a RawValue| {
            let is_typed =
                value.get().starts_with('{') && self.read::<Fields>(value)?.contains_key("value");
            if is_typed {
                self.node("item", value, depth)
            } else {
                self.bare_value("item", value, depth)
            }
        };
        self.read::<Vec<_>>(list)?.into_iter().map(item).collect()
    }

    fn bare_value(&self, tag: &'static str, value: &'a RawValue, depth: usize) -> Result<Node<'a>> {
        self.count_element(depth)?;
        let mut node = self.blank(tag, value);
        self.field(&mut node, "value".into(), value, depth + 1)?;
        Ok(node)
    }

    /// Before Tiled 1.2, tiles and their properties were two objects keyed by id.
    fn old_tiles(&self, key: &str, value: &'a RawValue, depth: usize) -> Result<Vec<Node<'a>>> {
        let tile = |(id, value): (String, &'a RawValue)| {
            let mut node = self.blank("tile", value);
            match key {
                "tiles" => node = self.node("tile", value, depth)?,
                _ => self.field(&mut node, "properties".into(), value, depth)?,
            }
            node.attributes.push(("id".into(), id.into()));
            Ok(node)
        };
        self.read::<Fields>(value)?.into_iter().map(tile).collect()
    }

    /// A string's content, or any other value as it is written.
    fn scalar(&self, value: &'a RawValue) -> Result<Cow<'a, str>> {
        if value.get().starts_with('"') { self.read(value) } else { Ok(value.get().into()) }
    }

    fn blank(&self, tag: &'static str, value: &RawValue) -> Node<'a> {
        Node::new(tag, self.file, self.file.offset_of(value.get()))
    }

    fn read<T: Deserialize<'a>>(&self, value: &'a RawValue) -> Result<T> {
        serde_json::from_str(value.get()).map_err(|error| {
            self.file
                .location_at(self.file.offset_of(value.get()))
                .problem(format!("bad JSON: {error}"))
        })
    }
}

fn take<'a>(node: &mut Node<'a>, name: &str) -> Option<Cow<'a, str>> {
    let index = node.attributes.iter().position(|(key, _)| key == name)?;
    Some(node.attributes.remove(index).1)
}
