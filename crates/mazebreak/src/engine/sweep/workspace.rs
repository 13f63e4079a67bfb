//! Room for the tile that is being visited.

use fearless_simd::Simd;

use super::kernel::PriceTables;
use super::line::{Row, SIDE, Table, lane, transpose};
use super::tiles::Tile;
use crate::engine::common::Prices;
use crate::model::{Grid, PackedPos};

#[derive(Clone)]
pub struct Workspace {
    /// The edges, as the neighbours know them.
    pub known: [Row; 4],
    pub spare: Table,
    /// Upright, and transposed.
    pub prices: [PriceTables; 2],
    /// Where cells have costs, the first cell of the tile that the prices are of.
    priced: Option<PackedPos>,
    /// The greatest price so far.
    pub dearest: u64,
}

impl Default for Workspace {
    fn default() -> Self {
        let table = [Row::UNREACHED; SIDE];
        Workspace {
            known: [Row::UNREACHED; 4],
            spare: table,
            prices: [[table; 2]; 2],
            priced: None,
            dearest: 0,
        }
    }
}

impl Workspace {
    pub fn reset(&mut self, prices: &Prices<u64>) {
        for tables in &mut self.prices {
            for (table, price) in tables.iter_mut().zip(prices.cheapest) {
                table.fill(Row([price; SIDE]));
            }
        }
        (self.priced, self.dearest) = (None, prices.cheapest[1]);
    }

    /// Working prices out afresh at each visit is quicker than keeping them, which takes four times the memory.
    #[inline(always)]
    pub fn price<S: Simd, const DIAGONALS: bool>(
        &mut self,
        simd: S,
        grid: &Grid,
        tile: &Tile,
        prices: &Prices<u64>,
    ) {
        if !grid.has_costs() || self.priced.replace(tile.first) == Some(tile.first) {
            return;
        }
        let ([rows, cols], [upright, turned]) = (tile.extent(grid), &mut self.prices);
        let mut dearest = [0.0; SIDE];
        for (index, row) in rows.enumerate() {
            let costs = &grid.costs_of_row(row).expect("the grid has costs")[cols.clone()];
            let costs: [f64; SIDE] = costs
                .try_into()
                .unwrap_or_else(|_| std::array::from_fn(|col| costs[col.min(costs.len() - 1)]));
            for place in 0..SIDE {
                let cost = costs[lane(place)];
                let [straight, diagonal] = prices.entering(cost);
                upright[0][index].0[place] = straight;
                if DIAGONALS {
                    upright[1][index].0[place] = diagonal;
                }
                dearest[place] = if cost > dearest[place] { cost } else { dearest[place] };
            }
        }
        for kind in 0..1 + usize::from(DIAGONALS) {
            transpose(simd, &upright[kind], &mut turned[kind]);
        }
        self.dearest = self.dearest.max(prices.entering(dearest.into_iter().fold(0.0, f64::max))[1]);
    }
}
