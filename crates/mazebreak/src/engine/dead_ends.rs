//! Dead-end filling, for many queries without breaks: dead ends are peeled off once, and never searched again.
//!
//! A route climbs out of them from each end, and only the stretch in what is left, the *core*, needs a search.
//! A map in which no wall stands free of the others has no core to speak of, however wide its corridors.

use super::common::Runs;
use crate::model::{Error, Grid, Pos};

pub struct DeadEnds {
    /// Peeled along rows, and then along columns: the grid is transposed in between.
    rounds: [Runs; 2],
    /// Transposed.
    pub core: Grid,
}

/// A route between two open cells has `steps` in dead ends, plus a shortest one between the `ends` in the core.
pub struct Climb {
    pub steps: usize,
    pub ends: [Pos; 2],
}

impl DeadEnds {
    pub fn new(grid: &Grid) -> Result<Self, Error> {
        let by_rows = Runs::peeled(grid)?;
        let blocked = by_rows.rest_of(grid)?.blocked().transposed(grid.rows(), grid.cols())?;
        let transposed = Grid::from_bitmaps(grid.cols(), grid.rows(), blocked, None);
        let by_columns = Runs::peeled(&transposed)?;
        Ok(DeadEnds { core: by_columns.rest_of(&transposed)?, rounds: [by_rows, by_columns] })
    }

    pub fn climb(&self, mut ends: [Pos; 2]) -> Climb {
        let mut steps = self.rounds[0].climb(&mut ends);
        ends = ends.map(|at| Pos::new(at.col, at.row));
        if ends[0] != ends[1] {
            steps += self.rounds[1].climb(&mut ends);
        }
        Climb { steps, ends }
    }
}

#[test]
fn only_the_way_round_a_free_standing_wall_is_left() {
    let mut grid: Grid = "...#... ...#... ....... ....... #..####".parse().unwrap();
    let climb = DeadEnds::new(&grid).unwrap().climb([Pos::new(0, 0), Pos::new(0, 6)]);
    assert_eq!((climb.steps, climb.ends[0]), (10, climb.ends[1]));

    grid.set(Pos::new(0, 3), crate::Cell::Open).unwrap();
    let core = DeadEnds::new(&grid).unwrap().core.to_string();
    assert_eq!(
        core.split_whitespace().collect::<Vec<_>>().join(" "),
        "##### ##### ...## .#.## ...## ##### #####"
    );
}
