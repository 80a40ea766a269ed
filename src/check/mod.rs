//! Every problem in a game, and every file that it uses, found without playing it.

mod codes;
mod files;
mod names;
mod packing;
mod pattern;
mod reach;
mod scripts;
mod spelling;
mod string_set;
mod survey;
mod syntax;
mod texts;

pub(crate) use self::packing::Packed;

use self::packing::Packing;
use self::survey::Survey;
use crate::load::{Assets, Problem, Severity, Source};
use crate::map::GamePath;
use std::collections::{BTreeMap, BTreeSet};

const NO_ID: &str = "the game has no id, so its saves are not found once it is moved; \
    add a line such as id = \"your-name.your-game\"";

/// The command that a check is made for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// It also looks at the maps that nothing leads to.
    Check,
    /// What a pack cannot hold is an error.
    Pack,
}

/// What a check found.
pub(crate) struct Findings {
    /// By file and line.
    pub problems: Vec<(Severity, Problem)>,
    /// The files that a pack of the game holds.
    pub files: BTreeMap<GamePath, Packed>,
}

impl Findings {
    pub(crate) fn errors(&self) -> usize {
        self.problems.iter().filter(|(severity, _)| *severity == Severity::Error).count()
    }
}

/// Checks the game that starts at `entry`.
pub(crate) fn check(source: Source, entry: &GamePath, goal: Goal) -> Findings {
    let mut assets = Assets::new(source);
    let config = assets.config(entry);
    let Some(config) = assets.or_report(config) else {
        return Findings { problems: assets.take_reports(), files: BTreeMap::new() };
    };
    if config.id.is_none() && !config.is_bare {
        assets.warn(assets.location(entry).problem(NO_ID));
    }
    for (old, new) in &config.renamed {
        if assets.expect(new).is_err() && !config.renamed.contains_key(new) {
            let message =
                format!("[renamed] says that {old} is now {new}, and there is no such file");
            assets.warn(assets.location(entry).problem(message));
        }
    }
    let mut survey = Survey::new(&config, entry, &mut assets);
    reach::judge(&mut survey);
    let maps: Vec<_> =
        survey.zones.values().flatten().map(|zone| (&zone.map, zone.palette.findings())).collect();
    for message in survey.assets.stated.unused(&maps) {
        survey.assets.warn(survey.assets.location(entry).problem(message));
    }
    survey.texts.codes.judge(&config, &mut survey.names, survey.assets);
    survey.names.judge(survey.assets);
    survey.texts.judge(&config, survey.assets);
    let mut problems = survey.assets.take_reports();
    let mut packing = Packing::of(&survey);

    if goal == Goal::Pack {
        problems.append(&mut packing.problems);
    } else if !config.is_bare {
        // None of these can stop the game from playing from its folder.
        survey.add_strays();
        let others = packing.problems.into_iter().chain(survey.assets.take_reports());
        problems.extend(others.map(|(_, problem)| (Severity::Warning, problem)));
    }
    problems.sort_by(|a, b| a.1.cmp(&b.1));
    problems.dedup();
    Findings { problems, files: packing.files }
}

/// The files that a game or a map in its folder names, whether or not play reads them.
pub(crate) struct FilesInUse {
    pub files: BTreeSet<GamePath>,
    /// Whether the game may use others: one of its files is broken, or a script computes a name.
    pub may_be_more: bool,
}

pub(crate) fn files_in_use(source: &Source, entry: &GamePath) -> FilesInUse {
    let mut assets = Assets::new(source.clone());
    let mut files = BTreeSet::new();
    let mut may_be_more = true;
    if let Ok(config) = assets.config(entry) {
        let mut survey = Survey::new(&config, entry, &mut assets);
        if !config.is_bare {
            survey.add_strays();
        }
        for zone in survey.zones.values().flatten() {
            files.extend(zone.palette.image_files());
        }
        let reports = survey.assets.take_reports();
        let is_broken = reports.iter().any(|(severity, _)| *severity == Severity::Error);
        may_be_more = !config.is_bare && (is_broken || !survey.computed.is_empty());
    }
    files.extend(assets.touched.drain(..));
    FilesInUse { files, may_be_more }
}
