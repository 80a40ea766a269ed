//! Who is in a zone: the hero and the NPCs, with their names, pages and sprites.

use super::{ActorId, Crowd, HERO};
use crate::load::BuiltIn;
use crate::map::{Behaviour, Cell, Map, Npc, PixelSize, Role, SpriteSheet};
use crate::sim::save::{AddedBehaviour, AddedNpc, NpcChanges};
use crate::sim::world::storage::npc_bytes;
use crate::sim::{Speed, Tick};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// The numbers of the hero's character, of the one that all the wanderers of `--npcs` share,
/// and of the first NPC's.
pub(crate) const HERO_CHARACTER: usize = 0;
pub(crate) const WANDERERS: usize = 1;
pub(super) const FIRST_NPC: usize = 2;

/// The least and the most that a wanderer rests, unless its `rest` says otherwise.
const WANDER_REST_SECONDS: [f64; 2] = [1.0, 3.0];

impl From<&AddedNpc> for Npc {
    fn from(added: &AddedNpc) -> Self {
        let &AddedNpc { facing, speed, rest, solid, size, .. } = added;
        let behaviour = match added.behaviour {
            AddedBehaviour::Stand => Behaviour::Stand,
            AddedBehaviour::Wander => Behaviour::Wander,
            AddedBehaviour::Follow => Behaviour::Follow,
        };
        Self { sprite: added.sprite.clone(), facing, speed, behaviour, rest, solid, size }
    }
}

/// The hero, or an NPC with all its pages.
pub(crate) struct Character {
    pub name: String,
    /// What scripts and saves know it by: its name in lower case, or else `#` and its id.
    pub key: String,
    pub actor: ActorId,
    /// The numbers of its objects, and that of the one that applies.
    pub pages: Vec<usize>,
    pub page: Option<usize>,
    /// The cell of the page that last applied, once one has.
    pub home: Option<Cell>,
    pub changes: NpcChanges,
    pub npc: Npc,
    /// It is the built-in one until the host has answered the request for another.
    pub sheet: Arc<SpriteSheet>,
    pub speed: Speed,
    pub shortest_rest: Tick,
    pub longest_rest: Tick,
    /// Which stop of its patrol it is bound for.
    pub waypoint: usize,
}

impl Character {
    /// Takes on the speed, behaviour and sprite of a page.
    pub(super) fn set_npc(&mut self, npc: Npc) {
        let usual = if npc.behaviour == Behaviour::Wander { WANDER_REST_SECONDS } else { [0.0; 2] };
        let [least, most] = npc.rest.unwrap_or(usual).map(Tick::from_seconds);
        self.speed = Speed::new(npc.speed);
        self.shortest_rest = least;
        self.longest_rest = most.max(least);
        self.npc = npc;
    }
}

/// The characters of one zone, by number.
pub(crate) struct Characters {
    list: Vec<Character>,
    by_key: FxHashMap<String, usize>,
    /// The numbers of NPCs that scripts added and removed, which can be used again.
    vacant: Vec<usize>,
    /// What the NPCs that scripts have added count for in storage.
    added_bytes: usize,
    /// Those whose sprite may have changed since the host last loaded it.
    sprite_requests: BTreeSet<usize>,
    /// No picture of any character is wider or taller than this.
    largest_sprite: PixelSize,
}

impl Index<usize> for Characters {
    type Output = Character;
    #[inline]
    fn index(&self, number: usize) -> &Character {
        &self.list[number]
    }
}

impl IndexMut<usize> for Characters {
    fn index_mut(&mut self, number: usize) -> &mut Character {
        &mut self.list[number]
    }
}

impl Characters {
    /// The hero, the wanderers and the NPC objects of `map`. Their actors are added to `crowd`, absent.
    pub(super) fn new(map: &Map, crowd: &mut Crowd) -> Self {
        let mut all = Self {
            list: Vec::new(),
            by_key: FxHashMap::default(),
            vacant: Vec::new(),
            added_bytes: 0,
            sprite_requests: BTreeSet::new(),
            largest_sprite: map.projection.size.0 * 2,
        };
        all.add("hero", String::new(), crowd);
        all.add("wanderer", String::new(), crowd);
        all.by_key.clear();
        all[WANDERERS].set_npc(Npc { behaviour: Behaviour::Wander, ..Npc::default() });
        for (page, object) in map.objects.iter().enumerate() {
            if matches!(object.role, Role::Npc(_)) {
                let key = key_of(&object.name, object.id);
                let number =
                    all.find_by_key(&key).unwrap_or_else(|| all.add(&object.name, key, crowd));
                all[number].pages.push(page);
            }
        }
        all
    }

    pub(crate) fn all(&self) -> &[Character] {
        &self.list
    }

    /// The number of the NPC with this name.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.find_by_key(&name.to_lowercase())
    }

    pub(super) fn find_by_key(&self, key: &str) -> Option<usize> {
        self.by_key.get(key).copied()
    }

    /// Adds a character that is not yet on the map, and gives its number.
    pub(super) fn add(&mut self, name: &str, key: String, crowd: &mut Crowd) -> usize {
        let number = self.list.len();
        self.by_key.insert(key.clone(), number);
        self.list.push(Character {
            name: name.to_owned(),
            key,
            actor: if number == WANDERERS { HERO } else { crowd.add_actor(number) },
            pages: Vec::new(),
            page: None,
            home: None,
            changes: NpcChanges::default(),
            npc: Npc::default(),
            sheet: built_in_sheet(number),
            speed: Speed::new(1.0),
            shortest_rest: Tick(0),
            longest_rest: Tick(0),
            waypoint: 0,
        });
        number
    }

    /// Gives the number of an NPC that was added and removed to one called `name`.
    pub(super) fn reuse(&mut self, name: &str) -> Option<usize> {
        let number = std::iter::from_fn(|| self.vacant.pop())
            .find(|&number| self.list[number].changes.removed)?;
        let character = &mut self.list[number];
        self.by_key.remove(&character.key);
        character.name = name.to_owned();
        character.key = name.to_lowercase();
        self.by_key.insert(character.key.clone(), number);
        Some(number)
    }

    pub(crate) fn remove(&mut self, number: usize) {
        let character = &self.list[number];
        if !character.changes.removed && character.pages.is_empty() {
            self.vacant.push(number);
        }
        self.set_changes(number, NpcChanges { removed: true, ..NpcChanges::default() });
    }

    pub(super) fn set_changes(&mut self, number: usize, changes: NpcChanges) {
        let character = &mut self.list[number];
        self.added_bytes += npc_bytes(&character.name, &changes);
        self.added_bytes -= npc_bytes(&character.name, &character.changes);
        character.changes = changes;
    }

    pub(super) fn stored_bytes(&self) -> usize {
        self.added_bytes
    }

    /// Asks the host for the sprite that a character now has.
    pub(crate) fn request_sprite(&mut self, number: usize) {
        self.sprite_requests.insert(number);
    }

    #[inline]
    pub(crate) fn take_sprite_request(&mut self) -> Option<usize> {
        if self.sprite_requests.is_empty() { None } else { self.sprite_requests.pop_first() }
    }

    /// Answers a request. With no `sheet`, the character looks like its page's tile, if that has one.
    pub(crate) fn set_sheet(&mut self, number: usize, sheet: Option<Arc<SpriteSheet>>, map: &Map) {
        let character = &mut self.list[number];
        let stamp = character.page.and_then(|page| map.objects[page].stamp.as_ref());
        character.sheet = match (sheet, stamp) {
            (Some(sheet), _) => sheet,
            (None, Some(stamp)) => Arc::new(SpriteSheet::timed(&map.chip(stamp.tile).animation)),
            (None, None) => built_in_sheet(number),
        };
        for frame in character.sheet.poses.iter().flatten().flat_map(|pose| &pose.0) {
            self.largest_sprite = self.largest_sprite.max(frame.picture.size().cast_unit());
        }
    }

    pub(crate) fn largest_sprite(&self) -> PixelSize {
        self.largest_sprite
    }
}

fn built_in_sheet(number: usize) -> Arc<SpriteSheet> {
    if number == HERO_CHARACTER { BuiltIn::Hero.sheet() } else { BuiltIn::Npc.sheet() }
}

/// What scripts and saves know an object by.
pub(crate) fn key_of(name: &str, id: u32) -> String {
    if name.is_empty() { format!("#{id}") } else { name.to_lowercase() }
}
