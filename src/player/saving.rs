//! The game into its slots, and back.

use super::Player;
use super::slots::Slot;
use crate::sim::save::{AUTOSAVE, SLOTS};
use crate::sim::tasks::command::SlotRequest;
use crate::sim::ui::menu::Page;

/// Says whether the game has been saved. If not, the reason is reported.
pub(super) fn save(player: &mut Player, slot: usize) -> bool {
    let zone = &player.game.world.zone;
    let stem = zone.path.split_level().map_or(zone.path.stem(), |(_, level)| level);
    let written = player.slots.write(slot, player.game.snapshot(), zone.map.name().unwrap_or(stem));
    let is_saved = player.assets.or_report(written).is_some();
    // The next autosave replaces this one, so quitting still asks.
    if is_saved && slot != AUTOSAVE {
        player.game.world.mark_saved();
    }
    is_saved
}

/// Says whether the game has been loaded. If not, the reason is reported.
pub(super) fn load(player: &mut Player, slot: usize) -> bool {
    let loaded =
        player.slots.read(slot).and_then(|save| player.game.load(save, &mut player.assets));
    player.assets.or_report(loaded).is_some()
}

/// Does what the last tick has asked for: an autosave, or what a script wants of the slots.
pub(super) fn serve(player: &mut Player) {
    if player.game.is_autosave_due() {
        player.game.world.since_save.has_new_map = false;
        save(player, AUTOSAVE);
    }
    let Some((task, request)) =
        player.game.tasks.slot_request().filter(|_| player.game.ui.menu.is_none())
    else {
        return;
    };
    let is_filled = |slot: usize| matches!(player.slots.describe(slot), Slot::Filled { .. });
    let is_done = match request {
        SlotRequest::Exists(Some(slot)) => is_filled(slot),
        SlotRequest::Exists(None) => (0..SLOTS).any(is_filled),
        SlotRequest::Save(Some(slot)) => save(player, slot),
        SlotRequest::Load(Some(slot)) => is_filled(slot) && load(player, slot),
        SlotRequest::Save(None) => player.game.ui.open_menu(Page::Save),
        SlotRequest::Load(None) => player.game.ui.open_menu(Page::Load),
    };
    player.game.tasks.answer_slot_request(task, is_done);
}
