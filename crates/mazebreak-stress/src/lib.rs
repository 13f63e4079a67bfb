//! Builds a learner's program and runs it in child processes, for the tester in `mazebreak-judge`.
//!
//! `program` builds it, `process` runs it once, and `threads` runs it on many cases at once.

mod error;
mod process;
mod program;
mod threads;

use std::time::{Duration, Instant};

pub use error::Error;
use mazebreak_judge::{Config, Limits, Message, Problem, Report, Site, Verdict};
use program::Program;
pub use program::Subject;
pub use threads::Options;
use threads::ThreadedHost;

/// Tests a program. Its processes and temporary files are gone when this returns.
pub fn test(problem: &'static Problem, subject: &Subject, options: Options<'_>) -> Result<Report, Error> {
    (options.progress)("doing-building", 0);
    let mut notes = Vec::new();
    let mut report = match Program::build(problem, subject, &mut notes, &|| options.stopped()) {
        Err(Error::Compile(message)) => Report::not_compiled(message),
        program => run(problem, &program?, options)?,
    };
    report.notes.splice(0..0, notes);
    Ok(report)
}

fn run(problem: &'static Problem, program: &Program, options: Options<'_>) -> Result<Report, Error> {
    let Options { seed, time_limit, search_time, examples, .. } = options;
    let limits = Limits { time: time_limit.unwrap_or(program.limits.time), ..program.limits };
    let config = Config { seed, limits, has_grace: time_limit.is_none(), search_time };
    let execute = &|input: &str, limits, cancelled: &dyn Fn() -> bool| program.run(input, limits, cancelled);
    let host = ThreadedHost { options, execute, started: Instant::now() };
    let mut report =
        pollster::block_on(mazebreak_judge::test(problem, &host, config, examples, |run| program.vet(run)))?;
    let stated = Duration::from_secs(problem.seconds);
    let has_needed_allowance =
        report.verdict == Verdict::Accepted && stated < report.slowest.min(limits.time);
    if has_needed_allowance && matches!(problem.site(), Site::AtCoder | Site::Cses) {
        report.notes.push(Message::new("note-no-allowance").with("seconds", problem.seconds));
    }
    Ok(report)
}
