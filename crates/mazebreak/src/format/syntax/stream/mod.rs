//! The vector parser for judge inputs and MovingAI maps, which streams rows into a grid and never holds the text.

mod alphabet;
mod rows;
mod scanner;

pub use alphabet::Alphabet;
pub use rows::{Rows, check_claim, number_of, read_side};
pub use scanner::{Scanner, describe};
