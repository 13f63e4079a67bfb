use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read, StdinLock};
use std::path::Path;

use mazebreak::format::ReadError;

use super::identity::STDIN;
use crate::escape;
use crate::failure::{Failure, as_option, note};

/// What a `FILE` argument names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    File(&'a Path),
    Stdin,
}

impl<'a> Source<'a> {
    pub fn new(argument: Option<&'a Path>) -> Self {
        argument.filter(|path| path.as_os_str() != "-").map_or(Source::Stdin, Source::File)
    }

    pub fn path(self) -> &'a Path {
        match self {
            Source::File(path) => path,
            Source::Stdin => Path::new(STDIN),
        }
    }

    /// Standard input, with a prompt if a person would otherwise wait at a silent terminal.
    pub fn stdin() -> StdinLock<'static> {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("reading from the keyboard: paste the input, then press {keys} on a new line"));
        }
        io::stdin().lock()
    }

    pub fn open(self) -> Result<Box<dyn Read>, Failure> {
        Ok(match self {
            Source::File(path) => Box::new(File::open(path).map_err(|error| self.blame(error.into()))?),
            Source::Stdin => Box::new(Source::stdin()),
        })
    }

    /// The error, with this source's name unless it has a file's already.
    pub fn blame(self, error: ReadError) -> Failure {
        match (error.file(), error.line()) {
            (Some(_), _) => error.into(),
            (None, Some(_)) => Failure::new(format_args!("{self}, {}", error.worded(as_option))),
            (None, None) => Failure::new(format_args!("{self}: {}", error.worded(as_option))),
        }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::File(path) => f.write_str(&escape::path(path)),
            Source::Stdin => f.write_str("standard input"),
        }
    }
}
