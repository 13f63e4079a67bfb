//! The search over states that every problem is solved by, and the same search as learners get it wrong.
//!
//! A problem gives the rules of a move. It does not know which of the two searches follows them.

mod dial;
mod faulty;
pub mod moves;
mod stencil;

use std::collections::HashMap;

use dial::{Flags, LowestLayers};
pub use faulty::{AtGoal, Carry, Charge, Choice, Fault, Marking, Order, Visited};
pub use stencil::Stencil;

use crate::board::{Board, Delta};

/// The distance of a cell that was not reached.
pub const UNREACHED: i32 = -1;

/// A cell, what a route carries into it, and what the route has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub cell: usize,
    pub layer: usize,
    pub cost: usize,
}

impl State {
    pub fn at(cell: usize) -> State {
        State { cell, layer: 0, cost: 0 }
    }

    /// One step on, in the same layer.
    pub fn step(self, cell: usize) -> State {
        State { cell, cost: self.cost + 1, ..self }
    }
}

/// How many layers there are, and what they mean.
#[derive(Clone, Copy)]
pub enum Layers {
    /// Each is a situation of its own, such as a set of keys.
    Distinct(usize),
    /// They count what has been spent, so a cell is not worth reaching later in a higher one.
    Spent(usize),
}

impl Layers {
    pub const ONE: Layers = Layers::Distinct(1);
}

/// What the last run of a right search did, for a drawing.
#[derive(Default)]
pub struct Trace {
    /// In order of cost.
    pub visited: Vec<State>,
    pub parents: HashMap<State, State>,
    pub arrival: Option<State>,
}

// These stay out of line, so that a search without a trace has a short inner loop.
impl Trace {
    #[cold]
    #[inline(never)]
    fn visit(&mut self, state: State, has_arrived: bool) {
        self.visited.push(state);
        self.arrival = has_arrived.then_some(state);
    }

    #[cold]
    #[inline(never)]
    fn reach(&mut self, state: State, parent: State) {
        self.parents.insert(state, parent);
    }
}

pub struct Search<'m> {
    pub moves: &'m [Delta],
    pub fault: Option<Fault>,
    pub trace: Option<Trace>,
}

impl<'m> Search<'m> {
    pub fn right(moves: &'m [Delta]) -> Search<'m> {
        Search { moves, fault: None, trace: None }
    }

    /// The least cost of a goal. `is_goal` sees each state as it leaves the queue.
    ///
    /// `rule` gives the state that a move to a cell leads to, if the move is allowed. What the move costs, up to
    /// 9, may depend only on that state, so that the first arrival there is the cheapest.
    pub fn run(
        &mut self,
        board: &Board,
        layers: Layers,
        starts: impl IntoIterator<Item = State>,
        rule: impl Fn(State, usize, Delta) -> Option<State>,
        is_goal: impl FnMut(State) -> bool,
    ) -> Option<usize> {
        if let Some(fault) = self.fault {
            let starts = starts.into_iter().collect();
            return fault.search(board, self.moves, layers, starts, &rule, &mut { is_goal });
        }
        self.trace = self.trace.take().map(|_| Trace::default());
        let (stencil, cells, trace) = (&Stencil::new(board, self.moves), board.cells(), self.trace.as_mut());
        match layers {
            Layers::Distinct(count) => {
                dial::search(stencil, Flags::new(cells, count), starts, rule, is_goal, trace)
            }
            Layers::Spent(_) => dial::search(stencil, LowestLayers::new(cells), starts, rule, is_goal, trace),
        }
    }

    /// The steps to each cell from the nearest source, over the cells that `is_open` allows.
    pub fn distances(
        &mut self,
        board: &Board,
        sources: impl IntoIterator<Item = usize>,
        is_open: impl Fn(usize) -> bool,
    ) -> Vec<i32> {
        let mut distances = vec![UNREACHED; board.cells()];
        let rule = |here: State, cell, _| is_open(cell).then(|| here.step(cell));
        self.run(board, Layers::ONE, sources.into_iter().map(State::at), rule, |state| {
            distances[state.cell] = state.cost as i32;
            false
        });
        distances
    }
}
