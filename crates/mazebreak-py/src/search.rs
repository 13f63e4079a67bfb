//! Single searches, and drawings.

use mazebreak::internal::restore_route;
use mazebreak::{Grid, Query, Route};
use mazebreak_render::Figure;
use numpy::{IntoPyArray, PyArray1, PyArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, Positions, collect, from_positions, table, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::rules::Rules;
use crate::solvers::with_one;

/// The path, the broken walls, the cost and the breaks.
type RouteParts<'py> = (Positions<'py>, Positions<'py>, f64, usize);
/// The cost without a break, the walls and their costs.
type ShortcutParts<'py> = (Option<f64>, Positions<'py>, Bound<'py, PyArray1<f64>>);

fn parts<'py>(py: Python<'py>, route: &Route) -> Fallible<RouteParts<'py>> {
    let broken = from_positions(py, route.broken().iter().copied())?;
    Ok((from_positions(py, route.cells())?, broken, route.cost(), route.breaks()))
}

#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    cells: &Cells,
    starts: GivenPositions,
    goals: GivenPositions,
    rules: Rules,
) -> Fallible<Option<RouteParts<'py>>> {
    let grid = cells.snapshot();
    let query = rules.between(&grid, &starts, &goals)?;
    with_one(py, |solver| solver.solve(&grid, &query))?.map(|route| parts(py, &route)).transpose()
}

#[pyfunction]
pub fn tradeoff<'py>(
    py: Python<'py>,
    cells: &Cells,
    starts: GivenPositions,
    goals: GivenPositions,
    rules: Rules,
) -> Fallible<Vec<RouteParts<'py>>> {
    let grid = cells.snapshot();
    let query = rules.between(&grid, &starts, &goals)?;
    with_one(py, |solver| solver.tradeoff(&grid, &query))?.iter().map(|route| parts(py, route)).collect()
}

#[pyfunction]
pub fn shortcuts<'py>(
    py: Python<'py>,
    cells: &Cells,
    starts: GivenPositions,
    goals: GivenPositions,
    rules: Rules,
) -> Fallible<ShortcutParts<'py>> {
    let grid = cells.snapshot();
    let query = rules.between(&grid, &starts, &goals)?;
    let found = with_one(py, |solver| solver.shortcuts(&grid, &query))?;
    let costs = collect(found.walls().iter().map(|wall| wall.cost()))?.into_pyarray(py);
    Ok((found.base(), from_positions(py, found.walls().iter().map(|wall| wall.at()))?, costs))
}

#[pyfunction]
pub fn field<'py>(
    py: Python<'py>,
    cells: &Cells,
    starts: GivenPositions,
    rules: Rules,
) -> Fallible<Bound<'py, PyArray2<f64>>> {
    let grid = cells.snapshot();
    let query = rules.query()?.with_starts(to_positions(&starts, &grid)?);
    Ok(table(py, with_one(py, |solver| solver.field(&grid, &query))?.into_costs(), grid.cols()))
}

#[pyfunction]
pub fn draw_grid(cells: &Cells, starts: GivenPositions, goals: GivenPositions) -> Fallible<String> {
    let grid = cells.snapshot();
    let query = Query::between(to_positions(&starts, &grid)?, to_positions(&goals, &grid)?);
    Ok(Figure::maze(&grid, &query).svg())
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
