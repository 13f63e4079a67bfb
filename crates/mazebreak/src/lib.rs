//! Exact shortest routes through a grid when up to K walls may be broken.
//!
//! Build a [`Grid`], ask a [`Query`], and let a [`Solver`] answer with a [`Route`]:
//!
//! ```
//! use mazebreak::{Grid, Pos, Query, Solver};
//!
//! let grid: Grid = "
//!     .#.
//!     .#.
//!     ...".parse()?;
//! let query = Query::new(Pos::new(0, 0), Pos::new(0, 2));
//! let mut solver = Solver::new();
//! assert_eq!(solver.cost(&grid, &query)?, Some(6.0));
//!
//! let route = solver.solve(&grid, &query.with_breaks(1))?.expect("there is a route");
//! assert_eq!(route.steps(), 2);
//! assert_eq!(route.broken(), [Pos::new(0, 1)]);
//! # Ok::<(), mazebreak::Error>(())
//! ```
//!
//! # The model
//!
//! - Entering a wall spends one break, unless walls are [hard](Grid::set_hardness) or breaks
//!   [deep](Query::with_break_depth). The start is never entered, so it is free even when it is a wall.
//! - A solid cell is never entered, and a solid start or goal has no route.
//! - A move costs its length times the cost of the cell entered, plus the break cost for each break spent.
//! - The best route has the least cost within the budget, and of those the fewest breaks. Costs within one
//!   part in 10¹² are equal. Which remaining tie is returned is unspecified, but it is the same on every run.

mod engine;
#[cfg(feature = "formats")]
pub mod format;
mod model;
#[cfg(test)]
mod reference;
mod solver;
#[cfg(test)]
mod tests;

pub use model::{Agent, Cancel, Cell, Corners, Error, Grid, Minimize, Moves, Pos, Query};
pub use model::{Chokepoint, Chokepoints, Field, Flow, NoRoute, Route, Shortcut, Shortcuts};
pub use solver::Solver;

/// For the project's own crates. Nothing here is covered by the compatibility promise.
#[doc(hidden)]
pub mod internal {
    pub use crate::engine::flood_fill::FloodFill;
    #[cfg(feature = "formats")]
    pub use crate::format::{
        diagnostic::{Setting, snake_case, visible},
        frame::new_frame,
        input::Input,
        notes::Notes,
        reader::with_image,
        syntax::{judge, stream::Scanner},
    };
    pub use crate::model::{check_rules, is_cell_cost, memory::room_for, raw::*, restore_route, retarget};
    pub use crate::solver::{Groups, region, why_no_route};
}
