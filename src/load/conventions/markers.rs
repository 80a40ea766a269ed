//! Tells the markers of walls, which are not drawn in play, from walls that are art.

use super::labels::{Labels, Lexicon};
use super::object_labels;
use super::table::Senses;
use crate::load::Palette;
use crate::map::{Content, GroundFlags, Layer, Map};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// The most different tiles on a layer of markers: if it has the word `collision` or a tileset of
/// markers, and otherwise.
const MOST_SURE_MARKERS: usize = 4;
const MOST_MARKERS: usize = 2;

/// Whether `layer` is one of markers. `is_sure_only` is as for [`WallRules`](super::walls::WallRules).
pub(super) fn is_marker_layer(
    layer: &Layer,
    map: &Map,
    palette: &Palette,
    is_sure_only: bool,
    lexicon: &mut Lexicon,
) -> bool {
    let names = || Labels::of_layer(&layer.style).map(|labels| labels.name);
    let is_collision = names()
        .map(Senses::of_whole_words)
        .any(|senses| senses.contains(Senses::COLLISION) && !senses.contains(Senses::NOT));
    if is_sure_only {
        return is_collision;
    }
    let chips: BTreeSet<usize> = match &layer.content {
        Content::Tiles(tiles) => tiles.chips.iter().copied().collect(),
        Content::Objects { range, .. } => {
            let stamps =
                map.objects[range.clone()].iter().filter_map(|object| object.stamp.as_ref());
            stamps.map(|stamp| stamp.tile.chip()).collect()
        }
        Content::Image { .. } => return is_collision,
    };
    let tilesets: Vec<Senses> =
        palette.names_and_images().map(|(name, _)| lexicon.senses(name)).collect();
    let all_from = |wanted: Senses| {
        chips.iter().all(|&chip| {
            tilesets.get(map.chips[chip].tileset).is_some_and(|senses| senses.intersects(wanted))
        })
    };
    let is_few = chips.len() <= MOST_SURE_MARKERS;
    let is_see_through = |&chip: &usize| {
        let chip = &map.chips[chip];
        !palette.is_unseen(chip) && chip.animation.at(0).texels().all(|[.., alpha]| alpha < 255)
    };
    let has_marker_tiles = all_from(Senses::COLLISION | Senses::BARRIER | Senses::MARKER);
    let own = lexicon.senses(layer.style.name());
    if is_collision {
        is_few || has_marker_tiles || layer.style.tint.opacity < 1.0
    } else if layer.style.is_wall {
        let is_named_so = chips.len() <= MOST_MARKERS
            && own.is_only(Senses::COLLISION | Senses::BARRIER)
            || own.contains(Senses::MARKER);
        is_named_so
            || is_few
                && (has_marker_tiles
                    || layer.style.tint.opacity < 1.0
                    || chips.iter().all(is_see_through))
    } else {
        is_few
            && (own.is_only(Senses::MARKER)
                && chips.iter().any(|&chip| map.chips[chip].wall_mark == Some(true))
                || all_from(Senses::MARKER))
    }
}

/// A game that marks its walls with the `marker_chips` marks its doors and its people in the same
/// way: with the same tile, or with a plain colour.
pub(super) fn hide_fellow_markers(
    map: &mut Map,
    marker_chips: &FxHashSet<usize>,
    lexicon: &mut Lexicon,
) {
    if marker_chips.is_empty() {
        return;
    }
    for object in &mut map.objects {
        let is_inert =
            !object.traits.rules.sets(GroundFlags::SOLID) && object.traits.event.is_none();
        let is_way = lexicon
            .all_senses(object_labels(object))
            .intersects(Senses::DOORWAY | Senses::TRIGGER | Senses::START | Senses::SPAWN);
        if let Some(stamp) = object.stamp.as_mut().filter(|_| is_inert && !object.name.is_empty()) {
            let picture = map.chips[stamp.tile.chip()].animation.at(0);
            let is_plain = || picture.texels().all(|texel| texel == picture.row(0)[0]);
            stamp.is_marker |= marker_chips.contains(&stamp.tile.chip()) || is_way && is_plain();
        }
    }
}
