//! One visit to a tile: take in its news, sweep it, and tell its neighbours and the next budget what improved.

use fearless_simd::Simd;

use super::kernel::{Dirty, PriceTables, View, break_walls, settle, span};
use super::line::{Cells, LAST, Line, Row, SIDE, Table, ZERO, lane, reordered, transpose};
use super::search::{Aim, News, Search};
use super::stat;
use super::tiles::Tile;
use crate::engine::common::{Number, Prices};
use crate::model::{Error, Grid, Step};

/// Room for the tile that is being visited.
#[derive(Clone)]
pub struct Bench {
    /// The edges, as the neighbours know them.
    known: [Row; 4],
    spare: Table,
    /// Upright, and transposed.
    prices: [PriceTables; 2],
    /// Where cells have costs, the tile that the prices are of.
    priced: Option<usize>,
    /// The greatest price so far.
    pub dearest: u64,
}

impl Default for Bench {
    fn default() -> Self {
        let table = [Row::UNREACHED; SIDE];
        Bench { known: [Row::UNREACHED; 4], spare: table, prices: [[table; 2]; 2], priced: None, dearest: 0 }
    }
}

impl Bench {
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
    fn price<S: Simd, const DIAGONALS: bool>(&mut self, simd: S, grid: &Grid, tile: &Tile, prices: &Prices<u64>) {
        let ([rows, cols], [upright, turned]) = (tile.extent(grid), &mut self.prices);
        let mut dearest = [0.0; SIDE];
        for (index, row) in rows.enumerate() {
            let costs = &grid.costs_of_row(row).expect("the grid has costs")[cols.clone()];
            let costs: [f64; SIDE] = costs.try_into().unwrap_or_else(|_| std::array::from_fn(|col| costs[col.min(costs.len() - 1)]));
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

impl Search<'_, '_> {
    #[inline(always)]
    pub fn visit<S: Simd, const DIAGONALS: bool>(
        &mut self,
        simd: S,
        index: usize,
        layer: usize,
        key: u64,
        news: News,
    ) -> Result<(), Error> {
        let (node, below) = (self.node(index, layer), self.highest(index, layer));
        let (first, own) = (self.scratch.tiles.list[index].first, self.scratch.nodes[node].table);
        let mut incoming = [None; 4];
        for side in Step::STRAIGHT.into_iter().filter(|&side| news.sides >> side as u8 & 1 != 0) {
            let beside = self.scratch.tiles.beside(first, side).and_then(|first| self.scratch.tiles.find(first));
            incoming[side as usize] = beside.and_then(|beside| self.scratch.nodes[self.node(beside, layer)].table);
        }

        let scratch = &mut *self.scratch;
        let (tile, bench) = (&scratch.tiles.list[index], &mut scratch.bench[0]);
        if self.grid.has_costs() && bench.priced.replace(index) != Some(index) {
            bench.price::<S, DIAGONALS>(simd, self.grid, tile, &self.prices);
        }
        let upright = View { entrances: &tile.entrances[0], prices: &bench.prices[0] };
        let turned = View { entrances: &tile.entrances[1], prices: &bench.prices[1] };

        // What a smaller budget has reached is no news: that budget follows it.
        let id = match own {
            Some(id) => id,
            None => scratch.tables.push(below)?,
        };
        if let (Some(_), Some(below), 1..) = (own, below, news.below) {
            let [below, table] = scratch.tables.pair(below, id);
            for row in span(news.below) {
                Line::load(simd, &below[row]).lower(&mut table[row]);
            }
        }
        let known = &mut bench.known;
        for side in Step::STRAIGHT {
            known[side as usize] = edge(&scratch.tables[id], side);
        }
        let mut dirty = Dirty::default();
        if let (Some(below), 1..) = (below, news.below) {
            let ([below, table], walls) = (scratch.tables.pair(below, id), (&tile.walls, self.prices.per_break));
            dirty.add(break_walls::<S, DIAGONALS>(simd, &upright, walls, (below, news.below), table));
        }
        for side in Step::STRAIGHT {
            if let Some(beside) = incoming[side as usize] {
                let improved = Line::load(simd, &edge(&scratch.tables[beside], side.reversed())).lower(&mut known[side as usize]);
                dirty.add(lower_edge(&mut scratch.tables[id], side, &known[side as usize], improved));
            }
        }
        let table = &mut scratch.tables[id];
        if news.has_starts {
            for end in scratch.tiles.ends_of(tile).iter().filter(|end| !end.is_goal) {
                let (row, col) = ((end.at.row - first.row) as usize, (end.at.col - first.col) as usize);
                table[row][col] = ZERO;
                dirty.add(Dirty { rows: 1 << row, cols: 1 << col });
            }
        }
        if dirty.rows == 0 {
            if own.is_none() {
                scratch.tables.pop();
            }
            stat(1, 1);
            return Ok(());
        }
        stat(0, 1);
        stat(2, own.is_none() as u64);
        let changed = settle::<S, DIAGONALS>(simd, [upright, turned], table, &mut bench.spare, dirty);
        let mut keys = [None; 4];
        for side in Step::STRAIGHT {
            let edge = Line::load(simd, &edge(table, side));
            let improved = edge.below(Line::load(simd, &known[side as usize]));
            if improved != 0 {
                keys[side as usize] = Some(edge.only(improved).plus(Line::load(simd, &tile.ahead[side as usize])).least());
            }
        }
        scratch.nodes[node].table = Some(id);

        if tile.has_walls && layer < self.query.breaks() {
            self.offer(first, layer + 1, key, News { below: changed, ..News::default() })?;
        }
        for end in 0..self.scratch.tiles.ends_of(&self.scratch.tiles.list[index]).len() {
            let end = self.scratch.tiles.ends_of(&self.scratch.tiles.list[index])[end];
            if end.is_goal {
                let cost = self.scratch.tables[id][(end.at.row - first.row) as usize][(end.at.col - first.col) as usize];
                self.arrive(layer, cost, end.at);
            }
        }
        if self.aim == Aim::Field {
            self.has_overflowed |= self.is_near_overflow(&self.scratch.tables[id]);
        }
        for side in Step::STRAIGHT {
            if let (Some(key), Some(beside)) = (keys[side as usize], self.scratch.tiles.beside(first, side)) {
                self.offer(beside, layer, key, News { sides: 1 << side.reversed() as u8, ..News::default() })?;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn edge(table: &Table, side: Step) -> Row {
    match side {
        Step::East => Row::from_fn(|row| table[row][LAST]),
        Step::West => Row::from_fn(|row| table[row][0]),
        Step::South => table[LAST],
        _ => table[0],
    }
}

/// The edge beside this one may have lowered a corner further already.
#[inline(always)]
fn lower_edge(table: &mut Table, side: Step, edge: &Row, improved: Cells) -> Dirty {
    let place = if matches!(side, Step::East | Step::South) { LAST } else { 0 };
    let (along, across) = (reordered(improved), u16::from(improved != 0) << place);
    if side.rows() == 0 {
        (0..SIDE).for_each(|row| table[row][place] = table[row][place].min(edge[row]));
        Dirty { rows: along, cols: across }
    } else {
        (0..SIDE).for_each(|col| table[place].0[col] = (table[place].0[col] as i64).min(edge.0[col] as i64) as u64);
        Dirty { rows: across, cols: along }
    }
}
