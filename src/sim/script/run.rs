//! One run of one script, with the modules that it has required.

use super::arguments::Arguments;
use super::history::HistoryRecorder;
use super::library::{Library, module_file};
use super::sandbox::{Sandbox, cause};
use super::verbs::{REQUIRE, Verb};
use super::{calls, values};
use crate::load::{Assets, Boundary, Result};
use crate::map::{GamePath, SourceLocation};
use crate::sim::save::{EventSource, Reply, SavedScript};
use crate::sim::tasks::command::Command;
use mlua::{IntoLuaMulti, MultiValue, Table, Thread};
use rustc_hash::FxHashMap;

/// The fuel that it costs to look for a module, beside the bytes of its code.
const REQUIRE_FUEL: u64 = 200;

/// What a running script can reach.
pub(super) struct Surroundings<'a> {
    pub sandbox: &'a Sandbox,
    pub library: &'a mut Library,
    pub assets: &'a mut Assets,
    pub boundary: &'a Boundary,
}

/// A script that has been started.
pub(crate) struct Script {
    pub path: GamePath,
    pub this: String,
    pub source: EventSource,
    pub(super) recorder: Option<HistoryRecorder>,
    thread: Thread,
    /// The table in which the prelude keeps each module's code, and then what that returned.
    modules: FxHashMap<GamePath, Table>,
}

impl Script {
    pub(super) fn new(saved: SavedScript, code: &[u8], sandbox: &Sandbox) -> mlua::Result<Self> {
        let SavedScript { path, this, source, history } = saved;
        sandbox.meter.refuel();
        let thread = sandbox.lua.create_thread(sandbox.function(code, &path, &this)?)?;
        let recorder = history.map(HistoryRecorder::new);
        Ok(Self { path, this, source, recorder, thread, modules: FxHashMap::default() })
    }

    pub(crate) fn saved(&self) -> SavedScript {
        let history = self.recorder.as_ref().map(|recorder| recorder.history.clone());
        SavedScript {
            path: self.path.clone(),
            this: self.this.clone(),
            source: self.source,
            history,
        }
    }

    /// Gives it a `reply`, and runs it to its next call, with the name of that verb, or to its end.
    pub(super) fn turn(
        &mut self,
        reply: std::result::Result<Reply, String>,
        seed: Option<i32>,
        around: &mut Surroundings,
    ) -> Result<Option<(String, Command)>> {
        self.run(reply, seed, around).map_err(|error| {
            let (file, line) = around.sandbox.place_of(&error, &self.thread).unzip();
            let location = around.assets.location(file.as_ref().unwrap_or(&self.path));
            SourceLocation { line, ..location }.problem(cause(&error))
        })
    }

    fn run(
        &mut self,
        reply: std::result::Result<Reply, String>,
        seed: Option<i32>,
        around: &mut Surroundings,
    ) -> mlua::Result<Option<(String, Command)>> {
        let sandbox = around.sandbox;
        if let Some(seed) = seed {
            sandbox.seed(seed)?;
        }
        let mut results = values::results(reply, sandbox)?;
        loop {
            let mut values: MultiValue = sandbox.meter.timed(|| self.thread.resume(results))?;
            let Some(verb) = values.pop_front().filter(|_| self.thread.is_resumable()) else {
                return Ok(None);
            };
            sandbox.charge_command(&values);
            let verb = verb.to_string()?;
            let known = Verb::named(&verb);
            let mut call = Arguments {
                sandbox,
                resolve: &|path| self.resolve(path, around),
                values,
                option_names: known.map_or(&[], |known| known.options),
            };
            let complaint = |error: mlua::Error| {
                format!(
                    "bad call of {verb}: {}{}",
                    cause(&error),
                    known.map(Verb::usage).unwrap_or_default()
                )
            };
            let answer = if verb == REQUIRE {
                let name = call.name().map_err(complaint);
                name.and_then(|name| {
                    self.module(&name, around).map_err(|problem| problem.to_string())
                })
            } else {
                match calls::command(&verb, &mut call) {
                    Ok(command) => return Ok(Some((verb, command))),
                    Err(error) => Err(complaint(error)),
                }
            };
            results = match answer {
                Ok(module) => (true, module).into_lua_multi(&sandbox.lua)?,
                Err(message) => values::results(Err(message), sandbox)?,
            };
        }
    }

    /// The file that the call in hand is written in.
    fn calling_file(&self, sandbox: &Sandbox) -> GamePath {
        let place =
            if self.modules.is_empty() { None } else { sandbox.current_place(&self.thread) };
        place.map_or_else(|| self.path.clone(), |(file, _)| file)
    }

    /// A path starts at the file that has the call. If it leads nowhere from a module, it may be
    /// one that the script has handed to that module.
    fn resolve(&self, path: &str, around: &Surroundings) -> GamePath {
        let near = self.calling_file(around.sandbox).resolve(path);
        let handed = self.path.resolve(path);
        let is_there = |file: &GamePath| {
            around.assets.source.holds(&file.without_fragment())
                || around.assets.has_frame_files(file)
        };
        if near != handed && !is_there(&near) && is_there(&handed) { handed } else { near }
    }

    fn module(&mut self, name: &str, around: &mut Surroundings) -> Result<Table> {
        let sandbox = around.sandbox;
        sandbox.meter.burn(REQUIRE_FUEL);
        let file = module_file(name, &self.calling_file(sandbox), &around.assets.source);
        if let Some(known) = self.modules.get(&file) {
            return Ok(known.clone());
        }
        around.boundary.admit(&file, &self.path)?;
        let code = around.library.code(&file, around.assets)?;
        sandbox.meter.burn(code.len() as u64 / super::BYTES_PER_FUEL);
        let function = sandbox.function(code, &file, &self.this);
        let module =
            function.and_then(|function| sandbox.lua.create_table_from([("run", function)]));
        let module =
            module.map_err(|error| around.assets.location(&file).problem(cause(&error)))?;
        self.modules.insert(file, module.clone());
        Ok(module)
    }
}
