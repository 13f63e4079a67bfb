//! Corner to corner within T steps. Once the sword is taken, walls count as floor.

use crate::answer::Output;
use crate::board::{Board, FLOOR, SPECIAL as SWORD, WALL};
use crate::draft::{Draft, Pattern};
use crate::layout::{Field, Layout, Rows};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::{Promises, exactly_one};
use crate::search::moves::STRAIGHT;
use crate::search::{Choice, Fault, Layers, Search, State, Visited};

pub const PROBLEM: Problem = Problem {
    id: "boj-17836",
    seconds: 1,
    megabytes: 256,
    layout: Layout {
        header: &[&[Field::Rows, Field::Cols, Field::Budget]],
        rows: Rows::Spaced,
        special: Some((b'2', "legend-sword")),
        ..Layout::DIGITS
    },
    promises: Promises {
        budgets: 1..=10_000,
        other: |board| exactly_one(board, SWORD, '2'),
        ..Promises::sides(3, 100)
    },
    output: Output { no_route: "Fail", ..Output::NUMBER },
    solve: |board, search| steps(board, search).filter(|&steps| steps <= board.budget).into(),
    random: |draft| {
        draft.any_walls().scatter(&[SWORD]).either(&[
            |it| it,
            |it| it,
            |it| late_by(it, 0),
            |it| late_by(it, 1),
        ])
    },
    families: &[
        |draft| late_by(draft.pattern(Pattern::Snake, 1.0).scatter(&[SWORD]), 0),
        |draft| late_by(draft.scatter(&[SWORD]), 1),
        |draft| draft.sealed(1).scatter(&[SWORD]),
        |draft| draft.pattern(Pattern::Maze, 1.0).sealed(2).scatter(&[SWORD]),
        // The sword is out of reach: there is the longest route, or none.
        |draft| walled_in_sword(draft.pattern(Pattern::Snake, 1.0)),
        |draft| walled_in_sword(draft.sealed(1)),
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

fn steps(board: &Board, search: &mut Search<'_>) -> Option<usize> {
    let rule = |here: State, cell: usize, _| match board.tiles[cell] {
        WALL if here.layer == 0 => None,
        SWORD => Some(State { layer: 1, ..here.step(cell) }),
        _ => Some(here.step(cell)),
    };
    search.run(board, Layers::Distinct(2), [State::at(board.start)], rule, |state| state.cell == board.goal)
}

/// Sets T by the steps that are needed.
fn late_by(draft: Draft, lateness: usize) -> Draft {
    let board = draft.board.clone().with_tile(draft.board.goal, FLOOR);
    let needed = steps(&board, &mut Search::right(&STRAIGHT));
    draft.budget(needed.map_or(usize::MAX, |steps| steps.saturating_sub(lateness)))
}

fn walled_in_sword(draft: Draft) -> Draft {
    let last = draft.board.shape[1] - 1;
    draft.paint(WALL, |[_, row, col]| last - row + col == 1).paint(SWORD, |at| at == [0, last, 0])
}

fn add_mistakes(models: &mut Models) {
    models.misread_budget(mistakes::DEADLINE_MISSED, |limit| limit - 1);
    models.misread_budget(mistakes::DEADLINE_IGNORED, |_| usize::MAX);
    models.misread_budget(mistakes::DEADLINE_IGNORED, |limit| limit + 1);
    models.misread(mistakes::SWORD_IGNORED, |board| board.replacing(SWORD, FLOOR));
    models.misread(mistakes::SWORD_IGNORED, |board| board.replacing(SWORD, WALL));
    models.in_any_order(mistakes::VISITED_IGNORES_SWORD, Fault { visited: Visited::Cell, ..Fault::NONE });
    for choice in [Choice::LastLayer, Choice::LowestLayer, Choice::HighestLayer, Choice::BestOfAllLayers] {
        models.choosing(mistakes::WRONG_LAYER, choice);
    }
    models.misplaced_layer(mistakes::SHARED_STATE, mistakes::LEAKING_STATE);
}
