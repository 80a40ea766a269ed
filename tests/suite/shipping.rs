//! A game as its players get it.

use crate::support::*;
use chipwalk::{Archive, Options, Player, Saves};
use chipwalk::{Key, State};
use std::fs;

/// A game, and the program `quest` that holds it.
fn packed() -> Desk {
    let desk = scripted("", "");
    desk.run(&["pack", ".", "--executable", "-o", "quest"]).ok();
    desk
}

/// `cp` makes each file that is run, since one that this process's children may still hold open cannot be.
fn install(desk: &Desk, from: &str, to: &str) {
    finish(desk.command("cp").args([from, to])).ok();
}

/// Which languages the game that `program` plays has. The demo has two, and ours one.
fn languages_of(desk: &Desk, program: &str) -> String {
    let said = finish(desk.command(desk.path(program)).args(["--language", "xx"])).err;
    said.split("only: ").nth(1).unwrap_or(&said).trim().to_owned()
}

#[test]
fn a_signed_program_still_plays_its_game() {
    let desk = packed();
    let mut bytes = fs::read(desk.path("quest")).unwrap();
    bytes.extend((0..100_000_u32).map(|number| (number * 7919 % 251) as u8));
    desk.write("signed", bytes);
    install(&desk, "signed", "quest");
    assert_eq!(languages_of(&desk, "quest"), "en");
}

#[test]
fn a_program_plays_the_pack_beside_it() {
    let desk = scripted("", "");
    let program = "Quest.app/Contents/MacOS/quest";
    fs::create_dir_all(desk.path("Quest.app/Contents/MacOS")).unwrap();
    install(&desk, PROGRAM, program);
    assert_eq!(languages_of(&desk, program), "en, ja");

    desk.write("Quest.app/Contents/Resources/any.chipwalk", "");
    desk.run(&["pack", ".", "-o", "Quest.app/Contents/Resources/any.chipwalk"]).ok();
    assert_eq!(languages_of(&desk, program), "en");

    desk.write("Quest.app/Contents/MacOS/other.chipwalk", "");
    assert!(languages_of(&desk, program).contains("name the one to play"));
    desk.run(&["pack", ".", "-o", "Quest.app/Contents/MacOS/quest.chipwalk"]).ok();
    assert_eq!(languages_of(&desk, program), "en");
}

fn in_memory() -> Options {
    Options { saves: Saves::memory(), ..Options::default() }
}

#[test]
fn files_in_memory_play_as_those_on_a_disk_do() {
    let desk = Desk::new();
    desk.write("maps/town.tmx", map_with("").replace("tiles.tsx", "../tiles.tsx"));
    let on_disk = Player::open_with(desk.path("maps/town.tmx"), in_memory()).unwrap();
    let own = ["maps/town.tmx", "tiles.tsx", "tiles.png"];
    let files = own.map(|file| {
        (format!("mine\\{}", file.replace('/', "\\")), fs::read(desk.path(file)).unwrap())
    });
    let litter = ["__MACOSX/mine/town.tmx", "mine/package.json"]
        .map(|path| (path.to_owned(), b"{}".to_vec()));
    let archive = Archive::from_files("dropped", files.into_iter().chain(litter.clone())).unwrap();
    assert_eq!(archive.starts(), ["mine/maps/town.tmx"]);
    let mut player = Player::open_archive(&archive, "mine/maps/town.tmx", in_memory()).unwrap();
    assert_eq!((player.hash(), player.take_warnings()), (on_disk.hash(), Vec::new()));

    let refusal = Archive::from_files("dropped", litter).err().unwrap();
    assert!(refusal.to_string().contains("no map"));
}

#[test]
fn only_a_pack_with_debug_is_reloaded() {
    let desk = scripted("title = 'Old'", "");
    let repack = || {
        desk.run(&["pack", ".", "-o", "game.chipwalk"]).ok();
        Player::open_with(desk.path("game.chipwalk"), in_memory()).unwrap()
    };
    let shipped = repack();
    assert!(shipped.is_shipped() && shipped.files().next().is_none());

    desk.edit("game.toml", "title", "debug = true\ntitle");
    let mut tried = repack();
    assert!(!tried.is_shipped() && tried.files().eq([desk.path("game.chipwalk")]));
    desk.edit("game.toml", "Old", "New");
    repack();
    tried.reload().unwrap();
    assert_eq!(tried.title(), "New");
}

#[test]
fn a_windows_name_never_gets_a_linux_program() {
    let desk = scripted("", "");
    install(&desk, PROGRAM, "chipwalk");
    let pack = |options: &[&str]| {
        finish(
            desk.command(desk.path("chipwalk"))
                .args(["pack", ".", "-o", "quest.EXE"])
                .args(options),
        )
    };
    pack(&["--executable"]).fails_with(&["chipwalk.exe: no such file", "scripts/build-windows"]);
    pack(&["--executable", "--runtime", "chipwalk"]).fails_with(&["Windows program"]);
    pack(&["--executable", "--runtime", "tiles.png"]).fails_with(&["is not the chipwalk player"]);
    pack(&[]).fails_with(&["--executable"]);
    assert!(!desk.path("quest.EXE").exists());
}

#[test]
fn imported_saves_replace_none_unasked() {
    let desk = scripted("", "");
    let [mut old, mut new] =
        [(); 2].map(|()| Player::open_with(desk.path("."), in_memory()).unwrap());
    for (player, flag) in [(&mut old, "old"), (&mut new, "new")] {
        player.tick();
        player.set_flag(flag, true).unwrap();
        player.import_saves("one.json", player.save().unwrap().to_text().into_bytes()).unwrap();
        assert_eq!(player.state(), State::Playing);
    }
    let [before, file] = [old.export_saves(), new.export_saves()];
    let mut answer = |keys: &[Key]| {
        old.import_saves("all.json", file.clone().into_bytes()).unwrap();
        for &key in keys {
            old.press(key);
            old.release(key);
            old.tick();
        }
        old.export_saves()
    };
    assert_eq!(answer(&[Key::Confirm]), before);
    assert_eq!(answer(&[Key::Up, Key::Confirm]), file);

    let mut demo = Player::demo(in_memory()).unwrap();
    for (bytes, cause) in [
        (file.clone(), "another game"),
        (file.replace("new", "now"), "damaged"),
        ("{}".into(), "not a save"),
    ] {
        let refusal = demo.import_saves("all.json", bytes.into_bytes()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(!demo.export_saves().contains("state"));
}

#[test]
fn a_game_prints_the_notices_that_it_has_to_carry() {
    let desk = packed();
    let notices = finish(desk.command(desk.path("quest")).arg("--licenses")).ok().out;
    for words in [
        "Roman Czyborra",
        "SIL OPEN FONT LICENSE",
        "Roblox",
        "Lua.org",
        "Mozilla Public License",
        "* wgpu ",
    ] {
        assert!(notices.contains(words), "{words}");
    }
}

/// A game, and in `player` as much of a web player as `pack` looks at.
fn with_web_player(settings: &str) -> Desk {
    let desk = scripted(settings, "");
    desk.write("player/chipwalk_bg.wasm", chipwalk::tools::STAMP)
        .write("player/index.html", fs::read(ours("web/index.html")).unwrap())
        .write("player/demo.chipwalk", "")
        .write(
            "player/contents.json",
            r#"{"game": "demo.chipwalk", "bytes": 1, "opens_files": true}"#,
        );
    desk
}

fn pack_site(desk: &Desk, folder: &str) -> Ran {
    desk.run(&["pack", ".", "--web", "--runtime", "player", "-o", folder])
}

#[test]
fn a_title_reaches_the_page_as_text() {
    let desk = with_web_player("title = '</title><script>&'");
    pack_site(&desk, "site").ok();
    assert!(
        desk.read("site/index.html").contains("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>")
    );
    assert!(desk.path("site/game.chipwalk").exists() && !desk.path("site/demo.chipwalk").exists());
}

#[test]
fn a_site_replaces_only_an_earlier_one() {
    let desk = with_web_player("");
    desk.write("site/CNAME", "mine").write("blog/index.html", "mine");
    pack_site(&desk, "site").ok();
    pack_site(&desk, "site").ok();
    pack_site(&desk, "blog").fails_with(&["index.html: exists"]);
    pack_site(&desk, "player").fails_with(&["exists"]);
    assert_eq!([desk.read("site/CNAME"), desk.read("blog/index.html")], ["mine"; 2]);
}

#[test]
fn a_missing_or_mismatched_web_player_says_how_to_get_one() {
    let desk = with_web_player("");
    desk.write("player/chipwalk_bg.wasm", "chipwalk player 0.0.1+0");
    pack_site(&desk, "site").fails_with(&["is not the chipwalk player", "scripts/build-web"]);
    fs::remove_dir_all(desk.path("player")).unwrap();
    pack_site(&desk, "site").fails_with(&["no such file", "scripts/build-web"]);
    assert!(!desk.path("site").exists());
}
