//! The `pathfinding` crate's A*, used well: small nodes, integer costs, no allocation per node.

use mazebreak::{Cell, Grid, Pos, Query};
use pathfinding::directed::astar::astar;

const SIDES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

type Point = (i32, i32);

/// A byte a cell, with a solid rim.
pub struct Rival {
    stride: i32,
    cells: Vec<Cell>,
}

impl Rival {
    pub fn new(grid: &Grid) -> Self {
        let stride = grid.cols() + 2;
        let at = |index: usize| Pos::new((index / stride).wrapping_sub(1), (index % stride).wrapping_sub(1));
        let cells = (0..(grid.rows() + 2) * stride).map(|index| grid.get(at(index)).unwrap_or(Cell::Solid));
        Rival { stride: stride as i32, cells: cells.collect() }
    }

    fn cell(&self, (row, col): Point) -> Cell {
        self.cells[(row * self.stride + col) as usize]
    }

    /// Searches (cell, breaks left), with 4 moves.
    pub fn cost(&self, query: &Query) -> Option<f64> {
        let point = |at: Pos| (at.row as i32 + 1, at.col as i32 + 1);
        let (start, goal, breaks) =
            (point(query.starts()[0]), point(query.goals()[0]), query.breaks() as u32);
        let successors = |&((row, col), left): &(Point, u32)| {
            SIDES.into_iter().filter_map(move |(down, right)| {
                let to = (row + down, col + right);
                match self.cell(to) {
                    Cell::Open => Some(((to, left), 1)),
                    Cell::Wall => Some(((to, left.checked_sub(1)?), 1)),
                    _ => None,
                }
            })
        };
        let manhattan = |&(at, _): &(Point, u32)| at.0.abs_diff(goal.0) + at.1.abs_diff(goal.1);
        astar(&(start, breaks), successors, manhattan, |&(at, _)| at == goal).map(|(_, steps)| steps.into())
    }
}
