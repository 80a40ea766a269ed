//! What a script asks of the rest of its game.

use super::files::{Use, likely_files};
use super::pattern::Pattern;
use super::string_set::StringSet;
use super::syntax::{Call, Syntax, Value};
use crate::load::Assets;
use crate::map::{Cell, GamePath, SourceLocation, WarpTarget};
use crate::sim::script::VERBS;
use crate::sim::script::module_file;
use std::collections::BTreeSet;

/// The parameters of verbs that are files, other than the map of a warp.
const FILE_PARAMETERS: [(&str, Use); 3] =
    [("image", Use::Picture), ("sound", Use::Sound), ("sprite", Use::Sprite)];

/// A file that a script names in full.
pub(super) struct NamedFile {
    pub file: GamePath,
    pub how: Use,
    pub location: SourceLocation,
}

/// A call of `warp`.
pub(super) struct ScriptWarp {
    /// With none, it stays on the map that the script runs on.
    pub map: Option<GamePath>,
    pub target: Option<WarpTarget>,
    /// Whether the target is worked out while running.
    pub is_computed: bool,
    pub location: SourceLocation,
}

/// A file's name that is put together while running.
pub(super) struct ComputedName {
    pub script: GamePath,
    /// All that it can be.
    pub patterns: Vec<Pattern>,
    pub how: Use,
    pub location: SourceLocation,
}

/// The files, warps and tilesets of one script.
#[derive(Default)]
pub(super) struct Needs {
    pub files: Vec<NamedFile>,
    /// The files whose names it holds, or can put together, without plainly using them.
    pub guesses: Vec<NamedFile>,
    pub computed: Vec<ComputedName>,
    pub warps: Vec<ScriptWarp>,
    /// The tilesets that it can give to `set_tile`.
    pub tilesets: StringSet,
    pub sets_tiles: bool,
}

impl Needs {
    pub(super) fn of(syntax: &Syntax, script: &GamePath, assets: &Assets) -> Self {
        let mut reader = Reader {
            needs: Self::default(),
            unknown_uses: BTreeSet::new(),
            syntax,
            script,
            assets,
        };
        for call in &syntax.calls {
            reader.call(call);
        }
        // A verb that is handed on, as to `pcall`, may be given any of the script's strings.
        for verb in VERBS {
            let name = verb.name();
            if !syntax.hands_on(name) || syntax.declared.contains_key(name) {
                continue;
            }
            let arguments = verb.parameters().map(|_| Value::Unknown).collect();
            reader.call(&Call {
                name: name.to_owned(),
                arguments,
                location: syntax.file.clone(),
                ..Call::default()
            });
        }
        for field in &syntax.fields {
            // Any table may have a field of such a name, so a string with no sign of a path proves nothing.
            let is_word = field.value.text().is_some_and(|text| !text.contains(['.', '/']));
            match field.name.as_str() {
                "sprite" if is_word => reader.guess_character(&field.value, &field.location),
                "sprite" => reader.file(&field.value, Use::Sprite, &field.location),
                "script" if !is_word => reader.file(&field.value, Use::Script, &field.location),
                "portrait" if !is_word => reader.file(&field.value, Use::Picture, &field.location),
                _ => {}
            }
        }
        for (string, location) in &syntax.loose_strings {
            reader.guess(string, location);
        }
        reader.needs
    }
}

struct Reader<'a> {
    needs: Needs,
    /// What unknown values have been used as so far.
    unknown_uses: BTreeSet<Use>,
    syntax: &'a Syntax,
    script: &'a GamePath,
    assets: &'a Assets,
}

impl Reader<'_> {
    fn call(&mut self, call: &Call) {
        for (parameter, how) in FILE_PARAMETERS {
            for value in call.given(parameter) {
                self.file(value, how, &call.location);
            }
        }
        match call.name.as_str() {
            "set_tile" => {
                self.needs.sets_tiles = true;
                self.needs.tilesets.add(call.argument(3), self.syntax);
            }
            "warp" => self.warp(call),
            "require" => self.require(call.argument(0), &call.location),
            _ => {}
        }
    }

    fn require(&mut self, name: &Value, location: &SourceLocation) {
        match (name.text(), name) {
            (Some(name), _) => {
                let file = module_file(name, self.script, &self.assets.source);
                self.needs.files.push(NamedFile {
                    file,
                    how: Use::Script,
                    location: location.clone(),
                });
            }
            (None, Value::String(pattern)) if !pattern.end().contains('.') => {
                let mut file = pattern.clone();
                file.append(&Pattern::exact(".luau"));
                self.file(&Value::String(file), Use::Script, location);
            }
            _ => self.file(name, Use::Script, location),
        }
    }

    fn warp(&mut self, call: &Call) {
        self.file(call.argument(0), Use::Map, &call.location);
        let map = match call.argument(0) {
            Value::Nil => None,
            other => match other.text() {
                Some(name) => Some(self.script.resolve(name)),
                None => return,
            },
        };
        let target = match (call.argument(1), call.argument(2)) {
            (&Value::Number(x), &Value::Number(y)) => Some(WarpTarget::Cell(Cell::new(x, y))),
            (name, _) => name.text().map(|name| WarpTarget::Named(name.to_owned())),
        };
        let is_computed = target.is_none() && call.arguments.len() > 1;
        self.needs.warps.push(ScriptWarp {
            map,
            target,
            is_computed,
            location: call.location.clone(),
        });
    }

    /// Takes note of a `value` that is used as a file's name.
    fn file(&mut self, value: &Value, how: Use, location: &SourceLocation) {
        if let Some(name) = value.text() {
            self.needs.files.push(NamedFile {
                file: self.script.resolve(name),
                how,
                location: location.clone(),
            });
            return;
        }
        // Every unknown value of a script can be the same things, so one of each use will do.
        match value {
            Value::String(pattern) => self.guess(pattern, location),
            Value::Unknown if self.unknown_uses.insert(how) => {}
            _ => return,
        }
        let patterns = self.syntax.possible_strings(value);
        if how == Use::Sprite {
            for pattern in &patterns {
                self.guess_character(&Value::String(pattern.clone()), location);
            }
        }
        self.needs.computed.push(ComputedName {
            script: self.script.clone(),
            patterns,
            how,
            location: location.clone(),
        });
    }

    /// A string that is the name of a file is most likely used as what that file is.
    fn guess(&mut self, string: &Pattern, location: &SourceLocation) {
        let source = &self.assets.source;
        let files = match string.text() {
            Some(name) => vec![self.script.resolve(name)],
            None => likely_files(string, self.script, source),
        };
        for file in files {
            if let Some(how) = Use::of(&file, source) {
                self.needs.guesses.push(NamedFile { file, how, location: location.clone() });
            }
        }
    }

    /// The same for the name that the files of a character's frames share.
    fn guess_character(&mut self, value: &Value, location: &SourceLocation) {
        let file =
            value.text().filter(|name| !name.is_empty()).map(|name| self.script.resolve(name));
        if let Some(file) = file.filter(|file| self.assets.has_frame_files(file)) {
            self.needs.guesses.push(NamedFile {
                file,
                how: Use::Sprite,
                location: location.clone(),
            });
        }
    }
}
