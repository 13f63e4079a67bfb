//! Shortcuts where every move costs 1. Half the cells of a maze can be shortcuts, so they are found a vector at
//! a time and ranked by counting sort.

use std::mem;

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use crate::engine::bfs::{CellWord, DistanceMap, UNREACHED, fewest_steps};
use crate::engine::common::Watch;
use crate::model::{
    Error, Grid, PackedPos, Query, SIDE, Shortcut, Shortcuts, is_cheaper, memory, settle_ties,
};

/// The cost without breaks, and the walls that improve on it. The goals are in order.
pub(super) fn rank(
    grid: &Grid,
    query: &Query,
    maps: &[DistanceMap; 2],
    goals: &[PackedPos],
) -> Result<Shortcuts, Error> {
    let (break_cost, watch) = (query.break_cost(), &mut Watch::new(query));
    let base_steps = goals.iter().map(|&goal| maps[0].steps(goal)).fold(UNREACHED, u32::min);
    let base = if base_steps == UNREACHED { f64::INFINITY } else { f64::from(base_steps) };
    let found = dispatch!(Level::new(), simd => find(simd, grid, goals, maps, base_steps, watch))?;
    let mut walls = found.ranked(watch, |at, steps| {
        let cost = f64::from(steps) + break_cost;
        Shortcut { at, cost, saving: base - cost }
    })?;
    if break_cost > 0.0 {
        walls.truncate(walls.partition_point(|wall| is_cheaper(wall.cost, base)));
        settle_ties(&mut walls);
    }
    Ok(Shortcuts::single_walls(base, walls))
}

/// The walls through which a route takes fewer steps than the base.
struct Improving {
    /// A bit for each cell, in rows of `words_across` words.
    words: Vec<u16>,
    words_across: usize,
    /// The steps through each, in order of position.
    steps: Vec<u32>,
}

#[inline(always)]
fn find<S: Simd>(
    simd: S,
    grid: &Grid,
    goals: &[PackedPos],
    [from_starts, to_goals]: &[DistanceMap; 2],
    base: u32,
    watch: &mut Watch,
) -> Result<Improving, Error> {
    let words_across = grid.cols().div_ceil(SIDE);
    let mut found =
        Improving { words: memory::zeroed(grid.rows() * words_across)?, words_across, steps: Vec::new() };
    // For each cell of one row, the steps of the best route through it.
    let mut through = memory::filled(words_across, [UNREACHED; SIDE])?;
    let mut goals = goals.iter().peekable();
    for (row, words) in found.words.chunks_exact_mut(words_across).enumerate() {
        let (ins, outs) = (from_starts.beside_row(row), to_goals.beside_row(row));
        let cells = &mut through.as_flattened_mut()[..grid.cols()];
        join(ins, outs, cells);
        while let Some(goal) = goals.next_if(|goal| goal.row as usize == row) {
            cells[goal.col as usize] = least(ins, goal.col as usize) + 1;
        }
        watch.pass_over(grid.cols())?;
        found.steps.try_reserve(grid.cols())?;
        let mut too_hard = grid.too_hard().map(|cells| cells.row(row));
        for ((word, through), blocked) in words.iter_mut().zip(&through).zip(grid.blocked().row(row)) {
            let walls = blocked & !too_hard.as_mut().and_then(Iterator::next).unwrap_or(0);
            *word = walls & u32x16::load_array_ref(simd, through).simd_lt(base).to_bitmask() as u16;
            found.steps.extend(bits(*word).map(|bit| through[bit % SIDE]));
        }
    }
    Ok(found)
}

#[inline(always)]
fn join(ins: [&[CellWord]; 4], outs: [&[CellWord]; 4], through: &mut [u32]) {
    let (ins, outs) = (ins.map(|side| &side[..through.len()]), outs.map(|side| &side[..through.len()]));
    for (col, through) in through.iter_mut().enumerate() {
        *through = least(ins, col) + least(outs, col) + 2;
    }
}

#[inline(always)]
fn least(sides: [&[CellWord]; 4], col: usize) -> u32 {
    fewest_steps([sides[0][col], sides[1][col], sides[2][col], sides[3][col]])
}

/// The places of the set bits.
#[inline(always)]
fn bits(mut word: u16) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit as usize
    })
}

impl Improving {
    /// By steps, and then by position.
    fn ranked(
        &self,
        watch: &mut Watch,
        shortcut: impl Fn(PackedPos, u32) -> Shortcut,
    ) -> Result<Vec<Shortcut>, Error> {
        let (fewest, most) =
            self.steps.iter().fold((u32::MAX, 0), |(low, high), &steps| (low.min(steps), high.max(steps)));
        // A bucket for each number of steps. It holds its size, then its next free place, which ends as its end.
        let mut places: Vec<u32> = memory::zeroed(most.saturating_sub(fewest) as usize + 1)?;
        self.steps.iter().for_each(|steps| places[(steps - fewest) as usize] += 1);
        places.iter_mut().fold(0, |before, place| before + mem::replace(place, before));

        let mut sorted = memory::filled(self.steps.len(), PackedPos::default())?;
        let mut steps = self.steps.iter();
        for (row, words) in self.words.chunks_exact(self.words_across).enumerate() {
            watch.pass_over(SIDE * words.len())?;
            for (index, &word) in words.iter().enumerate().filter(|(_, word)| **word != 0) {
                for (bit, steps) in bits(word).zip(&mut steps) {
                    let place = &mut places[(steps - fewest) as usize];
                    sorted[*place as usize] = PackedPos { row: row as u32, col: (index * SIDE + bit) as u32 };
                    *place += 1;
                }
            }
        }

        let mut walls = memory::room_for(sorted.len())?;
        for (&stop, extra) in places.iter().zip(0..) {
            watch.pass_over(stop as usize - walls.len())?;
            walls.extend(sorted[walls.len()..stop as usize].iter().map(|&at| shortcut(at, fewest + extra)));
        }
        Ok(walls)
    }
}
