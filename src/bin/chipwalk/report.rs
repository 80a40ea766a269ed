//! The state of a game, as `replay` prints it.

use chipwalk::{Direction, Player, State};
use serde::Serialize;
use std::borrow::Cow;

/// An item is listed as often as it is held, up to this many times.
const MOST_LISTED: u32 = 10_000;

#[derive(Serialize)]
pub(crate) struct Report<'a> {
    map: &'a str,
    state: State,
    hero: Hero,
    npcs: Vec<Npc<'a>>,
    items: Vec<&'a str>,
    flags: Vec<&'a str>,
    messages: &'a [String],
    hash: String,
}

#[derive(Serialize)]
struct Hero {
    cell: [i32; 2],
    pixel: [i32; 2],
    facing: Direction,
    level: u8,
}

#[derive(Serialize)]
struct Npc<'a> {
    name: Cow<'a, str>,
    cell: [i32; 2],
    facing: Direction,
    level: u8,
}

impl<'a> Report<'a> {
    /// The game's state, with the `messages` that it has shown.
    pub(crate) fn new(player: &'a Player, messages: &'a [String]) -> Self {
        let items = player
            .items()
            .flat_map(|(item, count)| std::iter::repeat_n(item, count.min(MOST_LISTED) as usize));
        Self {
            map: player.map(),
            state: player.state(),
            hero: Hero {
                cell: player.hero_cell(),
                pixel: player.hero_pixel(),
                facing: player.hero_facing(),
                level: player.hero_level(),
            },
            npcs: player
                .npcs()
                .map(|npc| Npc {
                    name: npc.name,
                    cell: npc.cell,
                    facing: npc.facing,
                    level: npc.level,
                })
                .collect(),
            items: items.collect(),
            flags: player.flags().collect(),
            messages,
            hash: player.hash(),
        }
    }
}
