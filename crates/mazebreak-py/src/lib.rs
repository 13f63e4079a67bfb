//! `mazebreak._native`. The public classes are in python/mazebreak, which checks types and shapes first.

mod arrays;
mod cells;
mod draw;
mod failure;
mod flow;
mod interrupt;
mod pairs;
mod question;
mod read;
mod rules;
mod search;
mod solvers;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        cells::Cells,
        draw::{draw_grid, draw_route},
        flow::Flow,
        pairs::{distances, matrix, routes},
        question::Path,
        read::read,
        search::{chokepoints, field, reach, shortcuts, solve, tradeoff, why_no_route},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_SIDE: usize = mazebreak::Grid::MAX_SIDE;
    #[pymodule_export]
    const MAX_CELLS: u64 = mazebreak::Grid::MAX_CELLS;

    /// Runs the command line, and returns its exit status.
    #[pyfunction]
    fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = mazebreak_cli::run(args);
            // A Rust program flushes as it ends, but Python knows nothing of this buffer.
            _ = io::stdout().flush();
            status
        })
    }
}
