//! What a cell is like to walk on, and how stacked things add up to it.

use super::{Cell, CellBox, Heading, IndexedGrid};
use std::ops::Range;

bitflags::bitflags! {
    /// The parts of the ground that properties set.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct GroundFlags: u64 {
        const SOLID = 1;
        const JUMP_OVER = 1 << 1;
        const RAISED = 1 << 2;
        const COUNTER = 1 << 3;
        const PIT = 1 << 4;
        /// Something here can happen to the hero.
        const EVENT = 1 << 5;
        const WARP = 1 << 6;
        /// An item may be needed to enter.
        const LOCK = 1 << 7;
        /// Something is drawn over whoever stands here.
        const COVERED = 1 << 8;
        /// There is a floor here. It is marked on an infinite map, and on the levels above the ground.
        const PAINTED = 1 << 9;
        /// A wall that does not follow the grid fills it. Free movement goes by that wall's own shape.
        const IN_SHAPE = 1 << 10;
        /// Something with `solid=false` lies over any such wall.
        const OPENED = 1 << 11;
/// Light passes over it, even if it is a wall.
const NO_SHADOW = 1 << 12;

        // These hold a bit for each heading.
        /// Sides that a line runs along.
        const LINES = 0xff << 16;
        /// Sides that a wall closes without following the grid.
        const SHAPE_SIDES = 0xff << 24;
        /// Sides that cannot be crossed either way.
        const BLOCKS = 0xff << 32;
        const NO_ENTRY = 0xff << 40;
        const NO_EXIT = 0xff << 48;
        /// The headings that a ledge forbids.
        const WRONG_WAYS = 0xff << 56;

        /// Whatever cannot be walked on from any side.
        const WALL = Self::SOLID.bits() | Self::IN_SHAPE.bits() | Self::COUNTER.bits() | Self::JUMP_OVER.bits();
        /// What only stands in for shapes, for those who walk from cell to cell.
        const SHAPES = Self::IN_SHAPE.bits() | Self::SHAPE_SIDES.bits();
        /// Where NPCs do not go of their own accord.
        const HAZARD = Self::PIT.bits() | Self::WARP.bits() | Self::LOCK.bits();
    }
}

impl GroundFlags {
    /// The lowest bit of each of the flags that have sides.
    const FIRST_SIDES: u64 = 0x0101_0101_0101_0000;

    /// Only the bit for one side, of flags that have sides.
    pub(crate) fn side(self, side: Heading) -> Self {
        self & Self::from_bits_retain(Self::FIRST_SIDES << side as u32)
    }
}

/// The ground of one cell. The default is plain floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ground(GroundFlags);

impl Ground {
    /// Whether any part of `flags` is set.
    pub(crate) fn has(self, flags: GroundFlags) -> bool {
        self.0.intersects(flags)
    }

    pub(crate) fn without(self, flags: GroundFlags) -> Self {
        Self(self.0 - flags)
    }

    /// The ground once something with `rules` is laid on top.
    pub(crate) fn under(self, rules: Rules) -> Self {
        Self((self.0 - rules.decided) | rules.set)
    }

    pub(crate) fn casts_shadow(self) -> bool {
        self.has(GroundFlags::SOLID | GroundFlags::IN_SHAPE) && !self.has(GroundFlags::NO_SHADOW)
    }

    /// Whether the sides of this cell and the `next` let one pass between them, going `heading`.
    pub(crate) fn opens_to(self, next: Self, heading: Heading) -> bool {
        let closed = GroundFlags::BLOCKS | GroundFlags::LINES | GroundFlags::SHAPE_SIDES;
        let leaving = (closed | GroundFlags::NO_EXIT | GroundFlags::WRONG_WAYS).side(heading);
        let entering = (closed | GroundFlags::NO_ENTRY).side(heading.opposite());
        !self.has(leaving) && !next.has(entering | GroundFlags::WRONG_WAYS.side(heading))
    }

    /// Whether a step going `heading` can be walked from this cell onto the `next`.
    pub(crate) fn leads_to(self, next: Self, heading: Heading) -> bool {
        let climbs = next.has(GroundFlags::RAISED) && !self.has(GroundFlags::RAISED);
        !next.has(GroundFlags::WALL) && !climbs && self.opens_to(next, heading)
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

    /// Makes it a wall, or else opens whatever wall lies under it.
    pub(crate) fn with_solid(self, is_solid: bool) -> Self {
        let rules = self.with(GroundFlags::SOLID, is_solid).with(GroundFlags::OPENED, !is_solid);
        if is_solid {
            rules.with(GroundFlags::NO_SHADOW, false)
        } else {
            rules.with(GroundFlags::SHAPES, false)
        }
    }

    /// The same with nothing said of `flags`.
    pub(crate) fn without(self, flags: GroundFlags) -> Self {
        Self { decided: self.decided - flags, set: self.set - flags }
    }

    pub(crate) fn sets(self, flags: GroundFlags) -> bool {
        self.set.intersects(flags)
    }

    /// Decides all the sides of `flags`.
    pub(crate) fn with_sides(self, flags: GroundFlags, on: impl Fn(Heading) -> bool) -> Self {
        Heading::ALL.into_iter().fold(self, |rules, side| rules.with(flags.side(side), on(side)))
    }

    /// These rules with `later` laid over them.
    pub(crate) fn then(self, later: Self) -> Self {
        Self { decided: self.decided | later.decided, set: (self.set - later.decided) | later.set }
    }

    pub(crate) fn decides(self, flags: GroundFlags) -> bool {
        self.decided.intersects(flags)
    }
}

/// The ground of every cell.
pub(crate) type GroundGrid = IndexedGrid<Ground>;

impl GroundGrid {
    /// Lays something with `rules` on `cell`.
    #[inline]
    pub(crate) fn lay(&mut self, cell: Cell, rules: Rules) {
        self.set(cell, self.get(cell).under(rules));
    }

    /// Lays it on the `columns` of row `y`.
    pub(crate) fn lay_row(&mut self, y: i32, columns: Range<i32>, rules: Rules) {
        self.update_row(y, columns, |ground| ground.under(rules));
    }

    /// Makes `area` plain floor.
    pub(crate) fn clear(&mut self, area: CellBox) {
        for y in area.y_range() {
            self.update_row(y, area.x_range(), |_| Ground::default());
        }
    }
}
