//! What events and scripts ask the game to do.

use super::atmosphere::AtmosphereChange;
use super::query::Query;
use crate::map::{Cell, Cells, Flag, GamePath, Heading, Offset, WarpTarget};
use crate::sim::save::{AddedNpc, Ending, SavedScript, WidgetContent};
use crate::sim::script::{BYTES_PER_FUEL, FUEL};
use crate::sim::ui::message::Dialogue;
use crate::sim::ui::widgets::WidgetChange;
use crate::sim::{Tick, Var};
use euclid::Point2D;

/// The fuel that it costs a script to name a file, to set a path search up, to find a widget, to have a map loaded or
/// its start found, and to have a call fail.
const FILE_FUEL: u64 = 200;
const SEARCH_FUEL: u64 = 200;
const WIDGET_FUEL: u64 = 200;
const WARP_FUEL: u64 = FUEL / 8;
pub(super) const FAILURE_FUEL: u64 = 2000;

/// A tile by its tileset's name and its id there.
pub(crate) struct NamedTile {
    pub tileset: String,
    pub id: u32,
}

/// What a script asks of the host, which has the save slots. With no slot, the player chooses one, or any will do.
#[derive(Clone, Copy)]
pub(crate) enum SlotRequest {
    Save(Option<usize>),
    Load(Option<usize>),
    Exists(Option<usize>),
}

/// Where a script sends the camera.
pub(crate) enum CameraMove {
    Follow(String),
    /// To a cell, or to a place between cells.
    To(Point2D<f64, Cells>),
    /// So many pixels on from where it is.
    By(Offset),
}

/// One thing to do. A bare `String` that names a character is `hero` or an NPC's name.
pub(crate) enum Command {
    Say(Dialogue),
    /// Tells the player that they have found so many of an item.
    Announce(String, u32),
    Wait(Tick),
    /// For the next press, or for so long at most.
    WaitKey(Option<Tick>),
    Walk(String, Heading, u16),
    WalkTo(String, Cell),
    /// Toward a heading or another character.
    Face(String, String),
    Query(Query),
    Warp(Option<GamePath>, Option<WarpTarget>),
    Give(String, u32),
    Take(String, u32),

    SetFlag(Flag),
    SetVar(String, Option<Var>),
    /// With no tile, the cell is erased.
    SetTile {
        layer: String,
        cell: Cell,
        tile: Option<NamedTile>,
    },
    /// With no level, it is on the hero's if it can be.
    AddNpc {
        name: String,
        cell: Cell,
        level: Option<u8>,
        npc: Box<AddedNpc>,
    },
    RemoveNpc(String),
    Join(String),
    Leave(String),
    Show(String, bool),
    SetSprite(String, GamePath),
    Camera(CameraMove, Tick),
    /// To dark, or from it.
    Fade(bool, Tick),
    /// A picture, a label or a panel, by its id.
    Widget(String, Box<WidgetChange>),
    Erase(String, Tick),
    Atmosphere(AtmosphereChange, Tick),
    Sound(GamePath),
    Music(Option<GamePath>),
    Print(String),
    End(Ending),
    Slots(SlotRequest),
    /// A call that the host has added, by its name and arguments.
    Call(String, Vec<Option<Var>>),
    /// Holds the hero from now on, if the task is in the background.
    BeginCutscene,
    EndCutscene,
    /// Makes a script the rest of the task.
    Run(SavedScript),
    RunInBackground(SavedScript),
}

impl Command {
    /// The fuel that it costs, beyond that of any call and of the cells that it changes.
    pub(super) fn fuel(&self) -> u64 {
        match self {
            Self::Warp(Some(_), _) | Self::Warp(None, None) => WARP_FUEL,
            Self::WalkTo(..) => SEARCH_FUEL,
            Self::Walk(_, _, cells) => u64::from(*cells) / BYTES_PER_FUEL,
            Self::Widget(..) | Self::Erase(..) => WIDGET_FUEL,
            _ => FILE_FUEL * self.files().count() as u64,
        }
    }

    /// The files that it names.
    pub(super) fn files(&self) -> impl Iterator<Item = &GamePath> {
        let (file, pages) = match self {
            Self::Say(dialogue) => (dialogue.voice.portrait.as_ref(), &[][..]),
            Self::AddNpc { npc, .. } => (npc.sprite.as_ref(), &npc.pages[..]),
            Self::Widget(_, change) => {
                (change.content.as_ref().and_then(WidgetContent::file), &[][..])
            }
            Self::Warp(file, _) | Self::Music(file) => (file.as_ref(), &[][..]),
            Self::SetSprite(_, file) | Self::Sound(file) => (Some(file), &[][..]),
            _ => (None, &[][..]),
        };
        file.into_iter()
            .chain(pages.iter().flat_map(|page| page.script.iter().chain(&page.portrait)))
    }

    /// Whether it can add to what the game keeps.
    pub(super) fn stores(&self) -> bool {
        matches!(
            self,
            Self::Give(..)
                | Self::SetFlag(Flag { on: true, .. })
                | Self::SetVar(_, Some(_))
                | Self::SetTile { .. }
                | Self::AddNpc { .. }
        )
    }

    /// Whether it changes something that a save holds and that a player would miss.
    pub(crate) fn makes_progress(&self) -> bool {
        matches!(
            self,
            Self::Give(..)
                | Self::Take(..)
                | Self::SetFlag(_)
                | Self::SetVar(..)
                | Self::SetTile { .. }
                | Self::AddNpc { .. }
                | Self::RemoveNpc(_)
                | Self::Join(_)
                | Self::Leave(_)
                | Self::Show(..)
                | Self::SetSprite(..)
                | Self::Call(..)
        )
    }
}
