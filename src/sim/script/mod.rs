//! Luau scripts, each a sandboxed coroutine that yields a command at a time.

mod verbs;

pub(crate) use self::verbs::PLAIN as VERBS;

use super::command::{Command, Reply};
use super::level::Level;
use crate::load::{Assets, Problem, Result, Severity};
use crate::map::{GamePath, Place};
use mlua::chunk::{ChunkMode, Compiler};
use mlua::{IntoLuaMulti, Lua, LuaOptions, MultiValue, StdLib, Thread, VmState};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;
use std::rc::Rc;

const MOST_MEMORY: usize = 32 << 20;
const MOST_SOURCE_BYTES: usize = 4 << 20;
/// How many calls and turns of a loop a script may make without waiting. Counted, not timed,
/// so that replays hold.
const FUEL: u64 = 2_000_000;
/// What one command costs of that.
const COMMAND_FUEL: u64 = 20;
/// What Luau calls every script in its messages.
const CHUNK: &str = "script";

/// A script that has been started.
pub(crate) struct Script {
    pub path: GamePath,
    pub this: String,
    place: Place,
    thread: Thread,
}

/// The scripts of a game. A game with none never starts Luau.
#[derive(Default)]
pub(crate) struct Scripts {
    lua: Option<Lua>,
    compiled: FxHashMap<GamePath, Vec<u8>>,
    fuel: Rc<Cell<u64>>,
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

    fn compile(&mut self, path: &GamePath, assets: &mut Assets) -> Result<()> {
        if !self.compiled.contains_key(path) {
            let text = assets.text(path)?;
            if text.body.len() > MOST_SOURCE_BYTES {
                return Err(text
                    .place
                    .problem(format!("the limit for a script is {MOST_SOURCE_BYTES} bytes")));
            }
            let code = Compiler::new()
                .compile(&text.body)
                .map_err(|error| problem(&error, &text.place))?;
            self.compiled.insert(path.clone(), code);
        }
        Ok(())
    }

    /// Readies a script, with globals of its own.
    pub(crate) fn start(
        &mut self,
        path: &GamePath,
        this: &str,
        assets: &mut Assets,
    ) -> Result<Script> {
        self.compile(path, assets)?;
        let place = assets.place(path);
        self.fuel.set(FUEL);
        let mut start = || {
            let lua = match self.lua.take() {
                Some(lua) => self.lua.insert(lua),
                None => self.lua.insert(sandbox(self.fuel.clone())?),
            };
            let globals = lua.create_table_from([("this", this)])?;
            globals.set_metatable(Some(lua.create_table_from([("__index", lua.globals())])?))?;
            globals.raw_set("_G", &globals)?;
            let chunk = lua
                .load(&self.compiled[path])
                .set_mode(ChunkMode::Binary)
                .set_name(format!("={CHUNK}"));
            lua.create_thread(chunk.set_environment(globals).into_function()?)
        };
        let thread = start().map_err(|error| problem(&error, &place))?;
        Ok(Script { path: path.clone(), this: this.to_owned(), place, thread })
    }

    /// Gives a script the `reply` to its last call, and runs it to its next or to its end.
    pub(crate) fn resume(
        &mut self,
        script: &Script,
        mut reply: std::result::Result<Reply, String>,
        refuel: bool,
    ) -> Result<Option<Command>> {
        let Some(lua) = &self.lua else { return Ok(None) };
        if refuel {
            self.fuel.set(FUEL);
        }
        let outcome = (|| loop {
            self.fuel.set(self.fuel.get().saturating_sub(COMMAND_FUEL));
            let mut arguments: MultiValue = script.thread.resume(values(reply, lua)?)?;
            let Some(verb) = arguments.pop_front().filter(|_| script.thread.is_resumable()) else {
                return Ok(None);
            };
            let verb = verb.to_string()?;
            match (verbs::Call { lua, file: &script.path, arguments }).command(&verb) {
                Ok(command) => return Ok(Some(command)),
                Err(error) => reply = Err(format!("bad call of {verb}: {}", cause(&error))),
            }
        })();
        outcome.map_err(|error| problem(&error, &script.place))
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

/// A Luau with our verbs, and with no files, network or clock.
fn sandbox(fuel: Rc<Cell<u64>>) -> mlua::Result<Lua> {
    let libraries = StdLib::COROUTINE
        | StdLib::TABLE
        | StdLib::STRING
        | StdLib::UTF8
        | StdLib::MATH
        | StdLib::BIT;
    let lua = Lua::new_with(libraries, LuaOptions::default())?;
    lua.load(include_str!("prelude.luau")).set_name("=prelude").call::<()>(verbs::PLAIN)?;
    lua.sandbox(true)?;
    lua.set_memory_limit(MOST_MEMORY)?;
    lua.set_interrupt(move |lua| {
        // One call can sort or copy all that a script holds, so calls cost more as it holds more.
        let megabytes = (lua.used_memory() >> 20).saturating_sub(3) as u64;
        let left = fuel.get().checked_sub(1 + 16 * megabytes * megabytes);
        fuel.set(left.unwrap_or(0));
        left.map(|_| VmState::Continue).ok_or_else(|| {
            mlua::Error::runtime("it ran for too long without waiting; put a wait() in the loop")
        })
    });
    Ok(lua)
}

/// An error's own words, without Luau's account of the stack.
fn cause(error: &mlua::Error) -> String {
    match error {
        mlua::Error::CallbackError { cause: inner, .. } => cause(inner),
        mlua::Error::MemoryError(_) => {
            format!("it is out of memory; the limit for all scripts is {} MiB", MOST_MEMORY >> 20)
        }
        mlua::Error::RuntimeError(text) | mlua::Error::SyntaxError { message: text, .. } => {
            text.split("\nstack traceback").next().unwrap_or_default().to_owned()
        }
        other => other.to_string(),
    }
}

/// An error at its line of the script, which Luau gives in the message or in the stack.
fn problem(error: &mlua::Error, file: &Place) -> Problem {
    let numbered = |text: &str| {
        let (digits, rest) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        Some((digits.parse::<usize>().ok()?, rest.trim_start_matches([':', ' ']).to_owned()))
    };
    let (message, mark) = (cause(error), format!("{CHUNK}:"));
    let is_syntax = matches!(error, mlua::Error::SyntaxError { .. });
    let own = message
        .strip_prefix(&mark)
        .or(Some(message.trim_start_matches(':')).filter(|_| is_syntax))
        .and_then(numbered);
    let in_stack = || {
        error
            .to_string()
            .split(&mark)
            .skip(1)
            .find_map(numbered)
            .map(|(line, _)| (line, message.clone()))
    };
    match own.or_else(in_stack) {
        Some((line, message)) if is_syntax => {
            file.at_line(line).problem(format!("syntax error: {message}"))
        }
        Some((line, message)) => file.at_line(line).problem(message),
        None => file.problem(message),
    }
}
