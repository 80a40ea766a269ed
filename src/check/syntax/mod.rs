//! What can be told from a script without running it: its calls, its strings and its names.

mod declarations;
mod values;

use self::declarations::NameFinder;
use self::values::ValueFinder;
use super::pattern::Pattern;
use crate::load::{Result, Text};
use crate::map::SourceLocation;
use crate::sim::script::Verb;
use full_moon::node::Node;
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// The parser goes down one frame for each level of nesting, of which Luau allows a thousand.
const STACK_BYTES: usize = 512 << 20;

/// What an expression is known to be.
#[derive(Clone)]
pub(super) enum Value {
    Nil,
    False,
    Number(i32),
    String(Pattern),
    Unknown,
}

impl Value {
    /// The whole string, if it is one and all of it is known.
    pub(super) fn text(&self) -> Option<&str> {
        if let Self::String(pattern) = self { pattern.text() } else { None }
    }
}

/// A call of a function by its plain name.
#[derive(Default)]
pub(super) struct Call {
    pub name: String,
    pub arguments: Vec<Value>,
    /// The items of any table that is written out among the arguments.
    pub items: Vec<Value>,
    /// The keys of those tables.
    pub options: Vec<String>,
    /// What its first argument can be, if that is a choice such as `if a then "Yes" else "No"`.
    pub branches: Vec<Value>,
    pub location: SourceLocation,
}

impl Call {
    pub(super) fn argument(&self, index: usize) -> &Value {
        self.arguments.get(index).unwrap_or(&Value::Nil)
    }

    /// What it gives to each parameter of its verb that has this name.
    pub(super) fn given(&self, parameter: &str) -> impl Iterator<Item = &Value> {
        let parameters = Verb::named(&self.name).into_iter().flat_map(Verb::parameters);
        parameters
            .zip(&self.arguments)
            .filter(move |&(own, _)| own == parameter)
            .map(|(_, value)| value)
    }
}

/// A value that is given to a named field of a table, as in `portrait = "king.png"`.
pub(super) struct Field {
    pub name: String,
    pub value: Value,
    pub location: SourceLocation,
}

/// The facts of one script.
#[derive(Default)]
pub(super) struct Syntax {
    pub file: SourceLocation,
    pub calls: Vec<Call>,
    pub fields: Vec<Field>,
    /// The strings that are not given straight to a verb, and so may end up anywhere.
    pub loose_strings: Vec<(Pattern, SourceLocation)>,
    /// Whether it can come by strings other than those.
    pub makes_any_string: bool,
    /// The names that it reads, and those that it assigns to without `local`.
    pub reads: Vec<(String, SourceLocation)>,
    pub writes: Vec<(String, SourceLocation)>,
    /// The `b` of each `a.b`, with its `a`.
    pub members: Vec<(String, String, SourceLocation)>,
    /// Its locals, parameters and functions, in whatever scope, with how often each is declared.
    pub declared: FxHashMap<String, usize>,
}

impl Syntax {
    /// Reads a script that Luau has compiled. `is_verb` tells the engine's functions by name.
    pub(super) fn of(text: &Text, is_verb: fn(&str) -> bool) -> Result<Self> {
        let source = &text.body;
        let file = &text.location;
        let read = || {
            let tree = full_moon::parse(source).map_err(|errors| {
                let line = errors.first().map_or(1, |error| error.range().0.line());
                file.at_line(line).problem(
                    "this syntax is too new for `check`, which cannot look into the script; \
                     list the files that it uses under `include`",
                )
            })?;
            let mut names = NameFinder {
                file,
                syntax: Self { file: file.clone(), ..Self::default() },
                functions: FxHashSet::default(),
            };
            names.visit_ast(&tree);
            // A module's functions may be given any string by the scripts that require it.
            names.syntax.makes_any_string |= tree.nodes().last_stmt().is_some();
            let mut values = ValueFinder {
                file,
                is_verb,
                assigned: names.syntax.writes.iter().map(|(name, _)| name.clone()).collect(),
                functions: names.functions,
                syntax: names.syntax,
                constants: FxHashMap::default(),
                accounted_for: FxHashSet::default(),
                lua: mlua::Lua::new(),
            };
            values.visit_ast(&tree);
            Ok(values.syntax)
        };
        std::thread::scope(|scope| {
            let thread =
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, read);
            let thread = thread.map_err(|error| file.problem(error))?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// Whether it uses the function `verb` other than by calling it.
    pub(super) fn hands_on(&self, verb: &str) -> bool {
        let calls = self.calls.iter().filter(|call| call.name == verb).count();
        self.reads.iter().filter(|(name, _)| name == verb).count() > calls
    }

    /// Every string that `value` can be.
    pub(super) fn possible_strings(&self, value: &Value) -> Vec<Pattern> {
        match value {
            Value::Nil | Value::False | Value::Number(_) => Vec::new(),
            Value::String(pattern) => vec![pattern.clone()],
            Value::Unknown => {
                let mut all: BTreeSet<&Pattern> =
                    self.loose_strings.iter().map(|(string, _)| string).collect();
                let anything = Pattern::anything();
                all.extend(self.makes_any_string.then_some(&anything));
                all.into_iter().cloned().collect()
            }
        }
    }
}

fn word(token: &TokenReference) -> String {
    token.token().to_string()
}

fn location_of(node: &impl Node, file: &SourceLocation) -> SourceLocation {
    file.at_line(node.start_position().map_or(1, |position| position.line()))
}
