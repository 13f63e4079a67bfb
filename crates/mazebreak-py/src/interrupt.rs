//! Ends a search on Ctrl-C or at its time-out.

use std::cell::Cell;
use std::time::{Duration, Instant};

use mazebreak::Cancel;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Attaching waits for other Python threads, so signals are looked for only now and then.
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

thread_local! {
    /// When signals are next due a check. The threads of a batch have no such time, and leave that to the caller.
    static NEXT_CHECK: Cell<Option<Instant>> = const { Cell::new(None) };
    /// What a signal's handler has raised.
    static RAISED: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// A handle for a call that begins now, on this thread.
pub fn handle(timeout: Option<f64>) -> PyResult<Cancel> {
    if let Some(bad) = timeout.filter(|seconds| !(0.0..).contains(seconds)) {
        return Err(PyValueError::new_err(format!(
            "timeout is {bad}: use 0 or more seconds, or None for no limit"
        )));
    }
    let began = Instant::now();
    let deadline = timeout.and_then(|seconds| began.checked_add(Duration::try_from_secs_f64(seconds).ok()?));
    NEXT_CHECK.set(Some(began + BETWEEN_CHECKS));
    Ok(Cancel::when(move || {
        let now = Instant::now();
        deadline.is_some_and(|deadline| now >= deadline) || is_interrupted(now)
    }))
}

/// The exception that cancelled this thread's search, unless its time-out did.
pub fn take_raised() -> Option<PyErr> {
    RAISED.take()
}

fn is_interrupted(now: Instant) -> bool {
    if NEXT_CHECK.get().is_none_or(|due| now < due) {
        return false;
    }
    let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
    NEXT_CHECK.set(Some(Instant::now() + BETWEEN_CHECKS));
    raised.map(|error| RAISED.set(Some(error))).is_some()
}
