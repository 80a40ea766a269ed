//! The commands.

mod args;
mod bench;
mod headless;
mod make;
mod outputs;
mod play;
mod render;
mod replay;

use self::args::{Cli, Command, Start};
use crate::load::{Problem, Severity, Source, Text, printable};
use crate::map::GamePath;
use crate::sim::{Game, Save, Setup};
use anstyle::{AnsiColor, Style};
use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use std::time::Instant;

/// Runs the `chipwalk` command with this process's arguments.
pub fn run() -> ExitCode {
    let started = Instant::now();
    let Cli { command, play } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Play(play)) {
        Command::Play(args) => play::run(args),
        Command::Render(args) => render::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Bench(args) => bench::run(&args, started),
        Command::Check { path } => make::check(&path),
        Command::New { dir } => make::new(&dir),
        Command::Pack(args) => make::pack(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "chipwalk", &mut script);
            print(String::from_utf8_lossy(&script).trim_end())
        }
    };
    outcome.map_or_else(
        |error| {
            anstream::eprintln!("{}", labelled(Severity::Error, format_args!("{error:#}")));
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Writes a line of results. A reader that has stopped listening is no error.
fn print(text: impl std::fmt::Display) -> Result<()> {
    match writeln!(anstream::stdout().lock(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow!(error).context("standard output"))
        }
        _ => Ok(()),
    }
}

/// `text` after a word for its severity, which is in colour only on a terminal.
fn labelled(severity: Severity, text: impl std::fmt::Display) -> String {
    let colour = if severity == Severity::Error { AnsiColor::Red } else { AnsiColor::Yellow };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{severity}{style:#}: {}", printable(&text.to_string()))
}

fn warn(problems: impl IntoIterator<Item = Problem>) {
    for problem in problems {
        anstream::eprintln!("{}", labelled(Severity::Warning, problem));
    }
}

impl Start {
    /// Begins a game from `setup`, as far as the command line does not say otherwise.
    fn begin(&self, (source, entry): (Source, GamePath), mut setup: Setup) -> Result<Game> {
        setup.seed = self.seed.unwrap_or(setup.seed);
        setup.npcs = self.npcs.map_or(setup.npcs, |count| count as usize);
        setup.movement = self.movement.or(setup.movement);
        setup.preferences.language =
            self.language.as_ref().map(|code| code.to_lowercase()).or(setup.preferences.language);
        setup.save =
            self.load.as_deref().map(|file| Save::from_text(&Text::read(file)?)).transpose()?;
        let mut game = Game::new(source, entry, setup)?;
        warn(game.take_warnings());
        if let Some(code) =
            self.language.as_ref().filter(|code| !code.eq_ignore_ascii_case(game.language()))
        {
            anyhow::bail!(
                "the game has no language {code:?}, only: {}",
                game.config.words.languages().join(", ")
            );
        }
        Ok(game)
    }
}
