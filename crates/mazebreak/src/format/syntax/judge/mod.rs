//! The inputs of judge problems. Their answers, limits and test cases are in the crate `mazebreak-judge`.

mod detect;
mod input;
mod json;
mod read;
mod table;

pub(in crate::format) use detect::FORMAT;
pub use input::{Budget, Ends, Header, JudgeInput, RowStyle};
use table::INPUTS;
