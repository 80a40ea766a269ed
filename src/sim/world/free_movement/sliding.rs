//! Free movement on an orthogonal map: the hero is a cell-sized box that slides along the axes.

use super::mover::Mover;
use super::{CELL, Fine, overlapped};
use crate::map::{GroundFlags, Heading, first_not};

/// The share of its speed that the hero has along each axis on a diagonal: one over root two.
const DIAGONAL_256THS: i32 = 181;
/// The hero slips past a shape if a move this far aside would let it go this far ahead.
const SLIP_ASIDE: i32 = CELL / 4;
const SLIP_AHEAD: i32 = CELL / 8;

/// Moves the hero `distance` along `heading`, and along the `other` at a right angle to it.
pub(super) fn tick(mover: &mut Mover, heading: Heading, other: Option<Heading>, distance: i32) {
    mover.face(heading);
    // Against a wall, all the speed goes along it.
    match other.filter(|&other| can_move(mover, other)) {
        Some(other) if can_move(mover, heading) => {
            let diagonal = (distance * DIAGONAL_256THS / 256).max(1);
            slide(mover, heading, diagonal);
            slide(mover, other, diagonal);
        }
        Some(other) => slide(mover, other, distance),
        None => slide(mover, heading, distance),
    }
    let blocked =
        [Some(heading), other].into_iter().flatten().find(|&heading| !can_move(mover, heading));
    let Some(blocked) = blocked.filter(|_| mover.hero.events.is_empty()) else {
        return mover.hero.stop_pushing();
    };
    let is_stuck = other.is_none() && mover.moved == Fine::zero();
    if !mover.hero.can_step(mover.position(), blocked) {
        mover.hero.bump(blocked);
    }
    if is_stuck && cells_allow(mover, blocked) {
        slip_past_shape(mover, blocked, distance);
    } else if is_stuck && mover.cells_allow(mover.position(), blocked) {
        // Only a corner is in the way, so the hero rounds it.
        let aside = aside(mover, blocked);
        slide(mover, Heading::straight_along(-aside), distance.min(aside.x.abs() + aside.y.abs()));
    }
}

/// Moves the hero along a slanted wall, or round the very edge of a shape.
fn slip_past_shape(mover: &mut Mover, heading: Heading, distance: i32) {
    let leads_on = |side: &Heading| {
        let aside = side.vector() * SLIP_ASIDE;
        side.vector().dot(heading.vector()) == 0
            && mover.shapes_allow(Fine::zero(), aside)
            && mover.shapes_allow(aside, heading.vector() * SLIP_AHEAD)
    };
    if let Some(side) = Heading::STRAIGHT.into_iter().find(leads_on) {
        slide(mover, side, distance);
        slide(mover, heading, distance);
    }
}

/// How far the hero is past the middle of its cell, going `heading`.
fn along(mover: &Mover, heading: Heading) -> i32 {
    mover.offset().dot(heading.vector())
}

/// The part of the hero's offset that is across `heading`.
fn aside(mover: &Mover, heading: Heading) -> Fine<i32> {
    mover.offset() - heading.vector() * along(mover, heading)
}

fn can_move(mover: &Mover, heading: Heading) -> bool {
    cells_allow(mover, heading) && mover.shapes_allow(Fine::zero(), heading.vector())
}

/// Whether the cells let the hero move that way at all. Only at a cell's border is there any to meet.
fn cells_allow(mover: &Mover, heading: Heading) -> bool {
    let position = mover.position();
    if along(mover, heading) != 0 {
        return true;
    }
    if !mover.cells_allow(position, heading) {
        return false;
    }
    let aside = aside(mover, heading);
    if aside == Fine::zero() {
        return true;
    }
    let zone = mover.zone();
    let side = Heading::straight_along(aside);
    let next = zone.topology.neighbour(position, heading);
    // Straddling two cells is half of a step from one to the other.
    let leads = |from, side| zone.terrain.leads_ignoring(GroundFlags::SHAPES, from, side);
    let can_straddle =
        leads(next, side) && leads(zone.topology.neighbour(next, side), side.opposite());
    can_straddle && mover.cells_allow(zone.topology.neighbour(position, side), heading)
}

/// Moves up to `distance`, stopping at what is in the way and at any event.
fn slide(mover: &mut Mover, heading: Heading, mut distance: i32) {
    while distance > 0 && can_move(mover, heading) && mover.hero.events.is_empty() {
        // Each part ends where the hero may meet other cells, or be nearer to another.
        let along = along(mover, heading);
        let next_stop =
            [0, CELL / 2 + 1, CELL].into_iter().find(|&stop| stop > along).unwrap_or(CELL);
        let wanted = distance.min(next_stop - along);
        let is_clear = |part: i32| mover.shapes_allow(Fine::zero(), heading.vector() * part);
        let part = if is_clear(wanted) { wanted } else { first_not(2..wanted, is_clear) - 1 };
        distance -= part;
        let by = heading.vector() * part;
        let offset = mover.offset() + by;
        let mut cells = [mover.position(); 4];
        for (cell, under) in
            cells.iter_mut().zip(overlapped(&mover.zone().topology, mover.position(), offset))
        {
            *cell = under;
        }
        cells.sort_by_key(|&cell| (offset - mover.way_to(cell)).to_i64().square_length());
        mover.move_by(by, &cells);
    }
}
