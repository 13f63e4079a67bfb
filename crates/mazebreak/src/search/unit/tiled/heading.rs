use crate::Pos;
use crate::pos::Step;

/// The set of straight steps that lead toward somewhere: bit `step as u8` for each.
pub type Heading = u8;

pub const SOUTH_EAST: Heading = 0b0101;
pub const SOUTH_WEST: Heading = 0b0110;
pub const NORTH_EAST: Heading = 0b1001;
pub const NORTH_WEST: Heading = 0b1010;
pub const ANY: Heading = 0b1111;

#[inline(always)]
pub fn heading(from: Pos, to: Pos) -> Heading {
    u8::from(from.col < to.col)
        | u8::from(from.col > to.col) << 1
        | u8::from(from.row < to.row) << 2
        | u8::from(from.row > to.row) << 3
}

#[inline(always)]
pub const fn leads(heading: Heading, step: Step) -> bool {
    heading >> step as u8 & 1 != 0
}
