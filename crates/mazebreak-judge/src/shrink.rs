//! Makes a failing case smaller, one edit at a time, in the manner of delta debugging.

use std::iter;
use std::ops::Range;

use crate::cases::{Case, CaseRules};

/// The most positions at which a range of one length is tried for removal.
const PLACES: usize = 12;
/// The most cells of a case on which pairs of edits are tried.
const MOST_CELLS_FOR_PAIRS: usize = 64;

/// Valid cases that are smaller by one edit, the largest edits first, and then by two if `by_pairs`.
pub fn smaller(rules: CaseRules, case: &Case, by_pairs: bool) -> impl Iterator<Item = Case> + Send {
    let walls: Vec<usize> = (0..case.cells()).filter(|&index| case.walls[index]).collect();
    let places = if case.is_small() { walls.len() } else { PLACES };
    let cleared = iter::once(0..walls.len())
        .chain(stretches(walls.len(), places))
        .map(move |stretch| walls[stretch].iter().fold(case.clone(), |case, &index| case.flipped(index)));
    let budgets = [1, case.budget / 2, case.budget.saturating_sub(1)];
    let poorer = budgets.into_iter().map(|budget| Case { budget, ..case.clone() });
    let has_pairs = by_pairs && case.cells() <= MOST_CELLS_FOR_PAIRS;
    let pairs = cut(rules, case).take_while(move |_| has_pairs).flat_map(second_edits);
    let (edited, size) = (cut(rules, case).chain(cleared).chain(poorer).chain(pairs), case.size());
    edited.filter_map(move |case| rules.admit(case)).filter(move |case| case.size() < size)
}

/// One more change to a case that has been cut, to escape the local minima of single edits.
fn second_edits(cut: Case) -> impl Iterator<Item = Case> {
    let poorer = Case { budget: cut.budget.saturating_sub(1), ..cut.clone() };
    let whole = [cut.transposed(), poorer];
    whole.into_iter().chain((0..cut.cells()).map(move |index| cut.clone().flipped(index)))
}

/// The case without some rows, some columns, or as many of each.
fn cut(rules: CaseRules, case: &Case) -> impl Iterator<Item = Case> + Send {
    let places = if case.is_small() { PLACES } else { 3 };
    let options = |length| iter::once(0..0).chain(stretches(length, places));
    let mut cuts: Vec<_> = options(case.rows)
        .flat_map(|rows| options(case.cols).map(move |cols| (rows.clone(), cols)))
        .filter(|(rows, cols)| match rules.problem.promises.square {
            true => rows.len() == cols.len() && !rows.is_empty(),
            false => rows.is_empty() != cols.is_empty() || rows == cols && !rows.is_empty(),
        })
        .collect();
    cuts.sort_by_key(|(rows, cols)| (case.rows - rows.len()) * (case.cols - cols.len()));
    cuts.into_iter().map(|(rows, cols)| case.without(&rows, &cols))
}

/// Halves, quarters and so on of `0..length`, each at up to `places` evenly spread places.
fn stretches(length: usize, places: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes.flat_map(move |size| {
        let gaps = length.div_ceil(size).min(places) - 1;
        (0..=gaps).map(move |place| place * (length - size) / gaps).map(move |start| start..start + size)
    })
}

/// Shrinks a case to a local minimum. `fails` is called often, so it must be cheap.
pub fn minimum(rules: CaseRules, mut case: Case, fails: impl Fn(&Case) -> bool) -> Case {
    let smaller_failure = |case: &Case| smaller(rules, case, true).find(&fails);
    while let Some(next) = smaller_failure(&case) {
        case = next;
    }
    case
}
