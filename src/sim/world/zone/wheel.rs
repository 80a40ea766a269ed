//! Who is to be woken at which tick.

use super::ActorId;
use crate::sim::Tick;

const SLOTS: usize = 512;
/// Calls are kept in blocks of this many, which all slots draw from one pool.
const BLOCK: usize = 63;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Block {
    calls: [ActorId; BLOCK],
    next: u32,
}

#[derive(Clone, Copy)]
struct Slot {
    /// The newest block, and how full it is. The older ones are full.
    block: u32,
    used: u32,
}

const EMPTY: Slot = Slot { block: NONE, used: BLOCK as u32 };

/// A timing wheel. A call for a tick more than a turn away comes up early, to be put back.
pub(crate) struct Wheel {
    slots: [Slot; SLOTS],
    blocks: Vec<Block>,
    spare: u32,
}

impl Wheel {
    pub(crate) fn new() -> Self {
        Self { slots: [EMPTY; SLOTS], blocks: Vec::new(), spare: NONE }
    }

    /// Makes room for one call each to `actors`, so that none of them allocates.
    pub(crate) fn reserve(&mut self, actors: usize) {
        self.blocks.reserve((SLOTS + actors / BLOCK + 1).saturating_sub(self.blocks.len()));
    }

    pub(crate) fn shares_slot(a: Tick, b: Tick) -> bool {
        slot(a) == slot(b)
    }

    #[inline]
    pub(crate) fn call(&mut self, id: ActorId, at: Tick) {
        let slot = &mut self.slots[slot(at)];
        if slot.used as usize == BLOCK {
            if self.spare == NONE {
                self.spare = self.blocks.len() as u32;
                self.blocks.push(Block { calls: [id; BLOCK], next: NONE });
            }
            let block = self.spare;
            self.spare = std::mem::replace(&mut self.blocks[block as usize].next, slot.block);
            *slot = Slot { block, used: 0 };
        }
        self.blocks[slot.block as usize].calls[slot.used as usize] = id;
        slot.used += 1;
    }

    /// Moves the calls in the slot of `now` to `due`, in an order that does not depend on history.
    pub(crate) fn take(&mut self, now: Tick, due: &mut Vec<ActorId>) {
        due.clear();
        let Slot { mut block, mut used } = std::mem::replace(&mut self.slots[slot(now)], EMPTY);
        while block != NONE {
            let Block { calls, next } = &mut self.blocks[block as usize];
            due.extend_from_slice(&calls[..used as usize]);
            let older = std::mem::replace(next, self.spare);
            self.spare = block;
            block = older;
            used = BLOCK as u32;
        }
        due.sort_unstable();
        due.dedup();
    }
}

fn slot(tick: Tick) -> usize {
    tick.0 as usize % SLOTS
}
