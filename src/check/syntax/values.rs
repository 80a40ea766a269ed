//! The values that a script gives to verbs and to fields.

use super::{Call, Field, Syntax, Value, location_of, word};
use crate::check::pattern::Pattern;
use crate::map::SourceLocation;
use full_moon::ast::{self, BinOp, Expression, FunctionArgs, Prefix, Suffix, Var, luau};
use full_moon::tokenizer::{StringLiteralQuoteType, TokenReference, TokenType};
use full_moon::visitors::Visitor;
use rustc_hash::{FxHashMap, FxHashSet};

/// No verb takes a longer string, so a longer one need not be known.
const LONGEST_STRING: usize = 16 << 10;

/// The second pass: what the calls are given, and which strings there are.
pub(super) struct ValueFinder<'a> {
    pub file: &'a SourceLocation,
    pub is_verb: fn(&str) -> bool,
    pub syntax: Syntax,
    pub assigned: FxHashSet<String>,
    /// The script's own functions, which may have the names of verbs.
    pub functions: FxHashSet<String>,
    /// The locals that hold one string for good.
    pub constants: FxHashMap<String, Pattern>,
    /// The expressions that are not loose strings: the arguments of verbs, and parts of larger strings.
    pub accounted_for: FxHashSet<*const Expression>,
    /// For reading string literals just as Luau does.
    pub lua: mlua::Lua,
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
