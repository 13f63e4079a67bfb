//! Files, and the metres of a ROS map.

use std::path::PathBuf;

use mazebreak::format::{self, Map, Point, ReadError, Reader};
use mazebreak::{Cell, Pos, internal};
use numpy::PyArray2;
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, Positions, collect, from_positions, table, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::rules::{CELLS, named};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options {
    format: Option<String>,
    walls: Option<String>,
    open: Option<String>,
    solid: Option<String>,
    unknown: String,
    lattice: bool,
}

/// The cells, the marked and the default ends, the frame, whether 1 is only assumed to be a wall, warnings, and
/// a warning for searches that break walls.
type MapParts<'py> = (Cells, [Positions<'py>; 4], Option<Frame>, bool, Vec<String>, Option<String>);

#[pyfunction]
pub fn read(py: Python<'_>, path: PathBuf, options: Options) -> Fallible<MapParts<'_>> {
    let mut reader =
        Reader::new().with_unknown(named("unknown", &options.unknown, CELLS)?).with_lattice(options.lattice);
    let texts = [options.format, options.walls, options.open, options.solid];
    let setters = [Reader::with_format, Reader::with_walls, Reader::with_open, Reader::with_solid];
    for (text, set) in texts.iter().zip(setters) {
        if let Some(text) = text {
            reader = set(reader, text);
        }
    }
    let map = py.detach(|| read_for_any_ends(reader, path))?;
    let query = map.query();
    let array = |ends: &[Pos]| from_positions(py, ends.iter().copied());
    let ends = [array(map.starts())?, array(map.goals())?, array(query.starts())?, array(query.goals())?];
    let (frame, is_in_doubt, warnings) =
        (map.frame().copied().map(Frame), is_in_doubt(&map), map.warnings().to_vec());
    let about_breaks = internal::warning_about_breaks(&map);
    Ok((map.into_grid().into(), ends, frame, is_in_doubt, warnings, about_breaks))
}

/// The reader refuses a 0/1 grid whose default ends lie on 1, but a search may yet be given other ends.
fn read_for_any_ends(reader: Reader, path: PathBuf) -> Result<Map, ReadError> {
    reader.read_path(&path).or_else(|error| {
        let may_do = error.remedy().contains("--walls") && path.is_file();
        may_do.then(|| reader.with_starts([]).with_goals([]).read_path(&path).ok()).flatten().ok_or(error)
    })
}

fn is_in_doubt(map: &Map) -> bool {
    let grid = map.grid();
    let mut cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    internal::check_ends(map, cells.find(|&at| grid.get(at) == Some(Cell::Wall))).is_err()
}

/// Where a grid lies in the world.
#[pyclass(frozen, module = "mazebreak._native")]
pub struct Frame(format::Frame);

#[pymethods]
impl Frame {
    #[new]
    fn new(rows: usize, cols: usize, resolution: f64, x: f64, y: f64) -> PyResult<Self> {
        let frame = internal::new_frame(rows, cols, resolution, Point::new(x, y));
        frame.map(Frame).ok_or_else(|| PyValueError::new_err("the resolution or the origin is not valid"))
    }

    /// The resolution, and the origin's x and y.
    fn numbers(&self) -> (f64, f64, f64) {
        (self.0.resolution(), self.0.origin().x, self.0.origin().y)
    }

    fn cell_at(&self, cells: &Cells, x: f64, y: f64) -> PyResult<(usize, usize)> {
        self.0.cell_at(Point::new(x, y)).map(|at| (at.row, at.col)).ok_or_else(|| {
            let (grid, (side, left, bottom)) = (cells.snapshot(), self.numbers());
            let (right, top) = (left + side * grid.cols() as f64, bottom + side * grid.rows() as f64);
            let remedy = format!("use x from {left} to {right:.3} and y from {bottom} to {top:.3}");
            PyIndexError::new_err(format!("({x}, {y}) is off the map: {remedy}"))
        })
    }

    fn to_world<'py>(&self, cells: &Cells, path: GivenPositions<'py>) -> Fallible<Bound<'py, PyArray2<f64>>> {
        let points = to_positions(&path, &cells.snapshot())?.into_iter().map(|at| self.0.to_world(at));
        Ok(table(path.py(), collect(points.map(|point| [point.x, point.y]))?.into_flattened(), 2))
    }
}
