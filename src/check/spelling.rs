//! The slips in a script that show without the rest of its game: in globals and in directions.

use super::syntax::{Call, Syntax, Value};
use crate::load::{Problem, behaviour, keyword, likely, suggestion};
use crate::map::{Behaviour, Heading, WeatherKind, named_colour};
use crate::sim::script::{Globals, Verb};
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
        problems.extend(slips_of_call(call));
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

    let mut directions = Vec::new();
    for call in &syntax.calls {
        directions.extend(call.given("direction").map(|value| (value, &call.location)));
    }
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

/// The options that a call has and its verb does not, and any lack of arguments.
fn slips_of_call(call: &Call) -> Vec<Problem> {
    let Some(verb) = Verb::named(&call.name) else { return Vec::new() };
    let mut messages = Vec::new();
    for option in call.options.iter().filter(|_| !verb.options.is_empty()) {
        if !verb.options.contains(&option.as_str()) {
            let hint = suggestion(option, verb.options.iter().copied());
            messages.push(format!("{} has no option {option}{hint}", call.name));
        }
    }
    messages.extend(call.given("color").filter_map(|colour| named_colour(colour.text()?).err()));
    messages.extend(
        call.given("weather").filter_map(|kind| keyword::<WeatherKind>(kind.text()?).err()),
    );
    // The last argument may be a call that gives several values.
    let may_have_more = matches!(call.arguments.last(), Some(Value::Unknown));
    if call.arguments.len() < verb.least_arguments() && !may_have_more {
        messages.push(format!("{} needs more arguments{}", call.name, verb.usage()));
    }
    messages.into_iter().map(|message| call.location.problem(message)).collect()
}
