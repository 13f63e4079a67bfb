//! The two routes that turn only once, whose walls are counted a word at a time.

use super::common::PairQuery;
use crate::model::{Bitmap, Grid, Pos};

/// Whether the budget covers the walls of a route that turns only once and meets no hard wall. No route is shorter than that.
pub fn is_affordable(grid: &Grid, PairQuery { start, goal, budget, .. }: PairQuery) -> bool {
    if grid.too_hard().is_none() && budget >= start.manhattan(goal) {
        return true;
    }
    [Pos::new(start.row, goal.col), Pos::new(goal.row, start.col)].into_iter().any(|turn| {
        // The start is free, and the turn lies on both lines.
        let most =
            budget.saturating_add([start, turn].into_iter().filter(|&at| grid.blocked().get(at)).count());
        let first = grid.blocked().count_line(start, turn, most);
        let is_clear =
            |cells: &Bitmap| cells.count_line(start, turn, 0) + cells.count_line(turn, goal, 0) == 0;
        first <= most
            && grid.blocked().count_line(turn, goal, most - first) <= most - first
            && grid.too_hard().is_none_or(is_clear)
    })
}
