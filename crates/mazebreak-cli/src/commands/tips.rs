//! What to do about an option that a command lacks, though others have it.

use std::ffi::OsStr;

use clap::error::{ContextKind, ContextValue, ErrorKind};

/// A command, the options that it lacks, and the tip.
const TIPS: &[(&str, &[&str], &str)] = &[
    ("shortcuts", &["-k", "--breaks"], "shortcuts tries one wall at a time: for more breaks, use tradeoff"),
    ("shortcuts", &["--max-cost"], "shortcuts takes no maximum cost: to list fewer walls, use --min-saving"),
    (
        "chokepoints",
        &["-k", "--breaks"],
        "chokepoints is about the route without breaks: leave out the budget",
    ),
    ("chokepoints", &["--max-cost"], "chokepoints takes no maximum cost: to list fewer cells, use --top"),
    (
        "batch",
        &["--from", "--to", "--from-world", "--to-world"],
        "each line of the queries gives its own ends",
    ),
    (
        "judge",
        &["-k", "--breaks"],
        "the problem sets the budget: for another, use solve with --format PROBLEM",
    ),
    ("judge", &["-o", "--output"], "judge prints its answer: to save it, end the command with > FILE"),
    ("generate", &["-o", "--output"], "generate prints the maze: to save it, end the command with > FILE"),
];

/// Replaces clap's tip to pass an unknown option as a value after `--`, which is hardly ever what was meant.
pub fn improve(mut error: clap::Error, command: &OsStr) -> clap::Error {
    let (ErrorKind::UnknownArgument, Some(ContextValue::String(option))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
    else {
        return error;
    };
    let tip = TIPS.iter().find(|(name, options, _)| command == *name && options.contains(&option.as_str()));
    error.remove(ContextKind::Suggested);
    if let Some(&(.., tip)) = tip {
        error.remove(ContextKind::SuggestedArg);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
