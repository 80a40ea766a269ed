//! Adds a turn-based battle to a game, through the library alone. It is played in the terminal.
//!
//!     cargo run --example battle
//!
//! Type one word a line: `left`, `right`, `ok`, the number of a choice, and in a battle `attack`,
//! `potion` or `flee`.

mod rules;

use anyhow::{Result, bail};
use chipwalk::{CallId, Destination, Effect, Input, Key, Options, Player, Saves, State, Var};
use rules::{Battle, FULL_HP, Move, Outcome, hero_hp};
use std::time::Duration;

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/battle/game");
/// Long enough for a step or a warp to end.
const PAUSE: Duration = Duration::from_millis(500);

struct Host {
    player: Player,
    /// The battle under way, and the script's call that waits for its result.
    battle: Option<(Battle, CallId)>,
}

impl Host {
    fn new() -> Result<Self> {
        let options = Options {
            script_calls: vec!["battle".to_owned()],
            built_in_windows: false,
            saves: Saves::memory(),
            ..Options::default()
        };
        Ok(Self { player: Player::open_with(GAME, options)?, battle: None })
    }

    /// Acts on one word of the player's, and lets the game answer.
    fn play(&mut self, word: &str) -> Result<()> {
        match word {
            "attack" => self.fight(Move::Attack)?,
            "potion" => self.fight(Move::DrinkPotion)?,
            "flee" => self.fight(Move::Flee)?,
            "left" => self.tap(Key::Left),
            "right" => self.tap(Key::Right),
            "ok" => self.tap(Key::Confirm),
            _ => match word.parse::<usize>() {
                Ok(choice) => self.player.input(Input::Pick(choice.checked_sub(1))),
                Err(_) => println!("Type left, right, ok, a number, attack, potion or flee."),
            },
        }
        self.player.advance(PAUSE);
        for effect in self.player.take_effects() {
            if let Effect::Call(call) = effect {
                let [Some(Var::Text(foe))] = &call.arguments[..] else {
                    bail!("battle takes the name of an NPC")
                };
                self.battle = Some((Battle::new(foe, &self.player)?, call.id));
            }
        }
        for warning in self.player.take_warnings() {
            eprintln!("warning: {warning}");
        }
        Ok(())
    }

    fn tap(&mut self, key: Key) {
        self.player.press(key);
        self.player.release(key);
    }

    fn fight(&mut self, chosen: Move) -> Result<()> {
        let Some((battle, call)) = &mut self.battle else { return Ok(()) };
        let Some(outcome) = battle.turn(chosen, &mut self.player)? else { return Ok(()) };
        let result = match outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            Outcome::Fled => "fled",
        };
        self.player.answer(*call, Some(Var::Text(result.to_owned())))?;
        self.battle = None;
        if outcome == Outcome::Lost {
            // The script ends in this tick, which frees the hero to be carried back.
            self.player.tick();
            self.player.set_var("hp", Some(Var::Number(FULL_HP)))?;
            self.player.warp(None, Destination::Start)?;
        }
        Ok(())
    }

    /// What the player sees.
    fn screen(&self) -> String {
        let hp = hero_hp(&self.player);
        if let Some((battle, _)) = &self.battle {
            return format!("You {hp} HP, {} {} HP", battle.foe, battle.foe_hp);
        }
        if let Some(message) = self.player.message() {
            let choices =
                (1..).zip(message.choices).map(|(number, text)| format!(" {number}: {text}"));
            return message.text.to_owned() + &choices.collect::<String>();
        }
        let [columns, _] = self.player.map_size();
        let mut row = vec!['.'; columns as usize];
        for npc in self.player.npcs() {
            row[npc.cell[0] as usize] = 'r';
        }
        row[self.player.hero_cell()[0] as usize] = '@';
        format!("{}  {hp} HP", String::from_iter(row))
    }
}

fn main() -> Result<()> {
    let mut host = Host::new()?;
    println!("{}", host.screen());
    for line in std::io::stdin().lines() {
        host.play(line?.trim())?;
        println!("{}", host.screen());
        if host.player.state() == State::GameOver {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TO_THE_BATTLE: &str = "right ok right ok 1";

    fn play(host: &mut Host, words: &str) -> String {
        for word in words.split(' ') {
            host.play(word).unwrap();
        }
        host.screen()
    }

    #[test]
    fn the_rat_is_beaten_with_the_potion() {
        let host = &mut Host::new().unwrap();
        assert_eq!(play(host, TO_THE_BATTLE), "You 10 HP, Rat 9 HP");
        assert_eq!(play(host, "attack left attack"), "You 2 HP, Rat 4 HP");
        assert_eq!(play(host, "potion attack attack"), "The cellar is quiet.");
        assert_eq!(play(host, "ok"), "..@..  6 HP");
        assert!(host.player.has_won() && host.player.count("potion") == 0);
    }

    #[test]
    fn a_beaten_hero_wakes_at_the_start() {
        let host = &mut Host::new().unwrap();
        play(host, TO_THE_BATTLE);
        assert_eq!(play(host, "attack attack attack"), "@..r.  10 HP");
    }

    #[test]
    fn wounds_outlast_a_flight_and_a_save() {
        let host = &mut Host::new().unwrap();
        play(host, TO_THE_BATTLE);
        assert!(host.player.save().is_err(), "a battle is part of a cutscene");
        play(host, "attack flee");
        let mut later = Host::new().unwrap();
        later.player.load(host.player.save().unwrap()).unwrap();
        assert_eq!(play(&mut later, "ok 1"), "You 6 HP, Rat 9 HP");
    }
}
