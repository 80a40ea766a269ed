//! What can be told from a script without running it: the strings that it holds, and their use.

use crate::load::Text;
use crate::map::Place;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A word, a string, a number or a sign.
#[derive(Clone, PartialEq)]
pub(crate) enum Token {
    Word(String),
    Text(String),
    Other(String),
}

/// The tokens of a script, each with its line.
pub(crate) struct Scan(pub Vec<(Token, Place)>);

/// A call of a global function, with those of its arguments that are one token long.
pub(crate) struct Call<'a> {
    pub name: &'a str,
    pub arguments: Vec<Option<&'a Token>>,
    pub place: &'a Place,
}

impl Call<'_> {
    pub(crate) fn text(&self, index: usize) -> Option<&str> {
        match self.arguments.get(index) {
            Some(Some(Token::Text(text))) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn number(&self, index: usize) -> Option<i32> {
        match self.arguments.get(index) {
            Some(Some(Token::Other(digits))) => digits.parse().ok(),
            _ => None,
        }
    }
}

impl Scan {
    pub(crate) fn new(text: &Text) -> Self {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            let (long, quoted) = (
                r"\[=*\[(?s:.*?)\]=*\]",
                r#""(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*'|`(?:[^`\\]|\\(?s:.))*`"#,
            );
            Regex::new(&format!(r"--{long}|--.*|{long}|{quoted}|\w+|\S"))
                .expect("the pattern is valid")
        });
        let tokens = TOKEN
            .find_iter(&text.body)
            .filter(|found| !found.as_str().starts_with("--"))
            .map(|found| {
                let raw = found.as_str();
                let token = match raw.as_bytes() {
                    [b'`', ..] if raw.contains('{') => Token::Other(raw.to_owned()),
                    [b'"' | b'\'' | b'`', _, ..] => Token::Text(
                        raw[1..raw.len() - 1]
                            .replace("\\\\", "\\")
                            .replace("\\'", "'")
                            .replace("\\\"", "\""),
                    ),
                    [b'[', _, ..] => Token::Text(raw.trim_matches(['[', ']', '=']).to_owned()),
                    [first, ..] if first.is_ascii_alphabetic() || *first == b'_' => {
                        Token::Word(raw.to_owned())
                    }
                    _ => Token::Other(raw.to_owned()),
                };
                (token, text.place_at(found.start()))
            });
        Self(tokens.collect())
    }

    fn sign(&self, index: usize) -> &str {
        match self.0.get(index) {
            Some((Token::Other(sign), _)) => sign,
            _ => "",
        }
    }

    /// Each string, with the name of the field or function that it is given to directly.
    pub(crate) fn strings(&self) -> impl Iterator<Item = (&str, &str, &Place)> {
        self.0.iter().enumerate().filter_map(|(index, (token, place))| {
            let Token::Text(text) = token else { return None };
            let before = self.0[..index]
                .iter()
                .rev()
                .nth(usize::from(["=", "("].contains(&self.sign(index.wrapping_sub(1)))));
            let is_whole = self.sign(index + 1) != ".";
            Some((
                text.as_str(),
                if let (Some((Token::Word(name), _)), true) = (before, is_whole) {
                    name
                } else {
                    ""
                },
                place,
            ))
        })
    }

    /// The names that the script uses other than by calling them, as it does in defining them.
    pub(crate) fn mentions(&self) -> BTreeSet<&str> {
        let word = |index: usize| match self.0.get(index) {
            Some((Token::Word(word), _)) => Some(word.as_str()),
            _ => None,
        };
        let is_called = |index: usize| {
            self.sign(index + 1) == "("
                || matches!(self.0.get(index + 1), Some((Token::Text(_), _)))
        };
        (0..self.0.len())
            .filter(|&index| !is_called(index) || word(index.wrapping_sub(1)) == Some("function"))
            .filter_map(word)
            .collect()
    }

    /// How each string that is put together while running begins and ends: `a{n}.b` or "a" .. n .. ".b".
    pub(crate) fn patterns(&self) -> impl Iterator<Item = (&str, &str, &Place)> {
        self.0.iter().enumerate().filter_map(|(index, (token, place))| match token {
            Token::Other(raw) => Some((
                raw.strip_prefix('`')?.split_once('{')?.0,
                raw.strip_suffix('`')?.rsplit_once('}')?.1,
                place,
            )),
            Token::Text(start) if self.sign(index + 1) == "." => {
                let mut rest =
                    self.0[index + 1..].iter().take(32).take_while(|(_, other)| other == place);
                rest.find_map(|(token, _)| {
                    if let Token::Text(end) = token {
                        Some((&**start, &**end, place))
                    } else {
                        None
                    }
                })
            }
            _ => None,
        })
    }

    pub(crate) fn calls(&self) -> impl Iterator<Item = Call<'_>> {
        self.0.iter().enumerate().filter_map(|(index, (token, place))| {
            let Token::Word(name) = token else { return None };
            let is_member = [".", ":"].contains(&self.sign(index.wrapping_sub(1)))
                && self.sign(index.wrapping_sub(2)) != ".";
            let arguments = match self.0.get(index + 1).filter(|_| !is_member)? {
                (text @ Token::Text(_), _) => vec![Some(text)],
                _ if self.sign(index + 1) == "(" => self.arguments(index + 2),
                _ => return None,
            };
            Some(Call { name, arguments, place })
        })
    }

    /// The arguments from `start`, up to and with the first that is longer than a token.
    fn arguments(&self, start: usize) -> Vec<Option<&Token>> {
        let mut arguments = Vec::new();
        for index in (start..self.0.len()).step_by(2).take_while(|&index| self.sign(index) != ")") {
            let after = self.sign(index + 1);
            arguments.push([",", ")"].contains(&after).then_some(&self.0[index].0));
            if after != "," {
                break;
            }
        }
        arguments
    }
}
