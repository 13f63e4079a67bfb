//! Any route to the border that no monster can cut off. Monsters that know the plan spread like a fire.

use super::common::fire::{self, Refuge};
use crate::answer::{Answer, Output, walk};
use crate::board::Board;
use crate::layout::{End, Layout};
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::Search;
use crate::search::moves::STRAIGHT;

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
    shortcut: Some(find_route),
    random: fire::random,
    families: fire::FAMILIES,
    mistakes: |models| Refuge::Border.add_mistakes(models),
    ..Problem::USUAL
};

fn find_route(board: &Board) -> Answer {
    Refuge::Border
        .race(board)
        .map_or(Answer::NoRoute, |cells| Answer::route(cells.into_iter().rev().map(|cell| board.spot(cell))))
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
