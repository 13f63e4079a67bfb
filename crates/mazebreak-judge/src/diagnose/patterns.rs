//! Mistakes that show as a pattern in the runs, whatever search the program uses.

use std::time::Duration;

use mazebreak_generate::Rng;

use super::theory::EVIDENCE;
use crate::cases;
use crate::check::{check, walk};
use crate::execution::{Ending, Verdict};
use crate::history::{History, Trial};
use crate::host::{Host, StopAt};
use crate::model::mistakes::{self, Mistake};
use crate::problem::Budget;
use crate::runner::Runner;

/// How many right answers it takes to say that a program is right on some sort of input.
const RIGHT_ANSWERS: usize = 20;
/// What language runtimes print when the input is not what the program expects.
const PARSE_ERRORS: [&str; 6] =
    ["invalid literal", "to unpack", "EOFError", "NumberFormat", "InputMismatch", "ParseIntError"];

fn small(history: &History) -> impl Iterator<Item = &Trial> + Clone {
    history.trials.iter().filter(|trial| trial.case.is_small())
}

/// Whether the program fails on inputs of one sort, and has shown itself right on the others.
pub fn fails_only(history: &History, is_of_sort: impl Fn(&Trial) -> bool) -> bool {
    history.failures().all(&is_of_sort)
        && history.passes().filter(|trial| !is_of_sort(trial)).count() >= RIGHT_ANSWERS
}

pub fn fails_just_without_route(history: &History) -> bool {
    let routeless = || small(history).filter(|trial| !trial.has_route);
    fails_only(history, |trial| !trial.has_route)
        && routeless().count() >= EVIDENCE
        && routeless().all(Trial::failed)
        // A search that breaks too many walls also prints YES, so that output is no evidence.
        && routeless().any(|trial| trial.run.stdout.trim() != "YES")
}

/// A mistake in the output format, when the answers themselves are right.
pub fn printing_mistake(history: &History) -> Option<&'static Mistake> {
    let shown = history.smallest_failure();
    let trials: Vec<(&Trial, String)> = small(history)
        .filter(|trial| trial.has_route && !trial.run.stdout.ends_with("..."))
        .chain([shown])
        .filter_map(|trial| Some((trial, history.rules.answer(&trial.case).ok()?)))
        .collect();
    let is_cured_by = |mend: &dyn Fn(&str, usize) -> String| {
        trials.len() >= RIGHT_ANSWERS
            && trials.iter().all(|(trial, expected)| {
                let mended = mend(&trial.run.stdout, expected.lines().count());
                !trial.failed() || check(history.rules, &trial.case, expected, &mended).is_ok()
            })
    };
    let is_among_text = |skipped: usize, from_end: bool| {
        is_cured_by(&|output, wanted| {
            let words: Vec<_> = words(output).collect();
            let first = if from_end { words.len().saturating_sub(skipped + wanted) } else { skipped };
            words.get(first..first + wanted).filter(|_| words.len() > wanted).unwrap_or_default().join(" ")
        })
    };
    if is_cured_by(&|output, _| output.trim().trim_end_matches(".0").to_uppercase()) {
        Some(&mistakes::ANSWER_FORMAT)
    } else if (0..12).any(|skipped| is_among_text(skipped, true) || is_among_text(skipped, false)) {
        Some(&mistakes::EXTRA_OUTPUT)
    } else {
        is_route_reversed(history).then_some(&mistakes::ROUTE_REVERSED)
    }
}

fn words(output: &str) -> impl Iterator<Item = &str> {
    output
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        .filter(|word| !word.is_empty())
}

fn is_route_reversed(history: &History) -> bool {
    let failures = || small(history).filter(|trial| trial.failed());
    let works_backward = |trial: &Trial| {
        let moves: String = words(&trial.run.stdout).last().unwrap_or_default().chars().rev().collect();
        trial.flaw.is_some() && walk(&trial.case, &moves).is_ok()
    };
    failures().count() >= EVIDENCE && failures().all(works_backward)
}

fn is_square(trial: &Trial) -> bool {
    trial.case.rows == trial.case.cols
}

/// Runs the cases that [`has_sides_swapped`] needs, unless a square has already failed.
pub fn probe_shapes<H: Host>(
    runner: &mut Runner<'_, H>,
    rng: &mut Rng,
    until: Duration,
) -> Result<(), H::Error> {
    let rules = runner.history.rules;
    if runner.history.failures().any(is_square) {
        return Ok(());
    }
    let mut sample = |square: bool| {
        cases::random(rules, 3..=8, rng.bits()).filter(move |case| (case.rows == case.cols) == square)
    };
    if !runner.run(sample(true).take(2 * RIGHT_ANSWERS), StopAt::QuickFailure, until)? {
        runner.run(sample(false).take(RIGHT_ANSWERS), StopAt::End, until)?;
    }
    Ok(())
}

pub fn has_sides_swapped(history: &History) -> bool {
    // A single row or column goes wrong for other reasons too, and so does a side that overflows an array.
    let is_ordinary =
        |trial: &&Trial| [trial.case.rows, trial.case.cols].iter().all(|side| (3..=8).contains(side));
    let oblongs = || history.trials.iter().filter(is_ordinary).filter(|trial| !is_square(trial));
    let failed = oblongs().filter(|trial| trial.failed()).count();
    let squares = history.passes().filter(is_ordinary).filter(|trial| is_square(trial)).count();
    !history.failures().any(is_square)
        && squares >= 30
        && failed >= EVIDENCE
        && failed * 5 >= oblongs().count()
}

fn crash_says(history: &History, signs: &[&str]) -> bool {
    signs.iter().any(|&sign| history.smallest_failure().run.stderr.contains(sign))
}

pub fn recurses_too_deep(history: &History) -> bool {
    crash_says(history, &["RecursionError", "StackOverflowError", "call stack size", "overflowed its stack"])
}

/// Hints at the cause of a crash.
pub fn crash_hints(history: &History) -> impl Iterator<Item = &'static str> {
    let shown = history.smallest_failure();
    let says = |signs: &[&str]| crash_says(history, signs);
    let is_out_of_range =
        says(&["IndexError", "IndexOutOfBounds", "index out of bounds", "out_of_range", "of undefined"]);
    let always_crashes = small(history).count() >= RIGHT_ANSWERS
        && small(history).all(|trial| trial.verdict == Verdict::RuntimeError);
    let has_budget = matches!(history.rules.problem.input.budget, Budget::Given | Budget::Fixed(1..));
    let hints = [
        (recurses_too_deep(history), "Its recursion goes too deep: use a loop with a queue."),
        (
            is_out_of_range,
            "An index is out of range: check bounds before indexing, and the size of each array.",
        ),
        (is_out_of_range && has_budget, "K breaks need K + 1 layers."),
        (
            says(&PARSE_ERRORS),
            "It cannot read the input: compare its reading code with the layout shown, spaces included.",
        ),
        (
            is_out_of_range && always_crashes,
            "It does so on every input, so also compare its reading code with the layout shown, spaces included.",
        ),
        (
            matches!(shown.run.ending, Ending::Crash { by_signal: true, .. }) && shown.run.stderr.is_empty(),
            "The usual causes are an index outside an array, a very large local array, and endless recursion.",
        ),
        (fails_just_without_route(history), "It does so only when there is no route."),
        (
            history.failures().all(|trial| trial.verdict == Verdict::RuntimeError) && !shown.case.is_small(),
            "It does so only on larger inputs.",
        ),
    ];
    hints.into_iter().filter(|&(holds, _)| holds).map(|(_, hint)| hint)
}
