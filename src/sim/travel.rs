//! From one map to another: warps, and the edges of a world's maps.

use super::direction::SHORT;
use super::level::{HERO, Level};
use super::resume::report_losses;
use super::save::NpcChanges;
use super::task::{TaskId, Wait};
use super::{Game, Tick};
use crate::load::{Result, WorldFile};
use crate::map::{Cell, Direction, GamePath, PixelBox, Point, SourceLocation, WarpTarget};
use rustc_hash::FxHashMap;

/// How many maps of unstated size are opened in search of the neighbour.
const MOST_OPENED: usize = 16;

/// Where a warp leads. With no level, it stays on this map.
pub(crate) struct Destination {
    pub level: Option<Level>,
    cell: Cell,
    /// The way that the hero walks in, if it is over the map's edge.
    on_foot: Option<Direction>,
}

/// What is known of the worlds that the game's maps are in.
#[derive(Default)]
pub(crate) struct Atlas {
    worlds: FxHashMap<GamePath, WorldFile>,
    sizes: FxHashMap<GamePath, Option<PixelBox>>,
}

impl Game {
    /// Opens a map as the game has left it, and warns of the files that it names in vain.
    pub(super) fn open(&mut self, path: &GamePath) -> Result<Level> {
        let memory = self.memories.maps().get(path).cloned().unwrap_or_default();
        let (level, _) = Level::open(path, memory, &mut self.split().1)?;
        report_losses(&level, &mut self.assets);
        self.scripts.prepare(&level, &mut self.assets);
        Ok(level)
    }

    pub(super) fn destination(
        &mut self,
        map: Option<&GamePath>,
        target: Option<&WarpTarget>,
        location: &SourceLocation,
    ) -> Result<Destination> {
        let map = match map.filter(|map| map.extension() == "world") {
            Some(world) => Some(self.assets.first_map_of(world)?),
            None => map.cloned(),
        };
        let level =
            map.filter(|map| *map != self.level.path).map(|map| self.open(&map)).transpose()?;
        let there = level.as_ref().unwrap_or(&self.level);
        let cell = match there.locate(target, location) {
            // The map is there, so the way to it stays open.
            Err(problem) if level.is_some() => {
                self.assets.warn(problem);
                there.start()
            }
            found => found?,
        };
        Ok(Destination { level, cell, on_foot: None })
    }

    /// Darkens the screen for a warp. A script that has darkened it already lights it too.
    pub(super) fn depart(&mut self, task: TaskId, destination: Destination) -> Wait {
        let relight = !self.direction.ends_dark();
        if relight {
            self.direction.fade(task, true, self.now, SHORT);
        }
        Wait::Dark(Box::new(destination), relight)
    }

    /// Ends a warp. It sets off nothing on the cell, so a warp there does not bounce the hero back.
    pub(super) fn arrive(
        &mut self,
        task: TaskId,
        Destination { level, cell, on_foot }: Destination,
        relight: bool,
    ) {
        let hero = self.level.crowd[HERO];
        self.hero.drift.centre(&mut self.level.crowd);
        match level {
            Some(mut level) => {
                self.end_background();
                // The map was opened before the fade, and its NPCs' time has to catch up.
                (level.opened.0 + 1..=self.now.0)
                    .for_each(|tick| _ = level.wake_npcs(Tick(tick), &mut self.random));
                let left = std::mem::replace(&mut self.level, level);
                self.memories.remove(&self.level.path);
                self.memories.insert(left.path.clone(), left.remember(Vec::new()));
                self.visits += 1;
                self.has_progress = true;
                let (level, mut context) = self.split();
                level.refresh(None, &mut context);
                self.place_hero(cell, hero.facing, left.cast[0].changes.clone());
                self.welcome();
                on_foot.into_iter().for_each(|way| self.enter(cell - way.step(), cell));
            }
            None => self.place_hero(cell, hero.facing, self.level.cast[0].changes.clone()),
        }
        self.direction.pan(task, None, self.now, Tick(0));
        if relight {
            self.direction.fade(task, false, self.now, SHORT);
        }
    }

    pub(super) fn place_hero(&mut self, cell: Cell, facing: Direction, changes: NpcChanges) {
        let sprite = self.config.hero.clone();
        let (level, mut context) = self.split();
        (level.cast[0].changes, level.cast[0].npc.sprite) = (changes, sprite);
        level.dress(0, &mut context);
        level.set_down(HERO, cell, true);
        level.crowd[HERO].facing = facing;
        self.hero.arrive_at(self.level.crowd[HERO].cell);
    }

    /// Starts the map's music and queues its `arrive` events.
    pub(super) fn welcome(&mut self) {
        self.music.clone_from(&self.level.map.music);
        self.queued = self.level.arrivals().into_iter().map(|thing| vec![thing]).collect();
    }

    /// Walks on from `from`, at this map's edge, if a world has a map there that lets the hero in.
    pub(super) fn cross_edge(&mut self, from: Cell, way: Direction) {
        let Some((map, point)) = self.neighbour(self.level.map.cell.centre(from + way.step()))
        else {
            return;
        };
        let opened = self.open(&map);
        let Some(level) = self.assets.or_report(opened) else { return };
        let cell = level.map.cell.cell_at(point);
        let is_free = level.crowd.holder(cell).is_none() && !level.bars(cell, &self.story);
        if is_free && self.level.terrain.at(from).leads_to(level.terrain.at(cell), way) {
            let mut task = self.new_task([], self.assets.location(&map));
            task.wait =
                self.depart(task.id, Destination { level: Some(level), cell, on_foot: Some(way) });
            self.cutscene = Some(task);
        }
    }

    /// The map that holds `point` of this one, and where on it that is.
    fn neighbour(&mut self, point: Point) -> Option<(GamePath, Point)> {
        let Self { atlas: Atlas { worlds, sizes }, assets, level, config, .. } = self;
        let world = worlds.entry(level.path.clone()).or_insert_with(|| {
            let named = config.world.as_ref().and_then(|world| assets.world(world).ok());
            let named = named.filter(|world| world.0.iter().any(|member| member.map == level.path));
            named.or_else(|| Some(assets.world_around(&level.path)?.1)).unwrap_or_default()
        });
        let point = point + world.0.iter().find(|member| member.map == level.path)?.origin;
        let mut others: Vec<_> = world.0.iter().filter(|member| member.map != level.path).collect();
        // A stated size may be out of date, so it only says which maps to try first.
        let is_unlikely = |local: Point, size: Option<crate::map::Offset>| {
            local.x < 0.0
                || local.y < 0.0
                || size.is_some_and(|size| local.x >= size.x || local.y >= size.y)
        };
        others.sort_by_key(|member| {
            let local = point - member.origin;
            (is_unlikely(local, member.size), local.to_vector().square_length() as u64)
        });
        others.into_iter().take(MOST_OPENED).find_map(|member| {
            let pixels = *sizes.entry(member.map.clone()).or_insert_with(|| {
                let read = assets.map(&member.map);
                assets.or_report(read).map(|(map, _)| map.pixels())
            });
            let local = point - member.origin;
            pixels?.to_f64().contains(local).then(|| (member.map.clone(), local))
        })
    }
}
