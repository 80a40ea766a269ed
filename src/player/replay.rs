//! Input as a text file: reading one, and playing it.

use super::{Options, Player, Saves};
use crate::load::{Text, keyword, limits, suggestion};
use crate::map::SourceLocation;
use crate::sim::save::SLOTS;
use crate::sim::world::zone::HERO;
use crate::sim::{Input, Key, Save, State, TICKS_PER_SECOND, Tick};
use anyhow::Result;
use std::collections::VecDeque;
use std::path::Path;

const VERBS: &[&str] = &[
    "hold", "tap", "press", "release", "wait", "dismiss", "click", "pick", "point", "type",
    "letter", "erase", "close", "reload", "stop", "title", "seed", "npcs", "movement", "language",
    "walls", "above", "at", "slot", "load",
];
/// A day of game time.
const MOST_MILLIS: f64 = 86_400_000.0;
/// The most ticks for `dismiss`, or for the hero to come to rest.
const TIMEOUT: u32 = 600 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Instruction {
    Do(Input),
    /// Waits until the game can take another press.
    Room,
    Wait(f64),
    Dismiss,
    /// Waits for a question, and erases its default answer.
    Question,
    /// Waits for the hero's walk to end.
    Walk,
    /// Lets go of every key, and waits for the hero to come to rest.
    Settle,
    Reload,
    Stop,
}

/// A replay file, and how far it has been played.
pub struct Replay {
    instructions: VecDeque<(Instruction, SourceLocation)>,
    /// The milliseconds that the waits so far add up to, and the ticks spent on them.
    millis: f64,
    ticks: u64,
    /// The ticks spent on the step in hand.
    spent: u32,
}

impl Replay {
    /// What a recording says of a live reload, which a program should tell its user too.
    pub const RELOADED: &str = "the game was reloaded while it was recorded; if that changed its files, a replay may end differently";

    /// Reads a replay's file. Its `seed` and like lines go into `options`, which then keep saves in memory.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or one of its lines is not a step.
    pub fn read(file: impl AsRef<Path>, options: &mut Options) -> Result<Self> {
        Self::from_text(&Text::read(file.as_ref())?, options)
    }

    /// The same for a replay's text.
    ///
    /// # Errors
    ///
    /// If one of its lines is not a step.
    pub fn parse(text: &str, options: &mut Options) -> Result<Self> {
        Self::from_text(&Text::new(SourceLocation::of(Path::new("replay")), text.into())?, options)
    }

    fn from_text(text: &Text, options: &mut Options) -> Result<Self> {
        options.saves = Saves::memory();
        let mut instructions = VecDeque::new();
        let mut total = 0.0;
        for (index, line) in text.body.lines().enumerate() {
            let location = text.location.at_line(index + 1);
            for instruction in
                parse_line(line, options, &location).map_err(|why| location.problem(why))?
            {
                total += if let Instruction::Wait(millis) = instruction { millis } else { 0.0 };
                if total > MOST_MILLIS {
                    return Err(location
                        .problem("the limit for a replay is 24 hours of game time")
                        .into());
                }
                // A click waits for the hero, and the next step for the click, unless the file keeps its own time.
                match (instructions.back().map(|(last, _)| *last), instruction) {
                    (Some(Instruction::Wait(_)), Instruction::Walk) => continue,
                    (Some(Instruction::Walk), Instruction::Wait(_) | Instruction::Stop) => {
                        drop(instructions.pop_back())
                    }
                    _ => {}
                }
                instructions.push_back((instruction, location.clone()));
            }
        }
        instructions.push_back((Instruction::Settle, text.location.clone()));
        Ok(Self { instructions, millis: 0.0, ticks: 0, spent: 0 })
    }

    /// Whether `file` holds a replay. Notes whose every line starts with `#` are not one.
    pub fn is_in(file: &Path) -> bool {
        let Ok(text) = Text::read(file) else { return false };
        let has_step =
            text.body.lines().any(|line| line.trim_start().starts_with(char::is_alphabetic));
        has_step && Self::from_text(&text, &mut Options::default()).is_ok()
    }

    /// Gives `player` the input that is due and runs one tick. It gives false once the replay is over.
    ///
    /// # Errors
    ///
    /// If a `reload` step fails, or the messages that `dismiss` is closing never end.
    pub fn tick(&mut self, player: &mut Player) -> Result<bool> {
        if !super::loading::is_ready(player) {
            return Ok(true);
        }
        while let Some((instruction, location)) = self.instructions.front() {
            let game = &player.game;
            let waits = match *instruction {
                Instruction::Do(input) => {
                    player.input(input);
                    false
                }
                Instruction::Room => game.ui.keys.is_full(),
                Instruction::Wait(millis) => self.ticks < ticks_in(self.millis + millis),
                Instruction::Walk => game.is_busy(),
                Instruction::Dismiss | Instruction::Question if game.ui.keys.has_presses() => true,
                Instruction::Dismiss if game.prompt().is_some() && self.is_answer_next() => false,
                Instruction::Dismiss if game.state() == State::Message => {
                    confirm(player);
                    true
                }
                Instruction::Question => match player.message().map(|message| message.answer) {
                    Some(None) => {
                        return Err(location
                            .problem(
                                "the message that is open asks for no text; `dismiss` it first",
                            )
                            .into());
                    }
                    Some(Some(answer)) if player.wants_text() => {
                        for _ in 0..=answer.len() {
                            player.input(Input::Erase);
                        }
                        false
                    }
                    Some(Some(_)) => {
                        confirm(player);
                        true
                    }
                    None => true,
                },
                Instruction::Dismiss => game.is_busy() && game.ui.keys.headings().next().is_none(),
                Instruction::Settle => {
                    for key in Key::ALL {
                        player.release(key);
                    }
                    self.spent < TIMEOUT && self.is_settling(player)
                }
                Instruction::Reload => {
                    player.reload()?;
                    false
                }
                Instruction::Stop => break,
            };
            if waits {
                match instruction {
                    Instruction::Wait(_) => self.ticks += 1,
                    Instruction::Dismiss if self.spent == TIMEOUT => {
                        return Err(location.problem("the messages never end").into());
                    }
                    Instruction::Question if self.spent == TIMEOUT => {
                        return Err(location.problem("nothing asks for a text").into());
                    }
                    _ => self.spent += 1,
                }
                player.run_tick();
                return Ok(true);
            }
            self.millis += if let Instruction::Wait(millis) = instruction { *millis } else { 0.0 };
            self.spent = 0;
            self.instructions.pop_front();
        }
        Ok(false)
    }

    /// Whether a `type` follows the step in hand, with only waits between them.
    fn is_answer_next(&self) -> bool {
        let mut later = self.instructions.iter().skip(1).map(|&(instruction, _)| instruction);
        later.find(|instruction| !matches!(instruction, Instruction::Wait(_)))
            == Some(Instruction::Question)
    }

    /// Whether the hero has yet to come to rest, or the light to come back after a warp.
    fn is_settling(&self, player: &Player) -> bool {
        let game = &player.game;
        // A script may lead the hero on for ever, so only the step in hand is waited for.
        let hero = game.world.zone.crowd[HERO];
        let is_in_last_step = hero.is_moving() && hero.start + Tick(self.spent) <= game.world.now;
        let is_relighting = game.ui.screen.is_quickly_relighting(game.world.now);
        game.is_busy() || game.ui.menu.is_none() && (is_in_last_step || is_relighting)
    }
}

fn typing(text: &str) -> impl Iterator<Item = Instruction> {
    text.chars().map(|letter| Instruction::Do(Input::Type(letter)))
}

fn confirm(player: &mut Player) {
    player.release(Key::Confirm);
    player.press(Key::Confirm);
    player.release(Key::Confirm);
}

fn ticks_in(millis: f64) -> u64 {
    (millis * f64::from(TICKS_PER_SECOND) / 1000.0).round() as u64
}

/// What follows the verb of `line`, as it is typed. In double quotes, it may hold a `#`.
fn name_in(line: &str) -> std::result::Result<String, String> {
    let rest = line.trim_start().trim_start_matches(char::is_alphabetic).trim();
    if !rest.starts_with('"') {
        return Ok(rest.split('#').next().unwrap_or_default().trim().to_owned());
    }
    let quoted = serde_json::Deserializer::from_str(rest).into_iter().next();
    quoted.and_then(std::result::Result::ok).ok_or_else(|| format!("{rest} has no closing quote"))
}

fn parse_line(
    line: &str,
    options: &mut Options,
    location: &SourceLocation,
) -> std::result::Result<Vec<Instruction>, String> {
    fn number<T: std::str::FromStr>(word: &str) -> std::result::Result<T, String> {
        word.parse().map_err(|_| format!("{word:?} is not a number that can stand here"))
    }
    let wait = |word: &str| match number(word.strip_suffix("ms").unwrap_or(word))? {
        millis @ 0.0.. => Ok(Instruction::Wait(millis)),
        _ => Err(format!("{word} is not a time in milliseconds")),
    };
    let press = |key| Instruction::Do(Input::Press(key));
    let release = |key| Instruction::Do(Input::Release(key));
    let code = line.split('#').next().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = code
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [] => {}
        ["hold", key, millis] => {
            return Ok(vec![
                Instruction::Room,
                press(keyword(key)?),
                wait(millis)?,
                release(keyword(key)?),
            ]);
        }
        ["tap", key] => {
            return Ok(vec![Instruction::Room, press(keyword(key)?), release(keyword(key)?)]);
        }
        ["press", key] => return Ok(vec![press(keyword(key)?)]),
        ["release", key] => return Ok(vec![release(keyword(key)?)]),
        ["wait", millis] => return Ok(vec![wait(millis)?]),
        ["dismiss"] => return Ok(vec![Instruction::Dismiss]),
        ["click", x, y] => {
            return Ok(vec![
                Instruction::Walk,
                Instruction::Do(Input::Click([number(x)?, number(y)?])),
                Instruction::Walk,
            ]);
        }
        ["pick", row] => {
            let row = number::<usize>(row)?.checked_sub(1);
            return Ok(vec![
                Instruction::Walk,
                Instruction::Do(Input::Pick(row)),
                Instruction::Walk,
            ]);
        }
        ["point", row] => {
            let row = number::<std::num::NonZeroUsize>(row)?.get() - 1;
            return Ok(vec![Instruction::Do(Input::Point(row))]);
        }
        ["erase"] => return Ok(vec![Instruction::Do(Input::Erase)]),
        ["letter", ..] => return Ok(typing(&name_in(line)?).collect()),
        ["type", ..] => {
            let mut instructions = vec![Instruction::Question];
            instructions.extend(typing(&name_in(line)?));
            instructions.extend([
                release(Key::Confirm),
                press(Key::Confirm),
                release(Key::Confirm),
                Instruction::Walk,
            ]);
            return Ok(instructions);
        }
        ["close"] => return Ok(vec![Instruction::Do(Input::Close)]),
        ["reload"] => return Ok(vec![Instruction::Reload]),
        ["stop"] => return Ok(vec![Instruction::Stop]),
        ["title"] => options.title_screen = true,
        ["seed", seed] => options.seed = number(seed)?,
        ["npcs", count] => {
            options.wanderers = number(count)?;
            limits::NPCS.check(options.wanderers, location).map_err(|problem| problem.message)?;
        }
        ["movement", kind] => options.movement = Some(keyword(kind)?),
        ["language", code] => options.preferences.language = Some(code.to_owned()),
        ["walls", _, ..] => options.walls.get_or_insert_default().push(name_in(line)?),
        ["above", _, ..] => options.above.get_or_insert_default().push(name_in(line)?),
        ["at", _, ..] => options.at = Some(name_in(line)?),
        ["load", _, ..] => {
            let json = line[line.find('{').unwrap_or(line.len())..].to_owned();
            let save = Text::new(SourceLocation::default(), json.into_bytes())
                .and_then(|text| Save::from_text(&text));
            options.save = Some(save.map_err(|problem| format!("the save {}", problem.message))?);
        }
        ["slot", slot, ..] => {
            let slot = number::<usize>(slot)?.checked_sub(1).filter(|&slot| slot < SLOTS);
            let slot = slot.ok_or_else(|| format!("the slots are 1 to {SLOTS}"))?;
            if let Saves::Memory(slots) = &mut options.saves {
                slots[slot] = Some(line[line.find('{').unwrap_or(line.len())..].to_owned());
            }
        }
        [verb, ..] if VERBS.contains(&verb) => {
            return Err(format!(
                "{verb} has the wrong number of words; the forms are `hold KEY MS`, `tap KEY`, `press KEY`, `release KEY`, `wait MS`, `dismiss`, `click X Y` and `pick ROW`"
            ));
        }
        [verb, ..] => {
            return Err(format!(
                "unknown step {verb:?}{}",
                suggestion(verb, VERBS.iter().copied())
            ));
        }
    }
    Ok(Vec::new())
}
