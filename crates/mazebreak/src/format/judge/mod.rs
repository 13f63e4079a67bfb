//! The problems of online judges: one table, and the reader and writers that it drives.

mod detect;
mod json;
mod problem;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub(super) use detect::FORMAT;
pub use problem::{Budget, Ends, Header, Prints, Problem, Promises, Rows};
pub use table::PROBLEMS;
