//! The built-in font, GNU Unifont, as `build.rs` has written it.

use super::is_ideograph;
use std::sync::OnceLock;

/// Sixteen rows of two bytes, each with its leftmost pixel in the highest bit.
pub type Bitmap = [u8; 32];

/// A record is a letter's code in two bytes, its width, and its bitmap. They are in the order of their codes.
const RECORD: usize = 3 + size_of::<Bitmap>();
static RECORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.bin"));
const IDEOGRAPH_WIDTH: usize = 16;

static IDEOGRAPHS: OnceLock<fn(char) -> Bitmap> = OnceLock::new();

/// Says what draws Chinese ideographs and Korean syllables in a build for the web, whose font has none.
pub fn supply_ideographs(draw: fn(char) -> Bitmap) {
    IDEOGRAPHS.get_or_init(|| draw);
}

fn record_of(letter: char) -> Option<&'static [u8; RECORD]> {
    let code = u16::try_from(letter).ok()?;
    let (records, _) = RECORDS.as_chunks::<RECORD>();
    let found =
        records.binary_search_by_key(&code, |record| u16::from_be_bytes([record[0], record[1]]));
    Some(&records[found.ok()?])
}

pub(super) fn width_of(letter: char) -> Option<usize> {
    if is_ideograph(letter) { Some(IDEOGRAPH_WIDTH) } else { Some(record_of(letter)?[2].into()) }
}

pub(crate) fn bitmap_of(letter: char) -> Option<Bitmap> {
    match record_of(letter) {
        Some(record) => record.last_chunk().copied(),
        None => IDEOGRAPHS.get().filter(|_| is_ideograph(letter)).map(|draw| draw(letter)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_that_the_web_player_lacks_is_as_wide_as_it_takes_it_to_be() {
        let mut ideographs = ('\0'..='\u{ffff}').filter(|&letter| is_ideograph(letter));
        assert!(
            ideographs.all(|letter| usize::from(record_of(letter).unwrap()[2]) == IDEOGRAPH_WIDTH)
        );
    }
}
