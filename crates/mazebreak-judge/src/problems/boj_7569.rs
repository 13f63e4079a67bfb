//! The tomatoes of boj-7576, in a stack of boxes.

use super::boj_7576::PROBLEM as FLAT;
use crate::layout::{Field, Layout};
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::WITH_FLOORS;

pub const PROBLEM: Problem = Problem {
    id: "boj-7569",
    layout: Layout { header: &[&[Field::Cols, Field::Rows, Field::Floors]], ..FLAT.layout },
    promises: Promises { floors: 1..=100, sides: 2..=100, ..FLAT.promises },
    moves: &WITH_FLOORS,
    ..FLAT
};
