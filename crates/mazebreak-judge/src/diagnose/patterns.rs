//! Mistakes that show as a pattern in the runs, whatever search the program uses.

use std::ops::RangeInclusive;

use mazebreak_generate::Rng;

use super::evidence::{EVIDENCE, RIGHT_ANSWERS};
use crate::cases;
use crate::execution::{Ending, Verdict};
use crate::history::{History, Trial};
use crate::host::{Host, StopAt};
use crate::runner::Runner;

/// A single row or column goes wrong for other reasons than its shape, and so does a side that overflows an array.
const ORDINARY: RangeInclusive<usize> = 3..=8;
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
    let routeless = || small(history).filter(|trial| !trial.has_route && trial.case.lone().is_some());
    fails_only(history, |trial| !trial.has_route)
        && routeless().count() >= EVIDENCE
        && routeless().all(Trial::failed)
        // A search that breaks too many walls also prints YES, so that output is no evidence.
        && routeless().any(|trial| !trial.run.stdout.starts_with("YES"))
}

/// Right on each test alone, and wrong when an input has several.
pub fn has_tests_interfering(history: &History) -> bool {
    fails_only(history, |trial| trial.case.lone().is_none())
}

/// Whether all of its sides are equal, the floors too if there may be several.
fn is_square(history: &History, trial: &Trial) -> bool {
    trial.case.boards.iter().all(|board| board.shape == history.problem.promises.square(board.shape[1]))
}

/// Runs the cases that [`has_sides_swapped`] needs, unless a square has already failed.
pub async fn probe_shapes<H: Host>(runner: &mut Runner<'_, H>, rng: &mut Rng) -> Result<(), H::Error> {
    let (history, problem, seed) = (&runner.history, runner.history.problem, rng.bits());
    if history.failures().any(|trial| is_square(history, trial)) {
        return Ok(());
    }
    let shapes = ORDINARY.map(|side| problem.promises.square(side)).cycle().take(3 * RIGHT_ANSWERS);
    let squares = shapes.filter_map(|shape| cases::random_of_shape(problem, shape, rng.bits()));
    if !runner.run(squares.take(2 * RIGHT_ANSWERS), StopAt::QuickFailure).await? {
        runner.run(cases::random(problem, ORDINARY, seed).take(RIGHT_ANSWERS), StopAt::End).await?;
    }
    Ok(())
}

pub fn has_sides_swapped(history: &History) -> bool {
    let is_ordinary = |trial: &&Trial| {
        trial.case.lone().is_some_and(|board| board.shape[1..].iter().all(|side| ORDINARY.contains(side)))
    };
    let oblongs = || history.trials.iter().filter(is_ordinary).filter(|trial| !is_square(history, trial));
    let failed = oblongs().filter(|trial| trial.failed()).count();
    let squares = history.passes().filter(is_ordinary).filter(|trial| is_square(history, trial)).count();
    !history.failures().any(|trial| is_square(history, trial))
        && squares >= 30
        && failed >= EVIDENCE
        && failed * 5 >= oblongs().count()
}

fn crash_says(history: &History, signs: &[&str]) -> bool {
    signs.iter().any(|&sign| history.smallest_failure().run.stderr.contains(sign))
}

pub fn recurses_too_deep(history: &History) -> bool {
    crash_says(
        history,
        &[
            "RecursionError",
            "StackOverflowError",
            "call stack size",
            "overflowed its stack",
            "stack overflow",
        ],
    )
}

/// Hints at the cause of a crash, as ids in the catalogue.
pub fn crash_hints(history: &History) -> impl Iterator<Item = &'static str> {
    let shown = history.smallest_failure();
    let says = |signs: &[&str]| crash_says(history, signs);
    let is_out_of_range =
        says(&["IndexError", "IndexOutOfBounds", "index out of", "out_of_range", "of undefined"]);
    let always_crashes = small(history).count() >= RIGHT_ANSWERS
        && small(history).all(|trial| trial.verdict == Verdict::RuntimeError);
    // A budget past this is a time, and not a count of layers.
    let has_layers = (1..=1600).contains(history.problem.promises.budgets.end());
    let is_silent =
        matches!(shown.run.ending, Ending::Crash { by_signal: true, .. }) && shown.run.stderr.is_empty();
    let only_crashes = history.failures().all(|trial| trial.verdict == Verdict::RuntimeError);
    let hints = [
        (recurses_too_deep(history), "hint-recursion"),
        (is_out_of_range, "hint-index"),
        (is_out_of_range && has_layers, "hint-layers"),
        (says(&PARSE_ERRORS), "hint-reading"),
        (is_out_of_range && always_crashes, "hint-always"),
        (is_silent, "hint-signal"),
        (fails_just_without_route(history), "hint-only-without-route"),
        (only_crashes && !shown.case.is_small(), "hint-only-larger"),
    ];
    hints.into_iter().filter(|&(holds, _)| holds).map(|(_, hint)| hint)
}
