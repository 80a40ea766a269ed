//! One event or script in progress.

use super::command::{Command, SlotRequest};
use super::warp::Warp;
use crate::map::{GamePath, SourceLocation};
use crate::sim::save::{EventSource, Extent, Reply, SavedScript};
use crate::sim::script::Script;
use crate::sim::ui::message::Dialogue;
use crate::sim::world::MoveOrder;
use crate::sim::world::zone::{ActorId, Zone};
use crate::sim::{CallId, Tick};
use std::collections::{BTreeSet, VecDeque};

/// What a task is waiting for.
#[derive(Default)]
pub(crate) enum Wait {
    #[default]
    Nothing,
    Until(Tick),
    /// For a key to be pressed, or else until this tick.
    Key(Option<Tick>),
    /// For the message window to be free.
    Turn(Dialogue),
    /// For its message to be closed.
    Answer,
    Walk(MoveOrder),
    /// For the host to answer this call.
    Call(CallId),
    Slots(SlotRequest),
    /// For the screen to be dark.
    Warp(Box<Warp>),
    /// For its turn to be the cutscene.
    Stage,
    /// For the hero's step to end.
    Stillness,
    /// To be put back in the background.
    Background,
}

/// Tells one task from all the others of its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TaskId(pub(super) u64);

/// A list of commands, and the script that is adding to it.
pub(crate) struct Task {
    pub id: TaskId,
    pub commands: VecDeque<Command>,
    pub script: Option<Script>,
    /// What the script's last call gives back.
    pub reply: Result<Reply, String>,
    pub wait: Wait,
    /// What a failed command is reported at.
    pub location: SourceLocation,
    /// For a background script: what started it, and its file.
    pub background_key: Option<(EventSource, GamePath)>,
    /// A script that its last command has asked to have run in the background.
    pub(super) spawned: Option<SavedScript>,
    pub(super) held: BTreeSet<ActorId>,
    pub(super) is_background: bool,
    /// How many calls of `cutscene` its script is inside.
    pub(super) cutscene_depth: u32,
    /// The number of the last press that it has heard from the background.
    pub(super) last_press: u64,
}

impl Task {
    pub(super) fn new(id: TaskId, commands: Vec<Command>, location: SourceLocation) -> Self {
        Self {
            id,
            commands: commands.into(),
            script: None,
            reply: Ok(Reply::Nothing),
            wait: Wait::Nothing,
            location,
            background_key: None,
            spawned: None,
            held: BTreeSet::new(),
            is_background: false,
            cutscene_depth: 0,
            last_press: 0,
        }
    }

    /// Keeps an NPC from its behaviour until the task ends.
    pub(crate) fn hold(&mut self, id: ActorId, zone: &mut Zone) {
        if self.held.insert(id) {
            zone.crowd[id].holds = zone.crowd[id].holds.saturating_add(1);
        }
    }

    pub(super) fn begin_cutscene(&mut self) {
        self.cutscene_depth += 1;
        if self.is_background && self.cutscene_depth == 1 {
            self.wait = Wait::Stage;
        }
    }

    pub(super) fn end_cutscene(&mut self) {
        if self.is_background && self.cutscene_depth == 1 {
            self.wait = Wait::Background;
        }
        self.cutscene_depth = self.cutscene_depth.saturating_sub(1);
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
