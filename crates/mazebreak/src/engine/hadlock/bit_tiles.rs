//! Tiles for a budget of 0 or 1: 16x16 cells, one bit each in a plane per credit. Tiles of 8x8 in a `u64` need
//! no vectors, but are 15% to 30% slower.

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::layout::{Credit, Ground, Layout, Registers};
use crate::model::{Bits, Grid, Pos, SIDE, Step};

/// Plane `j` holds the cells whose credit is above `j`. With one plane the second register is a constant
/// zero, and the compiler drops all work on it.
#[derive(Default)]
pub struct BitTiles<const COUNT: usize>;

impl<const COUNT: usize> Layout for BitTiles<COUNT>
where
    [Bits; COUNT]: Default,
{
    const ROWS: usize = SIDE;
    const COLS: usize = SIDE;
    type Stored = [Bits; COUNT];
    /// Nothing: the grid's own tiles are of this shape, and numbered alike.
    type Terrain = ();

    #[inline(always)]
    fn credit(tile: &Self::Stored, at: Pos) -> Credit {
        tile.iter().map(|plane| plane[at.row % 16] >> (at.col % 16) & 1).sum()
    }

    fn raise(tile: &mut Self::Stored, at: Pos, credit: Credit) {
        for plane in &mut tile[..usize::from(credit)] {
            plane[at.row % 16] |= 1 << (at.col % 16);
        }
    }

    #[inline(always)]
    fn nearing<S: Simd>(simd: S, step: Step, goal: Pos) -> Registers<S> {
        let rows = u16x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        let (row, col) = ((goal.row % 16) as u16, goal.col % 16);
        let mask = match step {
            Step::East => u16x16::splat(simd, !(u16::MAX << col)).to_bytes(),
            Step::West => u16x16::splat(simd, u16::MAX << col << 1).to_bytes(),
            Step::South => rows.simd_lt(row).to_vector().to_bytes(),
            _ => rows.simd_gt(row).to_vector().to_bytes(),
        };
        [mask; 2]
    }

    #[inline(always)]
    fn terrain(_: &Grid, _: Pos) {}

    #[inline(always)]
    fn load<S: Simd>(simd: S, tile: &Self::Stored) -> Registers<S> {
        [plane(simd, &tile[0]), plane(simd, tile.get(1).unwrap_or(&[0; 16]))]
    }

    #[inline(always)]
    fn store<S: Simd>(credits: Registers<S>) -> Self::Stored {
        let mut tile = [[0; 16]; COUNT];
        for (plane, credits) in tile.iter_mut().zip(credits) {
            *plane = u16x16::from_bytes(credits).to_array();
        }
        tile
    }

    #[inline(always)]
    fn toll<S: Simd>(simd: S, ground: Ground, tile: usize, _: &Self::Terrain) -> Registers<S> {
        let too_hard = ground.too_hard.get(tile).filter(|_| COUNT > 1).unwrap_or(&[0; 16]);
        [plane(simd, &ground.blocked[tile]), plane(simd, too_hard)]
    }

    #[inline(always)]
    fn pay<S: Simd>([some, spare]: Registers<S>, [blocked, too_hard]: Registers<S>) -> Registers<S> {
        let spare = if COUNT > 1 { spare } else { u8x32::splat(some.simd, 0) };
        [some & !blocked | spare & !too_hard, spare & !blocked]
    }

    #[inline(always)]
    fn join<S: Simd>(a: Registers<S>, b: Registers<S>) -> Registers<S> {
        [a[0] | b[0], a[1] | b[1]]
    }

    #[inline(always)]
    fn excess<S: Simd>(a: Registers<S>, b: Registers<S>) -> u8x32<S> {
        a[0] & !b[0] | a[1] & !b[1]
    }

    #[inline(always)]
    fn shift<S: Simd>([some, spare]: Registers<S>, step: Step) -> Registers<S> {
        [shift_plane(some, step), shift_plane(spare, step)]
    }

    #[inline(always)]
    fn cross<S: Simd>([some, spare]: Registers<S>, step: Step) -> Registers<S> {
        [cross_plane(some, step), cross_plane(spare, step)]
    }
}

#[inline(always)]
fn plane<S: Simd>(simd: S, bits: &Bits) -> u8x32<S> {
    u16x16::load_array_ref(simd, bits).to_bytes()
}

#[inline(always)]
fn shift_plane<S: Simd>(plane: u8x32<S>, step: Step) -> u8x32<S> {
    let (rows, none) = (u16x16::from_bytes(plane), u16x16::splat(plane.simd, 0));
    match step {
        Step::East => rows << 1,
        Step::West => rows >> 1,
        Step::South => none.slide::<15>(rows),
        _ => rows.slide::<1>(none),
    }
    .to_bytes()
}

#[inline(always)]
fn cross_plane<S: Simd>(plane: u8x32<S>, step: Step) -> u8x32<S> {
    let (rows, none) = (u16x16::from_bytes(plane), u16x16::splat(plane.simd, 0));
    match step {
        Step::East => rows >> 15,
        Step::West => rows << 15,
        Step::South => rows.slide::<15>(none),
        _ => none.slide::<1>(rows),
    }
    .to_bytes()
}
