//! For each wall, the size of the region that it would join if it were broken, mod 10.

use crate::answer::{Answer, Output};
use crate::board::{Board, Delta, FLOOR, WALL};
use crate::draft::{Draft, Pattern};
use crate::layout::{End, Layout};
use crate::mistakes;
use crate::models::Models;
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::Stencil;

pub const PROBLEM: Problem = Problem {
    id: "boj-16946",
    seconds: 2,
    megabytes: 512,
    layout: Layout { ends: [End::Absent; 2], ..Layout::DIGITS },
    promises: Promises::sides(1, 1000),
    output: Output::TABLE,
    solve: |board, search| for_each_wall(board, search.moves, |beside| (1 + total(beside)) % 10),
    random: Draft::any_walls,
    families: &[
        // Many walls beside one large region, and the most regions.
        |draft| draft.pattern(Pattern::Random, 0.2),
        |draft| draft.paint(WALL, |[_, row, col]| (row + col) % 2 == 0),
        |draft| draft.pattern(Pattern::Snake, 1.0),
        |draft| draft.pattern(Pattern::Random, 0.45),
        |draft| draft.paint(WALL, |_| true),
        |draft| draft,
    ],
    mistakes: add_mistakes,
    ..Problem::USUAL
};

#[derive(Clone, Copy, PartialEq)]
struct Region {
    number: u32,
    size: i32,
}

/// The cells of the regions, each counted once.
fn total(beside: &[Region]) -> i32 {
    (0..beside.len()).filter(|&at| !beside[..at].contains(&beside[at])).map(|at| beside[at].size).sum()
}

/// `value` gets the region of each neighbour of a wall. That of another wall is empty.
fn for_each_wall(board: &Board, moves: &[Delta], value: impl Fn(&[Region]) -> i32) -> Answer {
    let stencil = Stencil::new(board, moves);
    let ((numbers, sizes), mut beside) = (label_regions(board, &stencil), Vec::new());
    let table = (0..board.cells()).map(|cell| {
        if !board.is_wall(cell) {
            return 0;
        }
        beside.clear();
        stencil.around(cell, |next, _| beside.push(Region { number: numbers[next], size: sizes[numbers[next] as usize] }));
        value(&beside)
    });
    Answer::Table(table.collect())
}

/// Each cell's region, which is 0 for a wall, and each region's size.
fn label_regions(board: &Board, stencil: &Stencil) -> (Vec<u32>, Vec<i32>) {
    let (mut numbers, mut sizes, mut stack) = (vec![0; board.cells()], vec![0], Vec::new());
    for seed in board.find(FLOOR) {
        if numbers[seed] == 0 {
            let (number, mut size) = (sizes.len() as u32, 0);
            numbers[seed] = number;
            stack.push(seed);
            while let Some(cell) = stack.pop() {
                size += 1;
                stencil.around(cell, |next, _| {
                    if !board.is_wall(next) && numbers[next] == 0 {
                        numbers[next] = number;
                        stack.push(next);
                    }
                });
            }
            sizes.push(size);
        }
    }
    (numbers, sizes)
}

fn add_mistakes(models: &mut Models) {
    let mut add = |mistake, value: fn(&[Region]) -> i32| {
        models.add(mistake, move |board, search| for_each_wall(board, search.moves, value));
    };
    add(mistakes::REGION_TWICE, |beside| (1 + beside.iter().map(|region| region.size).sum::<i32>()) % 10);
    add(mistakes::REGIONS_BY_SIZE, |beside| {
        (1 + total(&beside.iter().map(|&region| Region { number: 0, ..region }).collect::<Vec<_>>())) % 10
    });
    add(mistakes::WALL_UNCOUNTED, |beside| total(beside) % 10);
    add(mistakes::NO_REMAINDER, |beside| 1 + total(beside));
    add(mistakes::NO_REMAINDER, |beside| 1 + total(beside) % 10);
}
