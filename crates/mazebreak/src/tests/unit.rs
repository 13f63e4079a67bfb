//! Each engine for unit costs alone, at each CPU level, against the reference.

use super::cases::{Dice, field_of};
use crate::engine::bidirectional_bfs::{self, FiveBits};
use crate::engine::common::{Cpu, PairAnswer, PairQuery, Want, Watch};
use crate::engine::hadlock::{self, GiveUp, Hadlock};
use crate::model::Step;
use crate::solver::preprocessed::Preprocessed;
use crate::{Cell, Grid, Pos, Query, Route, Solver, reference};

/// Its sides are on either side of a tile of bytes, a tile of bits or a word.
fn random_grid(dice: &mut Dice) -> Grid {
    let [rows, cols] = [(); 2].map(|()| dice.pick(&[1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]));
    let mut grid = dice.grid_of(rows, cols);
    let choices = dice.pick(&[&[1][..], &[1], &[1], &[1, 2, 3], &[1, 1, 9]]);
    dice.harden(&mut grid, choices);
    grid
}

/// The steps and breaks of each route that a larger budget does not need, shortest first.
fn true_curve(grid: &Grid, query: &Query) -> Vec<(usize, usize)> {
    let (goal, mut curve) = (query.goals()[0], Vec::<(usize, usize)>::new());
    for (breaks, layer) in reference::least_costs(grid, query).iter().enumerate() {
        let cost = layer[goal.row * grid.cols() + goal.col];
        if cost.is_finite() && curve.first().is_none_or(|&(steps, _)| (cost as usize) < steps) {
            curve.insert(0, (cost as usize, breaks));
        }
    }
    curve
}

type Engine = Box<dyn FnMut(&Grid, PairQuery) -> PairAnswer>;

/// Asks every engine for everything, on seeded random grids.
fn agree_with_reference(
    engines: &mut [Engine],
    budgets: &[usize],
    cases: u64,
    takes: fn(&Grid, usize) -> bool,
) {
    for seed in 0..cases {
        let dice = &mut Dice::new(seed);
        let mut grid = random_grid(dice);
        let (start, goal) = (dice.pos(&grid), dice.pos(&grid));
        let budget = budgets[dice.below(budgets.len())];
        // The reference has a layer for each unit of hardness.
        if budget > 255 && grid.rows() * grid.cols() > 1000 {
            dice.harden(&mut grid, &[1]);
        }
        let most_steps = if seed % 4 == 0 { start.manhattan(goal) + dice.below(12) } else { usize::MAX };
        let query = Query::new(start, goal).with_breaks(budget).with_max_cost(most_steps as f64);
        let curve = true_curve(&grid, &query);
        for want in [Want::Length, Want::AnyRoute, Want::BestRoute, Want::Tradeoff] {
            let pair = PairQuery { most_steps, ..PairQuery::new(start, goal, budget, want) };
            if pair.trivial_answer(&grid).is_some() || !takes(&grid, budget) {
                continue;
            }
            let answers: Vec<PairAnswer> = engines.iter_mut().map(|engine| engine(&grid, pair)).collect();
            for answer in &answers {
                assert_eq!(answer.length, curve.first().map(|point| point.0), "seed {seed}, {want:?}");
                assert_eq!(answer.routes, answers[0].routes, "seed {seed}, {want:?}");
            }
            let routes = answers[0].routes.iter().map(|steps| {
                let route = Route::trace(&grid, &query, start, steps.clone()).unwrap();
                assert_eq!(reference::replay(&grid, &query, &route), Ok(()), "seed {seed}, {want:?}");
                (route.steps(), route.breaks())
            });
            let (points, best) = (routes.collect::<Vec<_>>(), &curve[..curve.len().min(1)]);
            match want {
                Want::Length => assert_eq!(points, []),
                Want::AnyRoute => {
                    assert!(points.iter().map(|p| p.0).eq(best.iter().map(|p| p.0)), "seed {seed}")
                }
                Want::BestRoute => assert_eq!(points, best, "seed {seed}"),
                Want::Tradeoff => assert_eq!(points, curve, "seed {seed}"),
            }
        }
    }
}

#[test]
fn tiles_agree_with_the_reference_and_give_one_route_at_every_cpu_level() {
    let engine = |cpu| {
        let mut hadlock = Hadlock::default();
        hadlock.cpu = cpu;
        Box::new(move |grid: &Grid, pair| {
            hadlock
                .search(grid, pair, GiveUp::Never, &mut Watch::new(&Query::between([], [])))
                .unwrap()
                .unwrap()
        }) as Engine
    };
    let mut engines: Vec<Engine> = Cpu::all().into_iter().map(engine).collect();
    agree_with_reference(&mut engines, &[0, 0, 1, 1, 2, 3, 10], 1500, |_, _| true);
    agree_with_reference(
        &mut engines,
        &[hadlock::MAX_BYTE_BUDGET, hadlock::MAX_BYTE_BUDGET + 1, hadlock::MAX_BUDGET],
        40,
        |_, _| true,
    );
}

#[test]
fn the_bidirectional_search_agrees_with_the_reference_at_every_width() {
    let plain = || {
        Box::new(|grid: &Grid, pair| {
            bidirectional_bfs::search(grid, pair, &mut Watch::new(&Query::between([], []))).unwrap()
        }) as Engine
    };
    let packed = Box::new(|grid: &Grid, pair| {
        bidirectional_bfs::search_with::<FiveBits>(grid, pair, &mut Watch::new(&Query::between([], [])))
            .unwrap()
    });
    agree_with_reference(&mut [plain(), packed], &[0, 1, 2], 600, |grid, budget| {
        budget < 2 || !grid.has_hardness()
    });
    agree_with_reference(&mut [plain()], &[2, 3, 6, 7, 10], 300, bidirectional_bfs::fits);
    agree_with_reference(
        &mut [plain()],
        &[126, 127, 254, bidirectional_bfs::MAX_BUDGET],
        50,
        bidirectional_bfs::fits,
    );
}

#[test]
fn routes_along_straight_corridors_are_read_and_traced_in_bulk() {
    for seed in 0..40 {
        let dice = &mut Dice::new(seed);
        let (long, short) = (150 + dice.below(200), 5 + 2 * dice.below(8));
        let turned = |at: Pos| if seed % 2 == 0 { at } else { Pos::new(at.col, at.row) };
        let size = turned(Pos::new(short, long));
        let grid = Grid::from_fn(size.row, size.col, |at| {
            let Pos { row, col } = turned(at);
            let is_divider = row % 2 == 1 && col != row / 2 % 2 * (long - 1);
            if is_divider != (dice.below(900) == 0) { Cell::Wall } else { Cell::Open }
        })
        .unwrap();
        let (start, goal) = (turned(Pos::new(0, long / 2)), turned(Pos::new(short - 1, long - 1)));
        let query = Query::new(start, goal).with_breaks(5);
        let answer = bidirectional_bfs::search(
            &grid,
            PairQuery::new(start, goal, 5, Want::Tradeoff),
            &mut Watch::new(&Query::between([], [])),
        )
        .unwrap();
        let points = answer.routes.into_iter().map(|steps| {
            let route = Route::trace(&grid, &query, start, steps).unwrap();
            assert_eq!(reference::replay(&grid, &query, &route), Ok(()), "seed {seed}");
            (route.steps(), route.breaks())
        });
        assert_eq!(points.collect::<Vec<_>>(), true_curve(&grid, &query), "seed {seed}");
    }
}

/// Holds the solver's cost, route and trade-off to the reference.
fn check_pair(solver: &mut Solver, grid: &Grid, query: &Query) {
    let curve = true_curve(grid, query);
    let points = |routes: Vec<Route>| -> Vec<_> {
        assert!(
            routes.iter().all(|route| reference::replay(grid, query, route).is_ok()),
            "\n{grid}{query:?}"
        );
        routes.iter().rev().map(|route| (route.steps(), route.breaks())).collect()
    };
    let best = points(solver.solve(grid, query).unwrap().into_iter().collect());
    assert_eq!(best, curve[..curve.len().min(1)], "\n{grid}{query:?}");
    assert_eq!(points(solver.tradeoff(grid, query).unwrap()), curve, "\n{grid}{query:?}");
    assert_eq!(solver.cost(grid, query), Ok(best.first().map(|point| point.0 as f64)), "\n{grid}{query:?}");
}

#[test]
fn routes_are_read_across_the_gaps_of_a_thinned_log() {
    let mut solver = Solver::new();
    for seed in 0..400 {
        let dice = &mut Dice::new(seed);
        let grid = dice.grid_of(60, 60);
        let start = Pos::new(dice.below(9), dice.below(60));
        let grid = if seed % 2 > 0 { random_tree(dice, start, grid) } else { grid };
        let grid = if seed % 4 > 2 { widened(dice, &grid) } else { grid };
        let (mut grid, query) = (grid, Query::new(start, Pos::new(59, dice.below(60))));
        dice.harden(&mut grid, if seed % 5 < 2 { &[1, 2, 3] } else { &[1] });
        check_pair(&mut solver, &grid, &query.with_breaks(dice.pick(&[0, 1, 2, 5, 10])));
    }
}

#[test]
fn long_passages_of_any_width_keep_their_routes() {
    let mut solver = Solver::new();
    for (width, breaks) in [(1, 2), (1, 10), (1, 127), (2, 3), (5, 2)] {
        let (rows, cols) = ((breaks + 12) * (width + 1) + 1, 40);
        let is_divider =
            |at: Pos| at.row % (width + 1) == width && at.col != at.row / (width + 1) % 2 * (cols - 1);
        let grid = Grid::from_fn(rows, cols, |at| if is_divider(at) { Cell::Wall } else { Cell::Open });
        let query = Query::new(Pos::new(0, 20), Pos::new(rows - 1, 20)).with_breaks(breaks);
        check_pair(&mut solver, &grid.unwrap(), &query);
    }
}

#[test]
fn budgets_bind_on_either_side_of_a_byte() {
    let mut solver = Solver::new();
    for seed in 0..24 {
        let dice = &mut Dice::new(seed);
        let cell = |_| match dice.below(100) {
            0..30 => Cell::Open,
            30..35 if seed % 4 > 1 => Cell::Solid,
            _ => Cell::Wall,
        };
        let (rows, cols) = if seed % 2 == 0 { (9, 500) } else { (500, 9) };
        let grid = Grid::from_fn(rows, cols, cell).unwrap();
        let query = Query::new(Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
        check_pair(&mut solver, &grid, &query.with_breaks([254, 255, 290][seed as usize % 3]));
    }
}

#[test]
fn the_hardest_walls_are_paid_for_on_either_side_of_a_byte() {
    let mut solver = Solver::new();
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut grid = Grid::from_fn(9, 11, |_| dice.pick(&[Cell::Open, Cell::Wall, Cell::Wall])).unwrap();
        dice.harden(&mut grid, &[1, 100, 253, 254, 255]);
        let query =
            Query::new(dice.pos(&grid), dice.pos(&grid)).with_breaks(dice.pick(&[253, 254, 255, 256, 700]));
        check_pair(&mut solver, &grid, &query);
        assert_eq!(solver.field(&grid, &query).unwrap().costs(), field_of(&grid, &query));
    }
}

#[test]
fn the_largest_budgets_are_spent_to_the_last_break() {
    let walls = hadlock::MAX_BUDGET + 2;
    let grid = Grid::from_walls(1, walls + 1, &vec![true; walls + 1]).unwrap();
    for breaks in walls - 3..=walls {
        for steps in [breaks, walls] {
            let query = Query::new(Pos::new(0, 0), Pos::new(0, steps)).with_breaks(breaks);
            let route = Solver::new().solve(&grid, &query).unwrap();
            assert_eq!(route.map(|route| route.breaks()), (steps == breaks).then_some(steps));
            let field = Solver::new().field(&grid, &query).unwrap();
            assert_eq!(field.get(Pos::new(0, steps)), (steps == breaks).then_some(steps as f64));
        }
    }
}

/// Open cells without a loop: each was opened while it had one open neighbour.
fn random_tree(dice: &mut Dice, root: Pos, mut grid: Grid) -> Grid {
    let closed = |at| if grid.cell(at) == Cell::Solid { Cell::Solid } else { Cell::Wall };
    grid = Grid::from_fn(grid.rows(), grid.cols(), closed).unwrap();
    let (mut frontier, reach) = (vec![root], [2, 6, usize::MAX][dice.below(3)]);
    while !frontier.is_empty() {
        let at = frontier.swap_remove(frontier.len() - 1 - dice.below(frontier.len().min(reach)));
        let beside = Step::STRAIGHT.map(|step| at.step(step)).into_iter().filter(|&at| grid.contains(at));
        let (open, shut): (Vec<Pos>, _) = beside.partition(|&at| grid.cell(at) == Cell::Open);
        if at == root || open.len() == 1 && grid.cell(at) == Cell::Wall {
            grid.set(at, Cell::Open).unwrap();
            frontier.extend(shut);
        }
    }
    grid
}

/// The top left of a grid, with its rows and columns widened at random, and a few cells changed.
fn widened(dice: &mut Dice, grid: &Grid) -> Grid {
    let [rows, cols]: [Vec<usize>; 2] = [grid.rows(), grid.cols()]
        .map(|side| (0..side).flat_map(|line| vec![line; 1 + dice.below(6)]).take(65).collect());
    let cell = |at: Pos| grid.cell(Pos::new(rows[at.row], cols[at.col]));
    let mut wide = Grid::from_fn(rows.len(), cols.len(), cell).unwrap();
    for _ in 0..dice.below(6) {
        wide.set(dice.pos(&wide), [Cell::Open, Cell::Wall][dice.below(2)]).unwrap();
    }
    wide
}

#[test]
fn preprocessing_keeps_every_length() {
    for seed in 0..360 {
        let dice = &mut Dice::new(seed);
        let grid = random_grid(dice);
        let root = dice.pos(&grid);
        let grid = if seed % 3 > 0 { random_tree(dice, root, grid) } else { grid };
        let mut grid = if seed % 3 > 1 { widened(dice, &grid) } else { grid };
        dice.harden(&mut grid, if seed % 4 == 0 { &[1, 2] } else { &[1] });
        Preprocessed::of(&grid).add_work(1 << 30);
        let mut solver = Solver::new();
        for (start, budget) in [(root, 0), (dice.pos(&grid), 1), (dice.pos(&grid), 0)] {
            let layers = reference::least_costs(&grid, &Query::new(start, start).with_breaks(budget));
            for cell in (0..grid.rows() * grid.cols()).step_by(3) {
                let goal = Pos::new(cell / grid.cols(), cell % grid.cols());
                let least = layers.iter().map(|layer| layer[cell]).fold(f64::INFINITY, f64::min);
                let cost = solver.cost(&grid, &Query::new(start, goal).with_breaks(budget)).unwrap();
                assert_eq!(cost, least.is_finite().then_some(least), "seed {seed}, {goal}");
            }
        }
    }
}

#[test]
fn preprocessing_is_shared_between_threads_until_the_grid_changes() {
    let mut grid: Grid = "..... ####. ..... .#### .....".parse().unwrap();
    let (query, work) =
        (Query::new(Pos::new(0, 0), Pos::new(4, 4)), |grid: &Grid| Preprocessed::of(grid).work());
    let on_a_thread =
        || std::thread::scope(|scope| scope.spawn(|| Solver::new().cost(&grid, &query)).join().unwrap());
    assert_eq!(on_a_thread(), Ok(Some(16.0)));
    let searched = work(&grid);
    assert_eq!((on_a_thread(), work(&grid)), (Ok(Some(16.0)), searched), "the second solver did not search");
    grid.set(Pos::new(1, 1), Cell::Open).unwrap();
    assert!(searched > 0 && work(&grid) == 0);
    assert_eq!(Solver::new().cost(&grid, &query), Ok(Some(10.0)));
}

#[test]
fn a_beam_between_far_corners_keeps_the_length() {
    let mut swept = 0;
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let (rows, cols, walls) = (66 + dice.below(40), 66 + dice.below(40), 30 + dice.below(25));
        let grid =
            Grid::from_fn(rows, cols, |_| if dice.below(100) < walls { Cell::Wall } else { Cell::Open });
        let (row, col) = (dice.below(2) * (rows - 1), dice.below(2) * (cols - 1));
        let (grid, start, goal) =
            (grid.unwrap(), Pos::new(row, col), Pos::new(rows - 1 - row, cols - 1 - col));
        let pair = PairQuery::new(start, goal, 10, Want::Length);
        let mut hadlock = Hadlock::default();
        let length = hadlock
            .search(&grid, pair, GiveUp::Never, &mut Watch::new(&Query::between([], [])))
            .unwrap()
            .unwrap()
            .length;
        let curve = true_curve(&grid, &Query::new(start, goal).with_breaks(10));
        assert_eq!(length, curve.first().map(|point| point.0), "seed {seed}");
        // Only a flood counts its work.
        swept += usize::from(hadlock.work == 0);
    }
    assert!((10..50).contains(&swept), "{swept} needed no flood");
}
