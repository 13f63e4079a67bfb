//! A query between one pair of cells where every move is straight and costs 1, and its answer.

use crate::model::{Grid, Pos, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The least number of steps.
    Length,
    /// A shortest route, whatever it breaks.
    AnyRoute,
    /// The shortest route that breaks the fewest walls.
    BestRoute,
    /// The best route, then each longer one that breaks fewer walls than all before it.
    Tradeoff,
}

/// By the time an engine gets one, the ends differ, neither is solid, and the budget is enough to enter the goal.
#[derive(Clone, Copy, Debug)]
pub struct PairQuery {
    pub start: Pos,
    pub goal: Pos,
    pub budget: usize,
    pub want: Want,
}

impl PairQuery {
    /// The search can stop once the goal has this credit, after the goal's own toll.
    pub fn enough(&self, grid: &Grid) -> usize {
        match self.want {
            Want::Length | Want::AnyRoute => 1,
            Want::BestRoute | Want::Tradeoff => self.budget + 1 - usize::from(grid.blocked().get(self.goal)),
        }
    }
}

#[derive(Debug, Default)]
pub struct PairAnswer {
    /// The least number of steps, or `None` for no route.
    pub length: Option<usize>,
    /// The routes that were wanted, shortest first.
    pub routes: Vec<Vec<Step>>,
    /// If a trade-off was cut short, the budget whose trade-off is the rest of it.
    pub remaining_budget: Option<usize>,
}

impl PairAnswer {
    pub fn of_length(length: Option<usize>) -> PairAnswer {
        PairAnswer { length, ..PairAnswer::default() }
    }
}
