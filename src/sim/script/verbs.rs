//! A script's calls into commands.

use crate::load::{habit, keyword, rest, speed};
use crate::map::{Cell, Flag, GamePath, Npc, Spot, Voice};
use crate::sim::command::{Command, Speech};
use crate::sim::save::{AddedHabit, AddedNpc};
use crate::sim::{Tick, Var};
use mlua::{Error, FromLua, Lua, LuaSerdeExt, MultiValue, Result, Value};
use serde::Deserialize;

/// The verbs that need nothing of the prelude but to be passed on.
pub(crate) const PLAIN: [&str; 25] = [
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

/// The longest name, and the longest text, that a script can hand to the game.
const MOST_NAME_BYTES: usize = 256;
const MOST_TEXT_BYTES: usize = 16 << 10;
const MOST_CHOICES: usize = 64;

/// A string of at most `MOST` bytes.
struct Bounded<const MOST: usize>(String);
type Name = Bounded<MOST_NAME_BYTES>;
type Text = Bounded<MOST_TEXT_BYTES>;

impl<const MOST: usize> FromLua for Bounded<MOST> {
    fn from_lua(value: Value, lua: &Lua) -> Result<Self> {
        let text = String::from_lua(value, lua)?;
        if text.len() <= MOST {
            Ok(Self(text))
        } else {
            Err(Error::runtime(format!("the limit for this string is {MOST} bytes")))
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SayOptions {
    speaker: Option<String>,
    portrait: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct NpcOptions {
    sprite: Option<String>,
    facing: Option<String>,
    #[serde(rename = "move")]
    habit: Option<String>,
    speed: Option<f64>,
    rest: Option<Var>,
    solid: Option<bool>,
    say: Option<String>,
}

/// The arguments of one call, made from the script at `file`.
pub(crate) struct Call<'a> {
    pub lua: &'a Lua,
    pub file: &'a GamePath,
    pub arguments: MultiValue,
}

impl Call<'_> {
    pub(crate) fn command(mut self, verb: &str) -> Result<Command> {
        Ok(match verb {
            "say" => Command::Say(Speech {
                text: self.next::<Text>()?.0,
                voice: self.voice()?,
                choices: Vec::new(),
            }),
            "choose" => Command::Say(Speech {
                text: self.next::<Text>()?.0,
                choices: self.choices()?,
                voice: self.voice()?,
            }),
            "announce" => Command::Announce(self.name()?, self.or(1)?),
            "wait" => Command::Wait(self.seconds(0.0)?),
            "walk" => Command::Walk(
                self.name()?,
                keyword(&self.name()?).map_err(Error::runtime)?,
                self.or(1)?,
            ),
            "walk_to" => Command::WalkTo(self.name()?, self.cell()?),
            "face" => Command::Face(self.name()?, self.name()?),
            "position" => Command::Position(self.name()?),
            "warp" => Command::Warp(self.optional(Self::path)?, self.optional(Self::spot)?),
            "give" => Command::Give(self.name()?, self.or(1)?),
            "take" => Command::Take(self.name()?, self.or(1)?),
            "count" => Command::Count(self.name()?),
            "flag" => Command::Flag(self.name()?),
            "set_flag" => Command::SetFlag(Flag { name: self.name()?, on: self.or(true)? }),
            "var" => Command::Var(self.name()?),
            "set_var" => Command::SetVar(self.name()?, self.optional(Self::var)?),
            "set_tile" => Command::SetTile(
                self.name()?,
                self.cell()?,
                self.optional(|call| Ok((call.name()?, call.next()?)))?,
            ),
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
            _ => return Err(Error::runtime("there is no such verb")),
        })
    }

    fn next<T: FromLua>(&mut self) -> Result<T> {
        let value = self.arguments.pop_front().unwrap_or(Value::Nil);
        T::from_lua(value.clone(), self.lua).map_err(|error| match error {
            Error::FromLuaConversionError { to, .. } => {
                let wanted = match to.as_str() {
                    "i32" => "a whole number",
                    "u16" | "u32" => "a whole number from 0",
                    "f64" => "a number",
                    "table" => "a table",
                    _ => "a string",
                };
                Error::runtime(format!("{} is not {wanted}", value.to_string().unwrap_or_default()))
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

    fn spot(&mut self) -> Result<Spot> {
        if self.arguments.front().is_some_and(Value::is_string) {
            self.name().map(Spot::Named)
        } else {
            self.cell().map(Spot::Cell)
        }
    }

    fn var(&mut self) -> Result<Var> {
        match self.next()? {
            Value::Boolean(value) => Ok(Var::Bool(value)),
            text @ Value::String(_) => Ok(Var::Text(Text::from_lua(text, self.lua)?.0)),
            other => f64::from_lua(other, self.lua)
                .ok()
                .filter(|number| number.is_finite())
                .map(Var::Number)
                .ok_or_else(|| {
                    Error::runtime("a variable holds a boolean, a finite number or a string")
                }),
        }
    }

    fn options<T: Default + serde::de::DeserializeOwned>(&mut self) -> Result<T> {
        Ok(self.optional(|call| call.lua.from_value(call.next()?))?.unwrap_or_default())
    }

    fn voice(&mut self) -> Result<Voice> {
        let SayOptions { speaker, portrait } = self.options()?;
        Ok(Voice { speaker, portrait: portrait.map(|path| self.file.resolve(&path)) })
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
        let (options, plain) = (self.options::<NpcOptions>()?, Npc::default());
        let rest = options.rest.map(|seconds| match seconds {
            Var::Number(seconds) => rest(&seconds.to_string()),
            Var::Text(range) => rest(&range),
            Var::Bool(_) => rest(""),
        });
        Ok(AddedNpc {
            sprite: options.sprite.map(|path| self.file.resolve(&path)),
            facing: options
                .facing
                .map_or(Ok(plain.facing), |way| keyword(&way))
                .map_err(Error::runtime)?,
            speed: options.speed.map_or(Ok(plain.speed), speed).map_err(Error::runtime)?,
            habit: options
                .habit
                .map_or(Ok(AddedHabit::Stand), |word| habit(&word))
                .map_err(Error::runtime)?,
            rest: rest.transpose().map_err(Error::runtime)?,
            solid: options.solid.unwrap_or(plain.solid),
            say: options.say,
        })
    }
}
