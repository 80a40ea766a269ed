//! Which folder holds a game's save slots, and the slots that it had under an earlier name.

use super::slots::slot_file;
use crate::load::{Assets, Result, Source, Text, is_made_by_new};
use crate::map::SourceLocation;
use crate::sim::save::SLOTS;
use crate::sim::{Game, Save};
use std::fs;
use std::path::{Path, PathBuf};
use twox_hash::XxHash64;

/// How much of a game's name goes into that of its folder.
const NAME_LETTERS: usize = 40;

/// The folder in `root` for the slots of `game`. One that is not there yet starts with copies
/// of the slots that the game had before it got an `id`, or that chipwalk 0.1.0 wrote.
pub(super) fn prepare(game: &Game, assets: &mut Assets, root: &Path) -> PathBuf {
    let by_path = root.join(name_by_path(game, &assets.source));
    let own = match &game.config.id {
        Some(id) => root.join(name_by_id(id)),
        None => by_path.clone(),
    };
    if !own.exists() {
        let earlier = earlier_slots(game, &assets.source, root, &by_path);
        if let Err(problem) = copy_slots(&earlier, root, &own) {
            assets.warn(problem);
        }
    }
    own
}

/// No id leads out of the folder of saves, and no two lead to one place.
fn name_by_id(id: &str) -> String {
    format!("{}-{:016x}", plain(id), XxHash64::oneshot(0, id.as_bytes()))
}

fn name_by_path(game: &Game, source: &Source) -> String {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let path = match source {
        Source::Folder(folder) => real(&folder.join(".")).join(game.entry.as_str()),
        Source::Pack(pack) if pack.has_manifest() => real(pack.file()),
        Source::Pack(folder) => folder.file().join(game.entry.as_str()),
        Source::BuiltIn(_) => PathBuf::new(),
    };
    let is_game_file =
        game.entry.as_str() == crate::load::GAME_FILE && path.ends_with(game.entry.as_str());
    let named = if is_game_file { path.parent().unwrap_or(&path) } else { &path };
    let name = named.file_name().unwrap_or_default().to_string_lossy();
    // The seed keeps a path apart from an id of the same text.
    format!("{}-{:016x}", plain(&name), XxHash64::oneshot(1, path.as_os_str().as_encoded_bytes()))
}

/// 0.1.0 went by the `id`, or else by the title.
fn name_in_0_1_0(id_or_title: &str) -> String {
    format!("{}-{:08x}", plain(id_or_title), XxHash64::oneshot(0, id_or_title.as_bytes()) as u32)
}

fn plain(name: &str) -> String {
    let letters = name.chars().take(NAME_LETTERS);
    letters.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect()
}

/// The numbers and texts of the saves in the first of the game's earlier folders that has any.
fn earlier_slots(game: &Game, source: &Source, root: &Path, by_path: &Path) -> Vec<(usize, Text)> {
    let by_title = root.join(name_in_0_1_0(&game.config.title));
    let Some(id) = &game.config.id else { return saves_in(&by_title, |_| true) };
    if is_made_by_new(id) {
        return Vec::new();
    }
    // The game may have had its id all along, and then those other folders are another game's.
    let is_of_this_game = |mut save: Save| {
        let exists = |path: &_| source.holds(path);
        save.state.follow_renames(&game.config.renamed, exists);
        save.state.maps.keys().any(exists)
    };
    let candidates = [
        saves_in(&root.join(name_in_0_1_0(id)), |_| true),
        saves_in(by_path, is_of_this_game),
        saves_in(&by_title, is_of_this_game),
    ];
    candidates.into_iter().find(|saves| !saves.is_empty()).unwrap_or_default()
}

fn saves_in(folder: &Path, is_wanted: impl Fn(Save) -> bool) -> Vec<(usize, Text)> {
    let texts =
        (0..SLOTS).filter_map(|slot| Some((slot, Text::read(&slot_file(folder, slot)).ok()?)));
    texts.filter(|(_, text)| Save::from_text(text).is_ok_and(&is_wanted)).collect()
}

/// Makes the folder `own` with all of `saves` in it, or not at all.
fn copy_slots(saves: &[(usize, Text)], root: &Path, own: &Path) -> Result<()> {
    if saves.is_empty() {
        return Ok(());
    }
    let copy = || {
        let draft = tempfile::Builder::new().prefix(".chipwalk-").tempdir_in(root)?;
        for (slot, text) in saves {
            fs::write(slot_file(draft.path(), *slot), &text.body)?;
        }
        fs::rename(draft.path(), own)
    };
    copy().map_err(|error| {
        SourceLocation::of(own)
            .problem(format!("the game's earlier saves cannot be copied here: {error}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::grid;
    use crate::player::slots::Slots;
    use crate::{Options, Player, Saves};
    use tempfile::TempDir;

    fn open_file(file: &Path, root: &Path) -> Player {
        Player::open_with(file, Options { saves: Saves::Folder(root.into()), ..Options::default() })
            .unwrap()
    }

    /// Opens the game in `folder` with these lines in its `game.toml`.
    fn open(folder: &Path, lines: &str, root: &Path) -> Player {
        fs::write(folder.join("game.toml"), format!("start = 'map.toml'\n{lines}")).unwrap();
        open_file(folder, root)
    }

    fn folder() -> TempDir {
        grid(&[".."], "", &[], crate::fixtures::usual()).0
    }

    fn save(mut game: Player) {
        let save = game.save().unwrap();
        game.slots.write(0, save.clone(), "").unwrap();
    }

    fn has_save(game: &Player) -> bool {
        game.slots.text(0).is_some()
    }

    #[test]
    fn slots_go_by_the_id_or_else_by_the_full_path() {
        let root = TempDir::new().unwrap();
        let a = folder();
        let b = folder();
        let open = |folder: &TempDir, lines| open(folder.path(), lines, root.path());
        save(open(&a, "title = 'quest'"));
        assert!(!has_save(&open(&b, "title = 'quest'")));
        assert!(has_save(&open(&a, "title = 'The Quest'")));
        assert!(has_save(&open(&a, "id = 'mine'")), "a game that gets an id keeps its saves");
        assert!(has_save(&open(&b, "id = 'mine'\ntitle = 'moved'")));
        assert!(!has_save(&open(&b, "id = 'Mine'")));

        let bare = |folder: &TempDir| open_file(&folder.path().join("map.toml"), root.path());
        save(bare(&a));
        assert_eq!([&a, &b].map(|folder| has_save(&bare(folder))), [true, false]);
    }

    #[test]
    fn the_slots_of_0_1_0_are_copied_once_and_never_moved() {
        let root = TempDir::new().unwrap();
        let a = folder();
        let old = root.path().join("quest-65fa3492/slot-1.json");
        let text = include_str!("../../tests/saves/river/version-1.json");
        fs::create_dir(old.parent().unwrap()).unwrap();
        fs::write(&old, text).unwrap();
        let open = |lines: &str| open(a.path(), lines, root.path());

        assert!(!has_save(&open("title = 'quest'\nid = 'other maps'")));
        let alike = "title = 'quest'\n[renamed]\n'river.tmx' = 'map.toml'";
        assert!(has_save(&open(&format!("id = 'named since'\n{alike}"))));
        assert!(!has_save(&open(&format!("id = '{}'\n{alike}", crate::load::new_id("quest")))));
        assert!(has_save(&open("id = 'quest'")));
        let game = open("title = 'quest'");
        assert_eq!(game.slots.text(0).unwrap().unwrap().body, text);

        save(game);
        assert_ne!(open("title = 'quest'").slots.text(0).unwrap().unwrap().body, text);
        assert_eq!(fs::read_to_string(old).unwrap(), text);
    }

    #[test]
    fn no_id_leads_a_save_out_of_its_folder() {
        let root = TempDir::new().unwrap();
        let save = crate::fixtures::starter(crate::fixtures::usual()).save().unwrap();
        let long = "long".repeat(500);
        let ids =
            ["../../up", "/etc", "C:\\x", "..", ".", "CON", "a\0b", "王冠", "a/b", "a-b", &long];
        for id in ids {
            Slots::Folder(root.path().join(name_by_id(id)), Default::default())
                .write(0, save.clone(), "")
                .unwrap();
        }
        let folders: Vec<_> =
            root.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(folders.len(), ids.len());
        assert!(folders.iter().all(|folder| folder.join("slot-1.json").is_file()));
    }
}
