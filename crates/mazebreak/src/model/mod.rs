//! Grids, queries and their answers. Nothing here depends on an engine or a format.

mod agent;
mod cancel;
mod chokepoints;
mod cost;
mod depth;
mod error;
mod field;
mod flow;
mod grid;
mod limits;
pub mod memory;
mod packed;
mod path_tree;
mod pos;
mod query;
mod route;
mod shortcuts;

pub use agent::Agent;
pub use cancel::Cancel;
pub use chokepoints::{Chokepoint, Chokepoints};
pub(crate) use cost::{Sum, TOLERANCE, Total, is_cheaper, ties};
pub(crate) use depth::Depth;
pub use error::Error;
pub use field::Field;
pub use flow::Flow;
pub(crate) use grid::bitmap::{Bitmap, Bits, FULL, SIDE, clear_squares};
pub(crate) use grid::hardness::HardnessTile;
pub use grid::{Cell, Grid, raw};
#[cfg(feature = "formats")]
pub(crate) use grid::{builder::GridBuilder, check_size};
pub(crate) use limits::MAX_COST;
pub use limits::is_cell_cost;
pub(crate) use packed::{Bounds, Direction, PackedPos, usable_ends};
pub(crate) use path_tree::PathTree;
pub use pos::Pos;
pub(crate) use pos::Step;
pub use query::{Corners, Minimize, Moves, Query, check_rules, retarget};
pub use route::{NoRoute, Route, restore_route};
pub(crate) use shortcuts::settle_ties;
pub use shortcuts::{Shortcut, Shortcuts};
