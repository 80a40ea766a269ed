//! Reads maps before they are needed, on other threads. When one is read has no effect on the game.

use super::Story;
use super::script::prefetch;
use super::world::zone::Zone;
use crate::load::{Assets, Progress, Result};
use crate::map::GamePath;
use std::sync::Arc;
use std::thread::JoinHandle;

/// How many maps are read at once that nothing is waiting for yet, and how many in all.
const MOST_EARLY: usize = 2;
const MOST_AT_ONCE: usize = 3;
/// How many are kept that are not wanted any more, in case the hero turns back.
const MOST_SPARE: usize = 2;

#[derive(Default)]
pub(crate) struct Preloader {
    /// Without threads, each map is read when it is taken.
    pub has_threads: bool,
    /// The oldest first. Nobody is on them, and nothing of a save.
    ready: Vec<(GamePath, Result<Zone>)>,
    jobs: Vec<Job>,
}

struct Job {
    path: GamePath,
    progress: Arc<Progress>,
    thread: JoinHandle<(Result<Zone>, Assets)>,
}

impl Preloader {
    pub(crate) fn new(has_threads: bool) -> Self {
        Self { has_threads, ..Self::default() }
    }

    /// Whether taking a map would keep nobody waiting who could do otherwise.
    pub(crate) fn is_ready(&self, path: &GamePath) -> bool {
        !self.has_threads || self.ready.iter().any(|(ready, _)| ready == path)
    }

    /// How much of a map has been read, from 0 to 1.
    pub(crate) fn progress(&self, path: &GamePath) -> f32 {
        let job = self.jobs.iter().find(|job| job.path == *path);
        job.map_or(f32::from(u8::from(self.is_ready(path))), |job| job.progress.get())
    }

    /// A map as its file and the story have it. It is read now if it has not been.
    pub(crate) fn take(
        &mut self,
        path: &GamePath,
        story: &Story,
        assets: &mut Assets,
    ) -> Result<Zone> {
        let index = self.finish(path, story, assets);
        let mut zone = self.ready.remove(index).1?;
        zone.apply_conditions(None, story);
        Ok(zone)
    }

    /// Reads a map now, and keeps it until it is taken.
    pub(crate) fn read_now(
        &mut self,
        path: &GamePath,
        story: &Story,
        assets: &mut Assets,
    ) -> Result<()> {
        let index = self.finish(path, story, assets);
        if self.ready[index].1.is_ok() { Ok(()) } else { self.ready.remove(index).1.map(drop) }
    }

    /// Has a map read, and gives its place among those that are ready.
    fn finish(&mut self, path: &GamePath, story: &Story, assets: &mut Assets) -> usize {
        self.collect(|job| job.path == *path, assets);
        self.ready.iter().position(|(ready, _)| ready == path).unwrap_or_else(|| {
            let read = read(path, story, self.has_threads, assets.fork());
            self.keep(path.clone(), read, assets);
            self.ready.len() - 1
        })
    }

    /// Goes on with the maps that are `needed` for the next tick, and then with those `wanted` soon, in order.
    pub(crate) fn work_on(
        &mut self,
        needed: &[GamePath],
        wanted: &[GamePath],
        story: &Story,
        assets: &mut Assets,
    ) {
        self.collect(|job| job.thread.is_finished(), assets);
        for (paths, most) in [(needed, MOST_AT_ONCE), (wanted, MOST_EARLY)] {
            for path in paths {
                if self.jobs.len() < most
                    && !self.is_ready(path)
                    && self.jobs.iter().all(|job| job.path != *path)
                {
                    self.jobs.push(Job::start(path, story, assets));
                }
            }
        }
        let is_spare = |(path, _): &(GamePath, _)| !needed.contains(path) && !wanted.contains(path);
        if self.ready.iter().filter(|ready| is_spare(ready)).count() > MOST_SPARE
            && let Some(oldest) = self.ready.iter().position(is_spare)
        {
            let spare = self.ready.remove(oldest);
            self.discard(spare);
        }
    }

    /// Frees something large, which takes time too.
    pub(crate) fn discard(&self, large: impl Send + 'static) {
        if self.has_threads {
            std::thread::spawn(|| drop(large));
        }
    }

    /// Waits for the jobs that are `chosen`.
    fn collect(&mut self, chosen: impl Fn(&Job) -> bool, assets: &mut Assets) {
        while let Some(index) = self.jobs.iter().position(&chosen) {
            let Job { path, thread, .. } = self.jobs.remove(index);
            let read = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            self.keep(path, read, assets);
        }
    }

    /// What is wrong on a map waits with it, until the hero comes there.
    fn keep(
        &mut self,
        path: GamePath,
        (mut zone, fork): (Result<Zone>, Assets),
        assets: &mut Assets,
    ) {
        let reports = assets.join(fork);
        match &mut zone {
            Ok(zone) => zone.reports = reports,
            Err(_) => assets.report_all(reports),
        }
        self.ready.push((path, zone));
    }
}

impl Job {
    fn start(path: &GamePath, story: &Story, assets: &Assets) -> Self {
        let fork = assets.fork();
        let progress = fork.progress.clone();
        let story = story.clone();
        let own_path = path.clone();
        Self {
            path: path.clone(),
            progress,
            thread: std::thread::spawn(move || read(&own_path, &story, true, fork)),
        }
    }
}

/// Reads a map, and `with_extras` also whatever may be shown or run on it.
fn read(
    path: &GamePath,
    story: &Story,
    with_extras: bool,
    mut assets: Assets,
) -> (Result<Zone>, Assets) {
    assets.trim();
    let mut zone = assets.map(path).map(|(mut map, palette)| {
        if let Some(place) = assets.place_of(path) {
            map.set_place(place);
        }
        Zone::new(path.clone(), map, palette, story)
    });
    if let Some(zone) = zone.as_mut().ok().filter(|_| with_extras) {
        zone.find_start_early();
        // What is wrong with those is reported when they are used.
        let mut quiet = assets.fork();
        prefetch::for_map(&zone.map, &mut quiet);
        assets.join(quiet);
    }
    (zone, assets)
}
