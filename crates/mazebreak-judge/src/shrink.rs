//! Makes a failing case smaller, one edit at a time, in the manner of delta debugging.

use std::iter;
use std::ops::Range;

use crate::board::{Board, FLOOR, WALL};
use crate::case::{Case, SMALL};
use crate::problem::Problem;

/// The most positions at which a range of one length is tried for removal.
const PLACES: usize = 12;
/// The most cells of a board on which pairs of edits are tried.
const MOST_CELLS_FOR_PAIRS: usize = 64;

/// Valid cases that are smaller by one edit, the largest edits first, and then by two if `by_pairs`.
pub fn smaller(problem: &Problem, case: &Case, by_pairs: bool) -> impl Iterator<Item = Case> + Send {
    let (boards, size) = (&case.boards, case.size());
    let fewer = stretches(boards.len(), PLACES)
        .map(|gap| Case::of([&boards[..gap.start], &boards[gap.end..]].concat()));
    let edited = (0..boards.len()).flat_map(move |index| {
        let valid = edits(problem, &boards[index], by_pairs).filter_map(|board| problem.admit(board));
        valid.map(move |board| Case::of([&boards[..index], &[board], &boards[index + 1..]].concat()))
    });
    fewer.chain(edited).filter(move |case| case.size() < size)
}

fn edits(problem: &Problem, board: &Board, by_pairs: bool) -> impl Iterator<Item = Board> + Send {
    let filled: Vec<usize> = (0..board.cells()).filter(|&cell| board.tiles[cell] != FLOOR).collect();
    let places = if board.cells() <= SMALL { filled.len() } else { PLACES };
    let cleared = iter::once(0..filled.len()).chain(stretches(filled.len(), places)).map(move |stretch| {
        filled[stretch].iter().fold(board.clone(), |board, &cell| board.with_tile(cell, FLOOR))
    });
    let budgets = [0, 1, board.budget / 2, board.budget.saturating_sub(1)];
    let poorer = budgets.into_iter().map(|budget| Board { budget, ..board.clone() });
    let has_pairs = by_pairs && board.cells() <= MOST_CELLS_FOR_PAIRS;
    let pairs = cut(problem, board).take_while(move |_| has_pairs).flat_map(|cut| second_edits(problem, cut));
    cut(problem, board).chain(fewer_letters(board)).chain(cleared).chain(poorer).chain(pairs)
}

/// One more change to a board that has been cut, to escape the local minima of single edits.
fn second_edits(problem: &Problem, cut: Board) -> impl Iterator<Item = Board> {
    let poorer = Board { budget: cut.budget.saturating_sub(1), ..cut.clone() };
    [cut.transposed(), poorer].into_iter().chain(flips(problem, cut))
}

/// The board with one cell cleared, or one wall built.
pub fn flips(problem: &Problem, board: Board) -> impl Iterator<Item = Board> + use<> {
    let built = if problem.layout.wall.is_some() { WALL } else { FLOOR };
    (0..board.cells()).map(move |cell| {
        board.clone().with_tile(cell, if board.tiles[cell] == FLOOR { built } else { FLOOR })
    })
}

/// The board without one key and its doors. The last letter takes the free name.
fn fewer_letters(board: &Board) -> impl Iterator<Item = Board> {
    let last = board.tiles.iter().map(u8::to_ascii_lowercase).max().unwrap_or(0);
    (b'a'..=last).map(move |gone| {
        board.clone().mapped(|tile| match tile.to_ascii_lowercase() {
            letter if letter == gone => FLOOR,
            letter if letter == last => tile - (last - gone),
            _ => tile,
        })
    })
}

/// The board without some floors, some rows, some columns, or as many rows as columns.
fn cut(problem: &Problem, board: &Board) -> impl Iterator<Item = Board> + Send {
    let ([floors, rows, cols], places) = (board.shape, if board.cells() <= SMALL { PLACES } else { 3 });
    let options = |length| iter::once(0..0).chain(stretches(length, places));
    let mut cuts: Vec<_> = options(rows)
        .flat_map(|rows| options(cols).map(move |cols| [0..0, rows.clone(), cols]))
        .filter(|[_, rows, cols]| match problem.promises.is_square {
            true => rows.len() == cols.len() && !rows.is_empty(),
            false => rows.is_empty() != cols.is_empty() || rows == cols && !rows.is_empty(),
        })
        .chain(stretches(floors, places).map(|floors| [floors, 0..0, 0..0]))
        .collect();
    cuts.sort_by_key(|gaps| (0..3).map(|axis| board.shape[axis] - gaps[axis].len()).product::<usize>());
    cuts.into_iter().map(|gaps| board.without(&gaps))
}

/// Halves, quarters and so on of `0..length`, each at up to `places` evenly spread places.
fn stretches(length: usize, places: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes.flat_map(move |size| {
        let gaps = length.div_ceil(size).min(places) - 1;
        (0..=gaps).map(move |place| place * (length - size) / gaps).map(move |start| start..start + size)
    })
}

/// Shrinks a case to a local minimum. `fails` is called often, so it must be cheap.
pub fn minimum(problem: &Problem, mut case: Case, fails: impl Fn(&Case) -> bool) -> Case {
    let smaller_failure = |case: &Case| smaller(problem, case, true).find(&fails);
    while let Some(next) = smaller_failure(&case) {
        case = next;
    }
    case
}
