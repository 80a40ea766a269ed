//! A game and the web player in one folder, which any static host can serve.

use super::Packer;
use crate::load::{Text, write_whole};
use crate::text::built_in::bitmap_of;
use crate::text::is_ideograph;
use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// The file of the web player that has its [stamp](super::STAMP).
pub const WEB_MODULE: &str = "chipwalk_bg.wasm";
const PAGE: &str = "index.html";
const CONTENTS: &str = "contents.json";
const GAME: &str = "game.chipwalk";
/// What the web player plays when it is served as it is.
const DEMO: &str = "demo.chipwalk";

/// What the page is to load. The twin of `Contents` in `web/main.js`.
#[derive(Serialize, Deserialize)]
struct Contents {
    game: String,
    bytes: u64,
    opens_files: bool,
    /// The bitmaps, in Base64, of the letters that the game has and the web player does not.
    #[serde(default)]
    ideographs: BTreeMap<char, String>,
}

impl Contents {
    fn of(folder: &Path) -> Result<Self> {
        Ok(serde_json::from_str(&Text::read(&folder.join(CONTENTS))?.body)?)
    }
}

/// Writes the game of `packer` and a copy of the web player, which is in the folder `player`, into `folder`.
///
/// # Errors
///
/// If the game has an error, a file cannot be read or written, or one would be replaced that this did not write.
pub fn write_site(packer: &Packer, player: &Path, folder: &Path) -> Result<()> {
    let mut files = fs::read_dir(player)?
        .map(|entry| Ok(PathBuf::from(entry?.file_name())))
        .collect::<Result<Vec<_>>>()?;
    files.retain(|file| {
        *file != Path::new(DEMO)
            && *file != Path::new(GAME)
            && *file != Path::new(CONTENTS)
            && player.join(file).is_file()
    });

    let is_earlier_site = Contents::of(folder).is_ok_and(|contents| contents.game == GAME);
    for file in
        files.iter().map(|file| folder.join(file)).chain([folder.join(GAME), folder.join(CONTENTS)])
    {
        ensure!(
            is_earlier_site || !file.exists(),
            "{}: exists, and `pack --web` did not write it; choose another folder",
            file.display()
        );
    }
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    packer.write(&folder.join(GAME), None)?;

    let write = |file: &Path, bytes: &[u8]| {
        write_whole(&folder.join(file), |out| Ok(out.write_all(bytes)?))
    };
    let bytes =
        fs::metadata(folder.join(GAME))?.len() + fs::metadata(player.join(WEB_MODULE))?.len();
    let lacking = packer.letters()?.into_iter().filter(|&letter| is_ideograph(letter));
    let ideographs = lacking
        .filter_map(|letter| Some((letter, BASE64_STANDARD.encode(bitmap_of(letter)?))))
        .collect();
    let contents = Contents { game: GAME.to_owned(), bytes, opens_files: false, ideographs };
    write(CONTENTS.as_ref(), &serde_json::to_vec(&contents)?)?;
    for file in &files {
        let mut bytes = fs::read(player.join(file))?;
        if file == Path::new(PAGE) {
            let title = format!("<title>{}</title>", quick_xml::escape::escape(packer.title()?));
            bytes =
                String::from_utf8(bytes)?.replace("<title>chipwalk</title>", &title).into_bytes();
        }
        write(file, &bytes)?;
    }
    Ok(())
}
