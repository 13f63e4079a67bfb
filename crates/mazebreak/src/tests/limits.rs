//! Cancelling, maximum costs, partial routes, and the shape of routes that tie.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::cases::{Dice, cells, field_of, same, snake, varied_cases};
use crate::reference::{optimum, replay};
use crate::{Cancel, Cell, Error, Grid, Minimize, Moves, Pos, Query, Route, Solver};

type Question = fn(&mut Solver, &Grid, &Query) -> Result<String, Error>;

macro_rules! questions {
    ($($name:ident),*) => {
        [$((stringify!($name), (|solver, grid, query| solver.$name(grid, query).map(|found| format!("{found:?}"))) as Question)),*]
    };
}

/// A query that is cancelled at its look after `most`, and the count of its looks.
fn looking(query: &Query, most: usize) -> (Query, Arc<AtomicUsize>) {
    let looks = Arc::new(AtomicUsize::new(0));
    let counted = looks.clone();
    (query.clone().with_cancel(Cancel::when(move || counted.fetch_add(1, Relaxed) >= most)), looks)
}

#[test]
fn every_question_can_be_cancelled_at_any_time_and_leaves_its_solver_usable() {
    let (mut solver, mut dice, grid) = (Solver::new(), Dice::new(0), snake(70, 70));
    let plain = Query::new(Pos::new(0, 0), Pos::new(68, 69));
    let eight = plain.clone().with_moves(Moves::Eight);
    let rules = [
        plain.clone(),
        plain.clone().with_breaks(3),
        eight.clone(),
        eight.with_breaks(2),
        plain.with_breaks(20).with_break_cost(1.0),
    ];
    for query in rules {
        for (name, ask) in
            questions!(solve, tradeoff, field, field_to, reach, shortcuts, chokepoints, why_no_route, routes)
        {
            let (counted, looks) = looking(&query, usize::MAX);
            let expected = ask(&mut Solver::new(), &grid.clone(), &counted);
            assert!(expected.is_ok() && looks.load(Relaxed) > 5, "{name} hardly looks: {query:?}");
            for most in [0, 1 + dice.below(looks.load(Relaxed) / 2)] {
                assert_eq!(
                    ask(&mut solver, &snake(70, 70), &looking(&query, most).0),
                    Err(Error::Cancelled),
                    "{name}"
                );
                assert_eq!(ask(&mut solver, &grid, &query), expected, "{name}");
            }
        }
    }
}

#[test]
fn work_follows_the_maximum_cost_and_not_the_grid() {
    // The goal is near, but behind a long wall.
    let cell = |at: Pos| if at.col == 40 && at.row < 190 { Cell::Solid } else { Cell::Open };
    let grids = [200, 900].map(|side| Grid::from_fn(side, side, cell).unwrap());
    let near = Query::new(Pos::new(30, 38), Pos::new(30, 42)).with_max_cost(20.0);
    for (moves, breaks, depth) in [
        (Moves::Four, 0, 1),
        (Moves::Four, 5, 1),
        (Moves::Eight, 0, 1),
        (Moves::Eight, 500, 1),
        (Moves::Four, 5, 2),
    ] {
        let query = near.clone().with_moves(moves).with_breaks(breaks).with_break_depth(depth);
        for (name, ask) in questions!(solve, cost, tradeoff, reach, why_no_route) {
            let [small, large] = grids.each_ref().map(|grid| {
                let (counted, looks) = looking(&query, usize::MAX);
                ask(&mut Solver::new(), grid, &counted).unwrap();
                looks.load(Relaxed)
            });
            assert!(small == large && small < 1000, "{name}: {small} and {large} looks for {query:?}");
        }
    }
}

#[test]
fn a_maximum_cost_is_inclusive_and_not_negative() {
    let mut grid = Grid::new(1, 4).unwrap();
    grid.set_costs(vec![0.1; 4]).unwrap();
    let cost =
        |most| Solver::new().cost(&grid, &Query::new(Pos::new(0, 0), Pos::new(0, 3)).with_max_cost(most));
    assert_eq!([0.3, 0.299_999_999, -0.0].map(|most| cost(most).unwrap().is_some()), [true, false, false]);
    assert!([-1.0, f64::NAN].iter().all(|&most| matches!(cost(most), Err(Error::MaxCost { .. }))));
}

#[test]
fn a_partial_route_goes_to_the_first_of_the_cheapest_nearest_cells() {
    let mut solver = Solver::new();
    for (case, (grid, query)) in varied_cases(10, 7).chain(varied_cases(1, 20)).enumerate() {
        let query = query.with_minimize(if case % 3 == 0 { Minimize::Breaks } else { Minimize::Cost });
        let reached: Vec<_> =
            cells(&grid).zip(field_of(&grid, &query)).filter(|cell| cell.1.is_finite()).collect();
        let gap = |at: Pos| query.goals().iter().map(|goal| goal.manhattan(at)).min();
        let nearest = reached.iter().map(|cell| cell.0).min_by_key(|&at| gap(at));
        let as_near =
            || reached.iter().filter(|cell| nearest.is_some_and(|nearest| gap(cell.0) == gap(nearest)));
        let least = as_near().map(|cell| cell.1).fold(f64::INFINITY, f64::min);
        let end = as_near().find(|cell| same(cell.1, least)).map(|cell| cell.0);

        let why = solver.why_no_route(&grid, &query).unwrap();
        assert_eq!((why.nearest(), why.partial().map(Route::goal)), (nearest, end), "\n{grid}{query:?}");
        let fewest = query.clone().with_minimize(Minimize::Breaks).with_breaks(Query::UNLIMITED);
        let to_end = query.clone().with_goals(end);
        for (route, query) in [(why.partial(), &to_end), (why.needed(), &fewest)]
            .into_iter()
            .take(if grid.rows() * grid.cols() > 99 { 1 } else { 2 })
        {
            let best = optimum(&grid, query);
            assert_eq!(route.map(Route::breaks), best.map(|best| best.1), "\n{grid}{query:?}");
            assert!(route.zip(best).is_none_or(
                |(route, best)| same(route.cost(), best.0) && replay(&grid, query, route).is_ok()
            ));
        }
    }
}

#[test]
fn routes_that_tie_do_not_bow() {
    let (mut solver, mut dice) = (Solver::new(), Dice::new(0));
    for case in 0..600 {
        let side = dice.pick(&[12, 70, 90]);
        let mut grid = Grid::new(side, side).unwrap();
        grid.set_costs(vec![dice.pick(&[1.0, 1.0, 0.1, 3.0, 0.0]); side * side]).unwrap();
        let query = Query::between([dice.pos(&grid)], [dice.pos(&grid)])
            .with_moves(Moves::Eight)
            .with_diagonal_cost(dice.pick(&[1.0, 1.0, 1.0 + 1e-15, 1.2, 2.0]))
            .with_breaks(dice.pick(&[0, 0, 1, 4, 20, 200, Query::UNLIMITED]))
            .with_break_depth(dice.pick(&[1, 1, 1, 2]))
            .with_max_cost(dice.pick(&[f64::INFINITY, f64::INFINITY, 1e3]));
        let mut routes = solver.tradeoff(&grid, &query).unwrap();
        routes.extend(solver.solve(&grid, &query).unwrap());
        routes.extend(solver.solve(&grid, &query.clone().with_minimize(Minimize::Breaks)).unwrap());
        if case % 10 == 0 {
            let (many, query) =
                (dice.ends(&grid, 400), query.clone().with_break_depth(1).with_breaks(case % 20 / 10));
            let flow = solver.flow(&grid, &query).unwrap();
            routes.extend(many.iter().flat_map(|&start| flow.route(start).unwrap()));
            for query in [query.clone().with_starts(many.clone()), query.with_goals(many)] {
                routes.extend(solver.routes(&grid, &query).unwrap().into_iter().flatten());
            }
        }
        for route in routes {
            let diagonals =
                route.cells().zip(route.cells().skip(1)).filter(|(from, to)| from.manhattan(*to) == 2);
            let (start, goal) = (route.start(), route.goal());
            let most = start.row.abs_diff(goal.row).min(start.col.abs_diff(goal.col));
            assert!(diagonals.count() <= most, "{:?} {query:?}\n{route:?}", grid.cost(start));
        }
    }
}
