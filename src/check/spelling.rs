//! The slips in a script that show without the rest of its game: in globals and in directions.

use super::syntax::Syntax;
use crate::load::{Problem, behaviour, keyword, likely, suggestion};
use crate::map::{Behaviour, Heading};
use crate::sim::script::{Globals, options_of};
use rustc_hash::FxHashSet;

const DIRECTIONS: [&str; 8] =
    ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"];

pub(super) fn slips(syntax: &Syntax, globals: &Globals) -> Vec<Problem> {
    let mut problems = Vec::new();
    let written: FxHashSet<&str> = syntax.writes.iter().map(|(name, _)| name.as_str()).collect();
    let read: FxHashSet<&str> = syntax.reads.iter().map(|(name, _)| name.as_str()).collect();
    let declared = || syntax.declared.keys().map(String::as_str);
    let is_own = |name: &str| syntax.declared.contains_key(name) || written.contains(name);

    for (name, location) in &syntax.reads {
        if !is_own(name) && !globals.contains_key(name) {
            let known =
                declared().chain(written.iter().copied()).chain(globals.keys().map(String::as_str));
            let hint = suggestion(name, known);
            problems
                .push(location.problem(format!("there is no function or variable {name}{hint}")));
        }
    }
    for call in &syntax.calls {
        let Some(allowed) = options_of(&call.name) else { continue };
        for option in call.options.iter().filter(|option| !allowed.contains(&option.as_str())) {
            let hint = suggestion(option, allowed.iter().copied());
            problems
                .push(call.location.problem(format!("{} has no option {option}{hint}", call.name)));
        }
    }
    for (name, location) in &syntax.writes {
        let is_idle = !syntax.declared.contains_key(name) && !read.contains(name.as_str());
        if let Some(meant) =
            likely(name, declared().chain(read.iter().copied())).filter(|_| is_idle)
        {
            problems.push(
                location.problem(format!("{name} is set and never read; did you mean {meant:?}?")),
            );
        }
    }
    for (library, member, location) in &syntax.members {
        let members =
            globals.get(library).filter(|members| !members.is_empty() && !is_own(library));
        if let Some(members) = members.filter(|members| !members.contains(member)) {
            let hint = suggestion(member, members.iter().map(String::as_str));
            problems.push(location.problem(format!("there is no {library}.{member}{hint}")));
        }
    }

    let walks = syntax.calls.iter().filter(|call| call.name == "walk");
    let mut directions: Vec<_> = walks.map(|call| (call.argument(1), &call.location)).collect();
    if syntax.calls.iter().any(|call| call.name == "add_npc") {
        for field in &syntax.fields {
            match (field.name.as_str(), field.value.text()) {
                ("facing", _) => directions.push((&field.value, &field.location)),
                ("move", Some(word)) => {
                    let why = behaviour::<Behaviour>(word).err();
                    problems
                        .extend(why.map(|why| field.location.problem(format!("{word:?}: {why}"))));
                }
                _ => {}
            }
        }
    }
    for (value, location) in directions {
        if let Some(word) = value.text().filter(|word| keyword::<Heading>(word).is_err()) {
            let hint = suggestion(&word.to_lowercase(), DIRECTIONS);
            problems.push(location.problem(format!(
                "{word:?} is not up, down, left or right, or a diagonal such as up-left{hint}"
            )));
        }
    }
    problems
}
