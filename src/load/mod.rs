//! Each file format into plain data, through one source of bytes.

mod archive;
mod aseprite;
mod assets;
mod boundary;
mod cache;
mod classes;
mod conventions;
mod coverage;
mod drafts;

mod archived;
mod game;
mod game_file;
mod image;
mod known;
mod layout;
mod ldtk;
mod legend;
mod levels;
pub(crate) mod limits;
mod moved;
mod numbers;
mod output;
mod pack;
mod palette;
mod plain;
mod problem;
mod properties;
mod sheet;
mod skin;
mod sound;
mod source;
mod text;
mod tiled;
mod user_files;
mod vocabulary;
mod words;
mod world;
mod world_places;

pub use self::archive::Archive;
pub(crate) use self::user_files::local_date;

pub(crate) use self::{
    assets::{Assets, FileRole, Progress},
    boundary::Boundary,
    classes::classes_only,
    conventions::{Clue, StatedNames, passed_over_layers},
    game::{Extra, GameConfig, Item, Overrides, TitleScreen, is_made_by_new, new_id},
    pack::{Pack, write_pack},
    palette::Palette,
    problem::*,
    sheet::BuiltIn,
    skin::{Skin, SkinPart, nine_parts},
    source::{DEMO, GAME_FILE, STARTER, Source},
    text::*,
    vocabulary::{behaviour, body_size, level, rest, speed},
    words::{Word, Words},
    world::WorldFile,
};

pub use self::{
    game::Movement,
    output::{is_own_png, write_png, write_whole},
    problem::{Problem, Severity},
    sound::{Sound, SoundFiles},
    text::{Text, printable},
    user_files::{UserFolders, read_user_file, write_user_file},
};

use self::conventions::Conventions;
use crate::map::{
    Axis, CellBox, CellSize, GamePath, Layer, Map, Orientation, Projection, Purpose, SourceLocation,
};

/// Round a shorter loop, a step or a jump would be as near one way as the other.
const LEAST_LOOP: i32 = 5;

impl Assets {
    /// Reads a map in any format, to play it. The palette can add more of its tilesets' chips to it.
    pub(crate) fn map(&mut self, file: &GamePath) -> Result<(Map, Palette)> {
        self.map_for(file, Purpose::Play, &[])
    }

    /// The same for any purpose, with the layers and groups that have a `hidden` name hidden.
    pub(crate) fn map_for(
        &mut self,
        file: &GamePath,
        purpose: Purpose,
        hidden: &[String],
    ) -> Result<(Map, Palette)> {
        self.drawn_pixels = 0;
        let level = file.split_level();
        let map = match &level {
            Some((project, name)) => ldtk::read(project, name, purpose, self),
            None if file.extension() == "toml" => plain::read(file, self),
            None => tiled::read(file, purpose, self),
        };
        let (mut map, mut palette) = self.read_as(FileRole::Named, file, map)?;
        levels::settle(&mut map);
        self.settle_loops(&mut map, purpose, file);
        // An IntGrid has nothing but names to say where its walls are.
        palette.conventions =
            Some(Conventions::apply(&mut map, &palette, &self.stated, level.is_none()));
        coverage::check(&map, &self.location(file))?;
        for Layer { style, .. } in &mut map.layers {
            style.visible &= !hidden.iter().any(|name| style.answers_to(name));
        }
        let art = palette.expect_art(&map, purpose);
        palette.report_unread(art.as_ref().err(), self);
        art.map(|()| (map, palette))
    }

    /// Keeps only the joins of edges that can be played.
    fn settle_loops(&mut self, map: &mut Map, purpose: Purpose, file: &GamePath) {
        let staggered = match map.projection.orientation {
            Orientation::Staggered(stagger) | Orientation::Hexagonal(stagger) => Some(stagger.axis),
            Orientation::Orthogonal | Orientation::Isometric => None,
        };
        for ((loops, side), axis) in
            map.loops.iter_mut().zip(map.bounds.size().to_array()).zip([Axis::X, Axis::Y])
        {
            let fits = side >= LEAST_LOOP && (staggered != Some(axis) || side % 2 == 0);
            if *loops && !fits {
                self.warn(self.location(file).problem(format!(
                "loop is ignored along a side of {side} cells: it needs {LEAST_LOOP} at least, and an even number where they are staggered"
            )));
            }
            *loops &= fits && purpose == Purpose::Play;
        }
    }
}

fn cell_size([width, height]: [u32; 2], location: &SourceLocation) -> Result<CellSize> {
    limits::CELL_SIDE.check(width.max(height), location)?;
    if width.min(height) == 0 {
        return Err(
            location.problem(format!("the tile size is {width}x{height}; neither can be zero"))
        );
    }
    Ok(CellSize((width as i32, height as i32).into()))
}

/// Refuses bounds past the limits. Those that are not `filled` may be mostly empty.
fn check_bounds(
    bounds: CellBox,
    projection: Projection,
    filled: bool,
    location: &SourceLocation,
) -> Result<()> {
    let bounds = bounds.to_i64();
    let cell = projection.size.0.to_i64();
    limits::MAP_SIDE.check(bounds.width().max(bounds.height()), location)?;
    limits::MAP_CELLS.check(if filled { bounds.area() } else { 0 }, location)?;
    let far = bounds.min.to_vector().abs().max(bounds.max.to_vector().abs());
    limits::DISTANCE.check((far.x * cell.width).max(far.y * cell.height), location)
}
