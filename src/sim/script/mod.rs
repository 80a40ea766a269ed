//! Luau scripts, each a sandboxed coroutine that yields a command at a time.

mod arguments;
mod calls;
mod history;
mod library;
mod meter;
pub(crate) mod prefetch;
mod run;
mod sandbox;
mod values;
mod verbs;

pub(crate) use self::meter::{BYTES_PER_FUEL, FUEL};

pub(crate) use self::library::{Library, module_file};
pub(crate) use self::run::Script;
pub(crate) use self::verbs::{VERBS, Verb};

use self::run::Surroundings;
use self::sandbox::{Sandbox, cause};
use super::CallId;
use super::save::{Exchange, Extent, Reply, SavedScript};
use super::tasks::command::Command;
use super::world::zone::Zone;
use crate::load::{Assets, Boundary, Result, Severity};
use crate::map::GamePath;
use mlua::chunk::Compiler;
use rustc_hash::FxHashSet;
use std::cell::LazyCell;
use std::collections::BTreeMap;

/// The names that every script can use, each with its members if it is a library.
pub(crate) type Globals = BTreeMap<String, Vec<String>>;

pub(crate) fn globals(host_calls: &[String]) -> Globals {
    Sandbox::new(host_calls).and_then(|sandbox| sandbox.globals()).expect("the prelude is valid")
}

/// Whether `name` is that of one of the engine's own functions.
pub(crate) fn is_verb(name: &str) -> bool {
    Verb::named(name).is_some()
}

/// The first of `names` that a host cannot give a call of its own.
pub(crate) fn unusable_name(names: &[String]) -> Option<&String> {
    let taken = LazyCell::new(|| globals(&[]));
    names.iter().find(|&name| {
        let is_one_word =
            name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let is_identifier =
            is_one_word && Compiler::new().compile(format!("local {name} = 1")).is_ok();
        !is_identifier || name == verbs::ANNOUNCE || taken.contains_key(name)
    })
}

/// The scripts of a game. A game with none never starts Luau.
#[derive(Default)]
pub(crate) struct Scripts {
    /// Whether one has been started that did not compile, or has stopped with an error.
    pub has_failed: bool,
    /// The names of the calls that the host has added, and how many times they have been made.
    host_calls: Vec<String>,
    calls_made: u64,
    sandbox: Option<Sandbox>,
    pub library: Library,
}

impl Scripts {
    pub(crate) fn new(host_calls: Vec<String>) -> Self {
        Self { host_calls, ..Self::default() }
    }

    /// Starts Luau now, and not in the tick of the first script.
    pub(crate) fn warm_up(&mut self) {
        self.sandbox = Sandbox::new(&self.host_calls).ok();
    }

    pub(crate) fn next_call_id(&mut self) -> CallId {
        self.calls_made += 1;
        CallId(self.calls_made)
    }

    pub(crate) fn begin_tick(&self) {
        if let Some(sandbox) = &self.sandbox {
            sandbox.meter.begin_tick();
        }
    }

    /// Whether scripts have done as much as one tick allows, so that no other should have a turn.
    pub(crate) fn is_tick_spent(&self) -> bool {
        self.sandbox.as_ref().is_some_and(|sandbox| sandbox.meter.is_tick_spent())
    }

    /// Charges the running script for what its command has cost the engine.
    pub(crate) fn charge(&self, fuel: u64) {
        if let Some(sandbox) = &self.sandbox {
            sandbox.meter.burn(fuel);
        }
    }

    /// Compiles the scripts that a zone names, and warns of the files that it names in vain.
    pub(crate) fn prepare(&mut self, zone: &Zone, assets: &mut Assets) {
        let mut seen = FxHashSet::default();
        for (traits, event) in zone.map.events() {
            for path in [&event.script, &event.to, &event.sound]
                .into_iter()
                .flatten()
                .filter(|&path| seen.insert(path))
            {
                match assets.expect(path) {
                    Err(problem) => assets.warn(traits.location.problem(problem)),
                    Ok(()) if event.script.as_ref() == Some(path) => self.prepare_one(path, assets),
                    Ok(()) => {}
                }
            }
        }
    }

    pub(crate) fn prepare_one(&mut self, path: &GamePath, assets: &mut Assets) {
        if let Err(problem) = self.library.code(path, assets) {
            assets.report(Severity::Error, problem);
        }
    }

    /// Readies a script, with globals of its own.
    pub(crate) fn start(&mut self, saved: SavedScript, assets: &mut Assets) -> Result<Script> {
        let code = self.library.code(&saved.path, assets);
        // One that is missing may be another engine's.
        let code = code.inspect_err(|_| self.has_failed |= assets.source.holds(&saved.path))?;
        let location = assets.location(&saved.path);
        let sandbox = self.sandbox.take().map_or_else(|| Sandbox::new(&self.host_calls), Ok);
        let script =
            sandbox.and_then(|sandbox| Script::new(saved, code, self.sandbox.insert(sandbox)));
        script.map_err(|error| location.problem(cause(&error)))
    }

    /// Gives a script the `reply` to its last call, and runs it to its next or to its end.
    /// It has a `seed` when it has waited, and so has earned more fuel.
    pub(crate) fn resume(
        &mut self,
        script: &mut Script,
        reply: std::result::Result<Reply, String>,
        seed: Option<i32>,
        assets: &mut Assets,
        boundary: &Boundary,
    ) -> Result<Option<Command>> {
        let Some(sandbox) = &self.sandbox else { return Ok(None) };
        if seed.is_some() {
            sandbox.meter.refuel();
        }
        let around = &mut Surroundings { sandbox, library: &mut self.library, assets, boundary };
        let told = script.recorder.is_some().then(|| reply.clone());
        let turn = script.turn(reply, seed, around).inspect_err(|_| self.has_failed = true)?;
        let Some((verb, command)) = turn else { return Ok(None) };
        if let Some((recorder, reply)) = script.recorder.as_mut().zip(told) {
            if seed.is_some() {
                recorder.wake();
            }
            recorder.record(Exchange { seed, reply, verb }, command.makes_progress());
        }
        Ok(Some(command))
    }

    /// Runs a script that has just been started through its history, with none of its commands
    /// carried out. It gives the last of them, which the script was still waiting on.
    pub(crate) fn catch_up(
        &mut self,
        script: &mut Script,
        assets: &mut Assets,
        boundary: &Boundary,
    ) -> Result<Option<Command>> {
        let Some((sandbox, history)) = self.sandbox.as_ref().zip(script.saved().history) else {
            return Ok(None);
        };
        let location = assets.location(&script.path);
        let stop = |why: &str| {
            location.problem(format!(
                "is not taken up again, since its `once` event has fired and {why}"
            ))
        };
        if history.extent == Extent::Lost {
            return Err(stop("the save does not hold how far it had got"));
        }
        let around = &mut Surroundings { sandbox, library: &mut self.library, assets, boundary };
        let mut last = None;
        for Exchange { seed, reply, verb } in history.exchanges {
            match script.turn(reply, seed, around)? {
                Some((called, command)) if called == verb => last = Some(command),
                _ => return Err(stop("the script has changed since")),
            }
        }
        Ok(last)
    }
}
