//! What scripts ask about the game. No answer changes anything.

use crate::load::Result;
use crate::map::{Cell, GroundFlags, Position, SourceLocation};
use crate::sim::input::Keys;
use crate::sim::save::Reply;
use crate::sim::world::World;
use crate::sim::world::zone::{ActorId, HERO, Presence, WANDERERS, Zone};
use crate::sim::{Key, TICKS_PER_SECOND, Var};

/// A question.
pub(crate) enum Query {
    Count(String),
    Flag(String),
    Var(String),
    /// Of a character, or else of an object.
    Position(String),
    Facing(String),
    Level(String),
    /// Whether the hero could not stand on a cell.
    Blocked(Cell),
    NpcAt(Cell),
    Npcs,
    Party,
    /// A custom property of an object, or with none of the map.
    Property(Option<String>, String),
    CellProperty(Cell, String),
    KeyDown(Key),
    PlayTime,
}

impl Query {
    /// `location` is who asks.
    pub(super) fn answer(
        self,
        world: &mut World,
        keys: &Keys,
        location: &SourceLocation,
    ) -> Result<Reply> {
        let World { zone, story, .. } = &*world;
        let beside_hero = |cell: Cell| {
            zone.terrain
                .on_stairs(Position { cell: zone.topology.wrap(cell), ..world.hero_position() })
        };
        Ok(match self {
            Self::Count(item) => Reply::Number(story.count(&item).into()),
            Self::Flag(name) => Reply::Bool(story.flags.contains(&name)),
            Self::Var(name) => story.vars.get(&name).cloned().into(),
            Self::Position(name) => Reply::Cell(match zone.find_actor(&name, location) {
                Ok(id) => zone.crowd[id].cell,
                Err(problem) => {
                    zone.find_object(&name).ok_or(problem)?.shape.home(zone.map.projection)
                }
            }),
            Self::Facing(who) => {
                Reply::Text(zone.crowd[zone.find_actor(&who, location)?].facing.to_string())
            }
            Self::Level(who) => {
                Reply::Number(zone.crowd.position(zone.find_actor(&who, location)?).level.into())
            }
            Self::Blocked(cell) => {
                let position = beside_hero(cell);
                let is_wall = zone.terrain.at(position).has(GroundFlags::WALL);
                Reply::Bool(is_wall || !world.is_free_for_hero(position))
            }
            Self::NpcAt(cell) => {
                let npc = zone.crowd.npc_at(beside_hero(cell));
                npc.and_then(|id| name_of(id, zone)).into()
            }
            Self::Npcs => {
                let ids = zone.characters.all().iter().map(|character| character.actor);
                let present =
                    ids.filter(|&id| id != HERO && zone.crowd[id].presence != Presence::Absent);
                let names = Var::list(present.filter_map(|id| name_of(id, zone)));
                world.zone.work += world.zone.characters.all().len() as u64;
                Reply::Table(names)
            }
            Self::Party => Reply::Table(Var::list(
                world.party.members.iter().map(|member| Var::Text(member.name.clone())),
            )),
            Self::Property(None, name) => typed(zone.map.custom.get(&name)),
            Self::Property(Some(object), name) => match zone.find_object(&object) {
                Some(object) => typed(object.traits.custom.get(&name)),
                None => zone.find_actor(&object, location).map(|_| Reply::Nothing)?,
            },
            Self::CellProperty(cell, name) => {
                typed(zone.traits_at(beside_hero(cell)).find_map(|traits| traits.custom.get(&name)))
            }
            Self::KeyDown(key) => Reply::Bool(keys.is_held(key)),
            Self::PlayTime => Reply::Number(f64::from(world.now.0) / f64::from(TICKS_PER_SECOND)),
        })
    }
}

/// What a script can call an NPC. The wanderers of `--npcs` have no name.
fn name_of(id: ActorId, zone: &Zone) -> Option<Var> {
    let character = zone.character(id);
    let name = if character.name.is_empty() { &character.key } else { &character.name };
    (zone.crowd[id].character as usize != WANDERERS).then(|| Var::Text(name.clone()))
}

/// A property's value. Text that is just how a number or a boolean is written becomes that.
fn typed(text: Option<&str>) -> Reply {
    let Some(text) = text else { return Reply::Nothing };
    let digits = text.strip_suffix(".0").unwrap_or(text);
    let number = digits
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite() && number.to_string() == digits);
    match (text.parse(), number) {
        (Ok(is_true), _) => Reply::Bool(is_true),
        (_, Some(number)) => Reply::Number(number),
        _ => Reply::Text(text.to_owned()),
    }
}
