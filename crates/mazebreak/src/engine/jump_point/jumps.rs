//! What the search asks about the grid, whether scans or a table answer.

use super::pruning::Steps;
use crate::model::{PackedPos, Step};

/// A run that gets this far stops as if at a jump point, so that a short query on a vast plain stays cheap.
pub const fn longest_run(is_diagonal: bool) -> u32 {
    if is_diagonal { 32 } else { u8::MAX as u32 }
}

/// Equal steps in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub steps: u32,
    /// Whether a wall ends it, with nowhere to turn off on the way.
    pub is_dead_end: bool,
}

pub trait Jumps {
    /// The cell's open neighbours.
    fn open(&self, at: PackedPos) -> Steps;

    /// Leaves out only steps that begin dead ends.
    fn promising(&self, at: PackedPos) -> Steps;

    /// The run that begins with an allowed step. It stops at the first jump point. A diagonal one also stops where a
    /// straight run that is no dead end branches off, and may stop sooner.
    fn run(&self, at: PackedPos, step: Step) -> Run;
}
