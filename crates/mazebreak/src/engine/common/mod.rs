//! Data structures that several engines use.

mod cpu;
mod neighbours;
mod number;
mod octile;
mod prices;
mod pair;
mod parent_tree;
mod radix_queue;
mod sparse;
mod watch;

pub use cpu::{Cpu, Vectorised};
pub use number::{Number, power_of_two};
pub use octile::Octile;
pub use prices::{Prices, fixed_scale};
pub use neighbours::{Neighbours, tile};
pub use pair::{PairAnswer, PairQuery, Want};
pub use parent_tree::{Link, ParentTree, ROOT};
pub use radix_queue::{RadixQueue, Ranked};
pub use sparse::Sparse;
pub use watch::Watch;
