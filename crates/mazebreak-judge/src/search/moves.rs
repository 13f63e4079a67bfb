//! The ways to move, and the orders in which programs try them.

use mazebreak_generate::Rng;

use crate::board::Delta;

/// Up, right, down and left.
pub const STRAIGHT: [Delta; 4] = [[0, -1, 0], [0, 0, 1], [0, 1, 0], [0, 0, -1]];
/// Clockwise from up.
pub const KING: [Delta; 8] =
    [[0, -1, 0], [0, -1, 1], [0, 0, 1], [0, 1, 1], [0, 1, 0], [0, 1, -1], [0, 0, -1], [0, -1, -1]];
pub const KNIGHT: [Delta; 8] =
    [[0, -2, 1], [0, -1, 2], [0, 1, 2], [0, 2, 1], [0, 2, -1], [0, 1, -2], [0, -1, -2], [0, -2, -1]];
pub const WITH_FLOORS: [Delta; 6] = joined(&STRAIGHT, &[[1, 0, 0], [-1, 0, 0]]);
/// The letters of [`STRAIGHT`] in a printed route.
pub const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

pub const fn joined<const COUNT: usize>(first: &[Delta], second: &[Delta]) -> [Delta; COUNT] {
    let mut all = [[0; 3]; COUNT];
    let (head, tail) = all.split_at_mut(first.len());
    head.copy_from_slice(first);
    tail.copy_from_slice(second);
    all
}

/// The usual orders of a king's moves, and for other moves every order of the first four.
pub fn orders(moves: &[Delta]) -> Vec<Vec<Delta>> {
    if moves != KING {
        let (first, rest) = moves.split_at(4);
        return permutations(first).into_iter().map(|order| [&order, rest].concat()).collect();
    }
    let by_rows: Vec<_> =
        (0..9).filter(|&cell| cell != 4).map(|cell| [0, cell / 3 - 1, cell % 3 - 1]).collect();
    let by_columns = by_rows.iter().map(|&[_, down, right]| [0, right, down]).collect();
    let circles = (0..8).map(|first| [&KING[first..], &KING[..first]].concat());
    let forward = [by_rows, by_columns].into_iter().chain(circles);
    forward.flat_map(|order: Vec<_>| [order.iter().rev().copied().collect(), order]).collect()
}

/// Orders that differ widely: each move is first in some, and last in others.
pub fn shuffles(moves: &[Delta]) -> Vec<Vec<Delta>> {
    let mut rng = Rng::new(0);
    let rotations = (0..moves.len()).map(|first| [&moves[first..], &moves[..first]].concat());
    let mut orders: Vec<_> = rotations.collect();
    for mut order in orders.clone() {
        (2..order.len()).for_each(|last| order.swap(last, rng.between(1, last)));
        orders.push(order);
    }
    orders.into_iter().flat_map(|order| [order.iter().rev().copied().collect(), order]).collect()
}

fn permutations(items: &[Delta]) -> Vec<Vec<Delta>> {
    let Some((&first, rest)) = items.split_first() else { return vec![Vec::new()] };
    let insertions =
        |order: Vec<_>| (0..=order.len()).map(move |at| [&order[..at], &[first], &order[at..]].concat());
    permutations(rest).into_iter().flat_map(insertions).collect()
}
