//! The library's errors as Python's exceptions.

use std::collections::TryReserveError;
use std::error::Error as _;
use std::io;

use mazebreak::Error;
use mazebreak::format::ReadError;
use pyo3::PyErr;
use pyo3::exceptions::{PyIndexError, PyMemoryError, PyValueError};

/// A Python exception that `?` can make from either side's errors.
pub struct Failure(PyErr);

pub type Fallible<T> = Result<T, Failure>;

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Failure(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure(match error {
            Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
            Error::OffGrid { .. } => PyIndexError::new_err(error.to_string()),
            _ => PyValueError::new_err(error.to_string()),
        })
    }
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory.into()
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let source = error.source();
        let system = source.and_then(|source| source.downcast_ref::<io::Error>());
        Failure(match system.filter(|system| system.raw_os_error().is_some()) {
            Some(system) => io::Error::new(system.kind(), error.to_string()).into(),
            None if source.and_then(|source| source.downcast_ref()) == Some(&Error::OutOfMemory) => {
                PyMemoryError::new_err(error.to_string())
            }
            None => PyValueError::new_err(error.to_string()),
        })
    }
}
