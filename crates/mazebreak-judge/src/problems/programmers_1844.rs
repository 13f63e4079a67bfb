//! The cells on the shortest route from corner to corner, as a function.

use mazebreak::Moves;
use mazebreak::internal::judge::{Budget, Ends, Header, JudgeInput, RowStyle};

use super::common::library;
use crate::maze::Asks;
use crate::problem::Problem;
use crate::promises::Promises;

const INPUT: JudgeInput = JudgeInput {
    id: "programmers-1844",
    header: Header::Absent,
    rows: RowStyle::Json,
    open: b'1',
    wall: b'0',
    solid_walls: false,
    ends: Ends::Corners,
    budget: Budget::Fixed(0),
    moves: Moves::Four,
};

pub const PROBLEM: Problem = Problem {
    function: Some("solution"),
    promises: Promises { cells: 2..=10_000, ..Promises::sides(1, 100) },
    ..library::problem(&INPUT, Asks::Cells)
};
