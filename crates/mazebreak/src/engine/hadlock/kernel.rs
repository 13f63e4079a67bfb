//! The inner loop: expands tiles, and hands what leaves them to this level or the next.

use bytemuck::Zeroable;
use fearless_simd::{prelude::*, u8x32};

use super::flood::{Nearing, flood, step_away};
use super::layout::{Ground, Layout, Registers, corner_of, stride, tile_count, tile_of};
use super::mark::{Mark, QUEUED, TOUCHED};
use super::step_set::{ANY, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST, StepSet, leads, steps_toward};
use super::wave::Wave;
use crate::engine::common::Vectorised;
use crate::model::{Bitmap, Grid, Pos, Step};

/// Why a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    /// The goal has enough credit.
    Arrived,
    /// A level is complete in which the goal gained credit, though not enough.
    Improved,
    /// Nothing more can be reached.
    Exhausted,
    /// The allowance of work is spent.
    Spent,
}

/// Slices and counts borrowed from a [`Wave`]. As locals they stay in registers and share bounds checks.
struct Kernel<'a, S: Simd, L: Layout> {
    simd: S,
    stride: usize,
    credits: &'a mut [L::Stored],
    marks: &'a mut [Mark],
    now: &'a mut [u32],
    now_len: usize,
    next: &'a mut [u32],
    arrivals: &'a mut [L::Stored],
    next_len: usize,
}

/// Expands up to `allowance` tiles, and gives what is left of it. The wave's lists have room for them.
pub struct Turn<'a, L: Layout> {
    pub wave: &'a mut Wave<L>,
    pub grid: &'a Grid,
    pub allowance: usize,
}

impl<L: Layout> Vectorised for Turn<'_, L> {
    type Output = (Pause, usize);

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> Self::Output {
        run(simd, self.wave, self.grid, self.allowance)
    }
}

#[inline(always)]
fn run<S: Simd, L: Layout>(simd: S, wave: &mut Wave<L>, grid: &Grid, mut allowance: usize) -> (Pause, usize) {
    let (count, query, mut done) = (tile_count::<L>(grid), wave.query, wave.done);
    let (goal_tile, terrain) = (tile_of::<L>(grid, query.goal), &mut wave.terrain[..count]);
    let goal_corner = Pos::new(query.goal.row / L::ROWS * L::ROWS, query.goal.col / L::COLS * L::COLS);
    let ground = Ground {
        blocked: grid.blocked().tiles(),
        too_hard: grid.too_hard().map_or(&[], Bitmap::tiles),
        hardness: grid.hardness_tiles(),
    };
    let mut kernel = Kernel::<S, L> {
        simd,
        stride: stride::<L>(grid),
        credits: wave.credits.first(count),
        marks: &mut wave.marks[..count],
        now: &mut wave.now.slots,
        now_len: wave.now.len,
        arrivals: &mut wave.arrivals[..wave.next.slots.len()],
        next: &mut wave.next.slots,
        next_len: wave.next.len,
    };
    // By step, then by where a tile lies on that step's axis: in line with the goal, or on either side.
    let (all, none) = ([u8x32::splat(simd, 255); 2], [u8x32::splat(simd, 0); 2]);
    let masks = [
        [L::nearing(simd, Step::East, query.goal), all, none, none],
        [L::nearing(simd, Step::West, query.goal), none, all, none],
        [L::nearing(simd, Step::South, query.goal), all, none, none],
        [L::nearing(simd, Step::North, query.goal), none, all, none],
    ];
    let pause = loop {
        if allowance == 0 {
            break Pause::Spent;
        }
        if done == kernel.now_len {
            if wave.at_goal > wave.reported {
                wave.reported = wave.at_goal;
                break Pause::Improved;
            }
            if kernel.next_len == 0 {
                break Pause::Exhausted;
            }
            if query.logged && wave.log.is_due(wave.level) {
                wave.log.record(wave.level, kernel.credits, kernel.marks);
            }
            kernel.begin_level();
            (done, wave.level) = (0, wave.level + 1);
            continue;
        }
        let tile = kernel.now[done] as usize;
        (done, allowance) = (done + 1, allowance - 1);
        kernel.marks[tile] &= !QUEUED;
        let mut credits = L::load(simd, &kernel.credits[tile]);
        if kernel.marks[tile] == 0 {
            wave.touched.push(tile as u32);
            let Some(corner) = corner_of::<L>(grid, tile) else {
                (kernel.credits[tile], kernel.marks[tile]) = (L::store(all), TOUCHED);
                continue;
            };
            kernel.marks[tile] = TOUCHED | steps_toward(corner, goal_corner);
            terrain[tile] = L::terrain(grid, corner);
            kernel.write_before_reading(tile - kernel.stride);
            kernel.write_before_reading(tile + kernel.stride);
            // Starting each cell at its toll keeps out the arrivals that could not pay it.
            credits = L::join(credits, L::toll(simd, ground, tile, &terrain[tile]));
        }
        let toll = L::toll(simd, ground, tile, &terrain[tile]);
        if L::is_dominated(L::pay(credits, toll), wave.at_goal) {
            continue;
        }
        let toward = kernel.marks[tile] & ANY;
        // Without vectors each copy of the flood takes a minute to compile, so the masked one does it all.
        let credits = match if simd.level().is_fallback() { ANY } else { toward } {
            SOUTH_EAST => kernel.expand::<SOUTH_EAST>(tile, credits, toll, SOUTH_EAST, [&all; 4]),
            SOUTH_WEST => kernel.expand::<SOUTH_WEST>(tile, credits, toll, SOUTH_WEST, [&all; 4]),
            NORTH_EAST => kernel.expand::<NORTH_EAST>(tile, credits, toll, NORTH_EAST, [&all; 4]),
            NORTH_WEST => kernel.expand::<NORTH_WEST>(tile, credits, toll, NORTH_WEST, [&all; 4]),
            _ => {
                let (across, along) = (usize::from(toward & 3), usize::from(toward >> 2));
                let nearing = [&masks[0][across], &masks[1][across], &masks[2][along], &masks[3][along]];
                kernel.expand::<ANY>(tile, credits, toll, toward, nearing)
            }
        };
        if query.logged {
            wave.log.note_expansion(tile, &mut kernel.marks[tile]);
        }
        if tile == goal_tile {
            wave.at_goal = L::credit(&L::store(L::pay(credits, toll)), query.goal);
            if wave.at_goal >= query.enough {
                break Pause::Arrived;
            }
        }
    };
    (wave.done, wave.now.len, wave.next.len) = (done, kernel.now_len, kernel.next_len);
    (pause, allowance)
}

impl<S: Simd, L: Layout> Kernel<'_, S, L> {
    /// Floods a tile, and hands what leaves it to this level or the next.
    #[inline(always)]
    fn expand<const TOWARD: StepSet>(
        &mut self,
        tile: usize,
        credits: Registers<S>,
        toll: Registers<S>,
        toward: StepSet,
        nearing: Nearing<S>,
    ) -> Registers<S> {
        let credits = flood::<S, L, TOWARD>(credits, toll, nearing);
        self.credits[tile] = L::store(credits);
        let paid = L::pay(credits, toll);
        self.hand_over(tile + 1, L::cross(paid, Step::East), leads(toward, Step::East));
        self.hand_over(tile - 1, L::cross(paid, Step::West), leads(toward, Step::West));
        self.hand_over(tile + self.stride, L::cross(paid, Step::South), leads(toward, Step::South));
        self.hand_over(tile - self.stride, L::cross(paid, Step::North), leads(toward, Step::North));
        self.defer(tile, step_away::<S, L, TOWARD>(paid), credits);
        credits
    }

    #[inline(always)]
    fn hand_over(&mut self, tile: usize, arrivals: Registers<S>, toward: bool) {
        let known = L::load(self.simd, &self.credits[tile]);
        if !toward {
            self.defer(tile, arrivals, known);
        } else if L::beats(arrivals, known) {
            self.admit(tile, arrivals);
        }
    }

    /// Adds arrivals to a tile, and queues it in this level if any improves on its cell.
    #[inline(always)]
    fn admit(&mut self, tile: usize, arrivals: Registers<S>) {
        let known = L::load(self.simd, &self.credits[tile]);
        let (improves, mark) = (L::beats(arrivals, known), self.marks[tile]);
        self.credits[tile] = L::store(L::join(known, arrivals));
        self.marks[tile] = mark | (QUEUED * u8::from(improves));
        // Writing an entry either way saves a branch that the processor could not predict.
        self.now[self.now_len] = tile as u32;
        self.now_len += usize::from(improves & (mark & QUEUED == 0));
    }

    /// Keeps arrivals for the next level if any improves on its cell.
    #[inline(always)]
    fn defer(&mut self, tile: usize, arrivals: Registers<S>, known: Registers<S>) {
        (self.next[self.next_len], self.arrivals[self.next_len]) = (tile as u32, L::store(arrivals));
        self.next_len += usize::from(L::beats(arrivals, known));
    }

    /// A fresh page that is read and then written faults twice, which is most of a dive's time.
    #[inline(always)]
    fn write_before_reading(&mut self, tile: usize) {
        if self.marks[tile] == 0 {
            self.credits[tile] = Zeroable::zeroed();
        }
    }

    #[inline(always)]
    fn begin_level(&mut self) {
        self.now_len = 0;
        for index in 0..std::mem::take(&mut self.next_len) {
            self.admit(self.next[index] as usize, L::load(self.simd, &self.arrivals[index]));
        }
    }
}
