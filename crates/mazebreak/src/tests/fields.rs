//! Fields and shortcuts against brute force.

use super::cases::{Dice, cases, cells, field_of, same, snake, varied_cases};
use crate::reference::optimum;
use crate::{Cell, Error, Grid, Pos, Query, Solver};

/// Cases in which every move costs 1, on grids of several tiles.
fn unit_cases(count: usize, longest_side: usize) -> impl Iterator<Item = (Grid, Query)> {
    let mut dice = Dice::new(longest_side as u64);
    (0..count).map(move |_| {
        let grid = dice.grid(longest_side);
        let counts = [dice.pick(&[1, 1, 2, 6]), dice.pick(&[1, 1, 2, 6])];
        let query = Query::between(dice.ends(&grid, counts[0]), dice.ends(&grid, counts[1]));
        (grid, query.with_breaks(dice.pick(&[0, 0, 1, 1, 2, 3, 10, 17, 20, 253, 254, Query::UNLIMITED])))
    })
}

fn check_field(solver: &mut Solver, grid: &Grid, query: &Query) {
    let expected = field_of(grid, query);
    let field = solver.field(grid, query).unwrap();
    assert_eq!((field.rows(), field.cols()), (grid.rows(), grid.cols()));
    for (index, at) in cells(grid).enumerate() {
        let (least, cost) = (expected[index], field.costs()[index]);
        assert!(same(cost, least), "\n{grid}{query:?}\n{at} costs {least}, not {cost}");
        assert_eq!(field.get(at), cost.is_finite().then_some(cost));
    }
    let reached = solver.reach(grid, query).unwrap();
    assert!(reached.iter().map(|cell| cell.0).eq(cells(grid).filter(|&at| field.get(at).is_some())));
    assert!(reached.iter().all(|&(at, cost)| same(cost, field.get(at).unwrap())), "\n{grid}{query:?}");
}

/// The best route that enters `wall` and no other, if it is better than any that enters none.
fn cost_through(grid: &Grid, query: &Query, wall: Pos) -> Option<f64> {
    let mut alone = grid.clone();
    let others = cells(grid).filter(|&at| at != wall && grid.cell(at) == Cell::Wall);
    others.for_each(|at| alone.set(at, Cell::Solid).unwrap());
    let from = |&start: &Pos| {
        // A start may be a wall, which no route from it gains by entering.
        let mut alone = alone.clone();
        alone.set(start, grid.cell(start)).unwrap();
        optimum(&alone, &query.clone().with_starts([start]).with_breaks(1)).map(|(cost, _)| cost)
    };
    query.starts().iter().filter_map(from).reduce(f64::min)
}

fn check_shortcuts(solver: &mut Solver, grid: &Grid, query: &Query) {
    let base = optimum(grid, &query.clone().with_breaks(0)).map(|(cost, _)| cost);
    let helps = |cost: &f64| base.is_none_or(|base| *cost < base && !same(*cost, base));
    let walls = cells(grid).filter(|&at| grid.cell(at) == Cell::Wall);
    let mut expected: Vec<_> =
        walls.filter_map(|at| Some((cost_through(grid, query, at).filter(helps)?, at))).collect();
    expected.sort_by(|a, b| if same(a.0, b.0) { a.1.cmp(&b.1) } else { a.0.total_cmp(&b.0) });

    let found = solver.shortcuts(grid, query).unwrap();
    let context = || format!("\n{grid}{query:?}\n{found:?}\n{base:?} {expected:?}");
    assert!(same(found.base().unwrap_or(f64::INFINITY), base.unwrap_or(f64::INFINITY)), "{}", context());
    assert_eq!(found.walls().len(), expected.len(), "{}", context());
    for (wall, &(cost, at)) in found.walls().iter().zip(&expected) {
        assert!(wall.at() == at && same(wall.cost(), cost), "{}", context());
        assert_eq!(wall.saving(), found.base().map(|base| base - wall.cost()));
    }
}

#[test]
fn fields_match_the_reference() {
    let mut solver = Solver::new();
    for (grid, query) in cases(10, 9)
        .chain(unit_cases(1500, 9))
        .chain(unit_cases(150, 35))
        .chain(varied_cases(5, 8))
        .chain(varied_cases(1, 35))
    {
        check_field(&mut solver, &grid, &query);
    }
}

#[test]
fn fields_follow_corridors() {
    for breaks in [0, 1, 4] {
        let query = Query::between([Pos::new(0, 0), Pos::new(1, 2)], []).with_breaks(breaks);
        check_field(&mut Solver::new(), &snake(21, 60), &query);
    }
}

#[test]
fn fields_spend_large_budgets_to_the_last_break() {
    let grid = Grid::from_walls(1, 400, &[true; 400]).unwrap();
    for breaks in [16, 17, 252, 253, 254, 255, 256, 398, 399, 401] {
        check_field(&mut Solver::new(), &grid, &Query::between([Pos::new(0, 0)], []).with_breaks(breaks));
    }
}

#[test]
fn a_route_too_long_for_a_flood_is_still_measured() {
    let (grid, query) = (snake(5, 3000), Query::new(Pos::new(0, 0), Pos::new(4, 2999)));
    let mut solver = Solver::new();
    check_field(&mut solver, &grid, &query);
    check_field(&mut solver, &grid, &query.clone().with_breaks(1));
    let shortcuts = solver.shortcuts(&grid, &query).unwrap();
    assert_eq!((shortcuts.base(), shortcuts.walls().len()), (Some(9001.0), 2 * 2999));
    assert_eq!((shortcuts.walls()[0].at(), shortcuts.walls()[0].cost()), (Pos::new(1, 0), 3003.0));
}

#[test]
fn shortcuts_match_a_reference_search_per_wall() {
    let mut solver = Solver::new();
    for (grid, query) in cases(8, 8) {
        check_shortcuts(&mut solver, &grid, &query);
    }
    for (case, (grid, query)) in unit_cases(1500, 8).chain(unit_cases(60, 24)).enumerate() {
        check_shortcuts(&mut solver, &grid, &query.with_break_cost([0.0, 0.0, 2.0, 0.5, 1e18][case % 5]));
    }
    check_shortcuts(&mut solver, &snake(9, 35), &Query::new(Pos::new(0, 0), Pos::new(8, 34)));
}

#[test]
fn thousands_of_weighted_shortcuts_come_in_order() {
    let query = Query::new(Pos::new(0, 0), Pos::new(100, 99)).with_moves(crate::Moves::Eight);
    let found = Solver::new().shortcuts(&snake(101, 100), &query).unwrap();
    assert!(found.walls().len() > 4500 && found.walls().is_sorted_by_key(|wall| (wall.cost(), wall.at())));
}

#[test]
fn a_goal_on_a_wall_is_the_only_shortcut() {
    let grid: Grid = ".#. ..#".parse().unwrap();
    let shortcuts = Solver::new().shortcuts(&grid, &Query::new(Pos::new(0, 0), Pos::new(1, 2))).unwrap();
    let walls: Vec<_> =
        shortcuts.walls().iter().map(|wall| (wall.at(), wall.cost(), wall.saving())).collect();
    assert_eq!((shortcuts.base(), walls), (None, vec![(Pos::new(1, 2), 3.0, None)]));
}

#[test]
fn bad_ends_are_refused() {
    let (grid, mut solver) = (Grid::new(2, 2).unwrap(), Solver::new());
    let (on, off) = (Pos::new(0, 0), Pos::new(0, 2));
    assert_eq!(solver.field(&grid, &Query::between([], [on])), Err(Error::NoEnds));
    assert_eq!(solver.shortcuts(&grid, &Query::between([on], [])), Err(Error::NoEnds));
    assert!(matches!(solver.field(&grid, &Query::new(off, on)), Err(Error::OffGrid { .. })));
    assert!(matches!(solver.shortcuts(&grid, &Query::new(on, off)), Err(Error::OffGrid { .. })));
    let field = solver.field(&grid, &Query::new(on, off)).unwrap();
    assert_eq!([off, Pos::new(2, 0), Pos::new(usize::MAX, 0)].map(|at| field.get(at)), [None; 3]);
}
