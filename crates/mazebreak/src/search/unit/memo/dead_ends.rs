//! Many queries without breaks on one grid: dead ends are peeled off once, and never searched again.
//!
//! Each peeled cell has one exit, so the peeled cells form trees that hang from what is left, the *core*.
//! A route climbs from each end to its tree's root, and only the stretch between the roots needs a search.

use crate::grid::bitmap::SIDE;
use crate::pos::Step;
use crate::{Error, Grid, Pos, memory};

pub struct DeadEnds {
    /// The grid with its dead ends walled up.
    pub core: Grid,
    /// Row by row: the step out of a peeled cell, plus one, or 0.
    exits: Vec<u8>,
}

/// A route between two open cells has `steps` in the trees, plus a shortest one between the `roots`.
pub struct Climb {
    pub steps: usize,
    pub roots: (Pos, Pos),
}

impl DeadEnds {
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        let mut blocked = grid.blocked().try_clone()?;
        let mut exits = memory::zeroed(grid.rows() * grid.cols())?;
        let corners = (0..grid.rows())
            .step_by(SIDE)
            .flat_map(|row| (0..grid.cols()).step_by(SIDE).map(move |col| Pos::new(row, col)));
        for corner in corners {
            let (tile, tiles) = (blocked.tile_of(corner), grid.blocked().tiles());
            let (rows, stride) = (&tiles[tile], blocked.stride());
            for row in 0..SIDE {
                let north = if row > 0 { rows[row - 1] } else { tiles[tile - stride][SIDE - 1] };
                let south = if row < SIDE - 1 { rows[row + 1] } else { tiles[tile + stride][0] };
                let west = rows[row] << 1 | tiles[tile - 1][row] >> (SIDE - 1);
                let east = rows[row] >> 1 | tiles[tile + 1][row] << (SIDE - 1);
                let mut tips = !rows[row] & (north & south & (west | east) | west & east & (north | south));
                while tips != 0 {
                    let mut at = Pos::new(corner.row + row, corner.col + tips.trailing_zeros() as usize);
                    tips &= tips - 1;
                    while !blocked.get(at) {
                        let open = |step: Step| grid.contains(at.step(step)) && !blocked.get(at.step(step));
                        let ways =
                            Step::STRAIGHT.iter().rfold(0u8, |ways, &step| ways << 1 | u8::from(open(step)));
                        if !ways.is_power_of_two() {
                            break;
                        }
                        blocked.set(at, true);
                        exits[at.row * grid.cols() + at.col] = ways.trailing_zeros() as u8 + 1;
                        at = at.step(Step::STRAIGHT[ways.trailing_zeros() as usize]);
                    }
                }
            }
        }
        Ok(DeadEnds { core: Grid::from_bitmaps(grid.rows(), grid.cols(), blocked, None), exits })
    }

    pub fn climb(&self, start: Pos, goal: Pos) -> Climb {
        let cols = self.core.cols();
        let offsets = [0, 1, -1, cols as isize, -(cols as isize), 0, 0, 0];
        let up = |cell: usize| cell.wrapping_add_signed(offsets[usize::from(self.exits[cell] & 7)]);
        let ends = [start, goal].map(|at| at.row * cols + at.col);
        // A root is its own parent, so the two climbs can run side by side.
        let (mut roots, mut depths) = (ends, [0usize; 2]);
        while roots.map(up) != roots {
            for (root, depth) in roots.iter_mut().zip(&mut depths) {
                *depth += usize::from(up(*root) != *root);
                *root = up(*root);
            }
        }
        let mut steps = depths[0] + depths[1];
        if roots[0] == roots[1] {
            // In one tree the route turns back where the two climbs meet.
            let (mut ends, deeper) = (ends, usize::from(depths[1] > depths[0]));
            steps = depths[0].abs_diff(depths[1]);
            (0..steps).for_each(|_| ends[deeper] = up(ends[deeper]));
            while ends[0] != ends[1] {
                (ends, steps) = (ends.map(up), steps + 2);
            }
        }
        Climb { steps, roots: roots.map(|root| Pos::new(root / cols, root % cols)).into() }
    }
}
