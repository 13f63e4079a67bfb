use std::collections::TryReserveError;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::diagnostic::visible;
use super::{Diagnostic, DiagnosticKind, Phrase, Setting};
use crate::model::Error;

/// Why a file could not be read: where, what is wrong, and what to do about it.
///
/// Its [`source`](std::error::Error::source) is the [`io::Error`] or [`Error`] behind it, if there is one.
///
/// ```
/// use mazebreak::format::Reader;
///
/// let error = Reader::new().read("#.#\n#?#\n".as_bytes()).unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert!(error.remedy().contains("with_walls"));
/// ```
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    file: Option<PathBuf>,
    line: Option<usize>,
    column: Option<usize>,
    diagnostic: Diagnostic,
    /// The cause and the remedy in Rust's words, which the methods of those names lend.
    texts: [String; 2],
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
        &self.0.texts[0]
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        &self.0.texts[1]
    }

    /// What it is about.
    pub fn kind(&self) -> DiagnosticKind {
        self.0.diagnostic.kind()
    }

    /// The place, cause and remedy, with settings named as in [`Diagnostic::worded`].
    #[doc(hidden)]
    pub fn worded(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        let file = self.file().map(|file| visible(&file.to_string_lossy()));
        let line = self.line().map(|line| format!("line {line}"));
        let column = self.column().map(|column| format!("column {column}"));
        let place: Vec<_> = [file, line, column].into_iter().flatten().collect();
        let colon = if place.is_empty() { "" } else { ": " };
        format!("{}{colon}{}", place.join(", "), self.0.diagnostic.worded(name))
    }

    /// A file is malformed unless [`ReadError::of_kind`] says otherwise.
    pub(super) fn new(cause: impl Into<Phrase>, remedy: impl Into<Phrase>) -> Self {
        let (cause, remedy) = (cause.into(), remedy.into());
        let texts = [&cause, &remedy].map(|phrase| phrase.worded(Setting::in_rust));
        let diagnostic = Diagnostic::new(DiagnosticKind::Malformed, cause).with_remedy(remedy);
        ReadError(Box::new(Details { file: None, line: None, column: None, diagnostic, texts, source: None }))
    }

    pub(super) fn ambiguous(cause: impl Into<Phrase>, remedy: impl Into<Phrase>) -> Self {
        ReadError::new(cause, remedy).of_kind(DiagnosticKind::Ambiguous)
    }

    pub(super) fn bad_setting(cause: impl Into<Phrase>, remedy: impl Into<Phrase>) -> Self {
        ReadError::new(cause, remedy).of_kind(DiagnosticKind::BadSetting)
    }

    pub(super) fn of_kind(mut self, kind: DiagnosticKind) -> Self {
        self.0.diagnostic.kind = kind;
        self
    }

    pub(super) fn on_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(super) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.on_line(line)
    }

    /// Names the file, unless one is named already.
    pub(super) fn in_file(mut self, file: &Path) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self
    }

    pub(super) fn caused_by(mut self, source: impl std::error::Error + Send + Sync + 'static) -> Self {
        self.0.source = Some(Box::new(source));
        self
    }
}

/// `maze.txt, line 2, column 5: the cause: the remedy`
impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Setting::in_rust))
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
            io::ErrorKind::FileTooLarge => {
                return ReadError::new(error.to_string(), "save it as a file, and name that");
            }
            io::ErrorKind::NotFound => ("there is no such file".to_owned(), "check its name and folder"),
            io::ErrorKind::IsADirectory => ("this is a folder".into(), "name a file in it"),
            _ => (format!("cannot read the input ({error})"), "check that it is a file you may read"),
        };
        ReadError::new(cause, remedy).of_kind(DiagnosticKind::Io).caused_by(error)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        let kind =
            if error == Error::OutOfMemory { DiagnosticKind::OutOfMemory } else { DiagnosticKind::Malformed };
        error
            .with_cause_and_remedy(|cause, remedy| ReadError::new(cause, remedy))
            .of_kind(kind)
            .caused_by(error)
    }
}

impl From<TryReserveError> for ReadError {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory.into()
    }
}
