//! The searches, each under its textbook name. None imports another or chooses between them: the solver does.
//!
//! In the searches where every move costs 1, a cell holds a *credit*: the breaks left on arriving there, plus
//! one, so that 0 means "not reached". Entering a wall pays a *toll* of its hardness.

pub mod bfs;
pub mod bidirectional_bfs;
pub mod common;
pub mod dead_ends;
pub mod flood_fill;
pub mod hadlock;
pub mod jump_point;
pub mod layers;
pub mod one_turn;
pub mod sweep;
pub mod tree;
