//! Worlds, which are maps laid side by side: Tiled's, and the levels of an LDtk project.

use super::conventions::StartRank;
use super::ldtk::Project;
use super::{Assets, Result, limits};
use crate::map::{GamePath, Map, Offset, PixelBox, Purpose};
use serde::Deserialize;

/// How many of a world's maps are opened in search of a start.
const MOST_SEARCHED: usize = 64;

/// The maps of a world, each with the place of its origin in pixels.
#[derive(Clone, Default)]
pub(crate) struct WorldFile(pub Vec<WorldEntry>);

/// One map of a world.
#[derive(Clone)]
pub(crate) struct WorldEntry {
    pub map: GamePath,
    pub origin: Offset,
    /// Its size in pixels, where the world states one.
    pub size: Option<Offset>,
    /// Whether the world names it, and does not only match it with a pattern.
    pub is_listed: bool,
    /// Maps are neighbours only on one plane. LDtk has one for each depth of each of its worlds.
    pub plane: (usize, i32),
}

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    maps: Vec<Listed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Listed {
    file_name: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
    map_width: Option<f64>,
    map_height: Option<f64>,
}

impl Assets {
    pub(crate) fn world(&mut self, file: &GamePath) -> Result<WorldFile> {
        if file.extension() == "ldtk" {
            return Project::of(file, self)?.world();
        }
        let text = self.text(file)?;
        let File { maps, patterns } = text.json()?;
        let listed = maps.iter().map(|map| WorldEntry {
            map: self.in_any_case(file.resolve(&map.file_name)),
            origin: Offset::new(map.x, map.y),
            is_listed: true,
            plane: (0, 0),
            size: (map.width > 0.0 && map.height > 0.0)
                .then_some(Offset::new(map.width, map.height)),
        });
        let mut members: Vec<WorldEntry> = listed.collect();
        for pattern in patterns {
            let regex = regex_lite::Regex::new(&pattern.regexp).map_err(|error| {
                text.location.problem(format!("bad pattern {:?}: {error}", pattern.regexp))
            })?;
            let pitch = Offset::new(
                pattern.multiplier_x.unwrap_or(1.0),
                pattern.multiplier_y.unwrap_or(1.0),
            );
            let size = Offset::new(
                pattern.map_width.unwrap_or(pitch.x),
                pattern.map_height.unwrap_or(pitch.y),
            )
            .abs();
            // A pattern for one row or column may leave a multiplier at 1.
            let size = Some(size).filter(|size| size.x > 1.0 && size.y > 1.0);
            for name in self.source.list(&file.folder()) {
                let Some(found) = regex.captures(&name) else { continue };
                let number =
                    |group| found.get(group).and_then(|text| text.as_str().parse::<i32>().ok());
                let steps =
                    Offset::new(number(1).unwrap_or(0).into(), number(2).unwrap_or(0).into());
                let origin =
                    steps.component_mul(pitch) + Offset::new(pattern.offset_x, pattern.offset_y);
                members.push(WorldEntry {
                    map: file.resolve(&name),
                    origin,
                    size,
                    is_listed: false,
                    plane: (0, 0),
                });
            }
            limits::WORLD_MAPS.check(members.len(), &text.location)?;
        }
        limits::WORLD_MAPS.check(members.len(), &text.location)?;
        for member in &mut members {
            member.origin = member.origin.round();
            limits::DISTANCE
                .check(member.origin.x.abs().max(member.origin.y.abs()) as u64, &text.location)?;
            member.size =
                member.size.filter(|size| size.x.max(size.y) <= limits::DISTANCE.most as f64);
        }
        if members.is_empty() {
            Err(text.location.problem("the world has no maps"))
        } else {
            Ok(WorldFile(members))
        }
    }

    /// The map that play begins on when it goes to `path`. In a world, that is the one that most
    /// surely marks a start, or else the first.
    pub(crate) fn entry_map(&mut self, path: &GamePath) -> Result<GamePath> {
        if let Some((file, name)) = path.split_level() {
            return Project::of(&file, self)?.path_of(name);
        }
        if !path.is_world() {
            return Ok(path.clone());
        }
        if let Some(known) = self.cache().entry_maps.get(path) {
            return Ok(known.clone());
        }
        let WorldFile(members) = self.world(path)?;
        let mut best = None;
        for (number, member) in members.iter().enumerate().take(MOST_SEARCHED) {
            let rank = self
                .map(&member.map)
                .ok()
                .and_then(|(_, palette)| Some(palette.findings().start.as_ref()?.0));
            best = best.into_iter().chain(rank.map(|rank| (rank, number))).min();
            if rank.is_some_and(|rank| rank <= StartRank::PlayersStart) {
                break;
            }
        }
        let entry = members[best.map_or(0, |(_, number)| number)].map.clone();
        self.cache().entry_maps.insert(path.clone(), entry.clone());
        Ok(entry)
    }

    /// The nearest world that holds `map`, and its file.
    pub(crate) fn world_around(&mut self, map: &GamePath) -> Option<(GamePath, WorldFile)> {
        if let Some((project, _)) = map.split_level() {
            return self.world(&project).ok().map(|world| (project, world));
        }
        self.files_around(map, "world").into_iter().find_map(|file| {
            let known = self.touched.contains(&file);
            let world = self
                .world(&file)
                .ok()
                .filter(|world| world.0.iter().any(|member| member.map == *map));
            // Someone else's world is no part of this game.
            if world.is_none() && !known {
                self.touched.shift_remove(&file);
            }
            Some((file, world?))
        })
    }

    /// All the maps of a world as one picture, without the `hidden` layers.
    pub(crate) fn whole_world(&mut self, file: &GamePath, hidden: &[String]) -> Result<Map> {
        let mut whole: Option<Map> = None;
        let WorldFile(mut members) = self.world(file)?;
        members.sort_by_key(|member| member.plane);
        for member in members {
            let (map, _) = self.map_for(&member.map, Purpose::Picture, hidden)?;
            let whole = whole.get_or_insert_with(|| {
                let mut whole = Map::new(map.projection, map.bounds);
                whole.canvas = PixelBox::zero();
                whole
            });
            whole.absorb(map, member.origin);
        }
        whole.ok_or_else(|| self.location(file).problem("the world has no maps"))
    }
}
