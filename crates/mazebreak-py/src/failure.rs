//! The library's errors as Python's exceptions.

use std::collections::TryReserveError;
use std::error::Error as _;
use std::io;

use mazebreak::Error;
use mazebreak::format::{DiagnosticKind, ReadError};
use mazebreak::internal::{Setting, snake_case};
use pyo3::PyErr;
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyTimeoutError, PyValueError};

use crate::interrupt;

/// A Python exception that `?` can make from either side's errors.
pub struct Raised(PyErr);

pub type Fallible<T> = Result<T, Raised>;

impl From<Raised> for PyErr {
    fn from(failure: Raised) -> Self {
        failure.0
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Raised(error)
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Raised(match error {
            Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
            Error::OffGrid { .. } => PyIndexError::new_err(error.to_string()),
            Error::Cancelled => interrupt::take_raised().unwrap_or_else(|| {
                PyTimeoutError::new_err("the search timed out: allow a longer timeout=, or set a max_cost=")
            }),
            _ => PyValueError::new_err(error.to_string()),
        })
    }
}

impl From<TryReserveError> for Raised {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory.into()
    }
}

impl From<ReadError> for Raised {
    fn from(error: ReadError) -> Self {
        let message = error.worded(as_keyword);
        Raised(match (error.kind(), error.source().and_then(|source| source.downcast_ref::<io::Error>())) {
            (DiagnosticKind::Io, Some(system)) => io::Error::new(system.kind(), message).into(),
            (DiagnosticKind::OutOfMemory, _) => PyMemoryError::new_err(message),
            _ => PyValueError::new_err(message),
        })
    }
}

/// A setting of the reader, as the keyword that sets it.
pub fn as_keyword(setting: Setting, value: Option<&str>) -> String {
    let keyword = snake_case(setting) + "=";
    match (setting, value) {
        (Setting::Lattice | Setting::NoMargin, _) => keyword + "True",
        (Setting::Lines, Some(lines)) => format!("{keyword}({})", lines.replace(':', ", ")),
        (Setting::Threshold, Some(level)) => keyword + level,
        (Setting::Starts | Setting::Goals, at) => {
            let at = at.unwrap_or("row,col").to_lowercase().replace(',', ", ");
            format!("a search's {}=({at})", keyword.trim_end_matches("s="))
        }
        (_, Some(value)) => format!("{keyword}{value:?}"),
        (_, None) => keyword,
    }
}
