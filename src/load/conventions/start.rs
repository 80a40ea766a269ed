//! Where other games start their hero.

use super::labels::{Clue, Labels, Lexicon};
use super::table::{CLASS_PROPERTY, START_LAYER_PROPERTY, SURE_STARTS, Senses};
use super::{layers_of_objects, object_labels};
use crate::load::boolean;
use crate::map::{Cell, GroundFlags, Map, Motion, Object, Outline, Role, Shape, Traits};

/// A tile layer that shows more different tiles than this is not a mark.
const MOST_START_CHIPS: usize = 2;

/// How surely a name is that of the start, from the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StartRank {
    Sure,
    /// Such as `PLAYER_START`.
    PlayersStart,
    /// Such as `start point`, or `Hero`.
    Start,
    Spawn,
    /// An object with no name, on a layer such as `Player`.
    OnStartLayer,
    /// Such as `spawn_house`: a way in, though perhaps not the first.
    SomeSpawn,
    /// A tile, on a layer such as `start`.
    Tile,
}

/// Gives the likeliest objects the role of start, or else adds one on the first tile of a layer `start`.
pub(super) fn mark(
    map: &mut Map,
    lexicon: &mut Lexicon,
    keeps_layers: bool,
) -> Option<(StartRank, Clue)> {
    let layers = layers_of_objects(map);
    let mut best: Option<(StartRank, Clue)> = None;
    let mut chosen = Vec::new();
    for (number, object) in
        map.objects.iter().enumerate().filter(|(_, object)| object.role == Role::Area)
    {
        let layer =
            layers[number].and_then(|layer| Labels::of_layer(&map.layers[layer].style).next());
        let Some((rank, clue)) = rank_of(object, layer, lexicon) else { continue };
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, clue));
            chosen.clear();
        }
        if best.as_ref().is_some_and(|(best, _)| rank == *best) {
            chosen.push(number);
        }
    }
    for number in chosen {
        map.objects[number].role = Role::Start;
    }
    best.or_else(|| Some((StartRank::Tile, mark_tile_layer(map, lexicon, keeps_layers)?)))
}

fn rank_of(
    object: &Object,
    layer: Option<Labels>,
    lexicon: &mut Lexicon,
) -> Option<(StartRank, Clue)> {
    let labels = object_labels(object);
    let is_sure =
        |word: &str| SURE_STARTS.iter().any(|sure| word.trim().eq_ignore_ascii_case(sure));
    if let Some((kind, word)) = labels.words().find(|(_, word)| is_sure(word)) {
        return Some((StartRank::Sure, Clue::new(kind, word)));
    }
    let of_layer = layer.map_or(Senses::empty(), |layer| lexicon.senses(layer.name));
    let is_strangers = (lexicon.all_senses(labels) | of_layer).contains(Senses::STRANGER)
        && !of_layer.contains(Senses::PLAYER);
    let is_wall = object.traits.rules.sets(GroundFlags::SOLID);
    if object.traits.event.is_some() || is_wall || object.shape.is_line() {
        return None;
    }
    let stand_in = object.traits.custom.get(CLASS_PROPERTY).map(|word| (CLASS_PROPERTY, word));
    let words = labels
        .words()
        .chain(stand_in)
        .map(|(kind, word)| (kind, word.to_owned(), lexicon.senses(word)));
    let mut named: Vec<_> = words.collect();
    let switches = lexicon.switches(labels).into_iter().filter(|&(.., is_on)| is_on);
    named.extend(switches.map(|(name, senses, _)| ("property", name, senses)));
    let ranked = named
        .iter()
        .filter_map(|(kind, word, senses)| Some((rank_of_word(*senses)?, Clue::new(kind, word))));
    // A `spawn` with a name or a class that says something else is a monster's, or an event's.
    let has_other_label =
        labels.words().any(|(_, word)| rank_of_word(lexicon.senses(word)).is_none());
    let own = ranked.min().filter(|(rank, _)| match rank {
        StartRank::PlayersStart => true,
        StartRank::Start => !is_strangers,
        _ => !is_strangers && !has_other_label,
    });
    let is_on_start_layer = labels.words().next().is_none()
        && rank_of_word(of_layer).is_some_and(|rank| rank <= StartRank::Spawn);
    own.or_else(|| {
        layer
            .filter(|_| is_on_start_layer)
            .map(|layer| (StartRank::OnStartLayer, Clue::new("layer", layer.name)))
    })
}

fn rank_of_word(senses: Senses) -> Option<StartRank> {
    let begins = senses.intersects(Senses::START | Senses::SPAWN);
    if senses.intersects(Senses::STRANGER | Senses::NOT) {
        None
    } else if begins && senses.contains(Senses::PLAYER) {
        Some(StartRank::PlayersStart)
    } else if senses.is_only(Senses::START | Senses::PLAYER) {
        Some(StartRank::Start)
    } else if senses.is_only(Senses::SPAWN) {
        Some(StartRank::Spawn)
    } else {
        begins.then_some(StartRank::SomeSpawn)
    }
}

/// Adds a start where the first tile of a layer or a chip that is named for it is.
fn mark_tile_layer(map: &mut Map, lexicon: &mut Lexicon, keeps_layers: bool) -> Option<Clue> {
    let mut is_start = |name: &str| {
        let senses = lexicon.senses(name);
        senses.intersects(Senses::START | Senses::SPAWN)
            && rank_of_word(senses).is_some_and(|rank| rank <= StartRank::Spawn)
    };
    let start_chips: Vec<bool> = map
        .chips
        .iter()
        .map(|chip| chip.traits.classes.iter().any(|class| is_start(class)))
        .collect();
    let (number, cell, clue) = map.tile_layers().find_map(|(number, style, tiles)| {
        let is_marked =
            style.traits.custom.get(START_LAYER_PROPERTY).and_then(boolean) == Some(true);
        let is_start_layer =
            tiles.chips.len() <= MOST_START_CHIPS && (is_marked || is_start(style.name()));
        if !is_start_layer && !tiles.chips.iter().any(|&chip| start_chips[chip]) {
            return None;
        }
        let mut first: Option<(Cell, usize)> = None;
        tiles.grid.each(tiles.grid.bounds(), |cell, tile| {
            if is_start_layer || start_chips[tile.chip()] {
                first.get_or_insert((cell, tile.chip()));
            }
        });
        let (cell, chip) = first?;
        let clue = if is_start_layer {
            Clue::new("layer", style.name())
        } else {
            Clue::new("class", &map.chips[chip].traits.classes[0])
        };
        Some((Some(number).filter(|_| is_start_layer), cell, clue))
    })?;
    if let Some(number) = number.filter(|_| !keeps_layers) {
        map.layers[number].style.is_marker = true;
    }
    let centre = map.projection.centre(cell);
    map.objects.push(Object {
        id: Object::stand_in_id(map.objects.len() as u32),
        name: clue.name.clone(),
        shape: Shape {
            outline: Outline::default(),
            motion: Motion::translation(centre.x, centre.y),
        },
        stamp: None,
        traits: Traits {
            location: map.layers[0].style.traits.location.clone(),
            ..Traits::default()
        },
        role: Role::Start,
        exists: true,
    });
    Some(clue)
}
