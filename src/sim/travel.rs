//! From one map to another: warps, and the edges of a world's maps.

use super::loading::{ZoneLoader, load_sprites, report_losses};
use super::save::NpcChanges;
use super::screen_effects::SHORT;
use super::task::{TaskId, Wait};
use super::zone::{self, HERO, Zone};
use super::{Game, Tick};
use crate::load::{Result, WorldFile};
use crate::map::{
    Cell, Direction, GamePath, PixelBox, Point, Position, SourceLocation, WarpTarget,
};
use rustc_hash::FxHashMap;

/// How many maps of unstated size are opened in search of the neighbour.
const MOST_OPENED: usize = 16;

/// Where a warp leads. With no zone, it stays on this map.
pub(crate) struct Destination {
    pub zone: Option<Zone>,
    /// It is not a position, since a live reload may replace the map in the meantime.
    cell: Cell,
    /// The way that the hero walks in, if it is over the map's edge.
    on_foot: Option<Direction>,
}

/// What is known of the worlds that the game's maps are in.
#[derive(Default)]
pub(crate) struct Neighbours {
    worlds: FxHashMap<GamePath, WorldFile>,
    sizes: FxHashMap<GamePath, Option<PixelBox>>,
}

impl Game {
    /// Opens a map as the game has left it, and warns of the files that it names in vain.
    pub(super) fn open(&mut self, path: &GamePath) -> Result<Zone> {
        let memory = self.left_maps.maps().get(path).cloned().unwrap_or_default();
        let (zone, _) = ZoneLoader {
            host: &mut self.assets,
            story: &self.story,
            random: &mut self.random,
            now: self.now,
        }
        .open(path, memory)?;
        report_losses(&zone, &mut self.assets);
        self.scripts.prepare(&zone, &mut self.assets);
        Ok(zone)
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
        let zone =
            map.filter(|map| *map != self.zone.path).map(|map| self.open(&map)).transpose()?;
        let there = zone.as_ref().unwrap_or(&self.zone);
        let position = match there.locate(target, location) {
            // The map is there, so the way to it stays open.
            Err(problem) if zone.is_some() => {
                self.assets.warn(problem);
                there.start()
            }
            found => found?,
        };
        Ok(Destination { zone, cell: position.cell, on_foot: None })
    }

    /// Darkens the screen for a warp. A script that has darkened it already lights it too.
    pub(super) fn depart(&mut self, task: TaskId, destination: Destination) -> Wait {
        let relight = !self.screen.ends_dark();
        if relight {
            self.screen.fade(task, true, self.now, SHORT);
        }
        Wait::Dark(Box::new(destination), relight)
    }

    /// Ends a warp. It sets off nothing on the cell, so a warp there does not bounce the hero back.
    pub(super) fn arrive(
        &mut self,
        task: TaskId,
        Destination { zone, cell, on_foot }: Destination,
        relight: bool,
    ) {
        let hero = self.zone.crowd[HERO];
        self.hero.free_motion.centre(&mut self.zone.crowd);
        match zone {
            Some(mut zone) => {
                self.end_background();
                // The map was opened before the fade, and its NPCs' time has to catch up.
                for tick in zone.opened.0 + 1..=self.now.0 {
                    _ = zone::Ai::new(&mut zone, Tick(tick), &mut self.random).tick();
                }
                let left = std::mem::replace(&mut self.zone, zone);
                self.left_maps.remove(&self.zone.path);
                self.left_maps.insert(left.path.clone(), zone::saving::save(&left, Vec::new()));
                self.visits += 1;
                self.has_progress = true;
                zone::Spawner { zone: &mut self.zone, now: self.now, random: &mut self.random }
                    .apply_conditions(None, &self.story);
                self.place_hero(cell, hero.facing, left.characters[0].changes.clone());
                self.start_map();
                if let Some(direction) = on_foot {
                    let position = self.zone.topology.position(cell);
                    self.enter(
                        self.zone.topology.neighbour(position, direction.opposite()),
                        position,
                    );
                }
            }
            None => self.place_hero(cell, hero.facing, self.zone.characters[0].changes.clone()),
        }
        self.screen.pan(task, None, self.now, Tick(0));
        if relight {
            self.screen.fade(task, false, self.now, SHORT);
        }
    }

    pub(super) fn place_hero(&mut self, cell: Cell, facing: Direction, changes: NpcChanges) {
        let position = self.zone.topology.position(cell);
        let sprite = self.config.hero.clone();
        self.zone.characters[0].changes = changes;
        self.zone.characters[0].npc.sprite = sprite;
        self.zone.characters.request_sprite(zone::HERO_CHARACTER);
        load_sprites(&mut self.zone, &mut self.assets);
        self.spawner().place_actor(HERO, position, true);
        self.zone.crowd[HERO].facing = facing;
        self.hero.arrive_at(self.zone.crowd[HERO].cell);
    }

    /// Starts the map's music and queues its `arrive` events.
    pub(super) fn start_map(&mut self) {
        self.music.clone_from(&self.zone.map.music);
        self.queued = self.events().arrivals().into_iter().map(|placed| vec![placed]).collect();
    }

    /// Walks on from `from`, at this map's edge, if a world has a map there that lets the hero in.
    pub(super) fn cross_edge(&mut self, from: Position, direction: Direction) {
        let Some((map, point)) = self
            .neighbour(self.zone.topology.centre(self.zone.topology.neighbour(from, direction)))
        else {
            return;
        };
        let opened = self.open(&map);
        let Some(zone) = self.assets.or_report(opened) else { return };
        let position = zone.topology.position_at(point);
        let cell = position.cell;
        let is_free = zone.crowd.occupant(position).is_none()
            && !zone.events(&self.story).is_locked_at(position);
        if is_free && self.zone.terrain.at(from).leads_to(zone.terrain.at(position), direction) {
            let mut task = self.new_task([], self.assets.location(&map));
            task.wait = self
                .depart(task.id, Destination { zone: Some(zone), cell, on_foot: Some(direction) });
            self.cutscene = Some(task);
        }
    }

    /// The map that holds `point` of this one, and where on it that is.
    fn neighbour(&mut self, point: Point) -> Option<(GamePath, Point)> {
        let Self { neighbours: Neighbours { worlds, sizes }, assets, zone, config, .. } = self;
        let world = worlds.entry(zone.path.clone()).or_insert_with(|| {
            let named = config.world.as_ref().and_then(|world| assets.world(world).ok());
            let named = named.filter(|world| world.0.iter().any(|member| member.map == zone.path));
            named.or_else(|| Some(assets.world_around(&zone.path)?.1)).unwrap_or_default()
        });
        let point = point + world.0.iter().find(|member| member.map == zone.path)?.origin;
        let mut others: Vec<_> = world.0.iter().filter(|member| member.map != zone.path).collect();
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
