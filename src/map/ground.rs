//! What a cell is like to walk on, and how stacked things add up to it.

use super::Direction;

/// A part of the ground that one property sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct GroundFlags(u32);

impl GroundFlags {
    // These hold a bit for each side of the cell.
    /// Sides that cannot be crossed either way.
    pub(crate) const BLOCKS: Self = Self(0xf);
    /// Sides that a `collision-line` runs along.
    pub(crate) const LINES: Self = Self(0xf << 4);
    pub(crate) const NO_ENTRY: Self = Self(0xf << 8);
    pub(crate) const NO_EXIT: Self = Self(0xf << 12);
    /// The directions of travel that a ledge forbids.
    pub(crate) const WRONG_WAYS: Self = Self(0xf << 16);

    pub(crate) const SOLID: Self = Self(1 << 20);
    pub(crate) const JUMP_OVER: Self = Self(1 << 21);
    pub(crate) const RAISED: Self = Self(1 << 22);
    pub(crate) const COUNTER: Self = Self(1 << 23);
    pub(crate) const PIT: Self = Self(1 << 24);
    /// Something here can happen to the hero.
    pub(crate) const EVENT: Self = Self(1 << 25);
    pub(crate) const WARP: Self = Self(1 << 26);
    /// An item may be needed to enter.
    pub(crate) const LOCK: Self = Self(1 << 29);
    /// Something is drawn over whoever stands here.
    pub(crate) const COVERED: Self = Self(1 << 27);
    /// Some layer of an infinite map has a tile here.
    pub(crate) const PAINTED: Self = Self(1 << 28);

    /// Whatever cannot be walked on from any side.
    pub(crate) const WALL: Self = Self::SOLID.or(Self::COUNTER).or(Self::JUMP_OVER);
    /// Where NPCs do not go of their own accord.
    pub(crate) const HAZARD: Self = Self::PIT.or(Self::WARP).or(Self::LOCK);

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The bit for one side, of a field that has sides.
    pub(crate) const fn side(self, side: Direction) -> Self {
        Self(self.0 & (0x1_1111 << side as u32))
    }
}

/// The ground of one cell. The default is plain floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ground(u32);

impl Ground {
    /// Whether any part of `field` is set.
    pub(crate) fn has(self, field: GroundFlags) -> bool {
        self.0 & field.0 != 0
    }

    /// The ground once something with `rules` is laid on top.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self(self.0 & !rules.decided | rules.set)
    }

    /// Whether the sides of this cell and the `next` let one pass between them, going `way`.
    pub(crate) fn opens_to(self, next: Self, way: Direction) -> bool {
        let closed = GroundFlags::BLOCKS.or(GroundFlags::LINES);
        let leaving = closed.or(GroundFlags::NO_EXIT).or(GroundFlags::WRONG_WAYS).side(way);
        let entering = closed.or(GroundFlags::NO_ENTRY).side(way.opposite());
        !self.has(leaving) && !next.has(entering.or(GroundFlags::WRONG_WAYS.side(way)))
    }

    /// Whether a step going `way` can be walked from this cell onto the `next`.
    pub(crate) fn leads_to(self, next: Self, way: Direction) -> bool {
        let climbs = next.has(GroundFlags::RAISED) && !self.has(GroundFlags::RAISED);
        !next.has(GroundFlags::WALL) && !climbs && self.opens_to(next, way)
    }
}

/// The fields that one tile or object decides. The rest show through from below.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    decided: u32,
    set: u32,
}

impl Rules {
    /// Rules that set `field` and nothing else.
    pub(crate) fn only(field: GroundFlags) -> Self {
        Self::default().with(field, true)
    }

    pub(crate) fn with(self, field: GroundFlags, on: bool) -> Self {
        let set = if on { self.set | field.0 } else { self.set & !field.0 };
        Self { decided: self.decided | field.0, set }
    }

    /// Decides all four sides of `field`.
    pub(crate) fn with_sides(self, field: GroundFlags, on: impl Fn(Direction) -> bool) -> Self {
        Direction::ALL.into_iter().fold(self, |rules, side| rules.with(field.side(side), on(side)))
    }

    /// These rules with `later` laid over them.
    pub(crate) fn then(self, later: Self) -> Self {
        Self { decided: self.decided | later.decided, set: self.set & !later.decided | later.set }
    }

    pub(crate) fn decides(self, field: GroundFlags) -> bool {
        self.decided & field.0 != 0
    }
}
