//! Lists of numbers as people keep them: CSV, or an array in JavaScript, C or JSON.

use super::{Result, Text};
use regex_lite::Regex;

/// The numbers of a list, and how many its rows hold if all hold the same.
pub(crate) struct Numbers {
    pub values: Vec<i64>,
    pub row: Option<usize>,
}

/// Reads the list in `text`: the array called `name`, or the only one, or else the whole text.
pub(crate) fn numbers(text: &Text, name: Option<&str>) -> Result<Numbers> {
    let code = without_comments(&text.body);
    let range = array(text, &code, name)?;
    let (mut values, mut rows) = (Vec::new(), Vec::new());
    let mut offset = range.start;
    for line in code[range].split_inclusive(['\n', '\r']) {
        let before = values.len();
        let bare = line.trim_matches(|c: char| c.is_whitespace() || ",;[]{}\"".contains(c));
        for field in bare.split([',', ';', '\t']).filter(|_| !bare.is_empty()) {
            let words = field.split(|c: char| c.is_whitespace() || "[]{}\"'".contains(c));
            let count = values.len();
            for word in words.filter(|word| !word.is_empty()) {
                values.push(integer(word).ok_or_else(|| {
                    let word: String = word.chars().take(20).collect();
                    text.place_at(offset).problem(format!("{word:?} is not a whole number"))
                })?);
            }
            if values.len() == count && !line.contains(",\t") {
                return Err(text
                    .place_at(offset)
                    .problem("a field is empty; write -1 for no chip"));
            }
        }
        rows.extend(Some(values.len() - before).filter(|&count| count > 0));
        offset += line.len();
    }
    let row = rows
        .first()
        .copied()
        .filter(|&first| rows.len() > 1 && rows.iter().all(|&row| row == first));
    Ok(Numbers { values, row })
}

fn integer(word: &str) -> Option<i64> {
    match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => word
            .split_once('.')
            .filter(|(_, zeros)| zeros.bytes().all(|b| b == b'0'))
            .map_or(word, |(whole, _)| whole)
            .parse()
            .ok(),
    }
}

/// The text with its comments blanked, so that offsets still hold.
fn without_comments(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains(['/', '#']) {
        return text.into();
    }
    let comments = Regex::new(r"(?s)/\*.*?\*/|//[^\r\n]*|#[^\r\n]*").expect("the pattern is valid");
    comments.replace_all(text, |found: &regex_lite::Captures| {
        found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect::<String>()
    })
}

/// Where in `code` the wanted array lies.
fn array(text: &Text, code: &str, name: Option<&str>) -> Result<std::ops::Range<usize>> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut arrays = Vec::new();
    for (sign, _) in code.match_indices(['=', ':']) {
        let rest = code[sign + 1..].trim_start();
        let Some(inner) = rest.strip_prefix(['[', '{']) else { continue };
        // What lies between the name and the sign may be quotes or the sizes of a C array.
        let mut before = code[..sign].trim_end().trim_end_matches(['"', '\'']);
        while let Some((rest, _)) = before.strip_suffix(']').and_then(|open| open.rsplit_once('['))
        {
            before = rest.trim_end();
        }
        let own = &before[before.trim_end_matches(is_name).len()..];
        let start = code.len() - inner.len();
        // A brace that opens an object, and not an array, is followed by a name.
        if !inner.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '"') {
            arrays.push((own, start));
        }
    }
    let names = || arrays.iter().take(8).map(|(own, _)| *own).collect::<Vec<_>>().join(", ");
    let start = match (name, &arrays[..]) {
        (None, []) => return Ok(0..code.len()),
        (None, [(_, start)]) => *start,
        (None, _) => {
            return Err(text.place.problem(format!(
                "holds several arrays ({}); name one, as in file.js#name",
                names()
            )));
        }
        (Some(name), _) => match arrays.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, start)) => *start,
            None => {
                return Err(text
                    .place
                    .problem(format!("has no array called {name}; it has: {}", names())));
            }
        },
    };
    let mut depth = 1;
    let length = code[start..].find(|c: char| {
        depth += i32::from(c == '[' || c == '{') - i32::from(c == ']' || c == '}');
        depth == 0
    });
    Ok(start
        ..start
            + length.ok_or_else(|| text.place_at(start).problem("the array is never closed"))?)
}
