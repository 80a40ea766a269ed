//! The command line.

use chipwalk::{MOST_NPCS, Movement, Zoom};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  chipwalk                              Play the demo
  chipwalk town.tmx --npcs 30           Walk in any Tiled map
  chipwalk new quest && chipwalk quest  Start a game of your own, and edit it while it runs
  chipwalk render town.tmx -o town.png  Draw the whole map as Tiled does
  chipwalk pack quest -o quest.chipwalk Put a game in one file";

const KEYS: &str = "\
Keys:
  Arrows, WASD  walk     Z, Enter   confirm   + - 0  zoom       F3   timings
  Shift         run      X, Escape  menu      M      overview   F4   what the rules see
  Space         jump     click      walk to   F2     screenshot F11  fullscreen";

/// Open a Tiled map and walk in it; add NPCs, doors and dialogue in the editor, and it is a game.
#[derive(Parser)]
#[command(name = "chipwalk", version, args_conflicts_with_subcommands = true, after_help = format!("{EXAMPLES}\n\n{KEYS}"))]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
    /// Print the notices of the font and the libraries that this program holds
    #[arg(long)]
    pub licenses: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play in a window (the default)
    #[command(after_help = format!("Example:\n  chipwalk play quest --record run.txt\n\n{KEYS}"))]
    Play(Play),
    /// Draw a whole map or world to a PNG file, as Tiled does
    #[command(
        after_help = "Example:\n  chipwalk render town.tmx -o square.png --region 160,80,320,240 --zoom 2"
    )]
    Render(Render),
    /// Run a file of input without a window, and print the final state
    #[command(after_help = "Example:\n  chipwalk replay quest run.txt --screenshot end.png")]
    Replay(Replay),
    /// Time frames off screen
    #[command(after_help = "Example:\n  chipwalk bench town.tmx --zoom 3 --npcs 1000 --json")]
    Bench(Bench),
    /// List every problem in a game; fails if any is an error
    #[command(after_help = "Example:\n  chipwalk check quest")]
    Check {
        /// A game's folder, its game.toml, a pack or a map
        path: PathBuf,
    },
    /// Write a small game to start from
    #[command(after_help = "Example:\n  chipwalk new quest")]
    New {
        /// The folder to write it in. No file is ever replaced
        dir: PathBuf,
    },
    /// Put a whole game in one file, in a program, or in a folder for the web
    #[command(
        after_help = "Examples:\n  chipwalk pack quest -o quest.chipwalk\n  chipwalk pack quest --web -o site\n  chipwalk pack quest --executable --runtime chipwalk.exe -o quest.exe"
    )]
    Pack(Pack),
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Example:\n  source <(chipwalk completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// What decides how a game begins.
#[derive(Args)]
pub(crate) struct Start {
    /// Add so many wanderers on random free cells
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MOST_NPCS)))]
    pub npcs: Option<u32>,
    /// The seed of all that is random
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// grid, grid8 or free, in place of the game's own choice
    #[arg(long, value_name = "KIND")]
    pub movement: Option<Movement>,
    /// The layer, class or property that marks walls, in place of a guess; may be repeated
    #[arg(long, value_name = "NAME")]
    pub walls: Vec<String>,
    /// The same for what is drawn over the characters
    #[arg(long, value_name = "NAME")]
    pub above: Vec<String>,
    /// Where the hero starts: a cell as X,Y, or the name of an object or an LDtk level
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    pub at: Option<String>,
    /// The language of the game's text, such as ja
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// Go on from a saved game
    #[arg(long, value_name = "FILE")]
    pub load: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Play {
    /// A game's folder, its game.toml, a pack, a world or a map [default: the demo]
    pub path: Option<PathBuf>,
    #[command(flatten)]
    pub start: Start,
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: [u32; 2],
    /// Screen pixels for each of the map's [default: to suit the window]
    #[arg(long, value_name = "Z")]
    pub zoom: Option<Zoom>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// How frames reach the screen [default: fifo, which is vsync]
    #[arg(long, value_name = "MODE", ignore_case = true)]
    pub present_mode: Option<PresentMode>,
    /// Draw at most so many frames a second
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(4..))]
    pub max_fps: Option<u32>,
    /// Write the input to a file that `replay` reproduces exactly
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Write every frame's timings, for Perfetto
    #[arg(long, value_name = "OUT.json")]
    pub trace: Option<PathBuf>,
    /// Close after so many frames, and print their timings
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MOST_FRAMES))]
    pub frames: Option<u32>,
}

const MOST_FRAMES: i64 = 1_000_000;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum PresentMode {
    Fifo,
    FifoRelaxed,
    Mailbox,
    Immediate,
}

#[derive(Args)]
pub(crate) struct Render {
    /// A map or a world, or a game for its first map
    pub map: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.png")]
    pub output: PathBuf,
    /// Only this level of an LDtk project
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
    /// Only this part, in pixels of the whole picture at zoom 1
    #[arg(long, value_name = "X,Y,W,H", value_parser = region, allow_hyphen_values = true)]
    pub region: Option<[i32; 4]>,
    /// Pixels of the picture for each of the map's
    #[arg(long, value_name = "Z", default_value = "1")]
    pub zoom: Zoom,
    /// Show the animations as they are after so many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 0)]
    pub time: u64,
    /// Leave out the layer or group of this name; may be repeated
    #[arg(long, value_name = "NAME")]
    pub hide_layer: Vec<String>,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// A game's folder, its game.toml, a pack, a world or a map
    pub path: PathBuf,
    /// The steps to play, one a line
    pub input: PathBuf,
    #[command(flatten)]
    pub start: Start,
    /// Has no effect, since a game is the same at every frame rate
    #[arg(long, value_name = "N", default_value_t = 60.0, value_parser = rate)]
    pub fps: f64,
    /// Draw the last frame to a file
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// Draw the whole run to a file, at 20 frames a second
    #[arg(long, value_name = "OUT.gif")]
    pub animation: Option<PathBuf>,
    /// The size of the pictures
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: [u32; 2],
    /// Pixels of the pictures for each of the map's [default: to suit the size]
    #[arg(long, value_name = "Z")]
    pub zoom: Option<Zoom>,
    /// Save the game at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Bench {
    /// A map, or a game for its first map
    pub map: PathBuf,
    #[command(flatten)]
    pub start: Start,
    /// The size of the frames
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = size)]
    pub size: [u32; 2],
    /// Pixels of the frames for each of the map's
    #[arg(long, value_name = "Z", default_value = "1")]
    pub zoom: Zoom,
    /// How many frames to time, after ten to warm up
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u32).range(1..=MOST_FRAMES))]
    pub frames: u32,
    /// Keep to the texture sizes that every device has
    #[arg(long)]
    pub downlevel: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Write the last frame to a file
    #[arg(long, value_name = "OUT.png")]
    pub screenshot: Option<PathBuf>,
    /// Write every frame's timings, for Perfetto
    #[arg(long, value_name = "OUT.json")]
    pub trace: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Pack {
    /// A game's folder, its game.toml or a map
    pub dir: PathBuf,
    /// The file to write, or with --web the folder
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Put chipwalk itself in the file, to make one program
    #[arg(long, group = "player")]
    pub executable: bool,
    /// Write a folder that plays the game in a browser, from any static host
    #[arg(long, group = "player")]
    pub web: bool,
    /// The player to use: chipwalk.exe for a Windows game, or with --web the web player's folder
    #[arg(long, value_name = "FILE", requires = "player")]
    pub runtime: Option<PathBuf>,
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=16_384).contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides
        .map(<[u32; 2]>::from)
        .ok_or_else(|| "a size is written as 1280x720, with sides from 1 to 16384".to_owned())
}

fn region(text: &str) -> Result<[i32; 4], String> {
    let number = |text: &str| {
        text.trim().parse::<i32>().ok().filter(|number| number.unsigned_abs() <= 1 << 28)
    };
    match text.split(',').map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, width, height]) if width > 0 && height > 0 => Ok([x, y, width, height]),
        _ => {
            Err("a region is written as X,Y,WIDTH,HEIGHT in pixels, and has some width and height"
                .to_owned())
        }
    }
}

fn rate(text: &str) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|rate| (1.0..=10_000.0).contains(rate))
        .ok_or_else(|| "a rate is from 1 to 10000".to_owned())
}
