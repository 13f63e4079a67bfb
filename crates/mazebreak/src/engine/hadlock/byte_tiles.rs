//! Tiles for budgets up to 254: 8x8 cells, one byte each.

use fearless_simd::{prelude::*, u8x32, u64x4};

use super::layout::{Ground, Layout, Registers};
use crate::model::{Bitmap, Grid, Pos, Step};

/// One register holds the even rows and the other the odd rows, so that half of a vertical move is only a
/// change of names.
#[derive(Default)]
pub struct ByteTiles;

const EACH_BYTE: u64 = u64::MAX / 255;
/// The row of each byte of the even rows' register, and the column of each byte of a row.
const ROWS: [u64; 4] = [0, 2 * EACH_BYTE, 4 * EACH_BYTE, 6 * EACH_BYTE];
const COLS: u64 = u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]);

impl Layout for ByteTiles {
    const SIDE: usize = 8;
    type Stored = [[u8; 32]; 2];
    /// The blocked cells and the solid cells. Byte `col` holds a column, and its bit `row` a cell.
    type Terrain = [u64; 2];

    #[inline(always)]
    fn credit(tile: &Self::Stored, at: Pos) -> u8 {
        tile[at.row % 2][at.row % 8 / 2 * 8 + at.col % 8]
    }

    fn raise(tile: &mut Self::Stored, at: Pos, credit: u8) {
        tile[at.row % 2][at.row % 8 / 2 * 8 + at.col % 8] = credit;
    }

    #[inline(always)]
    fn nearing<S: Simd>(simd: S, step: Step, goal: Pos) -> Registers<S> {
        let (cols, even) = (u64x4::splat(simd, COLS).to_bytes(), u64x4::load_array(simd, ROWS).to_bytes());
        let (row, col) = ((goal.row % 8) as u8, (goal.col % 8) as u8);
        let [even, odd] = match step {
            Step::East => [cols.simd_lt(col); 2],
            Step::West => [cols.simd_gt(col); 2],
            Step::South => [even.simd_lt(row), (even + 1).simd_lt(row)],
            _ => [even.simd_gt(row), (even + 1).simd_gt(row)],
        };
        [even.to_vector().to_bytes(), odd.to_vector().to_bytes()]
    }

    #[inline(always)]
    fn terrain(grid: &Grid, corner: Pos) -> Self::Terrain {
        [columns(grid.blocked(), corner), grid.solid().map_or(0, |solid| columns(solid, corner))]
    }

    #[inline(always)]
    fn load<S: Simd>(simd: S, [even, odd]: &Self::Stored) -> Registers<S> {
        [u8x32::load_array_ref(simd, even), u8x32::load_array_ref(simd, odd)]
    }

    #[inline(always)]
    fn store<S: Simd>([even, odd]: Registers<S>) -> Self::Stored {
        [even.to_array(), odd.to_array()]
    }

    #[inline(always)]
    fn toll<S: Simd>(simd: S, _: Ground, _: usize, &[blocked, solid]: &Self::Terrain) -> Registers<S> {
        let [even, odd] = spread(simd, blocked);
        let toll = [even & 1, odd & 1];
        if solid == 0 { toll } else { Self::join(toll, spread(simd, solid)) }
    }

    #[inline(always)]
    fn pay<S: Simd>(credits: Registers<S>, toll: Registers<S>) -> Registers<S> {
        [credits[0].saturating_sub(toll[0]), credits[1].saturating_sub(toll[1])]
    }

    #[inline(always)]
    fn join<S: Simd>(a: Registers<S>, b: Registers<S>) -> Registers<S> {
        [a[0].max(b[0]), a[1].max(b[1])]
    }

    #[inline(always)]
    fn excess<S: Simd>(a: Registers<S>, b: Registers<S>) -> u8x32<S> {
        a[0].saturating_sub(b[0]) | a[1].saturating_sub(b[1])
    }

    #[inline(always)]
    fn is_dominated<S: Simd>(credits: Registers<S>, at_goal: u8) -> bool {
        at_goal > 0 && !Self::beats(credits, [u8x32::splat(credits[0].simd, at_goal); 2])
    }

    #[inline(always)]
    fn shift<S: Simd>([even, odd]: Registers<S>, step: Step) -> Registers<S> {
        let (even, odd, none) = (u64x4::from_bytes(even), u64x4::from_bytes(odd), u64x4::splat(even.simd, 0));
        let [even, odd] = match step {
            Step::East => [even << 8, odd << 8],
            Step::West => [even >> 8, odd >> 8],
            Step::South => [none.slide::<3>(odd), even],
            _ => [odd, even.slide::<1>(none)],
        };
        [even.to_bytes(), odd.to_bytes()]
    }

    #[inline(always)]
    fn cross<S: Simd>([even, odd]: Registers<S>, step: Step) -> Registers<S> {
        let (even, odd, none) = (u64x4::from_bytes(even), u64x4::from_bytes(odd), u64x4::splat(even.simd, 0));
        let [even, odd] = match step {
            Step::East => [even >> 56, odd >> 56],
            Step::West => [even << 56, odd << 56],
            Step::South => [odd.slide::<3>(none), none],
            _ => [none, none.slide::<1>(even)],
        };
        [even.to_bytes(), odd.to_bytes()]
    }
}

/// The 8x8 bits from `corner` on, a column to a byte.
#[inline(always)]
fn columns(bitmap: &Bitmap, corner: Pos) -> u64 {
    let rows = &bitmap.tiles()[bitmap.tile_of(corner)][corner.row & 8..][..8];
    let mut bits = rows.iter().rfold(0, |bits, &row| bits << 8 | u64::from((row >> (corner.col & 8)) as u8));
    // Transposes by exchanging blocks of 1, 2 and 4 bits across the diagonal.
    for (distance, blocks) in [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0xF0F0_F0F0)] {
        let differing = (bits ^ bits >> distance) & blocks;
        bits ^= differing ^ differing << distance;
    }
    bits
}

/// 255 on the cells whose bit is set in `columns`.
#[inline(always)]
fn spread<S: Simd>(simd: S, columns: u64) -> Registers<S> {
    let columns = u64x4::splat(simd, columns).to_bytes();
    let even =
        u64x4::load_array(simd, [EACH_BYTE, EACH_BYTE << 2, EACH_BYTE << 4, EACH_BYTE << 6]).to_bytes();
    let odd = even + even;
    [
        (columns & even).simd_eq(even).to_vector().to_bytes(),
        (columns & odd).simd_eq(odd).to_vector().to_bytes(),
    ]
}
