//! Events and scripts in progress. One is the cutscene, which holds the hero. Any number run in the
//! background.

pub(crate) mod atmosphere;
pub(crate) mod command;
mod events;
mod interpreter;
pub(crate) mod query;
mod task;
mod warp;

pub(crate) use self::interpreter::Interpreter;
pub(crate) use self::task::TaskId;

use self::command::{Command, FAILURE_FUEL, SlotRequest};
use self::events::EventStack;
use self::task::{Task, Wait};
use self::warp::Warp;
use super::save::{Ending, EventSource, Reply, SavedScript};
use super::script::FUEL;
use super::ui::WARP_FADE;
use super::world::zone::{HERO, PlacedEvent};
use super::world::{HeroControl, HeroEvent, MoveOrder, SEARCH_BUDGET, World};
use super::{CallId, Tick};
use crate::load::{Problem, Result, Severity};
use crate::map::Heading;
use crate::map::{GamePath, SourceLocation};
use crate::sim::Key;
use crate::sim::ui::ScreenEffects;
use crate::sim::ui::{Aim, Ui};
use crate::sim::world::crossing;
use crate::sim::world::zone::Zone;
use rand::RngExt;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// How many scripts may run in the background at once.
const MOST_IN_BACKGROUND: usize = 10_000;
/// How many of the cells and objects that a command goes through cost one unit of fuel.
const WORK_PER_FUEL: u64 = 4;
/// However much one command changes, it costs no more than this, so it alone never stops its script.
const MOST_WORK_FUEL: u64 = FUEL / 8;

/// All the tasks of a game.
#[derive(Default)]
pub(crate) struct Tasks {
    cutscene: Option<Task>,
    /// The events that wait for their turn to be the cutscene.
    queued: VecDeque<Vec<PlacedEvent>>,
    background: VecDeque<Task>,
    /// The `background_key` of each of those.
    running: FxHashSet<(EventSource, GamePath)>,
    last_id: TaskId,
    /// How many more cells the tasks' move orders may search in this tick.
    search_budget: u32,
}

impl Tasks {
    pub(super) fn begin_tick(&mut self) {
        self.search_budget = SEARCH_BUDGET;
    }

    /// Whether a cutscene is running or about to.
    pub(crate) fn holds_hero(&self) -> bool {
        self.cutscene.is_some() || !self.queued.is_empty()
    }

    /// Whether no cutscene has anything left to do, but perhaps to close its message.
    pub(super) fn can_be_saved(&self) -> bool {
        self.queued.is_empty() && self.cutscene.as_ref().is_none_or(Task::is_spent)
    }

    pub(super) fn awaits_key(&self) -> bool {
        self.cutscene.as_ref().is_some_and(|task| matches!(task.wait, Wait::Key(_)))
    }

    pub(super) fn is_warping(&self) -> bool {
        self.cutscene.as_ref().is_some_and(|task| matches!(task.wait, Wait::Warp(_)))
    }

    /// The maps that warps under way lead to, each with when it will be needed.
    pub(crate) fn destinations<'a>(
        &'a self,
        screen: &'a ScreenEffects,
    ) -> impl Iterator<Item = (&'a GamePath, Tick)> {
        self.cutscene.iter().chain(&self.background).filter_map(|task| match &task.wait {
            Wait::Warp(warp) => Some((warp.map.as_ref()?, warp.end(screen))),
            _ => None,
        })
    }

    /// The background scripts, as a save holds them.
    pub(crate) fn saved_scripts(&self) -> Vec<SavedScript> {
        self.background.iter().filter_map(Task::saved_script).collect()
    }

    #[cfg(test)]
    pub(crate) fn queued_count(&self) -> usize {
        self.queued.len()
    }

    /// The walks that scripts have someone on.
    pub(crate) fn move_orders(&self) -> impl Iterator<Item = &MoveOrder> {
        self.cutscene.iter().chain(&self.background).filter_map(|task| match &task.wait {
            Wait::Walk(order) => Some(order),
            _ => None,
        })
    }

    /// Acts on what the hero has run into.
    pub(super) fn react(&mut self, events: Vec<HeroEvent>, game: &mut Interpreter) {
        for event in events {
            match event {
                HeroEvent::Triggered(stack) => self.queued.push_back(stack),
                HeroEvent::TriggeredBeyond(map, events) => {
                    self.fire_beyond(&map, &EventStack(&events), game.world)
                }
                HeroEvent::FellInPit => game.ui.show_ending(Ending::Lost),
                HeroEvent::Crossed(map, heading) => self.cross(&map, heading, game),
            }
        }
    }

    /// Fires the events of a cell of a neighbour, which the hero has met from over the border.
    fn fire_beyond(&mut self, map: &GamePath, events: &EventStack, world: &mut World) {
        let Some(location) = events.location().filter(|_| self.cutscene.is_none()) else { return };
        let fired = crossing::visit(map, world, |world| {
            (!events.needs_its_map(world)).then(|| events.fire(world))
        });
        self.cutscene = fired.flatten().map(|commands| self.new_task(commands, location.clone()));
    }

    /// Ends the hero's step onto a neighbour, which is an arrival like that through a door.
    fn cross(&mut self, map: &GamePath, heading: Heading, game: &mut Interpreter) {
        if let Some(task) = self.cutscene.take_if(|task| task.is_background) {
            self.end(task, game);
        }
        self.leave_zone(game);
        crossing::finish(map, game.world);
        game.report_on_map();
        game.ui.widgets.leave_map(|who| who == "hero" || game.world.party.has_member(who));
        self.start_map(game.world);
        let mut hero = HeroControl::new(game.world);
        hero.after_crossing(heading);
        self.react(hero.events, game);
        game.streamer().arrive();
    }

    /// Makes a script that no event has started the cutscene.
    pub(super) fn start_script(&mut self, path: &GamePath, this: String, location: SourceLocation) {
        let script =
            SavedScript { path: path.clone(), this, source: EventSource::Other, history: None };
        self.cutscene = Some(self.new_task(vec![Command::Run(script)], location));
    }

    /// Carries out a command for the host. One that takes time becomes the cutscene.
    pub(super) fn command(&mut self, command: Command, game: &mut Interpreter) -> Result<Reply> {
        let location = game.assets.location(&game.world.zone.path);
        if matches!(command, Command::Warp(..)) && (self.holds_hero() || game.ui.has_focus()) {
            return Err(location
                .problem("the hero cannot be warped during a cutscene, another warp, a message, the menu or the end of the game"));
        }
        let mut task = self.new_task(Vec::new(), location);
        let reply = game.execute(command, &mut task)?;
        if let Wait::Warp(warp) = &task.wait
            && let Some(map) = &warp.map
            && let Err(problem) = game.preloader.read_now(map, &game.world.story, game.assets)
        {
            self.end(task, game);
            return Err(problem);
        }
        if !matches!(task.wait, Wait::Nothing) {
            // A step that ends during the fade must not trigger a pit or a door of its own.
            game.world.party.motion.is_scripted = true;
            self.cutscene = Some(task);
        }
        Ok(reply)
    }

    /// A request for the save slots that a script is waiting on. One from the background waits for any cutscene.
    pub(crate) fn slot_request(&self) -> Option<(TaskId, SlotRequest)> {
        let request = |task: &Task| {
            if let Wait::Slots(request) = task.wait { Some((task.id, request)) } else { None }
        };
        match &self.cutscene {
            Some(cutscene) => request(cutscene),
            None => self.background.iter().find_map(request),
        }
    }

    /// Lets the script that has made such a request go on, if it is still running.
    pub(crate) fn answer_slot_request(&mut self, id: TaskId, is_done: bool) {
        if let Some(task) =
            self.cutscene.iter_mut().chain(&mut self.background).find(|task| task.id == id)
        {
            task.wait = Wait::Nothing;
            task.reply = Ok(Reply::Bool(is_done));
        }
    }

    /// The calls of the host's that scripts are waiting on.
    pub(crate) fn awaited_calls(&self) -> impl Iterator<Item = CallId> {
        self.cutscene.iter().chain(&self.background).filter_map(|task| match task.wait {
            Wait::Call(id) => Some(id),
            _ => None,
        })
    }

    /// Lets the script that waits on a call of the host's go on, if it is still running.
    pub(crate) fn answer(&mut self, call: CallId, reply: Reply) {
        let mut tasks = self.cutscene.iter_mut().chain(&mut self.background);
        if let Some(task) = tasks.find(|task| matches!(task.wait, Wait::Call(own) if own == call)) {
            task.wait = Wait::Nothing;
            task.reply = Ok(reply);
        }
    }

    /// Starts the music of the map that the hero has come to, and queues its `arrive` events.
    pub(super) fn start_map(&mut self, world: &mut World) {
        world.music.clone_from(&world.zone.map.music);
        self.queued = world.events().arrivals().into_iter().map(|placed| vec![placed]).collect();
    }

    /// Starts a script beside play, unless the same tile or object is already running it.
    pub(super) fn start_in_background(
        &mut self,
        new: SavedScript,
        game: &mut Interpreter,
    ) -> Result<()> {
        let location = game.assets.location(&new.path);
        if self.background.len() == MOST_IN_BACKGROUND {
            return Err(location
                .problem(format!("the limit is {MOST_IN_BACKGROUND} scripts in the background")));
        }
        let source = new.source;
        let key = (source, new.path.clone());
        if self.running.contains(&key) {
            return Ok(());
        }
        let mut task = self.new_task(Vec::new(), location);
        task.is_background = true;
        let wake = new.history.as_ref().and_then(|history| history.wake);
        let mut script = game.scripts.start(new, game.assets)?;
        let interrupted = game.scripts.catch_up(&mut script, game.assets, &game.config.boundary)?;
        task.script = Some(script);
        match (interrupted, wake) {
            (Some(Command::Wait(_)), Some(wake)) => task.wait = Wait::Until(wake),
            (Some(command), _) => self.carry_out(command, &mut task, game),
            (None, _) => {}
        }
        // A save of version 1 does not say whose each script is, so those cannot be told apart.
        if source != EventSource::Other {
            self.running.insert(key.clone());
            task.background_key = Some(key);
        }
        self.background.push_back(task);
        Ok(())
    }

    /// Runs the cutscene, and those queued behind it, until one has to wait.
    pub(super) fn run_cutscenes(&mut self, game: &mut Interpreter) {
        while game.ui.menu.is_none() {
            let Some(mut task) = self.cutscene.take() else {
                if game.scripts.is_tick_spent() {
                    return;
                }
                let Some(events) = self.queued.pop_front() else { return };
                self.cutscene = self.fire(events, game.world);
                continue;
            };
            if !self.run(&mut task, game) {
                self.end(task, game);
            } else if matches!(task.wait, Wait::Background) {
                task.wait = Wait::Nothing;
                let_go(&mut task, game);
                self.background.push_back(task);
            } else {
                self.cutscene = Some(task);
                return;
            }
        }
    }

    /// Gives each background script its turn. One that leaves the map ends the others.
    pub(super) fn run_background(&mut self, game: &mut Interpreter) {
        let map = game.world.hero_position().map;
        for _ in 0..self.background.len() {
            // Those that miss their turn are the first in the next tick.
            if game.scripts.is_tick_spent() || game.world.hero_position().map != map {
                return;
            }
            let Some(mut task) = self.background.pop_front() else { return };
            if game.ui.menu.is_none() && !self.run(&mut task, game) {
                self.end(task, game);
            } else if matches!(task.wait, Wait::Stage)
                && !self.holds_hero()
                && game.ui.can_show_message()
            {
                task.wait = Wait::Stillness;
                game.world.party.motion.click = None;
                self.cutscene = Some(task);
            } else {
                self.background.push_back(task);
            }
        }
    }

    /// Ends every task.
    pub(super) fn reset(&mut self, game: &mut Interpreter) {
        if let Some(task) = self.cutscene.take() {
            self.end(task, game);
        }
        self.leave_zone(game);
    }

    /// Ends all that belongs to the zone in play. The cutscene goes on, without that zone's actors.
    pub(super) fn leave_zone(&mut self, game: &mut Interpreter) {
        self.end_background(game);
        self.queued.clear();
        if let Some(task) = &mut self.cutscene {
            task.forget_actors();
        }
    }

    fn end_background(&mut self, game: &mut Interpreter) {
        while let Some(task) = self.background.pop_front() {
            self.end(task, game);
        }
    }

    /// Every task ends here, whether it has finished, failed or been cut short, and lets go of
    /// all that it held.
    fn end(&mut self, mut task: Task, game: &mut Interpreter) {
        let_go(&mut task, game);
        if matches!(task.wait, Wait::Answer) {
            game.ui.close_message();
        }
        if let Some(key) = &task.background_key {
            self.running.remove(key);
        }
    }

    fn new_task(&mut self, commands: Vec<Command>, location: SourceLocation) -> Task {
        self.last_id.0 += 1;
        Task::new(self.last_id, commands, location)
    }

    /// The task for the events of one cell or NPC, if any of them still applies.
    fn fire(&mut self, mut events: Vec<PlacedEvent>, world: &mut World) -> Option<Task> {
        events.retain(|placed| {
            world.story.meets(&placed.condition) && world.events().is_live(placed)
        });
        let stack = EventStack(&events);
        let location = stack.location()?.clone();
        let mut task = self.new_task(stack.fire(world), location);
        if let Some(id) = events[0].actor {
            let zone = &mut world.zone;
            zone.crowd[id].facing = zone.crowd.toward(id, zone.crowd.position(HERO));
            task.hold(id, zone);
        }
        Some(task)
    }

    /// Runs a task until it has to wait, and says if there is more of it.
    fn run(&mut self, task: &mut Task, game: &mut Interpreter) -> bool {
        let mut has_waited = true;
        while game.ui.menu.is_none() {
            if !self.finish_waiting(task, game) {
                return true;
            }
            let mut command = None;
            if let Some(script) = &mut task.script {
                let seed = has_waited.then(|| game.world.random.random());
                has_waited = false;
                let reply = std::mem::replace(&mut task.reply, Ok(Reply::Nothing));
                let next =
                    game.scripts.resume(script, reply, seed, game.assets, &game.config.boundary);
                command = game.assets.or_report(next).flatten();
                if command.is_none() {
                    task.script = None;
                }
            }
            let Some(command) = command.or_else(|| task.commands.pop_front()) else { break };
            self.carry_out(command, task, game);
        }
        false
    }

    fn carry_out(&mut self, command: Command, task: &mut Task, game: &mut Interpreter) {
        let mut fuel = command.fuel();
        game.world.zone.work = 0;
        let mut result = game.execute(command, task);
        if let Some(script) = task.spawned.take() {
            result = self.start_in_background(script, game).map(|()| Reply::Nothing);
        }
        match result {
            Ok(reply) => task.reply = Ok(reply),
            Err(problem) => {
                fuel += FAILURE_FUEL;
                report_failure(task, problem, game);
            }
        }
        game.scripts.charge(fuel + (game.world.zone.work / WORK_PER_FUEL).min(MOST_WORK_FUEL));
    }

    /// Ends the wait of `task` if what it waits for has happened, and says whether it has.
    fn finish_waiting(&mut self, task: &mut Task, game: &mut Interpreter) -> bool {
        // The cutscene is taken out of its place while it runs, so this holds for the cutscene itself.
        let has_screen = self.cutscene.is_none();
        match &mut task.wait {
            Wait::Nothing => {}
            Wait::Until(tick) if *tick > game.world.now => return false,
            Wait::Until(_) => {}
            &mut Wait::Key(deadline) => match next_key(task, has_screen, game.ui) {
                Some(key) => task.reply = Ok(Reply::Text(key.to_string())),
                None if deadline.is_some_and(|deadline| deadline <= game.world.now) => {}
                None => return false,
            },
            Wait::Call(_) | Wait::Slots(_) | Wait::Stage | Wait::Background => return false,
            Wait::Stillness if game.world.zone.crowd[HERO].is_moving() => return false,
            Wait::Stillness => {}
            Wait::Turn(dialogue) => {
                if has_screen && game.ui.can_show_message() {
                    game.show(dialogue);
                    task.wait = Wait::Answer;
                }
                return false;
            }
            Wait::Answer => {
                let Some(answer) = game.ui.take_answer() else { return false };
                task.reply = Ok(answer);
            }
            Wait::Walk(order) => {
                let Some(has_arrived) = game.follow(order, &mut self.search_budget) else {
                    return false;
                };
                task.reply = Ok(Reply::Bool(has_arrived));
            }
            Wait::Warp(warp) if !has_screen || warp.end(&game.ui.screen) > game.world.now => {
                return false;
            }
            Wait::Warp(_) => {}
        }
        if let Wait::Warp(warp) = std::mem::take(&mut task.wait) {
            match warp.open(game) {
                Ok(zone) => self.arrive(&warp, zone, task, game),
                Err(problem) => report_failure(task, problem, game),
            }
            if warp.has_faded {
                game.ui.screen.fade(task.id, false, game.world.now, WARP_FADE);
            }
        }
        true
    }

    /// Ends a warp. It triggers nothing on the cell, so a warp there does not bounce the hero back.
    fn arrive(&mut self, warp: &Warp, zone: Option<Zone>, task: &mut Task, game: &mut Interpreter) {
        let facing = game.world.zone.crowd[HERO].facing;
        let is_new_map = zone.is_some();
        let position =
            warp.position(zone.as_ref().unwrap_or(&game.world.zone), &task.location, game.assets);
        if let Some(zone) = zone {
            task.forget_actors();
            // What started its script stays behind.
            if let Some((key, script)) = task.background_key.take().zip(task.script.as_mut()) {
                self.running.remove(&key);
                script.source = EventSource::Other;
            }
            game.world.party.motion.free.centre(&mut game.world.zone.crowd);
            self.end_background(game);
            let left = game.world.change_zone(zone);
            game.preloader.discard(left);
            game.report_on_map();
            game.ui.widgets.leave_map(|who| who == "hero" || game.world.party.has_member(who));
        }

        game.world.place_hero(position, facing);
        game.world.followers().gather();
        game.streamer().arrive();
        if is_new_map {
            self.start_map(game.world);
        }
        game.ui.screen.pan(task.id, Aim::default(), game.world.now, Tick(0));
    }
}

/// The press that `task` hears now, if there is one. The cutscene uses each up. A script in the
/// background only listens, and hears one in a tick.
fn next_key(task: &mut Task, has_screen: bool, ui: &mut Ui) -> Option<Key> {
    if !has_screen || ui.has_focus() {
        None
    } else if task.is_background && task.cutscene_depth == 0 {
        let (key, number) = ui.keys.newest_press()?;
        (std::mem::replace(&mut task.last_press, number) != number).then_some(key)
    } else {
        ui.keys.take_key()
    }
}

/// Frees the characters that a task has held, and undoes its fade, its pan and its hiding of the hero.
fn let_go(task: &mut Task, game: &mut Interpreter) {
    for id in std::mem::take(&mut task.held) {
        let actor = &mut game.world.zone.crowd[id];
        actor.holds = actor.holds.saturating_sub(1);
        game.world.ai().schedule(id);
    }
    game.ui.screen.undo(task.id, game.world.now);
}

/// Hands a failure to the script that asked, or else reports it.
fn report_failure(task: &mut Task, problem: Problem, game: &mut Interpreter) {
    let problem = if task.script.is_some() && problem.location != task.location {
        task.location.problem(problem)
    } else {
        problem.needed_at(&task.location)
    };
    match task.script {
        Some(_) => task.reply = Err(problem.message),
        None => game.assets.report(Severity::Warning, problem),
    }
}
