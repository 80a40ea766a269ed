//! A Luau with our verbs and with no files, network or clock, whose time and memory are bounded.
//!
//! Time is counted in fuel and never by the clock, so that replays hold.

use super::{Globals, verbs};
use mlua::chunk::ChunkMode;
use mlua::{
    Error, Function, Lua, LuaOptions, MultiValue, Result, StdLib, Table, Thread, Value, VmState,
};
use std::cell::Cell;
use std::rc::Rc;

const MOST_MEMORY: usize = 32 << 20;
/// How many calls and turns of a loop a script may make without waiting.
const FUEL: u64 = 2_000_000;
/// What one command costs of that, and how many bytes made or read cost one.
const COMMAND_FUEL: u64 = 20;
const BYTES_PER_FUEL: u64 = 64;
/// What Luau calls every script in its messages.
const CHUNK: &str = "script";

#[derive(Clone, Default)]
struct Tank(Rc<Cell<u64>>);

impl Tank {
    fn burn(&self, fuel: u64) -> Result<()> {
        let left = self.0.get().checked_sub(fuel);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or_else(|| {
            Error::runtime("it ran for too long without waiting; put a wait() in the loop")
        })
    }
}

pub(super) struct Sandbox {
    pub lua: Lua,
    tank: Tank,
    /// The globals that all scripts see.
    shared: Table,
    /// What the prelude keeps from scripts and hands to us.
    seed: Function,
    line_of: Function,
}

impl Sandbox {
    pub(super) fn new() -> Result<Self> {
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH | StdLib::BIT;
        let lua =
            Lua::new_with(libraries | StdLib::COROUTINE | StdLib::DEBUG, LuaOptions::default())?;
        let (tank, used) = (Tank::default(), Cell::new(lua.used_memory()));
        let [for_work, for_turns] = [tank.clone(), tank.clone()];
        let charge =
            lua.create_function(move |_, bytes: f64| for_work.burn(bytes as u64 / BYTES_PER_FUEL))?;
        let (seed, line_of) = lua
            .load(include_str!("prelude.luau"))
            .set_name("=prelude")
            .call((verbs::PLAIN, charge))?;
        let shared = lua.globals();
        lua.sandbox(true)?;
        lua.set_memory_limit(MOST_MEMORY)?;
        lua.set_interrupt(move |lua| {
            let made = lua.used_memory().saturating_sub(used.replace(lua.used_memory()));
            for_turns.burn(1 + made as u64 / BYTES_PER_FUEL).map(|()| VmState::Continue)
        });
        Ok(Self { lua, tank, shared, seed, line_of })
    }

    pub(super) fn globals(&self) -> Result<Globals> {
        let mut globals = Globals::from([("this".to_owned(), Vec::new())]);
        self.shared.for_each(|name: String, value: Value| {
            let mut members = Vec::new();
            if let Some(library) = value.as_table().filter(|_| name != "_G") {
                for pair in library.pairs::<String, Value>() {
                    members.push(pair?.0);
                }
            }
            globals.insert(name, members);
            Ok(())
        })?;
        Ok(globals)
    }

    /// A coroutine for compiled `code`, with globals of its own.
    pub(super) fn thread(&self, code: &[u8], this: &str) -> Result<Thread> {
        self.tank.0.set(FUEL);
        let globals = self.lua.create_table_from([("this", this)])?;
        globals
            .set_metatable(Some(self.lua.create_table_from([("__index", self.lua.globals())])?))?;
        globals.raw_set("_G", &globals)?;
        let chunk = self.lua.load(code).set_mode(ChunkMode::Binary).set_name(format!("={CHUNK}"));
        self.lua.create_thread(chunk.set_environment(globals).into_function()?)
    }

    pub(super) fn refuel(&self) {
        self.tank.0.set(FUEL);
    }

    /// Seeds `math.random`.
    pub(super) fn seed(&self, seed: i32) -> Result<()> {
        self.seed.call(seed)
    }

    /// Charges for a command and the text that it carries. An empty tank stops the script at its next call.
    pub(super) fn charge_command(&self, arguments: &MultiValue) {
        let bytes: usize =
            arguments.iter().filter_map(|value| Some(value.as_string()?.as_bytes().len())).sum();
        drop(self.tank.burn(COMMAND_FUEL + bytes as u64));
    }

    /// The line at which a script has stopped.
    pub(super) fn line_of(&self, thread: &Thread) -> Option<u32> {
        // The script may have taken all the fuel and memory that there is.
        self.tank.0.set(FUEL);
        self.lua.set_memory_limit(2 * MOST_MEMORY).ok()?;
        let line = self.line_of.call((thread, CHUNK));
        self.lua.set_memory_limit(MOST_MEMORY).ok()?;
        line.ok()?
    }
}

/// An error's own words, without Luau's account of where it arose.
pub(super) fn cause(error: &Error) -> String {
    match error {
        Error::CallbackError { cause: inner, .. } => cause(inner),
        Error::MemoryError(_) => {
            format!("it is out of memory; the limit for all scripts is {} MiB", MOST_MEMORY >> 20)
        }
        Error::SyntaxError { message, .. } => message.clone(),
        Error::RuntimeError(text) => {
            let text = text.split("\nstack traceback").next().unwrap_or_default();
            let is_placed = text.starts_with(&format!("{CHUNK}:")) || text.starts_with("prelude:");
            text.split_once(": ").filter(|_| is_placed).map_or(text, |(_, rest)| rest).to_owned()
        }
        other => other.to_string(),
    }
}
