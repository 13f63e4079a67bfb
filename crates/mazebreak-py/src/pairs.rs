//! Many pairs of ends, on many threads.

use std::num::NonZeroUsize;

use mazebreak::internal::check_rules;
use mazebreak::{Error, Grid, Pos, Query, Solver};
use mazebreak_batch::{Batch, LARGEST_CHUNK, LARGEST_WINDOW, Trip};
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::arrays::{Floats, collect};
use crate::failure::Fallible;
use crate::question::{Path, Question, RouteParts, packed_parts};
use crate::solvers::with_solvers;

/// There are as many starts as goals, and each goes with its own.
#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    question: Question,
    threads: Option<NonZeroUsize>,
) -> Fallible<Floats<'py>> {
    let (grid, query) = question.pose()?;
    let pairs = Pairs { grid: &grid, query: &query, threads, window: LARGEST_WINDOW };
    pairs.costs(py, query.starts().len(), |pair| (query.starts()[pair], query.goals()[pair]))
}

/// Paired as for [`distances`].
#[pyfunction]
pub fn routes<'py>(
    py: Python<'py>,
    question: Question,
    threads: Option<NonZeroUsize>,
) -> Fallible<Vec<Option<RouteParts<'py, Path>>>> {
    let (grid, query) = question.pose()?;
    let pairs = Pairs { grid: &grid, query: &query, threads, window: LARGEST_WINDOW };
    let ends = |pair: usize| (query.starts()[pair], query.goals()[pair]);
    let routes = pairs.answer(py, query.starts().len(), ends, Solver::solve, Solver::routes)?;
    routes.into_iter().map(|route| route.map(|route| packed_parts(py, route)).transpose()).collect()
}

/// The costs of every pair: a start at a time, or a goal at a time if it `is_by_goal`.
#[pyfunction]
pub fn matrix<'py>(
    py: Python<'py>,
    question: Question,
    is_by_goal: bool,
    threads: Option<NonZeroUsize>,
) -> Fallible<Floats<'py>> {
    let (grid, query) = question.pose()?;
    let (starts, goals) = (query.starts(), query.goals());
    let window = if is_by_goal { starts.len() } else { goals.len() };
    let ends = |pair: usize| match (pair / window, pair % window) {
        (goal, start) if is_by_goal => (starts[start], goals[goal]),
        (start, goal) => (starts[start], goals[goal]),
    };
    Pairs { grid: &grid, query: &query, threads, window }.costs(
        py,
        starts.len().saturating_mul(goals.len()),
        ends,
    )
}

struct Pairs<'a> {
    grid: &'a Grid,
    query: &'a Query,
    threads: Option<NonZeroUsize>,
    window: usize,
}

impl Pairs<'_> {
    fn costs<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        ends: impl Fn(usize) -> (Pos, Pos) + Send,
    ) -> Fallible<Floats<'py>> {
        let costs = self.answer(py, count, ends, Solver::cost, Solver::distances)?;
        Ok(collect(costs.into_iter().map(|cost| cost.unwrap_or(f64::INFINITY)))?.into_pyarray(py))
    }

    fn answer<T: Send>(
        &self,
        py: Python<'_>,
        count: usize,
        ends: impl Fn(usize) -> (Pos, Pos) + Send,
        answer: mazebreak_batch::Question<T>,
        answer_group: mazebreak_batch::Question<Vec<T>>,
    ) -> Fallible<Vec<T>> {
        let (rules, mut answers) = (&self.query.clone().with_starts([]).with_goals([]), Vec::new());
        check_rules(rules)?;
        answers.try_reserve_exact(count)?;
        let trips = (0..count).map(ends).map(|(start, goal)| Trip { start, goal, breaks: None });
        let deliver = |found: Vec<(Trip, Result<T, Error>)>| {
            // While other threads search, this is where signals are looked for.
            check_rules(rules)?;
            found.into_iter().try_for_each(|(_, found)| found.map(|found| answers.push(found)))
        };
        let (grid, window, answer_group) = (self.grid, self.window, Some(answer_group));
        let batch = Batch { grid, rules, answer, answer_group, window, largest_chunk: LARGEST_CHUNK };
        let threads = mazebreak_batch::threads(grid, Some(count), self.threads);
        with_solvers(py, threads, |solvers| Ok(batch.run(solvers, trips, deliver)?))?;
        Ok(answers)
    }
}
