//! The vector parser for judge inputs and MovingAI maps, which streams rows into a grid and never holds the text.

pub mod alphabet;
pub mod rows;
pub mod scanner;
