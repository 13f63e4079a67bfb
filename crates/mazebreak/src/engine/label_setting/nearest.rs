//! Which of many cells lies closest to any of many goals, by a two-pass distance transform.

use crate::model::{Error, PackedPos, Pos, memory};

/// The first of the cells at the least Manhattan distance from a goal.
pub(super) fn nearest(mut cells: Vec<PackedPos>, goals: &[Pos]) -> Result<Option<Pos>, Error> {
    let mut sorted_goals = Vec::new();
    sorted_goals.try_reserve_exact(goals.len())?;
    sorted_goals.extend(goals.iter().map(|&goal| PackedPos::from(goal)));
    sorted_goals.sort_unstable();
    cells.sort_unstable();
    let from_above = sweep(&cells, &sorted_goals, 1)?;
    cells.reverse();
    sorted_goals.reverse();
    let from_below = sweep(&cells, &sorted_goals, -1)?;
    Ok(from_above.into_iter().chain(from_below).min().map(|(_, cell)| cell.pos()))
}

/// Goes through the rows downward (`sign` 1) or upward (-1), measuring each cell against the goals passed.
/// Both lists are in that order.
fn sweep(cells: &[PackedPos], mut goals: &[PackedPos], sign: i32) -> Result<Option<(i32, PackedPos)>, Error> {
    const FAR: i32 = i32::MAX / 2;
    let cols = || cells.iter().map(|cell| cell.col);
    let (Some(left), Some(right)) = (cols().min(), cols().max()) else { return Ok(None) };
    let depth = |spot: PackedPos| sign * spot.row as i32;
    // For each column, the distance to the nearest goal less the depth: unchanged by rows without goals.
    let mut gaps = memory::filled((right - left + 1) as usize, FAR)?;
    let mut best = (FAR, PackedPos::default());
    for row in cells.chunk_by(|a, b| a.row == b.row) {
        let passed;
        (passed, goals) = goals.split_at(goals.partition_point(|&goal| depth(goal) <= depth(row[0])));
        for &goal in passed {
            let col = goal.col.clamp(left, right);
            let gap = &mut gaps[(col - left) as usize];
            *gap = (*gap).min(goal.col.abs_diff(col) as i32 - depth(goal));
        }
        if !passed.is_empty() {
            (1..gaps.len()).for_each(|col| gaps[col] = gaps[col].min(gaps[col - 1] + 1));
            (1..gaps.len()).rev().for_each(|col| gaps[col - 1] = gaps[col - 1].min(gaps[col] + 1));
        }
        let measured = row.iter().map(|&cell| (gaps[(cell.col - left) as usize] + depth(cell), cell));
        best = measured.fold(best, Ord::min);
    }
    Ok(Some(best))
}
