//! Which files go into a pack, and what a pack would lack.

use super::files::can_name;
use super::survey::Survey;
use crate::load::{FileRole, Problem, Severity};
use crate::map::GamePath;
use std::collections::{BTreeMap, BTreeSet};

/// How many files a warning names.
const MOST_NAMED: usize = 5;

/// How a file goes into a pack.
#[derive(Clone, Copy)]
pub(crate) struct Packed {
    pub is_outside: bool,
    /// Whether it is a Tiled project, of which only the classes go in.
    pub is_classes: bool,
}

/// What `pack` is to take, and what it has to say of the rest.
#[derive(Default)]
pub(super) struct Packing {
    pub files: BTreeMap<GamePath, Packed>,
    pub problems: Vec<(Severity, Problem)>,
}

impl Packing {
    pub(super) fn of(survey: &Survey) -> Self {
        let assets = &*survey.assets;
        let boundary = &survey.config.boundary;
        let mut packing = Self::default();
        for file in
            assets.touched.iter().filter(|file| assets.source.holds(file)).collect::<BTreeSet<_>>()
        {
            let role = assets.roles.get(file);
            let is_named = matches!(role, Some(FileRole::Named | FileRole::Classes))
                || survey.named_worlds.contains(file);
            if is_named || boundary.is_inside_or_included(file) {
                let is_classes = role == Some(&FileRole::Classes);
                packing.files.insert(
                    file.clone(),
                    Packed { is_outside: !boundary.is_inside(file), is_classes },
                );
            } else if role == Some(&FileRole::Data) {
                let severity = if survey.sure_files.contains(file) {
                    Severity::Error
                } else {
                    Severity::Warning
                };
                let message = "is outside the game's folder, and is not a map, tileset, template, art, font, \
                    sound or script; a pack holds it only if `include` lists it";
                packing.problems.push((severity, assets.location(file).problem(message)));
            }
        }
        packing.warn_of_computed_names(survey);
        packing
    }

    /// Warns of each name that a script puts together, if it can be that of a file that is left out.
    fn warn_of_computed_names(&mut self, survey: &Survey) {
        if survey.computed.is_empty() {
            return;
        }
        let source = &survey.assets.source;
        let mut left_out = source.files_under(&GamePath::default()).collect::<Vec<_>>();
        left_out.retain(|file| !self.files.contains_key(file));
        for name in &survey.computed {
            let patterns: Vec<_> =
                name.patterns.iter().filter(|pattern| pattern.text().is_none()).collect();
            let fits = |file: &&GamePath| {
                patterns.iter().any(|pattern| can_name(pattern, &name.script, file, name.how))
                    && name.how.suits(file, source)
            };
            let mut files: Vec<&str> =
                left_out.iter().filter(fits).take(MOST_NAMED + 1).map(GamePath::as_str).collect();
            if let Some(last) = files.get_mut(MOST_NAMED) {
                *last = "and others";
            }
            if !files.is_empty() {
                let message = format!(
                    "a file's name is put together here, and may be that of one that a pack leaves out ({}); \
                     list those that it can be under `include`",
                    files.join(", ")
                );
                self.problems.push((Severity::Warning, name.location.problem(message)));
            }
        }
    }
}
