//! Replacement paths for every cell of the best route at once, from a field at each end.
//!
//! Rank the suspects along the route. Each cell's best way from the starts relies on none after some rank, its *last*,
//! and its best way to the goals on none before its *first*. Take away suspect `i`, and consider the final move of any
//! route out of the cells whose last is under `i`. All before that move can be a best way. So can all after it, if it
//! enters a cell whose first is over `i`: then one sum prices the move for a whole range of suspects.
//!
//! Otherwise it enters the cells that rely on `i` both ways, which are searched. Where moves cost the same both ways,
//! and are not free, a cell is among those for one suspect, or a few beside diagonals. So all the searches together
//! cover the grid about once.

mod range_min;
mod slope;
mod suspects;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::zip;
use std::ops::Range;

use fearless_simd::{Level, dispatch};
use range_min::RangeMin;
pub use slope::Slope;
use suspects::{Reliance, Suspects};

use crate::engine::common::{Neighbours, Watch};
use crate::model::{
    Chokepoint, Chokepoints, Error, Moves, PackedPos, Pos, Step, Sum, is_cheaper, memory, ties,
};

/// The slopes are from the starts and to the goals.
pub fn rank(mut slopes: [Slope; 2]) -> Result<Chokepoints, Error> {
    let mut watch = Watch::new(slopes[0].costs.side.query);
    let [(base, goal), (_, start)] = slopes.each_ref().map(|Slope { costs, .. }| {
        let far_ends =
            costs.side.query.roots(!costs.side.is_backward).iter().map(|&end| (costs.at(end), end));
        far_ends.min_by(|one, other| one.0.total_cmp(&other.0)).expect("the query has been checked")
    });
    if base.is_infinite() {
        return Ok(Chokepoints { base: None, cells: Vec::new() });
    }
    let suspects = Suspects::new(&mut slopes, [start, goal], &mut watch)?;
    if suspects.count == 0 {
        return Ok(Chokepoints { base: Some(base), cells: Vec::new() });
    }
    let [from_starts, to_goals] = slopes.map(Reliance::new);
    let mut detours = Detours { suspects, last: from_starts?, first: to_goals?, watch };
    let mut least = RangeMin::new(detours.suspects.count as usize + 1)?;
    let entries = detours.price_moves(&mut least)?;
    least.settle();
    detours.search_between(entries, base, &mut least)?;

    let Suspects { grid, count, ranks, .. } = detours.suspects;
    drop((detours.first, detours.last));
    let mut cells = memory::room_for(count as usize)?;
    for (row, ranks) in ranks.chunks_exact(grid.cols()).enumerate() {
        for (col, &rank) in ranks.iter().enumerate() {
            if rank != 0
                && let cost = least.get(rank)
                && is_cheaper(base, cost)
            {
                cells.push(Chokepoint { at: Pos::new(row, col).into(), cost, detour: cost - base });
            }
        }
        detours.watch.pass_over(grid.cols())?;
    }
    detours.watch.sort_by_key(&mut cells, |cell| (Reverse(cell.cost.to_bits()), cell.at))?;
    for ties in ties(&mut cells, |cell| cell.cost).filter(|ties| ties[0].cost != ties[ties.len() - 1].cost) {
        let first = ties[0];
        ties.iter_mut().for_each(|tie| *tie = Chokepoint { at: tie.at, ..first });
        ties.sort_unstable_by_key(|tie| tie.at);
    }
    Ok(Chokepoints { base: Some(base), cells })
}

/// A move into a cell that relies both ways on some suspects, from one that does not need them.
struct Entry {
    ranks: Range<u32>,
    at: PackedPos,
    cost: f64,
}

struct Detours<'a> {
    suspects: Suspects<'a>,
    last: Reliance<'a>,
    first: Reliance<'a>,
    watch: Watch<'a>,
}

impl Detours<'_> {
    /// Lowers each suspect's cost by every move that passes it by, and gives the moves that need a search.
    fn price_moves(&mut self, least: &mut RangeMin) -> Result<Vec<Entry>, Error> {
        let (grid, query, mut entries) = (self.suspects.grid, self.suspects.query, Vec::new());
        self.last.complete(&self.suspects, &mut self.watch)?;
        let mut is_border = memory::zeroed(grid.cols())?;
        for row in 0..grid.rows() {
            dispatch!(Level::new(), _ => self.find_borders(row, &mut is_border));
            for col in (0..grid.cols()).filter(|&col| is_border[col]) {
                self.price_moves_into(Pos::new(row, col), least, &mut entries)?;
            }
            self.watch.spend(grid.cols())?;
        }
        for &goal in query.goals() {
            if let cost @ ..f64::INFINITY = self.last.slope.costs.at(goal) {
                least.lower(self.last.of(&self.suspects, goal)? + 1..self.suspects.count + 1, cost);
            }
        }
        Ok(entries)
    }

    /// Marks the cells of a row into which a move may pass some suspect by.
    #[inline(always)]
    fn find_borders(&self, row: usize, is_border: &mut [bool]) {
        let (Suspects { grid, query, ranks, .. }, lasts) = (&self.suspects, self.last.known());
        let (first, cols) = (row * grid.cols(), grid.cols());
        is_border.fill(false);
        for step in Step::ALL.into_iter().take(if query.moves() == Moves::Four { 4 } else { 8 }) {
            // The columns that have such a neighbour.
            let (left, len) = (usize::from(step.cols() < 0), cols - step.cols().unsigned_abs());
            let beside = Pos::new(row, left).step(step);
            let Some(others) = grid.contains(beside).then(|| &lasts[beside.row * cols + beside.col..][..len])
            else {
                continue;
            };
            let own = zip(&lasts[first + left..][..len], &ranks[first + left..][..len]);
            for ((is_border, &other), (&last, &rank)) in zip(zip(&mut is_border[left..], others), own) {
                // No move passes by a suspect that it enters.
                *is_border |= other.wrapping_sub(1) < last.saturating_sub(1 + u32::from(rank + 1 == last));
            }
        }
    }

    fn price_moves_into(
        &mut self,
        at: Pos,
        least: &mut RangeMin,
        entries: &mut Vec<Entry>,
    ) -> Result<(), Error> {
        let Detours { suspects, last, first, .. } = self;
        let (grid, query, onward) = (suspects.grid, suspects.query, first.slope.costs.at(at));
        if onward.is_infinite() {
            return Ok(());
        }
        let (own_last, own_first) = (last.of(suspects, at)?, first.of(suspects, at)?);
        for step in moves(suspects, at) {
            let (from, cost) = (at.step(step), last.slope.costs.at(at.step(step)));
            if cost.is_infinite() {
                continue;
            }
            let cost = cost + query.price(grid.cost_at(at), step.is_diagonal(), 0);
            let mut begin = last.of(suspects, from)? + 1;
            // The suspects that the move needs cut its range into pieces.
            let mut cuts = [suspects.rank(at), 0, 0, own_last + 1];
            cuts[1..]
                .iter_mut()
                .zip(suspects.sides_needed(at, step))
                .for_each(|(cut, side)| *cut = suspects.rank(side));
            cuts.sort_unstable();
            for cut in cuts.into_iter().filter(|&cut| cut <= own_last + 1) {
                least.lower(begin..cut.min(own_first), cost + onward);
                if begin.max(own_first) < cut {
                    memory::push(entries, Entry { ranks: begin.max(own_first)..cut, at: at.into(), cost })?;
                }
                begin = begin.max(cut + 1);
            }
        }
        Ok(())
    }

    /// For each suspect, A* from its entries through the cells that rely on it both ways.
    fn search_between(&mut self, entries: Vec<Entry>, base: f64, least: &mut RangeMin) -> Result<(), Error> {
        let Detours { suspects, last, first, watch } = self;
        let (grid, query, mut seeds) = (suspects.grid, suspects.query, Vec::new());
        for Entry { ranks, at, cost } in entries {
            let estimate = cost + first.slope.costs.at(at.pos());
            watch.pass_over(ranks.len())?;
            let may_improve = |&rank: &u32| estimate < least.get(rank) && is_cheaper(base, least.get(rank));
            ranks.filter(may_improve).try_for_each(|rank| memory::push(&mut seeds, (rank, at, cost)))?;
        }
        seeds.sort_unstable_by_key(|seed| seed.0);
        // For each cell, the suspect whose search last settled it. Costs that are not negative sort as their bits do.
        let (mut settled, mut queue) = (memory::zeroed::<u32>(suspects.ranks.len())?, BinaryHeap::new());
        let mut sums = Vec::new();
        for seeds in seeds.chunk_by(|one, other| one.0 == other.0) {
            let (rank, mut offers) =
                (seeds[0].0, memory::collected(seeds.iter().map(|&(_, at, cost)| (at, Sum::from(cost))))?);
            queue.clear();
            sums.clear();
            loop {
                queue.try_reserve(offers.len())?;
                for (at, cost) in offers.drain(..) {
                    let estimate = cost.value() + first.slope.costs.at(at.pos());
                    if estimate < least.get(rank) {
                        queue.push(Reverse((estimate.to_bits(), Reverse(sums.len()))));
                        memory::push(&mut sums, (at, cost))?;
                    }
                }
                let Some(Reverse((estimate, Reverse(label)))) = queue.pop() else { break };
                let (at, cost) = sums[label];
                if std::mem::replace(&mut settled[at.index(grid)], rank) == rank {
                    continue;
                }
                if first.of(suspects, at.pos())? > rank {
                    least.lower(rank..rank + 1, f64::from_bits(estimate));
                    break;
                }
                for step in moves(suspects, at.pos()) {
                    let to = at.pos().step(step);
                    let is_open = !grid.blocked().get(to) && settled[PackedPos::from(to).index(grid)] != rank;
                    let mut needed = suspects.sides_needed(at.pos(), step).chain([to]);
                    if is_open
                        && needed.all(|cell| suspects.rank(cell) != rank)
                        && last.of(suspects, to)? >= rank
                    {
                        let price = query.price(grid.cost_at(to), step.is_diagonal(), 0);
                        memory::push(&mut offers, (to.into(), cost.plus(price.into())))?;
                    }
                }
                watch.spend(4)?;
            }
        }
        Ok(())
    }
}

/// The moves between a cell and its neighbours that are not solid. A move is allowed just when its reverse is.
fn moves(suspects: &Suspects, at: Pos) -> impl Iterator<Item = Step> + use<> {
    let (grid, at) = (suspects.grid, PackedPos::from(at));
    let moves = Neighbours::open(grid, at).moves(suspects.query) & Neighbours::not_solid(grid, at);
    Step::ALL.into_iter().filter(move |&step| moves.has(step.into()))
}
