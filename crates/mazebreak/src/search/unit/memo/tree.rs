//! A perfect maze is a tree, so a length in it needs no search.

use super::crossings::{Crossing, Crossings};
use super::depths::{Depths, Node};
use crate::grid::bitmap::clear_squares;
use crate::search::weighted::{Around, Spot};
use crate::{Cell, Error, Grid, Pos, memory};

/// The open cells that one cell reaches.
pub struct Tree {
    /// Each cell's node plus one, or 0. Row by row inside a rim, one column of which is the left and the right.
    numbers: Vec<u32>,
    stride: usize,
    depths: Depths,
    /// Found on first use.
    crossings: Option<Crossings>,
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
        let mut waiting = vec![(Spot::from(root), Around::NONE, 0)];
        while let Some((at, back, depth)) = waiting.pop() {
            memory::push(&mut depths, depth)?;
            if std::mem::replace(&mut numbers[index(stride, at.pos())], depths.len() as u32) != 0 {
                return Ok(None);
            }
            for way in (Around::open(grid, at) & Around::STRAIGHT & !back).headings() {
                memory::push(
                    &mut waiting,
                    (at.moved(way, 1), Around::only(-way.rows, -way.cols), depth + 1),
                )?;
            }
        }
        Ok(Some(Tree { numbers, stride, depths: Depths::new(depths)?, crossings: None }))
    }

    pub fn node(&self, at: Pos) -> Option<Node> {
        (self.numbers[index(self.stride, at)] as Node).checked_sub(1)
    }

    pub fn length(&self, start: Node, goal: Node) -> usize {
        self.depths.distance(start, goal) as usize
    }

    pub fn length_with_a_break(&mut self, grid: &Grid, start: Node, goal: Node) -> Result<usize, Error> {
        let crossings = match &self.crossings {
            Some(crossings) => crossings,
            None => self.crossings.insert(self.find_crossings(grid)?),
        };
        Ok(crossings.shortest(&self.depths, start, goal)? as usize)
    }

    fn find_crossings(&self, grid: &Grid) -> Result<Crossings, Error> {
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
