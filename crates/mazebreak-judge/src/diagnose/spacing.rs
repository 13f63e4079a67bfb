//! Programs that expect spaces in a row where the problem has none, or the reverse.
//!
//! Such programs misread the input in too many ways to model. So the program is rerun with the other spacing,
//! and the mistake is named if its answers become right.

use std::collections::HashSet;

use super::diagnosis::Diagnosis;
use super::evidence::EVIDENCE;
use crate::case::Case;
use crate::execution::Verdict;
use crate::history::Trial;
use crate::host::{Host, StopAt};
use crate::layout::Rows;
use crate::mistakes::{self, CRASH};
use crate::runner::Runner;

/// How many failures are run again, and how many passes.
const SAMPLE: usize = 20;

pub async fn misread_spacing<H: Host>(runner: &Runner<'_, H>) -> Result<Option<Diagnosis>, H::Error> {
    let mistake = match runner.history.problem.layout.rows {
        Rows::Packed => mistakes::EXPECTS_SPACES,
        Rows::Spaced => mistakes::EXPECTS_NO_SPACES,
        _ => return Ok(None),
    };
    let respaced = |trial: &Trial| Case { is_respaced: true, ..trial.case.clone() };
    let has_spacing = |trial: &&Trial| trial.case.is_small() && trial.case.last().shape[2] > 1;
    // These inputs are not valid, so their runs are kept apart from those that the verdict rests on.
    let mut aside = Runner::new(runner.history.problem, runner.host, runner.config);
    aside.begin("doing-diagnosis", 3 * SAMPLE);
    let shown = runner.history.smallest_failure();
    aside.run([shown].into_iter().filter(has_spacing).map(respaced), StopAt::End).await?;
    if aside.history.passes().count() == 0 {
        return Ok(None);
    }
    let failures = runner.history.failures().filter(has_spacing).take(SAMPLE);
    aside.run(failures.map(respaced), StopAt::End).await?;
    let cured = aside.history.passes().count();
    aside.run(runner.history.passes().filter(has_spacing).take(SAMPLE).map(respaced), StopAt::End).await?;
    // A program that still misreads may print a constant, which can be right by chance.
    let answers: HashSet<_> = aside.history.passes().map(|trial| &trial.run.stdout).collect();
    // A few failures are allowed, since the program may have a rarer mistake as well.
    let (runs, failed) = (aside.history.trials.len(), aside.history.failures().count());
    let is_proved = cured >= EVIDENCE && answers.len() > 1 && runs >= SAMPLE && failed * 10 <= runs;
    Ok(is_proved.then(|| match shown.verdict {
        Verdict::RuntimeError => {
            Diagnosis { kind: CRASH.kind, sentences: vec![CRASH.advice(), mistake.advice()] }
        }
        _ => Diagnosis::of(mistake),
    }))
}
