//! The days until every tomato in a box is ripe.

use super::common::spread;
use crate::board::WALL;
use crate::layout::{End, Field, Layout, MINUS_ONE, Rows};
use crate::problem::Problem;
use crate::promises::{Promises, require};

pub const PROBLEM: Problem = Problem {
    id: "boj-7576",
    seconds: 1,
    megabytes: 256,
    layout: Layout {
        header: &[&[Field::Cols, Field::Rows]],
        rows: Rows::Spaced,
        ends: [End::Absent; 2],
        wall: Some(MINUS_ONE),
        special: Some((b'1', "legend-ripe")),
        ..Layout::DIGITS
    },
    promises: Promises {
        other: |board| require(board.tiles.iter().any(|&tile| tile != WALL), "flaw-no-tomato"),
        ..Promises::sides(2, 1000)
    },
    solve: spread::days,
    random: spread::random,
    families: spread::FAMILIES,
    mistakes: spread::days_mistakes,
    ..Problem::USUAL
};
