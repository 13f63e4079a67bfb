//! Up to K breaks, made only by day. Every step or wait turns day to night, or night to day.

use super::common::walls;
use crate::answer::Answer;
use crate::board::Board;
use crate::layout::{Field, Layout};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::STRAIGHT;
use crate::search::{Fault, Layers, Search, State, Visited};

pub const PROBLEM: Problem = Problem {
    id: "boj-16933",
    seconds: 2,
    megabytes: 512,
    layout: Layout { header: &[&[Field::Rows, Field::Cols, Field::Budget]], ..Layout::DIGITS },
    promises: Promises { budgets: 1..=10, ..Promises::sides(1, 1000) },
    solve: |board, search| turns(board, search, 0, true),
    random: walls::random,
    families: walls::FAMILIES,
    mistakes: add_mistakes,
    ..Problem::USUAL
};

/// A layer is twice the breaks, plus one at night. So a lower one is never worse, since a route can wait.
fn turns(board: &Board, search: &mut Search<'_>, first_layer: usize, may_wait: bool) -> Answer {
    let layers = 2 * (board.budget + 1);
    let rule = |here: State, cell, _| match board.is_wall(cell) {
        false => Some(State { layer: here.layer ^ 1, ..here.step(cell) }),
        true if here.layer + 2 >= layers => None,
        true if here.layer.is_multiple_of(2) => Some(State { layer: here.layer + 3, ..here.step(cell) }),
        // Waiting is of use only at night, before a wall.
        true => may_wait.then(|| State { layer: here.layer ^ 1, ..here.step(here.cell) }),
    };
    let start = State { cell: board.start, layer: first_layer, cost: 1 };
    search.run(board, Layers::Spent(layers), [start], rule, |state| state.cell == board.goal).into()
}

fn add_mistakes(models: &mut Models) {
    walls::budget_mistakes(models);
    models.add(mistakes::NIGHT_IGNORED, |board, _| walls::cells(board, &mut Search::right(&STRAIGHT)));
    models.add(mistakes::STARTS_AT_NIGHT, |board, search| turns(board, search, 1, true));
    models.add(mistakes::NEVER_WAITS, |board, _| {
        turns(board, &mut Search { fault: Some(Fault::NONE), ..Search::right(&STRAIGHT) }, 0, false)
    });
    for visited in [Visited::State, Visited::StateAndAbove] {
        models.solving_in_any_order(
            mistakes::WAIT_SKIPS_QUEUE,
            Fault { visited, ..Fault::NONE },
            waiting_within_a_move,
        );
    }
    models.solving_in_any_order(
        mistakes::VISITED_PER_CELL,
        Fault { visited: Visited::Cell, ..Fault::NONE },
        waiting_within_a_move,
    );
}

/// A break at night is one move that costs two turns.
fn waiting_within_a_move(board: &Board, search: &mut Search<'_>) -> Answer {
    let rule = |here: State, cell, _| {
        let breaks = usize::from(board.is_wall(cell));
        let cost = here.cost + 1 + breaks * usize::from(here.cost.is_multiple_of(2));
        Some(State { cell, layer: here.layer + breaks, cost }).filter(|next| next.layer <= board.budget)
    };
    let start = State { cost: 1, ..State::at(board.start) };
    search.run(board, Layers::Spent(board.budget + 1), [start], rule, |state| state.cell == board.goal).into()
}
