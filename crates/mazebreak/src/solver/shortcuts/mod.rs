//! The walls that are worth breaking: a field without breaks from each end, joined at every wall.

mod unit;
mod weighted;

use crate::engine::bfs::Bfs;
use crate::engine::layers::{Layers, Numbers};
use crate::model::{Cell, Error, Grid, PackedPos, Query, Shortcuts, usable_ends};

/// `None` if the search gives up.
pub fn by_bfs(bfs: &mut Bfs, grid: &Grid, query: &Query) -> Result<Option<Shortcuts>, Error> {
    let maps = bfs.both_ways(grid, &usable_ends(grid, query.starts())?, &open_goals(grid, query)?)?;
    maps.map(|maps| unit::rank(grid, maps, &usable_ends(grid, query.goals())?, query.break_cost()))
        .transpose()
}

pub fn by_layers(
    layers: &mut Layers,
    grid: &Grid,
    query: &Query,
    numbers: Numbers,
) -> Result<Shortcuts, Error> {
    let backward = query.clone().with_goals(open_goals(grid, query)?.into_iter().map(PackedPos::pos));
    let fields = [layers.field(grid, query, numbers)?, layers.field_to_goals(grid, &backward, numbers)?];
    weighted::rank(grid, query, &fields, &usable_ends(grid, query.goals())?)
}

/// A goal on a wall spends the one break, so it can end only its own shortcut.
fn open_goals(grid: &Grid, query: &Query) -> Result<Vec<PackedPos>, Error> {
    let mut goals = usable_ends(grid, query.goals())?;
    goals.retain(|goal| grid.cell(goal.pos()) == Cell::Open);
    Ok(goals)
}
