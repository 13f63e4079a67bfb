//! What the tester needs from the platform that it runs on.

use std::time::Duration;

use crate::case::Case;
use crate::execution::{Execution, Limits};
use crate::history::Trial;
use crate::problem::Problem;

/// A clock, and a way to run the program under test.
pub trait Host: Sync {
    /// Why the test could not go on.
    type Error;

    /// The time since any fixed moment. It decides only when the extra random search ends.
    fn now(&self) -> Duration;

    /// Runs the program for each job, any number at once, and passes each result to [`Job::record`].
    ///
    /// Once that returns true, the host must take no more jobs and may abandon those with a higher number.
    /// It returns every job that it took, in order. This is asynchronous because a browser cannot wait for a worker.
    fn run(
        &self,
        jobs: impl Iterator<Item = Job> + Send,
    ) -> impl Future<Output = Result<Vec<Job>, Self::Error>>;
}

/// What ends a series of runs.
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
    /// What the tester is doing, as an id in the catalogue.
    pub activity: &'static str,
    /// How many runs come before this one.
    pub number: usize,
    pub(crate) problem: &'static Problem,
    pub(crate) case: Case,
    pub(crate) stop_at: StopAt,
    pub(crate) trial: Option<Trial>,
}

impl Job {
    /// The program's standard input.
    pub fn input(&self) -> String {
        self.problem.input(&self.case)
    }

    /// Whether any reasonable program answers it at once.
    pub fn is_small(&self) -> bool {
        self.case.is_small()
    }

    /// Judges the run, and returns whether it ends the batch.
    pub fn record(&mut self, run: Execution) -> bool {
        let trial = self.trial.insert(Trial::judge(self.problem, &self.case, run));
        trial.needs_confirming() || trial.failed() && self.stop_at != StopAt::End
    }
}
