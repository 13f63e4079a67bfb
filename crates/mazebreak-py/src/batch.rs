//! Many queries on many threads. The calling thread is one of them, and also watches for Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use mazebreak::{Error, Grid, Pos, Query, Solver};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;

use crate::arrays::{GivenPositions, collect, to_positions};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::rules::Rules;
use crate::solvers;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Some starts, their goals, and where their costs go.
type Share<'a> = ((&'a [Pos], &'a [Pos]), &'a mut [f64]);

#[pyfunction]
pub fn distances<'py>(
    py: Python<'py>,
    cells: &Cells,
    starts: GivenPositions,
    goals: GivenPositions,
    rules: Rules,
    threads: Option<NonZeroUsize>,
) -> Fallible<Bound<'py, PyArray1<f64>>> {
    let (grid, query) = (cells.snapshot(), rules.query()?);
    let (starts, goals) = (to_positions(&starts, &grid)?, to_positions(&goals, &grid)?);
    let mut costs = collect(starts.iter().map(|_| f64::INFINITY))?;
    // More threads than cores would only add scratch memory.
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.unwrap_or(cores).min(cores).get().min(costs.len().max(1));
    // Small enough that the threads finish together, large enough that they rarely meet at the lock.
    let size = (costs.len() / (threads * 64)).clamp(1, 64);
    let shares = Mutex::new(starts.chunks(size).zip(goals.chunks(size)).zip(costs.chunks_mut(size)));
    let batch = Batch { grid: &grid, query, shares, has_failed: AtomicBool::new(false) };
    solvers::with_many(py, threads, |solvers| batch.run(solvers))?;
    Ok(costs.into_pyarray(py))
}

struct Batch<'a, Shares> {
    grid: &'a Grid,
    query: Query,
    shares: Mutex<Shares>,
    has_failed: AtomicBool,
}

impl<'a, Shares: Iterator<Item = Share<'a>> + Send> Batch<'a, Shares> {
    fn run(&self, solvers: &mut [Solver]) -> Fallible<()> {
        let (own, others) = solvers.split_first_mut().expect("there is at least one thread");
        thread::scope(|scope| {
            // If the system refuses a thread, the rest do its work.
            let spawn = |solver| {
                thread::Builder::new().spawn_scoped(scope, || self.work(solver, || Ok::<_, Error>(()))).ok()
            };
            let helpers: Vec<_> = others.iter_mut().map_while(spawn).collect();
            let mut checked = Instant::now();
            self.work(own, || -> Fallible<()> {
                if checked.elapsed() > BETWEEN_SIGNAL_CHECKS {
                    Python::attach(|py| py.check_signals())?;
                    checked = Instant::now();
                }
                Ok(())
            })?;
            for helper in helpers {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            Ok(())
        })
    }

    /// Answers queries until none is left or any thread fails.
    fn work<E: From<Error>>(
        &self,
        solver: &mut Solver,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        let next_share = || self.shares.lock().unwrap_or_else(PoisonError::into_inner).next();
        let mut query = self.query.clone();
        let queries = std::iter::from_fn(next_share)
            .flat_map(|((starts, goals), costs)| starts.iter().zip(goals).zip(costs))
            .take_while(|_| !self.has_failed.load(Ordering::Relaxed));
        for ((&start, &goal), cost) in queries {
            query = query.with_starts([start]).with_goals([goal]);
            let answer = check().and_then(|()| Ok(solver.cost(self.grid, &query)?));
            *cost = answer
                .inspect_err(|_| self.has_failed.store(true, Ordering::Relaxed))?
                .unwrap_or(f64::INFINITY);
        }
        Ok(())
    }
}
