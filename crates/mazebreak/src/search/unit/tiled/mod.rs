//! The bit-parallel search, for budgets up to 254. `docs/engine.md` explains it with a diagram.

mod buffers;
mod burst;
mod counts;
mod cpu;
mod flood;
mod heading;
mod layout;
mod log;
mod planes;
mod wave;

use burst::Pause;
use counts::Counts;
pub use cpu::Cpu;
use layout::Layout;
use planes::Planes;
use wave::{Task, Wave};

use super::request::{Answer, Request, Want};
use crate::pos::Step;
use crate::{Error, Grid};

pub const MAX_BUDGET: usize = 254;

/// When the search should give up, because another suits the query better.
#[derive(Clone, Copy)]
pub enum GiveUp {
    Never,
    /// As soon as it is clear that the route is longer than the Manhattan distance.
    OnDetour,
    /// When the log outgrows this many bytes, or the search crawls along corridors.
    OnCrawlOrLog(usize),
}

pub struct Tiled {
    pub cpu: Cpu,
    /// Tiles expanded since this was last reset.
    pub work: usize,
    no_break: [Wave<Planes<1>>; 2],
    one_break: [Wave<Planes<2>>; 2],
    more_breaks: [Wave<Counts>; 2],
}

impl Default for Tiled {
    fn default() -> Self {
        let (no_break, one_break, more_breaks) = Default::default();
        Tiled { cpu: Cpu::best(), work: 0, no_break, one_break, more_breaks }
    }
}

impl Tiled {
    /// The answer, or `None` if it gave up before finding any route.
    pub fn search(
        &mut self,
        grid: &Grid,
        request: Request,
        give_up: GiveUp,
    ) -> Result<Option<Answer>, Error> {
        let mut search = Search { cpu: self.cpu, grid, request, give_up, work: &mut self.work };
        match request.budget {
            0 => search.run(&mut self.no_break),
            1 => search.run(&mut self.one_break),
            _ => {
                // Bit tiles dive several times faster, and no budget shortens a route that never steps away.
                let thrifty = Search { request: Request { budget: 1, ..request }, work: &mut 0, ..search };
                if request.want == Want::Length
                    && let Some(answer) = thrifty.attempt(&mut self.one_break, Wave::dive)?
                {
                    return Ok(Some(answer));
                }
                if let Some(width) = sweep_width(request)
                    && let Some(answer) = search
                        .attempt(&mut self.more_breaks, |wave, cpu, grid| wave.sweep(cpu, grid, width))?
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

/// How many tiles abreast to sweep, if that costs little beside the flood that it may save.
fn sweep_width(Request { start, goal, want, .. }: Request) -> Option<usize> {
    match start.row.abs_diff(goal.row).saturating_mul(start.col.abs_diff(goal.col)) {
        cells if cells > 1 << 17 => Some(4),
        // For a length any arrival will do, so a sweep succeeds far more often.
        cells if cells > 1 << 12 && want == Want::Length => Some(2),
        _ => None,
    }
}

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The fewest expansions in a turn. Turns grow with the work done, so there are few of them.
const TURN: usize = 16;

struct Search<'a> {
    cpu: Cpu,
    grid: &'a Grid,
    request: Request,
    give_up: GiveUp,
    work: &'a mut usize,
}

impl Search<'_> {
    fn task(&self) -> Task {
        let Request { start, goal, budget, want } = self.request;
        let (credit, enough) = (budget as u8 + 1, self.request.enough(self.grid) as u8);
        Task { start, goal, credit, enough, logged: want != Want::Length }
    }

    /// Looks for a route in level 0 by a quick `way` that may miss it.
    fn attempt<L: Layout>(
        &self,
        waves: &mut [Wave<L>; 2],
        way: impl FnOnce(&mut Wave<L>, Cpu, &Grid) -> Result<bool, Error>,
    ) -> Result<Option<Answer>, Error> {
        waves[FORWARD].begin(self.grid, self.task())?;
        if !way(&mut waves[FORWARD], self.cpu, self.grid)? {
            return Ok(None);
        }
        let mut answer = Answer::default();
        self.collect(waves, FORWARD, &mut answer)?;
        Ok(Some(answer))
    }

    /// Dives, and then runs a wave from each end, by turns, until either has the answer.
    fn run<L: Layout>(&mut self, waves: &mut [Wave<L>; 2]) -> Result<Option<Answer>, Error> {
        if let Some(answer) = self.attempt(waves, Wave::dive)? {
            return Ok(Some(answer));
        }
        let (cpu, grid, task, mut answer) = (self.cpu, self.grid, self.task(), Answer::default());
        let Request { start, goal, want, .. } = self.request;
        waves[FORWARD].begin(grid, task)?;
        // An end on a wall is paid for in one direction only, and a curve must come from one wave.
        let reversible = want != Want::Curve && !grid.blocked().get(start) && !grid.blocked().get(goal);
        let (mut sides, mut rest) = (1, None);
        loop {
            let side = if sides == 2 { next_side(waves) } else { FORWARD };
            let wave = &mut waves[side];
            let before = wave.work;
            let pause = wave.advance(cpu, grid, TURN.max(before / 8))?;
            *self.work += wave.work - before;
            if self.should_give_up(&waves[..sides], side) {
                return Ok(rest.is_some().then_some(Answer { rest, ..answer }));
            }
            match pause {
                Pause::Exhausted => return Ok(Some(answer)),
                Pause::Arrived | Pause::Improved => {
                    self.collect(waves, side, &mut answer)?;
                    if pause == Pause::Arrived || want != Want::Curve {
                        return Ok(Some(answer));
                    }
                    rest = Some(usize::from(task.credit - waves[side].at_goal) - 1);
                }
                Pause::Spent if reversible && sides == 1 => {
                    waves[BACKWARD].begin(grid, Task { start: goal, goal: start, ..task })?;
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
            GiveUp::OnCrawlOrLog(bytes) => {
                waves.iter().map(Wave::log_bytes).sum::<usize>() > bytes || self.is_crawling(&waves[side])
            }
        }
    }

    /// Whether the scalar search would be faster. The thresholds are where the two were measured to cross.
    fn is_crawling<L: Layout>(&self, wave: &Wave<L>) -> bool {
        let expansions_a_tile = match (self.request.budget, self.request.want) {
            (0 | 1, _) => 12,
            // Tiles carry many credits at once, and lose only when they have to log them.
            (_, Want::Length) => return false,
            _ => 48,
        };
        // The scalar search begins by copying the grid, which takes about as long as this much work.
        let copying = 256 + self.grid.rows() * self.grid.cols() / 1024;
        wave.work > copying && wave.is_crawling(self.grid, expansions_a_tile)
    }

    /// Adds the route that has just reached the end of its wave.
    fn collect<L: Layout>(
        &self,
        waves: &[Wave<L>; 2],
        side: usize,
        answer: &mut Answer,
    ) -> Result<(), Error> {
        answer.length.get_or_insert(waves[side].steps());
        if self.request.want != Want::Length {
            let mut steps = waves[side].route(self.grid)?;
            if side == BACKWARD {
                Step::reverse_all(&mut steps);
            }
            answer.routes.push(steps);
        }
        Ok(())
    }
}

/// Both waves must climb to the same level, so the one that climbs more cheaply goes on. The other keeps
/// a small share, in case its end is sealed in.
fn next_side<L: Layout>(waves: &[Wave<L>; 2]) -> usize {
    const SHARE: usize = 64;
    let rate = |side: usize| waves[side].work as f64 / (waves[side].level as f64 + 1.0).powi(3);
    let climbing = waves[FORWARD].level + waves[BACKWARD].level > 0;
    let leader = if climbing && rate(BACKWARD) < rate(FORWARD) { BACKWARD } else { FORWARD };
    if waves[1 - leader].work * SHARE + TURN < waves[leader].work { 1 - leader } else { leader }
}
