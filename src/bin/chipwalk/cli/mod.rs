//! The commands.

mod args;
mod bench;
mod headless;
mod make;
mod outputs;
mod own_game;
mod play;
mod render;
mod replay;

use self::args::{Cli, Command, Start};
use anstyle::{AnsiColor, Style};
use anyhow::{Result, anyhow};
use chipwalk::files::printable;
use chipwalk::{Options, Player, Save, Severity};
use clap::{CommandFactory, Parser};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

/// Runs the `chipwalk` command with this process's arguments.
pub(crate) fn run() -> ExitCode {
    let started = Instant::now();
    #[cfg(windows)]
    if std::env::args_os().len() == 1 {
        chipwalk_runtime::windows::leave_own_console();
    } else {
        chipwalk_runtime::windows::join_console();
    }
    let Cli { command, play, licenses } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Play(play)) {
        _ if licenses => print(chipwalk::LICENSES.trim_end()),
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
            #[cfg(windows)]
            chipwalk_runtime::windows::show_unseen_error(&format!("{error:#}"));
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

fn warn(problems: impl IntoIterator<Item = impl std::fmt::Display>) {
    for problem in problems {
        anstream::eprintln!("{}", labelled(Severity::Warning, problem));
    }
}

impl Start {
    /// Begins the game at `path`, or else the demo, with `options` as far as the command line does not say otherwise.
    fn begin(&self, path: Option<&Path>, mut options: Options) -> Result<Player> {
        options.seed = self.seed.unwrap_or(options.seed);
        options.wanderers = self.npcs.map_or(options.wanderers, |count| count as usize);
        options.movement = self.movement.or(options.movement);
        let given = |names: &Vec<String>| Some(names.clone()).filter(|names| !names.is_empty());
        options.walls = given(&self.walls).or(options.walls);
        options.above = given(&self.above).or(options.above);
        options.at = self.at.clone().or(options.at);
        if let Some(code) = &self.language {
            options.preferences.language = Some(code.to_lowercase());
        }
        // A recording has its own copy, since the file may have been saved over.
        if options.save.is_none() {
            options.save = self.load.as_ref().map(Save::read).transpose()?;
        }
        let mut player = match path {
            Some(path) => Player::open_with(path, options)?,
            None => Player::demo(options)?,
        };
        warn(player.take_warnings());
        if let Some(guesses) = player.guesses() {
            anstream::eprintln!("note: {}", printable(&guesses));
        }
        if let Some(code) = &self.language
            && !code.eq_ignore_ascii_case(player.language())
        {
            anyhow::bail!(
                "the game has no language {code:?}, only: {}",
                player.languages().join(", ")
            );
        }
        Ok(player)
    }
}
