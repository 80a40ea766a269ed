//! Reads the arguments of a script's call, each as the kind of value that it has to be.

use super::BYTES_PER_FUEL;
use super::sandbox::{Sandbox, cause};
use crate::load::{keyword, suggestion};
use crate::map::named_colour;
use crate::map::{Cell, GamePath};
use crate::sim::Tick;
use mlua::{Error, FromLua, MultiValue, Result, Table, Value};
use serde::de::DeserializeOwned;

/// The longest name, and the longest text, that a script can hand to the game.
const MOST_NAME_BYTES: usize = 256;
const MOST_TEXT_BYTES: usize = 16 << 10;
const FARTHEST: f64 = 1e7;

/// The arguments that have yet to be read.
pub(super) struct Arguments<'a> {
    pub sandbox: &'a Sandbox,
    /// Where a path that the script gives leads.
    pub resolve: &'a dyn Fn(&str) -> GamePath,
    pub values: MultiValue,
    /// The keys that a table of options among them can have.
    pub option_names: &'a [&'a str],
}

/// A table of options, which may have been left out.
pub(super) struct Options<'a> {
    sandbox: &'a Sandbox,
    resolve: &'a dyn Fn(&str) -> GamePath,
    table: Option<Table>,
}

impl<'a> Arguments<'a> {
    pub(super) fn next<T: FromLua>(&mut self) -> Result<T> {
        let value = self.values.pop_front().unwrap_or(Value::Nil);
        T::from_lua(value.clone(), &self.sandbox.lua).map_err(|error| match error {
            Error::FromLuaConversionError { to, .. } => {
                let wanted = match to.as_str() {
                    "i32" => "a whole number",
                    "u8" | "u16" | "u32" => "a whole number from 0",
                    "f64" => "a number",
                    "table" => "a table",
                    _ => "a string",
                };
                is_not(&value, wanted)
            }
            other => other,
        })
    }

    /// What `read` makes of the next arguments, unless they are left out.
    pub(super) fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        if self.values.front().is_some_and(|value| !value.is_nil()) {
            return read(self).map(Some);
        }
        self.values.pop_front();
        Ok(None)
    }

    pub(super) fn or<T: FromLua>(&mut self, usual: T) -> Result<T> {
        Ok(self.optional(Self::next)?.unwrap_or(usual))
    }

    pub(super) fn is_string_next(&self) -> bool {
        self.values.front().is_some_and(Value::is_string)
    }

    pub(super) fn is_number_next(&self) -> bool {
        matches!(self.values.front(), Some(Value::Integer(_) | Value::Number(_)))
    }

    pub(super) fn name(&mut self) -> Result<String> {
        self.string(MOST_NAME_BYTES)
    }

    pub(super) fn text(&mut self) -> Result<String> {
        self.string(MOST_TEXT_BYTES)
    }

    fn string(&mut self, most_bytes: usize) -> Result<String> {
        if self
            .values
            .front()
            .and_then(Value::as_string)
            .is_some_and(|text| text.as_bytes().len() > most_bytes)
        {
            return Err(Error::runtime(format!("the limit for this string is {most_bytes} bytes")));
        }
        self.next()
    }

    /// What `parse` makes of a name.
    pub(super) fn parsed<T>(
        &mut self,
        parse: impl FnOnce(&str) -> std::result::Result<T, String>,
    ) -> Result<T> {
        parse(&self.name()?).map_err(Error::runtime)
    }

    pub(super) fn keyword<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.parsed(keyword)
    }

    pub(super) fn path(&mut self) -> Result<GamePath> {
        Ok((self.resolve)(&self.name()?))
    }

    pub(super) fn colour(&mut self) -> Result<[u8; 4]> {
        self.parsed(named_colour)
    }

    pub(super) fn boolean(&mut self) -> Result<bool> {
        match self.next()? {
            Value::Boolean(is_true) => Ok(is_true),
            other => Err(is_not(&other, "true or false")),
        }
    }

    /// A number from `least` to `most`.
    pub(super) fn within(&mut self, least: f64, most: f64) -> Result<f64> {
        let number = self.next()?;
        if (least..=most).contains(&number) {
            Ok(number)
        } else {
            Err(is_not(&Value::Number(number), &format!("from {least} to {most}")))
        }
    }

    /// A place or a distance along one axis.
    pub(super) fn coordinate(&mut self) -> Result<f64> {
        self.within(-FARTHEST, FARTHEST)
    }

    pub(super) fn pair(&mut self) -> Result<[f64; 2]> {
        Ok([self.coordinate()?, self.coordinate()?])
    }

    pub(super) fn seconds(&mut self, usual: f64) -> Result<Tick> {
        self.or(usual).map(Tick::from_seconds)
    }

    pub(super) fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.next()?, self.next()?))
    }

    /// The items of a list, as the arguments of a call.
    pub(super) fn list(&mut self, most: usize, what: &str) -> Result<Self> {
        let list: Table = self.next()?;
        if !(1..=most).contains(&list.raw_len()) {
            return Err(Error::runtime(format!("there should be from 1 to {most} {what}")));
        }
        Ok(Self { values: list.sequence_values().collect::<Result<_>>()?, ..*self })
    }

    /// What `read` makes of each argument that is left.
    pub(super) fn rest<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.values.len()).map(|_| read(self)).collect()
    }

    pub(super) fn options(&mut self) -> Result<Options<'a>> {
        let table: Option<Table> = self.optional(Self::next)?;
        for pair in table.iter().flat_map(Table::pairs::<Value, Value>) {
            let key = describe(&pair?.0);
            if !self.option_names.contains(&key.as_str()) {
                let hint = suggestion(&key, self.option_names.iter().copied());
                return Err(Error::runtime(format!(
                    "there is no option {key}, only {}{hint}",
                    self.option_names.join(", ")
                )));
            }
        }
        Ok(Options { sandbox: self.sandbox, resolve: self.resolve, table })
    }
}

impl<'a> Options<'a> {
    /// What `read` makes of an option, unless it is left out.
    pub(super) fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(&mut Arguments<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(table) = &self.table else { return Ok(None) };
        let value: Value = table.raw_get(key)?;
        if let Value::String(text) = &value {
            self.sandbox.meter.burn(text.as_bytes().len() as u64 / BYTES_PER_FUEL);
        }
        let mut argument = Arguments {
            sandbox: self.sandbox,
            resolve: self.resolve,
            values: MultiValue::from_iter([value]),
            option_names: &[],
        };
        argument.optional(read).map_err(|error| Error::runtime(format!("{key}: {}", cause(&error))))
    }
}

pub(super) fn is_not(value: &Value, wanted: &str) -> Error {
    Error::runtime(format!("{} is not {wanted}", describe(value)))
}

/// A value as a message shows it. None of the script's own code is run for that.
fn describe(value: &Value) -> String {
    match value {
        Value::String(text) if text.as_bytes().len() > MOST_NAME_BYTES => {
            "a long string".to_owned()
        }
        Value::String(text) => text.to_string_lossy(),
        Value::Nil | Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => {
            value.to_string().unwrap_or_default()
        }
        other => format!("a {}", other.type_name()),
    }
}
