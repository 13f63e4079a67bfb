//! The module's one solver, kept so that a search finds its scratch memory ready.

use std::cell::Cell;

use mazebreak::Solver;

thread_local! {
    /// Boxed, since a solver is slow to move.
    static IDLE: Cell<Option<Box<Solver>>> = const { Cell::new(None) };
}

pub fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    let mut solver = IDLE.take().unwrap_or_default();
    let answer = work(&mut solver);
    IDLE.set(Some(solver));
    answer
}

pub fn free_scratch() {
    IDLE.take();
}
