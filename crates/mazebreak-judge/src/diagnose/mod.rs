//! Names a program's mistake from its behaviour alone. No diagnosis is better than a wrong one.

mod patterns;
mod spacing;
mod theory;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use mazebreak_generate::Rng;
pub use patterns::recurses_too_deep;
pub use theory::Theory;
use theory::{EVIDENCE, clues};

use crate::cases::{self, Case};
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::host::{Host, StopAt};
use crate::model::Models;
use crate::model::mistakes::{self, Mistake};
use crate::problem::Prints;
use crate::runner::Runner;

/// How often the surviving theories are put to new tests before giving up.
const ROUNDS: usize = 8;
/// A program that cannot finish on this few cells is not merely slow.
pub const TINY_CELLS: usize = 12;

/// A mistake that explains the program's behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// A name for scripts.
    pub kind: &'static str,
    /// What the program does, and what to change.
    pub text: String,
}

/// Runs the cases that tell mistakes apart, and gives the theories that predicted them all. These blame the
/// same mistakes, and differ only in details such as the order of directions.
pub fn investigate<'m, H: Host>(
    runner: &mut Runner<'_, H>,
    models: &'m Models,
    revealing: &[Case],
    rng: &mut Rng,
    until: Duration,
) -> Result<Vec<Theory<'m>>, H::Error> {
    if runner.history.smallest_failure().verdict == Verdict::OutputLimit {
        return Ok(Vec::new());
    }
    let survey =
        revealing.iter().cloned().chain(cases::random(runner.history.rules, 2..=7, rng.bits()).take(40));
    runner.run(survey, StopAt::End, until)?;
    let mut theories = Theory::all(models, &runner.history);
    let has_clue = clues(&runner.history).any(Trial::failed);
    for round in 0..ROUNDS {
        theories.retain(|theory| has_clue && theory.fits(&runner.history));
        let Some(leader) = theories.first() else { break };
        let mut probes = rivals_tests(&runner.history, models, &theories);
        probes.extend(variety_tests(&runner.history, models, leader));
        let tests_leader =
            |case: &Case| case.is_small() && leader.is_tested_by(case, models.right_answer(case));
        let evidence = runner.history.failures().filter(|trial| tests_leader(&trial.case)).count();
        // Having fitted the past is not enough: a theory must also foretell some runs.
        if round > 0 && probes.is_empty() && evidence >= EVIDENCE {
            // Any number of mistakes make a program print the same thing for every input.
            if clues(&runner.history).map(|trial| &trial.run.stdout).collect::<HashSet<_>>().len() < 2 {
                break;
            }
            return Ok(theories
                .iter()
                .filter(|theory| theory.mistakes().eq(leader.mistakes()))
                .cloned()
                .collect());
        }
        let varied = cases::random(runner.history.rules, 2..=9, rng.bits()).take(2000);
        // A mistake that random cases seldom show still shows in some that differ from a failure by a cell.
        let shown = &runner.history.smallest_failure().case;
        let alike = (0..shown.cells()).take_while(|_| shown.is_small());
        let alike = alike.filter_map(|cell| runner.history.rules.admit(shown.clone().flipped(cell)));
        let fresh = varied.chain(models.pool.iter().map(|(case, _)| case.clone())).chain(alike);
        probes.extend(
            fresh.filter(|case| !runner.history.has_tried(case) && tests_leader(case)).take(2 * EVIDENCE),
        );
        let known = runner.history.trials.len();
        runner.run(probes, StopAt::End, until)?;
        if runner.history.trials.len() == known {
            break;
        }
    }
    patterns::probe_shapes(runner, rng, until)?;
    Ok(Vec::new())
}

/// Cases on which the first theory differs from those that blame other mistakes.
fn rivals_tests(history: &History, models: &Models, theories: &[Theory<'_>]) -> Vec<Case> {
    let (leader, mut tests) = (&theories[0], Vec::<Case>::new());
    for rival in theories.iter().filter(|rival| !rival.mistakes().eq(leader.mistakes())) {
        let differ =
            |case: &&Case| rival.predict(case).zip(leader.predict(case)).is_some_and(|(a, b)| a != b);
        if !tests.iter().any(|case| differ(&case)) {
            let untried = models.pool.iter().map(|(case, _)| case).filter(|case| !history.has_tried(case));
            tests.extend(untried.filter(|case| case.cells() > 1).find(differ).cloned());
        }
    }
    tests
}

/// Cases for the outputs that a theory has seldom had to predict. Without them, a search that rarely finds a
/// route would pass for any program that always prints the same.
fn variety_tests(history: &History, models: &Models, theory: &Theory<'_>) -> Vec<Case> {
    const OUTPUTS: usize = 6;
    const CASES_EACH: usize = 3;
    let mut counts: HashMap<String, usize> = HashMap::new();
    let cases = models.pool.iter().map(|(case, _)| case).filter(|case| case.cells() > 1);
    let (tried, untried): (Vec<_>, Vec<_>) = cases.partition(|case| history.has_tried(case));
    let adds_variety = |case: &&Case| {
        let has_room = counts.len() < OUTPUTS;
        theory.predict(case).filter(|output| has_room || counts.contains_key(output)).is_some_and(|output| {
            let count = counts.entry(output).or_default();
            *count += 1;
            *count <= CASES_EACH
        })
    };
    tried
        .into_iter()
        .chain(untried)
        .filter(adds_variety)
        .filter(|case| !history.has_tried(case))
        .cloned()
        .collect()
}

/// The diagnosis of a program that is right but for the spaces in a row, which spoils any other evidence.
pub fn in_reading<H: Host>(runner: &Runner<'_, H>, until: Duration) -> Result<Option<Diagnosis>, H::Error> {
    let has_crashed = runner.history.smallest_failure().verdict == Verdict::RuntimeError;
    Ok(spacing::misread_spacing(runner, until)?.map(|mistake| {
        let main = if has_crashed { &mistakes::CRASH } else { mistake };
        let mut sentences = vec![main.advice, mistake.advice];
        sentences.dedup();
        Diagnosis { kind: main.kind, text: sentences.join(" ") }
    }))
}

/// The diagnosis of the smallest failure, in the light of every run.
pub fn conclude(history: &History, models: &Models, theories: &[Theory<'_>]) -> Option<Diagnosis> {
    let shown = history.smallest_failure();
    let theory = theories.iter().find(|theory| theory.fits(history));
    let culprit = theory
        .filter(|theory| shown.case.is_small() && theory.agrees_with(shown))
        .and_then(|theory| theory.culprit(&shown.case, models.right_answer(&shown.case)));
    let is_lone_cell = shown.case.cells() == 1 && shown.has_route;
    let mistake = match (shown.verdict, culprit) {
        (Verdict::OutputLimit, _) => return None,
        (_, Some(culprit)) => culprit,
        _ if patterns::has_sides_swapped(history) => &mistakes::SIDES_SWAPPED,
        (Verdict::RuntimeError, _) => &mistakes::CRASH,
        _ => patterns::in_printing(history).or_else(|| {
            if is_lone_cell
                && (theory.is_some() || patterns::fails_only(history, |trial| trial.case.cells() == 1))
            {
                Some(&mistakes::START_IS_GOAL)
            } else {
                patterns::fails_just_without_route(history).then_some(&mistakes::NO_ROUTE_VALUE)
            }
        })?,
    };
    let mut sentences = vec![mistake.advice];
    if mistake == &mistakes::CRASH {
        sentences.extend(patterns::crash_hints(history));
    }
    if mistake == &mistakes::OFF_BY_ONE {
        sentences.push(match history.rules.problem.prints {
            Prints::Cells => "This problem counts cells, both ends included.",
            Prints::Walls => "This problem counts the walls broken, from 0.",
            _ => "This problem counts steps, so the start is 0.",
        });
    }
    for other in theory.into_iter().flat_map(Theory::mistakes).filter(|&other| other != mistake) {
        sentences.extend(["Other inputs show another mistake.", other.advice]);
    }
    Some(Diagnosis { kind: mistake.kind, text: sentences.join(" ") })
}

/// The diagnosis when the smallest failure is for want of time or memory.
pub fn exhaustion(history: &History) -> Option<Diagnosis> {
    let shown = history.smallest_failure();
    let is_hopeless = shown.verdict == Verdict::TimeLimit || history.passes().count() > 0;
    let mistake: &Mistake = if shown.case.cells() <= TINY_CELLS {
        // A limit that the user has set very low says nothing about loops.
        (is_hopeless && history.limits.time.as_secs_f64() >= 0.5).then_some(&mistakes::ENDLESS_LOOP)?
    } else {
        let is_large_only = patterns::fails_only(history, |trial| trial.case.cells() >= shown.case.cells());
        is_large_only.then_some(&mistakes::TOO_SLOW)?
    };
    Some(Diagnosis { kind: mistake.kind, text: mistake.advice.to_owned() })
}
