//! The judge problems: their statements, inputs and answers.

mod statement;
mod table;
mod write;

pub use statement::{Budget, Ends, Prints, Problem, Promises, RowStyle};
pub use table::PROBLEMS;
