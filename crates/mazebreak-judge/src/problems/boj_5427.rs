//! The fire of boj-4179, with other symbols and several tests in an input.

use super::boj_4179::PROBLEM as SINGLE;
use crate::layout::{End, Field, Layout, Tests};
use crate::problem::Problem;

pub const PROBLEM: Problem = Problem {
    id: "boj-5427",
    layout: Layout {
        tests: Tests::Counted(100),
        header: &[&[Field::Cols, Field::Rows]],
        ends: [End::Marked(b'@'), End::Absent],
        special: Some((b'*', "legend-fire")),
        ..Layout::PICTURE
    },
    ..SINGLE
};
