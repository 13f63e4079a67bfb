//! Each engine against the reference search. `tests/solver.rs` tests them together, with their real limits.

mod agents;
mod cases;
mod chokepoints;
mod costs;
mod fields;
mod jumps;
mod limits;
mod many;
mod pockets;
mod unit;
mod walls;
mod weighted;
