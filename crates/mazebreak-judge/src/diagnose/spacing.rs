//! Programs that expect spaces in a row where the problem has none, or the reverse.
//!
//! Such programs misread the input in too many ways to model. So the program is rerun with the other spacing,
//! and the mistake is named if its answers become right.

use std::collections::HashSet;
use std::time::Duration;

use super::theory::EVIDENCE;
use crate::cases::Case;
use crate::execution::Verdict;
use crate::history::Trial;
use crate::host::{Host, StopAt};
use crate::model::mistakes::{self, CRASH, Diagnosis, Mistake};
use crate::problem::RowStyle;
use crate::runner::Runner;

/// How many failures are run again, and how many passes.
const SAMPLE: usize = 20;

pub fn misread_spacing<H: Host>(
    runner: &Runner<'_, H>,
    until: Duration,
) -> Result<Option<Diagnosis>, H::Error> {
    let &Mistake { kind, advice } = match runner.history.rules.problem.input.rows {
        RowStyle::Packed => &mistakes::EXPECTS_SPACES,
        RowStyle::Spaced => &mistakes::EXPECTS_NO_SPACES,
        RowStyle::Json => return Ok(None),
    };
    let respaced = |trial: &Trial| Case { is_respaced: true, ..trial.case.clone() };
    let has_spacing = |trial: &&Trial| trial.case.is_small() && trial.case.cols > 1;
    // These inputs are not valid, so their runs are kept apart from those that the verdict rests on.
    let mut aside = Runner::new(runner.history.rules, runner.host, runner.config, runner.activity);
    let shown = runner.history.smallest_failure();
    aside.run([shown].into_iter().filter(has_spacing).map(respaced), StopAt::End, until)?;
    if aside.history.passes().count() == 0 {
        return Ok(None);
    }
    let failures = runner.history.failures().filter(has_spacing).take(SAMPLE);
    aside.run(failures.map(respaced), StopAt::End, until)?;
    let cured = aside.history.passes().count();
    aside.run(runner.history.passes().filter(has_spacing).take(SAMPLE).map(respaced), StopAt::End, until)?;
    // A program that still misreads may print a constant, which can be right by chance.
    let answers: HashSet<_> = aside.history.passes().map(|trial| &trial.run.stdout).collect();
    // A few failures are allowed, since the program may have a rarer mistake as well.
    let (runs, failed) = (aside.history.trials.len(), aside.history.failures().count());
    let is_proved = cured >= EVIDENCE && answers.len() > 1 && runs >= SAMPLE && failed * 10 <= runs;
    Ok(is_proved.then(|| match shown.verdict {
        Verdict::RuntimeError => Diagnosis { kind: CRASH.kind, text: [CRASH.advice, advice].join(" ") },
        _ => Diagnosis { kind, text: advice.to_owned() },
    }))
}
