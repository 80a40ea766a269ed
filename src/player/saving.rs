//! The game into its slots, and back.

use super::Player;
use super::slots::AUTOSAVE;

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

pub(super) fn autosave(player: &mut Player) {
    if player.game.is_autosave_due() {
        player.game.world.since_save.has_new_map = false;
        save(player, AUTOSAVE);
    }
}
