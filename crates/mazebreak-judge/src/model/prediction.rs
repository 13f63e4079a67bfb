//! Predicts a program's answer: misreads the input, searches, and picks one arrival at the goal.

use super::mistakes::Mistake;
use super::search::{QueueItem, SearchVariant};
use crate::cases::{Case, CaseRules};
use crate::problem::Prints;

/// The number that a search returns, or `None` for no route.
pub type SearchResult = Option<usize>;

/// Which arrival at the goal gives the answer.
#[derive(Clone, Copy, Debug)]
pub enum GoalChoice {
    Best,
    Worst,
    FewestBreaks,
    WholeBudget,
    /// The best, but no route unless the goal is reached with every number of breaks.
    BestOfAllLayers,
    /// The best, but 0 if the goal is reached with some numbers of breaks and not with others.
    BestOrZero,
}

/// A model of a learner's program, with at most one mistake.
#[derive(Clone, Debug)]
pub struct Model {
    /// `None` for the correct model.
    pub mistake: Option<&'static Mistake>,
    pub rules: CaseRules,
    /// Changes the case into what the program believes it has read.
    pub misread: fn(&mut Case),
    pub search: SearchVariant,
    pub choice: GoalChoice,
}

impl Model {
    /// `None` if the program would index outside its grid, after which it may do anything.
    pub fn answer(&self, case: &Case) -> Option<SearchResult> {
        let mut case = case.clone();
        (self.misread)(&mut case);
        if !case.contains(case.start) || !case.contains(case.goal) {
            return None;
        }
        if self.rules.problem.input.solid_walls && case.is_wall(case.start) {
            return Some(None);
        }
        let arrivals = self.search.arrivals(&case);
        let value = |node: &QueueItem| match self.rules.problem.prints {
            Prints::Cells => node.steps + 1,
            Prints::Steps | Prints::Route => node.steps,
            Prints::Walls => node.breaks,
            Prints::YesNo => 0,
        };
        let with_breaks = |breaks| arrivals.iter().find(|node| node.breaks == breaks).map(value);
        Some(match self.choice {
            GoalChoice::Best => arrivals.iter().map(value).min(),
            GoalChoice::Worst => arrivals.iter().map(value).max(),
            GoalChoice::FewestBreaks => (0..=case.budget).find_map(with_breaks),
            GoalChoice::WholeBudget => with_breaks(case.budget),
            GoalChoice::BestOfAllLayers => (0..=case.budget).map(with_breaks).min().flatten(),
            GoalChoice::BestOrZero if arrivals.is_empty() => None,
            GoalChoice::BestOrZero => (0..=case.budget).map(|breaks| with_breaks(breaks).unwrap_or(0)).min(),
        })
    }
}
