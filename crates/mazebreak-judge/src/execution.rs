//! One run of a program: its limits, its result and its verdict.

use std::time::Duration;

/// The bytes that a run may print: three times the longest right answer, a table of distances along a 1000x1000 snake.
pub const OUTPUT_LIMIT: u64 = 16 << 20;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Time spent computing or asleep. Waiting for a processor on a busy machine does not count.
    pub time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub enum Ending {
    Success,
    /// `status` is for the user to read. `killed` means from outside, as by a system that is short of memory.
    Crash {
        status: String,
        by_signal: bool,
        killed: bool,
    },
    OverTime,
    OverMemory,
    OverOutput,
}

/// The result of one run.
#[derive(Debug)]
#[allow(missing_docs, reason = "the names are self-explanatory")]
pub struct Execution {
    pub ending: Ending,
    /// Counted as [`Limits::time`] is.
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    /// Whether it read from standard input. A read from a reopened `/dev/stdin` may be missed.
    pub read_input: bool,
}

/// What a judge would say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "these are the judges' own terms")]
pub enum Verdict {
    #[default]
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The abbreviation that judges use.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::CompileError => "CE",
        }
    }

    /// Whether the program ran out of time or memory.
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}
