//! A problem as a learner's program sees it.

use mazebreak::{Cell, Grid, Pos, Query};

/// The name that the page gives a move, and its rows down and columns to the right.
type NamedMove = (&'static str, isize, isize);

/// The order in which a search looks at a cell's neighbours.
type NeighbourOrder = [NamedMove; 4];

/// The order that most programs use.
const USUAL_ORDER: NeighbourOrder = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

/// All 24 orders, the usual one first.
pub(crate) fn orders() -> impl Iterator<Item = NeighbourOrder> {
    let candidates = (0..256).map(|digits: usize| [6, 4, 2, 0].map(|shift| USUAL_ORDER[digits >> shift & 3]));
    candidates.filter(|order| USUAL_ORDER.iter().all(|direction| order.contains(direction)))
}

/// A cell, and the breaks spent on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub at: Pos,
    pub breaks: usize,
}

#[derive(Clone)]
pub(crate) struct Maze {
    pub grid: Grid,
    /// The ends, and the budget of the lesson.
    pub query: Query,
    pub order: NeighbourOrder,
}

impl Maze {
    pub fn new(grid: &Grid, query: &Query, budget: usize) -> Maze {
        Maze { grid: grid.clone(), query: query.clone().with_breaks(budget), order: USUAL_ORDER }
    }

    /// From the top left to the bottom right of a grid written as text.
    pub fn built_in(rows: &str, budget: usize) -> Maze {
        let grid: Grid = rows.parse().expect("a built-in maze is valid");
        Maze::new(&grid, &Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)), budget)
    }

    pub fn start_states(&self) -> impl Iterator<Item = State> {
        let usable = self.query.starts().iter().filter(|&&at| self.grid.get(at) != Some(Cell::Solid));
        usable.map(|&at| State { at, breaks: 0 })
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.query.goals().contains(&state.at)
    }

    /// Where each move from a state leads, whether or not the budget allows it.
    pub fn neighbours(&self, from: State) -> impl Iterator<Item = State> {
        let Pos { row, col } = from.at;
        self.order.into_iter().filter_map(move |(_, down, right)| {
            let at = Pos::new(row.checked_add_signed(down)?, col.checked_add_signed(right)?);
            let cell = self.grid.get(at).filter(|&cell| cell != Cell::Solid)?;
            Some(State { at, breaks: from.breaks + usize::from(cell == Cell::Wall) })
        })
    }

    /// The neighbours that the budget allows.
    pub fn moves(&self, from: State) -> impl Iterator<Item = State> {
        self.neighbours(from).filter(|next| next.breaks <= self.query.breaks())
    }
}
