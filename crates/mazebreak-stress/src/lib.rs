//! Finds the smallest input that a program for a judge problem gets wrong, and says why.
//!
//! `program` builds it, `process` runs it once, and `runner` runs it on many of the `cases`. `hunt` chooses
//! those until one fails, `shrink` makes that one small, and `diagnose` looks for a faulty search in `model`
//! that gives the same answers.

mod cases;
mod check;
mod diagnose;
mod error;
mod hunt;
mod model;
mod process;
mod program;
mod report;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use error::Error;
use mazebreak_judge::Problem;
pub use process::{Limits, OUTPUT_LIMIT};
pub use program::Subject;
pub use report::{Counterexample, Diagnosis, Report, Verdict};

use cases::{Case, Rules};
use hunt::Hunt;
use model::Models;
use program::Program;
use runner::Runner;

/// How to test.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Decides the random cases.
    pub seed: u64,
    /// For each run. By default it is the problem's, with the allowance for the language.
    pub time_limit: Option<Duration>,
    /// How long to look for a failure.
    pub search_time: Duration,
    /// How many runs may go on at once.
    pub threads: usize,
    /// Setting this ends every run, and the test with [`Error::Interrupted`].
    pub stop: &'a AtomicBool,
    /// Is told what the tester is doing, and how many runs it has made.
    pub progress: &'a (dyn Fn(&str, usize) + Sync),
}

impl Options<'_> {
    fn stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// Tests a program. Its processes and temporary files are gone when this returns.
pub fn test(problem: &'static Problem, subject: &Subject, options: Options<'_>) -> Result<Report, Error> {
    (options.progress)("building", 0);
    let program = match Program::build(problem, subject, &|| options.stopped()) {
        Err(Error::Compile(message)) => return Ok(Report::not_compiled(message)),
        built => built?,
    };
    let rules = Rules::new(problem);
    let execute = |case: &Case, limits, cancelled: &dyn Fn() -> bool| {
        program.run(&rules.input(case)?, limits, cancelled)
    };
    let limits = Limits { time: options.time_limit.unwrap_or(program.limits.time), ..program.limits };
    let mut runner = Runner::new(rules, &execute, limits, options);
    let models = Models::new(rules, options.seed);
    let mut hunt = Hunt::new(&mut runner, &models);
    let Some(failure) = hunt.find_failure()? else {
        return Ok(Report::passed(&runner, program.notes()));
    };
    if let Some(name) = program.stray_file(&failure.run) {
        return Err(Error::StrayFile(name));
    }
    let diagnosis = hunt.shrink_and_diagnose()?;
    Report::failed(&runner, diagnosis, program.notes())
}
