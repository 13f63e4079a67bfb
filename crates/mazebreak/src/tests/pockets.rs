//! The flood fill from either end against the reference, and the watch that it keeps on other searches.

use super::cases::{Dice, MOVEMENTS, cells, same};
use crate::engine::common::{WORK_PER_LOOK, Watch};
use crate::engine::flood_fill::FloodFill;
use crate::solver::pocket::Pocket;
use crate::{Cell, Grid, Minimize, Pos, Query, Solver, reference};

fn cases() -> impl Iterator<Item = (Grid, Query)> {
    let mut dice = Dice::new(0);
    (0..1200).map(move |case| {
        let (mut grid, (moves, corners)) = (dice.grid([6, 20, 50][case % 3]), MOVEMENTS[case % 4]);
        dice.harden(&mut grid, if case % 5 < 2 { &[1, 2, 4] } else { &[1] });
        let counts = [dice.pick(&[1, 1, 3]), dice.pick(&[1, 1, 3, 70])];
        let query = Query::between(dice.ends(&grid, counts[0]), dice.ends(&grid, counts[1]));
        (grid, query.with_moves(moves).with_corners(corners).with_breaks(dice.pick(&[0, 0, 1, 2, 5])))
    })
}

/// How many looks it takes to stop a search that never arrives, if `most` are enough.
fn looks_to_stop(grid: &Grid, query: &Query, most: usize) -> Option<usize> {
    let mut pocket = Pocket::new(grid, query.into());
    let look = &mut || pocket.may_have_route();
    let mut watch = Watch::new(query).with(look, None);
    (1..=most).find(|_| !watch.spend(WORK_PER_LOOK).unwrap())
}

#[test]
fn a_flood_gives_the_cells_reached_the_nearest_and_the_fewest_breaks() {
    for (grid, query) in cases() {
        let layers = reference::least_costs(&grid, &query);
        let is_reached =
            |at: &Pos| layers.iter().any(|layer| layer[at.row * grid.cols() + at.col].is_finite());
        let fill = FloodFill::complete(&grid, &query).unwrap();
        assert!(cells(&grid).all(|at| fill.contains(at) == is_reached(&at)), "\n{grid}{query:?}");

        let gap = |at: &Pos| query.goals().iter().map(|goal| goal.manhattan(*at)).min();
        let nearest = cells(&grid).filter(is_reached).min_by_key(gap);
        assert_eq!(fill.nearest(query.goals()), Ok(nearest), "\n{grid}{query:?}");

        let fewest =
            reference::optimum(&grid, &query.clone().with_minimize(Minimize::Breaks)).map(|best| best.1);
        assert_eq!(
            FloodFill::fewest_breaks(&grid, &query, &mut Watch::new(&query)),
            Ok(fewest),
            "\n{grid}{query:?}"
        );
    }
}

#[test]
fn the_route_with_the_fewest_breaks_is_the_cheapest_on_that_budget() {
    let mut solver = Solver::new();
    for (grid, query) in super::cases::cases(4, 12) {
        let query = query.with_minimize(Minimize::Breaks);
        let agrees = match (solver.solve(&grid, &query).unwrap(), reference::optimum(&grid, &query)) {
            (Some(route), Some((cost, breaks))) => route.breaks() == breaks && same(route.cost(), cost),
            (route, best) => route.is_none() && best.is_none(),
        };
        assert!(agrees, "\n{grid}{query:?}");
    }
}

#[test]
fn a_search_is_stopped_just_when_it_has_no_route() {
    for (grid, query) in cases() {
        let has_route = reference::optimum(&grid, &query).is_some();
        assert_eq!(looks_to_stop(&grid, &query, 2000).is_none(), has_route, "\n{grid}{query:?}");
    }
}

#[test]
fn the_work_follows_the_pocket_and_not_the_grid() {
    let centre = Pos::new(100, 100);
    let cell = |at: Pos| if (5..20).contains(&at.manhattan(centre)) { Cell::Wall } else { Cell::Open };
    let grids = [200, 1000].map(|side| Grid::from_fn(side, side, cell).unwrap());
    for goal in [centre, Pos::new(100, 108)] {
        let query = Query::new(Pos::new(0, 0), goal).with_breaks(10);
        let [small, large] = grids.each_ref().map(|grid| looks_to_stop(grid, &query, 800));
        assert!(small.is_some() && small == large, "{small:?} {large:?}");
        assert_eq!(Solver::new().tradeoff(&grids[1], &query), Ok(Vec::new()));
    }
}
