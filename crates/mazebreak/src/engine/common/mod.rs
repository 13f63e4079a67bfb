//! Data structures that several engines use.

mod neighbours;
mod pair;
mod parent_tree;
mod radix_queue;
mod sparse;
mod watch;

pub use neighbours::{Neighbours, tile};
pub use pair::{PairAnswer, PairQuery, Want};
pub use parent_tree::{Link, ParentTree, ROOT};
pub use radix_queue::{RadixQueue, Ranked};
pub use sparse::Sparse;
pub use watch::Watch;
