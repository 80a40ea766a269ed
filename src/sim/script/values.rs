//! Plain data between Luau and the game. A table is copied whole, each way.

use super::BYTES_PER_FUEL;
use super::arguments::{Arguments, is_not};
use super::sandbox::Sandbox;
use crate::sim::Var;
use crate::sim::save::Reply;
use mlua::{Error, IntoLua, IntoLuaMulti, Lua, MultiValue, Result, Value};

/// How large one variable may be.
const MOST_BYTES: usize = 1 << 20;

/// The next argument, as the value of a variable.
pub(super) fn var(call: &mut Arguments) -> Result<Var> {
    if call.is_string_next() {
        return call.text().map(Var::Text);
    }
    let mut bytes = 0;
    let var = from_lua(call.next()?, 0, &mut bytes);
    call.sandbox.meter.burn(fuel_to_copy(bytes));
    var
}

fn fuel_to_copy(bytes: usize) -> u64 {
    // A value takes about as long as eight calls.
    8 * bytes as u64 / BYTES_PER_FUEL
}

/// `bytes` counts the size of the variable so far.
fn from_lua(value: Value, depth: usize, bytes: &mut usize) -> Result<Var> {
    *bytes += value.as_string().map_or(0, |text| text.as_bytes().len());
    if *bytes > MOST_BYTES {
        return Err(Error::runtime(format!("the limit for a table is {MOST_BYTES} bytes")));
    }
    Ok(match value {
        Value::Boolean(value) => Var::Bool(value),
        Value::Integer(number) => Var::Number(number as f64),
        Value::Number(number) if number.is_finite() => Var::Number(number),
        Value::String(text) => Var::Text(text.to_str()?.to_owned()),
        Value::Table(_) if depth == Var::MOST_DEPTH => {
            return Err(Error::runtime(format!(
                "the table holds itself, or is more than {} tables deep",
                Var::MOST_DEPTH
            )));
        }
        Value::Table(table) => {
            let mut entries = Vec::new();
            for entry in table.pairs::<Value, Value>() {
                let (key, value) = entry?;
                if key.is_table() {
                    return Err(Error::runtime("a table cannot be a key of a table that is saved"));
                }
                *bytes += Var::ENTRY_BYTES;
                entries
                    .push((from_lua(key, depth + 1, bytes)?, from_lua(value, depth + 1, bytes)?));
            }
            // Luau's own order depends on how the table was built.
            entries.sort_by(|(a, _), (b, _)| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
            Var::Table(entries)
        }
        other => return Err(is_not(&other, "a boolean, a finite number, a string or a table")),
    })
}

fn to_lua(var: Var, lua: &Lua) -> Result<Value> {
    match var {
        Var::Bool(value) => value.into_lua(lua),
        Var::Number(value) => value.into_lua(lua),
        Var::Text(value) => value.into_lua(lua),
        Var::Table(entries) => {
            let table = lua.create_table()?;
            for (key, value) in entries {
                table.raw_set(to_lua(key, lua)?, to_lua(value, lua)?)?;
            }
            table.into_lua(lua)
        }
    }
}

/// What a script is resumed with: whether its call went well, and then the results or the reason.
pub(super) fn results(
    reply: std::result::Result<Reply, String>,
    sandbox: &Sandbox,
) -> Result<MultiValue> {
    let lua = &sandbox.lua;
    match reply {
        Err(message) => (false, message).into_lua_multi(lua),
        Ok(Reply::Nothing) => true.into_lua_multi(lua),
        Ok(Reply::Bool(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Number(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Text(value)) => (true, value).into_lua_multi(lua),
        Ok(Reply::Cell(cell)) => (true, cell.x, cell.y).into_lua_multi(lua),
        Ok(Reply::Table(table)) => {
            sandbox.meter.burn(fuel_to_copy(table.stored_bytes()));
            (true, to_lua(table, lua)?).into_lua_multi(lua)
        }
    }
}
