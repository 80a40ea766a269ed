//! Finds a map's place in the world that holds it.

use super::Problem;
use super::world::{WorldEntry, WorldFile};
use super::{Assets, tiled};
use crate::map::{GamePath, PixelBox, PlacedMap, WorldPlace, join_maps};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, OnceLock};

/// The size that a Tiled world states for a map may be out of date, or missing. So many maps are measured.
const MOST_MEASURED: usize = 64;

/// A world's file. It has no members if it cannot be read.
pub(super) struct KnownWorld {
    file: WorldFile,
    members: FxHashSet<GamePath>,
    problem: Option<Problem>,
    /// They are worked out only for a world that is played in.
    places: OnceLock<FxHashMap<GamePath, WorldPlace>>,
}

impl Assets {
    /// The place of `map` in the world that the game names, or else in the nearest that holds it.
    pub(crate) fn place_of(&mut self, map: &GamePath) -> Option<WorldPlace> {
        // Someone else's world is no part of this game, and a map's faults are reported when it is played.
        let quiet = &mut self.fork();
        let mut files = self.named_world.clone().into_iter().chain(self.world_files_near(map));
        let mut problems = Vec::new();
        let found = files.find_map(|file| {
            let world = quiet.known_world(&file);
            problems.extend(world.problem.clone().filter(|_| !file.as_str().starts_with("../")));
            world.members.contains(map).then_some((file, world))
        });
        let Some((file, world)) = found else {
            // One in the game's own folder may have been meant to hold the map.
            for problem in problems {
                self.warn(problem);
            }
            return None;
        };
        self.touched.insert(file);
        world.places.get_or_init(|| quiet.lay_out(&world.file)).get(map).cloned()
    }

    fn world_files_near(&self, map: &GamePath) -> Vec<GamePath> {
        if let Some((project, _)) = map.split_level() {
            return vec![project];
        }
        if let Some(known) = self.cache().world_files.get(&map.folder()) {
            return known.clone();
        }
        let files = self.files_around(map, "world");
        self.cache().world_files.insert(map.folder(), files.clone());
        files
    }

    fn known_world(&mut self, path: &GamePath) -> Arc<KnownWorld> {
        if let Some(known) = self.cache().worlds.get(path) {
            return known.clone();
        }
        let read = self.world(path);
        let problem = read.as_ref().err().cloned();
        let file = read.unwrap_or_default();
        let members = file.0.iter().map(|entry| entry.map.clone()).collect();
        let world = Arc::new(KnownWorld { file, members, problem, places: OnceLock::new() });
        self.cache().worlds.entry(path.clone()).or_insert(world).clone()
    }

    fn lay_out(&mut self, WorldFile(entries): &WorldFile) -> FxHashMap<GamePath, WorldPlace> {
        let mut seen = FxHashSet::default();
        let mut measured = 0;
        let mut last_measured = PixelBox::zero();
        let mut maps = Vec::new();
        for WorldEntry { map, origin, size, plane, .. } in
            entries.iter().filter(|entry| seen.insert(&entry.map))
        {
            let mut area =
                size.map(|size| PixelBox::from_size(size.to_size().try_cast().unwrap_or_default()));
            let is_in_doubt =
                map.split_level().is_none() && (area.is_none() || entries.len() <= MOST_MEASURED);
            if is_in_doubt
                && measured < MOST_MEASURED
                && let Some(real) = self.measure(map)
            {
                measured += 1;
                last_measured = real;
                area = Some(real);
            }
            let origin = origin.to_i32();
            let area = area.unwrap_or(last_measured).translate(origin);
            maps.push(PlacedMap { path: map.clone(), origin, area, plane: *plane });
        }
        join_maps(maps).map(|place| (place.map().path.clone(), place)).collect()
    }

    /// The pixels of a map, from its heading if that says.
    fn measure(&mut self, map: &GamePath) -> Option<PixelBox> {
        tiled::stated_pixels(map, self).or_else(|| Some(self.map(map).ok()?.0.pixels()))
    }
}
