//! Classic mistakes as small faulty searches, which predict what a program with that mistake prints.

mod catalogue;
pub mod mistakes;
mod search;

use mazebreak_judge::Prints;
use mistakes::Mistake;
use search::{Node, Search};

use crate::cases::{self, Case, Rules};

/// The number that a search ends with, or `None` for no route.
pub type Answer = Option<usize>;

/// Which arrival at the goal gives the answer.
#[derive(Clone, Copy, Debug)]
enum Choice {
    Best,
    Worst,
    FewestBreaks,
    WholeBudget,
    /// The best, but none unless every number of breaks arrives.
    BestOfAllLayers,
    /// The best, but 0 if some numbers of breaks arrive and others do not.
    BestOrZero,
}

/// One way to write a program.
#[derive(Clone, Debug)]
pub struct Model {
    /// `None` for the right one.
    pub mistake: Option<&'static Mistake>,
    rules: Rules,
    /// Turns the input into what the program takes it for.
    misread: fn(&mut Case),
    search: Search,
    choice: Choice,
}

impl Model {
    /// `None` if the program would index outside its grid, after which it may do anything.
    pub fn answer(&self, case: &Case) -> Option<Answer> {
        let mut case = case.clone();
        (self.misread)(&mut case);
        if !case.contains(case.start) || !case.contains(case.goal) {
            return None;
        }
        if self.rules.problem.input.solid_walls && case.is_wall(case.start) {
            return Some(None);
        }
        let arrivals = self.search.arrivals(&case);
        let value = |node: &Node| match self.rules.problem.prints {
            Prints::Cells => node.steps + 1,
            Prints::Steps | Prints::Route => node.steps,
            Prints::Walls => node.breaks,
            Prints::YesNo => 0,
        };
        let with_breaks = |breaks| arrivals.iter().find(|node| node.breaks == breaks).map(value);
        Some(match self.choice {
            Choice::Best => arrivals.iter().map(value).min(),
            Choice::Worst => arrivals.iter().map(value).max(),
            Choice::FewestBreaks => (0..=case.budget).find_map(with_breaks),
            Choice::WholeBudget => with_breaks(case.budget),
            Choice::BestOfAllLayers => (0..=case.budget).map(with_breaks).min().flatten(),
            Choice::BestOrZero if arrivals.is_empty() => None,
            Choice::BestOrZero => (0..=case.budget).map(|breaks| with_breaks(breaks).unwrap_or(0)).min(),
        })
    }
}

/// The models of one problem, and small cases to compare them on.
pub struct Models {
    /// The right one first, and then the simpler mistakes before the subtler.
    pub all: Vec<Model>,
    /// In order of size, each with its right answer.
    pub pool: Vec<(Case, Answer)>,
}

impl Models {
    pub fn new(rules: Rules, seed: u64) -> Models {
        let mut pool: Vec<Case> = cases::tiny(rules).take(300).chain(cases::crafted(rules)).collect();
        pool.extend(cases::random(rules, 1..=5, seed).take(600));
        pool.extend(cases::random(rules, 3..=9, seed).take(600));
        pool.sort_by_cached_key(Case::size);
        pool.dedup();
        let mut models = Models { all: catalogue::models(rules), pool: Vec::new() };
        models.pool = pool.into_iter().map(|case| (case.clone(), models.right_answer(&case))).collect();
        models
    }

    pub fn right_answer(&self, case: &Case) -> Answer {
        self.all[0].answer(case).flatten()
    }

    /// A few small cases, in order of size, among which every mistake shows.
    pub fn telling_cases(&self) -> Vec<Case> {
        let mut chosen: Vec<usize> = Vec::new();
        for model in &self.all[1..] {
            let shows = |&index: &usize| {
                let (case, right) = &self.pool[index];
                model.answer(case).is_some_and(|answer| answer != *right)
            };
            if !chosen.iter().any(shows) {
                chosen.extend((0..self.pool.len()).find(shows));
            }
        }
        chosen.sort_unstable();
        chosen.into_iter().map(|index| self.pool[index].0.clone()).collect()
    }
}
