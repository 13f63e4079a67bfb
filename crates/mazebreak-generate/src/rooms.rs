use std::ops::Range;

use mazebreak::{Cell, Error, Grid, Pos};

use crate::{Rng, push};

const NARROWEST: usize = 2;
const WIDEST: usize = 9;

/// Rooms in rows and columns of random sizes, each with a door to the room on its right and the room below.
pub fn lay_out(rows: usize, cols: usize, rng: &mut Rng) -> Result<Grid, Error> {
    let mut grid = Grid::new(rows, cols)?;
    let (heights, widths) = (divide(rows, rng)?, divide(cols, rng)?);
    for height in &heights {
        for width in &widths {
            let (has_right, has_below) = (width.end < cols, height.end < rows);
            if has_right {
                let door = rng.between(height.start, height.end - 1);
                for row in height.clone().filter(|&row| row != door) {
                    grid.set(Pos::new(row, width.end), Cell::Wall)?;
                }
            }
            if has_below {
                let door = rng.between(width.start, width.end - 1);
                for col in (width.start..width.end + usize::from(has_right)).filter(|&col| col != door) {
                    grid.set(Pos::new(height.end, col), Cell::Wall)?;
                }
            }
        }
    }
    Ok(grid)
}

/// The stretches of floor along one side, with one cell between each and the next.
fn divide(length: usize, rng: &mut Rng) -> Result<Vec<Range<usize>>, Error> {
    let (mut floors, mut start) = (Vec::new(), 0);
    while length - start > 2 * NARROWEST {
        let end = start + rng.between(NARROWEST, WIDEST.min(length - start - NARROWEST - 1));
        push(&mut floors, start..end)?;
        start = end + 1;
    }
    push(&mut floors, start..length)?;
    Ok(floors)
}
