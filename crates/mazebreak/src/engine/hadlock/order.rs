//! The orders in which a wave can expand its tiles: level by level, depth first, or as a beam.

use std::cmp::Reverse;

use super::byte_tiles::ByteTiles;
use super::kernel::{Pause, Turn};
use super::layout::{Layout, stride, tile_of};
use super::wave::{CHUNK, Wave};
use crate::engine::common::{Cpu, Watch};
use crate::model::{Error, Grid, Pos};

/// How many dead ends a dive may meet. Allowing more finds no more routes.
const RETREATS: usize = 16;
/// What a watch is told for one expansion.
const WORK_PER_TILE: usize = 4;

impl<L: Layout> Wave<L> {
    /// Expands up to `allowance` tiles. It is also exhausted if the watch says that there is no route.
    pub fn advance(
        &mut self,
        cpu: Cpu,
        grid: &Grid,
        allowance: usize,
        watch: &mut Watch,
    ) -> Result<Pause, Error> {
        let limit = self.work + allowance;
        while self.work < limit {
            self.make_room()?;
            let granted = CHUNK.min(limit - self.work);
            let (pause, left) = cpu.run(Turn { wave: self, grid, allowance: granted });
            self.work += granted - left;
            if !watch.spend(WORK_PER_TILE * (granted - left))? {
                return Ok(Pause::Exhausted);
            }
            if pause != Pause::Spent {
                return Ok(pause);
            }
        }
        Ok(Pause::Spent)
    }

    /// Tries level 0 depth first, which settles most queries on open ground. Whether it arrived.
    /// Only level 0, since depth first takes four times as long to prove that there is no route.
    /// After a failure begin afresh: carrying on depth first expands each tile many times.
    pub fn dive(&mut self, cpu: Cpu, grid: &Grid, watch: &mut Watch) -> Result<bool, Error> {
        let gap = gap_to::<L>(grid, self.query.goal);
        let mut retreats = 0;
        while self.done < self.now.len && retreats < RETREATS && self.at_goal == 0 {
            let (before, newest) = (self.now.len, self.now.len - 1);
            self.now.slots.swap(self.done, newest);
            if let pause @ (Pause::Arrived | Pause::Exhausted) = self.advance(cpu, grid, 1, watch)? {
                return Ok(pause == Pause::Arrived);
            }
            match &mut self.now.slots[before..self.now.len] {
                [] => retreats += 1,
                // Closing the longer gap first keeps both ways open for longest.
                [first, last] if gap(*first) < gap(*last) => std::mem::swap(first, last),
                _ => {}
            }
        }
        Ok(false)
    }
}

impl<const BYTES: usize> Wave<ByteTiles<BYTES>> {
    /// Tries level 0 by beam search: of each rank of tiles, only the `width` with most credit go on.
    /// Where a dive would spend its breaks on the first walls that it met, this follows the ways round them.
    pub fn beam(&mut self, cpu: Cpu, grid: &Grid, width: usize, watch: &mut Watch) -> Result<bool, Error> {
        let gap = gap_to::<ByteTiles<BYTES>>(grid, self.query.goal);
        while self.done < self.now.len {
            let (credits, rank) =
                (self.credits.first(self.marks.len()), &mut self.now.slots[self.done..self.now.len]);
            let most_credit = |tile: u32| ByteTiles::<BYTES>::most_credit(&credits[tile as usize]);
            rank.sort_by_cached_key(|&tile| (most_credit(tile), Reverse(gap(tile))));
            // The others count as done, and stay marked as queued so that nothing queues them again.
            let dropped = rank.len().saturating_sub(width);
            self.done += dropped;
            if let pause @ (Pause::Arrived | Pause::Exhausted) =
                self.advance(cpu, grid, self.now.len - self.done, watch)?
            {
                return Ok(pause == Pause::Arrived);
            }
        }
        Ok(false)
    }
}

/// The longer of a tile's two distances to the goal's tile.
fn gap_to<L: Layout>(grid: &Grid, goal: Pos) -> impl Fn(u32) -> u32 + use<L> {
    let (stride, goal) = (stride::<L>(grid) as u32, tile_of::<L>(grid, goal) as u32);
    let (row, col) = (goal / stride, goal % stride);
    move |tile| (tile / stride).abs_diff(row).max((tile % stride).abs_diff(col))
}
