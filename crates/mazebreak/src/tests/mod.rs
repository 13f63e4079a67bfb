//! Each engine against the reference search. `tests/solver.rs` tests them together, with their real limits.

mod cases;
mod costs;
mod fields;
mod jumps;
mod pockets;
mod unit;
mod weighted;
