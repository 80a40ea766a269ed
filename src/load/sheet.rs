//! Character art, in the forms that people have it.

use super::layout::{EIGHT, Layout};
use super::plain::Size;
use super::source::SPRITES;
use super::{Assets, FileRole, Keyword, Result, Source, colour_key};
use crate::map::{Animation, Direction, Frame, Gait, GamePath, Picture, SpriteSheet};
use regex_lite::Regex;
use serde::Deserialize;
use std::array::from_fn;
use std::sync::{Arc, LazyLock};

/// How long each frame of a standing character stays, unless a description says.
const IDLE_MILLIS: u32 = 250;

/// The pictures found for each gait and direction.
type Poses = [[Vec<Picture>; 4]; 4];

/// The name of one frame's file: the character, its gait, its direction, its gait, and a number.
static FRAME_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let gait = "(?:[ _.-]?(idle|stand|walk|run|jump))?";
    let way = "(down|front|left|right|up|back)";
    Regex::new(&format!(r"(?i)^(.*?){gait}(?:^|[ _.-]){way}{gait}(?:[ _.-]?(\d+))?\.png$"))
        .expect("the pattern is valid")
});

/// The characters that come with chipwalk.
#[derive(Clone, Copy)]
pub(crate) enum BuiltIn {
    Hero,
    Npc,
}

impl BuiltIn {
    pub(crate) fn sheet(self) -> Arc<SpriteSheet> {
        static SHEETS: LazyLock<[Arc<SpriteSheet>; 2]> = LazyLock::new(|| {
            ["hero.png", "npc.png"].map(|name| {
                let sheet =
                    Assets::new(Source::BuiltIn(&SPRITES)).read_sheet(&GamePath::new(name), 16);
                Arc::new(SpriteSheet {
                    fits_cell: true,
                    ..sheet.expect("the built-in art is valid")
                })
            })
        });
        SHEETS[self as usize].clone()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Description {
    image: String,
    frame_size: Size,
    transparent: Option<String>,
    directions: Option<Keyword<Axis>>,
    order: Option<Vec<Keyword<Direction>>>,
    /// The column and row of the character's first frame.
    #[serde(default)]
    origin: [u16; 2],
    frame_ms: Option<u32>,
    stand: Option<Frames>,
    walk: Option<Frames>,
    run: Option<Frames>,
    jump: Option<Frames>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Axis {
    Rows,
    Columns,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of frames, or a table with image and frames")]
enum Frames {
    Listed(Vec<u16>),
    Elsewhere { image: String, frames: Vec<u16> },
}

impl Assets {
    /// The character at `path`, for a map whose cells are `cell_width` pixels wide.
    pub(crate) fn sheet(&mut self, path: &GamePath, cell_width: i32) -> Result<Arc<SpriteSheet>> {
        let key = (path.clone(), cell_width);
        if let Some(known) = self.cache().sheets.get(&key) {
            return known.clone();
        }
        let sheet = self.read_sheet(path, cell_width).map(Arc::new);
        // Names that lead nowhere are without number, and cost little to try again.
        if sheet.is_ok() || self.source.holds(&path.without_fragment()) {
            self.cache().sheets.insert(key, sheet.clone());
        }
        sheet
    }

    fn read_sheet(&mut self, path: &GamePath, cell_width: i32) -> Result<SpriteSheet> {
        let (path, character) = path.split_fragment();
        let (poses, millis) = match path.extension().as_str() {
            "toml" => self.described(&path)?,
            "gif" => match self.gif(&path)? {
                animation if animation.moves() => return Ok(SpriteSheet::timed(&animation)),
                _ => (self.guessed(&path, character, cell_width)?, IDLE_MILLIS),
            },
            _ => match self.frame_files(&path)? {
                Some(poses) => (poses, IDLE_MILLIS),
                None => (self.guessed(&path, character, cell_width)?, IDLE_MILLIS),
            },
        };
        assemble(&poses, millis)
            .ok_or_else(|| self.location(&path).problem("the character has no frames"))
    }

    fn guessed(
        &mut self,
        path: &GamePath,
        character: Option<u8>,
        cell_width: i32,
    ) -> Result<Poses> {
        let mut picture = self.picture(path, None)?;
        let mut layout = Layout::of(&picture, cell_width);
        // RPG Maker starts the name of a sheet that holds one character with `$`, or `!$`.
        if path.name().trim_start_matches('!').starts_with('$') {
            if character.is_some_and(|number| number != 1) {
                return Err(self
                    .location(path)
                    .problem("a sheet whose name starts with $ has one character"));
            }
            layout = Layout::RPG_MAKER;
        } else if character.is_some() || (layout.columns, layout.rows) == EIGHT {
            let index = i32::from(character.unwrap_or(1)) - 1;
            let part =
                Layout { columns: 4, rows: 2, ..layout }.frame(&picture, index % 4, index / 4);
            picture = part
                .ok_or_else(|| self.location(path).problem("a sheet's characters are #1 to #8"))?;
            layout = Layout::RPG_MAKER;
        }
        let count = if layout.directions_in_rows { layout.columns } else { layout.rows };
        let [stand, walk, jump]: [&[u16]; 3] = match count {
            1 => [&[0], &[], &[]],
            2 => [&[0], &[1, 0, 1, 0], &[]],
            3 => [&[1], &[0, 1, 2, 1], &[]],
            4 => [&[0], &[1, 2, 3, 0], &[]],
            _ => [&[0], &[1, 2, 3, 0], &[5]],
        };
        let lanes = if layout.columns * layout.rows == 1 { 1 } else { 4 };
        let order = &Layout::usual_order(layout.directions_in_rows)[..lanes];
        Ok([stand, walk, &[], jump]
            .map(|frames| cut(&picture, layout, order, [0, 0], frames).unwrap_or_default()))
    }

    fn described(&mut self, path: &GamePath) -> Result<(Poses, u32)> {
        let text = self.text(path)?;
        let described: Description = text.toml()?;
        self.roles.insert(path.clone(), FileRole::Named);
        let directions_in_rows = described.directions.is_none_or(|axis| axis.0 == Axis::Rows);
        let usual = Layout::usual_order(directions_in_rows).to_vec();
        let order = described.order.map_or(usual, |order| order.iter().map(|way| way.0).collect());
        let [width, height] =
            described.frame_size.sides().map(|side| side.clamp(1, 1 << 16) as i32);
        let key = described.transparent.as_deref().and_then(colour_key);

        let stand = described.stand.or(described.walk.is_none().then(|| Frames::Listed(vec![0])));
        let mut poses = Poses::default();
        for (pose, frames) in
            poses.iter_mut().zip([stand, described.walk, described.run, described.jump])
        {
            let (image, frames) = match &frames {
                Some(Frames::Listed(frames)) => (&described.image, frames),
                Some(Frames::Elsewhere { image, frames }) => (image, frames),
                None => continue,
            };
            let whole = self.picture(&path.resolve(image), key)?;
            let columns = whole.size().width / width;
            let rows = whole.size().height / height;
            let layout = Layout { columns, rows, directions_in_rows };
            let picture =
                whole.part(euclid::Box2D::from_size((columns * width, rows * height).into()));
            *pose = picture.and_then(|picture| cut(&picture, layout, &order, described.origin, frames)).ok_or_else(|| {
                text.location.problem(format!("{image} has only {columns} columns and {rows} rows of {width}x{height} frames"))
            })?;
        }
        Ok((poses, described.frame_ms.unwrap_or(IDLE_MILLIS)))
    }

    /// The tile of the object `id` of a map, as a character's art.
    pub(crate) fn sheet_of_object(&mut self, file: &GamePath, id: u32) -> Result<Arc<SpriteSheet>> {
        let key = (GamePath::new(&format!("{file}/object {id}")), 0);
        if let Some(known) = self.cache().sheets.get(&key) {
            return known.clone();
        }
        let sheet = self.map(file).and_then(|(map, _)| {
            let stamp = map
                .objects
                .iter()
                .find(|object| object.id == id)
                .and_then(|object| object.stamp.as_ref());
            let stamp = stamp.ok_or_else(|| {
                self.location(file).problem(format!("has no tile object {id} any more"))
            })?;
            Ok(Arc::new(SpriteSheet::timed(&map.chip(stamp.tile).animation)))
        });
        self.cache().sheets.insert(key, sheet.clone());
        sheet
    }

    /// Whether `path` is the part that the names of some frames' files share.
    pub(crate) fn has_frame_files(&self, path: &GamePath) -> bool {
        let names = self.source.list(&path.folder()).into_iter();
        let mut alike = names.filter(|name| name.starts_with(path.name()));
        alike.any(|name| FRAME_FILE.captures(&name).is_some_and(|parts| &parts[1] == path.name()))
    }

    /// A character kept as a file for each frame, named like `knight_left_walk.001.png`.
    /// `path` is one of them, or the part that they share.
    fn frame_files(&mut self, path: &GamePath) -> Result<Option<Poses>> {
        let names = self.source.list(&path.folder());
        let stem = match FRAME_FILE.captures(path.name()) {
            Some(parts) => parts[1].to_owned(),
            None if names.iter().any(|name| name == path.name()) => return Ok(None),
            None => path.name().to_owned(),
        };
        let mut found = Vec::new();
        for parts in names
            .iter()
            .filter_map(|name| FRAME_FILE.captures(name))
            .filter(|parts| parts[1] == stem)
        {
            let number = parts.get(5).and_then(|digits| digits.as_str().parse::<u32>().ok());
            let gait = match parts.get(2).or(parts.get(4)).map(|word| word.as_str().to_lowercase())
            {
                Some(word) => super::keyword(&word).unwrap_or(Gait::Stand),
                None => number.map_or(Gait::Stand, |_| Gait::Walk),
            };
            let way = parts[3].to_lowercase().replace("front", "down").replace("back", "up");
            let way: Direction = super::keyword(&way).unwrap_or_default();
            found.push((gait as usize, way as usize, number, path.resolve(&parts[0])));
        }
        found.sort();
        let mut poses = Poses::default();
        for (gait, way, _, file) in &found {
            poses[*gait][*way].push(self.picture(file, None)?);
        }
        // Two walking frames are the two strides, and the standing one comes between them.
        let [stand, walk, ..] = &mut poses;
        for (stand, walk) in stand.iter().zip(walk) {
            if let ([still], [left, right]) = (&stand[..], &walk[..]) {
                *walk = [left, still, right, still].map(Picture::clone).to_vec();
            }
        }
        Ok((!found.is_empty()).then_some(poses))
    }
}

/// The `frames` of each direction, if the picture has them all.
fn cut(
    picture: &Picture,
    layout: Layout,
    order: &[Direction],
    origin: [u16; 2],
    frames: &[u16],
) -> Option<[Vec<Picture>; 4]> {
    let mut pose: [Vec<Picture>; 4] = Default::default();
    for (lane, &way) in (0..).zip(order) {
        for frame in frames.iter().map(|&frame| i32::from(frame)) {
            let (column, row) =
                if layout.directions_in_rows { (frame, lane) } else { (lane, frame) };
            let column = column + i32::from(origin[0]);
            let row = row + i32::from(origin[1]);
            let inside = column < layout.columns && row < layout.rows;
            pose[way as usize].push(inside.then(|| layout.frame(picture, column, row))??);
        }
    }
    Some(pose)
}

/// Fills each missing gait from the nearest that there is, and each missing direction from any.
fn assemble(poses: &Poses, millis: u32) -> Option<SpriteSheet> {
    use Gait::{Jump, Run, Stand, Walk};
    let any = poses.iter().flatten().flatten().next()?;
    let animation = |gait: usize, way: usize| {
        let stand_ins =
            [[Stand, Walk, Run], [Walk, Run, Stand], [Run, Walk, Stand], [Jump, Walk, Stand]][gait];
        let ways = [way, Direction::Down as usize];
        let options = ways
            .into_iter()
            .flat_map(|way| stand_ins.map(|other| (other, &poses[other as usize][way])));
        let pictures = match options.into_iter().find(|(_, pictures)| !pictures.is_empty()) {
            // One frame of a walk stands in for standing and for a jump.
            Some((other, pictures))
                if other as usize != gait && [Stand as usize, Jump as usize].contains(&gait) =>
            {
                &pictures[..1]
            }
            Some((_, pictures)) => &pictures[..],
            None => std::slice::from_ref(any),
        };
        Animation(
            pictures.iter().map(|picture| Frame { picture: picture.clone(), millis }).collect(),
        )
    };
    Some(SpriteSheet {
        poses: from_fn(|gait| from_fn(|way| animation(gait, way))),
        fits_cell: false,
        timed: false,
    })
}
