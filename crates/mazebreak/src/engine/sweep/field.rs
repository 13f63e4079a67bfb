//! Reads a field from the tables.

use super::line::{Row, SIDE, UNREACHED, ZERO};
use super::search::{Scratch, Search};
use super::tiles::PITCH;
use crate::model::{Error, PackedPos, memory};

impl Scratch {
    /// A cell's cost within some breaks, after a field that kept `depth` budgets.
    #[inline(always)]
    pub fn cost(&self, at: PackedPos, depth: usize, breaks: usize) -> u64 {
        let highest =
            |tile: usize| self.nodes[tile * depth..][..=breaks].iter().rev().find_map(|node| node.table);
        let (table, first) = (self.tiles.find(at).and_then(highest), self.tiles.first_of(at));
        table.map_or(UNREACHED, |table| {
            self.tables[table][(at.row - first.row) as usize][(at.col - first.col) as usize]
        })
    }
}

impl Search<'_, '_> {
    /// The least cost of each cell of the grid, row by row.
    pub fn costs(&mut self) -> Result<Vec<f64>, Error> {
        let (grid, Scratch { tiles, nodes, tables, .. }) = (self.grid, &*self.scratch);
        let cost = |cost: u64| if cost < self.limit { self.prices.cost(cost - ZERO) } else { f64::INFINITY };
        let mut costs = memory::room_for(grid.rows() * grid.cols())?;
        for row in 0..grid.rows() {
            self.watch.pass_over(grid.cols())?;
            for col in (0..grid.cols().max(2) - 1).step_by(PITCH) {
                let (at, mut least) = (PackedPos { row: row as u32, col: col as u32 }, Row::UNREACHED);
                let nodes = tiles.find(at).map_or(&[][..], |tile| &nodes[tile * self.depth..][..self.depth]);
                for table in nodes.iter().filter_map(|node| node.table) {
                    let row = &tables[table][row - tiles.first_of(at).row as usize];
                    least.0.iter_mut().zip(row.0).for_each(|(least, cost)| *least = cost.min(*least));
                }
                let len = if col + SIDE >= grid.cols() { grid.cols() - col } else { PITCH };
                costs.extend((0..len).map(|col| cost(least[col])));
            }
        }
        Ok(costs)
    }
}
