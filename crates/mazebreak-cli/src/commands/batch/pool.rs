//! Answers a stream of queries on several threads, in order and in constant memory.
//!
//! Work goes in rounds. In each, the threads claim queries from the front of a queue, while the main thread
//! first prints the round before and reads the next, and then joins them. Claims shrink to one query when
//! queries are slow, so no thread is left with a long tail.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use mazebreak::internal::Request;
use mazebreak::{Error, Grid, Query, Solver};

use super::feed::Feed;
use super::sink::{Reply, Sink};
use crate::allocator::has_room_for_a_thread;
use crate::answer::Answer;
use crate::failure::Failure;
use crate::progress::Progress;

const QUEUE_PER_THREAD: usize = 8192;
const MOST_THREADS: usize = 256;
const LARGEST_CLAIM: usize = 64;
/// A claim that is over sooner than this is doubled.
const QUICK_CLAIM: Duration = Duration::from_micros(50);
/// A round ends early, so that its answers appear, once a thread has spent this long on this many queries.
const LONG_ROUND: (Duration, usize) = (Duration::from_millis(200), 32);
/// It also ends once a thread's routes hold this many steps.
const MOST_STEPS: usize = 1 << 21;

#[derive(Clone, Copy)]
pub struct Work<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Query,
    pub wants_routes: bool,
}

pub struct Pool<'a> {
    work: Work<'a>,
    threads: usize,
    /// One for each thread, kept for the whole batch because it learns about the grid.
    solvers: Vec<Padded>,
}

/// Neighbours in a vector must not share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Padded(Solver);

type Slot = OnceLock<Result<Reply, Error>>;

/// What the threads share in a round. Every query below `claimed` gets its reply.
struct Round<'a> {
    work: Work<'a>,
    queue: &'a [Request],
    replies: &'a [Slot],
    claimed: AtomicUsize,
    is_over: AtomicBool,
}

impl<'a> Pool<'a> {
    pub fn new(work: Work<'a>, threads: usize) -> Self {
        Pool { work, threads: threads.min(MOST_THREADS), solvers: Vec::new() }
    }

    pub fn run(
        &mut self,
        mut queue: Vec<Request>,
        feed: &mut Feed<'_>,
        sink: &mut Sink<'_>,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let (mut incoming, mut replies, mut unprinted) = (Vec::new(), Vec::new(), Vec::new());
        let mut answered = 0;
        while !queue.is_empty() {
            let room = (2 * self.threads * QUEUE_PER_THREAD).saturating_sub(queue.len());
            let wanted = room.min(self.threads * QUEUE_PER_THREAD);
            replies.resize_with(queue.len(), Slot::new);
            let show = |index: usize| {
                progress.set(queue[index].offset, || format!("{} queries", answered + index));
            };
            let between = || {
                feed.fill(&mut incoming, wanted);
                sink.print(unprinted.drain(..))
            };
            let count = self.round(&queue, &replies, between, show)?;
            let replies = replies.drain(..count).map(|slot| slot.into_inner().expect("it was claimed"));
            unprinted.extend(queue.drain(..count).zip(replies));
            queue.append(&mut incoming);
            answered += count;
        }
        sink.print(unprinted.drain(..))?;
        feed.take_error()
    }

    /// Fills the first so many of `replies`, and says how many.
    fn round(
        &mut self,
        queue: &[Request],
        replies: &[Slot],
        between: impl FnOnce() -> Result<(), Failure>,
        show: impl Fn(usize),
    ) -> Result<usize, Failure> {
        let threads = self.threads.min(queue.len());
        self.solvers.resize_with(threads.max(self.solvers.len()), Padded::default);
        let (own, others) = self.solvers[..threads].split_first_mut().expect("there is at least one thread");
        let round = &Round { work: self.work, queue, replies, claimed: 0.into(), is_over: false.into() };
        thread::scope(|scope| {
            // If the system refuses a thread, the rest do its share.
            for solver in others.iter_mut().take_while(|_| has_room_for_a_thread()) {
                _ = thread::Builder::new().spawn_scoped(scope, || round.take_part(&mut solver.0, drop));
            }
            between().inspect_err(|_| round.is_over.store(true, Relaxed))?;
            round.take_part(&mut own.0, show);
            Ok::<_, Failure>(())
        })?;
        Ok(round.claimed.load(Relaxed).min(queue.len()))
    }
}

impl Round<'_> {
    fn take_part(&self, solver: &mut Solver, show: impl Fn(usize)) {
        let mut query = self.work.rules.clone();
        let began = Instant::now();
        let (mut claim, mut spent, mut answered, mut steps) = (1, Duration::ZERO, 0, 0);
        while !self.is_over.load(Relaxed) {
            let first = self.claimed.fetch_add(claim, Relaxed);
            if first >= self.queue.len() {
                break;
            }
            show(first);
            let mut has_failed = false;
            for (request, slot) in self.queue.iter().zip(self.replies).skip(first).take(claim) {
                let breaks = request.breaks.unwrap_or(self.work.rules.breaks());
                query = query.with_starts([request.start]).with_goals([request.goal]).with_breaks(breaks);
                let reply = self.work.answer(solver, &query);
                steps += reply.as_ref().map_or(0, Reply::steps_held);
                has_failed |= reply.is_err();
                _ = slot.set(reply);
            }
            answered += claim;
            let before = std::mem::replace(&mut spent, began.elapsed());
            claim =
                if spent - before < QUICK_CLAIM { LARGEST_CLAIM.min(2 * claim) } else { claim.div_ceil(4) };
            if has_failed || steps > MOST_STEPS || (spent > LONG_ROUND.0 && answered >= LONG_ROUND.1) {
                self.is_over.store(true, Relaxed);
            }
        }
    }
}

impl Work<'_> {
    fn answer(&self, solver: &mut Solver, query: &Query) -> Result<Reply, Error> {
        if self.wants_routes {
            Answer::solve(solver, self.grid, query).map(|answer| Reply::Whole(Box::new(answer)))
        } else {
            solver.cost(self.grid, query).map(Reply::Cost)
        }
    }
}
