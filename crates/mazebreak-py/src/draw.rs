//! Drawings.

use mazebreak::internal::restore_route;
use mazebreak::{Grid, Query};
use mazebreak_render::Figure;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;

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
    breaks: usize,
    cost: f64,
) -> Fallible<String> {
    let grid = match cells {
        Some(cells) => cells.snapshot(),
        None => Grid::new(shape.0, shape.1)?.into(),
    };
    let route = restore_route(&to_positions(&path, &grid)?, to_positions(&broken, &grid)?, breaks, cost)?
        .ok_or_else(|| PyValueError::new_err("the route's path has been changed: solve it again"))?;
    Ok(Figure::route(&grid, &route).svg())
}
