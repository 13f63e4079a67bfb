//! A list of moves fitted to one board, so that finding a cell's neighbours takes no coordinates.

use std::array;

use crate::board::{Board, Delta};

/// Moves are tried in groups of this many, which the compiler unrolls. Each then has a branch of its own to predict.
const GROUP: usize = 4;

pub struct Stencil {
    /// Each move's change of index. The last group is padded with moves that are never allowed.
    groups: Vec<[(isize, Delta); GROUP]>,
    /// For each row of each floor, and for each column, a bit for each move that stays on the board.
    by_line: Vec<u16>,
    by_col: Vec<u16>,
}

impl Stencil {
    /// There may be up to 16 moves.
    pub fn new(board: &Board, moves: &[Delta]) -> Stencil {
        let [floors, rows, cols] = board.shape;
        let allowed = |axis: usize, at: usize| {
            let stays = |delta: &Delta| at.wrapping_add_signed(delta[axis]) < board.shape[axis];
            moves.iter().rev().fold(0, |bits, delta| bits << 1 | u16::from(stays(delta)))
        };
        let fitted =
            |delta: &Delta| ((delta[0] * rows as isize + delta[1]) * cols as isize + delta[2], *delta);
        let group = |moves: &[Delta]| array::from_fn(|at| moves.get(at).map(fitted).unwrap_or_default());
        Stencil {
            groups: moves.chunks(GROUP).map(group).collect(),
            by_line: (0..floors * rows)
                .map(|line| allowed(0, line / rows) & allowed(1, line % rows))
                .collect(),
            by_col: (0..cols).map(|col| allowed(2, col)).collect(),
        }
    }

    /// Calls `visit` with each neighbour of a cell, and the move that leads there.
    #[inline(always)]
    pub fn around(&self, cell: usize, mut visit: impl FnMut(usize, Delta)) {
        // Dividing is faster in 32 bits, which hold any judge's board.
        let (index, cols) = (cell as u32, self.by_col.len() as u32);
        let mut allowed = self.by_line[(index / cols) as usize] & self.by_col[(index % cols) as usize];
        for group in &self.groups {
            for (bit, &(offset, delta)) in group.iter().enumerate() {
                if allowed & 1 << bit != 0 {
                    visit(cell.wrapping_add_signed(offset), delta);
                }
            }
            allowed >>= GROUP;
        }
    }
}
