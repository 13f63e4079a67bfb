//! A perfect maze is a tree, so a length in it comes from the lowest common ancestor, with no search.

mod crossings;
mod lca;

use crossings::Crossing;
pub use crossings::Crossings;
use lca::{Lca, Node};

use crate::engine::common::Neighbours;
use crate::model::{Cell, Error, Grid, PackedPos, Pos, clear_squares, memory};

/// The open cells that one cell reaches.
pub struct Tree {
    /// Each cell's node plus one, or 0. Row by row inside a rim, one column of which is the left and the right.
    numbers: Vec<u32>,
    stride: usize,
    lca: Lca,
}

impl Tree {
    /// A tree takes about 12 bytes a cell while it is made.
    pub const MOST_CELLS: usize = Crossing::MOST_NODES;

    /// `None` if the grid has a room, or the cells round `root`, which is open, hold a loop.
    pub fn new(grid: &Grid, root: Pos) -> Result<Option<Tree>, Error> {
        if grid.blocked().tiles().iter().any(|tile| clear_squares(tile) > 0) {
            return Ok(None);
        }
        let stride = grid.cols() + 1;
        let (mut numbers, mut depths) = (memory::zeroed::<u32>((grid.rows() + 2) * stride)?, Vec::new());
        let mut waiting = vec![(PackedPos::from(root), Neighbours::NONE, 0)];
        while let Some((at, back, depth)) = waiting.pop() {
            memory::push(&mut depths, depth)?;
            if std::mem::replace(&mut numbers[index(stride, at.pos())], depths.len() as u32) != 0 {
                return Ok(None);
            }
            for way in (Neighbours::open(grid, at) & Neighbours::STRAIGHT & !back).directions() {
                memory::push(
                    &mut waiting,
                    (at.moved(way, 1), Neighbours::only(-way.rows, -way.cols), depth + 1),
                )?;
            }
        }
        Ok(Some(Tree { numbers, stride, lca: Lca::new(depths)? }))
    }

    pub fn node(&self, at: Pos) -> Option<Node> {
        (self.numbers[index(self.stride, at)] as Node).checked_sub(1)
    }

    pub fn length(&self, start: Node, goal: Node) -> usize {
        self.lca.distance(start, goal) as usize
    }

    pub fn length_with_a_break(
        &self,
        crossings: &Crossings,
        start: Node,
        goal: Node,
    ) -> Result<usize, Error> {
        Ok(crossings.shortest(&self.lca, start, goal)? as usize)
    }

    pub fn find_crossings(&self, grid: &Grid) -> Result<Crossings, Error> {
        let mut crossings = Vec::new();
        for row in 0..grid.rows() {
            let cells = (0..grid.cols()).map(|col| Pos::new(row, col));
            for wall in cells.filter(|&at| grid.cell(at) == Cell::Wall).map(|at| index(self.stride, at)) {
                let beside = [wall - 1, wall + 1, wall - self.stride, wall + self.stride];
                let beside = beside.map(|cell| self.numbers[cell] as usize);
                for [a, b] in [[0, 1], [2, 3], [0, 2], [0, 3], [1, 2], [1, 3]] {
                    if beside[a].min(beside[b]) > 0 {
                        memory::push(&mut crossings, Crossing::new(beside[a] - 1, beside[b] - 1))?;
                    }
                }
            }
        }
        Crossings::new(crossings)
    }
}

fn index(stride: usize, at: Pos) -> usize {
    (at.row + 1) * stride + at.col + 1
}
