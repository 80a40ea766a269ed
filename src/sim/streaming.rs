//! Opens, wakes and closes the hero's [neighbours](super::world::Neighbours) as it walks.

use super::Preloader;
use super::loading::{ZoneLoader, load_sprites};
use super::save::{Acquaintance, SavedMap};
use super::world::zone::{HERO, Presence, Zone, saving};
use super::world::{Neighbour, World};
use crate::load::{Assets, Result};
use crate::map::GamePath;

/// With threads, so many maps at most become scenery in one tick.
const MOST_NEW_SCENERY: usize = 16;

pub(crate) struct Streamer<'a> {
    pub world: &'a mut World,
    pub preloader: &'a mut Preloader,
    pub assets: &'a mut Assets,
}

impl Streamer<'_> {
    /// Wakes one map, so that no tick has many to.
    pub(crate) fn tick(&mut self) {
        self.follow_hero();
        // One that is broken does not count, since it may or may not have been found to be as scenery.
        loop {
            let next = self.world.neighbours.to_wake().next().cloned();
            if next.is_none_or(|path| self.wake(&path)) {
                break;
            }
        }
        self.add_scenery(if self.preloader.has_threads { MOST_NEW_SCENERY } else { usize::MAX });
    }

    /// Opens all that should be open around the hero of a new game.
    pub(crate) fn begin(&mut self) {
        self.follow_hero();
        for path in self.world.neighbours.to_wake().cloned().collect::<Vec<_>>() {
            self.wake(&path);
        }
        self.add_scenery(usize::MAX);
    }

    /// Wakes the maps that were awake in the save that the world has been made of.
    pub(crate) fn resume(&mut self) {
        let marked = self
            .world
            .left_maps
            .maps()
            .iter()
            .filter_map(|(path, map)| Some((path.clone(), map.awake?)));
        let marked: Vec<(GamePath, Acquaintance)> = marked.collect();
        self.follow_hero();
        for (path, acquaintance) in marked {
            let mut joined = self.world.zone.map.place.iter().flat_map(|place| &place.layout.maps);
            if joined.any(|map| map.path == path) {
                self.wake(&path);
            }
            let saved = self
                .world
                .left_maps
                .remove(&path)
                .filter(|_| acquaintance == Acquaintance::Entered);
            if let Some(saved) = saved {
                self.world.left_maps.insert(path, SavedMap { awake: None, ..saved });
            }
        }
        self.add_scenery(usize::MAX);
    }

    /// Reads all the scenery now, for a first frame that has no holes.
    pub(crate) fn read_scenery(&mut self) {
        for path in self.world.neighbours.to_read().cloned().collect::<Vec<_>>() {
            let read = self.read(&path);
            self.keep(&path, read);
        }
    }

    /// Wakes what the hero could step onto, having just been put down.
    pub(crate) fn arrive(&mut self) {
        self.follow_hero();
        for path in self.world.neighbours.to_wake_at_once().cloned().collect::<Vec<_>>() {
            self.wake(&path);
        }
    }

    /// Lets go of the maps that the hero has walked away from. Of one that it has never entered, nothing is kept.
    pub(crate) fn follow_hero(&mut self) {
        let World { zone, neighbours, left_maps, .. } = &mut *self.world;
        if zone.crowd[HERO].presence == Presence::Absent || !neighbours.survey(zone) {
            return;
        }
        let far_off = neighbours.leave_behind(|Neighbour { zone, asleep }| {
            let mut saved = SavedMap::default();
            if left_maps.maps().contains_key(&zone.path) {
                saved = saving::save(zone, Vec::new());
                left_maps.insert(zone.path.clone(), saved.clone());
            }
            zone.clear_characters();
            *asleep = Some(saved);
        });
        if !far_off.is_empty() {
            self.preloader.discard(far_off);
        }
    }

    /// A map as the game has left it, with its characters on it. If it is a neighbour, it is one no longer.
    pub(crate) fn open(&mut self, path: &GamePath) -> Result<Zone> {
        let Neighbour { mut zone, asleep } =
            self.world.neighbours.remove(path).map_or_else(|| self.read(path), Ok)?;
        if let Some(saved) = asleep {
            self.loader().add_characters(&mut zone, &saved);
        }
        Ok(zone)
    }

    /// Says whether it could.
    fn wake(&mut self, path: &GamePath) -> bool {
        let woken = self.open(path).map(|mut zone| {
            zone.remove_hero();
            Neighbour { zone, asleep: None }
        });
        self.keep(path, woken)
    }

    fn keep(&mut self, path: &GamePath, neighbour: Result<Neighbour>) -> bool {
        let is_kept = neighbour.is_ok();
        match neighbour {
            Ok(neighbour) => self.world.neighbours.insert(neighbour),
            Err(problem) => {
                self.assets.warn(problem);
                self.world.neighbours.give_up_on(path);
            }
        }
        is_kept
    }

    fn add_scenery(&mut self, most: usize) {
        let is_there = |path: &&GamePath| self.preloader.is_ready(path);
        let ready: Vec<GamePath> =
            self.world.neighbours.to_read().filter(is_there).take(most).cloned().collect();
        for path in ready {
            let read = self.read(&path);
            self.keep(&path, read);
        }
    }

    fn read(&mut self, path: &GamePath) -> Result<Neighbour> {
        let mut saved = self.world.left_maps.maps().get(path).cloned().unwrap_or_default();
        let zone = self.loader().scenery(path, &mut saved)?;
        Ok(Neighbour { zone, asleep: Some(saved) })
    }

    fn loader(&mut self) -> ZoneLoader<'_> {
        let World { story, random, now, .. } = &mut *self.world;
        ZoneLoader { assets: self.assets, preloader: self.preloader, story, random, now: *now }
    }

    /// Answers the requests for sprites on every map that is awake.
    pub(crate) fn load_sprites(&mut self) {
        for zone in self.world.neighbours.awake_mut().chain([&mut self.world.zone]) {
            load_sprites(zone, self.assets);
        }
    }
}
