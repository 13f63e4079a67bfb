//! The search over states that every problem is solved by, and the same search as learners get it wrong.
//!
//! A problem gives the rules of a move. It does not know which of the two searches follows them.

mod dial;
mod faulty;
pub mod moves;

use std::collections::HashMap;

pub use faulty::{AtGoal, Carry, Charge, Choice, Fault, Marking, Order, Visited};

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
        match self.fault {
            None => dial::search(board, self.moves, layers, starts, rule, is_goal, self.trace.as_mut()),
            Some(fault) => {
                fault.search(board, self.moves, layers, starts.into_iter().collect(), &rule, &mut { is_goal })
            }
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
