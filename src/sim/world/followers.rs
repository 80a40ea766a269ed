//! The members of the party. Each walks where the one before it has walked, and is in nobody's way.

use super::World;
use super::party::Party;
use super::zone::{
    ActorId, Character, HERO, HERO_CHARACTER, Presence, Search, SearchResult, Step, Zone,
};
use crate::load::Result;
use crate::map::{
    Cell, Event, Gait, GroundFlags, Heading, Object, Position, Role, SourceLocation, Trigger,
};
use crate::sim::save::{AddedBehaviour, AddedNpc, AddedPage, Member, NpcChanges, SavedMap};
use crate::sim::{Speed, Tick};
use std::collections::VecDeque;

const MOST_MEMBERS: usize = 64;
/// A member that is further behind than this, or whose way takes more cells than this to find, is just put there.
const LONGEST_TRAIL: usize = 32;
const SEARCH_BUDGET: u32 = 2000;

/// Acts on the members of a world's party.
pub(crate) struct Followers<'a>(pub(super) &'a mut World);

impl Followers<'_> {
    /// Makes an NPC of this map the last of the party, unless it is in that already. `location` is who asks.
    pub(crate) fn join(&mut self, name: &str, location: &SourceLocation) -> Result<()> {
        let World { zone, party, .. } = &mut *self.0;
        let number = zone.find_character(name, location)?;
        let character = &zone.characters[number];
        if party.has_member(name) {
            return Ok(());
        } else if number == HERO_CHARACTER || character.name.is_empty() {
            return Err(location.problem("only an NPC that has a name can join the party"));
        } else if party.members.len() == MOST_MEMBERS {
            return Err(
                location.problem(format!("the limit is {MOST_MEMBERS} members of the party"))
            );
        }
        let added = character.changes.added.clone().unwrap_or_else(|| portable(zone, number));
        party.members.push(Member {
            name: character.name.clone(),
            was_solid: added.solid,
            trail: VecDeque::new(),
        });
        self.replace(number, AddedNpc { solid: false, behaviour: AddedBehaviour::Stand, ..added });
        Ok(())
    }

    /// Has a member stay where it is.
    pub(crate) fn leave(&mut self, name: &str, location: &SourceLocation) -> Result<()> {
        let number = self.0.zone.find_character(name, location)?;
        let added = self.0.zone.characters[number].changes.added.clone();
        if let Some((member, added)) = self.forget(name).zip(added) {
            self.replace(number, AddedNpc { solid: member.was_solid, ..added });
        }
        Ok(())
    }

    /// Takes a member out of the party, and leaves its NPC as it is.
    pub(crate) fn forget(&mut self, name: &str) -> Option<Member> {
        let index = self.0.party.member_index(name)?;
        Some(self.0.party.members.remove(index))
    }

    fn replace(&mut self, number: usize, added: AddedNpc) {
        let zone = &self.0.zone;
        let Character { name, actor, changes, page, pages, .. } = &zone.characters[number];
        // One that has never been on the map has no place of its own.
        let is_placed = page.is_some() || pages.is_empty() || changes.added.is_some();
        // A member that has yet to follow the hero over a border has none on this map.
        let is_here = is_placed && zone.topology.contains(zone.crowd.target(*actor));
        let position = zone.crowd.target(if is_here { *actor } else { HERO });
        let added = AddedNpc { facing: zone.crowd[*actor].facing, ..added };
        let changes = NpcChanges {
            added: Some(added),
            removed: false,
            lamp: self.0.lamp_of(number),
            ..changes.clone()
        };
        let name = name.clone();
        self.0.spawner().add_npc(&name, position, changes);
    }

    /// Stands all the members where the hero is, those from another map too.
    pub(crate) fn gather(&mut self) {
        let world = &mut *self.0;
        let position = world.hero_position();
        for (name, changes) in std::mem::take(&mut world.party.travelling) {
            world.spawner().add_npc(&name, position, changes);
        }
        for member in &mut world.party.members {
            member.trail.clear();
            if let Some(id) = actor_of(member, &world.zone) {
                world.zone.crowd.place(id, position, false);
                world.zone.crowd[id].facing = world.zone.crowd[HERO].facing;
            }
        }
    }

    /// Moves the members on, once the hero has had its turn.
    pub(crate) fn tick(&mut self) {
        let World { zone, party, now, .. } = &mut *self.0;
        let hero = zone.crowd.target(HERO);
        let mut left = party.leader.replace(hero).filter(|&last| last != hero);
        let gait = party.motion.free.gait(*now).map_or(zone.crowd[HERO].gait, |(gait, _)| gait);
        let (gait, pace) = if gait == Gait::Run {
            (gait, party.run_speed)
        } else {
            (Gait::Walk, party.walk_speed)
        };
        for member in &mut party.members {
            if left.is_none() && member.trail.is_empty() {
                continue;
            }
            let Some(id) = actor_of(member, zone) else { continue };
            member.trail.extend(left.take().map(|position| (position.cell, position.level)));
            if zone.crowd[id].holds > 0 {
                member.trail.clear();
            } else if !zone.crowd[id].is_moving() {
                let from = zone.crowd.position(id);
                // One that has fallen behind hurries.
                let speed = if member.trail.len() > 1 {
                    Speed((pace.0 + pace.0 / 2).min(Speed::CELL))
                } else {
                    pace
                };
                follow_trail(
                    id,
                    &mut member.trail,
                    Step { gait, ..Step::walk(Heading::Down, speed) },
                    zone,
                    *now,
                );
                left = Some(from).filter(|&from| from != zone.crowd.target(id));
            }
        }
    }

    /// The members that are on `position` or close to it.
    pub(super) fn near(&self, position: Position) -> impl Iterator<Item = ActorId> {
        let zone = &self.0.zone;
        let ids = self.0.party.members.iter().filter_map(|member| actor_of(member, zone));
        ids.filter(move |&id| zone.topology.distance(zone.crowd.target(id), position) <= 2)
    }
}

/// Takes the members out of what is kept of the map that they are leaving.
pub(crate) fn take_along(party: &mut Party, left: &mut SavedMap) {
    let gone = || NpcChanges { removed: true, ..NpcChanges::default() };
    for npc in &mut left.npcs {
        if party.has_member(&npc.name) && npc.changes.added.is_some() {
            party.travelling.push((npc.name.clone(), std::mem::replace(&mut npc.changes, gone())));
        }
    }
    left.npcs.retain(|npc| npc.object.is_some() || !npc.changes.removed);
}

fn actor_of(member: &Member, zone: &Zone) -> Option<ActorId> {
    let id = zone.characters[zone.characters.find(&member.name)?].actor;
    (zone.crowd[id].presence != Presence::Absent).then_some(id)
}

/// Starts the step to the next cell of `trail`. `step` has its gait and speed.
fn follow_trail(
    id: ActorId,
    trail: &mut VecDeque<(Cell, u8)>,
    step: Step,
    zone: &mut Zone,
    now: Tick,
) {
    let from = zone.crowd.position(id);
    let Some((cell, level)) = trail.pop_front() else { return };
    let next = zone.topology.position_on(cell, level);
    if next == from {
        return;
    }
    let lands = |&(heading, reach): &(Heading, u8)| {
        let is_real = zone.topology.step_along(from, heading) == heading;
        let is_hurdle =
            zone.terrain.at(zone.terrain.neighbour(from, heading)).has(GroundFlags::JUMP_OVER);
        is_real
            && is_hurdle == (reach == 2)
            && zone.terrain.ahead(from, heading, reach.into()) == next
    };
    let mut steps =
        [1, 2].into_iter().flat_map(|reach| Heading::ALL.map(|heading| (heading, reach)));
    if let Some((heading, reach)) = steps.find(lands).filter(|_| trail.len() < LONGEST_TRAIL) {
        let gait = if reach == 2 { Gait::Jump } else { step.gait };
        return zone.start_step(id, Step { heading, reach, gait, ..step }, now);
    }
    match way_between(from, next, zone)
        .filter(|way| way.len() > 1 && way.len() + trail.len() < LONGEST_TRAIL)
    {
        Some(way) => {
            for position in way.into_iter().rev() {
                trail.push_front((position.cell, position.level));
            }
        }
        None => {
            let (cell, level) = trail.drain(..).next_back().unwrap_or((cell, level));
            zone.crowd.place(id, zone.topology.position_on(cell, level), false);
        }
    }
}

fn way_between(from: Position, to: Position, zone: &Zone) -> Option<Vec<Position>> {
    let mut search = Search::new(zone.topology, from, to);
    let step = |from: Position, heading: Heading| {
        let next = zone.terrain.neighbour(from, heading);
        (zone.terrain.leads(from, heading) && !zone.terrain.at(next).has(GroundFlags::PIT))
            .then_some(next)
    };
    search.run(&mut { SEARCH_BUDGET }, step).filter(|&result| result == SearchResult::Found)?;
    let headings: Vec<Heading> = search.steps_back().collect();
    let way = headings.into_iter().rev().scan(from, |position, heading| {
        *position = zone.terrain.neighbour(*position, heading);
        Some(*position)
    });
    Some(way.collect())
}

/// An NPC of the map in a form that needs none of its objects.
fn portable(zone: &Zone, number: usize) -> AddedNpc {
    let character = &zone.characters[number];
    let objects = || character.pages.iter().map(|&page| &zone.map.objects[page]);
    let object = character.page.map(|page| &zone.map.objects[page]).or(objects().next());
    let npc = match object.map(|object| &object.role) {
        Some(Role::Npc(npc)) => npc,
        _ => &character.npc,
    };
    AddedNpc {
        sprite: npc.sprite.clone(),
        facing: npc.facing,
        speed: npc.speed,
        behaviour: AddedBehaviour::Stand,
        rest: npc.rest,
        solid: npc.solid,
        say: None,
        size: npc.size,
        pages: objects().map(portable_page).collect(),
        tile_of: object
            .filter(|object| object.stamp.is_some())
            .map(|object| (zone.path.clone(), object.id)),
    }
}

/// What a page says and runs when it is spoken to. One that fires only once would do so on every map.
fn portable_page(object: &Object) -> AddedPage {
    let travels = |event: &&Event| {
        matches!(event.trigger, None | Some(Trigger::Action)) && event.once != Some(true)
    };
    let event = object.traits.event.as_deref().filter(travels).cloned().unwrap_or_default();
    AddedPage {
        condition: object.traits.condition.clone(),
        trigger: None,
        say: event.say.iter().flatten().map(|text| text.to_string()).collect(),
        speaker: event.voice.speaker,
        portrait: event.voice.portrait,
        script: event.script,
    }
}
