//! The rules of a turn-based battle. Its numbers come from the map, and its results go into the story.

use anyhow::{Context, Result};
use chipwalk::{Player, Var};

pub(crate) const FULL_HP: f64 = 10.0;
const HERO_ATTACK: f64 = 2.5;

/// What the hero does in one turn.
#[derive(Clone, Copy)]
pub(crate) enum Move {
    Attack,
    DrinkPotion,
    Flee,
}

/// How a battle has ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Fled,
}

pub(crate) struct Battle {
    pub foe: String,
    pub foe_hp: f64,
    foe_attack: f64,
}

/// The hero's health is a variable of the game, so saves hold it and scripts can read it.
pub(crate) fn hero_hp(player: &Player) -> f64 {
    match player.var("hp") {
        Some(&Var::Number(hp)) => hp,
        _ => FULL_HP,
    }
}

impl Battle {
    /// A battle against the NPC called `foe`.
    pub(crate) fn new(foe: &str, player: &Player) -> Result<Self> {
        let number = |name: &str| {
            let value = player.object_property(foe, name).and_then(|text| text.parse().ok());
            value.with_context(|| format!("{foe} needs a number as its property {name}"))
        };
        Ok(Self { foe: foe.to_owned(), foe_hp: number("hp")?, foe_attack: number("attack")? })
    }

    /// Plays the hero's move and then the foe's, and says if that ends the battle.
    pub(crate) fn turn(&mut self, chosen: Move, player: &mut Player) -> Result<Option<Outcome>> {
        let mut hp = hero_hp(player);
        match chosen {
            Move::Attack => self.foe_hp -= HERO_ATTACK,
            Move::DrinkPotion if player.take("potion", 1) => hp = FULL_HP,
            Move::DrinkPotion => return Ok(None),
            Move::Flee => return Ok(Some(Outcome::Fled)),
        }
        if self.foe_hp <= 0.0 {
            return Ok(Some(Outcome::Won));
        }
        // The foe does not interrupt a drink.
        if matches!(chosen, Move::Attack) {
            hp -= self.foe_attack;
        }
        player.set_var("hp", Some(Var::Number(hp)))?;
        Ok((hp <= 0.0).then_some(Outcome::Lost))
    }
}
