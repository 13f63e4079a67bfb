//! The questions, and how each is answered. `plan` chooses the engines.

mod chokepoints;
mod costs;
mod descent;
mod engines;
mod no_route;
pub(crate) mod plan;
pub(crate) mod pocket;
pub(crate) mod preprocessed;
mod questions;
mod sharing;
mod shortcuts;
mod side;

pub use questions::{Solver, region, why_no_route};
pub use sharing::Groups;
