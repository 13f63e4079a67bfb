//! A flow, with the grid and the query that it was made from.

use std::sync::Arc;

use mazebreak::{Grid, Query};
use mazebreak_render::Figure;
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, Positions, Table, from_positions, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::question::{Question, RouteParts, parts_if_any};
use crate::search::field_table;
use crate::solvers::with_solvers;

#[pyclass(frozen, module = "mazebreak._native")]
pub struct Flow {
    flow: mazebreak::Flow,
    grid: Arc<Grid>,
    query: Query,
}

#[pymethods]
impl Flow {
    #[new]
    fn new(py: Python<'_>, question: Question) -> Fallible<Self> {
        let (grid, query) = question.pose()?;
        let flow = with_solvers(py, 1, |solvers| Ok(solvers[0].flow(&grid, &query)?))?;
        Ok(Flow { flow, grid, query })
    }

    fn cells(&self) -> Cells {
        Cells::of(self.grid.clone(), Default::default())
    }

    fn costs<'py>(&self, py: Python<'py>, breaks_left: usize) -> Fallible<Table<'py>> {
        Ok(field_table(py, py.detach(|| self.flow.costs(breaks_left))?))
    }

    /// There are as many budgets as cells, or one for all.
    fn next<'py>(
        &self,
        cells: GivenPositions<'py>,
        breaks_left: PyReadonlyArray1<u64>,
    ) -> Fallible<Positions<'py>> {
        let mut agents = to_positions(&cells, &self.grid)?;
        for (at, &left) in agents.iter_mut().zip(breaks_left.as_array().iter().cycle()) {
            *at = self.flow.next(*at, left.try_into().unwrap_or(usize::MAX))?;
        }
        from_positions(cells.py(), agents.into_iter())
    }

    /// There is one start.
    fn route<'py>(&self, start: GivenPositions<'py>) -> Fallible<Option<RouteParts<'py>>> {
        parts_if_any(start.py(), self.flow.route(to_positions(&start, &self.grid)?[0])?.as_ref())
    }

    fn draw(&self, breaks_left: usize) -> Fallible<String> {
        let (query, costs) = (self.query.clone().with_breaks(breaks_left), self.flow.costs(breaks_left)?);
        Ok(Figure::field_to(&self.grid, &query, &costs, Some(&self.flow)).svg())
    }
}
