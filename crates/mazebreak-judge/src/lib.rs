//! The maze problems of online judges, and a tester that finds the smallest input that a program gets wrong.
//!
//! `tester` chooses among the `cases` until one fails, `shrink` makes that one small, and `diagnose` looks
//! for a faulty search in `model` that gives the same answers. Running the program and reading the clock are
//! left to a [`Host`], so this crate also builds for WebAssembly.

mod cases;
mod check;
mod diagnose;
mod execution;
mod history;
mod host;
mod model;
mod problem;
mod report;
mod runner;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;

pub use execution::{Ending, Execution, Limits, Verdict};
pub use host::{Host, Job};
pub use model::mistakes::Diagnosis;
pub use problem::{Budget, Ends, PROBLEMS, Prints, Problem, Promises, RowStyle};
pub use report::{Counterexample, Report};
pub use runner::Config;
pub use tester::test;
