//! The `mazebreak` command as a function, so that the binary and the Python package are one program.
//!
//! A file in `commands` turns `options` into a `task`, finds an `answer`, and gives it to `output`.

mod allocator;
mod answer;
mod commands;
mod escape;
mod failure;
mod files;
mod interrupt;
mod options;
mod output;
mod progress;
mod task;

use std::ffi::OsString;

pub use allocator::ExitWhenRefused;
use failure::{Failure, Status};

/// Runs the command line `args`, whose first item is the program's name, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
    match commands::run(args.into_iter().map(Into::into).collect()) {
        Ok(Status::Answered) | Err(Failure::ClosedPipe) => 0,
        Ok(Status::Negative) => 1,
        Err(failure) => {
            failure.report();
            if matches!(failure, Failure::TimedOut) { 3 } else { 2 }
        }
    }
}
