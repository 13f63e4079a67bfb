//! Dial's algorithm: Dijkstra's with a bucket for each cost. With unit costs it is breadth-first search.

use super::{Layers, State, Trace};
use crate::board::{Board, Delta};

/// More than the cost of any move.
const BUCKETS: usize = 16;

pub fn search(
    board: &Board,
    moves: &[Delta],
    layers: Layers,
    starts: impl IntoIterator<Item = State>,
    rule: impl Fn(State, usize, Delta) -> Option<State>,
    mut is_goal: impl FnMut(State) -> bool,
    mut trace: Option<&mut Trace>,
) -> Option<usize> {
    if let Some(trace) = &mut trace {
        **trace = Trace::default();
    }
    let mut marks = Marks::new(board.cells(), layers);
    let mut buckets: [Vec<State>; BUCKETS] = Default::default();
    for start in starts.into_iter().filter(|&start| marks.is_new(start)) {
        buckets[start.cost % BUCKETS].push(start);
    }
    let mut cost = 0;
    loop {
        cost = (cost..cost + BUCKETS).find(|cost| !buckets[cost % BUCKETS].is_empty())?;
        while let Some(here) = buckets[cost % BUCKETS].pop() {
            let has_arrived = is_goal(here);
            if let Some(trace) = &mut trace {
                trace.visited.push(here);
                trace.arrival = has_arrived.then_some(here);
            }
            if has_arrived {
                return Some(cost);
            }
            let from = board.spot(here.cell);
            for &delta in moves {
                if let Some(next) = board.step(from, delta).and_then(|cell| rule(here, cell, delta))
                    && marks.is_new(next)
                {
                    buckets[next.cost % BUCKETS].push(next);
                    if let Some(trace) = &mut trace {
                        trace.parents.insert(next, here);
                    }
                }
            }
        }
    }
}

enum Marks {
    /// A bit for each layer of each cell.
    Distinct { bits: Vec<u64>, layers: usize },
    /// For each cell, the most layers that a route has had left there.
    Spent { most_left: Vec<u16>, layers: usize },
}

impl Marks {
    fn new(cells: usize, layers: Layers) -> Marks {
        match layers {
            Layers::Distinct(layers) => {
                Marks::Distinct { bits: vec![0; (cells * layers).div_ceil(64)], layers }
            }
            Layers::Spent(layers) => Marks::Spent { most_left: vec![0; cells], layers },
        }
    }

    /// Marks a state, and says whether it is worth a visit.
    #[inline]
    fn is_new(&mut self, State { cell, layer, .. }: State) -> bool {
        match self {
            Marks::Distinct { bits, layers } => {
                let slot = cell * *layers + layer;
                let (word, bit) = (&mut bits[slot / 64], 1 << (slot % 64));
                (*word & bit == 0).then(|| *word |= bit).is_some()
            }
            Marks::Spent { most_left, layers } => {
                let left = (*layers - layer) as u16;
                (left > most_left[cell]).then(|| most_left[cell] = left).is_some()
            }
        }
    }
}
