//! Luau scripts, each a sandboxed coroutine that yields a command at a time.

mod sandbox;
mod verbs;

use self::sandbox::{Sandbox, cause};
use super::command::{Command, Reply};
use super::level::Level;
use super::save::{EventSource, SavedScript};
use crate::load::{Assets, FileRole, Result, Severity};
use crate::map::{GamePath, Place};
use mlua::chunk::Compiler;
use mlua::{IntoLuaMulti, Lua, MultiValue, Thread};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;

const MOST_SOURCE_BYTES: usize = 4 << 20;

/// The names that every script can use, each with its members if it is a library.
pub(crate) type Globals = BTreeMap<String, Vec<String>>;

pub(crate) fn globals() -> Globals {
    Sandbox::new().and_then(|sandbox| sandbox.globals()).expect("the prelude is valid")
}

/// Whether `name` is that of one of the engine's own functions.
pub(crate) fn is_verb(name: &str) -> bool {
    verbs::PLAIN.contains(&name) || ["give", "end_game", "print"].contains(&name)
}

/// A script that has been started.
pub(crate) struct Script {
    pub path: GamePath,
    pub this: String,
    pub source: EventSource,
    place: Place,
    thread: Thread,
}

impl Script {
    pub(crate) fn saved(&self) -> SavedScript {
        SavedScript { path: self.path.clone(), this: self.this.clone(), source: self.source }
    }
}

/// The scripts of a game. A game with none never starts Luau.
#[derive(Default)]
pub(crate) struct Scripts {
    sandbox: Option<Sandbox>,
    compiled: FxHashMap<GamePath, Vec<u8>>,
}

impl Scripts {
    /// Compiles the scripts that a level names, and warns of the files that it names in vain.
    pub(crate) fn prepare(&mut self, level: &Level, assets: &mut Assets) {
        let mut seen = FxHashSet::default();
        for (traits, event) in level.map.events() {
            for path in [&event.script, &event.to, &event.sound]
                .into_iter()
                .flatten()
                .filter(|&path| seen.insert(path))
            {
                match assets.expect(path) {
                    Err(problem) => assets.warn(traits.place.problem(problem)),
                    Ok(()) if event.script.as_ref() == Some(path) => self.prepare_one(path, assets),
                    Ok(()) => {}
                }
            }
        }
    }

    pub(crate) fn prepare_one(&mut self, path: &GamePath, assets: &mut Assets) {
        if let Err(problem) = self.compile(path, assets) {
            assets.report(Severity::Error, problem);
        }
    }

    /// Uses the scripts that `newer` has compiled from now on.
    pub(crate) fn adopt(&mut self, newer: Self) {
        self.compiled = newer.compiled;
    }

    pub(crate) fn compile(&mut self, path: &GamePath, assets: &mut Assets) -> Result<()> {
        if !self.compiled.contains_key(path) {
            let text = assets.text(path)?;
            if text.body.len() > MOST_SOURCE_BYTES {
                return Err(text
                    .place
                    .problem(format!("the limit for a script is {MOST_SOURCE_BYTES} bytes")));
            }
            let code = Compiler::new().compile(&text.body).map_err(|error| {
                let message = cause(&error);
                let (line, rest) = message.split_once(": ").unwrap_or(("", &message));
                Place { line: line.parse().ok(), ..text.place.clone() }
                    .problem(format!("syntax error: {rest}"))
            })?;
            assets.roles.insert(path.clone(), FileRole::Named);
            self.compiled.insert(path.clone(), code);
        }
        Ok(())
    }

    /// Readies a script, with globals of its own.
    pub(crate) fn start(
        &mut self,
        SavedScript { path, this, source }: SavedScript,
        assets: &mut Assets,
    ) -> Result<Script> {
        self.compile(&path, assets)?;
        let place = assets.place(&path);
        let sandbox = self.sandbox.take().map_or_else(Sandbox::new, Ok);
        let thread = sandbox
            .and_then(|sandbox| self.sandbox.insert(sandbox).thread(&self.compiled[&path], &this));
        let thread = thread.map_err(|error| place.problem(cause(&error)))?;
        Ok(Script { path, this, source, place, thread })
    }

    /// Gives a script the `reply` to its last call, and runs it to its next or to its end.
    /// It has a `seed` when it has waited, and so has earned more fuel.
    pub(crate) fn resume(
        &mut self,
        script: &Script,
        mut reply: std::result::Result<Reply, String>,
        seed: Option<i32>,
    ) -> Result<Option<Command>> {
        let Some(sandbox) = &self.sandbox else { return Ok(None) };
        let run = || {
            seed.into_iter().try_for_each(|seed| sandbox.refuel(seed))?;
            loop {
                let mut arguments: MultiValue =
                    script.thread.resume(values(reply, &sandbox.lua)?)?;
                let Some(verb) = arguments.pop_front().filter(|_| script.thread.is_resumable())
                else {
                    return Ok(None);
                };
                sandbox.charge_command(&arguments);
                let verb = verb.to_string()?;
                match (verbs::Call { lua: &sandbox.lua, file: &script.path, arguments })
                    .command(&verb)
                {
                    Ok(command) => return Ok(Some(command)),
                    Err(error) => reply = Err(format!("bad call of {verb}: {}", cause(&error))),
                }
            }
        };
        run().map_err(|error| {
            Place { line: sandbox.line_of(&script.thread), ..script.place.clone() }
                .problem(cause(&error))
        })
    }
}

fn values(reply: std::result::Result<Reply, String>, lua: &Lua) -> mlua::Result<MultiValue> {
    match reply {
        Err(message) => (false, message).into_lua_multi(lua),
        Ok(Reply::Nothing) => true.into_lua_multi(lua),
        Ok(Reply::Bool(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Number(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Text(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Cell(cell)) => (true, cell.x, cell.y).into_lua_multi(lua),
    }
}
