//! For each wall, the size of the region that it would join if it were broken, mod 10.

use std::collections::VecDeque;
use std::mem;

use crate::answer::{Answer, Output};
use crate::board::{Board, Delta, WALL};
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

/// `value` gets the region of each open neighbour of a wall.
fn for_each_wall(board: &Board, moves: &[Delta], value: impl Fn(&[Region]) -> i32) -> Answer {
    let stencil = Stencil::new(board, moves);
    let (numbers, sizes) = label_regions(board, &stencil);
    let (mut table, mut beside) = (vec![0; board.cells()], vec![Region { number: 0, size: 0 }; moves.len()]);
    for cell in board.find(WALL) {
        let mut count = 0;
        // Walls are skipped without a branch, which would often be mispredicted.
        stencil.around(cell, |next, _| {
            beside[count] = Region { number: numbers[next], size: sizes[numbers[next] as usize] };
            count += usize::from(numbers[next] > 0);
        });
        table[cell] = value(&beside[..count]);
    }
    Answer::Table(table)
}

/// Each cell's region, which is 0 for a wall, and each region's size.
fn label_regions(board: &Board, stencil: &Stencil) -> (Vec<u32>, Vec<i32>) {
    let (mut numbers, mut sizes, mut queue) = (vec![0; board.cells()], vec![0], VecDeque::new());
    let mut unlabelled = board.tiles.clone();
    for seed in 0..board.cells() {
        if mem::replace(&mut unlabelled[seed], WALL) == WALL {
            continue;
        }
        let (number, mut size, mut pending) = (sizes.len() as u32, 0, Some(seed));
        while let Some(cell) = pending {
            (numbers[cell], size) = (number, size + 1);
            stencil.around(cell, |next, _| {
                if unlabelled[next] != WALL {
                    unlabelled[next] = WALL;
                    queue.push_back(next);
                }
            });
            pending = queue.pop_front();
        }
        sizes.push(size);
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
