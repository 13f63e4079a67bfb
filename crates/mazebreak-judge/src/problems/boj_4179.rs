//! The minutes to get out of a burning maze.

use super::common::fire::{self, Refuge};
use crate::answer::Output;
use crate::layout::{End, Layout};
use crate::problem::Problem;
use crate::promises::Promises;

pub const PROBLEM: Problem = Problem {
    id: "boj-4179",
    seconds: 1,
    megabytes: 256,
    layout: Layout {
        ends: [End::Marked(b'J'), End::Absent],
        special: Some((b'F', "legend-fire")),
        ..Layout::PICTURE
    },
    promises: Promises::sides(1, 1000),
    output: Output { no_route: "IMPOSSIBLE", ..Output::NUMBER },
    solve: |board, search| Refuge::Outside.solve(board, search),
    shortcut: Some(|board| Refuge::Outside.answer_quickly(board)),
    random: fire::random,
    families: fire::FAMILIES,
    mistakes: |models| Refuge::Outside.add_mistakes(models),
    ..Problem::USUAL
};
