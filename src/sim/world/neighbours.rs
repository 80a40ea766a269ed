//! The maps of a world that are around the hero's.
//!
//! The nearer ones are *awake*: their NPCs walk, and they are part of the game's state. Which those are
//! follows from where the hero has been, and from nothing else. The farther ones are only scenery.

use super::zone::{HERO, Zone};
use crate::map::{Cell, GamePath, MapId, PixelBox, WorldLayout};
use crate::sim::save::SavedMap;
use euclid::vec2;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Which maps something applies to: the nearest so many, within so many cells of the hero.
#[derive(Clone, Copy)]
struct Reach {
    cells: i32,
    maps: usize,
}

const WAKES: Reach = Reach { cells: 64, maps: 128 };
const STAYS_AWAKE: Reach = Reach { cells: 72, maps: 160 };
const IS_READ: Reach = Reach { cells: 128, maps: 320 };
const IS_KEPT: Reach = Reach { cells: 144, maps: 400 };

pub(crate) struct Neighbour {
    pub zone: Zone,
    /// Unless it is awake: what is known of its characters, who are then not on it.
    pub asleep: Option<SavedMap>,
}

#[derive(Default)]
pub(crate) struct Neighbours {
    /// In the order of their layout.
    list: Vec<Neighbour>,
    layout: Option<Arc<WorldLayout>>,
    /// The numbers of the maps around, the nearest first, each after its distance in cells.
    near: Vec<(i32, usize)>,
    /// Where the hero was when those were found.
    centre: Option<(MapId, Cell)>,
    /// The numbers of those that cannot be read.
    broken: BTreeSet<usize>,
}

impl Neighbour {
    pub(crate) fn number(&self) -> usize {
        self.zone.map.place.as_ref().map_or(0, |place| place.number)
    }

    pub(crate) fn is_awake(&self) -> bool {
        self.asleep.is_none()
    }
}

impl Neighbours {
    pub(crate) fn all(&self) -> &[Neighbour] {
        &self.list
    }

    pub(crate) fn all_mut(&mut self) -> &mut [Neighbour] {
        &mut self.list
    }

    pub(crate) fn awake(&self) -> impl Iterator<Item = &Zone> {
        self.list.iter().filter(|neighbour| neighbour.is_awake()).map(|neighbour| &neighbour.zone)
    }

    pub(crate) fn awake_mut(&mut self) -> impl Iterator<Item = &mut Zone> {
        self.list
            .iter_mut()
            .filter(|neighbour| neighbour.is_awake())
            .map(|neighbour| &mut neighbour.zone)
    }

    pub(crate) fn insert(&mut self, neighbour: Neighbour) {
        self.list.insert(
            self.list.partition_point(|other| other.number() < neighbour.number()),
            neighbour,
        );
    }

    pub(crate) fn has(&self, path: &GamePath) -> bool {
        self.list.iter().any(|neighbour| neighbour.zone.path == *path)
    }

    pub(crate) fn remove(&mut self, path: &GamePath) -> Option<Neighbour> {
        let index = self.list.iter().position(|neighbour| neighbour.zone.path == *path)?;
        Some(self.list.remove(index))
    }

    /// Takes note that a map cannot be read, so that it is not tried again.
    pub(crate) fn give_up_on(&mut self, path: &GamePath) {
        let layout = self.layout.iter().flat_map(|layout| &layout.maps);
        self.broken.extend(
            layout.enumerate().filter(|(_, map)| map.path == *path).map(|(number, _)| number),
        );
    }

    /// Finds the maps around the hero, who is on `zone`, and says whether they may be others than before.
    pub(crate) fn survey(&mut self, zone: &Zone) -> bool {
        let hero = zone.crowd.position(HERO);
        let is_alone = zone.map.place.is_none() && self.layout.is_none();
        if is_alone || self.centre.replace((hero.map, hero.cell)) == Some((hero.map, hero.cell)) {
            return false;
        }
        let layout = zone.map.place.as_ref().map(|place| place.layout.clone());
        if layout.as_ref().map(Arc::as_ptr) != self.layout.as_ref().map(Arc::as_ptr) {
            self.broken.clear();
        }
        self.layout = layout;
        self.near.clear();
        let Some(place) = &zone.map.place else { return true };
        let centre = zone.topology.centre(hero).to_i32() + zone.map.origin();
        let cell = zone.map.projection.size.0;
        let within = PixelBox::new(centre, centre + vec2(1, 1))
            .inflate(IS_KEPT.cells * cell.width, IS_KEPT.cells * cell.height);
        for (number, map) in place.layout.maps.iter().enumerate() {
            if number != place.number && map.area.intersects(&within) {
                let way = (centre.clamp(map.area.min, map.area.max) - centre).abs();
                self.near.push(((way.x / cell.width).max(way.y / cell.height), number));
            }
        }
        self.near.sort_unstable();
        true
    }

    fn within(&self, reach: Reach) -> impl Iterator<Item = usize> {
        self.near
            .iter()
            .take(reach.maps)
            .take_while(move |&&(cells, _)| cells <= reach.cells)
            .map(|&(_, number)| number)
    }

    /// The maps within `reach` that are not broken, and whose neighbour, if they have one, is `lacking`.
    fn find(
        &self,
        reach: Reach,
        is_lacking: fn(&Neighbour) -> bool,
    ) -> impl Iterator<Item = &GamePath> {
        let is_due = move |number: &usize| {
            let index = self.list.binary_search_by_key(number, Neighbour::number);
            index.map_or(!self.broken.contains(number), |index| is_lacking(&self.list[index]))
        };
        self.within(reach)
            .filter(is_due)
            .filter_map(|number| Some(&self.layout.as_ref()?.maps[number].path))
    }

    /// The maps that should be awake and are not, the nearest first.
    pub(crate) fn to_wake(&self) -> impl Iterator<Item = &GamePath> {
        self.find(WAKES, |neighbour| !neighbour.is_awake())
    }

    /// Those of them that the hero's next step may lead onto.
    pub(crate) fn to_wake_at_once(&self) -> impl Iterator<Item = &GamePath> {
        self.find(Reach { cells: 1, ..WAKES }, |neighbour| !neighbour.is_awake())
    }

    /// The maps that should be there as scenery at least, and are not.
    pub(crate) fn to_read(&self) -> impl Iterator<Item = &GamePath> {
        self.find(IS_READ, |_| false)
    }

    /// Has `sleep` called for each that is now too far off to be awake, and gives those that are too far off to keep.
    pub(crate) fn leave_behind(&mut self, mut sleep: impl FnMut(&mut Neighbour)) -> Vec<Neighbour> {
        let [awake, kept] =
            [STAYS_AWAKE, IS_KEPT].map(|reach| self.within(reach).collect::<BTreeSet<_>>());
        let layout = self.layout.as_ref().map(Arc::as_ptr);
        let is_among = |neighbour: &Neighbour, numbers: &BTreeSet<usize>| {
            let place = neighbour.zone.map.place.as_ref();
            place.is_some_and(|place| {
                Some(Arc::as_ptr(&place.layout)) == layout && numbers.contains(&place.number)
            })
        };
        for neighbour in self
            .list
            .iter_mut()
            .filter(|neighbour| neighbour.is_awake() && !is_among(neighbour, &awake))
        {
            sleep(neighbour);
        }
        self.list.extract_if(.., |neighbour| !is_among(neighbour, &kept)).collect()
    }
}
