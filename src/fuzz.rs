//! What the fuzz targets call: each reader on any bytes, and then what play does with the result.

use crate::load::{Assets, Source, Text};
use crate::map::{GamePath, SourceLocation, blocks, points};
use crate::render::plan::Plan;
use crate::render::stacks::{Digest, PAGE, Stacker};
use crate::scene::{Composer, Purpose, ScreenSize};
use crate::{Options, Player, Replay, Save};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

/// Larger maps are within the limits, and only slow the search.
const MOST_CELLS: i64 = 1 << 14;
const INPUT: &str = "hold right 400\ntap confirm\ntap jump\nclick 1 1\nwait 200\nhold down 300";

/// A folder like that of a test case, with the art that the cases share above it.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let root = std::env::temp_dir().join(format!("chipwalk-fuzz-{}/a/b", std::process::id()));
    let folder = root.join("case");
    let cases = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    fs::create_dir_all(&folder).expect("the temporary folder can be written");
    let copies = ["tiles.tsx", "tiles.png", "tree.png"].map(|name| (name, &root));
    for (name, to) in copies
        .into_iter()
        .chain([("grid-bytes/chips.png", &folder), ("script-stage/s.luau", &folder)])
    {
        fs::copy(cases.join(name), to.join(GamePath::new(name).name()))
            .expect("the fixtures are there");
    }
    folder
});

/// Reads a Tiled map, in XML or JSON.
pub fn map(bytes: &[u8]) {
    open("map.tmx", bytes);
}

/// Reads an LDtk project.
pub fn ldtk(bytes: &[u8]) {
    open("world.ldtk", bytes);
}

/// Reads a plain grid. What follows a form feed is its list of numbers.
pub fn grid(bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == 0x0c);
    let description = parts.next().unwrap_or_default();
    write("cells.js", parts.next().unwrap_or_default());
    open("map.toml", description);
}

/// Reads a replay, and plays it in the starter game.
pub fn replay(bytes: &[u8]) {
    play(Source::BuiltIn(&crate::load::STARTER), "game.toml", bytes, Options::default());
}

/// Reads a save of the starter game. The bytes are its state, which gets the checksum that it needs.
pub fn save(bytes: &[u8]) {
    let state = String::from_utf8_lossy(bytes.trim_ascii());
    let hash = twox_hash::XxHash64::oneshot(0, state.as_bytes());
    let [old, new] = [1, 2].map(|version| {
        format!(r#"{{"format":"chipwalk save","version":{version},"hash":"{hash:016x}","state":{state}}}"#)
    });
    for file in [bytes, old.as_bytes(), new.as_bytes()] {
        if let Ok(save) = Text::new(SourceLocation::default(), file.to_vec())
            .and_then(|text| Save::from_text(&text))
        {
            let options = Options { save: Some(save), ..Options::default() };
            play(Source::BuiltIn(&crate::load::STARTER), "game.toml", INPUT.as_bytes(), options);
        }
    }
}

/// Reads a pack.
pub fn pack(bytes: &[u8]) {
    if let Ok((source, entry)) = Source::open(&write("game.chipwalk", bytes)) {
        play(source, entry.as_str(), INPUT.as_bytes(), Options::default());
    }
}

fn write(name: &str, bytes: &[u8]) -> PathBuf {
    fs::write(FOLDER.join(name), bytes).expect("the temporary folder can be written");
    FOLDER.join(name)
}

fn open(name: &str, bytes: &[u8]) {
    write(name, bytes);
    let source = Source::Folder(FOLDER.clone());
    let entry = GamePath::new(name);
    if Assets::new(source.clone())
        .map(&entry)
        .is_ok_and(|(map, _)| map.bounds.to_i64().area() <= MOST_CELLS)
    {
        crate::check::check(source.clone(), &entry, crate::check::Goal::Pack);
        play(source, name, INPUT.as_bytes(), Options { wanderers: 2, ..Options::default() });
    }
}

fn play(source: Source, entry: &str, input: &[u8], mut options: Options) {
    let Ok(mut replay) = Replay::parse(&String::from_utf8_lossy(input), &mut options) else {
        return;
    };
    options.wanderers = options.wanderers.min(500);
    let Ok(mut player) = Player::new(source, GamePath::new(entry), options) else { return };
    (0..2000).find(|_| !replay.tick(&mut player).unwrap_or(false));
    std::hint::black_box((player.hash(), player.npcs().count()));

    let game = &player.game;
    let map = &game.world.zone.map;
    let at = game.moment(0.5);
    let mut composer = Composer::default();
    let size = ScreenSize::new(320, 200);
    let viewport = Composer::viewport(game, size, None);
    let inner = composer.follow(game, at, viewport.area.size(), viewport.zoom);
    let view = viewport.widen(inner, size);
    composer.compose(game, at, &view, viewport);
    for run in &Plan::new(map, Purpose::Play).runs {
        let pages = blocks(run.cell.cells(view.pixels().translate(-run.origin)), PAGE, PAGE);
        for page in points(pages).take(1) {
            _ = Stacker::new(run).page(map, run, page, &mut Digest::default());
        }
    }
}
