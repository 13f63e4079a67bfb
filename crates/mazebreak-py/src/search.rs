//! Searches, and drawings.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mazebreak::internal::restore_route;
use mazebreak::{Grid, Query, Route, Solver};
use mazebreak_batch::{Batch, Trip};
use mazebreak_render::Figure;
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, Positions, collect, from_positions, table, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::rules::RuleArguments;
use crate::solvers::{with_many, with_one};

type GivenEnds<'py> = (Option<GivenPositions<'py>>, Option<GivenPositions<'py>>);
/// The path, the broken walls, the cost and the breaks.
type RouteParts<'py> = (Positions<'py>, Positions<'py>, f64, usize);
/// The cost without a break, the walls and their costs.
type ShortcutParts<'py> = (Option<f64>, Positions<'py>, Bound<'py, PyArray1<f64>>);

fn parts<'py>(py: Python<'py>, route: &Route) -> Fallible<RouteParts<'py>> {
    let broken = from_positions(py, route.broken().iter().copied())?;
    Ok((from_positions(py, route.cells())?, broken, route.cost(), route.breaks()))
}

/// The grid as it is now, and the query on it. Ends that are not given are the grid's default ones.
fn pose(cells: &Cells, (starts, goals): GivenEnds, rules: &RuleArguments) -> Fallible<(Arc<Grid>, Query)> {
    let grid = cells.snapshot();
    let [starts, goals] = [starts, goals].map(|ends| ends.map(|ends| to_positions(&ends, &grid)).transpose());
    let [starts, goals] = cells.notes.ends(&grid, [starts?, goals?])?;
    Ok((grid, rules.query()?.with_starts(starts).with_goals(goals)))
}

#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    cells: &Cells,
    ends: GivenEnds,
    rules: RuleArguments,
) -> Fallible<Option<RouteParts<'py>>> {
    let (grid, query) = pose(cells, ends, &rules)?;
    with_one(py, |solver| solver.solve(&grid, &query))?.map(|route| parts(py, &route)).transpose()
}

#[pyfunction]
pub fn tradeoff<'py>(
    py: Python<'py>,
    cells: &Cells,
    ends: GivenEnds,
    rules: RuleArguments,
) -> Fallible<Vec<RouteParts<'py>>> {
    let (grid, query) = pose(cells, ends, &rules)?;
    with_one(py, |solver| solver.tradeoff(&grid, &query))?.iter().map(|route| parts(py, route)).collect()
}

#[pyfunction]
pub fn shortcuts<'py>(
    py: Python<'py>,
    cells: &Cells,
    ends: GivenEnds,
    rules: RuleArguments,
) -> Fallible<ShortcutParts<'py>> {
    let (grid, query) = pose(cells, ends, &rules)?;
    let found = with_one(py, |solver| solver.shortcuts(&grid, &query))?;
    let costs = collect(found.walls().iter().map(|wall| wall.cost()))?.into_pyarray(py);
    Ok((found.base(), from_positions(py, found.walls().iter().map(|wall| wall.at()))?, costs))
}

#[pyfunction]
pub fn field<'py>(
    py: Python<'py>,
    cells: &Cells,
    ends: GivenEnds,
    rules: RuleArguments,
) -> Fallible<Bound<'py, PyArray2<f64>>> {
    let (grid, query) = pose(cells, ends, &rules)?;
    Ok(table(py, with_one(py, |solver| solver.field(&grid, &query))?.into_costs(), grid.cols()))
}

/// There are as many starts as goals, and each goes with its own.
#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    cells: &Cells,
    ends: GivenEnds,
    rules: RuleArguments,
    threads: Option<NonZeroUsize>,
) -> Fallible<Bound<'py, PyArray1<f64>>> {
    let (rules, (grid, query)) = (&rules.query()?, pose(cells, ends, &rules)?);
    let count = query.starts().len();
    let trips =
        query.starts().iter().zip(query.goals()).map(|(&start, &goal)| Trip { start, goal, breaks: None });
    let (mut costs, mut checked) = (Vec::new(), Instant::now());
    costs.try_reserve_exact(count)?;
    with_many(py, mazebreak_batch::threads(&grid, Some(count), threads), |solvers| {
        Batch { grid: &grid, rules, answer: Solver::cost, largest_chunk: 1024 }.run(
            solvers,
            trips,
            |answers| {
                for (_, cost) in answers {
                    costs.push(cost?.unwrap_or(f64::INFINITY));
                }
                // Attaching waits for other Python threads, so Ctrl-C is looked for only now and then.
                if checked.elapsed() > Duration::from_millis(50) {
                    Python::attach(|py| py.check_signals())?;
                    checked = Instant::now();
                }
                Ok(())
            },
        )
    })?;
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
