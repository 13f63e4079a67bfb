//! A game loop: diggers make for a store on one shared flow, and the holes that they dig stay open.
//!
//! Run it with `cargo run -p mazebreak --example diggers`.

use mazebreak::{Cell, Error, Grid, Pos, Query, Solver};

const LEVEL: &str = "
    ......###.....
    ......###.....
    ......###.....
    ......###.....
    .XXXXXXXXXXXX.
    ..............";
const STORE: Pos = Pos::new(0, 12);
const MOST_HITS: usize = 5;

struct Digger {
    at: Pos,
    /// What its pick has left in it.
    hits: usize,
}

fn main() -> Result<(), Error> {
    let mut grid: Grid = LEVEL.parse()?;
    // The middle of the wall is stone, which takes three hits.
    (0..3).try_for_each(|row| grid.set_hardness(Pos::new(row, 7), 3))?;
    let starts = [(0, 4, MOST_HITS), (3, 2, 3), (2, 0, 0), (5, 5, 0)];
    let mut diggers = Vec::from(starts.map(|(row, col, hits)| Digger { at: Pos::new(row, col), hits }));

    let (mut solver, query) = (Solver::new(), Query::between([], [STORE]).with_breaks(MOST_HITS));
    // One search serves every digger, whatever its pick has left.
    let mut flow = solver.flow(&grid, &query)?;
    for turn in 1..=100 {
        let mut has_dug = false;
        for digger in &mut diggers {
            digger.at = flow.next(digger.at, digger.hits)?;
            if let Some(hardness @ 1..) = grid.hardness(digger.at) {
                digger.hits -= usize::from(hardness);
                grid.set(digger.at, Cell::Open)?;
                has_dug = true;
                println!(
                    "turn {turn}: dug {}, of hardness {hardness}; hits left: {}",
                    digger.at, digger.hits
                );
            }
        }
        // A flow does not follow the grid, so a new hole needs a new one.
        if has_dug {
            flow = solver.flow(&grid, &query)?;
        }
        diggers.retain(|digger| digger.at != STORE);
        if diggers.is_empty() {
            println!("turn {turn}: all are at the store");
            break;
        }
    }
    Ok(())
}
