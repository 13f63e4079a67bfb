//! Answers a stream of queries on one grid on several threads, in order and in constant memory.
//!
//! The threads last for one batch and are joined before it returns. A Python process can therefore fork between
//! batches, which rayon's global pool would not survive.

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use mazebreak::{Grid, Pos, Query, Solver};
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// Below this many cells times queries, even searching every cell is over before a thread would start.
const LIGHT_WORK: usize = 1 << 18;
/// A thread takes queries in chunks that last about this long: enough to repay handing one over.
const CHUNK_TIME: Duration = Duration::from_micros(500);
/// Even the quickest queries gain nothing from larger chunks.
pub const LARGEST_CHUNK: usize = 1024;
/// How many chunks may wait for each thread, so that one slow chunk does not leave the others idle.
const CHUNKS_AHEAD: usize = 16;
/// The longest time between deliveries, unless a single thread is in one long search.
const TICK: Duration = Duration::from_millis(50);

/// What differs between the queries of a batch.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Trip {
    pub start: Pos,
    pub goal: Pos,
    /// In place of the batch's budget.
    pub breaks: Option<usize>,
}

/// How many threads are worth using, up to `most`, for a `count` of queries that is unknown in a long stream.
pub fn threads(grid: &Grid, count: Option<usize>, most: Option<NonZeroUsize>) -> usize {
    let count = count.unwrap_or(usize::MAX);
    if count.saturating_mul(grid.rows() * grid.cols()) < LIGHT_WORK || most == Some(NonZeroUsize::MIN) {
        return 1;
    }
    // More threads than cores would only add scratch memory.
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    most.unwrap_or(cores).min(cores).get().min(count)
}

/// What the queries of a batch share.
pub struct Batch<'a, T> {
    /// The grid of every query.
    pub grid: &'a Grid,
    /// The query that each [`Trip`] gives its ends to.
    pub rules: &'a Query,
    /// Answers one query, as [`Solver::cost`] does.
    pub answer: fn(&mut Solver, &Grid, &Query) -> T,
    /// The most queries in a chunk, which bounds the answers that wait in memory.
    pub largest_chunk: usize,
}

impl<T: Send> Batch<'_, T> {
    /// Runs a thread for each of `solvers`, or the caller's alone if the system refuses them.
    ///
    /// `deliver` gets the answers in order, on the caller's thread. It is also called with none while it waits,
    /// and an error from it ends the batch.
    pub fn run<Q: Borrow<Trip> + Send, E>(
        &self,
        solvers: &mut [Solver],
        mut trips: impl Iterator<Item = Q>,
        mut deliver: impl FnMut(Vec<(Q, T)>) -> Result<(), E>,
    ) -> Result<(), E> {
        if solvers.len() > 1 {
            let threads = ThreadPoolBuilder::new().num_threads(solvers.len());
            let run = |pool: &ThreadPool| self.run_on(pool, solvers, &mut trips, &mut deliver);
            if let Ok(outcome) = threads.build_scoped(ThreadBuilder::run, run) {
                return outcome;
            }
        }
        let mut trips = trips.peekable();
        while trips.peek().is_some() {
            let began = Instant::now();
            let chunk = trips.by_ref().take(self.largest_chunk);
            deliver(self.answer_chunk(&mut solvers[0], chunk, || began.elapsed() > TICK))?;
        }
        Ok(())
    }

    fn run_on<Q: Borrow<Trip> + Send, E>(
        &self,
        pool: &ThreadPool,
        solvers: &mut [Solver],
        mut trips: impl Iterator<Item = Q>,
        mut deliver: impl FnMut(Vec<(Q, T)>) -> Result<(), E>,
    ) -> Result<(), E> {
        let solvers: &Vec<_> = &solvers.iter_mut().map(Mutex::new).collect();
        let has_failed = &AtomicBool::new(false);
        pool.in_place_scope_fifo(|scope| {
            let (mut waiting, mut size) = (VecDeque::new(), 1);
            loop {
                while waiting.len() < CHUNKS_AHEAD * solvers.len() {
                    let chunk: Vec<Q> = trips.by_ref().take(size).collect();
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
                        let answers =
                            self.answer_chunk(solver, chunk.into_iter(), || has_failed.load(Relaxed));
                        _ = sender.send((answers, began.elapsed()));
                    });
                }
                let answers = match waiting.front().map(|next| next.recv_timeout(TICK)) {
                    Some(Ok((answers, took))) => {
                        waiting.pop_front();
                        let fitting = answers.len() as f64 * CHUNK_TIME.div_duration_f64(took);
                        size = (fitting as usize).clamp(1, self.largest_chunk.min(2 * size));
                        answers
                    }
                    Some(Err(mpsc::RecvTimeoutError::Timeout)) => Vec::new(),
                    // The end, or a search has panicked and the scope will pass that on.
                    _ => return Ok(()),
                };
                deliver(answers).inspect_err(|_| has_failed.store(true, Relaxed))?;
            }
        })
    }

    /// Takes no further trip once `should_stop`.
    fn answer_chunk<Q: Borrow<Trip>>(
        &self,
        solver: &mut Solver,
        mut trips: impl Iterator<Item = Q>,
        should_stop: impl Fn() -> bool,
    ) -> Vec<(Q, T)> {
        let (mut query, mut answers) = (self.rules.clone(), Vec::with_capacity(trips.size_hint().0));
        while !should_stop()
            && let Some(trip) = trips.next()
        {
            let &Trip { start, goal, breaks } = trip.borrow();
            query = query
                .with_starts([start])
                .with_goals([goal])
                .with_breaks(breaks.unwrap_or(self.rules.breaks()));
            answers.push((trip, (self.answer)(solver, self.grid, &query)));
        }
        answers
    }
}
