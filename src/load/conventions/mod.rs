//! Finds the walls, the roofs and the start of a map that was made for another game.
//!
//! All the words are in `table.rs`. Some of them are *sure*, and count on every map. The rest are
//! left out on a map that has our own property for the same thing.

mod labels;
mod markers;
mod roofs;
mod start;
mod table;
mod walls;

pub(crate) use self::labels::Clue;
pub(crate) use self::start::StartRank;
use self::table::Senses;

use self::labels::{Labels, Lexicon};
use self::roofs::RoofRules;
use self::walls::WallRules;
use super::{Palette, suggestion};
use crate::map::{
    Chip, Content, GroundFlags, Height, Map, Object, Role, Rules, Style, Tiles, Traits,
};
use std::collections::BTreeSet;

/// The names that a user has said mark walls, and roofs. Each list replaces the guess.
#[derive(Clone, Default)]
pub(crate) struct StatedNames {
    pub walls: Option<Vec<String>>,
    pub above: Option<Vec<String>>,
}

impl StatedNames {
    /// A message for each name that marks nothing on any of `maps`.
    pub(crate) fn unused(&self, maps: &[(&Map, &Findings)]) -> Vec<String> {
        let mut messages = Vec::new();
        for (list, names) in [("walls", &self.walls), ("above", &self.above)] {
            let is_used = |name: &String| {
                let mut clues =
                    maps.iter().flat_map(
                        |(_, found)| if list == "walls" { &found.walls } else { &found.roofs },
                    );
                clues.any(|clue| clue.name.eq_ignore_ascii_case(name.trim()))
            };
            for name in
                names.iter().flatten().filter(|name| !name.trim().is_empty() && !is_used(name))
            {
                let layers = maps
                    .iter()
                    .flat_map(|(map, _)| &map.layers)
                    .flat_map(|layer| &layer.style.names);
                let hint =
                    suggestion(name, layers.map(String::as_str).filter(|layer| layer != name));
                messages.push(format!(
                    "{list}: no layer, class or property {name:?} marks anything{hint}"
                ));
            }
        }
        messages
    }
}

/// What was taken to mark what on one map.
#[derive(Default)]
pub(crate) struct Findings {
    pub walls: BTreeSet<Clue>,
    pub roofs: BTreeSet<Clue>,
    pub start: Option<(StartRank, Clue)>,
    /// Whether `solid` has turned the guess of walls off.
    pub is_guess_off: bool,
}

/// How one map's marks are read, and what they came to.
pub(crate) struct Conventions {
    walls: WallRules,
    roofs: RoofRules,
    pub findings: Findings,
}

impl Conventions {
    /// Marks all that is on `map`. With `heeds_solid`, a map that uses `solid` gets only the sure walls.
    pub(super) fn apply(
        map: &mut Map,
        palette: &Palette,
        stated: &StatedNames,
        heeds_solid: bool,
    ) -> Self {
        let is_own_solid = |traits: &Traits| {
            traits.rules.decides(GroundFlags::SOLID)
                && !traits.rules.sets(GroundFlags::JUMP_OVER | GroundFlags::RAISED)
        };
        let has_solid = any_scenery(map, is_own_solid);
        let has_above = any_scenery(map, |traits| traits.above.is_some());
        let walls =
            WallRules { stated: stated.walls.clone(), is_sure_only: has_solid && heeds_solid };
        let roofs = RoofRules { stated: stated.above.clone(), is_sure_only: has_above };

        let lexicon = &mut Lexicon::default();
        let mut findings = Findings { roofs: roofs.mark(map, lexicon), ..Findings::default() };
        findings.start = start::mark(map, lexicon, walls.is_sure_only);
        findings.walls = walls.mark(map, palette, lexicon);
        findings.is_guess_off = walls.is_sure_only && walls.stated.is_none();
        findings.walls.extend(has_solid.then(|| Clue::new("property", "solid")));
        findings.roofs.extend(has_above.then(|| Clue::new("property", "above")));
        Self { walls, roofs, findings }
    }

    /// Marks a chip that a script is adding to the map.
    pub(super) fn mark_chip(&self, chip: &mut Chip) {
        let lexicon = &mut Lexicon::default();
        self.roofs.mark_chip(chip, lexicon);
        self.walls.mark_chip(chip, lexicon);
    }
}

pub(super) fn names_wall(name: &str) -> bool {
    Senses::of(name).blocks() == Some(true)
}

pub(super) fn names_doorway(name: &str) -> bool {
    Senses::of(name).contains(Senses::DOORWAY)
}

/// Whether any layer, chip or object of `map`, other than an NPC, passes `test`.
fn any_scenery(map: &Map, test: impl Fn(&Traits) -> bool) -> bool {
    let layers = map.layers.iter().flat_map(|layer| Labels::of_layer(&layer.style));
    let objects = map.objects.iter().filter(|object| !matches!(object.role, Role::Npc(_)));
    let mut all = layers
        .map(|labels| labels.traits)
        .chain(objects.map(|object| &object.traits))
        .chain(map.chips.iter().map(|chip| &chip.traits));
    all.any(test)
}

fn chip_labels(chip: &Chip) -> Labels<'_> {
    Labels { kind: "tile", name: "", traits: &chip.traits }
}

fn object_labels(object: &Object) -> Labels<'_> {
    Labels { kind: "object", name: &object.name, traits: &object.traits }
}

/// For each object, the number of its layer. Those of a plain grid have none.
fn layers_of_objects(map: &Map) -> Vec<Option<usize>> {
    let mut layers = vec![None; map.objects.len()];
    for (number, layer) in map.layers.iter().enumerate() {
        if let Content::Objects { range, .. } = &layer.content {
            layers[range.clone()].fill(Some(number));
        }
    }
    layers
}

/// The tile layers that are named as walls and block nothing, because the map uses `solid` elsewhere.
pub(crate) fn passed_over_layers(map: &Map) -> impl Iterator<Item = &Style> {
    let blocks = |chip: &Chip| {
        chip.traits.rules != Rules::default() || chip.wall_mark.is_some() || !chip.shapes.is_empty()
    };
    let is_idle = move |style: &Style, tiles: &Tiles| {
        !style.is_wall
            && style.height != Height::Above
            && style.traits.rules == Rules::default()
            && !tiles.chips.is_empty()
            && !tiles.chips.iter().any(|&chip| blocks(&map.chips[chip]))
    };
    map.tile_layers()
        .filter(move |(_, style, tiles)| names_wall(style.name()) && is_idle(style, tiles))
        .map(|(_, style, _)| style)
}
