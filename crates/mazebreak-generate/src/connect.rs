use std::collections::VecDeque;

use mazebreak::{Cell, Error, Grid, Pos};

use crate::{is_wall, step};

const UNSEEN: u8 = u8::MAX;

/// Opens as few walls as will make a 4-way route between two cells of the grid.
///
/// `Solver` could find them too, but which of several equal routes it returns may change between releases.
pub fn connect(grid: &mut Grid, start: Pos, goal: Pos) -> Result<(), Error> {
    grid.set(start, Cell::Open)?;
    grid.set(goal, Cell::Open)?;
    let (cells, cols) = (grid.rows() * grid.cols(), grid.cols());
    let index = |at: Pos| at.row * cols + at.col;
    let mut entered_by = Vec::new();
    entered_by.try_reserve_exact(cells)?;
    entered_by.resize(cells, UNSEEN);
    entered_by[index(start)] = 0;

    // A cell costs the same from every side, so the first arrival is the cheapest.
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front().filter(|&from| from != goal) {
        queue.try_reserve(4)?;
        for direction in 0..4 {
            let to = step(from, direction);
            if grid.get(to).is_some() && entered_by[index(to)] == UNSEEN {
                entered_by[index(to)] = direction as u8;
                if is_wall(grid, to) { queue.push_back(to) } else { queue.push_front(to) }
            }
        }
    }

    let mut at = goal;
    while at != start {
        grid.set(at, Cell::Open)?;
        at = step(at, usize::from(entered_by[index(at)] ^ 1));
    }
    Ok(())
}
