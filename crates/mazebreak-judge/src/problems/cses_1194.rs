//! Any route to the border that no monster can cut off. Monsters that know the plan spread like a fire.

use std::iter;

use super::common::fire::{self, Refuge};
use crate::answer::{Answer, Output, walk};
use crate::board::Board;
use crate::layout::{End, Layout};
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::STRAIGHT;
use crate::search::{Search, UNREACHED};

pub const PROBLEM: Problem = Problem {
    id: "cses-1194",
    seconds: 1,
    megabytes: 512,
    layout: Layout {
        ends: [End::Marked(b'A'), End::Absent],
        special: Some((b'M', "legend-monster")),
        ..Layout::PICTURE
    },
    promises: Promises::sides(1, 1000),
    output: Output { number: "YES", no_route: "NO", route_checker: Some(is_safe_route) },
    solve: |board, search| Refuge::Border.solve(board, search),
    find_route: Some(find_route),
    random: fire::random,
    families: fire::FAMILIES,
    mistakes: |models| Refuge::Border.add_mistakes(models),
    ..Problem::USUAL
};

fn find_route(board: &Board, search: &mut Search<'_>) -> Answer {
    let monsters = Refuge::Border.burning(board, search);
    let (mut steps, mut last) = (vec![UNREACHED; board.cells()], board.start);
    let found = fire::run(board, &monsters, search, fire::is_ahead, |state| {
        (steps[state.cell], last) = (state.cost as i32, state.cell);
        board.is_on_border(last)
    });
    let before =
        |&cell: &usize| board.neighbours(cell, &STRAIGHT).find(|&next| steps[next] == steps[cell] - 1);
    found.map_or(Answer::NoRoute, |length| {
        let backward: Vec<_> = iter::successors(Some(last), before).take(length + 1).collect();
        Answer::route(backward.into_iter().rev().map(|cell| board.spot(cell)))
    })
}

fn is_safe_route(board: &Board, moves: &str, _: usize) -> Result<(), &'static str> {
    let (cells, monsters) =
        (walk(board, moves)?, Refuge::Border.burning(board, &mut Search::right(&STRAIGHT)));
    if cells.len() > board.cells() {
        Err("path-too-long")
    } else if !cells.iter().zip(1..).all(|(&cell, time)| fire::is_ahead(time, monsters[cell])) {
        Err("path-caught")
    } else if !board.is_on_border(*cells.last().unwrap_or(&board.start)) {
        Err("path-misses-border")
    } else {
        Ok(())
    }
}
