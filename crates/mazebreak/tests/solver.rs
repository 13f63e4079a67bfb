//! The public solver on 4-way grids against the reference, whichever engines it chooses.

#[allow(dead_code, reason = "the tests of each engine use the rest")]
#[path = "../src/tests/cases.rs"]
mod cases;
#[path = "../src/reference.rs"]
mod reference;

use cases::{Dice, cells, snake};
use mazebreak::{Cell, Corners, Error, Grid, Minimize, Moves, Pos, Query, Route, Solver};

fn corner_to_corner(grid: &Grid) -> Query {
    Query::new(Pos::new(0, 0), Pos::new(grid.rows() - 1, grid.cols() - 1))
}

fn check(solver: &mut Solver, grid: &Grid, query: &Query) {
    let best = reference::optimum(grid, query);
    let route = solver.solve(grid, query).unwrap();
    assert_eq!(route.as_ref().map(|route| (route.cost(), route.breaks())), best, "{query:?} on\n{grid}");
    assert_eq!(solver.cost(grid, query).unwrap(), best.map(|best| best.0), "{query:?} on\n{grid}");
    if let Some(route) = route {
        assert_eq!(reference::replay(grid, query, &route), Ok(()), "{query:?} on\n{grid}");
    }
}

fn random_ends(dice: &mut Dice, grid: &Grid, most: usize) -> Vec<Pos> {
    let count = 1 + dice.below(most);
    dice.ends(grid, count)
}

/// Corridors one cell wide, carved depth first.
fn perfect_maze(dice: &mut Dice, side: usize) -> Grid {
    let mut grid = Grid::from_fn(side, side, |_| Cell::Wall).unwrap();
    let mut stack = vec![Pos::new(0, 0)];
    while let Some(&Pos { row, col }) = stack.last() {
        grid.set(Pos::new(row, col), Cell::Open).unwrap();
        let around = [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
        let fresh: Vec<_> =
            around.into_iter().filter(|&(r, c)| grid.get(Pos::new(r, c)) == Some(Cell::Wall)).collect();
        if fresh.is_empty() {
            stack.pop();
        } else {
            let (r, c) = fresh[dice.below(fresh.len())];
            grid.set(Pos::new((r + row) / 2, (c + col) / 2), Cell::Open).unwrap();
            stack.push(Pos::new(r, c));
        }
    }
    grid
}

#[test]
fn every_grid_of_up_to_12_cells_at_every_budget() {
    let mut solver = Solver::new();
    for (rows, cols) in (1..=12).flat_map(|rows| (1..=12 / rows).map(move |cols| (rows, cols))) {
        for bits in 0..1u32 << (rows * cols) {
            let walls: Vec<bool> = (0..rows * cols).map(|cell| bits >> cell & 1 != 0).collect();
            let grid = Grid::from_walls(rows, cols, &walls).unwrap();
            for breaks in (0..=bits.count_ones() as usize).chain([Query::UNLIMITED]) {
                check(&mut solver, &grid, &corner_to_corner(&grid).with_breaks(breaks));
            }
            // Other ends too, which differ from grid to grid.
            let end =
                |salt: u32| cells(&grid).nth((bits.wrapping_mul(salt) >> 7) as usize % walls.len()).unwrap();
            check(&mut solver, &grid, &Query::new(end(0x9E37), end(0x85EB)).with_breaks(bits as usize % 3));
        }
    }
}

#[test]
fn random_grids_with_several_ends_and_either_objective() {
    let mut solver = Solver::new();
    for seed in 0..1500 {
        let dice = &mut Dice::new(seed);
        let grid = dice.grid(20);
        let query = Query::between(random_ends(dice, &grid, 4), random_ends(dice, &grid, 3))
            .with_breaks([0, 1, 2, 5, 254, 255, Query::UNLIMITED][dice.below(7)])
            .with_minimize([Minimize::Cost, Minimize::Breaks][dice.below(2)]);
        check(&mut solver, &grid, &query);
    }
}

#[test]
fn distant_ends_on_open_ground() {
    let mut solver = Solver::new();
    for (seed, walls) in [5, 20, 30, 34].into_iter().enumerate() {
        let dice = &mut Dice::new(seed as u64);
        let grid = Grid::from_fn(370, 380, |_| if dice.below(100) < walls { Cell::Wall } else { Cell::Open })
            .unwrap();
        check(&mut solver, &grid, &corner_to_corner(&grid).with_breaks(4));
        check(&mut solver, &grid, &Query::new(Pos::new(369, 2), Pos::new(1, 377)).with_breaks(2));
    }
}

#[test]
fn corridors() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(0));
    for grid in [perfect_maze(dice, 129), snake(101, 70)] {
        for breaks in [0, 1, 2, 10, 30] {
            check(&mut solver, &grid, &corner_to_corner(&grid).with_breaks(breaks));
        }
    }
}

#[test]
fn budgets_on_either_side_of_what_a_byte_holds() {
    let (mut solver, grid) = (Solver::new(), snake(1081, 3));
    for breaks in [253, 254, 255, 256, 269, 270, 1000] {
        let query = Query::new(Pos::new(0, 0), Pos::new(1080, 0)).with_breaks(breaks);
        let route = solver.solve(&grid, &query).unwrap().unwrap();
        // Going straight down meets 270 walls, and going round one costs four steps.
        assert_eq!((route.steps(), route.breaks()), (1080 + 4 * (270 - breaks.min(270)), breaks.min(270)));
        assert_eq!(reference::replay(&grid, &query, &route), Ok(()));
        assert_eq!(solver.cost(&grid, &query), Ok(Some(route.cost())));
        assert_eq!(solver.tradeoff(&grid, &query).unwrap().len(), route.breaks() + 1);
    }
}

#[test]
fn a_wall_thicker_than_two_bytes_can_count() {
    let grid = Grid::from_fn(1, 70_000, |_| Cell::Wall).unwrap();
    let cost = |breaks| {
        Solver::new().solve(&grid, &corner_to_corner(&grid).with_breaks(breaks)).unwrap().map(|r| r.cost())
    };
    assert_eq!([300, 32_766, 32_767, 69_998, 69_999].map(cost), [None, None, None, None, Some(69_999.0)]);
}

#[test]
fn preprocessing_never_changes_an_answer() {
    let (mut solver, dice) = (Solver::new(), &mut Dice::new(1));
    let mut grid = perfect_maze(dice, 41);
    for round in 0..600 {
        if round % 100 == 99 {
            let door = random_ends(dice, &grid, 1)[0];
            grid.set(door, if grid.get(door) == Some(Cell::Open) { Cell::Wall } else { Cell::Open }).unwrap();
        }
        let query = Query::between(random_ends(dice, &grid, 1), random_ends(dice, &grid, 1));
        check(&mut solver, &grid, &query);
        assert_eq!(solver.solve(&grid, &query), Solver::new().solve(&grid, &query));
    }
}

#[test]
fn a_tradeoff_is_the_best_route_of_each_budget_that_helps() {
    let mut solver = Solver::new();
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let grid = dice.grid(24);
        let query = Query::between(random_ends(dice, &grid, 1), random_ends(dice, &grid, 1)).with_breaks(6);
        let mut expected: Vec<_> =
            (0..=6).filter_map(|k| reference::optimum(&grid, &query.clone().with_breaks(k))).collect();
        expected.dedup();
        let routes = solver.tradeoff(&grid, &query).unwrap();
        assert_eq!(routes.iter().map(|route| (route.cost(), route.breaks())).collect::<Vec<_>>(), expected);
        assert!(routes.iter().all(|route| reference::replay(&grid, &query, route).is_ok()), "seed {seed}");
    }
}

#[test]
fn no_route_names_the_least_budget_and_the_nearest_cell() {
    let mut solver = Solver::new();
    for seed in 0..600 {
        let dice = &mut Dice::new(seed);
        let grid = dice.grid(20);
        let query = Query::between(random_ends(dice, &grid, 2), random_ends(dice, &grid, 2))
            .with_breaks(dice.below(3))
            .with_moves([Moves::Four, Moves::Eight][dice.below(2)])
            .with_corners([Corners::Avoid, Corners::Cut, Corners::Squeeze][dice.below(3)])
            .with_diagonal_cost(1.5);
        let why = solver.why_no_route(&grid, &query).unwrap();

        let least = reference::least_costs(&grid, &query);
        let reached = cells(&grid)
            .filter(|at| least.iter().any(|layer| layer[at.row * grid.cols() + at.col].is_finite()));
        let gap = |at: &Pos| {
            query.goals().iter().map(|goal| goal.row.abs_diff(at.row) + goal.col.abs_diff(at.col)).min()
        };
        assert_eq!(why.nearest(), reached.min_by_key(gap), "seed {seed}");

        let fewest = query.with_minimize(Minimize::Breaks).with_breaks(Query::UNLIMITED);
        let needed = why.needed().map(|route| (route.cost(), route.breaks()));
        assert_eq!(needed, reference::optimum(&grid, &fewest), "seed {seed}");
    }
}

#[test]
fn a_later_arrival_with_a_break_in_hand_wins() {
    let grid: Grid = "00 10 11 00".parse().unwrap();
    let route = Solver::new().solve(&grid, &corner_to_corner(&grid).with_breaks(1)).unwrap().unwrap();
    assert_eq!((route.steps(), route.broken()), (4, &[Pos::new(2, 1)][..]));
}

#[test]
fn bad_queries_and_grids_are_errors() {
    let (mut grid, corner) = (Grid::new(2, 3).unwrap(), Pos::new(0, 0));
    let error = |query: Query| Solver::new().solve(&grid, &query).unwrap_err();
    assert_eq!(
        error(Query::new(corner, Pos::new(2, 0))).to_string(),
        "2,0 is off the grid: use a row from 0 to 1 and a column from 0 to 2"
    );
    assert_eq!(error(Query::between([corner], [])), Error::NoEnds);
    assert!(matches!(error(Query::new(corner, corner).with_break_cost(f64::NAN)), Error::BreakCost { .. }));
    assert!(matches!(error(Query::new(corner, corner).with_diagonal_cost(0.5)), Error::DiagonalCost { .. }));

    assert!(matches!(grid.set_costs(vec![2.0, 2.0, -1.0, 2.0, 2.0, 2.0]), Err(Error::CellCost { .. })));
    assert_eq!(grid, Grid::new(2, 3).unwrap());
    assert!(matches!(Grid::new(Grid::MAX_SIDE + 1, 1), Err(Error::Size { .. })));
    assert!(matches!(Grid::new(65_537, 65_536), Err(Error::Size { .. })));
    assert!(matches!(Grid::from_walls(2, 2, &[true]), Err(Error::Length { .. })));
    assert!(matches!(".. .".parse::<Grid>(), Err(Error::Length { .. })));
    assert!(matches!(".?".parse::<Grid>(), Err(Error::Symbol { symbol: '?', .. })));
}
