//! Chokepoints against a reference search for each cell.

use super::cases::{Dice, MOVEMENTS, cases, cells, same, snake};
use crate::reference::optimum;
use crate::{Cell, Grid, Pos, Query, Solver};

/// Gives how many there are. Only the `likely` cells are tried.
fn check(solver: &mut Solver, grid: &Grid, query: &Query, likely: impl Fn(Pos) -> bool) -> usize {
    let cost =
        |grid: &Grid| optimum(grid, &query.clone().with_breaks(0)).map_or(f64::INFINITY, |best| best.0);
    let without = |at: Pos| {
        let mut grid = grid.clone();
        grid.set(at, Cell::Solid).unwrap();
        (cost(&grid), at)
    };
    let (base, is_end) = (cost(grid), |at| query.starts().contains(&at) || query.goals().contains(&at));
    let open = cells(grid)
        .filter(|&at| base.is_finite() && grid.cell(at) == Cell::Open && !is_end(at) && likely(at));
    let mut expected: Vec<_> = open.map(without).filter(|&(cost, _)| !same(cost, base)).collect();
    expected.sort_by(|a, b| if same(a.0, b.0) { a.1.cmp(&b.1) } else { b.0.total_cmp(&a.0) });

    let found = solver.chokepoints(grid, query).unwrap();
    let context = || format!("\n{grid}{query:?}\n{found:?}\n{base} {expected:?}");
    assert!(same(found.base().unwrap_or(f64::INFINITY), base), "{}", context());
    assert_eq!(found.cells().len(), expected.len(), "{}", context());
    for (cell, &(cost, at)) in found.cells().iter().zip(&expected) {
        assert!(cell.at() == at && same(cell.cost().unwrap_or(f64::INFINITY), cost), "{}", context());
        assert_eq!(cell.detour(), cell.cost().zip(found.base()).map(|(cost, base)| cost - base));
    }
    expected.len()
}

#[test]
fn chokepoints_match_a_reference_search_per_cell() {
    let (mut solver, mut found) = (Solver::new(), 0);
    for (grid, query) in cases(25, 7).chain(cases(4, 13)) {
        found += check(&mut solver, &grid, &query, |_| true);
    }
    found += check(&mut solver, &snake(9, 20), &Query::new(Pos::new(0, 0), Pos::new(8, 19)), |_| true);
    assert!(found > 2500, "only {found} chokepoints");
}

#[test]
fn long_routes_among_many_walls_have_theirs_found() {
    let (mut solver, mut dice, mut found) = (Solver::new(), Dice::new(1), 0);
    for case in 0..160 {
        // The widest are swept.
        let (rows, cols) = if case < 8 { (12, 350) } else { (14, 24) };
        let (density, (moves, corners)) = (if case < 8 { 8 } else { 28 }, MOVEMENTS[case % 4]);
        let cell = |at: Pos| {
            if !at.col.is_multiple_of(cols - 1) && dice.below(100) < density {
                Cell::Wall
            } else {
                Cell::Open
            }
        };
        let mut grid = Grid::from_fn(rows, cols, cell).unwrap();
        if case % 8 > 3 {
            grid.set_costs((0..rows * cols).map(|_| dice.pick(&[1.0, 1.5, 4.1, 30.0])).collect()).unwrap();
        }
        let query =
            Query::new(Pos::new(0, 0), Pos::new(rows - 1, 23)).with_moves(moves).with_corners(corners);
        let route: Vec<Pos> =
            solver.solve(&grid, &query).unwrap().iter().flat_map(|route| route.cells()).collect();
        found += check(&mut solver, &grid, &query, |at| route.iter().any(|cell| cell.manhattan(at) < 2));
    }
    assert!(found > 2000, "only {found} chokepoints");
}
