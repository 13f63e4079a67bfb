//! The order in which tiles are visited: A* over a tile and a budget, or for a field one budget after another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use fearless_simd::Simd;

use super::arena::{Arena, TableId};
use super::line::{Row, SIDE, Table, UNREACHED, ZERO};
use super::tiles::Tiles;
use super::visit::Bench;
use crate::engine::common::{Number, Octile, Prices, Vectorised, Watch};
use crate::model::{Bounds, Error, Grid, Moves, PackedPos, Query, memory, usable_ends};

/// A gigabyte of tables.
const MOST_TABLES: usize = 1 << 19;

/// A visit takes about as long as this many expansions of a cell.
const WORK_PER_VISIT: usize = 16;

/// What a search must find.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    LeastCost,
    /// And of the routes that tie, the one with the fewest breaks.
    BestRoute,
    Tradeoff,
    Field,
}

/// Why a table may improve.
#[derive(Clone, Copy, Default)]
pub struct News {
    /// A bit for each of [`Step::STRAIGHT`](crate::model::Step) whose neighbour has improved the edge between them.
    pub sides: u8,
    pub has_starts: bool,
    /// The rows that have changed in the budget below.
    pub below: u16,
}

/// A tile under one budget.
#[derive(Clone, Copy)]
pub struct Node {
    pub table: Option<TableId>,
    news: News,
    /// The least cost and estimate that its news may lead to, or [`u64::UNREACHED`] if it has none.
    key: u64,
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub struct Scratch {
    pub tiles: Tiles,
    pub tables: Arena,
    /// For each tile, one for each budget. A field keeps only the last two budgets.
    pub nodes: Vec<Node>,
    heap: BinaryHeap<Reverse<u128>>,
    pub bench: Vec<Bench>,
    /// For each budget, the least cost of a goal within it, and the goal.
    pub arrivals: Vec<(u64, PackedPos)>,
}

pub struct Search<'a, 'w> {
    pub scratch: &'a mut Scratch,
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub prices: Prices<u64>,
    pub aim: Aim,
    /// The nodes of a tile.
    pub depth: usize,
    goals: Bounds,
    least_key: u64,
    floor: u32,
    shift: u32,
    /// No key from here up is worth a visit, whatever the budget.
    ceiling: u64,
    /// Whether some cost was too great to hold.
    pub has_overflowed: bool,
    watch: &'a mut Watch<'w>,
}

/// How a search ended.
#[derive(PartialEq)]
pub enum Outcome {
    Done,
    /// The watch said so.
    NoRoute,
    TooLarge,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(
        scratch: &'a mut Scratch,
        grid: &'a Grid,
        query: &'a Query,
        (prices, aim): (Prices<u64>, Aim),
        watch: &'a mut Watch<'w>,
    ) -> Result<Self, Error> {
        let starts = usable_ends(grid, query.starts())?;
        let goals = usable_ends(grid, if aim == Aim::Field { &[] } else { query.goals() })?;
        let estimate = (aim != Aim::Field).then(|| Octile::new(&goals, prices.cheapest));
        let is_hopeless = aim != Aim::Field && goals.is_empty();
        scratch.tiles.reset(grid, [if is_hopeless { &[] } else { &starts }, &goals], estimate)?;
        scratch.tables.clear();
        scratch.nodes.clear();
        scratch.heap.clear();
        if scratch.bench.is_empty() {
            scratch.bench = memory::filled(1, Bench::default())?;
        }
        scratch.bench[0].reset(&prices);
        let depth = 1 + if aim == Aim::Field { query.breaks().min(1) } else { query.breaks() };
        scratch.arrivals.clear();
        scratch.arrivals.try_reserve(depth)?;
        scratch.arrivals.resize(depth, (u64::UNREACHED, PackedPos::default()));
        let ahead = |at: &PackedPos| estimate.map_or(0, |octile| Octile::join(octile.of_row(at.row), octile.of_col(at.col)));
        let least_key = ZERO + starts.iter().map(ahead).min().unwrap_or(0);
        let (goals, ceiling) = (Bounds::of(&goals), u64::UNREACHED);
        Ok(Search { scratch, grid, query, prices, aim, depth, goals, least_key, floor: ((prices.cheapest[0] * super::knob("FLOOR", 1) / 2) as f32).to_bits(), shift: super::knob("SHIFT", 22) as u32, ceiling, has_overflowed: false, watch })
    }

    #[inline(always)]
    fn run<S: Simd, const DIAGONALS: bool>(&mut self, simd: S) -> Result<Outcome, Error> {
        for index in 0..self.scratch.tiles.ends.len() {
            let end = self.scratch.tiles.ends[index];
            if !end.is_goal {
                self.offer(end.at, 0, ZERO, News { has_starts: true, ..News::default() })?;
            }
        }
        while let Some(Reverse(entry)) = self.scratch.heap.pop() {
            let (at, layer) = (entry as u32 as usize, (entry >> 80) as u32 as usize);
            if (entry >> 112) as u32 > self.epoch(self.detour(self.ceiling)) {
                break;
            }
            let node = self.node(at, layer);
            let key = self.scratch.nodes[node].key;
            let bound = self.scratch.arrivals.get(layer).map_or(u64::MAX, |arrival| arrival.0).min(self.ceiling);
            if key >= bound || self.detour(key) != (entry >> 48) as u32 {
                continue;
            }
            let node = &mut self.scratch.nodes[node];
            node.key = u64::UNREACHED;
            let news = mem::take(&mut node.news);
            self.visit::<S, DIAGONALS>(simd, at, layer, key, news)?;
            if self.scratch.tables.len() > MOST_TABLES && self.aim != Aim::Field {
                return Ok(Outcome::TooLarge);
            }
            if !self.watch.spend(WORK_PER_VISIT)? {
                return Ok(Outcome::NoRoute);
            }
        }
        Ok(Outcome::Done)
    }

    /// Brings news to a cell's own tile.
    #[inline(always)]
    pub fn offer(&mut self, at: PackedPos, layer: usize, key: u64, news: News) -> Result<(), Error> {
        if key >= self.ceiling {
            return Ok(());
        }
        let tile = match self.scratch.tiles.find(at) {
            Some(tile) => tile,
            None => self.add_tile(at)?,
        };
        let node = self.node(tile, layer);
        let node = &mut self.scratch.nodes[node];
        node.news.sides |= news.sides;
        node.news.has_starts |= news.has_starts;
        node.news.below |= news.below;
        if key < node.key {
            node.key = key;
            let entry = self.pack(tile, at, layer, key);
            self.scratch.heap.try_reserve(1)?;
            self.scratch.heap.push(Reverse(entry));
        }
        Ok(())
    }

    #[inline(never)]
    fn add_tile(&mut self, at: PackedPos) -> Result<usize, Error> {
        let Scratch { tiles, nodes, .. } = &mut *self.scratch;
        memory::reserve(nodes, self.depth)?;
        nodes.resize(nodes.len() + self.depth, Node { table: None, news: News::default(), key: u64::UNREACHED });
        tiles.add(self.grid, self.query, at)
    }

    /// Notes the cost of a goal within a budget.
    #[inline(always)]
    pub fn arrive(&mut self, layer: usize, cost: u64, goal: PackedPos) {
        if cost < UNREACHED.min(self.scratch.arrivals[layer].0) {
            let dearer = self.scratch.arrivals[layer..].iter_mut().filter(|arrival| cost < arrival.0);
            dearer.for_each(|arrival| *arrival = (cost, goal));
            self.ceiling = self.ceiling.min(match self.aim {
                _ if layer == 0 => cost,
                Aim::LeastCost => cost,
                Aim::BestRoute => (cost - ZERO).past_ties() + ZERO,
                Aim::Tradeoff | Aim::Field => u64::UNREACHED,
            });
        }
    }

    #[inline(always)]
    pub fn node(&self, tile: usize, layer: usize) -> usize {
        tile * self.depth + if self.aim == Aim::Field { layer % 2 } else { layer }
    }

    /// A tile's table of the greatest budget under `layers` that has one.
    #[inline(always)]
    pub fn highest(&self, tile: usize, layers: usize) -> Option<TableId> {
        let lowest = layers.saturating_sub(if self.aim == Aim::Field { 1 } else { layers });
        (lowest..layers).rev().find_map(|layer| self.scratch.nodes[self.node(tile, layer)].table)
    }

    /// A heap entry. Among equal keys, the tile nearest the goals comes first, and then the least budget.
    #[inline(always)]
    fn pack(&self, tile: usize, at: PackedPos, layer: usize, key: u64) -> u128 {
        let (gap, detour) = ((self.goals.rows_from(at.row) + self.goals.cols_from(at.col)).min(0xffff), self.detour(key));
        u128::from(self.epoch(detour)) << 112 | (layer as u128) << 80 | u128::from(detour) << 48 | u128::from(gap) << 32 | tile as u128
    }

    #[inline(always)]
    fn detour(&self, key: u64) -> u32 {
        ((key.saturating_sub(self.least_key) >> 1) as i64 as f32).to_bits()
    }

    #[inline(always)]
    fn epoch(&self, detour: u32) -> u32 {
        if self.aim == Aim::Field { 0 } else { detour.max(self.floor) >> self.shift }
    }

    /// Whether a move from some cell of a table could cost more than can be held.
    #[inline(always)]
    pub fn is_near_overflow(&self, table: &Table) -> bool {
        let dearest = self.scratch.bench[0].dearest.saturating_add(self.prices.per_break);
        let (least, mut is_near) = (UNREACHED.saturating_sub(dearest) as i64, false);
        for &cost in table.iter().flat_map(|row: &Row| &row.0[..SIDE]) {
            is_near |= (cost as i64 >= least) & (cost != UNREACHED);
        }
        is_near
    }
}

impl Vectorised for &mut Search<'_, '_> {
    type Output = Result<Outcome, Error>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        match self.query.moves() {
            Moves::Four => Search::run::<S, false>(self, simd),
            Moves::Eight => Search::run::<S, true>(self, simd),
        }
    }
}
