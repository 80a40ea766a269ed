//! Decodes the art and compiles the scripts that a map may come to use, so that no tick has to.
//!
//! It only fills the cache. Whatever it misses, or cannot read, is read again when it is used.

use super::{Library, module_file};
use crate::load::Assets;
use crate::load::Boundary;
use crate::map::{GamePath, Map, Role};
use rustc_hash::FxHashSet;

pub(crate) fn for_map(map: &Map, assets: &mut Assets) {
    let width = map.projection.character_width();
    for object in &map.objects {
        if let Role::Npc(npc) = &object.role
            && let Some(sprite) = &npc.sprite
        {
            _ = assets.sheet(sprite, width);
        }
    }
    let mut seen = FxHashSet::default();
    let mut scripts = Vec::new();
    for (_, event) in map.events() {
        scripts.extend(event.script.clone());
        if let Some(portrait) = event.voice.portrait.as_ref().filter(|&path| seen.insert(path)) {
            _ = assets.picture(portrait, None);
        }
        if let Some(to) = event.to.as_ref().filter(|&path| seen.insert(path)) {
            _ = assets.entry_map(to);
        }
    }
    for_scripts(scripts, assets);
}

/// Follows whatever stands between quotes in `scripts`, if that is an image or a module of the game's own.
pub(crate) fn for_scripts(mut scripts: Vec<GamePath>, assets: &mut Assets) {
    let mut seen = FxHashSet::default();
    while let Some(script) = scripts.pop() {
        if !seen.insert(script.clone()) || Library::default().code(&script, assets).is_err() {
            continue;
        }
        let Ok(text) = assets.text(&script) else { continue };
        for quoted in text
            .body
            .split(['"', '\'', '`'])
            .filter(|part| part.contains('.') && !part.contains('\n'))
        {
            let file = script.resolve(quoted).without_fragment();
            if matches!(file.extension().as_str(), "png" | "gif" | "jpg" | "jpeg" | "webp" | "bmp")
            {
                if is_own(&file, assets) {
                    _ = assets.animation(&file);
                }
            } else if quoted.starts_with('.') {
                scripts.extend(
                    Some(module_file(quoted, &script, &assets.source))
                        .filter(|module| is_own(module, assets)),
                );
            }
        }
    }
}

fn is_own(file: &GamePath, assets: &mut Assets) -> bool {
    assets.holds(file) && Boundary::new(&assets.source, &[], false).is_inside(file)
}
