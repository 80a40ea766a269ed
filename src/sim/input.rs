//! What the player does, as data.

use crate::load::{Extra, Word};
use crate::map::Heading;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A key of the game, whatever key or button of the machine is bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    /// Walks up, or moves up in a menu.
    Up,
    /// Walks down, or moves down in a menu.
    Down,
    /// Walks left.
    Left,
    /// Walks right.
    Right,
    /// Talks, opens, chooses and turns the page.
    Confirm,
    /// Opens the menu, and goes back.
    Cancel,
    /// Jumps the way the hero faces.
    Jump,
    /// Runs while held.
    Run,
    /// Runs the script that the game binds to `extra1`.
    Extra1,
    /// Runs the script that the game binds to `extra2`.
    Extra2,
    /// Runs the script that the game binds to `extra3`.
    Extra3,
    /// Runs the script that the game binds to `extra4`.
    Extra4,
}

impl Key {
    /// Every key, in the order of the menu.
    pub const ALL: [Self; 12] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Confirm,
        Self::Cancel,
        Self::Jump,
        Self::Run,
        Self::Extra1,
        Self::Extra2,
        Self::Extra3,
        Self::Extra4,
    ];

    pub(crate) fn heading(self) -> Option<Heading> {
        [Heading::Up, Heading::Down, Heading::Left, Heading::Right].get(self as usize).copied()
    }

    /// What the menu calls it.
    pub(crate) fn word(self) -> Word {
        use Word::{
            Cancel, Confirm, Down, Extra1, Extra2, Extra3, Extra4, Jump, Left, Right, Run, Up,
        };
        [Up, Down, Left, Right, Confirm, Cancel, Jump, Run, Extra1, Extra2, Extra3, Extra4]
            [self as usize]
    }

    pub(crate) fn extra(self) -> Option<Extra> {
        let index = (self as usize).checked_sub(Self::Extra1 as usize)?;
        Some([Extra::Extra1, Extra::Extra2, Extra::Extra3, Extra::Extra4][index])
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A key goes down. The press counts once, however soon it is released.
    Press(Key),
    /// A key comes up.
    Release(Key),
    /// A click on the cell at this column and row.
    Click([i32; 2]),
    /// A click while a message or the menu is open, with the row of its list that it is on, from 0.
    Pick(Option<usize>),
    /// The pointer has come onto this row of a list, which moves the cursor there.
    Point(usize),
    /// A letter of the answer to `ask`. The confirm key ends the answer.
    Type(char),
    /// The backspace key, while there is such an answer.
    Erase,
    /// A request to close the window, which the game answers with a question. Without the built-in
    /// windows, it answers with [`Effect::Quit`](crate::Effect::Quit) at once.
    Close,
}

/// Input that waits its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Press {
    Key(Key),
    Pick(Option<usize>),
}

/// How many presses can wait for the hero to finish a step.
const MOST_WAITING: usize = 8;

/// Two keys that go down within so many ticks of each other count as one press of a diagonal.
const CHORD_TICKS: u8 = 6;

/// The keys that are down, and the presses that nothing has yet used.
#[derive(Default)]
pub(crate) struct Keys {
    /// The oldest first.
    held: Vec<Key>,
    presses: VecDeque<Press>,
    ticks_since_press: u8,
    /// The key that has gone down for this tick, unless a window has had it, and how many ever have.
    newest: Option<Key>,
    press_count: u64,
}

impl Keys {
    /// A key that is already down cannot be pressed, so repeats count for nothing.
    pub(crate) fn press(&mut self, key: Key) {
        if !self.is_held(key) {
            self.held.push(key);
            self.ticks_since_press = 0;
            self.newest = Some(key);
            self.press_count += 1;
            if key != Key::Run {
                self.tap(Press::Key(key));
            }
        }
    }

    /// A press with no key held down for it.
    pub(crate) fn tap(&mut self, press: Press) {
        if !self.is_full() {
            self.presses.push_back(press);
        }
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
    }

    pub(crate) fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub(crate) fn held(&self) -> &[Key] {
        &self.held
    }

    /// The headings that are held, the newest first.
    pub(crate) fn headings(&self) -> impl Iterator<Item = Heading> {
        self.held.iter().rev().filter_map(|key| key.heading())
    }

    /// The newest heading that is held at a right angle to `heading`.
    pub(crate) fn heading_across(&self, heading: Heading) -> Option<Heading> {
        self.headings().find(|other| other.vector().dot(heading.vector()) == 0)
    }

    pub(crate) fn tick(&mut self) {
        self.ticks_since_press = self.ticks_since_press.saturating_add(1);
        self.newest.take_if(|_| self.ticks_since_press > 1);
    }

    /// Makes one press of two that are a diagonal, and says whether the second may yet come.
    pub(crate) fn gather_chord(&mut self) -> bool {
        let heading_of = |index: usize| match self.presses.get(index) {
            Some(&Press::Key(key)) if self.is_held(key) => key.heading(),
            _ => None,
        };
        let Some(first) = heading_of(0) else { return false };
        let across = self.heading_across(first);
        if across.is_some() && heading_of(1) == across {
            self.presses.pop_front();
        }
        across.is_none() && self.ticks_since_press < CHORD_TICKS
    }

    /// Uses up the oldest press.
    pub(crate) fn take(&mut self) -> Option<Press> {
        self.newest = None;
        self.presses.pop_front()
    }

    /// Uses up the oldest press. A click counts as the confirm key.
    pub(crate) fn take_key(&mut self) -> Option<Key> {
        self.take().map(|press| match press {
            Press::Key(key) => key,
            Press::Pick(_) => Key::Confirm,
        })
    }

    /// The key that has gone down for this tick, with a number that no other press has.
    pub(crate) fn newest_press(&self) -> Option<(Key, u64)> {
        self.newest.map(|key| (key, self.press_count))
    }

    pub(crate) fn forget_presses(&mut self) {
        self.presses.clear();
    }

    pub(crate) fn has_presses(&self) -> bool {
        !self.presses.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.presses.len() == MOST_WAITING
    }
}
