//! Lengths in a perfect maze, however wide its corridors, with no search.
//!
//! Where no wall stands free of the others, the rows' runs make a tree, and so do the columns'. A shortest route takes
//! a step up or down for each edge between its ends in the first, and a step sideways for each in the second.

mod axis;
mod crossings;
mod lca;

use std::array::from_fn;

use axis::{Axis, OUTSIDE};
use crossings::Crossing;
pub use crossings::Crossings;
use lca::Node;

use crate::model::{Bits, Error, Grid, Pos, SIDE, memory};

/// A cell's node in each tree.
type Nodes = [Node; 2];

/// The open cells that one cell reaches.
pub struct Tree {
    /// Along rows, and then along columns, for which the grid is transposed.
    axes: [Axis; 2],
}

impl Tree {
    /// A tree takes up to 20 bytes a cell while it is made.
    pub const MOST_CELLS: usize = Crossing::MOST_NODES;

    /// `None` if the grid has many loops, or the cells round `root`, which is open, hold any.
    pub fn new(grid: &Grid, root: Pos) -> Result<Option<Tree>, Error> {
        if regions_less_loops(grid) < 1 {
            return Ok(None);
        }
        let Some(rows) = Axis::new(grid, root)? else { return Ok(None) };
        let blocked = grid.blocked().transposed(grid.rows(), grid.cols())?;
        let transposed = Grid::from_bitmaps(grid.cols(), grid.rows(), blocked, None);
        let columns = Axis::new(&transposed, Pos::new(root.col, root.row))?;
        Ok(columns.map(|columns| Tree { axes: [rows, columns] }))
    }

    /// The cell is open.
    pub fn nodes(&self, at: Pos) -> Option<Nodes> {
        Some([self.axes[0].node(at)?, self.axes[1].node(Pos::new(at.col, at.row))?])
    }

    pub fn length(&self, start: Nodes, goal: Nodes) -> usize {
        (0..2).map(|axis| self.axes[axis].lca.distance(start[axis], goal[axis]) as usize).sum()
    }

    pub fn length_with_a_break(
        &self,
        crossings: &Crossings,
        start: Nodes,
        goal: Nodes,
    ) -> Result<usize, Error> {
        let trees = self.axes.each_ref().map(|axis| &axis.lca);
        Ok(crossings.shortest(trees, [start, goal], self.length(start, goal) as u32)? as usize)
    }

    pub fn find_crossings(&self, grid: &Grid) -> Result<Crossings, Error> {
        let mut crossings = Vec::new();
        // The nodes of three rows, with a margin.
        let line = || memory::filled(grid.cols() + 2, [OUTSIDE; 2]);
        let mut lines = [line()?, line()?, line()?];
        let mut column_runs =
            memory::collected((0..grid.cols()).map(|col| self.axes[1].runs.in_row(col).start))?;
        self.fill_line(&mut lines[2], 0, &mut column_runs);
        for row in 0..grid.rows() {
            lines.rotate_left(1);
            lines[2].fill([OUTSIDE; 2]);
            if row + 1 < grid.rows() {
                self.fill_line(&mut lines[2], row + 1, &mut column_runs);
            }
            let [above, level, below] = &lines;
            for col in (0..grid.cols()).filter(|&col| grid.hardness_at(Pos::new(row, col)) == 1) {
                let mut cross = |a: [u32; 2], b: [u32; 2]| match a[0].max(b[0]) {
                    OUTSIDE => Ok(()),
                    _ => memory::push(&mut crossings, Crossing::new(a, b)),
                };
                cross(level[col], level[col + 2])?;
                cross(above[col + 1], below[col + 1])?;
                for (line, side) in [(above, col), (above, col + 2), (below, col), (below, col + 2)] {
                    // Going round an open corner is as short.
                    if line[side][0] == OUTSIDE {
                        cross(line[col + 1], level[side])?;
                    }
                }
            }
        }
        Crossings::new(crossings)
    }

    /// Writes the nodes of a row's open cells. `column_runs` holds how far each column's runs have been passed.
    fn fill_line(&self, line: &mut [[u32; 2]], row: usize, column_runs: &mut [usize]) {
        let [rows, columns] = &self.axes;
        for run in rows.runs.in_row(row) {
            for col in rows.runs.all()[run].cells() {
                line[col + 1] = [rows.nodes[run], columns.nodes[column_runs[col]]];
                column_runs[col] += usize::from(columns.runs.all()[column_runs[col]].cells().end == row + 1);
            }
        }
    }
}

/// The Euler characteristic of the open cells, which rules out most grids for far less than their runs would take.
/// It is their north-west corners, less those of the walls' south-east corners that lie between three of them.
fn regions_less_loops(grid: &Grid) -> i64 {
    let (tiles, stride) = (grid.blocked().tiles(), grid.blocked().stride());
    let west =
        |tile: usize| -> Bits { from_fn(|row| tiles[tile][row] << 1 | tiles[tile - 1][row] >> (SIDE - 1)) };
    let north = |bits: &Bits, above: &Bits| -> Bits {
        from_fn(|row| if row == 0 { above[SIDE - 1] } else { bits[row - 1] })
    };
    let in_tile = |tile: usize| {
        let (own, left) = (tiles[tile], west(tile));
        let planes = [own, left, north(&own, &tiles[tile - stride]), north(&left, &west(tile - stride))];
        let [own, left, above, diagonal]: [[u64; 4]; 4] = bytemuck::cast(planes);
        let count = |word: u64| i64::from(word.count_ones());
        (0..4)
            .map(|at| {
                count(!own[at] & left[at] & above[at])
                    - count(!(own[at] | left[at] | above[at]) & diagonal[at])
            })
            .sum::<i64>()
    };
    (stride + 1..tiles.len()).map(in_tile).sum()
}
