//! Data structures that several engines use.

pub mod neighbours;
pub mod pair;
pub mod parent_tree;
pub mod radix_queue;
pub mod sparse;
