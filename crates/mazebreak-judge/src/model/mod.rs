//! Classic mistakes as small faulty searches, which predict what a program with that mistake prints.

mod catalogue;
pub mod mistakes;
mod prediction;
mod search;

pub use prediction::{Model, SearchResult};

use crate::cases::{self, Case, CaseRules};

/// The models of one problem, and small cases to compare them on.
pub struct Models {
    /// The correct model first, then the faulty ones from the simplest.
    pub all: Vec<Model>,
    /// In order of size.
    pub pool: Vec<Case>,
    /// A few of those, in order of size, such that every faulty model fails on at least one.
    pub revealing: Vec<Case>,
}

impl Models {
    pub fn new(rules: CaseRules, seed: u64) -> Models {
        let mut pool: Vec<Case> = cases::tiny(rules).take(300).chain(cases::crafted(rules)).collect();
        pool.extend(cases::random(rules, 1..=5, seed).take(600));
        pool.extend(cases::random(rules, 3..=9, seed).take(600));
        pool.sort_by_cached_key(Case::size);
        pool.dedup();
        let all = catalogue::models(rules);
        Models { revealing: revealing_cases(&all, &pool), all, pool }
    }

    pub fn right_answer(&self, case: &Case) -> SearchResult {
        self.all[0].answer(case).flatten()
    }
}

fn revealing_cases(models: &[Model], pool: &[Case]) -> Vec<Case> {
    let right: Vec<_> = pool.iter().map(|case| models[0].answer(case).flatten()).collect();
    let mut chosen: Vec<usize> = Vec::new();
    for model in &models[1..] {
        let shows = |&at: &usize| model.answer(&pool[at]).is_some_and(|answer| answer != right[at]);
        if !chosen.iter().any(shows) {
            chosen.extend((0..pool.len()).find(shows));
        }
    }
    chosen.sort_unstable();
    chosen.into_iter().map(|index| pool[index].clone()).collect()
}
