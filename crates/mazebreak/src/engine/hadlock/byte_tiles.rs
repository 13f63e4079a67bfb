//! Tiles for larger budgets: 8x8 cells of one byte each, or above 254 breaks 8x4 cells of two.

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

use super::layout::{Credit, Ground, Layout, Registers};
use crate::model::{Bitmap, Grid, Pos, SIDE, Step};

/// A row is eight bytes, and a cell `BYTES` of them. One register holds the even rows and the other the odd rows,
/// so that half of a vertical move is only a change of names.
#[derive(Default)]
pub struct ByteTiles<const BYTES: usize>;

const EACH_BYTE: u64 = u64::MAX / 255;
/// The row of each byte of the even rows' register.
const ROW_OF_BYTE: [u64; 4] = [0, 2 * EACH_BYTE, 4 * EACH_BYTE, 6 * EACH_BYTE];

impl<const BYTES: usize> ByteTiles<BYTES> {
    const BITS: u32 = 8 * BYTES as u32;

    /// Where a cell begins in its register.
    #[inline(always)]
    fn offset(at: Pos) -> usize {
        at.row % 8 / 2 * 8 + at.col * BYTES % 8
    }

    /// From a byte for each of eight columns, the bytes of the tile at `corner`: each gets its own column's.
    #[inline(always)]
    fn widen(columns: u64, corner: Pos) -> u64 {
        let columns = columns.to_le_bytes();
        u64::from_le_bytes(std::array::from_fn(|byte| {
            columns[(corner.col & (8 - Self::COLS)) + byte / BYTES]
        }))
    }

    #[inline(always)]
    fn splat<S: Simd>(simd: S, credit: Credit) -> u8x32<S> {
        if BYTES == 1 { u8x32::splat(simd, credit as u8) } else { u16x16::splat(simd, credit).to_bytes() }
    }

    #[inline(always)]
    fn max<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
        if BYTES == 1 { a.max(b) } else { u16x16::from_bytes(a).max(u16x16::from_bytes(b)).to_bytes() }
    }

    #[inline(always)]
    fn minus<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
        match BYTES {
            1 => a.saturating_sub(b),
            _ => u16x16::from_bytes(a).saturating_sub(u16x16::from_bytes(b)).to_bytes(),
        }
    }

    #[inline(always)]
    fn read(bytes: &[u8]) -> Credit {
        if BYTES == 1 { bytes[0].into() } else { Credit::from_le_bytes([bytes[0], bytes[1]]) }
    }

    /// A register of cells from the bytes of a tile of hardness.
    #[inline(always)]
    fn every_other_row<S: Simd>(simd: S, bytes: &[u8]) -> u8x32<S> {
        let mut rows = [0; 4];
        for (index, row) in rows.iter_mut().enumerate() {
            let mut cells = [0; 8];
            cells[..Self::COLS].copy_from_slice(&bytes[2 * index * SIDE..][..Self::COLS]);
            *row = u64::from_le_bytes(cells);
        }
        let mut rows = u64x4::load_array(simd, rows);
        if BYTES == 2 {
            rows = (rows | rows << 16) & 0x0000_ffff_0000_ffff;
            rows = (rows | rows << 8) & 0x00ff_00ff_00ff_00ff;
        }
        rows.to_bytes()
    }

    #[inline]
    pub fn most_credit(tile: &[[u8; 32]; 2]) -> Credit {
        tile.as_flattened().chunks_exact(BYTES).map(Self::read).fold(0, Credit::max)
    }
}

impl<const BYTES: usize> Layout for ByteTiles<BYTES> {
    const ROWS: usize = 8;
    const COLS: usize = 8 / BYTES;
    type Stored = [[u8; 32]; 2];
    /// The blocked cells and the solid cells. Each byte of a row holds its column, and bit `row` of that a cell.
    /// On a grid with hardness, the first is instead where the tile's hardness begins.
    type Terrain = [u64; 2];

    #[inline(always)]
    fn credit(tile: &Self::Stored, at: Pos) -> Credit {
        Self::read(&tile[at.row % 2][Self::offset(at)..])
    }

    fn raise(tile: &mut Self::Stored, at: Pos, credit: Credit) {
        tile[at.row % 2][Self::offset(at)..][..BYTES].copy_from_slice(&credit.to_le_bytes()[..BYTES]);
    }

    #[inline(always)]
    fn nearing<S: Simd>(simd: S, step: Step, goal: Pos) -> Registers<S> {
        let cols = Self::widen(u64::from_le_bytes([0, 1, 2, 3, 4, 5, 6, 7]), Pos::new(0, 0));
        let (cols, even) =
            (u64x4::splat(simd, cols).to_bytes(), u64x4::load_array(simd, ROW_OF_BYTE).to_bytes());
        let (row, col) = ((goal.row % 8) as u8, (goal.col % Self::COLS) as u8);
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
        let solid = grid.solid().map_or(0, |solid| columns(solid, corner));
        let walls = match grid.has_hardness() {
            true => {
                ((grid.blocked().tile_of(corner) * SIDE + corner.row % SIDE) * SIDE + corner.col % SIDE)
                    as u64
            }
            false => Self::widen(columns(grid.blocked(), corner), corner),
        };
        [walls, Self::widen(solid, corner)]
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
    fn toll<S: Simd>(simd: S, ground: Ground, _: usize, &[walls, solid]: &Self::Terrain) -> Registers<S> {
        let toll = if ground.hardness.is_empty() {
            let [even, odd] = spread(simd, walls);
            [even & Self::splat(simd, 1), odd & Self::splat(simd, 1)]
        } else {
            let bytes =
                &ground.hardness.as_flattened().as_flattened()[walls as usize..][..7 * SIDE + Self::COLS];
            [Self::every_other_row(simd, bytes), Self::every_other_row(simd, &bytes[SIDE..])]
        };
        if solid == 0 { toll } else { Self::join(toll, spread(simd, solid)) }
    }

    #[inline(always)]
    fn pay<S: Simd>(credits: Registers<S>, toll: Registers<S>) -> Registers<S> {
        [Self::minus(credits[0], toll[0]), Self::minus(credits[1], toll[1])]
    }

    #[inline(always)]
    fn join<S: Simd>(a: Registers<S>, b: Registers<S>) -> Registers<S> {
        [Self::max(a[0], b[0]), Self::max(a[1], b[1])]
    }

    #[inline(always)]
    fn excess<S: Simd>(a: Registers<S>, b: Registers<S>) -> u8x32<S> {
        Self::minus(a[0], b[0]) | Self::minus(a[1], b[1])
    }

    #[inline(always)]
    fn is_dominated<S: Simd>(credits: Registers<S>, at_goal: Credit) -> bool {
        at_goal > 0 && !Self::beats(credits, [Self::splat(credits[0].simd, at_goal); 2])
    }

    #[inline(always)]
    fn shift<S: Simd>([even, odd]: Registers<S>, step: Step) -> Registers<S> {
        let (even, odd, none) = (u64x4::from_bytes(even), u64x4::from_bytes(odd), u64x4::splat(even.simd, 0));
        let [even, odd] = match step {
            Step::East => [even << Self::BITS, odd << Self::BITS],
            Step::West => [even >> Self::BITS, odd >> Self::BITS],
            Step::South => [none.slide::<3>(odd), even],
            _ => [odd, even.slide::<1>(none)],
        };
        [even.to_bytes(), odd.to_bytes()]
    }

    #[inline(always)]
    fn cross<S: Simd>([even, odd]: Registers<S>, step: Step) -> Registers<S> {
        let (even, odd, none) = (u64x4::from_bytes(even), u64x4::from_bytes(odd), u64x4::splat(even.simd, 0));
        let [even, odd] = match step {
            Step::East => [even >> (64 - Self::BITS), odd >> (64 - Self::BITS)],
            Step::West => [even << (64 - Self::BITS), odd << (64 - Self::BITS)],
            Step::South => [odd.slide::<3>(none), none],
            _ => [none, none.slide::<1>(even)],
        };
        [even.to_bytes(), odd.to_bytes()]
    }
}

/// The 8x8 bits that hold `corner`, a column to a byte.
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
