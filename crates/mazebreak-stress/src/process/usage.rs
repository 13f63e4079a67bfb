use std::time::Duration;

use mazebreak_judge::Limits;

/// The cap on a stack, since every thread reserves that much address space.
const LARGEST_STACK: u64 = 512 << 20;

/// What a run has used, counted as [`Limits`] are.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

/// Judges allow deep recursion. Staying under the memory limit makes an endless one a crash.
pub fn stack_size(limits: Limits) -> u64 {
    (limits.memory / 4 * 3).min(LARGEST_STACK)
}
