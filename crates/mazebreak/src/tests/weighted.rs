//! The weighted engines against the reference. They are called directly, so that they also meet the queries that
//! a solver gives to another engine.

use super::cases::{Dice, cases, cells, field_of, same, snake, varied_cases};
use crate::engine::common::{Aim, Cpu, Watch};
use crate::engine::layers::{Cover, Layers, MODEST_BUDGET, Numbers};
use crate::engine::sweep::{MAX_BUDGET, Sweep};
use crate::reference::{optimum, replay};
use crate::{Cell, Corners, Grid, Minimize, Moves, Pos, Query, Route, Solver};

const NUMBERS: [Numbers; 2] = [Numbers::Fastest, Numbers::Floating];

struct Engines {
    layers: Layers,
    sweeps: [Sweep; 3],
    /// How many questions the sweeps have not given up on.
    swept: usize,
}

impl Engines {
    fn new() -> Self {
        let sweep = |cpu| {
            let mut sweep = Sweep::default();
            sweep.cpu = cpu;
            sweep
        };
        Engines { layers: Layers::default(), sweeps: Cpu::all().map(sweep), swept: 0 }
    }

    /// Every CPU level must give the very same answer.
    fn sweep<T: PartialEq + std::fmt::Debug>(&mut self, job: impl Fn(&mut Sweep) -> Option<T>) -> Option<T> {
        let [first, others @ ..] = self.sweeps.each_mut().map(job);
        others.iter().for_each(|other| assert_eq!(*other, first));
        self.swept += usize::from(first.is_some());
        first
    }

    /// The answer of each engine that takes the query on.
    fn routes(&mut self, grid: &Grid, query: &Query, aim: Aim) -> Vec<Vec<Route>> {
        let by_layers =
            |numbers| self.layers.routes(grid, query, aim, numbers, &mut Watch::new(query)).unwrap();
        let mut answers = NUMBERS.map(by_layers).to_vec();
        if query.breaks() <= MAX_BUDGET && query.counts_walls(grid) && query.minimize() == Minimize::Cost {
            answers
                .extend(self.sweep(|sweep| sweep.routes(grid, query, aim, &mut Watch::new(query)).unwrap()));
        }
        answers
    }

    fn check_best(&mut self, grid: &Grid, query: &Query) {
        let expected = optimum(grid, query);
        for aim in [Aim::BestRoute, Aim::LeastCost] {
            for routes in self.routes(grid, query, aim) {
                check(grid, query, aim, &routes, expected.as_slice());
            }
        }
    }

    fn check_tradeoff(&mut self, grid: &Grid, query: &Query) {
        let best = |budget| optimum(grid, &query.clone().with_breaks(budget));
        let most = best(query.breaks()).map_or(0, |(_, breaks)| breaks);
        let mut expected: Vec<_> = (0..=most).filter_map(best).collect();
        expected.dedup_by_key(|point| point.1);
        for routes in self.routes(grid, query, Aim::Tradeoff) {
            check(grid, query, Aim::Tradeoff, &routes, &expected);
        }
    }

    fn check_field(&mut self, grid: &Grid, query: &Query) {
        let (expected, mut fields) = (field_of(grid, query), Vec::new());
        if query.counts_walls(grid) {
            fields.extend(self.sweep(|sweep| sweep.field(grid, query, false).unwrap()));
        }
        for (numbers, ignores_budget) in
            NUMBERS.into_iter().flat_map(|numbers| [(numbers, false), (numbers, true)])
        {
            fields.extend(
                self.layers
                    .field(grid, query, Cover { is_backward: false, ignores_budget, numbers })
                    .unwrap(),
            );
        }
        for (engine, field) in fields.iter().enumerate() {
            assert_eq!(field.len(), grid.rows() * grid.cols());
            let wrong = (0..field.len()).find(|&index| !same(field[index], expected[index]));
            assert_eq!(wrong, None, "engine {engine}\n{grid}{query:?}");
        }
    }
}

fn check(grid: &Grid, query: &Query, aim: Aim, routes: &[Route], expected: &[(f64, usize)]) {
    let agrees = |(route, &(cost, breaks)): (&Route, _)| {
        assert_eq!(replay(grid, query, route), Ok(()), "\n{grid}{query:?}");
        same(route.cost(), cost) && (route.breaks() == breaks || aim == Aim::LeastCost)
    };
    assert!(
        routes.len() == expected.len() && routes.iter().zip(expected).all(agrees),
        "\n{grid}{query:?} {aim:?}\n{routes:?}, not {expected:?}"
    );
}

/// The reference is slow on large grids with large budgets.
fn several_tiles(rounds: usize) -> impl Iterator<Item = (Grid, Query)> {
    cases(rounds, 48).map(|(grid, query)| (grid, query.clone().with_breaks(query.breaks().min(9))))
}

fn eight_way(start: Pos, goal: Pos) -> Query {
    Query::new(start, goal).with_moves(Moves::Eight)
}

#[test]
fn best_routes_match_the_reference() {
    let mut engines = Engines::new();
    for (grid, query) in cases(20, 7).chain(cases(2, 20)).chain(several_tiles(2)) {
        engines.check_best(&grid, &query);
        engines.check_best(&grid, &query.with_minimize(Minimize::Breaks));
    }
    assert!(engines.swept > 3000, "only {} were swept", engines.swept);
}

#[test]
fn a_penalty_never_rules_out_the_best_route() {
    let (mut engines, mut bound) = (Engines::new(), 0);
    for (case, (mut grid, query)) in cases(12, 24).enumerate() {
        Dice::new(case as u64).harden(&mut grid, if case % 5 < 2 { &[1, 2, 4] } else { &[1] });
        let unbound = Solver::new().solve(&grid, &query.clone().with_breaks(Query::UNLIMITED)).unwrap();
        for budget in MODEST_BUDGET + 1..unbound.map_or(0, |route| route.breaks()).min(9) {
            engines.check_best(&grid, &query.clone().with_breaks(budget));
            bound += 1;
        }
    }
    assert!(bound > 300, "only {bound} budgets bound");
}

#[test]
fn tradeoffs_match_a_reference_search_per_budget() {
    let mut engines = Engines::new();
    for (grid, query) in cases(10, 8).chain(several_tiles(1)) {
        engines.check_tradeoff(&grid, &query);
    }
    assert!(engines.swept > 600, "only {} were swept", engines.swept);
}

#[test]
fn fields_match_the_reference() {
    let mut engines = Engines::new();
    for (grid, query) in cases(6, 9).chain(several_tiles(2)) {
        engines.check_field(&grid, &query);
    }
    assert!(engines.swept > 600, "only {} were swept", engines.swept);
}

#[test]
fn hardness_depths_and_maximum_costs_match_the_reference() {
    let mut engines = Engines::new();
    for (grid, query) in varied_cases(6, 7).chain(varied_cases(1, 40)) {
        engines.check_best(&grid, &query);
        engines.check_tradeoff(&grid, &query);
        engines.check_field(&grid, &query);
        engines.check_best(&grid, &query.with_minimize(Minimize::Breaks));
    }
}

#[test]
fn corridors_and_every_size_near_a_seam_are_followed() {
    let mut engines = Engines::new();
    for (rows, cols) in [(1, 16), (15, 17), (16, 31), (17, 30), (31, 32), (33, 46), (47, 65), (65, 1)] {
        let query = eight_way(Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
        for query in [0, 1, 7].map(|breaks| query.clone().with_breaks(breaks)) {
            engines.check_tradeoff(&snake(rows, cols), &query);
            engines.check_field(&snake(rows, cols), &query);
        }
    }
}

#[test]
fn costs_on_both_sides_of_overflow_are_exact() {
    let (mut engines, mut dice) = (Engines::new(), Dice::new(4));
    for _ in 0..300 {
        let (mut grid, dear) = (dice.grid(24), dice.pick(&[3e4, 2e5, 1e6, 1.1e6]));
        let costs = cells(&grid).map(|_| dice.pick(&[1.0, 1.3, dear, dear])).collect();
        grid.set_costs(costs).unwrap();
        let query = eight_way(dice.pos(&grid), dice.pos(&grid)).with_breaks(dice.pick(&[0, 2, 5]));
        let query = query.with_break_cost(dice.pick(&[0.0, dear]));
        engines.check_best(&grid, &query);
        engines.check_tradeoff(&grid, &query);
        engines.check_field(&grid, &query);
    }
    assert!((300..1100).contains(&engines.swept), "{} of 1200 were swept", engines.swept);
}

#[test]
fn a_few_very_cheap_cells_do_not_stop_a_sweep() {
    let (mut engines, mut dice) = (Engines::new(), Dice::new(5));
    for _ in 0..200 {
        let (mut grid, cheap) = (dice.grid_of(20, 20), dice.pick(&[1e-7, 3e-9, 1e-12]));
        let fraction = |dice: &mut Dice| 1.0 + dice.below(1000) as f64 / 7000.0;
        grid.set_costs(cells(&grid).map(|_| fraction(&mut dice)).collect()).unwrap();
        for at in cells(&grid.clone()).filter(|at| at.row < 3 && (1..4).contains(&at.col)) {
            grid.set_cost(at, cheap * fraction(&mut dice)).unwrap();
        }
        for goal in [Pos::new(2, 3), dice.pos(&grid)] {
            let query = eight_way(Pos::new(0, 1), goal).with_breaks(dice.pick(&[0, 2, 5]));
            let query = query.with_moves(dice.pick(&[Moves::Four, Moves::Eight]));
            engines.check_best(&grid, &query);
            engines.check_tradeoff(&grid, &query);
        }
    }
    assert!(engines.swept > 1000, "only {} of 1200 were swept", engines.swept);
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
    let (mut engines, mut dice) = (Engines::new(), Dice::new(2));
    let mut grid = Grid::new(3, 3).unwrap();
    for _ in 0..3000 {
        let ends = dice.ends(&grid, 3);
        match dice.below(20) {
            0 => grid.set_costs(vec![dice.pick(&[1.0, 5.0]); 9]).unwrap(),
            1..8 => grid.set(ends[0], dice.pick(&[Cell::Open, Cell::Wall, Cell::Solid])).unwrap(),
            _ => grid.set_cost(ends[0], dice.pick(&[0.0, 0.5, 3.0, 5.0, 9.0, f64::INFINITY])).unwrap(),
        }
        let least = cells(&grid).filter_map(|at| grid.cost(at)).fold(f64::INFINITY, f64::min);
        assert!(least.is_infinite() || grid.least_cost() == least);
        let positive = cells(&grid).filter_map(|at| grid.cost(at)).filter(|&cost| cost > 0.0);
        let least = positive.fold(f64::INFINITY, f64::min);
        assert!(least.is_infinite() || grid.least_positive_cost() == least);
        engines.check_best(&grid, &eight_way(ends[1], ends[2]).with_breaks(1));
    }
}

#[test]
fn a_budget_is_not_a_penalty() {
    let grid: Grid = "0100100 0010010 0000100 1010001".parse().unwrap();
    let query = Query::new(Pos::new(0, 0), Pos::new(0, 6));
    let cost = |breaks| Solver::new().cost(&grid, &query.clone().with_breaks(breaks)).unwrap();
    assert_eq!([0, 1, 2].map(cost), [12.0, 10.0, 6.0].map(Some));
}

#[test]
fn corner_rules_differ() {
    let grid: Grid = "00000 00100 01000".parse().unwrap();
    let query = eight_way(Pos::new(1, 1), Pos::new(2, 2));
    let solve = |corners| Solver::new().solve(&grid, &query.clone().with_corners(corners)).unwrap();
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
            let routes = Solver::new().tradeoff(&grid, &query).unwrap();
            assert_eq!(routes.iter().map(|route| route.breaks()).collect::<Vec<_>>(), [0]);
            assert!(same(routes[0].cost(), exact));
            assert_eq!(Solver::new().solve(&grid, &query).unwrap().unwrap().breaks(), 0);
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
    assert_eq!(Solver::new().cost(&grid, &query), Ok(Some(84.0)));
}

#[test]
fn free_cells_do_not_make_a_route_wander() {
    let mut grid = Grid::new(20, 20).unwrap();
    grid.set_costs(vec![0.0; 400]).unwrap();
    let route = Solver::new().solve(&grid, &Query::new(Pos::new(9, 9), Pos::new(2, 3))).unwrap();
    assert_eq!(route.unwrap().steps(), 13);
}

#[test]
fn thousands_of_ends_are_answered() {
    let mut dice = Dice::new(3);
    let grid = Grid::from_fn(200, 200, |_| dice.pick(&[Cell::Open, Cell::Open, Cell::Wall])).unwrap();
    let query = Query::between(cells(&grid).take(5000), cells(&grid).skip(35_000)).with_breaks(2);
    Engines::new().check_best(&grid, &query.with_moves(Moves::Eight));
}
