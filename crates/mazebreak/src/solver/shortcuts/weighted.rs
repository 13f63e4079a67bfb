//! Shortcuts under any movement and costs.

use crate::engine::common::Watch;
use crate::model::{Cell, Error, Pos, Shortcut, Shortcuts, is_cheaper, memory, settle_ties};
use crate::solver::costs::Costs;

/// The cost without breaks, and the walls that improve on it. A wall's `way_out` is its cost to a goal.
pub(super) fn rank(from_starts: &Costs, way_out: impl Fn(Pos) -> f64) -> Result<Shortcuts, Error> {
    let (grid, query) = (from_starts.side.grid, from_starts.side.query);
    let base = query.goals().iter().map(|&goal| from_starts.at(goal)).fold(f64::INFINITY, f64::min);
    let (mut walls, mut watch) = (Vec::new(), Watch::new(query));
    for row in 0..grid.rows() {
        for at in (0..grid.cols()).map(|col| Pos::new(row, col)).filter(|&at| grid.cell(at) == Cell::Wall) {
            let onward = query.break_cost() + way_out(at);
            let cost = if onward < base { from_starts.cheapest_step(at).0 + onward } else { base };
            if is_cheaper(cost, base) {
                memory::push(&mut walls, Shortcut { at: at.into(), cost, saving: base - cost })?;
            }
        }
        watch.spend(grid.cols())?;
    }
    watch.sort_by_key(&mut walls, |wall| (wall.cost.to_bits(), wall.at))?;
    settle_ties(&mut walls);
    Ok(Shortcuts::single_walls(base, walls))
}
