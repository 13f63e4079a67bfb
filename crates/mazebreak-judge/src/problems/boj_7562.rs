//! A knight's fewest moves on an empty board.

use crate::answer::Answer;
use crate::board::Board;
use crate::draft::Draft;
use crate::layout::{End, Field, Layout, Rows, Tests};
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::KNIGHT;
use crate::search::{Layers, Search, State};

pub const PROBLEM: Problem = Problem {
    id: "boj-7562",
    seconds: 1,
    megabytes: 256,
    layout: Layout {
        tests: Tests::Counted(usize::MAX),
        header: &[&[Field::Side], &[Field::Start], &[Field::Goal]],
        rows: Rows::Absent,
        ends: [End::Stated(0); 2],
        wall: None,
        ..Layout::DIGITS
    },
    promises: Promises { is_square: true, ..Promises::sides(4, 300) },
    moves: &KNIGHT,
    solve,
    random: Draft::any_ends,
    families: &[
        |draft| draft,
        |draft| draft.edit(|board| Board { start: board.goal, goal: 0, ..board }),
        // The edge makes the cell diagonally next to a corner four moves away.
        |draft| draft.edit(|board| Board { goal: board.shape[2] + 1, ..board }),
        |draft| draft.edit(|board| Board { start: board.goal, ..board }),
        Draft::start_in_middle,
    ],
    ..Problem::USUAL
};

fn solve(board: &Board, search: &mut Search<'_>) -> Answer {
    let rule = |here: State, cell, _| Some(here.step(cell));
    search.run(board, Layers::ONE, [State::at(board.start)], rule, |state| state.cell == board.goal).into()
}
