//! Grids, queries and their answers. Nothing here depends on an engine or a format.

pub mod cost;
pub mod error;
pub mod field;
pub mod grid;
pub mod limits;
pub mod memory;
pub mod packed;
pub mod pos;
pub mod query;
pub mod route;
pub mod shortcuts;
