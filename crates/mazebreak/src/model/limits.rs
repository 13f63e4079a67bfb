//! The largest grid and the largest cost.

pub const MAX_SIDE: usize = 1 << 20;
pub const MAX_CELLS: u64 = 1 << 32;

/// The dearest cell or break: small enough that no route's cost overflows.
pub const MAX_COST: f64 = 1e280;

/// Whether a cell may be given this cost. Infinity makes it solid.
pub fn is_cell_cost(cost: f64) -> bool {
    (0.0..=MAX_COST).contains(&cost) || cost == f64::INFINITY
}
