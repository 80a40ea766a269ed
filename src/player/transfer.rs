//! All of a game's slots in one file, to take them from one browser or machine to another.

use super::slots::Slot;
use super::{Player, saving};
use crate::load::{Result, Text, Word};
use crate::sim::Save;
use crate::sim::save::{AUTOSAVE, SLOTS};
use crate::sim::ui::menu::Page;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Bundle {
    /// Its version.
    chipwalk_saves: u32,
    /// The text of each.
    slots: [Option<String>; SLOTS],
}

/// The texts that are to replace slots, by their numbers.
pub(super) type Import = Vec<(usize, String)>;

pub(super) fn export(player: &mut Player) -> String {
    saving::finish_writing(player);
    let slots = std::array::from_fn(|slot| Some(player.slots.text(slot)?.ok()?.body));
    serde_json::to_string(&Bundle { chipwalk_saves: VERSION, slots }).expect("it is only texts")
}

/// Takes a bundle, or one save by itself. If that would replace anything, the player is asked first.
pub(super) fn import(player: &mut Player, file: &Text) -> Result<()> {
    saving::finish_writing(player);
    let is_empty = |slot: usize| matches!(player.slots.describe(slot), Slot::Empty);
    let texts: Import = match serde_json::from_str::<Bundle>(&file.body) {
        Ok(bundle) if bundle.chipwalk_saves > VERSION => {
            return Err(file.location.problem("needs a newer chipwalk"));
        }
        Ok(bundle) => {
            (0..).zip(bundle.slots).filter_map(|(slot, text)| Some((slot, text?))).collect()
        }
        Err(_) => {
            vec![((0..AUTOSAVE).find(|&slot| is_empty(slot)).unwrap_or(0), file.body.clone())]
        }
    };
    if texts.is_empty() {
        return Err(file.location.problem("holds no saves"));
    }
    for (_, text) in &texts {
        let text = Text::new(file.location.clone(), text.clone().into_bytes())?;
        Save::from_text(&text)?.expect_game(player.game.config.id.as_ref())?;
    }
    let replaces = texts.iter().any(|&(slot, _)| !is_empty(slot));
    player.import = texts;
    match &mut player.game.ui.menu {
        _ if !replaces => finish_import(player),
        Some(menu) => menu.open(Page::AskImport),
        None => _ = player.game.ui.open_menu(Page::AskImport),
    }
    Ok(())
}

pub(super) fn finish_import(player: &mut Player) {
    let mut texts = std::mem::take(&mut player.import).into_iter();
    let written = texts.try_for_each(|(slot, text)| player.slots.write_text(slot, text));
    let is_written = player.assets.or_report(written).is_some();
    if let Some(menu) = &mut player.game.ui.menu {
        menu.notice = Some(if is_written { Word::Imported } else { Word::SaveFailed });
    }
}
