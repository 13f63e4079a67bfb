//! The maze problems of online judges.

mod problem;

pub use problem::{Budget, Ends, PROBLEMS, Prints, Problem, Promises, RowStyle};
