use std::time::Duration;

/// What a run has used, counted as [`Limits`](mazebreak_judge::Limits) are.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}
