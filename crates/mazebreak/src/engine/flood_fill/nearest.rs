//! Which reached cell lies closest to any of the goals, by a two-pass distance transform.

use std::ops::Range;

use super::{FloodFill, corner, tile_of};
use crate::model::{Error, Pos, SIDE, memory};

/// Farther than any two cells are apart.
const FAR: i32 = i32::MAX / 2;

impl FloodFill<'_> {
    /// See [`NoRoute::nearest`](crate::NoRoute::nearest).
    pub(crate) fn nearest(&self, goals: &[Pos]) -> Result<Option<Pos>, Error> {
        let Some([first, last]) = self.extent.map(|extent| extent.map(corner)) else { return Ok(None) };
        let rows = first.row..self.grid.rows().min(last.row + SIDE);
        let cols = first.col..self.grid.cols().min(last.col + SIDE);
        let mut goals = memory::copied(goals)?;
        goals.sort_unstable();
        let from_above = self.sweep(rows.clone(), cols.clone(), &goals, 1)?;
        goals.reverse();
        let from_below = self.sweep(rows.rev(), cols, &goals, -1)?;
        Ok(Some(from_above.min(from_below).1))
    }

    /// The reached cells that are as near to a goal as the `nearest`, in order.
    pub(crate) fn as_near_as(&self, nearest: Pos, goals: &[Pos]) -> Result<Vec<Pos>, Error> {
        let (gap, mut found) =
            (goals.iter().map(|goal| goal.manhattan(nearest)).min().unwrap_or(0), Vec::new());
        for goal in goals {
            for row in goal.row.saturating_sub(gap)..self.grid.rows().min(goal.row + gap + 1) {
                let aside = gap - row.abs_diff(goal.row);
                let ring = [goal.col.wrapping_sub(aside), goal.col + aside].map(|col| Pos::new(row, col));
                let mut reached = ring.into_iter().filter(|&at| self.grid.contains(at) && self.contains(at));
                reached.try_for_each(|at| memory::push(&mut found, at))?;
            }
        }
        found.sort_unstable();
        found.dedup();
        Ok(found)
    }

    /// Goes through the rows downward (`sign` 1) or upward (-1), measuring each cell against the goals passed, which
    /// come in that order. Gives the least distance, and the first cell that has it.
    fn sweep(
        &self,
        rows: impl Iterator<Item = usize>,
        cols: Range<usize>,
        mut goals: &[Pos],
        sign: i32,
    ) -> Result<(i32, Pos), Error> {
        let depth = |row: usize| sign * row as i32;
        // For each column, the distance to the nearest goal less the depth: unchanged by rows without goals.
        let mut gaps = memory::filled(cols.len(), FAR)?;
        let mut best = (FAR / 2, Pos::new(0, 0));
        for row in rows {
            let passed;
            (passed, goals) = goals.split_at(goals.partition_point(|goal| depth(goal.row) <= depth(row)));
            for goal in passed {
                let col = goal.col.clamp(cols.start, cols.end - 1);
                let gap = &mut gaps[col - cols.start];
                *gap = (*gap).min(goal.col.abs_diff(col) as i32 - depth(goal.row));
            }
            if !passed.is_empty() {
                (1..gaps.len()).for_each(|col| gaps[col] = gaps[col].min(gaps[col - 1] + 1));
                (1..gaps.len()).rev().for_each(|col| gaps[col - 1] = gaps[col - 1].min(gaps[col] + 1));
            }
            for (left, gaps) in cols.clone().step_by(SIDE).zip(gaps.chunks(SIDE)) {
                // Gaps change by at most one a column, which rules out most words.
                if gaps[0] + depth(row) - (SIDE as i32) < best.0
                    && let Some(tile) = self.tiles.get(tile_of(Pos::new(row, left)))
                    && let word @ 1.. = tile.reached[row % SIDE]
                {
                    let reached = (0..gaps.len()).filter(|col| word >> col & 1 != 0);
                    best = reached
                        .map(|col| (gaps[col] + depth(row), Pos::new(row, left + col)))
                        .fold(best, Ord::min);
                }
            }
        }
        Ok(best)
    }
}
