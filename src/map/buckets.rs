//! Finds things by place.

use super::{blocks, points};
use euclid::{Box2D, default::Point2D};
use rustc_hash::FxHashMap;

/// A thing that touches more buckets than this is tested on every search instead.
const MOST_BUCKETS: i64 = 256;

/// Boxes, numbered in the order given.
#[derive(Clone)]
pub(crate) struct Buckets<U> {
    side: i32,
    boxes: Vec<Box2D<i32, U>>,
    buckets: FxHashMap<Point2D<i32>, Vec<u32>>,
    sprawling: Vec<u32>,
}

impl<U> Buckets<U> {
    /// Sorts `boxes` into square buckets of `side` units.
    pub(crate) fn new(side: i32, boxes: Vec<Box2D<i32, U>>) -> Self {
        let mut buckets = FxHashMap::<_, Vec<u32>>::default();
        let mut sprawling = Vec::new();
        for (number, &area) in (0..).zip(&boxes) {
            let span = blocks(area, side, side);
            if span.to_i64().area() > MOST_BUCKETS {
                sprawling.push(number);
            } else {
                for at in points(span) {
                    buckets.entry(at).or_default().push(number);
                }
            }
        }
        Self { side, boxes, buckets, sprawling }
    }

    pub(crate) fn bounds(&self, number: usize) -> Box2D<i32, U> {
        self.boxes[number]
    }

    /// Fills `found` with the numbers of the boxes that touch `area`, in rising order.
    pub(crate) fn find(&self, area: Box2D<i32, U>, found: &mut Vec<u32>) {
        found.clear();
        let span = blocks(area, self.side, self.side);
        if span.to_i64().area() > self.boxes.len() as i64 {
            found.extend(0..self.boxes.len() as u32);
        } else {
            found.extend(&self.sprawling);
            found.extend(points(span).filter_map(|at| self.buckets.get(&at)).flatten());
            found.sort_unstable();
            found.dedup();
        }
        found.retain(|&number| self.boxes[number as usize].intersects(&area));
    }
}
