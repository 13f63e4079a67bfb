//! All that the search knows of a cell, in one place: its toll, and a credit from each side.

use std::array::from_fn;

use bytemuck::Pod;

/// The search from the start, or from the goal.
pub type Origin = u32;
pub const FROM_START: Origin = 0;
pub const FROM_GOAL: Origin = 1;

/// An element of an array of cells. The search holds the array as a plain slice, so that its address stays
/// in a register.
pub trait CellStore: Pod {
    /// The largest credit. A cell that has it is never entered.
    const SEALED: u32;
    /// The elements that hold 16 cells.
    const FOR_16: usize;

    /// Fills the elements for 16 cells, with a wall for each set bit. A wall begins with a toll of 1, and
    /// credits of 1, which keep out any label that cannot pay the toll.
    fn init(cells: &mut [Self], walls: u16);
    fn set(cells: &mut [Self], cell: usize, toll: u32, credits: [u32; 2]);
    fn toll(cells: &[Self], cell: usize) -> u32;
    fn credit(cells: &[Self], cell: usize, origin: Origin) -> u32;
    /// Raises a credit, without a branch. Whether it rose.
    fn offer(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool;

    /// The same with a branch, and no write unless it rises.
    #[inline(always)]
    fn offer_if_higher(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool {
        credit > Self::credit(cells, cell, origin) && Self::offer(cells, cell, origin, credit)
    }
}

/// The toll is the lowest bit, and the two credits share the rest.
macro_rules! word_to_a_cell {
    ($($word:ty),*) => {$(
        impl CellStore for $word {
            const SEALED: u32 = (1 << (<$word>::BITS / 2 - 1)) - 1;
            const FOR_16: usize = 16;

            #[inline]
            fn init(cells: &mut [Self], walls: u16) {
                let wall = 0b11 | 1 << <$word>::BITS / 2;
                cells.copy_from_slice(&from_fn::<_, 16, _>(|bit| if walls & 1 << bit != 0 { wall } else { 0 }));
            }

            fn set(cells: &mut [Self], cell: usize, toll: u32, [out, back]: [u32; 2]) {
                cells[cell] = (toll | out << 1 | back << <$word>::BITS / 2) as Self;
            }

            #[inline(always)]
            fn toll(cells: &[Self], cell: usize) -> u32 {
                u32::from(cells[cell]) & 1
            }

            #[inline(always)]
            fn credit(cells: &[Self], cell: usize, origin: Origin) -> u32 {
                u32::from(cells[cell]) >> shift::<Self>(origin) & Self::SEALED
            }

            #[inline(always)]
            fn offer(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool {
                let old = u32::from(cells[cell]);
                let new = old & !(Self::SEALED << shift::<Self>(origin)) | credit << shift::<Self>(origin);
                cells[cell] = old.max(new) as Self;
                new > old
            }

            #[inline(always)]
            fn offer_if_higher(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool {
                let (old, offered) = (u32::from(cells[cell]), credit << shift::<Self>(origin));
                let held = old & Self::SEALED << shift::<Self>(origin);
                if offered > held {
                    cells[cell] = (old ^ held | offered) as Self;
                }
                offered > held
            }
        }
    )*};
}

word_to_a_cell!(u8, u16, u32);

#[inline(always)]
fn shift<C: CellStore>(origin: Origin) -> u32 {
    1 + origin * C::SEALED.count_ones()
}

/// A byte for the toll, and one for each credit.
pub type WithHardness = [u8; 3];

impl CellStore for WithHardness {
    const SEALED: u32 = u8::MAX as u32;
    const FOR_16: usize = 16;

    #[inline]
    fn init(cells: &mut [Self], walls: u16) {
        cells.copy_from_slice(&from_fn::<_, 16, _>(|bit| [u8::from(walls & 1 << bit != 0); 3]));
    }

    fn set(cells: &mut [Self], cell: usize, toll: u32, [out, back]: [u32; 2]) {
        cells[cell] = [toll, out, back].map(|number| number as u8);
    }

    #[inline(always)]
    fn toll(cells: &[Self], cell: usize) -> u32 {
        cells[cell][0].into()
    }

    #[inline(always)]
    fn credit(cells: &[Self], cell: usize, origin: Origin) -> u32 {
        cells[cell][1 + origin as usize].into()
    }

    #[inline(always)]
    fn offer(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool {
        let old = Self::credit(cells, cell, origin);
        cells[cell][1 + origin as usize] = old.max(credit) as u8;
        credit > old
    }
}

/// Sixteen cells in five planes: the toll, and each credit's low and high bit. Slower, for grids too large
/// to spend a byte on a cell.
pub type FiveBits = [u16; 5];

impl CellStore for FiveBits {
    const SEALED: u32 = 3;
    const FOR_16: usize = 1;

    fn init(cells: &mut [Self], walls: u16) {
        cells[0] = [walls, walls, 0, walls, 0];
    }

    fn set(cells: &mut [Self], cell: usize, toll: u32, [out, back]: [u32; 2]) {
        put(&mut cells[cell / 16], cell, toll | out << 1 | back << 3);
    }

    #[inline(always)]
    fn toll(cells: &[Self], cell: usize) -> u32 {
        u32::from(cells[cell / 16][0]) >> (cell % 16) & 1
    }

    #[inline(always)]
    fn credit(cells: &[Self], cell: usize, origin: Origin) -> u32 {
        let bit = |plane: u32| u32::from(cells[cell / 16][plane as usize]) >> (cell % 16) & 1;
        bit(1 + 2 * origin) | bit(2 + 2 * origin) << 1
    }

    #[inline(always)]
    fn offer(cells: &mut [Self], cell: usize, origin: Origin, credit: u32) -> bool {
        let old = Self::credit(cells, cell, origin);
        put(&mut cells[cell / 16][1 + 2 * origin as usize..][..2], cell, old.max(credit));
        credit > old
    }
}

/// Spreads `bits` over a cell's place in each of `planes`.
#[inline(always)]
fn put(planes: &mut [u16], cell: usize, bits: u32) {
    for (index, plane) in planes.iter_mut().enumerate() {
        *plane = *plane & !(1 << (cell % 16)) | (bits as u16 >> index & 1) << (cell % 16);
    }
}
