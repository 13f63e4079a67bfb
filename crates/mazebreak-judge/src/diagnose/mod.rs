//! Names a program's mistake from its behaviour alone. When in doubt it names none, so as not to mislead.

mod patterns;
mod spacing;
mod theory;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use mazebreak_generate::Rng;
pub use patterns::recurses_too_deep;
pub use spacing::misread_spacing;
pub use theory::Theory;
use theory::{EVIDENCE, clues};

use crate::cases::{self, Case};
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::host::{Host, StopAt};
use crate::model::Models;
use crate::model::mistakes::{self, Diagnosis};
use crate::problem::Prints;
use crate::runner::Runner;

/// The most rounds in which the remaining theories are tested on new cases.
const ROUNDS: usize = 8;
/// A program that cannot finish on this few cells is in an endless loop.
pub const TINY_CELLS: usize = 12;

/// Runs the cases that tell mistakes apart, and returns the theories that predicted them all. These blame the
/// same mistakes, and differ only in details such as the order of directions.
pub fn investigate<'m, H: Host>(
    runner: &mut Runner<'_, H>,
    models: &'m Models,
    rng: &mut Rng,
    until: Duration,
) -> Result<Vec<Theory<'m>>, H::Error> {
    if runner.history.smallest_failure().verdict == Verdict::OutputLimit {
        return Ok(Vec::new());
    }
    let sample = cases::random(runner.history.rules, 2..=7, rng.bits()).take(40);
    runner.run(models.revealing.iter().cloned().chain(sample), StopAt::End, until)?;
    let mut theories = Theory::all(models, &runner.history);
    let has_clue = clues(&runner.history).any(Trial::failed);
    for round in 0..ROUNDS {
        let history = &runner.history;
        theories.retain(|theory| has_clue && theory.fits(history));
        let Some(leader) = theories.first() else { break };
        let mut probes = discriminating_cases(history, models, &theories);
        probes.extend(varied_output_cases(history, models, leader));
        let evidence = history.failures().filter(|trial| leader.is_tested_by(&trial.case)).count();
        // To guard against overfitting, a theory must also predict runs that were made after it was chosen.
        if round > 0 && probes.is_empty() && evidence >= EVIDENCE {
            // A constant output has too many possible causes to name one.
            if clues(history).map(|trial| &trial.run.stdout).collect::<HashSet<_>>().len() < 2 {
                break;
            }
            let agreeing = theories.iter().filter(|theory| theory.mistakes().eq(leader.mistakes()));
            return Ok(agreeing.cloned().collect());
        }
        let varied = cases::random(history.rules, 2..=9, rng.bits()).take(2000);
        // A mistake that random cases seldom expose often recurs in cases one cell away from a failure.
        let shown = &history.smallest_failure().case;
        let alike = (0..shown.cells()).take_while(|_| shown.is_small());
        let alike = alike.filter_map(|cell| history.rules.admit(shown.clone().flipped(cell)));
        let candidates = varied.chain(models.pool.iter().cloned()).chain(alike);
        let untried = candidates.filter(|case| !history.has_tried(case));
        probes.extend(untried.filter(|case| leader.is_tested_by(case)).take(2 * EVIDENCE));
        let known = history.trials.len();
        runner.run(probes, StopAt::End, until)?;
        if runner.history.trials.len() == known {
            break;
        }
    }
    patterns::probe_shapes(runner, rng, until)?;
    Ok(Vec::new())
}

/// Cases on which the first theory differs from those that blame other mistakes.
fn discriminating_cases(history: &History, models: &Models, theories: &[Theory<'_>]) -> Vec<Case> {
    let (leader, mut tests) = (&theories[0], Vec::<Case>::new());
    for rival in theories.iter().filter(|rival| !rival.mistakes().eq(leader.mistakes())) {
        let differ =
            |case: &&Case| rival.predict(case).zip(leader.predict(case)).is_some_and(|(a, b)| a != b);
        if !tests.iter().any(|case| differ(&case)) {
            let untried = models.pool.iter().filter(|case| !history.has_tried(case));
            tests.extend(untried.filter(|case| case.cells() > 1).find(differ).cloned());
        }
    }
    tests
}

/// Cases for the outputs that a theory has seldom had to predict. Without them, a search that rarely finds a
/// route would match any program with a constant output.
fn varied_output_cases(history: &History, models: &Models, theory: &Theory<'_>) -> Vec<Case> {
    const OUTPUTS: usize = 6;
    const CASES_EACH: usize = 3;
    let mut counts: HashMap<String, usize> = HashMap::new();
    let cases = models.pool.iter().filter(|case| case.cells() > 1);
    let (tried, untried): (Vec<_>, Vec<_>) = cases.partition(|case| history.has_tried(case));
    let adds_variety = |case: &&Case| {
        let has_room = counts.len() < OUTPUTS;
        theory.predict(case).filter(|output| has_room || counts.contains_key(output)).is_some_and(|output| {
            let count = counts.entry(output).or_default();
            *count += 1;
            *count <= CASES_EACH
        })
    };
    let varied = tried.into_iter().chain(untried).filter(adds_variety);
    varied.filter(|case| !history.has_tried(case)).cloned().collect()
}

/// Diagnoses the smallest failure, using every run as evidence.
pub fn conclude(history: &History, theories: &[Theory<'_>]) -> Option<Diagnosis> {
    let shown = history.smallest_failure();
    let theory = theories.iter().find(|theory| theory.fits(history));
    let culprit = theory
        .filter(|theory| shown.case.is_small() && theory.agrees_with(shown))
        .and_then(|theory| theory.culprit(&shown.case));
    let is_lone_cell = shown.case.cells() == 1 && shown.has_route;
    let fails_only_there = || patterns::fails_only(history, |trial| trial.case.cells() == 1);
    let mistake = match (shown.verdict, culprit) {
        (Verdict::OutputLimit, _) => return None,
        (_, Some(culprit)) => culprit,
        _ if patterns::has_sides_swapped(history) => &mistakes::SIDES_SWAPPED,
        (Verdict::RuntimeError, _) => &mistakes::CRASH,
        (_, None) => match patterns::printing_mistake(history) {
            Some(mistake) => mistake,
            None if is_lone_cell && (theory.is_some() || fails_only_there()) => &mistakes::START_IS_GOAL,
            None if patterns::fails_just_without_route(history) => &mistakes::NO_ROUTE_VALUE,
            None => return None,
        },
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

/// Diagnoses a smallest failure that ran out of time or memory.
pub fn exhaustion(history: &History) -> Option<Diagnosis> {
    let shown = history.smallest_failure();
    let is_hopeless = shown.verdict == Verdict::TimeLimit || history.passes().count() > 0;
    let mistake = if shown.case.cells() <= TINY_CELLS {
        // A limit that the user has set very low is no evidence of an endless loop.
        (is_hopeless && history.limits.time.as_secs_f64() >= 0.5).then_some(&mistakes::ENDLESS_LOOP)?
    } else {
        let is_large_only = patterns::fails_only(history, |trial| trial.case.cells() >= shown.case.cells());
        is_large_only.then_some(&mistakes::TOO_SLOW)?
    };
    Some(Diagnosis { kind: mistake.kind, text: mistake.advice.to_owned() })
}
