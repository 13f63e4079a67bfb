//! The options of a search, and the names that Python gives to the library's enums.

use mazebreak::{Cell, Corners, Minimize, Moves, Pos, Query};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::interrupt;

pub const CELLS: &[(&str, Cell)] = &[("open", Cell::Open), ("wall", Cell::Wall), ("solid", Cell::Solid)];
const CORNERS: &[(&str, Corners)] =
    &[("avoid", Corners::Avoid), ("cut", Corners::Cut), ("squeeze", Corners::Squeeze)];
const OBJECTIVES: &[(&str, Minimize)] = &[("cost", Minimize::Cost), ("breaks", Minimize::Breaks)];

/// The budget if there is one, whether diagonals are allowed, `corners`, `diagonal_cost`, `break_cost`,
/// `break_depth`, `max_cost`, `timeout` and `minimize`.
#[derive(FromPyObject)]
pub struct RuleArguments(
    Option<usize>,
    bool,
    PyBackedStr,
    f64,
    f64,
    Option<usize>,
    Option<f64>,
    Option<f64>,
    PyBackedStr,
);

impl RuleArguments {
    pub fn query(&self, starts: Vec<Pos>, goals: Vec<Pos>) -> PyResult<Query> {
        let RuleArguments(
            budget,
            has_diagonals,
            corners,
            diagonal_cost,
            break_cost,
            depth,
            max_cost,
            timeout,
            minimize,
        ) = self;
        Ok(Query::between(starts, goals)
            .with_breaks(budget.unwrap_or(Query::UNLIMITED))
            .with_moves(if *has_diagonals { Moves::Eight } else { Moves::Four })
            .with_corners(named("corners", corners, CORNERS)?)
            .with_diagonal_cost(*diagonal_cost)
            .with_break_cost(*break_cost)
            .with_break_depth(depth.unwrap_or(Query::UNLIMITED))
            .with_max_cost(max_cost.unwrap_or(f64::INFINITY))
            .with_cancel(interrupt::handle(*timeout)?)
            .with_minimize(named("minimize", minimize, OBJECTIVES)?))
    }
}

pub fn named<T: Copy>(option: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    choices.iter().find(|choice| choice.0 == name).map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| format!("{:?}", choice.0)).collect();
        PyValueError::new_err(format!("{option} is {name:?}: use one of {}", names.join(", ")))
    })
}
