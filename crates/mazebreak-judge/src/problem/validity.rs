//! Whether a board obeys a problem, and how to make it do so.

use mazebreak_generate::connect;

use super::Problem;
use crate::answer::Answer;
use crate::board::{Board, FLOOR, WALL};
use crate::catalogue::Message;
use crate::layout::End;
use crate::promises::require;

impl Problem {
    pub(crate) fn check(&self, board: &Board) -> Result<(), Message> {
        self.check_answered(board, || self.answer(board) != Answer::NoRoute)
    }

    /// For a caller that may have searched already.
    pub(super) fn check_answered(
        &self,
        board: &Board,
        has_route: impl FnOnce() -> bool,
    ) -> Result<(), Message> {
        let promises = &self.promises;
        promises.check(board)?;
        let is_open = self.ends_of(board).all(|end| board.tiles[end] == FLOOR);
        require(is_open || !promises.has_open_ends, "flaw-end-not-floor")?;
        require(!promises.has_route || has_route(), "flaw-no-route")
    }

    fn ends_of(&self, board: &Board) -> impl Iterator<Item = usize> + use<> {
        let ends = self.layout.ends.into_iter().zip([board.start, board.goal]);
        ends.filter_map(|(end, cell)| (end != End::Absent).then_some(cell))
    }

    /// The board with its ends and budget brought within the problem's promises, if that makes it valid.
    pub(crate) fn admit(&self, board: Board) -> Option<Board> {
        Some(self.tidy(board)).filter(|board| self.check(board).is_ok())
    }

    /// As [`Problem::admit`], but opens walls if a route is promised.
    pub(crate) fn mend(&self, board: Board) -> Option<Board> {
        let mut board = self.tidy(board);
        if self.promises.has_route {
            let mut grid = board.grid();
            connect(&mut grid, board.position(board.start), board.position(board.goal)).ok()?;
            board.tiles = Board::of_grid(&grid).tiles;
        }
        self.admit(board)
    }

    fn tidy(&self, mut board: Board) -> Board {
        let [start, goal] = self.layout.ends;
        board.start = if start.is_free() { board.start } else { 0 };
        board.goal = if goal.is_free() { board.goal } else { board.cells() - 1 };
        // Where both ends have one mark, a reader takes the first for the start.
        if matches!(start, End::Marked(_)) && start == goal && board.start > board.goal {
            (board.start, board.goal) = (board.goal, board.start);
        }
        if self.promises.has_open_ends {
            self.ends_of(&board).for_each(|end| board.tiles[end] = FLOOR);
        }
        // No statement says what a breakable wall under the start costs, so the tester does not ask.
        if self.maze.is_some_and(|maze| !maze.input.solid_walls) && board.tiles[board.start] == WALL {
            board.tiles[board.start] = FLOOR;
        }
        let budgets = self.promises.budgets_of(board.shape);
        Board { budget: board.budget.clamp(*budgets.start(), *budgets.end()), ..board }
    }
}
