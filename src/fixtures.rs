//! Games for the unit tests.

use crate::load::{STARTER, Source, Text};
use crate::map::{GamePath, SourceLocation};
use crate::sim::{Game, Replay, Setup};
use std::fs;
use tempfile::TempDir;

pub(crate) fn starter(setup: Setup) -> Game {
    Game::new(Source::BuiltIn(&STARTER), GamePath::new("game.toml"), setup).unwrap()
}

/// A plain grid of `rows`, in which `#` is a wall and `x` a pit, with `more` of its TOML and any `files`.
pub(crate) fn grid(
    rows: &[&str],
    more: &str,
    files: &[(&str, &str)],
    setup: Setup,
) -> (TempDir, Game) {
    let folder = TempDir::new().unwrap();
    let cells: Vec<u8> = rows
        .concat()
        .bytes()
        .map(|mark| b"#x".iter().position(|&own| own == mark).map_or(0, |at| at as u8 + 1))
        .collect();
    let table = "[cell.1]\nsolid = true\n[cell.2]\npit = true";
    let map = format!(
        "chips = 'tiles.png'\nchip_size = 16\nwidth = {}\ncells = 'cells'\n{more}\n{table}",
        rows[0].len()
    );
    fs::write(folder.path().join("tiles.png"), include_bytes!("../tests/cases/tiles.png")).unwrap();
    fs::write(folder.path().join("cells"), cells).unwrap();
    for (name, text) in files.iter().chain([&("map.toml", map.as_str())]) {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let game = grid_game(folder.path(), setup);
    (folder, game)
}

/// Another game of the files that [`grid`] has written.
pub(crate) fn grid_game(folder: &std::path::Path, setup: Setup) -> Game {
    Game::new(Source::Folder(folder.into()), GamePath::new("map.toml"), setup).unwrap()
}

pub(crate) fn text(body: &str) -> Text {
    Text::new(SourceLocation::default(), body.into()).unwrap()
}

/// Plays the lines of a replay, which may be parted by `;`.
pub(crate) fn play(game: &mut Game, input: &str) {
    let mut replay =
        Replay::parse(&text(&input.replace(';', "\n")), &mut Setup::default()).unwrap();
    while replay.tick(game).unwrap() {}
}

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
