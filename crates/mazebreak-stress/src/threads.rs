//! Runs the tester's jobs on several threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use mazebreak_judge::{Example, Execution, Host, Job, Limits};

use crate::error::Error;

/// How to test.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Decides the random cases.
    pub seed: u64,
    /// The limit for each run. By default it is the problem's, with the allowance for the language.
    pub time_limit: Option<Duration>,
    /// How long to try random cases, once the fixed ones have passed.
    pub search_time: Duration,
    /// The user's own cases.
    pub examples: &'a [Example],
    /// How many runs may go on at once.
    pub threads: usize,
    /// Setting this ends every run, and the test with [`Error::Interrupted`].
    pub stop: &'a AtomicBool,
    /// Called with what the tester is doing, as an id in the catalogue, and how many runs it has made.
    pub progress: &'a (dyn Fn(&'static str, usize) + Sync),
}

impl Options<'_> {
    pub(crate) fn stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }
}

/// Runs the program on one input. Returns `None` if the closure reports first that the run is cancelled.
type Execute<'a> = dyn Fn(&str, Limits, &dyn Fn() -> bool) -> Result<Option<Execution>, Error> + Sync + 'a;

pub struct ThreadedHost<'a> {
    pub options: Options<'a>,
    pub execute: &'a Execute<'a>,
    pub started: Instant,
}

impl Host for ThreadedHost<'_> {
    type Error = Error;

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    async fn run(&self, jobs: impl Iterator<Item = Job> + Send) -> Result<Vec<Job>, Error> {
        // The number of the earliest job that has ended the batch.
        let last = AtomicUsize::new(usize::MAX);
        let is_cancelled = |number| last.load(Relaxed) < number || self.options.stopped();
        let (jobs, results) = (Mutex::new(jobs), Mutex::new(Vec::new()));
        let next = || jobs.lock().ok().filter(|_| !is_cancelled(usize::MAX))?.next();
        let run_one = |job: &mut Job| -> Result<bool, Error> {
            (self.options.progress)(job.activity, job.number);
            let run = (self.execute)(&job.input(), job.limits, &|| is_cancelled(job.number))?;
            Ok(run.is_some_and(|run| job.record(run)))
        };
        let work = || {
            while let Some(mut job) = next() {
                let ends_batch = run_one(&mut job);
                if matches!(ends_batch, Ok(true) | Err(_)) {
                    last.fetch_min(job.number, Relaxed);
                }
                results.lock().expect("pushing does not panic").push((job, ends_batch));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.options.threads {
                // If a thread cannot be started, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        if self.options.stopped() {
            return Err(Error::Interrupted);
        }
        let mut results = results.into_inner().expect("pushing does not panic");
        results.sort_by_key(|(job, _)| job.number);
        results.into_iter().map(|(job, ends_batch)| ends_batch.and(Ok(job))).collect()
    }
}

#[cfg(test)]
mod tests {
    use mazebreak_judge::{Config, Ending, Problem};

    use super::*;

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let problem = Problem::find("boj-14923").unwrap();
        let execute: &Execute<'_> = &|input, _, _| {
            let stdout =
                String::from_utf8(problem.judge(input.as_bytes()).unwrap().0).unwrap().replace('6', "5");
            let (ending, time) = (Ending::Success, Duration::ZERO);
            Ok(Some(Execution { ending, time, stdout, stderr: String::new(), read_input: true }))
        };
        let (seed, search_time, stop) = (1, Duration::from_secs(600), &AtomicBool::new(false));
        let limits = Limits { time: search_time, memory: 1 << 30 };
        let config = Config { seed, limits, has_grace: true, search_time };
        let [alone, together] = [1, 5].map(|threads| {
            let options = Options {
                seed,
                time_limit: None,
                search_time,
                examples: &[],
                threads,
                stop,
                progress: &|_, _| {},
            };
            let host = ThreadedHost { options, execute, started: Instant::now() };
            let report =
                pollster::block_on(mazebreak_judge::test(problem, &host, config, &[], |_| Ok(()))).unwrap();
            (report.cases, report.counterexample.unwrap().input)
        });
        assert_eq!(alone, together);
    }
}
