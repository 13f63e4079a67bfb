//! A grid that threads may search and change at once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazebreak::internal::{GridBuilder, copy_grid, finite_costs};
use mazebreak::{Cell, Error, Grid, Pos};
use numpy::{PyArray2, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, collect, flat, table, to_positions};
use crate::failure::Fallible;
use crate::rules::{CELLS, named};
use crate::solvers;

/// When a grid of more cells goes, so does the scratch memory that it needed.
const LARGE: usize = 1 << 22;

/// A search works on a snapshot. A change is made in place, or on a copy while a snapshot is in use.
#[pyclass(frozen, module = "mazebreak._native")]
pub struct Cells(Mutex<Arc<Grid>>);

impl From<Grid> for Cells {
    fn from(grid: Grid) -> Self {
        Cells(Mutex::new(Arc::new(grid)))
    }
}

impl Cells {
    pub fn snapshot(&self) -> Arc<Grid> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Grid>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(
        &self,
        cells: &GivenPositions,
        change: impl Fn(&mut Grid, Pos) -> Result<(), Error>,
    ) -> Fallible<()> {
        let cells = to_positions(cells, &self.snapshot())?;
        let mut shared = self.lock();
        if Arc::strong_count(&shared) > 1 {
            *shared = Arc::new(copy_grid(&shared)?);
        }
        let grid = Arc::make_mut(&mut shared);
        Ok(cells.into_iter().try_for_each(|at| change(grid, at))?)
    }
}

#[pymethods]
impl Cells {
    /// In the masks any byte but 0 is true, as it is to NumPy.
    #[new]
    fn new(
        mask: PyReadonlyArray2<u8>,
        is_passable: bool,
        solid: Option<PyReadonlyArray2<u8>>,
        costs: Option<PyReadonlyArray2<f64>>,
    ) -> Fallible<Self> {
        let cols = mask.shape()[1];
        let mut builder = GridBuilder::new(cols)?;
        let mut walls = vec![0; cols];
        for row in flat(&mask)?.chunks_exact(cols) {
            if is_passable {
                walls.iter_mut().zip(row).for_each(|(wall, &byte)| *wall = u8::from(byte == 0));
            }
            builder.push_bytes(if is_passable { &walls } else { row }, 0)?;
        }
        let mut grid = builder.finish()?;
        if let Some(solid) = solid {
            for (index, _) in flat(&solid)?.iter().enumerate().filter(|&(_, &byte)| byte != 0) {
                grid.set(Pos::new(index / cols, index % cols), Cell::Solid)?;
            }
        }
        if let Some(costs) = costs {
            grid.set_costs(collect(flat(&costs)?.iter().copied())?)?;
        }
        Ok(grid.into())
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        let grid = self.lock();
        (grid.rows(), grid.cols())
    }

    fn copy(&self) -> Self {
        Cells(Mutex::new(self.snapshot()))
    }

    fn get(&self, cells: GivenPositions) -> Fallible<Vec<&'static str>> {
        let grid = self.snapshot();
        let name = |at| CELLS.iter().find(|named| Some(named.1) == grid.get(at)).map_or("", |named| named.0);
        collect(to_positions(&cells, &grid)?.into_iter().map(name))
    }

    fn set(&self, cells: GivenPositions, kind: &str) -> Fallible<()> {
        let cell = named("kind", kind, CELLS)?;
        self.change(&cells, |grid, at| grid.set(at, cell))
    }

    fn set_cost(&self, cells: GivenPositions, cost: f64) -> Fallible<()> {
        self.change(&cells, |grid, at| grid.set_cost(at, cost))
    }

    fn mask<'py>(&self, py: Python<'py>, kind: &str) -> Fallible<Bound<'py, PyArray2<bool>>> {
        let (grid, cell) = (self.snapshot(), Some(named("kind", kind, CELLS)?));
        let mut mask = Vec::new();
        mask.try_reserve_exact(grid.rows() * grid.cols())?;
        for row in 0..grid.rows() {
            mask.extend((0..grid.cols()).map(|col| grid.get(Pos::new(row, col)) == cell));
        }
        Ok(table(py, mask, grid.cols()))
    }

    fn finite_costs<'py>(&self, py: Python<'py>) -> Fallible<Option<Bound<'py, PyArray2<f64>>>> {
        let grid = self.snapshot();
        finite_costs(&grid)
            .map(|costs| Ok(table(py, collect(costs.iter().copied())?, grid.cols())))
            .transpose()
    }
}

impl Drop for Cells {
    fn drop(&mut self) {
        let grid = self.lock();
        if Arc::strong_count(&grid) == 1 && grid.rows() * grid.cols() > LARGE {
            solvers::free_idle();
        }
    }
}
