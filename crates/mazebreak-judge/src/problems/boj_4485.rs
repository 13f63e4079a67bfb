//! The cheapest route from corner to corner, where every cell costs a digit.

use super::common::walls;
use crate::answer::{Answer, Output};
use crate::board::{Board, FLOOR, WALL};
use crate::draft::{Draft, Pattern};
use crate::layout::{Field, Layout, Rows, Tests};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::{Fault, Layers, Search, State};

pub const PROBLEM: Problem = Problem {
    id: "boj-4485",
    seconds: 1,
    megabytes: 256,
    layout: Layout {
        tests: Tests::UntilZeros,
        header: &[&[Field::Side]],
        rows: Rows::Spaced,
        wall: None,
        letters: b"123456789",
        ..Layout::DIGITS
    },
    promises: Promises { is_square: true, has_open_ends: false, ..Promises::sides(2, 125) },
    output: Output { number: "Problem {test}: {}", ..Output::NUMBER },
    solve,
    random: |draft| {
        draft.either(&[
            any_digits,
            |it| costing(it.any_walls(), b'9'),
            |it| any_digits(it).sprinkle(FLOOR, 0.4),
        ])
    },
    families: &[
        any_digits,
        |draft| draft.paint(b'9', |_| true),
        |draft| costing(draft.pattern(Pattern::Snake, 1.0), b'9'),
        |draft| costing(draft.pattern(Pattern::Maze, 1.0), b'9'),
        |draft| draft,
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

fn solve(board: &Board, search: &mut Search<'_>) -> Answer {
    // Floor is the digit 0.
    let cost = |cell: usize| usize::from(board.tiles[cell].saturating_sub(b'0'));
    let rule = |here: State, cell, _| Some(State { cell, cost: here.cost + cost(cell), ..here });
    let start = State { cost: cost(board.start), ..State::at(board.start) };
    search.run(board, Layers::ONE, [start], rule, |state| state.cell == board.goal).into()
}

fn any_digits(mut draft: Draft) -> Draft {
    draft.board.tiles.fill_with(|| draft.rng.pick(b".123456789"));
    draft
}

fn costing(draft: Draft, walls: u8) -> Draft {
    draft.edit(|board| board.replacing(WALL, walls))
}

fn add_mistakes(models: &mut Models) {
    models.misread(mistakes::END_NOT_PAID, |board| board.with_tile(0, FLOOR));
    models.misread(mistakes::END_NOT_PAID, walls::open_goal);
    models.in_any_order(mistakes::PLAIN_QUEUE, Fault::NONE);
    models.keeping_moves(mistakes::MISSES_CHEAP_DETOURS, |delta| delta.iter().all(|&step| step >= 0));
}
