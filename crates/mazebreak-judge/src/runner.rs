//! Sends batches of cases to the host, reruns doubtful failures, and records the results.
//!
//! Results are taken in the order of the cases, and work is bounded by runs. So a seed gives the same test on
//! any number of cores, however busy they are.

use std::collections::{HashSet, VecDeque};
use std::iter;
use std::time::Duration;

use crate::case::Case;
use crate::execution::Limits;
use crate::history::{History, Trial};
use crate::host::{Host, Job, StopAt};
use crate::problem::Problem;

/// Even processor time grows on a busy machine. So a large input gets this much of the limit before the program is
/// called slow.
const GRACE: f64 = 1.25;
/// Against the allowance of runs, a time-out counts as this many, and so many cells count as one more.
pub const RUNS_PER_TIME_OUT: usize = 50;
const CELLS_PER_RUN: usize = 50_000;

/// The parameters of a test.
#[derive(Clone, Copy)]
pub struct Config {
    /// Decides the random cases.
    pub seed: u64,
    /// What each run may use.
    pub limits: Limits,
    /// Whether large inputs get a little extra time.
    pub has_grace: bool,
    /// How long to try random cases, once the fixed ones have passed.
    pub search_time: Duration,
}

pub struct Runner<'h, H> {
    pub host: &'h H,
    pub config: Config,
    pub history: History,
    activity: &'static str,
    runs_left: usize,
    /// Whether the stage has left a case out for want of runs.
    pub was_cut_short: bool,
    /// Whether a run that seemed slow has passed its rerun.
    had_false_alarm: bool,
}

impl<'h, H: Host> Runner<'h, H> {
    pub fn new(problem: &'static Problem, host: &'h H, config: Config) -> Self {
        let history = History { problem, limits: config.limits, trials: Vec::new(), tried: HashSet::new() };
        Runner {
            host,
            config,
            history,
            activity: "",
            runs_left: 0,
            was_cut_short: false,
            had_false_alarm: false,
        }
    }

    /// Begins a stage that may make so many runs.
    pub fn begin(&mut self, activity: &'static str, runs: usize) {
        (self.activity, self.runs_left, self.was_cut_short) = (activity, runs, false);
    }

    /// Runs the cases that are new. Returns whether a failure ended the series.
    pub async fn run(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        stop_at: StopAt,
    ) -> Result<bool, H::Error> {
        let (mut cases, mut postponed) = (cases.into_iter(), VecDeque::new());
        'batch: loop {
            let (mut taken, mut runs_left, mut is_short) = (HashSet::new(), self.runs_left, false);
            let pending = iter::from_fn(|| postponed.pop_front().or_else(|| cases.next()));
            let new =
                pending.filter(|case| !self.history.has_tried(case) && taken.insert(case.fingerprint()));
            let affordable = new.take_while(|case| {
                is_short |= runs_left == 0;
                runs_left = runs_left.saturating_sub(weight(case));
                !is_short
            });
            let jobs = affordable.enumerate().map(|(index, case)| self.job(case, index, stop_at));
            let mut finished = self.host.run(jobs).await?.into_iter();
            while let Some(Job { case, trial, .. }) = finished.next() {
                self.history.tried.insert(case.fingerprint());
                let trial = trial.filter(|trial| !trial.needs_confirming());
                let is_doubtful = trial.is_none();
                let runs = weight(&case) + if is_doubtful { RUNS_PER_TIME_OUT } else { 0 };
                self.runs_left = self.runs_left.saturating_sub(runs);
                let trial = if is_doubtful && stop_at == StopAt::AnyFailure {
                    self.rerun_alone(case).await?
                } else {
                    trial
                };
                let failed = trial.as_ref().is_some_and(Trial::failed);
                self.history.trials.extend(trial);
                if failed && stop_at != StopAt::End {
                    return Ok(true);
                }
                if is_doubtful {
                    // That run ended the batch, so the later jobs may have been abandoned.
                    postponed = finished.map(|job| job.case).chain(postponed).collect();
                    self.was_cut_short |= is_short;
                    continue 'batch;
                }
            }
            self.was_cut_short |= is_short;
            return Ok(false);
        }
    }

    /// A first run gets only part of the time limit: a time-out is rerun anyway, and the rerun decides.
    fn job(&self, case: Case, index: usize, stop_at: StopAt) -> Job {
        let (problem, whole) = (self.history.problem, self.config.limits.time);
        let share = if problem.is_large(&case) { whole / 2 } else { whole / 4 };
        let time = if self.had_false_alarm { whole } else { share.max(Duration::from_secs(1)).min(whole) };
        let (limits, number) = (Limits { time, ..self.config.limits }, self.history.trials.len() + index);
        Job { limits, activity: self.activity, number, problem, case, stop_at, trial: None }
    }

    async fn rerun_alone(&mut self, case: Case) -> Result<Option<Trial>, H::Error> {
        let Config { mut limits, has_grace, .. } = self.config;
        if has_grace && self.history.problem.is_large(&case) {
            limits.time = limits.time.mul_f64(GRACE);
        }
        let job = Job { limits, activity: "doing-rerun", ..self.job(case, 0, StopAt::End) };
        let trial = self.host.run(iter::once(job)).await?.pop().and_then(|job| job.trial);
        self.had_false_alarm |= trial.as_ref().is_some_and(|trial| !trial.failed());
        Ok(trial)
    }
}

fn weight(case: &Case) -> usize {
    1 + case.cells() / CELLS_PER_RUN
}
