//! The whole tester, with closures as programs, so that every mistake can be tried on every problem.

mod cases;
mod diagnoses;
mod runs;

use std::convert::Infallible;
use std::time::Duration;

use crate::case::Case;
use crate::*;

fn problem(id: &str) -> &'static Problem {
    Problem::find(id).unwrap()
}

fn printing(stdout: String) -> Execution {
    let (ending, time) = (Ending::Success, Duration::ZERO);
    Execution { ending, time, stdout, stderr: String::new(), read_input: true }
}

/// A program, and a clock that stands still.
struct FakeHost<P>(P);

impl<P: Fn(&Case, Limits) -> Execution + Sync> Host for FakeHost<P> {
    type Error = Infallible;

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    async fn run(&self, mut jobs: impl Iterator<Item = Job>) -> Result<Vec<Job>, Infallible> {
        let (mut taken, mut is_over) = (Vec::new(), false);
        while !is_over && let Some(mut job) = jobs.next() {
            is_over = job.record(self.0(&job.case, job.limits));
            taken.push(job);
        }
        // A parallel host would have begun the next job, and abandoned it.
        taken.extend(jobs.next());
        Ok(taken)
    }
}

/// Tests a program on the fixed cases alone.
fn examine(problem: &'static Problem, program: impl Fn(&Case, Limits) -> Execution + Sync) -> Report {
    let limits = Limits { time: Duration::from_secs(8), memory: 1 << 30 };
    let config = Config { seed: 1, limits, has_grace: true, search_time: Duration::ZERO };
    pollster::block_on(test(problem, &FakeHost(program), config, &[], |_| Ok(()))).unwrap()
}

fn kind(report: &Report) -> Option<&'static str> {
    assert_ne!(report.verdict, Verdict::Accepted);
    report.diagnosis.as_ref().map(|diagnosis| diagnosis.kind)
}

fn cells(report: &Report) -> usize {
    report
        .counterexample
        .iter()
        .flat_map(|found| &found.shapes)
        .map(|shape| shape.iter().product::<usize>())
        .sum()
}

fn has_note(report: &Report, id: &'static str) -> bool {
    report.notes.contains(&Message::new(id))
}
