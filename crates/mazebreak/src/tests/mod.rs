//! The engines and the solver against the reference search.

mod cases;
mod fields;
mod solver;
mod unit;
mod weighted;
