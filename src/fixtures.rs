//! Games for the unit tests.

use crate::load::{STARTER, Source};
use crate::map::{Axis, CellSize, GamePath, Projection, Stagger};
use crate::{Options, Player, Replay, Saves};
use proptest::strategy::Strategy;
use std::fs;
use tempfile::TempDir;

/// The usual options, except that saves stay in memory.
pub(crate) fn usual() -> Options {
    Options { saves: Saves::memory(), ..Options::default() }
}

pub(crate) fn starter(options: Options) -> Player {
    Player::new(Source::BuiltIn(&STARTER), GamePath::new("game.toml"), options).unwrap()
}

/// A plain grid of `rows`, in which `#` is a wall and `x` a pit, with `more` of its TOML and any `files`.
pub(crate) fn grid(
    rows: &[&str],
    more: &str,
    files: &[(&str, &str)],
    options: Options,
) -> (TempDir, Player) {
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
    let player = Player::open_with(folder.path().join("map.toml"), options).unwrap();
    (folder, player)
}

/// Plays the lines of a replay, which may be parted by `;`.
pub(crate) fn play(player: &mut Player, input: &str) {
    let mut replay = Replay::parse(&input.replace(';', "\n"), &mut usual()).unwrap();
    while replay.tick(player).unwrap() {}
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

/// A projection of each orientation, for cells of `size`.
pub(crate) fn projections(size: (i32, i32)) -> Vec<Projection> {
    let side = size.0.min(size.1) / 2;
    let size = CellSize(size.into());
    let mut all = vec![Projection::orthogonal(size), Projection::isometric(size, 7)];
    for axis in [Axis::X, Axis::Y] {
        for stagger in [false, true].map(|shifts_even| Stagger { axis, shifts_even }) {
            all.extend([
                Projection::staggered(size, stagger),
                Projection::hexagonal(size, stagger, side),
            ]);
        }
    }
    all
}

pub(crate) fn any_projection() -> impl Strategy<Value = Projection> {
    (6..40, 6..40).prop_flat_map(|size| proptest::sample::select(projections(size)))
}
