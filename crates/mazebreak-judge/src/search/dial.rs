//! Dial's algorithm: Dijkstra's with a bucket for each cost. With unit costs it is breadth-first search.

use std::mem;

use super::{State, Stencil, Trace};
use crate::board::Delta;

/// More than the cost of any move.
const BUCKETS: usize = 16;

pub fn search(
    stencil: &Stencil,
    mut marks: impl Marks,
    starts: impl IntoIterator<Item = State>,
    rule: impl Fn(State, usize, Delta) -> Option<State>,
    mut is_goal: impl FnMut(State) -> bool,
    mut trace: Option<&mut Trace>,
) -> Option<usize> {
    // A state's bucket gives its cost, so only its cell and layer are kept.
    let mut buckets: [Vec<[u32; 2]>; BUCKETS] = Default::default();
    let packed = |state: State| [state.cell as u32, state.layer as u32];
    for start in starts.into_iter().filter(|&start| marks.is_new(start)) {
        buckets[start.cost % BUCKETS].push(packed(start));
    }
    let (mut cost, mut current) = (0, Vec::new());
    loop {
        cost = (cost..cost + BUCKETS).find(|cost| !buckets[cost % BUCKETS].is_empty())?;
        current.clear();
        mem::swap(&mut current, &mut buckets[cost % BUCKETS]);
        for &[cell, layer] in &current {
            let here = State { cell: cell as usize, layer: layer as usize, cost };
            let has_arrived = is_goal(here);
            if let Some(trace) = &mut trace {
                trace.visit(here, has_arrived);
            }
            if has_arrived {
                return Some(cost);
            }
            stencil.around(here.cell, |cell, delta| {
                if let Some(next) = rule(here, cell, delta).filter(|&next| marks.is_new(next)) {
                    buckets[next.cost % BUCKETS].push(packed(next));
                    if let Some(trace) = &mut trace {
                        trace.reach(next, here);
                    }
                }
            });
        }
    }
}

/// The states that have been reached.
pub trait Marks {
    /// Marks a state, and says whether it is worth a visit.
    fn is_new(&mut self, state: State) -> bool;
}

/// A flag for each layer of each cell.
pub struct Flags {
    seen: Vec<bool>,
    layers: usize,
}

impl Flags {
    pub fn new(cells: usize, layers: usize) -> Flags {
        Flags { seen: vec![false; cells * layers], layers }
    }
}

impl Marks for Flags {
    #[inline]
    fn is_new(&mut self, State { cell, layer, .. }: State) -> bool {
        let seen = &mut self.seen[cell * self.layers + layer];
        (!*seen).then(|| *seen = true).is_some()
    }
}

/// For each cell, the lowest layer that it was reached in. That is inverted, so that zeroed memory means none.
pub struct LowestLayers(Vec<u16>);

impl LowestLayers {
    pub fn new(cells: usize) -> LowestLayers {
        LowestLayers(vec![0; cells])
    }
}

impl Marks for LowestLayers {
    #[inline]
    fn is_new(&mut self, State { cell, layer, .. }: State) -> bool {
        let (mark, best) = (!(layer as u16), &mut self.0[cell]);
        (mark > *best).then(|| *best = mark).is_some()
    }
}
