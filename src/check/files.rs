//! What a game can use a file as, and which files a name that a script puts together can be.

use super::pattern::Pattern;
use crate::load::Source;
use crate::map::GamePath;

/// What a file is wanted as.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    Map,
    Script,
    Sprite,
    Picture,
    Sound,
}

impl Use {
    /// What `file` is, if it is there and is a map, art or a sound.
    pub(super) fn of(file: &GamePath, source: &Source) -> Option<Self> {
        let file = &file.without_fragment();
        let mentions = |word: &str| {
            let bytes = source.read(file).unwrap_or_default();
            String::from_utf8_lossy(&bytes).to_lowercase().contains(word)
        };
        match file.extension().as_str() {
            _ if !source.holds(file) => None,
            "tmx" | "tmj" | "world" | "ldtk" => Some(Self::Map),
            "luau" | "lua" => Some(Self::Script),
            "json" | "js" if mentions("\"layers\"") => Some(Self::Map),
            "xml" if mentions("<map") => Some(Self::Map),
            "toml" if mentions("chip_size") => Some(Self::Map),
            "toml" if mentions("frame_size") => Some(Self::Sprite),
            "png" | "gif" | "jpg" | "jpeg" | "bmp" | "webp" | "ase" | "aseprite" => {
                Some(Self::Sprite)
            }
            "ogg" | "oga" | "wav" | "mp3" | "flac" => Some(Self::Sound),
            _ => None,
        }
    }

    /// Whether `file` is there and can be used in this way.
    pub(super) fn suits(self, file: &GamePath, source: &Source) -> bool {
        match (self, Self::of(file, source)) {
            (Self::Picture, Some(Self::Sprite)) => file.extension() != "toml",
            (_, own) => own == Some(self),
        }
    }
}

/// The files that a name in `script` most likely is, if its extension is known: those of one folder.
pub(super) fn likely_files(name: &Pattern, script: &GamePath, source: &Source) -> Vec<GamePath> {
    let (folder, name) = name.split_folder();
    if !name.end().contains('.') {
        return Vec::new();
    }
    let folder = script.resolve(&folder);
    let names = source.list(&folder).into_iter().filter(|own| name.matches(own));
    names.map(|own| folder.join(&own)).collect()
}

/// Whether a name in `script` can be that of `file`, whatever fills its gaps.
pub(super) fn can_name(name: &Pattern, script: &GamePath, file: &GamePath, how: Use) -> bool {
    let (folder, mut name) = name.split_folder();
    if how == Use::Sprite && !name.end().contains('.') {
        // A character that is kept as a file for each frame goes by the start of their names.
        name.append(&Pattern::anything());
    }
    if folder.is_empty() && name.start().is_empty() {
        return name.matches(file.as_str());
    }
    let folder = script.resolve(&folder);
    let within = if folder.as_str().is_empty() {
        Some(file.as_str())
    } else {
        file.as_str().strip_prefix(&format!("{folder}/"))
    };
    within.is_some_and(|rest| name.matches(rest))
}
