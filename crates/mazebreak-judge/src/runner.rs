//! Sends batches of cases to the host, reruns doubtful failures, and records the results.
//!
//! Results are taken in the order of the cases, so a seed gives the same test on any number of cores.

use std::collections::{HashSet, VecDeque};
use std::iter;
use std::time::Duration;

use crate::cases::{Case, CaseRules};
use crate::execution::Limits;
use crate::history::{History, Trial};
use crate::host::{Host, Job, StopAt};

/// The judge's machine may be faster than this one, and its inputs easier. So a large input gets three times
/// the judge's limit, but no more than this extra, before the program is called slow.
const MOST_GRACE: Duration = Duration::from_secs(8);

/// The parameters of a test.
#[derive(Clone, Copy)]
pub struct Config {
    /// Decides the random cases.
    pub seed: u64,
    /// What each run may use.
    pub limits: Limits,
    /// Whether large inputs get extra time, in case the real judge is faster.
    pub has_grace: bool,
    /// How long to look for a failure.
    pub search_time: Duration,
}

pub struct Runner<'h, H> {
    pub host: &'h H,
    pub config: Config,
    pub history: History,
    pub activity: &'static str,
    /// Whether a run that seemed slow has passed its rerun.
    had_false_alarm: bool,
}

impl<'h, H: Host> Runner<'h, H> {
    pub fn new(rules: CaseRules, host: &'h H, config: Config, activity: &'static str) -> Self {
        let history = History { rules, limits: config.limits, trials: Vec::new(), tried: HashSet::new() };
        Runner { host, config, history, activity, had_false_alarm: false }
    }

    /// Runs the cases that are new, starting none after `until`. Returns whether a failure ended the batch.
    pub fn run(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        stop_at: StopAt,
        until: Duration,
    ) -> Result<bool, H::Error> {
        let (mut cases, mut postponed) = (cases.into_iter(), VecDeque::new());
        'batch: loop {
            let pending = iter::from_fn(|| {
                (self.host.now() < until).then(|| postponed.pop_front().or_else(|| cases.next()))?
            });
            let mut taken = HashSet::new();
            let new =
                pending.filter(|case| !self.history.has_tried(case) && taken.insert(case.fingerprint()));
            let jobs = new.enumerate().map(|(index, case)| self.job(case, index, stop_at));
            let mut finished = self.host.run(jobs)?.into_iter();
            while let Some(Job { case, trial, .. }) = finished.next() {
                self.history.tried.insert(case.fingerprint());
                let trial = trial.filter(|trial| !trial.needs_confirming());
                let needs_rerun = trial.is_none() && stop_at == StopAt::AnyFailure;
                let trial = if needs_rerun { self.rerun_alone(case)? } else { trial };
                let failed = trial.as_ref().is_some_and(Trial::failed);
                self.history.trials.extend(trial);
                if failed && stop_at != StopAt::End {
                    return Ok(true);
                }
                if needs_rerun {
                    // The false alarm ended the batch, so the later jobs may have been abandoned.
                    postponed = finished.map(|job| job.case).chain(postponed).collect();
                    continue 'batch;
                }
            }
            return Ok(false);
        }
    }

    /// A first run gets only part of the time limit: a time-out is rerun anyway, and the rerun decides.
    fn job(&self, case: Case, index: usize, stop_at: StopAt) -> Job {
        let (rules, whole) = (self.history.rules, self.config.limits.time);
        let share = if rules.is_large(&case) { whole / 2 } else { whole / 4 };
        let time = if self.had_false_alarm { whole } else { share.max(Duration::from_secs(1)).min(whole) };
        let (limits, number) = (Limits { time, ..self.config.limits }, self.history.trials.len() + index);
        Job { limits, activity: self.activity, number, rules, case, stop_at, trial: None }
    }

    fn rerun_alone(&mut self, case: Case) -> Result<Option<Trial>, H::Error> {
        let Config { mut limits, has_grace, .. } = self.config;
        if has_grace && self.history.rules.is_large(&case) {
            limits.time += MOST_GRACE.min(2 * limits.time);
        }
        let job = Job { limits, activity: "rerunning one case alone", ..self.job(case, 0, StopAt::End) };
        let trial = self.host.run(iter::once(job))?.pop().and_then(|job| job.trial);
        self.had_false_alarm |= trial.as_ref().is_some_and(|trial| !trial.failed());
        Ok(trial)
    }
}
