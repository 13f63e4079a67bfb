//! Hadlock's algorithm on tiles of cells in vector registers, for budgets up to 65,534. `docs/engine.md` has a diagram.
//!
//! It is A* with the Manhattan distance and no heap. A step toward the goal stays in the current *level* and a
//! step away goes to the next, so a route found in level `n` is `2n` steps longer than the Manhattan distance.

mod backtrack;
mod bit_tiles;
mod buffers;
mod byte_tiles;
mod flood;
mod kernel;
mod layout;
mod log;
mod mark;
mod order;
mod step_set;
mod wave;

use backtrack::Arrival;
use bit_tiles::BitTiles;
use byte_tiles::ByteTiles;
use kernel::Pause;
use layout::{Credit, Layout};
use wave::{Wave, WaveQuery};

use crate::engine::common::{Cpu, PairAnswer, PairQuery, Want, Watch};
use crate::model::{Error, Grid, Step, memory};

pub const MAX_BUDGET: usize = Credit::MAX as usize - 1;
/// Above this a cell takes two bytes, and a search about twice as long.
pub const MAX_BYTE_BUDGET: usize = u8::MAX as usize - 1;

/// When the search should give up, because another suits the query better.
#[derive(Clone, Copy)]
pub enum GiveUp {
    Never,
    /// As soon as it is clear that the route is longer than the Manhattan distance.
    OnDetour,
    /// When it expands each tile many times, in corridors one cell wide.
    OnCrawl,
    /// When it follows one long passage, of any width.
    InOnePassage,
}

#[derive(Default)]
pub struct Hadlock {
    pub cpu: Cpu,
    /// Tiles expanded since this was last reset.
    pub work: usize,
    no_break: [Wave<BitTiles<1>>; 2],
    one_break: [Wave<BitTiles<2>>; 2],
    one_byte: [Wave<ByteTiles<1>>; 2],
    two_bytes: [Wave<ByteTiles<2>>; 2],
}

impl Hadlock {
    /// The answer, or `None` if it gave up.
    pub fn search(
        &mut self,
        grid: &Grid,
        pair: PairQuery,
        give_up: GiveUp,
        watch: &mut Watch,
    ) -> Result<Option<PairAnswer>, Error> {
        // Bit tiles dive several times faster, and no budget shortens a route that never steps away.
        let one_break =
            Contest { cpu: self.cpu, grid, pair: PairQuery { budget: 1, ..pair }, give_up, work: &mut 0 };
        if pair.budget > 1
            && pair.want == Want::Length
            && let Some(answer) = one_break.attempt(&mut self.one_break, watch, Wave::dive)?
        {
            return Ok(Some(answer));
        }
        let mut search = Contest { pair, work: &mut self.work, ..one_break };
        match pair.budget {
            0 => search.run(&mut self.no_break, watch),
            1 => search.run(&mut self.one_break, watch),
            // A bit plane for each credit is no faster than bytes at two or three breaks, and 40% slower at ten.
            2..=MAX_BYTE_BUDGET => search.run_with_beam(&mut self.one_byte, watch),
            _ => search.run_with_beam(&mut self.two_bytes, watch),
        }
    }

    /// Gives all memory back.
    pub fn release(&mut self) {
        (self.no_break, self.one_break, self.one_byte, self.two_bytes) = Default::default();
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
/// The expansions of the average tile above which bit tiles were measured to lose to a search a cell at a time.
const CRAWL: usize = 12;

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
        let PairQuery { start, goal, budget, want, .. } = self.pair;
        let (credit, enough) = (budget as Credit + 1, self.pair.enough(self.grid) as Credit);
        WaveQuery { start, goal, credit, enough, logged: want != Want::Length }
    }

    /// Looks for a route in level 0 by a quick `way` that may miss it.
    fn attempt<L: Layout>(
        &self,
        waves: &mut [Wave<L>; 2],
        watch: &mut Watch,
        way: impl FnOnce(&mut Wave<L>, Cpu, &Grid, &mut Watch) -> Result<bool, Error>,
    ) -> Result<Option<PairAnswer>, Error> {
        let wave = &mut waves[FORWARD];
        wave.begin(self.grid, self.query())?;
        if !way(wave, self.cpu, self.grid, watch)? {
            return Ok(None);
        }
        self.answer(wave, &[wave.arrival()], watch).map(Some)
    }

    fn run_with_beam<const BYTES: usize>(
        &mut self,
        waves: &mut [Wave<ByteTiles<BYTES>>; 2],
        watch: &mut Watch,
    ) -> Result<Option<PairAnswer>, Error> {
        if let Some(width) = beam_width(self.pair)
            && let Some(answer) =
                self.attempt(waves, watch, |wave, cpu, grid, watch| wave.beam(cpu, grid, width, watch))?
        {
            return Ok(Some(answer));
        }
        self.run(waves, watch)
    }

    /// Dives, and then runs a wave from each end, by turns, until either has the answer.
    fn run<L: Layout>(
        &mut self,
        waves: &mut [Wave<L>; 2],
        watch: &mut Watch,
    ) -> Result<Option<PairAnswer>, Error> {
        if let Some(answer) = self.attempt(waves, watch, Wave::dive)? {
            return Ok(Some(answer));
        }
        let (cpu, grid, query) = (self.cpu, self.grid, self.query());
        let PairQuery { start, goal, most_steps, want, .. } = self.pair;
        waves[FORWARD].begin(grid, query)?;
        // An end on a wall is paid for in one direction only, and a trade-off must come from one wave.
        let reversible = want != Want::Tradeoff && !grid.blocked().get(start) && !grid.blocked().get(goal);
        let (mut sides, mut arrivals) = (1, Vec::new());
        loop {
            let side = if sides == 2 { next_side(waves) } else { FORWARD };
            let wave = &mut waves[side];
            let before = wave.work;
            let pause = wave.advance(cpu, grid, TURN.max(before / 8), watch)?;
            *self.work += wave.work - before;
            if start.manhattan(goal) + 2 * wave.level > most_steps {
                return self.answer(wave, &arrivals, watch).map(Some);
            }
            if pause != Pause::Exhausted && self.should_give_up(wave) {
                return Ok(None);
            }
            wave.thin_log(grid);
            match pause {
                Pause::Arrived | Pause::Improved if want != Want::Tradeoff => {
                    return self.answer(wave, &[wave.arrival()], watch).map(Some);
                }
                Pause::Arrived | Pause::Improved => memory::push(&mut arrivals, wave.arrival())?,
                Pause::Spent if reversible && sides == 1 => {
                    waves[BACKWARD].begin(grid, WaveQuery { start: goal, goal: start, ..query })?;
                    sides = 2;
                }
                Pause::Spent | Pause::Exhausted => {}
            }
            if matches!(pause, Pause::Arrived | Pause::Exhausted) {
                return self.answer(&mut waves[side], &arrivals, watch).map(Some);
            }
        }
    }

    fn should_give_up<L: Layout>(&self, wave: &Wave<L>) -> bool {
        // Any other search begins by copying the grid, which takes about as long as this much work.
        let is_late = wave.work > 256 + self.grid.rows() * self.grid.cols() / 1024;
        match self.give_up {
            GiveUp::Never => false,
            GiveUp::OnDetour => wave.level > 0,
            GiveUp::OnCrawl => is_late && wave.is_crawling(self.grid, CRAWL),
            GiveUp::InOnePassage => is_late && wave.is_in_one_passage(self.grid),
        }
    }

    /// The arrivals come shortest first.
    fn answer<L: Layout>(
        &self,
        wave: &mut Wave<L>,
        arrivals: &[Arrival],
        watch: &Watch,
    ) -> Result<PairAnswer, Error> {
        let PairQuery { start, goal, want, .. } = self.pair;
        let mut answer =
            PairAnswer::of_length(arrivals.first().map(|first| start.manhattan(goal) + 2 * first.level));
        if want != Want::Length {
            wave.finish_log();
            for &arrival in arrivals {
                let mut steps = wave.route(self.grid, arrival, &mut watch.for_reading())?;
                if wave.query.start != start {
                    Step::reverse_all(&mut steps);
                }
                memory::push(&mut answer.routes, steps)?;
            }
        }
        Ok(answer)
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
