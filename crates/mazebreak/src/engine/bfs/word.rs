//! All that the search knows of a cell, in one word, so that a visit touches one cache line a row.

use std::cell::Cell;

use bytemuck::Pod;

/// Four digits, the lowest first. From the lowest bit:
/// - one digit: the best credit that has arrived, before the toll. It begins as the toll, which keeps out whatever
///   cannot pay.
/// - one bit: the toll, which is the breaks that entering the cell spends, unless walls have hardness.
/// - the rest: the fewest steps, [`Word::TOO_FAR`] until it is reached.
///
/// The credit and the toll are the cell's *state*.
pub trait Word: Pod {
    /// The credit of a cell that can never be improved on.
    const CLOSED: u32;
    const TOLL: u32 = Self::CLOSED + 1;
    /// One more than the most steps that it can hold.
    const TOO_FAR: u32;

    fn new(steps: u32, state: u32) -> Self;
    fn steps(self) -> u32;
    fn after_toll(self) -> u32;
    /// With `steps`, if they are fewer than its own.
    fn reached_in(self, steps: u32) -> Self;
    /// With a credit of at least `toll`.
    fn barred_below(self, toll: u8) -> Self;
    fn credit(word: &Cell<Self>) -> u32;
    fn set_credit(word: &Cell<Self>, credit: u32);
}

/// For budgets up to 253, and for larger ones.
pub type CellWord = [u8; 4];
pub type WideWord = [u16; 4];

macro_rules! word_of_digits {
    ($($digit:ty => $whole:ty),*) => {$(
        impl Word for [$digit; 4] {
            const CLOSED: u32 = <$digit>::MAX as u32;
            const TOO_FAR: u32 = (<$whole>::MAX >> (<$digit>::BITS + 1)) as u32;

            #[inline(always)]
            fn new(steps: u32, state: u32) -> Self {
                bytemuck::cast((<$whole>::from(steps) << (<$digit>::BITS + 1) | <$whole>::from(state)).to_le())
            }

            #[inline(always)]
            fn steps(self) -> u32 {
                (<$whole>::from_le(bytemuck::cast(self)) >> (<$digit>::BITS + 1)) as u32
            }

            #[inline(always)]
            fn after_toll(self) -> u32 {
                let whole = <$whole>::from_le(bytemuck::cast(self)) as u32;
                (whole & Self::CLOSED) - u32::from(whole & Self::TOLL != 0)
            }

            #[inline(always)]
            fn reached_in(self, steps: u32) -> Self {
                let whole = <$whole>::from_le(bytemuck::cast(self));
                let state = whole & <$whole>::from(Self::TOLL | Self::CLOSED);
                bytemuck::cast(whole.min(<$whole>::from(steps) << (<$digit>::BITS + 1) | state).to_le())
            }

            #[inline(always)]
            fn barred_below(self, toll: u8) -> Self {
                let whole = <$whole>::from_le(bytemuck::cast(self));
                bytemuck::cast(whole.max(whole & !<$whole>::from(Self::CLOSED) | <$whole>::from(toll)).to_le())
            }

            #[inline(always)]
            fn credit(word: &Cell<Self>) -> u32 {
                <$digit>::from_le(lowest_digit(word).get()).into()
            }

            #[inline(always)]
            fn set_credit(word: &Cell<Self>, credit: u32) {
                lowest_digit(word).set((credit as $digit).to_le());
            }
        }
    )*};
}

word_of_digits!(u8 => u32, u16 => u64);

#[inline(always)]
fn lowest_digit<D>(word: &Cell<[D; 4]>) -> &Cell<D> {
    let digits: &Cell<[D]> = word;
    &digits.as_slice_of_cells()[0]
}
