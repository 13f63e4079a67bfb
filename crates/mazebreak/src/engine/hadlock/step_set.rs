use crate::model::{Pos, Step};

/// The set of straight steps that lead toward somewhere: bit `step as u8` for each.
pub type StepSet = u8;

pub const SOUTH_EAST: StepSet = 0b0101;
pub const SOUTH_WEST: StepSet = 0b0110;
pub const NORTH_EAST: StepSet = 0b1001;
pub const NORTH_WEST: StepSet = 0b1010;
pub const ANY: StepSet = 0b1111;

#[inline(always)]
pub fn steps_toward(from: Pos, to: Pos) -> StepSet {
    u8::from(from.col < to.col)
        | u8::from(from.col > to.col) << 1
        | u8::from(from.row < to.row) << 2
        | u8::from(from.row > to.row) << 3
}

#[inline(always)]
pub const fn leads(steps_toward: StepSet, step: Step) -> bool {
    steps_toward >> step as u8 & 1 != 0
}
