//! Each cell's distance to the nearest `0`.

use super::common::spread;
use crate::answer::{Answer, Output};
use crate::board::{FLOOR, SPECIAL as ZERO};
use crate::layout::{End, Layout};
use crate::mistakes;
use crate::problem::Problem;
use crate::promises::{Promises, at_least_one};

pub const PROBLEM: Problem = Problem {
    id: "leetcode-542",
    function: Some("updateMatrix"),
    layout: Layout {
        ends: [End::Absent; 2],
        floor: b'1',
        wall: None,
        special: Some((b'0', "legend-zero")),
        ..Layout::ARRAYS
    },
    promises: Promises {
        cells: 1..=10_000,
        other: |board| at_least_one(board, ZERO, '0'),
        ..Promises::sides(1, 10_000)
    },
    output: Output::TABLE,
    solve: |board, search| Answer::Table(spread::times(board, search)),
    random: |draft| {
        draft.either(&[
            |it| it.scatter_some(ZERO, 1..=3),
            |it| it.sprinkle(ZERO, 0.15),
            |it| it.sprinkle(ZERO, 0.5),
        ])
    },
    families: &[
        |draft| draft.on_goal(ZERO),
        |draft| draft.on_start(ZERO),
        |draft| draft.paint(ZERO, |[_, row, col]| row == col),
        |draft| draft.sprinkle(ZERO, 0.5).on_start(ZERO),
        |draft| draft.paint(ZERO, |_| true),
    ],
    mistakes: |models| {
        spread::one_source(models, FLOOR);
        models.add(mistakes::SOURCES_IN_TURN, |board, search| {
            Answer::Table(spread::times_in_turn(board, search))
        });
    },
    ..Problem::USUAL
};
