//! The part of the built-in font that is too large for the web player. `build.rs` shares this file.

/// Whether it is one of the Chinese ideographs or Korean syllables, which are all 16 pixels wide.
pub(crate) fn is_ideograph(letter: char) -> bool {
    matches!(letter, '\u{3400}'..='\u{4dbf}' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}
