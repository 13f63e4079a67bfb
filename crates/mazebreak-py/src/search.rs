//! Single searches.

use mazebreak::{Field, Solver};
use numpy::IntoPyArray;
use pyo3::prelude::*;

use crate::arrays::{Floats, Positions, Table, collect, from_positions, table};
use crate::failure::Fallible;
use crate::question::{Question, RouteParts, parts, parts_if_any};

/// The cost without a break, some cells and their costs.
type Ranking<'py> = (Option<f64>, Positions<'py>, Floats<'py>);
/// The walls of every run, one run after another, and the length of each.
type Runs<'py> = (Positions<'py>, Bound<'py, numpy::PyArray1<i64>>);
/// The route that is needed, the partial one, and the nearest cell.
type NoRouteParts<'py> = (Option<RouteParts<'py>>, Option<RouteParts<'py>>, Option<(usize, usize)>);

#[pyfunction]
pub fn solve<'py>(py: Python<'py>, question: Question) -> Fallible<Option<RouteParts<'py>>> {
    parts_if_any(py, question.ask(Solver::solve)?.as_ref())
}

#[pyfunction]
pub fn why_no_route<'py>(py: Python<'py>, question: Question) -> Fallible<NoRouteParts<'py>> {
    let why = question.ask(Solver::why_no_route)?;
    let nearest = why.nearest().map(|at| (at.row, at.col));
    Ok((parts_if_any(py, why.needed())?, parts_if_any(py, why.partial())?, nearest))
}

#[pyfunction]
pub fn tradeoff<'py>(py: Python<'py>, question: Question) -> Fallible<Vec<RouteParts<'py>>> {
    let mut points = Vec::new();
    for route in question.ask(Solver::tradeoff)? {
        py.check_signals()?;
        points.push(parts(py, &route)?);
    }
    Ok(points)
}

/// There are runs only if one has several walls.
#[pyfunction]
pub fn shortcuts<'py>(py: Python<'py>, question: Question) -> Fallible<(Ranking<'py>, Option<Runs<'py>>)> {
    let found = question.ask(Solver::shortcuts)?;
    let costs = collect(found.walls().iter().map(|wall| wall.cost()))?.into_pyarray(py);
    let ranking = (found.base(), from_positions(py, found.walls().iter().map(|wall| wall.at()))?, costs);
    let runs = || found.walls().iter().map(|wall| found.broken(wall));
    if runs().all(|run| run.len() == 1) {
        return Ok((ranking, None));
    }
    let (lengths, mut walls) = (collect(runs().map(|run| run.len() as i64))?, Vec::new());
    walls.try_reserve_exact(2 * lengths.iter().sum::<i64>() as usize)?;
    walls.extend(runs().flatten().flat_map(|at| [at.row as i64, at.col as i64]));
    Ok((ranking, Some((table(py, walls, 2), lengths.into_pyarray(py)))))
}

#[pyfunction]
pub fn chokepoints<'py>(py: Python<'py>, question: Question) -> Fallible<Ranking<'py>> {
    let found = question.ask(Solver::chokepoints)?;
    let costs = collect(found.cells().iter().map(|cell| cell.cost().unwrap_or(f64::INFINITY)))?;
    Ok((
        found.base(),
        from_positions(py, found.cells().iter().map(|cell| cell.at()))?,
        costs.into_pyarray(py),
    ))
}

#[pyfunction]
pub fn field<'py>(py: Python<'py>, question: Question, is_to_goals: bool) -> Fallible<Table<'py>> {
    Ok(field_table(py, question.ask(if is_to_goals { Solver::field_to } else { Solver::field })?))
}

pub fn field_table(py: Python<'_>, field: Field) -> Table<'_> {
    let cols = field.cols();
    table(py, field.into_costs(), cols)
}

#[pyfunction]
pub fn reach<'py>(py: Python<'py>, question: Question) -> Fallible<(Positions<'py>, Floats<'py>)> {
    let reached = question.ask(Solver::reach)?;
    let costs = collect(reached.iter().map(|cell| cell.1))?.into_pyarray(py);
    Ok((from_positions(py, reached.iter().map(|cell| cell.0))?, costs))
}
