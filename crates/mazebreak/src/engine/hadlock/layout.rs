//! How the credits of a tile of cells lie in vector registers.
//!
//! A credit is stored before its cell's toll is paid. Tiles are square, or nearly, because a route crosses them in any
//! direction: rows of 64 cells run at a quarter of the speed on real maps.

use bytemuck::Pod;
use fearless_simd::{prelude::*, u8x32};

use crate::model::{Bits, Grid, HardnessTile, Pos, Step};

pub type Credit = u16;

/// A tile in registers. What the 512 bits mean is up to the [`Layout`].
pub type Registers<S> = [u8x32<S>; 2];

/// The grid's tiles. A list is empty if the grid has no need of it.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub blocked: &'a [Bits],
    pub too_hard: &'a [Bits],
    pub hardness: &'a [HardnessTile],
}

/// Vector methods are always inlined, so that they are compiled for their caller's CPU level.
pub trait Layout: Default {
    const ROWS: usize;
    const COLS: usize;
    /// A tile in memory. All zeros is a tile with nothing reached.
    type Stored: Pod + Default;
    /// What is worth remembering of a tile's walls, so that [`Layout::toll`] is quick.
    type Terrain: Pod + Default;

    /// The credit of the cell at `row % ROWS` and `col % COLS`.
    fn credit(tile: &Self::Stored, at: Pos) -> Credit;
    /// Gives that cell `credit`.
    fn raise(tile: &mut Self::Stored, at: Pos, credit: Credit);
    /// All ones on the cells that `step` takes nearer to the cell at `goal` of the same tile.
    fn nearing<S: Simd>(simd: S, step: Step, goal: Pos) -> Registers<S>;
    /// `corner` is the tile's top left cell.
    fn terrain(grid: &Grid, corner: Pos) -> Self::Terrain;

    fn load<S: Simd>(simd: S, tile: &Self::Stored) -> Registers<S>;
    fn store<S: Simd>(credits: Registers<S>) -> Self::Stored;
    /// What entering each cell takes: its hardness on a wall, and more than any credit on a solid cell.
    fn toll<S: Simd>(simd: S, ground: Ground, tile: usize, terrain: &Self::Terrain) -> Registers<S>;
    /// What is left of each credit after entering its cell.
    fn pay<S: Simd>(credits: Registers<S>, toll: Registers<S>) -> Registers<S>;
    /// The larger credit of each cell.
    fn join<S: Simd>(a: Registers<S>, b: Registers<S>) -> Registers<S>;
    /// Not zero wherever `a` has the larger credit.
    fn excess<S: Simd>(a: Registers<S>, b: Registers<S>) -> u8x32<S>;
    /// Every credit moved one cell. Those that leave the tile are lost.
    fn shift<S: Simd>(credits: Registers<S>, step: Step) -> Registers<S>;
    /// The credits that leave the tile, placed where they arrive in its neighbour.
    fn cross<S: Simd>(credits: Registers<S>, step: Step) -> Registers<S>;

    /// Whether no credit could improve on the one that is already `at_goal`. Only worth asking of large ones.
    #[inline(always)]
    fn is_dominated<S: Simd>(_credits: Registers<S>, _at_goal: Credit) -> bool {
        false
    }

    /// Whether `a` has the larger credit anywhere.
    #[inline(always)]
    fn beats<S: Simd>(a: Registers<S>, b: Registers<S>) -> bool {
        Self::excess(a, b).simd_eq(0).any_false()
    }
}

/// Tiles are numbered row by row inside a rim, as the grid's own are.
#[inline(always)]
pub fn stride<L: Layout>(grid: &Grid) -> usize {
    grid.cols().div_ceil(L::COLS) + 1
}

#[inline(always)]
pub fn tile_count<L: Layout>(grid: &Grid) -> usize {
    (grid.rows().div_ceil(L::ROWS) + 2) * stride::<L>(grid)
}

#[inline(always)]
pub fn tile_of<L: Layout>(grid: &Grid, at: Pos) -> usize {
    (at.row / L::ROWS + 1) * stride::<L>(grid) + at.col / L::COLS + 1
}

/// A tile's top left cell, or `None` on the rim.
#[inline(always)]
pub fn corner_of<L: Layout>(grid: &Grid, tile: usize) -> Option<Pos> {
    let (tile, stride) = (tile as u32, stride::<L>(grid) as u32);
    let (row, col) = ((tile / stride).checked_sub(1)?, (tile % stride).checked_sub(1)?);
    Some(Pos::new(row as usize * L::ROWS, col as usize * L::COLS)).filter(|corner| corner.row < grid.rows())
}
