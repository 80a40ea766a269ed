//! A folder to work in, and the command run there.

use image::RgbaImage;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_chipwalk");
/// The start of a map of 3 by 2 cells with the tileset that the cases share.
pub(crate) const HEAD: &str = r#"<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>"#;

/// A path in the checkout.
pub(crate) fn ours(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A map of plain floor with these `objects`.
pub(crate) fn map_with(objects: &str) -> String {
    format!(
        r#"{HEAD}<layer name="Ground"><data encoding="csv">1,1,1,1,1,1</data></layer><objectgroup>{objects}</objectgroup></map>"#
    )
}

/// An object on one cell, with properties written as `name=value;name=value`.
pub(crate) fn object(attributes: &str, [x, y]: [i32; 2], settings: &str) -> String {
    let properties = properties(settings);
    format!(
        "\n<object {attributes} x=\"{}\" y=\"{}\" width=\"16\" height=\"16\">{properties}</object>",
        x * 16,
        y * 16
    )
}

pub(crate) struct Ran {
    pub code: Option<i32>,
    pub out: String,
    /// Standard error, but for the line of notes that every bare map gets.
    pub err: String,
    pub note: String,
}

impl Ran {
    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.ok().out).unwrap()
    }

    /// It has to have failed, with each of `words` in its message.
    #[track_caller]
    pub(crate) fn fails_with(self, words: &[&str]) {
        assert!(
            self.code == Some(1) && words.iter().all(|word| self.err.contains(word)),
            "{:?} for {words:?}: {}",
            self.code,
            self.err
        );
    }
}

/// A folder of its own, with the cases' tileset in it.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for name in ["tiles.tsx", "tiles.png", "tree.png"] {
            desk.write(name, fs::read(ours(&format!("tests/cases/{name}"))).unwrap());
        }
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub(crate) fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old}");
        self.write(name, self.read(name).replacen(old, new, 1));
    }

    pub(crate) fn picture(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }

    /// `program`, set to keep the user's own folders and display out of it.
    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("LANG", "C");
        command.envs(
            ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"]
                .map(|name| (name, self.0.path())),
        );
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Ran {
        finish(self.command(PROGRAM).args(arguments))
    }

    /// Replays `input`, whose lines may be parted by `;`.
    pub(crate) fn replay(&self, game: &str, input: &str, options: &[&str]) -> Ran {
        self.write("input.txt", input.replace(';', "\n"))
            .run(&[&["replay", game, "input.txt"], options].concat())
    }

    #[track_caller]
    pub(crate) fn render(&self, map: &str, options: &[&str]) -> RgbaImage {
        self.run(&[&["render", map, "-o", "out.png"], options].concat()).ok();
        self.picture("out.png")
    }
}

pub(crate) fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let (notes, others): (Vec<&str>, _) =
        err.split_inclusive('\n').partition(|line| line.starts_with("note: "));
    Ran { code: output.status.code(), out, err: others.concat(), note: notes.concat() }
}

/// How many pixels are further apart than `tolerance`, once their colours are premultiplied.
pub(crate) fn differences(a: &RgbaImage, b: &RgbaImage, tolerance: u32) -> usize {
    let weighed = |pixel: &image::Rgba<u8>| {
        [pixel[0], pixel[1], pixel[2], 255]
            .map(|channel| u32::from(channel) * u32::from(pixel[3]) / 255)
    };
    let differs = |&(a, b): &(_, _)| {
        weighed(a).into_iter().zip(weighed(b)).any(|(a, b)| a.abs_diff(b) > tolerance)
    };
    if a.dimensions() == b.dimensions() {
        a.pixels().zip(b.pixels()).filter(differs).count()
    } else {
        usize::MAX
    }
}

/// A map drawn as `rows`, in which `#` is a wall and `@` the start, with `more` inside its element.
pub(crate) fn room(rows: &[&str], more: &str) -> String {
    let (width, marks) = (rows[0].len(), rows.concat());
    let cells: Vec<&str> = marks.chars().map(|mark| if mark == '#' { "2" } else { "1" }).collect();
    let start = marks.find('@').unwrap_or(0);
    format!(
        "<map orientation='orthogonal' width='{width}' height='{}' tilewidth='16' tileheight='16'>\
        <tileset firstgid='1' source='tiles.tsx'/>\
        <layer name='Ground'><data encoding='csv'>{}</data></layer>{}{more}</map>",
        rows.len(),
        cells.join(","),
        objects(&[object("type='start'", [(start % width) as i32, (start / width) as i32], "")])
    )
}

pub(crate) fn objects(objects: &[String]) -> String {
    format!("<objectgroup>{}</objectgroup>", objects.concat())
}

/// A `<properties>` element, from `name=value;name=value`.
pub(crate) fn properties(settings: &str) -> String {
    let pairs = settings.split(';').filter_map(|pair| pair.split_once('='));
    let each = pairs.map(|(name, value)| {
        format!(r#"<property name="{name}" value="{}"/>"#, value.replace('<', "&lt;"))
    });
    format!("<properties>{}</properties>", each.collect::<String>())
}

pub(crate) fn npc(name: &str, cell: [i32; 2], properties: &str) -> String {
    object(&format!("type='npc' name='{name}'"), cell, properties)
}

/// An object that runs `a.luau` once, when the hero arrives.
pub(crate) fn opening() -> String {
    object("", [0, 0], "trigger=arrive;once=true;script=a.luau")
}

/// A game of one `map`, with `settings` for its `game.toml` and `script` as `a.luau`.
pub(crate) fn game(settings: &str, map: String, script: &str) -> Desk {
    let desk = Desk::new();
    desk.write("game.toml", format!("id = 'test'\nstart = 'a.tmx'\n{settings}"));
    desk.write("a.tmx", map).write("a.luau", script);
    desk
}

/// A game of 20 by 15 cells of floor that opens with `script`. The hero starts at 0,0.
pub(crate) fn scripted(settings: &str, script: &str) -> Desk {
    game(settings, room(&["...................."; 15], &objects(&[opening()])), script)
}

impl Desk {
    /// The state of its game after `input`, which has to cause no warning.
    #[track_caller]
    pub(crate) fn after(&self, input: &str) -> Value {
        let ran = self.replay(".", input, &[]);
        assert_eq!(ran.err, "");
        ran.json()
    }

    /// What its game prints and warns of during `input`.
    pub(crate) fn printed(&self, input: &str) -> String {
        self.replay(".", input, &[]).err.trim().replace(['\n', '\t'], " ")
    }

    /// What `check` says of its game.
    pub(crate) fn checked(&self) -> String {
        let ran = self.run(&["check", "."]);
        ran.out + &ran.err
    }
}
