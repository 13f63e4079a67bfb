//! The fewest mirrors, or turns, that lead a beam from one `C` to the other.

use std::collections::VecDeque;
use std::mem;

use crate::answer::Answer;
use crate::board::{Board, Delta, FLOOR, WALL};
use crate::draft::Pattern;
use crate::layout::{End, Field, Layout};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::{AtGoal, Fault, Layers, Marking, Order, Search, State, Visited};

pub const PROBLEM: Problem = Problem {
    id: "boj-6087",
    seconds: 1,
    megabytes: 128,
    layout: Layout {
        header: &[&[Field::Cols, Field::Rows]],
        ends: [End::Marked(b'C'); 2],
        wall: Some(b'*'),
        ..Layout::PICTURE
    },
    promises: Promises { has_distinct_ends: true, has_route: true, ..Promises::sides(1, 100) },
    solve: |board, search| turns(board, search, true),
    shortcut: Some(turns_by_rays),
    random: |draft| draft.any_walls().any_ends(),
    families: &[
        |draft| draft,
        |draft| draft.pattern(Pattern::Snake, 1.0),
        |draft| draft.pattern(Pattern::Maze, 1.0),
        |draft| draft.pattern(Pattern::Random, 0.2),
        // Very many routes tie, which undoes a search that queues a cell again at an equal cost.
        |draft| draft.paint(WALL, |[_, row, col]| (row + 2 * col) % 5 == 3),
        |draft| draft.paint(WALL, |_| true).paint(FLOOR, |[_, row, col]| row.abs_diff(col) <= 2),
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

/// Breadth-first search in which a move is a whole straight ray. It lights each cell at most once along each axis.
fn turns_by_rays(board: &Board) -> Answer {
    let [_, rows, cols] = board.shape;
    let mut is_dark = [(); 2].map(|()| board.tiles.iter().map(|&tile| tile != WALL).collect::<Vec<_>>());
    let mut queue = VecDeque::from([(board.start, 0, 0), (board.start, 1, 0)]);
    while let Some((cell, axis, turns)) = queue.pop_front() {
        let (stride, at, length) = if axis == 0 { (1, cell % cols, cols) } else { (cols, cell / cols, rows) };
        let nth = |index: usize| cell + index * stride - at * stride;
        let Some(first) = (0..=at).rev().take_while(|&index| is_dark[axis][nth(index)]).last() else {
            continue;
        };
        for lit in (first..length).map(nth) {
            if !mem::take(&mut is_dark[axis][lit]) {
                break;
            } else if lit == board.goal {
                return Answer::Number(turns);
            }
            queue.push_back((lit, 1 - axis, turns + 1));
        }
    }
    Answer::NoRoute
}

/// A layer's lower bit is set while the beam is upright. With `notes_turn`, its upper bit is set just after
/// a turn, so that the cost of a move depends only on the state that it leads to.
fn turns(board: &Board, search: &mut Search<'_>, notes_turn: bool) -> Answer {
    let rule = |here: State, cell, [_, down, _]: Delta| {
        let axis = usize::from(down != 0);
        let turn = usize::from(axis != here.layer & 1 && here.cell != board.start);
        let layer = if notes_turn { axis | turn << 1 } else { axis };
        (!board.is_wall(cell)).then_some(State { cell, layer, cost: here.cost + turn })
    };
    search
        .run(board, Layers::Distinct(4), [State::at(board.start)], rule, |state| state.cell == board.goal)
        .into()
}

fn add_mistakes(models: &mut Models) {
    let by_cost = Order::Least(|state| [state.cost, state.cell, state.layer]);
    for is_backward in [false, true] {
        let solve = move |board: &Board, search: &mut Search<'_>| match is_backward {
            true => turns(&Board { start: board.goal, goal: board.start, ..board.clone() }, search, false),
            false => turns(board, search, false),
        };
        for (visited, marking) in [
            (Visited::State, Marking::OnPush),
            (Visited::Cell, Marking::OnPush),
            (Visited::State, Marking::Requeued),
        ] {
            models.solving_in_any_order(
                mistakes::PLAIN_QUEUE,
                Fault { visited, marking, ..Fault::NONE },
                solve,
            );
        }
        let per_cell = Fault { visited: Visited::Cell, ..Fault::NONE };
        let relaxing = Fault { marking: Marking::Requeued, at_goal: AtGoal::Expand, ..per_cell };
        models.solving_in_any_order(mistakes::VISITED_IGNORES_HEADING, relaxing, solve);
        for fault in [relaxing, per_cell, Fault { marking: Marking::OnPop, ..per_cell }] {
            for order in [Order::ZeroOne, by_cost] {
                models.solving_in_any_order(
                    mistakes::VISITED_IGNORES_HEADING,
                    Fault { order, ..fault },
                    solve,
                );
            }
        }
    }
}
