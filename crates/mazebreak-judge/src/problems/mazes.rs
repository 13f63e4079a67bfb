//! The twelve problems whose inputs are also formats of the library, which holds their layouts.

use super::common::{library, walls};
use crate::answer::{Answer, Output, walk};
use crate::board::{Board, Delta};
use crate::maze::Asks;
use crate::mistakes;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::{AtGoal, Layers, Search, State, Visited};

pub const BOJ_2178: Problem = Problem {
    seconds: 1,
    megabytes: 192,
    promises: Promises { has_route: true, ..Promises::sides(2, 100) },
    ..library::named("boj-2178", Asks::Cells)
};

pub const BOJ_2206: Problem = Problem {
    seconds: 2,
    megabytes: 192,
    promises: Promises { budgets: 1..=1, ..Promises::sides(1, 1000) },
    ..library::named("boj-2206", Asks::Cells)
};

pub const BOJ_14923: Problem = Problem {
    seconds: 1,
    megabytes: 512,
    promises: Promises {
        budgets: 1..=1,
        has_open_ends: false,
        has_distinct_ends: true,
        ..Promises::sides(2, 1000)
    },
    mistakes: |models| {
        walls::break_mistakes(models);
        models.misread(mistakes::GOAL_WALL_IGNORED, walls::open_goal);
        models.misread(mistakes::GOAL_WALL_UNBROKEN, |board| Board {
            budget: usize::from(!board.is_wall(board.goal)),
            ..board
        });
    },
    ..library::named("boj-14923", Asks::Steps)
};

pub const BOJ_14442: Problem = Problem {
    seconds: 2,
    megabytes: 512,
    promises: Promises { budgets: 1..=10, ..Promises::sides(1, 1000) },
    ..library::named("boj-14442", Asks::Cells)
};

pub const BOJ_1261: Problem = Problem {
    seconds: 1,
    has_time_allowance: false,
    megabytes: 128,
    promises: Promises::sides(1, 100),
    ..library::named("boj-1261", Asks::Walls)
};

pub const BOJ_2665: Problem = Problem {
    seconds: 1,
    megabytes: 128,
    promises: Promises { is_square: true, ..Promises::sides(1, 50) },
    ..library::named("boj-2665", Asks::Walls)
};

pub const LEETCODE_1293: Problem = Problem {
    function: Some("shortestPath"),
    promises: Promises { budgets: 1..=1600, has_budget_within_cells: true, ..Promises::sides(1, 40) },
    ..library::named("leetcode-1293", Asks::Steps)
};

pub const LEETCODE_2290: Problem = Problem {
    function: Some("minimumObstacles"),
    promises: Promises { cells: 2..=100_000, ..Promises::sides(1, 100_000) },
    ..library::named("leetcode-2290", Asks::Walls)
};

pub const LEETCODE_1091: Problem = Problem {
    function: Some("shortestPathBinaryMatrix"),
    promises: Promises { is_square: true, has_open_ends: false, ..Promises::sides(1, 100) },
    solve: |board, search| {
        if board.is_wall(board.start) { Answer::NoRoute } else { walls::cells(board, search) }
    },
    mistakes: |models| {
        models.add(mistakes::START_WALL_IGNORED, walls::cells);
        models.misread(mistakes::GOAL_WALL_IGNORED, walls::open_goal);
        for open_sides in [1, 2] {
            models.add(mistakes::NO_SQUEEZING, move |board, search| {
                without_squeezing(board, search, open_sides)
            });
        }
    },
    ..library::named("leetcode-1091", Asks::Cells)
};

pub const CSES_1193: Problem = Problem {
    seconds: 1,
    megabytes: 512,
    promises: Promises { has_distinct_ends: true, ..Promises::sides(1, 1000) },
    output: Output { number: "YES {}", no_route: "NO", route_checker: Some(is_shortest_route) },
    ..library::named("cses-1193", Asks::Route)
};

pub const ABC007_C: Problem = Problem {
    seconds: 2,
    megabytes: 256,
    promises: Promises {
        has_distinct_ends: true,
        is_ringed: true,
        has_route: true,
        ..Promises::sides(1, 50)
    },
    ..library::named("abc007-c", Asks::Steps)
};

pub const ARC005_C: Problem = Problem {
    seconds: 2,
    promises: Promises { budgets: 2..=2, has_distinct_ends: true, ..Promises::sides(1, 500) },
    output: Output { number: "YES", no_route: "NO", ..Output::NUMBER },
    mistakes: |models| {
        walls::layer_mistakes(models);
        // Any route will do, so depth first is right, and only a flag per cell is wrong.
        models.depth_first(mistakes::VISITED_PER_CELL, Visited::Cell, &[AtGoal::Stop]);
    },
    ..library::named("arc005-c", Asks::Steps)
};

/// A diagonal move needs so many of the two cells beside it to be open.
fn without_squeezing(board: &Board, search: &mut Search<'_>, open_sides: usize) -> Answer {
    let rule = |here: State, cell, [_, down, right]: Delta| {
        let sides = [[0, down, 0], [0, 0, right]];
        let open = board.neighbours(here.cell, &sides).filter(|&side| !board.is_wall(side)).count();
        (!board.is_wall(cell) && open >= open_sides).then(|| here.step(cell))
    };
    let start = Some(State { cost: 1, ..State::at(board.start) }).filter(|start| !board.is_wall(start.cell));
    search.run(board, Layers::ONE, start, rule, |state| state.cell == board.goal).into()
}

fn is_shortest_route(board: &Board, moves: &str, shortest: usize) -> Result<(), &'static str> {
    match walk(board, moves)? {
        cells if cells.last() != Some(&board.goal) => Err("path-misses-goal"),
        cells if cells.len() > shortest => Err("path-not-shortest"),
        _ => Ok(()),
    }
}
