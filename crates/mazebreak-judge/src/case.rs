//! One input, in a form that is easy to edit.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::board::{Board, FLOOR};

/// The most cells of a case that the faulty searches are run on.
pub const SMALL: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// One, unless the problem puts several tests in an input.
    pub boards: Vec<Board>,
    /// Write rows with spaces if the problem has none, and the reverse. Only diagnosis sets this.
    pub is_respaced: bool,
}

impl From<Board> for Case {
    fn from(board: Board) -> Case {
        Case::of([board])
    }
}

impl Case {
    pub fn of(boards: impl IntoIterator<Item = Board>) -> Case {
        Case { boards: boards.into_iter().collect(), is_respaced: false }
    }

    /// The board, if there is only one.
    pub fn lone(&self) -> Option<&Board> {
        self.boards.first().filter(|_| self.boards.len() == 1)
    }

    pub fn last(&self) -> &Board {
        self.boards.last().expect("a case has a board")
    }

    pub fn cells(&self) -> usize {
        self.boards.iter().map(Board::cells).sum()
    }

    pub fn is_small(&self) -> bool {
        self.cells() <= SMALL
    }

    /// The sort key that shrinking minimises.
    pub fn size(&self) -> (usize, usize, usize) {
        let filled = self.boards.iter().map(|board| board.cells() - board.count(FLOOR)).sum();
        (self.cells(), filled, self.boards.iter().map(|board| board.budget).sum())
    }

    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self)
    }
}
