//! Each engine against the reference search. `tests/solver.rs` tests them together, with their real limits.

mod cases;
mod fields;
mod unit;
mod weighted;
