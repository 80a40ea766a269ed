//! The main thread's CPU time in each frame at 240 Hz: `cargo bench --bench frames`.
//!
//! It plays as the window does, with files read on other threads, but draws into a texture.

use chipwalk::gpu::{Gpu, Offscreen};
use chipwalk::{Error, Options, Painter, Player, Replay, Saves};
use cpu_time::ThreadTime;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

const SIZE: [u32; 2] = [1280, 720];
const FRAME: Duration = Duration::from_micros(4167);
const LATE: Duration = Duration::from_millis(2);
const DEMO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/demo");
const WORLD_SIDE: i32 = 100;

/// One thing to time.
struct Scene<'a> {
    name: &'a str,
    game: &'a Path,
    input: &'a str,
    /// What else happens in each frame, by its number.
    each_frame: fn(usize, &mut Player, &mut Painter),
}

fn play(scene: &Scene) -> Result<(), Error> {
    let saves = tempfile::tempdir()?;
    let mut options = Options { background_loading: true, ..Options::default() };
    let mut replay = Replay::parse(scene.input, &mut options)?;
    options.saves = Saves::Folder(saves.path().into());
    let mut player = Player::open_with(scene.game, options)?;
    let mut painter = Painter::with_gpu(Gpu::headless(false)?)?;
    let target = Offscreen::new(painter.gpu(), SIZE)?;
    // As in a window, frames fall between ticks.
    player.due_ticks(FRAME.as_secs_f64());
    let mut times = Vec::new();
    let mut waits = 0;
    let mut megabytes = Vec::new();
    for number in 0.. {
        let began = Instant::now();
        let cpu = ThreadTime::now();
        (scene.each_frame)(number, &mut player, &mut painter);
        // Each frame has a tick, as every other one has at 240 Hz.
        if !replay.tick(&mut player)? {
            break;
        }
        player.take_effects();
        let simulation = cpu.elapsed();
        painter.compose(&player, SIZE);
        painter.submit(&player, target.view())?;
        times.push(cpu.elapsed());
        if number > 0 && cpu.elapsed() > LATE {
            eprintln!(
                "frame {number} on {}: {:.1?}, of which {simulation:.1?} in simulation",
                player.map(),
                cpu.elapsed()
            );
        }
        painter.gpu().finish()?;
        waits += usize::from(player.is_loading());
        if number % 1000 == 0 {
            megabytes.extend(resident_megabytes());
        }
        // Only what waits on other threads needs the real time between frames.
        let pause = if player.is_loading() { FRAME } else { FRAME / 4 };
        std::thread::sleep(pause.saturating_sub(began.elapsed()));
    }
    let times = &mut times[1..];
    times.sort();
    let millis = |part: f64| times[((times.len() - 1) as f64 * part) as usize].as_secs_f64() * 1e3;
    let late = times.iter().filter(|&&time| time > LATE).count();
    let memory = [megabytes.get(megabytes.len() / 4), megabytes.last()]
        .map(|megabytes| megabytes.copied().unwrap_or(0));
    println!(
        "| {} | {} | {:.2} | {:.2} | {:.2} | {late} | {waits} | {}, {} |",
        scene.name,
        times.len(),
        millis(0.5),
        millis(0.999),
        millis(1.0),
        memory[0],
        memory[1]
    );
    Ok(())
}

/// Only Linux tells.
fn resident_megabytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024)
}

/// A map of plain floor, with `objects`.
fn map(width: i32, height: i32, objects: &str) -> String {
    let ids = "1,".repeat((width * height) as usize);
    let tiles = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/tiles.tsx");
    format!(
        r#"<map width="{width}" height="{height}" tilewidth="16" tileheight="16"><tileset firstgid="1" source="{tiles}"/>
        <layer><data encoding="csv">{ids}</data></layer><objectgroup>{objects}</objectgroup></map>"#
    )
}

/// 10,000 maps of 24 by 16 cells, each with two NPCs that pace beside the hero's way.
fn write_world(folder: &Path) -> Result<(), Error> {
    let npc = |id: i32| {
        format!(
            r#"<object id="{id}" type="npc" x="{}" y="128"><properties><property name="move" value="wander"/><property name="solid" value="false"/></properties></object>"#,
            id * 100
        )
    };
    for number in 0..WORLD_SIDE * WORLD_SIDE {
        let name = format!("{}_{}.tmx", number % WORLD_SIDE, number / WORLD_SIDE);
        fs::write(folder.join(name), map(24, 16, &(npc(1) + &npc(2))))?;
    }
    let pattern = r#"{"patterns": [{"regexp": "(\\d+)_(\\d+)\\.tmx", "multiplierX": 384, "multiplierY": 256}]}"#;
    fs::write(folder.join("all.world"), pattern)?;
    Ok(fs::write(folder.join("game.toml"), "start = '10_10.tmx'\n")?)
}

/// A small map with a door to one of 8192 by 8192 cells.
fn write_door(folder: &Path) -> Result<(), Error> {
    let door = r#"<object id="1" type="start" x="8" y="8"/><object id="2" x="24" y="8"><properties><property name="to" value="huge.tmx"/></properties></object>"#;
    fs::write(folder.join("door.tmx"), map(4, 1, door))?;
    Ok(fs::write(folder.join("huge.tmx"), map(8192, 8192, ""))?)
}

fn zoom_and_reload(number: usize, player: &mut Player, painter: &mut Painter) {
    const ZOOMS: [f64; 10] = [3.0, 4.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 1.5, 2.0];
    painter.set_zoom(Some(ZOOMS[number / 50 % ZOOMS.len()]));
    if number % 500 == 75 {
        player.start_reload();
    }
    if let Some(Err(error)) = player.finish_reload() {
        eprintln!("{error:#}");
    }
}

fn main() -> Result<(), Error> {
    let folder = tempfile::tempdir()?;
    let walkthrough =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/demo/walkthrough.txt"))?;
    let to_town: Vec<&str> = walkthrough.lines().take(10).collect();
    let saving = "tap cancel\npick 3\npick 1\nwait 100\ntap cancel\npick 4\npick 1\nwait 20000";
    let in_town = to_town.join("\n") + "\n" + saving;
    let door = folder.path().join("door.tmx");
    let scenes = [
        Scene {
            name: "The demo's walkthrough",
            game: DEMO.as_ref(),
            input: &walkthrough,
            each_frame: |_, _, _| {},
        },
        Scene {
            name: "Saving, loading, zooming and reloading",
            game: DEMO.as_ref(),
            input: &in_town,
            each_frame: zoom_and_reload,
        },
        Scene {
            name: "A door to 8192² cells",
            game: &door,
            input: "tap right\nwait 2000",
            each_frame: |_, _, _| {},
        },
        Scene {
            name: "Ten minutes through 10,000 maps",
            game: folder.path(),
            input: "hold right 400000\nhold down 200000",
            each_frame: |_, _, _| {},
        },
    ];
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    write_world(folder.path())?;
    write_door(folder.path())?;
    println!(
        "| Scene | Frames | Median ms | 99.9% | Most | Over 2 ms | Frames waited | MB after a quarter, at the end |"
    );
    for scene in scenes.iter().filter(|scene| wanted.iter().all(|word| scene.name.contains(word))) {
        play(scene)?;
    }
    Ok(())
}
