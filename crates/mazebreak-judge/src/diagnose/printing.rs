//! Mistakes in how right answers are printed.

use std::collections::HashSet;

use super::diagnosis::Diagnosis;
use super::evidence::{EVIDENCE, RIGHT_ANSWERS, words};
use crate::catalogue::Message;
use crate::check::check;
use crate::history::{History, Trial};
use crate::mistakes;
use crate::problem::Problem;

/// The most words that may follow the answer, or come before it, where the other side is free.
const MOST_SKIPPED: usize = 12;

/// A trial and a right output for it.
type Pair<'h> = (&'h Trial, String);

pub fn mistake(history: &History) -> Option<Diagnosis> {
    let (problem, shown) = (history.problem, history.smallest_failure());
    let is_whole =
        |trial: &&Trial| trial.case.is_small() && trial.has_route && !trial.run.stdout.ends_with("...");
    let trials = [shown].into_iter().chain(history.trials.iter().filter(is_whole));
    let pairs: Vec<Pair<'_>> = trials.map(|trial| (trial, problem.expected(&trial.case))).collect();
    let is_rewritten =
        |(trial, expected): &Pair<'_>| gist(problem, &trial.run.stdout) == gist(problem, expected);
    if pairs.len() > RIGHT_ANSWERS && pairs.iter().all(|pair| !pair.0.failed() || is_rewritten(pair)) {
        return Some(Diagnosis::of(mistakes::ANSWER_FORMAT));
    }
    extra_output(problem, &pairs)
        .or_else(|| is_route_reversed(history).then(|| Diagnosis::of(mistakes::ROUTE_REVERSED)))
}

/// An output without case, punctuation and spacing, or any words that the problem puts round a number.
fn gist(problem: &Problem, output: &str) -> String {
    let is_wordy = problem.output.number.len() > "YES {}".len();
    let line = |line: &str| {
        let words = words(line.trim_end().trim_end_matches(".0"));
        let number = words.iter().rfind(|word| is_wordy && word.parse::<i64>().is_ok());
        number.map_or_else(|| words.concat().to_uppercase(), |number| (*number).to_owned())
    };
    output.lines().map(line).collect()
}

/// The first pair is the failure that is shown.
fn extra_output(problem: &Problem, pairs: &[Pair<'_>]) -> Option<Diagnosis> {
    let lone = || pairs.iter().filter(|(trial, _)| trial.case.lone().is_some());
    let places = (0..MOST_SKIPPED).flat_map(|skipped| [(skipped, true), (skipped, false)]);
    let cured = |(skipped, from_end): (usize, bool)| {
        let is_cured = move |(trial, expected): &&Pair<'_>| {
            let (words, wanted) = (words(&trial.run.stdout), words(expected));
            let first = if from_end { words.len().saturating_sub(skipped + wanted.len()) } else { skipped };
            let answer = words.get(first..first + wanted.len()).filter(|_| words.len() > wanted.len());
            let is_right = |answer: &[&str]| {
                check(problem, &trial.case, &problem.answers(&trial.case), &answer.join(" ")).is_ok()
            };
            answer.is_some_and(|answer| answer == wanted || is_right(answer))
        };
        is_cured(&&pairs[0]).then(|| lone().filter(is_cured).collect::<Vec<_>>())
    };
    let cured = places.filter_map(cured).max_by_key(Vec::len)?;
    let is_all =
        lone().count() > RIGHT_ANSWERS && cured.len() == lone().filter(|(trial, _)| trial.failed()).count();
    let answers: HashSet<_> = cured.iter().map(|(_, expected)| expected).collect();
    let is_most =
        cured.len() > RIGHT_ANSWERS && 2 * cured.len() > lone().count() && answers.len() >= EVIDENCE;
    let mut diagnosis = Diagnosis::of(mistakes::EXTRA_OUTPUT);
    diagnosis.sentences.extend((!is_all).then(|| Message::new("hint-wrong-behind-output")));
    (is_all || is_most).then_some(diagnosis)
}

fn is_route_reversed(history: &History) -> bool {
    let Some(check_route) = history.problem.output.route_checker else { return false };
    let failures = || history.failures().filter(|trial| trial.case.is_small());
    let works_backward = |trial: &Trial| {
        let moves: String = words(&trial.run.stdout).last().unwrap_or(&"").chars().rev().collect();
        trial.flaw.is_some() && check_route(trial.case.last(), &moves, usize::MAX).is_ok()
    };
    failures().count() >= EVIDENCE && failures().all(works_backward)
}
