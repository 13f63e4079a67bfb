//! A problem as a learner's program sees it.

use mazebreak::{Cell, Grid, Pos, Query};

/// The page's data names these in lower case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Compass {
    Up,
    Down,
    Left,
    Right,
}

/// The order in which a search looks at a cell's neighbours.
pub(crate) type NeighbourOrder = [Compass; 4];

/// The order that most programs use.
pub(crate) const USUAL_ORDER: NeighbourOrder = [Compass::Up, Compass::Down, Compass::Left, Compass::Right];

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
    pub starts: Vec<Pos>,
    pub goals: Vec<Pos>,
    pub budget: usize,
    pub order: NeighbourOrder,
}

impl Maze {
    pub fn new(grid: &Grid, query: &Query, budget: usize) -> Maze {
        let (starts, goals) = (query.starts().to_vec(), query.goals().to_vec());
        Maze { grid: grid.clone(), starts, goals, budget, order: USUAL_ORDER }
    }

    /// From the top left to the bottom right of a grid written as text.
    pub fn built_in(rows: &str, budget: usize) -> Maze {
        let grid: Grid = rows.parse().expect("a built-in maze is valid");
        Maze::new(&grid, &Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1)), budget)
    }

    pub fn start_states(&self) -> impl Iterator<Item = State> {
        let usable = self.starts.iter().filter(|&&at| self.grid.get(at) != Some(Cell::Solid));
        usable.map(|&at| State { at, breaks: 0 })
    }

    pub fn is_goal(&self, state: State) -> bool {
        self.goals.contains(&state.at)
    }

    /// Where each move from a state leads, whether or not the budget allows it.
    pub fn neighbours(&self, from: State) -> impl Iterator<Item = State> {
        let Pos { row, col } = from.at;
        self.order.into_iter().filter_map(move |direction| {
            let at = match direction {
                Compass::Up => Pos::new(row.checked_sub(1)?, col),
                Compass::Down => Pos::new(row + 1, col),
                Compass::Left => Pos::new(row, col.checked_sub(1)?),
                Compass::Right => Pos::new(row, col + 1),
            };
            let cell = self.grid.get(at).filter(|&cell| cell != Cell::Solid)?;
            Some(State { at, breaks: from.breaks + usize::from(cell == Cell::Wall) })
        })
    }

    /// The neighbours that the budget allows.
    pub fn moves(&self, from: State) -> impl Iterator<Item = State> {
        self.neighbours(from).filter(|next| next.breaks <= self.budget)
    }
}
