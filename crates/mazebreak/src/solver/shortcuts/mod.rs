//! The walls that are worth breaking: a field without breaks from each end, joined at every wall.

mod unit;
mod weighted;

use super::costs::Costs;
use crate::engine::bfs::Bfs;
use crate::engine::common::Watch;
use crate::model::{Cell, Error, Grid, PathTree, Pos, Query, Shortcuts, memory, usable_ends};

/// `None` if the search gives up. The break depth is 1.
pub fn by_bfs(bfs: &mut Bfs, grid: &Grid, query: &Query) -> Result<Option<Shortcuts>, Error> {
    let goals = usable_ends(grid, query.goals())?;
    // A goal on a wall spends the one break, so it can end only its own shortcut.
    let mut open_goals = memory::copied(&goals)?;
    open_goals.retain(|goal| grid.cell(goal.pos()) == Cell::Open);
    let maps = bfs.both_ways(grid, query, [&usable_ends(grid, query.starts())?, &open_goals])?;
    maps.map(|maps| unit::rank(grid, query, maps, &goals)).transpose()
}

/// The break depth is 1.
pub fn by_fields(from_starts: &Costs, to_goals: &Costs) -> Result<Shortcuts, Error> {
    let way_out =
        |wall| if to_goals.side.grid.hardness_of_wall(wall) == 1 { to_goals.at(wall) } else { f64::INFINITY };
    weighted::rank(from_starts, way_out)
}

/// The tree is to the goals, for `one_break` of any depth and no cost.
pub fn by_tree(from_starts: &Costs, one_break: &Query, tree: &PathTree) -> Result<Shortcuts, Error> {
    let (grid, depth) = (from_starts.side.grid, one_break.depth());
    // The count that the rest of a run may have, after its first wall.
    let room = |wall: Pos| depth.before(depth.count_of(1), grid.hardness_of_wall(wall));
    let way_out =
        |wall| room(wall).and_then(|room| tree.within(wall, room)).map_or(f64::INFINITY, |way| way.0.cost);
    let mut found = weighted::rank(from_starts, way_out)?;

    let (mut walls, mut watch) =
        (memory::collected(found.walls.iter().map(|wall| wall.at))?, Watch::new(one_break));
    watch.sort_by_key(&mut walls, |&wall| wall)?;
    for wall in walls {
        let (mut at, before) = (wall.pos(), found.steps.len());
        let mut run = tree.walk(grid, depth, at, room(at).unwrap_or(0)).take_while(|&step| {
            at = at.step(step);
            grid.blocked().get(at)
        });
        run.try_for_each(|step| memory::push(&mut found.steps, step))?;
        if found.steps.len() > before {
            memory::push(&mut found.runs, (wall, found.steps.len()))?;
        }
        watch.spend(1 + found.steps.len() - before)?;
    }
    Ok(found)
}
