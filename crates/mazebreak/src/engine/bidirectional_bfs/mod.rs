//! Bidirectional breadth-first search, a cell at a time. It is for what tiles do badly: corridors one cell wide.
//!
//! The two sides meet at a cell that both have reached, if the breaks that they have spent fit the budget together.

mod cells;
mod expansion;
mod padded_grid;
mod parent_bits;
mod side;

pub use cells::FiveBits;
use cells::{CellStore, FROM_GOAL, FROM_START, WithHardness};
use padded_grid::{PaddedGrid, stride};
use parent_bits::ParentBits;
use side::{Meeting, Side};

use crate::engine::common::{PairAnswer, PairQuery, Want, Watch};
use crate::model::{Error, Grid, Step, memory};

pub const MAX_BUDGET: usize = <u32 as CellStore>::SEALED as usize - 1;
const MAX_BUDGET_WITH_HARDNESS: usize = WithHardness::SEALED as usize - 1;

/// Above this many cells, memory matters more than speed.
pub const LARGE_GRID: usize = 1 << 25;

/// Whether a cell can hold the budget, and the grid's cells can be numbered in 32 bits.
pub fn fits(grid: &Grid, budget: usize) -> bool {
    budget <= if grid.has_hardness() { MAX_BUDGET_WITH_HARDNESS } else { MAX_BUDGET }
        && (grid.rows() + 2).checked_mul(stride(grid)).is_some_and(|cells| u32::try_from(cells).is_ok())
}

pub fn search(grid: &Grid, pair: PairQuery, watch: &mut Watch) -> Result<PairAnswer, Error> {
    match pair.budget {
        _ if pair.budget > 1 && grid.has_hardness() => search_with::<WithHardness>(grid, pair, watch),
        0..=2 if grid.rows() * grid.cols() > LARGE_GRID => search_with::<FiveBits>(grid, pair, watch),
        0..=6 => search_with::<u8>(grid, pair, watch),
        7..=126 => search_with::<u16>(grid, pair, watch),
        _ => search_with::<u32>(grid, pair, watch),
    }
}

pub fn search_with<C: CellStore>(
    grid: &Grid,
    pair: PairQuery,
    watch: &mut Watch,
) -> Result<PairAnswer, Error> {
    let mut padded = PaddedGrid::<C>::new(grid, pair.budget)?;
    let (start, goal, credit) = (padded.cell(pair.start), padded.cell(pair.goal), pair.budget as u32 + 1);
    // The start is never paid for, so it counts as open.
    C::set(&mut padded.cells, start, 0, [credit, 0]);
    C::offer(&mut padded.cells, goal, FROM_GOAL, credit);
    let parents = || ParentBits::new(pair.want != Want::Length);
    let mut forward = Side::<FROM_START>::new(start, credit, parents());
    let mut backward = Side::<FROM_GOAL>::new(goal, credit, parents());
    // Both sides start with the full `credit`. Where they meet, the sum of their credits less one full `credit` is
    // what the joined route has left. So a sum above `known` is a route with fewer breaks than any found so far.
    let (mut known, enough) = (credit, credit + pair.enough(grid) as u32);
    let mut meetings = Vec::new();
    let mut expanded = 0;
    while forward.len > 0 && backward.len > 0 && forward.radius + backward.radius <= pair.most_steps {
        let before = std::mem::replace(&mut expanded, forward.first + backward.first);
        // A label takes a few nanoseconds.
        if !watch.spend((expanded - before) / 4)? {
            break;
        }
        let meeting = if forward.len <= backward.len {
            forward.advance(&mut padded, &backward, known)?
        } else {
            backward.advance(&mut padded, &forward, known)?
        };
        if let Some(Meeting { sum, halves }) = meeting {
            known = sum;
            memory::push(&mut meetings, halves)?;
            if pair.want != Want::Tradeoff || known == enough {
                break;
            }
        }
    }
    meetings.retain(|[out, back]| out.steps + back.steps <= pair.most_steps);
    // Freed first, to lower the peak while the routes are read.
    drop(padded);
    let mut answer = PairAnswer::of_length(meetings.first().map(|[out, back]| out.steps + back.steps));
    for [out, back] in meetings.into_iter().filter(|_| pair.want != Want::Length) {
        watch.for_reading().spend(out.steps + back.steps)?;
        let mut steps = memory::filled(out.steps + back.steps, Step::East)?;
        forward.read(out, &mut steps[..out.steps]);
        backward.read(back, &mut steps[out.steps..]);
        Step::reverse_all(&mut steps[out.steps..]);
        memory::push(&mut answer.routes, steps)?;
    }
    Ok(answer)
}
