//! The game into its slots, and back. With threads, that may end after the tick that asks for it, but before the next.

use super::Player;
use super::slots::{Slot, Slots};
use crate::load::Word;
use crate::map::GamePath;
use crate::sim::Save;
use crate::sim::save::{AUTOSAVE, SLOTS};
use crate::sim::tasks::TaskId;
use crate::sim::tasks::command::SlotRequest;
use crate::sim::ui::menu::Page;

/// Work that has to end before the game goes on.
pub(super) enum Pending {
    /// A slot is being written.
    Save(usize, Asker),
    /// The maps of a save are being read, or the first of a new game.
    Load(Box<Save>, Asker),
    Restart,
}

/// Who is told how it went.
#[derive(Clone, Copy)]
pub(super) enum Asker {
    Menu,
    Script(TaskId),
}

impl Pending {
    /// The maps that it will open.
    pub(super) fn maps(&self, player: &Player) -> Vec<GamePath> {
        match self {
            Self::Save(..) => Vec::new(),
            Self::Load(save, _) => {
                let maps = save
                    .state
                    .maps
                    .iter()
                    .filter(|&(path, map)| *path == save.state.map || map.awake.is_some());
                maps.map(|(path, _)| path.clone()).collect()
            }
            Self::Restart => vec![player.game.config.start.clone()],
        }
    }
}

pub(super) fn save(player: &mut Player, slot: usize, asker: Asker) {
    match write(player, slot) {
        Some(is_saved) => after_save(player, slot, asker, is_saved),
        None => begin(player, Pending::Save(slot, asker)),
    }
}

pub(super) fn load(player: &mut Player, slot: usize, asker: Asker) {
    finish_writing(player);
    match player.assets.or_report(player.slots.read(slot)) {
        Some(save) => begin(player, Pending::Load(Box::new(save), asker)),
        None => tell(player, asker, false, Some(Word::LoadFailed)),
    }
}

pub(super) fn begin(player: &mut Player, work: Pending) {
    if player.game.preloader.has_threads {
        player.pending = Some(work);
        player.waiting.get_or_insert_default();
    } else {
        finish(player, work);
    }
}

/// Does the rest of `work`, whose files are ready.
pub(super) fn finish(player: &mut Player, work: Pending) {
    match work {
        Pending::Save(slot, asker) => {
            let is_saved = finish_writing(player);
            after_save(player, slot, asker, is_saved);
        }
        Pending::Load(save, asker) => {
            let loaded = player.game.load(*save, &mut player.assets);
            let is_loaded = player.assets.or_report(loaded).is_some();
            tell(player, asker, is_loaded, (!is_loaded).then_some(Word::LoadFailed));
        }
        Pending::Restart => {
            let restarted = player.game.restart(&mut player.assets);
            player.assets.or_report(restarted);
        }
    }
    player.fill_menu();
}

/// Writes a slot and says whether it could, or else starts to.
fn write(player: &mut Player, slot: usize) -> Option<bool> {
    let zone = &player.game.world.zone;
    let stem = zone.path.split_level().map_or(zone.path.stem(), |(_, level)| level);
    let place = zone.map.name().unwrap_or(stem);
    let save = player.game.snapshot();
    if player.game.preloader.has_threads && matches!(player.slots, Slots::Folder(..)) {
        player.writer.start(player.slots.clone(), slot, save, place.to_owned());
        return None;
    }
    let written = player.slots.write(slot, save, place);
    Some(player.assets.or_report(written).is_some())
}

/// Waits for the slots that are being written, reports those that could not be, and says whether the last was.
pub(super) fn finish_writing(player: &mut Player) -> bool {
    let mut is_written = true;
    for result in player.writer.finish() {
        is_written = player.assets.or_report(result).is_some();
    }
    is_written
}

fn after_save(player: &mut Player, slot: usize, asker: Asker, is_saved: bool) {
    // The next autosave replaces this one, so quitting still asks.
    if is_saved && slot != AUTOSAVE {
        player.game.world.mark_saved();
    }
    tell(player, asker, is_saved, Some(if is_saved { Word::Saved } else { Word::SaveFailed }));
}

fn tell(player: &mut Player, asker: Asker, is_done: bool, notice: Option<Word>) {
    match (asker, &mut player.game.ui.menu) {
        (Asker::Script(task), _) => player.game.tasks.answer_slot_request(task, is_done),
        (Asker::Menu, Some(menu)) => menu.notice = notice,
        (Asker::Menu, None) => {}
    }
}

/// Does what the last tick has asked for: an autosave, or what a script wants of the slots.
pub(super) fn serve(player: &mut Player) {
    if player.game.is_autosave_due() {
        player.game.world.since_save.has_new_map = false;
        write(player, AUTOSAVE);
    }
    let request = player.game.tasks.slot_request().filter(|_| player.game.ui.menu.is_none());
    // Whatever looks at the slots has to find them the same, however slow the disk is.
    if request.is_some() || player.game.ui.menu.is_some() || !player.writer.is_busy() {
        finish_writing(player);
    }
    let Some((task, request)) = request else { return };
    let is_filled = |slot: usize| matches!(player.slots.describe(slot), Slot::Filled { .. });
    let is_done = match request {
        SlotRequest::Exists(Some(slot)) => is_filled(slot),
        SlotRequest::Exists(None) => (0..SLOTS).any(is_filled),
        SlotRequest::Save(Some(slot)) => return save(player, slot, Asker::Script(task)),
        SlotRequest::Load(Some(slot)) if is_filled(slot) => {
            return load(player, slot, Asker::Script(task));
        }
        SlotRequest::Load(Some(_)) => false,
        SlotRequest::Save(None) => player.game.ui.open_menu(Page::Save),
        SlotRequest::Load(None) => player.game.ui.open_menu(Page::Load),
    };
    player.game.tasks.answer_slot_request(task, is_done);
}
