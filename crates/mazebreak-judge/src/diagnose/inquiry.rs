//! Runs the cases that tell theories apart.

use std::collections::{HashMap, HashSet};

use mazebreak_generate::Rng;

use super::evidence::EVIDENCE;
use super::patterns;
use super::theory::{Theory, clues, is_trivial};
use crate::case::Case;
use crate::execution::Verdict;
use crate::history::{History, Trial};
use crate::host::{Host, StopAt};
use crate::runner::Runner;
use crate::suspects::Suspects;
use crate::{cases, shrink};

/// The most rounds in which the remaining theories are tested on new cases.
const ROUNDS: usize = 10;

/// Returns the theories that predicted every run. These blame the same mistakes, and differ only in details
/// such as the order of directions.
pub async fn investigate<'s, H: Host>(
    runner: &mut Runner<'_, H>,
    suspects: &'s Suspects,
    rng: &mut Rng,
) -> Result<Vec<Theory<'s>>, H::Error> {
    let problem = suspects.problem;
    if runner.history.smallest_failure().verdict == Verdict::OutputLimit {
        return Ok(Vec::new());
    }
    let sample = cases::random(problem, 2..=7, rng.bits()).take(40);
    runner.run(suspects.revealing.iter().cloned().chain(sample), StopAt::End).await?;
    let mut theories = Theory::all(suspects, &runner.history);
    let has_clue = runner.history.failures().any(|trial| trial.case.is_small());
    for round in 0..ROUNDS {
        let history = &runner.history;
        theories.retain(|theory| has_clue && theory.fits(history));
        let Some(leader) = theories.first() else { break };
        let mut probes = discriminating_cases(history, suspects, &theories);
        probes.extend(varied_output_cases(history, suspects, leader));
        let is_evidence = |trial: &&Trial| trial.failed() && leader.is_tested_by(&trial.case);
        // To guard against overfitting, a theory must also predict runs that were made after it was chosen.
        if round > 0 && probes.is_empty() && clues(history).filter(is_evidence).count() >= EVIDENCE {
            // A constant output has too many possible causes to name one.
            if clues(history).filter_map(|trial| leader.predict(&trial.case)).collect::<HashSet<_>>().len()
                < 2
            {
                break;
            }
            let agreeing = theories.iter().filter(|theory| theory.mistakes().eq(leader.mistakes()));
            return Ok(agreeing.cloned().collect());
        }
        let varied = cases::random(problem, 2..=9, rng.bits()).take(2000);
        // A mistake that random cases seldom expose often recurs in cases one cell away from a failure.
        let failures = clues(history).take_while(|trial| trial.failed()).take(EVIDENCE);
        let alike = failures.flat_map(|trial| shrink::flips(problem, trial.case.last().clone()));
        let alike = alike.filter_map(|board| problem.admit(board)).map(Case::from);
        let candidates = varied.chain(suspects.pool.iter().cloned()).chain(alike);
        let untried = candidates.filter(|case| is_fresh_clue(history, case));
        probes.extend(untried.filter(|case| leader.is_tested_by(case)).take(2 * EVIDENCE));
        let known = history.trials.len();
        runner.run(probes, StopAt::End).await?;
        if runner.history.trials.len() == known {
            break;
        }
    }
    patterns::probe_shapes(runner, rng).await?;
    Ok(Vec::new())
}

fn is_fresh_clue(history: &History, case: &Case) -> bool {
    !history.has_tried(case) && !is_trivial(history.problem, case)
}

/// Cases on which the first theory differs from those that blame other mistakes.
fn discriminating_cases(history: &History, suspects: &Suspects, theories: &[Theory<'_>]) -> Vec<Case> {
    let (leader, mut tests) = (&theories[0], Vec::<&(&Case, String)>::new());
    let untried = suspects.pool.iter().filter(|case| is_fresh_clue(history, case));
    let predicted: Vec<_> = untried.filter_map(|case| Some((case, leader.predict(case)?))).collect();
    for rival in theories.iter().filter(|rival| !rival.mistakes().eq(leader.mistakes())) {
        let differ =
            |(case, output): &&(&Case, String)| rival.predict(case).is_some_and(|other| other != *output);
        if !tests.iter().any(differ) {
            tests.extend(predicted.iter().find(differ));
        }
    }
    tests.into_iter().map(|&(case, _)| case.clone()).collect()
}

/// Cases for the outputs that a theory has seldom had to predict. Without them, a search that rarely finds a
/// route would match any program with a constant output.
fn varied_output_cases(history: &History, suspects: &Suspects, theory: &Theory<'_>) -> Vec<Case> {
    const OUTPUTS: usize = 6;
    const CASES_EACH: usize = 3;
    let mut counts: HashMap<String, usize> = HashMap::new();
    let cases = suspects.pool.iter().filter(|case| !is_trivial(history.problem, case));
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
