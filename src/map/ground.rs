//! What a cell is like to walk on, and how stacked things add up to it.

use super::Direction;

bitflags::bitflags! {
    /// The parts of the ground that properties set.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(crate) struct GroundFlags: u32 {
        // These hold a bit for each side of the cell.
        /// Sides that cannot be crossed either way.
        const BLOCKS = 0xf;
        /// Sides that a `collision-line` runs along.
        const LINES = 0xf << 4;
        const NO_ENTRY = 0xf << 8;
        const NO_EXIT = 0xf << 12;
        /// The directions of travel that a ledge forbids.
        const WRONG_WAYS = 0xf << 16;

        const SOLID = 1 << 20;
        const JUMP_OVER = 1 << 21;
        const RAISED = 1 << 22;
        const COUNTER = 1 << 23;
        const PIT = 1 << 24;
        /// Something here can happen to the hero.
        const EVENT = 1 << 25;
        const WARP = 1 << 26;
        /// An item may be needed to enter.
        const LOCK = 1 << 29;
        /// Something is drawn over whoever stands here.
        const COVERED = 1 << 27;
        /// Some layer of an infinite map has a tile here.
        const PAINTED = 1 << 28;

        /// Whatever cannot be walked on from any side.
        const WALL = Self::SOLID.bits() | Self::COUNTER.bits() | Self::JUMP_OVER.bits();
        /// Where NPCs do not go of their own accord.
        const HAZARD = Self::PIT.bits() | Self::WARP.bits() | Self::LOCK.bits();
    }
}

impl GroundFlags {
    /// The lowest bit of each of the flags that have sides.
    const FIRST_SIDES: u32 = 0x1_1111;

    /// Only the bit for one side, of flags that have sides.
    pub(crate) fn side(self, side: Direction) -> Self {
        self & Self::from_bits_retain(Self::FIRST_SIDES << side as u32)
    }
}

/// The ground of one cell. The default is plain floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ground(GroundFlags);

impl Ground {
    /// Whether any part of `flags` is set.
    pub(crate) fn has(self, flags: GroundFlags) -> bool {
        self.0.intersects(flags)
    }

    /// The ground once something with `rules` is laid on top.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self((self.0 - rules.decided) | rules.set)
    }

    /// Whether the sides of this cell and the `next` let one pass between them, going `direction`.
    pub(crate) fn opens_to(self, next: Self, direction: Direction) -> bool {
        let closed = GroundFlags::BLOCKS | GroundFlags::LINES;
        let leaving = (closed | GroundFlags::NO_EXIT | GroundFlags::WRONG_WAYS).side(direction);
        let entering = (closed | GroundFlags::NO_ENTRY).side(direction.opposite());
        !self.has(leaving) && !next.has(entering | GroundFlags::WRONG_WAYS.side(direction))
    }

    /// Whether a step going `direction` can be walked from this cell onto the `next`.
    pub(crate) fn leads_to(self, next: Self, direction: Direction) -> bool {
        let climbs = next.has(GroundFlags::RAISED) && !self.has(GroundFlags::RAISED);
        !next.has(GroundFlags::WALL) && !climbs && self.opens_to(next, direction)
    }
}

/// The flags that one tile or object decides. The rest show through from below.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    decided: GroundFlags,
    set: GroundFlags,
}

impl Rules {
    /// Rules that set `flags` and nothing else.
    pub(crate) fn only(flags: GroundFlags) -> Self {
        Self::default().with(flags, true)
    }

    pub(crate) fn with(self, flags: GroundFlags, on: bool) -> Self {
        let set = if on { self.set | flags } else { self.set - flags };
        Self { decided: self.decided | flags, set }
    }

    /// Decides all four sides of `flags`.
    pub(crate) fn with_sides(self, flags: GroundFlags, on: impl Fn(Direction) -> bool) -> Self {
        Direction::ALL.into_iter().fold(self, |rules, side| rules.with(flags.side(side), on(side)))
    }

    /// These rules with `later` laid over them.
    pub(crate) fn then(self, later: Self) -> Self {
        Self { decided: self.decided | later.decided, set: (self.set - later.decided) | later.set }
    }

    pub(crate) fn decides(self, flags: GroundFlags) -> bool {
        self.decided.intersects(flags)
    }
}
