//! The parts of the simulation that need no game: speeds and path search.

use super::world::zone::{Search, SearchResult};
use super::{Random, Speed};
use crate::fixtures::seeded;

use crate::map::{CellBox, Heading, points};
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use std::collections::{HashMap, VecDeque};

proptest! {
    #![proptest_config(seeded(48))]



    #[test]
    fn a_long_walk_keeps_time_at_any_speed(hundredths in 1..=12_000_u16) {
        let mut carry = 0;
        let ticks: u32 = (0..1000).map(|_| u32::from(Speed(hundredths).step(&mut carry))).sum();
        prop_assert_eq!(ticks, 1000 * 12_000 / u32::from(hundredths));
    }

    #[test]
    fn a_search_finds_the_shortest_way_in_pieces_of_any_size(seed: u64, piece in 1..50_u32) {
    let random = &mut Random::seed_from_u64(seed);
    let bounds = CellBox::from_size((24, 17).into());
        let topology = crate::map::Map::new(crate::fixtures::projections((16, 16))[0], bounds).topology();
        let open: Vec<_> = points(bounds).map(|cell| topology.position(cell)).filter(|_| random.random_ratio(7, 10)).collect();
    let start = open[3];
    let goal = open[open.len() - 3];
    let mut steps = HashMap::from([(start, 0)]);
    let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for next in Heading::STRAIGHT.map(|heading| topology.neighbour(cell, heading)).into_iter().filter(|next| open.contains(next)) {
                let count = steps[&cell] + 1;
                steps.entry(next).or_insert_with(|| { queue.push_back(next); count });
            }
        }
        let mut search = Search::new(topology, start, goal);
        let outcome = (0..).find_map(|_| search.run(&mut { piece }, |cell, heading| Some(topology.neighbour(cell, heading)).filter(|next| open.contains(next))));
        prop_assert_eq!((outcome == Some(SearchResult::Found)).then(|| search.steps_back().count()), steps.get(&goal).copied());
    }
}
