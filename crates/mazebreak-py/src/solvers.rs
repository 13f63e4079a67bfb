//! Idle solvers, kept so that a search finds its scratch memory ready.
//!
//! The pool is locked only while attached to Python, so a `fork` never copies it locked.

use std::sync::{Mutex, MutexGuard, PoisonError};

use mazebreak::Solver;
use pyo3::Python;

use crate::failure::Fallible;

fn idle() -> MutexGuard<'static, Vec<Solver>> {
    static IDLE: Mutex<Vec<Solver>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lends `count` solvers to `work`, while other Python threads run. A failure frees their memory.
pub fn with_solvers<T: Send>(
    py: Python<'_>,
    count: usize,
    work: impl FnOnce(&mut [Solver]) -> Fallible<T> + Send,
) -> Fallible<T> {
    let mut solvers: Vec<_> = (0..count).map(|_| idle().pop().unwrap_or_default()).collect();
    let answer = py.detach(|| work(&mut solvers))?;
    idle().extend(solvers.into_iter().rev());
    Ok(answer)
}

pub fn free_idle() {
    idle().clear();
}
