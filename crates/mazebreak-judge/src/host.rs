//! What the tester needs from the platform that it runs on.

use std::time::Duration;

use mazebreak::Error;

use crate::cases::{Case, CaseRules};
use crate::execution::{Execution, Limits};
use crate::history::Trial;

/// A clock, and a way to run the program under test.
pub trait Host: Sync {
    /// Why the test could not go on.
    type Error: From<Error>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Runs the program for each job, any number at once, and passes each result to [`Job::record`].
    ///
    /// Once that returns true, the host must take no more jobs and may abandon those with a higher number.
    /// It returns every job that it took, in order.
    fn run(&self, jobs: impl Iterator<Item = Job> + Send) -> Result<Vec<Job>, Self::Error>;
}

/// What ends a batch of jobs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StopAt {
    /// The first failure, once it is confirmed by a rerun if it needs that.
    AnyFailure,
    /// The first failure that needs no confirming. The others are dropped, since reruns are slow.
    QuickFailure,
    /// The last case.
    End,
}

/// One run for a [`Host`] to make.
pub struct Job {
    /// What the run may use.
    pub limits: Limits,
    /// What the tester is doing, for a progress display.
    pub activity: &'static str,
    /// How many runs come before this one.
    pub number: usize,
    pub(crate) rules: CaseRules,
    pub(crate) case: Case,
    pub(crate) stop_at: StopAt,
    pub(crate) trial: Option<Trial>,
}

impl Job {
    /// The program's standard input.
    pub fn input(&self) -> Result<String, Error> {
        self.rules.input(&self.case)
    }

    /// Judges the run, and returns whether it ends the batch.
    pub fn record(&mut self, run: Execution) -> Result<bool, Error> {
        let trial = self.trial.insert(Trial::judge(self.rules, &self.case, run)?);
        Ok(match self.stop_at {
            StopAt::AnyFailure => trial.failed(),
            StopAt::QuickFailure => trial.failed() && !trial.needs_confirming(),
            StopAt::End => false,
        })
    }
}
