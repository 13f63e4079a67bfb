//! Hadlock's algorithm on tiles of cells in vector registers, for budgets up to 254. `docs/engine.md` has a diagram.
//!
//! It is A* with the Manhattan distance and no heap. A step toward the goal stays in the current *level* and a
//! step away goes to the next, so a route found in level `n` is `2n` steps longer than the Manhattan distance.

mod bit_tiles;
mod buffers;
mod byte_tiles;
mod cpu;
mod flood;
mod kernel;
mod layout;
mod log;
mod order;
mod step_set;
mod wave;

use bit_tiles::BitTiles;
use byte_tiles::ByteTiles;
pub use cpu::Cpu;
use kernel::Pause;
use layout::Layout;
use wave::{Wave, WaveQuery};

use crate::engine::common::{PairAnswer, PairQuery, Want};
use crate::model::{Error, Grid, Step, memory};

pub const MAX_BUDGET: usize = 254;

/// When the search should give up, because another suits the query better.
#[derive(Clone, Copy)]
pub enum GiveUp {
    Never,
    /// As soon as it is clear that the route is longer than the Manhattan distance.
    OnDetour,
    /// When the log outgrows `log_bytes`, or the search *crawls*: it has expanded the average tile `crawl` times,
    /// in corridors one cell wide.
    OnCrawlOrLog {
        crawl: Option<usize>,
        log_bytes: usize,
    },
}

#[derive(Default)]
pub struct Hadlock {
    pub cpu: Cpu,
    /// Tiles expanded since this was last reset.
    pub work: usize,
    no_break: [Wave<BitTiles<1>>; 2],
    one_break: [Wave<BitTiles<2>>; 2],
    more_breaks: [Wave<ByteTiles>; 2],
}

impl Hadlock {
    /// The answer, or `None` if it gave up before finding any route.
    pub fn search(
        &mut self,
        grid: &Grid,
        pair: PairQuery,
        give_up: GiveUp,
    ) -> Result<Option<PairAnswer>, Error> {
        let mut search = Contest { cpu: self.cpu, grid, pair, give_up, work: &mut self.work };
        match pair.budget {
            0 => search.run(&mut self.no_break),
            1 => search.run(&mut self.one_break),
            // A bit plane for each credit is no faster than bytes at two or three breaks, and 40% slower at ten.
            _ => {
                // Bit tiles dive several times faster, and no budget shortens a route that never steps away.
                let one_break = Contest { pair: PairQuery { budget: 1, ..pair }, work: &mut 0, ..search };
                if pair.want == Want::Length
                    && let Some(answer) = one_break.attempt(&mut self.one_break, Wave::dive)?
                {
                    return Ok(Some(answer));
                }
                if let Some(width) = beam_width(pair)
                    && let Some(answer) = search
                        .attempt(&mut self.more_breaks, |wave, cpu, grid| wave.beam(cpu, grid, width))?
                {
                    return Ok(Some(answer));
                }
                search.run(&mut self.more_breaks)
            }
        }
    }

    /// Gives all memory back.
    pub fn release(&mut self) {
        (self.no_break, self.one_break, self.more_breaks) = Default::default();
    }
}

/// The width of a beam search, if one costs little beside the flood that it may save.
fn beam_width(PairQuery { start, goal, want, .. }: PairQuery) -> Option<usize> {
    match start.row.abs_diff(goal.row).saturating_mul(start.col.abs_diff(goal.col)) {
        cells if cells > 1 << 17 => Some(4),
        // For a length any arrival will do, so a beam succeeds far more often.
        cells if cells > 1 << 12 && want == Want::Length => Some(2),
        _ => None,
    }
}

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The fewest expansions in a turn. Turns grow with the work done, so there are few of them.
const TURN: usize = 16;

/// One query, for which a wave from each end competes.
struct Contest<'a> {
    cpu: Cpu,
    grid: &'a Grid,
    pair: PairQuery,
    give_up: GiveUp,
    work: &'a mut usize,
}

impl Contest<'_> {
    fn query(&self) -> WaveQuery {
        let PairQuery { start, goal, budget, want } = self.pair;
        let (credit, enough) = (budget as u8 + 1, self.pair.enough(self.grid) as u8);
        WaveQuery { start, goal, credit, enough, logged: want != Want::Length }
    }

    /// Looks for a route in level 0 by a quick `way` that may miss it.
    fn attempt<L: Layout>(
        &self,
        waves: &mut [Wave<L>; 2],
        way: impl FnOnce(&mut Wave<L>, Cpu, &Grid) -> Result<bool, Error>,
    ) -> Result<Option<PairAnswer>, Error> {
        waves[FORWARD].begin(self.grid, self.query())?;
        if !way(&mut waves[FORWARD], self.cpu, self.grid)? {
            return Ok(None);
        }
        let mut answer = PairAnswer::default();
        self.collect(waves, FORWARD, &mut answer)?;
        Ok(Some(answer))
    }

    /// Dives, and then runs a wave from each end, by turns, until either has the answer.
    fn run<L: Layout>(&mut self, waves: &mut [Wave<L>; 2]) -> Result<Option<PairAnswer>, Error> {
        if let Some(answer) = self.attempt(waves, Wave::dive)? {
            return Ok(Some(answer));
        }
        let (cpu, grid, query, mut answer) = (self.cpu, self.grid, self.query(), PairAnswer::default());
        let PairQuery { start, goal, want, .. } = self.pair;
        waves[FORWARD].begin(grid, query)?;
        // An end on a wall is paid for in one direction only, and a trade-off must come from one wave.
        let reversible = want != Want::Tradeoff && !grid.blocked().get(start) && !grid.blocked().get(goal);
        let (mut sides, mut remaining_budget) = (1, None);
        loop {
            let side = if sides == 2 { next_side(waves) } else { FORWARD };
            let wave = &mut waves[side];
            let before = wave.work;
            let pause = wave.advance(cpu, grid, TURN.max(before / 8))?;
            *self.work += wave.work - before;
            if self.should_give_up(&waves[..sides], side) {
                return Ok(remaining_budget.is_some().then_some(PairAnswer { remaining_budget, ..answer }));
            }
            match pause {
                Pause::Exhausted => return Ok(Some(answer)),
                Pause::Arrived | Pause::Improved => {
                    self.collect(waves, side, &mut answer)?;
                    if pause == Pause::Arrived || want != Want::Tradeoff {
                        return Ok(Some(answer));
                    }
                    remaining_budget = Some(usize::from(query.credit - waves[side].at_goal) - 1);
                }
                Pause::Spent if reversible && sides == 1 => {
                    waves[BACKWARD].begin(grid, WaveQuery { start: goal, goal: start, ..query })?;
                    sides = 2;
                }
                Pause::Spent => {}
            }
        }
    }

    fn should_give_up<L: Layout>(&self, waves: &[Wave<L>], side: usize) -> bool {
        match self.give_up {
            GiveUp::Never => false,
            GiveUp::OnDetour => waves[side].level > 0,
            GiveUp::OnCrawlOrLog { crawl, log_bytes } => {
                // Any other search begins by copying the grid, which takes about as long as this much work.
                let copying = 256 + self.grid.rows() * self.grid.cols() / 1024;
                let is_crawling =
                    |often| waves[side].work > copying && waves[side].is_crawling(self.grid, often);
                waves.iter().map(Wave::log_bytes).sum::<usize>() > log_bytes || crawl.is_some_and(is_crawling)
            }
        }
    }

    /// Adds the route that has just reached the end of its wave.
    fn collect<L: Layout>(
        &self,
        waves: &[Wave<L>; 2],
        side: usize,
        answer: &mut PairAnswer,
    ) -> Result<(), Error> {
        answer.length.get_or_insert(waves[side].steps());
        if self.pair.want != Want::Length {
            let mut steps = waves[side].route(self.grid)?;
            if side == BACKWARD {
                Step::reverse_all(&mut steps);
            }
            memory::push(&mut answer.routes, steps)?;
        }
        Ok(())
    }
}

/// Either wave must reach the same level to finish, so the one that gains levels with less work goes on: equal
/// shares would take more expansions than a single wave. The other keeps a small share, in case its end is sealed in.
fn next_side<L: Layout>(waves: &[Wave<L>; 2]) -> usize {
    const SHARE: usize = 64;
    let rate = |side: usize| waves[side].work as f64 / (waves[side].level as f64 + 1.0).powi(3);
    let climbing = waves[FORWARD].level + waves[BACKWARD].level > 0;
    let leader = if climbing && rate(BACKWARD) < rate(FORWARD) { BACKWARD } else { FORWARD };
    if waves[1 - leader].work * SHARE + TURN < waves[leader].work { 1 - leader } else { leader }
}
