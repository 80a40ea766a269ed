//! The eight ways that a character can face or step.

use super::Direction;
use euclid::default::Vector2D;
use euclid::vec2;
use serde::{Deserialize, Serialize};

/// A way to face or step, as it looks on the screen, and also the side or corner of a cell that
/// lies that way. A map's [`Topology`](super::Topology) says which of them are sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Heading {
    #[default]
    Down,
    Left,
    Right,
    Up,
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

use Heading::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

// These are tables, since a crowd's headings are random and a branch on them is mispredicted.
const VECTORS: [Vector2D<i32>; 8] = [
    vec2(0, 1),
    vec2(-1, 0),
    vec2(1, 0),
    vec2(0, -1),
    vec2(-1, 1),
    vec2(1, 1),
    vec2(-1, -1),
    vec2(1, -1),
];

impl std::fmt::Display for Heading {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.serialize(out)
    }
}

impl Heading {
    pub(crate) const ALL: [Self; 8] = [Down, Left, Right, Up, DownLeft, DownRight, UpLeft, UpRight];
    pub(crate) const STRAIGHT: [Self; 4] = [Down, Left, Right, Up];

    /// The straight heading that `vector` mostly points along.
    pub(crate) fn straight_along(vector: Vector2D<i32>) -> Self {
        if vector.x.abs() > vector.y.abs() {
            if vector.x < 0 { Left } else { Right }
        } else if vector.y < 0 {
            Up
        } else {
            Down
        }
    }

    /// Its parts to the right and down, each of which is -1, 0 or 1.
    #[inline]
    pub(crate) fn vector(self) -> Vector2D<i32> {
        VECTORS[self as usize]
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        // Each half of `ALL` reads backward as its own opposites.
        Self::ALL[self as usize ^ 3]
    }

    #[inline]
    pub(crate) fn is_diagonal(self) -> bool {
        self >= DownLeft
    }

    /// The headings an eighth of a turn to each side of it.
    pub(crate) fn beside(self) -> [Self; 2] {
        match self {
            Down => [DownLeft, DownRight],
            Left => [UpLeft, DownLeft],
            Right => [DownRight, UpRight],
            Up => [UpRight, UpLeft],
            DownLeft => [Left, Down],
            DownRight => [Down, Right],
            UpLeft => [Up, Left],
            UpRight => [Right, Up],
        }
    }

    /// The diagonal between two straight headings that are at a right angle.
    pub(crate) fn and(self, other: Self) -> Self {
        let sum = self.vector() + other.vector();
        self.beside().into_iter().find(|diagonal| diagonal.vector() == sum).unwrap_or(self)
    }

    /// Whether a property that names this heading covers `other`: `up` covers `up-left` too.
    pub(crate) fn covers(self, other: Self) -> bool {
        self == other || !self.is_diagonal() && self.beside().contains(&other)
    }

    /// The direction of the art that shows it. A diagonal is shown from the side.
    pub(crate) fn direction(self) -> Direction {
        match self {
            Down => Direction::Down,
            Up => Direction::Up,
            Left | DownLeft | UpLeft => Direction::Left,
            Right | DownRight | UpRight => Direction::Right,
        }
    }
}
