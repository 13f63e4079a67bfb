//! Classic mistakes as small faulty searches, which predict what a program with that mistake prints.

mod catalogue;
pub mod mistakes;
mod prediction;
mod search;

pub use prediction::{Model, SearchResult};

use crate::cases::{self, Case, CaseRules};

/// The models of one problem, and small cases to compare them on.
pub struct Models {
    /// The right one first, and then the simpler mistakes before the subtler.
    pub all: Vec<Model>,
    /// In order of size, each with its right answer.
    pub pool: Vec<(Case, SearchResult)>,
}

impl Models {
    pub fn new(rules: CaseRules, seed: u64) -> Models {
        let mut pool: Vec<Case> = cases::tiny(rules).take(300).chain(cases::crafted(rules)).collect();
        pool.extend(cases::random(rules, 1..=5, seed).take(600));
        pool.extend(cases::random(rules, 3..=9, seed).take(600));
        pool.sort_by_cached_key(Case::size);
        pool.dedup();
        let mut models = Models { all: catalogue::models(rules), pool: Vec::new() };
        models.pool = pool.into_iter().map(|case| (case.clone(), models.right_answer(&case))).collect();
        models
    }

    pub fn right_answer(&self, case: &Case) -> SearchResult {
        self.all[0].answer(case).flatten()
    }

    /// A few small cases, in order of size, among which every mistake shows.
    pub fn revealing_cases(&self) -> Vec<Case> {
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
