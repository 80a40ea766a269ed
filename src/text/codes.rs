//! The codes in braces that a text can have, such as `{gold}` and `{color=red}`.

use crate::map::{Picture, named_colour};

/// What holds the place of an icon among the letters.
pub(super) const ICON: char = '\u{fffc}';
const USUAL_PAUSE_SECONDS: f64 = 0.5;
const LONGEST_PAUSE_SECONDS: f64 = 60.0;
/// No code is longer, and no more are filled in once a text has grown this long.
const LONGEST_CODE: usize = 300;
const LONGEST_TEXT: usize = 64 << 10;

/// What the names in codes stand for.
pub(crate) trait Meanings {
    fn value(&self, name: &str) -> Option<String>;
    fn icon(&self, item: &str) -> Option<Picture>;
}

/// What a code other than a value does.
#[derive(Clone)]
pub(crate) enum Mark {
    /// The colour from here on, in straight alpha. With none, it is the usual one again.
    Colour(Option<[u8; 4]>),
    /// In seconds.
    Pause(f64),
    Icon(Picture),
}

/// A text whose codes have been filled in.
#[derive(Clone, Default)]
pub(crate) struct RichText {
    pub text: String,
    /// Each with the byte of the text that it stands at, in order.
    pub marks: Vec<(usize, Mark)>,
}

impl RichText {
    /// A text in which braces mean nothing.
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), marks: Vec::new() }
    }

    /// Fills in the codes of `written`. Braces that name nothing stay as they are.
    pub(crate) fn filled(written: &str, meanings: &impl Meanings) -> Self {
        let mut rich = Self::default();
        let mut colours = Vec::new();
        let mut rest = written;
        while let Some((before, after)) = rest.split_once('{') {
            rich.text.push_str(before);
            let end = after.bytes().take(LONGEST_CODE).position(|byte| byte == b'}');
            rest = match (after.strip_prefix('{'), end) {
                (None, Some(end))
                    if rich.add_code(&after[..end], &mut colours, meanings).is_some() =>
                {
                    &after[end + 1..]
                }
                (unescaped, _) => {
                    rich.text.push('{');
                    unescaped.unwrap_or(after)
                }
            };
        }
        rich.text.push_str(rest);
        rich
    }

    /// Adds what a code stands for, if it is one. `colours` are those that are open.
    fn add_code(
        &mut self,
        code: &str,
        colours: &mut Vec<[u8; 4]>,
        meanings: &impl Meanings,
    ) -> Option<()> {
        let (name, setting) = code.split_once('=').unzip();
        let mark =
            match (name.unwrap_or(code).trim().to_lowercase().as_str(), setting.map(str::trim)) {
                ("color" | "colour", Some(colour)) => {
                    colours.push(named_colour(colour).ok()?);
                    Mark::Colour(colours.last().copied())
                }
                ("/color" | "/colour", None) => {
                    colours.pop();
                    Mark::Colour(colours.last().copied())
                }
                ("pause", None) => Mark::Pause(USUAL_PAUSE_SECONDS),
                ("pause", Some(seconds)) => Mark::Pause(
                    seconds
                        .parse()
                        .ok()
                        .filter(|seconds| (0.0..=LONGEST_PAUSE_SECONDS).contains(seconds))?,
                ),
                ("icon", Some(item)) => Mark::Icon(meanings.icon(item)?),
                _ if self.text.len() > LONGEST_TEXT => return None,
                _ => return meanings.value(code).map(|value| self.text.push_str(&value)),
            };
        let is_icon = matches!(mark, Mark::Icon(_));
        self.marks.push((self.text.len(), mark));
        self.text.extend(is_icon.then_some(ICON));
        Some(())
    }

    /// Its letters alone.
    pub(crate) fn without_icons(&self) -> String {
        if self.marks.is_empty() { self.text.clone() } else { self.text.replace(ICON, "") }
    }
}

/// What stands between each pair of braces in `written`, whether or not it names anything.
pub(crate) fn codes_in(written: &str) -> impl Iterator<Item = &str> {
    let opened = written.split("{{").flat_map(|part| part.split('{').skip(1));
    opened.filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// How to write `text` so that its braces are shown as they are.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('{', "{{")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    struct Everything;

    impl Meanings for Everything {
        fn value(&self, _: &str) -> Option<String> {
            Some("{x}".to_owned())
        }

        fn icon(&self, _: &str) -> Option<Picture> {
            None
        }
    }

    proptest! {
        #![proptest_config(crate::fixtures::seeded(256))]

        #[test]
        fn an_escaped_text_comes_out_as_it_was(text in "([{}=/éa]|pause|color=red){0,12}") {
            prop_assert_eq!(RichText::filled(&escaped(&text), &Everything).text, text);
        }
    }
}
