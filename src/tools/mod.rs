//! What a maker does to a game besides playing it: `new`, `check`, `pack` and `render`.

mod new;
mod own_files;
mod packer;
mod picture;
mod runtime;
mod site;

pub use self::new::new_game;
pub use self::own_files::OwnFiles;
pub use self::packer::{OutsideFile, Packer, has_pack_mark, is_pack};
pub use self::picture::{MapPicture, PictureView};
pub use self::runtime::{STAMP, expect_player, is_named_for_windows};
pub use self::site::{WEB_MODULE, write_site};

use crate::check::Goal;
use crate::load::{Problem, Severity, Source};
use std::path::Path;

/// Every problem in the game at `path`, by file and line.
///
/// # Errors
///
/// If there is no game there.
pub fn check(path: &Path) -> anyhow::Result<Vec<(Severity, Problem)>> {
    let (source, entry) = Source::open(path)?;
    source.read(&entry)?;
    Ok(crate::check::check(source, &entry, Goal::Check).problems)
}
