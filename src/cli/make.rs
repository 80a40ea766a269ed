//! The commands for making a game: `new`, `check` and `pack`.

use super::outputs::{self, Output};
use super::{args, labelled, print};
use crate::check::{Goal, Packed};
use crate::load::{
    Pack, STARTER, Severity, Source, Text, classes_only, new_id, printable, write_pack, write_whole,
};
use crate::map::GamePath;
use anyhow::{Context, Result, bail, ensure};
use include_dir::{Dir, File};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub(crate) fn new(dir: &Path) -> Result<()> {
    fn files<'a>(dir: &Dir<'a>) -> Vec<&'a File<'a>> {
        dir.files().chain(dir.dirs().flat_map(files)).collect()
    }
    let files = files(&STARTER);
    if let Some(taken) =
        files.iter().map(|file| dir.join(file.path())).find(|path| path.symlink_metadata().is_ok())
    {
        bail!(
            "{}: exists already, and `new` replaces nothing; choose another folder",
            taken.display()
        );
    }
    fs::create_dir_all(dir).with_context(|| format!("{}: cannot be made", dir.display()))?;
    let name = dir
        .canonicalize()?
        .file_name()
        .map_or_else(|| "My game".into(), |name| name.to_string_lossy().into_owned());
    let [id, title] = [new_id(&name), name].map(|text| toml::Value::from(text).to_string());
    for file in files {
        let path = dir.join(file.path());
        let text = file.contents_utf8().filter(|_| file.path() == Path::new("game.toml"));
        let titled = text
            .map(|text| text.replacen("\"my-game\"", &id, 1).replacen("\"My game\"", &title, 1));
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(dir))?;
            fs::File::create_new(&path)?
                .write_all(titled.as_ref().map_or(file.contents(), String::as_bytes))
        };
        write().with_context(|| format!("{}: cannot be written", path.display()))?;
    }
    let project = dir.join("game.tiled-project");
    print(format_args!(
        "Play it with `chipwalk {}`, and open {} in Tiled.\nWhat you save there shows in the running game.",
        dir.display(),
        project.display()
    ))
}

pub(crate) fn check(path: &Path) -> Result<()> {
    let (source, entry) = Source::open(path)?;
    source.read(&entry)?;
    let findings = crate::check::check(source, &entry, Goal::Check);
    for (severity, problem) in &findings.problems {
        print(labelled(*severity, problem))?;
    }
    let errors = findings.errors();
    let warnings = findings.problems.len() - findings.errors();
    let summary =
        format!("{}: {}, {}", path.display(), count(errors, "error"), count(warnings, "warning"));
    if errors > 0 { bail!(summary) } else { print(summary) }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(crate) fn pack(args: &args::Pack) -> Result<()> {
    let (source, entry) = Source::open(&args.dir)?;
    let findings = crate::check::check(source.clone(), &entry, Goal::Pack);
    for (severity, problem) in
        findings.problems.iter().filter(|(severity, _)| *severity != Severity::Hint)
    {
        anstream::eprintln!("{}", labelled(*severity, problem));
    }
    ensure!(
        findings.errors() == 0,
        "{}: is not packed, because it has {}",
        args.dir.display(),
        count(findings.errors(), "error")
    );
    outputs::ensure_safe(&[(Output::Pack, Some(&args.output))], Some(&args.dir))?;

    let program = args.executable.then(std::env::current_exe).transpose()?;
    ensure!(
        !program.as_deref().is_some_and(Pack::is_in),
        "this program holds a game already; pack with chipwalk itself"
    );
    write_whole(&args.output, |out| {
        for program in program.iter() {
            io::copy(&mut fs::File::open(program)?, out).map(drop)?;
        }
        let content = |path: &GamePath| {
            let bytes = source.read(path)?.into_owned();
            if findings.files[path].is_classes {
                Ok(classes_only(&Text::new(source.location(path), bytes)?)?.into_bytes())
            } else {
                Ok(bytes)
            }
        };
        write_pack(&source, &entry, &findings.files.keys().collect::<Vec<_>>(), content, out)
    })?;
    if let Some(program) = program.filter(|_| args.output.is_file()) {
        fs::set_permissions(&args.output, fs::metadata(program)?.permissions())?;
    }
    for (path, &Packed { is_outside, is_classes }) in &findings.files {
        if is_outside {
            let part = if is_classes { " (only its classes)" } else { "" };
            print(format_args!(
                "from outside the game's folder: {}{part}",
                printable(path.as_str())
            ))?;
        }
    }
    print(format_args!("{}: {}", args.output.display(), count(findings.files.len(), "file")))
}
