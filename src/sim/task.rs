//! Events and scripts in progress. One holds the stage; any number run in the background.

use super::command::{Command, Dialogue, FAILURE_FUEL, Reply};
use super::move_order::{MoveOrder, NextMove};
use super::save::{EventSource, Extent, SavedScript};
use super::script::{FUEL, Script};
use super::travel::Destination;
use super::zone::{self, ActorId, HERO, Presence, Step, Zone};
use super::{Game, Speed, Tick};
use crate::load::{Problem, Severity};
use crate::map::{GamePath, SourceLocation};
use rand::RngExt;
use std::collections::{BTreeSet, VecDeque};

/// How many scripts may run in the background at once.
pub(crate) const MOST_IN_BACKGROUND: usize = 10_000;

/// How many of the cells and objects that a command goes through cost one unit of fuel.
const WORK_PER_FUEL: u64 = 4;

/// What a task is waiting for.
#[derive(Default)]
pub(crate) enum Wait {
    #[default]
    Nothing,
    Until(Tick),
    /// For the message window to be free.
    Turn(Dialogue),
    /// For its message to be closed.
    Answer,
    Walk(MoveOrder),
    /// For the screen to be dark. The flag is whether to light it again afterwards.
    Dark(Box<Destination>, bool),
}

/// Tells one task from all the others of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TaskId(u64);

/// A list of commands, and the script that is adding to it.
pub(crate) struct Task {
    pub id: TaskId,
    pub commands: VecDeque<Command>,
    pub script: Option<Script>,
    /// What the script's last call gives back.
    pub reply: Result<Reply, String>,
    pub wait: Wait,
    /// Who is to blame if a command fails.
    pub location: SourceLocation,
    /// For a background script: what started it, and its file.
    pub background_key: Option<(EventSource, GamePath)>,
    held: BTreeSet<ActorId>,
}

impl Task {
    /// Keeps an NPC from its behaviour until the task ends.
    pub(crate) fn hold(&mut self, id: ActorId, zone: &mut Zone) {
        if self.held.insert(id) {
            zone.crowd[id].holds = zone.crowd[id].holds.saturating_add(1);
        }
    }

    /// Forgets the actors of a zone that is no more.
    pub(crate) fn forget_actors(&mut self) {
        self.held.clear();
        if matches!(self.wait, Wait::Walk(_)) {
            self.wait = Wait::Nothing;
            self.reply = Ok(Reply::Bool(false));
        }
    }

    /// Its script, as a save holds it.
    pub(crate) fn saved_script(&self) -> Option<SavedScript> {
        let mut saved = self.script.as_ref()?.saved();
        if let Some(history) = &mut saved.history {
            history.wake = match self.wait {
                Wait::Until(tick) if history.extent == Extent::Whole => Some(tick),
                _ => None,
            };
        }
        Some(saved)
    }

    /// Whether nothing of it is left to do but to close its message.
    pub(crate) fn is_spent(&self) -> bool {
        self.commands.is_empty() && self.script.is_none() && matches!(self.wait, Wait::Answer)
    }
}

impl Game {
    pub(super) fn new_task(
        &mut self,
        commands: impl IntoIterator<Item = Command>,
        location: SourceLocation,
    ) -> Task {
        self.last_task.0 += 1;
        Task {
            id: self.last_task,
            commands: commands.into_iter().collect(),
            script: None,
            reply: Ok(Reply::Nothing),
            wait: Wait::Nothing,
            location,
            background_key: None,
            held: BTreeSet::new(),
        }
    }

    /// The walks that a click or a script has someone on.
    pub(crate) fn move_orders(&self) -> impl Iterator<Item = &MoveOrder> {
        let sent =
            self.cutscene.iter().chain(&self.background).filter_map(|task| match &task.wait {
                Wait::Walk(order) => Some(order),
                _ => None,
            });
        sent.chain(self.hero.click.iter().map(|(order, _)| order))
    }

    /// Runs the event on the stage, and those queued behind it, until one has to wait.
    pub(super) fn run_cutscenes(&mut self) {
        while self.menu.is_none() {
            let Some(mut task) = self.cutscene.take() else {
                if self.scripts.is_tick_spent() {
                    return;
                }
                let Some(events) = self.queued.pop_front() else { return };
                self.cutscene = self.fire(events);
                continue;
            };
            if self.run(&mut task, true) {
                self.cutscene = Some(task);
                return;
            }
            self.end_task(task);
        }
    }

    /// Gives each background script its turn. One that leaves the map ends the others.
    pub(super) fn run_background(&mut self) {
        let visit = self.visits;
        for _ in 0..self.background.len() {
            // Those that miss their turn are the first in the next tick.
            if self.scripts.is_tick_spent() {
                return;
            }
            let Some(mut task) = self.background.pop_front() else { return };
            if self.menu.is_some() || self.run(&mut task, false) {
                self.background.push_back(task);
            } else {
                self.end_task(task);
            }
            if self.visits != visit {
                return;
            }
        }
    }

    /// Ends the background scripts, and closes any message of theirs.
    pub(super) fn end_background(&mut self) {
        while let Some(task) = self.background.pop_front() {
            self.end_task(task);
        }
    }

    /// Every task ends here, whether it has finished, failed or been cut short, and lets go of
    /// all that it held.
    pub(super) fn end_task(&mut self, task: Task) {
        for id in task.held {
            self.zone.crowd[id].holds = self.zone.crowd[id].holds.saturating_sub(1);
            zone::Ai::new(&mut self.zone, self.now, &mut self.random).schedule(id);
        }
        if matches!(task.wait, Wait::Answer) {
            self.message = None;
            self.answer = None;
        }
        if let Some(key) = &task.background_key {
            self.running.remove(key);
        }
        self.screen.undo(task.id, self.now);
    }

    /// Runs a task until it has to wait, and says if there is more of it.
    fn run(&mut self, task: &mut Task, on_stage: bool) -> bool {
        let mut refuelled = false;
        while self.menu.is_none() {
            if self.is_waiting(task, on_stage) {
                return true;
            }
            let command = match &mut task.script {
                Some(script) => {
                    let seed =
                        (!std::mem::replace(&mut refuelled, true)).then(|| self.random.random());
                    let reply = std::mem::replace(&mut task.reply, Ok(Reply::Nothing));
                    let next = self.scripts.resume(script, reply, seed);
                    let next = self.assets.or_report(next).flatten();
                    if next.is_none() {
                        task.script = None;
                    }
                    next
                }
                None => None,
            };
            let Some(command) = command.or_else(|| task.commands.pop_front()) else { break };
            self.carry_out(command, task);
        }
        false
    }

    pub(super) fn carry_out(&mut self, command: Command, task: &mut Task) {
        let mut fuel = command.fuel();
        self.zone.work = 0;
        match self.execute(command, task) {
            Ok(reply) => task.reply = Ok(reply),
            Err(problem) => {
                fuel += FAILURE_FUEL;
                self.report_failure(task, problem);
            }
        }
        super::loading::load_sprites(&mut self.zone, &mut self.assets);
        // However much one call changes, it alone never stops its script.
        self.scripts.charge(fuel + (self.zone.work / WORK_PER_FUEL).min(FUEL / 8));
    }

    /// Hands a failure to the script that asked, or else reports it.
    fn report_failure(&mut self, task: &mut Task, problem: Problem) {
        let problem = if task.script.is_some() && problem.location != task.location {
            task.location.problem(problem)
        } else {
            problem.needed_at(&task.location)
        };
        match task.script {
            Some(_) => task.reply = Err(problem.message),
            None => self.assets.report(Severity::Warning, problem),
        }
    }

    fn is_waiting(&mut self, task: &mut Task, on_stage: bool) -> bool {
        let is_free = on_stage || self.cutscene.is_none();
        let over = match &mut task.wait {
            Wait::Nothing => true,
            Wait::Until(tick) => *tick <= self.now,
            Wait::Turn(dialogue) => {
                if self.message.is_none() && self.answer.is_none() && is_free {
                    self.show(dialogue);
                    task.wait = Wait::Answer;
                }
                false
            }
            Wait::Answer => self.answer.take().map(|answer| task.reply = Ok(answer)).is_some(),
            Wait::Walk(order) => {
                self.lead(order).map(|arrived| task.reply = Ok(Reply::Bool(arrived))).is_some()
            }
            Wait::Dark(..) => is_free && self.screen.fade_ends() <= self.now,
        };
        if let (true, Wait::Dark(destination, relight)) =
            (over, if over { std::mem::take(&mut task.wait) } else { Wait::Nothing })
        {
            if destination.zone.is_some() {
                task.forget_actors();
                // What started its script stays behind.
                if let Some((key, script)) = task.background_key.take().zip(task.script.as_mut()) {
                    self.running.remove(&key);
                    script.source = EventSource::Other;
                }
            }
            self.arrive(task.id, *destination, relight);
        }
        !over
    }

    /// Takes a script's move order a step further, and says how it ended if it has.
    fn lead(&mut self, order: &mut MoveOrder) -> Option<bool> {
        let id = order.actor;
        let actor = self.zone.crowd[order.actor];
        if actor.presence == Presence::Absent {
            return Some(false);
        }
        if actor.is_moving() {
            return None;
        }
        match order.next(&self.zone, &self.story, &mut self.search_budget) {
            NextMove::Step(direction) if id == HERO => {
                self.start_step(Step::walk(direction, Speed::new(self.config.speeds[0])), true)
            }
            NextMove::Step(direction) => self.zone.crowd.start_step(
                id,
                Step::walk(direction, self.zone.character(id).speed),
                self.now,
            ),
            NextMove::Wait => {}
            NextMove::Done => return Some(true),
            NextMove::Failed(direction) => {
                self.zone.crowd[id].facing = direction.unwrap_or(actor.facing);
                return Some(false);
            }
        }
        None
    }
}
