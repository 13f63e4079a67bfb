//! What a wave knows of a tile, beside its credits.

/// A tile's `StepSet` toward the goal's tile, and the flags below.
pub type Mark = u8;
/// It has been expanded, so its step set and terrain are known.
pub const TOUCHED: Mark = 0x10;
/// It is waiting in this level.
pub const QUEUED: Mark = 0x20;
/// It has been expanded since it was last logged.
pub const UNLOGGED: Mark = 0x40;
