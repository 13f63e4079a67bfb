//! The order in which tiles are visited. Any order is exact, and this one has the fewest repeats that were found.
//!
//! A visit's *key* is the least cost and estimate that it may lead to, and its *detour* is how far that is above the
//! starts' key. Detours are cut into *epochs*, two for each doubling. Within an epoch, smaller budgets go first, so
//! that a tile takes in all the news from below at once. Then come the least detour, and the nearest to the goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::model::{Bounds, Error, PackedPos};

/// The bits of a detour's fraction that do not count toward its epoch.
const FINE_BITS: u32 = f32::MANTISSA_DIGITS - 2;

/// A tile under a budget.
pub struct Visit {
    pub tile: usize,
    pub layer: usize,
    detour: u32,
}

#[derive(Default)]
pub struct Agenda {
    heap: BinaryHeap<Reverse<u128>>,
    goals: Option<Bounds>,
    least_key: u64,
    /// All detours under one move are in one epoch.
    one_move: u32,
}

impl Agenda {
    /// Without goals there is one epoch.
    pub fn reset(&mut self, goals: Option<Bounds>, least_key: u64, least_price: u64) {
        self.heap.clear();
        (self.goals, self.least_key) = (goals, least_key);
        self.one_move = self.detour(least_key.saturating_add(least_price));
    }

    /// The cell is one of the tile's.
    #[inline(always)]
    pub fn push(&mut self, tile: usize, at: PackedPos, layer: usize, key: u64) -> Result<(), Error> {
        let gap = self.goals.map_or(0, |goals| goals.rows_from(at.row) + goals.cols_from(at.col));
        let detour = self.detour(key);
        let high = u64::from(self.epoch(detour)) << 32 | layer as u64;
        let entry = u128::from(high) << 80
            | u128::from(detour) << 48
            | u128::from(gap.min(0xffff)) << 32
            | tile as u128;
        self.heap.try_reserve(1)?;
        self.heap.push(Reverse(entry));
        Ok(())
    }

    /// The next visit, unless all that are left have keys above the `ceiling`.
    #[inline(always)]
    pub fn pop(&mut self, ceiling: u64) -> Option<Visit> {
        let Reverse(entry) = self.heap.pop()?;
        let visit = Visit {
            tile: entry as u32 as usize,
            layer: (entry >> 80) as u32 as usize,
            detour: (entry >> 48) as u32,
        };
        (self.epoch(visit.detour) <= self.epoch(self.detour(ceiling))).then_some(visit)
    }

    /// Whether a visit was put on the agenda for this key.
    #[inline(always)]
    pub fn is_for(&self, visit: &Visit, key: u64) -> bool {
        self.detour(key) == visit.detour
    }

    /// As the bits of a float, which sort as it does. Halved, it fits the signed integers that convert quickly.
    #[inline(always)]
    fn detour(&self, key: u64) -> u32 {
        ((key.saturating_sub(self.least_key) >> 1) as i64 as f32).to_bits()
    }

    #[inline(always)]
    fn epoch(&self, detour: u32) -> u32 {
        if self.goals.is_some() { detour.max(self.one_move) >> FINE_BITS } else { 0 }
    }
}
