//! Hardness and break depth: the grid's own account of them, the solver's routes, and shortcuts.

use super::cases::{Dice, cells, field_of, same, varied_cases};
use crate::reference::{optimum, replay};
use crate::{Cell, Error, Grid, Minimize, Pos, Query, Solver};

#[test]
fn a_run_spends_its_hardness_over_the_depth_rounded_up() {
    let any = Query::UNLIMITED;
    let rows =
        [(".###.", 1, 1, 3), (".###.", 1, 2, 2), (".#.#.", 1, 2, 2), (".##.", 3, 1, 4), (".##.", 3, any, 1)];
    for (row, first, depth, breaks) in rows {
        let mut grid: Grid = row.parse().unwrap();
        grid.set_hardness(Pos::new(0, 1), first).unwrap();
        let query = Query::new(Pos::new(0, 0), Pos::new(0, row.len() - 1)).with_break_depth(depth);
        let solve = |budget| Solver::new().solve(&grid, &query.clone().with_breaks(budget)).unwrap();
        assert_eq!(
            (solve(breaks - 1), solve(breaks).map(|route| route.breaks())),
            (None, Some(breaks)),
            "{row}"
        );
    }
}

#[test]
fn a_label_that_has_just_paid_is_not_dropped() {
    let grid: Grid = ".#.##. .XX#XX ....XX".parse().unwrap();
    let query =
        Query::new(Pos::new(0, 0), Pos::new(0, 5)).with_breaks(2).with_break_depth(2).with_break_cost(10.0);
    assert_eq!(Solver::new().cost(&grid, &query), Ok(Some(25.0)));
}

#[test]
fn a_grid_keeps_hardness_only_on_its_walls() {
    let (mut dice, mut grid, mut expected) = (Dice::new(0), Grid::new(3, 18).unwrap(), [0; 54]);
    for _ in 0..2000 {
        let (at, hardness) = (dice.pos(&grid), dice.pick(&[1, 2, 255]));
        let (own, cell) = (
            &mut expected[at.row * 18 + at.col],
            dice.pick(&[Cell::Open, Cell::Wall, Cell::Wall, Cell::Solid]),
        );
        match dice.below(40) {
            0 => {
                grid.set_hardnesses(&[hardness; 54]).unwrap();
                expected = expected.map(|old| old.min(1) * hardness);
            }
            1 => {
                grid.set_costs(
                    cells(&grid).map(|other| if other == at { f64::INFINITY } else { 1.0 }).collect(),
                )
                .unwrap();
                *own = 0;
            }
            2..15 => {
                grid.set_hardness(at, hardness).unwrap();
                *own = (*own).min(1) * hardness;
            }
            _ => {
                grid.set(at, cell).unwrap();
                *own = if cell == Cell::Wall { (*own).max(1) } else { 0 };
            }
        }
        assert!(cells(&grid).map(|at| grid.hardness(at).unwrap()).eq(expected));
        let is_too_hard = |at| grid.too_hard().is_some_and(|cells| cells.get(at));
        assert!(
            cells(&grid)
                .all(|at| is_too_hard(at) == (grid.cell(at) == Cell::Solid || grid.hardness_at(at) > 1))
        );
    }
}

#[test]
fn bad_hardness_and_depths_are_refused() {
    let mut grid: Grid = ".##".parse().unwrap();
    let (before, wall) = (grid.clone(), Pos::new(0, 2));
    assert_eq!(grid.set_hardness(Pos::new(0, 0), 0), Ok(()));
    assert_eq!(grid.set_hardness(wall, 0), Err(Error::Hardness { at: wall }));
    assert_eq!(grid.set_hardnesses(&[0, 5, 0]), Err(Error::Hardness { at: wall }));
    assert!(matches!(grid.set_hardnesses(&[1, 1]), Err(Error::Length { .. })));
    assert_eq!(grid, before);
    grid.set_hardnesses(&[0, 1, 2]).unwrap();
    assert_ne!(grid, before);
    for depth in [0, 256] {
        let query = Query::new(wall, wall).with_break_depth(depth);
        assert_eq!(Solver::new().cost(&grid, &query), Err(Error::BreakDepth { depth }));
    }
}

#[test]
fn routes_and_tradeoffs_match_the_reference() {
    let mut solver = Solver::new();
    for (grid, query) in varied_cases(10, 8).chain(varied_cases(2, 24)) {
        let mut points = vec![];
        for query in [Minimize::Breaks, Minimize::Cost].map(|minimize| query.clone().with_minimize(minimize))
        {
            let (route, best) = (solver.solve(&grid, &query).unwrap(), optimum(&grid, &query));
            let cost = solver.cost(&grid, &query).unwrap();
            assert_eq!(
                route.as_ref().map(|route| route.breaks()),
                best.map(|best| best.1),
                "\n{grid}{query:?}"
            );
            assert_eq!(cost.is_some(), best.is_some(), "\n{grid}{query:?}");
            if let Some((route, (least, breaks))) = route.zip(best) {
                assert_eq!(replay(&grid, &query, &route), Ok(()), "\n{grid}{query:?}");
                assert!(same(route.cost(), least) && same(cost.unwrap(), least), "\n{grid}{query:?}");
                points.push(breaks);
            }
        }
        let curve = solver.tradeoff(&grid, &query).unwrap();
        let ends = curve.first().into_iter().chain(curve.last());
        assert!(ends.map(|route| route.breaks()).eq(points), "\n{grid}{query:?}");
    }
}

/// What a move costs without its break, if it is allowed.
fn move_cost(grid: &Grid, query: &Query, from: Pos, to: Pos) -> Option<f64> {
    let route = crate::internal::restore_route(&[from, to], Vec::new(), 0, 0.0).unwrap()?;
    let sides = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let open = sides.iter().filter(|&&side| grid.cell(side) == Cell::Open).count();
    let is_diagonal = from.manhattan(route.goal()) == 2;
    let passes = query.moves() == crate::Moves::Eight && open + query.corners() as usize >= 2;
    (!is_diagonal || passes).then(|| query.price(grid.cost(to).unwrap(), is_diagonal, 0))
}

/// Prices runs of walls by the definition of a shortcut.
struct Runs<'a> {
    grid: &'a Grid,
    query: &'a Query,
    from_starts: Vec<f64>,
    to_goals: Vec<f64>,
}

impl Runs<'_> {
    fn beside(&self, at: Pos) -> impl Iterator<Item = (usize, Pos)> {
        let is_beside = move |&(_, other): &(usize, Pos)| {
            other != at && other.row.abs_diff(at.row).max(other.col.abs_diff(at.col)) == 1
        };
        cells(self.grid).enumerate().filter(is_beside)
    }

    fn way_in(&self, wall: Pos) -> f64 {
        let by = |(cell, from): (usize, Pos)| {
            Some(self.from_starts[cell] + move_cost(self.grid, self.query, from, wall)?)
        };
        self.beside(wall).filter_map(by).fold(f64::INFINITY, f64::min) + self.query.break_cost()
    }

    fn way_out(&self, wall: Pos) -> f64 {
        let by = |(cell, to): (usize, Pos)| {
            Some(self.to_goals[cell] + move_cost(self.grid, self.query, wall, to)?)
        };
        let open = self.beside(wall).filter(|&(_, to)| self.grid.cell(to) == Cell::Open);
        open.filter_map(by)
            .fold(if self.query.goals().contains(&wall) { 0.0 } else { f64::INFINITY }, f64::min)
    }

    /// Tries every run that begins at a wall, but for those that are dearer and harder than another.
    fn best_from(&self, first: Pos) -> f64 {
        let hardness = |at| usize::from(self.grid.hardness(at).unwrap());
        let (mut tried, mut best) = (Vec::<(Pos, usize, f64)>::new(), f64::INFINITY);
        let mut runs = std::collections::VecDeque::from([(first, hardness(first), self.way_in(first))]);
        while let Some((at, used, cost)) = runs.pop_front() {
            let is_worse = tried.iter().any(|other| other.0 == at && other.1 <= used && other.2 <= cost);
            if used <= self.query.break_depth() && !is_worse {
                tried.push((at, used, cost));
                best = best.min(cost + self.way_out(at));
                for (_, to) in self.beside(at).filter(|&(_, to)| self.grid.cell(to) == Cell::Wall) {
                    runs.extend(
                        move_cost(self.grid, self.query, at, to)
                            .map(|price| (to, used + hardness(to), cost + price)),
                    );
                }
            }
        }
        best
    }

    fn cost_of(&self, run: &[Pos]) -> f64 {
        let hardness: Vec<usize> = run.iter().map(|&at| self.grid.hardness(at).unwrap().into()).collect();
        assert!(!hardness.contains(&0) && hardness.iter().sum::<usize>() <= self.query.break_depth());
        let inside: f64 =
            run.windows(2).map(|pair| move_cost(self.grid, self.query, pair[0], pair[1]).unwrap()).sum();
        self.way_in(run[0]) + inside + self.way_out(run[run.len() - 1])
    }
}

#[test]
fn shortcuts_of_any_depth_match_a_search_per_wall() {
    let (mut solver, mut long_runs) = (Solver::new(), 0);
    for (grid, query) in varied_cases(8, 6) {
        let unbroken = query.clone().with_breaks(0).with_max_cost(f64::INFINITY);
        let to_goal =
            |at| optimum(&grid, &unbroken.clone().with_starts([at])).map_or(f64::INFINITY, |best| best.0);
        let (from_starts, to_goals) = (field_of(&grid, &unbroken), cells(&grid).map(to_goal).collect());
        let runs = Runs { grid: &grid, query: &query, from_starts, to_goals };
        let base = optimum(&grid, &unbroken).map_or(f64::INFINITY, |best| best.0);
        let walls = cells(&grid).filter(|&at| grid.cell(at) == Cell::Wall).map(|at| (runs.best_from(at), at));
        let mut expected: Vec<_> = walls.filter(|&(cost, _)| cost < base && !same(cost, base)).collect();
        expected.sort_by(|a, b| if same(a.0, b.0) { a.1.cmp(&b.1) } else { a.0.total_cmp(&b.0) });

        let found = solver.shortcuts(&grid, &query).unwrap();
        assert_eq!(found.walls().len(), expected.len(), "\n{grid}{query:?}\n{found:?}");
        for (wall, &(cost, at)) in found.walls().iter().zip(&expected) {
            let run: Vec<Pos> = found.broken(wall).collect();
            assert!(
                wall.at() == at && run[0] == at && same(wall.cost(), cost),
                "\n{grid}{query:?}\n{found:?}"
            );
            assert!(same(runs.cost_of(&run), cost), "\n{grid}{query:?}\n{run:?}");
            long_runs += usize::from(run.len() > 1);
        }
    }
    assert!(long_runs > 300, "only {long_runs} runs of several walls");
}
