//! Which events the hero can get to. Every doubt is settled in the game's favour.

use super::survey::{Entrance, Survey};
use crate::load::{Problem, Severity};
use crate::map::{
    Behaviour, BodySize, Cell, Footprint, Grid, GroundFlags, Heading, Map, Object, Position, Role,
    Trigger, points,
};
use crate::sim::world::zone::Terrain;

/// A larger map is not walked through, and no more cells of objects than this are tried on any.
const MOST_CELLS: i64 = 1 << 24;

/// Follows every warp to its cell, and looks for events that no way leads to from those.
pub(super) fn judge(survey: &mut Survey) {
    for (path, zone) in &mut survey.zones {
        let Some(zone) = zone else { continue };
        let entrances = survey.entrances.get(path).map_or(&[][..], Vec::as_slice);
        let is_scenery = zone.map.events().next().is_none()
            && entrances.iter().all(|entrance| entrance.target.is_none())
            && !zone.map.objects.iter().any(|object| object.role == Role::Start);
        if is_scenery {
            continue;
        }
        let start =
            entrances.iter().any(|entrance| entrance.target.is_none()).then(|| zone.start());
        let is_conditional = zone.map.traits().any(|traits| !traits.condition.is_empty());
        let extremes = is_conditional.then(|| extremes(&mut zone.map));
        let terrains =
            Terrains(extremes.as_ref().map_or(std::slice::from_ref(&zone.terrain), |both| both));
        let mut cells = Vec::new();
        for Entrance { target, location } in entrances {
            let cell = match (target, start) {
                (None, Some(start)) => Ok(start),
                _ => zone.locate(target.as_ref(), location),
            };
            match cell {
                Ok(position @ Position { cell, .. }) if terrains.is_wall(position) => {
                    let message = format!(
                        "the hero would arrive in a wall, at {},{} of {path}",
                        cell.x, cell.y
                    );
                    survey.assets.report(Severity::Error, location.problem(message));
                }
                Ok(position) => cells.push(position),
                Err(problem) => survey.assets.report(Severity::Error, problem),
            }
        }
        let from_edges = survey.joined.contains(path);
        let is_judged =
            !survey.uncertain.contains(path) && zone.map.bounds.to_i64().area() <= MOST_CELLS;
        if is_judged && (from_edges || !cells.is_empty()) {
            for problem in terrains.unreachable(&zone.map, &cells, from_edges) {
                survey.assets.warn(problem);
            }
        }
    }
}

/// The ground with nothing that has an `if`, and with all of it.
fn extremes(map: &mut Map) -> [Terrain; 2] {
    [false, true].map(|conditional| {
        map.apply_conditions(|condition| conditional || condition.is_empty());
        Terrain::new(map)
    })
}

/// A set of positions, by level.
struct Reached(Vec<Grid<bool>>);

impl Reached {
    fn contains(&self, position: Position) -> bool {
        self.0[usize::from(position.level)].get(position.cell)
    }

    fn insert(&mut self, position: Position) {
        self.0[usize::from(position.level)].set(position.cell, true);
    }
}

/// The ways that a map's ground can be.
struct Terrains<'a>(&'a [Terrain]);

impl Terrains<'_> {
    /// Whether `position` is a wall whatever the story, and not a door set in one.
    fn is_wall(&self, position: Position) -> bool {
        self.0.iter().all(|terrain| {
            terrain.at(position).has(GroundFlags::WALL)
                && !terrain.at(position).has(GroundFlags::WARP)
        })
    }

    /// The cells that can be walked or jumped to from `entrances`.
    fn reached(&self, entrances: Vec<Position>, map: &Map) -> Reached {
        let mut reached = Reached(vec![Grid::new(map.bounds); map.levels.into()]);
        let mut open = entrances;
        let topology = map.topology();
        for &position in &open {
            reached.insert(position);
        }
        while let Some(position) = open.pop() {
            for terrain in self.0 {
                for next in topology
                    .sides()
                    .iter()
                    .filter_map(|&heading| terrain.landing(position, heading))
                {
                    let ground = terrain.at(next);
                    // An infinite map goes on, but there is nothing out there.
                    if reached.contains(next) || map.infinite && !ground.has(GroundFlags::PAINTED) {
                        continue;
                    }
                    reached.insert(next);
                    if !ground.has(GroundFlags::PIT) {
                        open.push(next);
                    }
                }
            }
        }
        reached
    }

    /// The objects whose events nothing can set off. With `from_edges`, any edge is a way in.
    fn unreachable(&self, map: &Map, entrances: &[Position], from_edges: bool) -> Vec<Problem> {
        let must_be_met = |object: &&Object| {
            let stays = !matches!(&object.role, Role::Npc(npc) if npc.behaviour != Behaviour::Stand || npc.size != BodySize::default());
            stays
                && object
                    .traits
                    .event
                    .as_ref()
                    .is_some_and(|event| event.trigger != Some(Trigger::Arrive))
        };
        if !map.objects.iter().any(|object| must_be_met(&object)) {
            return Vec::new();
        }
        let topology = map.topology();
        let on_each_level =
            |cell: Cell| (0..map.levels).map(move |level| topology.position_on(cell, level));
        let edges = points(map.bounds)
            .take_while(|_| from_edges)
            .filter(|&cell| !map.bounds.inflate(-1, -1).contains(cell));
        let ways_in = edges.flat_map(on_each_level).filter(|&position| !self.is_wall(position));
        let reached = self.reached(ways_in.chain(entrances.iter().copied()).collect(), map);
        let is_near = |position: Position| {
            let is_reached_from = |&heading: &Heading| {
                let ahead = |steps| topology.ahead(position, heading, steps);
                let is_counter =
                    self.0.iter().any(|terrain| terrain.at(ahead(1)).has(GroundFlags::COUNTER));
                reached.contains(ahead(1)) || is_counter && reached.contains(ahead(2))
            };
            reached.contains(position) || topology.sides().iter().any(is_reached_from)
        };
        let mut cells_left = MOST_CELLS;
        let missed = map.objects.iter().filter(must_be_met).filter(|object| {
            let footprint = Footprint::or_home(&object.shape, map.projection, map.bounds);
            cells_left -= footprint.bounds.to_i64().area();
            let mut is_missed = cells_left >= 0;
            for y in footprint.bounds.y_range() {
                if is_missed {
                    footprint.each_span(y, map.bounds.x_range(), |mut span| {
                        is_missed &= !span.any(|x| {
                            is_near(topology.position_on(Cell::new(x, y), object.level()))
                        });
                    });
                }
            }
            is_missed
        });
        let problem = |object: &Object| {
            let Cell { x, y, .. } = object.shape.home(map.projection);
            let name = if object.name.is_empty() {
                format!("object {}", object.id)
            } else {
                format!("{:?}", object.name)
            };
            object
                .traits
                .location
                .problem(format!("the event of {name} at {x},{y} cannot be reached"))
        };
        missed.map(problem).collect()
    }
}
