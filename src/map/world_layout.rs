//! Where the maps of a world lie, and which of them are joined by touching.

use super::{Buckets, GamePath, Lap, PixelBox};
use std::sync::Arc;

/// Maps that are fewer pixels apart than this touch.
const WIDEST_GAP: i32 = 8;
/// The side of the squares, in pixels, by which maps are found.
const BUCKET: i32 = 1024;

/// One map, in the pixels of its world.
pub(crate) struct PlacedMap {
    pub path: GamePath,
    pub origin: Lap,
    pub area: PixelBox,
    /// Maps touch only on one plane. LDtk has one for each depth of each of its worlds.
    pub plane: (usize, i32),
}

/// Maps that are joined to one another, directly or through others. They are in the order of drawing.
pub(crate) struct WorldLayout {
    pub maps: Vec<PlacedMap>,
    /// The box around them all.
    pub area: PixelBox,
}

/// A map's place among those that it is joined to.
#[derive(Clone)]
pub(crate) struct WorldPlace {
    pub layout: Arc<WorldLayout>,
    pub number: usize,
}

impl WorldPlace {
    pub(crate) fn map(&self) -> &PlacedMap {
        &self.layout.maps[self.number]
    }
}

/// The place of each of `maps` that touches another.
pub(crate) fn join_maps(mut maps: Vec<PlacedMap>) -> impl Iterator<Item = WorldPlace> {
    maps.sort_by_key(|map| (map.area.min.y, map.area.min.x));
    let groups = groups_of(&maps);
    let mut by_group: Vec<Vec<PlacedMap>> = maps.iter().map(|_| Vec::new()).collect();
    for (map, group) in maps.into_iter().zip(groups) {
        by_group[group].push(map);
    }
    by_group.into_iter().filter(|maps| maps.len() > 1).flat_map(|maps| {
        let area = maps.iter().fold(PixelBox::zero(), |all, map| all.union(&map.area));
        let layout = Arc::new(WorldLayout { maps, area });
        (0..layout.maps.len()).map(move |number| WorldPlace { layout: layout.clone(), number })
    })
}

/// For each map, the number of the first that it is joined to.
fn groups_of(maps: &[PlacedMap]) -> Vec<usize> {
    let areas = Buckets::new(BUCKET, maps.iter().map(|map| map.area).collect());
    let mut groups = vec![None; maps.len()];
    let mut found = Vec::new();
    let mut ungrouped = maps.len();
    for first in 0..maps.len() {
        if groups[first].is_some() {
            continue;
        }
        groups[first] = Some(first);
        ungrouped -= 1;
        let mut reached = vec![first];
        while let Some(number) = reached.pop().filter(|_| ungrouped > 0) {
            areas.find(maps[number].area.inflate(WIDEST_GAP, WIDEST_GAP), &mut found);
            for other in found.iter().map(|&other| other as usize) {
                if groups[other].is_none() && touch(&maps[number], &maps[other]) {
                    groups[other] = Some(first);
                    ungrouped -= 1;
                    reached.push(other);
                }
            }
        }
    }
    groups.into_iter().flatten().collect()
}

/// A corner is not enough.
fn touch(a: &PlacedMap, b: &PlacedMap) -> bool {
    let grown = [a.area.inflate(WIDEST_GAP, 0), a.area.inflate(0, WIDEST_GAP)];
    a.plane == b.plane
        && !a.area.is_empty()
        && !b.area.is_empty()
        && grown.iter().any(|area| area.intersects(&b.area))
}
