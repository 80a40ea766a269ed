//! The first frame of an Aseprite file, with its visible layers merged, as LDtk shows a tileset.

use super::{Result, limits};
use crate::map::SourceLocation;
use crate::panics::catch_quietly;
use ah_asefile::AsepriteFile;
use image::RgbaImage;

// Where things are in the file, in bytes, as Aseprite's `ase-file-specs.md` has them.
const MAGIC_AT: usize = 4;
const MAGIC: u32 = 0xa5e0;
const FRAME_COUNT_AT: usize = 6;
const SIZE_AT: usize = 8;
const FIRST_FRAME_AT: usize = 128;
const FIRST_CHUNK_AT: usize = FIRST_FRAME_AT + 16;
// These count from the start of a chunk.
const KIND_AT: usize = 4;
const CEL: u32 = 0x2005;
const CEL_SIZE_AT: usize = 22;

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?).into())
}

fn long_word(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The size of the picture, if `bytes` are an Aseprite file.
pub(super) fn size(bytes: &[u8]) -> Option<(u32, u32)> {
    word(bytes, MAGIC_AT).filter(|&magic| magic == MAGIC)?;
    word(bytes, SIZE_AT).zip(word(bytes, SIZE_AT + 2))
}

pub(super) fn decode(bytes: &[u8], location: &SourceLocation) -> Result<RgbaImage> {
    let broken = |why: &dyn std::fmt::Display| {
        location.problem(format!("cannot be read as an Aseprite file: {why}"))
    };
    let length =
        long_word(bytes, FIRST_FRAME_AT).and_then(|frame| bytes.get(..FIRST_FRAME_AT + frame));
    let mut first_frame = length.ok_or_else(|| broken(&"it is cut off"))?.to_vec();
    // The library unpacks every frame, and sets memory aside for whatever size a part of one claims.
    first_frame[FRAME_COUNT_AT..][..2].copy_from_slice(&1_u16.to_le_bytes());
    limits::IMAGE_PIXELS.check(cel_pixels(&first_frame), location)?;
    let read =
        catch_quietly(|| AsepriteFile::read(&first_frame[..]).map(|file| file.frame(0).image()));
    read.ok_or_else(|| broken(&"it is damaged"))?.map_err(|error| broken(&error))
}

/// How many pixels the layers of the first frame have in all.
fn cel_pixels(bytes: &[u8]) -> u64 {
    let starts = std::iter::successors(Some(FIRST_CHUNK_AT), |&at| {
        Some(at + long_word(bytes, at).filter(|&length| length > 0)?)
    });
    let cels = starts.filter(|at| word(bytes, at + KIND_AT) == Some(CEL));
    let sizes =
        cels.filter_map(|at| word(bytes, at + CEL_SIZE_AT).zip(word(bytes, at + CEL_SIZE_AT + 2)));
    sizes.map(|(width, height)| u64::from(width) * u64::from(height)).sum()
}
