//! Searches, and drawings.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazebreak::internal::restore_route;
use mazebreak::{Error, Grid, Query, Route, Solver};
use mazebreak_batch::{Batch, LARGEST_CHUNK, Trip};
use mazebreak_render::Figure;
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, Positions, collect, from_positions, table, to_ends, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::rules::RuleArguments;
use crate::solvers::with_solvers;

type Floats<'py> = Bound<'py, PyArray1<f64>>;
/// The path, the broken walls if there are any, the cost and the breaks.
type RouteParts<'py> = (Positions<'py>, Option<Positions<'py>>, f64, usize);
/// The cost without a break, the walls and their costs.
type ShortcutParts<'py> = (Option<f64>, Positions<'py>, Floats<'py>);

fn parts<'py>(py: Python<'py>, route: &Route) -> Fallible<RouteParts<'py>> {
    let broken = Some(route.broken()).filter(|walls| !walls.is_empty());
    let broken = broken.map(|walls| from_positions(py, walls.iter().copied())).transpose()?;
    Ok((from_positions(py, route.cells())?, broken, route.cost(), route.breaks()))
}

/// The cells, the starts, the goals and the rules. Ends that are not given are the grid's default ones.
#[derive(FromPyObject)]
pub struct Question<'py>(
    PyRef<'py, Cells>,
    Option<Bound<'py, PyAny>>,
    Option<Bound<'py, PyAny>>,
    RuleArguments,
);

impl Question<'_> {
    /// The grid as it is now, and the query on it.
    fn pose(self) -> Fallible<(Arc<Grid>, Query)> {
        let Question(cells, starts, goals, rules) = self;
        let grid = cells.snapshot();
        let [starts, goals] = [starts, goals].map(|ends| ends.map(|ends| to_ends(&ends, &grid)).transpose());
        let [starts, goals] = cells.notes.ends(&grid, [starts?, goals?])?;
        Ok((grid, rules.query(starts, goals)?))
    }

    fn ask<T: Send>(self, method: fn(&mut Solver, &Grid, &Query) -> Result<T, Error>) -> Fallible<T> {
        let (py, (grid, query)) = (self.0.py(), self.pose()?);
        with_solvers(py, 1, |solvers| Ok(method(&mut solvers[0], &grid, &query)?))
    }
}

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, question: Question) -> Fallible<Option<RouteParts<'py>>> {
    question.ask(Solver::solve)?.map(|route| parts(py, &route)).transpose()
}

#[pyfunction]
pub fn tradeoff<'py>(py: Python<'py>, question: Question) -> Fallible<Vec<RouteParts<'py>>> {
    question.ask(Solver::tradeoff)?.iter().map(|route| parts(py, route)).collect()
}

#[pyfunction]
pub fn shortcuts<'py>(py: Python<'py>, question: Question) -> Fallible<ShortcutParts<'py>> {
    let found = question.ask(Solver::shortcuts)?;
    let costs = collect(found.walls().iter().map(|wall| wall.cost()))?.into_pyarray(py);
    Ok((found.base(), from_positions(py, found.walls().iter().map(|wall| wall.at()))?, costs))
}

#[pyfunction]
pub fn field<'py>(py: Python<'py>, question: Question) -> Fallible<Bound<'py, PyArray2<f64>>> {
    let field = question.ask(Solver::field)?;
    let cols = field.cols();
    Ok(table(py, field.into_costs(), cols))
}

/// There are as many starts as goals, and each goes with its own.
#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    question: Question,
    threads: Option<NonZeroUsize>,
) -> Fallible<Floats<'py>> {
    let (rules, (grid, query)) = (&question.3.query(Vec::new(), Vec::new())?, question.pose()?);
    let (starts, goals) = (query.starts(), query.goals());
    let trips = starts.iter().zip(goals).map(|(&start, &goal)| Trip { start, goal, breaks: None });
    let (mut costs, mut checked) = (Vec::new(), Instant::now());
    costs.try_reserve_exact(starts.len())?;
    let deliver = |answers: Vec<(Trip, Result<Option<f64>, Error>)>| {
        for (_, cost) in answers {
            costs.push(cost?.unwrap_or(f64::INFINITY));
        }
        // Attaching waits for other Python threads, so Ctrl-C is looked for only now and then.
        if checked.elapsed() > Duration::from_millis(50) {
            Python::attach(|py| py.check_signals())?;
            checked = Instant::now();
        }
        Ok(())
    };
    let batch = Batch { grid: &grid, rules, answer: Solver::cost, largest_chunk: LARGEST_CHUNK };
    let threads = mazebreak_batch::threads(&grid, Some(starts.len()), threads);
    with_solvers(py, threads, |solvers| batch.run(solvers, trips, deliver))?;
    Ok(costs.into_pyarray(py))
}

#[pyfunction]
pub fn draw_grid(cells: &Cells) -> String {
    let [starts, goals] = cells.notes.marked.clone();
    Figure::maze(&cells.snapshot(), &Query::between(starts, goals)).svg()
}

/// Without `cells`, the route is drawn on an empty grid of its `shape`.
#[pyfunction]
pub fn draw_route(
    cells: Option<&Cells>,
    shape: (usize, usize),
    path: GivenPositions,
    broken: GivenPositions,
    cost: f64,
) -> Fallible<String> {
    let grid = match cells {
        Some(cells) => cells.snapshot(),
        None => Grid::new(shape.0, shape.1)?.into(),
    };
    let route = restore_route(&to_positions(&path, &grid)?, to_positions(&broken, &grid)?, cost)?
        .ok_or_else(|| PyValueError::new_err("the route's path has been changed: solve it again"))?;
    Ok(Figure::route(&grid, &route).svg())
}
