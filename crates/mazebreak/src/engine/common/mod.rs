//! Data structures that several engines use.

mod aim;
mod cpu;
mod neighbours;
mod number;
mod octile;
mod pair;
mod prices;
mod runs;
mod sparse;
mod trip;
mod watch;

pub use aim::Aim;
pub use cpu::{Cpu, Vectorised};
pub use neighbours::{Neighbours, tile};
pub use number::{Number, power_of_two};
pub use octile::Octile;
pub use pair::{PairAnswer, PairQuery, Want};
pub use prices::{Prices, fixed_scale};

pub use runs::Runs;
pub use sparse::Sparse;
pub use trip::Trip;
pub use watch::{WORK_PER_LOOK, Watch};
