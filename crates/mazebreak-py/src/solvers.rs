//! Idle solvers, kept so that a search finds its scratch memory ready.
//!
//! The pool is locked only while attached to Python, so a `fork` never copies it locked.

use std::sync::{Mutex, MutexGuard, PoisonError};

use mazebreak::Solver;
use pyo3::Python;

use crate::failure::Fallible;

/// The solvers of one call. They are kept together, since a solver is slow to move and a list is not.
type Team = Vec<Solver>;

fn idle() -> MutexGuard<'static, Vec<Team>> {
    static IDLE: Mutex<Vec<Team>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lends `count` solvers to `work`, while other Python threads run. A failure frees their memory.
pub fn with_solvers<T: Send>(
    py: Python<'_>,
    count: usize,
    work: impl FnOnce(&mut [Solver]) -> Fallible<T> + Send,
) -> Fallible<T> {
    let mut team = idle().pop().unwrap_or_default();
    team.resize_with(count.max(team.len()), Solver::new);
    let answer = py.detach(|| work(&mut team[..count]))?;
    idle().push(team);
    Ok(answer)
}

pub fn free_idle() {
    idle().clear();
}
