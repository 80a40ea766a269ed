//! One game's files, read on demand and remembered.

use super::cache::Art;
use super::cache::{ArtSource, Cache, ColourKey};
use super::ldtk::Project;
use super::{Overrides, Problem, Result, Severity, Source, StatedNames, Text, image, limits};
use crate::map::{Animation, GamePath, Picture, SourceLocation};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use twox_hash::XxHash64;

/// What a file has turned out to be, which decides whether a pack takes it from outside the game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileRole {
    /// A map, tileset, template, art, font, sound or script.
    Named,
    /// A Tiled project, or a JSON file of object types.
    Classes,
    /// A list of cells or a translation, as which almost any file could be read.
    Data,
}

/// Reads from a source, keeping what is decoded and what was found wrong on the way.
pub(crate) struct Assets {
    pub source: Source,
    /// What the user has said in place of `game.toml`.
    pub overrides: Overrides,
    /// What marks walls and roofs, by those or by the game.
    pub stated: StatedNames,
    /// The world that the game starts in, if it names one.
    pub(super) named_world: Option<GamePath>,
    /// Every file asked for, in order, whether or not it could be read.
    pub touched: IndexSet<GamePath>,
    /// How many of those could not.
    missing: usize,
    /// Those that were read without fault.
    pub roles: BTreeMap<GamePath, FileRole>,
    /// Those that are known to be there.
    present: FxHashSet<GamePath>,
    cache: Arc<Mutex<Cache>>,
    /// How far the reading of a map has come.
    pub progress: Arc<Progress>,
    /// In the pictures that have been made for the map that is being read.
    pub(super) drawn_pixels: u64,

    pub(super) moved: super::moved::MovedFiles,
    /// The game's font, in which the text objects of maps are written.
    pub(super) map_font: crate::text::Font,

    news: Vec<(Severity, Problem)>,
    reported: FxHashSet<Problem>,
}

/// A fraction that one thread sets and another reads.
#[derive(Default)]
pub(crate) struct Progress(AtomicU32);

impl Progress {
    pub(crate) fn set(&self, fraction: f32) {
        self.0.store(fraction.to_bits(), Ordering::Relaxed);
    }

    pub(crate) fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }
}

/// A game that goes wrong in ever new ways stops being reported after this many.
const MOST_REPORTS: usize = 10_000;
/// A script can name any number of files that are not there. This many are watched for.
const MOST_MISSING: usize = 1000;

impl Assets {
    pub(crate) fn new(source: Source) -> Self {
        Self {
            source,
            overrides: Overrides::default(),
            stated: StatedNames::default(),
            named_world: None,
            touched: IndexSet::new(),
            missing: 0,
            roles: BTreeMap::new(),
            present: FxHashSet::default(),
            cache: Arc::default(),
            progress: Arc::default(),
            drawn_pixels: 0,

            moved: Default::default(),
            map_font: Default::default(),

            news: Vec::new(),
            reported: FxHashSet::default(),
        }
    }

    /// The same files, with nothing known of them. Art whose file has not changed is still not decoded again.
    pub(crate) fn afresh(&self) -> Self {
        let cache = Arc::new(Mutex::new(self.cache().successor()));
        Self { overrides: self.overrides.clone(), cache, ..Self::new(self.source.clone()) }
    }

    /// The same files for another thread. What either decodes, both have.
    pub(crate) fn fork(&self) -> Self {
        let mut fork = Self {
            overrides: self.overrides.clone(),
            stated: self.stated.clone(),
            named_world: self.named_world.clone(),
            cache: self.cache.clone(),
            map_font: self.map_font.clone(),
            ..Self::new(self.source.clone())
        };
        fork.moved.may_climb = self.moved.may_climb;
        fork
    }

    /// Takes note of the files that a fork has asked for, and gives what it found wrong.
    pub(crate) fn join(&mut self, fork: Self) -> Vec<(Severity, Problem)> {
        self.touched.extend(fork.touched);
        self.roles.extend(fork.roles);
        self.present.extend(fork.present);
        fork.news
    }

    pub(super) fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether there is a file at `path`. One that has been found is not looked for again.
    pub(crate) fn holds(&mut self, path: &GamePath) -> bool {
        self.present.contains(path) || self.source.holds(path) && self.present.insert(path.clone())
    }

    /// The bytecode of a script, which `compile` makes of its text the first time.
    pub(crate) fn bytecode(
        &mut self,
        path: &GamePath,
        compile: impl FnOnce(&Text) -> Result<Vec<u8>>,
    ) -> Result<Arc<[u8]>> {
        if let Some(known) = self.cache().bytecode.get(path) {
            return Ok(known.clone());
        }
        let code: Arc<[u8]> = compile(&self.text(path)?)?.into();
        self.roles.insert(path.clone(), FileRole::Named);
        self.cache().bytecode.insert(path.clone(), code.clone());
        Ok(code)
    }

    pub(crate) fn location(&self, path: &GamePath) -> SourceLocation {
        self.source.location(path)
    }

    pub(crate) fn bytes(&mut self, path: &GamePath) -> Result<Cow<'static, [u8]>> {
        let bytes = self.source.read(path);
        if (bytes.is_ok() || self.missing < MOST_MISSING) && self.touched.insert(path.clone()) {
            self.missing += usize::from(bytes.is_err());
        }
        bytes
    }

    /// Gives `read` back, and if it is no error takes note of what the file at `path` is.
    pub(super) fn read_as<T>(
        &mut self,
        role: FileRole,
        path: &GamePath,
        read: Result<T>,
    ) -> Result<T> {
        if read.is_ok() {
            self.roles.insert(path.clone(), role);
        }
        read
    }

    /// Fails if there is no such file or level, without reading one that there is.
    pub(crate) fn expect(&mut self, path: &GamePath) -> Result<()> {
        if let Some((file, name)) = path.split_level() {
            return Project::of(&file, self)?.path_of(name).map(drop);
        }
        if self.holds(path) { Ok(()) } else { self.bytes(path).map(drop) }
    }

    pub(crate) fn text(&mut self, path: &GamePath) -> Result<Text> {
        Text::new(self.location(path), self.bytes(path)?.into_owned())
    }

    pub(crate) fn picture(&mut self, path: &GamePath, key: ColourKey) -> Result<Picture> {
        let art = self.art(ArtSource::Image(path.clone(), key), &self.location(path))?;
        Ok(art.at(0).clone())
    }

    /// An image that a map or a tileset holds. It is decoded once, however often that file is read.
    pub(super) fn embedded_picture(
        &mut self,
        bytes: Vec<u8>,
        key: ColourKey,
        location: &SourceLocation,
    ) -> Result<Picture> {
        Ok(self.art(ArtSource::Embedded(bytes, key), location)?.at(0).clone())
    }

    /// A picture, which moves if it is a GIF.
    pub(crate) fn animation(&mut self, path: &GamePath) -> Result<Animation> {
        if path.extension() == "gif" {
            self.gif(path)
        } else {
            self.picture(path, None).map(Animation::still)
        }
    }

    pub(super) fn gif(&mut self, path: &GamePath) -> Result<Animation> {
        self.art(ArtSource::Gif(path.clone()), &self.location(path))
    }

    fn art(&mut self, source: ArtSource, location: &SourceLocation) -> Result<Animation> {
        if let Some(known) = self.cache().art(&source) {
            return Ok(known);
        }
        let bytes = match &source {
            ArtSource::Image(path, _) | ArtSource::Gif(path) => self.bytes(path)?,
            ArtSource::Embedded(bytes, _) => Cow::Borrowed(&bytes[..]),
        };
        let checksum = XxHash64::oneshot(0, &bytes);
        let earlier =
            self.cache().earlier_art.remove(&source).filter(|art| art.checksum == checksum);
        let before = self.cache().pixels();
        let mut pixels = before;
        let art = match (earlier, &source) {
            (Some(art), _) => art,
            (None, ArtSource::Gif(_)) => Art {
                animation: image::decode_gif(&bytes, &mut pixels, location)?,
                pixels: pixels - before,
                checksum,
            },
            (None, ArtSource::Image(_, key) | ArtSource::Embedded(_, key)) => {
                let animation =
                    Animation::still(image::decode(&bytes, *key, &mut pixels, location)?);
                Art { animation, pixels: pixels - before, checksum }
            }
        };
        if let ArtSource::Image(path, _) | ArtSource::Gif(path) = &source {
            self.roles.insert(path.clone(), FileRole::Named);
        }
        Ok(self.cache().add_art(source, art))
    }

    /// Lets go of the art and tilesets that nothing uses, if there are many.
    pub(crate) fn trim(&self) {
        self.cache().trim();
    }

    /// Makes room for a picture that a map draws for itself, such as a text or a turned tile.
    pub(super) fn count_drawn_pixels(
        &mut self,
        pixels: u64,
        location: &SourceLocation,
    ) -> Result<()> {
        self.drawn_pixels = self.drawn_pixels.saturating_add(pixels);
        limits::DRAWN_PIXELS.check(self.drawn_pixels, location)
    }

    /// Notes a problem that need not stop the work. Each is noted once.
    pub(crate) fn report(&mut self, severity: Severity, problem: Problem) {
        if self.reported.len() < MOST_REPORTS && self.reported.insert(problem.clone()) {
            self.news.push((severity, problem));
        }
    }

    pub(crate) fn report_all(&mut self, reports: Vec<(Severity, Problem)>) {
        for (severity, problem) in reports {
            self.report(severity, problem);
        }
    }

    pub(crate) fn warn(&mut self, problem: Problem) {
        self.report(Severity::Warning, problem);
    }

    /// The value of `result`, or else nothing and a report of the error.
    pub(crate) fn or_report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.report(Severity::Error, problem)).ok()
    }

    /// Takes out of `reports` those that are like one that has been noted, at whatever line.
    pub(crate) fn drop_known(&self, reports: &mut Vec<(Severity, Problem)>) {
        let known: FxHashSet<_> =
            self.reported.iter().map(|old| (&old.location.file, &old.message)).collect();
        reports.retain(|(_, new)| !known.contains(&(&new.location.file, &new.message)));
    }

    /// Makes `reports`, which were taken, news again.
    pub(crate) fn renew(&mut self, reports: Vec<(Severity, Problem)>) {
        self.news.extend(reports);
    }

    /// The problems noted since the last call, without the guesses.
    pub(crate) fn take_warnings(&mut self) -> impl Iterator<Item = Problem> + use<> {
        self.take_reports()
            .into_iter()
            .filter(|(severity, _)| *severity != Severity::Hint)
            .map(|(_, problem)| problem)
    }

    /// The problems noted since the last call.
    pub(crate) fn take_reports(&mut self) -> Vec<(Severity, Problem)> {
        std::mem::take(&mut self.news)
    }
}
