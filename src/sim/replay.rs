//! Input as a text file: reading one, playing one, and writing one down.

use super::slots::SLOTS;
use super::zone::HERO;
use super::{Game, Input, Key, Setup, Slots, State, TICKS_PER_SECOND, Tick};
use crate::load::{Movement, Result, Text, keyword, limits, suggestion};
use crate::map::{Cell, SourceLocation};
use std::collections::VecDeque;
use std::fmt::Write as _;

const VERBS: &[&str] = &[
    "hold", "tap", "press", "release", "wait", "dismiss", "click", "pick", "close", "reload",
    "stop", "seed", "npcs", "movement", "language", "slot",
];
/// What a recording, and the window that makes it, say of a live reload.
pub(crate) const RELOADED: &str = "the game was reloaded while it was recorded; if that changed its files, a replay may end differently";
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
    /// Waits for the hero's walk to end.
    Walk,
    /// Lets go of every key, and waits for the hero to come to rest.
    Settle,
    Reload,
    Stop,
}

/// A replay file, and how far it has been played.
pub(crate) struct Replay {
    steps: VecDeque<(Instruction, SourceLocation)>,
    /// The milliseconds that the waits so far add up to, and the ticks spent on them.
    millis: f64,
    ticks: u64,
    /// The ticks spent on the step in hand.
    spent: u32,
}

impl Replay {
    /// Reads a replay. Its `seed` and like lines go into `setup`.
    pub(crate) fn parse(text: &Text, setup: &mut Setup) -> Result<Self> {
        let mut steps = VecDeque::new();
        let mut total = 0.0;
        for (index, line) in text.body.lines().enumerate() {
            let location = text.location.at_line(index + 1);
            for step in parse_line(line, setup, &location).map_err(|why| location.problem(why))? {
                total += if let Instruction::Wait(millis) = step { millis } else { 0.0 };
                if total > MOST_MILLIS {
                    return Err(location.problem("the limit for a replay is 24 hours of game time"));
                }
                // A click waits for the hero, and the next step for the click, unless the file keeps its own time.
                match (steps.back().map(|(last, _)| *last), step) {
                    (Some(Instruction::Wait(_)), Instruction::Walk) => continue,
                    (Some(Instruction::Walk), Instruction::Wait(_) | Instruction::Stop) => {
                        drop(steps.pop_back())
                    }
                    _ => {}
                }
                steps.push_back((step, location.clone()));
            }
        }
        steps.push_back((Instruction::Settle, text.location.clone()));
        Ok(Self { steps, millis: 0.0, ticks: 0, spent: 0 })
    }

    /// Whether `text` is a replay. Notes whose every line starts with `#` are not.
    pub(crate) fn is_in(text: &Text) -> bool {
        let has_step =
            text.body.lines().any(|line| line.trim_start().starts_with(char::is_alphabetic));
        has_step && Self::parse(text, &mut Setup::default()).is_ok()
    }

    /// Gives `game` the input that is due and runs one tick, or says that the replay is over.
    pub(crate) fn tick(&mut self, game: &mut Game) -> Result<bool> {
        while let Some((step, location)) = self.steps.front() {
            let is_held = || game.keys.directions().next().is_some();
            let waits = match *step {
                Instruction::Do(input) => {
                    game.input(input);
                    false
                }
                Instruction::Room => game.keys.is_full(),
                Instruction::Wait(millis) => self.ticks < ticks_in(self.millis + millis),
                Instruction::Walk => game.is_busy(),
                Instruction::Dismiss if game.keys.has_presses() => true,
                Instruction::Dismiss if game.state() == State::Message => {
                    for input in [
                        Input::Release(Key::Confirm),
                        Input::Press(Key::Confirm),
                        Input::Release(Key::Confirm),
                    ] {
                        game.input(input);
                    }
                    true
                }
                Instruction::Dismiss => game.is_busy() && !is_held(),
                Instruction::Settle => {
                    for key in Key::ALL {
                        game.input(Input::Release(key));
                    }
                    // A script may lead the hero on for ever, so only the step in hand is waited for.
                    let hero = game.zone.crowd[HERO];
                    let is_led = hero.is_moving()
                        && hero.start + Tick(self.spent) <= game.now
                        && game.menu.is_none();
                    (game.is_busy()
                        || is_led
                        || game.screen.is_relighting(game.now) && game.menu.is_none())
                        && self.spent < TIMEOUT
                }
                Instruction::Reload => {
                    game.reload()?;
                    false
                }
                Instruction::Stop => break,
            };
            if waits {
                match step {
                    Instruction::Wait(_) => self.ticks += 1,
                    Instruction::Dismiss if self.spent == TIMEOUT => {
                        return Err(location.problem("the messages never end"));
                    }
                    _ => self.spent += 1,
                }
                game.tick();
                return Ok(true);
            }
            self.millis += if let Instruction::Wait(millis) = step { *millis } else { 0.0 };
            self.spent = 0;
            self.steps.pop_front();
        }
        Ok(false)
    }
}

fn ticks_in(millis: f64) -> u64 {
    (millis * f64::from(TICKS_PER_SECOND) / 1000.0).round() as u64
}

fn parse_line(
    line: &str,
    setup: &mut Setup,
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
                Instruction::Do(Input::Click(Cell::new(number(x)?, number(y)?))),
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
        ["close"] => return Ok(vec![Instruction::Do(Input::Close)]),
        ["reload"] => return Ok(vec![Instruction::Reload]),
        ["stop"] => return Ok(vec![Instruction::Stop]),
        ["seed", seed] => setup.seed = number(seed)?,
        ["npcs", count] => {
            setup.npcs = number(count)?;
            limits::NPCS.check(setup.npcs, location).map_err(|problem| problem.message)?;
        }
        ["movement", kind] => setup.movement = Some(keyword(kind)?),
        ["language", code] => setup.preferences.language = Some(code.to_owned()),
        ["slot", slot, ..] => {
            let slot = number::<usize>(slot)?.checked_sub(1).filter(|&slot| slot < SLOTS);
            let slot = slot.ok_or_else(|| format!("the slots are 1 to {SLOTS}"))?;
            if let Slots::Memory(slots) = &mut setup.slots {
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

/// Turns the input of a game in play into the lines of a replay.
pub(crate) struct Recorder {
    /// The lines that have not yet been taken.
    pub text: String,
    ticks: u64,
    /// The time that the lines so far add up to.
    millis: u64,
}

impl Recorder {
    /// Starts with all that `game`, which has just begun, was set up with.
    pub(crate) fn new(game: &Game) -> Self {
        let movement = if game.movement == Movement::Free { "free" } else { "grid" };
        let mut text = format!(
            "seed {}\nnpcs {}\nmovement {movement}\nlanguage {}\n",
            game.seed,
            game.wanderers,
            game.language()
        );
        for slot in 0..SLOTS {
            if let Some(saved) = game.slots.text(slot) {
                let line = saved.ok().filter(|saved| saved.body.trim_end().lines().count() == 1);
                let _ = writeln!(
                    text,
                    "slot {} {}",
                    slot + 1,
                    line.as_ref().map_or("", |saved| saved.body.trim_end())
                );
            }
        }
        Self { text, ticks: 0, millis: 0 }
    }

    pub(crate) fn tick(&mut self) {
        self.ticks += 1;
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.catch_up();
        let _ = match input {
            Input::Press(key) => writeln!(self.text, "press {key}"),
            Input::Release(key) => writeln!(self.text, "release {key}"),
            Input::Close => writeln!(self.text, "close"),
            Input::Pick(row) => {
                writeln!(self.text, "wait 0\npick {}\nwait 0", row.map_or(0, |row| row + 1))
            }
            Input::Click(cell) => {
                writeln!(self.text, "wait 0\nclick {} {}\nwait 0", cell.x, cell.y)
            }
        };
    }

    /// Takes note that the game's files have been read again.
    pub(crate) fn reload(&mut self) {
        self.catch_up();
        let _ = writeln!(self.text, "reload # {RELOADED}");
    }

    /// Ends the replay on the very tick that play ended on.
    pub(crate) fn stop(&mut self, game: &Game) {
        self.catch_up();
        let _ = writeln!(self.text, "stop # with the hash {}", game.snapshot().hash());
    }

    fn catch_up(&mut self) {
        let now =
            (self.ticks * 1000 + u64::from(TICKS_PER_SECOND / 2)) / u64::from(TICKS_PER_SECOND);
        if now > self.millis {
            let _ = writeln!(self.text, "wait {}", now - std::mem::replace(&mut self.millis, now));
        }
    }
}
