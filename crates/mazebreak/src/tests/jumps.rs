//! Jump point search against the reference, and its table against its scans.

use std::f64::consts::SQRT_2;

use super::cases::{Dice, MOVEMENTS, same, snake};
use crate::engine::common::Watch;
use crate::engine::jump_point::{Found, JumpPointSearch, JumpTable};
use crate::reference::{optimum, replay};
use crate::solver::preprocessed::Preprocessed;
use crate::{Cell, Corners, Error, Grid, Moves, Pos, Query, Route, Solver};

const DIAGONAL_COSTS: [f64; 9] = [SQRT_2, SQRT_2, 1.0, 1.0, 1.0 + 1e-9, 1.1, 1.5, 2.0 - 1e-9, 2.0];

/// The route, which is a best one and the same with a table.
fn checked_route(engine: &mut JumpPointSearch, grid: &Grid, query: &Query) -> Option<Route> {
    let answer = |found: Found| (found.route(grid, query).unwrap(), found.cost(query));
    let scanned = engine.by_scanning(grid, query, &mut Watch::new(query)).unwrap().0.map(answer);
    let table = JumpTable::new(grid, query.corners()).unwrap();
    let looked_up = engine.by_table(grid, query, &table, &mut Watch::new(query)).unwrap().map(answer);
    assert_eq!(scanned, looked_up, "\n{grid}{query:?}");
    let least = optimum(grid, query).map(|(cost, _)| cost);
    assert_eq!(scanned.is_some(), least.is_some(), "\n{grid}{query:?}");
    let ((route, cost), least) = scanned.zip(least)?;
    assert_eq!(replay(grid, query, &route), Ok(()), "\n{grid}{query:?}");
    assert!(same(route.cost(), least) && same(cost, least), "\n{grid}{query:?}\n{route:?}, not {least}");
    Some(route)
}

fn any_query(dice: &mut Dice, grid: &Grid, starts: usize) -> Query {
    Query::between(dice.ends(grid, starts), dice.ends(grid, 1))
        .with_moves(Moves::Eight)
        .with_corners(dice.pick(&MOVEMENTS[1..]).1)
        .with_diagonal_cost(dice.pick(&DIAGONAL_COSTS))
}

#[test]
fn jumps_match_the_reference_on_every_small_grid() {
    let mut engine = JumpPointSearch::default();
    for (rows, cols) in [(3, 4), (4, 3)] {
        for bits in 0..1 << 12 {
            let walls: Vec<bool> = (0..12).map(|cell| bits >> cell & 1 != 0).collect();
            let grid = Grid::from_walls(rows, cols, &walls).unwrap();
            let query = Query::new(Pos::new(bits % rows, 0), Pos::new(rows - 1, cols - 1));
            for &(moves, corners) in &MOVEMENTS[1..] {
                checked_route(&mut engine, &grid, &query.clone().with_moves(moves).with_corners(corners));
            }
        }
    }
}

#[test]
fn jumps_match_the_reference_across_tiles() {
    let (mut engine, mut dice) = (JumpPointSearch::default(), Dice::new(1));
    for _ in 0..3000 {
        let (grid, starts) = (dice.grid(66), dice.pick(&[1, 1, 3]));
        checked_route(&mut engine, &grid, &any_query(&mut dice, &grid, starts));
    }
}

/// These also put starts beyond the queue's ring.
#[test]
fn jumps_match_the_reference_beyond_the_longest_runs() {
    let (mut engine, mut dice) = (JumpPointSearch::default(), Dice::new(2));
    for _ in 0..150 {
        let (rows, cols) = dice.pick(&[(4, 900), (900, 4), (45, 330), (330, 45), (110, 110)]);
        let mut grid = Grid::new(rows, cols).unwrap();
        for _ in 0..dice.below(12) {
            let (first, is_upright) = (dice.pos(&grid), dice.pick(&[0, 1]));
            for along in 0..dice.pick(&[1, 3, 40, 300]) {
                let at = Pos::new(first.row + along * is_upright, first.col + along * (1 - is_upright));
                // A wall may run off the grid.
                _ = grid.set(at, Cell::Wall);
            }
        }
        let starts = dice.pick(&[1, 4]);
        checked_route(&mut engine, &grid, &any_query(&mut dice, &grid, starts));
    }
}

#[test]
fn tied_routes_do_not_bow() {
    let (mut engine, mut dice) = (JumpPointSearch::default(), Dice::new(3));
    let grid = Grid::new(50, 320).unwrap();
    for _ in 0..100 {
        let route = checked_route(&mut engine, &grid, &any_query(&mut dice, &grid, 1)).unwrap();
        let gaps = |from: Pos, to: Pos| from.row.abs_diff(to.row).min(from.col.abs_diff(to.col));
        let diagonals: usize =
            route.cells().zip(route.cells().skip(1)).map(|(from, to)| gaps(from, to)).sum();
        assert!(diagonals <= gaps(route.start(), route.goal()), "{route:?}");
    }
}

#[test]
fn many_queries_earn_a_table_until_the_grid_changes() {
    let has_table = |grid: &Grid, corners: Corners| {
        Preprocessed::of(grid).jumps(corners).table.get(|| Err(Error::OutOfMemory)).is_ok()
    };
    let (mut solver, mut engine, mut dice) = (Solver::new(), JumpPointSearch::default(), Dice::new(4));
    let mut grid = snake(21, 20);
    for _ in 0..3 {
        assert!(!has_table(&grid, Corners::Avoid));
        for _ in 0..120 {
            let query = any_query(&mut dice, &grid, 1);
            assert_eq!(solver.solve(&grid, &query), Ok(checked_route(&mut engine, &grid, &query)));
        }
        assert!(MOVEMENTS.iter().all(|&(_, corners)| has_table(&grid, corners)));
        grid.set(Pos::new(1 + 2 * dice.below(10), 9), Cell::Open).unwrap();
    }
}

/// Between pillars, the only diagonals are those that cut corners, leave a pillar, or cross where one is missing.
#[test]
fn many_costs_in_thin_corridors_match_the_reference() {
    let (mut solver, mut dice) = (Solver::new(), Dice::new(5));
    for missing in [None, Some(Pos::new(9, 17))] {
        let is_wall = |at: Pos| at.row % 2 == 1 && at.col % 2 == 1 && Some(at) != missing;
        let mut grid = Grid::from_fn(19, 35, |at| if is_wall(at) { Cell::Wall } else { Cell::Open }).unwrap();
        grid.set(Pos::new(0, 5), Cell::Solid).unwrap();
        for _ in 0..500 {
            let query = any_query(&mut dice, &grid, 1);
            let (cost, least) = (solver.cost(&grid, &query).unwrap(), optimum(&grid, &query));
            assert!(same(cost.unwrap_or(-1.0), least.map_or(-1.0, |least| least.0)), "\n{grid}{query:?}");
        }
        assert_eq!(Preprocessed::of(&grid).is_thin(&grid), Ok(missing.is_none()));
    }
}

#[test]
fn a_square_is_found_across_the_edges_of_tiles() {
    for (row, col) in [(0, 0), (15, 3), (3, 15), (15, 15), (15, 31), (17, 33)] {
        let is_open = |at: Pos| (row..row + 2).contains(&at.row) && (col..col + 2).contains(&at.col);
        let mut grid = Grid::from_fn(19, 35, |at| if is_open(at) { Cell::Open } else { Cell::Wall }).unwrap();
        assert_eq!(Preprocessed::of(&grid).is_thin(&grid), Ok(false));
        grid.set(Pos::new(row, col + 1), Cell::Wall).unwrap();
        assert_eq!(Preprocessed::of(&grid).is_thin(&grid), Ok(true));
    }
}

#[test]
fn a_watch_ends_the_search() {
    let (mut engine, grid) = (JumpPointSearch::default(), snake(41, 5));
    let query = Query::new(Pos::new(0, 0), Pos::new(40, 4)).with_moves(Moves::Eight);
    for look in [Ok(false), Err(Error::OutOfMemory)] {
        let outcome =
            engine.by_scanning(&grid, &query, &mut Watch::new(&query).with(&mut || look.clone(), None));
        assert_eq!(outcome.map(|(found, _)| found.is_some()), look);
        assert!(checked_route(&mut engine, &grid, &query).is_some());
    }
}
