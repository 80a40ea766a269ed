//! Finds a file that is not quite where a map says: in another letter case, or in a folder nearby.

use super::{Assets, Source};
use crate::map::GamePath;
use rustc_hash::FxHashMap;

/// How many folders above a bare map its files may have moved to.
const FOLDERS_UP: usize = 2;
/// A folder with more than this in it and below it is not one game's, and is not searched.
const MOST_ENTRIES: usize = 20_000;
/// No more paths than this are searched for in one game.
const MOST_SOUGHT: usize = 10_000;

/// What is known of the files that were not where they were said to be.
#[derive(Default)]
pub(super) struct MovedFiles {
    /// Whether the search may leave the game's folder, as it may for a map with no `game.toml`.
    pub may_climb: bool,
    found: FxHashMap<GamePath, Option<GamePath>>,
    /// For the game's folder and each above it, the files in and below it by their name in lower case.
    indexes: Vec<FxHashMap<String, Vec<GamePath>>>,
}

impl Assets {
    /// `path`, or else the same in another letter case, with a warning.
    pub(crate) fn in_any_case(&mut self, path: GamePath) -> GamePath {
        let (file, fragment) = path.split_any_fragment();
        let found = self.seek(&file, false);
        if found == file { path } else { GamePath::new(&format!("{found}{fragment}")) }
    }

    /// The same, or else the only file of its name nearby.
    pub(super) fn wherever_it_is(&mut self, path: &GamePath) -> GamePath {
        self.seek(path, true)
    }

    fn seek(&mut self, path: &GamePath, may_have_moved: bool) -> GamePath {
        if let Some(known) = self.moved.found.get(path) {
            return known.clone().unwrap_or_else(|| path.clone());
        }
        if self.holds(path) || self.moved.found.len() >= MOST_SOUGHT {
            return path.clone();
        }
        let alike = self.source.in_other_case(path).filter(|real| self.source.holds(real));
        let candidates = match alike {
            Some(real) => vec![real],
            None if may_have_moved => self.moved.namesakes(path, &self.source),
            None => Vec::new(),
        };
        let location = self.location(path);
        match &candidates[..] {
            [] => {}
            [only] => {
                // If it does turn up, a live reload takes it.
                self.touched.insert(path.clone());
                self.warn(location.problem(format!("no such file; {only} is used in its place")));
            }
            [first, second, ..] => self.warn(
                location
                    .problem(format!("no such file, and both {first} and {second} have its name")),
            ),
        }
        let found = <[GamePath; 1]>::try_from(candidates).ok().map(|[only]| only);
        self.moved.found.insert(path.clone(), found.clone());
        found.unwrap_or_else(|| path.clone())
    }
}

impl MovedFiles {
    /// The files with the name of `path`, in the nearest folder that has any in or below it.
    fn namesakes(&mut self, path: &GamePath, source: &Source) -> Vec<GamePath> {
        let name = path.name().to_lowercase();
        for up in 0..=if self.may_climb { FOLDERS_UP } else { 0 } {
            if up == self.indexes.len() {
                let folder = GamePath::new(&"../".repeat(up));
                if up > 0 && is_shared(&folder, source) {
                    break;
                }
                self.indexes.push(index(&folder, source));
            }
            if let Some(files) = self.indexes[up].get(&name) {
                return files.clone();
            }
        }
        Vec::new()
    }
}

/// Whether `folder` holds far more than one game: it is the home or the temporary folder, or above one.
fn is_shared(folder: &GamePath, source: &Source) -> bool {
    let Some(real) = source.on_disk(folder).and_then(|path| path.canonicalize().ok()) else {
        return false;
    };
    let shared = [std::env::home_dir(), Some(std::env::temp_dir())].into_iter().flatten();
    shared.filter_map(|path| path.canonicalize().ok()).any(|path| path.starts_with(&real))
}

fn index(folder: &GamePath, source: &Source) -> FxHashMap<String, Vec<GamePath>> {
    let mut index = FxHashMap::<_, Vec<_>>::default();
    for (count, (path, is_file)) in source.entries_under(folder).enumerate() {
        if count == MOST_ENTRIES {
            return FxHashMap::default();
        }
        if is_file {
            index.entry(path.name().to_lowercase()).or_default().push(path);
        }
    }
    index
}
