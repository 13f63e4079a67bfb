//! Seeded grids and queries.

use std::f64::consts::SQRT_2;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::reference::least_costs;
use crate::{Cell, Corners, Grid, Moves, Pos, Query};

pub const MOVEMENTS: [(Moves, Corners); 4] = [
    (Moves::Four, Corners::Avoid),
    (Moves::Eight, Corners::Avoid),
    (Moves::Eight, Corners::Cut),
    (Moves::Eight, Corners::Squeeze),
];

/// Cell costs: none, whole, with sums that differ only by rounding, mostly free, and of very different sizes.
const PALETTES: [&[f64]; 6] = [
    &[1.0],
    &[2.0, 3.0, 7.0],
    &[0.1, 0.2, 0.3, 0.7],
    &[0.0, 0.0, 0.0, 1.0],
    &[1e-300, 1e-20, 1.0, 1.0, 1e20, 1e280],
    &[1.0, 1.0, 1.0, 2.0, 1e17],
];

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn grid(&mut self, longest_side: usize) -> Grid {
        let (rows, cols) = (1 + self.below(longest_side), 1 + self.below(longest_side));
        self.grid_of(rows, cols)
    }

    pub fn grid_of(&mut self, rows: usize, cols: usize) -> Grid {
        let (walls, solids) = (self.pick(&[1, 10, 30, 45, 70]), self.pick(&[0, 0, 5, 20]));
        let cell = |_| match self.below(100) {
            roll if roll < solids => Cell::Solid,
            roll if roll < solids + walls => Cell::Wall,
            _ => Cell::Open,
        };
        Grid::from_fn(rows, cols, cell).unwrap()
    }

    /// Gives the walls a hardness from `choices`.
    pub fn harden(&mut self, grid: &mut Grid, choices: &[u8]) {
        let hardness: Vec<u8> = (0..grid.rows() * grid.cols()).map(|_| self.pick(choices)).collect();
        grid.set_hardnesses(&hardness).unwrap();
    }

    pub fn pos(&mut self, grid: &Grid) -> Pos {
        Pos::new(self.below(grid.rows()), self.below(grid.cols()))
    }

    pub fn ends(&mut self, grid: &Grid, count: usize) -> Vec<Pos> {
        (0..count).map(|_| self.pos(grid)).collect()
    }
}

/// `rounds` seeded cases for each combination of movement, cell costs, break cost and number of ends.
pub fn cases(rounds: usize, longest_side: usize) -> impl Iterator<Item = (Grid, Query)> {
    let mut dice = Dice::new(longest_side as u64);
    (0..rounds * 4 * 6 * 4 * 2).map(move |case| {
        let (moves, corners) = MOVEMENTS[case % 4];
        let palette = PALETTES[case / 4 % 6];
        let break_cost = [0.0, 0.1, 2.0, 1e18][case / 24 % 4];
        let most_ends = [1, 4][case / 96 % 2];
        let mut grid = dice.grid(longest_side);
        grid.set_costs((0..grid.rows() * grid.cols()).map(|_| dice.pick(palette)).collect()).unwrap();
        let counts = [1 + dice.below(most_ends), 1 + dice.below(most_ends)];
        let query = Query::between(dice.ends(&grid, counts[0]), dice.ends(&grid, counts[1]))
            .with_moves(moves)
            .with_corners(corners)
            .with_diagonal_cost(dice.pick(&[SQRT_2, SQRT_2, 1.0, 1.1, 1.5, 2.0]))
            .with_break_cost(break_cost)
            .with_breaks(dice.pick(&[0, 1, 2, 3, 4, 6, 300, Query::UNLIMITED]));
        (grid, query)
    })
}

/// The same, and as many again in which every move costs 1, with hardness, break depths and maximum costs. Half of the
/// maximum costs are just that of some cell.
pub fn varied_cases(rounds: usize, longest_side: usize) -> impl Iterator<Item = (Grid, Query)> {
    let mut dice = Dice::new(rounds as u64);
    let with_plain = |(grid, query): (Grid, Query)| {
        let plain = Grid::from_fn(grid.rows(), grid.cols(), |at| grid.get(at).unwrap()).unwrap();
        [(plain, query.clone().with_moves(Moves::Four).with_break_cost(0.0)), (grid, query)]
    };
    cases(rounds, longest_side).flat_map(with_plain).map(move |(mut grid, query)| {
        let choices = dice.pick(&[&[1][..], &[1, 2, 3], &[1, 1, 1, 5], &[2]]);
        dice.harden(&mut grid, choices);
        // The reference is slow on large grids with large budgets.
        let budget = if longest_side > 10 { query.breaks().min(17) } else { query.breaks() };
        let query =
            query.with_breaks(budget).with_break_depth(dice.pick(&[1, 1, 1, 2, 3, 255, Query::UNLIMITED]));
        if dice.below(3) > 0 {
            return (grid, query);
        }
        let costs = field_of(&grid, &query);
        let max_cost = dice.pick(&costs) * dice.pick(&[1.0, 1.0, 0.77, 1.9]);
        (grid, query.with_max_cost(max_cost))
    })
}

/// By the reference search.
pub fn field_of(grid: &Grid, query: &Query) -> Vec<f64> {
    let layers = least_costs(grid, query);
    (0..layers[0].len())
        .map(|cell| layers.iter().map(|layer| layer[cell]).fold(f64::INFINITY, f64::min))
        .collect()
}

pub fn same(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= 1e-12 * a.min(b)
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = Pos> + '_ {
    (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)))
}

/// One corridor that doubles back at every other row.
pub fn snake(rows: usize, cols: usize) -> Grid {
    let is_wall = |at: Pos| at.row % 2 == 1 && at.col != if at.row % 4 == 1 { cols - 1 } else { 0 };
    Grid::from_fn(rows, cols, |at| if is_wall(at) { Cell::Wall } else { Cell::Open }).unwrap()
}
