//! The world of a game: the map in play, the party, the story, the clock and the random numbers.
//!
//! Nothing here reads a file, and nothing knows of fonts or menus. Maps come in already loaded.

pub(crate) mod crossing;
mod exits;
mod followers;
pub(crate) mod free_movement;
mod hero;
mod move_order;
mod neighbours;
mod party;
pub(crate) mod storage;
mod story;
pub(crate) mod zone;

pub(crate) use self::followers::{Followers, take_along};
pub(crate) use self::hero::{HeroControl, HeroEvent};
pub(crate) use self::move_order::{MoveOrder, NextMove, SEARCH_BUDGET};
pub(crate) use self::neighbours::{Neighbour, Neighbours};
pub(crate) use self::party::Party;
pub(crate) use self::story::Story;

use self::storage::LeftMaps;
use self::zone::{Ai, Events, HERO, HERO_CHARACTER, Spawner, Step, Zone, saving};
use super::save::{Climate, SavedMap};
use super::tween::Lerp;
use super::{Moment, Random, Tick};
use super::{Span, Tween};
use crate::load::Movement;
use crate::map::Version;
use crate::map::{Cell, GamePath, Heading, Point, Position};
use crate::map::{LightColour, Weather};
use crate::sim::save::{CarriedLamp, Filters};
use crate::sim::world::zone::ActorId;
use euclid::Vector2D;

/// How long the light and weather of one map take to give way to those of its neighbour.
const CLIMATE_BLEND: Tick = Tick(120);

/// What has happened since the game was last saved.
#[derive(Clone, Copy, Default)]
pub(crate) struct SinceSave {
    /// Whether anything that lasts has changed.
    pub has_progress: bool,
    /// Whether the hero has changed maps, since an autosave too.
    pub has_new_map: bool,
    /// Where the hero then was.
    pub hero_cell: Cell,
}

/// All that the rules of the game act on. A new game or a loaded one gets a new world.
pub(crate) struct World {
    pub zone: Zone,
    pub neighbours: Neighbours,
    pub left_maps: LeftMaps,
    pub party: Party,
    pub story: Story,
    /// It is new whenever the story may be.
    pub story_version: Version,
    pub now: Tick,
    pub random: Random,
    pub music: Option<GamePath>,
    pub filters: Filters,
    /// The light and weather of the map that the hero last walked off, and the time in which they give way. It is only shown.
    pub fading_climate: Option<(Climate, Span)>,
    pub since_save: SinceSave,
}

impl World {
    /// A world at its first tick, whose hero has yet to be placed.
    pub(crate) fn new(zone: Zone, party: Party, random: Random) -> Self {
        Self {
            zone,
            neighbours: Neighbours::default(),
            left_maps: LeftMaps::default(),
            party,
            story: Story::default(),
            story_version: Version::fresh(),
            now: Tick(0),
            random,
            music: None,
            filters: Filters::default(),
            fading_climate: None,
            since_save: SinceSave::default(),
        }
    }

    /// Moves the clock on by one tick, and the NPCs with it.
    pub(crate) fn tick(&mut self) {
        self.now = self.now + Tick(1);
        self.ai().tick();
        for zone in self.neighbours.awake_mut() {
            Ai::new(zone, self.now, &mut self.random).tick();
        }
    }

    pub(crate) fn ai(&mut self) -> Ai<'_> {
        Ai::new(&mut self.zone, self.now, &mut self.random)
    }

    pub(crate) fn spawner(&mut self) -> Spawner<'_> {
        Spawner { zone: &mut self.zone, now: self.now, random: &mut self.random }
    }

    pub(crate) fn followers(&mut self) -> Followers<'_> {
        Followers(self)
    }

    pub(crate) fn events(&self) -> Events<'_> {
        self.zone.events(&self.story)
    }

    /// Changes the flag, item or variable `name`, and lets the map answer to it.
    pub(crate) fn change_story<T>(
        &mut self,
        name: &str,
        change: impl FnOnce(&mut Story) -> T,
    ) -> T {
        let tested = |story: &Story| (story.has(name), story.number(name));
        let before = tested(&self.story);
        let result = change(&mut self.story);
        self.story_version = Version::fresh();
        if tested(&self.story) != before {
            self.apply_conditions(name);
        }
        result
    }

    fn apply_conditions(&mut self, name: &str) {
        for zone in std::iter::once(&mut self.zone).chain(self.neighbours.awake_mut()) {
            Spawner { zone, now: self.now, random: &mut self.random }
                .apply_conditions(Some(name), &self.story);
        }
        for neighbour in
            self.neighbours.all_mut().iter_mut().filter(|neighbour| !neighbour.is_awake())
        {
            neighbour.zone.apply_conditions(Some(name), &self.story);
        }
    }

    /// How much scripts have stored, in all.
    pub(crate) fn stored_bytes(&self) -> usize {
        self.story.stored_bytes() + self.zone.stored_bytes() + self.left_maps.stored_bytes()
    }

    pub(crate) fn mark_saved(&mut self) {
        self.since_save = SinceSave {
            has_progress: false,
            has_new_map: false,
            hero_cell: self.hero_position().cell,
        };
    }

    /// Puts `zone` in play, and gives the one that was, having kept what lasts of it. The hero has yet to be placed.
    pub(crate) fn change_zone(&mut self, zone: Zone) -> Zone {
        let left = std::mem::replace(&mut self.zone, zone);
        self.fading_climate = None;
        let mut saved = saving::save(&left, Vec::new());
        take_along(&mut self.party, &mut saved);
        self.note_map_change(left.path.clone(), saved);
        left
    }

    /// Keeps what is `saved` of the map that the hero has `left`.
    fn note_map_change(&mut self, left: GamePath, saved: SavedMap) {
        self.left_maps.remove(&self.zone.path);
        self.left_maps.insert(left, saved);
        self.since_save.has_progress = true;
        self.since_save.has_new_map = true;
    }

    /// The light where no lamp reaches, and the weather, as they are shown.
    pub(crate) fn climate_at(&self, at: Moment) -> (LightColour, Weather) {
        let own = self.zone.climate();
        let (left, span) = self.fading_climate.unwrap_or((own, Span::default()));
        let blend = |from: [f64; 3], to: [f64; 3]| from.lerp(to, span.progress(at));
        (
            blend(left.ambient.at(at), own.ambient.at(at)),
            blend(left.weather.at(at), own.weather.at(at)),
        )
    }

    /// Has what is shown now give way slowly to the light and weather of the next map.
    fn blend_climate(&mut self) {
        let (ambient, weather) = self.climate_at(Moment { tick: self.now, fraction: 0.0 });
        let shown = Climate { ambient: Tween::still(ambient), weather: Tween::still(weather) };
        self.fading_climate = Some((shown, Span { start: self.now, length: CLIMATE_BLEND }));
    }

    /// The maps that are drawn, from the back. A map that loops, or that lies on the hero's, is not drawn with it.
    pub(crate) fn shown_zones(&self) -> impl Iterator<Item = &Zone> {
        let own = &self.zone.map;
        let neighbours = self.neighbours.all();
        let number = own.place.as_ref().map_or(0, |place| place.number);
        let (behind, ahead) = neighbours
            .split_at(neighbours.partition_point(|neighbour| neighbour.number() < number));
        let is_shown = move |zone: &&Zone| {
            let [a, b] = [own, &zone.map].map(|map| map.area_in_world().to_i64());
            let shared = a.intersection(&b).map_or(0, |shared| shared.area());
            // The boxes around diamonds overlap where the maps do not.
            let is_apart = 2 * shared <= a.area().min(b.area());
            is_apart && !zone.topology.has_loops() && !self.zone.topology.has_loops()
        };
        let [behind, ahead] = [behind, ahead]
            .map(|part| part.iter().map(|neighbour| &neighbour.zone).filter(is_shown));
        behind.chain([&self.zone]).chain(ahead)
    }

    /// Where the hero stands, or the position that it is leaving.
    pub(crate) fn hero_position(&self) -> Position {
        self.zone.crowd.position(HERO)
    }

    /// The top left corner of the cell-sized box that an actor is in.
    #[inline]
    pub(crate) fn corner_of(&self, id: ActorId, at: Moment) -> Point {
        self.corner_on(&self.zone, id, at)
    }

    /// The same for an actor of any zone, in that zone's pixels.
    #[inline]
    pub(crate) fn corner_on(&self, zone: &Zone, id: ActorId, at: Moment) -> Point {
        let offset = if id == HERO { self.party.motion.free.at(at) } else { Vector2D::zero() };
        zone.crowd.corner(id, at, offset)
    }

    /// Whether two keys make the hero step diagonally.
    pub(crate) fn has_diagonal_steps(&self) -> bool {
        match self.party.movement {
            Movement::Grid => self.zone.topology.has_slanted_sides(),
            Movement::Grid8 => true,
            Movement::Free => false,
        }
    }

    /// The lamp that the character with this number carries, if it has one.
    pub(crate) fn lamp_of(&self, number: usize) -> Option<CarriedLamp> {
        self.lamp_on(&self.zone, number)
    }

    /// The same for a character of any zone.
    pub(crate) fn lamp_on(&self, zone: &Zone, number: usize) -> Option<CarriedLamp> {
        if number == HERO_CHARACTER {
            return self.party.lamp;
        }
        let character = &zone.characters[number];
        let of_page = || zone.map.objects[character.page?].traits.lamp;
        character.changes.lamp.or_else(|| of_page().map(|lamp| CarriedLamp::new(Some(lamp))))
    }

    /// Whether nobody and no lock keeps the hero off `position`.
    pub(crate) fn is_free_for_hero(&self, position: Position) -> bool {
        self.events().lets_hero_onto(position)
    }

    /// Stands the hero on `position`, or on the nearest that is free, which is then its entrance.
    pub(crate) fn place_hero(&mut self, position: Position, facing: Heading) {
        crossing::cancel(self);
        self.party.motion.free.centre(&mut self.zone.crowd);
        self.show_hero_sprite();
        self.spawner().place_actor(HERO, position, true);
        self.zone.crowd[HERO].facing = facing;
        self.party.arrive_at(self.hero_position());
    }

    /// Gives the hero other art, on this map and on all later ones.
    pub(crate) fn set_hero_sprite(&mut self, sprite: GamePath) {
        self.party.scripted_sprite = Some(sprite);
        self.show_hero_sprite();
    }

    fn show_hero_sprite(&mut self) {
        self.zone.characters[HERO_CHARACTER].npc.sprite = self.party.hero_sprite().cloned();
        self.zone.characters.request_sprite(HERO_CHARACTER);
    }

    /// Starts a step of the hero's from the middle of a cell.
    pub(crate) fn start_hero_step(&mut self, step: Step, is_scripted: bool) {
        let motion = &mut self.party.motion;
        motion.free.centre(&mut self.zone.crowd);
        self.zone.start_step(HERO, step, self.now);
        motion.free.ease(self.zone.crowd[HERO].step_time());
        motion.is_scripted = is_scripted;
        motion.pushing = None;
    }

    /// Whether the hero is in a step, or a slide, that the player began.
    pub(crate) fn is_player_walking(&self) -> bool {
        let motion = &self.party.motion;
        !motion.is_scripted
            && (self.zone.crowd[HERO].is_moving() || motion.free.is_easing(self.now))
    }
}
