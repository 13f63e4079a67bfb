//! Builds a learner's program and runs it in child processes, for the tester in `mazebreak-judge`.
//!
//! `program` builds it, `process` runs it once, and `threads` runs it on many cases at once.

mod error;
mod process;
mod program;
mod threads;

use std::time::Instant;

pub use error::Error;
use mazebreak_judge::{Config, Problem};
pub use mazebreak_judge::{Counterexample, Diagnosis, Limits, Report, Verdict};
pub use process::OUTPUT_LIMIT;
use program::Program;
pub use program::Subject;
pub use threads::Options;
use threads::ThreadedHost;

/// Tests a program. Its processes and temporary files are gone when this returns.
pub fn test(problem: &'static Problem, subject: &Subject, options: Options<'_>) -> Result<Report, Error> {
    (options.progress)("building", 0);
    let program = match Program::build(problem, subject, &|| options.stopped()) {
        Err(Error::Compile(message)) => return Ok(Report::not_compiled(message)),
        built => built?,
    };
    let Options { seed, time_limit, search_time, .. } = options;
    let limits = Limits { time: time_limit.unwrap_or(program.limits.time), ..program.limits };
    let config = Config { seed, limits, has_grace: time_limit.is_none(), search_time };
    let execute = &|input: &str, limits, cancelled: &dyn Fn() -> bool| program.run(input, limits, cancelled);
    let host = ThreadedHost { options, execute, started: Instant::now() };
    let mut report = mazebreak_judge::test(problem, &host, config, |run| program.check_streams(run))?;
    report.notes.splice(0..0, program.note());
    Ok(report)
}
