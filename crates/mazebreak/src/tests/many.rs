//! Fields to the goals, flows and shared searches against a reference search for each pair.

use super::cases::{Dice, MOVEMENTS, cells, same, varied_cases};
use crate::reference::{optimum, replay};
use crate::{Cell, Error, Grid, Minimize, Pos, Query, Route, Solver};

fn check_route(grid: &Grid, query: &Query, route: Option<&Route>, best: Option<(f64, usize)>) {
    assert_eq!(route.map(Route::breaks), best.map(|best| best.1), "\n{grid}{query:?}");
    if let Some((route, (least, _))) = route.zip(best) {
        assert!(
            same(route.cost(), least) && replay(grid, query, route).is_ok(),
            "\n{grid}{query:?}\n{route:?}"
        );
    }
}

fn is_cost_of(cost: Option<f64>, best: Option<(f64, usize)>) -> bool {
    same(cost.unwrap_or(f64::INFINITY), best.map_or(f64::INFINITY, |best| best.0))
}

/// Grids that are large enough to be swept, and in which searches are shared.
fn large_cases(count: usize) -> impl Iterator<Item = (Grid, Query)> {
    let mut dice = Dice::new(7);
    (0..count).map(move |case| {
        let (mut grid, (moves, corners)) = (dice.grid_of(40, 105), MOVEMENTS[case % 4]);
        let palette = dice.pick(&[&[1.0][..], &[1.0, 0.3, 7.0], &[1.0, 0.3, 7.0]]);
        grid.set_costs((0..40 * 105).map(|_| dice.pick(palette)).collect()).unwrap();
        dice.harden(&mut grid, if case % 3 == 0 { &[1, 2] } else { &[1] });
        let count = dice.pick(&[1, 1, 3]);
        let query = Query::between([dice.pos(&grid)], dice.ends(&grid, count))
            .with_moves(moves)
            .with_corners(corners);
        let query = query.with_breaks(dice.pick(&[0, 0, 1, 2])).with_break_cost(dice.pick(&[0.0, 0.0, 2.5]));
        (grid, query.with_max_cost(dice.pick(&[f64::INFINITY, f64::INFINITY, 30.0])))
    })
}

#[test]
fn a_field_to_the_goals_is_what_each_start_would_get() {
    let (mut solver, mut dice) = (Solver::new(), Dice::new(0));
    for (grid, query) in varied_cases(4, 6).chain(large_cases(60)) {
        let field = solver.field_to(&grid, &query).unwrap();
        let starts = if grid.rows() < 40 { cells(&grid).collect() } else { dice.ends(&grid, 8) };
        for &start in starts.iter().chain(query.goals()) {
            let best = optimum(&grid, &query.clone().with_starts([start]));
            assert!(
                is_cost_of(field.get(start), best),
                "\n{grid}{query:?}\n{start}: {:?}, not {best:?}",
                field.get(start)
            );
        }
        if query.break_depth() == 1 {
            let by_flow = solver.flow(&grid, &query).unwrap().costs(query.breaks()).unwrap();
            assert!(
                field.costs().iter().zip(by_flow.costs()).all(|(&a, &b)| same(a, b)),
                "\n{grid}{query:?}"
            );
        }
    }
}

#[test]
fn an_agent_that_follows_a_flow_arrives_at_the_least_cost() {
    let (mut solver, mut dice) = (Solver::new(), Dice::new(0));
    for (grid, query) in varied_cases(6, 8).chain(varied_cases(1, 40)).chain(large_cases(20)) {
        let query = query.with_break_depth(1);
        let flow = solver.flow(&grid, &query).unwrap();
        for start in dice.ends(&grid, 3) {
            let own = query.clone().with_starts([start]);
            check_route(&grid, &own, flow.route(start).unwrap().as_ref(), optimum(&grid, &own));

            let mut left = dice.below(query.breaks().min(8) + 1);
            let (best, mut at, mut cost) = (optimum(&grid, &own.with_breaks(left)), start, 0.0);
            assert!(is_cost_of(flow.costs(left).unwrap().get(start), best), "\n{grid}{query:?}");
            for steps in 0.. {
                let next = flow.next(at, left).unwrap();
                if next == at {
                    break;
                }
                let hardness = usize::from(grid.hardness(next).unwrap());
                left = left.checked_sub(hardness).expect("the agent does not overspend");
                cost += query.price(grid.cost(next).unwrap(), at.manhattan(next) == 2, hardness);
                at = next;
                assert!(steps < 9 * grid.rows() * grid.cols(), "a cycle\n{grid}{query:?}");
            }
            let has_arrived = query.goals().contains(&at) && grid.cell(at) != Cell::Solid;
            assert!(
                is_cost_of(has_arrived.then_some(cost), best) && (has_arrived || at == start),
                "\n{grid}{query:?}"
            );
        }
    }
}

#[test]
fn a_flow_refuses_what_it_cannot_answer() {
    let (mut grid, at) = (Grid::new(1, 2).unwrap(), Pos::new(0, 0));
    let query = Query::between([], [Pos::new(0, 1)]).with_breaks(2);
    assert_eq!(Solver::new().flow(&grid, &query.clone().with_break_depth(2)).err(), Some(Error::FlowDepth));
    let flow = Solver::new().flow(&grid, &query).unwrap();
    assert_eq!(flow.next(at, 3), Err(Error::BreaksLeft { breaks_left: 3, budget: 2 }));
    assert!(matches!(flow.route(Pos::new(1, 0)), Err(Error::OffGrid { .. })));
    grid.set(Pos::new(0, 1), Cell::Solid).unwrap();
    assert_eq!(flow.route(at).unwrap().map(|route| route.cost()), Some(1.0));
}

#[test]
fn pairs_with_common_ends_get_their_own_answers() {
    let (mut solver, mut dice) = (Solver::new(), Dice::new(0));
    for (case, (grid, query)) in
        varied_cases(3, 7).chain(varied_cases(1, 18)).chain(large_cases(60)).enumerate()
    {
        let query = query.with_minimize(if case % 11 == 0 { Minimize::Breaks } else { Minimize::Cost });
        let (hubs, others) = (dice.ends(&grid, 2), dice.ends(&grid, 4));
        // The pairs come again and again, so that sharing pays on a large grid too.
        let mut pairs: Vec<_> =
            others.iter().flat_map(|&other| [(hubs[0], other), (other, hubs[1])]).collect();
        pairs.push((dice.pos(&grid), dice.pos(&grid)));
        let alone = |&(start, goal): &(Pos, Pos)| query.clone().with_starts([start]).with_goals([goal]);
        let expected: Vec<_> = pairs.iter().map(|pair| (alone(pair), optimum(&grid, &alone(pair)))).collect();
        let all = || pairs.iter().cycle().take(if grid.rows() < 40 { 9 } else { 900 });
        let many = query.clone().with_starts(all().map(|pair| pair.0)).with_goals(all().map(|pair| pair.1));

        let (costs, routes) = (solver.distances(&grid, &many).unwrap(), solver.routes(&grid, &many).unwrap());
        assert_eq!((costs.len(), routes.len()), (all().count(), all().count()));
        for ((cost, route), (query, best)) in costs.iter().zip(&routes).zip(expected.iter().cycle()) {
            assert!(is_cost_of(*cost, *best), "\n{grid}{query:?}");
            check_route(&grid, query, route.as_ref(), *best);
        }
        assert_eq!(
            solver.routes(&grid, &many).unwrap(),
            routes,
            "it does not depend on what was asked before"
        );

        let wide = solver
            .matrix(&grid, &query.clone().with_starts(hubs.clone()).with_goals(others.clone()))
            .unwrap();
        let tall = solver.matrix(&grid, &query.clone().with_starts(others).with_goals(hubs)).unwrap();
        for other in 0..4 {
            assert!(
                is_cost_of(wide[0][other], expected[2 * other].1)
                    && is_cost_of(tall[other][1], expected[2 * other + 1].1)
            );
        }
    }
}

#[test]
fn ends_that_cannot_be_paired_are_refused() {
    let (grid, at, mut solver) = (Grid::new(1, 1).unwrap(), Pos::new(0, 0), Solver::new());
    assert_eq!(
        solver.distances(&grid, &Query::between([at; 2], [at; 3])),
        Err(Error::Pairs { starts: 2, goals: 3 })
    );
    assert_eq!(solver.routes(&grid, &Query::between([at], [])), Ok(Vec::new()));
    assert_eq!(solver.matrix(&grid, &Query::between([at], [])), Ok(vec![Vec::new()]));
}
