//! What other games draw over their characters.

use super::labels::{Clue, Labels, Lexicon};
use super::table::{CHARACTER_LAYER, HEIGHT_PROPERTY, Senses};
use super::{chip_labels, object_labels};
use crate::map::{Chip, Content, GroundFlags, Height, Layer, Map, Style, Traits};
use std::collections::BTreeSet;

pub(super) struct RoofRules {
    pub stated: Option<Vec<String>>,
    pub is_sure_only: bool,
}

impl RoofRules {
    /// Gives each layer its height, and marks the chips and tile objects that are roofs.
    pub(super) fn mark(&self, map: &mut Map, lexicon: &mut Lexicon) -> BTreeSet<Clue> {
        let mut clues = BTreeSet::new();
        let guesses = self.stated.is_none() && !self.is_sure_only;
        let is_character_layer = |layer: &Layer| {
            matches!(layer.content, Content::Objects { .. })
                && layer.style.name().eq_ignore_ascii_case(CHARACTER_LAYER)
        };
        let characters = map.layers.iter().position(is_character_layer).filter(|_| guesses);
        let ground =
            map.tile_layers().find(|(_, style, _)| style.visible).map_or(0, |(number, ..)| number);
        // If even the ground has a height, the numbers only put the layers in order.
        let heeds_height =
            !map.layers.get(ground).is_some_and(|layer| is_raised(&layer.style.traits));
        for (number, Layer { style, .. }) in map.layers.iter_mut().enumerate() {
            let (height, clue) = match characters {
                // Its level says whom it is over, whatever its name suggests.
                _ if style.level > 0
                    && Labels::of_layer(style).all(|labels| labels.traits.above.is_none()) =>
                {
                    (Height::Unstated, None)
                }
                Some(_) if style.traits.above.is_some() => {
                    self.height_of(style, false, false, lexicon)
                }
                Some(characters) if number > characters => {
                    (Height::Above, Some(Clue::new("the layers after", CHARACTER_LAYER)))
                }
                Some(_) => (Height::Unstated, None),
                None => self.height_of(style, guesses && number > ground, heeds_height, lexicon),
            };
            style.height = height;
            clues.extend(clue.filter(|_| style.visible));
        }
        for chip in &mut map.chips {
            clues.extend(self.mark_chip(chip, lexicon));
        }
        for object in map.objects.iter_mut().filter(|object| object.stamp.is_some()) {
            if let Some(clue) = self.of_picture(object_labels(object), lexicon) {
                raise(&mut object.traits);
                clues.insert(clue);
            }
        }
        clues
    }

    pub(super) fn mark_chip(&self, chip: &mut Chip, lexicon: &mut Lexicon) -> Option<Clue> {
        let clue = self.of_picture(chip_labels(chip), lexicon)?;
        raise(&mut chip.traits);
        Some(clue)
    }

    /// The height that a layer or the innermost of its groups has.
    fn height_of(
        &self,
        style: &Style,
        guesses: bool,
        heeds_height: bool,
        lexicon: &mut Lexicon,
    ) -> (Height, Option<Clue>) {
        for labels in Labels::of_layer(style) {
            if let Some(is_above) = labels.traits.above {
                return (if is_above { Height::Above } else { Height::Below }, None);
            }
            let sure = Senses::of_whole_words(labels.name);
            let clue = match &self.stated {
                Some(names) => labels.find(names),
                None if sure.contains(Senses::ABOVE) => Some(Clue::new("layer", labels.name)),
                None if guesses => {
                    let named = labels.words().find(|&(_, word)| names_roof(lexicon.senses(word)));
                    let named = named.map(|(kind, word)| Clue::new(kind, word));
                    named.or_else(|| by_property(labels, heeds_height, lexicon))
                }
                None => None,
            };
            if clue.is_some() {
                return (Height::Above, clue);
            }
            if sure.contains(Senses::FRINGE) {
                return (Height::Fringe, None);
            }
        }
        (Height::Unstated, None)
    }

    /// What makes a tile or a tile object a roof, if anything does.
    fn of_picture(&self, labels: Labels, lexicon: &mut Lexicon) -> Option<Clue> {
        match &self.stated {
            _ if labels.traits.above.is_some() => None,
            Some(names) => labels.find(names),
            None if self.is_sure_only => None,
            None => {
                let class = labels.classes().find(|class| says_only_roof(lexicon.senses(class)));
                class
                    .map(|class| Clue::new("class", class))
                    .or_else(|| by_property(labels, true, lexicon))
            }
        }
    }
}

fn names_roof(senses: Senses) -> bool {
    let is_top = senses.contains(Senses::TOP) && senses.intersects(Senses::TREE | Senses::WALL);
    (is_top || senses.intersects(Senses::ABOVE | Senses::OVERLAY))
        && !senses.intersects(Senses::FLOOR | Senses::NOT)
}

fn says_only_roof(senses: Senses) -> bool {
    (senses - Senses::PLAYER).is_only(Senses::ABOVE | Senses::OVERLAY)
}

fn is_raised(traits: &Traits) -> bool {
    let height =
        traits.custom.get(HEIGHT_PROPERTY).and_then(|value| value.trim().parse::<f64>().ok());
    height.is_some_and(|height| height > 0.0)
}

fn by_property(labels: Labels, heeds_height: bool, lexicon: &mut Lexicon) -> Option<Clue> {
    if heeds_height && is_raised(labels.traits) {
        return Some(Clue::new("property", HEIGHT_PROPERTY));
    }
    let mut switches = lexicon.switches(labels).into_iter();
    switches
        .find(|&(_, senses, is_on)| is_on && says_only_roof(senses))
        .map(|(name, ..)| Clue::new("property", &name))
}

fn raise(traits: &mut Traits) {
    traits.above = Some(true);
    traits.rules = traits.rules.with(GroundFlags::COVERED, true);
}
