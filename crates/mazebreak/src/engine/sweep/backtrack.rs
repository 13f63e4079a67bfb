//! Reads a route back from the tables. Every move costs something, so each cell has a neighbour that accounts for its
//! cost, and the walk ends.

use super::line::{SIDE, Table, ZERO, lane};
use super::moves::{DOWN, UP};
use super::search::{Arrival, Search};
use super::tiles::Tile;
use crate::model::{Error, PackedPos, Route, Step, memory};

/// Where the walk is, and the cost and the budget that are left for getting there.
struct Walk {
    at: PackedPos,
    cost: u64,
    budget: usize,
    steps: Vec<Step>,
}

impl Search<'_, '_> {
    pub fn route(&self, &Arrival { cost, goal, budget }: &Arrival) -> Result<Route, Error> {
        let mut walk = Walk { at: goal, cost, budget, steps: Vec::new() };
        let mut watch = self.watch.for_reading();
        while walk.cost != ZERO {
            watch.spend(SIDE)?;
            let has_moved = self.leave(&mut walk)?;
            assert!(has_moved, "a neighbour accounts for every cost");
        }
        walk.steps.reverse();
        Route::trace(self.grid, self.query, walk.at.pos(), walk.steps)
    }

    /// Tries each table that holds the walk's cell.
    fn leave(&self, walk: &mut Walk) -> Result<bool, Error> {
        let (PackedPos { row, col }, len) = (walk.at, walk.steps.len());
        for budget in (0..=walk.budget).rev() {
            for (up, left) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let near = PackedPos { row: row.saturating_sub(up), col: col.saturating_sub(left) };
                let Some(tile) = self.scratch.tiles.find(near) else { continue };
                let Some(table) = self.scratch.nodes[self.node(tile, budget)].table else { continue };
                self.cross(walk, &self.scratch.tiles.list[tile], &self.scratch.tables[table], budget)?;
                if walk.steps.len() > len {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Walks as far as one table, of this budget, leads.
    #[inline]
    fn cross(&self, walk: &mut Walk, tile: &Tile, table: &Table, budget: usize) -> Result<(), Error> {
        let (mut row, mut col) = tile.place(walk.at);
        loop {
            let is_wall = tile.walls[row] >> lane(col) & 1 != 0;
            let prices = match self.grid.has_costs() {
                true => self.prices.entering(self.grid.cost_at(walk.at.pos())),
                false => self.prices.cheapest,
            };
            let left = walk.cost.saturating_sub(if is_wall { self.prices.per_break } else { 0 });
            let most = [left.saturating_sub(prices[0]), left.saturating_sub(prices[1])];
            let is_affordable = budget + usize::from(is_wall) <= walk.budget;
            let Some(step) = entry(tile, table, (row, col), most).filter(|_| is_affordable) else {
                return Ok(());
            };
            memory::push(&mut walk.steps, step)?;
            (row, col) = before((row, col), step);
            walk.at = PackedPos { row: tile.first.row + row as u32, col: tile.first.col + col as u32 };
            (walk.cost, walk.budget) = (table[row][col], budget);
        }
    }
}

/// A move into a cell of a tile, from one that costs no more than the `most` for a straight or a diagonal move.
/// Straight moves come first, so that routes do not zigzag where a diagonal costs no more.
#[inline(always)]
fn entry(tile: &Tile, table: &Table, (row, col): (usize, usize), most: [u64; 2]) -> Option<Step> {
    let is_within = |step: Step, most: u64| {
        let (row, col) = before((row, col), step);
        row < SIDE && col < SIDE && table[row][col] <= most
    };
    let passes_corners = |step: Step| {
        let diagonals = &tile.entrances[0].diagonals[if step.rows() > 0 { DOWN } else { UP }];
        diagonals[usize::from(step.cols() < 0)][row] >> lane(col) & 1 != 0
    };
    let straight = Step::STRAIGHT.into_iter().find(|&step| is_within(step, most[0]));
    straight
        .or_else(|| Step::DIAGONAL.into_iter().find(|&step| is_within(step, most[1]) && passes_corners(step)))
}

#[inline(always)]
fn before((row, col): (usize, usize), step: Step) -> (usize, usize) {
    (row.wrapping_add_signed(-step.rows()), col.wrapping_add_signed(-step.cols()))
}
