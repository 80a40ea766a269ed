//! The names that a script declares, reads and assigns to.

use super::{Syntax, location_of, word};
use crate::map::SourceLocation;
use full_moon::ast::{self, Expression, Prefix, Suffix, Var, luau};
use full_moon::tokenizer::TokenReference;
use full_moon::visitors::Visitor;
use rustc_hash::FxHashSet;

/// The functions and methods that can give a string that is written nowhere in the script.
const STRING_MAKERS: &[&str] = &[
    "ask", "require", "property", "npcs", "party", "npc_at", "this", "var", "tostring", "char",
    "concat", "format", "gmatch", "gsub", "lower", "match", "pack", "rep", "reverse", "split",
    "sub", "unpack", "upper",
];

/// The first pass: which names are declared, read and written.
pub(super) struct NameFinder<'a> {
    pub file: &'a SourceLocation,
    pub syntax: Syntax,
    pub functions: FxHashSet<String>,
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
