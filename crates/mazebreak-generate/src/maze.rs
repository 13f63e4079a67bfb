use mazebreak::{Cell, Error, Grid, Pos};

use crate::{Rng, is_wall, push, step};

/// A random depth-first walk over the cells whose row and column are both even.
pub fn carve(rows: usize, cols: usize, rng: &mut Rng) -> Result<Grid, Error> {
    let mut grid = Grid::from_fn(rows, cols, |_| Cell::Wall)?;
    let leap = |from, direction| step(step(from, direction), direction);
    let mut at = Pos::new(0, 0);
    let mut trail: Vec<u8> = Vec::new();
    let mut unvisited = Vec::with_capacity(4);
    grid.set(at, Cell::Open)?;
    loop {
        unvisited.clear();
        unvisited.extend((0..4).filter(|&direction| is_wall(&grid, leap(at, direction))));
        if !unvisited.is_empty() {
            let direction = rng.pick(&unvisited);
            grid.set(step(at, direction), Cell::Open)?;
            at = leap(at, direction);
            grid.set(at, Cell::Open)?;
            push(&mut trail, direction as u8)?;
        } else if let Some(direction) = trail.pop() {
            at = leap(at, usize::from(direction ^ 1));
        } else {
            return Ok(grid);
        }
    }
}
