//! What can be told from a script without running it: its calls, its strings and its names.

use super::pattern::Pattern;
use crate::load::{Result, Text};
use crate::map::SourceLocation;
use full_moon::ast::{self, BinOp, Expression, FunctionArgs, Prefix, Suffix, Var, luau};
use full_moon::node::Node;
use full_moon::tokenizer::{StringLiteralQuoteType, TokenReference, TokenType};
use full_moon::visitors::Visitor;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

/// The parser goes down one frame for each level of nesting, of which Luau allows a thousand.
const STACK_BYTES: usize = 512 << 20;
/// No verb takes a longer string, so a longer one need not be known.
const LONGEST_STRING: usize = 16 << 10;
/// The functions and methods that can give a string that is written nowhere in the script.
const STRING_MAKERS: [&str; 17] = [
    "this", "var", "tostring", "char", "concat", "format", "gmatch", "gsub", "lower", "match",
    "pack", "rep", "reverse", "split", "sub", "unpack", "upper",
];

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

/// The first pass: which names are declared, read and written.
struct NameFinder<'a> {
    file: &'a SourceLocation,
    syntax: Syntax,
    functions: FxHashSet<String>,
}

impl NameFinder<'_> {
    fn declare(&mut self, name: &TokenReference) {
        *self.syntax.declared.entry(word(name)).or_default() += 1;
    }

    fn declare_function(&mut self, name: &TokenReference) {
        self.declare(name);
        self.functions.insert(word(name));
    }

    fn read(&mut self, name: &TokenReference) {
        self.syntax.reads.push((word(name), location_of(name, self.file)));
    }

    fn write(&mut self, variable: &Var) {
        if let Var::Name(name) = variable {
            self.syntax.writes.push((word(name), location_of(name, self.file)));
        }
    }

    fn member(&mut self, prefix: &Prefix, first: Option<&Suffix>) {
        if let (Prefix::Name(table), Some(Suffix::Index(ast::Index::Dot { name, .. }))) =
            (prefix, first)
        {
            self.syntax.members.push((word(table), word(name), location_of(name, self.file)));
        }
    }
}

impl Visitor for NameFinder<'_> {
    fn visit_local_assignment(&mut self, node: &ast::LocalAssignment) {
        for name in node.names().iter() {
            self.declare(name);
        }
    }

    fn visit_const_assignment(&mut self, node: &luau::ConstAssignment) {
        for name in node.names().iter() {
            self.declare(name);
        }
    }

    fn visit_generic_for(&mut self, node: &ast::GenericFor) {
        for name in node.names().iter() {
            self.declare(name);
        }
    }

    fn visit_numeric_for(&mut self, node: &ast::NumericFor) {
        self.declare(node.index_variable());
    }

    fn visit_if_condition_binding(&mut self, node: &luau::IfConditionBinding) {
        self.declare(node.name());
    }

    fn visit_parameter(&mut self, node: &ast::Parameter) {
        if let ast::Parameter::Name(name) = node {
            self.declare(name);
        }
    }

    fn visit_local_function(&mut self, node: &ast::LocalFunction) {
        self.declare_function(node.name());
    }

    fn visit_const_function(&mut self, node: &luau::ConstFunction) {
        self.declare_function(node.name());
    }

    fn visit_function_name(&mut self, node: &ast::FunctionName) {
        let Some(first) = node.names().iter().next() else { return };
        if node.method_name().is_some() {
            *self.syntax.declared.entry("self".to_owned()).or_default() += 1;
        }
        if node.names().len() == 1 && node.method_name().is_none() {
            self.declare_function(first);
        } else {
            self.read(first);
        }
    }

    fn visit_assignment(&mut self, node: &ast::Assignment) {
        for variable in node.variables().iter() {
            self.write(variable);
        }
    }

    fn visit_compound_assignment(&mut self, node: &ast::CompoundAssignment) {
        self.syntax.makes_any_string |=
            matches!(node.compound_operator(), ast::CompoundOp::TwoDotsEqual(_));
        if let Var::Name(name) = node.lhs() {
            self.read(name);
            // It is no constant any more, but nor does this bring a global into being.
            if let Some(count) = self.syntax.declared.get_mut(&word(name)) {
                *count += 1;
            }
        }
    }

    fn visit_prefix(&mut self, node: &Prefix) {
        if let Prefix::Name(name) = node {
            self.read(name);
        }
    }

    fn visit_expression(&mut self, node: &Expression) {
        if let Expression::Var(Var::Name(name)) = node {
            self.read(name);
        }
    }

    fn visit_var_expression(&mut self, node: &ast::VarExpression) {
        self.member(node.prefix(), node.suffixes().next());
    }

    fn visit_function_call(&mut self, node: &ast::FunctionCall) {
        self.member(node.prefix(), node.suffixes().next());
    }

    fn visit_identifier(&mut self, token: &full_moon::tokenizer::Token) {
        self.syntax.makes_any_string |= STRING_MAKERS.contains(&token.to_string().as_str());
    }
}

/// The second pass: what the calls are given, and which strings there are.
struct ValueFinder<'a> {
    file: &'a SourceLocation,
    is_verb: fn(&str) -> bool,
    syntax: Syntax,
    assigned: FxHashSet<String>,
    /// The script's own functions, which may have the names of verbs.
    functions: FxHashSet<String>,
    /// The locals that hold one string for good.
    constants: FxHashMap<String, Pattern>,
    /// The expressions that are not loose strings: the arguments of verbs, and parts of larger strings.
    accounted_for: FxHashSet<*const Expression>,
    /// For reading string literals just as Luau does.
    lua: mlua::Lua,
}

impl ValueFinder<'_> {
    fn value(&mut self, expression: &Expression) -> Value {
        let pattern = match expression {
            Expression::Symbol(token) if word(token) == "nil" => return Value::Nil,
            Expression::Symbol(token) if word(token) == "false" => return Value::False,
            Expression::Number(digits) => {
                return word(digits).parse().map_or(Value::Unknown, Value::Number);
            }
            Expression::Parentheses { expression, .. }
            | Expression::TypeAssertion { expression, .. } => {
                self.accounted_for.insert(&**expression);
                return self.value(expression);
            }
            Expression::String(token) => Some(self.literal(token)),
            Expression::Var(Var::Name(name)) => self.constants.get(&word(name)).cloned(),
            Expression::BinaryOperator { lhs, binop: BinOp::TwoDots(_), rhs } => {
                let mut whole = self.part(lhs);
                whole.append(&self.part(rhs));
                Some(whole)
            }
            Expression::InterpolatedString(string) => {
                let mut whole = Pattern::exact("");
                for segment in string.segments() {
                    whole.append(&self.literal(&segment.literal));
                    whole.append(&self.part(&segment.expression));
                }
                whole.append(&self.literal(string.last_string()));
                Some(whole)
            }
            Expression::FunctionCall(call) => self.formatted(call),
            _ => None,
        };
        pattern
            .filter(|pattern| pattern.size() <= LONGEST_STRING)
            .map_or(Value::Unknown, Value::String)
    }

    /// Adds each value that an `if` expression, or a chain of `and` and `or`, can come to.
    fn add_branches(&mut self, expression: &Expression, values: &mut Vec<Value>) {
        let branches: Vec<&Expression> = match expression {
            Expression::IfExpression(choice) => {
                let others = choice.else_if_expressions().into_iter().flatten();
                let ends = [choice.if_expression(), choice.else_expression()];
                others.map(|other| other.expression()).chain(ends).collect()
            }
            Expression::BinaryOperator { binop: BinOp::And(_), rhs, .. } => vec![rhs],
            Expression::BinaryOperator { lhs, binop: BinOp::Or(_), rhs } => vec![lhs, rhs],
            _ => return,
        };
        for branch in branches {
            values.push(self.value(branch));
            self.add_branches(branch, values);
        }
    }

    /// What `expression` adds to a larger string.
    fn part(&mut self, expression: &Expression) -> Pattern {
        self.accounted_for.insert(expression);
        match self.value(expression) {
            Value::String(pattern) => pattern,
            Value::Number(number) => Pattern::exact(number.to_string()),
            _ => Pattern::anything(),
        }
    }

    /// What `string.format(template, …)` or `template:format(…)` gives.
    fn formatted(&mut self, call: &ast::FunctionCall) -> Option<Pattern> {
        let template = match (call.prefix(), &call.suffixes().collect::<Vec<_>>()[..]) {
            (
                Prefix::Name(table),
                [
                    Suffix::Index(ast::Index::Dot { name, .. }),
                    Suffix::Call(ast::Call::AnonymousCall(arguments)),
                ],
            ) if word(table) == "string" && word(name) == "format" => {
                let FunctionArgs::Parentheses { arguments, .. } = &**arguments else { return None };
                self.part(arguments.iter().next()?)
            }
            (Prefix::Expression(template), [Suffix::Call(ast::Call::MethodCall(method))])
                if word(method.name()) == "format" =>
            {
                self.part(template)
            }
            _ => return None,
        };
        template.text().map(Pattern::formatted)
    }

    fn literal(&self, token: &TokenReference) -> Pattern {
        let source = match token.token_type() {
            TokenType::StringLiteral { literal, quote_type, .. }
                if *quote_type != StringLiteralQuoteType::Brackets && !literal.contains('\\') =>
            {
                return Pattern::exact(literal.as_str());
            }
            TokenType::InterpolatedString { literal, .. } => format!("`{literal}`"),
            _ => word(token),
        };
        let text = self.lua.load(format!("return {source}")).eval::<String>();
        text.map_or_else(|_| Pattern::anything(), Pattern::exact)
    }

    fn add_field(&mut self, name: String, expression: &Expression) {
        let value = self.value(expression);
        let location = location_of(expression, self.file);
        self.syntax.fields.push(Field { name, value, location });
    }

    fn add_constants<'a>(
        &mut self,
        pairs: impl Iterator<Item = (&'a TokenReference, &'a Expression)>,
    ) {
        for (name, expression) in pairs {
            let name = word(name);
            let is_constant =
                self.syntax.declared.get(&name) == Some(&1) && !self.assigned.contains(&name);
            if let (Value::String(pattern), true) = (self.value(expression), is_constant) {
                self.constants.insert(name, pattern);
            }
        }
    }
}

impl Visitor for ValueFinder<'_> {
    fn visit_local_assignment(&mut self, node: &ast::LocalAssignment) {
        self.add_constants(node.names().iter().zip(node.expressions()));
    }

    fn visit_const_assignment(&mut self, node: &luau::ConstAssignment) {
        self.add_constants(node.names().iter().zip(node.expressions()));
    }

    fn visit_expression(&mut self, node: &Expression) {
        if !self.accounted_for.contains(&std::ptr::from_ref(node))
            && let Value::String(pattern) = self.value(node)
        {
            self.syntax.loose_strings.push((pattern, location_of(node, self.file)));
        }
    }

    fn visit_field(&mut self, node: &ast::Field) {
        match node {
            ast::Field::NameKey { key, value, .. } => {
                // A table's keys can be gone through as strings.
                self.syntax
                    .loose_strings
                    .push((Pattern::exact(word(key)), location_of(key, self.file)));
                self.add_field(word(key), value);
            }
            ast::Field::ExpressionKey { key, value, .. } => {
                if let Some(name) = self.value(key).text() {
                    self.add_field(name.to_owned(), value);
                }
            }
            _ => {}
        }
    }

    fn visit_assignment(&mut self, node: &ast::Assignment) {
        for (variable, expression) in node.variables().iter().zip(node.expressions()) {
            if let Var::Expression(variable) = variable
                && let Some(Suffix::Index(ast::Index::Dot { name, .. })) =
                    variable.suffixes().last()
            {
                self.add_field(word(name), expression);
            }
        }
    }

    fn visit_function_call(&mut self, node: &ast::FunctionCall) {
        let (Prefix::Name(name), Some(Suffix::Call(ast::Call::AnonymousCall(given)))) =
            (node.prefix(), node.suffixes().next())
        else {
            return;
        };
        let location = location_of(name, self.file);
        let name = word(name);
        let is_verb = (self.is_verb)(&name) && !self.functions.contains(&name);
        let mut call = Call { name, location, ..Call::default() };
        match &**given {
            FunctionArgs::String(token) if is_verb => {
                call.arguments.push(Value::String(self.literal(token)))
            }
            FunctionArgs::String(token) => {
                self.syntax.loose_strings.push((self.literal(token), call.location.clone()))
            }
            FunctionArgs::Parentheses { arguments, .. } if is_verb => {
                for argument in arguments {
                    self.accounted_for.insert(argument);
                    call.arguments.push(self.value(argument));
                    let Expression::TableConstructor(table) = argument else { continue };
                    for field in table.fields() {
                        match field {
                            ast::Field::NoKey(item) => call.items.push(self.value(item)),
                            ast::Field::NameKey { key, .. } => call.options.push(word(key)),
                            _ => {}
                        }
                    }
                }
                if let Some(first) = arguments.iter().next() {
                    self.add_branches(first, &mut call.branches);
                }
            }
            _ => {}
        }
        if is_verb {
            self.syntax.calls.push(call);
        }
    }
}
