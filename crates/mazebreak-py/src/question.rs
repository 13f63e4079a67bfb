//! What Python asks, and the routes that it gets.

use std::ffi::CString;
use std::sync::Arc;

use mazebreak::format::DiagnosticKind;
use mazebreak::{Cell, Error, Grid, Query, Route, Solver};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::arrays::{Positions, from_positions, to_ends};
use crate::cells::Cells;
use crate::failure::{Fallible, as_keyword};
use crate::rules::RuleArguments;
use crate::solvers::with_solvers;

/// The path, the broken walls if there are any, the cost and the breaks.
pub type RouteParts<'py, P = Positions<'py>> = (P, Option<Positions<'py>>, f64, usize);

/// A route's cells at a byte each, where an array takes sixteen.
#[pyclass(frozen, module = "mazebreak._native")]
pub struct Path(Route);

#[pymethods]
impl Path {
    fn unpack<'py>(&self, py: Python<'py>) -> Fallible<Positions<'py>> {
        from_positions(py, self.0.cells())
    }

    fn __len__(&self) -> usize {
        self.0.steps() + 1
    }
}

pub fn parts<'py>(py: Python<'py>, route: &Route) -> Fallible<RouteParts<'py>> {
    Ok((from_positions(py, route.cells())?, broken(py, route)?, route.cost(), route.breaks()))
}

pub fn packed_parts(py: Python<'_>, route: Route) -> Fallible<RouteParts<'_, Path>> {
    let (broken, cost, breaks) = (broken(py, &route)?, route.cost(), route.breaks());
    Ok((Path(route), broken, cost, breaks))
}

fn broken<'py>(py: Python<'py>, route: &Route) -> Fallible<Option<Positions<'py>>> {
    let walls = Some(route.broken()).filter(|walls| !walls.is_empty());
    walls.map(|walls| from_positions(py, walls.iter().copied())).transpose()
}

pub fn parts_if_any<'py>(py: Python<'py>, route: Option<&Route>) -> Fallible<Option<RouteParts<'py>>> {
    route.map(|route| parts(py, route)).transpose()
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
    pub fn pose(self) -> Fallible<(Arc<Grid>, Query)> {
        let Question(cells, starts, goals, rules) = self;
        let grid = cells.snapshot();
        let are_default = [starts.is_none(), goals.is_none()];
        let [starts, goals] = [starts, goals].map(|ends| ends.map(|ends| to_ends(&ends, &grid)).transpose());
        let [starts, goals] = cells.notes.ends(&grid, [starts?, goals?])?;
        for ((doubt, ends), is_default) in cells.notes.doubts.iter().zip([&starts, &goals]).zip(are_default) {
            let Some(doubt) = doubt.as_ref().filter(|_| is_default) else { continue };
            // The cell may have been opened since it was read.
            if doubt.kind() != DiagnosticKind::BlockedEnd || grid.get(ends[0]) != Some(Cell::Open) {
                let message = CString::new(doubt.worded(as_keyword)).map_err(PyErr::from)?;
                PyErr::warn(cells.py(), &cells.py().get_type::<PyUserWarning>(), &message, 2)?;
            }
        }
        Ok((grid, rules.query(starts, goals)?))
    }

    pub fn ask<T: Send>(self, method: fn(&mut Solver, &Grid, &Query) -> Result<T, Error>) -> Fallible<T> {
        let (py, (grid, query)) = (self.0.py(), self.pose()?);
        with_solvers(py, 1, |solvers| Ok(method(&mut solvers[0], &grid, &query)?))
    }
}
