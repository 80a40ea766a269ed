//! The state of a game, as `replay` prints it.

use super::zone::{HERO, WANDERERS};
use super::{Game, State};
use crate::map::{Cell, Direction, Pixel};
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
    cell: Cell,
    pixel: Pixel,
    facing: Direction,
}

#[derive(Serialize)]
struct Npc<'a> {
    name: Cow<'a, str>,
    cell: Cell,
    facing: Direction,
}

impl Game {
    /// The game's state, with the `messages` that it has shown.
    pub(crate) fn report<'a>(&'a self, messages: &'a [String]) -> Report<'a> {
        let hero = self.zone.crowd[HERO];
        let mut wanderers = 0;
        let npcs = self.zone.crowd.npcs().map(|(id, actor)| {
            let name = &self.zone.character(id).name;
            let is_wanderer = actor.character as usize == WANDERERS;
            wanderers += u32::from(is_wanderer);
            Npc {
                name: if is_wanderer { format!("{name} {wanderers}").into() } else { name.into() },
                cell: actor.cell,
                facing: actor.facing,
            }
        });
        let items = self.story.items.iter().flat_map(|(item, &count)| {
            std::iter::repeat_n(item.as_str(), count.min(MOST_LISTED) as usize)
        });
        Report {
            map: self.zone.path.name(),
            state: self.state(),
            hero: Hero { cell: hero.cell, pixel: self.hero_pixel(), facing: hero.facing },
            npcs: npcs.collect(),
            items: items.collect(),
            flags: self.story.flags.iter().map(String::as_str).collect(),
            messages,
            hash: self.snapshot().hash(),
        }
    }
}
