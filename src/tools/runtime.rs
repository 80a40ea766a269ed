//! The programs that play a packed game, for this system or for another.

use anyhow::{Context, Result, ensure};
use std::ops::Range;
use std::path::Path;

/// What every player has among its bytes. One with another stamp may not play what this chipwalk has checked.
pub const STAMP: &str =
    concat!("chipwalk player ", env!("CARGO_PKG_VERSION"), "+", env!("SOURCE_HASH"));

/// Where a Windows program says that its header is, and how that begins.
const HEADER_POINTER: usize = 0x3c;
const HEADER_START: &[u8] = b"PE\0\0";
/// From the start of the header of a 64-bit program: whether it has a console, and where its signature is.
const SUBSYSTEM: usize = 92;
const SIGNATURE: Range<usize> = 168..176;
const NO_CONSOLE: u8 = 2;

/// Fails unless `file` is a player that was built from the same source as this chipwalk. `remedy` says how to get one.
///
/// # Errors
///
/// If it is not, or cannot be read.
pub fn expect_player(file: &Path, remedy: &str) -> Result<()> {
    let name = file.display();
    ensure!(file.is_file(), "{name}: no such file; {remedy}");
    let bytes = std::fs::read(file).with_context(|| name.to_string())?;
    ensure!(
        memchr::memmem::find(&bytes, STAMP.as_bytes()).is_some(),
        "{name}: is not the {STAMP} that goes with this program; {remedy}"
    );
    Ok(())
}

/// Whether Windows would take a file of this name for a program.
pub fn is_named_for_windows(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

/// Where its header is, if it is a Windows program.
pub(super) fn windows_header(program: &[u8]) -> Option<usize> {
    let start = number_at(program, HEADER_POINTER).filter(|_| program.starts_with(b"MZ"))?;
    program.get(start..)?.get(..SIGNATURE.end)?.starts_with(HEADER_START).then_some(start)
}

/// Has a Windows program open no console, and takes off any signature, which a pack after it would spoil.
pub(super) fn make_windows_game(program: &mut Vec<u8>, header: usize) {
    program[header + SUBSYSTEM] = NO_CONSOLE;
    let signature = number_at(program, header + SIGNATURE.start).filter(|&start| start > 0);
    program[header..][SIGNATURE].fill(0);
    program.truncate(signature.unwrap_or(usize::MAX));
}

fn number_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}
