//! The fewest steps to any exit, through doors whose keys must be fetched first.

use super::common::keys::{self, Aim, LETTERS, with_pairs};
use crate::board::{FLOOR, SPECIAL as EXIT};
use crate::draft::{Draft, Pattern};
use crate::layout::{End, Layout};
use crate::mistakes;
use crate::problem::Problem;
use crate::promises::{Promises, at_least_one};

pub const PROBLEM: Problem = Problem {
    id: "boj-1194",
    seconds: 2,
    megabytes: 128,
    layout: Layout {
        ends: [End::Marked(b'0'), End::Absent],
        special: Some((b'1', "legend-exit")),
        letters: LETTERS,
        ..Layout::PICTURE
    },
    promises: Promises { other: |board| at_least_one(board, EXIT, '1'), ..Promises::sides(1, 50) },
    solve: |board, search| Aim::AnyExit.solve(board, search),
    random: |draft| {
        let draft =
            keys::random(draft).either(&[|it| it, |it| it.scatter(b"aA"), |it| it.scatter(b"AAB"), guarded]);
        draft.on_goal(EXIT).either(&[|it| it, |it| it, |it| it.scatter(&[EXIT])])
    },
    families: &[
        |draft| guarded(draft.scatter(&LETTERS[..6]).start_in_middle()).on_goal(EXIT),
        // Every set of keys is tried everywhere, and there is no way out.
        |draft| draft.scatter(&LETTERS[..6].repeat(3)).sealed(1).on_goal(EXIT),
        |draft| with_pairs(draft.pattern(Pattern::Maze, 0.9), 6).on_goal(EXIT),
        |draft| {
            guarded(draft.pattern(Pattern::Snake, 1.0).scatter(&LETTERS[..6]).start_in_middle()).on_goal(EXIT)
        },
        |draft| with_pairs(draft.pattern(Pattern::Rooms, 1.0), 6).scatter(&[EXIT; 3]).on_goal(EXIT),
    ],
    mistakes: |models| {
        Aim::AnyExit.add_mistakes(models);
        for is_first in [true, false] {
            models.misread(mistakes::ONE_EXIT, move |board| board.keeping_one(EXIT, is_first, FLOOR));
        }
    },
    ..Problem::USUAL
};

/// Rings of doors round the goal, a letter for each ring.
fn guarded(mut draft: Draft) -> Draft {
    let board = &mut draft.board;
    let rings = (board.cells().isqrt() / 2).min(6);
    for cell in 0..board.cells() {
        if let ring @ 1.. = board.distance(cell, board.goal)
            && ring <= rings
            && board.tiles[cell] == FLOOR
        {
            board.tiles[cell] = LETTERS[5 + ring];
        }
    }
    draft
}
