//! A game's script files, each compiled once.

use super::sandbox::cause;
use crate::load::{Assets, Result, Source, Text};
use crate::map::{GamePath, SourceLocation};
use mlua::chunk::Compiler;
use rustc_hash::FxHashMap;
use std::sync::Arc;

const MOST_SOURCE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct Library(FxHashMap<GamePath, Arc<[u8]>>);

impl Library {
    /// The bytecode of a file, which is compiled now if it is new.
    pub(crate) fn code(&mut self, path: &GamePath, assets: &mut Assets) -> Result<&[u8]> {
        if !self.0.contains_key(path) {
            self.0.insert(path.clone(), assets.bytecode(path, compile)?);
        }
        Ok(&self.0[path])
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &GamePath> {
        self.0.keys()
    }
}

fn compile(text: &Text) -> Result<Vec<u8>> {
    if text.body.len() > MOST_SOURCE_BYTES {
        return Err(text
            .location
            .problem(format!("the limit for a script is {MOST_SOURCE_BYTES} bytes")));
    }
    Compiler::new().compile(&text.body).map_err(|error| {
        let message = cause(&error);
        let (line, rest) = message.split_once(": ").unwrap_or(("", &message));
        SourceLocation { line: line.parse().ok(), ..text.location.clone() }
            .problem(format!("syntax error: {rest}"))
    })
}

/// The file that `require(name)` means in the script `from`, whether or not it is there.
pub(crate) fn module_file(name: &str, from: &GamePath, source: &Source) -> GamePath {
    let whole = from.resolve(name);
    if matches!(whole.extension().as_str(), "luau" | "lua") {
        return whole;
    }
    let forms = [".luau", ".lua", "/init.luau"].map(|end| GamePath::new(&format!("{whole}{end}")));
    forms.iter().find(|file| source.holds(file)).unwrap_or(&forms[0]).clone()
}
