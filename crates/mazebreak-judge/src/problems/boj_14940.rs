//! Each cell's distance to the target.

use crate::answer::{Answer, Output};
use crate::board::Board;
use crate::draft::Pattern;
use crate::layout::{End, Layout, Rows};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::{Search, UNREACHED};

pub const PROBLEM: Problem = Problem {
    id: "boj-14940",
    seconds: 1,
    megabytes: 128,
    layout: Layout {
        rows: Rows::Spaced,
        ends: [End::Marked(b'2'), End::Absent],
        floor: b'1',
        wall: Some(b'0'),
        ..Layout::DIGITS
    },
    promises: Promises::sides(2, 1000),
    output: Output::TABLE,
    solve: |board, search| Answer::Table(distances(board, search)),
    random: |draft| draft.any_walls().any_ends(),
    families: &[
        |draft| draft.pattern(Pattern::Snake, 1.0),
        |draft| draft.start_in_middle(),
        |draft| draft.pattern(Pattern::Random, 0.35).start_in_middle(),
        |draft| draft.pattern(Pattern::Maze, 1.0).any_ends(),
        |draft| draft.sealed(2),
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

/// A wall is 0, and floor that is out of reach is -1.
fn distances(board: &Board, search: &mut Search<'_>) -> Vec<i32> {
    let mut table = search.distances(board, [board.start], |cell| !board.is_wall(cell));
    (0..board.cells()).for_each(|cell| table[cell] = if board.is_wall(cell) { 0 } else { table[cell] });
    table
}

fn add_mistakes(models: &mut Models) {
    // The new value of a cell, from whether it is a wall, whether a neighbour was reached, and its right value.
    let mut add = |mistake, change: fn(bool, bool, i32) -> i32| {
        models.add(mistake, move |board, search| {
            let table = distances(board, search);
            let is_reached = |cell| !board.is_wall(cell) && table[cell] != UNREACHED;
            let is_touched = |cell| board.neighbours(cell, search.moves).any(is_reached);
            Answer::Table(
                (0..board.cells())
                    .map(|cell| change(board.is_wall(cell), is_touched(cell), table[cell]))
                    .collect(),
            )
        });
    };
    add(
        mistakes::WALL_UNREACHED,
        |is_wall, is_touched, value| if is_wall && !is_touched { -1 } else { value },
    );
    add(mistakes::WALL_UNREACHED, |is_wall, _, value| if is_wall { -1 } else { value });
    add(mistakes::FLOOR_UNREACHED, |_, _, value| value.max(0));
    add(mistakes::FLOOR_UNREACHED, |_, _, value| value.abs());
    models.misread(mistakes::WRONG_TARGET, |board| Board { start: 0, ..board });
}
