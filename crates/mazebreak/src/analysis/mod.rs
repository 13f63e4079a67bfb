//! Questions about a whole grid, answered from the cost of reaching every cell.

mod field;
mod flood;
mod shortcuts;
#[cfg(test)]
mod tests;

pub use field::Field;
pub(crate) use flood::Floods;
pub use shortcuts::{Shortcut, Shortcuts};
