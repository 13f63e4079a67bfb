//! How a judge problem lays out its input, and what question that input asks.

use super::INPUTS;
use crate::model::{Corners, Minimize, Moves, Pos, Query};

/// The input format of one judge problem.
#[derive(Debug)]
pub struct JudgeInput {
    /// The name of the problem, and so of the format.
    pub id: &'static str,
    /// How the size is stated.
    pub header: Header,
    /// How the cells are laid out.
    pub rows: RowStyle,
    /// The symbol of an open cell.
    pub open: u8,
    /// The symbol of a wall.
    pub wall: u8,
    /// Whether a wall bars even the start.
    pub solid_walls: bool,
    /// Where the route begins and ends.
    pub ends: Ends,
    /// How many walls may be broken.
    pub budget: Budget,
    /// Diagonals, where allowed, cost 1 and may pass between two walls.
    pub moves: Moves,
}

/// The first line of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    /// `ROWS COLS`, and then the budget if that is given.
    RowsCols,
    /// `COLS ROWS`.
    ColsRows,
    /// The one side of a square.
    Side,
    /// There is none.
    Absent,
}

/// The layout of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStyle {
    /// A line of symbols for each row.
    Packed,
    /// The same, with spaces between the symbols.
    Spaced,
    /// An array of arrays, the argument of a function. A budget that is given follows on the next line.
    Json,
}

/// How an input says where the route begins and ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    /// Top left to bottom right.
    Corners,
    /// A line of `ROW COL` for each, counted from 1, after the header.
    Given,
    /// By the start's symbol and the goal's.
    Marked(u8, u8),
}

/// How many walls may be broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// Always this many.
    Fixed(usize),
    /// The input says.
    Given,
    /// Any number: the question is how few will do.
    Unlimited,
}

impl JudgeInput {
    /// The format with this id, in either case.
    pub const fn find(id: &str) -> Option<&'static JudgeInput> {
        let mut rest = INPUTS;
        while let [input, others @ ..] = rest {
            if input.id.eq_ignore_ascii_case(id) {
                return Some(input);
            }
            rest = others;
        }
        None
    }

    /// The problem's question between two cells. `breaks` counts only if the budget is [`Budget::Given`].
    pub fn query(&self, start: Pos, goal: Pos, breaks: usize) -> Query {
        let query = match self.budget {
            Budget::Fixed(breaks) => Query::new(start, goal).with_breaks(breaks),
            Budget::Given => Query::new(start, goal).with_breaks(breaks),
            Budget::Unlimited => {
                Query::new(start, goal).with_breaks(Query::UNLIMITED).with_minimize(Minimize::Breaks)
            }
        };
        match self.moves {
            Moves::Four => query,
            Moves::Eight => {
                query.with_moves(Moves::Eight).with_corners(Corners::Squeeze).with_diagonal_cost(1.0)
            }
        }
    }
}
