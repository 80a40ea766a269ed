//! What other games take for walls.

use super::labels::{Clue, Labels, Lexicon};
use super::markers::{hide_fellow_markers, is_marker_layer};
use super::table::{
    FENCE_CLASS, SURE_WALL_PROPERTIES, Senses, TILE_SHAPES, WALL_CLASS, WATER_PROPERTY,
};
use super::{chip_labels, layers_of_objects, object_labels};
use crate::load::Palette;
use crate::map::{
    Chip, GroundFlags, Height, Layer, LayerUse, Map, Object, Point, Role, Rules, Style, Tiles,
};
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;

/// A layer or a shape that covers this much of a map is its ground or its bounds, whatever it is called.
const WHOLE_MAP: f64 = 0.95;

pub(super) struct WallRules {
    pub stated: Option<Vec<String>>,
    /// Whether the map has said where its walls are with `solid`.
    pub is_sure_only: bool,
}

/// What the labels of a thing say of its being a wall.
#[derive(Clone)]
enum Mark {
    Wall(Clue, Trust),
    /// It is none, even on a layer of walls.
    Open,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Trust {
    /// It has only the word `wall`.
    Weak,
    Likely,
    Sure,
}

impl WallRules {
    /// Marks the layers, chips and objects that are walls, and hides the markers among them.
    pub(super) fn mark(
        &self,
        map: &mut Map,
        palette: &Palette,
        lexicon: &mut Lexicon,
    ) -> BTreeSet<Clue> {
        let chip_clues: Vec<Option<Clue>> =
            map.chips.iter_mut().map(|chip| self.mark_chip(chip, lexicon)).collect();
        open_walked_values(map, lexicon);
        let marks: Vec<Option<Mark>> =
            map.layers.iter().map(|layer| self.of_layer(layer, map, lexicon)).collect();
        let mut clues = self.mark_objects(map, &marks, lexicon);
        for (_, style, tiles) in map.tile_layers().filter(|(_, style, _)| !style.has_parallax()) {
            for &number in
                tiles.chips.iter().filter(|&&number| !map.chips[number].is_overhead(style))
            {
                let has_shapes = !map.chips[number].shapes.is_empty();
                clues.extend(chip_clues[number].clone().or(has_shapes.then(shapes_clue)));
            }
        }
        // A tile layer that has only the word `wall` is trusted when nothing else marks any.
        for least in [Trust::Likely, Trust::Weak] {
            if least == Trust::Weak && !clues.is_empty() {
                break;
            }
            for (Layer { style, content }, mark) in map.layers.iter_mut().zip(&marks) {
                let Some(Mark::Wall(clue, trust)) = mark else { continue };
                match content.tiles() {
                    Some(tiles) if *trust < least || tiles.chips.is_empty() => continue,
                    Some(_) => drop(clues.insert(clue.clone())),
                    None => {}
                }
                style.is_wall = true;
            }
        }
        for number in 0..map.layers.len() {
            let layer = &map.layers[number];
            let is_marker = layer.style.usage == LayerUse::Unknown
                && is_marker_layer(layer, map, palette, self.is_sure_only, lexicon);
            map.layers[number].style.is_marker |= is_marker;
        }
        clues
    }

    /// Gives the clue by which the chip is a wall, if it is.
    pub(super) fn mark_chip(&self, chip: &mut Chip, lexicon: &mut Lexicon) -> Option<Clue> {
        if self.stated.as_ref().is_some_and(|names| {
            !names.iter().any(|name| name.trim().eq_ignore_ascii_case(TILE_SHAPES))
        }) {
            chip.shapes.clear();
        }
        let mark = self
            .of(chip_labels(chip), lexicon)
            .filter(|_| !chip.traits.rules.decides(GroundFlags::SOLID));
        chip.wall_mark =
            mark.as_ref().map(|mark| matches!(mark, Mark::Wall(..))).or(chip.wall_mark);
        match mark? {
            Mark::Wall(clue, _) => Some(clue),
            Mark::Open => None,
        }
    }

    fn of(&self, labels: Labels, lexicon: &mut Lexicon) -> Option<Mark> {
        if let Some(names) = &self.stated {
            return labels.find(names).map(|clue| Mark::Wall(clue, Trust::Sure));
        }
        let switches = lexicon.switches(labels);
        if let Some(clue) = sure_clue(labels, &switches) {
            return Some(Mark::Wall(clue, Trust::Sure));
        }
        if self.is_sure_only {
            return None;
        }
        let mut is_open = false;
        for (name, senses, is_on) in switches {
            let is_plain = (senses - Senses::NOT).is_only(Senses::BLOCKING | Senses::PASSABLE);
            match senses.blocks().filter(|_| is_plain) {
                // A `nocollision` that is false says nothing.
                Some(_) if senses.contains(Senses::NOT) && !is_on => {}
                Some(says) if says == is_on => {
                    return Some(Mark::Wall(Clue::new("property", &name), Trust::Likely));
                }
                Some(_) => is_open = true,
                None => {}
            }
        }
        if is_open {
            return Some(Mark::Open);
        }
        labels.words().find_map(|(kind, word)| {
            let senses = lexicon.senses(word);
            let is_weak = senses & Senses::BLOCKING == Senses::WALL;
            let is_about_wall =
                senses.intersects(Senses::DECORATION | Senses::TOP | Senses::WALKED);
            match senses.blocks()? {
                true if is_weak && is_about_wall => None,
                true => Some(Mark::Wall(
                    Clue::new(kind, word),
                    if is_weak && kind != "class" { Trust::Weak } else { Trust::Likely },
                )),
                false => Some(Mark::Open),
            }
        })
    }

    /// The mark of a layer, or of the innermost of its groups that has one.
    fn of_layer(&self, layer: &Layer, map: &Map, lexicon: &mut Lexicon) -> Option<Mark> {
        let style = &layer.style;
        // Where some values of an IntGrid are named as walls, the others are not.
        let has_wall_values = style.usage == LayerUse::Values
            && self.stated.is_none()
            && layer.tiles().is_some_and(|tiles| {
                tiles.chips.iter().any(|&chip| map.chips[chip].wall_mark == Some(true))
            });
        if style.usage == LayerUse::Art || has_wall_values {
            return None;
        }
        let mark = Labels::of_layer(style).find_map(|labels| self.of(labels, lexicon))?;
        let is_doubted = match (&mark, layer.tiles()) {
            (Mark::Wall(_, Trust::Sure) | Mark::Open, _) | (_, None) => false,
            (Mark::Wall(_, trust), Some(tiles)) => {
                *trust == Trust::Weak && style.height == Height::Above || fills(tiles, map)
            }
        };
        (!is_doubted).then_some(mark)
    }

    /// `layer_marks` has the mark of each layer.
    fn mark_objects(
        &self,
        map: &mut Map,
        layer_marks: &[Option<Mark>],
        lexicon: &mut Lexicon,
    ) -> BTreeSet<Clue> {
        let mut clues = BTreeSet::new();
        let mut marker_chips = FxHashSet::default();
        let starts: Vec<Point> = map
            .objects
            .iter()
            .filter(|object| object.role == Role::Start)
            .take(1)
            .map(|start| start.shape.bounds().center())
            .collect();
        let whole = map.pixels().to_f64().area() * WHOLE_MAP;
        let layers = layers_of_objects(map);
        for (object, layer) in
            map.objects.iter_mut().zip(layers).filter(|(object, _)| object.role == Role::Area)
        {
            let style = layer.map(|layer| &map.layers[layer].style);
            let layer_mark = layer.and_then(|layer| layer_marks[layer].as_ref());
            let is_overhead = object
                .traits
                .above
                .unwrap_or(style.is_some_and(|style| style.height == Height::Above));
            let found = self.of_object(object, layer_mark, is_overhead, lexicon);
            let has_shapes = object
                .stamp
                .as_ref()
                .is_some_and(|stamp| !map.chips[stamp.tile.chip()].shapes.is_empty());
            if let Some(stamp) = &mut object.stamp {
                stamp.has_shapes = has_shapes && !is_overhead;
                clues.extend(stamp.has_shapes.then(shapes_clue));
            }
            let Some((clue, trust)) = found else {
                lay_on(object, style);
                continue;
            };
            let is_bounds = || {
                object.shape.bounds().area() >= whole && object.stamp.is_none()
                    || starts.iter().any(|&start| object.shape.contains(start))
            };
            let is_fence =
                object.traits.classes.iter().any(|class| class.eq_ignore_ascii_case(FENCE_CLASS));
            if is_fence
                || object.shape.is_line()
                || trust < Trust::Sure && object.stamp.is_none() && is_bounds()
            {
                object.role = Role::Fence;
            } else {
                lay_on(object, style);
                // A tile's own shapes say more exactly where it blocks.
                if !object.traits.rules.decides(GroundFlags::SOLID)
                    && (trust == Trust::Sure || !has_shapes)
                {
                    object.traits.rules = object.traits.rules.with_solid(true);
                }
            }
            let is_named_marker = object_labels(object).words().any(|(_, word)| {
                word != WALL_CLASS
                    && lexicon.senses(word).is_only(Senses::COLLISION | Senses::BARRIER)
            });
            if let Some(stamp) =
                object.stamp.as_mut().filter(|_| is_named_marker && !self.is_sure_only)
            {
                stamp.is_marker = true;
                marker_chips.insert(stamp.tile.chip());
            }
            clues.insert(clue);
        }
        hide_fellow_markers(map, &marker_chips, lexicon);
        clues
    }

    /// Why an object is a wall, if it is: by its own labels, or else by its layer's.
    fn of_object(
        &self,
        object: &Object,
        layer: Option<&Mark>,
        is_overhead: bool,
        lexicon: &mut Lexicon,
    ) -> Option<(Clue, Trust)> {
        let labels = object_labels(object);
        let is_picture = object.stamp.as_ref().is_some_and(|stamp| !stamp.is_text);
        let has_extent = is_picture || object.stamp.is_none() && !object.shape.is_point();
        let has_event = object.traits.event.is_some();
        match (self.of(labels, lexicon), layer) {
            (Some(Mark::Wall(clue, trust)), layer)
                if !(is_picture && is_overhead) || layer.is_some() =>
            {
                (trust == Trust::Sure || has_extent && !has_event).then_some((clue, trust))
            }
            (None, Some(Mark::Wall(clue, trust))) if has_extent => {
                let has_class = labels.classes().next().is_some();
                let classes: Senses = labels.classes().map(|class| lexicon.senses(class)).collect();
                let is_other_thing = has_event
                    || has_class && self.is_sure_only && self.stated.is_none()
                    || classes.intersects(Senses::WALKED);
                (is_picture || !is_other_thing).then(|| (clue.clone(), *trust))
            }
            _ => None,
        }
    }
}

/// An IntGrid called `Collisions` may have values such as `floor` or `pit` beside its walls.
fn open_walked_values(map: &mut Map, lexicon: &mut Lexicon) {
    let grids = map.tile_layers().filter(|(_, style, _)| style.usage == LayerUse::Values);
    let values: Vec<usize> = grids.flat_map(|(_, _, tiles)| tiles.chips.clone()).collect();
    for number in values {
        let chip = &mut map.chips[number];
        if chip.traits.rules != Rules::default()
            || lexicon.all_senses(chip_labels(chip)).intersects(Senses::WALKED)
        {
            chip.wall_mark.get_or_insert(false);
        }
    }
}

/// The marks that count on every map.
fn sure_clue(labels: Labels, switches: &[(String, Senses, bool)]) -> Option<Clue> {
    let custom = &labels.traits.custom;
    let switch = switches
        .iter()
        .find(|(name, _, is_on)| *is_on && SURE_WALL_PROPERTIES.contains(&name.as_str()));
    let water = custom.get(WATER_PROPERTY).map(|_| WATER_PROPERTY);
    let is_empty = |name: &str| custom.get(name).map(|sides| sides.trim().is_empty());
    let sealed = (is_empty("enter_from") == Some(true) && is_empty("exit_from") != Some(false))
        .then_some("enter_from");
    if let Some(name) = switch.map(|(name, ..)| name.as_str()).or(water).or(sealed) {
        return Some(Clue::new("property", name));
    }
    let senses = Senses::of_whole_words(labels.name);
    match labels.kind {
        "layer" => (senses.contains(Senses::COLLISION) && !senses.contains(Senses::NOT))
            .then(|| Clue::new("layer", labels.name)),
        "object" => {
            let is_wall = |class: &&str| {
                [WALL_CLASS, FENCE_CLASS].iter().any(|own| class.eq_ignore_ascii_case(own))
            };
            labels.classes().find(is_wall).map(|class| Clue::new("class", class))
        }
        _ => None,
    }
}

fn shapes_clue() -> Clue {
    Clue::new("the", TILE_SHAPES)
}

/// Lays the ground properties of an object's layer under its own, unless it covers nothing.
fn lay_on(object: &mut Object, layer: Option<&Style>) {
    let covers = match &object.stamp {
        Some(stamp) => !stamp.is_text,
        None => !object.shape.bounds().is_empty() && !object.shape.is_line(),
    };
    if let Some(layer) = layer.filter(|_| covers) {
        object.traits.rules = layer.traits.rules.then(object.traits.rules);
    }
}

/// Whether `tiles` leave hardly any cell of `map` empty.
fn fills(tiles: &Tiles, map: &Map) -> bool {
    let mut count = 0_u64;
    tiles
        .grid
        .each(map.bounds, |_, tile| count += u64::from(map.chip(tile).wall_mark != Some(false)));
    count as f64 >= map.bounds.to_f64().area() * WHOLE_MAP
}
