//! The commands for making a game: `new`, `check` and `pack`.

use super::outputs::{self, Output};
use super::{args, labelled, print};
use anyhow::{Result, bail, ensure};
use chipwalk::files::printable;
use chipwalk::tools::{self, Packer};
use chipwalk::tools::{expect_player, is_named_for_windows};
use chipwalk::{Problem, Severity};
use std::path::Path;
use std::path::PathBuf;

pub(crate) fn new(dir: &Path) -> Result<()> {
    tools::new_game(dir)?;
    let project = dir.join("game.tiled-project");
    print(format_args!(
        "Play it with `chipwalk {}`, and open {} in Tiled.\nWhat you save there shows in the running game.",
        dir.display(),
        project.display()
    ))
}

pub(crate) fn check(path: &Path) -> Result<()> {
    let problems = tools::check(path)?;
    for (severity, problem) in &problems {
        print(labelled(*severity, problem))?;
    }
    let errors = error_count(&problems);
    let warnings = problems.len() - errors;
    let summary =
        format!("{}: {}, {}", path.display(), count(errors, "error"), count(warnings, "warning"));
    if errors > 0 { bail!(summary) } else { print(summary) }
}

pub(crate) fn pack(args: &args::Pack) -> Result<()> {
    let packer = Packer::new(&args.dir)?;
    for (severity, problem) in packer.problems() {
        if *severity != Severity::Hint {
            anstream::eprintln!("{}", labelled(*severity, problem));
        }
    }
    let errors = error_count(packer.problems());
    ensure!(
        errors == 0,
        "{}: is not packed, because it has {}",
        args.dir.display(),
        count(errors, "error")
    );
    if args.web {
        pack_for_web(&packer, args)?;
    } else {
        outputs::ensure_safe(&[(Output::Pack, Some(&args.output))], Some(&args.dir))?;
        let program = args.executable.then(|| program_for(args)).transpose()?;
        packer.write(&args.output, program.as_deref())?;
    }
    for file in packer.outside_files() {
        let part = if file.only_classes { " (only its classes)" } else { "" };
        print(format_args!("from outside the game's folder: {}{part}", printable(file.path)))?;
    }
    let rest = if args.web { " of the game, and the web player" } else { "" };
    print(format_args!("{}: {}{rest}", args.output.display(), count(packer.file_count(), "file")))
}

fn pack_for_web(packer: &Packer, args: &args::Pack) -> Result<()> {
    let beside = std::env::current_exe()?.with_file_name("web");
    let player = args.runtime.as_ref().unwrap_or(&beside);
    expect_player(
        &player.join(tools::WEB_MODULE),
        "the web player is the folder `web` of this release's archive, and scripts/build-web makes it; keep it beside the program, or name it with --runtime",
    )?;
    tools::write_site(packer, player, &args.output)?;
    if !packer.has_id() {
        super::warn([
            "the game has no `id`, so its players lose their saves if its address changes, as it does with each upload to itch.io",
        ]);
    }
    Ok(())
}

/// The program to put a game in: the one that is named, or else one for the system that the output is named for.
fn program_for(args: &args::Pack) -> Result<PathBuf> {
    let own = std::env::current_exe()?;
    let program = match &args.runtime {
        Some(named) => named.clone(),
        None if is_named_for_windows(&args.output) && !cfg!(windows) => {
            own.with_file_name("chipwalk.exe")
        }
        None => return Ok(own),
    };
    expect_player(
        &program,
        "take the program from the other system's archive of this release, or for Windows make it with scripts/build-windows, and name it with --runtime",
    )?;
    if is_named_for_windows(&program) && !is_named_for_windows(&args.output) {
        super::warn([format!(
            "{}: Windows runs it only if its name ends in .exe",
            args.output.display()
        )]);
    }
    Ok(program)
}

fn error_count(problems: &[(Severity, Problem)]) -> usize {
    problems.iter().filter(|(severity, _)| *severity == Severity::Error).count()
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
