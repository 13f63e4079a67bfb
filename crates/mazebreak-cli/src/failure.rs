//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::AnsiColor;
use mazebreak::format::ReadError;
use mazebreak::internal::{Setting, snake_case};

use crate::escape;

pub type Outcome = Result<Status, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Exit status 0.
    Answered,
    /// Exit status 1: no route, a mismatch, or a program that failed its test.
    Negative,
}

impl Status {
    pub fn answered_if(positive: bool) -> Status {
        if positive { Status::Answered } else { Status::Negative }
    }
}

#[derive(Debug)]
pub enum Failure {
    /// Exit status 2, with the cause and the remedy.
    Message(String),
    /// Exit status 2, in the argument parser's words.
    Usage(clap::Error),
    /// Exit status 3.
    TimedOut,
    /// Whoever read the output has gone, so there is nobody to tell.
    ClosedPipe,
}

impl Failure {
    /// `message` gives the cause, a colon and the remedy.
    pub fn new(message: impl Display) -> Failure {
        Failure::Message(message.to_string())
    }

    pub fn report(&self) {
        match self {
            Failure::Message(message) => tell("error", AnsiColor::Red, message),
            Failure::Usage(error) => _ = error.print(),
            Failure::TimedOut => {
                tell(
                    "error",
                    AnsiColor::Red,
                    "the search timed out: allow a longer --timeout, or ask for less",
                );
            }
            Failure::ClosedPipe => {}
        }
    }
}

/// A setting of the reader, as the option that sets it.
pub fn as_option(setting: Setting, value: Option<&str>) -> String {
    let option = match setting {
        Setting::Starts => "--from".to_owned(),
        Setting::Goals => "--to".to_owned(),
        _ => format!("--{}", snake_case(setting).replace('_', "-")),
    };
    value.map_or(option.clone(), |value| format!("{option} {}", escape::for_shell(value.as_ref())))
}

pub fn warn(message: impl Display) {
    tell("warning", AnsiColor::Yellow, message);
}

pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    // If standard error is closed too, the exit status is all that is left.
    _ = writeln!(
        anstream::stderr(),
        "{style}{label}:{style:#} {}",
        escape::visible_lines(&message.to_string())
    );
}

impl From<mazebreak::Error> for Failure {
    fn from(error: mazebreak::Error) -> Failure {
        if error == mazebreak::Error::Cancelled { Failure::TimedOut } else { Failure::new(error) }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Failure {
        Failure::Message(error.worded(as_option))
    }
}

impl From<std::collections::TryReserveError> for Failure {
    fn from(_: std::collections::TryReserveError) -> Failure {
        mazebreak::Error::OutOfMemory.into()
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Failure {
        Failure::Usage(error)
    }
}

/// For errors in writing the result. Errors in reading name their file, and come as a `ReadError`.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            io::ErrorKind::OutOfMemory => mazebreak::Error::OutOfMemory.into(),
            _ => Failure::new(format_args!("cannot write the result: {error}")),
        }
    }
}
