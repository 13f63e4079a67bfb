//! Answers a stream of queries on one grid on several threads, in order and in constant memory.

mod pool;

use std::borrow::Borrow;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::{iter, vec};

use mazebreak::internal::{Groups, retarget};
use mazebreak::{Error, Grid, Pos, Query, Solver};
use pool::Pool;

/// Below this many cells times queries, even searching every cell is over before a thread would start.
const LIGHT_WORK: usize = 1 << 18;
/// Even the quickest queries gain nothing from larger chunks.
pub const LARGEST_CHUNK: usize = 1024;
/// Reading so many queries takes about as long as a field on a large map, so a larger window would gain little.
pub const LARGEST_WINDOW: usize = 1 << 16;
/// After a window with few groups, the next is no larger than this, and so stays in the cache.
const SMALL_WINDOW: usize = 512;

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

/// A method of [`Solver`].
pub type Question<T> = fn(&mut Solver, &Grid, &Query) -> Result<T, Error>;

/// What the queries of a batch share.
pub struct Batch<'a, T> {
    /// The grid of every query.
    pub grid: &'a Grid,
    /// The query that each [`Trip`] gives its ends to.
    pub rules: &'a Query,
    /// Answers one query, as [`Solver::cost`] does.
    pub answer: Question<T>,
    /// Answers those with an end in common, as [`Solver::distances`] does, unless each must be searched alone.
    pub answer_group: Option<Question<Vec<T>>>,
    /// Up to so many queries are read at a time, and those among them may be grouped.
    pub window: usize,
    /// The most queries in a chunk, which bounds the answers that wait in memory.
    pub largest_chunk: usize,
}

/// A query's part in its group. Groups are numbered by their first queries.
enum Part {
    Alone,
    /// The number, and the starts and the goals.
    First(usize, Box<[Vec<Pos>; 2]>),
    Later(usize),
}

enum Done<T> {
    Alone(Result<T, Error>),
    First(usize, Result<Vec<T>, Error>),
    Later(usize),
}

impl<T: Send> Batch<'_, T> {
    /// Runs a thread for each of `solvers`, or the caller's alone if the system refuses them.
    ///
    /// `deliver` gets the answers in order, on the caller's thread. It is also called with none while it waits,
    /// and an error from it ends the batch.
    pub fn run<Q: Borrow<Trip> + Send, E: From<Error>>(
        &self,
        solvers: &mut [Solver],
        trips: impl Iterator<Item = Q>,
        mut deliver: impl FnMut(Vec<(Q, Result<T, Error>)>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut trips, mut read, mut size, mut failure) = (trips.fuse(), 0, self.window, None);
        let windows = iter::from_fn(|| {
            let window = self
                .read_window(trips.by_ref().take(size), read)
                .inspect_err(|error| failure = Some(error.clone()))
                .ok()?;
            let grouped = window.iter().filter(|(_, part)| !matches!(part, Part::Alone)).count();
            size = if grouped > window.len() / 8 { self.window } else { self.window.min(SMALL_WINDOW) };
            read += window.len();
            Some(window).filter(|window| !window.is_empty())
        });
        let work = |solver: &mut Solver, query: &mut Query, (trip, part): (Q, Part)| {
            let done = self.work(solver, query, trip.borrow(), part);
            (trip, done)
        };
        // The answers that each group's first query has found for its later ones.
        let mut found = HashMap::<usize, Result<vec::IntoIter<T>, Error>>::new();
        let mut answer_of = |done| {
            let group = match done {
                Done::Alone(answer) => return answer,
                Done::First(group, answers) => {
                    found.insert(group, answers.map(Vec::into_iter));
                    group
                }
                Done::Later(group) => group,
            };
            let answers = found
                .get_mut(&group)
                .expect("the first comes first")
                .as_mut()
                .map_err(|error| error.clone())?;
            let answer = answers.next().expect("each query has an answer");
            if answers.len() == 0 {
                found.remove(&group);
            }
            Ok(answer)
        };
        let pool = Pool { work, rules: self.rules, largest_chunk: self.largest_chunk };
        pool.run(solvers, windows.flatten(), |results: Vec<(Q, Done<T>)>| {
            deliver(results.into_iter().map(|(trip, done)| (trip, answer_of(done))).collect())
        })?;
        failure.map_or(Ok(()), |error| Err(error.into()))
    }

    /// So many queries have been `read` before these.
    fn read_window<Q: Borrow<Trip>>(
        &self,
        trips: impl Iterator<Item = Q>,
        read: usize,
    ) -> Result<Vec<(Q, Part)>, Error> {
        let mut window = Vec::with_capacity(self.window.min(SMALL_WINDOW));
        for trip in trips {
            window.try_reserve(1)?;
            window.push((trip, Part::Alone));
        }
        if self.answer_group.is_none() {
            return Ok(window);
        }
        let pairs = window
            .iter()
            .map(|(trip, _)| *trip.borrow())
            .map(|trip| (trip.start, trip.goal, self.budget(&trip)));
        for (is_backward, members) in Groups::new(pairs)?.iter() {
            let first = members.clone().next().expect("a group has members");
            let (mut starts, mut goals) = (Vec::new(), Vec::new());
            for member in members {
                let (trip, part) = &mut window[member];
                let Trip { start, goal, .. } = *Q::borrow(trip);
                starts.extend((is_backward || member == first).then_some(start));
                goals.extend((!is_backward || member == first).then_some(goal));
                *part = Part::Later(read + first);
            }
            window[first].1 = Part::First(read + first, Box::new([starts, goals]));
        }
        Ok(window)
    }

    #[inline]
    fn work(&self, solver: &mut Solver, query: &mut Query, trip: &Trip, part: Part) -> Done<T> {
        match (part, self.answer_group) {
            (Part::Later(group), _) => Done::Later(group),
            (Part::First(group, ends), Some(answer_group)) => {
                retarget(query, [&ends[0], &ends[1]], self.budget(trip));
                Done::First(group, answer_group(solver, self.grid, query))
            }
            _ => {
                retarget(query, [&[trip.start], &[trip.goal]], self.budget(trip));
                Done::Alone((self.answer)(solver, self.grid, query))
            }
        }
    }

    fn budget(&self, trip: &Trip) -> usize {
        trip.breaks.unwrap_or(self.rules.breaks())
    }
}
