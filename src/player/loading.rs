//! Keeps ticks from waiting on files: it has maps read ahead of need, and holds the game until they are.

use super::Player;
use super::saving::{self, Pending};
use crate::map::GamePath;
use crate::sim::{Input, Tick};

/// The map behind a door is read when the hero is this many cells from it, for so many doors at most.
const DOOR_DISTANCE: i32 = 10;
const MOST_DOORS: usize = 4;
/// A wait of fewer ticks is over before its progress could be read.
const SHORT_WAIT: u32 = 15;

/// A game that is waiting for files.
#[derive(Default)]
pub(super) struct Waiting {
    /// From 0 to 1.
    progress: f32,
    /// How many ticks have not been run.
    ticks: u32,
    /// What the player has done meanwhile. The game gets it when it goes on.
    pub input: Vec<Input>,
}

impl Waiting {
    /// How far it has come, once it has lasted long enough to be shown.
    pub(super) fn shown_progress(&self) -> Option<f32> {
        (self.ticks > SHORT_WAIT).then_some(self.progress)
    }
}

/// Goes on with whatever is being read, and says whether the next tick can run.
pub(super) fn is_ready(player: &mut Player) -> bool {
    if !player.game.preloader.has_threads {
        return true;
    }
    let needed = needed(player);
    let wanted = wanted(player);
    let game = &mut player.game;
    game.preloader.work_on(&needed, &wanted, &game.world.story, &mut player.assets);
    let is_writing = matches!(player.pending, Some(Pending::Save(..))) && player.writer.is_busy();
    if is_writing || !needed.iter().all(|path| game.preloader.is_ready(path)) {
        let waiting = player.waiting.get_or_insert_default();
        waiting.ticks += 1;
        waiting.progress = needed.iter().map(|path| game.preloader.progress(path)).sum::<f32>()
            / needed.len().max(1) as f32;
        return false;
    }
    if let Some(work) = player.pending.take() {
        saving::finish(player, work);
        // A game that has been loaded may need other maps.
        return is_ready(player);
    }
    for input in player.waiting.take().into_iter().flat_map(|waiting| waiting.input) {
        player.input(input);
    }
    true
}

/// The maps that the next tick may open.
fn needed(player: &Player) -> Vec<GamePath> {
    let game = &player.game;
    if let Some(work) = &player.pending {
        return work.maps(player);
    }
    let due = game
        .tasks
        .destinations(&game.ui.screen)
        .filter(|&(_, tick)| tick <= game.world.now + Tick(1));
    let neighbours = &game.world.neighbours;
    let maps = due.map(|(map, _)| map).chain(neighbours.to_wake().next());
    maps.filter(|map| !neighbours.has(map)).cloned().collect()
}

/// Those that may be opened soon, the soonest first.
fn wanted(player: &Player) -> Vec<GamePath> {
    let game = &player.game;
    let mut wanted: Vec<GamePath> =
        game.tasks.destinations(&game.ui.screen).map(|(map, _)| map.clone()).collect();
    wanted.extend(
        game.world
            .zone
            .doors_near(game.world.hero_position().cell, DOOR_DISTANCE)
            .into_iter()
            .take(MOST_DOORS),
    );
    wanted.retain(|map| !game.world.neighbours.has(map));
    wanted.extend(game.world.neighbours.to_read().cloned());
    wanted
}
