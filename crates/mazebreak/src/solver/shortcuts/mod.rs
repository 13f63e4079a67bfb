//! The walls that are worth breaking: a field without breaks from each end, joined at every wall.

mod unit;
mod weighted;

use super::engines::Engines;
use super::plan::{self, ForField};
use crate::engine::label_setting::dijkstra;
use crate::model::{Cell, Error, Grid, Query, Shortcuts, usable_ends};

impl Engines {
    /// The query's budget is 0.
    pub fn shortcuts(&mut self, grid: &Grid, query: &Query) -> Result<Shortcuts, Error> {
        let (starts, goals) = (usable_ends(grid, query.starts())?, usable_ends(grid, query.goals())?);
        let mut open_goals = usable_ends(grid, query.goals())?;
        // A goal on a wall spends the one break, so it can end only its own shortcut.
        open_goals.retain(|goal| grid.cell(goal.pos()) == Cell::Open);
        let (base, walls) = if let Some(ForField::Bfs) = plan::for_field(grid, query).next()
            && let Some(maps) = self.bfs.both_ways(grid, &starts, &open_goals)?
        {
            unit::rank(grid, maps, &goals, query.break_cost())?
        } else {
            let from_starts =
                dijkstra::from_starts(grid, query, &starts)?.expect("a budget of 0 never binds");
            weighted::rank(
                grid,
                query,
                &[from_starts, dijkstra::to_goals(grid, query, &open_goals)?],
                &goals,
            )?
        };
        Ok(Shortcuts { base: base.is_finite().then_some(base), walls })
    }
}
