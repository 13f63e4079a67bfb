//! The `pathfinding` crate's A*, used well: small nodes, integer costs, no allocation per node.

use mazebreak::{Cell, Grid, Moves, Pos, Query};
use pathfinding::directed::astar::astar;

/// Lengths in fixed point, because the crate needs costs with a total order.
const STRAIGHT: u64 = 1 << 40;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;

const SIDES: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const AROUND: [(i32, i32); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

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

    pub fn cost(&self, query: &Query) -> Option<f64> {
        let point = |at: Pos| (at.row as i32 + 1, at.col as i32 + 1);
        let (start, goal) = (point(query.starts()[0]), point(query.goals()[0]));
        match query.moves() {
            Moves::Four => self.four_way(start, goal, query.breaks() as u32),
            _ => self.eight_way(start, goal),
        }
    }

    fn cell(&self, (row, col): Point) -> Cell {
        self.cells[(row * self.stride + col) as usize]
    }

    /// Searches (cell, breaks left).
    fn four_way(&self, start: Point, goal: Point, breaks: u32) -> Option<f64> {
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

    /// No breaks, and no corner cutting.
    fn eight_way(&self, start: Point, goal: Point) -> Option<f64> {
        let open = |at| self.cell(at) == Cell::Open;
        let successors = |&(row, col): &Point| {
            AROUND.into_iter().filter_map(move |(down, right)| {
                let to = (row + down, col + right);
                if down == 0 || right == 0 {
                    open(to).then_some((to, STRAIGHT))
                } else {
                    (open(to) && open((row, to.1)) && open((to.0, col))).then_some((to, DIAGONAL))
                }
            })
        };
        let octile = |at: &Point| {
            let (rows, cols) = (u64::from(at.0.abs_diff(goal.0)), u64::from(at.1.abs_diff(goal.1)));
            rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
        };
        astar(&start, successors, octile, |&at| at == goal).map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    }
}
