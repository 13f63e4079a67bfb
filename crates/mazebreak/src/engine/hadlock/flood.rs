//! The work on one tile in one level, all of it in registers.

use fearless_simd::Simd;

use super::layout::{Layout, Registers};
use super::step_set::{ANY, StepSet, leads};
use crate::model::Step;

/// A mask for each straight step: the cells that it takes nearer to the goal.
pub type Nearing<'a, S> = [&'a Registers<S>; 4];

/// Spreads credits toward the goal until nothing changes. `TOWARD` is a quadrant, or [`ANY`] for a tile in
/// line with the goal's, where the way to go differs from cell to cell and `nearing` tells it. Masking every tile
/// like that would be simpler, but up to 15% slower.
#[inline(always)]
pub fn flood<S: Simd, L: Layout, const TOWARD: StepSet>(
    mut credits: Registers<S>,
    toll: Registers<S>,
    nearing: Nearing<S>,
) -> Registers<S> {
    loop {
        // Two steps to a test, since the processor cannot predict when the loop ends.
        let once = L::join(credits, step_toward::<S, L, TOWARD>(L::pay(credits, toll), nearing));
        let twice = step_toward::<S, L, TOWARD>(L::pay(once, toll), nearing);
        if !L::beats(twice, once) {
            return once;
        }
        credits = L::join(once, twice);
    }
}

#[inline(always)]
fn step_toward<S: Simd, L: Layout, const TOWARD: StepSet>(
    paid: Registers<S>,
    nearing: Nearing<S>,
) -> Registers<S> {
    if TOWARD != ANY {
        return spread::<S, L>([paid; 4], TOWARD);
    }
    let mut leaving = [paid; 4];
    for (credits, mask) in leaving.iter_mut().zip(nearing) {
        *credits = [paid[0] & mask[0], paid[1] & mask[1]];
    }
    spread::<S, L>(leaving, ANY)
}

/// Where one step away from the goal takes the credits of a flooded tile, without leaving it.
#[inline(always)]
pub fn step_away<S: Simd, L: Layout, const TOWARD: StepSet>(paid: Registers<S>) -> Registers<S> {
    // After a flood a step toward the goal finds nothing new, so it need not be masked out.
    spread::<S, L>([paid; 4], if TOWARD == ANY { ANY } else { TOWARD ^ ANY })
}

/// Moves the credits that leave by each of `steps`, which has at least one step on each axis.
#[inline(always)]
fn spread<S: Simd, L: Layout>([east, west, south, north]: [Registers<S>; 4], steps: StepSet) -> Registers<S> {
    let across = match (leads(steps, Step::East), leads(steps, Step::West)) {
        (true, true) => L::join(L::shift(east, Step::East), L::shift(west, Step::West)),
        (true, false) => L::shift(east, Step::East),
        (false, _) => L::shift(west, Step::West),
    };
    let along = match (leads(steps, Step::South), leads(steps, Step::North)) {
        (true, true) => L::join(L::shift(south, Step::South), L::shift(north, Step::North)),
        (true, false) => L::shift(south, Step::South),
        (false, _) => L::shift(north, Step::North),
    };
    L::join(across, along)
}
