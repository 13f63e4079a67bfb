//! A* over a tile and a budget, or for a field one budget after another.

use std::mem;

use fearless_simd::Simd;

use super::agenda::Agenda;
use super::arena::{Arena, TableId};
use super::line::{Row, SIDE, Table, UNREACHED, ZERO};
use super::tiles::Tiles;
use super::workspace::Workspace;
use crate::engine::common::{Aim, Number, Octile, Prices, Vectorised, Watch};
use crate::model::{Bounds, Error, Grid, Moves, PackedPos, Query, memory, usable_ends};

/// A gigabyte of tables.
const MOST_TABLES: usize = 1 << 19;

/// A visit takes about as long as this many expansions of a cell.
const WORK_PER_VISIT: usize = 16;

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

/// The cheapest way to a goal within a budget, so far.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub budget: usize,
    pub cost: u64,
    pub goal: PackedPos,
}

/// The memory that one search leaves to the next.
#[derive(Default)]
pub struct Scratch {
    pub tiles: Tiles,
    pub tables: Arena,
    /// For each tile, one for each budget. Or one for the odd budgets and one for the even.
    pub nodes: Vec<Node>,
    agenda: Agenda,
    /// One, once there has been a search.
    pub workspace: Vec<Workspace>,
    /// For each budget.
    pub arrivals: Vec<Arrival>,
}

pub struct Search<'a, 'w> {
    pub scratch: &'a mut Scratch,
    pub grid: &'a Grid,
    pub query: &'a Query,
    pub prices: Prices<u64>,
    /// `None` for a field.
    aim: Option<Aim>,
    /// Whether a move is priced by the cell that it leaves, where that differs.
    is_backward: bool,
    /// Just past the maximum cost.
    pub limit: u64,
    /// The nodes of a tile.
    pub depth: usize,
    keeps_budgets: bool,
    /// No key from here up is worth a visit, whatever the budget.
    ceiling: u64,
    pub watch: &'a mut Watch<'w>,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Routes(Aim),
    /// Unless it `keeps_budgets`, only the last two are kept.
    Field {
        is_backward: bool,
        keeps_budgets: bool,
    },
}

/// How a search ended.
#[derive(PartialEq)]
pub enum Outcome {
    Done,
    /// The watch said so.
    NoRoute,
    /// Its tables, or its costs.
    TooLarge,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(
        scratch: &'a mut Scratch,
        grid: &'a Grid,
        query: &'a Query,
        (prices, purpose): (Prices<u64>, Purpose),
        watch: &'a mut Watch<'w>,
    ) -> Result<Self, Error> {
        let (aim, is_backward, keeps_budgets) = match purpose {
            Purpose::Routes(aim) => (Some(aim), false, true),
            Purpose::Field { is_backward, keeps_budgets } => {
                (None, is_backward && grid.has_costs(), keeps_budgets)
            }
        };
        let starts = usable_ends(grid, query.starts())?;
        let goals = usable_ends(grid, if aim.is_some() { query.goals() } else { &[] })?;
        let estimate = aim.map(|_| Octile::new(&goals, prices.cheapest));
        let is_hopeless = aim.is_some() && goals.is_empty();
        scratch.tiles.reset(grid, [if is_hopeless { &[] } else { &starts }, &goals], estimate)?;
        scratch.tables.clear();
        scratch.nodes.clear();
        if scratch.workspace.is_empty() {
            scratch.workspace = memory::filled(1, Workspace::default())?;
        }
        scratch.workspace[0].reset(&prices);

        let depth = 1 + if keeps_budgets { query.breaks() } else { query.breaks().min(1) };
        let missed = |budget| Arrival { budget, cost: u64::UNREACHED, goal: PackedPos::default() };
        scratch.arrivals.clear();
        scratch.arrivals.try_reserve(depth)?;
        scratch.arrivals.extend((0..depth).map(missed));

        let least_ahead = estimate.and_then(|octile| starts.iter().map(|&at| octile.of(at)).min());
        let least_key = ZERO + least_ahead.unwrap_or(0);
        scratch.agenda.reset(aim.map(|_| Bounds::of(&goals)), least_key, prices.cheapest[0]);
        let limit = UNREACHED.min(ZERO + prices.limit(query));
        let ceiling = if limit < UNREACHED { limit } else { u64::UNREACHED };
        Ok(Search {
            scratch,
            grid,
            query,
            prices,
            aim,
            is_backward,
            limit,
            depth,
            keeps_budgets,
            ceiling,
            watch,
        })
    }

    #[inline(always)]
    fn run<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
        &mut self,
        simd: S,
    ) -> Result<Outcome, Error> {
        for index in 0..self.scratch.tiles.ends.len() {
            let end = self.scratch.tiles.ends[index];
            if !end.is_goal {
                self.offer(end.at, 0, ZERO, News { has_starts: true, ..News::default() })?;
            }
        }
        while let Some(visit) = self.scratch.agenda.pop(self.ceiling) {
            let node = self.node(visit.tile, visit.layer);
            let Scratch { nodes, agenda, arrivals, .. } = &mut *self.scratch;
            let node = &mut nodes[node];
            let bound =
                arrivals.get(visit.layer).map_or(u64::UNREACHED, |arrival| arrival.cost).min(self.ceiling);
            if node.key >= bound || !agenda.is_for(&visit, node.key) {
                continue;
            }
            let (key, news) = (mem::replace(&mut node.key, u64::UNREACHED), mem::take(&mut node.news));
            let improved =
                self.visit::<S, DIAGONALS, BACKWARD>(simd, (visit.tile, visit.layer), key, news)?;
            let is_too_large = match (self.aim, improved) {
                (None, Some(table)) => self.is_near_overflow(&self.scratch.tables[table]),
                (aim, _) => aim.is_some() && self.scratch.tables.len() > MOST_TABLES,
            };
            if is_too_large {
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
            self.scratch.agenda.push(tile, at, layer, key)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn add_tile(&mut self, at: PackedPos) -> Result<usize, Error> {
        let Scratch { tiles, nodes, .. } = &mut *self.scratch;
        memory::reserve(nodes, self.depth)?;
        nodes.resize(
            nodes.len() + self.depth,
            Node { table: None, news: News::default(), key: u64::UNREACHED },
        );
        tiles.add(self.grid, self.query, at)
    }

    /// Notes the cost of a goal within a budget.
    #[inline(always)]
    pub fn arrive(&mut self, layer: usize, cost: u64, goal: PackedPos) {
        if cost < self.limit.min(self.scratch.arrivals[layer].cost) {
            let dearer = self.scratch.arrivals[layer..].iter_mut().filter(|arrival| cost < arrival.cost);
            dearer.for_each(|arrival| (arrival.cost, arrival.goal) = (cost, goal));
            self.ceiling = self.ceiling.min(match self.aim {
                _ if layer == 0 => cost,
                Some(Aim::LeastCost) => cost,
                Some(Aim::BestRoute) => (cost - ZERO).past_ties() + ZERO,
                Some(Aim::Tradeoff) | None => u64::UNREACHED,
            });
        }
    }

    #[inline(always)]
    pub fn node(&self, tile: usize, layer: usize) -> usize {
        tile * self.depth + if self.keeps_budgets { layer } else { layer % 2 }
    }

    /// A tile's table of the greatest budget under `layers` that has one.
    #[inline(always)]
    pub fn highest(&self, tile: usize, layers: usize) -> Option<TableId> {
        let lowest = if self.keeps_budgets { 0 } else { layers.saturating_sub(1) };
        (lowest..layers).rev().find_map(|layer| self.scratch.nodes[self.node(tile, layer)].table)
    }

    /// Whether a move from some cell of a table could cost more than can be held.
    #[inline(always)]
    pub fn is_near_overflow(&self, table: &Table) -> bool {
        let dearest = self.scratch.workspace[0].dearest.saturating_add(self.prices.per_break);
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
        match (self.query.moves(), self.is_backward) {
            (Moves::Four, false) => Search::run::<S, false, false>(self, simd),
            (Moves::Four, true) => Search::run::<S, false, true>(self, simd),
            (Moves::Eight, false) => Search::run::<S, true, false>(self, simd),
            (Moves::Eight, true) => Search::run::<S, true, true>(self, simd),
        }
    }
}
