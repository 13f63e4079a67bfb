use std::path::PathBuf;

use mazebreak_judge::{Message, Report};

/// What became of one program.
pub struct Finding {
    /// Absent for a command.
    pub source: Option<PathBuf>,
    /// The report, or why there can be none.
    pub outcome: Result<Report, Message>,
    pub seed: u64,
    pub replay: String,
    /// The file that holds the failing input.
    pub saved: Option<PathBuf>,
    /// The command that writes a lesson on that input, if there is one.
    pub explain: Option<String>,
}
