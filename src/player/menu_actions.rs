//! What choosing an entry of the menu does.

use super::menu_pages::CONTINUE_ROW;
use super::saving::{Asker, Pending};
use super::slots::Slot;
use super::{Player, saving};
use crate::sim::ui::menu::{Action, Page, Setting};
use crate::sim::{Effect, Key};

const VOLUME_STEP: u8 = 10;
const FULL_VOLUME: u8 = 100;

/// Gives the open menu the next press, and says whether its page may have changed.
pub(super) fn steer(player: &mut Player) -> bool {
    let ui = &mut player.game.ui;
    let Some(menu) = &mut ui.menu else { return false };
    let Some((action, key)) = ui.keys.take().and_then(|press| menu.press(press)) else {
        return false;
    };
    match action {
        Action::Nothing => {}
        Action::Back => {
            if !menu.go_back() && menu.ending().is_none() && !menu.is_title() {
                ui.menu = None;
            }
        }
        Action::Open(page) => {
            menu.open(page);
            if page == Page::Load && menu.is_title() {
                menu.point(player.slots.newest().map_or(0, |(slot, _)| slot));
            }
        }
        // Another window may have filled the slot since the page was written out.
        Action::PickSave(slot) if matches!(player.slots.describe(slot), Slot::Filled { .. }) => {
            menu.open(Page::AskReplace(slot))
        }
        Action::PickSave(slot) => saving::save(player, slot, Asker::Menu),
        Action::Save(slot) => {
            menu.go_back();
            saving::save(player, slot, Asker::Menu);
        }
        Action::Load(slot) if matches!(player.slots.describe(slot), Slot::Empty) => {}
        Action::Load(slot) => saving::load(player, slot, Asker::Menu),
        Action::Use(row) => use_item(player, row),
        Action::Run(number) => {
            let own = player.game.config.menu[number].clone();
            player.game.run_from_menu(&own.script, own.label, &mut player.assets);
        }
        Action::Change(setting) => change(player, setting, key),
        Action::Rebind(key) => player.game.effects.push(Effect::Rebind(key)),
        Action::ExportSaves => player.game.effects.push(Effect::ExportSaves),
        Action::PickImport => player.game.effects.push(Effect::ImportSaves),
        Action::ShowLicenses => player.game.effects.push(Effect::ShowLicenses),
        Action::Import => {
            if !menu.go_back() {
                ui.menu = None;
            }
            super::transfer::finish_import(player);
        }
        Action::Begin => player.game.leave_title(&mut player.assets),
        Action::Retry => player.game.retry(),
        Action::Restart => saving::begin(player, Pending::Restart),
        Action::Quit => player.game.effects.push(Effect::Quit),
    }
    true
}

fn use_item(player: &mut Player, row: usize) {
    let Some(id) = player.game.world.story.items.keys().nth(row).cloned() else { return };
    if let Some(script) = player.game.config.items.get(&id).and_then(|item| item.script.clone()) {
        player.game.run_from_menu(&script, id, &mut player.assets);
    }
}

/// Starts the title screen of a game that has saves on Continue.
pub(super) fn point_at_continue(player: &mut Player) {
    if let Some(menu) = player.game.ui.menu.as_mut().filter(|menu| menu.is_title())
        && player.slots.newest().is_some()
    {
        menu.point(CONTINUE_ROW);
    }
}

/// The left key goes to the previous value. The right key and confirm go to the next.
fn change(player: &mut Player, setting: Setting, key: Key) {
    let mut new = player.preferences.clone();
    match setting {
        Setting::Volume if key == Key::Left => new.volume = new.volume.saturating_sub(VOLUME_STEP),
        Setting::Volume if key == Key::Confirm && new.volume >= FULL_VOLUME => new.volume = 0,
        Setting::Volume => new.volume = new.volume.saturating_add(VOLUME_STEP).min(FULL_VOLUME),
        Setting::Language => {
            let codes = player.languages();
            let index = codes.iter().position(|&code| code == player.language()).unwrap_or(0);
            let step = if key == Key::Left { codes.len() - 1 } else { 1 };
            new.language = Some(codes[(index + step) % codes.len()].to_owned());
        }
        Setting::Fullscreen => new.fullscreen = !new.fullscreen,
        Setting::Vsync => new.vsync = !new.vsync,
    }
    if new != player.preferences {
        player.set_preferences(new);
        player.game.effects.push(Effect::PreferencesChanged);
    }
}
