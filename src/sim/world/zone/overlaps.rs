//! Lays the rules of shapes on the ground, and writes each cell once however many lie on it.

use crate::map::{CellBox, Footprint, GroundGrid, Rules};
use std::collections::BTreeSet;
use std::ops::Range;

/// Lays `shapes`, which are listed from the bottom up, on the cells of `area`.
pub(super) fn lay(shapes: &[(Footprint, Rules)], area: CellBox, ground: &mut GroundGrid) {
    let mut waiting: Vec<usize> = (0..shapes.len()).collect();
    waiting.sort_by_key(|&number| std::cmp::Reverse(shapes[number].0.bounds.min.y));
    // The shapes that reach the row, and the runs of cells that they have in it and in the last.
    let mut active = BTreeSet::new();
    let mut spans = Vec::new();
    let mut last_spans = Vec::new();
    let mut combined = Vec::new();
    for y in area.y_range() {
        while let Some(number) = waiting.pop_if(|&mut number| shapes[number].0.bounds.min.y <= y) {
            active.insert(number);
        }
        active.retain(|&number| y < shapes[number].0.bounds.max.y);
        spans.clear();
        for (footprint, rules) in active.iter().map(|&number| &shapes[number]) {
            footprint.each_span(y, area.x_range(), |span| spans.push((span, *rules)));
        }
        if spans != last_spans {
            combined = combine(&spans);
            std::mem::swap(&mut spans, &mut last_spans);
        }
        for (span, rules) in &combined {
            ground.lay_row(y, span.clone(), *rules);
        }
    }
}

/// Runs of cells that may overlap, from the bottom up, as runs that do not.
fn combine(spans: &[(Range<i32>, Rules)]) -> Vec<(Range<i32>, Rules)> {
    // Going along the row, each run's rules are switched on where it starts and off where it ends.
    let mut switches = Vec::with_capacity(2 * spans.len());
    for (number, (span, rules)) in spans.iter().enumerate() {
        switches.extend([(span.start, number, *rules), (span.end, number, Rules::default())]);
    }
    switches.sort_unstable_by_key(|&(x, ..)| x);

    // A binary tree with a leaf for each run. Node `n` is node `2n` with node `2n + 1` laid over it.
    let leaves = spans.len().next_power_of_two();
    let mut tree = vec![Rules::default(); 2 * leaves];
    let mut combined = Vec::new();
    let mut start = i32::MIN;
    for (x, number, rules) in switches {
        if start < x && tree[1] != Rules::default() {
            combined.push((start..x, tree[1]));
        }
        start = x;
        let mut node = leaves + number;
        tree[node] = rules;
        while node > 1 {
            node /= 2;
            tree[node] = tree[2 * node].then(tree[2 * node + 1]);
        }
    }
    combined
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::GroundFlags;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::fixtures::seeded(200))]

        #[test]
        fn combined_runs_give_what_laying_each_in_turn_does(runs in prop::collection::vec((0..20, 1..9, 0..3_usize, any::<bool>()), 0..12)) {
            let fields = [GroundFlags::SOLID, GroundFlags::PIT, GroundFlags::EVENT];
            let spans: Vec<_> = runs.into_iter().map(|(x, length, field, on)| (x..x + length, Rules::default().with(fields[field], on))).collect();
            let at = |spans: &[(Range<i32>, Rules)], x: i32| {
                spans.iter().filter(|(span, _)| span.contains(&x)).fold(Rules::default(), |all, (_, rules)| all.then(*rules))
            };
            let combined = combine(&spans);
            prop_assert!(combined.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start));
            prop_assert!((0..30).all(|x| at(&combined, x) == at(&spans, x)));
        }
    }
}
