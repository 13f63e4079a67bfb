//! Conversions to and from NumPy arrays. Those that come in are C-contiguous and aligned.

use mazebreak::internal::room_for;
use mazebreak::{Grid, Pos};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyReadonlyArray2};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::failure::Fallible;

/// An (n, 2) array of rows and columns.
pub type Positions<'py> = Bound<'py, PyArray2<i64>>;
pub type GivenPositions<'py> = PyReadonlyArray2<'py, i64>;
pub type Floats<'py> = Bound<'py, PyArray1<f64>>;
pub type Table<'py> = Bound<'py, PyArray2<f64>>;

/// Ctrl-C is looked for after each stretch of this many items.
const STRETCH: usize = 1 << 20;

/// `collect` that raises `MemoryError` where the standard one would abort, and heeds Ctrl-C.
pub fn collect<T>(mut items: impl ExactSizeIterator<Item = T>) -> Fallible<Vec<T>> {
    let mut collected = room_for(items.len())?;
    while items.len() > STRETCH {
        collected.extend(items.by_ref().take(STRETCH));
        Python::attach(|py| py.check_signals())?;
    }
    collected.extend(items);
    Ok(collected)
}

pub fn flat<'a, T: Element>(array: &'a PyReadonlyArray2<'_, T>) -> PyResult<&'a [T]> {
    Ok(array.as_slice()?)
}

/// Hands `items` to NumPy without a copy.
pub fn table<T: Element>(py: Python<'_>, items: Vec<T>, cols: usize) -> Bound<'_, PyArray2<T>> {
    let shape = (items.len() / cols, cols);
    Array2::from_shape_vec(shape, items).expect("the items make whole rows").into_pyarray(py)
}

/// An array of the grid's shape.
pub fn each_cell<'py, T: Element>(
    py: Python<'py>,
    grid: &Grid,
    value: impl Fn(Pos) -> T,
) -> Fallible<Bound<'py, PyArray2<T>>> {
    let mut values = room_for(grid.rows() * grid.cols())?;
    for row in 0..grid.rows() {
        values.extend((0..grid.cols()).map(|col| value(Pos::new(row, col))));
    }
    Ok(table(py, values, grid.cols()))
}

pub fn from_positions(py: Python<'_>, cells: impl ExactSizeIterator<Item = Pos>) -> Fallible<Positions<'_>> {
    let pairs = collect(cells.map(|at| [at.row as i64, at.col as i64]))?;
    Ok(table(py, pairs.into_flattened(), 2))
}

/// The positions, if all are on the grid.
pub fn to_positions(array: &GivenPositions<'_>, grid: &Grid) -> Fallible<Vec<Pos>> {
    on_grid(flat(array)?.as_chunks().0, grid)
}

/// The starts or the goals of a search: an array, or one (row, col), which spares making one.
pub fn to_ends(ends: &Bound<PyAny>, grid: &Grid) -> Fallible<Vec<Pos>> {
    match ends.cast::<PyTuple>() {
        Ok(pair) => on_grid(&[pair.extract::<(i64, i64)>()?.into()], grid),
        Err(_) => to_positions(&ends.extract()?, grid),
    }
}

fn on_grid(pairs: &[[i64; 2]], grid: &Grid) -> Fallible<Vec<Pos>> {
    let (rows, cols) = (grid.rows() as i64, grid.cols() as i64);
    let is_on_grid = |[row, col]: &[i64; 2]| (0..rows).contains(row) && (0..cols).contains(col);
    if let Some([row, col]) = pairs.iter().find(|pair| !is_on_grid(pair)) {
        let remedy = format!("use a row from 0 to {} and a column from 0 to {}", rows - 1, cols - 1);
        return Err(PyIndexError::new_err(format!("({row}, {col}) is off the grid: {remedy}")).into());
    }
    collect(pairs.iter().map(|&[row, col]| Pos::new(row as usize, col as usize)))
}
