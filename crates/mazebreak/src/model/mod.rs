//! Grids, queries and their answers. Nothing here depends on an engine or a format.

mod cost;
mod error;
mod field;
mod grid;
mod limits;
pub mod memory;
mod packed;
mod pos;
mod query;
mod route;
mod shortcuts;

pub(crate) use cost::{Sum, TOLERANCE, Total, is_cheaper};
pub use error::Error;
pub use field::Field;
pub(crate) use grid::bitmap::{Bitmap, Bits, FULL, SIDE, clear_squares};
pub use grid::{Cell, Grid, raw};
#[cfg(feature = "formats")]
pub(crate) use grid::{builder::GridBuilder, check_size};
pub(crate) use limits::*;
pub(crate) use packed::{Bounds, Direction, PackedPos, usable_ends};
pub use pos::Pos;
pub(crate) use pos::Step;
pub use query::{Corners, Minimize, Moves, Query};
pub use route::{NoRoute, Route, restore_route};
pub(crate) use shortcuts::settle_ties;
pub use shortcuts::{Shortcut, Shortcuts};
