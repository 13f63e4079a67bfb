//! Programs that expect spaces in a row where the problem has none, or the reverse.
//!
//! What such a program makes of the input is too various to model. It is given the spacing that it seems to
//! want instead, and shows the mistake by becoming right.

use std::collections::HashSet;
use std::time::Instant;

use mazebreak_judge::RowStyle;

use super::theory::EVIDENCE;
use crate::Error;
use crate::cases::Case;
use crate::model::mistakes::{self, Mistake};
use crate::runner::{Runner, Seek, Trial};

/// How many failures are run again, and how many passes.
const SAMPLE: usize = 20;

pub fn misread_spacing(runner: &Runner<'_>, until: Instant) -> Result<Option<&'static Mistake>, Error> {
    let mistake = match runner.rules.problem.input.rows {
        RowStyle::Packed => &mistakes::EXPECTS_SPACES,
        RowStyle::Spaced => &mistakes::EXPECTS_NO_SPACES,
        RowStyle::Json => return Ok(None),
    };
    let respaced = |trial: &Trial| Case { is_respaced: true, ..trial.case.clone() };
    let has_spacing = |trial: &&Trial| trial.case.is_small() && trial.case.cols > 1;
    // These inputs are not valid, so their runs are kept apart from those that the verdict rests on.
    let mut aside = runner.afresh();
    let shown = runner.smallest_failure();
    aside.run([shown].into_iter().filter(has_spacing).map(respaced), Seek::Nothing, until)?;
    if aside.passes().count() == 0 {
        return Ok(None);
    }
    let failures = runner.failures().filter(has_spacing).take(SAMPLE);
    aside.run(failures.map(respaced), Seek::Nothing, until)?;
    let cured = aside.passes().count();
    aside.run(runner.passes().filter(has_spacing).take(SAMPLE).map(respaced), Seek::Nothing, until)?;
    // A program that is merely confused prints one thing, which may happen to be right.
    let answers: HashSet<_> = aside.passes().map(|trial| &trial.run.stdout).collect();
    // It may have a rarer mistake as well.
    let is_right = aside.log.len() >= SAMPLE && aside.failures().count() * 10 <= aside.log.len();
    Ok((cured >= EVIDENCE && answers.len() > 1 && is_right).then_some(mistake))
}
