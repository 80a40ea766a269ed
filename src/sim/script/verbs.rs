//! A script's calls into commands.

use super::sandbox::Sandbox;
use crate::load::{behaviour, keyword, rest, speed, suggestion};
use crate::map::{Cell, Flag, GamePath, Npc, Voice, WarpTarget};
use crate::sim::save::{AddedBehaviour, AddedNpc};
use crate::sim::tasks::command::{Command, NamedTile};
use crate::sim::ui::message::Dialogue;
use crate::sim::{Tick, Var};
use mlua::{Error, FromLua, Lua, MultiValue, Result, Table, Value};

/// The verbs that need nothing of the prelude but to be passed on.
pub(crate) const PLAIN: &[&str] = &[
    "say",
    "choose",
    "wait",
    "walk",
    "walk_to",
    "face",
    "position",
    "warp",
    "take",
    "count",
    "flag",
    "set_flag",
    "var",
    "set_var",
    "set_tile",
    "add_npc",
    "remove_npc",
    "show",
    "hide",
    "set_sprite",
    "camera",
    "fade_out",
    "fade_in",
    "sound",
    "music",
];

/// The verb by which the prelude's `give` tells the player.
pub(super) const ANNOUNCE: &str = "announce";

/// The longest name, and the longest text, that a script can hand to the game.
const MOST_NAME_BYTES: usize = 256;
const MOST_TEXT_BYTES: usize = 16 << 10;
const MOST_CHOICES: usize = 64;
const MOST_ARGUMENTS: usize = 64;

/// A string of at most `MOST` bytes.
struct Bounded<const MOST: usize>(String);
type Name = Bounded<MOST_NAME_BYTES>;
type Text = Bounded<MOST_TEXT_BYTES>;

impl<const MOST: usize> FromLua for Bounded<MOST> {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        if value.as_string().is_some_and(|text| text.as_bytes().len() > MOST) {
            return Err(Error::runtime(format!("the limit for this string is {MOST} bytes")));
        }
        String::from_lua(value, lua).map(Self)
    }
}

const SAY_OPTIONS: &[&str] = &["speaker", "portrait"];
const NPC_OPTIONS: &[&str] = &["sprite", "facing", "move", "speed", "rest", "solid", "say"];

/// The keys that the table of options of `verb` can have, if it takes one.
pub(crate) fn options_of(verb: &str) -> Option<&'static [&'static str]> {
    match verb {
        "say" | "choose" => Some(SAY_OPTIONS),
        "add_npc" => Some(NPC_OPTIONS),
        _ => None,
    }
}

/// The arguments of one call, made from the script at `file`.
pub(super) struct Call<'a> {
    pub sandbox: &'a Sandbox,
    pub file: &'a GamePath,
    pub arguments: MultiValue,
}

impl Call<'_> {
    pub(super) fn command(mut self, verb: &str) -> Result<Command> {
        Ok(match verb {
            "say" => Command::Say(Dialogue {
                text: self.next::<Text>()?.0,
                voice: self.voice()?,
                choices: Vec::new(),
            }),
            "choose" => Command::Say(Dialogue {
                text: self.next::<Text>()?.0,
                choices: self.choices()?,
                voice: self.voice()?,
            }),
            ANNOUNCE => Command::Announce(self.name()?, self.or(1)?),
            "wait" => Command::Wait(self.seconds(0.0)?),
            "walk" => Command::Walk(
                self.name()?,
                keyword(&self.name()?).map_err(Error::runtime)?,
                self.or(1)?,
            ),
            "walk_to" => Command::WalkTo(self.name()?, self.cell()?),
            "face" => Command::Face(self.name()?, self.name()?),
            "position" => Command::Position(self.name()?),
            "warp" => Command::Warp(self.optional(Self::path)?, self.optional(Self::target)?),
            "give" => Command::Give(self.name()?, self.or(1)?),
            "take" => Command::Take(self.name()?, self.or(1)?),
            "count" => Command::Count(self.name()?),
            "flag" => Command::Flag(self.name()?),
            "set_flag" => Command::SetFlag(Flag { name: self.name()?, on: self.or(true)? }),
            "var" => Command::Var(self.name()?),
            "set_var" => Command::SetVar(self.name()?, self.optional(Self::var)?),
            "set_tile" => Command::SetTile {
                layer: self.name()?,
                cell: self.cell()?,
                tile: self
                    .optional(|call| Ok(NamedTile { tileset: call.name()?, id: call.next()? }))?,
            },
            "add_npc" => Command::AddNpc(self.name()?, self.cell()?, Box::new(self.npc()?)),
            "remove_npc" => Command::RemoveNpc(self.name()?),
            "show" | "hide" => Command::Show(self.name()?, verb == "show"),
            "set_sprite" => Command::SetSprite(self.name()?, self.path()?),
            "camera" => Command::Camera(self.optional(Self::cell)?, self.seconds(0.5)?),
            "fade_out" | "fade_in" => Command::Fade(verb == "fade_out", self.seconds(0.5)?),
            "sound" => Command::Sound(self.path()?),
            "music" => Command::Music(self.optional(Self::path)?),
            "print" => Command::Print(self.next::<Text>()?.0),
            "end_game" => Command::End,
            _ if self.sandbox.host_calls.iter().any(|name| name == verb) => {
                Command::Call(verb.to_owned(), self.values()?)
            }
            _ => return Err(Error::runtime("there is no such verb")),
        })
    }

    fn next<T: FromLua>(&mut self) -> Result<T> {
        let value = self.arguments.pop_front().unwrap_or(Value::Nil);
        self.convert(value)
    }

    fn convert<T: FromLua>(&self, value: Value) -> Result<T> {
        T::from_lua(value.clone(), &self.sandbox.lua).map_err(|error| match error {
            Error::FromLuaConversionError { to, .. } => {
                let wanted = match to.as_str() {
                    "i32" => "a whole number",
                    "u16" | "u32" => "a whole number from 0",
                    "f64" => "a number",
                    "table" => "a table",
                    _ => "a string",
                };
                Error::runtime(format!("{} is not {wanted}", describe(&value)))
            }
            other => other,
        })
    }

    /// What `read` makes of the next arguments, unless they are left out.
    fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.arguments.front().is_some_and(|value| !value.is_nil()) {
            return read(self).map(Some);
        }
        self.arguments.pop_front();
        Ok(None)
    }

    fn or<T: FromLua>(&mut self, usual: T) -> Result<T> {
        Ok(self.optional(Self::next)?.unwrap_or(usual))
    }

    fn name(&mut self) -> Result<String> {
        Ok(self.next::<Name>()?.0)
    }

    fn path(&mut self) -> Result<GamePath> {
        Ok(self.file.resolve(&self.name()?))
    }

    fn seconds(&mut self, usual: f64) -> Result<Tick> {
        self.or(usual).map(Tick::from_seconds)
    }

    fn cell(&mut self) -> Result<Cell> {
        Ok(Cell::new(self.next()?, self.next()?))
    }

    fn target(&mut self) -> Result<WarpTarget> {
        if self.arguments.front().is_some_and(Value::is_string) {
            self.name().map(WarpTarget::Named)
        } else {
            self.cell().map(WarpTarget::Cell)
        }
    }

    fn var(&mut self) -> Result<Var> {
        match self.next()? {
            Value::Boolean(value) => Ok(Var::Bool(value)),
            text @ Value::String(_) => Ok(Var::Text(Text::from_lua(text, &self.sandbox.lua)?.0)),
            other => f64::from_lua(other, &self.sandbox.lua)
                .ok()
                .filter(|number| number.is_finite())
                .map(Var::Number)
                .ok_or_else(|| {
                    Error::runtime("a variable holds a boolean, a finite number or a string")
                }),
        }
    }

    /// All the arguments, each of which is `nil` or could be a variable.
    fn values(&mut self) -> Result<Vec<Option<Var>>> {
        if self.arguments.len() > MOST_ARGUMENTS {
            return Err(Error::runtime(format!("the limit is {MOST_ARGUMENTS} arguments")));
        }
        (0..self.arguments.len()).map(|_| self.optional(Self::var)).collect()
    }

    /// The next argument, which is left out or is a table with no keys but those `allowed`.
    fn options(&mut self, allowed: &[&str]) -> Result<Option<Table>> {
        let options: Option<Table> = self.optional(Self::next)?;
        for pair in options.iter().flat_map(Table::pairs::<Value, Value>) {
            let key = describe(&pair?.0);
            if !allowed.contains(&key.as_str()) {
                let hint = suggestion(&key, allowed.iter().copied());
                return Err(Error::runtime(format!(
                    "there is no option {key}, only {}{hint}",
                    allowed.join(", ")
                )));
            }
        }
        Ok(options)
    }

    fn option<T: FromLua>(&self, options: &Option<Table>, key: &str) -> Result<Option<T>> {
        let value = options.as_ref().map(|table| table.raw_get::<Value>(key)).transpose()?;
        let value = value.filter(|value| !value.is_nil());
        if let Some(Value::String(text)) = &value {
            self.sandbox.meter.burn(text.as_bytes().len() as u64 / super::BYTES_PER_FUEL);
        }
        value.map(|value| self.convert(value)).transpose()
    }

    /// What `parse` makes of an option that is a word.
    fn word_option<T>(
        &self,
        options: &Option<Table>,
        key: &str,
        parse: impl FnOnce(&str) -> std::result::Result<T, String>,
    ) -> Result<Option<T>> {
        let word: Option<Name> = self.option(options, key)?;
        word.map(|word| parse(&word.0)).transpose().map_err(Error::runtime)
    }

    fn voice(&mut self) -> Result<Voice> {
        let options = &self.options(SAY_OPTIONS)?;
        Ok(Voice {
            speaker: self.option(options, "speaker")?.map(|name: Text| name.0),
            portrait: self.word_option(options, "portrait", |path| Ok(self.file.resolve(path)))?,
        })
    }

    fn choices(&mut self) -> Result<Vec<String>> {
        let choices: mlua::Table = self.next()?;
        if !(1..=MOST_CHOICES).contains(&choices.raw_len()) {
            return Err(Error::runtime(format!(
                "there should be from 1 to {MOST_CHOICES} choices"
            )));
        }
        choices.sequence_values().map(|choice| choice.map(|choice: Name| choice.0)).collect()
    }

    fn npc(&mut self) -> Result<AddedNpc> {
        let options = &self.options(NPC_OPTIONS)?;
        let plain = Npc::default();
        let cells_a_second = self.option(options, "speed")?.unwrap_or(plain.speed);
        let solid = match self.option(options, "solid")? {
            None => plain.solid,
            Some(Value::Boolean(solid)) => solid,
            Some(other) => {
                return Err(Error::runtime(format!("{} is not true or false", describe(&other))));
            }
        };
        Ok(AddedNpc {
            sprite: self.word_option(options, "sprite", |path| Ok(self.file.resolve(path)))?,
            facing: self.word_option(options, "facing", keyword)?.unwrap_or(plain.facing),
            speed: speed(cells_a_second).map_err(Error::runtime)?,
            behaviour: self
                .word_option(options, "move", behaviour)?
                .unwrap_or(AddedBehaviour::Stand),
            rest: self.word_option(options, "rest", rest)?,
            solid,
            say: self.option(options, "say")?.map(|text: Text| text.0),
        })
    }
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
