//! A game's settings, from its `game.toml` or made up for a bare map.

use super::game_file::{File, ItemEntry, OneOrMore, TitleEntry, TitleSetting};
use super::skin::Skin;
use super::vocabulary::{speed, target};
use super::words::Translated;
use super::{Assets, Boundary, FileRole, Result, StatedNames, Words};
use crate::map::{GamePath, Picture, PixelSize, WarpTarget};
use crate::text::{Face, Font};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use toml::Spanned;

/// How the hero moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    /// From cell to cell.
    #[default]
    Grid,
    /// From cell to cell, and diagonally too.
    Grid8,
    /// Any distance, and diagonally.
    Free,
}

impl std::fmt::Display for Movement {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

impl std::str::FromStr for Movement {
    type Err = String;
    fn from_str(word: &str) -> std::result::Result<Self, String> {
        super::keyword(word)
    }
}

/// The keys that a game can bind a script to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extra {
    Extra1,
    Extra2,
    Extra3,
    Extra4,
}

/// What a user says of a game for one run, in place of what its `game.toml` does.
#[derive(Clone, Default)]
pub(crate) struct Overrides {
    pub names: StatedNames,
    pub at: Option<String>,
}

/// What a game says of one of its items.
#[derive(Clone)]
pub(crate) struct Item {
    pub name: String,
    pub description: String,
    pub icon: Option<Picture>,
    /// What using it runs.
    pub script: Option<GamePath>,
}

/// What a game opens with.
#[derive(Clone)]
pub(crate) struct TitleScreen {
    pub picture: Option<Picture>,
    pub music: Option<GamePath>,
    pub shows_title: bool,
}

/// An entry that a game adds to the menu.
#[derive(Clone)]
pub(crate) struct MenuScript {
    pub label: String,
    pub script: GamePath,
}

impl GameConfig {
    /// The scripts of its keys, its items and its menu.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = &GamePath> {
        let of_items = self.items.values().flat_map(|item| &item.script);
        self.keys.values().chain(of_items).chain(self.menu.iter().map(|entry| &entry.script))
    }
}

/// What holds for the whole of a game.
#[derive(Clone)]
pub(crate) struct GameConfig {
    pub title: String,
    /// What tells its saves from those of other games.
    pub id: Option<String>,
    /// The new name of each file that saves may know by an old one.
    pub renamed: BTreeMap<GamePath, GamePath>,
    /// Whether it is a map or a world with no `game.toml`.
    pub is_bare: bool,
    pub start: GamePath,
    pub at: Option<WarpTarget>,
    /// The world that joins its maps, where it names one.
    pub world: Option<GamePath>,
    pub movement: Movement,
    pub zoom: Option<f64>,
    /// The size of the screen, whatever the window.
    pub view: Option<PixelSize>,
    pub icon: Option<Picture>,
    pub skin: Option<Arc<Skin>>,
    pub hero: Option<GamePath>,
    /// In cells a second.
    pub walk_speed: f64,
    pub run_speed: f64,
    pub can_jump: bool,
    pub keys: BTreeMap<Extra, GamePath>,
    pub items: BTreeMap<String, Item>,
    pub menu: Vec<MenuScript>,
    pub title_screen: Option<TitleScreen>,
    pub autosaves: bool,
    /// Whether the menu has Save.
    pub saves_anywhere: bool,
    /// Whether a pack of it keeps the maker's keys and live reload.
    pub debug: bool,
    /// Files and folders that are the game's, though nothing names them outright or they lie outside it.
    pub include: Vec<GamePath>,
    /// The script calls that a program which embeds the game adds, for `check` to know.
    pub host_calls: Vec<String>,
    pub boundary: Boundary,
    pub font: Font,
    pub words: Words,
}

/// How many hexadecimal digits end an id that `new` makes.
const ID_DIGITS: usize = 16;

/// An `id` that no other game has, for one called `name`.
pub(crate) fn new_id(name: &str) -> String {
    // The standard library keys this hash with the system's own random numbers.
    let random = RandomState::new().hash_one(name);
    format!("{name}-{random:0ID_DIGITS$x}")
}

/// Whether `id` has the form that [`new_id`] gives. Such a game has had it from the start.
pub(crate) fn is_made_by_new(id: &str) -> bool {
    let (_, digits) = id.rsplit_once('-').unwrap_or_default();
    digits.len() == ID_DIGITS && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

impl Assets {
    /// The game that starts from `entry`: a `game.toml`, a world or a map.
    pub(crate) fn config(&mut self, entry: &GamePath) -> Result<GameConfig> {
        let text = (entry.extension() == "toml").then(|| self.text(entry)).transpose()?;
        // A plain grid is TOML too.
        let is_game = |text: &super::Text| {
            !text
                .toml::<toml::Table>()
                .is_ok_and(|keys| keys.contains_key("cells") || keys.contains_key("chips"))
        };
        let text = text.filter(is_game);
        let file: File = text.as_ref().map_or(Ok(File::default()), super::Text::toml)?;
        let whole = self.location(entry);
        let location = |span: std::ops::Range<usize>| {
            text.as_ref().map_or(whole.clone(), |text| text.location_at(span.start))
        };

        let Overrides { names, at } = self.overrides.clone();
        self.stated =
            StatedNames { walls: names.walls.or(file.walls), above: names.above.or(file.above) };
        self.moved.may_climb = text.is_none();
        let mut start = match (&text, &file.start) {
            (None, _) => entry.clone(),
            (Some(_), Some(start)) => self.in_any_case(entry.resolve(start)),
            (Some(_), None) => {
                return Err(whole.problem("the game needs a first map, as in start = \"town.tmx\""));
            }
        };
        let world = start.is_world().then(|| start.clone());
        self.named_world.clone_from(&world);
        // In an LDtk project, the place to start at may be a whole level.
        let mut at = at.or(file.at).filter(|at| !at.trim().is_empty());
        if start.extension() == "ldtk"
            && let Some(name) = at.take_if(|name| self.expect(&start.with_level(name)).is_ok())
        {
            start = start.with_level(&name);
        }
        let start = self.entry_map(&start)?;
        let pace = |stated: &Option<Spanned<f64>>, usual: f64| match stated {
            Some(cells) => {
                speed(*cells.get_ref()).map_err(|why| location(cells.span()).problem(why))
            }
            None => Ok(usual),
        };
        let walk = pace(&file.hero.walk_speed, 4.0)?;
        if let Some(zoom) =
            file.zoom.as_ref().filter(|zoom| !(0.01..=64.0).contains(zoom.get_ref()))
        {
            return Err(location(zoom.span()).problem("zoom should be from 0.01 to 64"));
        }
        if let Some(size) =
            file.font_size.as_ref().filter(|size| !(6..=32).contains(size.get_ref()))
        {
            return Err(location(size.span()).problem("font_size should be from 6 to 32"));
        }
        let is_usable =
            |view: &Spanned<[u32; 2]>| view.get_ref().iter().all(|side| (16..=8192).contains(side));
        if let Some(view) = file.view.as_ref().filter(|view| !is_usable(view)) {
            return Err(
                location(view.span()).problem("each side of view should be from 16 to 8192")
            );
        }
        let font_size = file.font_size.map_or(16, Spanned::into_inner);
        let fonts = match file.font {
            None => Vec::new(),
            Some(OneOrMore::One(font)) => vec![font],
            Some(OneOrMore::More(fonts)) => fonts,
        };
        let faces = fonts.iter().filter_map(|font| {
            let face = self.face(&entry.resolve(font), font_size);
            self.or_report(face)
        });
        self.map_font = Font::new(faces.collect(), font_size);
        let original = file.language.map_or_else(|| "en".to_owned(), |code| code.to_lowercase());
        let mut words = Words { original, replaced: file.words, ..Words::default() };
        for (language, table) in file.translations {
            let path = self.in_any_case(entry.resolve(&table));
            let table = self.text(&path).and_then(|text| translation(&text));
            let table = self.read_as(FileRole::Data, &path, table);
            words.translations.extend(self.or_report(table).map(|table| (language, table)));
        }
        if text.is_none() {
            words.translations.entry("ja".to_owned()).or_default();
        }
        let title = file.title.unwrap_or_else(|| {
            if text.is_some() { self.folder_name() } else { entry.stem().to_owned() }
        });
        let include: Vec<GamePath> = file.include.iter().map(|path| entry.resolve(path)).collect();
        let items =
            file.items.into_iter().map(|(id, written)| (id.clone(), self.item(id, written, entry)));
        let items = items.collect();
        let menu = file.menu.into_iter().map(|written| MenuScript {
            label: written.label,
            script: self.in_any_case(entry.resolve(&written.script)),
        });
        let menu = menu.collect();
        Ok(GameConfig {
            items,
            menu,
            title_screen: text.as_ref().and_then(|_| self.title_screen(file.title_screen, entry)),
            autosaves: text.is_some() && file.autosave.unwrap_or(true),
            saves_anywhere: file.save_anywhere.unwrap_or(true),
            debug: file.debug,
            can_jump: file.jump.unwrap_or(true),
            id: file.id.filter(|id| !id.is_empty()),
            renamed: file
                .renamed
                .iter()
                .map(|(old, new)| (entry.resolve(old), entry.resolve(new)))
                .collect(),
            title,
            is_bare: text.is_none(),
            start,
            at: at.as_deref().map(target),
            world,
            movement: file.movement.0,
            zoom: file.zoom.filter(|_| file.view.is_none()).map(Spanned::into_inner),
            view: file.view.map(|view| view.into_inner().map(|side| side as i32).into()),
            icon: self.named_picture(file.icon, entry),
            skin: self.skin(file.ui.skin, entry),
            hero: file.hero.sprite.map(|sprite| self.in_any_case(entry.resolve(&sprite))),
            host_calls: file.host_calls.clone(),
            walk_speed: walk,
            run_speed: pace(&file.hero.run_speed, (walk * 2.0).min(120.0))?,
            keys: file
                .keys
                .iter()
                .map(|(&key, script)| (key, self.in_any_case(entry.resolve(script))))
                .collect(),
            boundary: Boundary::new(&self.source, &include, text.is_none()),
            include,
            font: self.map_font.clone(),
            words,
        })
    }

    fn title_screen(
        &mut self,
        setting: Option<TitleSetting>,
        entry: &GamePath,
    ) -> Option<TitleScreen> {
        let written = match setting {
            Some(TitleSetting::Switch(false)) => return None,
            Some(TitleSetting::Switch(true)) | None => TitleEntry::default(),
            Some(TitleSetting::Table(written)) => written,
        };
        Some(TitleScreen {
            picture: self.named_picture(written.picture, entry),
            music: self.named_file(written.music, entry),
            shows_title: written.show_title.unwrap_or(true),
        })
    }

    fn skin(&mut self, name: Option<String>, entry: &GamePath) -> Option<Arc<Skin>> {
        let skin = Skin::new(&self.named_picture(name, entry)?);
        let too_small = || self.location(entry).problem("a skin has to be 3 by 3 pixels at least");
        self.or_report(skin.map(Arc::new).ok_or_else(too_small))
    }

    fn item(&mut self, id: String, written: ItemEntry, entry: &GamePath) -> Item {
        Item {
            name: written.name.unwrap_or(id),
            description: written.description,
            icon: self.named_picture(written.icon, entry),
            script: self.named_file(written.script, entry),
        }
    }

    /// The picture that `entry` names, if it names one. One that cannot be read is reported.
    fn named_picture(&mut self, name: Option<String>, entry: &GamePath) -> Option<Picture> {
        let path = self.named_file(name, entry)?;
        let picture =
            self.picture(&path, None).map_err(|problem| problem.needed_at(&self.location(entry)));
        self.or_report(picture)
    }

    fn named_file(&mut self, name: Option<String>, entry: &GamePath) -> Option<GamePath> {
        let name = name.filter(|name| !name.trim().is_empty())?;
        Some(self.in_any_case(entry.resolve(&name)))
    }

    fn face(&mut self, path: &GamePath, size: u8) -> Result<Face> {
        let path = &self.in_any_case(path.clone());
        let face = Face::new(self.bytes(path)?.into_owned(), size);
        let face =
            face.ok_or_else(|| self.location(path).problem("is not a TrueType or OpenType font"));
        self.read_as(FileRole::Named, path, face)
    }

    /// What to call a game that has no title.
    fn folder_name(&self) -> String {
        let home = match &self.source {
            super::Source::Folder(root) => root.join(".").canonicalize().ok(),
            super::Source::Pack(pack) => Some(pack.file().with_extension("")),
            super::Source::BuiltIn(_) => None,
        };
        home.and_then(|home| Some(home.file_name()?.to_string_lossy().into_owned()))
            .unwrap_or_else(|| "game".to_owned())
    }
}

fn translation(file: &super::Text) -> Result<HashMap<String, Translated>> {
    let entries: HashMap<String, Spanned<String>> = file.exact_toml()?;
    let entry = |text: Spanned<String>| Translated {
        location: file.location_at(text.span().start),
        text: text.into_inner(),
    };
    Ok(entries.into_iter().map(|(key, text)| (key, entry(text))).collect())
}
