use std::collections::TryReserveError;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::Error;

/// Why a file could not be read: where, what is wrong, and what to do about it.
///
/// Its [`source`](std::error::Error::source) is the [`io::Error`] or [`Error`] behind it, if there is one.
///
/// ```
/// use mazebreak::format::Reader;
///
/// let error = Reader::new().read("#.#\n#?#\n".as_bytes()).unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert!(error.remedy().contains("--walls"));
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug, Default)]
struct Details {
    file: Option<PathBuf>,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    remedy: String,
    source: Option<Box<dyn std::error::Error + Send + Sync>>,
}

impl ReadError {
    /// The file, unless the input was a stream.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line, counted from 1, if the fault is on one.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// The character in that line, counted from 1, if the fault is at one.
    pub fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        &self.0.remedy
    }

    /// Both texts start in lower case and have no full stop. The remedy is an imperative.
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        ReadError(Box::new(Details { cause: cause.into(), remedy: remedy.into(), ..Details::default() }))
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// Names the file, unless one is named already.
    pub(crate) fn in_file(mut self, file: &Path) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    pub(crate) fn caused_by(mut self, source: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.0.source = Some(Box::new(source));
        self
    }
}

/// `maze.txt, line 2, column 5: the cause: the remedy`
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file().map(|file| file.display().to_string());
        let line = self.line().map(|line| format!("line {line}"));
        let column = self.column().map(|column| format!("column {column}"));
        let place: Vec<_> = [file, line, column].into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        write!(f, "{}: {}", self.cause(), self.remedy())
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_deref().map(|source| source as _)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        let (cause, remedy) = match error.kind() {
            io::ErrorKind::OutOfMemory => return Error::OutOfMemory.into(),
            io::ErrorKind::NotFound => ("there is no such file".into(), "check its name and folder"),
            io::ErrorKind::IsADirectory => ("this is a folder".into(), "name a file in it"),
            _ => (format!("cannot read the input ({error})"), "check that it is a file you may read"),
        };
        ReadError::new(cause, remedy).caused_by(error)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        // Every message of `Error` is a cause, a colon and a remedy.
        let message = error.to_string();
        let (cause, remedy) = message.split_once(": ").unwrap_or((&message, "check the input"));
        ReadError::new(cause, remedy).caused_by(error)
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory.into()
    }
}
