//! Names a program's mistake from its behaviour alone. When in doubt it names none, so as not to mislead.

mod diagnosis;
mod evidence;
mod inquiry;
mod patterns;
mod printing;
mod spacing;
mod theory;

pub use diagnosis::Diagnosis;
pub use inquiry::investigate;
pub use patterns::recurses_too_deep;
pub use spacing::misread_spacing;
pub use theory::Theory;
use theory::is_trivial;

use crate::catalogue::Message;
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::maze::Asks;
use crate::mistakes;

/// A program that cannot finish on this few cells is in an endless loop.
pub const TINY_CELLS: usize = 16;

/// Diagnoses the smallest failure, using every run as evidence.
pub fn conclude(history: &History, theories: &[Theory<'_>]) -> Option<Diagnosis> {
    let (problem, shown) = (history.problem, history.smallest_failure());
    let theory = theories.iter().find(|theory| theory.fits(history));
    let consistent = theory.filter(|theory| shown.case.is_small() && theory.agrees_with(shown));
    let culprit = consistent.and_then(|theory| theory.blame(&shown.case));
    let is_at_goal = |trial: &Trial| problem.has_goal() && is_trivial(problem, &trial.case);
    let is_wrong_at_goal = is_at_goal(shown)
        && shown.has_route
        && (theory.is_some() || patterns::fails_only(history, is_at_goal));
    let mut diagnosis = match (shown.verdict, culprit) {
        (Verdict::OutputLimit, _) => return None,
        (_, Some(culprit)) => Diagnosis::of(culprit),
        _ if patterns::has_sides_swapped(history) => Diagnosis::of(mistakes::SIDES_SWAPPED),
        (Verdict::RuntimeError, _) if !patterns::has_tests_interfering(history) => {
            Diagnosis::of(mistakes::CRASH)
        }
        _ => match printing::mistake(history) {
            Some(diagnosis) => diagnosis,
            None if patterns::has_tests_interfering(history) => Diagnosis::of(mistakes::TESTS_INTERFERE),
            None if is_wrong_at_goal => Diagnosis::of(mistakes::START_IS_GOAL),
            None if patterns::fails_just_without_route(history) => Diagnosis::of(mistakes::NO_ROUTE_VALUE),
            // A theory does not predict which route is printed, so it can fit a wrong one that it did not foresee.
            None => Diagnosis::of(consistent?.mistakes().next()?),
        },
    };
    let named = diagnosis.sentences[0].clone();
    if diagnosis.kind == mistakes::CRASH.kind {
        diagnosis.sentences.extend(patterns::crash_hints(history).map(Message::new));
    }
    if let Some(maze) = problem.maze.filter(|_| diagnosis.kind == mistakes::OFF_BY_ONE.kind) {
        diagnosis.sentences.push(Message::new(match maze.asks {
            Asks::Cells => "hint-counts-cells",
            Asks::Walls => "hint-counts-walls",
            Asks::Steps | Asks::Route => "hint-counts-steps",
        }));
    }
    for other in theory.into_iter().flat_map(Theory::mistakes).filter(|other| other.advice() != named) {
        diagnosis.sentences.extend([Message::new("hint-another").with("kind", other.kind), other.advice()]);
    }
    Some(diagnosis)
}

/// Diagnoses a smallest failure that ran out of time or memory.
pub fn exhaustion(history: &History) -> Option<Diagnosis> {
    let shown = history.smallest_failure();
    let is_hopeless = shown.verdict == Verdict::TimeLimit || history.passes().count() > 0;
    if shown.case.cells() <= TINY_CELLS {
        // A limit that the user has set very low is no evidence of an endless loop.
        (is_hopeless && history.limits.time.as_secs_f64() >= 0.5)
            .then(|| Diagnosis::of(mistakes::ENDLESS_LOOP))
    } else {
        let is_large_only = patterns::fails_only(history, |trial| trial.case.cells() >= shown.case.cells());
        is_large_only.then(|| Diagnosis::of(mistakes::TOO_SLOW))
    }
}
