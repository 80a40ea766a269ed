//! A Luau with our verbs and with no files, network or clock, whose time and memory are bounded.

use super::meter::{BYTES_PER_FUEL, Meter};
use super::{Globals, verbs};
use crate::map::GamePath;
use mlua::chunk::ChunkMode;
use mlua::{
    Error, Function, Lua, LuaOptions, MultiValue, Result, StdLib, Table, Thread, Value, VmState,
};
use std::cell::RefCell;
use std::rc::Rc;

const MOST_MEMORY: usize = 32 << 20;
/// The fuel that one call of a verb costs, beside the bytes of its strings.
const COMMAND_FUEL: u64 = 20;
/// How much of an error's message is kept.
const MESSAGE_LETTERS: usize = 1000;
/// What Luau calls a file in its messages, before the number of that file. The prelude has it too.
const CHUNK: &str = "script";

fn within_limit(may_go_on: bool) -> Result<()> {
    if may_go_on {
        Ok(())
    } else {
        Err(Error::runtime("it ran for too long without waiting; put a wait() in the loop"))
    }
}

pub(super) struct Sandbox {
    pub lua: Lua,
    pub meter: Rc<Meter>,
    /// The names of the calls that the host has added.
    pub host_calls: Vec<String>,
    /// The globals that all scripts see.
    shared: Table,
    /// What the prelude keeps from scripts and hands to us.
    seed: Function,
    where_in: Function,
    /// The files that have been loaded, by number.
    files: RefCell<Vec<GamePath>>,
}

impl Sandbox {
    pub(super) fn new(host_calls: &[String]) -> Result<Self> {
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH | StdLib::BIT;
        let lua =
            Lua::new_with(libraries | StdLib::COROUTINE | StdLib::DEBUG, LuaOptions::default())?;
        let meter = Rc::new(Meter::new());
        let for_bytes = meter.clone();
        let for_calls = meter.clone();
        let charge = lua.create_function(move |_, bytes: f64| {
            let bytes = if bytes.is_nan() { u64::MAX } else { bytes as u64 };
            within_limit(for_bytes.burn(bytes / BYTES_PER_FUEL))
        })?;
        let (seed, where_in) =
            lua.load(include_str!("prelude.luau")).set_name("=prelude").call((
                verbs::VERBS
                    .iter()
                    .map(|verb| verb.name() as &str)
                    .chain(host_calls.iter().map(String::as_str))
                    .collect::<Vec<_>>(),
                charge,
            ))?;
        let shared = lua.globals();
        lua.sandbox(true)?;
        lua.set_memory_limit(MOST_MEMORY)?;
        lua.set_interrupt(move |_| {
            within_limit(for_calls.count_call()).map(|()| VmState::Continue)
        });
        Ok(Self {
            lua,
            meter,
            host_calls: host_calls.to_vec(),
            shared,
            seed,
            where_in,
            files: RefCell::default(),
        })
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

    /// The compiled `code` of a file as a function, with globals of its own.
    pub(super) fn function(&self, code: &[u8], file: &GamePath, this: &str) -> Result<Function> {
        let mut files = self.files.borrow_mut();
        let number = files.iter().position(|known| known == file).unwrap_or(files.len());
        if number == files.len() {
            files.push(file.clone());
        }
        let globals = self.lua.create_table_from([("this", this)])?;
        globals
            .set_metatable(Some(self.lua.create_table_from([("__index", self.lua.globals())])?))?;
        globals.raw_set("_G", &globals)?;
        let chunk =
            self.lua.load(code).set_mode(ChunkMode::Binary).set_name(format!("={CHUNK}{number}"));
        chunk.set_environment(globals).into_function()
    }

    /// Seeds `math.random`.
    pub(super) fn seed(&self, seed: i32) -> Result<()> {
        self.meter.timed(|| self.seed.call(seed))
    }

    /// Charges for a command and the text that it carries. Past the limit, the script stops at its next call.
    pub(super) fn charge_command(&self, arguments: &MultiValue) {
        let bytes: usize =
            arguments.iter().filter_map(|value| Some(value.as_string()?.as_bytes().len())).sum();
        self.meter.burn(COMMAND_FUEL + bytes as u64);
    }

    /// The file and line at which a script has stopped with `error`.
    pub(super) fn place_of(&self, error: &Error, thread: &Thread) -> Option<(GamePath, u32)> {
        if let Error::RuntimeError(text) = error
            && let Some(stated) = self.parse_place(text)
        {
            return Some(stated);
        }
        // The script may have taken all the fuel and memory that there is.
        self.meter.refuel();
        self.lua.set_memory_limit(2 * MOST_MEMORY).ok()?;
        let place = self.current_place(thread);
        self.lua.set_memory_limit(MOST_MEMORY).ok()?;
        place
    }

    /// The file and line that a script has come to.
    pub(super) fn current_place(&self, thread: &Thread) -> Option<(GamePath, u32)> {
        let place: String = self.meter.timed(|| self.where_in.call(thread)).ok()?;
        self.parse_place(&place)
    }

    /// Reads the `script2:14:` that Luau starts a message with.
    fn parse_place(&self, text: &str) -> Option<(GamePath, u32)> {
        let mut parts = text.strip_prefix(CHUNK)?.split(':');
        let file = self.files.borrow().get(parts.next()?.parse::<usize>().ok()?)?.clone();
        Some((file, parts.next()?.parse().ok()?))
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
            let is_numbered = |rest: &str| rest.starts_with(|letter: char| letter.is_ascii_digit());
            let is_placed =
                text.strip_prefix(CHUNK).is_some_and(is_numbered) || text.starts_with("prelude:");
            let words = text.split_once(": ").filter(|_| is_placed).map_or(text, |(_, rest)| rest);
            words.chars().take(MESSAGE_LETTERS).collect()
        }
        other => other.to_string(),
    }
}
