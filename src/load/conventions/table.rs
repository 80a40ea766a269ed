//! The one table of the words that other games put in names, classes and properties.

bitflags::bitflags! {
    /// What the words of one name say, all together.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(super) struct Senses: u32 {
        /// The word `collision` itself.
        const COLLISION = 1;
        /// Another word for a wall that is a marker, and not something to be seen.
        const BARRIER = 1 << 1;
        /// A word for a wall that may well be seen.
        const OBSTACLE = 1 << 2;
        /// The word `wall`, which is as often only what the art shows.
        const WALL = 1 << 3;
        const NOT = 1 << 4;
        const PASSABLE = 1 << 5;
        const FLOOR = 1 << 6;
        const DECORATION = 1 << 7;
        const DOORWAY = 1 << 8;
        const MARKER = 1 << 9;
        const ABOVE = 1 << 10;
        /// A word for a roof that may also be said of the ground.
        const OVERLAY = 1 << 11;
        const TOP = 1 << 12;
        const TREE = 1 << 13;
        const FRINGE = 1 << 14;
        const START = 1 << 15;
        const SPAWN = 1 << 16;
        const PLAYER = 1 << 17;
        /// Someone or something else that has a start.
        const STRANGER = 1 << 18;
        /// A word that adds nothing.
        const FILLER = 1 << 19;
        const TRIGGER = 1 << 20;
        /// A word that is not in the table.
        const OTHER = 1 << 21;

        /// What is walked on or through, even on a layer of walls.
        const WALKED = Self::FLOOR.bits() | Self::DOORWAY.bits() | Self::TRIGGER.bits() | Self::START.bits() | Self::SPAWN.bits() | Self::STRANGER.bits();
        const BLOCKING = Self::COLLISION.bits() | Self::BARRIER.bits() | Self::OBSTACLE.bits() | Self::WALL.bits();
    }
}

/// A word may also end in `s`, and up to [`MOST_JOINED`] of them may be written as one.
#[rustfmt::skip]
const WORDS: &[(Senses, &[&str])] = &[
    (Senses::COLLISION, &["collision"]),
    (Senses::BARRIER, &["collide", "collider", "collidable", "collideable", "colliding", "colision", "blocker", "boundary", "boundaries"]),
    (Senses::OBSTACLE, &["block", "blocked", "blocking", "solid", "obstacle", "obstruction", "barrier", "impassable"]),
    (Senses::WALL, &["wall"]),
    (Senses::NOT, &["no", "non", "not", "un", "without"]),
    (Senses::PASSABLE, &["walkable", "passable"]),
    (Senses::FLOOR, &["floor", "ground", "terrain", "grass", "path", "road", "bridge", "ladder", "stair", "air", "empty"]),
    (Senses::DECORATION, &["deco", "decor", "decoration", "decal", "detail", "shadow", "background", "bg", "torch", "light", "paper", "sign"]),
    (Senses::DOORWAY, &["door", "portal", "warp", "teleport", "teleporter", "exit", "entrance"]),
    (Senses::TRIGGER, &["trigger", "event", "sensor", "zone", "area"]),
    (Senses::MARKER, &["meta", "marker", "special", "invisible"]),
    (Senses::ABOVE, &["above", "over", "foreground", "roof"]),
    (Senses::OVERLAY, &["overlay", "overhead", "ceiling", "canopy", "alwaystop"]),
    (Senses::TOP, &["top"]),
    (Senses::TREE, &["tree"]),
    (Senses::FRINGE, &["fringe"]),
    (Senses::START, &["start", "starting"]),
    (Senses::SPAWN, &["spawn", "spawner"]),
    (Senses::PLAYER, &["player", "hero"]),
    (Senses::STRANGER, &["npc", "enemy", "enemies", "monster", "mob", "boss", "item", "particle", "camera"]),
    (Senses::FILLER, &["is", "has", "can", "on", "ge", "map", "layer", "tile", "object", "entity", "static", "default", "point", "position", "pos", "location"]),
];
const MOST_JOINED: usize = 3;

/// Object names that mark the start as surely as the class `start` does.
pub(super) const SURE_STARTS: [&str; 4] = ["start", "spawn point", "player", "player-start"];
/// Properties that mark walls even on a map that uses `solid`. Tuxemon's `surfable` does so with any value.
pub(super) const SURE_WALL_PROPERTIES: [&str; 2] = ["collides", "ge_collide"];
pub(super) const WATER_PROPERTY: &str = "surfable";
/// libGDX games only ask whether a tile has it, so its value is often empty.
pub(super) const VALUELESS_PROPERTY: &str = "blocked";
/// The class of a wall, and that of a line which cannot be crossed.
pub(super) const WALL_CLASS: &str = "collision";
pub(super) const FENCE_CLASS: &str = "collision-line";
/// RPG-JS draws over the characters whatever has this property above 0.
pub(super) const HEIGHT_PROPERTY: &str = "z";
/// WorkAdventure draws the characters at the object layer of this name.
pub(super) const CHARACTER_LAYER: &str = "floorLayer";
/// A property whose value stands in for an object's class.
pub(super) const CLASS_PROPERTY: &str = "type";
/// WorkAdventure's mark of a tile layer to start on.
pub(super) const START_LAYER_PROPERTY: &str = "startLayer";
/// What stands for the collision shapes of tiles, in a list of names.
pub(super) const TILE_SHAPES: &str = "tile shapes";

impl Senses {
    /// What `name` says, with words that are written as one taken apart: `nonblocking`.
    pub(super) fn of(name: &str) -> Self {
        let senses = words(name)
            .into_iter()
            .map(|word| of_joined(&word, MOST_JOINED).unwrap_or(Self::OTHER));
        senses.collect()
    }

    /// What it says in whole words.
    pub(super) fn of_whole_words(name: &str) -> Self {
        words(name).into_iter().map(|word| of_word(&word).unwrap_or(Self::OTHER)).collect()
    }

    /// Whether it says some of `wanted`, and nothing else that matters.
    pub(super) fn is_only(self, wanted: Self) -> bool {
        self.intersects(wanted) && (wanted | Self::FILLER).contains(self)
    }

    /// Whether it says that something is a wall, or that it is none.
    pub(super) fn blocks(self) -> Option<bool> {
        let says = if self.intersects(Self::BLOCKING) {
            true
        } else if self.contains(Self::PASSABLE) {
            false
        } else {
            return None;
        };
        Some(says != self.contains(Self::NOT))
    }
}

fn of_word(word: &str) -> Option<Senses> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let row = WORDS.iter().find(|(_, words)| words.contains(&word) || words.contains(&singular));
    row.map(|&(senses, _)| senses)
}

fn of_joined(word: &str, most_parts: usize) -> Option<Senses> {
    of_word(word).or_else(|| {
        let mut rows = WORDS.iter().filter(|_| most_parts > 1);
        rows.find_map(|&(senses, words)| {
            let rests = words.iter().filter_map(|first| word.strip_prefix(first));
            let mut rests = rests.flat_map(|rest| [Some(rest), rest.strip_prefix('s')]).flatten();
            Some(senses | rests.find_map(|rest| of_joined(rest, most_parts - 1))?)
        })
    })
}

/// The words of a name in lower case, split at all but letters and where the case changes.
fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in name.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty()) {
        let letters: Vec<char> = run.chars().collect();
        let lower = |index: usize| letters.get(index).is_some_and(|c| c.is_lowercase());
        for (index, letter) in letters.iter().enumerate() {
            // A capital starts a word after a small letter, and before one as in `NPCRoofs`.
            if index == 0 || letter.is_uppercase() && (lower(index - 1) || lower(index + 1)) {
                words.push(String::new());
            }
            if let Some(word) = words.last_mut() {
                word.extend(letter.to_lowercase());
            }
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_word_by_word() {
        for name in
            ["Over2", "CaveOver", "HouseRoofs", "above_player", "FOREGROUND", "NPCRoofs", "2over"]
        {
            assert!(Senses::of_whole_words(name).contains(Senses::ABOVE), "{name}");
        }
        for name in ["Overworld", "Clover", "Waterproof", "Ground", "OVERLAY", ""] {
            assert!(!Senses::of(name).contains(Senses::ABOVE), "{name}");
        }
    }

    #[test]
    fn walls_and_their_negations_are_told_however_they_are_joined() {
        for name in [
            "Walls",
            "trees_blocking",
            "ObjectsOnCollide",
            "blocker",
            "MAP_COLLISION_LAYER",
            "wallslayer",
            "iswall",
            "unwalkable",
        ] {
            assert_eq!(Senses::of(name).blocks(), Some(true), "{name}");
        }
        for name in ["water_nonblocking", "noCollisionLow", "Non-Collide", "unblocked", "WALKABLE"]
        {
            assert_eq!(Senses::of(name).blocks(), Some(false), "{name}");
        }
        for name in ["collisionless", "Wallet", "Swallows", "Blockade", "Consolidated", ""] {
            assert_eq!(Senses::of(name).blocks(), None, "{name}");
        }
    }
}
