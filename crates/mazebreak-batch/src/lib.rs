//! Answers a stream of queries on one grid on several threads, in order and in constant memory.

mod pool;

use std::borrow::Borrow;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::{iter, vec};

use mazebreak::internal::Groups;
use mazebreak::{Error, Grid, Pos, Query, Solver};
use pool::Pool;

/// Below this many cells times queries, even searching every cell is over before a thread would start.
const LIGHT_WORK: usize = 1 << 18;
/// Even the quickest queries gain nothing from larger chunks.
pub const LARGEST_CHUNK: usize = 1024;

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
    /// So many queries are read at a time, and those among them may be grouped.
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
        let (mut trips, mut read, mut failure) = (trips.fuse(), 0, None);
        let windows = iter::from_fn(|| {
            let window =
                self.read_window(&mut trips, read).inspect_err(|error| failure = Some(error.clone())).ok()?;
            read += window.len();
            Some(window).filter(|window| !window.is_empty())
        });
        let work = |solver: &mut Solver, query, (trip, part): (Q, Part)| {
            let (query, done) = self.work(solver, query, trip.borrow(), part);
            (query, (trip, done))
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
        let mut window = Vec::new();
        for trip in trips.take(if self.answer_group.is_some() { self.window } else { 1 }) {
            window.try_reserve(1)?;
            window.push((trip, Part::Alone));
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

    fn work(&self, solver: &mut Solver, query: Query, trip: &Trip, part: Part) -> (Query, Done<T>) {
        let query = query.with_breaks(self.budget(trip));
        match (part, self.answer_group) {
            (Part::Later(group), _) => (query, Done::Later(group)),
            (Part::First(group, ends), Some(answer_group)) => {
                let [starts, goals] = *ends;
                let query = query.with_starts(starts).with_goals(goals);
                let answers = answer_group(solver, self.grid, &query);
                (query, Done::First(group, answers))
            }
            _ => {
                let query = query.with_starts([trip.start]).with_goals([trip.goal]);
                let answer = (self.answer)(solver, self.grid, &query);
                (query, Done::Alone(answer))
            }
        }
    }

    fn budget(&self, trip: &Trip) -> usize {
        trip.breaks.unwrap_or(self.rules.breaks())
    }
}
