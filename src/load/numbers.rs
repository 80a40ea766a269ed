//! Lists of numbers as people keep them: CSV, or an array in JavaScript, C or JSON.

use super::{Result, Text};
use regex_lite::Regex;

/// The numbers of a list.
pub(crate) enum Numbers {
    Bytes(Vec<u8>),
    /// With how many each row holds, or why that cannot be told.
    Listed(Vec<i64>, Result<usize>),
}

impl Numbers {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Listed(values, _) => values.len(),
        }
    }

    pub(crate) fn get(&self, index: usize) -> Option<i64> {
        match self {
            Self::Bytes(bytes) => bytes.get(index).map(|&byte| byte.into()),
            Self::Listed(values, _) => values.get(index).copied(),
        }
    }
}

/// Reads the list in `text`: the array called `name`, or the only one, or else the whole text.
pub(crate) fn numbers(text: &Text, name: Option<&str>) -> Result<Numbers> {
    let code = without_comments(&text.body);
    let range = array(text, &code, name)?;
    // Code may put its commas before a line. In a table, that is an empty field.
    let is_code = code.contains(['[', '{']);
    let mut values = Vec::new();
    let mut rows = Vec::new();
    let mut offset = range.start;
    for line in code[range].split_inclusive(['\n', ']', '}']) {
        let before = values.len();
        let bare = line.trim_end_matches(|c: char| c.is_whitespace() || ",;]}".contains(c));
        let bare =
            bare.trim_start_matches(|c: char| is_code && (c.is_whitespace() || ",[{".contains(c)));
        let separator = [',', ';', '\t'].into_iter().find(|&separator| bare.contains(separator));
        let is_blank = !bare.contains(|c: char| !"\",; \t".contains(c));
        for field in bare.split(separator.unwrap_or(',')).filter(|_| !is_blank) {
            let count = values.len();
            for word in field
                .split(|c: char| c.is_whitespace() || "\"'".contains(c))
                .filter(|word| !word.is_empty())
            {
                values.push(integer(word).ok_or_else(|| {
                    let word: String = word.chars().take(20).collect();
                    text.location_at(offset).problem(format!("{word:?} is not a whole number"))
                })?);
            }
            if values.len() == count {
                return Err(text
                    .location_at(offset)
                    .problem("a field is empty; write -1 for no chip"));
            }
        }
        rows.extend(Some((values.len() - before, offset)).filter(|&(count, _)| count > 0));
        offset += line.len();
    }
    let row = match rows[..] {
        [(first, _), _, ..] => rows.iter().find(|&&(count, _)| count != first).map_or(Ok(first), |&(count, offset)| {
            Err(text.location_at(offset).problem(format!("this row has {count} cells and the first has {first}; mend it, or give the grid a width")))
        }),
        _ => Err(text.location.problem("has no rows to go by; give the grid a width")),
    };
    Ok(Numbers::Listed(values, row))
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
    // Strings are matched too, so that nothing in one is taken for a comment.
    let parts = Regex::new(r#"(?s)"[^"\n]*"|'[^'\n]*'|/\*.*?\*/|//[^\n]*|#[^\n]*"#)
        .expect("the pattern is valid");
    parts.replace_all(text, |found: &regex_lite::Captures| match &found[0] {
        kept if kept.starts_with(['"', '\'']) || is_spreadsheet_error(kept) => kept.to_owned(),
        comment => comment.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect(),
    })
}

/// Whether what looks like a `#` comment starts with a value such as `#DIV/0!`, `#N/A` or `###,`,
/// which is what a spreadsheet writes for a cell that has gone wrong, in any language.
fn is_spreadsheet_error(comment: &str) -> bool {
    let field = comment.split([',', ';', '\t']).next().unwrap_or_default().trim_end();
    let Some(word) = field.strip_prefix('#') else { return false };
    let is_one_word = !word.contains(|letter: char| letter.is_lowercase() || letter == ' ');
    let is_overflow =
        word.starts_with('#') && word.trim_matches('#').is_empty() && field != comment.trim_end();
    is_overflow
        || is_one_word
            && (word.len() > 1 && word.ends_with(['!', '?'])
                || word.starts_with("N/")
                || word == "NV")
}

/// Where in `code` the wanted array lies.
fn array(text: &Text, code: &str, name: Option<&str>) -> Result<std::ops::Range<usize>> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut arrays = Vec::new();
    for (sign, _) in code.match_indices(['=', ':']) {
        let rest = code[sign + 1..].trim_start();
        let typed = rest
            .strip_prefix("new ")
            .and_then(|rest| rest.trim_start_matches(is_name).strip_prefix('('));
        let rest = typed.map_or(rest, str::trim_start);
        let Some(inner) = rest.strip_prefix(['[', '{']) else { continue };
        // What lies between the name and the sign may be quotes or the sizes of a C array.
        let mut before = code[..sign].trim_end().trim_end_matches(['"', '\'']);
        while let Some((rest, _)) = before.strip_suffix(']').and_then(|open| open.rsplit_once('['))
        {
            before = rest.trim_end();
        }
        let own = &before[before.trim_end_matches(is_name).len()..];
        let start = code.len() - inner.len();
        // An object's brace is followed by a name, and an empty array is only a declaration.
        if !inner.trim_start().starts_with(|c: char| c.is_alphabetic() || "\"]}".contains(c)) {
            arrays.push((own, start));
        }
    }
    let names = || arrays.iter().take(8).map(|(own, _)| *own).collect::<Vec<_>>().join(", ");
    let start = match (name, &arrays[..]) {
        (None, []) => return Ok(0..code.len()),
        (None, [(_, start)]) => *start,
        (None, _) => {
            return Err(text.location.problem(format!(
                "holds several arrays ({}); name one, as in file.js#name",
                names()
            )));
        }
        (Some(name), _) => match arrays
            .iter()
            .filter(|(own, _)| own.eq_ignore_ascii_case(name))
            .min_by_key(|(own, _)| *own != name)
        {
            Some((_, start)) => *start,
            None => {
                return Err(text
                    .location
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
            + length.ok_or_else(|| text.location_at(start).problem("the array is never closed"))?)
}
