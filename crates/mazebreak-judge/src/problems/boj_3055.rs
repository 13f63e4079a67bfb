//! The minutes to reach a den ahead of a flood.

use super::common::fire::{Refuge, chased};
use crate::answer::Output;
use crate::board::{SPECIAL as WATER, WALL};
use crate::draft::{Draft, Pattern};
use crate::layout::{End, Layout};
use crate::problem::Problem;
use crate::promises::Promises;

pub const PROBLEM: Problem = Problem {
    id: "boj-3055",
    seconds: 1,
    megabytes: 128,
    layout: Layout {
        ends: [End::Marked(b'S'), End::Marked(b'D')],
        wall: Some(b'X'),
        special: Some((b'*', "legend-water")),
        ..Layout::PICTURE
    },
    promises: Promises { has_distinct_ends: true, ..Promises::sides(1, 50) },
    output: Output { no_route: "KAKTUS", ..Output::NUMBER },
    solve: |board, search| Refuge::Den.solve(board, search),
    shortcut: Some(|board| Refuge::Den.answer_quickly(board)),
    random: |draft| {
        draft.either(&[|it| it.sprinkle(WALL, 0.15), Draft::any_walls]).any_ends().scatter_some(WATER, 0..=3)
    },
    families: &[
        |draft| draft,
        |draft| chased(draft.pattern(Pattern::Snake, 1.0)),
        |draft| draft.sealed(1),
        |draft| draft.paint(WATER, |[_, row, _]| row == 0).start_in_middle(),
        |draft| draft.pattern(Pattern::Maze, 1.0).scatter(&[WATER]),
        |draft| draft.paint(WATER, |_| true),
    ],
    mistakes: |models| Refuge::Den.add_mistakes(models),
    ..Problem::USUAL
};
