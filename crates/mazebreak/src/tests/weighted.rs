//! Label setting and jump point search against the reference. They are called directly, so that they also meet
//! the queries that a solver gives to another engine.

use std::f64::consts::SQRT_2;

use super::cases::{Dice, MOVEMENTS, cases, cells, same};
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::label_setting::{LabelSetting, SMALL_BUDGET};
use crate::reference::{least_costs, optimum, replay};
use crate::{Cell, Corners, Grid, Minimize, Moves, Pos, Query, Route, Solver};

fn check_best(engine: &mut LabelSetting, grid: &Grid, query: &Query) {
    check(grid, query, engine.solve(grid, query).unwrap(), engine.cost(grid, query).unwrap());
}

fn check_jumps(engine: &mut JumpPointSearch, grid: &Grid, query: &Query) {
    check(grid, query, engine.solve(grid, query).unwrap(), engine.cost(grid, query).unwrap());
}

fn check(grid: &Grid, query: &Query, route: Option<Route>, cost: Option<f64>) {
    let agrees = match (optimum(grid, query), &route, cost) {
        (Some((least, breaks)), Some(route), Some(cost)) => {
            assert_eq!(replay(grid, query, route), Ok(()), "\n{grid}{query:?}");
            route.breaks() == breaks && same(route.cost(), least) && same(cost, least)
        }
        (least, route, cost) => least.is_none() && route.is_none() && cost.is_none(),
    };
    assert!(agrees, "\n{grid}{query:?}\n{route:?} at {cost:?}, not {:?}", optimum(grid, query));
}

fn eight_way(start: Pos, goal: Pos) -> Query {
    Query::new(start, goal).with_moves(Moves::Eight)
}

#[test]
fn best_routes_match_the_reference() {
    let mut engine = LabelSetting::default();
    for (grid, query) in cases(20, 7).chain(cases(2, 20)) {
        check_best(&mut engine, &grid, &query);
        check_best(&mut engine, &grid, &query.with_minimize(Minimize::Breaks));
    }
}

#[test]
fn a_penalty_never_rules_out_the_best_route() {
    let (mut impatient, mut bound) = (LabelSetting::default(), 0);
    impatient.patience = Some(0);
    for (grid, query) in cases(12, 24) {
        let unbound =
            LabelSetting::default().solve(&grid, &query.clone().with_breaks(Query::UNLIMITED)).unwrap();
        for budget in SMALL_BUDGET as usize + 1..unbound.map_or(0, |route| route.breaks()).min(9) {
            check_best(&mut impatient, &grid, &query.clone().with_breaks(budget));
            bound += 1;
        }
    }
    assert!(bound > 300, "only {bound} budgets bound");
}

#[test]
fn tradeoffs_match_a_reference_search_per_budget() {
    let mut engine = LabelSetting::default();
    for (grid, query) in cases(10, 8) {
        let best = |budget| optimum(&grid, &query.clone().with_breaks(budget));
        let most = best(query.breaks()).map_or(0, |(_, breaks)| breaks);
        let mut expected: Vec<_> = (0..=most).filter_map(best).collect();
        expected.dedup_by_key(|point| point.1);
        let routes = engine.tradeoff(&grid, &query).unwrap();
        assert_eq!(routes.len(), expected.len(), "\n{grid}{query:?}");
        for (route, (cost, breaks)) in routes.iter().zip(expected) {
            assert!(route.breaks() == breaks && same(route.cost(), cost), "\n{grid}{query:?}");
            assert_eq!(replay(&grid, &query, route), Ok(()));
        }
    }
}

#[test]
fn nearest_cells_match_trying_every_pair() {
    let mut engine = LabelSetting::default();
    for (grid, query) in cases(6, 12) {
        let layers = least_costs(&grid, &query);
        let is_reached =
            |at: &Pos| layers.iter().any(|layer| layer[at.row * grid.cols() + at.col].is_finite());
        let gap = |at: Pos| query.goals().iter().map(|&goal| at.manhattan(goal)).min();
        let expected = cells(&grid).filter(is_reached).min_by_key(|&at| (gap(at), at));
        assert_eq!(engine.nearest(&grid, &query), Ok(expected), "\n{grid}{query:?}");
    }
}

#[test]
fn jumps_match_the_reference_on_every_small_grid() {
    let mut engine = JumpPointSearch::default();
    for (rows, cols) in [(3, 4), (4, 3)] {
        for bits in 0..1 << 12 {
            let walls: Vec<bool> = (0..12).map(|cell| bits >> cell & 1 != 0).collect();
            let grid = Grid::from_walls(rows, cols, &walls).unwrap();
            for (_, corners) in &MOVEMENTS[1..] {
                let query = eight_way(Pos::new(bits % rows, 0), Pos::new(rows - 1, cols - 1));
                check_jumps(&mut engine, &grid, &query.with_corners(*corners));
            }
        }
    }
}

#[test]
fn jumps_match_the_reference_across_tiles() {
    let (mut engine, mut dice) = (JumpPointSearch::default(), Dice::new(1));
    for _ in 0..3000 {
        let grid = dice.grid(66);
        let starts = dice.pick(&[1, 1, 3]);
        let query = Query::between(dice.ends(&grid, starts), dice.ends(&grid, 1))
            .with_moves(Moves::Eight)
            .with_corners(dice.pick(&MOVEMENTS[1..]).1)
            .with_diagonal_cost(dice.pick(&[SQRT_2, 1.0, 1.0, 1.001, 1.5, 1.999]));
        check_jumps(&mut engine, &grid, &query);
    }
}

#[test]
fn routes_do_not_depend_on_earlier_queries() {
    let mut used = Solver::new();
    for (grid, query) in cases(3, 30) {
        assert_eq!(used.solve(&grid, &query), Solver::new().solve(&grid, &query));
    }
}

#[test]
fn edits_keep_the_estimate_right() {
    let (mut engine, mut dice) = (LabelSetting::default(), Dice::new(2));
    let mut grid = Grid::new(3, 3).unwrap();
    for _ in 0..3000 {
        let ends = dice.ends(&grid, 3);
        match dice.below(20) {
            0 => grid.set_costs(vec![dice.pick(&[1.0, 5.0]); 9]).unwrap(),
            1..8 => grid.set(ends[0], dice.pick(&[Cell::Open, Cell::Wall, Cell::Solid])).unwrap(),
            _ => grid.set_cost(ends[0], dice.pick(&[0.5, 3.0, 5.0, 9.0, f64::INFINITY])).unwrap(),
        }
        let least = cells(&grid).filter_map(|at| grid.cost(at)).fold(f64::INFINITY, f64::min);
        assert!(least.is_infinite() || grid.least_cost() == least);
        check_best(&mut engine, &grid, &eight_way(ends[1], ends[2]).with_breaks(1));
    }
}

#[test]
fn a_budget_is_not_a_penalty() {
    let grid: Grid = "0100100 0010010 0000100 1010001".parse().unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 6));
    let cost = |breaks| LabelSetting::default().cost(&grid, &query.clone().with_breaks(breaks)).unwrap();
    assert_eq!([0, 1, 2].map(cost), [12.0, 10.0, 6.0].map(Some));
}

#[test]
fn corner_rules_differ() {
    let grid: Grid = "00000 00100 01000".parse().unwrap();
    let query = eight_way(Pos::new(1, 1), Pos::new(2, 2));
    let solve = |corners| LabelSetting::default().solve(&grid, &query.clone().with_corners(corners)).unwrap();
    let routes = [Corners::Squeeze, Corners::Cut, Corners::Avoid].map(solve);
    assert_eq!(routes.map(|route| route.unwrap().steps()), [1, 3, 6]);
}

#[test]
fn rounding_does_not_buy_a_break_on_a_long_route() {
    // The top and bottom rows cost the same, one in many small parts and the other all at once.
    const COLS: usize = 300_001;
    let mut grid = Grid::from_fn(3, COLS, |at| match (at.row, at.col) {
        (1, col) if col > 0 && col < COLS - 1 => Cell::Solid,
        _ => Cell::Open,
    })
    .unwrap();
    let cost = |at: Pos| match (at.row, at.col) {
        (_, 0) | (1, _) => 0.0,
        (0, col) if col < COLS - 1 => 0.7,
        (2, 1) => 0.7 * (COLS - 2) as f64,
        _ => 0.0,
    };
    grid.set_costs(cells(&grid).map(cost).collect()).unwrap();
    let exact = 0.7 * (COLS - 2) as f64;
    let plain: f64 = std::iter::repeat_n(0.7, COLS - 2).sum();
    assert!(!same(plain, exact));

    // With the wall on either side, whichever way the plain sum errs.
    for (wall, open) in [(Pos::new(0, 1), Pos::new(2, 1)), (Pos::new(2, 1), Pos::new(0, 1))] {
        grid.set(wall, Cell::Wall).unwrap();
        grid.set(open, Cell::Open).unwrap();
        let query = Query::new(Pos::new(1, 0), Pos::new(1, COLS - 1));
        for query in [1, Query::UNLIMITED].map(|breaks| query.clone().with_breaks(breaks)) {
            let routes = LabelSetting::default().tradeoff(&grid, &query).unwrap();
            assert_eq!(routes.iter().map(|route| route.breaks()).collect::<Vec<_>>(), [0]);
            assert!(same(routes[0].cost(), exact));
            assert_eq!(LabelSetting::default().solve(&grid, &query).unwrap().unwrap().breaks(), 0);
        }
        assert_eq!(Solver::new().shortcuts(&grid, &query).unwrap().walls(), []);
    }
}

#[test]
fn whole_costs_come_out_whole() {
    let mut grid = Grid::new(40, 40).unwrap();
    cells(&grid.clone())
        .filter(|at| at.row > 0 && at.col < 39)
        .for_each(|at| grid.set(at, Cell::Solid).unwrap());
    grid.set_cost(Pos::new(0, 5), 7.0).unwrap();
    let query = eight_way(Pos::new(0, 0), Pos::new(39, 39));
    assert_eq!(LabelSetting::default().cost(&grid, &query), Ok(Some(84.0)));
}

#[test]
fn free_cells_do_not_make_a_route_wander() {
    let mut grid = Grid::new(20, 20).unwrap();
    grid.set_costs(vec![0.0; 400]).unwrap();
    let route = LabelSetting::default().solve(&grid, &Query::new(Pos::new(9, 9), Pos::new(2, 3))).unwrap();
    assert_eq!(route.unwrap().steps(), 13);
}

#[test]
fn thousands_of_ends_are_answered() {
    let mut dice = Dice::new(3);
    let grid = Grid::from_fn(200, 200, |_| dice.pick(&[Cell::Open, Cell::Open, Cell::Wall])).unwrap();
    let query = Query::between(cells(&grid).take(5000), cells(&grid).skip(35_000)).with_breaks(2);
    check_best(&mut LabelSetting::default(), &grid, &query.with_moves(Moves::Eight));
}
