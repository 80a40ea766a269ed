//! Settles which level each layer and object of a map is on.

use crate::map::{Content, GROUND_LEVEL, Layer, Map, Object};

/// A map with no stairs has only the ground, whatever its `level` properties say.
pub(super) fn settle(map: &mut Map) {
    let Some(mut highest) = map.traits().filter_map(|traits| traits.to_level).max() else {
        for object in &mut map.objects {
            object.traits.level = None;
        }
        return;
    };
    for Layer { style, content } in &mut map.layers {
        let mut own_and_groups = std::iter::once(&style.traits).chain(style.groups.iter().rev());
        style.level = own_and_groups.find_map(|traits| traits.level).unwrap_or(GROUND_LEVEL);
        highest = highest.max(style.level);
        if let Content::Objects { range, .. } = content {
            for Object { traits, .. } in &mut map.objects[range.clone()] {
                // Whoever meets the event of some stairs is already on their level.
                traits.level = traits.level.or(traits.to_level).or(Some(style.level));
            }
        }
    }
    map.levels = map.objects.iter().map(Object::level).fold(highest, u8::max) + 1;
}
