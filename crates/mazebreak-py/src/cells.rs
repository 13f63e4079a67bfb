//! A grid that threads may search and change at once, and what its file said of it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mazebreak::format::{Frame, Map, Point};
use mazebreak::internal::{
    Notes, copy_costs, copy_grid, finite_costs, grid_from_mask, is_cell_cost, make_solid, new_frame,
};
use mazebreak::{Agent, Cell, Error, Grid, Pos};
use numpy::{Element, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

use crate::arrays::{
    GivenPositions, Positions, collect, each_cell, flat, from_positions, table, to_positions,
};
use crate::failure::Fallible;
use crate::rules::{CELLS, named};
use crate::solvers;

/// When a grid of more cells goes, so does the scratch memory that it needed.
const LARGE: usize = 1 << 22;

/// A search works on a snapshot. A change is made in place, or on a copy while a snapshot is in use.
#[pyclass(frozen, module = "mazebreak._native")]
pub struct Cells {
    grid: Mutex<Arc<Grid>>,
    pub notes: Notes,
}

/// The marked starts and goals, the default ones, whether 1 is only assumed to be a wall, and a ROS map's
/// resolution and origin.
type NoteParts<Ends> = ([Ends; 4], bool, Option<(f64, f64, f64)>);

impl From<Map> for Cells {
    fn from(map: Map) -> Self {
        let notes = Notes::of(&map).clone();
        Cells::of(map.into_grid().into(), notes)
    }
}

impl Cells {
    pub fn of(grid: Arc<Grid>, notes: Notes) -> Self {
        Cells { grid: Mutex::new(grid), notes }
    }

    pub fn snapshot(&self) -> Arc<Grid> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Grid>> {
        self.grid.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Grid) -> Result<(), Error>) -> Fallible<()> {
        let mut shared = self.lock();
        if Arc::strong_count(&shared) > 1 {
            *shared = Arc::new(copy_grid(&shared)?);
        }
        Ok(change(Arc::make_mut(&mut shared))?)
    }

    /// Pairs cells with as many values, or with one for all.
    fn with_values(
        &self,
        cells: &GivenPositions,
        values: &PyReadonlyArray1<f64>,
    ) -> Fallible<Vec<(Pos, f64)>> {
        let (cells, values) = (to_positions(cells, &self.snapshot())?, values.as_array());
        collect(cells.into_iter().enumerate().map(|(index, at)| (at, values[index % values.len()])))
    }

    fn copy_costs<T: Element + Copy + Into<f64>>(&self, costs: &PyReadonlyArray2<T>) -> Fallible<()> {
        let costs = flat(costs)?;
        self.change(|grid| copy_costs(grid, costs))
    }

    fn frame(&self) -> PyResult<Frame> {
        let missing =
            || PyValueError::new_err("this grid has no metres: read it from the YAML file of a ROS map");
        self.notes.frame.ok_or_else(missing)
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
        notes: Option<NoteParts<GivenPositions>>,
    ) -> Fallible<Self> {
        let cols = mask.shape()[1];
        let mut grid = grid_from_mask(cols, flat(&mask)?, is_passable)?;
        if let Some(solid) = solid {
            make_solid(&mut grid, flat(&solid)?)?;
        }
        let mut kept = Notes::default();
        if let Some((ends, assumes_one_is_wall, frame)) = notes {
            let [starts, goals, default_starts, default_goals] = ends.map(|ends| to_positions(&ends, &grid));
            let frame = frame.map(|(resolution, x, y)| {
                let invalid = || PyValueError::new_err("the resolution or the origin is not valid");
                new_frame(grid.rows(), cols, resolution, Point::new(x, y)).ok_or_else(invalid)
            });
            let (marked, implied) = ([starts?, goals?], [default_starts?, default_goals?]);
            kept = Notes { marked, implied, assumes_one_is_wall, frame: frame.transpose()?, ..kept };
        }
        Ok(Cells::of(grid.into(), kept))
    }

    fn notes<'py>(&self, py: Python<'py>) -> Fallible<NoteParts<Positions<'py>>> {
        let Notes { marked: [starts, goals], implied: [default_starts, default_goals], frame, .. } =
            &self.notes;
        let array = |ends: &[Pos]| from_positions(py, ends.iter().copied());
        let ends = [array(starts)?, array(goals)?, array(default_starts)?, array(default_goals)?];
        let frame = frame.map(|frame| (frame.resolution(), frame.origin().x, frame.origin().y));
        Ok((ends, self.notes.assumes_one_is_wall, frame))
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        let grid = self.lock();
        (grid.rows(), grid.cols())
    }

    fn copy(&self) -> Self {
        Cells::of(self.snapshot(), self.notes.clone())
    }

    /// A square of some size, or else a disc.
    fn for_agent(&self, py: Python<'_>, size: Option<usize>, radius: f64) -> Fallible<Self> {
        let (grid, agent) = (self.snapshot(), size.map_or(Agent::Radius(radius), Agent::Size));
        let (grid, notes) = py.detach(|| self.notes.for_agent(&grid, agent))?;
        Ok(Cells::of(grid.into(), notes))
    }

    fn get(&self, cells: GivenPositions) -> Fallible<Vec<&'static str>> {
        let grid = self.snapshot();
        let name = |at| CELLS.iter().find(|named| Some(named.1) == grid.get(at)).map_or("", |named| named.0);
        collect(to_positions(&cells, &grid)?.into_iter().map(name))
    }

    fn set(&self, cells: GivenPositions, kind: &str) -> Fallible<()> {
        let cell = named("kind", kind, CELLS)?;
        let cells = to_positions(&cells, &self.snapshot())?;
        self.change(|grid| cells.into_iter().try_for_each(|at| grid.set(at, cell)))
    }

    fn set_cost(&self, cells: GivenPositions, costs: PyReadonlyArray1<f64>) -> Fallible<()> {
        let mut costs = self.with_values(&cells, &costs)?;
        self.change(|grid| {
            costs.retain(|&(at, cost)| !cost.is_nan() || grid.get(at) != Some(Cell::Solid));
            // A bad cost goes first, so that it changes nothing.
            let bad = costs.iter().find(|(_, cost)| !is_cell_cost(*cost));
            bad.into_iter().chain(&costs).try_for_each(|&(at, cost)| grid.set_cost(at, cost))
        })
    }

    fn set_hardness(&self, cells: GivenPositions, hardness: PyReadonlyArray1<f64>) -> Fallible<()> {
        let (mut walls, grid) = (self.with_values(&cells, &hardness)?, self.snapshot());
        walls.retain(|&(at, _)| grid.get(at) == Some(Cell::Wall));
        drop(grid);
        if let Some((at, bad)) =
            walls.iter().find(|&&(_, hardness)| hardness != f64::from((hardness as u8).max(1)))
        {
            let cause = format!("the hardness of the wall at {at} is {bad}");
            return Err(PyValueError::new_err(cause + ": use a whole number from 1 to 255").into());
        }
        self.change(|grid| {
            walls.into_iter().try_for_each(|(at, hardness)| grid.set_hardness(at, hardness as u8))
        })
    }

    fn set_hardnesses(&self, hardness: PyReadonlyArray2<u8>) -> Fallible<()> {
        let hardness = flat(&hardness)?;
        self.change(|grid| grid.set_hardnesses(hardness))
    }

    fn set_costs(&self, costs: &Bound<PyAny>) -> Fallible<()> {
        match costs.cast::<PyArray2<f32>>() {
            Ok(narrow) => self.copy_costs(&narrow.readonly()),
            Err(_) => self.copy_costs::<f64>(&costs.extract()?),
        }
    }

    fn cell_at(&self, x: f64, y: f64) -> PyResult<(usize, usize)> {
        let (frame, (rows, cols)) = (self.frame()?, self.shape());
        frame.cell_at(Point::new(x, y)).map(|at| (at.row, at.col)).ok_or_else(|| {
            let (side, Point { x: left, y: bottom }) = (frame.resolution(), frame.origin());
            let (right, top) = (left + side * cols as f64, bottom + side * rows as f64);
            let remedy = format!("use x from {left} to {right:.3} and y from {bottom} to {top:.3}");
            PyIndexError::new_err(format!("({x}, {y}) is off the map: {remedy}"))
        })
    }

    fn to_world<'py>(&self, cells: GivenPositions<'py>) -> Fallible<Bound<'py, PyArray2<f64>>> {
        let frame = self.frame()?;
        let points = to_positions(&cells, &self.snapshot())?.into_iter().map(|at| frame.to_world(at));
        Ok(table(cells.py(), collect(points.map(|point| [point.x, point.y]))?.into_flattened(), 2))
    }

    fn mask<'py>(&self, py: Python<'py>, kind: &str) -> Fallible<Bound<'py, PyArray2<bool>>> {
        let (grid, cell) = (self.snapshot(), Some(named("kind", kind, CELLS)?));
        each_cell(py, &grid, |at| grid.get(at) == cell)
    }

    fn hardness<'py>(&self, py: Python<'py>) -> Fallible<Bound<'py, PyArray2<u8>>> {
        let grid = self.snapshot();
        each_cell(py, &grid, |at| grid.hardness(at).unwrap_or(0))
    }

    fn has_hardness(&self) -> bool {
        self.lock().has_hardness()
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
