//! Corner to corner by steps, and by up to K knight moves.

use crate::answer::Answer;
use crate::board::{Board, Delta};
use crate::draft::{Draft, Pattern};
use crate::layout::{Field, Layout, Rows};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::{KNIGHT, STRAIGHT, joined};
use crate::search::{Choice, Fault, Layers, Search, State, Visited};

pub const PROBLEM: Problem = Problem {
    id: "boj-1600",
    seconds: 2,
    megabytes: 256,
    layout: Layout {
        header: &[&[Field::Budget], &[Field::Cols, Field::Rows]],
        rows: Rows::Spaced,
        ..Layout::DIGITS
    },
    promises: Promises { budgets: 0..=30, ..Promises::sides(1, 200) },
    moves: &joined::<12>(&STRAIGHT, &KNIGHT),
    solve,
    random,
    families: &[
        |draft| draft.pattern(Pattern::Snake, 1.0).budget(0),
        |draft| draft,
        // No jump clears the wall round the goal, so every layer is searched.
        |draft| draft.sealed(3),
        |draft| draft.pattern(Pattern::Random, 0.3).sealed(2),
        |draft| draft.pattern(Pattern::Snake, 1.0),
        |draft| draft.pattern(Pattern::Maze, 1.0).sealed(1).budget(1),
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

fn solve(board: &Board, search: &mut Search<'_>) -> Answer {
    let rule = |here: State, cell, [_, down, right]: Delta| {
        let layer = here.layer + usize::from(down != 0 && right != 0);
        (layer <= board.budget && !board.is_wall(cell)).then(|| State { layer, ..here.step(cell) })
    };
    let (layers, start) = (Layers::Spent(board.budget + 1), State::at(board.start));
    search.run(board, layers, [start], rule, |state| state.cell == board.goal).into()
}

fn random(mut draft: Draft) -> Draft {
    let (budget, thickness) = (draft.rng.pick(&[0, 1, 1, 2, 2, 3, 30]), draft.rng.below(3));
    draft.any_walls().budget(budget).sealed(thickness)
}

fn add_mistakes(models: &mut Models) {
    let budgets: [fn(usize) -> usize; 5] = [|k| k + 1, |k| k.saturating_sub(1), |k| k.min(1), |_| 0, |_| 99];
    budgets.into_iter().for_each(|budget| models.misread_budget(mistakes::JUMPS_MISCOUNTED, budget));
    models.in_any_order(mistakes::VISITED_IGNORES_JUMPS, Fault { visited: Visited::Cell, ..Fault::NONE });
    for choice in [Choice::LastLayer, Choice::LowestLayer, Choice::HighestLayer, Choice::BestOfAllLayers] {
        models.choosing(mistakes::WRONG_LAYER, choice);
    }
}
