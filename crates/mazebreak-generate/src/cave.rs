use mazebreak::{Error, Grid, Pos};

use crate::{is_wall, wall_if};

const ROUNDS: usize = 4;

/// Turns noise into caverns: each cell repeatedly takes the majority of the 3x3 block round it.
pub fn smooth(mut grid: Grid) -> Result<Grid, Error> {
    let (rows, cols) = (grid.rows(), grid.cols());
    // The edge is repeated outward, so that caverns are as likely there as anywhere.
    let around = |index: usize, length: usize| [index.saturating_sub(1), index, (index + 1).min(length - 1)];
    for _ in 0..ROUNDS {
        grid = Grid::from_fn(rows, cols, |at| {
            let walls_in_row =
                |row| around(at.col, cols).iter().filter(|&&col| is_wall(&grid, Pos::new(row, col))).count();
            wall_if(around(at.row, rows).into_iter().map(walls_in_row).sum::<usize>() >= 5)
        })?;
    }
    Ok(grid)
}
