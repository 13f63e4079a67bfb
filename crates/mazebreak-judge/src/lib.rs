//! The grid problems of online judges, and a tester that finds the smallest input that a program gets wrong.
//!
//! Each file in `problems` gives a `layout`, `promises`, rules for the `search`, families of `draft`s and `models`
//! of typical mistakes. `tester` runs `cases` until one fails, `shrink` makes that one small, and `diagnose`
//! looks for a model that gives the same answers. Running the program and reading the clock are left to a
//! [`Host`], so this crate also builds for WebAssembly.

mod answer;
mod board;
mod case;
mod cases;
mod catalogue;
mod check;
mod diagnose;
mod draft;
mod drawing;
mod examples;
mod execution;
mod history;
mod host;
mod layout;
mod maze;
mod mistakes;
mod models;
mod problem;
mod problems;
mod promises;
mod report;
mod runner;
mod search;
mod shrink;
mod submission;
mod suspects;
mod tester;
#[cfg(test)]
mod tests;

pub use catalogue::{Locale, Message};
pub use diagnose::Diagnosis;
pub use drawing::{Drawing, Glyph};
pub use examples::{Example, fixed_cases};
pub use execution::{Ending, Execution, Limits, OUTPUT_LIMIT, Verdict};
pub use host::{Host, Job};
pub use maze::Maze;
pub use problem::{Problem, Site};
pub use problems::PROBLEMS;
pub use promises::Promises;
pub use report::{Counterexample, Report};
pub use runner::Config;
pub use submission::{Language, Source, check_files, missing_library};
pub use tester::test;
