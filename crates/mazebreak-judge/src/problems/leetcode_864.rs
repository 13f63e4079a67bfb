//! The fewest steps to hold every key.

use super::common::keys::{self, Aim, LETTERS, with_pairs};
use crate::board::Board;
use crate::catalogue::Message;
use crate::draft::Pattern;
use crate::layout::{End, Layout, Rows};
use crate::problem::Problem;
use crate::promises::{Promises, exactly_one};

pub const PROBLEM: Problem = Problem {
    id: "leetcode-864",
    function: Some("shortestPathAllKeys"),
    layout: Layout {
        header: &[],
        rows: Rows::JsonStrings,
        ends: [End::Marked(b'@'), End::Absent],
        letters: LETTERS,
        ..Layout::PICTURE
    },
    promises: Promises { other: has_pairs, ..Promises::sides(1, 30) },
    solve: |board, search| Aim::AllKeys.solve(board, search),
    random: keys::random,
    families: &[
        |draft| with_pairs(draft.start_in_middle(), 6),
        // The last key is walled in, so every set of the others is tried everywhere.
        |draft| with_pairs(draft.sealed(1), 5).on_goal(b'f').scatter(b"F"),
        |draft| with_pairs(draft.pattern(Pattern::Maze, 0.9), 6),
        |draft| with_pairs(draft.pattern(Pattern::Snake, 1.0).start_in_middle(), 6),
        |draft| with_pairs(draft.pattern(Pattern::Rooms, 1.0), 6),
    ],
    mistakes: |models| Aim::AllKeys.add_mistakes(models),
    ..Problem::USUAL
};

/// One key and one lock for each of the first few letters.
fn has_pairs(board: &Board) -> Result<(), Message> {
    let last = board.tiles.iter().map(u8::to_ascii_lowercase).fold(b'a', u8::max);
    let mut letters = (b'a'..=last).flat_map(|key| [key, key.to_ascii_uppercase()]);
    letters.try_for_each(|letter| exactly_one(board, letter, letter.into()))
}
