//! Runs a stream of jobs on several threads, and gives their results in order.
//!
//! The threads last for one batch and are joined before it returns. A Python process can therefore fork between
//! batches, which rayon's global pool would not survive.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use mazebreak::{Query, Solver};
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// A thread takes jobs in chunks that last about this long: enough to repay handing one over.
const CHUNK_TIME: Duration = Duration::from_micros(500);
/// How many chunks may wait for each thread, so that one slow chunk does not leave the others idle.
const CHUNKS_AHEAD: usize = 16;
/// The longest time between deliveries, unless a single thread is in one long search.
const TICK: Duration = Duration::from_millis(50);

pub struct Pool<'a, F> {
    /// Does a job. It is lent a query to reuse, which begins as `rules`.
    pub work: F,
    pub rules: &'a Query,
    pub largest_chunk: usize,
}

impl<F: Sync> Pool<'_, F> {
    /// See [`Batch::run`](crate::Batch::run).
    pub fn run<J: Send, R: Send, E>(
        &self,
        solvers: &mut [Solver],
        mut jobs: impl Iterator<Item = J>,
        mut deliver: impl FnMut(Vec<R>) -> Result<(), E>,
    ) -> Result<(), E>
    where
        F: Fn(&mut Solver, &mut Query, J) -> R,
    {
        if solvers.len() > 1 {
            let threads = ThreadPoolBuilder::new().num_threads(solvers.len());
            let run = |pool: &ThreadPool| self.run_on(pool, solvers, &mut jobs, &mut deliver);
            if let Ok(outcome) = threads.build_scoped(ThreadBuilder::run, run) {
                return outcome;
            }
        }
        let mut jobs = jobs.peekable();
        while jobs.peek().is_some() {
            let began = Instant::now();
            let chunk = jobs.by_ref().take(self.largest_chunk);
            deliver(self.do_chunk(&mut solvers[0], chunk, || began.elapsed() > TICK))?;
        }
        Ok(())
    }

    fn run_on<J: Send, R: Send, E>(
        &self,
        pool: &ThreadPool,
        solvers: &mut [Solver],
        mut jobs: impl Iterator<Item = J>,
        mut deliver: impl FnMut(Vec<R>) -> Result<(), E>,
    ) -> Result<(), E>
    where
        F: Fn(&mut Solver, &mut Query, J) -> R,
    {
        let solvers: &Vec<_> = &solvers.iter_mut().map(Mutex::new).collect();
        let has_failed = &AtomicBool::new(false);
        pool.in_place_scope_fifo(|scope| {
            let (mut waiting, mut size) = (VecDeque::new(), 1);
            loop {
                while waiting.len() < CHUNKS_AHEAD * solvers.len() {
                    let chunk: Vec<J> = jobs.by_ref().take(size).collect();
                    if chunk.is_empty() {
                        break;
                    }
                    let (sender, receiver) = mpsc::sync_channel(1);
                    waiting.push_back(receiver);
                    scope.spawn_fifo(move |_| {
                        let own =
                            &solvers[pool.current_thread_index().expect("this is a thread of the pool")];
                        let (solver, began) =
                            (&mut own.lock().expect("no search has panicked"), Instant::now());
                        let results = self.do_chunk(solver, chunk.into_iter(), || has_failed.load(Relaxed));
                        _ = sender.send((results, began.elapsed()));
                    });
                }
                let results = match waiting.front().map(|next| next.recv_timeout(TICK)) {
                    Some(Ok((results, took))) => {
                        waiting.pop_front();
                        let fitting = results.len() as f64 * CHUNK_TIME.div_duration_f64(took);
                        size = (fitting as usize).clamp(1, self.largest_chunk.min(2 * size));
                        results
                    }
                    Some(Err(mpsc::RecvTimeoutError::Timeout)) => Vec::new(),
                    // The end, or a search has panicked and the scope will pass that on.
                    _ => return Ok(()),
                };
                deliver(results).inspect_err(|_| has_failed.store(true, Relaxed))?;
            }
        })
    }

    /// Takes no further job once `should_stop`.
    fn do_chunk<J, R>(
        &self,
        solver: &mut Solver,
        mut jobs: impl Iterator<Item = J>,
        should_stop: impl Fn() -> bool,
    ) -> Vec<R>
    where
        F: Fn(&mut Solver, &mut Query, J) -> R,
    {
        let (mut query, mut results) = (self.rules.clone(), Vec::with_capacity(jobs.size_hint().0));
        while !should_stop()
            && let Some(job) = jobs.next()
        {
            results.push((self.work)(solver, &mut query, job));
        }
        results
    }
}
