//! Live reload and path search on maps of rooms: `cargo bench --bench rooms`.

use chipwalk::{Error, Player};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_nanos(8_333_334);
const ROUNDS: usize = 9;

/// Rooms of 16 by 16 cells, each with two doors out of line with the last's. The far corner has none.
fn rooms(folder: &Path, side: i32) -> Result<PathBuf, Error> {
    let is_wall = |x: i32, y: i32| {
        let door = if x.min(y) >= side - 16 { 99 } else { 1 + (x / 16 * 7 + y / 16 * 11) % 15 };
        (x % 16 == 0 && y % 16 != door) || (y % 16 == 0 && x % 16 != door)
    };
    let ids: String = (0..side * side)
        .map(|cell| if is_wall(cell % side, cell / side) { "2," } else { "1," })
        .collect();
    let (tiles, file) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/tiles.tsx"),
        folder.join(format!("{side}.tmx")),
    );
    let map = format!(
        r#"<map width="{side}" height="{side}" tilewidth="16" tileheight="16"><tileset firstgid="1" source="{tiles}"/>
        <layer><data encoding="csv">{ids}</data></layer><objectgroup><object type="start" x="72" y="72"/></objectgroup></map>"#
    );
    fs::write(&file, map)?;
    Ok(file)
}

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn median(mut measure: impl FnMut() -> Result<Duration, Error>) -> Result<Duration, Error> {
    let mut times = (0..ROUNDS).map(|_| measure()).collect::<Result<Vec<_>, _>>()?;
    times.sort();
    Ok(times[ROUNDS / 2])
}

/// Times the ticks from a click until the hero's first step is over, and checks that it arrives.
fn search(map: &Path, goal: [i32; 2]) -> Result<Duration, Error> {
    let mut player = Player::open(map)?;
    let start = player.hero_cell();
    player.click(goal);
    let taken = time(|| {
        for _ in 0..1000 {
            if player.hero_cell() == start {
                player.advance(TICK);
            }
        }
    });
    (0..100_000).for_each(|_| player.advance(TICK));
    anyhow::ensure!(player.hero_cell() == goal, "the hero did not reach {goal:?}");
    Ok(taken)
}

fn main() -> Result<(), Error> {
    let folder = tempfile::tempdir()?;
    let (small, large) = (rooms(folder.path(), 512)?, rooms(folder.path(), 2048)?);
    let mut player = Player::open(&small)?;
    let reload = median(|| {
        let started = Instant::now();
        player.reload().map(|()| started.elapsed())
    })?;
    println!("reload of 512²: {reload:.2?}");

    for distance in [100, 500] {
        let goals = (2..distance).step_by(16).map(|x| [4 + x, 4 + distance - x]);
        let times = goals.map(|goal| search(&small, goal)).collect::<Result<Vec<_>, _>>()?;
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let worst = times.iter().max().copied().unwrap_or_default();
        println!("path search to {distance} cells away on 512²: {mean:.2?}, at worst {worst:.2?}");
    }

    let worst = median(|| {
        let mut player = Player::open(&large)?;
        player.click([2040; 2]);
        Ok((0..1000).map(|_| time(|| player.advance(TICK))).max().unwrap_or_default())
    })?;
    println!("longest tick of a search for an unreachable cell on 2048²: {worst:.2?}");
    Ok(())
}
