//! A world into a save, and back.

use super::Preloader;
use super::Streamer;
use super::Tick;
use super::loading::ZoneLoader;
use super::save::Pose;
use super::save::Widget;
use super::save::{Acquaintance, SavedMap};
use super::save::{
    Ending, EventSource, Extent, History, Part, Save, SavedGame, SavedHero, SavedScript, Spent,
};
use super::ui::Ui;
use super::world::crossing;
use super::world::free_movement::overlapped;
use super::world::storage::LeftMaps;
use super::world::take_along;
use super::world::zone::{HERO, Search, SearchResult, Zone, nearest_free, saving};
use super::world::{Party, World};
use super::{Speed, Story};
use crate::load::{Assets, GameConfig, Movement, Result};
use crate::map::{GamePath, GroundFlags, Heading, Position, SourceLocation};

/// What lasts of `world`, with the `scripts` that are running in the background.
pub(super) fn snapshot(
    world: &World,
    config: &GameConfig,
    scripts: Vec<SavedScript>,
    ui: &Ui,
) -> Save {
    let mut maps = world.left_maps.maps().clone();
    maps.insert(world.zone.path.clone(), saving::save(&world.zone, scripts));
    for zone in world.neighbours.awake() {
        let awake = Some(if maps.contains_key(&zone.path) {
            Acquaintance::Entered
        } else {
            Acquaintance::Seen
        });
        maps.insert(zone.path.clone(), SavedMap { awake, ..saving::save(zone, Vec::new()) });
    }
    let mut pose = saving::pose(&world.zone, HERO);
    if world.party.motion.is_scripted {
        // The script that began the step starts afresh on loading.
        pose.step = None;
    }
    let state = SavedGame {
        map: world.zone.path.clone(),
        tick: world.now,
        random: world.random.clone(),
        hero: SavedHero {
            pose,
            offset: world.party.motion.free.offset.to_array(),
            entrance: world.party.entrance,
            entrance_level: world.party.entrance_level,
            sprite: world.party.scripted_sprite.clone(),
            party: world.party.members.clone(),
            lamp: world.party.lamp,
        },
        story: world.story.saved(),
        maps,
        music: world.music.clone(),
        filters: world.filters,
        ending: ui.ending(),
        widgets: ui.widgets.all().to_vec(),
        renamed: config.renamed.clone(),
    };
    Save { game: config.id.clone(), slot: None, location: SourceLocation::default(), state }
}

/// The rest of a save, once its world has been made.
pub(super) struct Resumption {
    /// The map that the hero was saved on. If that is gone, the hero has yet to be placed on the first.
    pub map: GamePath,
    pub facing: Heading,
    pub scripts: Vec<SavedScript>,
    pub ending: Option<Ending>,
    pub widgets: Vec<Widget>,
}

/// Makes the world of `save`, on its map or on the game's first if that one is gone.
pub(super) fn restore(
    save: Save,
    config: &GameConfig,
    movement: Movement,
    preloader: &mut Preloader,
    assets: &mut Assets,
) -> Result<(World, Resumption)> {
    save.expect_game(config.id.as_ref())?;
    let mut state = save.state;
    state.follow_renames(&config.renamed, |path| assets.source.holds(path));
    for map in state.maps.keys() {
        if let Err(problem) = assets.expect(map) {
            let meanwhile = if *map == state.map {
                format!(
                    "the saved game goes on from {}, and keeps what was done there",
                    config.start
                )
            } else {
                "the saved game keeps what was done there".to_owned()
            };
            assets.warn(problem.location.problem(format!(
                "{}; {meanwhile}. If the map has a new name, give it under [renamed] in game.toml",
                problem.message
            )));
        }
    }

    let is_there = assets.expect(&state.map).is_ok();
    let path = if is_there { &state.map } else { &config.start };
    let story = Story::from(state.story);
    let mut random = state.random;
    let saved = state.maps.remove(path).unwrap_or_default();
    let mut loader =
        ZoneLoader { assets, preloader, story: &story, random: &mut random, now: state.tick };
    let (zone, mut scripts) = loader.open(path, saved)?;
    for left in state.maps.values_mut() {
        left.scripts.clear();
    }
    let mut party = Party::new(config, movement);
    party.scripted_sprite.clone_from(&state.hero.sprite);
    party.members.clone_from(&state.hero.party);
    party.lamp = state.hero.lamp;
    if let Some(gone) = state.maps.get_mut(&state.map) {
        take_along(&mut party, gone);
    }
    let mut world = World {
        story,
        now: state.tick,
        left_maps: LeftMaps::new(state.maps),
        music: state.music,
        filters: state.filters,
        ..World::new(zone, party, random)
    };
    if is_there {
        restore_hero(&mut world, &state.hero);
        for script in &mut scripts {
            find_source(script, &world);
        }
    }
    Streamer { world: &mut world, preloader, assets }.resume();
    if is_there {
        restore_step(&mut world, state.hero.pose);
    }
    Ok((
        world,
        Resumption {
            map: state.map,
            facing: state.hero.pose.facing,
            scripts,
            ending: state.ending,
            widgets: state.widgets,
        },
    ))
}

/// Finds the object that started a script, where a save of version 1 does not say.
fn find_source(script: &mut SavedScript, world: &World) {
    if script.source == EventSource::Other {
        script.source = world.events().source_of(&script.path, &script.this);
        if world.zone.spent.contains(&Spent { part: Part::Once, source: script.source }) {
            script.history = Some(History { extent: Extent::Lost, ..History::default() });
        }
    }
}

/// Puts the hero back where it was saved, as far as the map still allows.
fn restore_hero(world: &mut World, saved: &SavedHero) {
    let zone = &world.zone;
    let entrance = zone.topology.position_on(saved.entrance, saved.entrance_level);
    let began_in_wall = saved.entrance == saved.pose.cell && saved.pose.in_wall;
    let entrance = if !zone.terrain.at(entrance).has(GroundFlags::WALL) || began_in_wall {
        Some(entrance).filter(|&entrance| zone.topology.contains(entrance))
    } else {
        nearest_free(zone, entrance)
    };
    let entrance = entrance.unwrap_or_else(|| zone.start());
    // A tile that is lost may have been the bridge that the hero came by.
    // A wall that is new may have pushed the hero to its far side.
    let is_safe = |&position: &Position| {
        let is_unchanged = position.cell == saved.pose.cell && !saving::has_lost_tiles(zone);
        is_unchanged || can_walk(zone, position, entrance)
    };
    let position = saving::valid_position(zone, saved.pose).filter(is_safe).unwrap_or(entrance);
    world.place_hero(position, saved.pose.facing);
    world.party.entrance = entrance.cell;
    world.party.entrance_level = entrance.level;
    if world.zone.crowd[HERO].cell != saved.pose.cell {
        return;
    }

    let is_clear = |at: Position| {
        let at = world.zone.terrain.on_stairs(at);
        at == position
            || world.is_free_for_hero(at)
                && !world.zone.terrain.at(at).without(GroundFlags::SHAPES).has(GroundFlags::WALL)
    };
    let is_within_cell =
        saved.offset.iter().all(|part| part.unsigned_abs() < u32::from(Speed::CELL));
    if is_within_cell
        && overlapped(&world.zone.topology, position, saved.offset.into()).all(is_clear)
    {
        world.party.motion.free.shift(&mut world.zone.crowd, position, saved.offset.into());
    }
}

/// Takes up the hero's step, which may lead onto a neighbour.
fn restore_step(world: &mut World, mut pose: Pose) {
    let from = world.hero_position();
    if from.cell == pose.cell {
        pose.step = pose.step.filter(|step| {
            let topology = world.zone.topology;
            let is_over = step.start + Tick(step.ticks.into()) <= world.now;
            !is_over
                && (topology.contains(topology.neighbour(from, step.direction))
                    || crossing::reserve(step.direction, world))
        });
        saving::restore_pose(&mut world.spawner(), HERO, pose);
    }
    world.party.leader = Some(world.zone.crowd.target(HERO));
}

fn can_walk(zone: &Zone, from: Position, to: Position) -> bool {
    let mut budget = u32::MAX;
    let leads = |position: Position, heading| {
        let is_open = zone.terrain.leads(position, heading)
            && !zone.terrain.at(position).has(GroundFlags::PIT);
        is_open.then(|| zone.terrain.neighbour(position, heading))
    };
    Search::new(zone.topology, from, to).run(&mut budget, leads) == Some(SearchResult::Found)
}
