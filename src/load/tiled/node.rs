//! An element of a Tiled file. JSON files are read into the same tree as XML ones.

use super::{json, xml};
use crate::load::{Problem, Result, Text, boolean, limits};
use crate::map::{Offset, SourceLocation};
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::str::FromStr;

/// What the code around a map in Tiled's JavaScript export calls.
const SCRIPT_MARK: &str = "onTileMapLoaded";

/// An element, with TMX's names for its tag and attributes.
pub(crate) struct Node<'a> {
    pub tag: Cow<'a, str>,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
    pub text: Cow<'a, str>,
    file: &'a Text,
    offset: usize,
}

impl<'a> Node<'a> {
    pub(super) fn new(tag: impl Into<Cow<'a, str>>, file: &'a Text, offset: usize) -> Self {
        let attributes = Vec::new();
        let children = Vec::new();
        Self { tag: tag.into(), attributes, children, text: "".into(), file, offset }
    }

    /// Reads a file, whose content tells its format, and whose root should be a `kind`.
    pub(crate) fn parse(file: &'a Text, kind: &'static str) -> Result<Self> {
        let root = match file.body.trim_start().chars().next() {
            Some('<') => xml::parse(file)?,
            Some('{') => json::parse(file, file.json()?, kind)?,
            Some('(') if file.body.contains(SCRIPT_MARK) => {
                json::parse(file, data_of_script(file)?, kind)?
            }
            Some(_) => {
                return Err(file
                    .location
                    .problem(format!("is not a Tiled {kind}: it is neither XML nor JSON")));
            }
            None => return Err(file.location.problem("is empty")),
        };
        if root.tag == kind {
            Ok(root)
        } else {
            Err(root.problem(format!("holds a {}, not a {kind}", root.tag)))
        }
    }

    /// An element whose properties are those of a JSON `list` in `file`.
    pub(crate) fn holding_json_properties(file: &'a Text, list: &'a RawValue) -> Result<Self> {
        json::holding_properties(file, list)
    }

    pub(crate) fn location(&self) -> SourceLocation {
        self.file.location_at(self.offset)
    }

    pub(crate) fn problem(&self, message: impl std::fmt::Display) -> Problem {
        self.location().problem(message)
    }

    pub(crate) fn all(&self, tag: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    pub(crate) fn child(&self, tag: &str) -> Option<&Self> {
        self.all(tag).next()
    }

    /// The text between the tags, unless it is only the indent of child elements.
    pub(crate) fn content(&self) -> &str {
        if self.children.is_empty() { &self.text } else { self.text.trim() }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(name))
            .map(|(_, value)| &**value)
    }

    /// An attribute that is there and not empty.
    pub(crate) fn filled(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !value.is_empty())
    }

    /// The class, which Tiled 1.9 calls `class` and other versions `type`.
    pub(crate) fn class(&self) -> Option<&str> {
        self.filled("class").or(self.filled("type"))
    }

    pub(crate) fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let Some(text) = self.filled(name).map(str::trim) else { return Ok(None) };
        // Other programs write whole numbers as `16.0`.
        let number = text.parse().or_else(|_| text.strip_suffix(".0").unwrap_or(text).parse());
        number
            .map(Some)
            .map_err(|_| self.problem(format!("{name} of the {} cannot be {text:?}", self.tag)))
    }

    pub(crate) fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.number(name)?.ok_or_else(|| self.problem(format!("the {} has no {name}", self.tag)))
    }

    /// A number of pixels, or a factor, that is finite and in range.
    pub(crate) fn real(&self, name: &str) -> Result<Option<f64>> {
        self.number(name)?.map(|value| self.in_range(value)).transpose()
    }

    pub(crate) fn in_range(&self, value: f64) -> Result<f64> {
        if !value.is_finite() {
            return Err(
                self.problem(format!("the {} holds {value} in place of a number", self.tag))
            );
        }
        if value.abs() > limits::DISTANCE.most as f64 {
            limits::DISTANCE.check(value.abs().ceil() as u64, &self.location())?;
        }
        Ok(value)
    }

    /// Two attributes as a vector. Each is 0 if left out.
    pub(crate) fn vector(&self, x: &str, y: &str) -> Result<Offset> {
        Ok(Offset::new(self.real(x)?.unwrap_or(0.0), self.real(y)?.unwrap_or(0.0)))
    }

    pub(crate) fn flag(&self, name: &str) -> Option<bool> {
        self.get(name).and_then(boolean)
    }
}

/// The JSON in Tiled's JavaScript export, which is `(function(name,data){…})("name", JSON);`.
fn data_of_script(file: &Text) -> Result<&RawValue> {
    let broken =
        || file.location.problem("is not whole, or not as Tiled's JavaScript export writes it");
    let (_, arguments) = file.body.split_once("})(").ok_or_else(broken)?;
    let mut name = serde_json::Deserializer::from_str(arguments).into_iter::<String>();
    name.next();
    let rest = arguments[name.byte_offset()..].trim_start().strip_prefix(',').ok_or_else(broken)?;
    let data = serde_json::Deserializer::from_str(rest).into_iter().next();
    data.ok_or_else(broken)?.map_err(|error| file.location.problem(format!("bad JSON: {error}")))
}
