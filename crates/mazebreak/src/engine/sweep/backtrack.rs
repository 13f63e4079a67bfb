//! Reads a route back from the tables. Every move costs something, so each cell has a neighbour that accounts for its
//! cost, and the walk ends.

use super::line::{LAST, SIDE, Table, ZERO, lane};
use super::moves::{DOWN, UP};
use super::search::Search;
use super::tiles::Tile;
use crate::model::{Direction, Error, PackedPos, Route, Step, memory};

/// A cell, with what is left to reach it with.
#[derive(Clone, Copy)]
struct Place {
    at: PackedPos,
    cost: u64,
    layer: usize,
}

impl Search<'_, '_> {
    /// The route of a budget's arrival.
    pub fn route(&self, layer: usize) -> Result<Route, Error> {
        let (cost, at) = self.scratch.arrivals[layer];
        let (mut place, mut steps) = (Place { at, cost, layer }, Vec::new());
        let mut last: Option<(&Tile, &Table, usize)> = None;
        while place.cost != ZERO {
            let is_wall = self.grid.blocked().get(place.at.pos());
            let toll = if is_wall { self.prices.per_break } else { 0 };
            let prices = match self.grid.has_costs() {
                true => self.prices.entering(self.grid.cost_at(place.at.pos())),
                false => self.prices.cheapest,
            };
            let most = prices.map(|price| place.cost.saturating_sub(price + toll));
            place.layer -= usize::from(is_wall);
            let near = last.filter(|last| last.2 <= place.layer).and_then(|(tile, table, _)| entry(tile, table, place.at, most));
            let (step, cost) = near.unwrap_or_else(|| {
                let mut tables = self.tables_at(place);
                let found = tables.find_map(|found| Some((entry(found.0, found.1, place.at, most)?, found)));
                let (entry, found) = found.expect("a neighbour accounts for every cost");
                (last, place.layer) = (Some(found), found.2);
                entry
            });
            memory::push(&mut steps, step)?;
            (place.at, place.cost) = (place.at.moved(Direction::new(-step.rows() as i32, -step.cols() as i32), 1), cost);
        }
        steps.reverse();
        Route::trace(self.grid, self.query, place.at.pos(), steps)
    }

    /// The tables that hold a cell within a budget, the greatest budget first.
    fn tables_at(&self, Place { at, layer, .. }: Place) -> impl Iterator<Item = (&Tile, &Table, usize)> {
        let tiles = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(up, left)| {
            self.scratch.tiles.find(PackedPos { row: at.row.saturating_sub(up), col: at.col.saturating_sub(left) })
        });
        (0..=layer).rev().flat_map(move |layer| {
            tiles.into_iter().flatten().filter_map(move |tile| {
                let table = self.scratch.nodes[self.node(tile, layer)].table?;
                Some((&self.scratch.tiles.list[tile], &self.scratch.tables[table], layer))
            })
        })
    }
}

/// A move into a cell of a tile, from one that costs no more than the `most` for a straight or a diagonal move, and
/// that cost. Straight moves come first, so that routes do not zigzag where a diagonal costs no more.
#[inline]
fn entry(tile: &Tile, table: &Table, at: PackedPos, most: [u64; 2]) -> Option<(Step, u64)> {
    let (row, col) = ((at.row - tile.first.row) as usize, (at.col - tile.first.col) as usize);
    Step::ALL.into_iter().find_map(|step| {
        let (from_row, from_col) = (row.wrapping_add_signed(-step.rows()), col.wrapping_add_signed(-step.cols()));
        let cost = (from_row < SIDE && from_col <= LAST).then(|| table[from_row][from_col])?;
        let diagonals = &tile.entrances[0].diagonals[if step.rows() > 0 { DOWN } else { UP }][usize::from(step.cols() < 0)];
        let is_allowed = || !step.is_diagonal() || diagonals[row] >> lane(col) & 1 != 0;
        (cost <= most[usize::from(step.is_diagonal())] && is_allowed()).then_some((step, cost))
    })
}
