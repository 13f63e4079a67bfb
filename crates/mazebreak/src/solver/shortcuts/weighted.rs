//! Shortcuts under any movement and costs.

use crate::engine::common::Neighbours;
use crate::model::{
    Cell, Error, Grid, PackedPos, Pos, Query, Shortcut, Shortcuts, is_cheaper, memory, settle_ties,
};

/// The cost without breaks, and the walls that improve on it. The goals are in order.
pub(super) fn rank(
    grid: &Grid,
    query: &Query,
    [from_starts, to_goals]: &[Vec<f64>; 2],
    goals: &[PackedPos],
) -> Result<Shortcuts, Error> {
    let base = goals.iter().map(|&goal| from_starts[goal.index(grid)]).fold(f64::INFINITY, f64::min);

    let mut walls = Vec::new();
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    for at in cells.filter(|&at| grid.cell(at) == Cell::Wall).map(PackedPos::from) {
        let mut way_in = f64::INFINITY;
        let mut way_out = if goals.binary_search(&at).is_ok() { 0.0 } else { f64::INFINITY };
        // A move is allowed just when its reverse is.
        for direction in
            (Neighbours::open(grid, at).moves(query) & Neighbours::not_solid(grid, at)).directions()
        {
            let beside = at.moved(direction, 1);
            let price = |into: PackedPos, is_wall| {
                query.price(grid.cost_at(into.pos()), direction.is_diagonal(), is_wall)
            };
            way_in = way_in.min(from_starts[beside.index(grid)] + price(at, true));
            way_out = way_out.min(price(beside, false) + to_goals[beside.index(grid)]);
        }
        let cost = way_in + way_out;
        if is_cheaper(cost, base) {
            memory::push(&mut walls, Shortcut { at, cost, saving: base - cost })?;
        }
    }
    walls.sort_unstable_by_key(|wall| wall.cost.to_bits());
    settle_ties(&mut walls);
    Ok(Shortcuts { base: base.is_finite().then_some(base), walls })
}
