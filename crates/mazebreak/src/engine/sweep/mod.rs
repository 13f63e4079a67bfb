//! Fast sweeping: tiles of the grid are relaxed in vector registers, a budget at a time, in the order of A*. It is for
//! any movement and costs, and gives up on what fixed point cannot hold. `docs/weighted.md` describes it.

mod arena;
mod backtrack;
mod kernel;
mod line;
mod moves;
mod search;
mod tiles;
mod visit;

use line::{Row, SIDE, UNREACHED, ZERO};
pub use search::Aim;
use search::{Outcome, Scratch, Search};
use tiles::PITCH;

use crate::engine::common::{Cpu, Number, Prices, Watch, fixed_scale};
use crate::model::{Error, Grid, PackedPos, Query, Route, is_cheaper, memory};

/// A route takes a table for each budget, so larger budgets would take too much memory.
pub const MAX_BUDGET: usize = 15;

/// Scratch memory of the searches. Queries have been checked, and minimise cost.
#[derive(Default)]
pub struct Sweep {
    scratch: Scratch,
    pub cpu: Cpu,
}

impl Sweep {
    /// The best route, or for a trade-off that of each budget that improves on every smaller one, fewest breaks first.
    /// `None` if it gives up.
    pub fn routes(&mut self, grid: &Grid, query: &Query, aim: Aim, watch: &mut Watch) -> Result<Option<Vec<Route>>, Error> {
        let Some(prices) = prices(grid, query) else { return Ok(None) };
        let mut search = Search::new(&mut self.scratch, grid, query, (prices, aim), watch)?;
        match self.cpu.run(&mut search)? {
            Outcome::Done => {}
            Outcome::NoRoute => return Ok(Some(Vec::new())),
            Outcome::TooLarge => {
                self.scratch = Scratch::default();
                return Ok(None);
            }
        }
        let (mut arrivals, mut routes) = (&search.scratch.arrivals[..], Vec::new());
        while let Some(&(least, _)) = arrivals.last() {
            if least == u64::UNREACHED {
                if search.scratch.tables.iter().any(|table| search.is_near_overflow(table)) {
                    return Ok(None);
                }
                break;
            }
            let best = arrivals.partition_point(|&(cost, _)| is_cheaper((least - ZERO).units(), (cost - ZERO).units()));
            memory::push(&mut routes, search.route(best)?)?;
            arrivals = &arrivals[..if aim == Aim::Tradeoff { best } else { 0 }];
        }
        routes.reverse();
        Ok(Some(routes))
    }

    /// The least cost from the starts to each cell within any budget, row by row. `None` if it gives up.
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Option<Vec<f64>>, Error> {
        let Some(prices) = prices(grid, query) else { return Ok(None) };
        let watch = &mut Watch::none();
        let mut search = Search::new(&mut self.scratch, grid, query, (prices, Aim::Field), watch)?;
        self.cpu.run(&mut search)?;
        if search.has_overflowed {
            return Ok(None);
        }
        let Scratch { tiles, nodes, tables, .. } = &*search.scratch;
        let mut costs = memory::room_for(grid.rows() * grid.cols())?;
        for row in 0..grid.rows() {
            let end = costs.len() + grid.cols();
            for col in (0..grid.cols().max(2) - 1).step_by(PITCH) {
                let (at, mut least) = (PackedPos { row: row as u32, col: col as u32 }, Row::UNREACHED);
                let nodes = tiles.find(at).map_or(&[][..], |tile| &nodes[tile * search.depth..][..search.depth]);
                for table in nodes.iter().filter_map(|node| node.table) {
                    let row = &tables[table][row - tiles.first_of(at).row as usize];
                    least.0.iter_mut().zip(row.0).for_each(|(least, cost)| *least = cost.min(*least));
                }
                let len = if col + SIDE >= grid.cols() { end - costs.len() } else { PITCH };
                let cost = |cost: u64| if cost < UNREACHED { prices.cost(cost - ZERO) } else { f64::INFINITY };
                costs.extend((0..len).map(|col| cost(least[col])));
            }
        }
        Ok(Some(costs))
    }
}

/// A route cannot be read back across free cells.
fn prices(grid: &Grid, query: &Query) -> Option<Prices<u64>> {
    fixed_scale(grid, query).filter(|_| grid.least_cost() > 0.0).map(|scale| Prices::new(grid, query, scale))
}

fn knob(name: &str, default: u64) -> u64 { std::env::var(name).map_or(default, |x| x.parse().unwrap()) }
static STATS: [std::sync::atomic::AtomicU64; 4] = [const { std::sync::atomic::AtomicU64::new(0) }; 4];
#[inline(always)]
fn stat(i: usize, n: u64) { use std::sync::atomic::Ordering::Relaxed; STATS[i].store(STATS[i].load(Relaxed) + n, Relaxed) }
impl Drop for Sweep { fn drop(&mut self) { if knob("V", 0) > 0 { eprint!("{STATS:?} ") } } }
