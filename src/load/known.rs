//! The table of all properties, and of what can have each.

use super::likely;
use Holder::{ImageLayer, Layer, Map, Npc, Object, Tile};

/// Something that can have properties in Tiled.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    Map,
    /// A tile layer, an object layer or a group.
    Layer,
    ImageLayer,
    Tileset,
    Tile,
    Object,
    Npc,
}

impl Holder {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Map => "a map",
            Layer => "a layer",
            ImageLayer => "an image layer",
            Self::Tileset => "a tileset",
            Tile => "a tile",
            Object => "an object that is not of class npc",
            Npc => "an NPC",
        }
    }
}

// A tile object has its tile's properties, so a tile can have whatever an object or an NPC can.
const GROUND: &[Holder] = &[Layer, Tile, Object];
const EVENT: &[Holder] = &[Tile, Object, Npc];
const NPC: &[Holder] = &[Tile, Npc];

/// Our properties. One that is not here is only kept as a custom property.
const OURS: &[(&str, &[Holder])] = &[
    ("solid", &[Layer, Tile, Object, Npc]),
    ("blocks", GROUND),
    ("oneway", GROUND),
    ("jump", GROUND),
    ("counter", GROUND),
    ("pit", GROUND),
    ("above", &[Layer, ImageLayer, Tile, Object]),
    ("if", &[Layer, ImageLayer, Tile, Object, Npc]),
    ("to_level", &[Tile, Object]),
    ("light_color", EVENT),
    ("trigger", EVENT),
    ("once", EVENT),
    ("needs", EVENT),
    ("takes", EVENT),
    ("locked", EVENT),
    ("sound", EVENT),
    ("say", EVENT),
    ("speaker", EVENT),
    ("portrait", EVENT),
    ("item", EVENT),
    ("set", EVENT),
    ("script", EVENT),
    ("background", EVENT),
    ("to", EVENT),
    ("at", EVENT),
    ("sprite", NPC),
    ("facing", NPC),
    ("speed", NPC),
    ("move", NPC),
    ("rest", NPC),
    ("music", &[Map]),
    ("weather_strength", &[Map]),
];

/// Ours too, but words that games often use for something else. They stay custom properties as well,
/// and nothing is said of them where they mean nothing to us.
const SHARED: &[&str] =
    &["count", "level", "size", "loop", "light", "shadow", "ambient", "weather"];

/// Those of other engines, and of plain grids.
const OTHERS: [&str; 6] = ["enter_from", "exit_from", "blocked", "chip", "cell", "name"];

/// Whether a property of this name, in lower case, means something or is a slip for one that does.
pub(super) fn is_of_interest(name: &str) -> bool {
    is_known(name) || name.starts_with("animation-") || slip_for(name).is_some()
}

/// Whether it is one of ours that `holder` cannot have.
pub(super) fn is_misplaced(name: &str, holder: Holder) -> bool {
    OURS.iter().any(|(own, holders)| *own == name && !holders.contains(&holder))
}

/// The property of ours that `name` is a slip of the keyboard for.
pub(super) fn slip_for(name: &str) -> Option<&'static str> {
    // Two letters are a slip away from too many words.
    let names = OURS.iter().map(|&(own, _)| own).filter(|own| own.len() > 2);
    if is_known(name) { None } else { likely(name, names) }
}

pub(super) fn is_ours(name: &str) -> bool {
    OURS.iter().any(|&(own, _)| own == name)
}

fn is_known(name: &str) -> bool {
    is_ours(name) || SHARED.contains(&name) || OTHERS.contains(&name)
}

/// Whether a name in lower case that is `property`, or `property_value`, says what the ground is like.
pub(super) fn is_ground_setting(property: &str, value: &str) -> bool {
    let sides = ["up", "down", "left", "right"];
    match property {
        "solid" | "counter" | "pit" | "above" => value == "true",
        "jump" => matches!(value, "over" | "onto"),
        "oneway" | "blocks" => value.split('_').all(|side| sides.contains(&side)),
        _ => false,
    }
}
