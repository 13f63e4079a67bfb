//! What the 4-way searches are asked, and what they answer.

use crate::pos::Step;
use crate::{Grid, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// The least number of steps.
    Length,
    /// A shortest route, whatever it breaks.
    AnyRoute,
    /// The shortest route that breaks the fewest walls.
    BestRoute,
    /// The best route, then each longer one that breaks fewer walls than all before it.
    Curve,
}

/// The ends differ, neither is solid, and the budget is enough to enter the goal.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub start: Pos,
    pub goal: Pos,
    pub budget: usize,
    pub want: Want,
}

impl Request {
    /// The credit at the goal, after paying for it, at which there is nothing more to look for.
    pub fn enough(&self, grid: &Grid) -> usize {
        match self.want {
            Want::Length | Want::AnyRoute => 1,
            Want::BestRoute | Want::Curve => self.budget + 1 - usize::from(grid.blocked().get(self.goal)),
        }
    }
}

#[derive(Debug, Default)]
pub struct Answer {
    /// The least number of steps, or `None` for no route.
    pub length: Option<usize>,
    /// The routes that were wanted, shortest first.
    pub routes: Vec<Vec<Step>>,
    /// If a curve was cut short, the budget whose curve is the rest of it.
    pub rest: Option<usize>,
}

impl Answer {
    pub fn of_length(length: Option<usize>) -> Answer {
        Answer { length, ..Answer::default() }
    }
}
